// Lowers a reduce_window whose region is one op.
#ifndef GRAFT_STABLEHLO_TO_TFL_LEGALIZE_WINDOWS_TD
#define GRAFT_STABLEHLO_TO_TFL_LEGALIZE_WINDOWS_TD

include "stablehlo_to_tfl/legalize/padding.td"

// Its lists are complete, and `$f` is the result of the op in its region.
class Windowed<OpOrGroup combiner> : Fragment<(ins $x, $start, $f, $size, $strides, $spacing, $dilations, $pads), (where
    (HLO_ReduceWindowOp (variadic $x), (variadic $start), $givenSize, $givenStrides, $givenSpacing, $givenDilations,
                        $padding, (region (combiner:$f $_, $_))),
    (SameElementType $x, $start), (Let:$size (IntsOf $givenSize)),
    (Let:$strides (HLO_OrAll $givenStrides, 1, (Rank $x))), (Let:$spacing (HLO_OrAll $givenSpacing, 1, (Rank $x))),
    (Let:$dilations (HLO_OrAll $givenDilations, 1, (Rank $x))),
    (Let:$pads (HLO_OrAll $padding, 0, (Mul (Rank $x), 2))))>;

// Windows of adjacent floats, as pools take them.
class Pooled<OpOrGroup combiner> : Fragment<(ins $x, $start, $size, $strides, $pads), (where
    (Windowed<combiner> $x, $start, $f, $size, $strides, $spacing, $dilations, $pads),
    (IsFloat $x), (AllAre $spacing, 1), (AllAre $dilations, 1), (HLO_IsNeutral $start, $f))>;

def HLO_SlidingAxes : Define<(ins IntsT:$size, IntsT:$strides),
    (Differences (Map $axis, (Range 0, (Length $size)), (Mul (At $size, $axis), (At $strides, $axis))),
                 (OnesFor $size))>;
def HLO_PlacesInImage : Define<(ins IntsT:$sliding, IntT:$rank),
    (If (Eq $rank, 4),
        (If (Every $axis, $sliding, (Contains (List 1, 2), $axis)), (List 0, 1, 2, 3),
        (If (Every $axis, $sliding, (Ge $axis, 2)), (List 0, 3, 1, 2), (UnknownShape))),
    (If (All (Le (Length $sliding), 2), (Le (Sub $rank, (Length $sliding)), 2)),
        (Map $axis, (Range 0, $rank),
             (If (Contains $sliding, $axis), (Add (IndexOf $sliding, $axis), (Sub 3, (Length $sliding))),
                 (If (Eq $axis, (At (Without (Range 0, $rank), $sliding), 0)), 0, 3))),
        (UnknownShape)))> {
  let summary = "Where each axis goes in NHWC, given those along which the window slides.";
}

def HLO_PadsInImage : Define<(ins IntsT:$pads, IntsT:$places),
    (Map $i, (Range 0, 8),
         (If (Contains $places, (Div $i, 2)), (At $pads, (Add (Mul (IndexOf $places, (Div $i, 2)), 2), (Mod $i, 2))),
             0))>;
def HLO_FromImage : Define<(ins ValueT:$image, IntsT:$places),
    (TF_Transposed (HLO_OnlyAxes $image, (Sorted $places)), (Invert (HLO_SortingOrder $places)))>;

// `pool` gives NHWC images, and may use `$places` and `$spare`.
class Pooling<dag source, dag pool, list<dag> guards = [], int benefit = 2> : Pat<
    source, (HLO_WithoutSpare (HLO_FromImage pool, $places), $spare),
    !listconcat(guards, [(Let:$places (HLO_PlacesInImage (HLO_SlidingAxes $size, $strides), (Rank $x))),
                         (Let:$spare (HLO_SpareWindows (Shape $x), $size, $strides, (OnesFor $size), $pads))]),
    [], (addBenefit benefit)>;
defvar PaddedImage = (HLO_Padded (HLO_PlacedAt $x, $places, 4),
    (HLO_PadsInImage (HLO_PadsWithSpare $pads, $spare, $strides), $places), [1, 1, 1, 1], $start);
