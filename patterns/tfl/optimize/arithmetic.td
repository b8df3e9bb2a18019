// Identities of arithmetic that hold for every number, NaN and infinity included.
#ifndef GRAFT_TFL_OPTIMIZE_ARITHMETIC_TD
#define GRAFT_TFL_OPTIMIZE_ARITHMETIC_TD

include "tfl/optimize/operand_order.td"

// A constant that changes nothing may still widen the other operand.
class DropNeutral<dag source, string neutral, string text> : Pat<
    source, (replaceWithValue $x), [(IsAll $c, F<neutral>), (Fits $c, $x)]> {
  let summary = text # " -> x";
}

def DropAddOfZero : DropNeutral<(TFL_AddOp $x, (Arith_ConstantOp:$c $_), TFL_AF_None), "0", "x + 0">;
def DropSubOfZero : DropNeutral<(TFL_SubOp $x, (Arith_ConstantOp:$c $_), TFL_AF_None), "0", "x - 0">;
def DropMulByOne : DropNeutral<(TFL_MulOp $x, (Arith_ConstantOp:$c $_), TFL_AF_None), "1", "x * 1">;
def DropDivByOne : DropNeutral<(TFL_DivOp $x, (Arith_ConstantOp:$c $_), TFL_AF_None), "1", "x / 1">;
def DropPowOfOne : DropNeutral<(TFL_PowOp $x, (Arith_ConstantOp:$c $_)), "1", "pow(x, 1)">;

def PowToSquare : Pat<
    (TFL_PowOp $x, (Arith_ConstantOp:$c $_)),
    (TFL_SquareOp $x),
    [(IsAll $c, 2), (Fits $c, $x)]> {
  let summary = "pow(x, 2) -> square(x)";
}

def Reciprocal : Define<(ins TensorT:$c), (DivKernel (ScalarTensor $c, 1), $c)> {
  let summary = "1 / c, for each element.";
}

// The reciprocal of any other divisor is rounded. That of a tiny one overflows.
def DivByPowerOfTwoToMul : Pat<
    (TFL_DivOp F32Tensor:$x, (Arith_ConstantOp:$c $_), $activation),
    (TFL_MulOp $x, (Const $inverse), $activation),
    [(IsPowerOfTwo (FloatOf $c)), (IsFinite (Reciprocal:$inverse $c))]> {
  let summary = "x / 2^k -> x * 2^-k";
}

def InverseSqrtToRsqrt : Pat<
    (TFL_DivOp (Arith_ConstantOp:$c $_), (TFL_SqrtOp:$root $x), TFL_AF_None),
    (TFL_RsqrtOp $x),
    [(HasOneUse $root), (IsAll $c, 1), (Fits $c, $x)]> {
  let summary = "1 / sqrt(x) -> rsqrt(x)";
}

def FuseSquaredDifference : Pat<
    (TFL_SquareOp (TFL_SubOp:$difference $x, $y, TFL_AF_None)),
    (TFL_SquaredDifferenceOp $x, $y),
    [(HasOneUse $difference),
     (Supported (Any (SameShape $x, $y), (Le (Rank $difference), TFL_WithinRank<TFL_SquaredDifferenceOp, []>.limit)))]> {
  let summary = "square(x - y) -> squared_difference(x, y)";
}

foreach even = [TFL_AbsOp, TFL_SquareOp] in
  foreach sign = [TFL_AbsOp, TFL_NegOp] in
    def Drop # TFL_Stem<sign>.text # Before # TFL_Stem<even>.text : Pat<(even (sign $x)), (even $x)> {
      let summary = even.opName # "(" # sign.opName # "(x)) -> " # even.opName # "(x)";
    }

class DropReluOfNonNegative<dag source, string text> : Pat<(TFL_ReluOp source), (replaceWithValue $y)> {
  let summary = "relu(" # text # ") -> " # text;
}
def DropReluAfterAbs : DropReluOfNonNegative<(TFL_AbsOp:$y $_), "abs(x)">;
def DropReluAfterSquare : DropReluOfNonNegative<(TFL_SquareOp:$y $_), "square(x)">;
def DropReluAfterSquaredDifference
    : DropReluOfNonNegative<(TFL_SquaredDifferenceOp:$y $_, $_), "squared_difference(x, y)">;

#endif // GRAFT_TFL_OPTIMIZE_ARITHMETIC_TD
