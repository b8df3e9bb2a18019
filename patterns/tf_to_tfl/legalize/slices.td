// Legalizes the ops that cut tensors.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_SLICES_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_SLICES_TD

include "tf_to_tfl/legalize/builtin.td"
include "tf/slice_masks.td"

def LegalizeSlice : Legalize<
    (TF_SliceOp $x, $begin, $size), (TFL_SliceOp $x, $begin, $size), [(IsNotHalf $x), (KernelTakesRank $x, 5)]>;

// The largest i64 means "to the end", and would be cut to -1.
def TFL_SaturatedI32 : Define<(ins ValueT:$bounds),
    (TFL_AsI32 (If (Eq (ElementType $bounds), I64),
                   (TF_ClipByValueOp $bounds, (ScalarLike $bounds, -2147483647), (ScalarLike $bounds, 2147483647)),
                   $bounds))>;

// TensorFlow ignores the begin mask of a shrunk axis, and the kernel does not.
def LegalizeStridedSlice : Legalize<
    (TF_StridedSliceOp:$out $x, $begin, $end, $strides,
                            $begin_mask, $end_mask, $ellipsis_mask, $new_axis_mask, $shrink_mask),
    (TFL_StridedSliceOp $x, (TFL_SaturatedI32 $begin), (TFL_SaturatedI32 $end), (TFL_SaturatedI32 $strides),
                        (ClearBits $begin_mask, $shrink_mask), $end_mask, $ellipsis_mask, $new_axis_mask, $shrink_mask,
                        false),
    [(IsNotHalf $x), (KernelTakesRank $out, 5),
     // The kernel adds the new axes before it drops the shrunk ones.
     (Supported (Not (Surely (Gt (Add (Rank $x), (Length (SetBits $new_axis_mask, 31))), 5)))),
     // The builtin has at most an entry for each axis.
     (Supported (Not (Surely (Gt (NumElements $strides), (Rank $x)))))]>;

def LegalizeDynamicUpdateSlice : Legalize<
    (TF_XlaDynamicUpdateSliceOp $x, $update, $start), (TFL_DynamicUpdateSliceOp $x, $update, $start)>;

def LegalizeSplit : Legalize<(TF_SplitOp:$parts $axis, $x), (TFL_SplitOp $axis, $x, (Length $parts))>;
def LegalizeSplitV : Legalize<
    (TF_SplitVOp:$parts $x, $sizes, $axis), (TFL_SplitVOp $x, (TFL_AsI32 $sizes), $axis, (Length $parts))>;
def LegalizeUnpack : Legalize<(TF_UnpackOp:$parts $x, $axis), (TFL_UnpackOp $x, (Length $parts), $axis), [(IsNotHalf $x)]>;

def UnpackToGathers : Pat<
    (TF_UnpackOp:$parts $x, $axis),
    (Map $part, $parts, (TF_GatherV2Op $x, (ScalarI32 (ResultNumber $part)), (ScalarI32 $axis), 0, (returnType $part))),
    [(Profitable (Eq (ElementType $x), I64))]> {
  let summary = "Unpack(x), of i64 -> GatherV2(x, 0), GatherV2(x, 1)...";
}

#endif // GRAFT_TF_TO_TFL_LEGALIZE_SLICES_TD
