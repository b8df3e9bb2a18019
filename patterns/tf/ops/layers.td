// tf ops that are the layers of networks: products, convolutions, pools and norms.
#ifndef GRAFT_TF_OPS_LAYERS_TD
#define GRAFT_TF_OPS_LAYERS_TD

include "tf/ops/dialect.td"

def TF_ConvnetDataFormatAttr : AnyStrAttrOf<["NHWC", "NCHW"]>;
def TF_PaddingAttr : AnyStrAttrOf<["SAME", "VALID"]>;
def TF_AnyPaddingAttr : AnyStrAttrOf<["SAME", "VALID", "EXPLICIT"]>;
defvar TF_ImageFormat = DefaultValuedStrAttr<TF_ConvnetDataFormatAttr, "NHWC">;

def TF_ChannelAxis : Define<(ins StrT:$format),
    (If (Any (Eq $format, "NCHW"), (Eq $format, "NCDHW")), 1, -1)> {
  let summary = "The axis of the channels in a `data_format`.";
}

class TF_BatchMatMul<string mnemonic>
    : TF_PureOp<mnemonic, "Products of matrices, whose leading axes broadcast.", TF_NumberTensor, "x"> {
  let arguments = (ins T:$x, T:$y, TF_BoolOr<"false">:$adj_x, TF_BoolOr<"false">:$adj_y,
                       TF_BoolOr<"false">:$grad_x, TF_BoolOr<"false">:$grad_y);
  let resultShape = (MatMulShape (Shape $x), (Shape $y), $adj_x, $adj_y);
  let kernel = (MatMulKernel $x, $y, $adj_x, $adj_y);
  let multiplyAdds = (SumsOf $output, (List (Dim $x, (If $adj_x, -2, -1))));
}

defvar TF_Conv2DAttrs = (ins TF_AnyPaddingAttr:$padding, TF_IntsOr<"{}">:$explicit_paddings,
                             TF_ImageFormat:$data_format, TF_IntsOr<"{1, 1, 1, 1}">:$dilations);
defvar TF_Conv3DAttrs = (ins I64ArrayAttr:$strides, TF_PaddingAttr:$padding,
                             TF_OneOf<["NDHWC", "NCDHW"]>:$data_format, TF_IntsOr<"{1, 1, 1, 1, 1}">:$dilations);
class TF_ConvOp<string mnemonic, string summary, dag attributes, dag pads, dag filterShape = (Shape $filter)>
    : TF_PureOp<mnemonic, summary, TF_NumberTensor> {
  let arguments = !con((ins T:$input, T:$filter), attributes);
  let resultShape = (ConvShape (Shape $input), filterShape, $strides, $dilations, $padding, pads, $data_format);
  let kernel = (ConvKernel $input, (ReshapeKernel $filter, filterShape),
                           $strides, $dilations, $padding, pads, $data_format);
  let multiplyAdds = (SumsOf $output, (Take filterShape, -1));
}
class TF_ConvBackpropOp<string mnemonic, dag attributes, dag pads>
    : TF_PureOp<mnemonic, "The transpose of a convolution.", TF_NumberTensor, "out_backprop"> {
  let arguments = !con((ins TF_I32OrI64Tensor:$input_sizes, T:$filter, T:$out_backprop), attributes);
  // The sizes may leave out the batch and the channels.
  let resultShape = (If (Eq (NumElements $input_sizes), 2), (UnknownShape), (GivenShape $input_sizes));
  let kernel = (ConvTransposeKernel $input_sizes, $filter, $out_backprop,
                                    $strides, $dilations, $padding, pads, $data_format);
  let multiplyAdds = (SumsOf $out_backprop, (Take (Shape $filter), -1));
}
// TensorFlow ignores a stride along the channels, unless its window is as long. On an
// empty tensor it then ignores the other strides.
class TF_PoolKernel<string kind> : Define<
    (ins TensorT:$x, IntsT:$size, IntsT:$strides, StrT:$padding, IntsT:$pads, StrT:$format),
    (If (All (Eq (At $strides, (TF_ChannelAxis $format)), (At $size, (TF_ChannelAxis $format))),
             (Any (Eq (At $size, (TF_ChannelAxis $format)), 1), (Gt (NumElements $x), 0))),
        (PoolKernel<kind> $x, $size, $strides, $padding, $pads), (NoKernel))>;
class TF_Pool3DOp<string mnemonic, string summary, string kind> : TF_PureOp<mnemonic, summary, TF_FloatTensor> {
  let arguments = (ins T:$input, I64ArrayAttr:$ksize, I64ArrayAttr:$strides, TF_PaddingAttr:$padding,
                       TF_OneOf<["NDHWC", "NCDHW"]>:$data_format);
  let resultShape = (PoolShape (RankedShape (Shape $input), 5), $ksize, $strides, $padding, []<int>);
  let kernel = (TF_PoolKernel<kind> $input, $ksize, $strides, $padding, []<int>, $data_format);
  let domains = [(PickRankBetween $input, 5, 5)];
}

