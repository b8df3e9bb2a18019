// --tfl-legalize-tf: puts a builtin in the place of each tf op that has one.
#ifndef GRAFT_TF_LEGALIZE_TD
#define GRAFT_TF_LEGALIZE_TD

include "generic/quantization.td"
include "tf/legalize/broadcasting.td"
include "tf/legalize/channel_order.td"
include "tf/legalize/compound.td"
include "tf/legalize/diagonals.td"
include "tf/legalize/high_rank.td"
include "tf/legalize/indexing.td"
include "tf/legalize/layout.td"
include "tf/legalize/products.td"
include "tf/legalize/reductions.td"
include "tf/legalize/slices.td"
include "tf/legalize/suppression.td"
include "tf/legalize/unary.td"
include "tf/legalize/values.td"
include "tf/legalize/windows.td"
include "tfl/sizes.td"

// A quantized filter changes its layout as a constant too.
defm TFL_ : QuantizationRules<TFL_TransposeOp, TFL_ReshapeOp>;

def TF_Legalize : RuleSet<"tfl-legalize-tf", "Replaces tf ops by TensorFlow Lite's builtins."> {
  let inferShapes = 1;
  let mergeCommonSubexpressions = 1;
  let removes = ["tf.*"];
}

#endif // GRAFT_TF_LEGALIZE_TD
