# Compiler flags, dependencies and the shape of the build tree, for Graft's own
# targets.

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The type of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${GRAFT_WERROR})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
add_compile_options(
  -Wall -Wextra
  # Designated initializers are there to leave fields out.
  -Wno-missing-field-initializers
  # A folded constant must not depend on whether the target has FMA.
  -ffp-contract=off
  # A project that fetches Graft may name no type of build.
  $<$<CONFIG:>:-O2>
  -fno-semantic-interposition -ffunction-sections -fdata-sections
  # Clang finds a deprecated call inside libstdc++ 12's std::stable_sort.
  $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

# LLVM's package accepts only an exact major and minor version.
foreach(major IN ITEMS 22 21 20 19)
  list(APPEND llvm_configs llvm-config-${major})
endforeach()
find_program(GRAFT_LLVM_CONFIG NAMES ${llvm_configs} llvm-config REQUIRED
  DOC "The llvm-config of LLVM 19 or newer")
execute_process(COMMAND "${GRAFT_LLVM_CONFIG}" --cmakedir
  OUTPUT_VARIABLE LLVM_DIR OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(LLVM CONFIG REQUIRED)
if(LLVM_VERSION_MAJOR LESS 19)
  message(FATAL_ERROR
    "Graft needs LLVM 19 or newer, and found ${LLVM_PACKAGE_VERSION}. Install "
    "llvm-22-dev, or name another llvm-config with -DGRAFT_LLVM_CONFIG=PATH.")
endif()

find_package(absl CONFIG REQUIRED)
find_package(Eigen3 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_path(GRAFT_FLATBUFFERS_INCLUDE_DIR flatbuffers/flatbuffers.h REQUIRED)

# Abseil's two dozen shared libraries take longer to load than graft-opt takes
# to run. Debian ships archives beside them, but no targets for those.
if(PROJECT_IS_TOP_LEVEL)
  get_directory_property(imported IMPORTED_TARGETS)
  list(FILTER imported INCLUDE REGEX "^absl::")
  foreach(target IN LISTS imported)
    get_target_property(shared ${target} IMPORTED_LOCATION_NONE)
    string(REGEX REPLACE "\\.so[.0-9]*$" ".a" archive "${shared}")
    if(EXISTS "${archive}")
      set_target_properties(${target} PROPERTIES
        IMPORTED_LOCATION_NONE "${archive}")
    endif()
  endforeach()
endif()

# Sources include each other as "graft/runtime/...", as users do.
set(GRAFT_INCLUDE_DIR "${PROJECT_BINARY_DIR}/include")
set(GRAFT_GENERATED_DIR "${PROJECT_BINARY_DIR}/generated")
file(MAKE_DIRECTORY "${GRAFT_INCLUDE_DIR}/graft")
foreach(folder IN ITEMS engine patterns runtime tblgen test)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}"
    "${GRAFT_INCLUDE_DIR}/graft/${folder}" SYMBOLIC)
endforeach()

# Most of a file's compile time goes to library headers and their templates. The
# files of a folder pay for those once, so their private names must differ.
function(graft_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "${target}/${folder}" group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
  endforeach()
  # GCC takes an included source file for a header.
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# Makes the library graft_NAME known as Graft::NAME too.
function(graft_export_as name)
  add_library(Graft::${name} ALIAS graft_${name})
  set_target_properties(graft_${name} PROPERTIES EXPORT_NAME ${name})
endfunction()

# Defines graft_NAME, also known as Graft::NAME, from the files that match the
# globs, at any depth, and do not match EXCLUDE.
function(graft_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCLUDE" "")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${arg_UNPARSED_ARGUMENTS})
  if(arg_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX "${arg_EXCLUDE}")
  endif()
  add_library(graft_${name} STATIC ${sources})
  graft_export_as(${name})
  if(GRAFT_UNITY)
    graft_compile_by_folder(graft_${name} ${sources})
  endif()
  target_compile_features(graft_${name} PUBLIC cxx_std_20)
  target_include_directories(graft_${name} PUBLIC
    "$<BUILD_INTERFACE:${GRAFT_INCLUDE_DIR}>"
    "$<BUILD_INTERFACE:${GRAFT_GENERATED_DIR}>")
endfunction()

# Adds to TARGET the OpLibrary record LIBRARY of patterns/STEM.td. Its op
# classes are then in "graft/patterns/STEM.inc". A last argument names another
# file to read, which adds targets to those ops.
function(graft_op_library target stem library)
  set(source ${ARGN} ${stem}.td)
  list(GET source 0 source)
  set(output "${GRAFT_GENERATED_DIR}/graft/patterns/${stem}")
  graft_tablegen("${output}.inc" "${PROJECT_SOURCE_DIR}/patterns/${source}"
    -gen-ops -library=${library})
  file(CONFIGURE OUTPUT "${output}.cc" CONTENT
    "#define GRAFT_DEFINE_OPS\n#include \"graft/patterns/${stem}.inc\"\n")
  target_sources(${target} PRIVATE "${output}.inc" "${output}.cc")
endfunction()

set_property(GLOBAL PROPERTY GRAFT_ROOT "${PROJECT_BINARY_DIR}")
set_property(GLOBAL PROPERTY GRAFT_PATTERNS_DIR "${PROJECT_SOURCE_DIR}/patterns")
set_property(GLOBAL PROPERTY GRAFT_LLVM_TOOLS_DIR "${LLVM_TOOLS_BINARY_DIR}")
