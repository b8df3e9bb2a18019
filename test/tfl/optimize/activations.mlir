// RUN: graft-opt %s --tfl-optimize --only-rule='FuseRelu*,Activate*' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @fully_connected(
// CHECK: "tfl.fully_connected"{{.*}}"RELU"
// CHECK-NEXT: "tfl.fully_connected"{{.*}}"RELU6"
// CHECK-NEXT: "tfl.fully_connected"{{.*}}"RELU_N1_TO_1"
// CHECK-NEXT: "tfl.fully_connected"{{.*}}"RELU6"
// CHECK-NEXT: return
func.func @fully_connected(%x: tensor<2x3xf32>, %y: tensor<4x3xf32>) -> (tensor<2x4xf32>, tensor<2x4xf32>, tensor<2x4xf32>, tensor<2x4xf32>) {
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.fully_connected"(%x, %y, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x3xf32>, tensor<4x3xf32>, none) -> tensor<2x4xf32>
  %1 = "tfl.relu"(%0) : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %2 = "tfl.fully_connected"(%x, %y, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x3xf32>, tensor<4x3xf32>, none) -> tensor<2x4xf32>
  %3 = "tfl.relu6"(%2) : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %4 = "tfl.fully_connected"(%x, %y, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x3xf32>, tensor<4x3xf32>, none) -> tensor<2x4xf32>
  %5 = "tfl.relu_n1_to_1"(%4) : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %6 = "tfl.fully_connected"(%x, %y, %none) <{fused_activation_function = "RELU", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x3xf32>, tensor<4x3xf32>, none) -> tensor<2x4xf32>
  %7 = "tfl.minimum"(%6, %c) : (tensor<2x4xf32>, tensor<f32>) -> tensor<2x4xf32>
  return %1, %3, %5, %7 : tensor<2x4xf32>, tensor<2x4xf32>, tensor<2x4xf32>, tensor<2x4xf32>
}

