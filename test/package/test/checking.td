// The team's own checker passes its rules. One cannot be run: it erases a call.
// RUN: hlo-check --hlo-simplify --disable-rule=RemoveShapeAssertion 2>&1 | FileCheck %s --check-prefix=RIGHT
// RIGHT: 0 wrong, 0 unchecked

// RUN: not hlo-check --rules=%s -I %S/.. 2>&1 | FileCheck %s --check-prefix=WRONG

include "stablehlo/ops.td"

// WRONG: checking.td:[[@LINE+1]]: error: rule 'ComposeBackwards' is wrong
def ComposeBackwards : Pat<
    (HLO_TransposeOp (HLO_TransposeOp $x, $inner), $outer),
    (HLO_TransposeOp $x, (Compose $outer, $inner))>;
