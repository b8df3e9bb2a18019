// RUN: graft-opt %s --tfl-optimize --ignore-target=tfl-gpu,tfl-micro --only-rule='FoldScaleAcrossShift' --verify-fixpoint | FileCheck %s --implicit-check-not='"tfl.'

// CHECK-LABEL: @scale_before_relu(
// CHECK: dense<[5.000000e-01, 7.500000e-01]>
// CHECK: "tfl.add"({{.*}}"RELU"{{.*}} -> tensor<1x4x4x2xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x4x4x1xf32>
func.func @scale_before_relu(%x: tensor<1x4x4x2xf32>) -> tensor<1x4x4x1xf32> {
  %c0 = arith.constant dense<[2.0, 4.0]> : tensor<2xf32>
  %0 = "tfl.mul"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c1 = arith.constant dense<[1.0, 3.0]> : tensor<2xf32>
  %1 = "tfl.add"(%0, %c1) <{fused_activation_function = "RELU"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c2 = arith.constant dense<0.5> : tensor<1x1x1x2xf32>
  %c3 = arith.constant dense<0.25> : tensor<1xf32>
  %2 = "tfl.conv_2d"(%1, %c2, %c3) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x4x4x2xf32>, tensor<1x1x1x2xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
  return %2 : tensor<1x4x4x1xf32>
}

// CHECK-LABEL: @no_relu(
// CHECK: dense<[5.000000e-01, -7.500000e-01]>
// CHECK: "tfl.add"({{.*}} -> tensor<1x4x4x2xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x4x4x1xf32>
func.func @no_relu(%x: tensor<1x4x4x2xf32>) -> tensor<1x4x4x1xf32> {
  %c0 = arith.constant dense<[2.0, -4.0]> : tensor<2xf32>
  %0 = "tfl.mul"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c1 = arith.constant dense<[1.0, 3.0]> : tensor<2xf32>
  %1 = "tfl.add"(%0, %c1) <{fused_activation_function = "NONE"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c2 = arith.constant dense<0.5> : tensor<1x3x3x2xf32>
  %c3 = arith.constant dense<0.25> : tensor<1xf32>
  %2 = "tfl.conv_2d"(%1, %c2, %c3) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x4x4x2xf32>, tensor<1x3x3x2xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
  return %2 : tensor<1x4x4x1xf32>
}

// CHECK-LABEL: @scale_of_zero(
// CHECK: "tfl.mul"({{.*}} -> tensor<1x4x4x2xf32>
// CHECK: "tfl.add"({{.*}} -> tensor<1x4x4x2xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x4x4x1xf32>
func.func @scale_of_zero(%x: tensor<1x4x4x2xf32>) -> tensor<1x4x4x1xf32> {
  %c0 = arith.constant dense<[2.0, 0.0]> : tensor<2xf32>
  %0 = "tfl.mul"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c1 = arith.constant dense<[1.0, 3.0]> : tensor<2xf32>
  %1 = "tfl.add"(%0, %c1) <{fused_activation_function = "NONE"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c2 = arith.constant dense<0.5> : tensor<1x3x3x2xf32>
  %c3 = arith.constant dense<0.25> : tensor<1xf32>
  %2 = "tfl.conv_2d"(%1, %c2, %c3) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x4x4x2xf32>, tensor<1x3x3x2xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
  return %2 : tensor<1x4x4x1xf32>
}

// CHECK-LABEL: @negative_scale(
// CHECK: "tfl.mul"({{.*}} -> tensor<1x4x4x2xf32>
// CHECK: "tfl.add"({{.*}} -> tensor<1x4x4x2xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x4x4x1xf32>
func.func @negative_scale(%x: tensor<1x4x4x2xf32>) -> tensor<1x4x4x1xf32> {
  %c0 = arith.constant dense<[2.0, -4.0]> : tensor<2xf32>
  %0 = "tfl.mul"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c1 = arith.constant dense<[1.0, 3.0]> : tensor<2xf32>
  %1 = "tfl.add"(%0, %c1) <{fused_activation_function = "RELU"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c2 = arith.constant dense<0.5> : tensor<1x1x1x2xf32>
  %c3 = arith.constant dense<0.25> : tensor<1xf32>
  %2 = "tfl.conv_2d"(%1, %c2, %c3) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x4x4x2xf32>, tensor<1x1x1x2xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
  return %2 : tensor<1x4x4x1xf32>
}

// CHECK-LABEL: @scale_before_relu6(
// CHECK: "tfl.mul"({{.*}} -> tensor<1x4x4x2xf32>
// CHECK: "tfl.add"({{.*}} -> tensor<1x4x4x2xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x4x4x1xf32>
func.func @scale_before_relu6(%x: tensor<1x4x4x2xf32>) -> tensor<1x4x4x1xf32> {
  %c0 = arith.constant dense<[2.0, 4.0]> : tensor<2xf32>
  %0 = "tfl.mul"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c1 = arith.constant dense<[1.0, 3.0]> : tensor<2xf32>
  %1 = "tfl.add"(%0, %c1) <{fused_activation_function = "RELU6"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c2 = arith.constant dense<0.5> : tensor<1x1x1x2xf32>
  %c3 = arith.constant dense<0.25> : tensor<1xf32>
  %2 = "tfl.conv_2d"(%1, %c2, %c3) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x4x4x2xf32>, tensor<1x1x1x2xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
  return %2 : tensor<1x4x4x1xf32>
}

// CHECK-LABEL: @shift_would_cancel(
// CHECK: "tfl.mul"({{.*}} -> tensor<1x4x4x2xf32>
// CHECK: "tfl.add"({{.*}} -> tensor<1x4x4x2xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x4x4x1xf32>
func.func @shift_would_cancel(%x: tensor<1x4x4x2xf32>) -> tensor<1x4x4x1xf32> {
  %c0 = arith.constant dense<[3.0, 7.0]> : tensor<2xf32>
  %0 = "tfl.mul"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c1 = arith.constant dense<[1000.0, 1.0]> : tensor<2xf32>
  %1 = "tfl.add"(%0, %c1) <{fused_activation_function = "RELU"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c2 = arith.constant dense<0.5> : tensor<1x1x1x2xf32>
  %c3 = arith.constant dense<0.25> : tensor<1xf32>
  %2 = "tfl.conv_2d"(%1, %c2, %c3) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x4x4x2xf32>, tensor<1x1x1x2xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
  return %2 : tensor<1x4x4x1xf32>
}

// CHECK-LABEL: @rectified_is_read_too(
// CHECK: "tfl.mul"({{.*}} -> tensor<1x4x4x2xf32>
// CHECK: "tfl.add"({{.*}} -> tensor<1x4x4x2xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x4x4x1xf32>
func.func @rectified_is_read_too(%x: tensor<1x4x4x2xf32>) -> (tensor<1x4x4x1xf32>, tensor<1x4x4x2xf32>) {
  %c0 = arith.constant dense<[2.0, 4.0]> : tensor<2xf32>
  %0 = "tfl.mul"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c1 = arith.constant dense<[1.0, 3.0]> : tensor<2xf32>
  %1 = "tfl.add"(%0, %c1) <{fused_activation_function = "RELU"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c2 = arith.constant dense<0.5> : tensor<1x1x1x2xf32>
  %c3 = arith.constant dense<0.25> : tensor<1xf32>
  %2 = "tfl.conv_2d"(%1, %c2, %c3) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x4x4x2xf32>, tensor<1x1x1x2xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
  return %2, %1 : tensor<1x4x4x1xf32>, tensor<1x4x4x2xf32>
}

// CHECK-LABEL: @uneven_scales(
// CHECK: "tfl.mul"({{.*}} -> tensor<1x4x4x2xf32>
// CHECK: "tfl.add"({{.*}} -> tensor<1x4x4x2xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x4x4x1xf32>
func.func @uneven_scales(%x: tensor<1x4x4x2xf32>) -> tensor<1x4x4x1xf32> {
  %c0 = arith.constant dense<[2.0, 0.01]> : tensor<2xf32>
  %0 = "tfl.mul"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c1 = arith.constant dense<[1.0, 3.0]> : tensor<2xf32>
  %1 = "tfl.add"(%0, %c1) <{fused_activation_function = "NONE"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c2 = arith.constant dense<0.5> : tensor<1x3x3x2xf32>
  %c3 = arith.constant dense<0.25> : tensor<1xf32>
  %2 = "tfl.conv_2d"(%1, %c2, %c3) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x4x4x2xf32>, tensor<1x3x3x2xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
  return %2 : tensor<1x4x4x1xf32>
}
