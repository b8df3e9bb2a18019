// Reductions that combine nothing, and reshapes that restore what one dropped.
#ifndef GRAFT_TFL_OPTIMIZE_REDUCTIONS_TD
#define GRAFT_TFL_OPTIMIZE_REDUCTIONS_TD

include "tfl/optimize/no_ops.td"

foreach reduce = TFL_ReduceOps in {
  defvar stem = TFL_Stem<reduce>.text;
  defvar op = reduce.opName;

  // The kernels ignore the axes of a scalar.
  def DropUnit # stem : Pat<
      (reduce:$out $x, (Arith_ConstantOp $axes), $_),
      (If (Eq (Rank $x), (Rank $out)), $x, (ReshapeLike $x, $out)),
      [(Any (Eq (Rank $x), 0), (AreUnitAxes $axes, $x))]> {
    let summary = op # "(x, unit axes) -> x or reshape(x)";
  }

  def FoldReshapeInto # stem : Pat<
      (TFL_ReshapeOp:$out (reduce:$reduced $x, (Arith_ConstantOp:$axes $_), $_), $_),
      (reduce $x, $axes, ConstBoolAttrTrue),
      [(HasOneUse $reduced),
       (Eq (ReshapeSizes $out), (ReshapeSizes (WithShape $x, (ReduceShape (Shape $x), $axes, true))))]> {
    let summary = "reshape(" # op # "(x, axes)) -> " # op # "(x, axes){keep_dims}";
  }
}

// An exclusive sum of one element is 0.
let keepsQuantization = 0 in
def DropUnitCumsum : DropNoOp<(TFL_CumsumOp $x, (Arith_ConstantOp $axis), ConstBoolAttrFalse, $_),
    "cumsum(x, unit axis)", [(AreUnitAxes $axis, $x)]>;

#endif // GRAFT_TFL_OPTIMIZE_REDUCTIONS_TD
