// Legalizes non-max suppression. The builtins always pad their results.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_SUPPRESSION_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_SUPPRESSION_TD

include "tf_to_tfl/legalize/builtin.td"

def TF_Unpadded : Define<(ins ValueT:$padded, ValueT:$count),
    (TF_SliceOp $padded, (ConstI32 (List 0)), (TF_ReshapeOp $count, (ConstI32 (List 1))))>;
def TF_UnpaddedUnless : Define<(ins BoolT:$isPadded, ValueT:$padded, ValueT:$count),
    (If $isPadded, $padded, (TF_Unpadded $padded, $count))>;

defvar Suppressed = (TFL_NonMaxSuppressionV4Op:$chosen $boxes, $scores, $limit, $overlap, $least_score,
    (returnType (TensorType (List (IntOf $limit)), I32), (TensorType (List), I32)));

def LegalizeNonMaxSuppressionV3 : Pattern<
    (TF_NonMaxSuppressionV3Op $boxes, $scores, $limit, $overlap, $least_score),
    [Suppressed, (TF_Unpadded $chosen__0, $chosen__1)]> {
  let summary = "NonMaxSuppressionV3 -> Slice(non_max_suppression_v4)";
}

def LegalizeNonMaxSuppressionV4 : Pattern<
    (TF_NonMaxSuppressionV4Op $boxes, $scores, $limit, $overlap, $least_score, $is_padded),
    [Suppressed, (TF_IdentityOp (TF_UnpaddedUnless $is_padded, $chosen__0, $chosen__1)), (TF_IdentityOp $chosen__1)]> {
  let summary = "NonMaxSuppressionV4 -> non_max_suppression_v4, sliced unless it is padded";
}

// Unlike TensorFlow, the kernel keeps to the overlap limit in soft suppression,
// which therefore gets a limit that no overlap reaches.
def LegalizeNonMaxSuppressionV5 : Pattern<
    (TF_NonMaxSuppressionV5Op $boxes, $scores, $limit, $overlap, $least_score, $sigma, $is_padded),
    [(TFL_NonMaxSuppressionV5Op:$chosen $boxes, $scores, $limit,
         (TF_SelectV2Op (TF_GreaterOp $sigma, (ScalarLike $sigma, F<"0">)), (ScalarLike $overlap, F<"2">), $overlap),
         $least_score, $sigma,
         (returnType (TensorType (List (IntOf $limit)), I32), (WithShape $scores, (List (IntOf $limit))),
                     (TensorType (List), I32))),
     (TF_IdentityOp (TF_UnpaddedUnless $is_padded, $chosen__0, $chosen__2)),
     (TF_IdentityOp (TF_UnpaddedUnless $is_padded, $chosen__1, $chosen__2)),
     (TF_IdentityOp $chosen__2)]> {
  let summary = "NonMaxSuppressionV5 -> non_max_suppression_v5, sliced unless it is padded";
}

#endif // GRAFT_TF_TO_TFL_LEGALIZE_SUPPRESSION_TD
