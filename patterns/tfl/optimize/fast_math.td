// Algebra that holds over the reals but not for floats. The order of a user's own
// arithmetic may be deliberate, so these run only with --fast-math.
#ifndef GRAFT_TFL_OPTIMIZE_FAST_MATH_TD
#define GRAFT_TFL_OPTIMIZE_FAST_MATH_TD

include "tfl/optimize/arithmetic.td"
include "tfl/optimize/weights.td"

let fidelity = FastMath in {

// The reciprocal of a tiny divisor overflows, where the quotient need not.
def DivToMul : Pat<
    (TFL_DivOp $x, (Arith_ConstantOp:$c $_), $activation),
    (TFL_MulOp $x, (Const $inverse), $activation),
    [(IsFloat $x), (CanCopy $c), (Let:$inverse (Reciprocal $c)), (IsFinite $inverse)]> {
  let summary = "x / c -> x * (1 / c)";
}

// Constants along different axes would combine into a larger one.
class CombineConstants<Op binary, Callable compute, string sign> : Pat<
    (binary (binary:$inner $x, (Arith_ConstantOp:$a $_), TFL_AF_None), (Arith_ConstantOp:$b $_), $activation),
    (binary $x, (Const (compute $a, $b)), $activation),
    [(HasOneUse $inner), (Profitable (Any (Fits $a, $b), (Fits $b, $a))), (CanCopy $a), (CanCopy $b)]> {
  let summary = "(x " # sign # " a) " # sign # " b -> x " # sign # " (a " # sign # " b)";
}
def CombineAddends : CombineConstants<TFL_AddOp, AddKernel, "+">;
def CombineFactors : CombineConstants<TFL_MulOp, MulKernel, "*">;

// They differ at minus infinity.
def PowToSqrt : Pat<(TFL_PowOp $x, (Exactly F<"0.5">, $x)), (TFL_SqrtOp $x)> {
  let summary = "pow(x, 0.5) -> sqrt(x)";
}
def PowToRsqrt : Pat<(TFL_PowOp $x, (Exactly F<"-0.5">, $x)), (TFL_RsqrtOp $x)> {
  let summary = "pow(x, -0.5) -> rsqrt(x)";
}

// exp overflows or underflows first.
def CancelLogOfExp : Pat<(TFL_LogOp (TFL_ExpOp $x)), (replaceWithValue $x)> {
  let summary = "log(exp(x)) -> x";
}

// Both are NaN for an infinite x.
def CancelToZero : Pat<
    (oneOf:$out (where (TFL_MulOp $_, (Arith_ConstantOp $c), TFL_AF_None), (IsAll $c, 0)), (TFL_SubOp $x, $x, $_)),
    (Const (Splat $out, 0)),
    [(HasStaticShape $out)]> {
  let summary = "x * 0 or x - x -> 0";
}

// The builtin requantizes in fixed point, so it may round a tie the other way.
def FoldRequantization : Pat<
    (TFL_QuantizeOp (TFL_DequantizeOp:$real $x), $type), (TFL_QuantizeOp $x, $type), [(HasOneUse $real)]> {
  let summary = "quantize(dequantize(x)) -> quantize(x)";
  let keepsQuantization = 1;
}

// Softmax keeps the order along the last axis, but may round it to a tie.
def DropSoftmaxBeforeArgMax : Pat<
    (OpGroup<[TFL_ArgMaxOp, TFL_ArgMinOp]>:$op
        (oneOf (where (TFL_SoftmaxOp $x, $beta), (Gt (FloatOf $beta), 0)), (TFL_LogSoftmaxOp $x)), (LastAxisOf $x)),
    (like $op, $x)> {
  let summary = "arg_max(softmax(x), -1) -> arg_max(x, -1), and likewise for arg_min and log_softmax";
}

}

#endif // GRAFT_TFL_OPTIMIZE_FAST_MATH_TD
