// What the lowerings of StableHLO share. They build tf ops, whose own rules know
// what each runtime takes.
#ifndef GRAFT_STABLEHLO_TO_TFL_BUILDERS_TD
#define GRAFT_STABLEHLO_TO_TFL_BUILDERS_TD

include "generic/reshapes.td"
include "stablehlo/ops.td"
include "tf/builders.td"

// The end of a strided slice that takes all of an axis.
defvar HLO_ToTheEnd = 0x7fffffff;

def HLO_Wide : Define<(ins TypeT:$type), (If (IsBool $type), (ElementType $type), (TF_Wide $type))>;
def HLO_IsSigned : Define<(ins TypeT:$integers), (Eq (ElementType $integers), (HLO_Signed $integers))>;
def HLO_NumValues : Define<(ins TypeT:$integers),
    (Mul (ToFloat:$root (Product (Repeat 2, (Div (BitWidth $integers), 2)))), $root)>;
def HLO_Lowest : Define<(ins TypeT:$integers),
    (Mul (HLO_NumValues $integers), (If (HLO_IsSigned $integers), F<"-0.5">, F<"0">))>;
def HLO_Highest : Define<(ins TypeT:$integers),
    (CastKernel (BinaryKernel<"LogicalRightShift"> (ScalarTensor (HLO_Signed:$bits $integers), -1),
                                                   (ScalarTensor $bits, (If (HLO_IsSigned $integers), 1, 0))),
                $integers)>;
def HLO_Widened : Define<(ins ValueT:$x), (TF_Converted $x, (HLO_Wide $x))>;

def HLO_Reshaped : Define<(ins ValueT:$x, IntsT:$shape, ValuesT:$sizes),
    (If (Surely (Eq (ReshapeSizes $x), (ReshapeSizes (WithShape:$type $x, $shape)))), $x,
        (If (IsKnown (ReshapeSizes $type)), (TF_ReshapeOp $x, (ConstI32 (ReshapeSizes $type)), (returnType $type)),
            (TF_ReshapedTo $x, $sizes)))> {
  let summary = "The value in a shape. Only if that has several `?` are the same sizes needed as scalars.";
}
def HLO_InShape : Define<(ins ValueT:$x, IntsT:$shape),
    (If (Surely (Eq (Shape $x), $shape)), $x, (TF_ReshapeOp $x, (ConstI32 (ReshapeSizes (WithShape $x, $shape)))))> {
  let summary = "The value in a shape that has at most one `?`.";
}
def HLO_AroundAxis : Define<(ins ValueT:$x, IntT:$axis),
    (HLO_InShape $x,
        (List (Product (Take (Shape $x), $axis)), (Dim $x, $axis), (Product (Drop (Shape $x), (Add $axis, 1)))))> {
  let summary = "The value with one axis for all before this one, and one for all behind it.";
}
def HLO_WithUnitAxes : Define<(ins ValueT:$x, IntsT:$places, IntT:$rank),
    (If (Eq (Length $places), $rank), $x,
        (HLO_Reshaped $x, (HLO_Placed (Shape $x), $places, $rank),
            (Map $axis, (Range 0, $rank),
                 (If (Contains $places, $axis), (TF_SizeAt $x, (IndexOf $places, $axis)), (ScalarI32 1)))))> {
  let summary = "The value with its axes at these rising places among so many.";
}
def HLO_PlacedAt : Define<(ins ValueT:$x, IntsT:$places, IntT:$rank),
    (HLO_WithUnitAxes (TF_Transposed $x, (HLO_SortingOrder $places)), (Sorted $places), $rank)> {
  let summary = "The value with its axes at these places among so many.";
}
def HLO_OnlyAxes : Define<(ins ValueT:$x, IntsT:$axes),
    (If (Eq (Length $axes), (Rank $x)), $x, (HLO_Reshaped $x, (Gather (Shape $x), $axes), (TF_SizesAt $x, $axes)))> {
  let summary = "The value without its other axes, which have size 1.";
}

def HLO_Narrow : Define<(ins ValueT:$x),
                        (If (Surely (IsOp $x, TF_BroadcastToOp)), (At (Operands (DefiningOp $x)), 0), $x)> {
  let summary = "A value as it was before any broadcast.";
}

def HLO_BoxShape : Define<(ins TypeT:$x, TypeT:$boxes, AttrT:$numbers),
    (HLO_Placed (Gather (Shape $boxes), (HLO_BoxAxes $numbers)), (HLO_OtherAxes $x, (HLO_DroppedAxes $numbers)),
                (Rank $x))> {
  let summary = "The size of a gather's or a scatter's box along each axis of its operand.";
}
def HLO_ClampedTo : Define<(ins ValueT:$indices, ValueT:$limits),
    (TF_Converted (TF_MaximumOp (TF_MinimumOp $indices, (TF_Converted $limits, $indices)), (ScalarLike $indices, 0)),
                  I32)> {
  let summary = "Indices of 32 or 64 bits, moved into [0, limits], as i32.";
}

// A constant of this number, which does not make `x` any larger.
def Everywhere : Fragment<(ins $number, $x), (where (Arith_ConstantOp:$c $_), (IsAll $c, $number), (Fits $c, $x))>;

class HLO_Is<Op op> : Define<(ins ValueT:$value, ValuesT:$operands),
    (All (IsOp $value, op), (Eq (Operands (DefiningOp $value)), $operands))>;
def HLO_Operand : Define<(ins ValueT:$value, IntT:$index), (OperandAt (DefiningOp $value), $index)>;

// One step past an integer's extreme wraps round.
class HLO_IsExtreme<string infinity, int step, string wrapped> : Define<(ins TensorT:$c),
    (If (IsFloat (TypeOf $c)), (IsAll $c, F<infinity>),
        (If (IsBool (TypeOf $c)), (IsAll $c, !gt(step, 0)),
            (IsAll (BinaryKernel<wrapped> (BinaryKernel<!if(!gt(step, 0), "Add", "Sub")> $c, (ScalarTensor $c, 1)), $c),
                   1)))>;
def HLO_IsLowest : HLO_IsExtreme<"-inf", 0, "Greater">;
def HLO_IsHighest : HLO_IsExtreme<"inf", 1, "Less">;

// The op of a region, and the one that applies it along axes.
def HLO_Combiners : OpTable<[
    [TF_AddV2Op, TF_SumOp], [TF_MulOp, TF_ProdOp], [TF_MaximumOp, TF_MaxOp], [TF_MinimumOp, TF_MinOp],
    [TF_LogicalAndOp, TF_AllOp], [TF_LogicalOrOp, TF_AnyOp]]>;
def HLO_IsNeutral : Define<(ins ValueT:$start, ValueT:$combiner),
    (Surely (If (IsOp $combiner, TF_AddV2Op), (IsAll $start, 0),
            (If (IsOp $combiner, TF_MulOp), (IsAll $start, 1),
            (If (IsOp $combiner, OpGroup<[TF_MaximumOp, TF_LogicalOrOp]>), (HLO_IsLowest $start),
                (HLO_IsHighest $start)))))> {
  let summary = "Whether combining with this value changes nothing.";
}
// A product of floats could overflow before a small start has scaled it down.
def HLO_CanComeLast : Define<(ins ValueT:$start, ValueT:$combiner),
    (Any (Not (IsOp $combiner, TF_MulOp)), (Not (IsFloat $start)), (HLO_IsNeutral $start, $combiner))>;

#endif // GRAFT_STABLEHLO_TO_TFL_BUILDERS_TD
