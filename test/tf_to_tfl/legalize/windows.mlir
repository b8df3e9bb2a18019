// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @conv2d(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[3, 0, 1, 2]> : tensor<4xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg1, %[[C0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0.000000e+00> : tensor<4xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.conv_2d"(%arg0, %[[V0]], %[[C1]]) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 3 : i32}>
// CHECK-NEXT: return %[[V1]]
func.func @conv2d(%arg0: tensor<?x7x8x2xf32>, %arg1: tensor<3x2x2x4xf32>) -> tensor<?x4x3x4xf32> {
  %0 = "tf.Conv2D"(%arg0, %arg1) {padding = "SAME", strides = [1, 2, 3, 1]} : (tensor<?x7x8x2xf32>, tensor<3x2x2x4xf32>) -> tensor<?x4x3x4xf32>
  return %0 : tensor<?x4x3x4xf32>
}

// CHECK-LABEL: @constant_filter_is_transposed(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{.*}}> : tensor<3x1x1x2xf32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0.000000e+00> : tensor<3xf32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.conv_2d"(%arg0, %[[C0]], %[[C1]]) <{dilation_h_factor = 2 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}>
// CHECK-NEXT: return %[[V0]]
func.func @constant_filter_is_transposed(%arg0: tensor<1x3x3x2xf32>) -> tensor<1x3x3x3xf32> {
  %c0 = arith.constant dense<[[[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]]]> : tensor<1x1x2x3xf32>
  %0 = "tf.Conv2D"(%arg0, %c0) {dilations = [1, 2, 1, 1], padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<1x3x3x2xf32>, tensor<1x1x2x3xf32>) -> tensor<1x3x3x3xf32>
  return %0 : tensor<1x3x3x3xf32>
}

// CHECK-LABEL: @groups(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[3, 0, 1, 2]> : tensor<4xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg1, %[[C0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0.000000e+00> : tensor<6xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.conv_2d"(%arg0, %[[V0]], %[[C1]]) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}>
// CHECK-NEXT: return %[[V1]]
func.func @groups(%arg0: tensor<1x4x4x4xf32>, %arg1: tensor<3x3x2x6xf32>) -> tensor<1x4x4x6xf32> {
  %0 = "tf.Conv2D"(%arg0, %arg1) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x4x4x4xf32>, tensor<3x3x2x6xf32>) -> tensor<1x4x4x6xf32>
  return %0 : tensor<1x4x4x6xf32>
}

// CHECK-LABEL: @group_for_each_channel(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 3, 3, 4]> : tensor<4xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg1, %[[C0]]) {{.*}} -> tensor<1x3x3x4xf32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0.000000e+00> : tensor<4xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.depthwise_conv_2d"(%arg0, %[[V0]], %[[C1]]) <{depth_multiplier = 2 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}>
// CHECK-NEXT: return %[[V1]]
func.func @group_for_each_channel(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<3x3x1x4xf32>) -> tensor<1x4x4x4xf32> {
  %0 = "tf.Conv2D"(%arg0, %arg1) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x4x4x2xf32>, tensor<3x3x1x4xf32>) -> tensor<1x4x4x4xf32>
  return %0 : tensor<1x4x4x4xf32>
}

// CHECK-LABEL: @one_channel_is_not_depthwise(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[3, 0, 1, 2]> : tensor<4xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg1, %[[C0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0.000000e+00> : tensor<4xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.conv_2d"(%arg0, %[[V0]], %[[C1]]) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}>
// CHECK-NEXT: return %[[V1]]
func.func @one_channel_is_not_depthwise(%arg0: tensor<1x4x4x1xf32>, %arg1: tensor<3x3x1x4xf32>) -> tensor<1x4x4x4xf32> {
  %0 = "tf.Conv2D"(%arg0, %arg1) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x4x4x1xf32>, tensor<3x3x1x4xf32>) -> tensor<1x4x4x4xf32>
  return %0 : tensor<1x4x4x4xf32>
}

// CHECK-LABEL: @unknown_output_channels_stay(
// CHECK: "tf.Conv2D"
func.func @unknown_output_channels_stay(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<3x3x2x?xf32>) -> tensor<1x4x4x?xf32> {
  %0 = "tf.Conv2D"(%arg0, %arg1) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<1x4x4x2xf32>, tensor<3x3x2x?xf32>) -> tensor<1x4x4x?xf32>
  return %0 : tensor<1x4x4x?xf32>
}

