// Lowers a reduce_window whose region is one op.
#ifndef GRAFT_STABLEHLO_TO_TFL_LEGALIZE_WINDOWS_TD
#define GRAFT_STABLEHLO_TO_TFL_LEGALIZE_WINDOWS_TD

include "stablehlo_to_tfl/legalize/padding.td"

// Its lists are complete, and `$f` is the result of the op in its region.
class Windowed<OpOrGroup combiner> : Fragment<(ins $x, $start, $f, $size, $strides, $spacing, $dilations, $pads), (where
    (HLO_ReduceWindowOp (variadic $x), (variadic $start), $givenSize, $givenStrides, $givenSpacing, $givenDilations, $padding,
                        (region (combiner:$f $_, $_))),
    (SameElementType $x, $start), (Let:$size (IntsOf $givenSize)), (Let:$strides (HLO_OrAll $givenStrides, 1, (Rank $x))),
    (Let:$spacing (HLO_OrAll $givenSpacing, 1, (Rank $x))), (Let:$dilations (HLO_OrAll $givenDilations, 1, (Rank $x))),
    (Let:$pads (HLO_OrAll $padding, 0, (Mul (Rank $x), 2))))>;

// Where each axis goes in NHWC, given those along which the window slides.
def HLO_PlacesInImage : Define<(ins IntsT:$sliding, IntT:$rank),
    (If (Eq $rank, 4),
        (If (Every $axis, $sliding, (Contains (List 1, 2), $axis)), (List 0, 1, 2, 3),
        (If (Every $axis, $sliding, (Ge $axis, 2)), (List 0, 3, 1, 2), (UnknownShape))),
    (If (All (Le (Length $sliding), 2), (Le (Sub $rank, (Length $sliding)), 2)),
        (Map $axis, (Range 0, $rank),
             (If (Contains $sliding, $axis), (Add (IndexOf $sliding, $axis), (Sub 3, (Length $sliding))),
                 (If (Eq $axis, (At (Without (Range 0, $rank), $sliding), 0)), 0, 3))),
        (UnknownShape)))>;
def HLO_InImage : Define<(ins IntsT:$list, IntsT:$places), (HLO_Placed $list, $places, 4)>;
def HLO_PadsInImage : Define<(ins IntsT:$pads, IntsT:$places),
    (Map $i, (Range 0, 8),
         (If (Contains $places, (Div $i, 2)), (At $pads, (Add (Mul (IndexOf $places, (Div $i, 2)), 2), (Mod $i, 2))), 0))>;

// Windows over floats that a pool can do. `$image` is the input as NHWC, which the lists are for too.
class Pooled<Op combiner> : Fragment<(ins $image, $start, $size, $strides, $pads, $places), (where
    (Windowed<combiner> $x, $start, $f, $ownSize, $ownStrides, $spacing, $dilations, $ownPads),
    (IsFloat $x), (AllAre $spacing, 1), (AllAre $dilations, 1), (HLO_IsNeutral $start, $f),
    (Let:$sliding (Filter $axis, (Range 0, (Rank $x)), (Gt (Mul (At $ownSize, $axis), (At $ownStrides, $axis)), 1))),
    (Let:$places (HLO_PlacesInImage $sliding, (Rank $x))),
    (Let:$size (HLO_InImage $ownSize, $places)), (Let:$strides (HLO_InImage $ownStrides, $places)),
    (Let:$pads (HLO_PadsInImage $ownPads, $places)),
    (Let:$sorted (TF_Transposed $x, (HLO_SortingOrder $places))),
    (Let:$image (HLO_WithUnitAxes $sorted, (Sorted $places), 4)))>;
class Pooling<dag source, dag pool, list<dag> guards = [], int benefit = 1> : Pat<
    source, (TF_Transposed $squeezed, (Invert (HLO_SortingOrder $places))),
    !listconcat(guards, [(Let:$pooled pool), (Let:$squeezed (HLO_OnlyAxes $pooled, (Sorted $places)))]), [], (addBenefit benefit)>;

class Pool<Op combiner> { dag source = (Pooled<combiner>:$pool $image, $start, $size, $strides, $pads, $places); }
defvar Padded = (HLO_Padded $image, $pads, [1, 1, 1, 1], $start);
defvar Averaged = (TF_AvgPoolOp Padded, $size, $strides, "VALID", "NHWC");

def LowerMaxWindow : Pooling<Pool<TF_MaximumOp>.source, (TF_MaxPoolOp Padded, $size, $strides, "VALID", (with))> {
  let summary = "reduce_window(x, maximum) -> MaxPool(pad(x))";
}
def LowerMinWindow : Pooling<
    Pool<TF_MinimumOp>.source, (TF_NegOp (TF_MaxPoolOp (TF_NegOp Padded), $size, $strides, "VALID", (with)))> {
  let summary = "reduce_window(x, minimum) -> -MaxPool(-pad(x))";
}

