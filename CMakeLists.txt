cmake_minimum_required(VERSION 3.25)
project(Graft VERSION 0.2.0 LANGUAGES C CXX
  DESCRIPTION "Rewrites tensor graphs by rules written in TableGen")

option(GRAFT_BUILD_TESTS "Build Graft's tests" ${PROJECT_IS_TOP_LEVEL})
# The new warnings of a newer compiler must not stop a user's build.
if(PROJECT_IS_TOP_LEVEL AND
   "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES "^(GNU 12|Clang 22)")
  set(werror ON)
endif()
option(GRAFT_WERROR "Make warnings errors" ${werror})
option(GRAFT_UNITY "Compile each folder as one file: a faster build, but slower rebuilds" ON)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/engine/cmake")
include(GraftToolchain)
include(GraftFunctions)

add_subdirectory(tblgen)
add_subdirectory(runtime)
add_subdirectory(patterns)
add_subdirectory(engine)

if(PROJECT_IS_TOP_LEVEL)
  include(GraftReference)
  include(GraftInstall)
endif()
if(GRAFT_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
