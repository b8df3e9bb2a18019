// Finds erfc in the sixty ops that `jax.export` writes for it, so that GELU can be fused.
#ifndef GRAFT_STABLEHLO_TO_TFL_LEGALIZE_EXPANDED_ERFC_TD
#define GRAFT_STABLEHLO_TO_TFL_LEGALIZE_EXPANDED_ERFC_TD

include "stablehlo_to_tfl/builders.td"

def Coefficient : Fragment<(ins $number, $x),
    (where (Arith_ConstantOp:$c $_), (Near (FloatOf $c), $number), (Fits $c, $x))>;

// Horner's scheme in `$t`, from the lowest power up.
class Polynomial<list<string> coefficients> : Fragment<(ins $t),
    !if(!eq(!size(coefficients), 1), (Coefficient F<coefficients[0]>, $t),
        (TF_AddV2Op (TF_MulOp (Polynomial<!tail(coefficients)> $t), $t), (Coefficient F<coefficients[0]>, $t)))>;

// erf(x) / x in x^2, below 1.
def ErfSeries : Polynomial<["1.12837911", "-0.37612626", "0.112835854", "-0.0268538129", "0.00518832775",
                            "-8.0101937e-4", "7.85386146e-5"]>;
// erfc(x) x e^(x^2) in 1 / x^2, from 1 to 2 and then beyond.
def NearTail : Polynomial<["0.563825965", "-0.274112701", "0.340488", "-0.494451523", "0.621000468",
                           "-0.582473278", "0.368742466", "-0.138703942", "0.0232682"]>;
def FarTail : Polynomial<["0.564189494", "-0.282076746", "0.42184633", "-1.01526523", "2.92101908",
                          "-7.49551868", "12.9772", "-10.477664"]>;

// erfc(|x|), for |x| of at least 1.
def Tail : Fragment<(ins $x), (TF_SelectV2Op
    (TF_LessOp (TF_NegOp:$exponent (TF_MulOp:$square $x, $x)), (Coefficient F<"-88.7228394">, $x)), (Everywhere 0, $x),
    (TF_MulOp (TF_MulOp (TF_ExpOp $exponent), (TF_RealDivOp (Everywhere 1, $x), (TF_AbsOp:$size $x))),
              (TF_SelectV2Op (TF_LessOp $size, (Everywhere 2, $x)),
                             (NearTail (TF_RealDivOp:$inverse (Everywhere 1, $x), $square)), (FarTail $inverse))))>;

def FuseErfc : Pat<
    (TF_SelectV2Op (TF_LessOp (TF_AbsOp $x), (Everywhere 1, $x)),
        (TF_SubOp (Everywhere 1, $x), (TF_MulOp $x, (ErfSeries (TF_MulOp $x, $x)))),
        (TF_SelectV2Op (TF_LessOp $x, (Everywhere 0, $x)), (TF_SubOp (Everywhere 2, $x), (Tail:$tail $x)), $tail)),
    (TF_ErfcOp $x)> {
  let summary = "XLA's polynomials for erfc(x) -> Erfc(x)";
  let fidelity = Rounding;
}

#endif // GRAFT_STABLEHLO_TO_TFL_LEGALIZE_EXPANDED_ERFC_TD
