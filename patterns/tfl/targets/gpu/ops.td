// The ops that the GPU delegate has, and how it sees their tensors.
#ifndef GRAFT_TFL_TARGETS_GPU_OPS_TD
#define GRAFT_TFL_TARGETS_GPU_OPS_TD

include "tfl/targets/device.td"

defvar GpuRectifiers = [TFL_LeakyReluOp, TFL_ReluOp, TFL_Relu1Op, TFL_Relu6Op]<Op>;
defvar GpuFunctions = [TFL_AbsOp, TFL_CosOp, TFL_EluOp, TFL_ExpOp, TFL_FloorOp, TFL_GeluOp, TFL_HardSwishOp, TFL_LogOp,
    TFL_LogisticOp, TFL_NegOp, TFL_RsqrtOp, TFL_SignOp, TFL_SinOp, TFL_SqrtOp, TFL_SquareOp, TFL_TanhOp]<Op>;
defvar GpuUnaryOps = GpuRectifiers # GpuFunctions;
defvar GpuOtherArithmetic = [TFL_DivOp, TFL_FloorDivOp, TFL_FloorModOp, TFL_MaximumOp, TFL_MinimumOp, TFL_PowOp,
    TFL_SquaredDifferenceOp, TFL_SubOp]<Op>;
defvar GpuArithmetic = [TFL_AddOp, TFL_AddNOp, TFL_MulOp]<Op> # GpuOtherArithmetic;
defvar GpuLogic = TFL_ComparingOps # [TFL_LogicalAndOp]<Op>;
defvar GpuBinaryOps = GpuArithmetic # GpuLogic;
defvar GpuSelects = [TFL_SelectOp, TFL_SelectV2Op]<Op>;
defvar GpuPads = [TFL_MirrorPadOp, TFL_PadOp, TFL_PadV2Op]<Op>;
defvar GpuSlices = [TFL_SliceOp, TFL_StridedSliceOp]<Op>;
defvar GpuLayers = [TFL_Conv2DOp, TFL_DepthwiseConv2DOp, TFL_FullyConnectedOp, TFL_TransposeConvOp]<Op>;

// It looks at how many of their operands are computed before it chooses them.
defvar GpuOpsThatCountOperands = GpuFunctions # GpuOtherArithmetic # GpuPads # TFL_DepthBlockOps #
    TFL_NumericReductionOps # TFL_PoolingOps # TFL_ResizingOps #
    [TFL_CastOp, TFL_GatherOp, TFL_QuantizeOp, TFL_ReshapeOp, TFL_TileOp, TFL_TransposeOp]<Op>;
defvar AllGpuOps = GpuOpsThatCountOperands # GpuLayers # GpuLogic # GpuRectifiers # GpuSelects # GpuSlices #
    [TFL_AddOp, TFL_AddNOp, TFL_BatchMatMulOp, TFL_ConcatenationOp, TFL_CumsumOp, TFL_DensifyOp, TFL_DequantizeOp,
     TFL_MulOp, TFL_OneHotOp, TFL_PackOp, TFL_PReluOp, TFL_SoftmaxOp, TFL_SplitOp, TFL_SplitVOp, TFL_UnpackOp]<Op>;
def GpuOps : OpGroup<AllGpuOps>;

def IsGpuConstant : Define<(ins ValueT:$value),
    (Any (TFL_IsStored $value),
         (All (IsOp $value, TFL_DequantizeOp), (WillBeConstant (OperandAt (DefiningOp $value), 0))))> {
  let summary = "Whether the GPU delegate reads the value from the file, as it does through a DEQUANTIZE of f16.";
}
def IsGpuTensor : Define<(ins ValueT:$value), (Not (Any (IsNone $value), (IsGpuConstant $value)))> {
  let summary = "Whether the GPU delegate holds the value in a tensor that is filled when the model runs.";
}
def NumGpuTensors : Define<(ins OpT:$op), (Length (Filter $operand, (Operands $op), (IsGpuTensor $operand)))> {
  let summary = "How many of the operands are such tensors.";
}
def GpuLayout : Define<(ins IntsT:$shape), (List (Take $shape, 1), (PadRank (Drop $shape, 1), 3))> {
  let summary = "The batch, height, width and channels of such a tensor. Its first axis is the batch, whatever its rank.";
}
def GpuChannels : Define<(ins TypeT:$type), (At (GpuLayout (Shape $type)), 3)>;
def HasGpuElements : Define<(ins TypeT:$type), (All (TensorOf<[F32, F16, QI8, QUI8]> $type), (Not (IsPerAxis $type)))> {
  let summary = "Whether the GPU delegate computes on such elements: floats, or bytes that stand for them by one scale.";
}

#endif // GRAFT_TFL_TARGETS_GPU_OPS_TD