class PoolOf<Op pool, string padding = "VALID">
    : Define<(ins ValueT:$image, IntsT:$size, IntsT:$strides, IntsT:$places),
    (TF_Converted (pool (HLO_Widened $image), (with "ksize", (HLO_Placed $size, $places, 4),
                                                    "strides", (HLO_Placed $strides, $places, 4), "padding", padding)),
                  $image)>;

def LowerMaxWindow : Pooling<
    (Pooled<TF_MaximumOp> $x, $start, $size, $strides, $pads),
    (PoolOf<TF_MaxPoolOp> PaddedImage, $size, $strides, $places)> {
  let summary = "reduce_window(x, maximum) -> MaxPool(pad(x))";
}
def LowerMinWindow : Pooling<
    (Pooled<TF_MinimumOp> $x, $start, $size, $strides, $pads),
    (TF_NegOp (PoolOf<TF_MaxPoolOp> (TF_NegOp PaddedImage), $size, $strides, $places))> {
  let summary = "reduce_window(x, minimum) -> -MaxPool(-pad(x))";
}

def HLO_SamePads : Define<(ins IntsT:$shape, IntsT:$size, IntsT:$strides),
    (Map $i, (Range 0, (Mul (Length $shape), 2)),
         (Div (Add (Max (Sub (At $size, (Div:$axis $i, 2)),
                             (Add (Mod (Sub (At $shape, $axis), 1), (At $strides, $axis)), 1)),
                        0),
                   (Mod $i, 2)), 2))>;
def HLO_Counts : Define<(ins IntsT:$shape, IntsT:$size, IntsT:$strides, IntsT:$pads, TypeT:$element),
    (ReduceKernel<"Add">
        (CastKernel (BinaryKernel<"Less"> (SlidingPlaces $shape, $size, $strides, (OnesFor $size), (OnesFor $size),
                                                         $pads),
                                          (ScalarTensor I32, (Product $shape))), $element), [-1], false)> {
  let summary = "How many elements of each window are no padding.";
}

defvar SumsOverCount =
    (TF_RealDivOp (Pooled<TF_AddV2Op>:$sums $x, $start, $size, $strides, $pads), (Arith_ConstantOp:$count $_));

