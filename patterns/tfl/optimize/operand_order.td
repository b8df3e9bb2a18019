// A constant goes to the right of a commutative op. Other families then match
// one order, where each `either` would double their cases.
#ifndef GRAFT_TFL_OPTIMIZE_OPERAND_ORDER_TD
#define GRAFT_TFL_OPTIMIZE_OPERAND_ORDER_TD

include "tfl/optimize/op_groups.td"

foreach op = [TFL_AddOp, TFL_MulOp, TFL_MaximumOp, TFL_MinimumOp]<Op> in
  def MoveConstantRightIn # TFL_Stem<op>.text : Pat<
      TFL_Apply<op, (ins (Arith_ConstantOp:$c $_), $x)>.pattern,
      TFL_Apply<op, (ins $x, $c)>.pattern,
      [(Profitable (Not (IsConstant $x)))]> {
    let summary = op.opName # "(c, x) -> " # op.opName # "(x, c)";
  }

#endif // GRAFT_TFL_OPTIMIZE_OPERAND_ORDER_TD
