// Reductions that combine nothing, and reshapes that restore what one dropped.
#ifndef GRAFT_TFL_OPTIMIZE_REDUCTIONS_TD
#define GRAFT_TFL_OPTIMIZE_REDUCTIONS_TD

include "tfl/optimize/no_ops.td"

def Reductions : OpGroup<[TFL_MeanOp, TFL_ReduceAllOp, TFL_ReduceAnyOp, TFL_ReduceMaxOp, TFL_ReduceMinOp,
                          TFL_ReduceProdOp, TFL_SumOp]>;

// A scalar has no axes to reduce. An exclusive sum of one element is 0.
def DropUnitReduction : Pat<
    (oneOf:$out (Reductions $x, (Arith_ConstantOp $axes)),
                (TFL_CumsumOp $x, (Arith_ConstantOp $axes), ConstBoolAttrFalse, $_)),
    (If (Eq (Rank $x), (Rank $out)), $x, (ReshapeLike $x, $out)),
    [(Any (Eq (Rank $x), 0), (AreUnitAxes $axes, $x))]> {
  let summary = "reduce(x, unit axes) -> x or reshape(x)";
}

def FoldReshapeIntoReduction : Pat<
    (TFL_ReshapeOp:$out (Reductions:$reduced $x, (Arith_ConstantOp $axes)), $_),
    (like $reduced, (with "keep_dims", true)),
    [(HasOneUse $reduced),
     (Eq (ReshapeSizes $out), (ReshapeSizes (WithShape $x, (ReduceShape (Shape $x), $axes, true))))]> {
  let summary = "reshape(reduce(x, axes)) -> reduce(x, axes){keep_dims}";
}

#endif // GRAFT_TFL_OPTIMIZE_REDUCTIONS_TD
