# These link only with Clang: `./dev fuzz` has a build of its own for them.
add_library(fuzz_graph_checks OBJECT graph_checks.cc)
target_link_libraries(fuzz_graph_checks PUBLIC graft_tflite_tool)
# The text fuzzer also reads the custom forms of these ops.
graft_add_rules(fuzz_graph_checks ../dialects/Inputs/forms.td
  NAMESPACE graft::fuzz HEADER graft/test/fuzz/rules.h)
add_library(fuzz_text_mutator OBJECT text_mutator.cc)

add_custom_target(fuzzers)
# It makes the seeds of the .tflite fuzzer.
add_dependencies(fuzzers graft-opt)

function(add_fuzzer name source)
  add_executable(${name}-fuzzer ${source}_fuzzer.cc)
  target_link_libraries(${name}-fuzzer PRIVATE ${ARGN})
  target_link_options(${name}-fuzzer PRIVATE -fsanitize=fuzzer)
  set_target_properties(${name}-fuzzer PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/fuzz")
  add_dependencies(fuzzers ${name}-fuzzer)
endfunction()

add_fuzzer(text text fuzz_graph_checks fuzz_text_mutator)
add_fuzzer(tflite tflite fuzz_graph_checks)
add_fuzzer(weights weights fuzz_graph_checks fuzz_text_mutator)
# They differ in their seeds.
foreach(name IN ITEMS backend ods)
  add_fuzzer(${name} backend graft_tblgen fuzz_text_mutator)
  target_compile_definitions(${name}-fuzzer PRIVATE
    GRAFT_MLIR_FOLDER="${LLVM_TOOLS_BINARY_DIR}/../include")
endforeach()
