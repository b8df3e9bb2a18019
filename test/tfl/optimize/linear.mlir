// RUN: graft-opt %s --tfl-optimize --ignore-target=tfl-gpu,tfl-micro --only-rule='*LayerBelow*,LiftLayerAboveBlend,SplitLayerAtResize,MergeLayers,MergeCommonSubexpressions' --verify-fixpoint | FileCheck %s --implicit-check-not='"tfl.'

// CHECK-LABEL: @pool_first(
// CHECK: "tfl.average_pool_2d"({{.*}} -> tensor<1x4x4x32xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x4x4x16xf32>
func.func @pool_first(%x: tensor<1x8x8x32xf32>) -> tensor<1x4x4x16xf32> {
  %c0 = arith.constant dense<0.5> : tensor<16x1x1x32xf32>
  %c1 = arith.constant dense<0.25> : tensor<16xf32>
  %0 = "tfl.conv_2d"(%x, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x8x8x32xf32>, tensor<16x1x1x32xf32>, tensor<16xf32>) -> tensor<1x8x8x16xf32>
  %1 = "tfl.average_pool_2d"(%0) <{filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x8x8x16xf32>) -> tensor<1x4x4x16xf32>
  return %1 : tensor<1x4x4x16xf32>
}

// CHECK-LABEL: @pool_first_with_i8_weights(
// CHECK: "tfl.pseudo_qconst"({{.*}} -> tensor<16x1x1x32x!quant
// CHECK: "tfl.average_pool_2d"({{.*}} -> tensor<1x4x4x32xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x4x4x16xf32>
func.func @pool_first_with_i8_weights(%x: tensor<1x8x8x32xf32>) -> tensor<1x4x4x16xf32> {
  %0 = "tfl.pseudo_qconst"() <{qtype = tensor<16x1x1x32x!quant.uniform<i8:f32, 0.5>>, value = dense<3> : tensor<16x1x1x32xi8>}> : () -> tensor<16x1x1x32x!quant.uniform<i8:f32, 0.5>>
  %c0 = arith.constant dense<0.25> : tensor<16xf32>
  %1 = "tfl.conv_2d"(%x, %0, %c0) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x8x8x32xf32>, tensor<16x1x1x32x!quant.uniform<i8:f32, 0.5>>, tensor<16xf32>) -> tensor<1x8x8x16xf32>
  %2 = "tfl.average_pool_2d"(%1) <{filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x8x8x16xf32>) -> tensor<1x4x4x16xf32>
  return %2 : tensor<1x4x4x16xf32>
}

// CHECK-LABEL: @shrink_first(
// CHECK: "tfl.resize_bilinear"({{.*}} -> tensor<1x2x2x32xf32>
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<1x2x2x16xf32>
func.func @shrink_first(%x: tensor<1x8x8x32xf32>) -> tensor<1x2x2x16xf32> {
  %c0 = arith.constant dense<0.5> : tensor<16x32xf32>
  %c1 = arith.constant dense<0.25> : tensor<16xf32>
  %0 = "tfl.fully_connected"(%x, %c0, %c1) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<1x8x8x32xf32>, tensor<16x32xf32>, tensor<16xf32>) -> tensor<1x8x8x16xf32>
  %c2 = arith.constant dense<[2, 2]> : tensor<2xi32>
  %1 = "tfl.resize_bilinear"(%0, %c2) <{align_corners = false, half_pixel_centers = true}> : (tensor<1x8x8x16xf32>, tensor<2xi32>) -> tensor<1x2x2x16xf32>
  return %1 : tensor<1x2x2x16xf32>
}

