// Legalizes the ops that read or write at computed indices.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_INDEXING_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_INDEXING_TD

include "tf_to_tfl/legalize/fallback.td"

def AsIndices : Define<(ins ValueT:$indices), (If (Eq (ElementType $indices), I64), $indices, (AsI32 $indices))>;
// The builtins fail at an index that is out of range, and cannot ignore it.
def FailsAtBadIndices : Define<(ins StrT:$policy), (Ne $policy, "IGNORE")>;

def LegalizeGather : Pat<(TF_GatherOp $x, $indices, $_), (TFL_GatherOp $x, $indices, 0, 0)>;
def LegalizeGatherV2 : Pat<
    (TF_GatherV2Op $x, $indices, $axis, $batch_dims),
    (TFL_GatherOp $x, (AsIndices $indices), (IntOf $axis), $batch_dims)>;
def LegalizeGatherNd : Pat<
    (TF_GatherNdOp $x, $indices, $policy), (TFL_GatherNdOp $x, (AsIndices $indices)), [(FailsAtBadIndices $policy)]>;
def LegalizeScatterNd : Pat<
    (TF_ScatterNdOp $indices, $updates, $shape, $policy), (TFL_ScatterNdOp (AsI32 $indices), $updates, (AsI32 $shape)),
    [(FailsAtBadIndices $policy)]>;

// The builtin divides by the sizes of the indexed axes, which no target can see at run time.
def LegalizeScatterNdOfAnySize : Pat<
    (TF_ScatterNdOp:$out $indices, $updates, $shape, $policy),
    (TFL_SliceOp (TFL_ScatterNdOp (AsI32 $indices), $updates,
                     (TF_MaximumOp (AsI32:$sizes $shape),
                                   (ConstI32 (List (Repeat 1, $axes), (Repeat 0, (Sub (Rank $out), $axes)))))),
                 (ConstI32 (Repeat 0, (Rank $out))), $sizes),
    [(FailsAtBadIndices $policy), (Let:$axes (Dim $indices, -1)),
     (Profitable (Possibly (Contains (Take (Shape $out), $axes), 0)))], [], (addBenefit 1)> {
  let summary = "ScatterNd(i, u, shape) -> slice(scatter_nd(i, u, max(shape, 1)), shape), if a size may be 0";
}

def DecomposeTensorScatterAdd : Fallback<
    (TF_TensorScatterAddOp $x, $indices, $updates, $policy),
    (TF_AddV2Op $x, (TF_ScatterNdOp (AsI32 $indices), $updates, (TF_ShapeOf $x), $policy,
                                    (returnType (WithElement $x, $updates)))),
    "TensorScatterAdd(x, i, u) -> x + ScatterNd(i, u)"> {
  let fidelity = Rounding;
}

def TF_RowNumbers : Define<(ins ValueT:$coordinates, ValueT:$x, IntT:$axes),
    (TF_SumOp (TF_MulOp (AsI32 $coordinates),
                        (TF_PackOp (Map $axis, (Range 0, $axes), (TF_SizeAcross $x, (Range (Add $axis, 1), $axes))), 0)),
              (ScalarI32 -1), false)> {
  let summary = "The row of `x` at each coordinate in its leading axes.";
}

// The updates are put behind the rows of x, and each row is then read from the
// last place that has it. Adding them up instead would spoil a repeated index.
def DecomposeTensorScatterUpdate : Pattern<
    (TF_TensorScatterUpdateOp $x, $indices, $updates, $policy),
    [(TF_ConcatV2Op:$all (List (TF_AsRows:$old $x, $axes), (TF_AsRows $updates, $last)), (ScalarI32 0)),
     (TF_UnsortedSegmentMaxOp:$updated (TF_RangeOp (TF_SizeAt:$rows $old, 0), (TF_SizeAt $all, 0), (ScalarI32 1)),
                                       (TF_RowNumbers (TF_AsRows $indices, $last), $x, $axes), $rows),
     (TF_ReshapeOp (TF_GatherV2Op $all, (TF_MaximumOp $updated, (TF_IndicesAlong $old, 0)), (ScalarI32 0), 0),
                   (TF_ShapeOf $x))],
    [(FailsAtBadIndices $policy), (Not (IsQuantized $x)),
     (Let:$last (Sub (Rank $indices), 1)), (Let:$axes (Dim $indices, $last))]> {
  let summary = "TensorScatterUpdate(x, i, u) -> Gather(Concat(x, u), the last writer of each row)";
}

// The builtin wants a list of indices, and a value for each.
def LegalizeSparseToDense : Pat<
    (TF_SparseToDenseOp $indices, $shape, $values, $default, $_),
    (TFL_SparseToDenseOp
        (If:$list (Surely (Eq (Rank $indices), 0)), (TF_ExpandDimsOp $indices, (ScalarI32 0)), $indices), $shape,
        (If (Surely (Eq (Rank $values), 0)), (TF_FillOp (TF_PackOp (TF_SizesAt $list, [0]), 0), $values), $values),
        $default)> {
  let summary = "SparseToDense -> sparse_to_dense, with a single value repeated";
}
def LegalizeOneHot : Pat<
    (TF_OneHotOp $indices, $depth, $on, $off, $axis), (TFL_OneHotOp (AsIndices $indices), $depth, $on, $off, $axis)>;
def LegalizeWhere : Pat<(TF_WhereOp $x), (TFL_WhereOp $x)>;
def LegalizeUnique : Pat<(TF_UniqueOp $x), (TFL_UniqueOp $x)>;

// Interpolation gives f32, whatever the images hold.
def ResizeBuiltins : OpTable<[
    [TF_ResizeBilinearOp, TFL_ResizeBilinearOp], [TF_ResizeNearestNeighborOp, TFL_ResizeNearestNeighborOp]]>;
def LegalizeResize : Pat<
    (ResizeBuiltins:$op $images, $size, $align_corners, $half_pixel),
    (ResizeBuiltins $op, (TF_Converted $images, $op), $size, $align_corners, $half_pixel)>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_INDEXING_TD
