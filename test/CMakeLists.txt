graft_add_lit_suite(lit .)

find_package(Python3 REQUIRED)
file(GLOB pages CONFIGURE_DEPENDS ../README.md ../docs/*.md)
foreach(page IN LISTS pages)
  file(STRINGS "${page}" examples REGEX "^```console")
  if(examples)
    cmake_path(GET page STEM stem)
    add_test(NAME docs/${stem} COMMAND Python3::Interpreter
      "${CMAKE_CURRENT_SOURCE_DIR}/docs/run_examples.py" "${page}"
      "${PROJECT_BINARY_DIR}" "${LLVM_TOOLS_BINARY_DIR}")
  endif()
endforeach()

# These two build other projects against an installed Graft.
add_test(NAME package/project
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/package/run" install "${PROJECT_BINARY_DIR}")
set(prefix "${CMAKE_CURRENT_BINARY_DIR}/installed")
add_test(NAME package/install
  COMMAND "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}" --prefix "${prefix}")
set_tests_properties(package/install PROPERTIES FIXTURES_SETUP installed)
set_tests_properties(docs/integration docs/library PROPERTIES FIXTURES_REQUIRED installed
  ENVIRONMENT "CMAKE_PREFIX_PATH=${prefix}")
set_tests_properties(package/project package/install docs/integration docs/library
  PROPERTIES LABELS package)

add_subdirectory(unit)
add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(fuzz EXCLUDE_FROM_ALL)
