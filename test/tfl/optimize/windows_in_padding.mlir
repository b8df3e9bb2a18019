// RUN: graft-opt %s --tfl-optimize --ignore-target=tfl-gpu,tfl-micro --only-rule='DropTapsInPadding' --verify-fixpoint | FileCheck %s --implicit-check-not='"tfl.'

// CHECK-LABEL: @one_pixel(
// CHECK: tensor<16x1x1x16xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x1x1x16xf32>
func.func @one_pixel(%x: tensor<1x1x1x16xf32>) -> tensor<1x1x1x16xf32> {
  %c0 = arith.constant dense<0.5> : tensor<16x3x3x16xf32>
  %c1 = arith.constant dense<0.25> : tensor<16xf32>
  %0 = "tfl.conv_2d"(%x, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x1x1x16xf32>, tensor<16x3x3x16xf32>, tensor<16xf32>) -> tensor<1x1x1x16xf32>
  return %0 : tensor<1x1x1x16xf32>
}

// CHECK-LABEL: @wide_depthwise(
// CHECK: tensor<1x5x5x64xf32>
// CHECK: "tfl.depthwise_conv_2d"({{.*}} -> tensor<1x3x3x64xf32>
func.func @wide_depthwise(%x: tensor<1x3x3x64xf32>) -> tensor<1x3x3x64xf32> {
  %c0 = arith.constant dense<0.5> : tensor<1x7x7x64xf32>
  %c1 = arith.constant dense<0.25> : tensor<64xf32>
  %0 = "tfl.depthwise_conv_2d"(%x, %c0, %c1) <{depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x64xf32>, tensor<1x7x7x64xf32>, tensor<64xf32>) -> tensor<1x3x3x64xf32>
  return %0 : tensor<1x3x3x64xf32>
}

// CHECK-LABEL: @large_dilation(
// CHECK: tensor<16x1x1x16xf32>
// CHECK: "tfl.conv_2d"({{.*}}dilation_h_factor = 1{{.*}} -> tensor<1x4x4x16xf32>
func.func @large_dilation(%x: tensor<1x4x4x16xf32>) -> tensor<1x4x4x16xf32> {
  %c0 = arith.constant dense<0.5> : tensor<16x3x3x16xf32>
  %c1 = arith.constant dense<0.25> : tensor<16xf32>
  %0 = "tfl.conv_2d"(%x, %c0, %c1) <{dilation_h_factor = 6 : i32, dilation_w_factor = 6 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x4x4x16xf32>, tensor<16x3x3x16xf32>, tensor<16xf32>) -> tensor<1x4x4x16xf32>
  return %0 : tensor<1x4x4x16xf32>
}

// CHECK-LABEL: @every_tap_meets_a_pixel(
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x2x2x16xf32>
func.func @every_tap_meets_a_pixel(%x: tensor<1x2x2x16xf32>) -> tensor<1x2x2x16xf32> {
  %c0 = arith.constant dense<0.5> : tensor<16x3x3x16xf32>
  %c1 = arith.constant dense<0.25> : tensor<16xf32>
  %0 = "tfl.conv_2d"(%x, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x16xf32>, tensor<16x3x3x16xf32>, tensor<16xf32>) -> tensor<1x2x2x16xf32>
  return %0 : tensor<1x2x2x16xf32>
}

// CHECK-LABEL: @size_is_not_known(
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x?x?x16xf32>
func.func @size_is_not_known(%x: tensor<1x?x?x16xf32>) -> tensor<1x?x?x16xf32> {
  %c0 = arith.constant dense<0.5> : tensor<16x3x3x16xf32>
  %c1 = arith.constant dense<0.25> : tensor<16xf32>
  %0 = "tfl.conv_2d"(%x, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x?x?x16xf32>, tensor<16x3x3x16xf32>, tensor<16xf32>) -> tensor<1x?x?x16xf32>
  return %0 : tensor<1x?x?x16xf32>
}

// CHECK-LABEL: @computed_filter(
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x1x1x16xf32>
func.func @computed_filter(%x: tensor<1x1x1x16xf32>, %y: tensor<16x3x3x16xf32>) -> tensor<1x1x1x16xf32> {
  %c0 = arith.constant dense<0.25> : tensor<16xf32>
  %0 = "tfl.conv_2d"(%x, %y, %c0) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x1x1x16xf32>, tensor<16x3x3x16xf32>, tensor<16xf32>) -> tensor<1x1x1x16xf32>
  return %0 : tensor<1x1x1x16xf32>
}
