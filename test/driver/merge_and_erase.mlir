// RUN: graft-opt %s --tfl-optimize --only-rule=MergeCommonSubexpressions --verify-fixpoint | FileCheck %s
// With no rule set, nothing is merged or erased.
// RUN: graft-opt %s | FileCheck %s --check-prefix=KEPT
// KEPT-COUNT-4: "tfl.neg"

!t = tensor<2xf32>

// CHECK-LABEL: @chains_merge
// CHECK-NEXT: %[[NEG:.*]] = "tfl.neg"
// CHECK-NEXT: %[[SUM:.*]] = "tfl.add"(%[[NEG]], %arg0)
// CHECK-NEXT: return %[[SUM]], %[[SUM]]
func.func @chains_merge(%x: !t) -> (!t, !t) {
  %0 = "tfl.neg"(%x) : (!t) -> !t
  %1 = "tfl.add"(%0, %x) {fused_activation_function = "NONE"} : (!t, !t) -> !t
  %2 = "tfl.neg"(%x) : (!t) -> !t
  %3 = "tfl.add"(%x, %2) {fused_activation_function = "NONE"} : (!t, !t) -> !t
  return %1, %3 : !t, !t
}

// CHECK-LABEL: @attributes_or_order_differ
// CHECK-COUNT-4: "tfl.sub"
func.func @attributes_or_order_differ(%x: !t, %y: !t) -> (!t, !t, !t, !t) {
  %0 = "tfl.sub"(%x, %y) {fused_activation_function = "NONE"} : (!t, !t) -> !t
  %1 = "tfl.sub"(%y, %x) {fused_activation_function = "NONE"} : (!t, !t) -> !t
  %2 = "tfl.sub"(%x, %y) {fused_activation_function = "RELU"} : (!t, !t) -> !t
  %3 = "tfl.sub"(%x, %y) {fused_activation_function = "NONE", device = "gpu"} : (!t, !t) -> !t
  return %0, %1, %2, %3 : !t, !t, !t, !t
}

// CHECK-LABEL: @constants_merge_in_any_spelling
// CHECK-NEXT: %[[C:.*]] = "tf.Const"
// CHECK-NEXT: return %[[C]], %[[C]]
func.func @constants_merge_in_any_spelling() -> (!t, !t) {
  %0 = "tf.Const"() {value = dense<1.0> : !t} : () -> !t
  %1 = arith.constant dense<[1.0, 1.0]> : !t
  return %0, %1 : !t, !t
}

// CHECK-LABEL: @dead_chain
// CHECK-NEXT: return
func.func @dead_chain(%x: !t) {
  %c = arith.constant dense<1.0> : !t
  %0 = "tfl.maximum"(%x, %c) : (!t, !t) -> !t
  %1 = "tfl.neg"(%0) : (!t) -> !t
  return
}

// CHECK-LABEL: @effects_and_unknown_ops_stay
// CHECK-COUNT-2: "tf.RandomUniform"
// CHECK-COUNT-2: "x.unknown"
func.func @effects_and_unknown_ops_stay(%shape: tensor<1xi32>) {
  %0 = "tf.RandomUniform"(%shape) : (tensor<1xi32>) -> !t
  %1 = "tf.RandomUniform"(%shape) : (tensor<1xi32>) -> !t
  %2 = "x.unknown"() : () -> !t
  %3 = "x.unknown"() : () -> !t
  return
}

// An unknown op's region may be isolated, so nothing is shared with the outside.
// CHECK-LABEL: @inside_an_unknown_op
// CHECK-NEXT: arith.constant
// CHECK-NEXT: "x.region"
// CHECK-NEXT: %[[C:.*]] = arith.constant
// CHECK-NEXT: "x.yield"(%[[C]], %[[C]])
func.func @inside_an_unknown_op() -> !t {
  %outer = arith.constant dense<1.0> : !t
  "x.region"() ({
    %0 = arith.constant dense<1.0> : !t
    %1 = arith.constant dense<1.0> : !t
    %dead = "tfl.neg"(%0) : (!t) -> !t
    "x.yield"(%0, %1) : (!t, !t) -> ()
  }) : () -> ()
  return %outer : !t
}
