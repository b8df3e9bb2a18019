// Legalizes the ops that cut tensors.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_SLICES_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_SLICES_TD

include "tf_to_tfl/strided_slices.td"
include "tf_to_tfl/legalize/fallback.td"

def LegalizeSlice : Pat<(TF_SliceOp $x, $begin, $size), (TFL_SliceOp $x, $begin, $size)>;
def LegalizeDynamicUpdateSlice : Pat<
    (TF_XlaDynamicUpdateSliceOp $x, $update, $start), (TFL_DynamicUpdateSliceOp $x, $update, $start)>;

// TensorFlow ignores the begin mask of a shrunk axis, and the builtin does not.
def LegalizeStridedSlice : Pat<
    TF_AnySlice,
    (TFL_StridedSliceOp $x, (SaturatedI32 $begin), (SaturatedI32 $end), (SaturatedI32 $strides),
                        (ClearBits $begin_mask, $shrink_mask), $end_mask, $ellipsis_mask,
                        $new_axis_mask, $shrink_mask, false)>;

def LegalizeSplit : Pat<(TF_SplitOp:$parts $axis, $x), (TFL_SplitOp $axis, $x, (Length $parts))>;
def LegalizeSplitV : Pat<
    (TF_SplitVOp:$parts $x, $sizes, $axis), (TFL_SplitVOp $x, (AsI32 $sizes), $axis, (Length $parts))>;
def LegalizeUnpack : Pat<(TF_UnpackOp:$parts $x, $axis), (TFL_UnpackOp $x, (Length $parts), $axis)>;
def UnpackToGathers : Fallback<
    (TF_UnpackOp:$parts $x, $axis),
    (Map $part, $parts, (TF_GatherV2Op $x, (ScalarI32 (ResultNumber $part)), (ScalarI32 $axis), 0, (returnType $part))),
    "Unpack(x) -> GatherV2(x, 0), GatherV2(x, 1)...">;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_SLICES_TD
