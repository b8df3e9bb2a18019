// What a strided slice takes. Its masks have a bit for each of its entries.
#ifndef GRAFT_TF_TO_TFL_STRIDED_SLICES_TD
#define GRAFT_TF_TO_TFL_STRIDED_SLICES_TD

include "generic/reshapes.td"
include "tf/ops.td"

def Total : Define<(ins IntsT:$list), (IntOf (ReduceKernel<"Add"> (Vector $list, I64), [0], false))>;
def BitAt : Define<(ins IntT:$entry), (Product (Repeat 2, $entry))>;
def FlagsOf : Define<(ins IntT:$mask, IntT:$entries),
    (Map $entry, (Range 0, $entries), (Mod (Div $mask, (BitAt $entry)), 2))> {
  let summary = "The bit of each entry.";
}
def MaskOf : Define<(ins IntsT:$flags),
    (Total (Map $entry, (Range 0, (Length $flags)), (Mul (At $flags, $entry), (BitAt $entry))))> {
  let summary = "The mask whose bits are these zeros and ones.";
}
def ClearBits : Fn<IntT, (ins IntT:$mask, IntT:$bits), "$mask & ~$bits"> {
  let summary = "The mask without the bits of another.";
}

defvar TF_AnySlice = (TF_StridedSliceOp:$slice $x, $begin, $end, $strides,
                                               $begin_mask, $end_mask, $ellipsis_mask, $new_axis_mask, $shrink_mask);
defvar TF_Masks = (List $begin_mask, $end_mask, $ellipsis_mask, $new_axis_mask, $shrink_mask);
// Along each axis of its input.
defvar TF_Starts = (StridedSliceStarts (Shape $x), $begin, $end, $strides, TF_Masks, false);
defvar TF_Steps = (StridedSliceSteps (Shape $x), $begin, $end, $strides, TF_Masks, false);
defvar TF_Counts = (StridedSliceCounts (Shape $x), $begin, $end, $strides, TF_Masks, false);

// A slice that takes every element in order, and so equals `whole`.
def TF_WholeSlice : Fragment<(ins $whole), (where TF_AnySlice,
    (Eq TF_Counts, (Shape $x)), (Every $step, TF_Steps, (Eq $step, 1)),
    (Let:$whole (If (All (Eq $new_axis_mask, 0), (Eq $shrink_mask, 0)), $x,
                    (TF_ReshapeOp $x, (ConstI32 (ReshapeSizes $slice))))))>;

#endif // GRAFT_TF_TO_TFL_STRIDED_SLICES_TD
