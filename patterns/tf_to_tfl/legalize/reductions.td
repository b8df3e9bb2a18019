// Legalizes the ops that combine or rank the elements along an axis.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_REDUCTIONS_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_REDUCTIONS_TD

include "tf_to_tfl/legalize/fallback.td"

def ReductionBuiltins : OpTable<[
    [TF_AllOp, TFL_ReduceAllOp], [TF_AnyOp, TFL_ReduceAnyOp], [TF_MaxOp, TFL_ReduceMaxOp], [TF_MeanOp, TFL_MeanOp],
    [TF_MinOp, TFL_ReduceMinOp], [TF_ProdOp, TFL_ReduceProdOp], [TF_SumOp, TFL_SumOp]]>;
def LegalizeReduction : Pat<
    (ReductionBuiltins:$op $x, $axes, $keep_dims), (ReductionBuiltins $op, $x, (AsI32 $axes), $keep_dims)>;

def LegalizeAddN : Pat<(TF_AddNOp $terms), (TFL_AddNOp $terms)>;
def DropSingleAddN : Fallback<(TF_AddNOp (variadic $x)), (TF_IdentityOp $x), "AddN(x) -> Identity(x)">;
def LegalizeCumsum : Pat<
    (TF_CumsumOp $x, $axis, $exclusive, $reverse), (TFL_CumsumOp $x, (AsI32 $axis), $exclusive, $reverse)>;

def LegalizeSoftmax : Pat<(TF_SoftmaxOp $x), (TFL_SoftmaxOp $x, F<"1">)>;
def LegalizeLogSoftmax : Pat<(TF_LogSoftmaxOp $x), (TFL_LogSoftmaxOp $x)>;
// The builtins crash on rows of no elements, so each row gets one that has no
// weight. Attention scores are spared the copies: with no columns they have no rows.
class SoftmaxOfAnyLength<Op tf, dag builtin> : Pattern<
    (tf $x),
    [(TFL_PadV2Op:$rows $x, (TF_Paddings (WithAt (Repeat 0, (Mul (Rank $x), 2)), -1, 1)), (ScalarLike $x, F<"-inf">)),
     (TFL_SliceOp builtin, (ConstI32 (Repeat 0, (Rank $x))), (TF_ShapeOf $x))],
    [(Profitable (All (Possibly (Eq (Dim $x, -1), 0)), (Any (Lt (Rank $x), 3), (IsKnown (Dim $x, -2)))))],
    [], (addBenefit 1)> {
  let summary = "softmax(x) -> softmax([x, -inf])[..., :-1], if the last size may be 0";
  let fidelity = Rounding;
}
def LegalizeSoftmaxOfAnyLength : SoftmaxOfAnyLength<TF_SoftmaxOp, (TFL_SoftmaxOp $rows, F<"1">)>;
def LegalizeLogSoftmaxOfAnyLength : SoftmaxOfAnyLength<TF_LogSoftmaxOp, (TFL_LogSoftmaxOp $rows)>;

def LegalizeArgMax : Pat<(TF_ArgMaxOp $x, $axis), (TFL_ArgMaxOp $x, $axis)>;
def LegalizeArgMin : Pat<(TF_ArgMinOp $x, $axis), (TFL_ArgMinOp $x, $axis)>;
// Where no order is asked for, the sorted one will do.
def LegalizeTopK : Pat<(TF_TopKV2Op $x, $k, $_), (TFL_TopKV2Op $x, (AsI32 $k))>;
// The builtin aborts if it is to pick nothing from something, which no target can see at run time.
def LegalizeTopKOfAnyCount : Pattern<
    (TF_TopKV2Op $x, $k, $_),
    [(TFL_TopKV2Op:$top $x, (TF_MinimumOp (TF_MaximumOp (AsI32:$count $k), (ScalarI32 1)), (TF_SizeAt $x, -1))),
     (TF_RangeOp:$first (ScalarI32 0), $count, (ScalarI32 1)),
     (TF_GatherV2Op $top__0, $first, (ScalarI32 -1), 0), (TF_GatherV2Op $top__1, $first, (ScalarI32 -1), 0)],
    [(Eq (Rank $k), 0), (Profitable (Possibly (Eq (IntOf $k), 0)))], [], (addBenefit 1)> {
  let summary = "TopKV2(x, k) -> topk_v2(x, max(k, 1))[..., :k], if k may be 0";
}
// The exact answer meets any recall target.
def LegalizeApproxTopK : Pat<
    (TF_ApproxTopKOp $x, $k, $axis, (with "is_max_k", ConstBoolAttrTrue, "aggregate_to_topk", ConstBoolAttrTrue)),
    (TFL_TopKV2Op $x, (ScalarI32 $k)), [(Eq (Axis $axis, (Rank $x)), (Sub (Rank $x), 1))]>;

def SegmentBuiltins : OpTable<[
    [TF_UnsortedSegmentMaxOp, TFL_UnsortedSegmentMaxOp], [TF_UnsortedSegmentMinOp, TFL_UnsortedSegmentMinOp],
    [TF_UnsortedSegmentProdOp, TFL_UnsortedSegmentProdOp], [TF_UnsortedSegmentSumOp, TFL_UnsortedSegmentSumOp]]>;
def LegalizeUnsortedSegments : Pat<
    (SegmentBuiltins:$op $x, $ids, $count), (SegmentBuiltins $op, $x, (SaturatedI32 $ids), (AsI32 $count))>;
def LegalizeSegmentSum : Pat<(TF_SegmentSumOp $x, $ids), (TFL_SegmentSumOp $x, (AsI32 $ids))>;
// The largest of no ids is the lowest integer.
def SegmentSumToUnsorted : Fallback<
    (TF_SegmentSumOp $x, $ids),
    (TFL_UnsortedSegmentSumOp $x, (AsI32:$narrow $ids),
        (TF_AddV2Op (TF_MaximumOp (TF_MaxOp $narrow, (ScalarI32 0), false), (ScalarI32 -1)), (ScalarI32 1))),
    "SegmentSum(x, ids) -> unsorted_segment_sum(x, ids, Max(ids) + 1)">;

def LegalizeRFFT2D : Pat<(TF_RFFT2DOp $x, $lengths), (TFL_RFFT2dOp $x, $lengths)>;
def LegalizeRFFT : Pat<
    (TF_RFFTOp:$out $x, $length),
    (TF_SqueezeOp (TFL_RFFT2dOp (TF_ExpandDimsOp $x, (ScalarI32 -2)), (ConstI32 (List 1, (IntsOf $length))),
                                (returnType (WithShape $out, (ExpandDimsShape (Shape $out), -2)))), [-2])>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_REDUCTIONS_TD
