// What the builtin kernels of TensorFlow 2.19's interpreter take. `./dev test-runtime`
// fails if they refuse or miscompute an op to which nothing here objects.
#ifndef GRAFT_TFL_TARGETS_BUILTIN_TD
#define GRAFT_TFL_TARGETS_BUILTIN_TD

include "tfl/targets/builtin/elements.td"
include "tfl/targets/builtin/layers.td"
include "tfl/targets/builtin/parameters.td"
include "tfl/targets/builtin/quantization.td"
include "tfl/targets/builtin/shapes.td"

#endif // GRAFT_TFL_TARGETS_BUILTIN_TD