// CHECK-LABEL: @activation_between(
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x8x8x16xf32>
// CHECK: "tfl.average_pool_2d"({{.*}} -> tensor<1x4x4x16xf32>
func.func @activation_between(%x: tensor<1x8x8x32xf32>) -> tensor<1x4x4x16xf32> {
  %c0 = arith.constant dense<0.5> : tensor<16x1x1x32xf32>
  %c1 = arith.constant dense<0.25> : tensor<16xf32>
  %0 = "tfl.conv_2d"(%x, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "RELU", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x8x8x32xf32>, tensor<16x1x1x32xf32>, tensor<16xf32>) -> tensor<1x8x8x16xf32>
  %1 = "tfl.average_pool_2d"(%0) <{filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x8x8x16xf32>) -> tensor<1x4x4x16xf32>
  return %1 : tensor<1x4x4x16xf32>
}

// CHECK-LABEL: @wide_window(
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x8x8x16xf32>
// CHECK: "tfl.average_pool_2d"({{.*}} -> tensor<1x4x4x16xf32>
func.func @wide_window(%x: tensor<1x8x8x32xf32>) -> tensor<1x4x4x16xf32> {
  %c0 = arith.constant dense<0.5> : tensor<16x3x3x32xf32>
  %c1 = arith.constant dense<0.25> : tensor<16xf32>
  %0 = "tfl.conv_2d"(%x, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x8x8x32xf32>, tensor<16x3x3x32xf32>, tensor<16xf32>) -> tensor<1x8x8x16xf32>
  %1 = "tfl.average_pool_2d"(%0) <{filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x8x8x16xf32>) -> tensor<1x4x4x16xf32>
  return %1 : tensor<1x4x4x16xf32>
}

// CHECK-LABEL: @layer_is_read_too(
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x8x8x16xf32>
// CHECK: "tfl.average_pool_2d"({{.*}} -> tensor<1x4x4x16xf32>
func.func @layer_is_read_too(%x: tensor<1x8x8x32xf32>) -> (tensor<1x4x4x16xf32>, tensor<1x8x8x16xf32>) {
  %c0 = arith.constant dense<0.5> : tensor<16x1x1x32xf32>
  %c1 = arith.constant dense<0.25> : tensor<16xf32>
  %0 = "tfl.conv_2d"(%x, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x8x8x32xf32>, tensor<16x1x1x32xf32>, tensor<16xf32>) -> tensor<1x8x8x16xf32>
  %1 = "tfl.average_pool_2d"(%0) <{filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x8x8x16xf32>) -> tensor<1x4x4x16xf32>
  return %1, %0 : tensor<1x4x4x16xf32>, tensor<1x8x8x16xf32>
}

