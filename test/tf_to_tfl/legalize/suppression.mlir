// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @suppression(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<0.50000006> : tensor<f32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<2> : tensor<i32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]]:2 = "tfl.non_max_suppression_v4"(%arg0, %arg1, %[[C1]], %[[C0]], %[[C2]])
// CHECK-NEXT: return %[[V0]]#0, %[[V0]]#1
func.func @suppression(%arg0: tensor<3x4xf32>, %arg1: tensor<3xf32>) -> (tensor<2xi32>, tensor<i32>) {
  %c0 = arith.constant dense<2> : tensor<i32>
  %c1 = arith.constant dense<0.5> : tensor<f32>
  %c2 = arith.constant dense<0.0> : tensor<f32>
  %0:2 = "tf.NonMaxSuppressionV4"(%arg0, %arg1, %c0, %c1, %c2) {pad_to_max_output_size = true} : (tensor<3x4xf32>, tensor<3xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<2xi32>, tensor<i32>)
  return %0#0, %0#1 : tensor<2xi32>, tensor<i32>
}

// CHECK-LABEL: @soft_suppression(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<3> : tensor<i32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<2.500000e-01> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]]:3 = "tfl.non_max_suppression_v5"(%arg0, %arg1, %[[C1]], %[[C0]], %[[C2]], %[[C3]])
// CHECK-NEXT: return %[[V0]]#0, %[[V0]]#1, %[[V0]]#2
func.func @soft_suppression(%arg0: tensor<3x4xf32>, %arg1: tensor<3xf32>) -> (tensor<3xi32>, tensor<3xf32>, tensor<i32>) {
  %c0 = arith.constant dense<3> : tensor<i32>
  %c1 = arith.constant dense<0.5> : tensor<f32>
  %c2 = arith.constant dense<0.0> : tensor<f32>
  %c3 = arith.constant dense<0.25> : tensor<f32>
  %0:3 = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %c0, %c1, %c2, %c3) {pad_to_max_output_size = true} : (tensor<3x4xf32>, tensor<3xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<3xi32>, tensor<3xf32>, tensor<i32>)
  return %0#0, %0#1, %0#2 : tensor<3xi32>, tensor<3xf32>, tensor<i32>
}

// CHECK-LABEL: @unpadded(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<0.50000006> : tensor<f32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<3> : tensor<i32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]]:2 = "tfl.non_max_suppression_v4"(%arg0, %arg1, %[[C1]], %[[C0]], %[[C2]])
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<0> : tensor<1xi32>
// CHECK-NEXT: %[[C4:.*]] = arith.constant dense<1> : tensor<1xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.reshape"(%[[V0]]#1, %[[C4]]) {{.*}} -> tensor<1xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.slice"(%[[V0]]#0, %[[C3]], %[[V1]]) {{.*}} -> tensor<?xi32>
// CHECK-NEXT: return %[[V2]], %[[V0]]#1
func.func @unpadded(%arg0: tensor<3x4xf32>, %arg1: tensor<3xf32>) -> (tensor<?xi32>, tensor<i32>) {
  %c0 = arith.constant dense<3> : tensor<i32>
  %c1 = arith.constant dense<0.5> : tensor<f32>
  %c2 = arith.constant dense<0.0> : tensor<f32>
  %0:2 = "tf.NonMaxSuppressionV4"(%arg0, %arg1, %c0, %c1, %c2) : (tensor<3x4xf32>, tensor<3xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> (tensor<?xi32>, tensor<i32>)
  return %0#0, %0#1 : tensor<?xi32>, tensor<i32>
}

// CHECK-LABEL: @unpadded_with_scores(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<1xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0> : tensor<1xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0.50000006> : tensor<f32>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<3> : tensor<i32>
// CHECK-NEXT: %[[C4:.*]] = arith.constant dense<0.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]]:3 = "tfl.non_max_suppression_v5"(%arg0, %arg1, %[[C3]], %[[C2]], %[[C4]], %[[C4]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.reshape"(%[[V0]]#2, %[[C0]]) {{.*}} -> tensor<1xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.slice"(%[[V0]]#0, %[[C1]], %[[V1]]) {{.*}} -> tensor<?xi32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.slice"(%[[V0]]#1, %[[C1]], %[[V1]]) {{.*}} -> tensor<?xf32>
// CHECK-NEXT: return %[[V2]], %[[V3]], %[[V0]]#2
func.func @unpadded_with_scores(%arg0: tensor<3x4xf32>, %arg1: tensor<3xf32>) -> (tensor<?xi32>, tensor<?xf32>, tensor<i32>) {
  %c0 = arith.constant dense<3> : tensor<i32>
  %c1 = arith.constant dense<0.5> : tensor<f32>
  %c2 = arith.constant dense<0.0> : tensor<f32>
  %0:3 = "tf.NonMaxSuppressionV5"(%arg0, %arg1, %c0, %c1, %c2, %c2) : (tensor<3x4xf32>, tensor<3xf32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<?xi32>, tensor<?xf32>, tensor<i32>)
  return %0#0, %0#1, %0#2 : tensor<?xi32>, tensor<?xf32>, tensor<i32>
}

// CHECK-LABEL: @indices_only(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<0.50000006> : tensor<f32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<3> : tensor<i32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]]:2 = "tfl.non_max_suppression_v4"(%arg0, %arg1, %[[C1]], %[[C0]], %[[C2]])
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<0> : tensor<1xi32>
// CHECK-NEXT: %[[C4:.*]] = arith.constant dense<1> : tensor<1xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.reshape"(%[[V0]]#1, %[[C4]]) {{.*}} -> tensor<1xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.slice"(%[[V0]]#0, %[[C3]], %[[V1]]) {{.*}} -> tensor<?xi32>
// CHECK-NEXT: return %[[V2]]
func.func @indices_only(%arg0: tensor<3x4xf32>, %arg1: tensor<3xf32>) -> tensor<?xi32> {
  %c0 = arith.constant dense<3> : tensor<i32>
  %c1 = arith.constant dense<0.5> : tensor<f32>
  %c2 = arith.constant dense<0.0> : tensor<f32>
  %0 = "tf.NonMaxSuppressionV3"(%arg0, %arg1, %c0, %c1, %c2) : (tensor<3x4xf32>, tensor<3xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}
