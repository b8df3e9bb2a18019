// Algebra that holds over the reals but not for floats. The order of a user's own
// arithmetic may be deliberate, so these run only with --fast-math.
#ifndef GRAFT_TFL_OPTIMIZE_FAST_MATH_TD
#define GRAFT_TFL_OPTIMIZE_FAST_MATH_TD

include "tfl/optimize/arithmetic.td"

let fidelity = FastMath in {

// The kernel of mul clamps at the largest float, so the reciprocal must be finite.
def DivToMul : Pat<
    (TFL_DivOp $x, (Arith_ConstantOp $c), $activation),
    (TFL_MulOp $x, (Const $inverse), $activation),
    [(IsFloat $x), (Supported (IsFinite (Reciprocal:$inverse $c)))]> {
  let summary = "x / c -> x * (1 / c)";
}

// Constants along different axes would combine into a larger one.
class CombineConstants<Op binary, Callable kernel, string sign> : Pat<
    (binary (binary:$inner $x, (Arith_ConstantOp:$a $_), TFL_AF_None), (Arith_ConstantOp:$b $_), $activation),
    (binary $x, (Const (kernel $a, $b)), $activation),
    [(HasOneUse $inner), (Profitable (Any (Fits $a, $b), (Fits $b, $a)))]> {
  let summary = "(x " # sign # " a) " # sign # " b -> x " # sign # " (a " # sign # " b)";
}
def CombineAddends : CombineConstants<TFL_AddOp, AddKernel, "+">;
def CombineFactors : CombineConstants<TFL_MulOp, MulKernel, "*">;

// They differ at minus infinity.
class PowToRoot<string exponent, Op root> : Pat<
    (TFL_PowOp $x, (Arith_ConstantOp:$c $_)),
    (root $x),
    [(IsAll $c, F<exponent>), (Fits $c, $x)]> {
  let summary = "pow(x, " # exponent # ") -> " # root.opName # "(x)";
}
def PowToSqrt : PowToRoot<"0.5", TFL_SqrtOp>;
def PowToRsqrt : PowToRoot<"-0.5", TFL_RsqrtOp>;

// exp overflows or underflows first.
def CancelLogOfExp : Pat<(TFL_LogOp (TFL_ExpOp $x)), (replaceWithValue $x)> {
  let summary = "log(exp(x)) -> x";
}

// These two are NaN for an infinite x.
def MulByZeroToZero : Pat<
    (TFL_MulOp:$out $_, (Arith_ConstantOp:$c $_), TFL_AF_None),
    (Const (Splat $out, 0)),
    [(IsAll $c, 0), (HasStaticShape $out)]> {
  let summary = "x * 0 -> 0";
}
def SubOfSelfToZero : Pat<
    (TFL_SubOp:$out $x, $x, $_),
    (Const (Splat $out, 0)),
    [(HasStaticShape $out)]> {
  let summary = "x - x -> 0";
}

// The kernel requantizes in fixed point, so it may round a tie the other way.
def FoldRequantization : Pat<
    (TFL_QuantizeOp:$out (TFL_DequantizeOp:$real $x), $type),
    (TFL_QuantizeOp $x, $type),
    [(HasOneUse $real),
     (Supported (All (IsPerTensor $x), (IsPerTensor $out), (Eq (BitWidth $x), 8), (Eq (BitWidth $out), 8)))]> {
  let summary = "quantize(dequantize(x)) -> quantize(x)";
  let keepsQuantization = 1;
}

// Softmax keeps the order along the last axis, but may round it to a tie.
class DropSoftmaxBefore<Op extreme, dag softmax, list<dag> guards = []> : Pat<
    (extreme softmax, $axis),
    (extreme $x, $axis),
    [(Eq (Axis (IntOf $axis), (Rank $x)), (Sub (Rank $x), 1))] # guards> {
  let summary = extreme.opName # "(" # !getdagop<Op>(softmax).opName # "(x), -1) -> "
                # extreme.opName # "(x, -1)";
}
foreach extreme = [TFL_ArgMaxOp, TFL_ArgMinOp] in {
  def DropSoftmaxBefore # TFL_Stem<extreme>.text
      : DropSoftmaxBefore<extreme, (TFL_SoftmaxOp $x, $beta), [(Gt (FloatOf $beta), 0)]>;
  def DropLogSoftmaxBefore # TFL_Stem<extreme>.text : DropSoftmaxBefore<extreme, (TFL_LogSoftmaxOp $x)>;
}

}

#endif // GRAFT_TFL_OPTIMIZE_FAST_MATH_TD
