// RUN: graft-opt --tfl-prepare-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @matrix_product(
// CHECK-NEXT: %[[V0:.*]] = "tf.BatchMatMulV2"(%arg0, %arg1) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: return %[[V0]]
func.func @matrix_product(%arg0: tensor<2x3xf32>, %arg1: tensor<3x4xf32>) -> tensor<2x4xf32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "ab,bc->ac"} : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// CHECK-LABEL: @attention_scores(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 2, 1, 3]> : tensor<4xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Transpose"(%arg1, %[[C0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
// CHECK-NEXT: %[[V1:.*]] = "tf.Transpose"(%arg0, %[[C1]])
// CHECK-NEXT: %[[V2:.*]] = "tf.BatchMatMulV2"(%[[V0]], %[[V1]]) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: return %[[V2]]
func.func @attention_scores(%arg0: tensor<2x3x4x5xf32>, %arg1: tensor<2x6x4x5xf32>) -> tensor<2x4x6x3xf32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "aecd,abcd->acbe"} : (tensor<2x3x4x5xf32>, tensor<2x6x4x5xf32>) -> tensor<2x4x6x3xf32>
  return %0 : tensor<2x4x6x3xf32>
}

// CHECK-LABEL: @dense_by_weights(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<2> : tensor<i32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<{{.*}}> : tensor<2x4xf32>
// CHECK-NEXT: %[[V0:.*]] = "tf.BatchMatMulV2"(%arg0, %[[C2]]) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: %[[V1:.*]] = "tf.Shape"(%arg0)
// CHECK-NEXT: %[[V2:.*]] = "tf.GatherV2"(%[[V1]], %[[C1]], %[[C1]])
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<3> : tensor<i32>
// CHECK-NEXT: %[[V3:.*]] = "tf.Pack"(%[[V2]], %[[C3]], %[[C0]], %[[C0]])
// CHECK-NEXT: %[[V4:.*]] = "tf.Reshape"(%[[V0]], %[[V3]]) {{.*}} -> tensor<?x3x2x2xf32>
// CHECK-NEXT: return %[[V4]]
func.func @dense_by_weights(%arg0: tensor<?x3x2xf32>) -> tensor<?x3x2x2xf32> {
  %c0 = arith.constant dense<[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]> : tensor<2x2x2xf32>
  %0 = "tf.Einsum"(%arg0, %c0) {equation = "abc,cde->abde"} : (tensor<?x3x2xf32>, tensor<2x2x2xf32>) -> tensor<?x3x2x2xf32>
  return %0 : tensor<?x3x2x2xf32>
}

// CHECK-LABEL: @weights_stay_right(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{.*}}> : tensor<2x3xf32>
// CHECK-NEXT: %[[V0:.*]] = "tf.BatchMatMulV2"(%arg0, %[[C0]]) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[1, 0]> : tensor<2xi32>
// CHECK-NEXT: %[[V1:.*]] = "tf.Transpose"(%[[V0]], %[[C1]])
// CHECK-NEXT: return %[[V1]]
func.func @weights_stay_right(%arg0: tensor<4x2xf32>) -> tensor<3x4xf32> {
  %c0 = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>
  %0 = "tf.Einsum"(%arg0, %c0) {equation = "ab,bc->ca"} : (tensor<4x2xf32>, tensor<2x3xf32>) -> tensor<3x4xf32>
  return %0 : tensor<3x4xf32>
}

// CHECK-LABEL: @dynamic_contracted_sizes(
// CHECK: "tf.Prod"
// CHECK: %[[ROWS:.*]] = "tf.Reshape"(%arg0, {{.*}} -> tensor<?x?xf32>
// CHECK: "tf.Prod"
// CHECK: %[[COLUMNS:.*]] = "tf.Reshape"(%arg1, {{.*}} -> tensor<?x5xf32>
// CHECK: %[[PRODUCT:.*]] = "tf.BatchMatMulV2"(%[[ROWS]], %[[COLUMNS]])
// CHECK-NEXT: return %[[PRODUCT]]
func.func @dynamic_contracted_sizes(%arg0: tensor<?x?x4xf32>, %arg1: tensor<?x4x5xf32>) -> tensor<?x5xf32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "abc,bcd->ad"} : (tensor<?x?x4xf32>, tensor<?x4x5xf32>) -> tensor<?x5xf32>
  return %0 : tensor<?x5xf32>
}

