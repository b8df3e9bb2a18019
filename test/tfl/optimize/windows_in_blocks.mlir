// RUN: graft-opt %s --tfl-optimize --ignore-target=tfl-gpu,tfl-micro --only-rule='FuseDilation*' --verify-fixpoint | FileCheck %s --implicit-check-not='"tfl.'

// CHECK-LABEL: @sequences(
// CHECK: "tfl.reshape"({{.*}} -> tensor<1x1x7x3xf32>
// CHECK: "tfl.pad"({{.*}} -> tensor<1x1x11x3xf32>
// CHECK: "tfl.conv_2d"({{.*}}dilation_w_factor = 2{{.*}} -> tensor<1x1x7x4xf32>
// CHECK: "tfl.reshape"({{.*}} -> tensor<1x7x4xf32>
func.func @sequences(%x: tensor<1x7x3xf32>) -> tensor<1x7x4xf32> {
  %c0 = arith.constant dense<[2]> : tensor<1xi32>
  %c1 = arith.constant dense<[[2, 3]]> : tensor<1x2xi32>
  %0 = "tfl.space_to_batch_nd"(%x, %c0, %c1) : (tensor<1x7x3xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<2x6x3xf32>
  %c2 = arith.constant dense<[2, 1, 6, 3]> : tensor<4xi32>
  %1 = "tfl.reshape"(%0, %c2) : (tensor<2x6x3xf32>, tensor<4xi32>) -> tensor<2x1x6x3xf32>
  %c3 = arith.constant dense<0.5> : tensor<4x1x3x3xf32>
  %c4 = arith.constant dense<0.25> : tensor<4xf32>
  %2 = "tfl.conv_2d"(%1, %c3, %c4) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<2x1x6x3xf32>, tensor<4x1x3x3xf32>, tensor<4xf32>) -> tensor<2x1x4x4xf32>
  %c5 = arith.constant dense<[2, 4, 4]> : tensor<3xi32>
  %3 = "tfl.reshape"(%2, %c5) : (tensor<2x1x4x4xf32>, tensor<3xi32>) -> tensor<2x4x4xf32>
  %c6 = arith.constant dense<[[0, 1]]> : tensor<1x2xi32>
  %4 = "tfl.batch_to_space_nd"(%3, %c0, %c6) : (tensor<2x4x4xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<1x7x4xf32>
  return %4 : tensor<1x7x4xf32>
}

// CHECK-LABEL: @depthwise(
// CHECK: "tfl.reshape"({{.*}} -> tensor<1x1x7x3xf32>
// CHECK: "tfl.pad"({{.*}} -> tensor<1x1x11x3xf32>
// CHECK: "tfl.depthwise_conv_2d"({{.*}}dilation_w_factor = 2{{.*}} -> tensor<1x1x7x3xf32>
// CHECK: "tfl.reshape"({{.*}} -> tensor<1x7x3xf32>
func.func @depthwise(%x: tensor<1x7x3xf32>) -> tensor<1x7x3xf32> {
  %c0 = arith.constant dense<[2]> : tensor<1xi32>
  %c1 = arith.constant dense<[[2, 3]]> : tensor<1x2xi32>
  %0 = "tfl.space_to_batch_nd"(%x, %c0, %c1) : (tensor<1x7x3xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<2x6x3xf32>
  %c2 = arith.constant dense<[2, 1, 6, 3]> : tensor<4xi32>
  %1 = "tfl.reshape"(%0, %c2) : (tensor<2x6x3xf32>, tensor<4xi32>) -> tensor<2x1x6x3xf32>
  %c3 = arith.constant dense<0.5> : tensor<1x1x3x3xf32>
  %c4 = arith.constant dense<0.25> : tensor<3xf32>
  %2 = "tfl.depthwise_conv_2d"(%1, %c3, %c4) <{depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<2x1x6x3xf32>, tensor<1x1x3x3xf32>, tensor<3xf32>) -> tensor<2x1x4x3xf32>
  %c5 = arith.constant dense<[2, 4, 3]> : tensor<3xi32>
  %3 = "tfl.reshape"(%2, %c5) : (tensor<2x1x4x3xf32>, tensor<3xi32>) -> tensor<2x4x3xf32>
  %c6 = arith.constant dense<[[0, 1]]> : tensor<1x2xi32>
  %4 = "tfl.batch_to_space_nd"(%3, %c0, %c6) : (tensor<2x4x3xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<1x7x3xf32>
  return %4 : tensor<1x7x3xf32>
}

// CHECK-LABEL: @crops_more_than_it_pads(
// CHECK: "tfl.space_to_batch_nd"({{.*}} -> tensor<2x6x3xf32>
// CHECK: "tfl.reshape"({{.*}} -> tensor<2x1x6x3xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<2x1x4x4xf32>
// CHECK: "tfl.reshape"({{.*}} -> tensor<2x4x4xf32>
// CHECK: "tfl.batch_to_space_nd"({{.*}} -> tensor<1x4x4xf32>
func.func @crops_more_than_it_pads(%x: tensor<1x7x3xf32>) -> tensor<1x4x4xf32> {
  %c0 = arith.constant dense<[2]> : tensor<1xi32>
  %c1 = arith.constant dense<[[2, 3]]> : tensor<1x2xi32>
  %0 = "tfl.space_to_batch_nd"(%x, %c0, %c1) : (tensor<1x7x3xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<2x6x3xf32>
  %c2 = arith.constant dense<[2, 1, 6, 3]> : tensor<4xi32>
  %1 = "tfl.reshape"(%0, %c2) : (tensor<2x6x3xf32>, tensor<4xi32>) -> tensor<2x1x6x3xf32>
  %c3 = arith.constant dense<0.5> : tensor<4x1x3x3xf32>
  %c4 = arith.constant dense<0.25> : tensor<4xf32>
  %2 = "tfl.conv_2d"(%1, %c3, %c4) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<2x1x6x3xf32>, tensor<4x1x3x3xf32>, tensor<4xf32>) -> tensor<2x1x4x4xf32>
  %c5 = arith.constant dense<[2, 4, 4]> : tensor<3xi32>
  %3 = "tfl.reshape"(%2, %c5) : (tensor<2x1x4x4xf32>, tensor<3xi32>) -> tensor<2x4x4xf32>
  %c6 = arith.constant dense<[[0, 4]]> : tensor<1x2xi32>
  %4 = "tfl.batch_to_space_nd"(%3, %c0, %c6) : (tensor<2x4x4xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<1x4x4xf32>
  return %4 : tensor<1x4x4xf32>
}

// CHECK-LABEL: @columns(
// CHECK: "tfl.space_to_batch_nd"({{.*}} -> tensor<2x6x3xf32>
// CHECK: "tfl.reshape"({{.*}} -> tensor<2x6x1x3xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<2x4x1x4xf32>
// CHECK: "tfl.reshape"({{.*}} -> tensor<2x4x4xf32>
// CHECK: "tfl.batch_to_space_nd"({{.*}} -> tensor<1x7x4xf32>
func.func @columns(%x: tensor<1x7x3xf32>) -> tensor<1x7x4xf32> {
  %c0 = arith.constant dense<[2]> : tensor<1xi32>
  %c1 = arith.constant dense<[[2, 3]]> : tensor<1x2xi32>
  %0 = "tfl.space_to_batch_nd"(%x, %c0, %c1) : (tensor<1x7x3xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<2x6x3xf32>
  %c2 = arith.constant dense<[2, 6, 1, 3]> : tensor<4xi32>
  %1 = "tfl.reshape"(%0, %c2) : (tensor<2x6x3xf32>, tensor<4xi32>) -> tensor<2x6x1x3xf32>
  %c3 = arith.constant dense<0.5> : tensor<4x3x1x3xf32>
  %c4 = arith.constant dense<0.25> : tensor<4xf32>
  %2 = "tfl.conv_2d"(%1, %c3, %c4) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<2x6x1x3xf32>, tensor<4x3x1x3xf32>, tensor<4xf32>) -> tensor<2x4x1x4xf32>
  %c5 = arith.constant dense<[2, 4, 4]> : tensor<3xi32>
  %3 = "tfl.reshape"(%2, %c5) : (tensor<2x4x1x4xf32>, tensor<3xi32>) -> tensor<2x4x4xf32>
  %c6 = arith.constant dense<[[0, 1]]> : tensor<1x2xi32>
  %4 = "tfl.batch_to_space_nd"(%3, %c0, %c6) : (tensor<2x4x4xf32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<1x7x4xf32>
  return %4 : tensor<1x7x4xf32>
}

// CHECK-LABEL: @quantized(
// CHECK: "tfl.pseudo_qconst"({{.*}} -> tensor<3x3x3x2x!quant
// CHECK: "tfl.pseudo_qconst"({{.*}} -> tensor<3x!quant
// CHECK: "tfl.pad"({{.*}} -> tensor<1x8x8x2x!quant
// CHECK: "tfl.conv_2d"({{.*}}dilation_w_factor = 2{{.*}} -> tensor<1x4x4x3x!quant
func.func @quantized(%x: tensor<1x4x4x2x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<1x4x4x3x!quant.uniform<i8:f32, 0.5:1>> {
  %c0 = arith.constant dense<[2, 2]> : tensor<2xi32>
  %c1 = arith.constant dense<[[2, 2], [2, 2]]> : tensor<2x2xi32>
  %0 = "tfl.space_to_batch_nd"(%x, %c0, %c1) : (tensor<1x4x4x2x!quant.uniform<i8:f32, 0.5:1>>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x4x4x2x!quant.uniform<i8:f32, 0.5:1>>
  %1 = "tfl.pseudo_qconst"() <{qtype = tensor<3x3x3x2x!quant.uniform<i8:f32, 0.5>>, value = dense<3> : tensor<3x3x3x2xi8>}> : () -> tensor<3x3x3x2x!quant.uniform<i8:f32, 0.5>>
  %2 = "tfl.pseudo_qconst"() <{qtype = tensor<3x!quant.uniform<i32:f32, 0.25>>, value = dense<3> : tensor<3xi32>}> : () -> tensor<3x!quant.uniform<i32:f32, 0.25>>
  %3 = "tfl.conv_2d"(%0, %1, %2) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<4x4x4x2x!quant.uniform<i8:f32, 0.5:1>>, tensor<3x3x3x2x!quant.uniform<i8:f32, 0.5>>, tensor<3x!quant.uniform<i32:f32, 0.25>>) -> tensor<4x2x2x3x!quant.uniform<i8:f32, 0.5:1>>
  %c2 = arith.constant dense<[[0, 0], [0, 0]]> : tensor<2x2xi32>
  %4 = "tfl.batch_to_space_nd"(%3, %c0, %c2) : (tensor<4x2x2x3x!quant.uniform<i8:f32, 0.5:1>>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x4x4x3x!quant.uniform<i8:f32, 0.5:1>>
  return %4 : tensor<1x4x4x3x!quant.uniform<i8:f32, 0.5:1>>
}
