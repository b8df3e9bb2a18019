// RUN: graft-opt %s --tfl-optimize --only-rule='DropDecidedSelect,FoldNotIntoSelect,SelectTo*,CancelDoubleNot,InvertComparison,DropNeutralTruth,FoldDecidedLogic' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @select_of_true(
// CHECK: return %arg0 :
func.func @select_of_true(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<true> : tensor<2xi1>
  %r = "tfl.select"(%c0, %x, %y) : (tensor<2xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @select_v2_of_false(
// CHECK: return %arg1 :
func.func @select_v2_of_false(%x: tensor<3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<false> : tensor<i1>
  %r = "tfl.select_v2"(%c0, %x, %y) : (tensor<i1>, tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @chosen_value_is_narrow(
// CHECK: "tfl.select_v2"(
func.func @chosen_value_is_narrow(%x: tensor<3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<true> : tensor<i1>
  %r = "tfl.select_v2"(%c0, %x, %y) : (tensor<i1>, tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @mixed_condition(
// CHECK: "tfl.select"(
func.func @mixed_condition(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[true, false]> : tensor<2xi1>
  %r = "tfl.select"(%c0, %x, %y) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @same_values(
// CHECK: return %arg1 :
func.func @same_values(%c: tensor<2xi1>, %x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %r = "tfl.select"(%c, %x, %x) : (tensor<2xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @same_values_widened(
// CHECK: "tfl.select_v2"(%arg0, %arg1, %arg1)
func.func @same_values_widened(%c: tensor<2x3xi1>, %x: tensor<3xf32>) -> tensor<2x3xf32> {
  %r = "tfl.select_v2"(%c, %x, %x) : (tensor<2x3xi1>, tensor<3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @negated_condition(
// CHECK: %[[V0:.+]] = "tfl.select"(%arg0, %arg2, %arg1)
// CHECK: return %[[V0]] :
func.func @negated_condition(%c: tensor<2xi1>, %x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %n = "tfl.logical_not"(%c) : (tensor<2xi1>) -> tensor<2xi1>
  %r = "tfl.select"(%n, %x, %y) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @true_and_false(
// CHECK: return %arg0 :
func.func @true_and_false(%c: tensor<2xi1>) -> tensor<2xi1> {
  %c0 = arith.constant dense<true> : tensor<i1>
  %c1 = arith.constant dense<false> : tensor<i1>
  %r = "tfl.select_v2"(%c, %c0, %c1) : (tensor<2xi1>, tensor<i1>, tensor<i1>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @false_and_true(
// CHECK: %[[V0:.+]] = "tfl.logical_not"(%arg0)
// CHECK: return %[[V0]] :
func.func @false_and_true(%c: tensor<2xi1>) -> tensor<2xi1> {
  %c0 = arith.constant dense<false> : tensor<2xi1>
  %c1 = arith.constant dense<true> : tensor<2xi1>
  %r = "tfl.select"(%c, %c0, %c1) : (tensor<2xi1>, tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @one_and_zero(
// CHECK: "tfl.select_v2"(%arg0,
func.func @one_and_zero(%c: tensor<2xi1>) -> tensor<2xi32> {
  %c0 = arith.constant dense<1> : tensor<i32>
  %c1 = arith.constant dense<0> : tensor<i32>
  %r = "tfl.select_v2"(%c, %c0, %c1) : (tensor<2xi1>, tensor<i32>, tensor<i32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @true_and_false_rows(
// CHECK: "tfl.select"(%arg0,
func.func @true_and_false_rows(%c: tensor<2xi1>) -> tensor<2x2xi1> {
  %c0 = arith.constant dense<true> : tensor<2x2xi1>
  %c1 = arith.constant dense<false> : tensor<2x2xi1>
  %r = "tfl.select"(%c, %c0, %c1) : (tensor<2xi1>, tensor<2x2xi1>, tensor<2x2xi1>) -> tensor<2x2xi1>
  return %r : tensor<2x2xi1>
}

// CHECK-LABEL: @double_not(
// CHECK: return %arg0 :
func.func @double_not(%x: tensor<2xi1>) -> tensor<2xi1> {
  %t = "tfl.logical_not"(%x) : (tensor<2xi1>) -> tensor<2xi1>
  %r = "tfl.logical_not"(%t) : (tensor<2xi1>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @not_equal(
// CHECK: %[[V0:.+]] = "tfl.not_equal"(%arg0, %arg1)
// CHECK: return %[[V0]] :
func.func @not_equal(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xi1> {
  %t = "tfl.equal"(%x, %y) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %r = "tfl.logical_not"(%t) : (tensor<2xi1>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @not_less(
// CHECK: %[[V0:.+]] = "tfl.greater_equal"(%arg0, %arg1)
// CHECK: return %[[V0]] :
func.func @not_less(%x: tensor<2xi32>, %y: tensor<2xi32>) -> tensor<2xi1> {
  %t = "tfl.less"(%x, %y) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  %r = "tfl.logical_not"(%t) : (tensor<2xi1>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @not_less_of_floats(
// CHECK: "tfl.less"(%arg0, %arg1)
// CHECK: "tfl.logical_not"(
func.func @not_less_of_floats(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xi1> {
  %t = "tfl.less"(%x, %y) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %r = "tfl.logical_not"(%t) : (tensor<2xi1>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @shared_comparison(
// CHECK: "tfl.equal"(%arg0, %arg1)
// CHECK: "tfl.logical_not"(
func.func @shared_comparison(%x: tensor<2xf32>, %y: tensor<2xf32>) -> (tensor<2xi1>, tensor<2xi1>) {
  %t = "tfl.equal"(%x, %y) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %r = "tfl.logical_not"(%t) : (tensor<2xi1>) -> tensor<2xi1>
  return %t, %r : tensor<2xi1>, tensor<2xi1>
}

// CHECK-LABEL: @neutral(
// CHECK: return %arg0 :
func.func @neutral(%x: tensor<2xi1>) -> tensor<2xi1> {
  %c0 = arith.constant dense<true> : tensor<i1>
  %t = "tfl.logical_and"(%c0, %x) : (tensor<i1>, tensor<2xi1>) -> tensor<2xi1>
  %c1 = arith.constant dense<false> : tensor<2xi1>
  %r = "tfl.logical_or"(%t, %c1) : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @neutral_widens(
// CHECK: "tfl.logical_and"(%arg0,
func.func @neutral_widens(%x: tensor<1xi1>) -> tensor<2xi1> {
  %c0 = arith.constant dense<true> : tensor<2xi1>
  %r = "tfl.logical_and"(%x, %c0) : (tensor<1xi1>, tensor<2xi1>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @decided(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<false> : tensor<2xi1>
// CHECK-DAG: %[[C1:.+]] = arith.constant dense<true> : tensor<3x2xi1>
// CHECK: return %[[C0]], %[[C1]] :
func.func @decided(%x: tensor<2xi1>) -> (tensor<2xi1>, tensor<3x2xi1>) {
  %c0 = arith.constant dense<false> : tensor<i1>
  %a = "tfl.logical_and"(%x, %c0) : (tensor<2xi1>, tensor<i1>) -> tensor<2xi1>
  %c1 = arith.constant dense<true> : tensor<3x1xi1>
  %b = "tfl.logical_or"(%x, %c1) : (tensor<2xi1>, tensor<3x1xi1>) -> tensor<3x2xi1>
  return %a, %b : tensor<2xi1>, tensor<3x2xi1>
}

// CHECK-LABEL: @decided_of_unknown_size(
// CHECK: "tfl.logical_and"(%arg0,
func.func @decided_of_unknown_size(%x: tensor<?xi1>) -> tensor<?xi1> {
  %c0 = arith.constant dense<false> : tensor<i1>
  %r = "tfl.logical_and"(%x, %c0) : (tensor<?xi1>, tensor<i1>) -> tensor<?xi1>
  return %r : tensor<?xi1>
}

// CHECK-LABEL: @select_of_false(
// CHECK: return %arg1 :
func.func @select_of_false(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %f = arith.constant dense<false> : tensor<2xi1>
  %r = "tfl.select"(%f, %x, %y) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @select_v2_of_true(
// CHECK: return %arg0 :
func.func @select_v2_of_true(%x: tensor<2xf32>, %y: tensor<f32>) -> tensor<2xf32> {
  %t = arith.constant dense<true> : tensor<2xi1>
  %r = "tfl.select_v2"(%t, %x, %y) : (tensor<2xi1>, tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @select_v2_of_same_values(
// CHECK: return %arg1 :
func.func @select_v2_of_same_values(%c: tensor<i1>, %x: tensor<2xf32>) -> tensor<2xf32> {
  %r = "tfl.select_v2"(%c, %x, %x) : (tensor<i1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @negated_condition_of_select_v2(
// CHECK: "tfl.select_v2"(%arg0, %arg2, %arg1)
func.func @negated_condition_of_select_v2(%c: tensor<2xi1>, %x: tensor<2xf32>, %y: tensor<f32>) -> tensor<2xf32> {
  %n = "tfl.logical_not"(%c) : (tensor<2xi1>) -> tensor<2xi1>
  %r = "tfl.select_v2"(%n, %x, %y) : (tensor<2xi1>, tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @select_of_true_and_false(
// CHECK: return %arg0 :
func.func @select_of_true_and_false(%c: tensor<2xi1>) -> tensor<2xi1> {
  %t = arith.constant dense<true> : tensor<2xi1>
  %f = arith.constant dense<false> : tensor<2xi1>
  %r = "tfl.select"(%c, %t, %f) : (tensor<2xi1>, tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @select_v2_of_false_and_true(
// CHECK: "tfl.logical_not"(%arg0)
func.func @select_v2_of_false_and_true(%c: tensor<2xi1>) -> tensor<2xi1> {
  %t = arith.constant dense<true> : tensor<2xi1>
  %f = arith.constant dense<false> : tensor<2xi1>
  %r = "tfl.select_v2"(%c, %f, %t) : (tensor<2xi1>, tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @other_comparisons(
// CHECK: %[[V0:.+]] = "tfl.equal"(%arg0, %arg1)
// CHECK: %[[V1:.+]] = "tfl.greater"(%arg0, %arg1)
// CHECK: %[[V2:.+]] = "tfl.less_equal"(%arg0, %arg1)
// CHECK: %[[V3:.+]] = "tfl.less"(%arg0, %arg1)
// CHECK: return %[[V0]], %[[V1]], %[[V2]], %[[V3]] :
func.func @other_comparisons(%x: tensor<2xi32>, %y: tensor<2xi32>) -> (tensor<2xi1>, tensor<2xi1>, tensor<2xi1>, tensor<2xi1>) {
  %c0 = "tfl.not_equal"(%x, %y) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  %n0 = "tfl.logical_not"(%c0) : (tensor<2xi1>) -> tensor<2xi1>
  %c1 = "tfl.less_equal"(%x, %y) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  %n1 = "tfl.logical_not"(%c1) : (tensor<2xi1>) -> tensor<2xi1>
  %c2 = "tfl.greater"(%x, %y) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  %n2 = "tfl.logical_not"(%c2) : (tensor<2xi1>) -> tensor<2xi1>
  %c3 = "tfl.greater_equal"(%x, %y) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  %n3 = "tfl.logical_not"(%c3) : (tensor<2xi1>) -> tensor<2xi1>
  return %n0, %n1, %n2, %n3 : tensor<2xi1>, tensor<2xi1>, tensor<2xi1>, tensor<2xi1>
}
