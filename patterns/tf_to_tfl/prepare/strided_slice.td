// Rewrites the ellipsis and the new axes of a strided slice, which delegates
// refuse and which hide the slice from other rules, and the slices of a rank
// that no kernel takes.
#ifndef GRAFT_TF_TO_TFL_PREPARE_STRIDED_SLICE_TD
#define GRAFT_TF_TO_TFL_PREPARE_STRIDED_SLICE_TD

include "generic/reshapes.td"
include "tf/builders.td"
include "tf/slice_masks.td"

defvar TF_AnySlice = (TF_StridedSliceOp:$out $x, $begin, $end, $strides,
                                             $begin_mask, $end_mask, $ellipsis_mask, $new_axis_mask, $shrink_mask);
defvar Masks = (List $begin_mask, $end_mask, $ellipsis_mask, $new_axis_mask, $shrink_mask);
defvar Starts = (StridedSliceStarts (Shape $x), $begin, $end, $strides, Masks, false);
defvar Steps = (StridedSliceSteps (Shape $x), $begin, $end, $strides, Masks, false);
defvar Counts = (StridedSliceCounts (Shape $x), $begin, $end, $strides, Masks, false);
defvar TakesEverything = [(Eq Counts, (Shape $x)), (Every $step, Steps, (Eq $step, 1))];

def DropWholeSlice : Pat<
    TF_AnySlice, (TF_IdentityOp $x),
    !listconcat([(Eq $new_axis_mask, 0), (Eq $shrink_mask, 0)], TakesEverything), [], (addBenefit 2)> {
  let summary = "x[:, :] -> Identity(x)";
}
def WholeSliceToReshape : Pat<
    TF_AnySlice, (TF_ReshapeOp $x, (ConstI32 (ReshapeSizes $out))), TakesEverything, [], (addBenefit 1)> {
  let summary = "x[:, newaxis, :] -> Reshape(x)";
}

def Spliced : Define<(ins IntsT:$list, IntT:$index, IntT:$count, IntT:$entry),
    (List (Take $list, $index), (Repeat $entry, $count), (Drop $list, (Add $index, 1)))> {
  let summary = "The list, with `count` times `entry` in the place of one.";
}
def SplicedBounds : Define<(ins ValueT:$bounds, IntT:$at, IntT:$count),
    (TF_Entries $bounds, (Spliced (Range 0, (NumElements $bounds)), $at, $count, $at))>;
class SplicedMask<int which, int flag> {
  dag mask = (MaskOf (Spliced (FlagsOf (At $masks, which), (NumElements $strides)), $at, $count, flag));
}
def TF_SplicedSlice
    : Define<(ins ValueT:$x, ValueT:$begin, ValueT:$end, ValueT:$strides, IntsT:$masks, IntT:$at, IntT:$count),
    (TF_StridedSliceOp $x, (SplicedBounds $begin, $at, $count), (SplicedBounds $end, $at, $count),
                       (Const (Vector (Spliced $strides, $at, $count, 1), $strides)),
                       SplicedMask<0, 1>.mask, SplicedMask<1, 1>.mask, 0, SplicedMask<3, 0>.mask, SplicedMask<4, 0>.mask)> {
  let summary = "The slice with no ellipsis, and `count` entries that take whole axes in the place of entry `at`.";
}

def ExpandSliceEllipsis : Pat<
    TF_AnySlice,
    // The ellipsis stands for the axes that no other entry takes.
    (TF_SplicedSlice $x, $begin, $end, $strides, Masks, $at,
                     (Sub (Add (Rank $x), (Length (SetBits (ClearBits $new_axis_mask, $ellipsis_mask), $entries))),
                          (Sub $entries, 1))),
    [(Ne $ellipsis_mask, 0), (IsKnown (At:$at (SetBits $ellipsis_mask, (NumElements:$entries $strides)), 0)),
     // Computed bounds would take more ops, so the builtin keeps the mask if it can.
     (Profitable (Any (All (IsConstant $begin), (IsConstant $end)), (Ne $new_axis_mask, 0), (Gt $entries, (Rank $x))))]> {
  let summary = "x[a, ..., b] -> x[a, :, :, b]";
}

// The first new axis goes. Before it, only the shrunk entries give no axis.
def MoveNewAxisOutOfSlice : Pat<
    TF_AnySlice,
    (TF_ExpandDimsOp (TF_SplicedSlice $x, $begin, $end, $strides, Masks, $at, 0),
                     (ScalarI32 (Sub $at, (Length (SetBits $shrink_mask, $at))))),
    [(Ne $new_axis_mask, 0), (Eq $ellipsis_mask, 0),
     (IsKnown (At:$at (SetBits $new_axis_mask, (NumElements $strides)), 0))]> {
  let summary = "x[a, newaxis, b] -> ExpandDims(x[a, b])";
}

def FirstCutAxis : Define<(ins ValueT:$x, IntsT:$counts, IntsT:$steps),
    (IndexOf (Map $axis, (Range 0, (Rank $x)),
                  (If (Surely (All (Eq (At $counts, $axis), (Dim $x, $axis)), (Eq (At $steps, $axis), 1))), 0, 1)), 1)>;
def WithBit : Define<(ins IntT:$mask, IntT:$entries, IntT:$entry), (MaskOf (WithAt (FlagsOf $mask, $entries), $entry, 1))>;

// The slicing kernels take at most five axes, and gather takes any number.
def GatherHighRankSlice : Pat<
    TF_AnySlice,
    (TF_StridedSliceOp
        (TF_GatherV2Op $x,
            (ConstI32 (Map $i, (Range 0, (At Counts, $axis)), (Add (At Starts, $axis), (Mul $i, (At Steps, $axis))))),
            (ScalarI32 $axis), 0),
        (Const (Vector (WithAt $begin, $axis, 0), $begin)), $end, (Const (Vector (WithAt $strides, $axis, 1), $strides)),
        $begin_mask, (WithBit $end_mask, (NumElements $strides), $axis), 0, 0, $shrink_mask),
    [(Profitable (Gt (Rank $x), 5)), (Eq $ellipsis_mask, 0), (Eq $new_axis_mask, 0),
     (IsKnown (FirstCutAxis:$axis $x, Counts, Steps))]> {
  let summary = "x[a, b...], above rank 5 -> Gather(x, a)[:, b...]";
}

def HighRankSliceToStridedSlice : Pat<
    (TF_SliceOp $x, $begin, $size),
    (TF_StridedSliceOp $x, $begin, (TF_AddV2Op $begin, $size), (Const (Splat (TypeOf $begin), 1)),
                       0, (MaskOf (Map $count, (IntsOf $size), (If (Eq $count, -1), 1, 0))), 0, 0, 0),
    [(Profitable (Gt (Rank $x), 5))]> {
  let summary = "Slice(x, begin, size), above rank 5 -> x[begin:begin + size]";
}

#endif // GRAFT_TF_TO_TFL_PREPARE_STRIDED_SLICE_TD
