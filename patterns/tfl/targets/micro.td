// TensorFlow Lite Micro, with its reference kernels: see the resolver and the
// folder kernels/ of its sources. It reads no versions. An op that it refuses
// fails the model, when that loads or when it runs.
#ifndef GRAFT_TFL_TARGETS_MICRO_TD
#define GRAFT_TFL_TARGETS_MICRO_TD

include "tfl/targets/builtin/elements.td"
include "tfl/targets/builtin/quantization.td"
include "tfl/targets/device.td"

// Ops, by the elements that they give. Those that compute need a scale for 8 or 16 bits.
class MicroOps<list<Type> elements_, list<Op> ops_> {
  list<Type> elements = elements_;
  list<Op> ops = ops_;
}
defvar MicroComparisons = [TFL_GreaterEqualOp, TFL_LessOp, TFL_LessEqualOp]<Op>;
defvar MicroLayers = [TFL_BatchMatMulOp, TFL_Conv2DOp, TFL_DepthwiseConv2DOp, TFL_FullyConnectedOp, TFL_TransposeConvOp]<Op>;
defvar MicroOpsByResult = [
    MicroOps<[F32], [TFL_CeilOp, TFL_CosOp, TFL_DequantizeOp, TFL_ExpOp, TFL_FloorOp, TFL_FloorDivOp, TFL_FloorModOp,
                     TFL_LogOp, TFL_NegOp, TFL_RoundOp, TFL_SinOp, TFL_SqrtOp, TFL_SquareOp]>,
    MicroOps<[F32, QI8], [TFL_AddNOp, TFL_CumsumOp, TFL_EluOp, TFL_HardSwishOp, TFL_L2NormalizationOp, TFL_LogSoftmaxOp,
                          TFL_ReduceMaxOp, TFL_ReduceMinOp, TFL_ResizeBilinearOp, TFL_RsqrtOp]>,
    MicroOps<[F32, QI8, QI16], MicroLayers # [TFL_AveragePool2DOp, TFL_LeakyReluOp, TFL_LogisticOp, TFL_MaxPool2DOp,
                                              TFL_MeanOp, TFL_PReluOp, TFL_ReluOp, TFL_Relu6Op,
                                              TFL_ResizeNearestNeighborOp, TFL_SoftmaxOp, TFL_SumOp, TFL_TanhOp]<Op>>,
    MicroOps<[F32, QI8, QI16, I16], [TFL_AbsOp]>,
    MicroOps<[F32, QI8, I32], [TFL_DivOp]>,
    MicroOps<[F32, QI8, QI16, I32], [TFL_AddOp, TFL_MulOp, TFL_SquaredDifferenceOp, TFL_SubOp]>,
    MicroOps<[F32, QI8, I8], [TFL_BatchToSpaceNdOp, TFL_DepthToSpaceOp, TFL_EmbeddingLookupOp, TFL_GatherOp,
                              TFL_GatherNdOp, TFL_MirrorPadOp, TFL_SpaceToBatchNdOp, TFL_SpaceToDepthOp]>,
    MicroOps<[F32, QI8, I8, I32], [TFL_FillOp]>,
    MicroOps<[F32, QI8, I8, I32, I64], [TFL_ZerosLikeOp]>,
    MicroOps<[F32, QI8, I8, QI16, I16], [TFL_ExpandDimsOp, TFL_SelectV2Op, TFL_TransposeOp]>,
    MicroOps<[F32, QI8, I8, QI16, I16, I32], [TFL_DynamicUpdateSliceOp, TFL_PadOp, TFL_PadV2Op, TFL_SplitOp, TFL_SplitVOp,
                                              TFL_UnpackOp]>,
    MicroOps<[F32, QI8, I8, QI16, I16, I32, I1], [TFL_SliceOp, TFL_StridedSliceOp]>,
    MicroOps<[F32, QI8, I8, QI16, I16, I32, I64], [TFL_MaximumOp, TFL_MinimumOp, TFL_PackOp]>,
    MicroOps<[F32, QI8, I8, QI16, I16, I32, I64, I1], [TFL_ConcatenationOp]>,
    MicroOps<[F32, QI8, I8, QI16, I16, I32, I64, I1, QUI8, UI8], [TFL_ReverseV2Op]>,
    MicroOps<[F32, QI8, I8, QI16, I16, I32, UI32], [TFL_CastOp]>,
    MicroOps<[QI8, QUI8, QI16, QI32], [TFL_QuantizeOp]>,
    MicroOps<[I32], [TFL_ArgMaxOp, TFL_ArgMinOp, TFL_ShapeOp]>,
    MicroOps<[I32, I64], [TFL_BroadcastArgsOp]>,
    MicroOps<[I1], MicroComparisons # [TFL_EqualOp, TFL_GreaterOp, TFL_LogicalAndOp, TFL_LogicalNotOp, TFL_LogicalOrOp,
                                       TFL_NotEqualOp, TFL_ReduceAllOp]<Op>>];

