// Identities of arithmetic that hold for every number, NaN and infinity included.
#ifndef GRAFT_TFL_OPTIMIZE_ARITHMETIC_TD
#define GRAFT_TFL_OPTIMIZE_ARITHMETIC_TD

include "tfl/optimize/numbers.td"

// Other rules then match one order of operands.
def MoveConstantRight : Pat<
    (OpGroup<[TFL_AddOp, TFL_MulOp, Extremes]>:$op (Arith_ConstantOp:$c $_), $x),
    (like $op, $x, $c),
    [(Terminating (Not (IsConstant $x)))]> {
  let summary = "c + x -> x + c, and likewise for mul, maximum and minimum";
}

def DropNeutralOperand : Pat<
    (oneOf (Shifts $x, (Exactly 0, $x), TFL_AF_None), (Scalings $x, (Exactly 1, $x), TFL_AF_None),
           (TFL_PowOp $x, (Exactly 1, $x))),
    (replaceWithValue $x)> {
  let summary = "x + 0, x - 0, x * 1, x / 1 or pow(x, 1) -> x";
}

def PowToSquare : Pat<(TFL_PowOp $x, (Exactly 2, $x)), (TFL_SquareOp $x)> {
  let summary = "pow(x, 2) -> square(x)";
}

def Reciprocal : Define<(ins TensorT:$c), (DivKernel (ScalarTensor $c, 1), $c)> {
  let summary = "1 / c, for each element.";
}

// The reciprocal of any other divisor is rounded. That of a tiny one overflows.
def DivByPowerOfTwoToMul : Pat<
    (TFL_DivOp F32Tensor:$x, (Arith_ConstantOp $c), $activation),
    (TFL_MulOp $x, (Const (Reciprocal $c)), $activation),
    [(IsPowerOfTwo (FloatOf $c)), (IsFinite (Reciprocal $c))]> {
  let summary = "x / 2^k -> x * 2^-k";
}

def InverseSqrtToRsqrt : Pat<
    (TFL_DivOp (Exactly 1, $x), (TFL_SqrtOp:$root $x), TFL_AF_None), (TFL_RsqrtOp $x), [(HasOneUse $root)]> {
  let summary = "1 / sqrt(x) -> rsqrt(x)";
}

def FuseSquaredDifference : Pat<
    (TFL_SquareOp (TFL_SubOp:$difference $x, $y, TFL_AF_None)),
    (TFL_SquaredDifferenceOp $x, $y),
    [(HasOneUse $difference)]> {
  let summary = "square(x - y) -> squared_difference(x, y)";
}

def DropSignBeforeEvenOp : Pat<
    (OpGroup<[TFL_AbsOp, TFL_SquareOp]>:$even (OpGroup<[TFL_AbsOp, TFL_NegOp]> $x)), (like $even, $x),
    [(Because (Not (TensorOf<[AnyUnsignedInteger]> $x)), "an unsigned number wraps when it is negated")]> {
  let summary = "f(-x) or f(abs(x)) -> f(x), where f is abs or square";
}

#endif // GRAFT_TFL_OPTIMIZE_ARITHMETIC_TD
