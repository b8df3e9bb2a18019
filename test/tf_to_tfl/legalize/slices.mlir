// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @slice(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 0]> : tensor<2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[-1, 2]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.slice"(%arg0, %[[C0]], %[[C1]])
// CHECK-NEXT: return %[[V0]]
func.func @slice(%arg0: tensor<3x4xf32>) -> tensor<2x2xf32> {
  %c0 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %c1 = arith.constant dense<[-1, 2]> : tensor<2xi32>
  %0 = "tf.Slice"(%arg0, %c0, %c1) : (tensor<3x4xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: @strided_slice(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 0]> : tensor<2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[2, 0]> : tensor<2xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[1, -2]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.strided_slice"(%arg0, %[[C0]], %[[C1]], %[[C2]]) <{begin_mask = 2 : i32, ellipsis_mask = 0 : i32, end_mask = 2 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 1 : i32}>
// CHECK-NEXT: return %[[V0]]
func.func @strided_slice(%arg0: tensor<3x4xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %c1 = arith.constant dense<[2, 0]> : tensor<2xi32>
  %c2 = arith.constant dense<[1, -2]> : tensor<2xi32>
  %0 = "tf.StridedSlice"(%arg0, %c0, %c1, %c2) {begin_mask = 2, end_mask = 2, shrink_axis_mask = 1} : (tensor<3x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @wide_bounds_saturate(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<-2147483647> : tensor<1xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<2147483647> : tensor<1xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<2> : tensor<1xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.strided_slice"(%arg0, %[[C0]], %[[C1]], %[[C2]]) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}>
// CHECK-NEXT: return %[[V0]]
func.func @wide_bounds_saturate(%arg0: tensor<3xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<-9223372036854775808> : tensor<1xi64>
  %c1 = arith.constant dense<9223372036854775807> : tensor<1xi64>
  %c2 = arith.constant dense<2> : tensor<1xi64>
  %0 = "tf.StridedSlice"(%arg0, %c0, %c1, %c2) : (tensor<3xf32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @computed_wide_bounds(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<1xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<2147483647> : tensor<i64>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<-2147483647> : tensor<i64>
// CHECK-NEXT: %[[V0:.*]] = "tfl.minimum"(%arg1, %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.maximum"(%[[V0]], %[[C2]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.cast"(%[[V1]]) {{.*}} -> tensor<1xi32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.strided_slice"(%arg0, %[[C0]], %[[V2]], %[[C0]]) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}>
// CHECK-NEXT: return %[[V3]]
func.func @computed_wide_bounds(%arg0: tensor<3xf32>, %arg1: tensor<1xi64>) -> tensor<?xf32> {
  %c0 = arith.constant dense<1> : tensor<1xi64>
  %0 = "tf.StridedSlice"(%arg0, %c0, %arg1, %c0) : (tensor<3xf32>, tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @shrunk_axis_ignores_begin_mask(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<2> : tensor<1xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<3> : tensor<1xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<1> : tensor<1xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.strided_slice"(%arg0, %[[C0]], %[[C1]], %[[C2]]) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 1 : i32}>
// CHECK-NEXT: return %[[V0]]
func.func @shrunk_axis_ignores_begin_mask(%arg0: tensor<3x2xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<2> : tensor<1xi32>
  %c1 = arith.constant dense<3> : tensor<1xi32>
  %c2 = arith.constant dense<1> : tensor<1xi32>
  %0 = "tf.StridedSlice"(%arg0, %c0, %c1, %c2) {begin_mask = 1, shrink_axis_mask = 1} : (tensor<3x2xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @dynamic_update_slice(
// CHECK-NEXT: %[[V0:.*]] = "tfl.dynamic_update_slice"(%arg0, %arg1, %arg2)
// CHECK-NEXT: return %[[V0]]
func.func @dynamic_update_slice(%arg0: tensor<4x5xi32>, %arg1: tensor<1x5xi32>, %arg2: tensor<2xi32>) -> tensor<4x5xi32> {
  %0 = "tf.XlaDynamicUpdateSlice"(%arg0, %arg1, %arg2) : (tensor<4x5xi32>, tensor<1x5xi32>, tensor<2xi32>) -> tensor<4x5xi32>
  return %0 : tensor<4x5xi32>
}

// CHECK-LABEL: @split(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<-1> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]]:2 = "tfl.split"(%[[C0]], %arg0) <{num_splits = 2 : i32}>
// CHECK-NEXT: return %[[V0]]#0, %[[V0]]#1
func.func @split(%arg0: tensor<2x4xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %c0 = arith.constant dense<-1> : tensor<i32>
  %0:2 = "tf.Split"(%c0, %arg0) : (tensor<i32>, tensor<2x4xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>)
  return %0#0, %0#1 : tensor<2x2xf32>, tensor<2x2xf32>
}

// CHECK-LABEL: @split_v(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[1, -1]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]]:2 = "tfl.split_v"(%arg0, %[[C1]], %[[C0]]) <{num_splits = 2 : i32}>
// CHECK-NEXT: return %[[V0]]#0, %[[V0]]#1
func.func @split_v(%arg0: tensor<2x4xf32>) -> (tensor<2x1xf32>, tensor<2x3xf32>) {
  %c0 = arith.constant dense<[1, -1]> : tensor<2xi64>
  %c1 = arith.constant dense<1> : tensor<i32>
  %0:2 = "tf.SplitV"(%arg0, %c0, %c1) : (tensor<2x4xf32>, tensor<2xi64>, tensor<i32>) -> (tensor<2x1xf32>, tensor<2x3xf32>)
  return %0#0, %0#1 : tensor<2x1xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @unpack(
// CHECK-NEXT: %[[V0:.*]]:2 = "tfl.unpack"(%arg0) <{axis = -1 : i32, num = 2 : i32}>
// CHECK-NEXT: return %[[V0]]#0, %[[V0]]#1
func.func @unpack(%arg0: tensor<3x2xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %0:2 = "tf.Unpack"(%arg0) {axis = -1} : (tensor<3x2xf32>) -> (tensor<3xf32>, tensor<3xf32>)
  return %0#0, %0#1 : tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @unpack_wide_integers(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.gather"(%arg0, %[[C0]]) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.gather"(%arg0, %[[C1]]) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @unpack_wide_integers(%arg0: tensor<2xi64>) -> (tensor<i64>, tensor<i64>) {
  %0:2 = "tf.Unpack"(%arg0) : (tensor<2xi64>) -> (tensor<i64>, tensor<i64>)
  return %0#0, %0#1 : tensor<i64>, tensor<i64>
}

// CHECK-LABEL: @new_axis_above_rank_limit_stays(
// CHECK: "tf.StridedSlice"
func.func @new_axis_above_rank_limit_stays(%arg0: tensor<2x2x2x2x2xf32>, %arg1: tensor<2xi32>) -> tensor<1x2x2x2x2xf32> {
  %0 = "tf.StridedSlice"(%arg0, %arg1, %arg1, %arg1) {new_axis_mask = 1, shrink_axis_mask = 2} : (tensor<2x2x2x2x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x2x2x2x2xf32>
  return %0 : tensor<1x2x2x2x2xf32>
}

// CHECK-LABEL: @slice_above_rank_limit_stays(
// CHECK: "tf.Slice"(%arg0
func.func @slice_above_rank_limit_stays(%arg0: tensor<2x2x2x2x2x2xf32>, %arg1: tensor<6xi32>, %arg2: tensor<6xi32>) -> tensor<?x?x?x?x?x?xf32> {
  %0 = "tf.Slice"(%arg0, %arg1, %arg2) : (tensor<2x2x2x2x2x2xf32>, tensor<6xi32>, tensor<6xi32>) -> tensor<?x?x?x?x?x?xf32>
  return %0 : tensor<?x?x?x?x?x?xf32>
}

// CHECK-LABEL: @more_entries_than_axes_stay(
// CHECK: "tf.StridedSlice"(%arg0
func.func @more_entries_than_axes_stay(%arg0: tensor<4xf32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>, %arg3: tensor<2xi32>) -> tensor<?x1xf32> {
  %0 = "tf.StridedSlice"(%arg0, %arg1, %arg2, %arg3) {new_axis_mask = 2} : (tensor<4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x1xf32>
  return %0 : tensor<?x1xf32>
}

// CHECK-LABEL: @unpack_of_any_batch(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.gather"(%arg0, %[[C1]]) <{axis = 1 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.gather"(%arg0, %[[C0]]) <{axis = 1 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @unpack_of_any_batch(%arg0: tensor<?x2xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %0:2 = "tf.Unpack"(%arg0) {axis = 1} : (tensor<?x2xf32>) -> (tensor<?xf32>, tensor<?xf32>)
  return %0#0, %0#1 : tensor<?xf32>, tensor<?xf32>
}
