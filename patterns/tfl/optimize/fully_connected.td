// A fully_connected cuts its input into rows, and can give its result the
// input's leading axes. So it needs no reshape on either side.
#ifndef GRAFT_TFL_OPTIMIZE_FULLY_CONNECTED_TD
#define GRAFT_TFL_OPTIMIZE_FULLY_CONNECTED_TD

include "tfl/optimize/transposes.td"
include "tfl/optimize/weights.td"

// Rows of no elements could not be counted.
def DropReshapeBeforeFullyConnected : Pat<
    (TFL_FullyConnectedOp:$layer (TFL_ReshapeOp:$rows $x, $_), $w, (with "keep_num_dims", $keepDims)),
    (like $layer, $x, (with "keep_num_dims", false)),
    [(Any (Not $keepDims), (Eq (Rank $rows), 2)), (Gt (Dim $w, -1), 0)]> {
  let summary = "fully_connected(reshape(x)) -> fully_connected(x), if the result is a matrix";
}

// The reshape gives the result one of the two shapes that the op can give. With no
// channels, any number of rows would fit.
def DropReshapeAfterFullyConnected : Pat<
    (TFL_ReshapeOp:$out (TFL_FullyConnectedOp:$layer $x, $w, (with)), $_),
    (like $layer, (with "keep_num_dims", (Ne (Rank $out), 2))),
    [(HasOneUse $layer), (Eq (Dim $out, -1), (Dim $w, 0)), (Gt (Dim $w, 0), 0),
     (Any (Eq (Rank $out), 2),
          (All (Eq (Dim $x, -1), (Dim $w, 1)), (Eq (Take (ReshapeSizes $x), -1), (Take (ReshapeSizes $out), -1))))]> {
  let summary = "reshape(fully_connected(x)) -> fully_connected(x){keep_num_dims}";
}

def MergeReshapesAroundFullyConnected : Pat<
    (TFL_ReshapeOp:$out (TFL_FullyConnectedOp:$layer (TFL_ReshapeOp $x, $_), $w, (with)), $shape),
    (TFL_ReshapeOp (like $layer, $x, (with "keep_num_dims", false)), $shape),
    [(HasOneUse $layer), (Gt (Dim $w, -1), 0), (IgnoresInputShape $shape, $out)]> {
  let summary = "reshape(fully_connected(reshape(x))) -> reshape(fully_connected(x))";
}

// Where an NCHW network flattens its images.
def FoldTransposeIntoWeights : Pat<
    (TFL_FullyConnectedOp:$layer (TFL_TransposeOp:$mid $x, (Arith_ConstantOp $perm)), (Arith_ConstantOp:$w $_),
                                 (with "weights_format", TFL_FCWO_Default, "keep_num_dims", ConstBoolAttrFalse)),
    (like $layer, $x, (Const (ReshapeKernel (TransposeKernel $images, (Invert $perm)), (Shape $w)))),
    [(HasOneUse $mid), (CanCopy $w), (Eq (At $perm, 0), 0),
     (Because (Eq (Product (Drop:$row (Shape $mid), 1)), (Dim $w, 1)), "the transpose does more than reorder each row"),
     (Let:$images (ReshapeKernel $w, (List (Dim $w, 0), $row)))]> {
  let summary = "fully_connected(transpose(x), w) -> fully_connected(x, w'), if each row is only reordered";
  let fidelity = Rounding;
}

#endif // GRAFT_TFL_OPTIMIZE_FULLY_CONNECTED_TD
