// Lowers each broadcast to one that aligns the last axes, as elementwise tf ops do.
#ifndef GRAFT_STABLEHLO_TO_TFL_PREPARE_BROADCASTS_TD
#define GRAFT_STABLEHLO_TO_TFL_PREPARE_BROADCASTS_TD

include "stablehlo_to_tfl/builders.td"

def HLO_ShapeOperand : Define<(ins ValueT:$out),
    (If (HasStaticShape $out), (ConstI32 (Shape $out)), (At (Operands (DefiningOp $out)), -1))> {
  let summary = "The shape of an op's result, which is static or else its last operand.";
}
def HLO_Repeats : Define<(ins IntsT:$from, IntsT:$to, IntsT:$kept),
    (Map $axis, (Range 0, (Length $to)),
         (If (Any (Contains $kept, $axis), (Surely (Eq (At $from, $axis), (At $to, $axis)))), 1,
             (If (Eq (At $from, $axis), 1), (At $to, $axis), (UnknownSize))))> {
  let summary = "How many times a broadcast repeats each axis, given some whose `?` it keeps.";
}
def HLO_Repeated : Define<(ins ValueT:$x, IntsT:$times, TypeT:$type),
    (If (AllAre $times, 1), $x,
        (TF_BroadcastToOp $x, (TF_MulOp (TF_ShapeOf $x), (ConstI32 $times)), (returnType $type)))>;
def HLO_BroadcastAs : Define<(ins ValueT:$x, ValueT:$out, IntsT:$kept),
    (If (Surely (Eq (Shape $x), (Shape $out))), $x,
    (If (All (Gt (Length $kept), 0),
             (IsStatic (HLO_Repeats:$times (PadRank (Shape $x), (Rank $out)), (Shape $out), $kept))),
        (HLO_Repeated (HLO_WithUnitAxes $x, (Range (Sub (Rank $out), (Rank $x)), (Rank $out)), (Rank $out)), $times,
                      $out),
        (TF_BroadcastToOp $x, (HLO_ShapeOperand $out), (returnType $out))))> {
  let summary = "The value in the shape of `out`, whose `kept` axes are known to have their sizes already.";
}

def Broadcasted : Fragment<(ins $x, $places, $kept), (oneOf
    (where (HLO_BroadcastInDimOp $x, $places), (Let:$kept (Range 0, 0))),
    (where (HLO_DynamicBroadcastInDimOp $x, $_, $places, $axes),
           (Let:$kept (Gather $places, (HLO_OrAll $axes, 0, 0)))))>;

def LowerAlignedBroadcast : Pat<
    (Broadcasted:$out $x, $places, $kept),
    (HLO_BroadcastAs (HLO_Narrow $x), $out, (If (Eq (HLO_Narrow $x), $x), $kept, (Range 0, 0))),
    [(Eq (IntsOf $places), (Range (Sub (Rank $out), (Rank $x)), (Rank $out)))], [], (addBenefit 1)> {
  let summary = "broadcast_in_dim(x, the last axes) -> BroadcastTo(x), of x before any other broadcast";
}

def LowerBroadcast : Pat<
    (Broadcasted:$out $x, $places, $kept), (HLO_BroadcastAs $aligned, $out, $kept),
    [(Let:$first (At (Sorted $places), 0)),
     (Let:$aligned (HLO_PlacedAt $x, (Map $place, (IntsOf $places), (Sub $place, $first)),
                                 (Sub (Rank $out), $first)))]> {
  let summary = "broadcast_in_dim(x, places) -> BroadcastTo(Reshape(Transpose(x)))";
}

def HLO_Reductions : OpGroup<[TF_SumOp, TF_ProdOp, TF_MaxOp, TF_MinOp, TF_AllOp, TF_AnyOp]>;
def KeepReducedAxes : Pat<
    (Broadcasted:$out (HLO_Reductions:$reduced $x, (Arith_ConstantOp $axes), ConstBoolAttrFalse), $places, $kept),
    (HLO_BroadcastAs $ranked, $out, $kept),
    [(HasOneUse $reduced), (Eq (Rank $out), (Rank $x)), (Eq (IntsOf $places), (HLO_OtherAxes $x, $axes)),
     (Let:$ranked (like $reduced, (with "keep_dims", true)))], [], (addBenefit 1)> {
  let summary = "broadcast_in_dim(reduce(x, axes), the other axes) -> BroadcastTo(reduce(x, axes){keep_dims})";
}

def LowerIota : Pat<
    (oneOf:$out (HLO_IotaOp $axis), (HLO_DynamicIotaOp $_, $axis)), (HLO_BroadcastAs $ramp, $out, (Range 0, 0)),
    [(Let:$ramp (If (IsKnown (Dim $out, $axis)), (Const (HLO_Ramp (Shape $out), $axis, $out)),
        (TF_AlongAxis
            (TF_Converted (TF_RangeOp (ScalarI32 0),
                                      (TF_Converted (TF_GatherV2Op (HLO_ShapeOperand $out), (ScalarI32 $axis),
                                                                   (ScalarI32 0), 0), I32),
                                      (ScalarI32 1)), $out),
            $axis, (Rank $out))))]> {
  let summary = "iota(axis) -> BroadcastTo([0, 1, ...] along the axis)";
}

#endif // GRAFT_STABLEHLO_TO_TFL_PREPARE_BROADCASTS_TD
