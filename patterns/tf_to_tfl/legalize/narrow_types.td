// Computes in 32 bits what no builtin does in fewer. f32 holds each narrower
// float, and i32 each narrower integer, to whose bits it wraps round alike.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_NARROW_TYPES_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_NARROW_TYPES_TD

include "tf_to_tfl/legalize/elementwise.td"

def IsNarrow : Define<(ins TypeT:$type),
    (All (Any (IsFloat $type), (IsInteger $type), (IsBool $type)), (Lt (BitWidth $type), 32))>;
def TF_Widened : Define<(ins ValueT:$x, TypeT:$data),
    (If (SameElementType $x, $data), (TF_Converted $x, (If (IsFloat $x), F32, I32)), $x)>;

// `data` is the type of the operands that are widened.
class Widen<OpOrGroup ops, dag data> : Fallback<
    (ops:$op), (TF_CastOp (like $op, (allOperands (Map $x, (Operands $op), (TF_Widened $x, data)))), false),
    "op(x), of fewer than 32 bits -> Cast(op(Cast(x)))", [(IsNarrow data)], -3>;

def TF_OnReals : OpGroup<[OpTable<UnaryOnReals # BinaryOnReals>, ArithmeticBuiltins, EqualityBuiltins,
                          TF_LeakyReluOp, TF_SelectV2Op, TF_SoftplusOp]>;
def WidenArithmetic : Widen<TF_OnReals, (TypeOf (At (Operands $op), -1))> {
  let fidelity = Rounding;
}
def WidenMove : Widen<OpsWith<MovesData, TF_Dialect>, (TypeOf $op)>;

def WidenSplit : Pattern<
    (OpGroup<[TF_SplitOp, TF_SplitVOp]>:$parts (with "value", $x)),
    [(like:$wide $parts, (with "value", (TF_Widened $x, $x))),
     (Map $part, $parts, (TF_CastOp (At $wide, (ResultNumber $part)), false, (returnType $part)))],
    [(IsNarrow $x)], [], (addBenefit -3)> {
  let summary = "Split(x), of fewer than 32 bits -> Cast(Split(Cast(x)))...";
}

#endif // GRAFT_TF_TO_TFL_LEGALIZE_NARROW_TYPES_TD
