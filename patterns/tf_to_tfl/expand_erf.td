// --tfl-expand-erf: spells out each erf and erfc that optimization has not fused into a gelu.
// The coefficients are least-squares fits.
#ifndef GRAFT_TF_TO_TFL_EXPAND_ERF_TD
#define GRAFT_TF_TO_TFL_EXPAND_ERF_TD

include "tf/builders.td"
include "tfl/builders.td"

// A step of Horner's scheme: higher * t + next.
def Then : Define<(ins ValueT:$higher, ValueT:$t, FloatT:$next),
    (TFL_AddOp (TFL_MulOp $t, $higher, TFL_AF_None), (ScalarLike $t, $next), TFL_AF_None)>;

// atanh(erf(x)) / x in x^2, up to 4, where erf rounds to 1. The relative error is 2e-7.
def ErfSlope : Define<(ins ValueT:$t), (Then (Then (Then (Then (Then (Then (ScalarLike $t, F<"1.53239948e-7">),
    $t, F<"-5.85118766e-6">), $t, F<"8.86372317e-5">), $t, F<"-0.00062205655">), $t, F<"-0.000189754356">),
    $t, F<"0.102768448">), $t, F<"1.1283793">)>;
// log(erfc(x) / t) + x^2 in t = 2 / (2 + x), for x of at least 0. The relative error is 2e-6.
def ErfcExponent : Define<(ins ValueT:$t), (Then (Then (Then (Then (Then (Then (Then (Then (ScalarLike $t, F<"0.0545400003">),
    $t, F<"-0.447533582">), $t, F<"1.27292125">), $t, F<"-1.57439072">), $t, F<"0.725758383">),
    $t, F<"-0.189264918">), $t, F<"0.429046339">), $t, F<"0.994171737">), $t, F<"-1.26524954">)>;

let fidelity = Rounding in {

def ExpandErf : Pat<
    (TF_ErfOp F32Tensor:$x), (TFL_TanhOp (TFL_MulOp $near, (ErfSlope $square), TFL_AF_None)),
    [(Let:$near (TFL_MaximumOp (TFL_MinimumOp $x, (ScalarLike $x, 4)), (ScalarLike $x, -4))), (Let:$square (TFL_SquareOp $near))]> {
  let summary = "Erf(x) -> tanh(x * p(x^2))";
}

def ExpandErfc : Pat<
    (TF_ErfcOp F32Tensor:$x),
    (TFL_SelectV2Op (TFL_LessOp $x, (ScalarLike $x, 0)), (TFL_SubOp $two, $tail, TFL_AF_None), $tail),
    [(Let:$two (ScalarLike $x, 2)), (Let:$t (TFL_DivOp $two, (TFL_AddOp (TFL_AbsOp $x), $two, TFL_AF_None), TFL_AF_None)),
     (Let:$tail (TFL_MulOp $t, (TFL_ExpOp (TFL_SubOp (ErfcExponent $t), (TFL_SquareOp $x), TFL_AF_None)), TFL_AF_None))]> {
  let summary = "Erfc(x) -> t * exp(p(t) - x^2), with t = 2 / (2 + |x|), and 2 minus that below 0";
}

}

def TF_ExpandErf : RuleSet<"tfl-expand-erf", "Spells out tf.Erf and tf.Erfc, which have no builtin."> {
  let foldConstants = 0;
}

#endif // GRAFT_TF_TO_TFL_EXPAND_ERF_TD
