// A vector divided by its length becomes l2_normalization, which raises the
// length to at least 1e-6. Only a graph that does the same is equal to it.
#ifndef GRAFT_TFL_OPTIMIZE_L2_NORM_TD
#define GRAFT_TFL_OPTIMIZE_L2_NORM_TD

include "tfl/optimize/numbers.td"

def SquaredLength : Fragment<(ins $x),
    (where (TFL_SumOp (TFL_SquareOp $x), (LastAxisOf $x), $keepDims),
           (Because (Any $keepDims, (Eq (Rank $x), 1)), "the sums would broadcast along another axis"))>;
def OverRootOf : Fragment<(ins $x, $sum), (oneOf
    (TFL_MulOp (either $x, (TFL_RsqrtOp $sum)), TFL_AF_None),
    (TFL_DivOp $x, (TFL_SqrtOp $sum), TFL_AF_None))>;

def FuseL2Norm : Pat<
    (OverRootOf $x, (TFL_MaximumOp (SquaredLength $x), (About F<"1e-12">, $x))),
    (TFL_L2NormalizationOp $x, TFL_AF_None)> {
  let summary = "x / sqrt(max(sum(square(x)), 1e-12)) -> l2_normalization(x)";
  let fidelity = Rounding;
}

// These bounds keep the epsilon out of sight for elements of 0.01 and above.
def FuseLooseL2Norm : Pat<
    (oneOf (OverRootOf $x, (oneOf (SquaredLength $x),
                                  (TFL_MaximumOp (SquaredLength $x), (Between 0, F<"1e-4">, $x)),
                                  (TFL_AddOp (SquaredLength $x), (Between 0, F<"1e-8">, $x), TFL_AF_None))),
           (TFL_MulOp (either $x, (TFL_MinimumOp (TFL_RsqrtOp (SquaredLength $x)), (Between 100, F<"inf">, $x))),
                      TFL_AF_None)),
    (TFL_L2NormalizationOp $x, TFL_AF_None)> {
  let summary = "x / sqrt(sum(square(x))) -> l2_normalization(x), with a small epsilon or none";
  let fidelity = FastMath;
}

#endif // GRAFT_TFL_OPTIMIZE_L2_NORM_TD
