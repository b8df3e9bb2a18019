# What is installed, and how CPack packs it. The layout is fixed, and is that of
# the build tree: the tools find the rest of Graft from their own place.

if(TARGET graft_prover)
  set(optional_libraries graft_prover)
endif()
install(TARGETS ${optional_libraries}
    graft-check graft-opt graft-tblgen
    graft_engine graft_runtime graft_stablehlo graft_stablehlo_ops graft_tf
    graft_tf_ops graft_tfl graft_tflite_tool graft_tools
  EXPORT GraftTargets
  RUNTIME DESTINATION bin
  ARCHIVE DESTINATION lib
  INCLUDES DESTINATION include)
install(DIRECTORY engine patterns runtime DESTINATION include/graft
  FILES_MATCHING PATTERN *.h PATTERN *.td PATTERN cmake EXCLUDE)
install(DIRECTORY "${GRAFT_GENERATED_DIR}/graft/patterns"
  DESTINATION include/graft FILES_MATCHING PATTERN *.inc)
# Their #line directives name this checkout.
install(CODE [[
  file(GLOB_RECURSE headers
    "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/include/graft/patterns/*.inc")
  foreach(header IN LISTS headers)
    file(READ "${header}" text)
    string(REGEX REPLACE "\n#line [^\n]*" "" text "${text}")
    file(WRITE "${header}" "${text}")
  endforeach()]])
foreach(dialect IN ITEMS stablehlo tf tfl)
  install(DIRECTORY
    "${PROJECT_BINARY_DIR}/patterns/graft_${dialect}.generated/graft"
    DESTINATION include)
endforeach()
install(DIRECTORY test/runtime/ DESTINATION share/graft/runtime
  USE_SOURCE_PERMISSIONS FILES_MATCHING PATTERN *.py PATTERN graft-check-runtime
  PATTERN Inputs EXCLUDE PATTERN guide EXCLUDE)
file(CREATE_LINK ../share/graft/runtime/graft-check-runtime
  "${PROJECT_BINARY_DIR}/graft-check-runtime" SYMBOLIC)
install(FILES "${PROJECT_BINARY_DIR}/graft-check-runtime" DESTINATION bin)

install(DIRECTORY docs DESTINATION share/doc/graft)
# The docs link to rule files.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/package")
file(CREATE_LINK ../../../include/graft/patterns
  "${PROJECT_BINARY_DIR}/package/patterns" SYMBOLIC)
install(FILES "${PROJECT_BINARY_DIR}/package/patterns" DESTINATION share/doc/graft)
install(DIRECTORY "${PROJECT_BINARY_DIR}/docs/" DESTINATION share/doc/graft/reference
  FILES_MATCHING PATTERN *.md)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/graft)

include(CMakePackageConfigHelpers)
configure_file(engine/cmake/GraftConfig.cmake.in package/GraftConfig.cmake @ONLY)
write_basic_package_version_file(package/GraftConfigVersion.cmake
  COMPATIBILITY SameMinorVersion)
install(EXPORT GraftTargets NAMESPACE Graft:: DESTINATION lib/cmake/Graft)
install(FILES
    "${PROJECT_BINARY_DIR}/package/GraftConfig.cmake"
    "${PROJECT_BINARY_DIR}/package/GraftConfigVersion.cmake"
    engine/cmake/GraftFunctions.cmake
  DESTINATION lib/cmake/Graft)
install(DIRECTORY engine/cmake/templates DESTINATION lib/cmake/Graft)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME graft)
set(CPACK_PACKAGE_CONTACT "The Graft authors")
set(CPACK_PACKAGE_DESCRIPTION "\
Graft compiles rewrite rules to C++, applies them to MLIR text and TensorFlow
Lite files, and checks them against a reference evaluator. This package has its
tools, libraries, headers and CMake files.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
math(EXPR next_absl "${absl_VERSION_MAJOR} + 1")
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libabsl-dev (>= ${absl_VERSION_MAJOR}), libabsl-dev (<< ${next_absl})")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS g++)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, llvm-${LLVM_VERSION_MAJOR}-tools")
include(CPack)
