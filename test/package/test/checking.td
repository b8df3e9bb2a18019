// The team's own checker passes its rules, and refutes a wrong one.
// RUN: signal-check --signal-simplify 2>&1 | FileCheck %s --check-prefix=RIGHT
// RIGHT: 3 passed {{.*}} 0 wrong, 0 unchecked

// RUN: not signal-check --rules=%s -I %S/.. 2>&1 | FileCheck %s --check-prefix=WRONG

include "signal/ops.td"

// WRONG: checking.td:[[@LINE+1]]: error: rule 'KeepLongerDelay' is wrong
def KeepLongerDelay : Pat<(Signal_DelayOp (Signal_DelayOp $x, $m), $n), (Signal_DelayOp $x, (Max $m, $n))>;
