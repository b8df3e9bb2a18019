// Rewrites the ellipsis and the new axes of a strided slice, which delegates
// refuse and which hide the slice from other rules.
#ifndef GRAFT_TF_TO_TFL_PREPARE_STRIDED_SLICE_TD
#define GRAFT_TF_TO_TFL_PREPARE_STRIDED_SLICE_TD

include "tf/builders.td"
include "tf_to_tfl/strided_slices.td"

def DropWholeSlice : Pat<(TF_WholeSlice $whole), (TF_IdentityOp $whole), [], [], (addBenefit 1)> {
  let summary = "x[:, newaxis, :] -> Reshape(x), or x itself";
}

def Spliced : Define<(ins IntsT:$list, IntT:$index, IntT:$count, IntT:$entry),
    (List (Take $list, $index), (Repeat $entry, $count), (Drop $list, (Add $index, 1)))> {
  let summary = "The list, with `count` times `entry` in the place of one.";
}
def TF_SplicedSlice
    : Define<(ins ValueT:$x, ValueT:$begin, ValueT:$end, ValueT:$strides, IntsT:$masks, IntT:$at, IntT:$count),
    (TF_StridedSliceOp $x,
        (TF_Entries $begin, (Spliced:$places (Range 0, (NumElements:$entries $strides)), $at, $count, $at)),
        (TF_Entries $end, $places), (Const (Vector (Spliced $strides, $at, $count, 1), $strides)),
        (MaskOf (Spliced (FlagsOf (At $masks, 0), $entries), $at, $count, 1)),
        (MaskOf (Spliced (FlagsOf (At $masks, 1), $entries), $at, $count, 1)), 0,
        (MaskOf (Spliced (FlagsOf (At $masks, 3), $entries), $at, $count, 0)),
        (MaskOf (Spliced (FlagsOf (At $masks, 4), $entries), $at, $count, 0)))> {
  let summary = "The slice with no ellipsis, and `count` entries that take whole axes in the place of entry `at`.";
}

// The ellipsis stands for the axes that no other entry takes.
def ExpandSliceEllipsis : Pat<
    TF_AnySlice,
    (TF_SplicedSlice $x, $begin, $end, $strides, TF_Masks, $at,
                     (Sub (Add (Rank $x), (Total (FlagsOf (ClearBits $new_axis_mask, $ellipsis_mask), $entries))),
                          (Sub $entries, 1))),
    [(Ne $ellipsis_mask, 0), (Let:$entries (NumElements $strides)),
     (Let:$at (IndexOf (FlagsOf $ellipsis_mask, $entries), 1)),
     // Computed bounds would take more ops, so the builtin keeps the mask if it can.
     (Profitable (Any (All (IsConstant $begin), (IsConstant $end)), (Ne $new_axis_mask, 0), (Gt $entries, (Rank $x))))]> {
  let summary = "x[a, ..., b] -> x[a, :, :, b]";
}

// The first new axis goes. Before it, only the shrunk entries give no axis.
def MoveNewAxisOutOfSlice : Pat<
    TF_AnySlice,
    (TF_ExpandDimsOp (TF_SplicedSlice $x, $begin, $end, $strides, TF_Masks, $at, 0),
                     (ScalarI32 (Sub $at, (Total (FlagsOf $shrink_mask, $at))))),
    [(Ne $new_axis_mask, 0), (Eq $ellipsis_mask, 0),
     (Let:$at (IndexOf (FlagsOf $new_axis_mask, (NumElements $strides)), 1))]> {
  let summary = "x[a, newaxis, b] -> ExpandDims(x[a, b])";
}

#endif // GRAFT_TF_TO_TFL_PREPARE_STRIDED_SLICE_TD
