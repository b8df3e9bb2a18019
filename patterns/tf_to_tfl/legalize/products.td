// Legalizes matrix products.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_PRODUCTS_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_PRODUCTS_TD

include "tf_to_tfl/legalize/fallback.td"

def LegalizeMatMul : Pat<
    (TF_MatMulOp $a, $b, $transpose_a, $transpose_b, $_, $_),
    (TFL_FullyConnectedOp (TF_FlippedIf $transpose_a, $a), (TF_FlippedIf (Not $transpose_b), $b), (NoBias),
                          TFL_AF_None, TFL_FCWO_Default, false, ?)>;
def MatMulToBatchMatMul : Fallback<
    (TF_MatMulOp $a, $b, $transpose_a, $transpose_b, $_, $_),
    (TFL_BatchMatMulOp (TF_FlippedIf $transpose_a, $a), (TF_FlippedIf $transpose_b, $b), false, false, ?),
    "MatMul(a, b) -> batch_matmul(a, b)">;

def BatchMatMulToV2 : Pat<
    (OpGroup<[TF_BatchMatMulOp, TF_BatchMatMulV3Op]>:$out $x, $y, $adj_x, $adj_y),
    (TF_BatchMatMulV2Op $x, $y, $adj_x, $adj_y, ?, ?),
    [(SameElementType $x, $y), (SameElementType $x, $out)]>;

// The weights are one matrix, so all the batch axes are just more rows.
def LegalizeBatchMatMulByWeights : Pat<
    (TF_BatchMatMulV2Op $x, (oneOf:$w (Arith_ConstantOp $_), (TFL_DequantizeOp $_)), ConstBoolAttrFalse, $adj_y, (with)),
    (TFL_FullyConnectedOp $x, (TF_FlippedIf (Not $adj_y), $w), (NoBias), TFL_AF_None, TFL_FCWO_Default,
                          (Possibly (Ne (Rank $x), 2)), ?),
    [(Eq (Rank $w), 2), (Gt (NumElements $w), 0)]> {
  let fidelity = Rounding;
}

// Runtimes misread adjoints, so each becomes a transpose, which optimization fuses
// back where every target agrees. The V3 that is left multiplies i8 into i32.
def TF_AdjointIf : Define<(ins BoolT:$adjoint, ValueT:$x),
    (If (All $adjoint, (HasRank $x)),
        (TF_Transposed $x, (LastAxesSwapped $x)), $x)>;
def LegalizeBatchMatMul : Pat<
    (OpGroup<[TF_BatchMatMulV2Op, TF_BatchMatMulV3Op]> $x, $y, $adj_x, $adj_y),
    (TFL_BatchMatMulOp (TF_AdjointIf $adj_x, $x), (TF_AdjointIf $adj_y, $y),
                       (All $adj_x, (Not (HasRank $x))), (All $adj_y, (Not (HasRank $y))), ?)>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_PRODUCTS_TD
