// Legalizes non-max suppression. The builtins always pad their results.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_SUPPRESSION_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_SUPPRESSION_TD

include "tf_to_tfl/legalize/fallback.td"

def TF_UnpaddedUnless : Define<(ins BoolT:$isPadded, ValueT:$padded, ValueT:$count),
    (TF_IdentityOp (If $isPadded, $padded,
                       (TF_SliceOp $padded, (ConstI32 (List 0)), (TF_ReshapeOp $count, (ConstI32 (List 1))))))>;

// TensorFlow drops a box whose overlap is above the limit, and the builtins also
// one that is at it. Past 1, they would pick the same box again and again.
// Above 0 lies the least normal float, since runtimes flush smaller ones.
def TF_JustAbove : Define<(ins ValueT:$limit),
    (TF_MinimumOp (TF_AddV2Op (TF_MulOp $limit, (ScalarLike $limit, F<"1.0000001">)),
                              (ScalarLike $limit, F<"1.17549435e-38">)),
                  (ScalarLike $limit, F<"1">))>;

defvar PaddedIndices = (TensorType (List (IntOf $limit)), I32);
defvar Suppressed = (TFL_NonMaxSuppressionV4Op:$chosen $boxes, $scores, $limit, (TF_JustAbove $overlap), $least_score,
                                                       (returnType PaddedIndices, (TensorType (List), I32)));

def LegalizeNonMaxSuppressionV3 : Pattern<
    (TF_NonMaxSuppressionV3Op $boxes, $scores, $limit, $overlap, $least_score),
    [Suppressed, (TF_UnpaddedUnless false, $chosen__0, $chosen__1)]> {
  let summary = "NonMaxSuppressionV3 -> Slice(non_max_suppression_v4)";
  let fidelity = Rounding;
}

def LegalizeNonMaxSuppressionV4 : Pattern<
    (TF_NonMaxSuppressionV4Op $boxes, $scores, $limit, $overlap, $least_score, $is_padded),
    [Suppressed, (TF_UnpaddedUnless $is_padded, $chosen__0, $chosen__1), (TF_IdentityOp $chosen__1)]> {
  let summary = "NonMaxSuppressionV4 -> non_max_suppression_v4, sliced unless it is padded";
  let fidelity = Rounding;
}

// Unlike TensorFlow, the builtin keeps to the overlap limit in soft suppression,
// which therefore gets the highest one.
def LegalizeNonMaxSuppressionV5 : Pattern<
    (TF_NonMaxSuppressionV5Op $boxes, $scores, $limit, $overlap, $least_score, $sigma, $is_padded),
    [(TFL_NonMaxSuppressionV5Op:$chosen $boxes, $scores, $limit,
         (TF_SelectV2Op (TF_GreaterOp $sigma, (ScalarLike $sigma, F<"0">)), (ScalarLike $overlap, F<"1">),
                        (TF_JustAbove $overlap)),
         $least_score, $sigma,
         (returnType PaddedIndices, (WithElement PaddedIndices, $scores), (TensorType (List), I32))),
     (TF_UnpaddedUnless $is_padded, $chosen__0, $chosen__2), (TF_UnpaddedUnless $is_padded, $chosen__1, $chosen__2),
     (TF_IdentityOp $chosen__2)]> {
  let summary = "NonMaxSuppressionV5 -> non_max_suppression_v5, sliced unless it is padded";
  let fidelity = Rounding;
}

#endif // GRAFT_TF_TO_TFL_LEGALIZE_SUPPRESSION_TD
