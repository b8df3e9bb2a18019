// The target of the builtin kernels, and the words in which its limits are stated.
#ifndef GRAFT_TFL_TARGETS_BUILTIN_TARGET_TD
#define GRAFT_TFL_TARGETS_BUILTIN_TARGET_TD

include "tfl/targets/target.td"

def TFL_Builtins : TFL_Target<"tfl-builtin", "the interpreter"> {
  let definesOps = 1;
}

// By place, as one limit serves ops whose names for them differ.
defvar TFL_First = (OperandAt $_op, 0);
defvar TFL_Second = (OperandAt $_op, 1);
defvar TFL_Third = (OperandAt $_op, 2);
defvar TFL_Result = (FirstResult $_op);

def TFL_IsEmpty : Define<(ins TypeT:$x), (Contains (Shape $x), 0)> {
  let summary = "Whether a size is 0.";
}
def TFL_StoredAlike : Define<(ins TypeT:$a, TypeT:$b),
    (Any (SameElementType $a, $b), (All (IsQuantized $a), (IsQuantized $b), (Eq (StorageType $a), (StorageType $b))))> {
  let summary = "Whether two element types differ at most in their scales and zero points.";
}
def TFL_HasNoZeroPoint : Fn<BoolT, (ins TypeT:$type),
    "$type.quantization() == nullptr || std::ranges::count($type.quantization()->zero_points, 0) == "
    "$type.quantization()->zero_points.size()"> {
  let summary = "Whether the stored 0 stands for 0, at every index.";
  let header = "algorithm";
}

defvar TFL_FusedBinaryOps = [TFL_AddOp, TFL_DivOp, TFL_MulOp, TFL_SubOp]<Op>;
defvar TFL_ExtremeOps = [TFL_MaximumOp, TFL_MinimumOp]<Op>;
defvar TFL_ComparingOps = [TFL_EqualOp, TFL_GreaterEqualOp, TFL_GreaterOp, TFL_LessEqualOp, TFL_LessOp,
                           TFL_NotEqualOp]<Op>;
defvar TFL_PoolingOps = [TFL_AveragePool2DOp, TFL_MaxPool2DOp]<Op>;
defvar TFL_ResizingOps = [TFL_ResizeBilinearOp, TFL_ResizeNearestNeighborOp]<Op>;
defvar TFL_BatchBlockOps = [TFL_BatchToSpaceNdOp, TFL_SpaceToBatchNdOp]<Op>;
defvar TFL_DepthBlockOps = [TFL_DepthToSpaceOp, TFL_SpaceToDepthOp]<Op>;
defvar TFL_PaddingOps = [TFL_PadOp, TFL_PadV2Op]<Op>;
defvar TFL_ConvolvingOps = [TFL_Conv2DOp, TFL_DepthwiseConv2DOp]<Op>;
defvar TFL_UnsortedSegmentOps = [TFL_UnsortedSegmentMaxOp, TFL_UnsortedSegmentMinOp, TFL_UnsortedSegmentProdOp,
                                 TFL_UnsortedSegmentSumOp]<Op>;
defvar TFL_NumericReductionOps = [TFL_MeanOp, TFL_ReduceMaxOp, TFL_ReduceMinOp, TFL_ReduceProdOp, TFL_SumOp]<Op>;

#endif // GRAFT_TFL_TARGETS_BUILTIN_TARGET_TD
