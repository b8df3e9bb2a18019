// x * (1 + erf(x / sqrt(2))) / 2 becomes gelu, and so does its approximation by
// tanh. There is no builtin for erf or erfc, so they are still tf ops.
#ifndef GRAFT_TFL_OPTIMIZE_GELU_TD
#define GRAFT_TFL_OPTIMIZE_GELU_TD

include "tfl/optimize/idiom.td"

class OnePlus<Spelling term> : Spelling<term.stem, "(" # term.text # " + 1)",
    (TFL_AddOp term.pattern, (Arith_ConstantOp:$one $_), TFL_AF_None),
    term.guards # [(IsNumber $one, 1, $x)]>;

class OfScaledInput<string stem, string text, Op function, Op scale, string number> : Spelling<stem, text,
    (function (scale $x, (Arith_ConstantOp:$root $_), TFL_AF_None)),
    [(IsNearNumber $root, F<number>, $x)]>;

// `term` is 0.044715 x^3, and its constant is `$a`.
class TanhOfCubic<string stem, string text, dag term, list<dag> guards = []> : Spelling<
    stem, "tanh((x + " # text # " * 0.044715) * sqrt(2/pi))",
    (TFL_TanhOp (TFL_MulOp (TFL_AddOp (either $x, term), TFL_AF_None), (Arith_ConstantOp:$root $_), TFL_AF_None)),
    guards # [(IsNearNumber $a, F<"0.044715">, $x), (IsNearNumber $root, F<"0.79788456">, $x)]>;
class TimesA<dag factor> {
  dag pattern = (TFL_MulOp factor, (Arith_ConstantOp:$a $_), TFL_AF_None);
}

multiclass GeluRules<Spelling gate, bit approximate> {
  foreach product = GatedProducts<gate, TFL_MulOp, " * 0.5">.all in
    def NAME # gate.stem # product.stem : Pat<product.pattern, (TFL_GeluOp $x, approximate),
        gate.guards # [(IsNumber $factor, F<"0.5">, $x), (IsF32 $x)]> {
      let summary = product.text # " -> gelu(x)" # !if(approximate, "{approximate}", "");
      let fidelity = Rounding;
    }
}

defm FuseGelu : GeluRules<OnePlus<
    OfScaledInput<"ErfByMul", "erf(x * sqrt(1/2))", TF_ErfOp, TFL_MulOp, "0.70710678">>, false>;
defm FuseGelu : GeluRules<OnePlus<
    OfScaledInput<"ErfByDiv", "erf(x / sqrt(2))", TF_ErfOp, TFL_DivOp, "1.41421356">>, false>;
defm FuseGelu : GeluRules<
    OfScaledInput<"Erfc", "erfc(x * -sqrt(1/2))", TF_ErfcOp, TFL_MulOp, "-0.70710678">, false>;

defm FuseGelu : GeluRules<OnePlus<TanhOfCubic<"TanhByPow", "x^3",
    TimesA<(TFL_PowOp $x, (Arith_ConstantOp:$three $_))>.pattern, [(IsNumber $three, 3, $x)]>>, true>;
defm FuseGelu : GeluRules<OnePlus<TanhOfCubic<"TanhByMul", "x * x * x",
    TimesA<(TFL_MulOp (either $x, (TFL_MulOp $x, $x, TFL_AF_None)), TFL_AF_None)>.pattern>>, true>;

#endif // GRAFT_TFL_OPTIMIZE_GELU_TD
