// Gives transposes, batch matmuls and slices fewer axes, where a target wants that.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_HIGH_RANK_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_HIGH_RANK_TD

include "tf_to_tfl/legalize/fallback.td"
include "tf_to_tfl/strided_slices.td"

def JoinedAxis : Define<(ins IntsT:$perm),
    (At $perm, (Find $i, (Range 0, (Sub (Length $perm), 1)), (Eq (At $perm, (Add $i, 1)), (Add (At $perm, $i), 1))))> {
  let summary = "The first axis that moves together with the next. Unknown if none does.";
}

def MergeTransposedAxes : Fallback<
    (TF_TransposeOp $x, $given),
    (TF_IdentityOp (TF_ReshapedTo
        (TF_TransposeOp
            (TF_ReshapedTo $x, (List (TF_SizesAt $x, (Range 0, $axis)), (TF_SizeAcross $x, (List $axis, (Add $axis, 1))),
                                     (TF_SizesAt $x, (Range (Add $axis, 2), (Rank $x))))),
            (ConstI32 (Map $a, (Filter $b, $perm, (Ne $b, $axis)), (If (Gt $a, $axis), (Sub $a, 1), $a)))),
        (TF_SizesAt $x, $perm))),
    "Transpose(x) -> Reshape(Transpose(Reshape(x))), with two axes that move together made one",
    [(IsHighRank $x), (Let:$perm (Axes $given, (Rank $x))), (Let:$axis (JoinedAxis $perm))]>;

// The first transpose moves just one axis, so both have axes to merge.
def SplitTranspose : Fallback<
    (TF_TransposeOp $x, $given),
    (TF_TransposeOp (TF_TransposeOp $x, (ConstI32 (FirstMove:$move $perm))), (ConstI32 (Compose (Invert $move), $perm))),
    "Transpose(x) -> Transpose(Transpose(x)), if no two axes move together",
    [(IsHighRank $x), (Let:$perm (Axes $given, (Rank $x))), (Terminating (Not (IsKnown (JoinedAxis $perm))))]>;

def TF_BatchSizes : Define<(ins ValueT:$x), (TF_Entries (TF_ShapeOf $x), (Range 0, (Sub (Rank $x), 2)))>;
def TF_WithMatrixSizes : Define<(ins ValueT:$batch, ValueT:$x),
    (TF_ConcatV2Op (List $batch, (TF_PackOp (TF_SizesAt $x, (List -2, -1)), 0)), (ScalarI32 0))>;
def TF_WithOneBatchAxis : Define<(ins ValueT:$x, ValueT:$batch, TypeT:$product),
    (If (Eq (Rank $x), 2), $x,
        (TF_ReshapedTo (TF_BroadcastToOp:$wide $x, (TF_WithMatrixSizes $batch, $x),
                           (returnType (WithShape $x, (List (Take (Shape $product), -2), (Drop (Shape $x), -2))))),
                       (List (TF_SizeAcross $wide, (Range 0, (Sub (Rank $wide), 2))), (TF_SizesAt $x, (List -2, -1)))))>;

def FlattenBatchAxes : Fallback<
    (TF_BatchMatMulV2Op:$out $x, $y, (with)),
    (TF_ReshapeOp (like:$product $out, (TF_WithOneBatchAxis $x, $batch, $out), (TF_WithOneBatchAxis $y, $batch, $out)),
                  (TF_WithMatrixSizes $batch, $product)),
    "BatchMatMulV2(x, y) -> Reshape(BatchMatMulV2(Reshape(x), Reshape(y))), with one batch axis",
    [(IsHighRank $out), (Let:$batch (TF_BroadcastArgsOp (TF_BatchSizes $x), (TF_BatchSizes $y)))]>;

// A gather takes any number of axes. It does one cut after another, until the slice is whole.
def GatherFirstCutAxis : Fallback<
    TF_AnySlice,
    (like $slice,
        (TF_GatherV2Op $x,
            (ConstI32 (Map $i, (Range 0, (At TF_Counts, $axis)),
                           (Add (At TF_Starts, $axis), (Mul $i, (At TF_Steps, $axis))))),
            (ScalarI32 $axis), 0),
        (Const (Vector (WithAt $begin, $axis, 0), $begin)), $end, (Const (Vector (WithAt $strides, $axis, 1), $strides)),
        (with "end_mask", (MaskOf (WithAt (FlagsOf $end_mask, (NumElements $strides)), $axis, 1)))),
    "x[a, b...] -> Gather(x, a)[:, b...]",
    [(IsHighRank $x), (Eq $ellipsis_mask, 0), (Eq $new_axis_mask, 0),
     (Let:$axis (Find $a, (Range 0, (Rank $x)),
                      (Possibly (Any (Ne (At TF_Counts, $a), (Dim $x, $a)), (Ne (At TF_Steps, $a), 1)))))]>;
def LegalizeWholeSlice : Fallback<(TF_WholeSlice $whole), (TF_IdentityOp $whole), "x[:, :] -> x">;

def SliceToStridedSlice : Fallback<
    (TF_SliceOp $x, $begin, $size),
    (TF_StridedSliceOp $x, $begin, (TF_AddV2Op $begin, $size), (Const (Splat (TypeOf $begin), 1)),
                       (with "end_mask", (MaskOf (Map $count, (IntsOf $size), (If (Eq $count, -1), 1, 0))))),
    "Slice(x, begin, size) -> x[begin:begin + size]", [(IsHighRank $x)]>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_HIGH_RANK_TD
