add_executable(run-once run_once.cc)
add_executable(convert-by-library convert_by_library.cc)
add_executable(small-jobs small_jobs.cc)
target_link_libraries(convert-by-library PRIVATE graft_tflite_tool)
target_link_libraries(small-jobs PRIVATE graft_tflite_tool)
set_target_properties(run-once convert-by-library small-jobs PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")

add_custom_target(bench)
add_dependencies(bench graft-opt graft-check
  run-once convert-by-library small-jobs)
