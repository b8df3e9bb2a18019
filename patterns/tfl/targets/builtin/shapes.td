// The ranks and sizes that the builtin kernels take. An unknown rank passes.
#ifndef GRAFT_TFL_TARGETS_BUILTIN_SHAPES_TD
#define GRAFT_TFL_TARGETS_BUILTIN_SHAPES_TD

include "tfl/targets/builtin/target.td"

class TFL_TakesRank<list<Op> ops, int most, dag value = TFL_First>
    : Refuses<ops, (Gt (Rank value), most), "it takes at most " # most # " axes">;
class TFL_BroadcastsRank<list<Op> ops, int most>
    : Refuses<ops, (All (Gt (Rank TFL_Result), most),
                        (Possibly (Not (Every $each, (Operands $_op), (SameShape $each, TFL_First))))),
              "it broadcasts at most " # most # " axes">;
class TFL_NeedsRank<list<Op> ops, dag value, int rank, string what>
    : Refuses<ops, (Ne (Rank value), rank),
              "its " # what # " must be a " # !cond(!eq(rank, 0): "scalar", !eq(rank, 1): "vector", true: "matrix")>;

def TFL_CountBits : Fn<IntT, (ins IntT:$mask), "std::popcount(static_cast<uint32_t>($mask))"> {
  let summary = "How many bits of a mask are set.";
  let header = "bit";
}
def TFL_SpreadsNothing : Define<(ins IntsT:$from, IntsT:$to),
    (Not (Every $i, (Range 0, (Length $to)),
        (Any (Ne (At $from, $i), 1), (Ne (At $to, $i), 0), (Eq (Drop $from, (Add $i, 1)), (Drop $to, (Add $i, 1))))))> {
  let summary = "Whether a broadcast takes an axis from 1 to 0, and also changes a later one.";
}

