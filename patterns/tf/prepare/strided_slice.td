// Rewrites the ellipsis and the new axes of a strided slice, which delegates
// refuse and which hide the slice from other rules, and the slices of a rank
// that no kernel takes.
#ifndef GRAFT_TF_PREPARE_STRIDED_SLICE_TD
#define GRAFT_TF_PREPARE_STRIDED_SLICE_TD

include "generic/reshapes.td"
include "tf/ops.td"
include "tf/slice_masks.td"

defvar TF_AnySlice = (TF_StridedSliceOp:$out $x, $begin, $end, $strides,
                                             $begin_mask, $end_mask, $ellipsis_mask, $new_axis_mask, $shrink_mask);
class TF_SlicePart<Callable part>
    : Define<(ins ValueT:$x, ValueT:$begin, ValueT:$end, ValueT:$strides, IntsT:$masks),
             (part (Shape $x), $begin, $end, $strides, $masks, false)>;
defvar TF_AllMasks = (List $begin_mask, $end_mask, $ellipsis_mask, $new_axis_mask, $shrink_mask);

def WholeSliceToReshape : Pat<
    TF_AnySlice,
    (TF_ReshapeOp $x, (ConstI32 (ReshapeSizes $out))),
    [(Eq (TF_SlicePart<StridedSliceCounts> $x, $begin, $end, $strides, TF_AllMasks), (Shape $x)),
     (Every $step, (TF_SlicePart<StridedSliceSteps> $x, $begin, $end, $strides, TF_AllMasks), (Eq $step, 1))],
    [], (addBenefit 1)> {
  let summary = "x[:, newaxis, :] -> Reshape(x)";
}

def Spliced : Define<(ins IntsT:$list, IntT:$index, IntsT:$entries),
    (List (Take $list, $index), $entries, (Drop $list, (Add $index, 1)))> {
  let summary = "The list, with several entries in the place of one.";
}
def Expanded : Define<(ins ValueT:$bounds, IntT:$at, IntT:$width, IntT:$entry),
    (Const (Vector (Spliced $bounds, $at, (Repeat $entry, $width)), $bounds))>;
def ExpandedMask : Define<(ins IntT:$mask, IntT:$entries, IntT:$at, IntT:$width, IntT:$bit),
    (MaskOf (Spliced (FlagsOf $mask, $entries), $at, (Repeat $bit, $width)))>;

def ExpandSliceEllipsis : Pat<
    TF_AnySlice,
    (TF_StridedSliceOp $x,
        (Expanded $begin, $at, $width, 0), (Expanded $end, $at, $width, 0), (Expanded $strides, $at, $width, 1),
        (ExpandedMask $begin_mask, $entries, $at, $width, 1), (ExpandedMask $end_mask, $entries, $at, $width, 1), 0,
        (ExpandedMask $new_axis_mask, $entries, $at, $width, 0), (ExpandedMask $shrink_mask, $entries, $at, $width, 0)),
    [(Ne $ellipsis_mask, 0),
     (IsKnown (At:$at (SetBits $ellipsis_mask, (NumElements:$entries $strides)), 0)),
     // The ellipsis stands for the axes that no other entry takes.
     (IsKnown (Sub:$width (Add (Rank $x), (Length (SetBits (ClearBits $new_axis_mask, $ellipsis_mask), $entries))),
                          (Sub $entries, 1)))]> {
  let summary = "x[a, ..., b] -> x[a, :, :, b]";
}

def Shortened : Define<(ins ValueT:$bounds, IntsT:$dropped), (Const (Vector (Without $bounds, $dropped), $bounds))>;
def ShortenedMask : Define<(ins IntT:$mask, IntT:$entries, IntsT:$dropped),
    (MaskOf (Without (FlagsOf $mask, $entries), $dropped))>;

def MoveNewAxesOutOfSlice : Pat<
    TF_AnySlice,
    (TF_ReshapeOp
        (TF_StridedSliceOp $x, (Shortened $begin, $added), (Shortened $end, $added), (Shortened $strides, $added),
                           (ShortenedMask $begin_mask, $entries, $added), (ShortenedMask $end_mask, $entries, $added),
                           0, 0, (ShortenedMask $shrink_mask, $entries, $added)),
        (ConstI32 (ReshapeSizes $out))),
    [(Ne $new_axis_mask, 0), (Eq $ellipsis_mask, 0),
     (IsKnown (SetBits:$added $new_axis_mask, (NumElements:$entries $strides)))]> {
  let summary = "x[a, newaxis, b] -> Reshape(x[a, b])";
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
            (ConstI32 (Map $i, (Range 0, (At $counts, $axis)),
                           (Add (At (TF_SlicePart<StridedSliceStarts> $x, $begin, $end, $strides, TF_AllMasks), $axis),
                                (Mul $i, (At $steps, $axis))))),
            (ScalarI32 $axis), 0),
        (Const (Vector (WithAt $begin, $axis, 0), $begin)), $end, (Const (Vector (WithAt $strides, $axis, 1), $strides)),
        $begin_mask, (WithBit $end_mask, (NumElements $strides), $axis), 0, 0, $shrink_mask),
    [(Profitable (Gt (Rank $x), 5)), (Eq $ellipsis_mask, 0), (Eq $new_axis_mask, 0),
     (IsKnown (FirstCutAxis:$axis $x, (TF_SlicePart<StridedSliceCounts>:$counts $x, $begin, $end, $strides, TF_AllMasks),
                                      (TF_SlicePart<StridedSliceSteps>:$steps $x, $begin, $end, $strides, TF_AllMasks)))]> {
  let summary = "x[a, b...], above rank 5 -> Gather(x, a)[:, b...]";
}

def HighRankSliceToStridedSlice : Pat<
    (TF_SliceOp $x, $begin, $size),
    (TF_StridedSliceOp $x, $begin, (TF_AddV2Op $begin, $size), (Const (Splat (TypeOf $begin), 1)),
                       0, (MaskOf (Map $count, (IntsOf $size), (If (Eq $count, -1), 1, 0))), 0, 0, 0),
    [(Profitable (Gt (Rank $x), 5))]> {
  let summary = "Slice(x, begin, size), above rank 5 -> x[begin:begin + size]";
}

#endif // GRAFT_TF_PREPARE_STRIDED_SLICE_TD
