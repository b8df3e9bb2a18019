// RUN: graft-opt --tfl-prepare-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @conv2d(
// CHECK-NEXT: %[[V0:.*]] = "tf.Conv2D"(%arg0, %arg1) <{dilations = [1, 2, 2, 1], explicit_paddings = [0, 0, 2, 2, 2, 2, 0, 0], padding = "EXPLICIT", strides = [1, 1, 1, 1]}>
// CHECK-NEXT: return %[[V0]]
func.func @conv2d(%arg0: tensor<1x5x6x2xf32>, %arg1: tensor<3x3x2x4xf32>) -> tensor<1x5x6x4xf32> {
  %c0 = arith.constant dense<2> : tensor<2xi32>
  %c1 = arith.constant dense<[[2, 3], [2, 2]]> : tensor<2x2xi32>
  %c2 = arith.constant dense<[[0, 1], [0, 0]]> : tensor<2x2xi32>
  %0 = "tf.SpaceToBatchND"(%arg0, %c0, %c1) : (tensor<1x5x6x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x5x5x2xf32>
  %1 = "tf.Conv2D"(%0, %arg1) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<4x5x5x2xf32>, tensor<3x3x2x4xf32>) -> tensor<4x3x3x4xf32>
  %2 = "tf.BatchToSpaceND"(%1, %c0, %c2) : (tensor<4x3x3x4xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x5x6x4xf32>
  return %2 : tensor<1x5x6x4xf32>
}

// CHECK-LABEL: @depthwise(
// CHECK-NEXT: %[[V0:.*]] = "tf.DepthwiseConv2dNative"(%arg0, %arg1) <{dilations = [1, 2, 2, 1], explicit_paddings = [0, 0, 2, 2, 2, 2, 0, 0], padding = "EXPLICIT", strides = [1, 1, 1, 1]}>
// CHECK-NEXT: return %[[V0]]
func.func @depthwise(%arg0: tensor<1x6x6x2xf32>, %arg1: tensor<3x3x2x1xf32>) -> tensor<1x6x6x2xf32> {
  %c0 = arith.constant dense<2> : tensor<2xi32>
  %c1 = arith.constant dense<2> : tensor<2x2xi32>
  %c2 = arith.constant dense<0> : tensor<2x2xi32>
  %0 = "tf.SpaceToBatchND"(%arg0, %c0, %c1) : (tensor<1x6x6x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x5x5x2xf32>
  %1 = "tf.DepthwiseConv2dNative"(%0, %arg1) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<4x5x5x2xf32>, tensor<3x3x2x1xf32>) -> tensor<4x3x3x2xf32>
  %2 = "tf.BatchToSpaceND"(%1, %c0, %c2) : (tensor<4x3x3x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x6x6x2xf32>
  return %2 : tensor<1x6x6x2xf32>
}

// CHECK-LABEL: @conv1d(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<-3> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tf.ExpandDims"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tf.Conv2D"(%[[V0]], %arg1) <{dilations = [1, 1, 2, 1], explicit_paddings = [0, 0, 0, 0, 2, 2, 0, 0], padding = "EXPLICIT", strides = [1, 1, 1, 1]}>
// CHECK-NEXT: %[[V2:.*]] = "tf.Squeeze"(%[[V1]]) <{squeeze_dims = [-3]}>
// CHECK-NEXT: return %[[V2]]
func.func @conv1d(%arg0: tensor<1x6x2xf32>, %arg1: tensor<1x3x2x4xf32>) -> tensor<1x6x4xf32> {
  %c0 = arith.constant dense<2> : tensor<1xi32>
  %c1 = arith.constant dense<2> : tensor<1x2xi32>
  %c2 = arith.constant dense<-3> : tensor<i32>
  %c3 = arith.constant dense<0> : tensor<1x2xi32>
  %0 = "tf.SpaceToBatchND"(%arg0, %c0, %c1) : (tensor<1x6x2xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<2x5x2xf32>
  %1 = "tf.ExpandDims"(%0, %c2) : (tensor<2x5x2xf32>, tensor<i32>) -> tensor<2x1x5x2xf32>
  %2 = "tf.Conv2D"(%1, %arg1) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<2x1x5x2xf32>, tensor<1x3x2x4xf32>) -> tensor<2x1x3x4xf32>
  %3 = "tf.Squeeze"(%2) {squeeze_dims = [-3]} : (tensor<2x1x3x4xf32>) -> tensor<2x3x4xf32>
  %4 = "tf.BatchToSpaceND"(%3, %c0, %c3) : (tensor<2x3x4xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<1x6x4xf32>
  return %4 : tensor<1x6x4xf32>
}

// CHECK-LABEL: @conv1d_as_column(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<2> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tf.ExpandDims"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tf.Conv2D"(%[[V0]], %arg1) <{dilations = [1, 2, 1, 1], explicit_paddings = [0, 0, 2, 2, 0, 0, 0, 0], padding = "EXPLICIT", strides = [1, 1, 1, 1]}>
// CHECK-NEXT: %[[V2:.*]] = "tf.Squeeze"(%[[V1]]) <{squeeze_dims = [2]}>
// CHECK-NEXT: return %[[V2]]
func.func @conv1d_as_column(%arg0: tensor<1x6x2xf32>, %arg1: tensor<3x1x2x4xf32>) -> tensor<1x6x4xf32> {
  %c0 = arith.constant dense<2> : tensor<1xi32>
  %c1 = arith.constant dense<2> : tensor<1x2xi32>
  %c2 = arith.constant dense<2> : tensor<i32>
  %c3 = arith.constant dense<0> : tensor<1x2xi32>
  %0 = "tf.SpaceToBatchND"(%arg0, %c0, %c1) : (tensor<1x6x2xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<2x5x2xf32>
  %1 = "tf.ExpandDims"(%0, %c2) : (tensor<2x5x2xf32>, tensor<i32>) -> tensor<2x5x1x2xf32>
  %2 = "tf.Conv2D"(%1, %arg1) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<2x5x1x2xf32>, tensor<3x1x2x4xf32>) -> tensor<2x3x1x4xf32>
  %3 = "tf.Squeeze"(%2) {squeeze_dims = [2]} : (tensor<2x3x1x4xf32>) -> tensor<2x3x4xf32>
  %4 = "tf.BatchToSpaceND"(%3, %c0, %c3) : (tensor<2x3x4xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<1x6x4xf32>
  return %4 : tensor<1x6x4xf32>
}

// CHECK-LABEL: @strided_stays(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<2> : tensor<2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<2> : tensor<2x2xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0> : tensor<2x2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.SpaceToBatchND"(%arg0, %[[C0]], %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tf.Conv2D"(%[[V0]], %arg1) <{padding = "VALID", strides = [1, 2, 2, 1]}>
// CHECK-NEXT: %[[V2:.*]] = "tf.BatchToSpaceND"(%[[V1]], %[[C0]], %[[C2]])
// CHECK-NEXT: return %[[V2]]
func.func @strided_stays(%arg0: tensor<1x6x6x2xf32>, %arg1: tensor<3x3x2x4xf32>) -> tensor<1x4x4x4xf32> {
  %c0 = arith.constant dense<2> : tensor<2xi32>
  %c1 = arith.constant dense<2> : tensor<2x2xi32>
  %c2 = arith.constant dense<0> : tensor<2x2xi32>
  %0 = "tf.SpaceToBatchND"(%arg0, %c0, %c1) : (tensor<1x6x6x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x5x5x2xf32>
  %1 = "tf.Conv2D"(%0, %arg1) {padding = "VALID", strides = [1, 2, 2, 1]} : (tensor<4x5x5x2xf32>, tensor<3x3x2x4xf32>) -> tensor<4x2x2x4xf32>
  %2 = "tf.BatchToSpaceND"(%1, %c0, %c2) : (tensor<4x2x2x4xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x4x4x4xf32>
  return %2 : tensor<1x4x4x4xf32>
}

// CHECK-LABEL: @padded_stays(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<2> : tensor<2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<2> : tensor<2x2xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0> : tensor<2x2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.SpaceToBatchND"(%arg0, %[[C0]], %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tf.Conv2D"(%[[V0]], %arg1) <{padding = "SAME", strides = [1, 1, 1, 1]}>
// CHECK-NEXT: %[[V2:.*]] = "tf.BatchToSpaceND"(%[[V1]], %[[C0]], %[[C2]])
// CHECK-NEXT: return %[[V2]]
func.func @padded_stays(%arg0: tensor<1x6x6x2xf32>, %arg1: tensor<3x3x2x4xf32>) -> tensor<1x10x10x4xf32> {
  %c0 = arith.constant dense<2> : tensor<2xi32>
  %c1 = arith.constant dense<2> : tensor<2x2xi32>
  %c2 = arith.constant dense<0> : tensor<2x2xi32>
  %0 = "tf.SpaceToBatchND"(%arg0, %c0, %c1) : (tensor<1x6x6x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x5x5x2xf32>
  %1 = "tf.Conv2D"(%0, %arg1) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<4x5x5x2xf32>, tensor<3x3x2x4xf32>) -> tensor<4x5x5x4xf32>
  %2 = "tf.BatchToSpaceND"(%1, %c0, %c2) : (tensor<4x5x5x4xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x10x10x4xf32>
  return %2 : tensor<1x10x10x4xf32>
}

// CHECK-LABEL: @dilated_twice_stays(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<2> : tensor<2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<2> : tensor<2x2xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0> : tensor<2x2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.SpaceToBatchND"(%arg0, %[[C0]], %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tf.Conv2D"(%[[V0]], %arg1) <{dilations = [1, 2, 2, 1], padding = "VALID", strides = [1, 1, 1, 1]}>
// CHECK-NEXT: %[[V2:.*]] = "tf.BatchToSpaceND"(%[[V1]], %[[C0]], %[[C2]])
// CHECK-NEXT: return %[[V2]]
func.func @dilated_twice_stays(%arg0: tensor<1x6x6x2xf32>, %arg1: tensor<3x3x2x4xf32>) -> tensor<1x2x2x4xf32> {
  %c0 = arith.constant dense<2> : tensor<2xi32>
  %c1 = arith.constant dense<2> : tensor<2x2xi32>
  %c2 = arith.constant dense<0> : tensor<2x2xi32>
  %0 = "tf.SpaceToBatchND"(%arg0, %c0, %c1) : (tensor<1x6x6x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x5x5x2xf32>
  %1 = "tf.Conv2D"(%0, %arg1) {dilations = [1, 2, 2, 1], padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<4x5x5x2xf32>, tensor<3x3x2x4xf32>) -> tensor<4x1x1x4xf32>
  %2 = "tf.BatchToSpaceND"(%1, %c0, %c2) : (tensor<4x1x1x4xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x2x2x4xf32>
  return %2 : tensor<1x2x2x4xf32>
}

// CHECK-LABEL: @other_blocks_stay(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<2> : tensor<2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<2> : tensor<2x2xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[4, 1]> : tensor<2xi32>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<0> : tensor<2x2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.SpaceToBatchND"(%arg0, %[[C0]], %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tf.Conv2D"(%[[V0]], %arg1) <{padding = "VALID", strides = [1, 1, 1, 1]}>
// CHECK-NEXT: %[[V2:.*]] = "tf.BatchToSpaceND"(%[[V1]], %[[C2]], %[[C3]])
// CHECK-NEXT: return %[[V2]]
func.func @other_blocks_stay(%arg0: tensor<1x6x6x2xf32>, %arg1: tensor<3x3x2x4xf32>) -> tensor<1x12x3x4xf32> {
  %c0 = arith.constant dense<2> : tensor<2xi32>
  %c1 = arith.constant dense<2> : tensor<2x2xi32>
  %c2 = arith.constant dense<[4, 1]> : tensor<2xi32>
  %c3 = arith.constant dense<0> : tensor<2x2xi32>
  %0 = "tf.SpaceToBatchND"(%arg0, %c0, %c1) : (tensor<1x6x6x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x5x5x2xf32>
  %1 = "tf.Conv2D"(%0, %arg1) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<4x5x5x2xf32>, tensor<3x3x2x4xf32>) -> tensor<4x3x3x4xf32>
  %2 = "tf.BatchToSpaceND"(%1, %c2, %c3) : (tensor<4x3x3x4xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x12x3x4xf32>
  return %2 : tensor<1x12x3x4xf32>
}

// CHECK-LABEL: @crop_past_padding_stays(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<2> : tensor<2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<2> : tensor<2x2xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<{{\[\[}}3, 0], [0, 0]]> : tensor<2x2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.SpaceToBatchND"(%arg0, %[[C0]], %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tf.Conv2D"(%[[V0]], %arg1) <{padding = "VALID", strides = [1, 1, 1, 1]}>
// CHECK-NEXT: %[[V2:.*]] = "tf.BatchToSpaceND"(%[[V1]], %[[C0]], %[[C2]])
// CHECK-NEXT: return %[[V2]]
func.func @crop_past_padding_stays(%arg0: tensor<1x6x6x2xf32>, %arg1: tensor<3x3x2x4xf32>) -> tensor<1x3x6x4xf32> {
  %c0 = arith.constant dense<2> : tensor<2xi32>
  %c1 = arith.constant dense<2> : tensor<2x2xi32>
  %c2 = arith.constant dense<[[3, 0], [0, 0]]> : tensor<2x2xi32>
  %0 = "tf.SpaceToBatchND"(%arg0, %c0, %c1) : (tensor<1x6x6x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x5x5x2xf32>
  %1 = "tf.Conv2D"(%0, %arg1) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<4x5x5x2xf32>, tensor<3x3x2x4xf32>) -> tensor<4x3x3x4xf32>
  %2 = "tf.BatchToSpaceND"(%1, %c0, %c2) : (tensor<4x3x3x4xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x3x6x4xf32>
  return %2 : tensor<1x3x6x4xf32>
}

// CHECK-LABEL: @shared_stays(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<2> : tensor<2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<2> : tensor<2x2xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0> : tensor<2x2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.SpaceToBatchND"(%arg0, %[[C0]], %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tf.Conv2D"(%[[V0]], %arg1) <{padding = "VALID", strides = [1, 1, 1, 1]}>
// CHECK-NEXT: %[[V2:.*]] = "tf.BatchToSpaceND"(%[[V1]], %[[C0]], %[[C2]])
// CHECK-NEXT: return %[[V2]], %[[V1]]
func.func @shared_stays(%arg0: tensor<1x6x6x2xf32>, %arg1: tensor<3x3x2x4xf32>) -> (tensor<1x6x6x4xf32>, tensor<4x3x3x4xf32>) {
  %c0 = arith.constant dense<2> : tensor<2xi32>
  %c1 = arith.constant dense<2> : tensor<2x2xi32>
  %c2 = arith.constant dense<0> : tensor<2x2xi32>
  %0 = "tf.SpaceToBatchND"(%arg0, %c0, %c1) : (tensor<1x6x6x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x5x5x2xf32>
  %1 = "tf.Conv2D"(%0, %arg1) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<4x5x5x2xf32>, tensor<3x3x2x4xf32>) -> tensor<4x3x3x4xf32>
  %2 = "tf.BatchToSpaceND"(%1, %c0, %c2) : (tensor<4x3x3x4xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x6x6x4xf32>
  return %2, %1 : tensor<1x6x6x4xf32>, tensor<4x3x3x4xf32>
}

// CHECK-LABEL: @new_batch_axis_stays(
// CHECK: "tf.SpaceToBatchND"(%arg0,
func.func @new_batch_axis_stays(%arg0: tensor<1x6x2xf32>) -> tensor<1x2x3x2xf32> {
  %block = arith.constant dense<2> : tensor<1xi32>
  %pads = arith.constant dense<0> : tensor<1x2xi32>
  %axis = arith.constant dense<0> : tensor<i32>
  %0 = "tf.SpaceToBatchND"(%arg0, %block, %pads) : (tensor<1x6x2xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<2x3x2xf32>
  %1 = "tf.ExpandDims"(%0, %axis) : (tensor<2x3x2xf32>, tensor<i32>) -> tensor<1x2x3x2xf32>
  return %1 : tensor<1x2x3x2xf32>
}

// CHECK-LABEL: @new_channel_axis_stays(
// CHECK: "tf.SpaceToBatchND"(%arg0,
func.func @new_channel_axis_stays(%arg0: tensor<1x6x2xf32>) -> tensor<2x3x2x1xf32> {
  %block = arith.constant dense<2> : tensor<1xi32>
  %pads = arith.constant dense<0> : tensor<1x2xi32>
  %axis = arith.constant dense<3> : tensor<i32>
  %0 = "tf.SpaceToBatchND"(%arg0, %block, %pads) : (tensor<1x6x2xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<2x3x2xf32>
  %1 = "tf.ExpandDims"(%0, %axis) : (tensor<2x3x2xf32>, tensor<i32>) -> tensor<2x3x2x1xf32>
  return %1 : tensor<2x3x2x1xf32>
}

// CHECK-LABEL: @shared_blocks_stay(
// CHECK: "tf.SpaceToBatchND"(%arg0,
func.func @shared_blocks_stay(%arg0: tensor<1x6x2xf32>) -> (tensor<2x1x3x2xf32>, tensor<2x3x2xf32>) {
  %block = arith.constant dense<2> : tensor<1xi32>
  %pads = arith.constant dense<0> : tensor<1x2xi32>
  %axis = arith.constant dense<1> : tensor<i32>
  %0 = "tf.SpaceToBatchND"(%arg0, %block, %pads) : (tensor<1x6x2xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<2x3x2xf32>
  %1 = "tf.ExpandDims"(%0, %axis) : (tensor<2x3x2xf32>, tensor<i32>) -> tensor<2x1x3x2xf32>
  return %1, %0 : tensor<2x1x3x2xf32>, tensor<2x3x2xf32>
}

// CHECK-LABEL: @image_stays_at_rank_4(
// CHECK: "tf.SpaceToBatchND"(%arg0,
func.func @image_stays_at_rank_4(%arg0: tensor<1x6x2x2xf32>) -> tensor<2x1x3x2x2xf32> {
  %block = arith.constant dense<2> : tensor<1xi32>
  %pads = arith.constant dense<0> : tensor<1x2xi32>
  %axis = arith.constant dense<1> : tensor<i32>
  %0 = "tf.SpaceToBatchND"(%arg0, %block, %pads) : (tensor<1x6x2x2xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<2x3x2x2xf32>
  %1 = "tf.ExpandDims"(%0, %axis) : (tensor<2x3x2x2xf32>, tensor<i32>) -> tensor<2x1x3x2x2xf32>
  return %1 : tensor<2x1x3x2x2xf32>
}

// CHECK-LABEL: @squeeze_of_two_axes_stays(
// CHECK: "tf.Squeeze"(%arg0)
func.func @squeeze_of_two_axes_stays(%arg0: tensor<2x1x1x3x2xf32>) -> tensor<1x6x2xf32> {
  %block = arith.constant dense<2> : tensor<1xi32>
  %crops = arith.constant dense<0> : tensor<1x2xi32>
  %0 = "tf.Squeeze"(%arg0) {squeeze_dims = [1, 2]} : (tensor<2x1x1x3x2xf32>) -> tensor<2x3x2xf32>
  %1 = "tf.BatchToSpaceND"(%0, %block, %crops) : (tensor<2x3x2xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<1x6x2xf32>
  return %1 : tensor<1x6x2xf32>
}
