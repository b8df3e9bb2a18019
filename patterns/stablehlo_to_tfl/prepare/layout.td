// Lowers the ops that rearrange, cut and join tensors.
#ifndef GRAFT_STABLEHLO_TO_TFL_PREPARE_LAYOUT_TD
#define GRAFT_STABLEHLO_TO_TFL_PREPARE_LAYOUT_TD

include "stablehlo_to_tfl/builders.td"

def LowerReshape : Pat<(HLO_ReshapeOp:$out $x), (HLO_InShape $x, (Shape $out))>;
def LowerDynamicReshape : Pat<(HLO_DynamicReshapeOp $x, $shape), (TF_ReshapeOp $x, (TF_Converted $shape, I32))>;
def LowerTranspose : Pat<(HLO_TransposeOp $x, $order), (TF_Transposed $x, $order)>;
def LowerReverse : Pat<(HLO_ReverseOp $x, $axes), (TF_ReverseV2Op $x, (ConstI32 $axes))>;
def LowerConcatenate : Pat<(HLO_ConcatenateOp $parts, $axis),
                           (If (Eq (Length $parts), 1), (At $parts, 0), (TF_ConcatV2Op $parts, (ScalarI32 $axis)))>;
def LowerDimensionSize : Pat<(HLO_GetDimensionSizeOp $x, $axis), (TF_SizeAt $x, $axis)>;
def LowerBitcast : Pat<
    (HLO_BitcastConvertOp:$out $x), (If (SameElementType $x, $out), $x, (TF_BitcastOp $x, (returnType $out)))>;

def LowerSlice : Pat<
    (HLO_SliceOp:$out $x, $start, $limit, $strides),
    (If (AllAre $strides, 1), (TF_SliceOp $x, (ConstI32 $start), (ConstI32 (Shape $out))),
        (TF_StridedSliceOp $x, (ConstI32 $start), (ConstI32 $limit), (ConstI32 $strides), (with)))>;
def LowerRealDynamicSlice : Pat<
    (HLO_RealDynamicSliceOp $x, $start, $limit, $strides),
    (TF_StridedSliceOp $x, (TF_Converted $start, I32), (TF_Converted $limit, I32), (TF_Converted $strides, I32),
                       (with))>;

def LowerDynamicSlice : Pat<
    (HLO_DynamicSliceOp $x, $starts, $sizes),
    (TF_SliceOp $x, (HLO_ClampedTo $start, (TF_SubOp (TF_ShapeOf $x), (ConstI32 $sizes))), (ConstI32 $sizes)),
    [(Let:$start (HLO_Widened (TF_PackOp $starts, 0)))]> {
  let summary = "dynamic_slice(x, start, sizes) -> Slice(x, clamp(start, 0, Shape(x) - sizes), sizes)";
}
// The builtin moves the box inside too, but a wider index must first fit in 32 bits.
def LowerDynamicUpdateSlice : Pat<
    (HLO_DynamicUpdateSliceOp $x, $update, $starts),
    (TF_XlaDynamicUpdateSliceOp $x, $update,
                                (If (Eq (BitWidth $start), 32), $start, (HLO_ClampedTo $start, (TF_ShapeOf $x)))),
    [(Let:$start (HLO_Widened (TF_PackOp $starts, 0)))]>;

// Runtimes disagree on what most builtins do with an empty tensor.
def FoldEmptyResult : Pat<
    (OpGroup<[HLO_ConvolutionOp, HLO_DotGeneralOp, HLO_GatherOp, HLO_PadOp]>:$out), (Const (Splat $out, 0)),
    [(Eq (NumElements $out), 0)]> {
  let summary = "f(x) -> a constant, if it has no elements";
}

// Weights that are tied to an embedding are then stored once.
def FoldTransposeIntoDot : Pat<
    (HLO_DotGeneralOp:$dot $x, (TF_TransposeOp $w, (Arith_ConstantOp $order)), $numbers, (with)),
    (like $dot, $x, $w,
        (Make<HLO_DotNumbers> (List), (List), (HLO_LeftSummed $numbers), (Gather $order, (HLO_RightSummed $numbers)))),
    [(Eq (Rank $w), 2), (Eq (Length (HLO_RightSummed $numbers)), 1), (Eq (Length (HLO_RightBatch $numbers)), 0)]> {
  let summary = "dot_general(x, transpose(w)) -> dot_general(x, w), along the other axis of the matrix";
}

#endif // GRAFT_STABLEHLO_TO_TFL_PREPARE_LAYOUT_TD
