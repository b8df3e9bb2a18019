// Lowers gather. The builtins fail at an index that StableHLO moves inside.
#ifndef GRAFT_STABLEHLO_TO_TFL_LEGALIZE_GATHERS_TD
#define GRAFT_STABLEHLO_TO_TFL_LEGALIZE_GATHERS_TD

include "stablehlo_to_tfl/legalize/boxes.td"

def LowerGatherOfOneBox : Pat<
    (HLO_GatherOp:$out $x, $indices, $numbers, $sizes, $_),
    (HLO_OnlyAxes $box, $kept),
    [(HLO_IsOneBox $out, $numbers), (Let:$kept (HLO_OtherAxes $x, (HLO_DroppedAxes $numbers))),
     (Let:$start (HLO_ClampedTo (HLO_Widened (HLO_IndicesLast $indices, $numbers)),
                                (HLO_LastStarts $x, $out, $numbers))),
     (Let:$box (TF_SliceOp $x, (HLO_Corner $start, (Rank $x), $numbers),
                           (ConstI32 (HLO_Placed (Gather $sizes, $kept), $kept, (Rank $x))),
                           (returnType (WithShape $x, (HLO_BoxShape $x, $out, $numbers)))))], [], (addBenefit 2)> {
  let summary = "gather(x, i), of one box -> Slice(x, clamp(i))";
}

def HLO_CutToBox : Define<(ins ValueT:$x, IntsT:$sizes, AttrT:$numbers),
    (If (AllAre (Map:$cut $axis, (Range 0, (Rank $x)),
                    (If (Any (Contains (HLO_DroppedAxes $numbers), $axis),
                             (Surely (Eq (At $sizes, $axis), (Dim $x, $axis)))), -1, (At $sizes, $axis))), -1),
        $x, (TF_SliceOp $x, (ConstI32 (Repeat 0, (Rank $x))), (ConstI32 $cut)))> {
  let summary = "The operand, cut to the size of a box along the axes that a box has.";
}

// Gather puts the axes of the indices in the place of the one that they index.
def LowerGatherAlongAxis : Pat<
    (HLO_GatherOp:$out $x, $indices, $numbers, $sizes, $_),
    (TF_Transposed $gathered, (HLO_Interleaved (Without (Range 0, (Rank $out)), $walk), $walk, (HLO_BoxAxes $numbers))),
    [(Eq (Length (HLO_IndexedAxes $numbers)), 1), (Eq (HLO_CollapsedAxes $numbers), (HLO_IndexedAxes $numbers)),
     (Let:$batch (Length (HLO_BatchAxes $numbers))), (Eq (HLO_BatchAxes $numbers), (Range 0, $batch)),
     (Eq (HLO_IndexBatchAxes $numbers), (Range 0, $batch)), (Let:$axis (At (HLO_IndexedAxes $numbers), 0)),
     (Let:$list (HLO_OnlyAxes $indices, (HLO_Walk (Range 0, (Rank $indices)), $numbers))),
     (Let:$wide (HLO_Widened $list)),
     (Let:$walk (List (Range 0, $batch), (Range $axis, (Add $axis, (Sub (Rank $list), $batch))))),
     (Let:$gathered (TF_GatherV2Op (HLO_CutToBox $x, $sizes, $numbers),
                                   (HLO_ClampedTo $wide, (TF_SubOp (TF_SizeAt $x, $axis), (ScalarI32 1))),
                                   (ScalarI32 $axis), $batch))],
    [], (addBenefit 1)> {
  let summary = "gather(x, i), along one axis -> Transpose(Gather(x, clamp(i)))";
}

def LowerGather : Pat<
    (HLO_GatherOp:$boxes $x, $indices, $numbers, $given, $_), (TF_GatherV2Op $rows, $numbered, (ScalarI32 0), 0),
    InRows<(replaceWithValue $inside),
           (If (Eq (At $given, $axis), -1), (TF_SizeAt $x, $axis), (ScalarI32 (At $given, $axis)))>.steps> {
  let summary = "gather(x, i) -> Gather(x as rows, the row of each element)";
}

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_GATHERS_TD
