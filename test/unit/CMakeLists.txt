find_package(GTest CONFIG REQUIRED)
# Tests spend their time in the libraries, and far more in the compiler.
add_compile_options(-O0)

# What tests share: every other .cc file here, and the ops and rules of every
# .td file.
graft_library(testing *.cc EXCLUDE "_test\\.cc$")
target_link_libraries(graft_testing PUBLIC graft_tflite_tool GTest::gmock)
file(GLOB rule_files CONFIGURE_DEPENDS *.td)
graft_add_rules(graft_testing ${rule_files}
  NAMESPACE graft::test HEADER graft/test/unit/rules.h)

file(GLOB tests CONFIGURE_DEPENDS *_test.cc)
foreach(source IN LISTS tests)
  cmake_path(GET source STEM test)
  add_executable(${test} "${source}")
  target_link_libraries(${test} PRIVATE
    graft_testing graft_tblgen GTest::gmock_main)
  set_target_properties(${test} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  add_test(NAME unit/${test} COMMAND ${test}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endforeach()

# It compiles and loads the rules that it draws.
graft_export_to_rules(match_tree_test)
target_compile_definitions(match_tree_test PRIVATE
  GRAFT_BUILD_FOLDER="${PROJECT_BINARY_DIR}")
set_tests_properties(unit/match_tree_test PROPERTIES
  ENVIRONMENT "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache")