// CHECK-LABEL: @quantized_images(
// CHECK: "tfl.pseudo_qconst"({{.*}} -> tensor<16x1x1x32x!quant
// CHECK: "tfl.pseudo_qconst"({{.*}} -> tensor<16x!quant
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x8x8x16x!quant
// CHECK: "tfl.average_pool_2d"({{.*}} -> tensor<1x4x4x16x!quant
func.func @quantized_images(%x: tensor<1x8x8x32x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<1x4x4x16x!quant.uniform<i8:f32, 0.5:1>> {
  %0 = "tfl.pseudo_qconst"() <{qtype = tensor<16x1x1x32x!quant.uniform<i8:f32, 0.5>>, value = dense<3> : tensor<16x1x1x32xi8>}> : () -> tensor<16x1x1x32x!quant.uniform<i8:f32, 0.5>>
  %1 = "tfl.pseudo_qconst"() <{qtype = tensor<16x!quant.uniform<i32:f32, 0.25>>, value = dense<3> : tensor<16xi32>}> : () -> tensor<16x!quant.uniform<i32:f32, 0.25>>
  %2 = "tfl.conv_2d"(%x, %0, %1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x8x8x32x!quant.uniform<i8:f32, 0.5:1>>, tensor<16x1x1x32x!quant.uniform<i8:f32, 0.5>>, tensor<16x!quant.uniform<i32:f32, 0.25>>) -> tensor<1x8x8x16x!quant.uniform<i8:f32, 0.5:1>>
  %3 = "tfl.average_pool_2d"(%2) <{filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x8x8x16x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<1x4x4x16x!quant.uniform<i8:f32, 0.5:1>>
  return %3 : tensor<1x4x4x16x!quant.uniform<i8:f32, 0.5:1>>
}

// CHECK-LABEL: @enlarge_last(
// CHECK: "tfl.conv_2d"({{.*}}"NONE"{{.*}} -> tensor<1x8x8x4xf32>
// CHECK: "tfl.resize_bilinear"({{.*}} -> tensor<1x16x16x4xf32>
// CHECK: "tfl.relu"({{.*}} -> tensor<1x16x16x4xf32>
func.func @enlarge_last(%x: tensor<1x8x8x32xf32>) -> tensor<1x16x16x4xf32> {
  %c0 = arith.constant dense<[16, 16]> : tensor<2xi32>
  %0 = "tfl.resize_bilinear"(%x, %c0) <{align_corners = false, half_pixel_centers = true}> : (tensor<1x8x8x32xf32>, tensor<2xi32>) -> tensor<1x16x16x32xf32>
  %c1 = arith.constant dense<0.5> : tensor<4x1x1x32xf32>
  %c2 = arith.constant dense<0.25> : tensor<4xf32>
  %1 = "tfl.conv_2d"(%0, %c1, %c2) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "RELU", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x16x16x32xf32>, tensor<4x1x1x32xf32>, tensor<4xf32>) -> tensor<1x16x16x4xf32>
  return %1 : tensor<1x16x16x4xf32>
}

// CHECK-LABEL: @pool_fewer_channels(
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x8x8x4xf32>
// CHECK: "tfl.average_pool_2d"({{.*}} -> tensor<1x8x8x4xf32>
func.func @pool_fewer_channels(%x: tensor<1x8x8x64xf32>) -> tensor<1x8x8x4xf32> {
  %0 = "tfl.average_pool_2d"(%x) <{filter_height = 3 : i32, filter_width = 3 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x8x8x64xf32>) -> tensor<1x8x8x64xf32>
  %c0 = arith.constant dense<0.5> : tensor<4x1x1x64xf32>
  %c1 = arith.constant dense<0.25> : tensor<4xf32>
  %1 = "tfl.conv_2d"(%0, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x8x8x64xf32>, tensor<4x1x1x64xf32>, tensor<4xf32>) -> tensor<1x8x8x4xf32>
  return %1 : tensor<1x8x8x4xf32>
}

// CHECK-LABEL: @repeat_quantized_last(
// CHECK: "tfl.pseudo_qconst"({{.*}} -> tensor<4x1x1x32x!quant
// CHECK: "tfl.pseudo_qconst"({{.*}} -> tensor<4x!quant
// CHECK: "tfl.conv_2d"({{.*}}"RELU"{{.*}} -> tensor<1x8x8x4x!quant
// CHECK: "tfl.resize_nearest_neighbor"({{.*}} -> tensor<1x16x16x4x!quant
func.func @repeat_quantized_last(%x: tensor<1x8x8x32x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<1x16x16x4x!quant.uniform<i8:f32, 0.5:1>> {
  %c0 = arith.constant dense<[16, 16]> : tensor<2xi32>
  %0 = "tfl.resize_nearest_neighbor"(%x, %c0) <{align_corners = false, half_pixel_centers = true}> : (tensor<1x8x8x32x!quant.uniform<i8:f32, 0.5:1>>, tensor<2xi32>) -> tensor<1x16x16x32x!quant.uniform<i8:f32, 0.5:1>>
  %1 = "tfl.pseudo_qconst"() <{qtype = tensor<4x1x1x32x!quant.uniform<i8:f32, 0.5>>, value = dense<3> : tensor<4x1x1x32xi8>}> : () -> tensor<4x1x1x32x!quant.uniform<i8:f32, 0.5>>
  %2 = "tfl.pseudo_qconst"() <{qtype = tensor<4x!quant.uniform<i32:f32, 0.25>>, value = dense<3> : tensor<4xi32>}> : () -> tensor<4x!quant.uniform<i32:f32, 0.25>>
  %3 = "tfl.conv_2d"(%0, %1, %2) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "RELU", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x16x16x32x!quant.uniform<i8:f32, 0.5:1>>, tensor<4x1x1x32x!quant.uniform<i8:f32, 0.5>>, tensor<4x!quant.uniform<i32:f32, 0.25>>) -> tensor<1x16x16x4x!quant.uniform<i8:f32, 0.5:1>>
  return %3 : tensor<1x16x16x4x!quant.uniform<i8:f32, 0.5:1>>
}

// CHECK-LABEL: @interpolate_quantized(
// CHECK: "tfl.resize_bilinear"({{.*}} -> tensor<1x16x16x32x!quant
// CHECK: "tfl.pseudo_qconst"({{.*}} -> tensor<4x1x1x32x!quant
// CHECK: "tfl.pseudo_qconst"({{.*}} -> tensor<4x!quant
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x16x16x4x!quant
func.func @interpolate_quantized(%x: tensor<1x8x8x32x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<1x16x16x4x!quant.uniform<i8:f32, 0.5:1>> {
  %c0 = arith.constant dense<[16, 16]> : tensor<2xi32>
  %0 = "tfl.resize_bilinear"(%x, %c0) <{align_corners = false, half_pixel_centers = true}> : (tensor<1x8x8x32x!quant.uniform<i8:f32, 0.5:1>>, tensor<2xi32>) -> tensor<1x16x16x32x!quant.uniform<i8:f32, 0.5:1>>
  %1 = "tfl.pseudo_qconst"() <{qtype = tensor<4x1x1x32x!quant.uniform<i8:f32, 0.5>>, value = dense<3> : tensor<4x1x1x32xi8>}> : () -> tensor<4x1x1x32x!quant.uniform<i8:f32, 0.5>>
  %2 = "tfl.pseudo_qconst"() <{qtype = tensor<4x!quant.uniform<i32:f32, 0.25>>, value = dense<3> : tensor<4xi32>}> : () -> tensor<4x!quant.uniform<i32:f32, 0.25>>
  %3 = "tfl.conv_2d"(%0, %1, %2) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x16x16x32x!quant.uniform<i8:f32, 0.5:1>>, tensor<4x1x1x32x!quant.uniform<i8:f32, 0.5>>, tensor<4x!quant.uniform<i32:f32, 0.25>>) -> tensor<1x16x16x4x!quant.uniform<i8:f32, 0.5:1>>
  return %3 : tensor<1x16x16x4x!quant.uniform<i8:f32, 0.5:1>>
}

// CHECK-LABEL: @resize_is_read_too(
// CHECK: "tfl.resize_bilinear"({{.*}} -> tensor<1x16x16x32xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x16x16x4xf32>
func.func @resize_is_read_too(%x: tensor<1x8x8x32xf32>) -> (tensor<1x16x16x4xf32>, tensor<1x16x16x32xf32>) {
  %c0 = arith.constant dense<[16, 16]> : tensor<2xi32>
  %0 = "tfl.resize_bilinear"(%x, %c0) <{align_corners = false, half_pixel_centers = true}> : (tensor<1x8x8x32xf32>, tensor<2xi32>) -> tensor<1x16x16x32xf32>
  %c1 = arith.constant dense<0.5> : tensor<4x1x1x32xf32>
  %c2 = arith.constant dense<0.25> : tensor<4xf32>
  %1 = "tfl.conv_2d"(%0, %c1, %c2) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x16x16x32xf32>, tensor<4x1x1x32xf32>, tensor<4xf32>) -> tensor<1x16x16x4xf32>
  return %1, %0 : tensor<1x16x16x4xf32>, tensor<1x16x16x32xf32>
}

