// RUN: graft-opt %s --tfl-optimize --ignore-target=tfl-gpu,tfl-micro --only-rule='FoldShiftIntoLayer,DropReshapeBeforeFullyConnected' --verify-fixpoint | FileCheck %s --implicit-check-not='"tfl.'

// CHECK-LABEL: @pointwise_takes_an_f32_bias(
// CHECK: "tfl.dequantize"({{.*}} -> tensor<2x1x1x2xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x4x4x2xf32>
func.func @pointwise_takes_an_f32_bias(%x: tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x1x1x2xf16>
  %0 = "tfl.dequantize"(%c0) : (tensor<2x1x1x2xf16>) -> tensor<2x1x1x2xf32>
  %c1 = arith.constant dense<0.5> : tensor<2xf16>
  %1 = "tfl.dequantize"(%c1) : (tensor<2xf16>) -> tensor<2xf32>
  %2 = "tfl.conv_2d"(%x, %0, %1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x4x4x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c2 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %3 = "tfl.add"(%2, %c2) <{fused_activation_function = "NONE"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  return %3 : tensor<1x4x4x2xf32>
}

// CHECK-LABEL: @wide_filter_misreads_it(
// CHECK: "tfl.dequantize"({{.*}} -> tensor<2x3x3x2xf32>
// CHECK: "tfl.dequantize"({{.*}} -> tensor<2xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x4x4x2xf32>
// CHECK: "tfl.add"({{.*}} -> tensor<1x4x4x2xf32>
func.func @wide_filter_misreads_it(%x: tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x3x3x2xf16>
  %0 = "tfl.dequantize"(%c0) : (tensor<2x3x3x2xf16>) -> tensor<2x3x3x2xf32>
  %c1 = arith.constant dense<0.5> : tensor<2xf16>
  %1 = "tfl.dequantize"(%c1) : (tensor<2xf16>) -> tensor<2xf32>
  %2 = "tfl.conv_2d"(%x, %0, %1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x4x4x2xf32>, tensor<2x3x3x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c2 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %3 = "tfl.add"(%2, %c2) <{fused_activation_function = "NONE"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  return %3 : tensor<1x4x4x2xf32>
}

// CHECK-LABEL: @depthwise_fails_on_it(
// CHECK: "tfl.dequantize"({{.*}} -> tensor<1x3x3x2xf32>
// CHECK: "tfl.dequantize"({{.*}} -> tensor<2xf32>
// CHECK: "tfl.depthwise_conv_2d"({{.*}} -> tensor<1x4x4x2xf32>
// CHECK: "tfl.add"({{.*}} -> tensor<1x4x4x2xf32>
func.func @depthwise_fails_on_it(%x: tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32> {
  %c0 = arith.constant dense<0.5> : tensor<1x3x3x2xf16>
  %0 = "tfl.dequantize"(%c0) : (tensor<1x3x3x2xf16>) -> tensor<1x3x3x2xf32>
  %c1 = arith.constant dense<0.5> : tensor<2xf16>
  %1 = "tfl.dequantize"(%c1) : (tensor<2xf16>) -> tensor<2xf32>
  %2 = "tfl.depthwise_conv_2d"(%x, %0, %1) <{depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x4x4x2xf32>, tensor<1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  %c2 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %3 = "tfl.add"(%2, %c2) <{fused_activation_function = "NONE"}> : (tensor<1x4x4x2xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  return %3 : tensor<1x4x4x2xf32>
}

// CHECK-LABEL: @quantized_weights_need_whole_rows(
// CHECK: "tfl.reshape"({{.*}} -> tensor<2x8xf32>
// CHECK: "tfl.pseudo_qconst"({{.*}} -> tensor<3x8x!quant
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<2x3xf32>
func.func @quantized_weights_need_whole_rows(%x: tensor<2x2x4xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 8]> : tensor<2xi32>
  %0 = "tfl.reshape"(%x, %c0) : (tensor<2x2x4xf32>, tensor<2xi32>) -> tensor<2x8xf32>
  %1 = "tfl.pseudo_qconst"() <{qtype = tensor<3x8x!quant.uniform<i8:f32, 0.5>>, value = dense<3> : tensor<3x8xi8>}> : () -> tensor<3x8x!quant.uniform<i8:f32, 0.5>>
  %c1 = arith.constant dense<0.25> : tensor<3xf32>
  %2 = "tfl.fully_connected"(%0, %1, %c1) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<2x8xf32>, tensor<3x8x!quant.uniform<i8:f32, 0.5>>, tensor<3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}
