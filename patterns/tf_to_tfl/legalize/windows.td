// Legalizes convolutions and pools, and brings filters to the builtins' layouts.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_WINDOWS_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_WINDOWS_TD

include "tf_to_tfl/legalize/builtin.td"

defvar NHWC = ConstantStrAttr<StrAttr, "NHWC">;
defvar NDHWC = ConstantStrAttr<StrAttr, "NDHWC">;
defvar Explicit = ConstantStrAttr<StrAttr, "EXPLICIT">;

def TF_ZeroPadded : Define<(ins ValueT:$x, IntsT:$pads), (TF_PadOp $x, (TF_Paddings $pads))>;

class SplitOffPadding<dag source, dag result, list<dag> guards = []> : Pat<source, result, guards> {
  defvar op = !getdagop<Op>(source).opName;
  let summary = op # "(x, EXPLICIT) -> " # op # "(Pad(x), VALID)";
}
def SplitOffConv2DPadding : SplitOffPadding<
    (TF_Conv2DOp $x, $filter, $strides, $_, Explicit, $pads, NHWC, $dilations),
    (TF_Conv2DOp (TF_ZeroPadded $x, $pads), $filter, $strides, ?, "VALID", ?, "NHWC", $dilations)>;
def SplitOffDepthwiseConv2DPadding : SplitOffPadding<
    (TF_DepthwiseConv2dNativeOp $x, $filter, $strides, Explicit, $pads, NHWC, $dilations),
    (TF_DepthwiseConv2dNativeOp (TF_ZeroPadded $x, $pads), $filter, $strides, "VALID", ?, "NHWC", $dilations)>;
def SplitOffMaxPoolPadding : SplitOffPadding<
    (TF_MaxPoolOp $x, $size, $strides, Explicit, $pads, $format),
    (TF_MaxPoolOp (TF_PadV2Op $x, (TF_Paddings $pads), (ScalarLike $x, F<"-inf">)), $size, $strides, "VALID", ?, $format),
    [(IsSingle $x)]>;

def IsSpatial : Define<(ins IntsT:$window),
    (Because (All (Eq (At $window, 0), 1), (Eq (At $window, -1), 1)),
             $window, " reaches across the batch or the channels")> {
  let summary = "Whether a size, stride or dilation is 1 along the batch and the channels.";
}
def IsBuiltinPadding : Define<(ins StrT:$padding), (Ne $padding, "EXPLICIT")>;

// The convolution kernels need a bias.
def TFL_ZeroBias : Define<(ins TypeT:$like, IntT:$channels), (Const (Splat (WithShape $like, (List $channels)), 0))>;
def TFL_Transposed : Define<(ins ValueT:$x, IntsT:$perm), (TFL_TransposeOp $x, (ConstI32 $perm))>;

// TensorFlow's own kernels refuse any other convolution.
defvar SlidesInSpace = (Supported (All (IsSpatial $strides), (IsSpatial $dilations)));
defvar ConvGuards = [(IsBuiltinPadding $padding), SlidesInSpace];
defvar TF_AnyConv2D = (TF_Conv2DOp $x, $filter, $strides, $_, $padding, $_, NHWC, $dilations);

def LegalizeConv2D : Legalize<
    TF_AnyConv2D,
    (TFL_Conv2DOp $x, (TFL_Transposed $filter, [3, 0, 1, 2]), (TFL_ZeroBias $x, (Dim $filter, 3)),
                  (At $dilations, 1), (At $dilations, 2), TFL_AF_None, $padding, (At $strides, 1), (At $strides, 2)),
    ConvGuards>;

// Both filters hold the output channels of each input channel side by side.
class ToDepthwiseConv2D<dag source, dag outputs, dag multiplier, list<dag> guards = []> : Legalize<
    source,
    (TFL_DepthwiseConv2DOp $x, (TFL_ReshapeOp $filter, (ConstI32 (List 1, (Dim $filter, 0), (Dim $filter, 1), outputs))),
                           (TFL_ZeroBias $x, outputs), (At $dilations, 1), (At $dilations, 2), TFL_AF_None, $padding,
                           (At $strides, 1), (At $strides, 2), multiplier),
    !listconcat(ConvGuards, guards)>;
def LegalizeDepthwiseConv2D : ToDepthwiseConv2D<
    (TF_DepthwiseConv2dNativeOp $x, $filter, $strides, $padding, $_, NHWC, $dilations),
    (Mul (Dim $filter, 2), (Dim $filter, 3)), (Dim $filter, 3)>;
def LegalizeConv2DOfSingleChannels : ToDepthwiseConv2D<
    TF_AnyConv2D, (Dim $filter, 3), (Div (Dim $filter, 3), (Dim $x, 3)),
    [(Eq (Dim $filter, 2), 1), (Profitable (Gt (Dim $x, 3), 1))]> {
  let summary = "Conv2D with a group for each channel -> depthwise_conv_2d";
  let benefitDelta = (addBenefit 1);
}

