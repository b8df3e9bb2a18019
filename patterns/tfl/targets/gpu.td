// The GPU delegate of TensorFlow 2.19, with its OpenCL and Metal kernels.
//
// It first picks the ops that it will take, and leaves the others to the CPU:
// gpu/choice.td. Then it parses them, and an error there fails the whole model:
// gpu/parser.td. What neither step looks at gives wrong numbers: gpu/numbers.td.
#ifndef GRAFT_TFL_TARGETS_GPU_TD
#define GRAFT_TFL_TARGETS_GPU_TD

include "tfl/targets/gpu/choice.td"
include "tfl/targets/gpu/numbers.td"
include "tfl/targets/gpu/parser.td"

#endif // GRAFT_TFL_TARGETS_GPU_TD
