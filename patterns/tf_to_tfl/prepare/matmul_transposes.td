// Brings a MatMul to the layout of fully_connected, so that its transposes can
// merge with others and fold into weights.
#ifndef GRAFT_TF_TO_TFL_PREPARE_MATMUL_TRANSPOSES_TD
#define GRAFT_TF_TO_TFL_PREPARE_MATMUL_TRANSPOSES_TD

include "tf/builders.td"

def TransposeMatMulOperands : Pat<
    (TF_MatMulOp $a, $b, $transpose_a, $transpose_b, $_, $_),
    (TF_MatMulOp (TF_FlippedIf $transpose_a, $a), (TF_FlippedIf (Not $transpose_b), $b), false, true, ?, ?),
    [(Terminating (Any $transpose_a, (Not $transpose_b)))]> {
  let summary = "MatMul(a, b) -> MatMul(a, Transpose(b), transpose_b)";
}

#endif // GRAFT_TF_TO_TFL_PREPARE_MATMUL_TRANSPOSES_TD
