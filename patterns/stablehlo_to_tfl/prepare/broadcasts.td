// Lowers each broadcast to one that aligns the last axes, as elementwise tf ops do.
#ifndef GRAFT_STABLEHLO_TO_TFL_PREPARE_BROADCASTS_TD
#define GRAFT_STABLEHLO_TO_TFL_PREPARE_BROADCASTS_TD

include "stablehlo_to_tfl/builders.td"

def HLO_ShapeOperand : Define<(ins ValueT:$out),
    (If (HasStaticShape $out), (ConstI32 (Shape $out)), (At (Operands (DefiningOp $out)), -1))> {
  let summary = "The shape of an op's result, which is static or else its last operand.";
}
def HLO_BroadcastAs : Define<(ins ValueT:$x, ValueT:$out),
    (If (Surely (Eq (Shape $x), (Shape $out))), $x, (TF_BroadcastToOp $x, (HLO_ShapeOperand $out), (returnType $out)))>;

def Broadcasted : Fragment<(ins $x, $places),
    (oneOf (HLO_BroadcastInDimOp $x, $places), (HLO_DynamicBroadcastInDimOp $x, $_, $places))>;

def LowerAlignedBroadcast : Pat<
    (Broadcasted:$out $x, $places), (HLO_BroadcastAs (HLO_Narrow $x), $out),
    [(Eq (IntsOf $places), (Range (Sub (Rank $out), (Rank $x)), (Rank $out)))], [], (addBenefit 1)> {
  let summary = "broadcast_in_dim(x, the last axes) -> BroadcastTo(x), of x before any other broadcast";
}

def LowerBroadcast : Pat<
    (Broadcasted:$out $x, $places), (HLO_BroadcastAs $aligned, $out),
    [(Let:$sorted (TF_Transposed $x, (HLO_SortingOrder $places))), (Let:$first (At (Sorted $places), 0)),
     (Let:$aligned (HLO_WithUnitAxes $sorted, (Map $place, (Sorted $places), (Sub $place, $first)), (Sub (Rank $out), $first)))]> {
  let summary = "broadcast_in_dim(x, places) -> BroadcastTo(Reshape(Transpose(x)))";
}

def HLO_Reductions : OpGroup<[TF_SumOp, TF_ProdOp, TF_MaxOp, TF_MinOp, TF_AllOp, TF_AnyOp]>;
def KeepReducedAxes : Pat<
    (Broadcasted:$out (HLO_Reductions:$reduced $x, (Arith_ConstantOp $axes), ConstBoolAttrFalse), $places),
    (HLO_BroadcastAs $kept, $out),
    [(HasOneUse $reduced), (Eq (Rank $out), (Rank $x)), (Eq (IntsOf $places), (HLO_OtherAxes $x, $axes)),
     (Let:$kept (like $reduced, (with "keep_dims", true)))], [], (addBenefit 1)> {
  let summary = "broadcast_in_dim(reduce(x, axes), the other axes) -> BroadcastTo(reduce(x, axes){keep_dims})";
}

def LowerIota : Pat<
    (oneOf:$out (HLO_IotaOp $axis), (HLO_DynamicIotaOp $_, $axis)), (HLO_BroadcastAs $ramp, $out),
    [(Let:$ramp (If (IsKnown (Dim $out, $axis)), (Const (HLO_Ramp (Shape $out), $axis, $out)),
        (TF_AlongAxis
            (TF_Converted (TF_RangeOp (ScalarI32 0),
                                      (TF_Converted (TF_GatherV2Op (HLO_ShapeOperand $out), (ScalarI32 $axis), (ScalarI32 0), 0), I32),
                                      (ScalarI32 1)), $out),
            $axis, (Rank $out))))]> {
  let summary = "iota(axis) -> BroadcastTo([0, 1, ...] along the axis)";
}

#endif // GRAFT_STABLEHLO_TO_TFL_PREPARE_BROADCASTS_TD
