// Groups of tfl ops that rules treat alike, and what a rule for a whole group
// needs to know of each.
#ifndef GRAFT_TFL_OPTIMIZE_OP_GROUPS_TD
#define GRAFT_TFL_OPTIMIZE_OP_GROUPS_TD

include "tfl/ops.td"

defvar TFL_UnaryOps = [
    TFL_AbsOp, TFL_CeilOp, TFL_CosOp, TFL_EluOp, TFL_ExpOp, TFL_FloorOp, TFL_GeluOp, TFL_HardSwishOp,
    TFL_LeakyReluOp, TFL_LogOp, TFL_LogicalNotOp, TFL_LogisticOp, TFL_NegOp, TFL_ReluOp, TFL_Relu0To1Op,
    TFL_Relu1Op, TFL_Relu6Op, TFL_RoundOp, TFL_RsqrtOp, TFL_SignOp, TFL_SinOp, TFL_SqrtOp, TFL_SquareOp,
    TFL_TanhOp]<Op>;
defvar TFL_ArithmeticOps = [TFL_AddOp, TFL_SubOp, TFL_MulOp, TFL_DivOp]<Op>;
defvar TFL_BinaryOps = !listconcat(TFL_ArithmeticOps, [
    TFL_EqualOp, TFL_FloorDivOp, TFL_FloorModOp, TFL_GreaterOp, TFL_GreaterEqualOp, TFL_LessOp,
    TFL_LessEqualOp, TFL_LogicalAndOp, TFL_LogicalOrOp, TFL_MaximumOp, TFL_MinimumOp, TFL_NotEqualOp,
    TFL_PowOp, TFL_SquaredDifferenceOp]<Op>);
defvar TFL_ReduceOps = [
    TFL_MeanOp, TFL_ReduceAllOp, TFL_ReduceAnyOp, TFL_ReduceMaxOp, TFL_ReduceMinOp, TFL_ReduceProdOp,
    TFL_SumOp]<Op>;

class TFL_IsAmong<Op op, list<Op> group> {
  bit holds = !not(!empty(!filter(member, group, !eq(member, op))));
}

class TFL_Commutes<Op op> {
  bit holds = !not(!empty(!filter(trait, op.traits, !eq(trait, Commutative))));
}
// Two operands, as `(ins ...)`, which match in either order if the op commutes.
class TFL_InAnyOrder<Op op, dag pair> {
  dag operands = !if(TFL_Commutes<op>.holds, (ins !setdagop(pair, either)), pair);
}

// "Add" for TFL_AddOp, to name rules by.
class TFL_Stem<Op op> {
  defvar name = !cast<string>(op);
  string text = !substr(name, !size("TFL_"), !sub(!size(name), !size("TFL_Op")));
}

// `op` on `(ins ...)`, with each of its attributes under its own name. A result
// so written has the attributes of a source so written.
class TFL_Apply<Op op, dag operands> {
  defvar places = !filter(i, !range(!size(op.arguments)), !isa<Attr>(!getdagarg<Constraint>(op.arguments, i)));
  defvar attrs = !foreach(i, places, !getdagname(op.arguments, i));
  dag pattern = !setdagop(!con(operands, !dag(ins, ?, attrs)), op);
}

// Guards that keep the values so named within the rank that an op's kernel
// takes. That of an elementwise op counts only where it broadcasts.
class TFL_WithinRank<Op op, list<string> names> {
  int limit = !cond(
      TFL_IsAmong<op, [TFL_AddOp, TFL_MulOp, TFL_SubOp, TFL_TransposeOp]>.holds : 6,
      TFL_IsAmong<op, [TFL_BatchMatMulOp, TFL_DivOp, TFL_MaximumOp, TFL_MinimumOp, TFL_SelectV2Op,
                       TFL_SliceOp]>.holds : 5,
      true : 4);
  list<dag> guards = !foreach(name, names, (Supported (Le !dag(Rank, ?, [name]), limit)));
}

// Where `y` broadcasts along the last batch axis, the kernel joins that axis to
// the rows of `x`, as if `x` were not adjoint, and gives wrong numbers.
def TFL_TakesAdjoint : Define<(ins ValueT:$x, ValueT:$y),
    (Supported (Any (Eq (Rank $x), 2), (Eq (Rank $y), 2), (Eq (Dim $x, -3), 1), (Ne (Dim $y, -3), 1),
                    (Eq (Dim $x, -3), (Dim $y, -3))))> {
  let summary = "Whether batch_matmul(x, y) may have `adj_x`.";
}

#endif // GRAFT_TFL_OPTIMIZE_OP_GROUPS_TD
