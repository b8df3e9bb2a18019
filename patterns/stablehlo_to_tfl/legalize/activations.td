// Finds the activations that optimization could no longer find, once the tf ops are legalized.
#ifndef GRAFT_STABLEHLO_TO_TFL_LEGALIZE_ACTIVATIONS_TD
#define GRAFT_STABLEHLO_TO_TFL_LEGALIZE_ACTIVATIONS_TD

include "stablehlo_to_tfl/builders.td"

def WherePositive : Fragment<(ins $x, $then, $otherwise),
    (TF_SelectV2Op (TF_GreaterOp $x, (Everywhere 0, $x)), $then, $otherwise)>;
def PlusNothing : Fragment<(ins $x), (oneOf $x, (OpGroup<[TF_AddV2Op, TF_SubOp]> $x, (Everywhere 0, $x)))>;

let fidelity = Rounding in {

// SELU has a slope other than 1.
def FuseSelectedElu : Pat<
    (WherePositive F32Tensor:$x, $x,
        (TF_MulOp (Arith_ConstantOp:$slope $_), (TF_Expm1Op (WherePositive $x, (Everywhere 0, $x), $x)))),
    (If (IsAll $slope, 1), (TF_EluOp $x), (TF_LeakyReluOp (TF_EluOp $x), (FloatOf $slope))),
    [(Fits $slope, $x), (IsFinite $slope)]> {
  let summary = "x > 0 ? x : a * Expm1(x > 0 ? 0 : x) -> LeakyRelu(Elu(x), a)";
}

// Optimization fuses only rows that cannot be empty, and legalization knows how to guard the builtin from those.
def FuseSoftmaxOfAnyLength : Pat<
    (TF_RealDivOp (TF_ExpOp:$e (TF_SubOp F32Tensor:$x, (TF_MaxOp $x, (Arith_ConstantOp $axes), ConstBoolAttrTrue))),
                  (TF_SumOp $e, (Arith_ConstantOp $axes), ConstBoolAttrTrue)),
    (TF_SoftmaxOp $x),
    [(Eq (Axes $axes, (Rank $x)), (List (Sub (Rank $x), 1))), (Profitable (Not (IsKnown (Dim $x, -1))))]> {
  let summary = "e / Sum(e) -> Softmax(x), where e = Exp(x - Max(x)), if the last size is not known";
}

// It is `logaddexp(x, 0)`.
def FuseSoftplus : Pat<
    (TF_SelectV2Op (TF_NotEqualOp (PlusNothing:$d $x), $d, $_), (PlusNothing $x),
        (TF_AddV2Op (TF_MaximumOp F32Tensor:$x, (Everywhere 0, $x)), (TF_Log1pOp (TF_ExpOp (TF_NegOp (TF_AbsOp $d)))))),
    (TF_SoftplusOp $x)> {
  let summary = "x != x ? x : max(x, 0) + Log1p(Exp(-|x|)) -> Softplus(x)";
}

}

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_ACTIVATIONS_TD
