// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @matrix_diag(
// CHECK-NEXT: %[[V0:.*]] = "tfl.matrix_diag"(%arg0)
// CHECK-NEXT: return %[[V0]]
func.func @matrix_diag(%arg0: tensor<2x3xf32>) -> tensor<2x3x3xf32> {
  %0 = "tf.MatrixDiag"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3x3xf32>
  return %0 : tensor<2x3x3xf32>
}

// CHECK-LABEL: @main_band(
// CHECK-NEXT: %[[V0:.*]] = "tfl.matrix_diag"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tfl.matrix_diag"(%arg1)
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @main_band(%arg0: tensor<3xf32>, %arg1: tensor<2xf32>) -> (tensor<3x3xf32>, tensor<2x2xf32>) {
  %c0 = arith.constant dense<0> : tensor<i32>
  %c1 = arith.constant dense<-1> : tensor<i32>
  %c2 = arith.constant dense<0.0> : tensor<f32>
  %0 = "tf.MatrixDiagV2"(%arg0, %c0, %c1, %c1, %c2) : (tensor<3xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>) -> tensor<3x3xf32>
  %1 = "tf.MatrixDiagV3"(%arg1, %c0, %c1, %c1, %c2) : (tensor<2xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>) -> tensor<2x2xf32>
  return %0, %1 : tensor<3x3xf32>, tensor<2x2xf32>
}

// CHECK-LABEL: @other_diagonal_stays(
// CHECK: "tf.MatrixDiagV3"
func.func @other_diagonal_stays(%arg0: tensor<3xf32>) -> tensor<4x4xf32> {
  %c0 = arith.constant dense<1> : tensor<i32>
  %c1 = arith.constant dense<-1> : tensor<i32>
  %c2 = arith.constant dense<0.0> : tensor<f32>
  %0 = "tf.MatrixDiagV3"(%arg0, %c0, %c1, %c1, %c2) : (tensor<3xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>) -> tensor<4x4xf32>
  return %0 : tensor<4x4xf32>
}

// CHECK-LABEL: @more_rows_stay(
// CHECK: "tf.MatrixDiagV3"
func.func @more_rows_stay(%arg0: tensor<3xf32>) -> tensor<4x3xf32> {
  %c0 = arith.constant dense<0> : tensor<i32>
  %c1 = arith.constant dense<4> : tensor<i32>
  %c2 = arith.constant dense<-1> : tensor<i32>
  %c3 = arith.constant dense<0.0> : tensor<f32>
  %0 = "tf.MatrixDiagV3"(%arg0, %c0, %c1, %c2, %c3) : (tensor<3xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>) -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}

// CHECK-LABEL: @more_columns_stay(
// CHECK: "tf.MatrixDiagV3"
func.func @more_columns_stay(%arg0: tensor<3xf32>) -> tensor<3x4xf32> {
  %c0 = arith.constant dense<0> : tensor<i32>
  %c1 = arith.constant dense<-1> : tensor<i32>
  %c2 = arith.constant dense<4> : tensor<i32>
  %c3 = arith.constant dense<0.0> : tensor<f32>
  %0 = "tf.MatrixDiagV3"(%arg0, %c0, %c1, %c2, %c3) : (tensor<3xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>) -> tensor<3x4xf32>
  return %0 : tensor<3x4xf32>
}

// CHECK-LABEL: @other_padding_stays(
// CHECK: "tf.MatrixDiagV3"
func.func @other_padding_stays(%arg0: tensor<3xf32>) -> tensor<3x3xf32> {
  %c0 = arith.constant dense<0> : tensor<i32>
  %c1 = arith.constant dense<-1> : tensor<i32>
  %c2 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tf.MatrixDiagV3"(%arg0, %c0, %c1, %c1, %c2) : (tensor<3xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<f32>) -> tensor<3x3xf32>
  return %0 : tensor<3x3xf32>
}

// CHECK-LABEL: @set_diag(
// CHECK-NEXT: %[[V0:.*]] = "tfl.matrix_set_diag"(%arg0, %arg1)
// CHECK-NEXT: %[[V1:.*]] = "tfl.matrix_set_diag"(%[[V0]], %arg1)
// CHECK-NEXT: %[[V2:.*]] = "tfl.matrix_set_diag"(%[[V1]], %arg1)
// CHECK-NEXT: return %[[V2]]
func.func @set_diag(%arg0: tensor<2x3xf32>, %arg1: tensor<2xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<0> : tensor<i32>
  %0 = "tf.MatrixSetDiag"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<2xf32>) -> tensor<2x3xf32>
  %1 = "tf.MatrixSetDiagV2"(%0, %arg1, %c0) : (tensor<2x3xf32>, tensor<2xf32>, tensor<i32>) -> tensor<2x3xf32>
  %2 = "tf.MatrixSetDiagV3"(%1, %arg1, %c0) : (tensor<2x3xf32>, tensor<2xf32>, tensor<i32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @set_other_diagonal_stays(
// CHECK: "tf.MatrixSetDiagV3"
func.func @set_other_diagonal_stays(%arg0: tensor<2x3xf32>, %arg1: tensor<2xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<1> : tensor<i32>
  %0 = "tf.MatrixSetDiagV3"(%arg0, %arg1, %c0) : (tensor<2x3xf32>, tensor<2xf32>, tensor<i32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @lower_triangle(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{\[\[}}true, false, false], [true, true, false], [true, true, true]]> : tensor<3x3xi1>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.select_v2"(%[[C0]], %arg0, %[[C1]])
// CHECK-NEXT: return %[[V0]]
func.func @lower_triangle(%arg0: tensor<2x3x3xf32>) -> tensor<2x3x3xf32> {
  %c0 = arith.constant dense<-1> : tensor<i32>
  %c1 = arith.constant dense<0> : tensor<i32>
  %0 = "tf.MatrixBandPart"(%arg0, %c0, %c1) : (tensor<2x3x3xf32>, tensor<i32>, tensor<i32>) -> tensor<2x3x3xf32>
  return %0 : tensor<2x3x3xf32>
}

// CHECK-LABEL: @band_of_dynamic_matrix(
// CHECK-DAG: %[[LOWER:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-DAG: %[[UPPER:.*]] = arith.constant dense<2> : tensor<i32>
// CHECK: %[[BELOW:.*]] = "tfl.sub"{{.*}} (tensor<?x1xi32>, tensor<?xi32>)
// CHECK-DAG: "tfl.less_equal"(%[[BELOW]], %[[LOWER]])
// CHECK-DAG: %[[ABOVE:.*]] = "tfl.neg"(%[[BELOW]])
// CHECK-DAG: "tfl.less_equal"(%[[ABOVE]], %[[UPPER]])
// CHECK: %[[BAND:.*]] = "tfl.logical_and"
// CHECK: "tfl.select_v2"(%[[BAND]], %arg0,
func.func @band_of_dynamic_matrix(%arg0: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant dense<1> : tensor<i32>
  %c1 = arith.constant dense<2> : tensor<i32>
  %0 = "tf.MatrixBandPart"(%arg0, %c0, %c1) : (tensor<?x?xf32>, tensor<i32>, tensor<i32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}