let fidelity = Rounding in {

def LowerSumWindow : Pooling<
    (Pooled<TF_AddV2Op> $x, $start, $size, $strides, $pads),
    (TF_MulOp (PoolOf<TF_AvgPoolOp> PaddedImage, $size, $strides, $places), (ScalarLike $x, (Product $size)))> {
  let summary = "reduce_window(x, add) -> AvgPool(pad(x)) * the size of the window";
}
def FuseAveragePool : Pooling<
    SumsOverCount, (PoolOf<TF_AvgPoolOp> PaddedImage, $size, $strides, $places),
    [(IsAll $count, (Product $size)), (Fits $count, $sums)]> {
  let summary = "reduce_window(x, add) / the size of the window -> AvgPool(pad(x))";
}

// `$plane` has 1 for each axis that the window does not slide along.
def FuseSameAveragePool : Pooling<
    SumsOverCount, (PoolOf<TF_AvgPoolOp, "SAME"> (HLO_PlacedAt $x, $places, 4), $size, $strides, $places),
    [(Fits $count, $sums),
     (Let:$plane (Map $axis, (Range 0, (Rank $x)),
                      (If (Eq (Mul (At $size, $axis), (At $strides, $axis)), 1), 1, (Dim $x, $axis)))),
     (All (Eq $pads, (HLO_SamePads $plane, $size, $strides)),
          (IsAll (SubKernel $count, (HLO_Counts $plane, $size, $strides, $pads, $count)), 0))], 3> {
  let summary = "reduce_window(x, add) / the number of elements in each window -> AvgPool(x){SAME}";
}

// JAX writes a running sum as windows as long as the axis, padded at one end.
def FuseCumsum : Pat<
    (Windowed<TF_AddV2Op>:$out $x, $start, $_, $size, $strides, $spacing, $dilations, $pads),
    (TF_Converted (TF_CumsumOp (HLO_Widened $x), (ScalarI32 $axis), false, $reverse), $out),
    [(IsAll $start, 0), (AllAre (List $strides, $spacing, $dilations), 1),
     (Let:$axis (Find $i, (Range 0, (Rank $x)), (Gt (At $size, $i), 1))),
     (Eq $size, (WithAt (OnesFor $size), $axis, (Dim $x, $axis))), (Let:$reverse (Eq (At $pads, (Mul $axis, 2)), 0)),
     (Eq $pads, (WithAt (Repeat 0, (Length $pads)), (Add (Mul $axis, 2), (If $reverse, 1, 0)),
                        (Sub (Dim $x, $axis), 1)))],
    [], (addBenefit 3)> {
  let summary = "reduce_window(x, add), over all that goes before -> Cumsum(x)";
}

// No pool has three spatial axes. It starts with the first one, between all before it and all behind it.
def SlideAlongOneAxis : Pat<
    (Pooled<OpGroup<[TF_AddV2Op, TF_MaximumOp, TF_MinimumOp]>>:$out $x, $start, $size, $strides, $pads),
    (If (Eq (Length (HLO_SlidingAxes $size, $strides)), 1), $slid,
        (like $out, (variadic $slid), (variadic $start), (WithAt $size, $axis, 1), (WithAt $strides, $axis, 1), ?, ?,
              ?)),
    [(Terminating (Gt (Rank $x), 3)), (Let:$axis (At (HLO_SlidingAxes $size, $strides), 0)),
     (Let:$padded (HLO_Padded $x, $pads, (OnesFor $size), $start)),
     (Let:$lines (like $out, (variadic (HLO_AroundAxis $padded, $axis)), (variadic $start),
                       (List 1, (At $size, $axis), 1), (List 1, (At $strides, $axis), 1), ?, ?, ?)),
     (Let:$slid (HLO_InShape $lines, (WithAt (Shape $padded), $axis, (Dim $lines, 1))))], [], (addBenefit 1)> {
  let summary = "reduce_window(x, f) -> reduce_window(reduce_window(x, f) along one axis, f) along the others";
}

// The model stores the place of every element of every window, for one index of a batch of unknown size.
defvar MaxStoredPlaces = !shl(1, 22);
def LowerAnyWindow : Pat<
    (Windowed<HLO_Combiners>:$out $x, $start, $f, $size, $strides, $spacing, $dilations, $pads),
    (HLO_InShape (TF_Converted (If (HLO_IsNeutral $start, $f), $reduced, (like $f, $reduced, $filler)), $out),
                 (Shape $out)),
    [(HLO_CanComeLast $start, $f), (Let:$batch (If (HasStaticShape $x), 0, 1)),
     (All (AllAre (List (Take $size, $batch), (Take $strides, $batch), (Take $spacing, $batch)), 1),
          (AllAre (Take $pads, (Mul $batch, 2)), 0)),
     (Let:$windows (NumElements (WithShape $out, (Drop (Shape $out), $batch)))),
     (Profitable (Le (Mul $windows, (Product $size)), MaxStoredPlaces)), (Let:$filler (HLO_Widened $start)),
     (Let:$flat (HLO_InShape $x, (List (Product (Take (Shape $x), $batch)), (Product (Drop (Shape $x), $batch))))),
     (Let:$rows (Const (ReshapeKernel
         (SlidingPlaces (Drop (Shape $x), $batch), (Drop $size, $batch), (Drop $strides, $batch),
                        (Drop $spacing, $batch), (Drop $dilations, $batch), (Drop $pads, (Mul $batch, 2))),
         (List $windows, (Product $size))))),
     (Let:$reduced (HLO_Combiners $f,
         (TF_GatherV2Op (TF_PadV2Op (HLO_Widened $flat), (TF_Paddings (List 0, 0, 0, 1)), $filler),
                        $rows, (ScalarI32 1), 0),
         (ScalarI32 2), false))]> {
  let summary = "reduce_window(x, f) -> reduce(Gather(x, the places of each window), f)";
}

}

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_WINDOWS_TD