class TF_FourierOp<string mnemonic, int axes> : TF_PlainOp<mnemonic, "The Fourier transform of real numbers.",
    (ins TF_FloatTensor:$input, TF_Int32Tensor:$fft_length), (outs TF_TensorOf<[AnyComplex]>:$output)> {
  defvar lengths = (RankedShape $fft_length, axes);
  let resultShape = (List (Take (Shape $input), !sub(0, axes)), (Take lengths, -1), (Add (Div (At lengths, -1), 2), 1));
  let resultElement = (If (Eq (ElementType $input), F64), Complex128, Complex64);
  let domains = [(PickShape $fft_length, axes), (PickOneOf $fft_length, 1, 2, 2, 3, 4, 4, 8)];
}
defvar TF_CudnnStrides = (ins I64ArrayAttr:$strides, TF_BoolOr<"true">:$use_cudnn_on_gpu);

let library = TF_Ops in {

def TF_MatMulOp : TF_PureOp<"MatMul", "The product of two matrices.", TF_NumberTensor, "a", "product"> {
  let arguments = (ins T:$a, T:$b, TF_BoolOr<"false">:$transpose_a, TF_BoolOr<"false">:$transpose_b,
                       TF_BoolOr<"false">:$grad_a, TF_BoolOr<"false">:$grad_b);
  let resultShape = (MatMulShape (RankedShape (Shape $a), 2), (RankedShape (Shape $b), 2),
                                 $transpose_a, $transpose_b);
  let kernel = (MatMulKernel $a, $b, $transpose_a, $transpose_b);
  let multiplyAdds = (SumsOf $product, (List (Dim $a, (If $transpose_a, 0, 1))));
}
def TF_BatchMatMulOp : TF_BatchMatMul<"BatchMatMul">;
def TF_BatchMatMulV2Op : TF_BatchMatMul<"BatchMatMulV2">;
def TF_BatchMatMulV3Op : TF_BatchMatMul<"BatchMatMulV3"> {
  let resultElement = ?;
  let kernel = (MatMulKernel (CastKernel $x, $output), (CastKernel $y, $output), $adj_x, $adj_y);
}
def TF_EinsumOp : TF_PureOp<"Einsum", "A sum of products, such as `ab,bc->ac`.", TF_Tensor> {
  let arguments = (ins Variadic<TF_Tensor>:$inputs, StrAttr:$equation);
  let resultShape = (EinsumShape $inputs, $equation);
  let resultElement = (ElementType (At $inputs, 0));
  let kernel = (EinsumKernel $inputs, $equation);
  let multiplyAdds = (If (Eq (Length $inputs), 2), (KnownProduct (EinsumSizes $inputs, $equation)), 0);
}
def TF_BiasAddOp : TF_PureOp<"BiasAdd", "Adds a vector along the channels.", TF_NumberTensor, "value"> {
  let arguments = (ins T:$value, T:$bias, TF_ImageFormat:$data_format);
  let kernel = (BiasAddKernel $value, $bias, (TF_ChannelAxis $data_format));
}

def TF_Conv2DOp : TF_ConvOp<"Conv2D", "A convolution of images.",
    !con(TF_CudnnStrides, TF_Conv2DAttrs), (IntsOf $explicit_paddings)>;
def TF_DepthwiseConv2dNativeOp : TF_ConvOp<"DepthwiseConv2dNative", "A convolution of each channel on its own.",
    !con((ins I64ArrayAttr:$strides), TF_Conv2DAttrs), (IntsOf $explicit_paddings),
    (DepthwiseFilterShape (Shape $filter))>;
def TF_Conv3DOp : TF_ConvOp<"Conv3D", "A convolution of volumes.", TF_Conv3DAttrs, (List)> {
  // Where SAME padding would be below -1, TensorFlow's kernel for the CPU shifts its windows.
  defvar first = (If (Eq $data_format, "NCDHW"), 2, 1);
  let kernel = (If (Any (Ne $padding, "SAME"), (Every $i, (Range 0, 3),
                       (Le (Mod (Sub (Dim $input, (Add first, $i)), 1), (At $strides, (Add first, $i))), (Dim $filter, $i)))),
                   (ConvKernel $input, $filter, $strides, $dilations, $padding, (List), $data_format), (NoKernel));
}
def TF_Conv2DBackpropInputOp : TF_ConvBackpropOp<"Conv2DBackpropInput",
    !con(TF_CudnnStrides, TF_Conv2DAttrs), (IntsOf $explicit_paddings)>;
def TF_Conv3DBackpropInputV2Op : TF_ConvBackpropOp<"Conv3DBackpropInputV2", TF_Conv3DAttrs, (List)>;

def TF_AvgPoolOp : TF_PureOp<"AvgPool", "The mean of each window.", TF_FloatTensor, "value"> {
  let arguments = (ins T:$value, I64ArrayAttr:$ksize, I64ArrayAttr:$strides, TF_PaddingAttr:$padding,
                       TF_ImageFormat:$data_format);
  let resultShape = (PoolShape (Shape $value), $ksize, $strides, $padding, []<int>);
  let kernel = (TF_PoolKernel<"Average"> $value, $ksize, $strides, $padding, []<int>, $data_format);
}
def TF_MaxPoolOp : TF_PureOp<"MaxPool", "The largest of each window.", TF_NumberTensor> {
  let arguments = (ins T:$input, I64ArrayAttr:$ksize, I64ArrayAttr:$strides, TF_AnyPaddingAttr:$padding,
                       TF_IntsOr<"{}">:$explicit_paddings, TF_OneOf<["NHWC", "NCHW", "NCHW_VECT_C"]>:$data_format);
  let resultShape = (PoolShape (Shape $input), $ksize, $strides, $padding, $explicit_paddings);
  let kernel = (TF_PoolKernel<"Max"> $input, $ksize, $strides, $padding, $explicit_paddings, $data_format);
}
def TF_AvgPool3DOp : TF_Pool3DOp<"AvgPool3D", "The mean of each window of a volume.", "Average">;
def TF_MaxPool3DOp : TF_Pool3DOp<"MaxPool3D", "The largest of each window of a volume.", "Max">;

def TF_SoftmaxOp : TF_PureOp<"Softmax", "The softmax along the last axis.", TF_FloatTensor, "logits", "softmax"> {
  let kernel = (SoftmaxKernel $logits, F<"1">);
}
def TF_LogSoftmaxOp : TF_PureOp<"LogSoftmax", "The logarithm of the softmax.", TF_FloatTensor, "logits", "logsoftmax"> {
  let kernel = (LogSoftmaxKernel $logits);
}
def TF_LRNOp : TF_PureOp<"LRN", "Normalizes by the neighbouring channels.", TF_FloatTensor> {
  let arguments = (ins T:$input, TF_IntOr<"5">:$depth_radius, TF_FloatOr<"1.0f">:$bias,
                       TF_FloatOr<"1.0f">:$alpha, TF_FloatOr<"0.5f">:$beta);
  let kernel = (LocalResponseNormKernel $input, $depth_radius, $bias, $alpha, $beta);
}
def TF_FusedBatchNormV3Op : TF_PureOp<"FusedBatchNormV3",
    "Normalizes each channel, by given statistics or in training by the batch's own.", TF_FloatTensor, "x"> {
  let arguments = (ins T:$x, T:$scale, T:$offset, T:$mean, T:$variance, TF_FloatOr<"0.0001f">:$epsilon,
                       TF_FloatOr<"1.0f">:$exponential_avg_factor,
                       TF_OneOf<["NHWC", "NCHW", "NDHWC", "NCDHW"]>:$data_format, TF_BoolOr<"true">:$is_training);
  let results = (outs T:$y, T:$batch_mean, T:$batch_variance,
                      T:$reserve_space_1, T:$reserve_space_2, T:$reserve_space_3);
  let resultShape = (If (Eq $_index, 0), (Shape $x), (UnknownShape));
  let resultElement = (ElementType (If (Eq $_index, 0), $x, $scale));
  defvar axis = (TF_ChannelAxis $data_format);
  let kernel = (If (Ne $_index, 0), (NoKernel),
      (BatchNormKernel $x, $scale, $offset,
          (If $is_training, (MeanAcross (CastKernel $x, $scale), axis), (ConstantOf $mean)),
          (If $is_training, (VarianceAcross (CastKernel $x, $scale), axis), (ConstantOf $variance)),
          $epsilon, axis));
  let domains = [(PickBetween $variance, 1, 4)];
}
def TF_BatchNormWithGlobalNormalizationOp : TF_PureOp<"BatchNormWithGlobalNormalization",
    "Normalizes each channel by given statistics.", TF_NumberTensor, "x", "result"> {
  let arguments = (ins T:$x, T:$m, T:$v, T:$beta, T:$gamma, F32Attr:$variance_epsilon,
                       BoolAttr:$scale_after_normalization);
  let kernel = (BatchNormKernel $x,
      (If $scale_after_normalization, (ConstantOf $gamma), (ScalarTensor $gamma, F<"1">)),
      $beta, $m, $v, $variance_epsilon, -1);
  let domains = [(PickBetween $v, 1, 4)];
}

def TF_RFFTOp : TF_FourierOp<"RFFT", 1> {
  let kernel = (UnpackKernel (RealFourierKernel (ReshapeKernel $input, (ExpandDimsShape (Shape $input), -2)),
                                                (List 1, (IntsOf $fft_length)), $output), -2, 0);
}
def TF_RFFT2DOp : TF_FourierOp<"RFFT2D", 2> {
  let kernel = (RealFourierKernel $input, $fft_length, $output);
}

}

#endif // GRAFT_TF_OPS_LAYERS_TD
