graft_library(runtime *.cc)
graft_op_library(graft_runtime base/core_ops CoreOps)
target_link_libraries(graft_runtime
  PUBLIC absl::cleanup absl::flat_hash_map absl::flat_hash_set absl::status
    absl::statusor absl::str_format absl::strings
  PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen>)
# A program keeps only the functions that it reaches.
target_link_options(graft_runtime INTERFACE LINKER:--gc-sections,--as-needed)
