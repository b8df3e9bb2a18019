// Spells out, in other tf ops, the elementwise ops that have no builtin.
#ifndef GRAFT_TF_TO_TFL_LEGALIZE_COMPOUND_TD
#define GRAFT_TF_TO_TFL_LEGALIZE_COMPOUND_TD

include "tf_to_tfl/legalize/fallback.td"

defvar Zero = (ScalarLike $x, F<"0">);
defvar One = (ScalarLike $x, F<"1">);
defvar Half = (ScalarLike $x, F<"0.5">);
defvar Infinity = (ScalarLike $x, F<"inf">);

def DecomposeBiasAdd : Fallback<
    (TF_BiasAddOp $x, $bias, $format), (TF_AddV2Op $x, (TF_PerChannel $bias, $x, $format)),
    "BiasAdd(x, bias) -> x + bias, along the channels">;
def DecomposeClipByValue : Fallback<
    (TF_ClipByValueOp $x, $low, $high), (TF_MaximumOp (TF_MinimumOp $x, $high), $low),
    "ClipByValue(x, low, high) -> max(min(x, high), low)">;
def DecomposeReciprocal : Fallback<(TF_ReciprocalOp $x), (TF_DivOp One, $x), "Reciprocal(x) -> 1 / x">;
def DecomposeZerosLike : Fallback<
    (TF_ZerosLikeOp $x), (TFL_FillOp (TF_ShapeOf $x), Zero), "ZerosLike(x) -> fill(Shape(x), 0)">;
def DecomposeOnesLike : Fallback<
    (TF_OnesLikeOp $x), (TF_FillOp (TF_ShapeOf $x), One), "OnesLike(x) -> Fill(Shape(x), 1)">;

def TF_ZeroWhereZero : Define<(ins ValueT:$x, ValueT:$otherwise),
    (TF_SelectV2Op (TF_EqualOp $x, Zero, true), Zero, $otherwise)>;
def DecomposeDivNoNan : Fallback<
    (TF_DivNoNanOp $x, $y), (TF_ZeroWhereZero $y, (TF_DivOp $x, $y)), "DivNoNan(x, y) -> y == 0 ? 0 : x / y">;
def DecomposeMulNoNan : Fallback<
    (TF_MulNoNanOp $x, $y), (TF_ZeroWhereZero $y, (TF_MulOp $x, $y)), "MulNoNan(x, y) -> y == 0 ? 0 : x * y">;
def DecomposeXdivy : Fallback<
    (TF_XdivyOp $x, $y), (TF_ZeroWhereZero $x, (TF_DivOp $x, $y)), "Xdivy(x, y) -> x == 0 ? 0 : x / y">;
def DecomposeXlogy : Fallback<
    (TF_XlogyOp $x, $y), (TF_MulNoNanOp (TF_LogOp $y), $x), "Xlogy(x, y) -> MulNoNan(Log(y), x)">;

def DecomposeIsInf : Fallback<(TF_IsInfOp $x), (TF_EqualOp (TF_AbsOp $x), Infinity, true), "IsInf(x) -> |x| == inf">;
def DecomposeIsNan : Fallback<(TF_IsNanOp $x), (TF_NotEqualOp $x, $x, true), "IsNan(x) -> x != x">;
def DecomposeIsFinite : Fallback<(TF_IsFiniteOp $x), (TF_LessOp (TF_AbsOp $x), Infinity), "IsFinite(x) -> |x| < inf">;

// These ops have builtins, which take fewer integer types or ranks than the others.
defvar OfIntegers = [(Profitable (IsInteger $x))];
def DecomposeRelu : Fallback<(TF_ReluOp $x), (TF_MaximumOp $x, Zero), "Relu(x) -> max(x, 0)", OfIntegers>;
def DecomposeRelu6 : Fallback<
    (TF_Relu6Op $x), (TF_ClipByValueOp $x, Zero, (ScalarLike $x, F<"6">)),
    "Relu6(x) -> ClipByValue(x, 0, 6)", OfIntegers>;
def DecomposeSquare : Fallback<(TF_SquareOp $x), (TF_MulOp $x, $x), "Square(x) -> x * x", OfIntegers>;
def DecomposeAbs : Fallback<(TF_AbsOp $x), (TFL_MaximumOp $x, (TFL_NegOp $x)), "Abs(x) -> max(x, -x)", OfIntegers>;
def DecomposeSquaredDifference : Fallback<
    (TF_SquaredDifferenceOp $x, $y), (TF_SquareOp (TFL_SubOp $x, $y, TFL_AF_None)),
    "SquaredDifference(x, y) -> Square(x - y)">;

let fidelity = Rounding in {

// Past 40, softplus(x) rounds to x. The cap keeps exp from overflowing in f32.
def DecomposeSoftplus : Fallback<
    (TF_SoftplusOp $x), (TF_MaximumOp $x, (TF_Log1pOp (TF_ExpOp (TF_MinimumOp $x, (ScalarLike $x, F<"40">))))),
    "Softplus(x) -> max(x, Log1p(Exp(min(x, 40))))", [(Ge (BitWidth $x), 32)]>;
def DecomposeSoftsign : Fallback<
    (TF_SoftsignOp $x), (TF_DivOp $x, (TF_AddV2Op (TF_AbsOp $x), One)), "Softsign(x) -> x / (|x| + 1)">;
def DecomposeSelu : Fallback<
    (TF_SeluOp $x),
    (TF_MulOp (TF_LeakyReluOp (TF_EluOp $x), F<"1.6732632423543772">), (ScalarLike $x, F<"1.0507009873554805">)),
    "Selu(x) -> LeakyRelu(Elu(x), 1.673) * 1.051">;
// x + 1 rounds the digits of a small x away. The second term is what it lost.
def DecomposeLog1p : Fallback<
    (TF_Log1pOp $x),
    (TF_AddV2Op (TF_LogOp (TF_AddV2Op $x, One)),
                (TF_SubOp (TF_MinimumOp:$m $x, One), (TF_SubOp (TF_AddV2Op $m, One), One))),
    "Log1p(x) -> Log(x + 1) + (m - ((m + 1) - 1)), with m = min(x, 1)">;
// Exp(x) - 1 would cancel near 0.
def DecomposeExpm1 : Fallback<
    (TF_Expm1Op $x), (TF_MulOp (TF_TanhOp (TF_MulOp $x, Half)), (TF_AddV2Op (TF_ExpOp $x), One)),
    "Expm1(x) -> Tanh(x / 2) * (Exp(x) + 1)">;
def DecomposeTan : Fallback<(TF_TanOp $x), (TF_DivOp (TF_SinOp $x), (TF_CosOp $x)), "Tan(x) -> Sin(x) / Cos(x)">;
def DecomposeL2Loss : Fallback<
    (TF_L2LossOp $x), (TF_MulOp (TF_SumOp (TF_SquareOp $x), (ConstI32 (Range 0, (Rank $x))), false), Half),
    "L2Loss(x) -> Sum(Square(x)) * 0.5">;
def DecomposeSigmoidGrad : Fallback<
    (TF_SigmoidGradOp $x, $dy), (TF_MulOp $dy, (TF_MulOp $x, (TF_SubOp One, $x))),
    "SigmoidGrad(y, dy) -> dy * (y * (1 - y))">;

}

#endif // GRAFT_TF_TO_TFL_LEGALIZE_COMPOUND_TD
