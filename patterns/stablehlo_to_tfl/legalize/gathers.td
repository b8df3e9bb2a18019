// Lowers gather. The builtins fail at an index that StableHLO moves inside.
#ifndef GRAFT_STABLEHLO_TO_TFL_LEGALIZE_GATHERS_TD
#define GRAFT_STABLEHLO_TO_TFL_LEGALIZE_GATHERS_TD

include "stablehlo_to_tfl/legalize/boxes.td"

// `$whole` is the operand, cut to the size of a box along each axis that has no index.
def Gathered : Fragment<(ins $whole, $indices, $numbers), (oneOf
    (where (HLO_GatherOp $whole, $indices, $numbers, $sizes, $_),
           (Eq (Without $sizes, (HLO_DroppedAxes $numbers)), (Without (Shape $whole), (HLO_DroppedAxes $numbers)))),
    (where (HLO_DynamicGatherOp:$out $x, $indices, $sizes, $numbers, $_),
           (Let:$whole (TF_SliceOp $x, (ConstI32 (Repeat 0, (Rank $x))),
               (TF_SelectV2Op (Const (TensorOfInts (TensorType (List (Rank $x)), I1),
                                         (Map $axis, (Range 0, (Rank $x)), (If (Contains (HLO_DroppedAxes $numbers), $axis), 1, 0)))),
                              (ScalarI32 -1), (TF_Converted $sizes, I32)),
               (returnType (WithShape $x, (HLO_Interleaved (Gather (Shape $x), (Sorted (HLO_DroppedAxes $numbers))),
                                                           (Gather (Shape $out), (HLO_BoxAxes $numbers)), (Sorted (HLO_DroppedAxes $numbers)))))))))>;

// Gather puts the axes of the indices in the place of the one that they index.
def LowerGatherAlongAxis : Pat<
    (Gathered:$out $x, $indices, $numbers),
    (TF_Transposed $gathered, (HLO_Interleaved (Without (Range 0, (Rank $out)), $walk), $walk, (HLO_BoxAxes $numbers))),
    [(Eq (Length (HLO_IndexedAxes $numbers)), 1), (Eq (HLO_CollapsedAxes $numbers), (HLO_IndexedAxes $numbers)),
     (Let:$batch (Length (HLO_BatchAxes $numbers))), (Eq (HLO_BatchAxes $numbers), (Range 0, $batch)),
     (Eq (HLO_IndexBatchAxes $numbers), (Range 0, $batch)), (Let:$axis (At (HLO_IndexedAxes $numbers), 0)),
     (Let:$list (HLO_OnlyAxes $indices, (HLO_Walk (Range 0, (Rank $indices)), $numbers))), (Let:$wide (HLO_Widened $list)),
     (Let:$walk (List (Range 0, $batch), (Range $axis, (Add $axis, (Sub (Rank $list), $batch))))),
     (Let:$gathered (TF_GatherV2Op $x, (HLO_ClampedTo $wide, (TF_SubOp (TF_SizeAt $x, $axis), (ScalarI32 1))), (ScalarI32 $axis), $batch))],
    [], (addBenefit 1)> {
  let summary = "gather(x, i), along one axis -> Transpose(Gather(x, clamp(i)))";
}

def LowerGather : Pat<
    (HLO_GatherOp:$boxes $x, $indices, $numbers, $_, $_), (TF_GatherV2Op $rows, $numbered, (ScalarI32 0), 0),
    InRows<(replaceWithValue $inside)>.steps> {
  let summary = "gather(x, i) -> Gather(x as rows, the row of each element)";
}

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_GATHERS_TD
