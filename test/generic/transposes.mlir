// RUN: graft-opt %s --tfl-prepare-tf --only-rule='FoldDoubleTranspose,FoldTrivialReshapeIntoTranspose,DropIdentityTranspose' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @double(
// CHECK: %[[C0:.+]] = arith.constant dense<[2, 1, 0]> : tensor<3xi32>
// CHECK: %[[V0:.+]] = "tf.Transpose"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @double(%x: tensor<2x3x4xf32>) -> tensor<4x3x2xf32> {
  %c0 = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %t = "tf.Transpose"(%x, %c0) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<3x2x4xf32>
  %c1 = arith.constant dense<[2, 0, 1]> : tensor<3xi32>
  %r = "tf.Transpose"(%t, %c1) : (tensor<3x2x4xf32>, tensor<3xi32>) -> tensor<4x3x2xf32>
  return %r : tensor<4x3x2xf32>
}

// CHECK-LABEL: @double_with_negative_and_i64_entries(
// CHECK: %[[C0:.+]] = arith.constant dense<[1, 2, 0]> : tensor<3xi32>
// CHECK: %[[V0:.+]] = "tf.Transpose"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @double_with_negative_and_i64_entries(%x: tensor<2x3x4xf32>) -> tensor<3x4x2xf32> {
  %c0 = arith.constant dense<[-2, 0, -1]> : tensor<3xi64>
  %t = "tf.Transpose"(%x, %c0) : (tensor<2x3x4xf32>, tensor<3xi64>) -> tensor<3x2x4xf32>
  %c1 = arith.constant dense<[0, -1, 1]> : tensor<3xi32>
  %r = "tf.Transpose"(%t, %c1) : (tensor<3x2x4xf32>, tensor<3xi32>) -> tensor<3x4x2xf32>
  return %r : tensor<3x4x2xf32>
}

// CHECK-LABEL: @double_that_cancels(
// CHECK: return %arg0 :
func.func @double_that_cancels(%x: tensor<?x3x4xf32>) -> tensor<?x3x4xf32> {
  %c0 = arith.constant dense<[1, 2, 0]> : tensor<3xi32>
  %t = "tf.Transpose"(%x, %c0) : (tensor<?x3x4xf32>, tensor<3xi32>) -> tensor<3x4x?xf32>
  %c1 = arith.constant dense<[2, 0, 1]> : tensor<3xi32>
  %r = "tf.Transpose"(%t, %c1) : (tensor<3x4x?xf32>, tensor<3xi32>) -> tensor<?x3x4xf32>
  return %r : tensor<?x3x4xf32>
}

// CHECK-LABEL: @inner_has_two_uses(
// CHECK: "tf.Transpose"(%arg0,
// CHECK: "tf.Transpose"(
func.func @inner_has_two_uses(%x: tensor<2x3x4xf32>) -> (tensor<3x2x4xf32>, tensor<4x3x2xf32>) {
  %c0 = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %t = "tf.Transpose"(%x, %c0) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<3x2x4xf32>
  %c1 = arith.constant dense<[2, 0, 1]> : tensor<3xi32>
  %r = "tf.Transpose"(%t, %c1) : (tensor<3x2x4xf32>, tensor<3xi32>) -> tensor<4x3x2xf32>
  return %t, %r : tensor<3x2x4xf32>, tensor<4x3x2xf32>
}

