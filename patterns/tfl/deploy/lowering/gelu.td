// GELU, for a runtime that has neither it nor an error function.
#ifndef GRAFT_TFL_DEPLOY_LOWERING_GELU_TD
#define GRAFT_TFL_DEPLOY_LOWERING_GELU_TD

include "tfl/deploy/lowering/lowering.td"

def DecomposeGeluByTanh : Pat<
    (TFL_GeluOp:$out F32Tensor:$x, true),
    (GeluByLogistic $x),
    [(IsRefused $out)]> {
  let summary = "gelu(x), approximate -> x * logistic(x * (0.0714 * x^2 + 1.596))";
  let fidelity = Rounding;
}

// The chance that a normal variable is above a >= 0. The polynomial is a minimax
// fit to its ratio to exp(-a^2 / 2), with a relative error of 2e-6.
def NormalTail : Define<(ins ValueT:$a),
    (Times (Times (TimesPlus (TimesPlus (TimesPlus (TimesPlus (TimesPlus (TimesPlus
                      (Over:$t (ScalarLike $a, 1), (TimesPlus $a, (ScalarLike $a, F<"0.35">), 1)),
                      (ScalarLike $a, F<"0.0423946074">), F<"-0.177268665">), $t, F<"0.202155101">), $t, F<"0.0143361423">),
                      $t, F<"0.141515576">), $t, F<"0.137101181">), $t, F<"0.139765263">), $t),
           (TFL_ExpOp (Times (TFL_SquareOp $a), (ScalarLike $a, F<"-0.5">))))>;

def DecomposeGelu : Pat<
    (TFL_GeluOp:$out F32Tensor:$x, false),
    (Minus (TFL_ReluOp $x), (Times (TFL_AbsOp:$size $x), (NormalTail $size))),
    [(IsRefused $out)]> {
  let summary = "gelu(x) -> relu(x) - |x| * exp(-x^2 / 2) * polynomial(1 / (1 + 0.35 * |x|))";
  let fidelity = Rounding;
}

#endif // GRAFT_TFL_DEPLOY_LOWERING_GELU_TD