// CHECK-LABEL: @mean_first(
// CHECK: "tfl.mean"({{.*}} -> tensor<?x1x1x32xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<?x1x1x16xf32>
// CHECK: "tfl.reshape"({{.*}} -> tensor<?x16xf32>
func.func @mean_first(%x: tensor<?x8x8x32xf32>) -> tensor<?x16xf32> {
  %c0 = arith.constant dense<0.5> : tensor<16x1x1x32xf32>
  %c1 = arith.constant dense<0.25> : tensor<16xf32>
  %0 = "tfl.conv_2d"(%x, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<?x8x8x32xf32>, tensor<16x1x1x32xf32>, tensor<16xf32>) -> tensor<?x8x8x16xf32>
  %c2 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %1 = "tfl.mean"(%0, %c2) <{keep_dims = false}> : (tensor<?x8x8x16xf32>, tensor<2xi32>) -> tensor<?x16xf32>
  return %1 : tensor<?x16xf32>
}

// CHECK-LABEL: @mean_of_tokens(
// CHECK: "tfl.mean"({{.*}} -> tensor<1x1x32xf32>
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<1x1x32xf32>
// CHECK: "tfl.reshape"({{.*}} -> tensor<1x32xf32>
func.func @mean_of_tokens(%x: tensor<1x32x32xf32>) -> tensor<1x32xf32> {
  %c0 = arith.constant dense<0.5> : tensor<32x32xf32>
  %c1 = arith.constant dense<0.25> : tensor<32xf32>
  %0 = "tfl.fully_connected"(%x, %c0, %c1) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<1x32x32xf32>, tensor<32x32xf32>, tensor<32xf32>) -> tensor<1x32x32xf32>
  %c2 = arith.constant dense<[1]> : tensor<1xi32>
  %1 = "tfl.mean"(%0, %c2) <{keep_dims = false}> : (tensor<1x32x32xf32>, tensor<1xi32>) -> tensor<1x32xf32>
  return %1 : tensor<1x32xf32>
}

