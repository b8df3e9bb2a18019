// Gathers and scatters whose constant indices spell a simpler op.
#ifndef GRAFT_TFL_OPTIMIZE_GATHERS_TD
#define GRAFT_TFL_OPTIMIZE_GATHERS_TD

include "tfl/optimize/cuts.td"

def RowIndices : Define<(ins TensorT:$indices),
    (If (Eq (Drop (Shape (TypeOf $indices)), 1), [1]), (IntsOf $indices), (UnknownShape))> {
  let summary = "The rows that coordinates of shape [n, 1] name. Unknown for any other shape.";
}

let keepsQuantization = 1 in {

def GatherNdToSlice : Pat<
    (TFL_GatherNdOp $x, (Arith_ConstantOp $indices)),
    (TFL_SliceOp $x, (ConstI32 (List (At $rows, 0), (Repeat 0, (Sub (Rank $x), 1)))),
                     (ConstI32 (List (Length $rows), (MinusOneForUnknown (Drop (Shape $x), 1))))),
    [(Let:$rows (RowIndices $indices)),
     (Because (Eq $rows, (Range (At $rows, 0), (Add (At $rows, 0), (Length $rows)))),
              "the indices do not rise by 1")]> {
  let summary = "gather_nd(x, [[a], [a + 1], ...]) -> slice(x)";
}

// GatherNdToSlice also takes rows of an axis whose size is not known.
def GatherNdToBox : Pat<
    (TFL_GatherNdOp:$out $x, (Arith_ConstantOp:$indices $_)),
    (InShapeOf (Cut $x, (Range 0, $depth), $starts, (IndexedCounts $list, $depth), (IndexedSteps $list, $depth)), $out),
    [(Let:$depth (Dim $indices, -1)), (Let:$list (IntsOf $indices)),
     (Because (Let:$starts (IndexedStarts $list, $depth)), "the indices are not those of a slice")]> {
  let summary = "gather_nd(x, the coordinates of a slice) -> reshape(strided_slice(x)), or just one of those";
}

def GatherToSlice : Pat<
    (TFL_GatherOp:$out $x, (Arith_ConstantOp $indices), $axis, 0),
    (replaceWithValue $new),
    [(Profitable (Not (IsConstant $x))), (Let:$list (IntsOf $indices)),
     (Because (Let:$starts (IndexedStarts $list, 1)), "the indices are not those of a slice"),
     (Let:$new (InShapeOf (Cut $x, (List (Axis $axis, (Rank $x))), $starts, (IndexedCounts $list, 1), (IndexedSteps $list, 1)),
                          $out)),
     (Profitable (Any (Pays $new, $out), (All (HasOneUse $x), (Gt (TimeOf $x), 400))))], [], (addBenefit -1)> {
  let summary = "gather(x, [a, a + s, ...]) -> x[a::s]";
}

def DropWholeGather : Pat<
    (TFL_GatherOp $x, (Arith_ConstantOp:$indices $_), $axis, 0),
    (replaceWithValue $x),
    [(Eq (Shape $indices), (List (Dim $x, $axis))), (Eq (IntsOf $indices), (Range 0, (Dim $x, $axis)))]> {
  let summary = "gather(x, [0, 1, ...]) -> x";
}

}

// As `x.at[..., a:b].set(u)` is. XNNPACK takes the slices and their concatenation.
def UpdateToConcatenation : Pat<
    (TFL_DynamicUpdateSliceOp:$out $x, $update, (Arith_ConstantOp $starts)),
    (TFL_ConcatenationOp
        (If (Eq $start, 0), (List $update, (CutAxis $x, $axis, $size, $spare)),
        (If (Eq $start, $spare), (List (CutAxis $x, $axis, 0, $start), $update),
            (List (CutAxis $x, $axis, 0, $start), $update, (CutAxis $x, $axis, (Add $start, $size), (Sub $spare, $start))))),
        $axis, TFL_AF_None),
    [(Let:$cut (Differences (Shape $update), (Shape $x))), (Eq (Length $cut), 1), (Let:$axis (At $cut, 0)),
     (Let:$size (Dim $update, $axis)), (Let:$spare (Sub (Dim $x, $axis), $size)),
     (Let:$start (Max (Min (At $starts, $axis), $spare), 0)),
     (Profitable (All (F32Tensor $x), (Not (IsConstant $x))))]> {
  let summary = "dynamic_update_slice(x, u, constants) -> concatenation(x[:a], u, x[b:]), if u is whole along the other axes";
}

def DropWholeScatterNd : Pat<
    (TFL_ScatterNdOp:$out (Arith_ConstantOp $indices), $x, $_),
    (replaceWithValue $x),
    [(SameShape $x, $out), (Eq (RowIndices $indices), (Range 0, (Dim $x, 0)))]> {
  let summary = "scatter_nd([[0], [1], ...], x, shape(x)) -> x";
}

#endif // GRAFT_TFL_OPTIMIZE_GATHERS_TD
