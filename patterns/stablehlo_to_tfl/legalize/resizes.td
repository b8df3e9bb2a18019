// Finds the resizes of images, which JAX writes as two gathers or two products.
#ifndef GRAFT_STABLEHLO_TO_TFL_LEGALIZE_RESIZES_TD
#define GRAFT_STABLEHLO_TO_TFL_LEGALIZE_RESIZES_TD

include "stablehlo_to_tfl/builders.td"

// `$image` is `$x` with the two axes as the height and width of NHWC, and `$size` their new sizes.
class Resizing<dag source, Op resize, dag order, list<dag> guards> : Pat<
    source, (TF_Transposed $resized, (Compose (Invert $toImage), order)),
    !listconcat([(Eq (Rank $x), 4)], guards,
        [(Ne $first, $second), (Let:$others (HLO_OtherAxes $x, (List $first, $second))),
         (Let:$toImage (List (At $others, 0), (Sorted (List $first, $second)), (At $others, 1))),
         (Let:$resized (resize (TF_Transposed $x, $toImage),
                               (ConstI32 (If (Lt $first, $second), (List $m, $n), (List $n, $m))), false, true))])>;

// Where the centre of a new pixel lies on an edge, a runtime's rounding would decide.
def HLO_AreNearest : Define<(ins IntsT:$indices, IntT:$size),
    (Every $i, (Range 0, (Length:$count $indices)),
        (All (Eq (At $indices, $i), (Div (Mul:$centre (Add (Mul $i, 2), 1), $size), (Mul $count, 2))),
             (Ne (Mod $centre, (Mul $count, 2)), 0)))>;
def Repeated : Fragment<(ins $x, $axis, $size), (where
    (TF_GatherV2Op $x, (Arith_ConstantOp:$indices $_), (Arith_ConstantOp $along), 0),
    (Eq (Rank $indices), 1), (Let:$axis (Axis (IntOf $along), (Rank $x))), (Let:$size (Dim $indices, 0)), (Gt $size, 0),
    (HLO_AreNearest $indices, (Dim $x, $axis)))>;

def FuseNearestResize : Resizing<
    (Repeated (Repeated $x, $first, $m), $second, $n), TF_ResizeNearestNeighborOp, (Range 0, 4), [(IsFloat $x)]> {
  let summary = "Gather(Gather(x, nearest rows), nearest columns) -> ResizeNearestNeighbor(x)";
}

// Row i of the weights is what a resize makes of a lone 1 at i.
def HLO_Interpolates : Define<(ins TensorT:$weights),
    (Le (MaxElement (UnaryKernel<"Abs"> (SubKernel $weights,
            (ReshapeKernel
                (ResizeKernel<"Bilinear">
                    (ReshapeKernel (DiagonalMatrixKernel (Splat (TensorType (List (Dim:$old (TypeOf $weights), 0)),
                                                                            F32), 1), (ScalarTensor F32, 0)),
                                   (List $old, $old, 1, 1)),
                    (List (Dim (TypeOf $weights), 1), 1), false, true),
                (Shape (TypeOf $weights)))))),
        F<"1e-5">)>;

// `$order` takes the axes of a resize of `$x` to those of the product.
def Interpolated : Fragment<(ins $x, $axis, $size, $order), (where
    (oneOf (where (HLO_DotGeneralOp (Arith_ConstantOp:$w $_), $x, $numbers, (with)),
                  (Eq (HLO_LeftSummed $numbers), [0]),
                  (Let:$axis (At (HLO_RightSummed $numbers), 0)),
                  (Let:$order (List $axis, (HLO_OtherAxes $x, (List $axis))))),
           (where (HLO_DotGeneralOp $x, (Arith_ConstantOp:$w $_), $numbers, (with)),
                  (Eq (HLO_RightSummed $numbers), [0]),
                  (Let:$axis (At (HLO_LeftSummed $numbers), 0)),
                  (Let:$order (List (HLO_OtherAxes $x, (List $axis)), $axis)))),
    (Eq (Rank $x), 4), (Eq (Rank $w), 2), (Eq (Length (HLO_LeftBatch $numbers)), 0), (Eq (ElementType $w), F32),
    (SameElementType $x, $w), (Let:$size (Dim $w, 1)), (Profitable (Ge $size, (Dim $w, 0))), (HLO_Interpolates $w))>;

def FuseBilinearResize : Resizing<
    (Interpolated (Interpolated $x, $first, $m, $inner), $moved, $n, $outer), TF_ResizeBilinearOp,
    (Compose $inner, $outer), [(Let:$second (At $inner, $moved))]> {
  let summary = "dot_general(dot_general(x, weights of rows), weights of columns) -> ResizeBilinear(x)";
  let fidelity = Rounding;
}

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_RESIZES_TD
