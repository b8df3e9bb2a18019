// Legalizes the ops that read or write at computed indices.
#ifndef GRAFT_TF_LEGALIZE_INDEXING_TD
#define GRAFT_TF_LEGALIZE_INDEXING_TD

include "tf/legalize/builtin.td"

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

def TF_Rows : Define<(ins ValueT:$x, IntT:$count, IntsT:$row), (TF_ReshapeOp $x, (ConstI32 (List $count, $row)))>;
def TF_CountFrom : Define<(ins IntT:$start, IntT:$count),
    (TF_RangeOp (ScalarI32 $start), (ScalarI32 (Add $start, $count)), (ScalarI32 1))>;
def TF_RowNumbers : Define<(ins ValueT:$indices, IntsT:$shape),
    (TF_SumOp (TF_MulOp (TFL_AsI32 $indices),
                        (ConstI32 (Map $axis, (Range 0, (Length $shape)), (Product (Drop $shape, (Add $axis, 1)))))),
              (ScalarI32 -1), false)> {
  let summary = "The place of each coordinate in the row-major order of `shape`.";
}

// The updates are put behind the rows of x, and each row is then read from the
// last place that has it. Adding them up instead would spoil a repeated index.
def DecomposeTensorScatterUpdate : Pat<
    (TF_TensorScatterUpdateOp $x, $indices, $updates, $policy),
    (TF_ReshapeOp
        (TF_GatherV2Op
            (TF_ConcatV2Op (List (TF_Rows $x, $rows, $row), (TF_Rows $updates, $count, $row)), (ScalarI32 0)),
            (TF_MaximumOp (TF_UnsortedSegmentMaxOp (TF_CountFrom $rows, $count),
                                                   (TF_Rows (TF_RowNumbers $indices, $indexed), $count, (List)),
                                                   (ScalarI32 $rows)),
                          (TF_CountFrom 0, $rows)),
            (ScalarI32 0), 0),
        (ConstI32 (Shape $x))),
    [(RefusesBadIndices $policy),
     (IsKnown (Product:$rows (Take:$indexed (Shape $x), (Dim $indices, -1)))),
     (IsStatic (Drop:$row (Shape $x), (Dim $indices, -1))),
     (IsKnown (Product:$count (Take (Shape $indices), -1)))]> {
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

#endif // GRAFT_TF_LEGALIZE_INDEXING_TD