def TFL_MicroRuntime : TFL_Device<"tfl-micro", "TensorFlow Lite Micro",
    !foldl([TFL_BroadcastToOp, TFL_ReshapeOp, TFL_SqueezeOp]<Op>, MicroOpsByResult, all, row, all # row.ops),
    ["ASSIGN_VARIABLE", "CALL_ONCE", "IF", "L2_POOL_2D", "READ_VARIABLE", "SVDF", "UNIDIRECTIONAL_SEQUENCE_LSTM",
     "VAR_HANDLE", "WHILE"]>;

class MicroMaxRank<int rank, list<Op> ops>
    : Refuses<ops, (Some $value, TFL_Tensors, (Gt (Rank $value), rank)), "it takes at most " # rank # " axes">;

def MicroOpsOfAnyRank : OpGroup<[TFL_MirrorPadOp, TFL_PackOp, TFL_ReshapeOp, TFL_SqueezeOp, TFL_UnpackOp]>;
def IsSignalOp : Fn<BoolT, (ins StrT:$code), "$code.starts_with(\"Signal\")">;

let target = TFL_MicroRuntime in {

def : Leaves<[TFL_CustomOp],
             (Not (Any (Eq $custom_code, "CIRCULAR_BUFFER"), (Eq $custom_code, "TFLite_Detection_PostProcess"),
                       (Eq $custom_code, "ethos-u"), (IsSignalOp $custom_code))),
             "it has no such custom op">;

foreach row = MicroOpsByResult in def : TFL_Gives<row.ops, row.elements>;
def : TFL_Takes<MicroComparisons, [F32, QI8, I32, I64]>;
def : TFL_Takes<[TFL_EqualOp, TFL_NotEqualOp], [F32, QI8, I32, I64, I1]>;
def : TFL_Takes<[TFL_GreaterOp], [F32, QI8, QI16, I32, I64]>;
def : TFL_Takes<[TFL_ArgMaxOp, TFL_ArgMinOp], [F32, QI8, I8]>;
def : TFL_Takes<[TFL_CastOp], [F32, QI8, I8, QI16, I16, I32, UI32, I1]>;
def : TFL_Takes<[TFL_DequantizeOp], [QI8, QUI8, QI16]>;
def : TFL_Takes<[TFL_ArgMaxOp, TFL_ArgMinOp, TFL_ExpandDimsOp, TFL_GatherOp, TFL_GatherNdOp, TFL_PadOp, TFL_PadV2Op],
                [I32], TFL_Second, "second operand">;
def : Refuses<[TFL_QuantizeOp],
              (Not (All (IsPerTensor $output),
                        (Any (All (TensorOf<[F32, QI32]> $input), (TensorOf<[QI8, QI16]> $output)),
                             (All (TensorOf<[QI16]> $input), (Not (TensorOf<[QUI8]> $output))),
                             (All (TensorOf<[QUI8]> $input), (TensorOf<[QI8]> $output)), (TensorOf<[QI8]> $input)))),
              "it does not convert between these types">;
def : Refuses<MicroLayers, (Ne (IsQuantized TFL_Second), (IsQuantized $output)),
              "it has no layers of floats with quantized weights">;
def : Refuses<[TFL_BatchMatMulOp], (Not (TFL_StoredAlike $x, $y)), "it multiplies only matrices of one type">;

def : MicroMaxRank<4, [TFL_BatchToSpaceNdOp, TFL_L2NormalizationOp, TFL_PReluOp, TFL_SpaceToBatchNdOp, TFL_StridedSliceOp]>;
def : MicroMaxRank<8, [TFL_SqueezeOp]>;
def : MicroMaxRank<5, [TFL_BatchMatMulOp, TFL_BroadcastToOp, TFL_PadOp, TFL_PadV2Op, TFL_SliceOp, TFL_TransposeOp]>;
def : Refuses<[], (All (Some $value, TFL_Tensors, (Gt (Rank $value), 6)), (Not (IsOp $_op, MicroOpsOfAnyRank))),
              "it takes at most 6 axes">;
def : Refuses<[TFL_BatchToSpaceNdOp, TFL_SpaceToBatchNdOp], (Lt (Rank $input), 3), "it takes only 3 or 4 axes">;

def : Refuses<[TFL_BroadcastToOp, TFL_ExpandDimsOp, TFL_PadOp, TFL_PadV2Op, TFL_ResizeBilinearOp,
               TFL_ResizeNearestNeighborOp, TFL_TransposeOp],
              (Not (WillBeConstant TFL_Second)), "it needs a constant as the second operand">;
def : Refuses<[TFL_FillOp], (Not (WillBeConstant $dims)), "it needs a constant shape">;
def : Refuses<[TFL_SplitOp, TFL_SplitVOp], (Not (WillBeConstant $split_dim)), "it needs a constant axis">;
def : Refuses<[TFL_StridedSliceOp], (Not (Every $value, (List $begin, $end, $strides), (WillBeConstant $value))),
              "it needs constant bounds">;

def : Refuses<[TFL_StridedSliceOp],
              (Any (Ne $ellipsis_mask, 0), (Ne $new_axis_mask, 0), $offset, (Ne (NumElements $begin), (Rank $input))),
              "it needs a start and an end for each axis, and adds none">;
def : Refuses<[TFL_TransposeOp], (Lt (MinElement $perm), 0), "it takes no axis counted from the end">;
def : Refuses<[TFL_ConcatenationOp], (Gt (Length $values), 10), "it joins at most 10 tensors">;
def : Refuses<[TFL_ConcatenationOp], (Ne $fused_activation_function, "NONE"), "it has no activation there">;
def : Refuses<[TFL_GatherNdOp], (Gt (Dim $indices, -1), 5), "it takes at most 5 coordinates">;
def : Refuses<[TFL_DepthwiseConv2DOp], (Ne (Mul (Dim $input, 3), $depth_multiplier), (Dim $filter, 3)),
              "it trusts `depth_multiplier`">;
def : Refuses<[TFL_AddNOp], (Lt (Length $inputs), 2), "it adds at least 2 tensors">;

def : Miscomputes<[TFL_AddOp], (All (IsInteger $output), (Ne $fused_activation_function, "NONE")),
                  "it ignores the activation of integers">;
def : Miscomputes<[TFL_Relu6Op], (Not (SameElementType $x, $y)), "it does not rescale">;
def : Miscomputes<[TFL_TanhOp], (All (TensorOf<[QI8]> $output), (Not (TFL_HasGrid $output, 128, 0, 0))),
                  "it always gives steps of 1/128">;
def : Miscomputes<[TFL_LogisticOp], (All (TensorOf<[QI8]> $y), (Not (TFL_HasGrid $y, 256, -128, 0))),
                  "it always gives steps of 1/256">;
def : Miscomputes<[TFL_DequantizeOp], (IsPerAxis $input), "it reads only the first scale">;

}

#endif // GRAFT_TFL_TARGETS_MICRO_TD
