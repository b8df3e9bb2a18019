# What a project calls to build with Graft, whether it is installed or fetched.
# docs/integration.md describes these functions.

include_guard(GLOBAL)

set(GRAFT_RULE_FLAGS "" CACHE STRING
  "More compiler flags for generated rules, such as -O0 while they are edited")

# Tells tblgen-lsp-server where the includes of a .td file are.
function(graft_record_tablegen_includes file)
  set(database "${CMAKE_BINARY_DIR}/tablegen_compile_commands.yml")
  get_property(recorded GLOBAL PROPERTY GRAFT_RECORDED_TD_FILES)
  if(NOT recorded)
    file(WRITE "${database}" "")
  elseif(file IN_LIST recorded)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY GRAFT_RECORDED_TD_FILES "${file}")
  string(REPLACE "'" "''" file "${file}")
  string(REPLACE "'" "''" folders "${ARGN}")
  file(APPEND "${database}"
    "--- !FileInfo:\n  filepath: '${file}'\n  includes: '${folders}'\n")
endfunction()

# Sets `result` to whether FILE.td includes a dialect of Graft's, at any depth.
# A file that the build has yet to write may.
function(graft_includes_dialect result file)
  set(${result} ON PARENT_SCOPE)
  if(NOT EXISTS "${file}")
    return()
  endif()
  cmake_path(GET file PARENT_PATH own_folder)
  set(files "${file}")
  set(seen "")
  while(files)
    list(POP_FRONT files file)
    list(APPEND seen "${file}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    file(READ "${file}" text)
    string(REGEX MATCHALL "include[ \t]+\"[^\"]+\"" lines "${text}")
    foreach(line IN LISTS lines)
      string(REGEX REPLACE ".*\"(.+)\"" "\\1" name "${line}")
      if(name MATCHES "^(stablehlo|tf)[a-z_]*/")
        return()
      endif()
      foreach(folder IN LISTS own_folder ARGN)
        cmake_path(ABSOLUTE_PATH name BASE_DIRECTORY "${folder}" NORMALIZE
          OUTPUT_VARIABLE path)
        if(EXISTS "${path}" AND NOT path IN_LIST seen)
          list(APPEND files "${path}")
        endif()
      endforeach()
    endforeach()
  endwhile()
  set(${result} OFF PARENT_SCOPE)
endfunction()

# graft_tablegen(OUTPUT FILE.td FLAG...) runs graft-tblgen, again whenever a
# file that FILE.td includes changes.
function(graft_tablegen output file)
  get_property(patterns GLOBAL PROPERTY GRAFT_PATTERNS_DIR)
  cmake_path(GET file PARENT_PATH source_folder)
  cmake_path(GET output PARENT_PATH output_folder)
  file(MAKE_DIRECTORY "${output_folder}")
  string(REGEX MATCHALL "-I;[^;]+" folders "${ARGN}")
  list(REMOVE_ITEM folders -I)
  graft_record_tablegen_includes("${file}" "${source_folder}" ${folders} "${patterns}")
  add_custom_command(OUTPUT "${output}"
    COMMAND Graft::graft-tblgen "${file}"
      -I "${source_folder}" ${ARGN} -I "${patterns}"
      -o "${output}" -d "${output}.d" --write-if-changed
    DEPENDS Graft::graft-tblgen "${file}"
    DEPFILE "${output}.d"
    VERBATIM)
endfunction()

# graft_add_rules(NAME FILE.td... [NAMESPACE ns] [HEADER path.h]
#                 [INCLUDE_DIRS folder...] [OP_CLASSES])
#
# Makes the library NAME, or adds to it if it exists. The header, NAME.h by
# default, declares ns::STEM::kRules and ns::STEM::kOps for each STEM.td, and
# lists them in ns::kRuleSets and ns::kOpLibraries. With OP_CLASSES,
# NAME/STEM.inc has a C++ class for each op that STEM.td defines or includes.
function(graft_add_rules name)
  cmake_parse_arguments(PARSE_ARGV 1 arg OP_CLASSES "NAMESPACE;HEADER" "INCLUDE_DIRS")
  if(NOT arg_NAMESPACE)
    string(MAKE_C_IDENTIFIER "${name}" arg_NAMESPACE)
  endif()
  if(NOT arg_HEADER)
    set(arg_HEADER "${name}.h")
  endif()
  set(is_new OFF)
  if(NOT TARGET ${name})
    set(is_new ON)
    add_library(${name} STATIC)
    target_link_libraries(${name} PUBLIC Graft::engine)
  endif()
  set(generated "${CMAKE_CURRENT_BINARY_DIR}/${name}.generated")
  target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${generated}>")

  set(include_flags "")
  set(include_folders "")
  foreach(folder IN LISTS arg_INCLUDE_DIRS)
    cmake_path(ABSOLUTE_PATH folder)
    list(APPEND include_flags -I "${folder}")
    list(APPEND include_folders "${folder}")
    target_include_directories(${name} PRIVATE "${folder}")
  endforeach()

  set(stems "")
  set(declarations "")
  set(rule_sets "")
  set(op_libraries "")
  foreach(file IN LISTS arg_UNPARSED_ARGUMENTS)
    cmake_path(ABSOLUTE_PATH file)
    cmake_path(GET file STEM LAST_ONLY stem)
    string(MAKE_C_IDENTIFIER "${stem}" stem)
    if(stem IN_LIST stems)
      message(FATAL_ERROR "Two files of ${name} would both be compiled into "
        "${arg_NAMESPACE}::${stem}. Rename ${file}.")
    endif()
    list(APPEND stems ${stem})
    if(is_new)
      graft_includes_dialect(has_dialect "${file}" ${include_folders})
      if(has_dialect)
        # A program takes from these archives only what the rules name.
        target_link_libraries(${name} PUBLIC Graft::stablehlo)
      endif()
    endif()
    set(flags -gen-ops -namespace=${arg_NAMESPACE}::${stem} ${include_flags})
    graft_tablegen("${generated}/${stem}.cc" "${file}" ${flags} -gen-rewriters)
    if(arg_OP_CLASSES)
      graft_tablegen("${generated}/${name}/${stem}.inc" "${file}" ${flags})
      target_sources(${name} PRIVATE "${generated}/${name}/${stem}.inc")
    endif()
    target_sources(${name} PRIVATE "${generated}/${stem}.cc")
    # The headers that a file's functions name may lie beside it. Matchers are
    # optimized even if the project names no type of build.
    cmake_path(GET file PARENT_PATH folder)
    set_source_files_properties("${generated}/${stem}.cc" PROPERTIES
      COMPILE_OPTIONS "-iquote${folder};$<$<CONFIG:>:-O2>;${GRAFT_RULE_FLAGS}"
      SKIP_UNITY_BUILD_INCLUSION ON)
    string(APPEND declarations "namespace ${stem} {\n"
      "extern const ::graft::OpLibrary kOps;\n"
      "extern const ::graft::RuleSet kRules;\n"
      "}\n")
    string(APPEND rule_sets "&${stem}::kRules, ")
    string(APPEND op_libraries "&${stem}::kOps, ")
  endforeach()
  list(LENGTH stems count)
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/templates/rules.h.in"
    "${generated}/${arg_HEADER}" @ONLY)
  set_target_properties(${name} PROPERTIES
    GRAFT_NAMESPACE "${arg_NAMESPACE}" GRAFT_HEADER "${arg_HEADER}")
