// --tfl-legalize-tf: puts a builtin in the place of each tf op that has one.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_TD

include "tf_to_tfl/legalize/broadcasting.td"
include "tf_to_tfl/legalize/channel_order.td"
include "tf_to_tfl/legalize/compound.td"
include "tf_to_tfl/legalize/diagonals.td"
include "tf_to_tfl/legalize/elementwise.td"
include "tf_to_tfl/legalize/high_rank.td"
include "tf_to_tfl/legalize/indexing.td"
include "tf_to_tfl/legalize/layout.td"
include "tf_to_tfl/legalize/matrices.td"
include "tf_to_tfl/legalize/narrow_types.td"
include "tf_to_tfl/legalize/padding.td"
include "tf_to_tfl/legalize/products.td"
include "tf_to_tfl/legalize/reductions.td"
include "tf_to_tfl/legalize/slices.td"
include "tf_to_tfl/legalize/suppression.td"
include "tf_to_tfl/legalize/values.td"
include "tf_to_tfl/legalize/volumes.td"
include "tf_to_tfl/legalize/windows.td"
include "tfl/optimize/sizes.td"
include "tfl/quantization_moves.td"

// A quantized filter changes its layout as a constant too.
defm TFL_ : QuantizationRules<TFL_TransposeOp, TFL_ReshapeOp>;

def TF_Legalize : RuleSet<"tfl-legalize-tf", "Replaces tf ops by TensorFlow Lite's builtins."> {
  let inferShapes = 1;
  let mergeCommonSubexpressions = 1;
  let protectQuantized = 0;
  let quiet = 1;
  let removes = ["tf.*"];
}

#endif // GRAFT_TF_TO_TFL_LEGALIZE_TD
