// Legalizes the ops that read or write at computed indices.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_INDEXING_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_INDEXING_TD

include "tf_to_tfl/legalize/builtin.td"

def TFL_AsIndices : Define<(ins ValueT:$indices), (If (Eq (ElementType $indices), I64), $indices, (TFL_AsI32 $indices))>;

def LegalizeGather : Legalize<(TF_GatherOp $x, $indices, $_), (TFL_GatherOp $x, $indices, 0, 0)>;
def LegalizeGatherV2 : Legalize<
    (TF_GatherV2Op $x, $indices, $axis, $batch_dims),
    (TFL_GatherOp $x, (TFL_AsIndices $indices), (IntOf $axis), $batch_dims)>;

// The kernels fail at an index that is out of range, and cannot ignore it.
def RefusesBadIndices : Define<(ins StrT:$policy), (Supported (Ne $policy, "IGNORE"))>;

def LegalizeGatherNd : Legalize<
    (TF_GatherNdOp $x, $indices, $policy), (TFL_GatherNdOp $x, (TFL_AsIndices $indices)), [(RefusesBadIndices $policy)]>;
def LegalizeScatterNd : Legalize<
    (TF_ScatterNdOp $indices, $updates, $shape, $policy),
    (TFL_ScatterNdOp (TFL_AsI32 $indices), $updates, (TFL_AsI32 $shape)), [(RefusesBadIndices $policy)]>;

def TF_ScatteredLike : Define<(ins ValueT:$like, ValueT:$indices, ValueT:$updates, StrT:$policy),
    (TF_ScatterNdOp (TFL_AsI32 $indices), $updates, (TF_ShapeOf $like), $policy, (returnType (WithElement $like, $updates)))>;

def DecomposeTensorScatterAdd : Pat<
    (TF_TensorScatterAddOp $x, $indices, $updates, $policy),
    (TF_AddV2Op $x, (TF_ScatteredLike $x, $indices, $updates, $policy))> {
  let summary = "TensorScatterAdd(x, i, u) -> x + ScatterNd(i, u)";
  let fidelity = Rounding;
}

def TF_AsRows : Define<(ins ValueT:$x, IntT:$axis),
    (TF_ReshapedTo $x, (List (TF_SizeAcross $x, (Range 0, $axis)), (TF_SizeAcross $x, (Range $axis, (Rank $x)))))> {
  let summary = "The value as a matrix, whose columns are the axes from `axis` on.";
}
def TF_RowNumbers : Define<(ins ValueT:$coordinates, ValueT:$x, IntT:$axes),
    (TF_SumOp (TF_MulOp (TFL_AsI32 $coordinates),
                        (TF_PackOp (Map $axis, (Range 0, $axes), (TF_SizeAcross $x, (Range (Add $axis, 1), $axes))), 0)),
              (ScalarI32 -1), false)> {
  let summary = "The row of `x` at each coordinate in its leading axes.";
}

// The updates are put behind the rows of x, and each row is then read from the
// last place that has it. Adding them up instead would spoil a repeated index.
def DecomposeTensorScatterUpdate : Pattern<
    (TF_TensorScatterUpdateOp $x, $indices, $updates, $policy),
    [(TF_AsRows:$old $x, $axes),
     (TF_ConcatV2Op:$all (List $old, (TF_AsRows $updates, $last)), (ScalarI32 0)),
     (TF_UnsortedSegmentMaxOp:$updated
         (TF_RangeOp (TF_SizeAt:$rows $old, 0), (TF_SizeAt $all, 0), (ScalarI32 1)),
         (TF_RowNumbers (TF_AsRows $indices, $last), $x, $axes), $rows),
     (TF_ReshapeOp (TF_GatherV2Op $all, (TF_MaximumOp $updated, (TF_IndicesAlong $old, 0)), (ScalarI32 0), 0),
                   (TF_ShapeOf $x))],
    [(RefusesBadIndices $policy), (IsKnown (At:$axes (Shape $indices), (Sub:$last (Rank $indices), 1)))]> {
  let summary = "TensorScatterUpdate(x, i, u) -> Gather(Concat(x, u), the last writer of each row)";
}

def LegalizeSparseToDense : Legalize<
    (TF_SparseToDenseOp $indices, $shape, $values, $default, $_), (TFL_SparseToDenseOp $indices, $shape, $values, $default),
    [(Supported (Not (Surely (Gt (NumElements $shape), 4)))),
     (Supported (Not (Surely (All (Eq (Rank $indices), 2), (Gt (Dim $indices, 1), 4)))))]>;
def LegalizeOneHot : Legalize<
    (TF_OneHotOp $indices, $depth, $on, $off, $axis), (TFL_OneHotOp (TFL_AsIndices $indices), $depth, $on, $off, $axis)>;
def LegalizeWhere : Legalize<(TF_WhereOp $x), (TFL_WhereOp $x)>;
def LegalizeUnique : Legalize<(TF_UniqueOp $x), (TFL_UniqueOp $x)>;

def LegalizeResizeBilinear : Legalize<
    (TF_ResizeBilinearOp $images, $size, $align_corners, $half_pixel),
    (TFL_ResizeBilinearOp (TF_Converted $images, F32), $size, $align_corners, $half_pixel)>;
def LegalizeResizeNearestNeighbor : Legalize<
    (TF_ResizeNearestNeighborOp $images, $size, $align_corners, $half_pixel),
    (TFL_ResizeNearestNeighborOp $images, $size, $align_corners, $half_pixel)>;

#endif // GRAFT_TF_TO_TFL_LEGALIZE_INDEXING_TD