endfunction()

# graft_export_to_rules(PROGRAM [library...])
#
# Lets the rules that PROGRAM loads at run time call all of Graft's runtime, and
# all of those libraries.
function(graft_export_to_rules program)
  set(archives "")
  foreach(library IN LISTS ARGN ITEMS Graft::runtime)
    list(APPEND archives "$<TARGET_FILE:${library}>")
  endforeach()
  # As options, they come before every ordinary mention of the same libraries.
  target_link_options(${program} PRIVATE
    -Wl,--whole-archive ${archives} -Wl,--no-whole-archive)
  target_link_libraries(${program} PRIVATE ${ARGN} Graft::engine)
  set_target_properties(${program} PROPERTIES ENABLE_EXPORTS ON)
endfunction()

# Defines Graft::z3, if Z3 is installed and GRAFT_USE_Z3 is on.
option(GRAFT_USE_Z3 "Give `check` tools --prove, if Z3 is installed" ON)
function(graft_find_z3)
  find_path(GRAFT_Z3_INCLUDE_DIR z3++.h PATH_SUFFIXES z3)
  find_library(GRAFT_Z3_LIBRARY z3)
  if(GRAFT_USE_Z3 AND GRAFT_Z3_INCLUDE_DIR AND GRAFT_Z3_LIBRARY AND NOT TARGET Graft::z3)
    add_library(Graft::z3 UNKNOWN IMPORTED GLOBAL)
    set_target_properties(Graft::z3 PROPERTIES
      IMPORTED_LOCATION "${GRAFT_Z3_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${GRAFT_Z3_INCLUDE_DIR}")
  endif()
