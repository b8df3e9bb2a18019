// --tfl-prepare-tf: lowers and simplifies tf ops, ahead of legalization.
#ifndef GRAFT_TF_TO_TFL_PREPARE_TD
#define GRAFT_TF_TO_TFL_PREPARE_TD

include "generic/reshapes.td"
include "generic/transposes.td"
include "tf_to_tfl/prepare/batch_norm.td"
include "tf_to_tfl/prepare/dilated_convolution.td"
include "tf_to_tfl/prepare/distances.td"
include "tf_to_tfl/prepare/einsum.td"
include "tf_to_tfl/prepare/fake_quant.td"
include "tf_to_tfl/prepare/identities.td"
include "tf_to_tfl/prepare/lists.td"
include "tf_to_tfl/prepare/matmul_transposes.td"
include "tf_to_tfl/prepare/roll.td"
include "tf_to_tfl/prepare/strided_slice.td"
include "tfl/quantization_moves.td"

defm TF_ : TransposeRules<TF_TransposeOp, TF_ReshapeOp>;
defm TF_ : ReshapeRules<TF_ReshapeOp>;
defm TF_ : QuantizationRules<TF_TransposeOp, TF_ReshapeOp>;

def TF_Prepare : RuleSet<"tfl-prepare-tf", "Lowers and simplifies tf ops, ahead of legalization."> {
  let inferShapes = 1;
  let protectQuantized = 0;
  let quiet = 1;
  let mergeCommonSubexpressions = 1;
}

#endif // GRAFT_TF_TO_TFL_PREPARE_TD