// CHECK-LABEL: @mean_of_channels(
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x8x8x16xf32>
// CHECK: "tfl.mean"({{.*}} -> tensor<1x8xf32>
func.func @mean_of_channels(%x: tensor<1x8x8x32xf32>) -> tensor<1x8xf32> {
  %c0 = arith.constant dense<0.5> : tensor<16x1x1x32xf32>
  %c1 = arith.constant dense<0.25> : tensor<16xf32>
  %0 = "tfl.conv_2d"(%x, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x8x8x32xf32>, tensor<16x1x1x32xf32>, tensor<16xf32>) -> tensor<1x8x8x16xf32>
  %c2 = arith.constant dense<[1, 3]> : tensor<2xi32>
  %1 = "tfl.mean"(%0, %c2) <{keep_dims = false}> : (tensor<1x8x8x16xf32>, tensor<2xi32>) -> tensor<1x8xf32>
  return %1 : tensor<1x8xf32>
}

// CHECK-LABEL: @mean_may_be_of_nothing(
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<1x?x32x32xf32>
// CHECK: "tfl.mean"({{.*}} -> tensor<1x32xf32>
func.func @mean_may_be_of_nothing(%x: tensor<1x?x32x32xf32>) -> tensor<1x32xf32> {
  %c0 = arith.constant dense<0.5> : tensor<32x32xf32>
  %c1 = arith.constant dense<0.25> : tensor<32xf32>
  %0 = "tfl.fully_connected"(%x, %c0, %c1) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<1x?x32x32xf32>, tensor<32x32xf32>, tensor<32xf32>) -> tensor<1x?x32x32xf32>
  %c2 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %1 = "tfl.mean"(%0, %c2) <{keep_dims = false}> : (tensor<1x?x32x32xf32>, tensor<2xi32>) -> tensor<1x32xf32>
  return %1 : tensor<1x32xf32>
}

