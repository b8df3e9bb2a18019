// tfl ops that are the layers of networks: products, convolutions, pools and norms.
#ifndef GRAFT_TFL_OPS_LAYERS_TD
#define GRAFT_TFL_OPS_LAYERS_TD

include "tfl/ops/dialect.td"

def TFL_FullyConnectedOptionsWeightFormatAttr : AnyStrAttrOf<["DEFAULT", "SHUFFLED4x16INT8"]>;
def TFL_FCWO_Default : ConstantStrAttr<TFL_FullyConnectedOptionsWeightFormatAttr, "DEFAULT">;
def TFL_FCWO_Shuffled4x16i8 : ConstantStrAttr<TFL_FullyConnectedOptionsWeightFormatAttr, "SHUFFLED4x16INT8">;

def TFL_Bias : TFL_TensorOfOrNone<[F32, F16, I32, I64, TFL_Q]>;
def TFL_BiasAndActivate : Define<(ins TensorT:$x, ValueT:$bias, StrT:$function),
    (TFL_Activate (If (IsNone $bias), $x, (BiasAddKernel $x, $bias, -1)), $function)> {
  let summary = "What follows a layer's product: a bias for each channel, if it has one, and its activation.";
}

// `perm` puts the filter's axes in the order that ConvKernel takes.
class TFL_ConvOp<string mnemonic, string summary, list<int> perm, dag more = (ins), dag filterShape = (Shape $filter)>
    : TFL_PureOp<mnemonic, summary, TFL_Reals> {
  let arguments = !con((ins T:$input, T:$filter, TFL_Bias:$bias, I32Attr:$dilation_h_factor,
                            I32Attr:$dilation_w_factor, TFL_AFAttr:$fused_activation_function,
                            TFL_PaddingAttr:$padding, I32Attr:$stride_h, I32Attr:$stride_w), more);
  defvar strides = (List 1, $stride_h, $stride_w, 1);
  defvar dilations = (List 1, $dilation_h_factor, $dilation_w_factor, 1);
  let resultShape = (ConvShape (Shape $input), (Permute filterShape, perm),
                               strides, dilations, $padding, []<int>, "NHWC");
  let kernel = (TFL_BiasAndActivate
      (ConvKernel $input, (TransposeKernel $filter, perm), strides, dilations, $padding, []<int>, "NHWC"),
      $bias, $fused_activation_function);
  let domains = [(PickRankBetween $input, 4, 4)];
  let axisFacts = [(DataAxes $input), (SlidesAlong 1, 2), (ChannelsAlong -1)];
  let multiplyAdds = (SumsOf $output, (Take (Permute (Shape $filter), perm), 3));
}

// A transposed convolution has no groups.
def TFL_UpsampledShape : Define<(ins IntsT:$sizes, IntT:$rank, IntT:$channels),
    (Merge (GivenShape $sizes), (WithAt (Map $axis, (Range 0, $rank), (UnknownSize)), -1, $channels))>;

defvar TFL_Conv3DArguments = (ins TFL_TensorOfOrNone<[F32]>:$bias,
    I32Attr:$dilation_d_factor, I32Attr:$dilation_h_factor, I32Attr:$dilation_w_factor,
    TFL_AFAttr:$fused_activation_function, TFL_PaddingAttr:$padding,
    I32Attr:$stride_d, I32Attr:$stride_h, I32Attr:$stride_w);
defvar TFL_Strides3D = (List 1, $stride_d, $stride_h, $stride_w, 1);
defvar TFL_Dilations3D = (List 1, $dilation_d_factor, $dilation_h_factor, $dilation_w_factor, 1);

class TFL_PoolOp<string mnemonic, string summary, string kind, dag attributes>
    : TFL_PureOp<mnemonic, summary, TFL_Reals> {
  let arguments = !con((ins T:$input), attributes, (ins TFL_AFAttr:$fused_activation_function));
  defvar size = (List 1, $filter_height, $filter_width, 1);
  defvar strides = (List 1, $stride_h, $stride_w, 1);
  let resultShape = (PoolShape (Shape $input), size, strides, $padding, []<int>);
  let kernel = (TFL_Activate (PoolKernel<kind> $input, size, strides, $padding, []<int>),
                             $fused_activation_function);
  let axisFacts = [(DataAxes $input), (SlidesAlong 1, 2)];
}

