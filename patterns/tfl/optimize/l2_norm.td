// A vector divided by its length becomes l2_normalization, whose kernel raises
// the length to at least 1e-6. Only a graph that does the same is equal to it.
#ifndef GRAFT_TFL_OPTIMIZE_L2_NORM_TD
#define GRAFT_TFL_OPTIMIZE_L2_NORM_TD

include "tfl/optimize/idiom.td"

defvar SquaredLength = (TFL_SumOp (TFL_SquareOp $x), (Arith_ConstantOp $axes), $keepDims);
defvar Epsilon = (Arith_ConstantOp:$epsilon $_);

class FuseL2Norm<dag source, string text, list<dag> guards, Fidelity class_> : Pat<
    source, (TFL_L2NormalizationOp $x, TFL_AF_None),
    [(IsLastAxis $axes, $x),
     (Because (Any $keepDims, (Eq (Rank $x), 1)), "the sums would broadcast along another axis"),
     (Supported (Le (Rank $x), 4))] # guards> {
  let summary = text # " -> l2_normalization(x), where s = sum(square(x))";
  let fidelity = class_;
}

multiclass L2NormRules<dag sum, string text, list<dag> guards, Fidelity fidelity> {
  def NAME # ByRsqrt : FuseL2Norm<(TFL_MulOp (either $x, (TFL_RsqrtOp sum)), TFL_AF_None),
                                  "x * rsqrt(" # text # ")", guards, fidelity>;
  def NAME # BySqrt : FuseL2Norm<(TFL_DivOp $x, (TFL_SqrtOp sum), TFL_AF_None),
                                 "x / sqrt(" # text # ")", guards, fidelity>;
}

defm FuseL2Norm : L2NormRules<(TFL_MaximumOp SquaredLength, Epsilon), "max(s, 1e-12)",
                              [(IsNearNumber $epsilon, F<"1e-12">, $x)], Rounding>;

// These bounds keep the epsilon out of sight for elements of 0.01 and above.
defm FuseClampedL2Norm : L2NormRules<(TFL_MaximumOp SquaredLength, Epsilon), "max(s, epsilon)",
                                     [(IsBetween $epsilon, 0, F<"1e-4">, $x)], FastMath>;
defm FuseShiftedL2Norm : L2NormRules<(TFL_AddOp SquaredLength, Epsilon, TFL_AF_None), "s + epsilon",
                                     [(IsBetween $epsilon, 0, F<"1e-8">, $x)], FastMath>;
def FuseCappedL2Norm : FuseL2Norm<
    (TFL_MulOp (either $x, (TFL_MinimumOp (TFL_RsqrtOp SquaredLength), (Arith_ConstantOp:$cap $_))), TFL_AF_None),
    "x * min(rsqrt(s), cap)", [(IsBetween $cap, 100, F<"inf">, $x)], FastMath>;
defm FuseBareL2Norm : L2NormRules<SquaredLength, "s", [], FastMath>;

#endif // GRAFT_TFL_OPTIMIZE_L2_NORM_TD
