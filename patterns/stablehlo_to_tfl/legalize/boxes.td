// Finds the boxes of a gather or a scatter as rows of its operand. A row is the
// last axes, as far as every box has them whole.
#ifndef GRAFT_STABLEHLO_TO_TFL_LEGALIZE_BOXES_TD
#define GRAFT_STABLEHLO_TO_TFL_LEGALIZE_BOXES_TD

include "stablehlo_to_tfl/builders.td"

def HLO_IndicesLast : Define<(ins ValueT:$indices, AttrT:$numbers),
    (If (Eq (HLO_IndexAxis $numbers), (Rank $indices)), (TF_ExpandDimsOp $indices, (ScalarI32 -1)),
        (TF_Transposed $indices,
                       (List (HLO_OtherAxes $indices, (List (HLO_IndexAxis $numbers))), (HLO_IndexAxis $numbers))))> {
  let summary = "The indices, with the coordinates of each along the last axis.";
}

def HLO_LastStarts : Define<(ins ValueT:$x, TypeT:$boxes, AttrT:$numbers),
    (TF_SubOp (TF_PackOp (TF_SizesAt $x, (HLO_IndexedAxes $numbers)), 0),
              (ConstI32 (Gather (HLO_BoxShape $x, $boxes, $numbers), (HLO_IndexedAxes $numbers))))> {
  let summary = "The largest coordinates at which a box still fits.";
}
def HLO_Corner : Define<(ins ValueT:$start, IntT:$rank, AttrT:$numbers),
    (TF_Entries (TF_ConcatV2Op (List (ConstI32 (List 0)), $start), (ScalarI32 0)),
                (Map $axis, (Range 0, $rank),
                     (If (Contains (HLO_IndexedAxes $numbers), $axis),
                         (Add (IndexOf (HLO_IndexedAxes $numbers), $axis), 1), 0)))> {
  let summary = "One index, with a coordinate for every axis.";
}
def HLO_IsOneBox : Define<(ins TypeT:$boxes, AttrT:$numbers), (Eq (Rank $boxes), (Length (HLO_BoxAxes $numbers)))>;

def HLO_NumWholeAxes : Define<(ins TypeT:$x, TypeT:$boxes, AttrT:$numbers),
    (Find $n, (Range 0, (Add (Rank $x), 1)),
        (Any (Eq $n, (Min (Rank $x), (Rank $boxes))),
             (Contains (List (HLO_DroppedAxes $numbers), (HLO_IndexedAxes $numbers)), (Sub (Rank $x), (Add $n, 1))),
             (Not (Contains (HLO_BoxAxes $numbers), (Sub (Rank $boxes), (Add $n, 1)))),
             (Not (Surely (Eq (Dim $x, (Sub -1, $n)), (Dim $boxes, (Sub -1, $n)))))))>;

def HLO_FirstRows : Define<(ins ValueT:$starts, ValueT:$x, IntT:$outer, AttrT:$numbers),
    (TF_SumOp
        (TF_MulOp $starts,
            (TF_PackOp (Map $axis, (HLO_IndexedAxes $numbers), (TF_SizeAcross $x, (Range (Add $axis, 1), $outer))), 0)),
        (ScalarI32 -1), false)> {
  let summary = "How many rows each start lies past the first, if so many axes of `x` count its rows.";
}

// Only along a batch axis do boxes with one start differ.
def HLO_RowOffsets : Define<(ins IntsT:$outer, TypeT:$indices, IntsT:$boxes, IntsT:$boxAxes, AttrT:$numbers),
    (Const
        (BoxPlaces $outer,
            (Splat (TensorType (Map:$origin $axis, (Range 0, (Rank $indices)),
                (If (Contains (List (HLO_IndexBatchAxes $numbers), (HLO_IndexAxis $numbers)), $axis),
                    (Dim $indices, $axis), 1)), I32), 0),
            (HLO_Interleaved (Gather $boxes, $boxAxes), (HLO_Walk $origin, $numbers), $boxAxes), $boxAxes,
            (HLO_CollapsedAxes $numbers), (HLO_BatchAxes $numbers), (HLO_IndexBatchAxes $numbers),
            (HLO_IndexedAxes $numbers), (HLO_IndexAxis $numbers), true))> {
  let summary = "The row of each element of a box that starts at 0.";
}

