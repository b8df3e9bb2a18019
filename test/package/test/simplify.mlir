// RUN: signal-opt %s --signal-simplify --verify-fixpoint | FileCheck %s

!t = tensor<4xf32>

// CHECK-LABEL: @zero
// CHECK-NEXT: return %arg0
func.func @zero(%x: !t) -> !t {
  %0 = "signal.delay"(%x) {samples = 0 : i32} : (!t) -> !t
  return %0 : !t
}

// CHECK-LABEL: @deferred_and_merged
// CHECK-NEXT: %[[MIX:.+]] = "signal.mix"(%arg0, %arg1)
// CHECK-NEXT: "signal.delay"(%[[MIX]]) <{samples = 3 : i32}>
// CHECK-NEXT: return
func.func @deferred_and_merged(%x: !t, %y: !t) -> !t {
  %0 = "signal.delay"(%x) {samples = 1 : i32} : (!t) -> !t
  %1 = "signal.delay"(%y) {samples = 1 : i32} : (!t) -> !t
  %2 = "signal.mix"(%0, %1) : (!t, !t) -> !t
  %3 = "signal.delay"(%2) {samples = 2 : i32} : (!t) -> !t
  return %3 : !t
}

// CHECK-LABEL: @shared_delay
// CHECK-COUNT-2: "signal.delay"
// CHECK-NEXT: "signal.mix"
func.func @shared_delay(%x: !t, %y: !t) -> (!t, !t) {
  %0 = "signal.delay"(%x) {samples = 1 : i32} : (!t) -> !t
  %1 = "signal.delay"(%y) {samples = 1 : i32} : (!t) -> !t
  %2 = "signal.mix"(%0, %1) : (!t, !t) -> !t
  return %0, %2 : !t, !t
}

// CHECK-LABEL: @folded
// CHECK-NEXT: dense<[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00]>
func.func @folded() -> !t {
  %c = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : !t
  %0 = "signal.delay"(%c) {samples = 1 : i32} : (!t) -> !t
  return %0 : !t
}
