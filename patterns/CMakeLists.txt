# The dialects' libraries. A conversion depends on both of its dialects.

add_library(graft_tf_ops STATIC)
graft_export_as(tf_ops)
graft_op_library(graft_tf_ops tf/ops TF_Ops)
target_link_libraries(graft_tf_ops PUBLIC graft_runtime)

graft_library(tfl tfl/*.cc)
target_include_directories(graft_tfl SYSTEM PRIVATE "${GRAFT_FLATBUFFERS_INCLUDE_DIR}")
target_compile_definitions(graft_tfl PRIVATE FLATBUFFERS_LOCALE_INDEPENDENT=0)
graft_op_library(graft_tfl tfl/ops TFL_Ops tfl/library.td)
# A GELU is made from tf.Erf, which has no builtin.
target_link_libraries(graft_tfl PUBLIC graft_engine graft_tf_ops)
file(GLOB deploy_sets CONFIGURE_DEPENDS tfl/deploy/*.td)
graft_add_rules(graft_tfl tfl/optimize.td ${deploy_sets}
  NAMESPACE graft::tfl HEADER graft/patterns/tfl/rules.h)
set(encoding "${GRAFT_GENERATED_DIR}/graft/patterns/tfl/encoding.cc")
graft_tablegen("${encoding}" "${CMAKE_CURRENT_SOURCE_DIR}/tfl/encoding.td" -gen-tflite)
target_sources(graft_tfl PRIVATE "${encoding}")

graft_library(tf tf_to_tfl/*.cc)
target_link_libraries(graft_tf PUBLIC graft_tf_ops graft_tfl)
graft_add_rules(graft_tf tf_to_tfl/prepare.td tf_to_tfl/legalize.td
  tf_to_tfl/expand_erf.td
  NAMESPACE graft::tf HEADER graft/patterns/tf/rules.h)

graft_library(stablehlo_ops stablehlo/*.cc)
graft_op_library(graft_stablehlo_ops stablehlo/ops HLO_Ops)
target_link_libraries(graft_stablehlo_ops PUBLIC graft_runtime)

add_library(graft_stablehlo STATIC)
graft_export_as(stablehlo)
target_link_libraries(graft_stablehlo PUBLIC graft_stablehlo_ops graft_tf)
graft_add_rules(graft_stablehlo
  stablehlo_to_tfl/sizes.td stablehlo_to_tfl/prepare.td
  stablehlo_to_tfl/legalize.td stablehlo/simplify.td
  NAMESPACE graft::stablehlo HEADER graft/patterns/stablehlo/rules.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  stablehlo_to_tfl/examples.mlir)
file(READ stablehlo_to_tfl/examples.mlir examples)
file(CONFIGURE OUTPUT stablehlo_examples.cc @ONLY CONTENT [[
#include "graft/patterns/stablehlo_to_tfl/examples.h"
constexpr std::string_view graft::stablehlo::kExamples = R"mlir(@examples@)mlir";
]])
target_sources(graft_stablehlo PRIVATE
  "${CMAKE_CURRENT_BINARY_DIR}/stablehlo_examples.cc")
