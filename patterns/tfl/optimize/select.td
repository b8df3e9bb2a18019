// A broadcast that feeds a select is left to select_v2, which does it in passing.
#ifndef GRAFT_TFL_OPTIMIZE_SELECT_TD
#define GRAFT_TFL_OPTIMIZE_SELECT_TD

include "tfl/optimize/broadcasts.td"

// select reads a rank-1 condition along the first axis and select_v2 along the
// last, so they agree only for a scalar or a full-rank condition. Its two values
// have one shape, so either spans its result.
def AlignsAsInSelectV2 : Define<(ins ValueT:$select),
    (Because (Any (Eq (Rank (At:$condition (Operands (DefiningOp $select)), 0)), (Rank $select)),
                  (Eq (Rank $condition), 0)),
             "the condition chooses whole rows")> {
  let summary = "Whether select_v2 would read the condition of a select as select does.";
}

def FuseBroadcastIntoSelect : Pat<
    (oneOf:$out (Selects (Widened:$wide $c), $x, $y),
                (Selects $c, (Widened:$wide $x), $y),
                (Selects $c, $x, (Widened:$wide $y))),
    (TFL_SelectV2Op $c, $x, $y),
    [(If (IsOp $out, TFL_SelectOp), (AlignsAsInSelectV2 $out), (Spans $out, $wide, (List $c, $x, $y))),
     (Because (Not (IsPerAxis $wide)), "its scales would be along another axis")]> {
  let summary = "select(c, broadcast_to(x), y) -> select_v2(c, x, y), likewise for c or y, or a fill, tile or splat";
  let keepsQuantization = 1;
}

#endif // GRAFT_TFL_OPTIMIZE_SELECT_TD