// CHECK-LABEL: @coarse_and_fine(
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x4x4x4xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x8x8x4xf32>
// CHECK: "tfl.resize_bilinear"({{.*}} -> tensor<1x8x8x4xf32>
// CHECK: "tfl.add"({{.*}}"RELU"{{.*}} -> tensor<1x8x8x4xf32>
func.func @coarse_and_fine(%x: tensor<1x4x4x32xf32>, %y: tensor<1x8x8x4xf32>) -> tensor<1x8x8x4xf32> {
  %c0 = arith.constant dense<[8, 8]> : tensor<2xi32>
  %0 = "tfl.resize_bilinear"(%x, %c0) <{align_corners = false, half_pixel_centers = true}> : (tensor<1x4x4x32xf32>, tensor<2xi32>) -> tensor<1x8x8x32xf32>
  %1 = "tfl.concatenation"(%0, %y) <{axis = 3 : i32, fused_activation_function = "NONE"}> : (tensor<1x8x8x32xf32>, tensor<1x8x8x4xf32>) -> tensor<1x8x8x36xf32>
  %c1 = arith.constant dense<0.5> : tensor<4x1x1x36xf32>
  %c2 = arith.constant dense<0.25> : tensor<4xf32>
  %2 = "tfl.conv_2d"(%1, %c1, %c2) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "RELU", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x8x8x36xf32>, tensor<4x1x1x36xf32>, tensor<4xf32>) -> tensor<1x8x8x4xf32>
  return %2 : tensor<1x8x8x4xf32>
}

// CHECK-LABEL: @fine_and_coarse(
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x4x4x4xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x8x8x4xf32>
// CHECK: "tfl.resize_nearest_neighbor"({{.*}} -> tensor<1x8x8x4xf32>
// CHECK: "tfl.add"({{.*}} -> tensor<1x8x8x4xf32>
func.func @fine_and_coarse(%x: tensor<1x4x4x32xf32>, %y: tensor<1x8x8x4xf32>) -> tensor<1x8x8x4xf32> {
  %c0 = arith.constant dense<[8, 8]> : tensor<2xi32>
  %0 = "tfl.resize_nearest_neighbor"(%x, %c0) <{align_corners = false, half_pixel_centers = true}> : (tensor<1x4x4x32xf32>, tensor<2xi32>) -> tensor<1x8x8x32xf32>
  %1 = "tfl.concatenation"(%y, %0) <{axis = -1 : i32, fused_activation_function = "NONE"}> : (tensor<1x8x8x4xf32>, tensor<1x8x8x32xf32>) -> tensor<1x8x8x36xf32>
  %c1 = arith.constant dense<0.5> : tensor<4x1x1x36xf32>
  %c2 = arith.constant dense<0.25> : tensor<4xf32>
  %2 = "tfl.conv_2d"(%1, %c1, %c2) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x8x8x36xf32>, tensor<4x1x1x36xf32>, tensor<4xf32>) -> tensor<1x8x8x4xf32>
  return %2 : tensor<1x8x8x4xf32>
}

// CHECK-LABEL: @joined_by_rows(
// CHECK: "tfl.resize_bilinear"({{.*}} -> tensor<1x8x8x32xf32>
// CHECK: "tfl.concatenation"({{.*}} -> tensor<1x16x8x32xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x16x8x4xf32>
func.func @joined_by_rows(%x: tensor<1x4x4x32xf32>, %y: tensor<1x8x8x32xf32>) -> tensor<1x16x8x4xf32> {
  %c0 = arith.constant dense<[8, 8]> : tensor<2xi32>
  %0 = "tfl.resize_bilinear"(%x, %c0) <{align_corners = false, half_pixel_centers = true}> : (tensor<1x4x4x32xf32>, tensor<2xi32>) -> tensor<1x8x8x32xf32>
  %1 = "tfl.concatenation"(%0, %y) <{axis = 1 : i32, fused_activation_function = "NONE"}> : (tensor<1x8x8x32xf32>, tensor<1x8x8x32xf32>) -> tensor<1x16x8x32xf32>
  %c1 = arith.constant dense<0.5> : tensor<4x1x1x32xf32>
  %c2 = arith.constant dense<0.25> : tensor<4xf32>
  %2 = "tfl.conv_2d"(%1, %c1, %c2) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x16x8x32xf32>, tensor<4x1x1x32xf32>, tensor<4xf32>) -> tensor<1x16x8x4xf32>
  return %2 : tensor<1x16x8x4xf32>
}

