// Products of tensors, convolutions and Fourier transforms.
#ifndef GRAFT_STABLEHLO_OPS_PRODUCTS_TD
#define GRAFT_STABLEHLO_OPS_PRODUCTS_TD

include "stablehlo/ops/layout.td"

def HLO_Precision : HLO_Enum<"precision", ["DEFAULT", "HIGH", "HIGHEST"]>;
def HLO_DotAlgorithm : HLO_Attr<"dot_algorithm", (ins), ?> { let hasCustomAssemblyFormat = 1; }

def HLO_DotNumbers : HLO_Attr<"dot",
    (ins HLO_Axes:$lhs_batching_dimensions, HLO_Axes:$rhs_batching_dimensions,
         HLO_Axes:$lhs_contracting_dimensions, HLO_Axes:$rhs_contracting_dimensions)>;

// The axes of one side of a dot_general.
multiclass HLO_DotSide<string side> {
  def Batch : Define<(ins AttrT:$numbers), (IntsOf (Part<HLO_DotNumbers, side # "_batching_dimensions"> $numbers))>;
  def Summed : Define<(ins AttrT:$numbers), (IntsOf (Part<HLO_DotNumbers, side # "_contracting_dimensions"> $numbers))>;
}
defm HLO_Left : HLO_DotSide<"lhs">;
defm HLO_Right : HLO_DotSide<"rhs">;

def HLO_FreeSizes : Define<(ins TypeT:$x, IntsT:$batch, IntsT:$summed), (Without (Shape $x), (List $batch, $summed))>;
def HLO_AsMatrices : Define<(ins TensorT:$x, IntsT:$batch, IntsT:$summed, TypeT:$element),
    (ReshapeKernel (TransposeKernel (CastKernel $x, $element),
                                    (List $batch, (HLO_OtherAxes $x, (List $batch, $summed)), $summed)),
        (List (Product (Gather (Shape (TypeOf $x)), $batch)), (Product (HLO_FreeSizes $x, $batch, $summed)),
              (Product (Gather (Shape (TypeOf $x)), $summed))))>;

def HLO_DotGeneralOp : HLO_Op<"dot_general", "Sums of products along some axes, for each index of some others."> {
  let arguments = (ins AnyTensor:$lhs, AnyTensor:$rhs, HLO_DotNumbers:$dot_dimension_numbers,
                       OptionalAttr<ArrayAttr>:$precision_config, OptionalAttr<HLO_DotAlgorithm>:$algorithm);
  defvar leftBatch = (HLO_LeftBatch $dot_dimension_numbers);
  defvar leftSummed = (HLO_LeftSummed $dot_dimension_numbers);
  defvar rightBatch = (HLO_RightBatch $dot_dimension_numbers);
  defvar rightSummed = (HLO_RightSummed $dot_dimension_numbers);
  let resultShape = (If (Possibly (Eq (Gather (Shape $lhs), (List leftBatch, leftSummed)),
                                      (Gather (Shape $rhs), (List rightBatch, rightSummed)))),
      (List (Merge (Gather (Shape $lhs), leftBatch), (Gather (Shape $rhs), rightBatch)),
            (HLO_FreeSizes $lhs, leftBatch, leftSummed), (HLO_FreeSizes $rhs, rightBatch, rightSummed)),
      (Conflict<"the sizes of its batch or contracting dimensions differ">));
  let kernel = (ReshapeKernel (MatMulKernel (HLO_AsMatrices $lhs, leftBatch, leftSummed, $result),
                                            (HLO_AsMatrices $rhs, rightBatch, rightSummed, $result), false, true),
                              (Shape $result));
  let multiplyAdds = (SumsOf $result, (Gather (Shape $lhs), leftSummed));
  let assemblyFormat = !strconcat(
      "$lhs `,` $rhs `,` custom<DotDimensions>($dot_dimension_numbers, $precision_config, $algorithm)", HLO_Signature);
}

// Each part is the permutation that gives [batch, space..., channels], or for
// the filter [space..., input channels, output channels].
def HLO_ConvLayout : HLO_Attr<"conv",
                              (ins DenseI64ArrayAttr:$input, DenseI64ArrayAttr:$filter, DenseI64ArrayAttr:$output),
                              "`<` custom<ConvLayout>($input, $filter, $output) `>`">;
foreach part = ["Input", "Filter", "Output"] in
  def HLO_ # part # Order : Define<(ins AttrT:$layout), (IntsOf (Part<HLO_ConvLayout, !tolower(part)> $layout))>;

def HLO_InSpace : Define<(ins AttrT:$list, IntsT:$order), (List 1, (HLO_OrAll $list, 1, (Sub (Length $order), 2)), 1)> {
  let summary = "A list for the spatial axes, with 1 for the batch and the channels.";
}
def HLO_PadsInSpace : Define<(ins AttrT:$padding, IntsT:$order),
    (List 0, 0, (HLO_OrAll $padding, 0, (Mul (Sub (Length $order), 2), 2)), 0, 0)>;
def HLO_ReversedAxes : Define<(ins AttrT:$reversal),
    (Filter $axis, (Range 0, (Length (HLO_OrAll:$flags $reversal, 0, 0))), (Ne (At $flags, $axis), 0))>;

def HLO_ConvolutionOp : HLO_Op<"convolution", "Slides a filter over an input that is spaced out and padded."> {
  let arguments = (ins AnyTensor:$lhs, AnyTensor:$rhs, OptionalAttr<DenseI64ArrayAttr>:$window_strides,
      OptionalAttr<I64ElementsAttr>:$padding, OptionalAttr<DenseI64ArrayAttr>:$lhs_dilation,
      OptionalAttr<DenseI64ArrayAttr>:$rhs_dilation, OptionalAttr<DenseBoolArrayAttr>:$window_reversal,
      HLO_ConvLayout:$dimension_numbers, ConfinedAttr<I64Attr, [IntPositive]>:$feature_group_count,
      ConfinedAttr<I64Attr, [IntPositive]>:$batch_group_count, OptionalAttr<ArrayAttr>:$precision_config);
  defvar order = (HLO_InputOrder $dimension_numbers);
  defvar filter = (Permute (Shape $rhs), (HLO_FilterOrder $dimension_numbers));
  let resultShape = (If (Ne $batch_group_count, 1), (UnknownShape),
      (If (Surely (Ne (Dim $lhs, (At order, -1)), (Mul (At filter, -2), $feature_group_count))),
          (Conflict<"its channels do not fit the filter's and the number of groups">),
          (Permute (WithAt (SlidingShape (Permute (Shape $lhs), order), (List 1, (Take filter, -2), 1),
                                         (HLO_InSpace $window_strides, order), (HLO_InSpace $lhs_dilation, order),
                                         (HLO_InSpace $rhs_dilation, order), (HLO_PadsInSpace $padding, order)),
                           -1, (At filter, -1)),
                   (Invert (HLO_OutputOrder $dimension_numbers)))));
  let kernel = (If (Ne $batch_group_count, 1), (NoKernel),
      (TransposeKernel
          (ConvKernel (SpacedPadKernel (TransposeKernel (CastKernel $lhs, $result), order),
                                       (HLO_InSpace $lhs_dilation, order),
                                       (HLO_PadsInSpace $padding, order), (ScalarTensor $result, 0)),
                      (ReverseKernel (TransposeKernel (CastKernel $rhs, $result), (HLO_FilterOrder $dimension_numbers)),
                                     (HLO_ReversedAxes $window_reversal)),
                      (HLO_InSpace $window_strides, order), (HLO_InSpace $rhs_dilation, order), "VALID", []<int>,
                      (If (Eq (Length order), 3), "NWC", (If (Eq (Length order), 4), "NHWC", "NDHWC"))),
          (Invert (HLO_OutputOrder $dimension_numbers))));
  let multiplyAdds = (SumsOf $result, (Take filter, -1));
  let assemblyFormat = !strconcat(
      "`(` $lhs `,` $rhs `)` `dim_numbers` `=` custom<ConvNumbers>($dimension_numbers) `,` `window` `=` "
      "custom<Window>($window_strides, $padding, $lhs_dilation, $rhs_dilation, $window_reversal)", HLO_Signature);
}

def HLO_FftType : HLO_Enum<"fft_type", ["FFT", "IFFT", "RFFT", "IRFFT"]>;
def HLO_FftOp : HLO_Op<"fft", "A Fourier transform of the last axes. Only that of real vectors has a kernel."> {
  let arguments = (ins AnyTensor:$operand, HLO_FftType:$fft_type, DenseI64ArrayAttr:$fft_length);
  let kernel = (If (All (Eq (StrOf $fft_type), "RFFT"), (Eq (IntsOf $fft_length), (List (Dim $operand, -1)))),
      (UnpackKernel (RealFourierKernel (ReshapeKernel $operand, (ExpandDimsShape (Shape $operand), -2)),
                                       (List 1, (IntsOf $fft_length)), $result), -2, 0),
      (NoKernel));
  let assemblyFormat = !strconcat("$operand `,` `type` `=` $fft_type `,` `length` `=` $fft_length", HLO_Signature);
}

#endif // GRAFT_STABLEHLO_OPS_PRODUCTS_TD