// CHECK-LABEL: @depthwise(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{.*}}> : tensor<1x1x2x6xf32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0.000000e+00> : tensor<6xf32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.depthwise_conv_2d"(%arg0, %[[C0]], %[[C1]]) <{depth_multiplier = 3 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 2 : i32}>
// CHECK-NEXT: return %[[V0]]
func.func @depthwise(%arg0: tensor<1x5x5x2xf32>) -> tensor<1x3x3x6xf32> {
  %c0 = arith.constant dense<[[[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]], [[7.0, 8.0, 9.0], [10.0, 11.0, 12.0]]]]> : tensor<1x2x2x3xf32>
  %0 = "tf.DepthwiseConv2dNative"(%arg0, %c0) {padding = "SAME", strides = [1, 2, 2, 1]} : (tensor<1x5x5x2xf32>, tensor<1x2x2x3xf32>) -> tensor<1x3x3x6xf32>
  return %0 : tensor<1x3x3x6xf32>
}

// CHECK-LABEL: @backprop_input(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 6, 5, 2]> : tensor<4xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[2, 0, 1, 3]> : tensor<4xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg1, %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.no_value"() <{value}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.transpose_conv"(%[[C0]], %[[V0]], %arg0, %[[V1]]) <{fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 2 : i32}>
// CHECK-NEXT: return %[[V2]]
func.func @backprop_input(%arg0: tensor<1x3x3x4xf32>, %arg1: tensor<3x2x2x4xf32>) -> tensor<1x6x5x2xf32> {
  %c0 = arith.constant dense<[1, 6, 5, 2]> : tensor<4xi32>
  %0 = "tf.Conv2DBackpropInput"(%c0, %arg1, %arg0) {padding = "SAME", strides = [1, 2, 2, 1]} : (tensor<4xi32>, tensor<3x2x2x4xf32>, tensor<1x3x3x4xf32>) -> tensor<1x6x5x2xf32>
  return %0 : tensor<1x6x5x2xf32>
}

