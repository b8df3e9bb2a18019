// Transposes and reshapes go into batch_matmul, and a product with weights
// becomes a fully_connected.
#ifndef GRAFT_TFL_OPTIMIZE_MATMUL_TD
#define GRAFT_TFL_OPTIMIZE_MATMUL_TD

include "tfl/optimize/idiom.td"
include "tfl/optimize/layer.td"
include "tfl/optimize/transposes.td"
include "tfl/optimize/widening.td"

def SwapsLastAxes : Define<(ins IntsT:$perm),
    (Eq (Axes $perm, (Length:$rank $perm)), (List (Range 0, (Sub $rank, 2)), (Sub $rank, 1), (Sub $rank, 2)))> {
  let summary = "Whether a permutation transposes matrices, and leaves their batch as it is.";
}
def IsOneMatrix : Define<(ins TypeT:$y), (Eq (Product (Take (Shape $y), -2)), 1)> {
  let summary = "Whether every size but the last two is 1.";
}
def HeadsOf : Define<(ins ValueT:$keys),
    (Take (Shape $keys), (If (Surely (Eq (OpName (DefiningOp $keys)), "tfl.reshape")), -3, -2))> {
  let summary = "The batch of matrices, without its last axis of size 1 if dropping that takes no further op.";
}

defvar TransposedMatrices = (TFL_TransposeOp:$mid $matrices, (Arith_ConstantOp $perm));

// A kernel chooses the order of its sums by the shapes and layouts of the factors.
let fidelity = Rounding in {

// The kernel transposes a left operand that is adjoint, so that of a shared
// transpose would be done twice.
def FuseTransposeIntoBatchMatMulLhs : Pat<
    (TFL_BatchMatMulOp TransposedMatrices, $y, $adjX, $adjY, $asymmetric),
    (TFL_BatchMatMulOp $matrices, $y, (Not $adjX), $adjY, $asymmetric),
    [(HasOneUse $mid), (SwapsLastAxes $perm), (Supported (Any $adjX, (TFL_TakesAdjoint $matrices, $y)))]> {
  let summary = "batch_matmul(transpose(x), y) -> batch_matmul(x, y){adj_x}";
}

def FuseTransposeIntoBatchMatMulRhs : Pat<
    (TFL_BatchMatMulOp $x, TransposedMatrices, $adjX, $adjY, $asymmetric),
    (TFL_BatchMatMulOp $x, $matrices, $adjX, (Not $adjY), $asymmetric),
    [(SwapsLastAxes $perm)]> {
  let summary = "batch_matmul(x, transpose(y)) -> batch_matmul(x, y){adj_y}";
}

defvar ProductOfXY = (TFL_BatchMatMulOp:$product $x, $y, $adjX, $adjY, $asymmetric);
defvar TransposedProduct = (TFL_BatchMatMulOp $y, $x, (Not $adjY), (Not $adjX), $asymmetric);
defvar CanSwapFactors = [(HasOneUse $product), (Supported (IsFloat $product)),
                         (Supported (Any $adjY, (TFL_TakesAdjoint $y, $x)))];

def FuseTransposeOfBatchMatMul : Pat<
    (TFL_TransposeOp ProductOfXY, (Arith_ConstantOp $perm)), TransposedProduct,
    CanSwapFactors # [(SwapsLastAxes $perm)]> {
  let summary = "transpose(batch_matmul(x, y)) -> batch_matmul(y, x){adj_x, adj_y}";
}

def FuseTransposeOfReshapedBatchMatMul : Pat<
    (TFL_TransposeOp:$out (TFL_ReshapeOp:$mid ProductOfXY, $_), (Arith_ConstantOp $perm)),
    (ReshapeLike TransposedProduct, $out),
    CanSwapFactors #
    [(HasOneUse $mid), (SwapsLastAxes (PermutationBeforeReshape $perm, (Shape $product), (Shape $mid)))]> {
  let summary = "transpose(reshape(batch_matmul(x, y))) -> reshape(batch_matmul(y, x){adj_x, adj_y})";
}

// With one matrix on the right, it makes no difference how the rows on the left
// are grouped.
defvar ReshapesAroundProduct = (TFL_ReshapeOp:$out
    (TFL_BatchMatMulOp:$product (TFL_ReshapeOp:$rows $x, $_), $y, ConstBoolAttrFalse, $adjY, $asymmetric), $_);
