// Spells out the arithmetic that has no counterpart.
#ifndef GRAFT_STABLEHLO_TO_TFL_PREPARE_COMPOUND_TD
#define GRAFT_STABLEHLO_TO_TFL_PREPARE_COMPOUND_TD

include "stablehlo_to_tfl/prepare/elementwise.td"

// Division by 0 would stop the interpreter, and so would that of the lowest integer by -1. StableHLO leaves their
// results open, and XLA gives -1 and that integer.
def HLO_IsNever : Define<(ins ValueT:$y, IntT:$number),
    (Surely (IsAll (BinaryKernel<"NotEqual"> $y, (ScalarTensor $y, $number)), 1))>;
def HLO_Quotient : Define<(ins ValueT:$x, ValueT:$y, ValueT:$divisor),
    (If (Any (Not (HLO_IsSigned $y)), (HLO_IsNever $y, -1)), (TF_DivOp $x, $divisor),
        (TF_SelectV2Op (TF_EqualOp:$negates $y, (ScalarLike $y, -1), true), (TF_SubOp (ScalarLike $x, 0), $x),
                       (TF_DivOp $x, (TF_SelectV2Op $negates, (ScalarLike $y, 1), $divisor))))>;
def LowerIntegerDivide : Narrowly<
    (HLO_DivOp:$out (Unbroadcast $x), (Unbroadcast $y)),
    (If (HLO_IsNever $y, 0), (HLO_Quotient $x, $y, $y),
        (TF_SelectV2Op (TF_EqualOp:$undefined $y, (ScalarLike $y, 0), true), (TF_NegOp (ScalarLike $y, 1)),
                       (HLO_Quotient $x, $y, (TF_SelectV2Op $undefined, (ScalarLike $y, 1), $y)))),
    [(IsInteger $x)]> {
  let summary = "divide(x, y), of integers -> y == 0 ? -1 : Div(x, y)";
}
def LowerIntegerRemainder : Pat<
    (HLO_RemOp $x, $y), (HLO_SubtractOp $x, (HLO_MulOp (HLO_DivOp $x, $y), $y)), [(IsInteger $x)]>;
def LowerRemainder : Narrowly<
    (HLO_RemOp:$out (Unbroadcast $x), (Unbroadcast $y)),
    (TF_MulOp (TF_FloorModOp (TF_AbsOp $x), (TF_AbsOp $y)), (TF_SignOp $x)), [(IsFloat $x)]> {
  let summary = "remainder(x, y) -> FloorMod(|x|, |y|) * Sign(x)";
}

// With 0.5 itself, the sum would round the float below 0.5 up to 1.
def LowerRound : Pat<
    (HLO_RoundOp $x),
    (TF_MulOp (TF_FloorOp (TF_AddV2Op (TF_AbsOp $x), (ScalarLike $x, F<"0.49999997">))), (TF_SignOp $x)),
    [(Eq (ElementType $x), F32)]>;

// In a narrower float, the rounding of each step would show.
class Spelled<dag source, dag result> : Pat<source, result, [(Ge (BitWidth $x), 32)]>;
defvar One = (ScalarLike $x, 1);
defvar Half = (ScalarLike $x, F<"0.5">);

// e^|x| itself would overflow before its half does.
def HLO_Cosh : Define<(ins ValueT:$x),
    (TF_AddV2Op (TF_MulOp (TF_MulOp (TF_ExpOp:$root (TF_MulOp (TF_AbsOp $x), Half)), Half), $root),
                (TF_RealDivOp (TF_RealDivOp Half, $root), $root))>;

let fidelity = Rounding in {

def LowerRealFourier : Pat<
    (HLO_FftOp $x, $kind, $lengths), (TF_RFFTOp $x, (ConstI32 $lengths)), [(Eq (StrOf $kind), "RFFT")]>;

def LowerAtan : Pat<(CHLO_AtanOp $x), (TF_Atan2Op $x, (ScalarLike $x, 1))>;

def LowerCbrt : Spelled<
    (HLO_CbrtOp $x), (TF_MulOp (TF_SignOp $x), (TF_PowOp (TF_AbsOp $x), (ScalarLike $x, F<"0.3333333333333333">)))>;

defvar Cosine = (TF_SqrtOp (TF_MulOp (TF_SubOp One, $x), (TF_AddV2Op $x, One)));
def LowerAsin : Spelled<(CHLO_AsinOp $x), (TF_Atan2Op $x, Cosine)>;
def LowerAcos : Spelled<(CHLO_AcosOp $x), (TF_Atan2Op Cosine, $x)>;

def LowerCosh : Spelled<(CHLO_CoshOp $x), (HLO_Cosh $x)> {
  let summary = "cosh(x) -> r / 2 * r + 1 / 2 / r / r, with r = Exp(|x| / 2)";
}
def LowerSinh : Spelled<(CHLO_SinhOp $x), (TF_MulOp (TF_TanhOp $x), (HLO_Cosh $x))> {
  let summary = "sinh(x) -> Tanh(x) * cosh(x)";
}

def LowerAtanh : Spelled<(CHLO_AtanhOp $x), (TF_MulOp (TF_SubOp (TF_Log1pOp $x), (TF_Log1pOp (TF_NegOp $x))), Half)>;
// A sum of logarithms, as x + sqrt(x^2 - 1) could overflow. Past 1e9 the second one is log(2).
def LowerAcosh : Spelled<
    (CHLO_AcoshOp $x),
    (TF_AddV2Op (TF_LogOp $x),
                (TF_Log1pOp (TF_RealDivOp
                    (TF_SqrtOp (TF_MulOp (TF_SubOp (TF_MinimumOp:$y $x, (ScalarLike $x, F<"1e9">)), One),
                                         (TF_AddV2Op $y, One))), $y)))> {
  let summary = "acosh(x) -> Log(x) + Log1p(Sqrt(1 - 1 / x^2))";
}

// Past 10,000, the 1 under the root no longer counts, and the square could overflow.
def LowerAsinh : Spelled<
    (CHLO_AsinhOp $x),
    (TF_MulOp (TF_SignOp $x),
        (TF_SelectV2Op (TF_LessOp (TF_AbsOp:$size $x), (ScalarLike $x, 10000)),
            (TF_Log1pOp (TF_AddV2Op $size, (TF_RealDivOp (TF_SquareOp:$square $x),
                (TF_AddV2Op (TF_SqrtOp (TF_AddV2Op $square, (ScalarLike:$one $x, 1))), $one)))),
            (TF_AddV2Op (TF_LogOp $size), (ScalarLike $x, F<"0.6931471805599453">))))> {
  let summary = "asinh(x) -> Sign(x) * Log1p(|x| + x^2 / (Sqrt(x^2 + 1) + 1))";
}

}

#endif // GRAFT_STABLEHLO_TO_TFL_PREPARE_COMPOUND_TD