// CHECK-LABEL: @dilated_backprop_stays(
// CHECK: "tf.Conv2DBackpropInput"
func.func @dilated_backprop_stays(%arg0: tensor<1x3x3x4xf32>, %arg1: tensor<3x3x2x4xf32>) -> tensor<1x3x3x2xf32> {
  %c0 = arith.constant dense<[1, 3, 3, 2]> : tensor<4xi32>
  %0 = "tf.Conv2DBackpropInput"(%c0, %arg1, %arg0) {dilations = [1, 2, 2, 1], padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<4xi32>, tensor<3x3x2x4xf32>, tensor<1x3x3x4xf32>) -> tensor<1x3x3x2xf32>
  return %0 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @padded_backprop_stays(
// CHECK: "tf.Conv2DBackpropInput"
func.func @padded_backprop_stays(%arg0: tensor<1x3x3x4xf32>, %arg1: tensor<1x1x2x4xf32>) -> tensor<1x2x2x2xf32> {
  %c0 = arith.constant dense<[1, 2, 2, 2]> : tensor<4xi32>
  %0 = "tf.Conv2DBackpropInput"(%c0, %arg1, %arg0) {explicit_paddings = [0, 0, 1, 0, 1, 0, 0, 0], padding = "EXPLICIT", strides = [1, 1, 1, 1]} : (tensor<4xi32>, tensor<1x1x2x4xf32>, tensor<1x3x3x4xf32>) -> tensor<1x2x2x2xf32>
  return %0 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @grouped_backprop_stays(
// CHECK: "tf.Conv2DBackpropInput"
func.func @grouped_backprop_stays(%arg0: tensor<1x3x3x4xf32>, %arg1: tensor<1x1x1x4xf32>) -> tensor<1x3x3x2xf32> {
  %c0 = arith.constant dense<[1, 3, 3, 2]> : tensor<4xi32>
  %0 = "tf.Conv2DBackpropInput"(%c0, %arg1, %arg0) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<4xi32>, tensor<1x1x1x4xf32>, tensor<1x3x3x4xf32>) -> tensor<1x3x3x2xf32>
  return %0 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @backprop_to_spatial_sizes_stays(
// CHECK: "tf.Conv2DBackpropInput"
func.func @backprop_to_spatial_sizes_stays(%arg0: tensor<1x3x3x4xf32>, %arg1: tensor<1x1x2x4xf32>) -> tensor<1x3x3x2xf32> {
  %c0 = arith.constant dense<3> : tensor<2xi32>
  %0 = "tf.Conv2DBackpropInput"(%c0, %arg1, %arg0) {padding = "SAME", strides = [1, 1, 1, 1]} : (tensor<2xi32>, tensor<1x1x2x4xf32>, tensor<1x3x3x4xf32>) -> tensor<1x3x3x2xf32>
  return %0 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @conv3d(
// CHECK-NEXT: %[[V0:.*]] = "tfl.no_value"() <{value}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.conv_3d"(%arg0, %arg1, %[[V0]]) <{dilation_d_factor = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_d = 1 : i32, stride_h = 2 : i32, stride_w = 3 : i32}>
// CHECK-NEXT: return %[[V1]]
func.func @conv3d(%arg0: tensor<1x3x4x5x2xf32>, %arg1: tensor<2x2x2x2x3xf32>) -> tensor<1x3x2x2x3xf32> {
  %0 = "tf.Conv3D"(%arg0, %arg1) {padding = "SAME", strides = [1, 1, 2, 3, 1]} : (tensor<1x3x4x5x2xf32>, tensor<2x2x2x2x3xf32>) -> tensor<1x3x2x2x3xf32>
  return %0 : tensor<1x3x2x2x3xf32>
}

// CHECK-LABEL: @conv3d_backprop_input(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 4, 4, 2, 2]> : tensor<5xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[1, 4, 5, 3, 2]> : tensor<5xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.no_value"() <{value}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.conv_3d_transpose"(%[[C1]], %arg1, %arg0, %[[V0]]) <{dilation_d_factor = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_d = 2 : i32, stride_h = 2 : i32, stride_w = 1 : i32}>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0> : tensor<5xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.slice"(%[[V1]], %[[C2]], %[[C0]]) {{.*}} -> tensor<1x4x4x2x2xf32>
// CHECK-NEXT: return %[[V2]]
func.func @conv3d_backprop_input(%arg0: tensor<1x2x2x2x3xf32>, %arg1: tensor<2x3x2x2x3xf32>) -> tensor<1x4x4x2x2xf32> {
  %c0 = arith.constant dense<[1, 4, 4, 2, 2]> : tensor<5xi32>
  %0 = "tf.Conv3DBackpropInputV2"(%c0, %arg1, %arg0) {padding = "SAME", strides = [1, 2, 2, 1, 1]} : (tensor<5xi32>, tensor<2x3x2x2x3xf32>, tensor<1x2x2x2x3xf32>) -> tensor<1x4x4x2x2xf32>
  return %0 : tensor<1x4x4x2x2xf32>
}

// CHECK-LABEL: @pools(
// CHECK-NEXT: %[[V0:.*]] = "tfl.average_pool_2d"(%arg0) <{filter_height = 2 : i32, filter_width = 3 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 1 : i32}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.max_pool_2d"(%arg0) <{filter_height = 2 : i32, filter_width = 3 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 1 : i32}>
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @pools(%arg0: tensor<1x5x6x2xf32>) -> (tensor<1x3x6x2xf32>, tensor<1x3x6x2xf32>) {
  %0 = "tf.AvgPool"(%arg0) {ksize = [1, 2, 3, 1], padding = "SAME", strides = [1, 2, 1, 1]} : (tensor<1x5x6x2xf32>) -> tensor<1x3x6x2xf32>
  %1 = "tf.MaxPool"(%arg0) {ksize = [1, 2, 3, 1], padding = "SAME", strides = [1, 2, 1, 1]} : (tensor<1x5x6x2xf32>) -> tensor<1x3x6x2xf32>
  return %0, %1 : tensor<1x3x6x2xf32>, tensor<1x3x6x2xf32>
}

// CHECK-LABEL: @pool_across_channels_stays(
// CHECK: "tf.MaxPool"
func.func @pool_across_channels_stays(%arg0: tensor<1x2x2x4xf32>) -> tensor<1x2x2x2xf32> {
  %0 = "tf.MaxPool"(%arg0) {ksize = [1, 1, 1, 2], padding = "VALID", strides = [1, 1, 1, 2]} : (tensor<1x2x2x4xf32>) -> tensor<1x2x2x2xf32>
  return %0 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @local_response_norm(
// CHECK-NEXT: %[[V0:.*]] = "tfl.local_response_normalization"(%arg0) <{alpha = 5.000000e-01 : f32, beta = 7.500000e-01 : f32, bias = 1.500000e+00 : f32, radius = 2 : i32}>
// CHECK-NEXT: return %[[V0]]
func.func @local_response_norm(%arg0: tensor<1x2x2x5xf32>) -> tensor<1x2x2x5xf32> {
  %0 = "tf.LRN"(%arg0) {alpha = 0.5 : f32, beta = 0.75 : f32, bias = 1.5 : f32, depth_radius = 2} : (tensor<1x2x2x5xf32>) -> tensor<1x2x2x5xf32>
  return %0 : tensor<1x2x2x5xf32>
}

// CHECK-LABEL: @quantized_filter_is_transposed(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{\[\[}}{{\[\[}}1.000000e+00]]], {{\[\[\[}}2.000000e+00]]]]> : tensor<2x1x1x1xf32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.quantize"(%[[C0]]) {{.*}} -> tensor<2x1x1x1x!quant.uniform<i8:f32:0, {5.000000e-01,2.500000e-01}>>
// CHECK-NEXT: %[[V1:.*]] = "tfl.dequantize"(%[[V0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0.000000e+00> : tensor<2xf32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.conv_2d"(%arg0, %[[V1]], %[[C1]]) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}>
// CHECK-NEXT: return %[[V2]]
func.func @quantized_filter_is_transposed(%arg0: tensor<1x3x3x1xf32>) -> tensor<1x3x3x2xf32> {
  %c0 = arith.constant dense<[[[[1.0, 2.0]]]]> : tensor<1x1x1x2xf32>
  %0 = "tfl.quantize"(%c0) {qtype = tensor<1x1x1x2x!quant.uniform<i8:f32:3, {0.5, 0.25}>>} : (tensor<1x1x1x2xf32>) -> tensor<1x1x1x2x!quant.uniform<i8:f32:3, {0.5, 0.25}>>
  %1 = "tfl.dequantize"(%0) : (tensor<1x1x1x2x!quant.uniform<i8:f32:3, {0.5, 0.25}>>) -> tensor<1x1x1x2xf32>
  %2 = "tf.Conv2D"(%arg0, %1) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<1x3x3x1xf32>, tensor<1x1x1x2xf32>) -> tensor<1x3x3x2xf32>
  return %2 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @transpose_of_unknown_groups_stays(
// CHECK: "tf.Conv3DBackpropInputV2"
func.func @transpose_of_unknown_groups_stays(%arg0: tensor<5xi32>, %arg1: tensor<1x1x1x2x4xf32>, %arg2: tensor<1x2x2x2x4xf32>) -> tensor<1x2x2x2x?xf32> {
  %0 = "tf.Conv3DBackpropInputV2"(%arg0, %arg1, %arg2) {padding = "VALID", strides = [1, 1, 1, 1, 1]} : (tensor<5xi32>, tensor<1x1x1x2x4xf32>, tensor<1x2x2x2x4xf32>) -> tensor<1x2x2x2x?xf32>
  return %0 : tensor<1x2x2x2x?xf32>
}

// CHECK-LABEL: @dilation_along_channels_stays(
// CHECK: "tf.Conv2D"(%arg0
func.func @dilation_along_channels_stays(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<1x1x2x2xf32>) -> tensor<1x4x4x2xf32> {
  %0 = "tf.Conv2D"(%arg0, %arg1) {dilations = [1, 1, 1, 2], padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<1x4x4x2xf32>, tensor<1x1x2x2xf32>) -> tensor<1x4x4x2xf32>
  return %0 : tensor<1x4x4x2xf32>
}

// CHECK-LABEL: @constant_sizes_rule_out_groups(
// CHECK: "tfl.transpose_conv"
func.func @constant_sizes_rule_out_groups(%arg0: tensor<1x1x2x4xf32>, %arg1: tensor<1x2x2x4xf32>) -> tensor<*xf32> {
  %c0 = arith.constant dense<[1, 2, 2, 2]> : tensor<4xi32>
  %0 = "tf.Conv2DBackpropInput"(%c0, %arg0, %arg1) {padding = "VALID", strides = [1, 1, 1, 1]} : (tensor<4xi32>, tensor<1x1x2x4xf32>, tensor<1x2x2x4xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: @dilated_conv3d(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{.*}}> : tensor<3x1x1x1x1xf32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.no_value"() <{value}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.conv_3d"(%arg0, %[[C0]], %[[V0]]) <{dilation_d_factor = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_d = 1 : i32, stride_h = 1 : i32, stride_w = 1 : i32}>
// CHECK-NEXT: return %[[V1]]
func.func @dilated_conv3d(%arg0: tensor<1x3x1x1x1xf32>) -> tensor<1x1x1x1x1xf32> {
  %c0 = arith.constant dense<3.0> : tensor<2x1x1x1x1xf32>
  %0 = "tf.Conv3D"(%arg0, %c0) {dilations = [1, 2, 1, 1, 1], padding = "VALID", strides = [1, 1, 1, 1, 1]} : (tensor<1x3x1x1x1xf32>, tensor<2x1x1x1x1xf32>) -> tensor<1x1x1x1x1xf32>
  return %0 : tensor<1x1x1x1x1xf32>
}