defvar HasNoGroups = (Because (Eq (At (Merge (Shape $out), (IntsOf $sizes)), -1), (Dim $filter, -2)),
                              "it may have groups, which the builtin lacks");

def LegalizeConv2DBackpropInput : Legalize<
    (TF_Conv2DBackpropInputOp:$out $sizes, $filter, $x, $strides, $_, $padding, $_, NHWC, $dilations),
    (TFL_TransposeConvOp (TFL_AsI32 $sizes), (TFL_Transposed $filter, [2, 0, 1, 3]), $x, (TFL_NoBias), $padding,
                         (At $strides, 1), (At $strides, 2), TFL_AF_None),
    [(IsBuiltinPadding $padding), SlidesInSpace, (Eq $dilations, [1, 1, 1, 1]), (Supported (Eq (NumElements $sizes), 4)),
     HasNoGroups]>;

defvar Conv3DAttributes = (ins (TFL_NoBias), (At $dilations, 1), (At $dilations, 2), (At $dilations, 3), TFL_AF_None,
                               $padding, (At $strides, 1), (At $strides, 2), (At $strides, 3));
def LegalizeConv3D : Legalize<
    (TF_Conv3DOp $x, $filter, $strides, $padding, NDHWC, $dilations),
    !con((TFL_Conv3DOp $x, $filter), !setdagop(Conv3DAttributes, TFL_Conv3DOp)),
    [SlidesInSpace, (Supported (Not (Surely (Ne (Dim $x, 4), (Dim $filter, 3)))))]>;
def LegalizeConv3DBackpropInput : Legalize<
    (TF_Conv3DBackpropInputV2Op:$out $sizes, $filter, $x, $strides, $padding, NDHWC, $dilations),
    !con((TFL_Conv3DTransposeOp (TFL_AsI32 $sizes), $filter, $x), !setdagop(Conv3DAttributes, TFL_Conv3DTransposeOp)),
    [SlidesInSpace, HasNoGroups, (Supported (Eq $padding, "VALID"))]>;

def TF_SameMargins : Define<(ins ValueT:$sizes, IntsT:$window, IntsT:$strides, IntsT:$dilations),
    (TF_MaximumOp
        (TF_SubOp (ConstI32 (Map $axis, (Range 0, (Length $window)), (Mul (Sub (At $window, $axis), 1), (At $dilations, $axis)))),
                  (TF_FloorModOp (TF_SubOp $sizes, (ScalarI32 1)), (ConstI32 $strides))),
        (ScalarI32 0))> {
  let summary = "How much SAME padding adds to each of these sizes. The smaller half of it goes in front.";
}
def SplitOffConv3DBackpropInputPadding : Pat<
    (TF_Conv3DBackpropInputV2Op:$out $sizes, $filter, $x, $strides, "SAME", NDHWC, $dilations),
    (TF_SliceOp
        (TF_Conv3DBackpropInputV2Op
            (TF_AddV2Op (TFL_AsI32:$wanted $sizes),
                        (TF_SameMargins:$margins $wanted, (List 1, (Take (Shape $filter), 3), 1), $strides, $dilations)),
            $filter, $x, $strides, "VALID", "NDHWC", $dilations,
            (returnType (WithShape $out, (List (Dim $x, 0), (UnknownSize), (UnknownSize), (UnknownSize), (Dim $filter, 3))))),
        (TF_FloorDivOp $margins, (ScalarI32 2)), $wanted),
    [HasNoGroups]> {
  let summary = "Conv3DBackpropInputV2(x, SAME) -> Slice(Conv3DBackpropInputV2(x, VALID))";
}

// A pool has a size and a stride for each axis, whatever its format calls them.
def LegalizeAvgPool : Legalize<
    (TF_AvgPoolOp $x, $size, $strides, $padding, $_),
    (TFL_AveragePool2DOp $x, (At $size, 1), (At $size, 2), $padding, (At $strides, 1), (At $strides, 2), TFL_AF_None),
    [(IsSpatial $size), (IsSpatial $strides)]>;
def LegalizeMaxPool : Legalize<
    (TF_MaxPoolOp $x, $size, $strides, $padding, $_, $_),
    (TFL_MaxPool2DOp $x, $padding, (At $strides, 2), (At $strides, 1), (At $size, 2), (At $size, 1), TFL_AF_None),
    [(IsBuiltinPadding $padding), (IsSpatial $size), (IsSpatial $strides)]>;

def LegalizeLRN : Legalize<
    (TF_LRNOp $x, $radius, $bias, $alpha, $beta), (TFL_LocalResponseNormalizationOp $x, $radius, $bias, $alpha, $beta)>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_WINDOWS_TD