// CHECK-LABEL: @conv_2d(
// CHECK: "tfl.conv_2d"{{.*}}"RELU"
// CHECK-NEXT: "tfl.conv_2d"{{.*}}"RELU6"
// CHECK-NEXT: "tfl.conv_2d"{{.*}}"RELU_N1_TO_1"
// CHECK-NEXT: "tfl.conv_2d"{{.*}}"RELU6"
// CHECK-NEXT: return
func.func @conv_2d(%x: tensor<1x2x2x1xf32>, %y: tensor<1x1x1x1xf32>) -> (tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>) {
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.conv_2d"(%x, %y, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>, tensor<1x1x1x1xf32>, none) -> tensor<1x2x2x1xf32>
  %1 = "tfl.relu"(%0) : (tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
  %2 = "tfl.conv_2d"(%x, %y, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>, tensor<1x1x1x1xf32>, none) -> tensor<1x2x2x1xf32>
  %3 = "tfl.relu6"(%2) : (tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
  %4 = "tfl.conv_2d"(%x, %y, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>, tensor<1x1x1x1xf32>, none) -> tensor<1x2x2x1xf32>
  %5 = "tfl.relu_n1_to_1"(%4) : (tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
  %6 = "tfl.conv_2d"(%x, %y, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "RELU", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>, tensor<1x1x1x1xf32>, none) -> tensor<1x2x2x1xf32>
  %7 = "tfl.minimum"(%6, %c) : (tensor<1x2x2x1xf32>, tensor<f32>) -> tensor<1x2x2x1xf32>
  return %1, %3, %5, %7 : tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>
}

// CHECK-LABEL: @depthwise_conv_2d(
// CHECK: "tfl.depthwise_conv_2d"{{.*}}"RELU"
// CHECK-NEXT: "tfl.depthwise_conv_2d"{{.*}}"RELU6"
// CHECK-NEXT: "tfl.depthwise_conv_2d"{{.*}}"RELU_N1_TO_1"
// CHECK-NEXT: "tfl.depthwise_conv_2d"{{.*}}"RELU6"
// CHECK-NEXT: return
func.func @depthwise_conv_2d(%x: tensor<1x2x2x1xf32>, %y: tensor<1x1x1x1xf32>) -> (tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>) {
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.depthwise_conv_2d"(%x, %y, %none) <{depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>, tensor<1x1x1x1xf32>, none) -> tensor<1x2x2x1xf32>
  %1 = "tfl.relu"(%0) : (tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
  %2 = "tfl.depthwise_conv_2d"(%x, %y, %none) <{depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>, tensor<1x1x1x1xf32>, none) -> tensor<1x2x2x1xf32>
  %3 = "tfl.relu6"(%2) : (tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
  %4 = "tfl.depthwise_conv_2d"(%x, %y, %none) <{depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>, tensor<1x1x1x1xf32>, none) -> tensor<1x2x2x1xf32>
  %5 = "tfl.relu_n1_to_1"(%4) : (tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
  %6 = "tfl.depthwise_conv_2d"(%x, %y, %none) <{depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "RELU", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>, tensor<1x1x1x1xf32>, none) -> tensor<1x2x2x1xf32>
  %7 = "tfl.minimum"(%6, %c) : (tensor<1x2x2x1xf32>, tensor<f32>) -> tensor<1x2x2x1xf32>
  return %1, %3, %5, %7 : tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>
}

// CHECK-LABEL: @transpose_conv(
// CHECK: "tfl.transpose_conv"{{.*}}"RELU"
// CHECK-NEXT: "tfl.transpose_conv"{{.*}}"RELU6"
// CHECK-NEXT: "tfl.transpose_conv"{{.*}}"RELU_N1_TO_1"
// CHECK-NEXT: "tfl.transpose_conv"{{.*}}"RELU6"
// CHECK-NEXT: return
func.func @transpose_conv(%x: tensor<1x2x2x1xf32>, %y: tensor<1x1x1x1xf32>) -> (tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>) {
  %shape = arith.constant dense<[1, 2, 2, 1]> : tensor<4xi32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.transpose_conv"(%shape, %y, %x, %none) <{fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<4xi32>, tensor<1x1x1x1xf32>, tensor<1x2x2x1xf32>, none) -> tensor<1x2x2x1xf32>
  %1 = "tfl.relu"(%0) : (tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
  %2 = "tfl.transpose_conv"(%shape, %y, %x, %none) <{fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<4xi32>, tensor<1x1x1x1xf32>, tensor<1x2x2x1xf32>, none) -> tensor<1x2x2x1xf32>
  %3 = "tfl.relu6"(%2) : (tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
  %4 = "tfl.transpose_conv"(%shape, %y, %x, %none) <{fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<4xi32>, tensor<1x1x1x1xf32>, tensor<1x2x2x1xf32>, none) -> tensor<1x2x2x1xf32>
  %5 = "tfl.relu_n1_to_1"(%4) : (tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
  %6 = "tfl.transpose_conv"(%shape, %y, %x, %none) <{fused_activation_function = "RELU", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<4xi32>, tensor<1x1x1x1xf32>, tensor<1x2x2x1xf32>, none) -> tensor<1x2x2x1xf32>
  %7 = "tfl.minimum"(%6, %c) : (tensor<1x2x2x1xf32>, tensor<f32>) -> tensor<1x2x2x1xf32>
  return %1, %3, %5, %7 : tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>
}

// CHECK-LABEL: @conv_3d(
// CHECK: "tfl.conv_3d"{{.*}}"RELU"
// CHECK-NEXT: "tfl.conv_3d"{{.*}}"RELU6"
// CHECK-NEXT: "tfl.conv_3d"{{.*}}"RELU_N1_TO_1"
// CHECK-NEXT: "tfl.conv_3d"{{.*}}"RELU6"
// CHECK-NEXT: return
func.func @conv_3d(%x: tensor<1x1x2x2x1xf32>, %y: tensor<1x1x1x1x1xf32>) -> (tensor<1x1x2x2x1xf32>, tensor<1x1x2x2x1xf32>, tensor<1x1x2x2x1xf32>, tensor<1x1x2x2x1xf32>) {
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.conv_3d"(%x, %y, %none) <{dilation_d_factor = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_d = 1 : i32, stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x1x2x2x1xf32>, tensor<1x1x1x1x1xf32>, none) -> tensor<1x1x2x2x1xf32>
  %1 = "tfl.relu"(%0) : (tensor<1x1x2x2x1xf32>) -> tensor<1x1x2x2x1xf32>
  %2 = "tfl.conv_3d"(%x, %y, %none) <{dilation_d_factor = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_d = 1 : i32, stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x1x2x2x1xf32>, tensor<1x1x1x1x1xf32>, none) -> tensor<1x1x2x2x1xf32>
  %3 = "tfl.relu6"(%2) : (tensor<1x1x2x2x1xf32>) -> tensor<1x1x2x2x1xf32>
  %4 = "tfl.conv_3d"(%x, %y, %none) <{dilation_d_factor = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_d = 1 : i32, stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x1x2x2x1xf32>, tensor<1x1x1x1x1xf32>, none) -> tensor<1x1x2x2x1xf32>
  %5 = "tfl.relu_n1_to_1"(%4) : (tensor<1x1x2x2x1xf32>) -> tensor<1x1x2x2x1xf32>
  %6 = "tfl.conv_3d"(%x, %y, %none) <{dilation_d_factor = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "RELU", padding = "VALID", stride_d = 1 : i32, stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x1x2x2x1xf32>, tensor<1x1x1x1x1xf32>, none) -> tensor<1x1x2x2x1xf32>
  %7 = "tfl.minimum"(%6, %c) : (tensor<1x1x2x2x1xf32>, tensor<f32>) -> tensor<1x1x2x2x1xf32>
  return %1, %3, %5, %7 : tensor<1x1x2x2x1xf32>, tensor<1x1x2x2x1xf32>, tensor<1x1x2x2x1xf32>, tensor<1x1x2x2x1xf32>
}

// CHECK-LABEL: @average_pool_2d(
// CHECK: "tfl.average_pool_2d"{{.*}}"RELU"
// CHECK-NEXT: "tfl.average_pool_2d"{{.*}}"RELU6"
// CHECK-NEXT: "tfl.average_pool_2d"{{.*}}"RELU_N1_TO_1"
// CHECK-NEXT: "tfl.average_pool_2d"{{.*}}"RELU6"
// CHECK-NEXT: return
func.func @average_pool_2d(%x: tensor<1x2x2x1xf32>) -> (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>) {
  %c = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.average_pool_2d"(%x) <{filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xf32>
  %1 = "tfl.relu"(%0) : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
  %2 = "tfl.average_pool_2d"(%x) <{filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xf32>
  %3 = "tfl.relu6"(%2) : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
  %4 = "tfl.average_pool_2d"(%x) <{filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xf32>
  %5 = "tfl.relu_n1_to_1"(%4) : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
  %6 = "tfl.average_pool_2d"(%x) <{filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "RELU", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xf32>
  %7 = "tfl.minimum"(%6, %c) : (tensor<1x1x1x1xf32>, tensor<f32>) -> tensor<1x1x1x1xf32>
  return %1, %3, %5, %7 : tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>
}

// CHECK-LABEL: @max_pool_2d(
// CHECK: "tfl.max_pool_2d"{{.*}}"RELU"
// CHECK-NEXT: "tfl.max_pool_2d"{{.*}}"RELU6"
// CHECK-NEXT: "tfl.max_pool_2d"{{.*}}"RELU_N1_TO_1"
// CHECK-NEXT: "tfl.max_pool_2d"{{.*}}"RELU6"
// CHECK-NEXT: return
func.func @max_pool_2d(%x: tensor<1x2x2x1xf32>) -> (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>) {
  %c = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.max_pool_2d"(%x) <{filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xf32>
  %1 = "tfl.relu"(%0) : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
  %2 = "tfl.max_pool_2d"(%x) <{filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xf32>
  %3 = "tfl.relu6"(%2) : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
  %4 = "tfl.max_pool_2d"(%x) <{filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xf32>
  %5 = "tfl.relu_n1_to_1"(%4) : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
  %6 = "tfl.max_pool_2d"(%x) <{filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "RELU", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xf32>
  %7 = "tfl.minimum"(%6, %c) : (tensor<1x1x1x1xf32>, tensor<f32>) -> tensor<1x1x1x1xf32>
  return %1, %3, %5, %7 : tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>
}

// CHECK-LABEL: @add(
// CHECK: "tfl.add"{{.*}}"RELU6"
// CHECK-NEXT: "tfl.add"{{.*}}"RELU_N1_TO_1"
// CHECK-NEXT: "tfl.add"{{.*}}"RELU6"
// CHECK-NEXT: return
func.func @add(%x: tensor<3xf32>, %y: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %c = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %1 = "tfl.relu6"(%0) : (tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %3 = "tfl.relu_n1_to_1"(%2) : (tensor<3xf32>) -> tensor<3xf32>
  %4 = "tfl.add"(%x, %y) <{fused_activation_function = "RELU"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %5 = "tfl.minimum"(%4, %c) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %1, %3, %5 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @sub(
// CHECK: "tfl.sub"{{.*}}"RELU"
// CHECK-NEXT: "tfl.sub"{{.*}}"RELU6"
// CHECK-NEXT: "tfl.sub"{{.*}}"RELU_N1_TO_1"
// CHECK-NEXT: "tfl.sub"{{.*}}"RELU6"
// CHECK-NEXT: return
func.func @sub(%x: tensor<3xf32>, %y: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %c = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.sub"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %1 = "tfl.relu"(%0) : (tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.sub"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %3 = "tfl.relu6"(%2) : (tensor<3xf32>) -> tensor<3xf32>
  %4 = "tfl.sub"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %5 = "tfl.relu_n1_to_1"(%4) : (tensor<3xf32>) -> tensor<3xf32>
  %6 = "tfl.sub"(%x, %y) <{fused_activation_function = "RELU"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %7 = "tfl.minimum"(%6, %c) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %1, %3, %5, %7 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @mul(
// CHECK: "tfl.mul"{{.*}}"RELU6"
// CHECK-NEXT: "tfl.mul"{{.*}}"RELU_N1_TO_1"
// CHECK-NEXT: "tfl.mul"{{.*}}"RELU6"
// CHECK-NEXT: return
func.func @mul(%x: tensor<3xf32>, %y: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %c = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.mul"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %1 = "tfl.relu6"(%0) : (tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.mul"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %3 = "tfl.relu_n1_to_1"(%2) : (tensor<3xf32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%x, %y) <{fused_activation_function = "RELU"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %5 = "tfl.minimum"(%4, %c) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %1, %3, %5 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @div(
// CHECK: "tfl.div"{{.*}}"RELU"
// CHECK-NEXT: "tfl.div"{{.*}}"RELU6"
// CHECK-NEXT: "tfl.div"{{.*}}"RELU_N1_TO_1"
// CHECK-NEXT: "tfl.div"{{.*}}"RELU6"
// CHECK-NEXT: return
func.func @div(%x: tensor<3xf32>, %y: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %c = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.div"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %1 = "tfl.relu"(%0) : (tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.div"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %3 = "tfl.relu6"(%2) : (tensor<3xf32>) -> tensor<3xf32>
  %4 = "tfl.div"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %5 = "tfl.relu_n1_to_1"(%4) : (tensor<3xf32>) -> tensor<3xf32>
  %6 = "tfl.div"(%x, %y) <{fused_activation_function = "RELU"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %7 = "tfl.minimum"(%6, %c) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %1, %3, %5, %7 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @shared(
// CHECK: "tfl.sub"
// CHECK-NEXT: "tfl.relu6"
func.func @shared(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = "tfl.sub"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.relu6"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0, %1 : tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @already_activated(
// CHECK: "tfl.sub"
// CHECK-NEXT: "tfl.relu6"
func.func @already_activated(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tfl.sub"(%x, %y) <{fused_activation_function = "RELU_N1_TO_1"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.relu6"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @shared_before_minimum(
// CHECK: "tfl.sub"
// CHECK-NEXT: "tfl.minimum"
func.func @shared_before_minimum(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %c = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.sub"(%x, %y) <{fused_activation_function = "RELU"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.minimum"(%0, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %0, %1 : tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @other_bound(
// CHECK: "tfl.sub"
// CHECK-NEXT: "tfl.minimum"
func.func @other_bound(%x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<5.0> : tensor<f32>
  %0 = "tfl.sub"(%x, %y) <{fused_activation_function = "RELU"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.minimum"(%0, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @bound_widens(
// CHECK: "tfl.sub"
// CHECK-NEXT: "tfl.minimum"
func.func @bound_widens(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<6.0> : tensor<2x3xf32>
  %0 = "tfl.sub"(%x, %y) <{fused_activation_function = "RELU"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %1 = "tfl.minimum"(%0, %c) : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @integers(
// CHECK: "tfl.sub"{{.*}}"RELU6"
// CHECK-NEXT: return
func.func @integers(%x: tensor<3xi32>, %y: tensor<3xi32>) -> tensor<3xi32> {
  %c = arith.constant dense<6> : tensor<i32>
  %0 = "tfl.sub"(%x, %y) <{fused_activation_function = "RELU"}> : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  %1 = "tfl.minimum"(%0, %c) : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  return %1 : tensor<3xi32>
}

// CHECK-LABEL: @relu_add(
// CHECK: %[[V0:.+]] = "tfl.add"(%arg0, %arg1) <{fused_activation_function = "RELU"}>
// CHECK: return %[[V0]] :
func.func @relu_add(%x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %t = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %r = "tfl.relu"(%t) : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @relu_mul(
// CHECK: %[[V0:.+]] = "tfl.mul"(%arg0, %arg1) <{fused_activation_function = "RELU"}>
// CHECK: return %[[V0]] :
func.func @relu_mul(%x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %t = "tfl.mul"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %r = "tfl.relu"(%t) : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @two_uses(
// CHECK: "tfl.add"(%arg0, %arg1)
// CHECK: "tfl.relu"(
func.func @two_uses(%x: tensor<4xf32>, %y: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %t = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %r = "tfl.relu"(%t) : (tensor<4xf32>) -> tensor<4xf32>
  return %t, %r : tensor<4xf32>, tensor<4xf32>
}

// CHECK-LABEL: @has_an_activation(
// CHECK: "tfl.add"(%arg0, %arg1)
// CHECK: "tfl.relu"(
func.func @has_an_activation(%x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %t = "tfl.add"(%x, %y) <{fused_activation_function = "RELU6"}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %r = "tfl.relu"(%t) : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @quantized(
// CHECK: "tfl.add"(%arg0, %arg1)
// CHECK: "tfl.relu"(
func.func @quantized(%x: tensor<4x!quant.uniform<i8:f32, 0.5>>, %y: tensor<4x!quant.uniform<i8:f32, 0.5>>) -> tensor<4x!quant.uniform<i8:f32, 0.25>> {
  %t = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<4x!quant.uniform<i8:f32, 0.5>>, tensor<4x!quant.uniform<i8:f32, 0.5>>) -> tensor<4x!quant.uniform<i8:f32, 0.5>>
  %r = "tfl.relu"(%t) : (tensor<4x!quant.uniform<i8:f32, 0.5>>) -> tensor<4x!quant.uniform<i8:f32, 0.25>>
  return %r : tensor<4x!quant.uniform<i8:f32, 0.25>>
}