def HLO_SamePads : Define<(ins IntsT:$shape, IntsT:$size, IntsT:$strides),
    (Map $i, (Range 0, 8),
         (Div (Add (Max (Sub (At $size, (Div:$axis $i, 2)), (Add (Mod (Sub (At $shape, $axis), 1), (At $strides, $axis)), 1)), 0), (Mod $i, 2)), 2))>;
// How many elements of each window are no padding.
def HLO_Counts : Define<(ins IntsT:$plane, IntsT:$size, IntsT:$strides, IntsT:$pads, TypeT:$element),
    (AsVector (ReduceKernel<"Add">
        (CastKernel (BinaryKernel<"Less"> (SlidingPlaces $plane, $size, $strides, [1, 1, 1, 1], [1, 1, 1, 1], $pads),
                                          (ScalarTensor I32, (Product $plane))), $element), [-1], false))>;

let fidelity = Rounding in {

def LowerSumWindow : Pooling<Pool<TF_AddV2Op>.source, (TF_MulOp Averaged, (ScalarLike $image, (Product $size)))> {
  let summary = "reduce_window(x, add) -> AvgPool(pad(x)) * the size of the window";
}
def FuseAveragePool : Pooling<
    (TF_RealDivOp Pool<TF_AddV2Op>.source, (Arith_ConstantOp:$count $_)), Averaged,
    [(IsAll $count, (Product $size)), (Fits $count, $pool)]> {
  let summary = "reduce_window(x, add) / the size of the window -> AvgPool(pad(x))";
}

def FuseSameAveragePool : Pooling<
    (TF_RealDivOp Pool<TF_AddV2Op>.source, (Arith_ConstantOp:$count $_)),
    (TF_AvgPoolOp $image, $size, $strides, "SAME", "NHWC"),
    [(Let:$plane (List 1, (Dim $image, 1), (Dim $image, 2), 1)), (Eq $pads, (HLO_SamePads $plane, $size, $strides)),
     (Eq (HLO_InImage (PadRank (Shape $count), (Rank $pool)), $places), (SlidingShape $plane, $size, $strides, [1, 1, 1, 1], [1, 1, 1, 1], $pads)),
     (IsAll (SubKernel (AsVector $count), (HLO_Counts $plane, $size, $strides, $pads, $count)), 0)], 2> {
  let summary = "reduce_window(x, add) / the number of elements in each window -> AvgPool(x){SAME}";
}

// JAX writes a running sum as windows as long as the axis, padded at one end.
def FuseCumsum : Pat<
    (Windowed<TF_AddV2Op>:$out $x, $start, $_, $size, $strides, $spacing, $dilations, $pads),
    (TF_Converted (TF_CumsumOp (HLO_Widened $x), (ScalarI32 $axis), false, $reverse), $out),
    [(IsAll $start, 0), (AllAre (List $strides, $spacing, $dilations), 1),
     (Let:$axis (Find $i, (Range 0, (Rank $x)), (Gt (At $size, $i), 1))), (Eq $size, (WithAt (OnesFor $size), $axis, (Dim $x, $axis))),
     (Let:$reverse (Eq (At $pads, (Mul $axis, 2)), 0)),
     (Eq $pads, (WithAt (Repeat 0, (Length $pads)), (Add (Mul $axis, 2), (If $reverse, 1, 0)), (Sub (Dim $x, $axis), 1)))],
    [], (addBenefit 2)> {
  let summary = "reduce_window(x, add), over all that goes before -> Cumsum(x)";
}

// The model stores the place of every element of every window.
defvar MaxStoredPlaces = !shl(1, 22);
def LowerAnyWindow : Pat<
    (Windowed<HLO_Combiners>:$out $x, $start, $f, $size, $strides, $spacing, $dilations, $pads),
    (HLO_InShape (TF_Converted (If (HLO_IsNeutral $start, $f), $reduced, (like $f, $reduced, $filler)), $out), (Shape $out)),
    [(Profitable (Le (Mul (NumElements $out), (Product $size)), MaxStoredPlaces)), (Let:$filler (HLO_Widened $start)),
     (Let:$flat (TF_ConcatV2Op (List (HLO_Widened (HLO_InShape $x, (List (NumElements $x)))), (HLO_InShape $filler, [1])), (ScalarI32 0))),
     (Let:$rows (Const (ReshapeKernel (SlidingPlaces (Shape $x), $size, $strides, $spacing, $dilations, $pads),
                                      (List (NumElements $out), (Product $size))))),
     (Let:$reduced (HLO_Combiners $f, (TF_GatherV2Op $flat, $rows, (ScalarI32 0), 0), (ScalarI32 1), false))]> {
  let summary = "reduce_window(x, f) -> reduce(Gather(x, the places of each window), f)";
}

}

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_WINDOWS_TD
