// A broadcast that feeds a binary op or a batch_matmul is left to that op, which
// does it in passing.
#ifndef GRAFT_TFL_OPTIMIZE_BROADCASTS_TD
#define GRAFT_TFL_OPTIMIZE_BROADCASTS_TD

include "tfl/optimize/op_groups.td"
include "tfl/optimize/widening.td"

class FuseWidening<Widening widening, Op binary, Widened operands> : Pat<
    TFL_Apply<binary, TFL_InAnyOrder<binary, operands.before>.operands>.pattern,
    TFL_Apply<binary, operands.after>.pattern,
    widening.guards # TFL_WithinRank<binary, ["wide"] # operands.others>.guards # [operands.keepsShape]> {
  let summary = binary.opName # "(" # operands.textBefore # ") -> " # binary.opName # "(" # operands.textAfter # ")";
}

multiclass FuseWideningInto<Widening widening, Op binary> {
  defvar stem = widening.stem # "Into" # TFL_Stem<binary>.text;
  defvar left = Widened<widening, ["x", "y"], "x">;
  defvar right = Widened<widening, ["x", "y"], "y">;
  if TFL_Commutes<binary>.holds then {
    def NAME # stem : FuseWidening<widening, binary, right>;
  } else {
    def NAME # stem # Lhs : FuseWidening<widening, binary, left>;
    def NAME # stem # Rhs : FuseWidening<widening, binary, right>;
  }
}

foreach binary = TFL_BinaryOps in
  foreach widening = [ByBroadcast, ByFill, BySplat, ByTile] in
    defm Fuse : FuseWideningInto<widening, binary>;
foreach binary = TFL_ArithmeticOps in
  defm Fuse : FuseWideningInto<ByReshape, binary>;

def BatchShape : Define<(ins ValueT:$matrices), (Take (Shape $matrices), -2)> {
  let summary = "The sizes before the last two.";
}

// Only the batch axes of a product broadcast.
class FuseBroadcastIntoBatchMatMul<Widened operands> : Pat<
    TFL_Apply<TFL_BatchMatMulOp, operands.before>.pattern,
    TFL_Apply<TFL_BatchMatMulOp, operands.after>.pattern,
    [(Eq (Drop (Shape $narrow), -2), (Drop (Shape $wide), -2)),
     (SpanAlike (BatchShape $narrow), (BatchShape $wide), !dag(BatchShape, ?, operands.others))]> {
  let summary = "batch_matmul(" # operands.textBefore # ") -> batch_matmul(" # operands.textAfter # ")";
}
def FuseBroadcastIntoBatchMatMulLhs : FuseBroadcastIntoBatchMatMul<Widened<ByBroadcast, ["x", "y"], "x">>;
def FuseBroadcastIntoBatchMatMulRhs : FuseBroadcastIntoBatchMatMul<Widened<ByBroadcast, ["x", "y"], "y">>;

def FoldDoubleBroadcast : Pat<
    (TFL_BroadcastToOp (TFL_BroadcastToOp $x, $_), $shape),
    (TFL_BroadcastToOp $x, $shape)> {
  let summary = "broadcast_to(broadcast_to(x, s), t) -> broadcast_to(x, t)";
  let keepsQuantization = 1;
}

#endif // GRAFT_TFL_OPTIMIZE_BROADCASTS_TD
