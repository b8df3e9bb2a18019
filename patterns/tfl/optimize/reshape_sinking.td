// Reshapes move down through elementwise ops. Each such op then follows the one
// that it may fuse into, and reshapes that meet merge. Nothing moves them back.
#ifndef GRAFT_TFL_OPTIMIZE_RESHAPE_SINKING_TD
#define GRAFT_TFL_OPTIMIZE_RESHAPE_SINKING_TD

include "tfl/optimize/operand_order.td"
include "base/functions/regrouping.td"

defvar ReshapedX = (ins (TFL_ReshapeOp:$reshaped $x, $shape));

foreach unary = TFL_UnaryOps in
  def SinkReshapeBelow # TFL_Stem<unary>.text : Pat<
      TFL_Apply<unary, ReshapedX>.pattern,
      (TFL_ReshapeOp TFL_Apply<unary, (ins $x)>.pattern, $shape),
      [(HasOneUse $reshaped)]> {
    let summary = unary.opName # "(reshape(x)) -> reshape(" # unary.opName # "(x))";
  }

def SinkReshapeBelowCast : Pat<
    (TFL_CastOp:$out (TFL_ReshapeOp:$reshaped $x, $shape)),
    (TFL_ReshapeOp (TFL_CastOp $x, (returnType (WithElement $x, $out))), $shape),
    [(HasOneUse $reshaped)]> {
  let summary = "cast(reshape(x)) -> reshape(cast(x))";
}

class SinkReshapeBelowBinary<Op binary, dag before, dag after, list<dag> guards> : Pat<
    TFL_Apply<binary, before>.pattern,
    (TFL_ReshapeOp TFL_Apply<binary, after>.pattern, $shape),
    [(HasOneUse $reshaped)] # guards>;

defvar ConstantC = (ins (Arith_ConstantOp $c));
defvar RegroupedC = (ins (Const (ReshapeKernel $c, $sizes)));
defvar RegroupsC =
    (Because (IsKnown (OperandBeforeReshape:$sizes (Shape (TypeOf $c)), (Shape $x), (Shape $reshaped))),
             "the constant widens the result, or does not fit the axes before the reshape");

foreach binary = TFL_ArithmeticOps # [TFL_MaximumOp, TFL_MinimumOp]<Op> in {
  defvar stem = TFL_Stem<binary>.text;
  defvar op = binary.opName;
  defvar guards = [RegroupsC] # TFL_WithinRank<binary, ["x"]>.guards;

  def SinkReshapeBelow # stem # Lhs
      : SinkReshapeBelowBinary<binary, !con(ReshapedX, ConstantC), !con((ins $x), RegroupedC), guards> {
    let summary = op # "(reshape(x), c) -> reshape(" # op # "(x, c'))";
  }
  if !not(TFL_Commutes<binary>.holds) then
    def SinkReshapeBelow # stem # Rhs
        : SinkReshapeBelowBinary<binary, !con(ConstantC, ReshapedX), !con(RegroupedC, (ins $x)), guards> {
      let summary = op # "(c, reshape(x)) -> reshape(" # op # "(c', x))";
    }
  def SinkReshapesBelow # stem
      : SinkReshapeBelowBinary<binary, !con(ReshapedX, (ins (TFL_ReshapeOp:$other $y, $_))), (ins $x, $y),
            [(HasOneUse $other), (SameShape $x, $y), (SameShape $reshaped, $other)]> {
    let summary = op # "(reshape(x), reshape(y)) -> reshape(" # op # "(x, y))";
  }
}

#endif // GRAFT_TFL_OPTIMIZE_RESHAPE_SINKING_TD
