// Spells out the arithmetic that has no counterpart.
#ifndef GRAFT_STABLEHLO_TO_TFL_PREPARE_COMPOUND_TD
#define GRAFT_STABLEHLO_TO_TFL_PREPARE_COMPOUND_TD

include "stablehlo_to_tfl/prepare/elementwise.td"

// Division by 0 would stop the interpreter. StableHLO leaves its result open, and XLA gives -1.
def HLO_NeverZero : Define<(ins ValueT:$y), (Surely (IsAll (BinaryKernel<"NotEqual"> $y, (ScalarTensor $y, 0)), 1))>;
def LowerIntegerDivide : Narrowly<
    (HLO_DivOp:$out (Unbroadcast $x), (Unbroadcast $y)),
    (If (HLO_NeverZero $y), (TF_DivOp $x, $y),
        (TF_SelectV2Op (TF_EqualOp:$undefined $y, (ScalarLike $y, 0), true), (TF_NegOp (ScalarLike $y, 1)),
                       (TF_DivOp $x, (TF_SelectV2Op $undefined, (ScalarLike $y, 1), $y)))),
    [(IsInteger $x)]> {
  let summary = "divide(x, y), of integers -> y == 0 ? -1 : Div(x, y)";
}
def LowerIntegerRemainder : Pat<(HLO_RemOp $x, $y), (HLO_SubtractOp $x, (HLO_MulOp (HLO_DivOp $x, $y), $y)), [(IsInteger $x)]>;
def LowerRemainder : Narrowly<
    (HLO_RemOp:$out (Unbroadcast $x), (Unbroadcast $y)), (TF_MulOp (TF_FloorModOp (TF_AbsOp $x), (TF_AbsOp $y)), (TF_SignOp $x)),
    [(IsFloat $x)]> {
  let summary = "remainder(x, y) -> FloorMod(|x|, |y|) * Sign(x)";
}

// With 0.5 itself, the sum would round the float below 0.5 up to 1.
def LowerRound : Pat<
    (HLO_RoundOp $x),
    (TF_MulOp (TF_FloorOp (TF_AddV2Op (TF_AbsOp $x), (ScalarLike $x, F<"0.49999997">))), (TF_SignOp $x)),
    [(Eq (ElementType $x), F32)]>;

let fidelity = Rounding in {

def LowerAtan : Pat<(CHLO_AtanOp $x), (TF_Atan2Op $x, (ScalarLike $x, 1))>;

// Past 10,000, the 1 under the root no longer counts, and the square could overflow.
def LowerAsinh : Pat<
    (CHLO_AsinhOp $x),
    (TF_MulOp (TF_SignOp $x),
        (TF_SelectV2Op (TF_LessOp (TF_AbsOp:$size $x), (ScalarLike $x, 10000)),
            (TF_Log1pOp (TF_AddV2Op $size, (TF_RealDivOp (TF_SquareOp:$square $x),
                (TF_AddV2Op (TF_SqrtOp (TF_AddV2Op $square, (ScalarLike:$one $x, 1))), $one)))),
            (TF_AddV2Op (TF_LogOp $size), (ScalarLike $x, F<"0.6931471805599453">)))),
    [(Ge (BitWidth $x), 32)]> {
  let summary = "asinh(x) -> Sign(x) * Log1p(|x| + x^2 / (Sqrt(x^2 + 1) + 1))";
}

}

#endif // GRAFT_STABLEHLO_TO_TFL_PREPARE_COMPOUND_TD
