// The ops that the GPU delegate has, and how it sees their tensors.
#ifndef GRAFT_TFL_TARGETS_GPU_OPS_TD
#define GRAFT_TFL_TARGETS_GPU_OPS_TD

include "tfl/targets/device.td"

defvar GpuUnaryOps = [TFL_AbsOp, TFL_CosOp, TFL_EluOp, TFL_ExpOp, TFL_FloorOp, TFL_GeluOp, TFL_LeakyReluOp, TFL_LogOp,
    TFL_LogisticOp, TFL_NegOp, TFL_ReluOp, TFL_Relu1Op, TFL_Relu6Op, TFL_RsqrtOp, TFL_SignOp, TFL_SinOp, TFL_SqrtOp,
    TFL_SquareOp, TFL_TanhOp]<Op>;
defvar GpuOtherArithmetic = [TFL_DivOp, TFL_FloorDivOp, TFL_FloorModOp, TFL_MaximumOp, TFL_MinimumOp, TFL_PowOp,
    TFL_SquaredDifferenceOp, TFL_SubOp]<Op>;
defvar GpuArithmetic = [TFL_AddOp, TFL_AddNOp, TFL_MulOp]<Op> # GpuOtherArithmetic;
defvar GpuLogic = TFL_ComparingOps # [TFL_LogicalAndOp]<Op>;
defvar GpuBinaryOps = GpuArithmetic # GpuLogic;
defvar GpuSelects = [TFL_SelectOp, TFL_SelectV2Op]<Op>;
defvar GpuPads = [TFL_MirrorPadOp, TFL_PadOp, TFL_PadV2Op]<Op>;
defvar GpuSlices = [TFL_SliceOp, TFL_StridedSliceOp]<Op>;
defvar GpuLayers = [TFL_Conv2DOp, TFL_DepthwiseConv2DOp, TFL_FullyConnectedOp, TFL_TransposeConvOp]<Op>;

defvar AllGpuOps =
    GpuUnaryOps # GpuBinaryOps # GpuSelects # TFL_NumericReductionOps # GpuPads # GpuSlices # TFL_PoolingOps # TFL_ResizingOps # GpuLayers #
    [TFL_BatchMatMulOp, TFL_CastOp, TFL_ConcatenationOp, TFL_CumsumOp, TFL_DensifyOp, TFL_DepthToSpaceOp,
     TFL_DequantizeOp, TFL_GatherOp, TFL_HardSwishOp, TFL_OneHotOp, TFL_PackOp, TFL_PReluOp, TFL_QuantizeOp,
     TFL_ReshapeOp, TFL_SoftmaxOp, TFL_SpaceToDepthOp, TFL_SplitOp, TFL_SplitVOp, TFL_TileOp, TFL_TransposeOp,
     TFL_UnpackOp]<Op>;
def GpuOps : OpGroup<AllGpuOps>;

def IsGpuConstant : Define<(ins ValueT:$value),
    (Any (TFL_IsStored $value),
         (All (IsOp $value, TFL_DequantizeOp), (IsConstant (OperandAt (DefiningOp $value), 0))))> {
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
def HasGpuElements : Define<(ins TypeT:$type), (TensorOf<[F32, F16, I8, UI8, QI8, QUI8]> $type)> {
  let summary = "Whether the GPU delegate takes such a tensor to be of floats, or of bytes that stand for floats.";
}

#endif // GRAFT_TFL_TARGETS_GPU_OPS_TD
