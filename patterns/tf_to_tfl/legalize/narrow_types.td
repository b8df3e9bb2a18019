// Computes in a wider type what no builtin does in a narrow one. The wider type
// holds each of its numbers, and wraps round alike in the bits that they share.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_NARROW_TYPES_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_NARROW_TYPES_TD

include "tf_to_tfl/legalize/elementwise.td"

def IsNarrow : Define<(ins TypeT:$type),
    (All (Any (IsFloat $type), (IsInteger $type), (IsBool $type)), (Ne (TF_Wide $type), (ElementType $type)))>;
def TF_Widened : Define<(ins ValueT:$x, TypeT:$data),
    (If (SameElementType $x, $data), (TF_Converted $x, (TF_Wide $x)), $x)>;

// `data` is the type of the operands that are widened.
class Widen<OpOrGroup ops, dag data> : Fallback<
    (ops:$op), (TF_CastOp (like $op, (allOperands (Map $x, (Operands $op), (TF_Widened $x, data)))), false),
    "op(x), of a narrow type -> Cast(op(Cast(x)))", [(IsNarrow data)], -3>;

def TF_OnReals : OpGroup<[OpTable<UnaryOnReals # BinaryOnReals>, ArithmeticBuiltins, EqualityBuiltins,
                          TF_LeakyReluOp, TF_SelectV2Op, TF_SoftplusOp]>;
def WidenArithmetic : Widen<TF_OnReals, (TypeOf (At (Operands $op), -1))> {
  let fidelity = Rounding;
}
def WidenMove : Widen<OpsWith<MovesData, TF_Dialect>, (TypeOf $op)>;

// No builtin divides i64. Half of x fits i32, where a divisor that does not fit is negative.
def DivideUnsignedWords : Fallback<
    (OpGroup<[TF_DivOp, TF_FloorDivOp]> TensorOf<[UI32]>:$x, $y),
    (TF_AddV2Op $even, (TF_Converted (TF_GreaterEqualOp (TF_SubOp $x, (TF_MulOp $even, $y)), $y), UI32)),
    "Div(x, y), of ui32 -> q + (x - q * y >= y), with q = x / 2 / y * 2",
    [(Let:$half (TF_Converted (TF_RightShiftOp $x, (ScalarLike $x, 1)), I32)),
     (Let:$even (TF_MulOp (TF_Converted (TF_MaximumOp (TF_DivOp $half, (TF_Converted $y, I32)), (ScalarI32 0)), UI32),
                          (ScalarLike $x, 2)))]>;

def WidenSplit : Pattern<
    (OpGroup<[TF_SplitOp, TF_SplitVOp]>:$parts (with "value", $x)),
    [(like:$wide $parts, (with "value", (TF_Widened $x, $x))),
     (Map $part, $parts, (TF_CastOp (At $wide, (ResultNumber $part)), false, (returnType $part)))],
    [(IsNarrow $x)], [], (addBenefit -3)> {
  let summary = "Split(x), of a narrow type -> Cast(Split(Cast(x)))...";
}

#endif // GRAFT_TF_TO_TFL_LEGALIZE_NARROW_TYPES_TD