// CHECK-LABEL: @joined_in_groups(
// CHECK: "tfl.resize_bilinear"({{.*}} -> tensor<1x8x8x32xf32>
// CHECK: "tfl.concatenation"({{.*}} -> tensor<1x8x8x36xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x8x8x4xf32>
func.func @joined_in_groups(%x: tensor<1x4x4x32xf32>, %y: tensor<1x8x8x4xf32>) -> tensor<1x8x8x4xf32> {
  %c0 = arith.constant dense<[8, 8]> : tensor<2xi32>
  %0 = "tfl.resize_bilinear"(%x, %c0) <{align_corners = false, half_pixel_centers = true}> : (tensor<1x4x4x32xf32>, tensor<2xi32>) -> tensor<1x8x8x32xf32>
  %1 = "tfl.concatenation"(%0, %y) <{axis = 3 : i32, fused_activation_function = "NONE"}> : (tensor<1x8x8x32xf32>, tensor<1x8x8x4xf32>) -> tensor<1x8x8x36xf32>
  %c1 = arith.constant dense<0.5> : tensor<4x1x1x18xf32>
  %c2 = arith.constant dense<0.25> : tensor<4xf32>
  %2 = "tfl.conv_2d"(%1, %c1, %c2) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x8x8x36xf32>, tensor<4x1x1x18xf32>, tensor<4xf32>) -> tensor<1x8x8x4xf32>
  return %2 : tensor<1x8x8x4xf32>
}

// CHECK-LABEL: @two_layers(
// CHECK-DAG: dense<{{..}}3.100000e+02, 4.200000e+02{{..}}>
// CHECK-DAG: dense<2.150000e+02>
// CHECK: "tfl.fully_connected"({{.*}}"RELU"{{.*}} -> tensor<3x1xf32>
func.func @two_layers(%x: tensor<3x2xf32>) -> tensor<3x1xf32> {
  %c0 = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %c1 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %c0, %c1) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<3x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  %c2 = arith.constant dense<[[10.0, 100.0]]> : tensor<1x2xf32>
  %c3 = arith.constant dense<5.0> : tensor<1xf32>
  %1 = "tfl.fully_connected"(%0, %c2, %c3) <{fused_activation_function = "RELU", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<3x2xf32>, tensor<1x2xf32>, tensor<1xf32>) -> tensor<3x1xf32>
  return %1 : tensor<3x1xf32>
}

// CHECK-LABEL: @window_then_pointwise(
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x3x3x3xf32>
func.func @window_then_pointwise(%x: tensor<1x5x5x2xf32>) -> tensor<1x3x3x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<4x3x3x2xf32>
  %c1 = arith.constant dense<0.25> : tensor<4xf32>
  %0 = "tfl.conv_2d"(%x, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x5x5x2xf32>, tensor<4x3x3x2xf32>, tensor<4xf32>) -> tensor<1x3x3x4xf32>
  %c2 = arith.constant dense<0.5> : tensor<3x1x1x4xf32>
  %c3 = arith.constant dense<0.25> : tensor<3xf32>
  %1 = "tfl.conv_2d"(%0, %c2, %c3) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x4xf32>, tensor<3x1x1x4xf32>, tensor<3xf32>) -> tensor<1x3x3x3xf32>
  return %1 : tensor<1x3x3x3xf32>
}

