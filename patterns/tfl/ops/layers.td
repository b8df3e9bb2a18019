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
class TFL_ConvOp<string mnemonic, string summary, list<int> perm, dag more = (ins)>
    : TFL_PureOp<mnemonic, summary, [F32, TFL_Q]> {
  let arguments = !con((ins T:$input, T:$filter, TFL_Bias:$bias, I32Attr:$dilation_h_factor,
                            I32Attr:$dilation_w_factor, TFL_AFAttr:$fused_activation_function,
                            TFL_PaddingAttr:$padding, I32Attr:$stride_h, I32Attr:$stride_w), more);
  defvar strides = (List 1, $stride_h, $stride_w, 1);
  defvar dilations = (List 1, $dilation_h_factor, $dilation_w_factor, 1);
  let resultShape = (ConvShape (Shape $input), (Permute (Shape $filter), perm),
                               strides, dilations, $padding, []<int>, "NHWC");
  let kernel = (TFL_BiasAndActivate
      (ConvKernel $input, (TransposeKernel $filter, perm), strides, dilations, $padding, []<int>, "NHWC"),
      $bias, $fused_activation_function);
}

defvar TFL_Conv3DArguments = (ins TFL_TensorOfOrNone<[F32]>:$bias,
    I32Attr:$dilation_d_factor, I32Attr:$dilation_h_factor, I32Attr:$dilation_w_factor,
    TFL_AFAttr:$fused_activation_function, TFL_PaddingAttr:$padding,
    I32Attr:$stride_d, I32Attr:$stride_h, I32Attr:$stride_w);
defvar TFL_Strides3D = (List 1, $stride_d, $stride_h, $stride_w, 1);
defvar TFL_Dilations3D = (List 1, $dilation_d_factor, $dilation_h_factor, $dilation_w_factor, 1);

class TFL_PoolOp<string mnemonic, string summary, string kind, dag attributes>
    : TFL_PureOp<mnemonic, summary, [F32, TFL_Q]> {
  let arguments = !con((ins T:$input), attributes, (ins TFL_AFAttr:$fused_activation_function));
  defvar size = (List 1, $filter_height, $filter_width, 1);
  defvar strides = (List 1, $stride_h, $stride_w, 1);
  let resultShape = (PoolShape (Shape $input), size, strides, $padding, []<int>);
  let kernel = (TFL_Activate (PoolKernel<kind> $input, size, strides, $padding, []<int>),
                             $fused_activation_function);
}

