// Gathers and scatters whose constant indices spell a simpler op.
#ifndef GRAFT_TFL_GATHERS_TD
#define GRAFT_TFL_GATHERS_TD

include "tfl/transposes.td"

def RowIndices : Define<(ins TensorT:$indices),
    (If (Eq (Drop (Shape (TypeOf $indices)), 1), [1]), (IntsOf $indices), (UnknownShape))> {
  let summary = "The rows that coordinates of shape [n, 1] name. Unknown for any other shape.";
}
def IsRun : Define<(ins IntsT:$list),
    (Because (Eq $list, (Range (At $list, 0), (Add (At $list, 0), (Length $list)))),
             "the indices do not rise by 1")> {
  let summary = "Whether each entry is one more than the last.";
}
def RepeatsEachIndex : Define<(ins IntsT:$list, IntT:$size),
    (Because (All (Eq (Mod (Length $list), $size), 0),
                  (Every $i, (Range 0, (Length $list)),
                         (Eq (At $list, $i), (Div $i, (Div (Length $list), $size))))),
             "the indices do not repeat each row equally often")> {
  let summary = "Whether the list is 0, 0, ..., 1, 1, ... up to `size`, with as many of each.";
}

let keepsQuantization = 1 in {

def GatherNdToSlice : Pat<
    (TFL_GatherNdOp $x, (Arith_ConstantOp $indices)),
    (TFL_SliceOp $x, (ConstI32 (List (At $rows, 0), (Repeat 0, (Sub (Rank $x), 1)))),
                     (ConstI32 (List (Length $rows), (MinusOneForUnknown (Drop (Shape $x), 1))))),
    [(IsRun (RowIndices:$rows $indices))] # TFL_WithinRank<TFL_SliceOp, ["x"]>.guards> {
  let summary = "gather_nd(x, [[a], [a + 1], ...]) -> slice(x)";
}

def DropWholeGather : Pat<
    (TFL_GatherOp $x, (Arith_ConstantOp:$indices $_), $axis, ConstantAttr<I32Attr, "0">),
    (replaceWithValue $x),
    [(Eq (Shape $indices), (List (Dim $x, $axis))), (Eq (IntsOf $indices), (Range 0, (Dim $x, $axis)))]> {
  let summary = "gather(x, [0, 1, ...]) -> x";
}

}

def DropWholeScatterNd : Pat<
    (TFL_ScatterNdOp:$out (Arith_ConstantOp $indices), $x, $_),
    (replaceWithValue $x),
    [(SameShape $x, $out), (Eq (RowIndices $indices), (Range 0, (Dim $x, 0)))]> {
  let summary = "scatter_nd([[0], [1], ...], x, shape(x)) -> x";
}

// JAX scales images up one axis at a time, each moved to the front in turn. With
// half-pixel centres no source coordinate lies near an edge between two pixels.
def GatherNdsToResize : Pat<
    (TFL_TransposeOp:$out
        (TFL_GatherNdOp:$second
            (TFL_TransposeOp:$turned (TFL_GatherNdOp:$first F32Tensor:$x, (Arith_ConstantOp $i)),
                                     (Arith_ConstantOp $p)),
            (Arith_ConstantOp $j)),
        (Arith_ConstantOp $q)),
    (TFL_ResizeNearestNeighborOp (TransposeBy $x, $both), (ConstI32 (List (Dim $out, 1), (Dim $out, 2))),
                                 ConstBoolAttrFalse, ConstBoolAttrTrue),
    [(HasOneUse $first), (HasOneUse $turned), (HasOneUse $second), (Eq (Rank $x), 4),
     (Because (Eq (Sorted (List (IndexOf (Compose:$both $p, $q), 0), (At (Invert $q), 0))), [1, 2]),
              "the gathered axes do not end as height and width"),
     (RepeatsEachIndex (RowIndices $i), (Dim $x, 0)),
     (RepeatsEachIndex (RowIndices $j), (Dim $turned, 0))]> {
  let summary = "transpose(gather_nd(transpose(gather_nd(x, i)), j)) -> resize_nearest_neighbor(transpose(x))";
}

#endif // GRAFT_TFL_GATHERS_TD
