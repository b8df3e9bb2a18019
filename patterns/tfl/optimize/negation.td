// A neg goes into the sum, difference or constant next to it. Rounding is
// symmetric about 0, so none of this changes a result.
#ifndef GRAFT_TFL_OPTIMIZE_NEGATION_TD
#define GRAFT_TFL_OPTIMIZE_NEGATION_TD

include "tfl/optimize/weights.td"

def CancelDoubleNeg : Pat<(TFL_NegOp (TFL_NegOp $x)), (replaceWithValue $x)> {
  let summary = "-(-x) -> x";
}

def AddOfNegToSub : Pat<
    (TFL_AddOp (either $x, (TFL_NegOp $y)), $activation),
    (TFL_SubOp $x, $y, $activation)> {
  let summary = "x + -y -> x - y";
}

def SubOfNegToAdd : Pat<
    (TFL_SubOp $x, (TFL_NegOp $y), $activation),
    (TFL_AddOp $x, $y, $activation)> {
  let summary = "x - -y -> x + y";
}

def AddOfNegatedProductToSub : Pat<
    (TFL_AddOp (either $x, (TFL_MulOp:$product (either (TFL_NegOp $a), $b), TFL_AF_None)), $activation),
    (TFL_SubOp $x, (TFL_MulOp $a, $b, TFL_AF_None), $activation),
    [(HasOneUse $product)]> {
  let summary = "x + -a * b -> x - a * b";
}

def FoldNegIntoSub : Pat<
    (TFL_NegOp (TFL_SubOp:$difference $x, $y, TFL_AF_None)),
    (TFL_SubOp $y, $x, TFL_AF_None),
    [(HasOneUse $difference)]> {
  let summary = "-(x - y) -> y - x";
}

def FoldNegIntoMul : Pat<
    (oneOf (TFL_MulOp:$product (TFL_NegOp $x), (Arith_ConstantOp:$c $_), $_),
           (where (TFL_NegOp (TFL_MulOp:$product $x, (Arith_ConstantOp:$c $_), TFL_AF_None)), (HasOneUse $product))),
    (like $product, $x, (Const (UnaryKernel<"Neg"> $c))),
    [(CanCopy $c)]> {
  let summary = "-x * c or -(x * c) -> x * -c";
}

#endif // GRAFT_TFL_OPTIMIZE_NEGATION_TD