let library = TFL_Ops in {

def TFL_FullyConnectedOp : TFL_PureOp<"fully_connected", "Rows times transposed weights, plus a bias.", [F32, F16, TFL_Q]> {
  let arguments = (ins T:$input, T:$filter, TFL_Bias:$bias, TFL_AFAttr:$fused_activation_function,
                       TFL_FullyConnectedOptionsWeightFormatAttr:$weights_format, BoolAttr:$keep_num_dims,
                       OptionalAttr<BoolAttr>:$asymmetric_quantize_inputs);
  let resultShape = (FullyConnectedShape (Shape $input), (Shape $filter), $keep_num_dims);
  let kernel = (If (Ne $weights_format, "DEFAULT"), (NoKernel),
      (TFL_BiasAndActivate (FullyConnectedKernel $input, $filter, $keep_num_dims), $bias, $fused_activation_function));
}
def TFL_BatchMatMulOp : TFL_PureOp<"batch_matmul", "Products of matrices, whose leading axes broadcast.",
                                   [F32, F16, I8, TFL_Q], "x"> {
  let arguments = (ins T:$x, T:$y, TFL_FlagAttr:$adj_x, TFL_FlagAttr:$adj_y,
                       OptionalAttr<BoolAttr>:$asymmetric_quantize_inputs);
  let results = (outs TFL_TensorOf<[F32, F16, I32, TFL_Q]>:$output);
  let resultShape = (MatMulShape (Shape $x), (Shape $y), $adj_x, $adj_y);
  let resultElement = (If (Eq (ElementType $x), I8), I32, (ElementType $x));
  let kernel = (If (IsInteger $x), (MatMulKernel (CastKernel $x, $output), (CastKernel $y, $output), $adj_x, $adj_y),
                                   (MatMulKernel $x, $y, $adj_x, $adj_y));
}

def TFL_Conv2DOp : TFL_ConvOp<"conv_2d", "A convolution of NHWC images by an OHWI filter.", [1, 2, 3, 0]>;
def TFL_DepthwiseConv2DOp : TFL_ConvOp<"depthwise_conv_2d", "A convolution of each channel on its own, by a 1HWO filter.",
                                       [1, 2, 0, 3], (ins I32Attr:$depth_multiplier)>;
def TFL_TransposeConvOp : TFL_PureOp<"transpose_conv", "The transpose of a convolution, by an OHWI filter.", [F32, TFL_Q]> {
  let arguments = (ins TFL_I32Tensor:$output_shape, T:$weights, T:$input, TFL_Bias:$bias, TFL_PaddingAttr:$padding,
                       TFL_PositiveAttr:$stride_h, TFL_PositiveAttr:$stride_w, TFL_AFAttr:$fused_activation_function);
  let resultShape = (GivenShape $output_shape);
  let kernel = (TFL_BiasAndActivate
      (ConvTransposeKernel $output_shape, (TransposeKernel $weights, [1, 2, 0, 3]), $input,
                           (List 1, $stride_h, $stride_w, 1), [1, 1, 1, 1], $padding, []<int>, "NHWC"),
      $bias, $fused_activation_function);
}
def TFL_Conv3DOp : TFL_PureOp<"conv_3d", "A convolution of NDHWC volumes by a DHWIO filter.", [F32]> {
  let arguments = !con((ins T:$input, T:$filter), TFL_Conv3DArguments);
  let resultShape = (ConvShape (Shape $input), (Shape $filter), TFL_Strides3D, TFL_Dilations3D,
                               $padding, []<int>, "NDHWC");
  let kernel = (TFL_BiasAndActivate
      (ConvKernel $input, $filter, TFL_Strides3D, TFL_Dilations3D, $padding, []<int>, "NDHWC"),
      $bias, $fused_activation_function);
}
def TFL_Conv3DTransposeOp : TFL_PureOp<"conv_3d_transpose", "The transpose of a convolution, by a DHWOI filter.", [F32]> {
  let arguments = !con((ins TFL_I32Tensor:$output_shape, T:$filter, T:$input), TFL_Conv3DArguments);
  let resultShape = (GivenShape $output_shape);
  let kernel = (TFL_BiasAndActivate
      (ConvTransposeKernel $output_shape, $filter, $input, TFL_Strides3D, TFL_Dilations3D, $padding, []<int>, "NDHWC"),
      $bias, $fused_activation_function);
}

def TFL_AveragePool2DOp : TFL_PoolOp<"average_pool_2d", "The mean of each window.", "Average",
    (ins I32Attr:$filter_height, I32Attr:$filter_width, TFL_PaddingAttr:$padding, I32Attr:$stride_h, I32Attr:$stride_w)>;
def TFL_MaxPool2DOp : TFL_PoolOp<"max_pool_2d", "The largest of each window.", "Max",
    (ins TFL_PaddingAttr:$padding, I32Attr:$stride_w, I32Attr:$stride_h, I32Attr:$filter_width, I32Attr:$filter_height)>;

def TFL_SoftmaxOp : TFL_PureOp<"softmax", "The softmax of beta * x along the last axis.", [F32, F16, TFL_Q]> {
  let arguments = (ins T:$input, F32Attr:$beta);
  let kernel = (SoftmaxKernel $input, $beta);
}
def TFL_LogSoftmaxOp : TFL_PureOp<"log_softmax", "The logarithm of the softmax.", [F32, TFL_Q]> {
  let kernel = (LogSoftmaxKernel $input);
}
def TFL_L2NormalizationOp : TFL_PureOp<"l2_normalization", "Scales each vector along the last axis to length 1.",
                                       [F32, I8, TFL_Q]> {
  let arguments = (ins T:$input, TFL_AFAttr:$fused_activation_function);
  let kernel = (TFL_Activate (L2NormalizeKernel $input, F<"1e-6">), $fused_activation_function);
}
def TFL_LocalResponseNormalizationOp
    : TFL_PureOp<"local_response_normalization", "Normalizes by the neighbouring channels.", [F32]> {
  let arguments = (ins T:$input, I32Attr:$radius, F32Attr:$bias, F32Attr:$alpha, F32Attr:$beta);
  let kernel = (LocalResponseNormKernel $input, $radius, $bias, $alpha, $beta);
}

def TFL_RFFT2dOp : TFL_PlainOp<"rfft2d", "The Fourier transform of real matrices.",
    (ins TFL_FpTensor:$input, TFL_I32Tensor:$fft_length), (outs TFL_TensorOf<[Complex64]>:$output)>;

}

#endif // GRAFT_TFL_OPS_LAYERS_TD