class Ungroup<dag result, list<dag> guards, string ranked> : Pat<ReshapesAroundProduct, result,
    [(HasOneUse $product), (IsOneMatrix $y), (Supported (IsFloat $x)), (Ge !dag(Rank, ?, [ranked]), (Rank $y))] #
    guards # TFL_WithinRank<TFL_BatchMatMulOp, [ranked]>.guards>;

def DropReshapeBeforeBatchMatMul : Ungroup<
    (ReshapeLike (TFL_BatchMatMulOp $x, $y, false, $adjY, $asymmetric), $out),
    [(Eq (Dim $x, -1), (Dim $rows, -1))], "x"> {
  let summary = "reshape(batch_matmul(reshape(x), y)) -> reshape(batch_matmul(x, y)), if y is one matrix";
}

def DropReshapeAfterBatchMatMul : Ungroup<
    (TFL_BatchMatMulOp (ReshapeLike $x, (WithShape $x, (WithAt (Shape $out), -1, (Dim $rows, -1)))),
                       $y, false, $adjY, $asymmetric),
    [(HasOneUse $rows), (Eq (Dim $out, -1), (Dim $product, -1))], "out"> {
  let summary = "reshape(batch_matmul(reshape(x), y)) -> batch_matmul(reshape(x), y), if y is one matrix";
}

// Grouped-query attention repeats each head of its keys and values for a group of
// queries. That group can as well be one matrix, with more rows.
foreach widening = [ByBroadcast, ByTile] in
  def FuseGroup # widening.stem # IntoBatchMatMul : Pat<
      (TFL_BatchMatMulOp:$out $x, (TFL_ReshapeOp:$y widening.pattern, $_), ConstBoolAttrFalse, $adjY, $asymmetric),
      (ReshapeLike
          (TFL_BatchMatMulOp
              (ReshapeTo $x, (List $heads, (Mul (Dim $wide, -3), (Dim $x, -2)), (Dim $x, -1))),
              (ReshapeTo $narrow, (List $heads, (Drop (Shape $y), -2))), false, $adjY, $asymmetric),
          $out),
      [(HasOneUse $y), (HasOneUse $wide), (Eq (Shape $narrow), (WithAt (Shape $wide), -3, 1)),
       (Eq (Drop (Shape $y), -2), (Drop (Shape $wide), -2)), (Eq (Take (Shape $x), -2), (Take (Shape $y), -2)),
       (Supported (Le (Length (HeadsOf:$heads $narrow)), 3))]> {
    let summary = "batch_matmul(x, reshape(" # widening.text # ")) -> reshape(batch_matmul(reshape(x), reshape(a))), "
                  "if each matrix is repeated in place";
  }

// Only this form takes a bias and an activation.
def BatchMatMulToFullyConnected : Pat<
    (TFL_BatchMatMulOp $x, (Arith_ConstantOp $y), ConstBoolAttrFalse, $adjY, $asymmetric),
    (TFL_FullyConnectedOp $x,
        (Const (TransposeKernel (ReshapeKernel $y, (Drop (Shape $y), -2)), (If $adjY, [0, 1], [1, 0]))),
        (NoBias), TFL_AF_None, TFL_FCWO_Default, true, $asymmetric),
    [(IsOneMatrix $y), (Ge (Rank $x), (Rank $y)), (IsF32 $x)]> {
  let summary = "batch_matmul(x, w) -> fully_connected(x, transpose(w)), if w is one constant matrix";
}

// A transpose of weights folds away, which is better.
def FullyConnectedToBatchMatMul : Pat<
    (TFL_FullyConnectedOp $x, (TFL_TransposeOp $y, (Arith_ConstantOp $perm)), NoneType:$_, TFL_AF_None,
                          TFL_FCWO_Default, $keepDims, $asymmetric),
    (TFL_BatchMatMulOp $x, $y, false, false, $asymmetric),
    [(SwapsLastAxes $perm), (Any $keepDims, (Eq (Rank $x), 2)), (Ge (Rank $x), 2), (Eq (Dim $x, -1), (Dim $y, 0)),
     (IsF32 $x), (Profitable (Not (HasKnownFloats $y)))] # TFL_WithinRank<TFL_BatchMatMulOp, ["x"]>.guards> {
  let summary = "fully_connected(x, transpose(y)) -> batch_matmul(x, y)";
}

}

#endif // GRAFT_TFL_OPTIMIZE_MATMUL_TD
