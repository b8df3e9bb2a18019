// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @transpose_above_rank_limit(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[6, 2, 2, 3, 2, 2]> : tensor<6xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg0, %[[C0]]) {{.*}} -> tensor<6x2x2x3x2x2xf32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[0, 2, 1, 4, 5, 3]> : tensor<6xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.transpose"(%[[V0]], %[[C1]])
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[2, 3, 2, 2, 2, 2, 3]> : tensor<7xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.reshape"(%[[V1]], %[[C2]]) {{.*}} -> tensor<2x3x2x2x2x2x3xf32>
// CHECK-NEXT: return %[[V2]]
func.func @transpose_above_rank_limit(%arg0: tensor<2x3x2x2x3x2x2xf32>) -> tensor<2x3x2x2x2x2x3xf32> {
  %c0 = arith.constant dense<[0, 1, 3, 2, 5, 6, 4]> : tensor<7xi32>
  %0 = "tf.Transpose"(%arg0, %c0) : (tensor<2x3x2x2x3x2x2xf32>, tensor<7xi32>) -> tensor<2x3x2x2x2x2x3xf32>
  return %0 : tensor<2x3x2x2x2x2x3xf32>
}

// CHECK-LABEL: @transpose_of_seven_runs(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[6, 2, 2, 3, 2, 2]> : tensor<6xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg0, %[[C0]]) {{.*}} -> tensor<6x2x2x3x2x2xf32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[0, 1, 2, 3, 5, 4]> : tensor<6xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.transpose"(%[[V0]], %[[C1]])
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[2, 3, 2, 2, 3, 2, 2]> : tensor<7xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.reshape"(%[[V1]], %[[C2]]) {{.*}} -> tensor<2x3x2x2x3x2x2xf32>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<[2, 3, 2, 2, 3, 4]> : tensor<6xi32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.reshape"(%[[V2]], %[[C3]]) {{.*}} -> tensor<2x3x2x2x3x4xf32>
// CHECK-NEXT: %[[C4:.*]] = arith.constant dense<[5, 4, 3, 2, 1, 0]> : tensor<6xi32>
// CHECK-NEXT: %[[V4:.*]] = "tfl.transpose"(%[[V3]], %[[C4]])
// CHECK-NEXT: %[[C5:.*]] = arith.constant dense<[2, 2, 3, 2, 2, 3, 2]> : tensor<7xi32>
// CHECK-NEXT: %[[V5:.*]] = "tfl.reshape"(%[[V4]], %[[C5]]) {{.*}} -> tensor<2x2x3x2x2x3x2xf32>
// CHECK-NEXT: return %[[V5]]
func.func @transpose_of_seven_runs(%arg0: tensor<2x3x2x2x3x2x2xf32>) -> tensor<2x2x3x2x2x3x2xf32> {
  %c0 = arith.constant dense<[6, 5, 4, 3, 2, 1, 0]> : tensor<7xi32>
  %0 = "tf.Transpose"(%arg0, %c0) : (tensor<2x3x2x2x3x2x2xf32>, tensor<7xi32>) -> tensor<2x2x3x2x2x3x2xf32>
  return %0 : tensor<2x2x3x2x2x3x2xf32>
}

// CHECK-LABEL: @batch_matmul(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[2, 3, 2, 2, 3, 4]> : tensor<6xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.broadcast_to"(%arg0, %[[C0]]) {{.*}} -> tensor<2x3x2x2x3x4xf32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[24, 3, 4]> : tensor<3xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.reshape"(%[[V0]], %[[C1]]) {{.*}} -> tensor<24x3x4xf32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[2, 3, 2, 2, 4, 2]> : tensor<6xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.broadcast_to"(%arg1, %[[C2]]) {{.*}} -> tensor<2x3x2x2x4x2xf32>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<[24, 4, 2]> : tensor<3xi32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.reshape"(%[[V2]], %[[C3]]) {{.*}} -> tensor<24x4x2xf32>
// CHECK-NEXT: %[[V4:.*]] = "tfl.batch_matmul"(%[[V1]], %[[V3]]) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: %[[C4:.*]] = arith.constant dense<[2, 3, 2, 2, 3, 2]> : tensor<6xi32>
// CHECK-NEXT: %[[V5:.*]] = "tfl.reshape"(%[[V4]], %[[C4]]) {{.*}} -> tensor<2x3x2x2x3x2xf32>
// CHECK-NEXT: return %[[V5]]
func.func @batch_matmul(%arg0: tensor<2x1x2x2x3x4xf32>, %arg1: tensor<3x1x2x4x2xf32>) -> tensor<2x3x2x2x3x2xf32> {
  %0 = "tf.BatchMatMulV2"(%arg0, %arg1) : (tensor<2x1x2x2x3x4xf32>, tensor<3x1x2x4x2xf32>) -> tensor<2x3x2x2x3x2xf32>
  return %0 : tensor<2x3x2x2x3x2xf32>
}

// CHECK-LABEL: @batch_matmul_with_dynamic_sizes(
// CHECK: "tfl.broadcast_args"
// CHECK-DAG: "tfl.broadcast_to"(%arg0, {{.*}} -> tensor<?x3x2x2x3x4xf32>
// CHECK-DAG: "tfl.broadcast_to"(%arg1, {{.*}} -> tensor<?x3x2x2x4x2xf32>
// CHECK: %[[PRODUCT:.*]] = "tfl.batch_matmul"{{.*}} (tensor<?x3x4xf32>, tensor<?x4x2xf32>)
// CHECK: "tfl.reshape"(%[[PRODUCT]], {{.*}} -> tensor<?x3x2x2x3x2xf32>
func.func @batch_matmul_with_dynamic_sizes(%arg0: tensor<?x3x2x2x3x4xf32>, %arg1: tensor<?x1x1x2x4x2xf32>) -> tensor<?x3x2x2x3x2xf32> {
  %0 = "tf.BatchMatMulV2"(%arg0, %arg1) : (tensor<?x3x2x2x3x4xf32>, tensor<?x1x1x2x4x2xf32>) -> tensor<?x3x2x2x3x2xf32>
  return %0 : tensor<?x3x2x2x3x2xf32>
}

// CHECK-LABEL: @transpose_at_rank_limit(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 1, 3, 2, 5, 4]> : tensor<6xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg0, %[[C0]])
// CHECK-NEXT: return %[[V0]]
func.func @transpose_at_rank_limit(%arg0: tensor<2x2x2x2x2x2xf32>) -> tensor<2x2x2x2x2x2xf32> {
  %c0 = arith.constant dense<[0, 1, 3, 2, 5, 4]> : tensor<6xi32>
  %0 = "tf.Transpose"(%arg0, %c0) : (tensor<2x2x2x2x2x2xf32>, tensor<6xi32>) -> tensor<2x2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2x2xf32>
}

// CHECK-LABEL: @batch_matmul_at_rank_limit(
// CHECK-NEXT: %[[V0:.*]] = "tfl.batch_matmul"(%arg0, %arg1) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: return %[[V0]]
func.func @batch_matmul_at_rank_limit(%arg0: tensor<2x2x2x2x2xf32>, %arg1: tensor<2x2xf32>) -> tensor<2x2x2x2x2xf32> {
  %0 = "tf.BatchMatMulV2"(%arg0, %arg1) : (tensor<2x2x2x2x2xf32>, tensor<2x2xf32>) -> tensor<2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2xf32>
}