let library = TFL_Ops in {

def TFL_FullyConnectedOp : TFL_PureOp<"fully_connected", "Rows times transposed weights, plus a bias.", TFL_Reals>,
    TFL_Builtin<9, "1.5", "FullyConnectedOptions", [TFL_ForOption<2, "1.10", "weights_format">,
        TFL_ForHybrid<3, "1.14">, TFL_ForInt8<4, "1.14">, TFL_ForOption<5, "2.0", "keep_num_dims">,
        TFL_ForInt16<7, "2.3">, TFL_ForHybrid<9, "2.3", [TFL_HasOption<"asymmetric_quantize_inputs">]>,
        TFL_ForType<10, "2.11", "INT4", 1>,
        TFL_Version<11, "2.15", [TFL_InputIs<"INT16">, TFL_HasOption<"quantized_bias_type">]>,
        TFL_ForHybrid<12, "2.17", [TFL_IsPerAxis<1>]>,
        TFL_Version<13, "2.18", [TFL_InputIs<"INT16">, TFL_InputIs<"INT4", 1>]>,
        TFL_ForType<14, "2.21", "INT2", 1>]> {
  let alike = (All true);  // Upstream lets it give another type, even integers.
  let arguments = (ins T:$input, T:$filter, TFL_Bias:$bias, TFL_AFAttr:$fused_activation_function,
                       TFL_FullyConnectedOptionsWeightFormatAttr:$weights_format, BoolAttr:$keep_num_dims,
                       OptionalAttr<BoolAttr>:$asymmetric_quantize_inputs);
  let resultShape = (FullyConnectedShape (Shape $input), (Shape $filter), $keep_num_dims);
  let kernel = (If (Ne $weights_format, "DEFAULT"), (NoKernel),
      (TFL_BiasAndActivate (FullyConnectedKernel $input, $filter, $keep_num_dims), $bias, $fused_activation_function));
  let axisFacts = [(DataAxes $input), (ChannelsAlong -1),
                   (OnlyIf (Eq (Dim $input, -1), (Dim $filter, 1)), (Any $keep_num_dims, (Eq (Rank $input), 2)))];
  let multiplyAdds = (SumsOf $output, (List (Dim $filter, 1)));
}
def TFL_BatchMatMulOp : TFL_PureOp<"batch_matmul", "Products of matrices, whose leading axes broadcast.",
                                   TFL_Reals # [I8]<Type>, "x">,
    TFL_Builtin<126, "2.3", "BatchMatMulOptions", [TFL_ForInt8<2, "2.3">, TFL_ForInt16<3, "2.4">,
        TFL_ForHybrid<4, "2.5", [TFL_HasOption<"asymmetric_quantize_inputs">]>]> {
  let alike = (Any (IsInteger $x), (TFL_Alike $x, $output));
  let arguments = (ins T:$x, T:$y, TFL_FlagAttr:$adj_x, TFL_FlagAttr:$adj_y,
                       OptionalAttr<BoolAttr>:$asymmetric_quantize_inputs);
  let results = (outs TFL_TensorOf<TFL_Numbers>:$output);
  let resultShape = (MatMulShape (Shape $x), (Shape $y), $adj_x, $adj_y);
  let resultElement = (If (Eq (ElementType $x), I8), I32, (ElementType $x));
  let kernel = (If (IsInteger $x), (MatMulKernel (CastKernel $x, $output), (CastKernel $y, $output), $adj_x, $adj_y),
                                   (MatMulKernel $x, $y, $adj_x, $adj_y));
  let axisFacts = [(DataAxes $x, $y), (MixesAlong -2, -1)];
  let multiplyAdds = (SumsOf $output, (List (Dim $x, (If $adj_x, -2, -1))));
}

def TFL_Conv2DOp : TFL_ConvOp<"conv_2d", "A convolution of NHWC images by an OHWI filter.", [1, 2, 3, 0]>,
    TFL_Builtin<3, "1.5", "Conv2DOptions", [TFL_ForHybrid<2, "1.14">, TFL_ForInt8<3, "1.14">,
        TFL_ForInt16<4, "2.3">, TFL_ForHybrid<5, "2.4", [TFL_IsPerAxis<1>]>, TFL_Version<6, "2.9", [TFL_IsGrouped]>,
        TFL_ForType<7, "2.11", "INT4", 1>,
        TFL_Version<8, "2.15", [TFL_InputIs<"INT16">, TFL_HasOption<"quantized_bias_type">]>]>;
def TFL_DepthwiseConv2DOp : TFL_ConvOp<"depthwise_conv_2d", "A convolution of each channel on its own, by a 1HWO filter.",
                                       [1, 2, 0, 3], (ins I32Attr:$depth_multiplier),
                                       (Merge (Shape $filter), (List 1, (UnknownSize), (UnknownSize), (UnknownSize)))>,
    TFL_Builtin<4, "1.5", "DepthwiseConv2DOptions", [TFL_ForOption<2, "1.12", "dilation_w_factor">,
        TFL_ForOption<2, "1.12", "dilation_h_factor">, TFL_ForInt8<3, "1.14">, TFL_ForHybrid<4, "2.2">,
        TFL_ForInt16<5, "2.3">, TFL_ForHybrid<6, "2.3", [TFL_IsPerAxis<1>]>, TFL_ForType<7, "2.11", "INT4", 1>]> {
  let dropsOmittedInputs = 1;
  let domains = [(PickRankBetween $input, 4, 4), (PickShape $filter, 1, ?, ?, ?)];
}
def TFL_TransposeConvOp : TFL_PureOp<"transpose_conv", "The transpose of a convolution, by an OHWI filter.", TFL_Reals>,
    TFL_Builtin<67, "1.9", "TransposeConvOptions", [TFL_ForType<2, "2.2", "INT8", 1>,
        TFL_Version<3, "2.3", [TFL_HasInput<3>]>, TFL_ForOption<4, "2.13", "fused_activation_function">,
        TFL_Version<5, "2.15", [TFL_InputIs<"INT16", 2>, TFL_HasOption<"quantized_bias_type">]>]> {
  let dropsOmittedInputs = 1;
  let arguments = (ins TFL_I32Tensor:$output_shape, T:$weights, T:$input, TFL_Bias:$bias, TFL_PaddingAttr:$padding,
                       TFL_PositiveAttr:$stride_h, TFL_PositiveAttr:$stride_w, TFL_AFAttr:$fused_activation_function);
  let resultShape = (TFL_UpsampledShape $output_shape, 4, (Dim $weights, 0));
  let kernel = (TFL_BiasAndActivate
      (ConvTransposeKernel $output_shape, (TransposeKernel $weights, [1, 2, 0, 3]), $input,
                           (List 1, $stride_h, $stride_w, 1), [1, 1, 1, 1], $padding, []<int>, "NHWC"),
      $bias, $fused_activation_function);
  let multiplyAdds = (SumsOf $input, (Take (Shape $weights), 3));
}
def TFL_Conv3DOp : TFL_PureOp<"conv_3d", "A convolution of NDHWC volumes by a DHWIO filter.", [F32]>,
    TFL_Builtin<132, "2.5", "Conv3DOptions"> {
  let dropsOmittedInputs = 1;
  let arguments = !con((ins T:$input, T:$filter), TFL_Conv3DArguments);
  let resultShape = (ConvShape (Shape $input), (Shape $filter), TFL_Strides3D, TFL_Dilations3D,
                               $padding, []<int>, "NDHWC");
  let kernel = (TFL_BiasAndActivate
      (ConvKernel $input, $filter, TFL_Strides3D, TFL_Dilations3D, $padding, []<int>, "NDHWC"),
      $bias, $fused_activation_function);
  let axisFacts = [(DataAxes $input), (SlidesAlong 1, 2, 3), (ChannelsAlong -1)];
  let multiplyAdds = (SumsOf $output, (Take (Shape $filter), 4));
}
def TFL_Conv3DTransposeOp : TFL_PureOp<"conv_3d_transpose", "The transpose of a convolution, by a DHWOI filter.", [F32]>,
    TFL_Builtin<141, "2.6", "Conv3DOptions"> {
  let dropsOmittedInputs = 1;
  let arguments = !con((ins TFL_I32Tensor:$output_shape, T:$filter, T:$input), TFL_Conv3DArguments);
  let resultShape = (TFL_UpsampledShape $output_shape, 5, (Dim $filter, 3));
  let kernel = (TFL_BiasAndActivate
      (ConvTransposeKernel $output_shape, $filter, $input, TFL_Strides3D, TFL_Dilations3D, $padding, []<int>, "NDHWC"),
      $bias, $fused_activation_function);
  let multiplyAdds = (SumsOf $input, (Take (Shape $filter), 4));
}

def TFL_AveragePool2DOp : TFL_PoolOp<"average_pool_2d", "The mean of each window.", "Average",
    (ins I32Attr:$filter_height, I32Attr:$filter_width, TFL_PaddingAttr:$padding, I32Attr:$stride_h, I32Attr:$stride_w)>,
    TFL_Builtin<1, "1.5", "Pool2DOptions", [TFL_ForInt8<>, TFL_ForInt16<3, "2.3">]>;
def TFL_MaxPool2DOp : TFL_PoolOp<"max_pool_2d", "The largest of each window.", "Max",
    (ins TFL_PaddingAttr:$padding, I32Attr:$stride_w, I32Attr:$stride_h, I32Attr:$filter_width, I32Attr:$filter_height)>,
    TFL_Builtin<17, "1.5", "Pool2DOptions", [TFL_ForInt8<>, TFL_ForInt16<3, "2.3">]>;

def TFL_SoftmaxOp : TFL_PureOp<"softmax", "The softmax of beta * x along the last axis.", TFL_Reals>,
    TFL_Builtin<25, "1.5", "SoftmaxOptions", [TFL_ForInt8<>, TFL_ForInt16<3, "2.3">, TFL_ForFloat16<4>]> {
  let arguments = (ins T:$input, F32Attr:$beta);
  let kernel = (SoftmaxKernel $input, $beta);
  let axisFacts = [(DataAxes $input), (MixesAlong -1)];
}
def TFL_LogSoftmaxOp : TFL_PureOp<"log_softmax", "The logarithm of the softmax.", TFL_Reals>,
    TFL_Builtin<50, "1.14", "", [TFL_ForInt8<>]> {
  let kernel = (LogSoftmaxKernel $input);
  let axisFacts = [(DataAxes $input), (MixesAlong -1)];
}
def TFL_L2NormalizationOp : TFL_PureOp<"l2_normalization", "Scales each vector along the last axis to length 1.",
                                       TFL_Reals>, TFL_Builtin<11, "1.5", "L2NormOptions", [TFL_ForInt8<>]> {
  let arguments = (ins T:$input, TFL_AFAttr:$fused_activation_function);
  let kernel = (TFL_Activate (L2NormalizeKernel $input, F<"1e-6">), $fused_activation_function);
  let axisFacts = [(DataAxes $input), (MixesAlong -1)];
}
def TFL_LocalResponseNormalizationOp
    : TFL_PureOp<"local_response_normalization", "Normalizes by the neighbouring channels.", [F32]>,
    TFL_Builtin<13, "1.5", "LocalResponseNormalizationOptions"> {
  let arguments = (ins T:$input, I32Attr:$radius, F32Attr:$bias, F32Attr:$alpha, F32Attr:$beta);
  let kernel = (LocalResponseNormKernel $input, $radius, $bias, $alpha, $beta);
  let axisFacts = [(DataAxes $input), (SlidesAlong -1)];
}

def TFL_RFFT2dOp : TFL_PlainOp<"rfft2d", "The Fourier transform of real matrices.",
    (ins TFL_FpTensor:$input, TFL_I32Tensor:$fft_length), (outs TFL_TensorOf<[Complex64]>:$output)>,
    TFL_Builtin<131, "2.5"> {
  let kernel = (RealFourierKernel $input, $fft_length, $output);
  let domains = [(PickShape $fft_length, 2), (PickOneOf $fft_length, 1, 2, 2, 3, 4, 4, 8)];
}

}

#endif // GRAFT_TFL_OPS_LAYERS_TD
