// The team's own tool loads rules over its own ops, whose C++ it already has.
// RUN: signal-opt %S/Inputs/inversions.mlir --rules=%s -I %S/.. | FileCheck %s

include "signal/ops.td"

// CHECK-LABEL: @main
// CHECK-NEXT: return %arg0
def CancelInversions : Pat<(Signal_InvertOp (Signal_InvertOp $x)), (replaceWithValue $x)>;
