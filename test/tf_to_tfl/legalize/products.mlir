// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @matmul(
// CHECK-NEXT: %[[V0:.*]] = "tfl.no_value"() <{value}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.fully_connected"(%arg0, %arg1, %[[V0]]) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}>
// CHECK-NEXT: return %[[V1]]
func.func @matmul(%arg0: tensor<2x3xf32>, %arg1: tensor<4x3xf32>) -> tensor<2x4xf32> {
  %0 = "tf.MatMul"(%arg0, %arg1) {transpose_b = true} : (tensor<2x3xf32>, tensor<4x3xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// CHECK-LABEL: @matmul_in_other_layout(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 0]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.transpose"(%arg1, %[[C0]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.no_value"() <{value}>
// CHECK-NEXT: %[[V3:.*]] = "tfl.fully_connected"(%[[V0]], %[[V1]], %[[V2]]) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}>
// CHECK-NEXT: return %[[V3]]
func.func @matmul_in_other_layout(%arg0: tensor<3x2xf32>, %arg1: tensor<3x4xf32>) -> tensor<2x4xf32> {
  %0 = "tf.MatMul"(%arg0, %arg1) {transpose_a = true} : (tensor<3x2xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// CHECK-LABEL: @integer_matmul_stays(
// CHECK: "tf.MatMul"
func.func @integer_matmul_stays(%arg0: tensor<2x3xi32>, %arg1: tensor<3x4xi32>) -> tensor<2x4xi32> {
  %0 = "tf.MatMul"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3x4xi32>) -> tensor<2x4xi32>
  return %0 : tensor<2x4xi32>
}

// CHECK-LABEL: @batch_matmul(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg1, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.batch_matmul"(%arg0, %[[V0]]) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: return %[[V1]]
func.func @batch_matmul(%arg0: tensor<2x3x4xf32>, %arg1: tensor<1x5x4xf32>) -> tensor<2x3x5xf32> {
  %0 = "tf.BatchMatMulV2"(%arg0, %arg1) {adj_y = true} : (tensor<2x3x4xf32>, tensor<1x5x4xf32>) -> tensor<2x3x5xf32>
  return %0 : tensor<2x3x5xf32>
}

// CHECK-LABEL: @other_versions(
// CHECK-NEXT: %[[V0:.*]] = "tfl.batch_matmul"(%arg0, %arg1) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: return %[[V0]], %[[V0]]
func.func @other_versions(%arg0: tensor<2x3x4xf32>, %arg1: tensor<2x4x5xf32>) -> (tensor<2x3x5xf32>, tensor<2x3x5xf32>) {
  %0 = "tf.BatchMatMul"(%arg0, %arg1) : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  %1 = "tf.BatchMatMulV3"(%arg0, %arg1) : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  return %0, %1 : tensor<2x3x5xf32>, tensor<2x3x5xf32>
}

// CHECK-LABEL: @widening(
// CHECK-NEXT: %[[V0:.*]] = "tfl.batch_matmul"(%arg0, %arg1) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: return %[[V0]]
func.func @widening(%arg0: tensor<2x3xi8>, %arg1: tensor<3x2xi8>) -> tensor<2x2xi32> {
  %0 = "tf.BatchMatMulV3"(%arg0, %arg1) : (tensor<2x3xi8>, tensor<3x2xi8>) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}

// CHECK-LABEL: @by_weights(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{.*}}> : tensor<2x3xf32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.no_value"() <{value}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.fully_connected"(%arg0, %[[C0]], %[[V0]]) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}>
// CHECK-NEXT: return %[[V1]]
func.func @by_weights(%arg0: tensor<?x4x3xf32>) -> tensor<?x4x2xf32> {
  %c0 = arith.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : tensor<3x2xf32>
  %0 = "tf.BatchMatMulV2"(%arg0, %c0) : (tensor<?x4x3xf32>, tensor<3x2xf32>) -> tensor<?x4x2xf32>
  return %0 : tensor<?x4x2xf32>
}

// CHECK-LABEL: @by_batch_of_weights(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{.*}}> : tensor<2x1x2xf32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.batch_matmul"(%arg0, %[[C0]]) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: return %[[V0]]
func.func @by_batch_of_weights(%arg0: tensor<2x4x1xf32>) -> tensor<2x4x2xf32> {
  %c0 = arith.constant dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : tensor<2x1x2xf32>
  %0 = "tf.BatchMatMulV2"(%arg0, %c0) : (tensor<2x4x1xf32>, tensor<2x1x2xf32>) -> tensor<2x4x2xf32>
  return %0 : tensor<2x4x2xf32>
}

// CHECK-LABEL: @transposed_rows_by_weights(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{.*}}> : tensor<3x2xf32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg0, %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.batch_matmul"(%[[V0]], %[[C0]]) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: return %[[V1]]
func.func @transposed_rows_by_weights(%arg0: tensor<2x3x4xf32>) -> tensor<2x4x2xf32> {
  %c0 = arith.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : tensor<3x2xf32>
  %0 = "tf.BatchMatMulV2"(%arg0, %c0) {adj_x = true} : (tensor<2x3x4xf32>, tensor<3x2xf32>) -> tensor<2x4x2xf32>
  return %0 : tensor<2x4x2xf32>
}

// CHECK-LABEL: @half_stays(
// CHECK: "tf.BatchMatMulV2"
func.func @half_stays(%arg0: tensor<2x2xf16>, %arg1: tensor<2x2xf16>) -> tensor<2x2xf16> {
  %0 = "tf.BatchMatMulV2"(%arg0, %arg1) : (tensor<2x2xf16>, tensor<2x2xf16>) -> tensor<2x2xf16>
  return %0 : tensor<2x2xf16>
}

// CHECK-LABEL: @by_quantized_weights(
// CHECK-NEXT: %[[V0:.*]] = "tfl.dequantize"(%arg1)
// CHECK-NEXT: %[[V1:.*]] = "tfl.no_value"() <{value}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.fully_connected"(%arg0, %[[V0]], %[[V1]]) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}>
// CHECK-NEXT: return %[[V2]]
func.func @by_quantized_weights(%arg0: tensor<2x4x3xf32>, %arg1: tensor<5x3x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x4x5xf32> {
  %0 = "tfl.dequantize"(%arg1) : (tensor<5x3x!quant.uniform<i8:f32, 0.5>>) -> tensor<5x3xf32>
  %1 = "tf.BatchMatMulV2"(%arg0, %0) {adj_y = true} : (tensor<2x4x3xf32>, tensor<5x3xf32>) -> tensor<2x4x5xf32>
  return %1 : tensor<2x4x5xf32>
}

// CHECK-LABEL: @adjoint_by_broadcast_matrix(
// CHECK: %[[ROWS:.*]] = "tfl.transpose"(%arg0, {{.*}} -> tensor<2x4x3xf32>
// CHECK: "tfl.batch_matmul"(%[[ROWS]], %arg1) <{adj_x = false
func.func @adjoint_by_broadcast_matrix(%arg0: tensor<2x3x4xf32>, %arg1: tensor<1x3x5xf32>) -> tensor<2x4x5xf32> {
  %0 = "tf.BatchMatMulV2"(%arg0, %arg1) {adj_x = true} : (tensor<2x3x4xf32>, tensor<1x3x5xf32>) -> tensor<2x4x5xf32>
  return %0 : tensor<2x4x5xf32>
}

// CHECK-LABEL: @adjoint_by_as_many_matrices(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.batch_matmul"(%[[V0]], %arg1) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: return %[[V1]]
func.func @adjoint_by_as_many_matrices(%arg0: tensor<2x3x4xf32>, %arg1: tensor<2x3x5xf32>) -> tensor<2x4x5xf32> {
  %0 = "tf.BatchMatMulV2"(%arg0, %arg1) {adj_x = true} : (tensor<2x3x4xf32>, tensor<2x3x5xf32>) -> tensor<2x4x5xf32>
  return %0 : tensor<2x4x5xf32>
}

// CHECK-LABEL: @mixed_types_stay(
// CHECK: "tf.BatchMatMulV3"(%arg0
func.func @mixed_types_stay(%arg0: tensor<2x3xi8>, %arg1: tensor<3x2xui8>) -> tensor<2x2xi32> {
  %0 = "tf.BatchMatMulV3"(%arg0, %arg1) : (tensor<2x3xi8>, tensor<3x2xui8>) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}

// CHECK-LABEL: @matmul_of_any_depth(
// CHECK-NEXT: %[[V0:.*]] = "tfl.batch_matmul"(%arg0, %arg1) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: return %[[V0]]
func.func @matmul_of_any_depth(%arg0: tensor<2x4xf32>, %arg1: tensor<?x3xf32>) -> tensor<2x3xf32> {
  %0 = "tf.MatMul"(%arg0, %arg1) : (tensor<2x4xf32>, tensor<?x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
