// Legalizes the ops that combine or rank the elements along an axis.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_REDUCTIONS_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_REDUCTIONS_TD

include "tf_to_tfl/legalize/builtin.td"

class LegalizeReduction<Op tf, Op tfl, list<dag> guards = []>
    : Legalize<(tf $x, $axes, $keep_dims), (tfl $x, (TFL_AsI32 $axes), $keep_dims), [(IsNotHalf $x)] # guards>;
def LegalizeAll : LegalizeReduction<TF_AllOp, TFL_ReduceAllOp>;
def LegalizeAny : LegalizeReduction<TF_AnyOp, TFL_ReduceAnyOp>;
def LegalizeMax : LegalizeReduction<TF_MaxOp, TFL_ReduceMaxOp>;
// The kernel reads ui8 as quantized, with a scale of 0.
def LegalizeMean : LegalizeReduction<TF_MeanOp, TFL_MeanOp, [(KernelLacks<UI8> $x)]>;
def LegalizeMin : LegalizeReduction<TF_MinOp, TFL_ReduceMinOp>;
def LegalizeProd : LegalizeReduction<TF_ProdOp, TFL_ReduceProdOp>;
def LegalizeSum : LegalizeReduction<TF_SumOp, TFL_SumOp>;

def LegalizeAddN : Legalize<(TF_AddNOp $terms), (TFL_AddNOp $terms), [(Supported (Gt (Length $terms), 1))]>;
def DropSingleAddN : Pat<(TF_AddNOp (variadic $x)), (TF_IdentityOp $x)> {
  let summary = "AddN(x) -> Identity(x)";
}
def LegalizeCumsum : Legalize<
    (TF_CumsumOp $x, $axis, $exclusive, $reverse), (TFL_CumsumOp $x, (TFL_AsI32 $axis), $exclusive, $reverse)>;

def LegalizeSoftmax : Legalize<(TF_SoftmaxOp $x), (TFL_SoftmaxOp $x, F<"1">), [(IsNotHalf $x)]>;
def LegalizeLogSoftmax : Legalize<(TF_LogSoftmaxOp $x), (TFL_LogSoftmaxOp $x)>;

def LegalizeArgMax : Legalize<(TF_ArgMaxOp $x, $axis), (TFL_ArgMaxOp $x, $axis)>;
def LegalizeArgMin : Legalize<(TF_ArgMinOp $x, $axis), (TFL_ArgMinOp $x, $axis)>;
// Where no order is asked for, the sorted one will do.
def LegalizeTopK : Legalize<(TF_TopKV2Op $x, $k, $_), (TFL_TopKV2Op $x, (TFL_AsI32 $k))>;
// The builtin aborts if it is to pick nothing from something.
def LegalizeTopKOfAnyCount : Pattern<
    (TF_TopKV2Op $x, $k, $_),
    [(TFL_TopKV2Op:$top $x, (TF_MinimumOp (TF_MaximumOp (TFL_AsI32:$count $k), (ScalarI32 1)), (TF_SizeAt $x, -1))),
     (TF_RangeOp:$first (ScalarI32 0), $count, (ScalarI32 1)),
     (TF_GatherV2Op $top__0, $first, (ScalarI32 -1), 0),
     (TF_GatherV2Op $top__1, $first, (ScalarI32 -1), 0)],
    [(Eq (Rank $k), 0), (Profitable (Not (Surely (Gt (IntOf $k), 0))))], [], (addBenefit 1)> {
  let summary = "TopKV2(x, k) -> topk_v2(x, max(k, 1))[..., :k], if k may be 0";
}
// The exact answer meets any recall target.
def LegalizeApproxTopK : Legalize<
    (TF_ApproxTopKOp $x, $k, $axis, $_, ConstBoolAttrTrue, $_, ConstBoolAttrTrue), (TFL_TopKV2Op $x, (ScalarI32 $k)),
    [(Eq (Axis $axis, (Rank $x)), (Sub (Rank $x), 1))]>;

// Ids may skip a number, which only the unsorted builtin allows. The largest of
// no ids is the lowest integer.
def LegalizeSegmentSum : Pat<
    (TF_SegmentSumOp $x, $ids),
    (TF_UnsortedSegmentSumOp $x, (TFL_AsI32:$narrow $ids),
        (TF_AddV2Op (TF_MaximumOp (TF_MaxOp $narrow, (ScalarI32 0), false), (ScalarI32 -1)), (ScalarI32 1)))> {
  let summary = "SegmentSum(x, ids) -> UnsortedSegmentSum(x, ids, Max(ids) + 1)";
}
foreach op = ["UnsortedSegmentMax", "UnsortedSegmentMin", "UnsortedSegmentProd", "UnsortedSegmentSum"] in
  def Legalize # op : Legalize<(!cast<Op>("TF_" # op # "Op") $x, $ids, $count),
                               (!cast<Op>("TFL_" # op # "Op") $x, (TFL_AsI32 $ids), (TFL_AsI32 $count))>;

def HasFastTransform : Define<(ins IntsT:$lengths),
    (Supported (Not (Surely (Not (Every $length, $lengths, (IsPowerOfTwo $length))))))>;
def LegalizeRFFT2D : Legalize<(TF_RFFT2DOp $x, $lengths), (TFL_RFFT2dOp $x, $lengths), [(HasFastTransform $lengths)]>;
def LegalizeRFFT : Pat<
    (TF_RFFTOp:$out $x, $length),
    (TF_SqueezeOp (TF_RFFT2DOp (TF_ExpandDimsOp $x, (ScalarI32 -2)), (ConstI32 (List 1, (IntsOf $length))),
                               (returnType (WithShape $out, (ExpandDimsShape (Shape $out), -2)))),
                  [-2]),
    [(HasFastTransform $length)]> {
  let summary = "RFFT(x, [n]) -> Squeeze(RFFT2D(ExpandDims(x), [1, n]))";
}

#endif // GRAFT_TF_TO_TFL_LEGALIZE_REDUCTIONS_TD
