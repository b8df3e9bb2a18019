// Folds a table of distances, though it is larger than the two lists that give it.
#ifndef GRAFT_TF_TO_TFL_PREPARE_DISTANCES_TD
#define GRAFT_TF_TO_TFL_PREPARE_DISTANCES_TD

include "tf/builders.td"

// JAX computes the weights of a resize from one. As constants they are recognized, or at least computed once.
defvar MaxDistances = !shl(1, 22);
def FoldDistances : Pat<
    (TF_AbsOp:$out (TF_SubOp (Arith_ConstantOp $a), (Arith_ConstantOp $b))),
    (Const (UnaryKernel<"Abs"> (SubKernel $a, $b))),
    [(Profitable (All (Eq (Rank $out), 2), (Le (NumElements $out), MaxDistances)))]> {
  let summary = "Abs(row - column), of constants -> a constant";
}

// The weights of a square image's rows and columns are one constant, and so shared, which keeps this from folding.
def DropSelectOfAll : Pat<
    (TF_SelectV2Op (Arith_ConstantOp:$c $_), $x, $other), (replaceWithValue $x),
    [(IsAll $c, 1), (Fits $c, $x), (Fits $other, $x)]> {
  let summary = "SelectV2(true, x, y) -> x";
}

#endif // GRAFT_TF_TO_TFL_PREPARE_DISTANCES_TD
