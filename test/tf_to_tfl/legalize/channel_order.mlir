// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @conv2d(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg0, %[[C0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<{{\[\[}}0, 0], [1, 0], [2, 1], [0, 0]]> : tensor<4x2xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.pad"(%[[V0]], %[[C1]])
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[3, 0, 1, 2]> : tensor<4xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.transpose"(%arg1, %[[C2]])
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<0.000000e+00> : tensor<4xf32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.conv_2d"(%[[V1]], %[[V2]], %[[C3]]) <{dilation_h_factor = 1 : i32, dilation_w_factor = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 1 : i32}>
// CHECK-NEXT: %[[C4:.*]] = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
// CHECK-NEXT: %[[V4:.*]] = "tfl.transpose"(%[[V3]], %[[C4]])
// CHECK-NEXT: return %[[V4]]
func.func @conv2d(%arg0: tensor<1x2x5x6xf32>, %arg1: tensor<3x3x2x4xf32>) -> tensor<1x4x2x5xf32> {
  %0 = "tf.Conv2D"(%arg0, %arg1) {data_format = "NCHW", dilations = [1, 1, 1, 2], explicit_paddings = [0, 0, 0, 0, 1, 0, 2, 1], padding = "EXPLICIT", strides = [1, 1, 2, 1]} : (tensor<1x2x5x6xf32>, tensor<3x3x2x4xf32>) -> tensor<1x4x2x5xf32>
  return %0 : tensor<1x4x2x5xf32>
}

// CHECK-LABEL: @depthwise(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg0, %[[C0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[1, 3, 3, 4]> : tensor<4xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.reshape"(%arg1, %[[C1]]) {{.*}} -> tensor<1x3x3x4xf32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0.000000e+00> : tensor<4xf32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.depthwise_conv_2d"(%[[V0]], %[[V1]], %[[C2]]) <{depth_multiplier = 2 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 2 : i32}>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.transpose"(%[[V2]], %[[C3]])
// CHECK-NEXT: return %[[V3]]
func.func @depthwise(%arg0: tensor<1x2x5x6xf32>, %arg1: tensor<3x3x2x2xf32>) -> tensor<1x4x3x3xf32> {
  %0 = "tf.DepthwiseConv2dNative"(%arg0, %arg1) {data_format = "NCHW", padding = "SAME", strides = [1, 1, 2, 2]} : (tensor<1x2x5x6xf32>, tensor<3x3x2x2xf32>) -> tensor<1x4x3x3xf32>
  return %0 : tensor<1x4x3x3xf32>
}

// CHECK-LABEL: @backprop_input(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 4, 6, 2]> : tensor<4xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg0, %[[C1]])
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[2, 0, 1, 3]> : tensor<4xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.transpose"(%arg1, %[[C2]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.no_value"() <{value}>
// CHECK-NEXT: %[[V3:.*]] = "tfl.transpose_conv"(%[[C0]], %[[V1]], %[[V0]], %[[V2]]) <{fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 2 : i32}>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
// CHECK-NEXT: %[[V4:.*]] = "tfl.transpose"(%[[V3]], %[[C3]])
// CHECK-NEXT: return %[[V4]]
func.func @backprop_input(%arg0: tensor<1x4x2x3xf32>, %arg1: tensor<3x3x2x4xf32>) -> tensor<1x2x4x6xf32> {
  %c0 = arith.constant dense<[1, 2, 4, 6]> : tensor<4xi32>
  %0 = "tf.Conv2DBackpropInput"(%c0, %arg1, %arg0) {data_format = "NCHW", padding = "SAME", strides = [1, 1, 2, 2]} : (tensor<4xi32>, tensor<3x3x2x4xf32>, tensor<1x4x2x3xf32>) -> tensor<1x2x4x6xf32>
  return %0 : tensor<1x2x4x6xf32>
}

// CHECK-LABEL: @conv3d(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 2, 3, 4, 1]> : tensor<5xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.no_value"() <{value}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.conv_3d"(%[[V0]], %arg1, %[[V1]]) <{dilation_d_factor = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_d = 1 : i32, stride_h = 2 : i32, stride_w = 1 : i32}>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[0, 4, 1, 2, 3]> : tensor<5xi32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.transpose"(%[[V2]], %[[C1]])
// CHECK-NEXT: return %[[V3]]
func.func @conv3d(%arg0: tensor<1x2x3x4x5xf32>, %arg1: tensor<2x2x2x2x3xf32>) -> tensor<1x3x2x2x4xf32> {
  %0 = "tf.Conv3D"(%arg0, %arg1) {data_format = "NCDHW", padding = "VALID", strides = [1, 1, 1, 2, 1]} : (tensor<1x2x3x4x5xf32>, tensor<2x2x2x2x3xf32>) -> tensor<1x3x2x2x4xf32>
  return %0 : tensor<1x3x2x2x4xf32>
}

// CHECK-LABEL: @avg_pool(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.average_pool_2d"(%[[V0]]) <{filter_height = 2 : i32, filter_width = 3 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 1 : i32}>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.transpose"(%[[V1]], %[[C1]])
// CHECK-NEXT: return %[[V2]]
func.func @avg_pool(%arg0: tensor<1x2x5x6xf32>) -> tensor<1x2x3x6xf32> {
  %0 = "tf.AvgPool"(%arg0) {data_format = "NCHW", ksize = [1, 1, 2, 3], padding = "SAME", strides = [1, 1, 2, 1]} : (tensor<1x2x5x6xf32>) -> tensor<1x2x3x6xf32>
  return %0 : tensor<1x2x3x6xf32>
}

// CHECK-LABEL: @max_pool(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.max_pool_2d"(%[[V0]]) <{filter_height = 2 : i32, filter_width = 3 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 1 : i32}>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.transpose"(%[[V1]], %[[C1]])
// CHECK-NEXT: return %[[V2]]
func.func @max_pool(%arg0: tensor<1x2x5x6xf32>) -> tensor<1x2x3x6xf32> {
  %0 = "tf.MaxPool"(%arg0) {data_format = "NCHW", ksize = [1, 1, 2, 3], padding = "SAME", strides = [1, 1, 2, 1]} : (tensor<1x2x5x6xf32>) -> tensor<1x2x3x6xf32>
  return %0 : tensor<1x2x3x6xf32>
}

// CHECK-LABEL: @space_to_depth(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.space_to_depth"(%[[V0]]) <{block_size = 2 : i32}>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.transpose"(%[[V1]], %[[C1]])
// CHECK-NEXT: return %[[V2]]
func.func @space_to_depth(%arg0: tensor<1x8x2x4xf32>) -> tensor<1x32x1x2xf32> {
  %0 = "tf.SpaceToDepth"(%arg0) {block_size = 2, data_format = "NCHW"} : (tensor<1x8x2x4xf32>) -> tensor<1x32x1x2xf32>
  return %0 : tensor<1x32x1x2xf32>
}

// CHECK-LABEL: @depth_to_space(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.depth_to_space"(%[[V0]]) <{block_size = 2 : i32}>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.transpose"(%[[V1]], %[[C1]])
// CHECK-NEXT: return %[[V2]]
func.func @depth_to_space(%arg0: tensor<1x8x2x4xf32>) -> tensor<1x2x4x8xf32> {
  %0 = "tf.DepthToSpace"(%arg0) {block_size = 2, data_format = "NCHW"} : (tensor<1x8x2x4xf32>) -> tensor<1x2x4x8xf32>
  return %0 : tensor<1x2x4x8xf32>
}