def HLO_AxisInBoxes : Define<(ins IntT:$axis, TypeT:$x, TypeT:$boxes, AttrT:$numbers),
    (If (Contains (HLO_BatchAxes $numbers), $axis),
        (At (HLO_OtherAxes $boxes, (HLO_BoxAxes $numbers)),
            (Sub (At:$along (HLO_IndexBatchAxes $numbers), (IndexOf (HLO_BatchAxes $numbers), $axis)),
                 (If (Gt $along, (HLO_IndexAxis $numbers)), 1, 0))),
        (At (HLO_BoxAxes $numbers), (IndexOf (HLO_OtherAxes $x, (HLO_DroppedAxes $numbers)), $axis)))> {
  let summary = "Where the boxes have an axis of the operand that is not collapsed.";
}
def HLO_FirstBox : Define<(ins ValueT:$x, ValuesT:$sizes),
    (TF_SliceOp
        (TF_ReshapedTo (TF_RangeOp (ScalarI32 0), (TF_SizeAcross $x, (Range:$axes 0, (Length $sizes))), (ScalarI32 1)),
                       (TF_SizesAt $x, $axes)),
        (ConstI32 (Repeat 0, (Length $sizes))), (TF_PackOp $sizes, 0),
        (returnType (TensorType (Map $size, $sizes, (IntOf $size)), I32)))> {
  let summary = "The numbers of the rows in a box of these sizes that starts at 0, when the graph runs.";
}

// Binds `$rows`, which is `$x` as rows, and `$numbered`, the row of each element of `$boxes` but for the axes that a
// row has. `first` gives the first row of each box, from `$starts`. `open` is a box's size along `$axis`, if it is `?`.
class InRows<dag first, dag open> {
  defvar sizes = (Map $axis, (Range 0, $outer),
      (If (Contains (HLO_BatchAxes $numbers), $axis), (TF_SizeAt $x, $axis),
      (If (IsKnown (At:$size (HLO_BoxShape $x, $boxes, $numbers), $axis)), (ScalarI32 $size), open)));
  defvar kept = (Without (Range 0, $outer), (HLO_CollapsedAxes $numbers));
  defvar offsets = (If (IsStatic (List (Take:$shape (Shape $x), $outer), (Gather (Shape $boxes), $boxAxes))),
      (HLO_RowOffsets $shape, $indices, (Take (Shape $boxes), $rank), $boxAxes, $numbers),
      (HLO_PlacedAt (HLO_OnlyAxes (HLO_FirstBox $x, sizes), kept),
                    (Map $axis, kept, (HLO_AxisInBoxes $axis, $x, $boxes, $numbers)), $rank));
  list<dag> steps = [
      (Let:$whole (HLO_NumWholeAxes $x, $boxes, $numbers)), (Let:$outer (Sub (Rank $x), $whole)),
      (Let:$rank (Sub (Rank $boxes), $whole)), (Let:$boxAxes (Filter $axis, (HLO_BoxAxes $numbers), (Lt $axis, $rank))),
      (Let:$rows (HLO_InShape $x, (List (Product (Take (Shape $x), $outer)), (Drop (Shape $x), $outer)))),
      (Let:$starts (HLO_Widened (HLO_IndicesLast $indices, $numbers))),
      (Let:$last (HLO_LastStarts $x, $boxes, $numbers)),
      (Let:$inside (HLO_FirstRows (HLO_ClampedTo $starts, $last), $x, $outer, $numbers)), (Let:$first first),
      (Let:$numbered (TF_AddV2Op (HLO_WithUnitAxes $first, (Without (Range 0, $rank), $boxAxes), $rank), offsets))];
}

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_BOXES_TD