// CHECK-LABEL: @bottleneck(
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<3x2xf32>
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<3x8xf32>
func.func @bottleneck(%x: tensor<3x8xf32>) -> tensor<3x8xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x8xf32>
  %c1 = arith.constant dense<0.25> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %c0, %c1) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<3x8xf32>, tensor<2x8xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  %c2 = arith.constant dense<0.5> : tensor<8x2xf32>
  %c3 = arith.constant dense<0.25> : tensor<8xf32>
  %1 = "tfl.fully_connected"(%0, %c2, %c3) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<3x2xf32>, tensor<8x2xf32>, tensor<8xf32>) -> tensor<3x8xf32>
  return %1 : tensor<3x8xf32>
}

// CHECK-LABEL: @activation_between_layers(
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<3x2xf32>
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<3x1xf32>
func.func @activation_between_layers(%x: tensor<3x2xf32>) -> tensor<3x1xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x2xf32>
  %c1 = arith.constant dense<0.25> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %c0, %c1) <{fused_activation_function = "RELU", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<3x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  %c2 = arith.constant dense<0.5> : tensor<1x2xf32>
  %c3 = arith.constant dense<0.25> : tensor<1xf32>
  %1 = "tfl.fully_connected"(%0, %c2, %c3) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<3x2xf32>, tensor<1x2xf32>, tensor<1xf32>) -> tensor<3x1xf32>
  return %1 : tensor<3x1xf32>
}

// CHECK-LABEL: @first_layer_in_groups(
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x5x5x4xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x5x5x1xf32>
func.func @first_layer_in_groups(%x: tensor<1x5x5x4xf32>) -> tensor<1x5x5x1xf32> {
  %c0 = arith.constant dense<0.5> : tensor<4x1x1x2xf32>
  %c1 = arith.constant dense<0.25> : tensor<4xf32>
  %0 = "tfl.conv_2d"(%x, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x5x5x4xf32>, tensor<4x1x1x2xf32>, tensor<4xf32>) -> tensor<1x5x5x4xf32>
  %c2 = arith.constant dense<0.5> : tensor<1x1x1x4xf32>
  %c3 = arith.constant dense<0.25> : tensor<1xf32>
  %1 = "tfl.conv_2d"(%0, %c2, %c3) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x5x5x4xf32>, tensor<1x1x1x4xf32>, tensor<1xf32>) -> tensor<1x5x5x1xf32>
  return %1 : tensor<1x5x5x1xf32>
}

// CHECK-LABEL: @bias_would_cancel(
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<3x2xf32>
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<3x1xf32>
func.func @bias_would_cancel(%x: tensor<3x2xf32>) -> tensor<3x1xf32> {
  %c0 = arith.constant dense<1000.0> : tensor<2xf32>
  %c1 = arith.constant dense<0.5> : tensor<2x2xf32>
  %0 = "tfl.fully_connected"(%x, %c1, %c0) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<3x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  %c2 = arith.constant dense<0.5> : tensor<1x2xf32>
  %c3 = arith.constant dense<0.25> : tensor<1xf32>
  %1 = "tfl.fully_connected"(%0, %c2, %c3) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<3x2xf32>, tensor<1x2xf32>, tensor<1xf32>) -> tensor<3x1xf32>
  return %1 : tensor<3x1xf32>
}

// CHECK-LABEL: @product_overflows(
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<3x2xf32>
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<3x1xf32>
func.func @product_overflows(%x: tensor<3x2xf32>) -> tensor<3x1xf32> {
  %c0 = arith.constant dense<1000.0> : tensor<2x2xf32>
  %c1 = arith.constant dense<0.25> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %c0, %c1) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<3x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  %c2 = arith.constant dense<100.0> : tensor<1x2xf32>
  %c3 = arith.constant dense<0.25> : tensor<1xf32>
  %1 = "tfl.fully_connected"(%0, %c2, %c3) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<3x2xf32>, tensor<1x2xf32>, tensor<1xf32>) -> tensor<3x1xf32>
  return %1 : tensor<3x1xf32>
}
