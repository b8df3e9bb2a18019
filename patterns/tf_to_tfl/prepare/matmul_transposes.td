// Brings a MatMul to the layout of fully_connected, so that its transposes can
// merge with others and fold into weights.
#ifndef GRAFT_TF_TO_TFL_PREPARE_MATMUL_TRANSPOSES_TD
#define GRAFT_TF_TO_TFL_PREPARE_MATMUL_TRANSPOSES_TD

include "tf/builders.td"

def TransposeMatMulLhs : Pat<
    (TF_MatMulOp $a, $b, ConstBoolAttrTrue, $transpose_b, $_, $_),
    (TF_MatMulOp (TF_Flipped $a), $b, false, $transpose_b, ?, ?)> {
  let summary = "MatMul(a, b, transpose_a) -> MatMul(Transpose(a), b)";
}

def TransposeMatMulRhs : Pat<
    (TF_MatMulOp $a, $b, $transpose_a, ConstBoolAttrFalse, $_, $_),
    (TF_MatMulOp $a, (TF_Flipped $b), $transpose_a, true, ?, ?)> {
  let summary = "MatMul(a, b) -> MatMul(a, Transpose(b), transpose_b)";
}

#endif // GRAFT_TF_TO_TFL_PREPARE_MATMUL_TRANSPOSES_TD
