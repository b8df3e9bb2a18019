// RUN: graft-opt --tfl-prepare-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @plain(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 0]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Transpose"(%arg1, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tf.MatMul"(%arg0, %[[V0]]) <{transpose_a = false, transpose_b = true}>
// CHECK-NEXT: return %[[V1]]
func.func @plain(%arg0: tensor<2x3xf32>, %arg1: tensor<3x4xf32>) -> tensor<2x4xf32> {
  %0 = "tf.MatMul"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// CHECK-LABEL: @transposed_lhs(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 0]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Transpose"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tf.MatMul"(%[[V0]], %arg1) <{transpose_a = false, transpose_b = true}>
// CHECK-NEXT: return %[[V1]]
func.func @transposed_lhs(%arg0: tensor<3x2xf32>, %arg1: tensor<4x3xf32>) -> tensor<2x4xf32> {
  %0 = "tf.MatMul"(%arg0, %arg1) {transpose_a = true, transpose_b = true} : (tensor<3x2xf32>, tensor<4x3xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// CHECK-LABEL: @weights_fold(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{.*}}> : tensor<2x3xf32>
// CHECK-NEXT: %[[V0:.*]] = "tf.MatMul"(%arg0, %[[C0]]) <{transpose_a = false, transpose_b = true}>
// CHECK-NEXT: return %[[V0]]
func.func @weights_fold(%arg0: tensor<2x3xf32>) -> tensor<2x2xf32> {
  %c0 = arith.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : tensor<3x2xf32>
  %0 = "tf.MatMul"(%arg0, %c0) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: @transposed_rhs_stays(
// CHECK-NEXT: %[[V0:.*]] = "tf.MatMul"(%arg0, %arg1) <{transpose_b = true}>
// CHECK-NEXT: return %[[V0]]
func.func @transposed_rhs_stays(%arg0: tensor<2x3xf32>, %arg1: tensor<4x3xf32>) -> tensor<2x4xf32> {
  %0 = "tf.MatMul"(%arg0, %arg1) {transpose_b = true} : (tensor<2x3xf32>, tensor<4x3xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}
