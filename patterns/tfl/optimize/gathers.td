// Gathers and scatters whose constant indices spell a simpler op.
#ifndef GRAFT_TFL_OPTIMIZE_GATHERS_TD
#define GRAFT_TFL_OPTIMIZE_GATHERS_TD

include "tfl/builders.td"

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

def DropWholeGather : Pat<
    (TFL_GatherOp $x, (Arith_ConstantOp:$indices $_), $axis, 0),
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

#endif // GRAFT_TFL_OPTIMIZE_GATHERS_TD
