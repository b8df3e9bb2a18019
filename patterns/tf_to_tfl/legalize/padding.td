// Takes the padding out of a convolution or a pool whose builtin cannot do it.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_PADDING_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_PADDING_TD

include "tf_to_tfl/legalize/fallback.td"

def SplitOffConvolutionPadding : Fallback<
    (TF_Convolutions2D:$op $x, (with "padding", "EXPLICIT", "explicit_paddings", $pads, "data_format", "NHWC")),
    (like $op, (TF_PadOp $x, (TF_Paddings $pads)), (with "padding", "VALID", "explicit_paddings", ?)),
    "convolution(x, EXPLICIT) -> convolution(Pad(x), VALID)">;
def SplitOffMaxPoolPadding : Fallback<
    (TF_MaxPoolOp:$op F32Tensor:$x, (with "padding", "EXPLICIT", "explicit_paddings", $pads)),
    (like $op, (TF_PadV2Op $x, (TF_Paddings $pads), (ScalarLike $x, F<"-inf">)),
          (with "padding", "VALID", "explicit_paddings", ?)),
    "MaxPool(x, EXPLICIT) -> MaxPool(PadV2(x, -inf), VALID)", [], 0>;

def TF_SameMargins : Define<(ins ValueT:$sizes, ValueT:$filter, IntsT:$strides, IntsT:$dilations),
    (TF_MaximumOp
        (TF_SubOp (ConstI32 (List 0, (Map $axis, (Range 0, (Sub (Length $strides), 2)),
                                          (Mul (Sub (Dim $filter, $axis), 1), (At $dilations, (Add $axis, 1)))), 0)),
                  (TF_FloorModOp (TF_SubOp $sizes, (ScalarI32 1)), (ConstI32 $strides))),
        (ScalarI32 0))> {
  let summary = "How much SAME padding adds to each of these sizes. The smaller half of it goes in front.";
}

def SplitOffSamePadding : Fallback<
    (TF_Convolutions2D:$op $x, $filter, $strides,
                           (with "padding", "SAME", "data_format", "NHWC", "dilations", $dilations)),
    (like $op, (TF_PadOp $x, (TF_PackOp (List $front, (TF_SubOp $margins, $front)), 1),
                         (returnType (WithShape $x, (List (Dim $x, 0), (UnknownSize), (UnknownSize), (Dim $x, 3))))),
          (with "padding", "VALID")),
    "convolution(x, SAME) -> convolution(Pad(x), VALID)",
    [(Profitable (All (F32Tensor $x), (HasStaticShape $filter))),
     (Let:$sizes (If (IsStatic (List:$known 1, (Dim $x, 1), (Dim $x, 2), 1)), (ConstI32 $known), (TF_ShapeOf $x))),
     (Let:$margins (TF_SameMargins $sizes, $filter, $strides, $dilations)),
     (Let:$front (TF_FloorDivOp $margins, (ScalarI32 2)))]>;

def SplitOffTransposedSamePadding : Fallback<
    (TF_Conv3DBackpropInputV2Op:$op $given_sizes, $filter, $x, $strides, "SAME", "NDHWC", $dilations),
    (TF_SliceOp (like $op, (TF_AddV2Op $sizes, $margins), (with "padding", "VALID"),
                      (returnType (WithShape $op, (List (Dim $x, 0), (UnknownSize), (UnknownSize), (UnknownSize),
                                                        (Dim $op, 4))))),
                (TF_FloorDivOp $margins, (ScalarI32 2)), $sizes),
    "Conv3DBackpropInputV2(x, SAME) -> Slice(Conv3DBackpropInputV2(x, VALID))",
    [(Let:$sizes (AsI32 $given_sizes)), (Let:$margins (TF_SameMargins $sizes, $filter, $strides, $dilations))]>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_PADDING_TD
