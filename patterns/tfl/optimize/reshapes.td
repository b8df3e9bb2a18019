// Whatever only gives elements another shape becomes a reshape, which costs
// nothing and merges with its neighbours.
#ifndef GRAFT_TFL_OPTIMIZE_RESHAPES_TD
#define GRAFT_TFL_OPTIMIZE_RESHAPES_TD

include "tfl/builders.td"

defm TFL_ : ReshapeRules<TFL_ReshapeOp>;

def UnitAxisOps : OpGroup<[TFL_SqueezeOp, TFL_ExpandDimsOp]>;

let keepsQuantization = 1 in {

// A pack rescales a quantized operand to its own type.
def ChangeOfShapeToReshape : Pat<
    (oneOf:$out (UnitAxisOps $x),
                (where (TFL_PackOp (variadic $x), $_, $_), (SameElementType $x, $out)),
                (where (TFL_TransposeOp $x, (Arith_ConstantOp $perm)),
                       (IsKnown (UntransposedShape (Shape $out), $perm))),
                (where (TFL_BroadcastToOp $x, $_), (Eq (NumElements $x), (NumElements $out)))),
    (ReshapeLike $x, $out)> {
  let summary = "squeeze(x), expand_dims(x), pack(x), or a transpose or broadcast that moves no element -> reshape(x)";
}

// These serve shapes with too many `?` for a reshape.
def FoldUnitAxesIntoReshape : Pat<
    (TFL_ReshapeOp:$out (UnitAxisOps $x), $shape), (TFL_ReshapeOp $x, $shape)> {
  let summary = "reshape(squeeze(x), s) or reshape(expand_dims(x), s) -> reshape(x, s)";
}
def CancelSqueezeOfExpandDims : Pat<
    (TFL_SqueezeOp (TFL_ExpandDimsOp:$mid $x, (Arith_ConstantOp $axis)), $axes),
    (replaceWithValue $x),
    [(Eq (Axes $axes, (Rank $mid)), (List (Axis (IntOf $axis), (Rank $mid))))]> {
  let summary = "squeeze(expand_dims(x, a), [a]) -> x";
}
def CancelExpandDimsOfSqueeze : Pat<
    (TFL_ExpandDimsOp (TFL_SqueezeOp $x, $axes), (Arith_ConstantOp $axis)),
    (replaceWithValue $x),
    [(Eq (Axes $axes, (Rank $x)), (List (Axis (IntOf $axis), (Rank $x))))]> {
  let summary = "expand_dims(squeeze(x, [a]), a) -> x";
}

}

#endif // GRAFT_TFL_OPTIMIZE_RESHAPES_TD
