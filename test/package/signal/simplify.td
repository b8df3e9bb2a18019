// Moves delays towards the results of a function, where they meet and merge.
#ifndef SIGNAL_SIMPLIFY_TD
#define SIGNAL_SIMPLIFY_TD

include "signal/ops.td"

def : RuleSet<"signal-simplify", "Defer and merge delays.">;

def DropZeroDelay : Pat<(Signal_DelayOp $x, 0), (replaceWithValue $x)> {
  let summary = "delay(x, 0) -> x";
}

def MergeDelays : Pat<(Signal_DelayOp (Signal_DelayOp $x, $m), $n), (Signal_DelayOp $x, (Add $m, $n))> {
  let summary = "delay(delay(x, m), n) -> delay(x, m + n)";
}

def DeferDelayPastMix : Pat<
    (Signal_MixOp (Signal_DelayOp:$first $x, $n), (Signal_DelayOp $y, $n)),
    (Signal_DelayOp (Signal_MixOp $x, $y), $n),
    [(HasOneUse $first)]> {
  let summary = "mix(delay(x, n), delay(y, n)) -> delay(mix(x, y), n)";
}

#endif // SIGNAL_SIMPLIFY_TD
