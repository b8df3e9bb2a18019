// A broadcast that feeds a select is left to select_v2, which does it in passing.
#ifndef GRAFT_TFL_OPTIMIZE_SELECT_TD
#define GRAFT_TFL_OPTIMIZE_SELECT_TD

include "tfl/optimize/op_groups.td"
include "tfl/optimize/widening.td"

// select reads a rank-1 condition along the first axis and select_v2 along the
// last, so they agree only for a scalar or a full-rank condition.
def AlignsAsInSelectV2 : Define<(ins TypeT:$condition, TypeT:$result),
    (Because (Any (Eq (Rank $condition), (Rank $result)), (Eq (Rank $condition), 0)),
             "the condition chooses whole rows")> {
  let summary = "Whether select_v2 would read the condition of a select as select does.";
}

class SelectToSelectV2<Op select, Widening widening, Widened operands, dag guard> : Pat<
    !setdagop(operands.before, select),
    !setdagop(operands.after, TFL_SelectV2Op),
    widening.guards # TFL_WithinRank<TFL_SelectV2Op, ["wide"] # operands.others>.guards #
    [guard, (Supported (Not (IsPerAxis $wide)))]> {
  let summary = select.opName # "(" # operands.textBefore # ") -> select_v2(" # operands.textAfter # ")";
  let keepsQuantization = 1;
}

foreach widening = [ByBroadcast, ByFill, BySplat, ByTile] in {
  foreach name = ["c", "x", "y"] in {
    defvar operands = Widened<widening, ["c", "x", "y"], name>;
    defvar suffix = !cond(!eq(name, "c") : "Condition", !eq(name, "x") : "Then", true : "Else")
                    # !if(!eq(widening, ByBroadcast), "", "From" # widening.stem);

    // The two values of a select have one shape, so either spans its result.
    def FuseBroadcastIntoSelect # suffix : SelectToSelectV2<TFL_SelectOp, widening, operands,
        !if(!eq(name, "c"), (AlignsAsInSelectV2 $wide, $x), (AlignsAsInSelectV2 $c, $wide))>;
    def FuseBroadcastIntoSelectV2 # suffix
        : SelectToSelectV2<TFL_SelectV2Op, widening, operands, operands.keepsShape>;
  }
}

#endif // GRAFT_TFL_OPTIMIZE_SELECT_TD
