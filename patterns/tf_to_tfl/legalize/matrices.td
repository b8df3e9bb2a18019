// Runs an op along some axes on a matrix, where a target turns its rank down. A
// reshape takes any rank.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_MATRICES_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_MATRICES_TD

include "tf_to_tfl/legalize/fallback.td"

def LowerExpandDims : Fallback<
    (TF_ExpandDimsOp:$out $x, $place),
    (TF_IdentityOp (TF_ReshapedTo $x, (List (TF_SizesAt $x, (Range 0, $axis)), (ScalarI32 1),
                                            (TF_SizesAt $x, (Range $axis, (Rank $x)))))),
    "ExpandDims(x) -> Reshape(x)", [(Let:$axis (Axis (IntOf $place), (Rank $out)))]>;

def SoftmaxOfMatrix : Fallback<
    (TF_SoftmaxOp $x), (TF_ReshapeOp (TF_SoftmaxOp (TF_AsRows $x, (Sub (Rank $x), 1))), (TF_ShapeOf $x)),
    "Softmax(x) -> Reshape(Softmax(x as rows))", [(IsHighRank $x)]>;

def ConcatMatrices : Fallback<
    (TF_ConcatV2Op:$out $parts, $place),
    (ReshapeLike (TFL_ConcatenationOp (Map $part, $parts, (TF_AsRows $part, $axis)), 1, TFL_AF_None), $out),
    "ConcatV2(x...) -> reshape(concatenation(x as rows...))",
    [(IsHighRank $out), (Let:$axis (Axis (IntOf $place), (Rank $out)))]>;

def SplitMatrix : Pattern<
    (TF_SplitOp:$parts $place, $x),
    [(TFL_SplitOp:$blocks (ScalarI32 1), (TF_AsRows $x, (Axis (IntOf $place), (Rank $x))), (Length $parts)),
     (Map $part, $parts, (ReshapeLike (At $blocks, (ResultNumber $part)), $part))],
    [(IsHighRank $x)], [], (addBenefit -1)> {
  let summary = "Split(x) -> reshape(split(x as rows))...";
}

def ReduceRows : Fallback<
    (OpGroup<[TF_MeanOp, TF_SumOp]>:$out $x, $given),
    (ReshapeLike (like $out, (TF_AsRows (TF_Transposed $x, (List $kept, $axes)), (Length $kept)), (ScalarI32 1)), $out),
    "reduce(x, axes) -> reshape(reduce(Transpose(x) as rows, 1))",
    [(IsHighRank $x), (Let:$axes (Sorted (Axes $given, (Rank $x)))), (Let:$kept (Without (Range 0, (Rank $x)), $axes))],
    -2> {
  let fidelity = Rounding;
}

#endif // GRAFT_TF_TO_TFL_LEGALIZE_MATRICES_TD
