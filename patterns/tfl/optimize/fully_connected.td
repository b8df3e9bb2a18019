// A fully_connected cuts its input into rows, and can give its result the
// input's leading axes. So it needs no reshape on either side.
#ifndef GRAFT_TFL_OPTIMIZE_FULLY_CONNECTED_TD
#define GRAFT_TFL_OPTIMIZE_FULLY_CONNECTED_TD

include "tfl/optimize/layer.td"
include "tfl/optimize/transposes.td"

class Connected<dag input, dag keepDims> : TFL_With<TFL_FullyConnectedOp, ["input", "keep_num_dims"], [input, keepDims]>;

def DropReshapeBeforeFullyConnected : Pat<
    Connected<(ins (TFL_ReshapeOp:$rows $x, $_)), (ins $keepDims)>.pattern,
    Connected<(ins $x), (ins false)>.pattern,
    [(Any (Not $keepDims), (Eq (Rank $rows), 2)), (Supported (Ge (Rank $x), 1))]> {
  let summary = "fully_connected(reshape(x)) -> fully_connected(x), if the result is a matrix";
}

// The reshape gives the result one of the two shapes that the op can give. With no
// channels, any number of rows would fit.
def DropReshapeAfterFullyConnected : Pat<
    (TFL_ReshapeOp:$out Connected<(ins $x), (ins $_)>.pattern:$mid, $_),
    Connected<(ins $x), (ins (Ne (Rank $out), 2))>.pattern,
    [(HasOneUse $mid), (Eq (Dim $out, -1), (Dim $filter, 0)), (Gt (Dim $filter, 0), 0),
     (Any (Eq (Rank $out), 2),
          (All (Eq (Dim $x, -1), (Dim $filter, 1)),
               (Eq (Take (ReshapeSizes $x), -1), (Take (ReshapeSizes $out), -1))))]> {
  let summary = "reshape(fully_connected(x)) -> fully_connected(x){keep_num_dims}";
}

def MergeReshapesAroundFullyConnected : Pat<
    (TFL_ReshapeOp Connected<(ins (TFL_ReshapeOp $x, $_)), (ins $_)>.pattern:$mid, $shape),
    (TFL_ReshapeOp Connected<(ins $x), (ins false)>.pattern, $shape),
    [(HasOneUse $mid), (Supported (Ge (Rank $x), 1))]> {
  let summary = "reshape(fully_connected(reshape(x))) -> reshape(fully_connected(x))";
}

// Where an NCHW network flattens its images.
def FoldTransposeIntoWeights : Pat<
    (TFL_FullyConnectedOp (TFL_TransposeOp:$mid $x, (Arith_ConstantOp $perm)), (Arith_ConstantOp $w), $b,
                          $activation, TFL_FCWO_Default, ConstBoolAttrFalse, $asymmetric),
    (TFL_FullyConnectedOp $x,
        (Const (ReshapeKernel
            (TransposeKernel (ReshapeKernel $w, (List (Dim $w, 0), (Drop (Shape $mid), 1))), (Invert $perm)),
            (Shape $w))),
        $b, $activation, TFL_FCWO_Default, false, $asymmetric),
    [(HasOneUse $mid),
     (Because (All (Eq (At $perm, 0), 0), (Eq (Product (Drop (Shape $mid), 1)), (Dim $w, 1))),
              "the transpose does more than reorder each row")]> {
  let summary = "fully_connected(transpose(x), w) -> fully_connected(x, w'), if each row is only reordered";
  let fidelity = Rounding;
}

#endif // GRAFT_TFL_OPTIMIZE_FULLY_CONNECTED_TD
