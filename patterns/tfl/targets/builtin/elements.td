// The element types that the builtin kernels take.
#ifndef GRAFT_TFL_TARGETS_BUILTIN_ELEMENTS_TD
#define GRAFT_TFL_TARGETS_BUILTIN_ELEMENTS_TD

include "tfl/targets/builtin/target.td"

class TFL_Takes<list<Op> ops, list<Type> elements, dag value = TFL_First, string what = "data">
    : Refuses<ops, (Not (TensorOf<elements> value)), "its " # what # " must be " # AnyTypeOf<elements>.summary>;
class TFL_Gives<list<Op> ops, list<Type> elements> : TFL_Takes<ops, elements, TFL_Result, "result">;

// A kernel that computes reads 8-bit integers as quantized, and one that only
// copies them does not care.
defvar TFL_Q8 = [QI8, QUI8]<Type>;
defvar TFL_Q8Or16 = [QI8, QUI8, QI16]<Type>;
defvar TFL_Bytes = [QI8, QUI8, I8, UI8, TFL_Quint8]<Type>;
defvar TFL_Words = [F32, I32, I64]<Type>;
defvar TFL_Copied = TFL_Words # TFL_Bytes # [QI16, I16]<Type>;

let target = TFL_Builtins in {

def : TFL_Takes<[TFL_CeilOp, TFL_CosOp, TFL_FakeQuantOp, TFL_FloorOp, TFL_LocalResponseNormalizationOp, TFL_RFFT2dOp,
                 TFL_RoundOp, TFL_SinOp, TFL_SqrtOp, TFL_SquareOp, TFL_Conv3DOp, TFL_MultinomialOp,
                 TFL_NonMaxSuppressionV4Op, TFL_NonMaxSuppressionV5Op], [F32]>;
def : TFL_Takes<[TFL_EluOp], [F32, QI8]>;
def : TFL_Takes<[TFL_GeluOp, TFL_HardSwishOp, TFL_L2NormalizationOp, TFL_LogSoftmaxOp, TFL_PReluOp, TFL_Relu0To1Op,
                 TFL_Relu1Op], [F32, QI8, QUI8]>;
def : TFL_Takes<[TFL_ExpOp, TFL_LogOp, TFL_RsqrtOp], [F32, QI8, QI16]>;
def : TFL_Takes<[TFL_LeakyReluOp, TFL_LogisticOp, TFL_Relu6Op, TFL_ReluOp, TFL_SoftmaxOp, TFL_TanhOp,
                 TFL_FullyConnectedOp] # TFL_ConvolvingOps # TFL_PoolingOps, [F32, QI8, QUI8, QI16]>;
def : TFL_Takes<[TFL_TransposeConvOp], [F32, QI8, QUI8, QI16], TFL_Third>;
def : TFL_Takes<[TFL_Conv3DTransposeOp], [F32], TFL_Third>;
def : TFL_Takes<[TFL_BatchMatMulOp], [F32, QI8, QI16, I8]>;
def : TFL_Takes<[TFL_AbsOp], [F32, I32, I16, QI8, QI16]>;
def : TFL_Takes<[TFL_SignOp], [F32, F64, I32]>;
def : TFL_Takes<[TFL_Atan2Op], [F32, F64]>;
def : TFL_Takes<[TFL_BucketizeOp], [F32, F64, I32, I64]>;
def : TFL_Takes<[TFL_ComplexAbsOp, TFL_ImagOp, TFL_RealOp], [AnyComplex]>;
def : TFL_Takes<[TFL_CumsumOp, TFL_NegOp, TFL_RangeOp, TFL_ZerosLikeOp], TFL_Words>;
def : TFL_Takes<[TFL_AddNOp, TFL_PowOp, TFL_SegmentSumOp] # TFL_UnsortedSegmentOps, [F32, I32]>;
def : TFL_Takes<[TFL_LogicalAndOp, TFL_LogicalNotOp, TFL_LogicalOrOp, TFL_ReduceAllOp, TFL_ReduceAnyOp], [I1]>;
def : TFL_Takes<[TFL_BitwiseXorOp, TFL_RightShiftOp], [I8, I16, I32, UI8, UI16, UI32]>;

def : TFL_Takes<[TFL_AddOp], TFL_Words # TFL_Q8Or16 # [I16]<Type>>;
def : TFL_Takes<[TFL_SubOp, TFL_MeanOp, TFL_SumOp], TFL_Words # TFL_Q8Or16>;
def : TFL_Takes<[TFL_MulOp], TFL_Words # TFL_Q8Or16 # [I16, UI32, Complex64]<Type>>;
def : TFL_Takes<[TFL_DivOp], [F32, I32, QUI8]>;
def : TFL_Takes<[TFL_FloorDivOp], [F32, I8, I16, I32]>;
def : TFL_Takes<[TFL_FloorModOp], [F32, I8, I16, I32, I64]>;
def : TFL_Takes<[TFL_SquaredDifferenceOp], [F32, I32, QI8]>;
def : TFL_Takes<[TFL_ReduceProdOp], TFL_Words # [QI8, QI16]<Type>>;
def : TFL_Takes<[TFL_ArgMaxOp, TFL_ArgMinOp], [F32, I32, I1]<Type> # TFL_Bytes>;
def : TFL_Takes<[TFL_GreaterOp, TFL_LessEqualOp], TFL_Words # TFL_Q8>;
def : TFL_Takes<[TFL_GreaterEqualOp, TFL_LessOp], TFL_Words # TFL_Q8 # [I16, QI16]<Type>>;
def : TFL_Takes<[TFL_EqualOp, TFL_NotEqualOp], TFL_Words # TFL_Q8 # [I1, TFL_Str]<Type>>;
def : TFL_Takes<[TFL_WhereOp], TFL_Words # [I1, I8, UI8, UI32]<Type>>;
def : TFL_Takes<[TFL_ResizeBilinearOp], [F32, QI8, QUI8, QI16]>;

defvar TFL_Cast = [AnyFloat, I1, I8, I16, I32, I64, UI8, UI16, UI32, Complex64]<Type>;
def : TFL_Takes<[TFL_CastOp], TFL_Cast # TFL_Q8Or16 # [I4]<Type>>;
def : TFL_Gives<[TFL_CastOp], TFL_Cast # TFL_Q8Or16>;
def : Refuses<[TFL_CastOp], (All (TensorOf<[I4]> $input), (Not (F32Tensor $output))), "it casts i4 only to f32">;
def : TFL_Takes<[TFL_DequantizeOp], [QI8, QUI8, QI16, F16, QI4]>;
def : TFL_Takes<[TFL_QuantizeOp], [F32, QI8, QUI8, QI16, QI32]>;
def : TFL_Takes<[TFL_DensifyOp], [F32, F16, QI8, I8]>;

def : TFL_Takes<[TFL_MatrixDiagOp, TFL_MatrixSetDiagOp, TFL_MirrorPadOp, TFL_ReduceMaxOp, TFL_ReduceMinOp,
                 TFL_SplitVOp, TFL_TopKV2Op, TFL_UniqueOp] # TFL_BatchBlockOps # TFL_ExtremeOps # TFL_PaddingOps,
                TFL_Copied>;
def : TFL_Takes<[TFL_SplitOp], TFL_Copied, TFL_Second>;
def : TFL_Takes<[TFL_ReverseV2Op, TFL_TransposeOp], TFL_Copied # [I1]<Type>>;
def : TFL_Takes<[TFL_PackOp], TFL_Copied # [UI32]<Type>>;
def : TFL_Takes<[TFL_ConcatenationOp], TFL_Copied # [I1, UI32]<Type>>;
def : TFL_Takes<[TFL_SelectOp, TFL_SelectV2Op], TFL_Copied # [I1, UI32]<Type>, TFL_Second>;
def : TFL_Takes<[TFL_SliceOp, TFL_StridedSliceOp], TFL_Copied # [I1, UI32, TFL_Str]<Type>>;
def : TFL_Takes<[TFL_GatherNdOp], TFL_Copied # [I1, TFL_Str]<Type>>;
def : TFL_Takes<[TFL_GatherOp], TFL_Copied # [I1, I4, QI4, TFL_Str]<Type>>;
def : TFL_Takes<[TFL_TileOp], TFL_Words # TFL_Bytes # [I1, TFL_Str]<Type>>;
def : TFL_Takes<TFL_DepthBlockOps, TFL_Words # TFL_Bytes>;
def : TFL_Takes<[TFL_SparseToDenseOp], TFL_Words # TFL_Bytes, TFL_Third>;
def : TFL_Takes<[TFL_OneHotOp], TFL_Words # TFL_Bytes # [I1]<Type>, TFL_Third>;
def : TFL_Takes<[TFL_ScatterNdOp], TFL_Words # [I1, I8, UI8]<Type>, TFL_Second>;
def : TFL_Takes<[TFL_UnpackOp], [F32, I32, I1, I16, QI16]<Type> # TFL_Bytes>;
def : TFL_Takes<[TFL_ResizeNearestNeighborOp], [F32, I16, QI16]<Type> # TFL_Bytes>;
def : TFL_Takes<[TFL_ReverseSequenceOp], TFL_Words # [I16, QI16, UI8, QUI8]<Type>>;
def : TFL_Takes<[TFL_DynamicUpdateSliceOp], TFL_Words # [F16, I1, I8, QI8]<Type>>;
def : TFL_Takes<[TFL_FillOp], TFL_Words # [F16, I1, I8, QI8, I16, QI16, TFL_Str]<Type>, TFL_Second>;
def : TFL_Takes<[TFL_EmbeddingLookupOp], [F32, QI4]<Type> # TFL_Bytes, TFL_Second>;
def : TFL_Takes<[TFL_BroadcastToOp], TFL_Copied # [I1, F16, F64, UI16, UI32, UI64, AnyComplex]<Type>>;

def : TFL_Takes<[TFL_SelectOp, TFL_SelectV2Op], [I1], TFL_First, "condition">;
def : TFL_Takes<[TFL_CumsumOp, TFL_OneHotOp, TFL_ReduceAllOp, TFL_ReduceAnyOp, TFL_ReshapeOp, TFL_ReverseV2Op,
                 TFL_RFFT2dOp, TFL_SegmentSumOp, TFL_StridedSliceOp, TFL_TransposeOp, TFL_MultinomialOp]
                # TFL_BatchBlockOps # TFL_NumericReductionOps # TFL_ResizingOps # TFL_UnsortedSegmentOps,
                [I32], TFL_Second, "second operand">;
def : TFL_Takes<[TFL_NonMaxSuppressionV4Op, TFL_NonMaxSuppressionV5Op, TFL_ScatterNdOp, TFL_SplitVOp,
                 TFL_StridedSliceOp] # TFL_BatchBlockOps # TFL_UnsortedSegmentOps, [I32], TFL_Third, "third operand">;
def : TFL_Takes<[TFL_StridedSliceOp], [I32], (OperandAt $_op, 3), "strides">;
def : TFL_Takes<[TFL_Conv3DTransposeOp, TFL_EmbeddingLookupOp, TFL_RandomStandardNormalOp, TFL_RandomUniformOp,
                 TFL_ScatterNdOp, TFL_SplitOp, TFL_TransposeConvOp], [I32], TFL_First, "first operand">;
def : TFL_Takes<[TFL_ArgMaxOp, TFL_ArgMinOp, TFL_BroadcastToOp, TFL_ExpandDimsOp, TFL_MirrorPadOp,
                 TFL_ReverseSequenceOp, TFL_SliceOp, TFL_SparseToDenseOp, TFL_SplitVOp, TFL_TileOp] # TFL_PaddingOps,
                [I32, I64], TFL_Second, "second operand">;
def : TFL_Takes<[TFL_DynamicUpdateSliceOp], [I32, I64], TFL_Third, "indices">;
def : TFL_Takes<[TFL_BroadcastArgsOp, TFL_FillOp, TFL_OneHotOp, TFL_SparseToDenseOp], [I32, I64], TFL_First,
                "first operand">;
def : TFL_Takes<[TFL_GatherNdOp, TFL_GatherOp], [I32, I64, I16], TFL_Second, "indices">;
def : TFL_Takes<[TFL_TopKV2Op], [I32, I16], TFL_Second, "k">;
def : Miscomputes<[TFL_SliceOp], (Not (SameElementType $begin, $size)), "it reads the sizes in the type of the starts">;

def : TFL_Gives<TFL_ComparingOps, [I1]>;
def : TFL_Gives<[TFL_DequantizeOp, TFL_RandomStandardNormalOp, TFL_RandomUniformOp], [F32]>;
def : TFL_Gives<[TFL_ArgMaxOp, TFL_ArgMinOp, TFL_MultinomialOp, TFL_ShapeOp], [I32, I64]>;
def : TFL_Gives<[TFL_BucketizeOp, TFL_NonMaxSuppressionV4Op, TFL_NonMaxSuppressionV5Op, TFL_RankOp], [I32]>;
def : Refuses<[TFL_ComplexAbsOp, TFL_ImagOp, TFL_RealOp], (Not (All (IsFloat $output), (Eq (Mul (BitWidth $output), 2), (BitWidth $input)))),
              "its result must have the type of a part">;
def : TFL_Gives<[TFL_WhereOp], [I64]>;
def : TFL_Gives<[TFL_RFFT2dOp], [Complex64]>;
def : TFL_Takes<[TFL_TopKV2Op], [I32, I16], (At (Results $_op), 1), "indices">;
def : TFL_Takes<[TFL_UniqueOp], [I32, I64], (At (Results $_op), 1), "indices">;

}

#endif // GRAFT_TFL_TARGETS_BUILTIN_ELEMENTS_TD
