// The team's own tool loads rules over its own ops, whose C++ it already has.
// RUN: hlo-opt %S/Inputs/negations.mlir --rules=%s -I %S/.. | FileCheck %s

include "stablehlo/ops.td"

// CHECK-LABEL: @main
// CHECK-NEXT: return %arg0
def CancelNegations : Pat<(HLO_NegOp (HLO_NegOp $x)), (replaceWithValue $x)>;
