// A broadcast moves below the ops that make a mask of it. They then work on fewer
// elements, and the op that applies the mask can do the broadcast in passing.
#ifndef GRAFT_TFL_OPTIMIZE_BROADCAST_SINKING_TD
#define GRAFT_TFL_OPTIMIZE_BROADCAST_SINKING_TD

// Its rules come first: they drop a broadcast where the other operand spans it.
include "tfl/optimize/broadcasts.td"

def SinkBroadcastBelowUnary : Pat<
    (OpGroup<[TFL_CastOp, TFL_LogicalNotOp]>:$op (TFL_BroadcastToOp:$wide $x, $sizes)),
    (TFL_BroadcastToOp (like $op, $x), $sizes),
    [(HasOneUse $wide)]> {
  let summary = "f(broadcast_to(x)) -> broadcast_to(f(x)), where f is cast or not";
}

def Spread : Fragment<(ins $x, $sizes), (oneOf (TFL_BroadcastToOp $x, $sizes), (TFL_FillOp $sizes, $x))>;

// Of a sub only the right operand counts, as in `1 - mask`.
def SinkBroadcastBelowBinary : Pat<
    (oneOf:$op (OpGroup<[TFL_LogicalAndOp, TFL_LogicalOrOp, TFL_MulOp]> (either $x, (Spread:$wide $y, $sizes))),
               (TFL_SubOp $x, (Spread:$wide $y, $sizes), $_)),
    (If (All (IsOp $wide, TFL_FillOp), (Eq (Rank $x), 0)),
        (TFL_FillOp $sizes, $both), (TFL_BroadcastToOp $both, $sizes)),
    [(HasOneUse $wide), (Fits $x, $wide), (Let:$both (like $op, $x, $y))]> {
  let summary = "f(x, broadcast_to(y)) -> broadcast_to(f(x, y)), where f is and, or, mul or sub, and for a fill too";
}

#endif // GRAFT_TFL_OPTIMIZE_BROADCAST_SINKING_TD