// CHECK-LABEL: @permutation_is_not_constant(
// CHECK: "tf.Transpose"(%arg0, %arg1)
// CHECK: "tf.Transpose"(
func.func @permutation_is_not_constant(%x: tensor<2x2xf32>, %p: tensor<2xi32>) -> tensor<2x2xf32> {
  %t = "tf.Transpose"(%x, %p) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
  %c0 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %r = "tf.Transpose"(%t, %c0) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// CHECK-LABEL: @not_the_identity_despite_the_shape(
// CHECK: "tf.Transpose"(%arg0,
func.func @not_the_identity_despite_the_shape(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %c0 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %r = "tf.Transpose"(%x, %c0) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// CHECK-LABEL: @reshape_among_equal_sizes(
// CHECK: %[[C0:.+]] = arith.constant dense<[3, 0, 2, 1]> : tensor<4xi32>
// CHECK: %[[V0:.+]] = "tf.Transpose"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @reshape_among_equal_sizes(%x: tensor<2x1x3x2xf32>) -> tensor<2x2x3x1xf32> {
  %c0 = arith.constant dense<[3, 1, 0, 2]> : tensor<4xi64>
  %t = "tf.Transpose"(%x, %c0) : (tensor<2x1x3x2xf32>, tensor<4xi64>) -> tensor<2x1x2x3xf32>
  %c1 = arith.constant dense<[2, 2, 3, 1]> : tensor<4xi32>
  %r = "tf.Reshape"(%t, %c1) : (tensor<2x1x2x3xf32>, tensor<4xi32>) -> tensor<2x2x3x1xf32>
  return %r : tensor<2x2x3x1xf32>
}

// CHECK-LABEL: @reshape_after_negative_entry(
// CHECK: %[[C0:.+]] = arith.constant dense<[2, 0, 1]> : tensor<3xi32>
// CHECK: %[[V0:.+]] = "tf.Transpose"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @reshape_after_negative_entry(%x: tensor<2x1x3xf32>) -> tensor<3x2x1xf32> {
  %c0 = arith.constant dense<[-1, 1, 0]> : tensor<3xi32>
  %t = "tf.Transpose"(%x, %c0) : (tensor<2x1x3xf32>, tensor<3xi32>) -> tensor<3x1x2xf32>
  %c1 = arith.constant dense<[3, 2, 1]> : tensor<3xi32>
  %r = "tf.Reshape"(%t, %c1) : (tensor<3x1x2xf32>, tensor<3xi32>) -> tensor<3x2x1xf32>
  return %r : tensor<3x2x1xf32>
}

// CHECK-LABEL: @reshape_swaps_sizes(
// CHECK: "tf.Transpose"(%arg0,
// CHECK: "tf.Reshape"(
func.func @reshape_swaps_sizes(%x: tensor<2x1x3xf32>) -> tensor<2x1x3xf32> {
  %c0 = arith.constant dense<[2, 1, 0]> : tensor<3xi32>
  %t = "tf.Transpose"(%x, %c0) : (tensor<2x1x3xf32>, tensor<3xi32>) -> tensor<3x1x2xf32>
  %c1 = arith.constant dense<[2, 1, 3]> : tensor<3xi32>
  %r = "tf.Reshape"(%t, %c1) : (tensor<3x1x2xf32>, tensor<3xi32>) -> tensor<2x1x3xf32>
  return %r : tensor<2x1x3xf32>
}

// CHECK-LABEL: @reshape_changes_rank(
// CHECK: "tf.Transpose"(%arg0,
// CHECK: "tf.Reshape"(
func.func @reshape_changes_rank(%x: tensor<2x1x3xf32>) -> tensor<3x2xf32> {
  %c0 = arith.constant dense<[2, 1, 0]> : tensor<3xi32>
  %t = "tf.Transpose"(%x, %c0) : (tensor<2x1x3xf32>, tensor<3xi32>) -> tensor<3x1x2xf32>
  %c1 = arith.constant dense<[3, 2]> : tensor<2xi32>
  %r = "tf.Reshape"(%t, %c1) : (tensor<3x1x2xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @reshape_of_unknown_sizes(
// CHECK: "tf.Transpose"(%arg0,
// CHECK: "tf.Reshape"(
func.func @reshape_of_unknown_sizes(%x: tensor<?x1x?xf32>, %s: tensor<3xi32>) -> tensor<?x?x1xf32> {
  %c0 = arith.constant dense<[2, 1, 0]> : tensor<3xi32>
  %t = "tf.Transpose"(%x, %c0) : (tensor<?x1x?xf32>, tensor<3xi32>) -> tensor<?x1x?xf32>
  %r = "tf.Reshape"(%t, %s) : (tensor<?x1x?xf32>, tensor<3xi32>) -> tensor<?x?x1xf32>
  return %r : tensor<?x?x1xf32>
}

// CHECK-LABEL: @reshape_of_shared_transpose(
// CHECK: "tf.Transpose"(%arg0,
// CHECK: "tf.Reshape"(
func.func @reshape_of_shared_transpose(%x: tensor<2x1x3xf32>) -> (tensor<3x1x2xf32>, tensor<3x2x1xf32>) {
  %c0 = arith.constant dense<[2, 1, 0]> : tensor<3xi32>
  %t = "tf.Transpose"(%x, %c0) : (tensor<2x1x3xf32>, tensor<3xi32>) -> tensor<3x1x2xf32>
  %c1 = arith.constant dense<[3, 2, 1]> : tensor<3xi32>
  %r = "tf.Reshape"(%t, %c1) : (tensor<3x1x2xf32>, tensor<3xi32>) -> tensor<3x2x1xf32>
  return %t, %r : tensor<3x1x2xf32>, tensor<3x2x1xf32>
}
