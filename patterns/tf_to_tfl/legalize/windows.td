// Legalizes convolutions and pools, and brings filters to the builtins' layouts.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_WINDOWS_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_WINDOWS_TD

include "tf_to_tfl/legalize/fallback.td"

def IsSpatial : Define<(ins IntsT:$window),
    (Because (All (Eq (At $window, 0), 1), (Eq (At $window, -1), 1)), $window,
             " reaches across the batch or the channels")> {
  let summary = "Whether a size, stride or dilation is 1 along the batch and the channels.";
}
// The builtins of convolutions need a bias.
def ZeroBias : Define<(ins TypeT:$like, IntT:$channels), (Const (Splat (WithShape $like, (List $channels)), 0))>;

// The attributes of a convolution that slides as the builtins do.
defvar Window = (with "strides", $strides, "dilations", $dilations, "padding", $padding, "data_format", $format);
defvar SlidesInSpace = [(Eq (TF_ChannelAxis $format), -1), (Ne $padding, "EXPLICIT"), (IsSpatial $strides),
                        (IsSpatial $dilations)];
defvar HasNoGroups = (Because (Eq (At (Merge (Shape $out), (IntsOf $sizes)), -1), (Dim $filter, -2)),
                              "it may have groups, which the builtin lacks");

def LegalizeConv2D : Pat<
    (TF_Conv2DOp $x, $filter, Window),
    (TFL_Conv2DOp $x, (TransposeBy $filter, [3, 0, 1, 2]), (ZeroBias $x, (Dim $filter, 3)),
                  (At $dilations, 1), (At $dilations, 2), TFL_AF_None, $padding, (At $strides, 1), (At $strides, 2)),
    SlidesInSpace>;

// Both filters hold the output channels of each input channel side by side.
def LegalizeDepthwiseConv2D : Pat<
    (oneOf (where (TF_DepthwiseConv2dNativeOp $x, $filter, Window), (Let:$channels (Dim $filter, 2))),
           (where (TF_Conv2DOp $x, $filter, Window), (Let:$channels (Dim $x, 3)),
                  (Eq (Dim $filter, 2), 1), (Profitable (Gt $channels, 1)))),
    (TFL_DepthwiseConv2DOp $x, (TFL_ReshapeOp $filter, (ConstI32 (List 1, (Take (Shape $filter), 2), $outputs))),
                           (ZeroBias $x, $outputs), (At $dilations, 1), (At $dilations, 2), TFL_AF_None, $padding,
                           (At $strides, 1), (At $strides, 2), (Div $outputs, $channels)),
    SlidesInSpace # [(Let:$outputs (Mul (Dim $filter, 2), (Dim $filter, 3)))], [], (addBenefit 1)> {
  let summary = "DepthwiseConv2dNative, or Conv2D with a group for each channel -> depthwise_conv_2d";
}

def LegalizeConv2DBackpropInput : Pat<
    (TF_Conv2DBackpropInputOp:$out $sizes, $filter, $x, Window),
    (TFL_TransposeConvOp (AsI32 $sizes), (TransposeBy $filter, [2, 0, 1, 3]), $x, (NoBias), $padding,
                         (At $strides, 1), (At $strides, 2), TFL_AF_None),
    SlidesInSpace # [(Eq $dilations, [1, 1, 1, 1]), (Eq (NumElements $sizes), 4), HasNoGroups]>;

defvar Window3D = (with "bias", (NoBias), "padding", $padding, "fused_activation_function", TFL_AF_None,
    "stride_d", (At $strides, 1), "stride_h", (At $strides, 2), "stride_w", (At $strides, 3),
    "dilation_d_factor", (At $dilations, 1), "dilation_h_factor", (At $dilations, 2),
    "dilation_w_factor", (At $dilations, 3));
def LegalizeConv3D : Pat<(TF_Conv3DOp $x, $filter, Window), (TFL_Conv3DOp $x, $filter, Window3D), SlidesInSpace>;
def LegalizeConv3DBackpropInput : Pat<
    (TF_Conv3DBackpropInputV2Op:$out $sizes, $filter, $x, Window),
    (TFL_Conv3DTransposeOp (AsI32 $sizes), $filter, $x, Window3D),
    SlidesInSpace # [HasNoGroups]>;

// Each index between two of the filter's reads a slice of zeros, which is put behind it.
def TF_DilatedAlong : Define<(ins ValueT:$filter, IntT:$axis, IntT:$by),
    (If (Eq $by, 1), $filter,
        (TF_GatherV2Op (TF_PadOp $filter, (TF_Paddings (WithAt (Repeat 0, 10), (Add (Mul $axis, 2), 1), 1))),
                       (ConstI32 (Map $i, (Range 0, (Add (Mul (Sub (Dim:$size $filter, $axis), 1), $by), 1)),
                                      (If (Eq (Mod $i, $by), 0), (Div $i, $by), $size))),
                       (ScalarI32 $axis), 0))>;
def DilateConv3DFilter : Fallback<
    (TF_Conv3DOp:$op $x, $filter, (with "data_format", "NDHWC", "dilations", $d)),
    (like $op, $x, (TF_DilatedAlong (TF_DilatedAlong (TF_DilatedAlong $filter, 0, (At $d, 1)), 1, (At $d, 2)), 2, (At $d, 3)),
          (with "dilations", ?)),
    "Conv3D(x, filter, dilations) -> Conv3D(x, filter with zeros in between)",
    [(IsSpatial $d), (Terminating (Gt (Product $d), 1))]> {
  let fidelity = Rounding;
}

// A pool has a size and a stride for each axis, whatever its format calls them.
class LegalizePool<Op tf, Op tfl> : Pat<
    (tf $x, $size, $strides, $padding, (with)),
    (tfl $x, (with "filter_height", (At $size, 1), "filter_width", (At $size, 2), "padding", $padding,
                   "stride_h", (At $strides, 1), "stride_w", (At $strides, 2), "fused_activation_function", TFL_AF_None)),
    [(Ne $padding, "EXPLICIT"), (IsSpatial $size), (IsSpatial $strides)]>;
def LegalizeAvgPool : LegalizePool<TF_AvgPoolOp, TFL_AveragePool2DOp>;
def LegalizeMaxPool : LegalizePool<TF_MaxPoolOp, TFL_MaxPool2DOp>;

def LegalizeLRN : Pat<
    (TF_LRNOp $x, $radius, $bias, $alpha, $beta), (TFL_LocalResponseNormalizationOp $x, $radius, $bias, $alpha, $beta)>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_WINDOWS_TD
