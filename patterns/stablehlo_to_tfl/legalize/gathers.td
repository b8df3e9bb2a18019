// Lowers gather. The builtins fail at an index that StableHLO moves inside.
#ifndef GRAFT_STABLEHLO_TO_TFL_LEGALIZE_GATHERS_TD
#define GRAFT_STABLEHLO_TO_TFL_LEGALIZE_GATHERS_TD

include "stablehlo_to_tfl/legalize/boxes.td"

def LowerGatherOfOneBox : Pat<
    (HLO_GatherOp:$out $x, $indices, $numbers, $sizes, $_),
    (HLO_OnlyAxes $box, (HLO_OtherAxes $x, (HLO_DroppedAxes $numbers))),
    [(HLO_IsOneBox $out, $numbers),
     (Let:$start (HLO_ClampedTo (HLO_Widened (HLO_IndicesLast $indices, $numbers)),
                                (HLO_LastStarts $x, $out, $numbers))),
     (Let:$box (TF_SliceOp $x, (HLO_Corner $start, (Rank $x), $numbers),
                           (ConstI32 (MinusOneForUnknown (HLO_BoxShape $x, $out, $numbers))),
                           (returnType (WithShape $x, (HLO_BoxShape $x, $out, $numbers)))))], [], (addBenefit 2)> {
  let summary = "gather(x, i), of one box -> Slice(x, clamp(i))";
}

// Each index picks one element along its axes. `$whole` is the operand, cut to a box along the others.
def Gathered : Fragment<(ins $whole, $indices, $numbers), (where
    (HLO_GatherOp $x, $indices, $numbers, $sizes, $_),
    (Eq (HLO_CollapsedAxes $numbers), (Sorted (HLO_IndexedAxes $numbers))),
    (Let:$cut (Map $axis, (Range 0, (Rank $x)),
                   (If (Any (Contains (HLO_DroppedAxes $numbers), $axis),
                            (Surely (Eq (At $sizes, $axis), (Dim $x, $axis)))),
                       -1, (At $sizes, $axis)))),
    (Let:$whole (If (AllAre $cut, -1), $x, (TF_SliceOp $x, (ConstI32 (Repeat 0, (Rank $x))), (ConstI32 $cut)))))>;

// Gather puts the axes of the indices in the place of the one that they index.
def LowerGatherAlongAxis : Pat<
    (Gathered:$out $x, $indices, $numbers),
    (TF_Transposed $gathered, (HLO_Interleaved (Without (Range 0, (Rank $out)), $walk), $walk, (HLO_BoxAxes $numbers))),
    [(Eq (Length (HLO_IndexedAxes $numbers)), 1),
     (Let:$batch (Length (HLO_BatchAxes $numbers))), (Eq (HLO_BatchAxes $numbers), (Range 0, $batch)),
     (Eq (HLO_IndexBatchAxes $numbers), (Range 0, $batch)), (Let:$axis (At (HLO_IndexedAxes $numbers), 0)),
     (Let:$list (HLO_OnlyAxes $indices, (HLO_Walk (Range 0, (Rank $indices)), $numbers))),
     (Let:$wide (HLO_Widened $list)),
     (Let:$walk (List (Range 0, $batch), (Range $axis, (Add $axis, (Sub (Rank $list), $batch))))),
     (Let:$gathered (TF_GatherV2Op $x, (HLO_ClampedTo $wide, (TF_SubOp (TF_SizeAt $x, $axis), (ScalarI32 1))),
                                   (ScalarI32 $axis), $batch))],
    [], (addBenefit 1)> {
  let summary = "gather(x, i), along one axis -> Transpose(Gather(x, clamp(i)))";
}

def LowerGather : Pat<
    (HLO_GatherOp:$boxes $x, $indices, $numbers, $_, $_), (TF_GatherV2Op $rows, $numbered, (ScalarI32 0), 0),
    InRows<(replaceWithValue $inside)>.steps> {
  let summary = "gather(x, i) -> Gather(x as rows, the row of each element)";
}

// The rule above needs the sizes of all but the last axes.
def LowerGatherByCoordinates : Pat<
    (Gathered:$out $x, $indices, $numbers),
    (TF_Transposed
        (TF_GatherNdOp (TF_Transposed $x,
                           (List (HLO_IndexedAxes $numbers), (HLO_OtherAxes $x, (HLO_IndexedAxes $numbers)))),
                       (HLO_ClampedTo (HLO_Widened (HLO_IndicesLast $indices, $numbers)),
                                      (HLO_LastStarts $x, $out, $numbers)),
                       (with)),
        (HLO_Interleaved (Range $walk, (Rank $out)), (Range 0, $walk), (HLO_BoxAxes $numbers))),
    [(Eq (Length (HLO_BatchAxes $numbers)), 0), (Let:$walk (Sub (Rank $out), (Length (HLO_BoxAxes $numbers))))]> {
  let summary = "gather(x, i), along several axes -> Transpose(GatherNd(Transpose(x), clamp(i)))";
}

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_GATHERS_TD
