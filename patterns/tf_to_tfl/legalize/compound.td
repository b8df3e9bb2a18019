// Spells out, in other tf ops, the elementwise ops that have no builtin.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_COMPOUND_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_COMPOUND_TD

include "tf_to_tfl/legalize/builtin.td"

class Decompose<dag source, dag result, string equation, list<dag> guards = []> : Pat<source, result, guards> {
  let summary = equation;
}
defvar Zero = (ScalarLike $x, F<"0">);
defvar One = (ScalarLike $x, F<"1">);

def DecomposeBiasAdd : Decompose<
    (TF_BiasAddOp $x, $bias, $format), (TF_AddV2Op $x, (TF_PerChannel $bias, $x, $format)),
    "BiasAdd(x, bias) -> x + bias, along the channels">;
def DecomposeClipByValue : Decompose<
    (TF_ClipByValueOp $x, $low, $high), (TF_MaximumOp (TF_MinimumOp $x, $high), $low),
    "ClipByValue(x, low, high) -> max(min(x, high), low)">;
def DecomposeReciprocal : Decompose<(TF_ReciprocalOp $x), (TF_DivOp One, $x), "Reciprocal(x) -> 1 / x">;
def DecomposeOnesLike : Decompose<(TF_OnesLikeOp $x), (TF_FillOp (TF_ShapeOf $x), One), "OnesLike(x) -> Fill(Shape(x), 1)">;

def TF_ZeroWhereZero : Define<(ins ValueT:$x, ValueT:$otherwise), (TF_SelectV2Op (TF_EqualOp $x, Zero, true), Zero, $otherwise)>;
def DecomposeDivNoNan : Decompose<
    (TF_DivNoNanOp $x, $y), (TF_ZeroWhereZero $y, (TF_DivOp $x, $y)), "DivNoNan(x, y) -> y == 0 ? 0 : x / y">;
def DecomposeMulNoNan : Decompose<
    (TF_MulNoNanOp $x, $y), (TF_ZeroWhereZero $y, (TF_MulOp $x, $y)), "MulNoNan(x, y) -> y == 0 ? 0 : x * y">;
def DecomposeXdivy : Decompose<
    (TF_XdivyOp $x, $y), (TF_ZeroWhereZero $x, (TF_DivOp $x, $y)), "Xdivy(x, y) -> x == 0 ? 0 : x / y">;
def DecomposeXlogy : Decompose<(TF_XlogyOp $x, $y), (TF_MulNoNanOp (TF_LogOp $y), $x), "Xlogy(x, y) -> MulNoNan(Log(y), x)">;

def DecomposeIsInf : Decompose<
    (TF_IsInfOp $x), (TF_EqualOp (TF_AbsOp $x), (ScalarLike $x, F<"inf">), true), "IsInf(x) -> |x| == inf">;
def DecomposeIsNan : Decompose<(TF_IsNanOp $x), (TF_NotEqualOp $x, $x, true), "IsNan(x) -> x != x">;
def DecomposeIsFinite : Decompose<
    (TF_IsFiniteOp $x), (TF_LessOp (TF_AbsOp $x), (ScalarLike $x, F<"inf">)), "IsFinite(x) -> |x| < inf">;

// The builtins of these lack some integer types.
def DecomposeIntegerRelu : Decompose<
    (TF_ReluOp $x), (TF_MaximumOp $x, Zero), "Relu(x) -> max(x, 0)", [(Profitable (IsInteger $x))]>;
def DecomposeIntegerRelu6 : Decompose<
    (TF_Relu6Op $x), (TF_ClipByValueOp $x, Zero, (ScalarLike $x, F<"6">)), "Relu6(x) -> ClipByValue(x, 0, 6)",
    [(Profitable (IsInteger $x))]>;
def DecomposeIntegerSquare : Decompose<
    (TF_SquareOp $x), (TF_MulOp $x, $x), "Square(x) -> x * x", [(Profitable (IsInteger $x))]>;
def DecomposeWideAbs : Decompose<
    (TF_AbsOp $x), (TF_MaximumOp $x, (TF_NegOp $x)), "Abs(x) -> max(x, -x)", [(Profitable (Eq (ElementType $x), I64))]>;
