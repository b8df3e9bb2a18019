// The families of --tfl-optimize that fuse ops into layers and kernels, and
// that move transposes until they cancel.
#ifndef GRAFT_TFL_OPTIMIZE_FUSIONS_TD
#define GRAFT_TFL_OPTIMIZE_FUSIONS_TD

include "tfl/optimize/activations.td"
include "tfl/optimize/biases.td"
include "tfl/optimize/clamps.td"
include "tfl/optimize/fully_connected.td"
include "tfl/optimize/gelu.td"
include "tfl/optimize/hard_swish.td"
include "tfl/optimize/l2_norm.td"
include "tfl/optimize/layer_norm.td"
include "tfl/optimize/matmul.td"
include "tfl/optimize/operand_order.td"
include "tfl/optimize/rectifiers.td"
include "tfl/optimize/scales.td"
include "tfl/optimize/softmax.td"
include "tfl/optimize/transpose_sinking.td"
include "tfl/optimize/windows.td"

#endif // GRAFT_TFL_OPTIMIZE_FUSIONS_TD
