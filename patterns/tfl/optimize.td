// The rule set behind --tfl-optimize.
#ifndef GRAFT_TFL_OPTIMIZE_TD
#define GRAFT_TFL_OPTIMIZE_TD

include "tfl/optimize/arithmetic.td"
include "tfl/optimize/broadcasts.td"
include "tfl/optimize/broadcast_sinking.td"
include "tfl/optimize/casts.td"
include "tfl/optimize/fast_math.td"
include "tfl/optimize/activations.td"
include "tfl/optimize/biases.td"
include "tfl/optimize/clamps.td"
include "tfl/optimize/fully_connected.td"
include "tfl/optimize/gates.td"
include "tfl/optimize/l2_norm.td"
include "tfl/optimize/layer_norm.td"
include "tfl/optimize/matmul.td"
include "tfl/optimize/rectifiers.td"
include "tfl/optimize/scales.td"
include "tfl/optimize/softmax.td"
include "tfl/optimize/transpose_sinking.td"
include "tfl/optimize/windows.td"
include "tfl/optimize/gathers.td"
include "tfl/optimize/logic.td"
include "tfl/optimize/negation.td"
include "tfl/optimize/no_ops.td"
include "tfl/optimize/parts.td"
include "tfl/optimize/quantization.td"
include "tfl/optimize/reductions.td"
include "tfl/optimize/reshape_sinking.td"
include "tfl/optimize/resizes.td"
include "tfl/optimize/select.td"
include "tfl/optimize/sizes.td"
include "tfl/optimize/slices.td"
include "tfl/optimize/slice_lifting.td"
include "tfl/optimize/strides.td"
include "tfl/optimize/linear.td"
include "tfl/optimize/stored_weights.td"

def TFL_Optimize : RuleSet<"tfl-optimize", "Fuses and simplifies tfl ops."> {
  let inferShapes = 1;
  let mergeCommonSubexpressions = 1;
  let quiet = 1;
}

#endif // GRAFT_TFL_OPTIMIZE_TD
