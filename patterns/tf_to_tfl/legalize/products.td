// Legalizes matrix products.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_PRODUCTS_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_PRODUCTS_TD

include "tf_to_tfl/legalize/builtin.td"
include "tfl/optimize/op_groups.td"

def TF_FlippedIf : Define<(ins BoolT:$flip, ValueT:$matrix), (If $flip, (TF_Flipped $matrix), $matrix)>;

def LegalizeMatMul : Legalize<
    (TF_MatMulOp $a, $b, $transpose_a, $transpose_b, $_, $_),
    (TFL_FullyConnectedOp (TF_FlippedIf $transpose_a, $a), (TF_FlippedIf (Not $transpose_b), $b), (TFL_NoBias),
                          TFL_AF_None, TFL_FCWO_Default, false, ?),
    [(IsSingle $a)]>;

// The weights are one matrix, so all the batch axes are just more rows.
class BatchMatMulToFullyConnected<Op op, dag weights> : Legalize<
    (op $x, weights, ConstBoolAttrFalse, $adj_y, $_, $_),
    (TFL_FullyConnectedOp $x, (TF_FlippedIf (Not $adj_y), $y), (TFL_NoBias), TFL_AF_None, TFL_FCWO_Default,
                          (Not (Surely (Eq (Rank $x), 2))), ?),
    [(IsSingle $x), (Eq (Rank $y), 2)]> {
  let fidelity = Rounding;
}

def BatchMatMulToV2 : Legalize<
    (TF_BatchMatMulOp $x, $y, $adj_x, $adj_y, $_, $_), (TF_BatchMatMulV2Op $x, $y, $adj_x, $adj_y, ?, ?)>;
def BatchMatMulV3ToV2 : Legalize<
    (TF_BatchMatMulV3Op:$out $x, $y, $adj_x, $adj_y, $_, $_), (TF_BatchMatMulV2Op $x, $y, $adj_x, $adj_y, ?, ?),
    [(SameElementType $x, $y), (SameElementType $x, $out)]>;

def LegalizeBatchMatMulByConstant : BatchMatMulToFullyConnected<TF_BatchMatMulV2Op, (Arith_ConstantOp:$y $_)>;
def LegalizeBatchMatMulByQuantized : BatchMatMulToFullyConnected<TF_BatchMatMulV2Op, (TFL_DequantizeOp:$y $_)>;

// An adjoint that the kernel would misread becomes a transpose.
class ToBatchMatMul<dag source> : Legalize<
    source,
    (TFL_BatchMatMulOp
        (If (All:$is_misread $adj_x, (HasRank $x), (Not (Surely (TFL_TakesAdjoint $x, $y)))),
            (TF_Transposed $x, (List (Range 0, (Sub (Rank $x), 2)), (Sub (Rank $x), 1), (Sub (Rank $x), 2))), $x),
        $y, (All $adj_x, (Not $is_misread)), $adj_y, ?),
    [(IsNotHalf $x), (Supported (SameElementType $x, $y)), (KernelTakesRank $x, 5), (KernelTakesRank $y, 5)]>;
def LegalizeBatchMatMul : ToBatchMatMul<(TF_BatchMatMulV2Op $x, $y, $adj_x, $adj_y, $_, $_)>;
// What BatchMatMulV3ToV2 leaves is a product of i8 that gives i32.
def LegalizeWideningBatchMatMul : ToBatchMatMul<(TF_BatchMatMulV3Op $x, $y, $adj_x, $adj_y, $_, $_)>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_PRODUCTS_TD