let target = TFL_Builtins in {

def : TFL_TakesRank<[TFL_L2NormalizationOp], 4>;
def : TFL_TakesRank<[TFL_SparseToDenseOp], 4, TFL_Result>;
def : TFL_TakesRank<[TFL_SliceOp] # TFL_PaddingOps, 5>;
def : TFL_TakesRank<[TFL_BatchMatMulOp], 5, TFL_Result>;
def : TFL_TakesRank<[TFL_TransposeOp], 6>;
def : TFL_TakesRank<[TFL_ReverseV2Op, TFL_SqueezeOp], 8>;
def : TFL_TakesRank<[TFL_BroadcastToOp], 8, TFL_Result>;
def : Refuses<[TFL_StridedSliceOp],
              (Gt (Add (Rank $input), (TFL_CountBits $new_axis_mask)), 5),
              "it takes at most 5 axes, the new ones included">;
def : Refuses<TFL_BatchBlockOps,
              (Any (Lt (Rank $input), 3), (Gt (Rank $input), 4), (Ne (NumElements $block_shape), (Sub (Rank $input), 2))),
              "it takes only sequences and images, with a block size for each spatial axis">;
def : Refuses<[TFL_EmbeddingLookupOp], (Lt (Rank $value), 2), "its table must have rows">;
def : Refuses<[TFL_GatherOp], (All (TensorOf<[TFL_Str]> $params), (Ne (Rank $params), 1)), "strings must be a vector">;
def : Refuses<[TFL_FullyConnectedOp, TFL_GatherNdOp, TFL_SparseToDenseOp, TFL_TransposeOp, TFL_WhereOp],
              (Eq (Rank TFL_First), 0), "its first operand must be no scalar">;
def : Refuses<[TFL_ScatterNdOp] # TFL_UnsortedSegmentOps, (Eq (Rank TFL_Second), 0),
              "its second operand must be no scalar">;
def : Refuses<TFL_UnsortedSegmentOps, (Any (Gt (Rank $num_segments), 1), (Ne (NumElements $num_segments), 1)),
              "its count must be one number">;
def : Refuses<[TFL_MeanOp], (All (IsQuantized $input), (Gt (NumElements $axis), 4)),
              "it crashes on more than 4 axes of a quantized tensor">;
def : Refuses<[TFL_LocalResponseNormalizationOp], (Ne (Rank $input), 4), "it takes only images">;
def : Refuses<[TFL_SparseToDenseOp],
    (Any (Gt (Rank $sparse_indices), 2), (Gt (Rank $sparse_values), 1),
         (Ne (NumElements $sparse_values), (Dim $sparse_indices, 0)),
         (Ne (If (Eq (Rank $sparse_indices), 2), (Dim $sparse_indices, 1), 1), (NumElements $output_shape))),
    "it takes a row of coordinates for each value">;

def : TFL_BroadcastsRank<[TFL_AddOp, TFL_MulOp, TFL_SubOp], 6>;
def : TFL_BroadcastsRank<[TFL_DivOp, TFL_SelectV2Op] # TFL_ExtremeOps, 5>;
def : TFL_BroadcastsRank<[TFL_BitwiseXorOp, TFL_FloorDivOp, TFL_FloorModOp, TFL_LogicalAndOp, TFL_LogicalOrOp, TFL_PowOp,
                          TFL_PReluOp, TFL_RightShiftOp, TFL_SquaredDifferenceOp] # TFL_ComparingOps, 4>;
def : Refuses<[TFL_Atan2Op], (Not (SameShape $y, $x)), "it does not broadcast">;
def : Refuses<[TFL_PReluOp], (Not (BroadcastsInto (Shape $alpha), (Shape $input))), "its slopes must not widen its input">;
def : Refuses<[TFL_AddNOp], (Lt (Length $inputs), 2), "it takes at least two terms">;

def : TFL_NeedsRank<[TFL_RangeOp], TFL_First, 0, "start">;
def : TFL_NeedsRank<[TFL_FillOp, TFL_MultinomialOp, TFL_RangeOp], TFL_Second, 0, "second operand">;
def : TFL_NeedsRank<[TFL_RangeOp], TFL_Third, 0, "step">;
def : TFL_NeedsRank<[TFL_NonMaxSuppressionV4Op, TFL_NonMaxSuppressionV5Op], (OperandAt $_op, 3), 0, "overlap threshold">;
def : TFL_NeedsRank<[TFL_BroadcastArgsOp, TFL_Conv3DTransposeOp, TFL_FillOp, TFL_RandomStandardNormalOp,
                     TFL_RandomUniformOp, TFL_TransposeConvOp, TFL_UniqueOp], TFL_First, 1, "first operand">;
def : TFL_NeedsRank<[TFL_BroadcastArgsOp, TFL_BroadcastToOp, TFL_ReshapeOp, TFL_ReverseSequenceOp,
                     TFL_ReverseV2Op, TFL_SliceOp, TFL_SparseToDenseOp, TFL_SplitVOp, TFL_StridedSliceOp, TFL_TransposeOp]
                    # TFL_BatchBlockOps # TFL_ResizingOps, TFL_Second, 1, "second operand">;
def : TFL_NeedsRank<[TFL_DynamicUpdateSliceOp, TFL_ScatterNdOp, TFL_SliceOp, TFL_StridedSliceOp], TFL_Third, 1,
                    "third operand">;
def : TFL_NeedsRank<[TFL_MirrorPadOp] # TFL_PaddingOps, TFL_Second, 2, "padding">;
def : TFL_NeedsRank<TFL_BatchBlockOps, TFL_Third, 2, "third operand">;

// A `?` may be 0, which counts against an op for which others can stand in.
def : Refuses<[TFL_UnpackOp], (Possibly (TFL_IsEmpty $input)), "it takes no empty tensor">;
def : Refuses<[TFL_ReverseV2Op],
    (All (HasRank $input),
         (Possibly (Contains (Drop (Shape $input), (Add (At (Sorted (Axes $axis, (Rank $input))), -1), 1)), 0)),
         (Possibly (TFL_IsEmpty $input))),
    "it crashes if an axis behind the reversed ones is empty">;
def : Refuses<[TFL_BroadcastToOp],
    (All (HasRank $input), (HasRank $output), (Possibly (TFL_IsEmpty $output)),
         (Possibly (TFL_SpreadsNothing (PadRank (Shape $input), (Rank $output)), (Shape $output)))),
    "it crashes if it empties one axis and widens a later one">;
def : Refuses<[TFL_FullyConnectedOp],
              (All (HasRank $filter), (Possibly (Eq (Dim $filter, -1), 0)), (Ne (Dim $input, -1), 0)),
              "it cannot count empty rows in an input of another shape">;

// Nothing stands in for these, so only a size that is known to be 0 counts.
def : Refuses<[TFL_LogSoftmaxOp, TFL_PReluOp, TFL_SoftmaxOp], (Any (Eq (Dim $input, -1), 0), (Eq (Dim $output, -1), 0)),
              "it crashes on empty rows">;
def : Refuses<[TFL_TopKV2Op], (Eq (IntOf $k), 0), "it aborts if k is 0">;
def : Refuses<[TFL_Conv3DOp, TFL_Conv3DTransposeOp, TFL_TransposeConvOp] # TFL_ConvolvingOps, (TFL_IsEmpty TFL_Second),
              "it takes no empty filter">;
def : Refuses<[TFL_DivOp, TFL_FloorDivOp, TFL_FloorModOp],
              (All (TFL_IsEmpty $output), (Not (TFL_IsEmpty $rhs)), (Possibly (Contains (IntsOf $rhs), 0))),
              "it refuses a divisor of 0, even with nothing to divide">;
def : Refuses<[TFL_PowOp], (All (TFL_IsEmpty $output), (IsInteger $rhs), (Possibly (Lt (MinElement $rhs), 0))),
              "it refuses a negative exponent, even with nothing to raise">;
def : Refuses<[TFL_AddOp, TFL_MulOp],
              (All (Any (TFL_IsEmpty $lhs), (TFL_IsEmpty $rhs)),
                   (Possibly (All (TFL_IsEmpty $lhs), (TFL_IsEmpty $rhs), (Not (SameShape $lhs, $rhs))))),
              "it crashes if it broadcasts two empty tensors">;
def : Refuses<[TFL_GatherOp], (All (Eq (Dim $params, $axis), 0), (Gt (NumElements $indices), 0)),
              "it takes no index into an empty axis">;
def : Miscomputes<[TFL_TransposeConvOp], (All (TFL_IsEmpty $input), (Not (TFL_IsEmpty $output))),
                  "it reads past an empty input">;
def : Refuses<[TFL_ScatterNdOp], (TFL_IsEmpty $output), "it crashes on an empty result">;
def : Refuses<[TFL_GatherNdOp], (All (TFL_IsEmpty $params), (Gt (NumElements $indices), 0)),
              "it takes no index into an empty tensor">;
def : Refuses<[TFL_DequantizeOp, TFL_QuantizeOp], (All (Any (IsPerAxis $input), (IsPerAxis $output)), (TFL_IsEmpty $input)),
              "it crashes on an empty tensor with several scales">;
def : Refuses<[TFL_MeanOp, TFL_ReduceProdOp, TFL_SumOp], (All (IsQuantized $input), (TFL_IsEmpty $input)),
              "it takes no empty quantized tensor">;
def : Refuses<[TFL_ReverseSequenceOp], (TFL_IsEmpty $input), "it crashes on an empty tensor">;

}

#endif // GRAFT_TFL_TARGETS_BUILTIN_SHAPES_TD
