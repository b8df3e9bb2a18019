// The families of --tfl-optimize that fuse ops into layers and kernels, and
// that move transposes until they cancel.
#ifndef GRAFT_TFL_FUSIONS_TD
#define GRAFT_TFL_FUSIONS_TD

include "tfl/activations.td"
include "tfl/biases.td"
include "tfl/clamps.td"
include "tfl/fully_connected.td"
include "tfl/gelu.td"
include "tfl/hard_swish.td"
include "tfl/l2_norm.td"
include "tfl/layer_norm.td"
include "tfl/matmul.td"
include "tfl/operand_order.td"
include "tfl/rectifiers.td"
include "tfl/scales.td"
include "tfl/softmax.td"
include "tfl/transpose_sinking.td"
include "tfl/windows.td"

#endif // GRAFT_TFL_FUSIONS_TD
