// Brings transposes and batch matmuls within the ranks that their kernels take.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_HIGH_RANK_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_HIGH_RANK_TD

include "tf_to_tfl/legalize/builtin.td"

def StepsOf : Define<(ins IntsT:$perm),
    (Map $i, (Range 1, (Length $perm)), (Sub (At $perm, $i), (At $perm, (Sub $i, 1))))> {
  let summary = "The difference of each entry from the one before. It is 1 where two axes move together.";
}
def TF_TransposedInPair : Define<(ins ValueT:$x, IntsT:$perm, IntT:$axis),
    (TF_TransposeOp
        (TF_ReshapedTo $x, (List (TF_SizesAt $x, (Range 0, $axis)), (TF_SizeAcross $x, (List $axis, (Add $axis, 1))),
                                 (TF_SizesAt $x, (Range (Add $axis, 2), (Rank $x))))),
        (ConstI32 (Map $other, (Without $perm, (List (IndexOf $perm, $axis))),
                       (If (Gt $other, $axis), (Sub $other, 1), $other))))> {
  let summary = "The transpose, with an axis and the next made one.";
}

def MergeTransposedAxes : Pat<
    (TF_TransposeOp $x, $given),
    (TF_IdentityOp (TF_ReshapedTo (TF_TransposedInPair $x, $perm, (At $perm, (IndexOf (StepsOf $perm), 1))),
                                  (TF_SizesAt $x, $perm))),
    [(Profitable (Gt (Rank $x), 6)), (Contains (StepsOf (Axes:$perm $given, (Rank $x))), 1)]> {
  let summary = "Transpose(x), above rank 6 -> Reshape(Transpose(Reshape(x))), with two axes that move together made one";
}

// The first transpose moves just one axis, so both have axes to merge.
def SplitTranspose : Pat<
    (TF_TransposeOp $x, $given),
    (TF_TransposeOp (TF_TransposeOp $x, (ConstI32 (FirstMove:$first $perm))),
                    (ConstI32 (Compose (Invert $first), $perm))),
    [(Profitable (Gt (Rank $x), 6)), (Profitable (Not (Contains (StepsOf (Axes:$perm $given, (Rank $x))), 1)))]> {
  let summary = "Transpose(x), above rank 6 -> Transpose(Transpose(x)), if no two axes move together";
}

def TF_BatchSizes : Define<(ins ValueT:$x), (TF_Entries (TF_ShapeOf $x), (Range 0, (Sub (Rank $x), 2)))>;
def TF_WithBatch : Define<(ins ValueT:$x, ValueT:$batch, TypeT:$product),
    (TF_BroadcastToOp $x,
        (TF_ConcatV2Op (List $batch, (TF_PackOp (TF_SizesAt $x, (List -2, -1)), 0)), (ScalarI32 0)),
        (returnType (WithShape $x, (List (Take (Shape $product), -2), (Drop (Shape $x), -2)))))>;
def TF_WithOneBatchAxis : Define<(ins ValueT:$x),
    (TF_ReshapedTo $x, (List (TF_SizeAcross $x, (Range 0, (Sub (Rank $x), 2))), (TF_SizesAt $x, (List -2, -1))))>;

def FlattenBatchAxes : Pat<
    (TF_BatchMatMulV2Op:$out $x, $y, $adj_x, $adj_y, $_, $_),
    (TF_IdentityOp
        (TF_ReshapedTo
            (TF_BatchMatMulV2Op:$product
                (TF_WithOneBatchAxis
                    (TF_WithBatch:$wide $x, (TF_BroadcastArgsOp:$batch (TF_BatchSizes $x), (TF_BatchSizes $y)), $out)),
                (TF_WithOneBatchAxis (TF_WithBatch $y, $batch, $out)), $adj_x, $adj_y, ?, ?),
            (List (TF_SizesAt $wide, (Range 0, (Sub (Rank $out), 2))), (TF_SizesAt $product, [1, 2])))),
    [(Profitable (Gt (Rank $out), 5))]> {
  let summary = "BatchMatMulV2(x, y), above rank 5 -> Reshape(BatchMatMulV2(Reshape(x), Reshape(y)))";
}

#endif // GRAFT_TF_TO_TFL_LEGALIZE_HIGH_RANK_TD
