// Lowers a scatter that sets, or whose region is one op. A box that sticks out
// goes to a spare row behind the others, which is then cut off.
#ifndef GRAFT_STABLEHLO_TO_TFL_LEGALIZE_SCATTERS_TD
#define GRAFT_STABLEHLO_TO_TFL_LEGALIZE_SCATTERS_TD

include "base/functions/regions.td"
include "stablehlo_to_tfl/legalize/boxes.td"

defvar BoxFits = (TF_AllOp (TF_EqualOp (TF_Converted (HLO_ClampedTo $starts, $last), $starts), $starts, true),
                           (ScalarI32 -1), false);

// `scatter` gives the rows with the spare one, from `$wide`, `$targets` and `$updates`.
class Scattering<dag body, dag scatter, list<dag> guards = []> : Pat<
    (HLO_ScatterOp (variadic $x), $indices, (variadic $boxes), $numbers, $_, $_, body),
    (TF_Converted (HLO_InShape $cut, (Shape $x)), $x),
    !listconcat(guards,
        InRows<(TF_SelectV2Op BoxFits, $inside, (TF_SizeAt $rows, 0)),
               (TF_SizeAt $boxes, (HLO_AxisInBoxes $axis, $x, $boxes, $numbers))>.steps,
        [(Let:$wide (TF_PadOp (HLO_Widened $rows), (TF_Paddings (List 0, 1, (Repeat 0, (Mul $whole, 2)))))),
         (Let:$updates (HLO_Widened
             (HLO_InShape $boxes, (List (Product (Take (Shape $boxes), $rank)), (Drop (Shape $boxes), $rank))))),
         (Let:$targets (HLO_InShape (TF_MinimumOp $numbered, (TF_SizeAt $rows, 0)), (List (Dim $updates, 0)))),
         (Let:$cut (TF_SliceOp scatter, (ConstI32 (Repeat 0, (Rank $rows))), (TF_ShapeOf $rows),
                               (returnType (WithElement $rows, $wide))))])>;

def HLO_AsColumn : Define<(ins ValueT:$vector), (TF_ExpandDimsOp $vector, (ScalarI32 1))>;

def HLO_Overwrites : Define<(ins RegionT:$body), (Eq (At (Yielded $body), 0), (At (RegionArguments $body), 1))>;

// `vmap` over a batch of 1 gives one box too. A choice between boxes is less work than one between whole caches, but a
// slice of computed size would be planned anew at each run.
def LowerScatterOfOneBox : Pat<
    (HLO_ScatterOp (variadic $x), $indices, (variadic $boxes), $numbers, $_, $_, $body),
    (If (HasStaticShape $box),
        (TF_XlaDynamicUpdateSliceOp $x,
            (TF_SelectV2Op $fits, $box, (TF_SliceOp $x, $corner, (ConstI32 (Shape $box)), (returnType $box))), $corner),
        (TF_SelectV2Op $fits, (TF_XlaDynamicUpdateSliceOp $x, $box, $corner), $x)),
    [(HLO_Overwrites $body), (AllAre (Without (Shape $boxes), (HLO_BoxAxes $numbers)), 1),
     (Let:$starts (HLO_Widened (HLO_InShape (HLO_IndicesLast $indices, $numbers),
                                            (List (Length (HLO_IndexedAxes $numbers)))))),
     (Let:$last (HLO_LastStarts $x, $boxes, $numbers)), (Let:$fits BoxFits),
     (Let:$box (HLO_WithUnitAxes (HLO_OnlyAxes $boxes, (HLO_BoxAxes $numbers)),
                                 (HLO_OtherAxes $x, (HLO_DroppedAxes $numbers)), (Rank $x))),
     (Let:$corner (HLO_Corner (HLO_ClampedTo $starts, $last), (Rank $x), $numbers))],
    [], (addBenefit 1)> {
  let summary = "scatter(x, i, u), of one box -> DynamicUpdateSlice(x, u, i) if the box fits, and else x";
}

def LowerScatter : Scattering<
    (where $body), (TF_TensorScatterUpdateOp $wide, (HLO_AsColumn $targets), $updates, (with)),
    [(HLO_Overwrites $body)]> {
  let summary = "scatter(x, i, u) -> TensorScatterUpdate(x as rows, the row of each element, u)";
}

def HLO_Segments : OpTable<[[TF_MulOp, TF_UnsortedSegmentProdOp], [TF_MaximumOp, TF_UnsortedSegmentMaxOp],
                            [TF_MinimumOp, TF_UnsortedSegmentMinOp]]>;

let fidelity = Rounding in {

def LowerScatterAdd : Scattering<
    (region (TF_AddV2Op $_, $_)), (TF_TensorScatterAddOp $wide, (HLO_AsColumn $targets), $updates, (with))> {
  let summary = "scatter(x, i, u, add) -> TensorScatterAdd(x as rows, the row of each element, u)";
}

// Each row of x is one more member of its segment, so that none is empty.
def LowerScatterBySegments : Scattering<
    (region (HLO_Segments:$f $_, $_)),
    (HLO_Segments $f, (TF_ConcatV2Op (List $wide, $updates), (ScalarI32 0)),
                  (TF_ConcatV2Op (List (TF_IndicesAlong $wide, 0), $targets), (ScalarI32 0)), (TF_SizeAt $wide, 0))> {
  let summary = "scatter(x, i, u, f) -> UnsortedSegmentMax(Concat(x, u) as rows), and likewise Min and Prod";
}

}

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_SCATTERS_TD