defvar IsNarrow = (Profitable (All (Any (IsInteger $x), (IsBool $x)), (Lt (BitWidth $x), 32)));
def DecomposeNarrowZerosLike : Decompose<
    (TF_ZerosLikeOp $x), (TF_FillOp (TF_ShapeOf $x), Zero), "ZerosLike(x) -> Fill(Shape(x), 0)", [IsNarrow]>;
def DecomposeNarrowFill : Decompose<
    (TF_FillOp $shape, $x), (TF_BroadcastToOp $x, $shape), "Fill(shape, x) -> BroadcastTo(x, shape)",
    [IsNarrow, (Profitable (IsInteger $x))]>;

// Where the builtin declines: `sub` takes i64, and broadcasts at higher ranks.
def DecomposeSquaredDifference : Decompose<
    (TF_SquaredDifferenceOp $x, $y), (TF_SquareOp (TF_SubOp $x, $y)), "SquaredDifference(x, y) -> Square(x - y)",
    [(Profitable (Any (IsSingle $x), (All (IsInteger $x), (Ge (BitWidth $x), 32))))]>;

let fidelity = Rounding in {

// Past 40, softplus(x) rounds to x. The cap keeps exp from overflowing there.
def DecomposeSoftplus : Decompose<
    (TF_SoftplusOp $x),
    (TF_MaximumOp $x, (TF_Log1pOp (TF_ExpOp (TF_MinimumOp $x, (ScalarLike $x, F<"40">))))),
    "Softplus(x) -> max(x, Log1p(Exp(min(x, 40))))", [(IsNotHalf $x)]>;
def DecomposeSoftsign : Decompose<
    (TF_SoftsignOp $x), (TF_DivOp $x, (TF_AddV2Op (TF_AbsOp $x), One)), "Softsign(x) -> x / (|x| + 1)">;
def DecomposeSelu : Decompose<
    (TF_SeluOp $x),
    (TF_MulOp (TF_LeakyReluOp (TF_EluOp $x), F<"1.6732632423543772">), (ScalarLike $x, F<"1.0507009873554805">)),
    "Selu(x) -> LeakyRelu(Elu(x), 1.673) * 1.051">;
// x + 1 rounds the digits of a small x away. The second term is what it lost.
def DecomposeLog1p : Decompose<
    (TF_Log1pOp $x),
    (TF_AddV2Op (TF_LogOp (TF_AddV2Op $x, One)),
                (TF_SubOp (TF_MinimumOp:$m $x, One), (TF_SubOp (TF_AddV2Op $m, One), One))),
    "Log1p(x) -> Log(x + 1) + (m - ((m + 1) - 1)), with m = min(x, 1)">;
// Exp(x) - 1 would cancel near 0.
def DecomposeExpm1 : Decompose<
    (TF_Expm1Op $x), (TF_MulOp (TF_TanhOp (TF_MulOp $x, (ScalarLike $x, F<"0.5">))), (TF_AddV2Op (TF_ExpOp $x), One)),
    "Expm1(x) -> Tanh(x / 2) * (Exp(x) + 1)">;
def DecomposeTan : Decompose<(TF_TanOp $x), (TF_DivOp (TF_SinOp $x), (TF_CosOp $x)), "Tan(x) -> Sin(x) / Cos(x)">;
def DecomposeL2Loss : Decompose<
    (TF_L2LossOp $x), (TF_MulOp (TF_SumOp (TF_SquareOp $x), (ConstI32 (Range 0, (Rank $x))), false), (ScalarLike $x, F<"0.5">)),
    "L2Loss(x) -> Sum(Square(x)) * 0.5">;
def DecomposeSigmoidGrad : Decompose<
    (TF_SigmoidGradOp $x, $dy), (TF_MulOp $dy, (TF_MulOp $x, (TF_SubOp One, $x))),
    "SigmoidGrad(y, dy) -> dy * (y * (1 - y))">;

}

#endif // GRAFT_TF_TO_TFL_LEGALIZE_COMPOUND_TD
