// RUN: graft-opt --tfl-prepare-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @only_new_axes(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[-1, 1, 1, 3]> : tensor<4xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Reshape"(%arg0, %[[C0]]) {{.*}} -> tensor<?x1x1x3xf32>
// CHECK-NEXT: return %[[V0]]
func.func @only_new_axes(%arg0: tensor<?x3xf32>) -> tensor<?x1x1x3xf32> {
  %c0 = arith.constant dense<0> : tensor<4xi32>
  %c1 = arith.constant dense<1> : tensor<4xi32>
  %0 = "tf.StridedSlice"(%arg0, %c0, %c0, %c1) {begin_mask = 9, end_mask = 9, new_axis_mask = 6} : (tensor<?x3xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<?x1x1x3xf32>
  return %0 : tensor<?x1x1x3xf32>
}

// CHECK-LABEL: @ellipsis(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 0, 0, 0]> : tensor<4xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[2, 0, 0, 0]> : tensor<4xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[1, 1, 1, 2]> : tensor<4xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.StridedSlice"(%arg0, %[[C0]], %[[C1]], %[[C2]]) <{begin_mask = 14 : i64, ellipsis_mask = 0 : i64, end_mask = 14 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}>
// CHECK-NEXT: return %[[V0]]
func.func @ellipsis(%arg0: tensor<2x3x4x5xf32>) -> tensor<3x4x3xf32> {
  %c0 = arith.constant dense<[1, 0, 0]> : tensor<3xi32>
  %c1 = arith.constant dense<[2, 0, 0]> : tensor<3xi32>
  %c2 = arith.constant dense<[1, 1, 2]> : tensor<3xi32>
  %0 = "tf.StridedSlice"(%arg0, %c0, %c1, %c2) {begin_mask = 4, ellipsis_mask = 2, end_mask = 4, shrink_axis_mask = 1} : (tensor<2x3x4x5xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<3x4x3xf32>
  return %0 : tensor<3x4x3xf32>
}

// CHECK-LABEL: @empty_ellipsis(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 2]> : tensor<2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[0, 3]> : tensor<2xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<1> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.StridedSlice"(%arg0, %[[C0]], %[[C1]], %[[C2]]) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 2 : i64}>
// CHECK-NEXT: return %[[V0]]
func.func @empty_ellipsis(%arg0: tensor<3x4xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %c1 = arith.constant dense<[0, 0, 3]> : tensor<3xi32>
  %c2 = arith.constant dense<1> : tensor<3xi32>
  %0 = "tf.StridedSlice"(%arg0, %c0, %c1, %c2) {ellipsis_mask = 2, end_mask = 1, shrink_axis_mask = 4} : (tensor<3x4xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @new_axis(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 2]> : tensor<2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[2, 0]> : tensor<2xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<1> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.StridedSlice"(%arg0, %[[C0]], %[[C1]], %[[C2]]) <{begin_mask = 0 : i64, ellipsis_mask = 0 : i64, end_mask = 2 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 1 : i64}>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[V1:.*]] = "tf.ExpandDims"(%[[V0]], %[[C3]])
// CHECK-NEXT: return %[[V1]]
func.func @new_axis(%arg0: tensor<4x5xf32>) -> tensor<1x3xf32> {
  %c0 = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %c1 = arith.constant dense<[2, 0, 0]> : tensor<3xi32>
  %c2 = arith.constant dense<1> : tensor<3xi32>
  %0 = "tf.StridedSlice"(%arg0, %c0, %c1, %c2) {end_mask = 4, new_axis_mask = 2, shrink_axis_mask = 1} : (tensor<4x5xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<1x3xf32>
  return %0 : tensor<1x3xf32>
}

// CHECK-LABEL: @ellipsis_and_new_axis(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 0, 1]> : tensor<3xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0> : tensor<3xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<1> : tensor<3xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.StridedSlice"(%arg0, %[[C0]], %[[C1]], %[[C2]]) <{begin_mask = 3 : i64, ellipsis_mask = 0 : i64, end_mask = 7 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<3> : tensor<i32>
// CHECK-NEXT: %[[V1:.*]] = "tf.ExpandDims"(%[[V0]], %[[C3]])
// CHECK-NEXT: %[[C4:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[V2:.*]] = "tf.ExpandDims"(%[[V1]], %[[C4]])
// CHECK-NEXT: return %[[V2]]
func.func @ellipsis_and_new_axis(%arg0: tensor<?x3x4xf32>) -> tensor<1x?x3x3x1xf32> {
  %c0 = arith.constant dense<[0, 0, 1, 0]> : tensor<4xi32>
  %c1 = arith.constant dense<0> : tensor<4xi32>
  %c2 = arith.constant dense<1> : tensor<4xi32>
  %0 = "tf.StridedSlice"(%arg0, %c0, %c1, %c2) {ellipsis_mask = 2, end_mask = 4, new_axis_mask = 9} : (tensor<?x3x4xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x?x3x3x1xf32>
  return %0 : tensor<1x?x3x3x1xf32>
}

// CHECK-LABEL: @reversal_is_not_whole(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<0> : tensor<1xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<-1> : tensor<1xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.StridedSlice"(%arg0, %[[C0]], %[[C0]], %[[C1]]) <{begin_mask = 1 : i64, end_mask = 1 : i64}>
// CHECK-NEXT: return %[[V0]]
func.func @reversal_is_not_whole(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = arith.constant dense<0> : tensor<1xi32>
  %c1 = arith.constant dense<-1> : tensor<1xi32>
  %0 = "tf.StridedSlice"(%arg0, %c0, %c0, %c1) {begin_mask = 1, end_mask = 1} : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @new_axis_among_unknown_sizes(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tf.ExpandDims"(%arg0, %[[C0]])
// CHECK-NEXT: return %[[V0]]
func.func @new_axis_among_unknown_sizes(%arg0: tensor<?x?xf32>) -> tensor<?x1x?xf32> {
  %c0 = arith.constant dense<0> : tensor<3xi32>
  %c1 = arith.constant dense<1> : tensor<3xi32>
  %0 = "tf.StridedSlice"(%arg0, %c0, %c0, %c1) {begin_mask = 5, end_mask = 5, new_axis_mask = 2} : (tensor<?x?xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<?x1x?xf32>
  return %0 : tensor<?x1x?xf32>
}

// CHECK-LABEL: @whole(
// CHECK-NEXT: %[[V0:.*]] = "tf.Neg"(%arg0)
// CHECK-NEXT: return %[[V0]]
func.func @whole(%arg0: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant dense<0> : tensor<2xi32>
  %c1 = arith.constant dense<1> : tensor<2xi32>
  %0 = "tf.StridedSlice"(%arg0, %c0, %c0, %c1) {begin_mask = 1, end_mask = 3} : (tensor<?x?xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x?xf32>
  %1 = "tf.Neg"(%0) : (tensor<?x?xf32>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// CHECK-LABEL: @computed_bounds_with_new_axis(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 2]> : tensor<2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[0, 1, 2]> : tensor<3xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.GatherV2"(%arg1, %[[C2]], %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tf.GatherV2"(%[[V0]], %[[C0]], %[[C1]])
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<[0, 3]> : tensor<2xi32>
// CHECK-NEXT: %[[C4:.*]] = arith.constant dense<1> : tensor<2xi32>
// CHECK-NEXT: %[[V2:.*]] = "tf.StridedSlice"(%arg0, %[[V1]], %[[C3]], %[[C4]]) <{begin_mask = 1 : i64, ellipsis_mask = 0 : i64, end_mask = 1 : i64, new_axis_mask = 0 : i64, shrink_axis_mask = 0 : i64}>
// CHECK-NEXT: %[[C5:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[V3:.*]] = "tf.ExpandDims"(%[[V2]], %[[C5]])
// CHECK-NEXT: return %[[V3]]
func.func @computed_bounds_with_new_axis(%arg0: tensor<2x4xf32>, %arg1: tensor<3xi32>) -> tensor<2x1x?xf32> {
  %c0 = arith.constant dense<[0, 0, 3]> : tensor<3xi32>
  %c1 = arith.constant dense<1> : tensor<3xi32>
  %0 = "tf.StridedSlice"(%arg0, %arg1, %c0, %c1) {ellipsis_mask = 1, new_axis_mask = 2} : (tensor<2x4xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<2x1x?xf32>
  return %0 : tensor<2x1x?xf32>
}

// CHECK-LABEL: @unranked_ellipsis_stays(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 1]> : tensor<2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[0, 2]> : tensor<2xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<1> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.StridedSlice"(%arg0, %[[C0]], %[[C1]], %[[C2]]) <{ellipsis_mask = 1 : i64, shrink_axis_mask = 2 : i64}>
// CHECK-NEXT: return %[[V0]]
func.func @unranked_ellipsis_stays(%arg0: tensor<*xf32>) -> tensor<*xf32> {
  %c0 = arith.constant dense<[0, 1]> : tensor<2xi32>
  %c1 = arith.constant dense<[0, 2]> : tensor<2xi32>
  %c2 = arith.constant dense<1> : tensor<2xi32>
  %0 = "tf.StridedSlice"(%arg0, %c0, %c1, %c2) {ellipsis_mask = 1, shrink_axis_mask = 2} : (tensor<*xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: @computed_bounds_keep_their_masks(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 3]> : tensor<2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<1> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.StridedSlice"(%arg0, %arg1, %[[C0]], %[[C1]]) <{ellipsis_mask = 1 : i64}>
// CHECK-NEXT: return %[[V0]]
func.func @computed_bounds_keep_their_masks(%arg0: tensor<2x4xf32>, %arg1: tensor<2xi32>) -> tensor<2x?xf32> {
  %c0 = arith.constant dense<[0, 3]> : tensor<2xi32>
  %c1 = arith.constant dense<1> : tensor<2xi32>
  %0 = "tf.StridedSlice"(%arg0, %arg1, %c0, %c1) {ellipsis_mask = 1} : (tensor<2x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x?xf32>
  return %0 : tensor<2x?xf32>
}
