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
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<2> : tensor<i32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<4> : tensor<i32>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<[0, 1, 2, 3]> : tensor<4xi32>
// CHECK-NEXT: %[[C4:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tfl.gather"(%[[V0]], %[[C3]]) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.shape"(%arg1)
// CHECK-NEXT: %[[V3:.*]] = "tfl.gather"(%[[V2]], %[[C3]]) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[V4:.*]] = "tfl.broadcast_args"(%[[V1]], %[[V3]])
// CHECK-NEXT: %[[C5:.*]] = arith.constant dense<[3, 4]> : tensor<2xi32>
// CHECK-NEXT: %[[V5:.*]] = "tfl.concatenation"(%[[V4]], %[[C5]]) <{axis = 0 : i32, fused_activation_function = "NONE"}>
// CHECK-NEXT: %[[V6:.*]] = "tfl.broadcast_to"(%arg0, %[[V5]])
// CHECK-NEXT: %[[C6:.*]] = arith.constant dense<[-1, 3, 4]> : tensor<3xi32>
// CHECK-NEXT: %[[V7:.*]] = "tfl.reshape"(%[[V6]], %[[C6]]) {{.*}} -> tensor<?x3x4xf32>
// CHECK-NEXT: %[[C7:.*]] = arith.constant dense<[4, 2]> : tensor<2xi32>
// CHECK-NEXT: %[[V8:.*]] = "tfl.concatenation"(%[[V4]], %[[C7]]) <{axis = 0 : i32, fused_activation_function = "NONE"}>
// CHECK-NEXT: %[[V9:.*]] = "tfl.gather"(%[[V2]], %[[C0]]) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[V10:.*]] = "tfl.pack"(%[[V9]], %[[C4]], %[[C4]], %[[C1]], %[[C2]], %[[C1]]) <{axis = 0 : i32, values_count = 6 : i32}>
// CHECK-NEXT: %[[V11:.*]] = "tfl.maximum"(%[[V10]], %[[C4]])
// CHECK-NEXT: %[[V12:.*]] = "tfl.floor_div"(%[[V8]], %[[V11]])
// CHECK-NEXT: %[[V13:.*]] = "tfl.tile"(%arg1, %[[V12]])
// CHECK-NEXT: %[[C8:.*]] = arith.constant dense<[-1, 4, 2]> : tensor<3xi32>
// CHECK-NEXT: %[[V14:.*]] = "tfl.reshape"(%[[V13]], %[[C8]]) {{.*}} -> tensor<?x4x2xf32>
// CHECK-NEXT: %[[V15:.*]] = "tfl.batch_matmul"(%[[V7]], %[[V14]]) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: %[[C9:.*]] = arith.constant dense<[-1, 3, 2, 2, 3, 2]> : tensor<6xi32>
// CHECK-NEXT: %[[V16:.*]] = "tfl.reshape"(%[[V15]], %[[C9]]) {{.*}} -> tensor<?x3x2x2x3x2xf32>
// CHECK-NEXT: return %[[V16]]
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

// CHECK-LABEL: @slice_above_rank_limit(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 2]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.gather"(%arg0, %[[C0]]) <{axis = 3 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.gather"(%[[V0]], %[[C1]]) <{axis = 5 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: return %[[V1]]
func.func @slice_above_rank_limit(%arg0: tensor<2x1x2x3x2x4xf32>) -> tensor<2x1x2x2x2x3xf32> {
  %c0 = arith.constant dense<[0, 0, 0, 1, 0, 1]> : tensor<6xi32>
  %c1 = arith.constant dense<[-1, 1, 2, 2, 2, -1]> : tensor<6xi32>
  %0 = "tf.Slice"(%arg0, %c0, %c1) : (tensor<2x1x2x3x2x4xf32>, tensor<6xi32>, tensor<6xi32>) -> tensor<2x1x2x2x2x3xf32>
  return %0 : tensor<2x1x2x2x2x3xf32>
}

// CHECK-LABEL: @strided_slice_above_rank_limit(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<1xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.gather"(%arg0, %[[C0]]) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[2, 1, 0]> : tensor<3xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.gather"(%[[V0]], %[[C1]]) <{axis = 3 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[1, 3]> : tensor<2xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.gather"(%[[V1]], %[[C2]]) <{axis = 5 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<[1, 2, 3, 2, 2]> : tensor<5xi32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.reshape"(%[[V2]], %[[C3]]) {{.*}} -> tensor<1x2x3x2x2xf32>
// CHECK-NEXT: return %[[V3]]
func.func @strided_slice_above_rank_limit(%arg0: tensor<3x1x2x3x2x4xf32>) -> tensor<1x2x3x2x2xf32> {
  %c0 = arith.constant dense<[1, 0, 0, 0, 0, 1]> : tensor<6xi32>
  %c1 = arith.constant dense<[2, 0, 0, 0, 0, 0]> : tensor<6xi32>
  %c2 = arith.constant dense<[1, 1, 1, -1, 1, 2]> : tensor<6xi32>
  %0 = "tf.StridedSlice"(%arg0, %c0, %c1, %c2) {begin_mask = 30, end_mask = 62, shrink_axis_mask = 1} : (tensor<3x1x2x3x2x4xf32>, tensor<6xi32>, tensor<6xi32>, tensor<6xi32>) -> tensor<1x2x3x2x2xf32>
  return %0 : tensor<1x2x3x2x2xf32>
}

// CHECK-LABEL: @batch_matmul_by_one_matrix(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[2, 1, 1, 1, 2, 3, 4]> : tensor<7xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.broadcast_to"(%arg0, %[[C0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[4, 3, 4]> : tensor<3xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.reshape"(%[[V0]], %[[C1]]) {{.*}} -> tensor<4x3x4xf32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.batch_matmul"(%[[V1]], %arg1) <{adj_x = false, adj_y = false}>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[2, 1, 1, 1, 2, 3, 5]> : tensor<7xi32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.reshape"(%[[V2]], %[[C2]]) {{.*}} -> tensor<2x1x1x1x2x3x5xf32>
// CHECK-NEXT: return %[[V3]]
func.func @batch_matmul_by_one_matrix(%arg0: tensor<2x1x1x1x2x3x4xf32>, %arg1: tensor<4x5xf32>) -> tensor<2x1x1x1x2x3x5xf32> {
  %0 = "tf.BatchMatMulV2"(%arg0, %arg1) : (tensor<2x1x1x1x2x3x4xf32>, tensor<4x5xf32>) -> tensor<2x1x1x1x2x3x5xf32>
  return %0 : tensor<2x1x1x1x2x3x5xf32>
}

// CHECK-LABEL: @low_rank_stays(
// CHECK-NOT: "tfl.
// CHECK: "tf.Transpose"
// CHECK-NEXT: return
func.func @low_rank_stays(%arg0: tensor<2x3x4xf64>) -> tensor<4x2x3xf64> {
  %c0 = arith.constant dense<[2, 0, 1]> : tensor<3xi32>
  %0 = "tf.Transpose"(%arg0, %c0) : (tensor<2x3x4xf64>, tensor<3xi32>) -> tensor<4x2x3xf64>
  return %0 : tensor<4x2x3xf64>
}
