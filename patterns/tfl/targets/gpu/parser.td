// The ops on which the GPU delegate fails, once it has chosen them: see each
// parser's Parse in model_builder.cc of its sources.
#ifndef GRAFT_TFL_TARGETS_GPU_PARSER_TD
#define GRAFT_TFL_TARGETS_GPU_PARSER_TD

include "tfl/targets/gpu/choice.td"

def GpuReadsSlope : Define<(ins IntsT:$slope, IntsT:$layout),
    (All (Gt (Length $slope), 0),
         (If (Eq (Product (Take $slope, -1)), 1), (Eq (At $slope, -1), (At $layout, 3)),
             (All (Gt (Length $slope), 2), (Eq (PadRank $slope, 4), (WithAt $layout, 0, 1)))))>;

def IsMaskedAt : Define<(ins IntT:$mask, IntT:$axis), (Eq (Mod (Div $mask, (Product (Repeat 2, $axis))), 2), 1)>;
// It does not clamp a bound to its axis.
def GpuBound : Define<(ins IntsT:$bounds, IntT:$mask, IntT:$axis, IntT:$size, IntT:$masked),
    (If (IsMaskedAt $mask, $axis), $masked, (If (Lt (At:$bound $bounds, $axis), 0), (Add $bound, $size), $bound))>;

let target = TFL_GpuDelegate in {

def : Breaks<[], (Some $value, TFL_Tensors, (All (Eq (Rank $value), 0), (IsGpuTensor $value))),
             "it has no tensors of rank 0">;
def : Breaks<[], (Some $value, TFL_Tensors,
                       (All (Any (TensorOf<[I8, UI8]> $value), (IsPerAxis $value)), (IsGpuTensor $value))),
             "it needs one scale for a tensor of bytes">;

def : Breaks<GpuOtherArithmetic # GpuLogic # [TFL_BatchMatMulOp, TFL_FullyConnectedOp]<Op>, (Eq TFL_First, TFL_Second),
             "it cannot read one tensor twice">;
def : Breaks<GpuSelects, (All (Eq $x, $y), (IsGpuTensor $x)), "it cannot read one tensor twice">;
// Where it has to reshape the values, it reads copies.
def : Breaks<[TFL_PackOp],
             (All (Eq (GpuLayout (Shape TFL_First)), (GpuLayout (WithAt (Shape $output), $axis, 1))),
                  (Some $value, $values, (Gt (Length (Filter $other, $values, (Eq $other, $value))), 1))),
             "it cannot read one tensor twice">;

def : Breaks<GpuRectifiers # GpuSelects # GpuSlices #
             [TFL_BatchMatMulOp, TFL_Conv2DOp, TFL_CumsumOp, TFL_DepthwiseConv2DOp, TFL_GatherOp, TFL_OneHotOp,
              TFL_PReluOp, TFL_SoftmaxOp, TFL_SplitVOp, TFL_UnpackOp]<Op>,
             (IsGpuConstant TFL_First), "it takes no constant as the first operand">;
def : Breaks<GpuBinaryOps # [TFL_SplitOp]<Op>, (Eq (NumGpuTensors $_op), 0), "it computes nothing from constants alone">;
def : Breaks<[TFL_TransposeConvOp], (IsGpuConstant $input), "it takes no constant input">;
def : Breaks<GpuSlices # [TFL_OneHotOp, TFL_PReluOp, TFL_SplitVOp]<Op>, (Gt (NumGpuTensors $_op), 1),
             "it needs constants after the first operand">;
def : Breaks<[TFL_SplitOp, TFL_TransposeConvOp], (IsGpuTensor TFL_First), "it needs a constant as the first operand">;

def : Breaks<GpuBinaryOps,
             (Some $value, (Operands $_op), (All (Eq (Rank $value), 4), (Ne (Dim $value, 0), 1), (IsGpuConstant $value))),
             "it takes no constant with a batch">;
def : Breaks<[TFL_ConcatenationOp, TFL_PackOp],
             (Some $value, $values, (All (Ne (Rank $value), 4), (IsGpuConstant $value))),
             "it joins constants only if they have 4 axes">;
def : Breaks<GpuSelects,
             (Any (All (Lt (Rank $x), 4), (Gt (NumElements $x), 1), (IsGpuConstant $x)),
                  (All (Lt (Rank $y), 3), (Gt (NumElements $y), 1), (IsGpuConstant $y))),
             "it selects from no constant of this rank">;
def : Breaks<[TFL_DequantizeOp], (All (IsOp $input, TFL_QConstOp), (Ne (Rank $input), 4)),
             "it dequantizes constants only if they have 4 axes">;
def : Breaks<[TFL_BatchMatMulOp], (All (Ne (Rank $y), 2), (IsGpuConstant $y)),
             "it multiplies by a constant only if that is one matrix">;
def : Breaks<[TFL_PReluOp], (Not (GpuReadsSlope (Shape $alpha), (GpuLayout (Shape $input)))),
             "it needs a slope for each channel, or for each element of an image">;

// It takes the second computed operand to be the weights.
def : Breaks<GpuLayers, (All (IsGpuTensor $bias), (IsGpuConstant TFL_Second)), "it needs a constant bias">;
def : Breaks<[TFL_FullyConnectedOp], (All (Ne (GpuChannels $input), (Dim $filter, 1)), (IsGpuConstant $filter)),
             "it does not flatten its input to the width of the weights">;
def : Breaks<[TFL_Conv2DOp, TFL_DepthwiseConv2DOp], (All (Ne (Dim $input, 3), (Dim $filter, 3)), (IsGpuTensor $filter)),
             "it needs constant weights for groups or a depth multiplier">;

def : Breaks<[TFL_TransposeOp], (Eq (Rank $input), 1), "it needs at least 2 axes">;

// Of 3 axes it takes the first to be the height, which is 1, and the whole batch.
def : Breaks<[TFL_StridedSliceOp],
             (Any (Ne (NumElements $begin), (Rank $input)), (Lt (MinElement $strides), 0),
                  (All (Eq (Rank $input), 3), (Ne (Dim $input, 0), (Dim $output, 0))),
                  (Some $axis, (Range 0, (Rank $input)),
                        (Ne (Div (Add (Sub (GpuBound $end, $end_mask, $axis,
                                                     (At:$size (If:$sizes (Eq (Rank $input), 3), (WithAt (Shape $input), 0, 1),
                                                                          (Shape $input)), $axis), $size),
                                           (GpuBound $begin, $begin_mask, $axis, $size, 0)),
                                      (Sub (At:$step (IntsOf $strides), $axis), 1)), $step),
                            (If (All (Eq (Rank $input), 3), (Eq $axis, 0)), 1, (Dim $output, $axis))))),
             "it slices only forwards, between bounds that lie within each axis">;

}

#endif // GRAFT_TFL_TARGETS_GPU_PARSER_TD
