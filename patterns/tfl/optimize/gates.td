// GELU and hard swish: x times a gate that rises from 0 to 1.
#ifndef GRAFT_TFL_OPTIMIZE_GATES_TD
#define GRAFT_TFL_OPTIMIZE_GATES_TD

include "tfl/optimize/numbers.td"

// `$y` times a number, or divided by its reciprocal.
def Scaled : Fragment<(ins $y, $factor, $x), (oneOf
    (TFL_MulOp $y, (About $factor, $x), TFL_AF_None),
    (TFL_DivOp $y, (About (Div 1, $factor), $x), TFL_AF_None))>;

// x * gate * factor, in any grouping.
def Gated : Fragment<(ins $x, $gate, $factor), (oneOf
    (TFL_MulOp (either (Scaled $x, $factor, $x), $gate), TFL_AF_None),
    (TFL_MulOp (either $x, (Scaled $gate, $factor, $x)), TFL_AF_None),
    (Scaled (TFL_MulOp (either $x, $gate), TFL_AF_None), $factor, $x))>;

// 1 + erf(x / sqrt(2)). There is no builtin for erf or erfc, so they are still tf ops.
def ErfGate : Fragment<(ins $x), (oneOf
    (TFL_AddOp (TF_ErfOp (Scaled $x, F<"0.70710678">, $x)), (Exactly 1, $x), TFL_AF_None),
    (TF_ErfcOp (Scaled $x, F<"-0.70710678">, $x)))>;

def Cubed : Fragment<(ins $x), (oneOf
    (TFL_PowOp $x, (Exactly 3, $x)),
    (TFL_MulOp (either $x, (TFL_MulOp $x, $x, TFL_AF_None)), TFL_AF_None))>;
// x + 0.044715 x^3
def Cubic : Fragment<(ins $x),
    (TFL_AddOp (either $x, (TFL_MulOp (Cubed $x), (About F<"0.044715">, $x), TFL_AF_None)), TFL_AF_None)>;
// 1 + tanh(cubic(x) * sqrt(2 / pi))
def TanhGate : Fragment<(ins $x),
    (TFL_AddOp (TFL_TanhOp (TFL_MulOp (Cubic $x), (About F<"0.79788456">, $x), TFL_AF_None)), (Exactly 1, $x),
               TFL_AF_None)>;

let fidelity = Rounding in {

def FuseGelu : Pat<(Gated $x, (ErfGate $x), F<"0.5">), (TFL_GeluOp $x, false)> {
  let summary = "x * (1 + erf(x / sqrt(2))) / 2 -> gelu(x)";
}
def FuseGeluByTanh : Pat<(Gated $x, (TanhGate $x), F<"0.5">), (TFL_GeluOp $x, true)> {
  let summary = "x * (1 + tanh((x + 0.044715 x^3) * sqrt(2 / pi))) / 2 -> gelu(x){approximate}";
}

// By now the ReLU is the add's fused activation.
def FuseHardSwish : Pat<
    (Gated $x, (TFL_AddOp $x, (Exactly 3, $x), TFL_AF_Relu6), F<"0.16666667">), (TFL_HardSwishOp $x), [(IsFloat $x)]> {
  let summary = "x * relu6(x + 3) / 6 -> hard_swish(x)";
}

}

#endif // GRAFT_TFL_OPTIMIZE_GATES_TD