endfunction()

# Gives --prove to a program that calls CheckMain, if there is Z3 here and was
# where Graft was built.
function(graft_link_prover program)
  graft_find_z3()
  if(TARGET Graft::z3 AND TARGET Graft::prover)
    target_link_libraries(${program} PRIVATE Graft::prover Graft::z3)
  endif()
endfunction()

# graft_add_tools(NAME library... [TFLITE])
#
# Makes the programs NAME-opt and NAME-check, with the flags of graft-opt and
# graft-check, for the ops and rules of libraries that graft_add_rules made.
# TFLITE adds the tf and tfl ops, their rule sets and the .tflite format.
function(graft_add_tools name)
  cmake_parse_arguments(PARSE_ARGV 1 arg TFLITE "" "")
  get_property(root GLOBAL PROPERTY GRAFT_ROOT)
  set(libraries ${arg_UNPARSED_ARGUMENTS})
  set(includes "")
  set(additions "")
  foreach(library IN LISTS libraries)
    get_target_property(header ${library} GRAFT_HEADER)
    get_target_property(ns ${library} GRAFT_NAMESPACE)
    if(NOT header)
      message(FATAL_ERROR "graft_add_rules did not make ${library}.")
    endif()
    string(APPEND includes "#include \"${header}\"\n")
    string(APPEND additions
      "  Add(tool, ${ns}::kOpLibraries, ${ns}::kRuleSets);\n")
  endforeach()
  set(base "{}")
  set(tools Graft::tools)
  if(arg_TFLITE)
    set(base "graft::TfliteTool({})")
    set(tools Graft::tflite_tool)
    list(APPEND libraries
      Graft::stablehlo Graft::stablehlo_ops Graft::tf Graft::tf_ops Graft::tfl)
  endif()

  foreach(Kind IN ITEMS Opt Check)
    string(TOLOWER ${Kind} kind)
    set(main "${CMAKE_CURRENT_BINARY_DIR}/${name}-${kind}.cc")
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/templates/tool.cc.in"
      "${main}" @ONLY)
    add_executable(${name}-${kind} "${main}")
    target_link_libraries(${name}-${kind} PRIVATE ${tools})
    graft_export_to_rules(${name}-${kind} ${libraries})
  endforeach()
  graft_link_prover(${name}-check)
endfunction()

# graft_add_lit_suite(NAME FOLDER [TOOLS target...])
#
# Adds a CTest test that runs the .mlir, .td and .test files under FOLDER, with
# FileCheck, not, split-file, Graft's tools and TOOLS on the PATH.
function(graft_add_lit_suite name folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "TOOLS")
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  get_property(patterns GLOBAL PROPERTY GRAFT_PATTERNS_DIR)
  get_property(llvm_tools GLOBAL PROPERTY GRAFT_LLVM_TOOLS_DIR)
  find_program(GRAFT_LIT NAMES lit lit.py REQUIRED
    HINTS "${llvm_tools}" "${llvm_tools}/../build/utils/lit")
  find_program(GRAFT_FILECHECK FileCheck REQUIRED HINTS "${llvm_tools}")
  cmake_path(GET GRAFT_FILECHECK PARENT_PATH llvm_tools)

  set(path "")
  foreach(tool IN LISTS arg_TOOLS ITEMS Graft::graft-tblgen)
    string(APPEND path "$<TARGET_FILE_DIR:${tool}>:")
  endforeach()
  set(suite "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/templates/lit.site.cfg.py.in" template)
  string(CONFIGURE "${template}" config @ONLY)
  file(GENERATE OUTPUT "${suite}/lit.site.cfg.py" CONTENT "${config}")
  add_test(NAME ${name} COMMAND "${GRAFT_LIT}" -sv "${suite}")
endfunction()