// CHECK-LABEL: @summed_label(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<2> : tensor<1xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Sum"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tf.BatchMatMulV2"(%[[V0]], %arg1) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: return %[[V1]]
func.func @summed_label(%arg0: tensor<2x3x5xf32>, %arg1: tensor<3x4xf32>) -> tensor<2x4xf32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "abs,bc->ac"} : (tensor<2x3x5xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// CHECK-LABEL: @ellipsis(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 0, 2, 3]> : tensor<4xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Transpose"(%arg0, %[[C0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[1, 10, 3]> : tensor<3xi32>
// CHECK-NEXT: %[[V1:.*]] = "tf.Reshape"(%[[V0]], %[[C1]]) {{.*}} -> tensor<1x10x3xf32>
// CHECK-NEXT: %[[V2:.*]] = "tf.BatchMatMulV2"(%[[V1]], %arg1) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[6, 5, 2, 4]> : tensor<4xi32>
// CHECK-NEXT: %[[V3:.*]] = "tf.Reshape"(%[[V2]], %[[C2]]) {{.*}} -> tensor<6x5x2x4xf32>
// CHECK-NEXT: %[[V4:.*]] = "tf.Transpose"(%[[V3]], %[[C0]])
// CHECK-NEXT: return %[[V4]]
func.func @ellipsis(%arg0: tensor<5x1x2x3xf32>, %arg1: tensor<6x3x4xf32>) -> tensor<5x6x2x4xf32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "...ab,...bc->...ac"} : (tensor<5x1x2x3xf32>, tensor<6x3x4xf32>) -> tensor<5x6x2x4xf32>
  return %0 : tensor<5x6x2x4xf32>
}

// CHECK-LABEL: @outer_product(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[2, 1]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Reshape"(%arg0, %[[C0]]) {{.*}} -> tensor<2x1xf32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[1, 3]> : tensor<2xi32>
// CHECK-NEXT: %[[V1:.*]] = "tf.Reshape"(%arg1, %[[C1]]) {{.*}} -> tensor<1x3xf32>
// CHECK-NEXT: %[[V2:.*]] = "tf.BatchMatMulV2"(%[[V0]], %[[V1]]) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: return %[[V2]]
func.func @outer_product(%arg0: tensor<2xf32>, %arg1: tensor<3xf32>) -> tensor<2x3xf32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "a,b->ab"} : (tensor<2xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @dot_product(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<> : tensor<0xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[1, 3]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Reshape"(%arg0, %[[C1]]) {{.*}} -> tensor<1x3xf32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[3, 1]> : tensor<2xi32>
// CHECK-NEXT: %[[V1:.*]] = "tf.Reshape"(%arg1, %[[C2]]) {{.*}} -> tensor<3x1xf32>
// CHECK-NEXT: %[[V2:.*]] = "tf.BatchMatMulV2"(%[[V0]], %[[V1]]) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: %[[V3:.*]] = "tf.Reshape"(%[[V2]], %[[C0]]) {{.*}} -> tensor<f32>
// CHECK-NEXT: return %[[V3]]
func.func @dot_product(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<f32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "a,a->"} : (tensor<3xf32>, tensor<3xf32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @one_operand(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<1xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Sum"(%arg0, %[[C0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[1, 0]> : tensor<2xi32>
// CHECK-NEXT: %[[V1:.*]] = "tf.Transpose"(%[[V0]], %[[C1]])
// CHECK-NEXT: return %[[V1]]
func.func @one_operand(%arg0: tensor<2x3x4xf32>) -> tensor<4x2xf32> {
  %0 = "tf.Einsum"(%arg0) {equation = "abc->ca"} : (tensor<2x3x4xf32>) -> tensor<4x2xf32>
  return %0 : tensor<4x2xf32>
}

// CHECK-LABEL: @diagonal_stays(
// CHECK: "tf.Einsum"
func.func @diagonal_stays(%arg0: tensor<2x2xf32>, %arg1: tensor<2x3xf32>) -> tensor<3xf32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "aa,ab->b"} : (tensor<2x2xf32>, tensor<2x3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @diagonal_of_second_stays(
// CHECK: "tf.Einsum"
func.func @diagonal_of_second_stays(%arg0: tensor<2x3xf32>, %arg1: tensor<2x2xf32>) -> tensor<3xf32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "ab,aa->b"} : (tensor<2x3xf32>, tensor<2x2xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @trace_stays(
// CHECK: "tf.Einsum"
func.func @trace_stays(%arg0: tensor<2x2xf32>) -> tensor<f32> {
  %0 = "tf.Einsum"(%arg0) {equation = "aa->"} : (tensor<2x2xf32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @unranked_ellipsis_stays(
// CHECK: "tf.Einsum"
func.func @unranked_ellipsis_stays(%arg0: tensor<*xf32>, %arg1: tensor<3x4xf32>) -> tensor<*xf32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "...a,ab->...b"} : (tensor<*xf32>, tensor<3x4xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: @dynamic_attention_needs_no_reshape(
// CHECK-NOT: "tf.Shape"
// CHECK: %[[SCORES:.*]] = "tf.BatchMatMulV2"
// CHECK-NEXT: return %[[SCORES]]
func.func @dynamic_attention_needs_no_reshape(%arg0: tensor<?x?x2x4xf32>, %arg1: tensor<?x?x2x4xf32>) -> tensor<?x2x?x?xf32> {
  %0 = "tf.Einsum"(%arg0, %arg1) {equation = "bthd,bshd->bhts"} : (tensor<?x?x2x4xf32>, tensor<?x?x2x4xf32>) -> tensor<?x2x?x?xf32>
  return %0 : tensor<?x2x?x?xf32>
}
