// A broadcast moves below the ops that make a mask of it. They then work on fewer
// elements, and the op that applies the mask can do the broadcast in passing.
#ifndef GRAFT_TFL_OPTIMIZE_BROADCAST_SINKING_TD
#define GRAFT_TFL_OPTIMIZE_BROADCAST_SINKING_TD

// Its rules come first: they drop a broadcast where the other operand spans it.
include "tfl/optimize/broadcasts.td"

class SinkBroadcast<dag source, dag narrowed, string before, string after, list<dag> guards = []> : Pat<
    source, (TFL_BroadcastToOp narrowed, $sizes), [(HasOneUse $wide)] # guards> {
  defvar op = !getdagop<Op>(source).opName;
  let summary = op # "(" # before # ") -> broadcast_to(" # op # "(" # after # "))";
}

def SinkBroadcastBelowLogicalNot : SinkBroadcast<
    (TFL_LogicalNotOp ByBroadcast.pattern), (TFL_LogicalNotOp $narrow), ByBroadcast.text, "a">;
def SinkBroadcastBelowCast : SinkBroadcast<
    (TFL_CastOp:$out ByBroadcast.pattern), (TFL_CastOp $narrow, (returnType (WithElement $narrow, $out))),
    ByBroadcast.text, "a">;

// Of a sub only the right operand counts, as in `1 - mask`.
foreach widening = [ByBroadcast, ByFill] in
  foreach binary = [TFL_LogicalAndOp, TFL_LogicalOrOp, TFL_MulOp, TFL_SubOp]<Op> in {
    defvar operands = Widened<widening, ["x", "y"], "y">;
    def Sink # widening.stem # Below # TFL_Stem<binary>.text : SinkBroadcast<
        TFL_Apply<binary, TFL_InAnyOrder<binary, operands.before>.operands>.pattern,
        TFL_Apply<binary, operands.after>.pattern, operands.textBefore, operands.textAfter,
        [(Fits $x, $wide)] # TFL_WithinRank<binary, ["wide"]>.guards>;
  }

#endif // GRAFT_TFL_OPTIMIZE_BROADCAST_SINKING_TD
