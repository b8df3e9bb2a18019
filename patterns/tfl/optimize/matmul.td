// Transposes and reshapes go into batch_matmul, and a product with weights
// becomes a fully_connected.
#ifndef GRAFT_TFL_OPTIMIZE_MATMUL_TD
#define GRAFT_TFL_OPTIMIZE_MATMUL_TD

include "tfl/optimize/broadcasts.td"
include "tfl/optimize/transposes.td"
include "tfl/optimize/weights.td"

def IsOneMatrix : Define<(ins ValueT:$y), (Eq (Product (BatchOf $y)), 1)> {
  let summary = "Whether every size but the last two is 1.";
}
def Adjoint : Fragment<(ins $x), (where (TFL_TransposeOp $x, (Arith_ConstantOp $perm)), (SwapsLastAxes $perm))>;
// With one matrix on the right, it makes no difference how the rows on the left
// are grouped.
def RowsTimesMatrix : Fragment<(ins $rows, $y),
    (where (TFL_BatchMatMulOp:$product $rows, $y, ConstBoolAttrFalse, (with)), (HasOneUse $product), (IsOneMatrix $y))>;

// A kernel chooses the order of its sums by the shapes and layouts of the factors.
let fidelity = Rounding in {

// The builtin transposes a left operand that is adjoint, so that of a shared
// transpose would be done twice.
def FuseTransposeIntoBatchMatMulLhs : Pat<
    (TFL_BatchMatMulOp:$op (Adjoint:$mid $x), $y, $adjX, (with)), (like $op, $x, $y, (Not $adjX)), [(HasOneUse $mid)]> {
  let summary = "batch_matmul(transpose(x), y) -> batch_matmul(x, y){adj_x}";
}
def FuseTransposeIntoBatchMatMulRhs : Pat<
    (TFL_BatchMatMulOp:$op $x, (Adjoint $y), (with "adj_y", $adjY)), (like $op, $x, $y, (with "adj_y", (Not $adjY)))> {
  let summary = "batch_matmul(x, transpose(y)) -> batch_matmul(x, y){adj_y}";
}

def FuseTransposeOfBatchMatMul : Pat<
    (Adjoint (TFL_BatchMatMulOp:$product $x, $y, $adjX, $adjY, $_)),
    (like $product, $y, $x, (Not $adjY), (Not $adjX)),
    [(HasOneUse $product)]> {
  let summary = "transpose(batch_matmul(x, y)) -> batch_matmul(y, x){adj_x, adj_y}";
}
def FuseTransposeOfReshapedBatchMatMul : Pat<
    (TFL_TransposeOp:$out (TFL_ReshapeOp:$mid (TFL_BatchMatMulOp:$product $x, $y, $adjX, $adjY, $_), $_),
                          (Arith_ConstantOp $perm)),
    (ReshapeLike (like $product, $y, $x, (Not $adjY), (Not $adjX)), $out),
    [(HasOneUse $product), (HasOneUse $mid),
     (SwapsLastAxes (PermutationBeforeReshape $perm, (Shape $product), (Shape $mid)))]> {
  let summary = "transpose(reshape(batch_matmul(x, y))) -> reshape(batch_matmul(y, x){adj_x, adj_y})";
}

// A reshape that keeps the length of the rows keeps their number, unless they are empty.
def DropReshapeBeforeBatchMatMul : Pat<
    (TFL_ReshapeOp:$out (RowsTimesMatrix:$product (TFL_ReshapeOp:$rows $x, $_), $y), $_),
    (ReshapeLike (like $product, $x), $out),
    [(Ge (Rank $x), (Rank $y)), (Eq (Dim $x, -1), (Dim $rows, -1)), (Gt (Dim $x, -1), 0)]> {
  let summary = "reshape(batch_matmul(reshape(x), y)) -> reshape(batch_matmul(x, y)), if y is one matrix";
}
def DropReshapeAfterBatchMatMul : Pat<
    (TFL_ReshapeOp:$out (RowsTimesMatrix:$product (TFL_ReshapeOp:$rows $x, $_), $y), $_),
    (like $product, (ReshapeTo $x, (WithAt (Shape $out), -1, (Dim $rows, -1)))),
    [(HasOneUse $rows), (Ge (Rank $out), (Rank $y)), (Eq (Dim $out, -1), (Dim $product, -1)), (Gt (Dim $out, -1), 0)]> {
  let summary = "reshape(batch_matmul(reshape(x), y)) -> batch_matmul(reshape(x), y), if y is one matrix";
}

// Grouped-query attention repeats each head of its keys and values for a group of
// queries. That group can as well be one matrix, with more rows. The heads lose
// their unit axis if that takes no further op.
def FuseGroupsIntoBatchMatMul : Pat<
    (TFL_BatchMatMulOp:$out
        $x, (TFL_ReshapeOp:$y (OpGroup<[TFL_BroadcastToOp, TFL_TileOp]>:$wide $keys), $_), ConstBoolAttrFalse, (with)),
    (ReshapeLike (like $out, (ReshapeTo $x, (List $heads, (Mul (Dim $wide, -3), (Dim $x, -2)), (Dim $x, -1))),
                             (ReshapeTo $keys, (List $heads, (Drop (Shape $y), -2)))), $out),
    [(HasOneUse $y), (HasOneUse $wide), (Eq (Shape $keys), (WithAt (Shape $wide), -3, 1)),
     (Eq (Drop (Shape $y), -2), (Drop (Shape $wide), -2)), (Eq (BatchOf $x), (BatchOf $y)),
     (Let:$heads (Take (Shape $keys), (If (IsOp $keys, TFL_ReshapeOp), -3, -2)))]> {
  let summary = "batch_matmul(x, reshape(tile(y))) -> reshape(batch_matmul(reshape(x), reshape(y))), "
                "if each matrix is repeated in place";
}

// An einsum writes each product of factors as one, even where it sums over nothing.
def OuterProductToMul : Pat<
    (TFL_BatchMatMulOp F32Tensor:$x, F32Tensor:$y, $adjX, $adjY, $_),
    (TFL_MulOp (If $adjX, (ReshapeTo $x, (List (BatchOf $x), (Dim $x, -1), 1)), $x),
               (If $adjY, (ReshapeTo $y, (List (BatchOf $y), 1, (Dim $y, -2))), $y), TFL_AF_None),
    [(Eq (Dim $x, (If $adjX, -2, -1)), 1), (Profitable (Not (All (IsConstant $y), (IsOneMatrix $y))))]> {
  let summary = "batch_matmul(columns, rows) -> columns * rows";
}

// Only this form takes a bias and an activation. Equal copies of shared weights are stored once.
def BatchMatMulToFullyConnected : Pat<
    (TFL_BatchMatMulOp $x, (Arith_ConstantOp:$y $_), ConstBoolAttrFalse, $adjY, $asymmetric),
    (TFL_FullyConnectedOp $x,
        (If $fits, $y, (Const (TransposeKernel (ReshapeKernel $y, (Drop (Shape $y), -2)), (If $adjY, [0, 1], [1, 0])))),
        (NoBias), TFL_AF_None, TFL_FCWO_Default, true, $asymmetric),
    [(IsOneMatrix $y), (Gt (NumElements $y), 0), (Ge (Rank $x), (Rank $y)), (Let:$fits (All $adjY, (Eq (Rank $y), 2))),
     (Profitable (Any $fits, (CanCopy $y), (All (Not (HasOneUse $y)), (UsesAreAlike $y))))]> {
  let summary = "batch_matmul(x, w) -> fully_connected(x, transpose(w)), if w is one constant matrix";
}

// XNNPACK rearranges the right factor at each run, and is slow if that has few columns. In a chain of layers, as
// Equinox writes them, the transposes cancel.
def WeightsTimesColumnsToFullyConnected : Pat<
    (TFL_BatchMatMulOp:$out (Arith_ConstantOp:$w $_), $x, $adjW, $adjX, $asymmetric),
    (SwapLastAxes (TFL_FullyConnectedOp (If $adjX, $x, (SwapLastAxes $x)),
                                        (If $adjW, (Const (TransposeKernel $w, [1, 0])), $w),
                                        (NoBias), TFL_AF_None, TFL_FCWO_Default, true, $asymmetric)),
    [(Eq (Rank $w), 2), (Gt (NumElements $w), 0), (Profitable (Not (IsConstant $x))), (Profitable (Any (Not $adjW), (CanCopy $w))),
     (Profitable (Because (Possibly (Le (Dim $out, -1), (Dim $out, -2))), "the data has more columns than rows"))]> {
  let summary = "batch_matmul(w, x) -> transpose(fully_connected(transpose(x), w)), if w is a constant matrix";
}

// A transpose of weights folds away, which is better, unless it would copy shared ones.
def FullyConnectedToBatchMatMul : Pat<
    (TFL_FullyConnectedOp $x, (Adjoint $y), NoneType:$_, TFL_AF_None, TFL_FCWO_Default, $keepDims, $asymmetric),
    (TFL_BatchMatMulOp $x, $y, false, false, $asymmetric),
    [(Any $keepDims, (Eq (Rank $x), 2)), (Ge (Rank $x), 2), (Eq (Dim $x, -1), (Dim $y, 0)),
     (Terminating (Not (All (HasKnownFloats $y), (CanRearrange $y))))]> {
  let summary = "fully_connected(x, transpose(y)) -> batch_matmul(x, y)";
}

}

#endif // GRAFT_TFL_OPTIMIZE_MATMUL_TD
