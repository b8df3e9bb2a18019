// RUN: graft-opt %s --tfl-optimize --ignore-target=tfl-gpu,tfl-micro --only-rule='LiftSlice*,FoldSliceIntoWeights,MergeSlices,MergeCommonSubexpressions' --verify-fixpoint | FileCheck %s --implicit-check-not='"tfl.'

// CHECK-LABEL: @last_token(
// CHECK: "tfl.slice"({{.*}} -> tensor<?x1x32xf32>
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<?x1x32xf32>
// CHECK: "tfl.tanh"({{.*}} -> tensor<?x1x32xf32>
// CHECK: "tfl.reshape"({{.*}} -> tensor<?x32xf32>
func.func @last_token(%x: tensor<?x32x32xf32>) -> tensor<?x32xf32> {
  %c0 = arith.constant dense<0.5> : tensor<32x32xf32>
  %c1 = arith.constant dense<0.25> : tensor<32xf32>
  %0 = "tfl.fully_connected"(%x, %c0, %c1) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<?x32x32xf32>, tensor<32x32xf32>, tensor<32xf32>) -> tensor<?x32x32xf32>
  %1 = "tfl.tanh"(%0) : (tensor<?x32x32xf32>) -> tensor<?x32x32xf32>
  %c2 = arith.constant dense<[0, -1]> : tensor<2xi32>
  %c3 = arith.constant dense<[0, 0]> : tensor<2xi32>
  %c4 = arith.constant dense<[1, 1]> : tensor<2xi32>
  %2 = "tfl.strided_slice"(%1, %c2, %c3, %c4) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 1 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 2 : i32}> : (tensor<?x32x32xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x32xf32>
  return %2 : tensor<?x32xf32>
}

// CHECK-LABEL: @slices_of_two_readers_meet(
// CHECK: "tfl.slice"({{.*}} -> tensor<1x1x32xf32>
// CHECK: "tfl.tanh"({{.*}} -> tensor<1x1x32xf32>
// CHECK: "tfl.mean"({{.*}} -> tensor<1x1x1xf32>
// CHECK: "tfl.sub"({{.*}} -> tensor<1x1x32xf32>
func.func @slices_of_two_readers_meet(%x: tensor<1x32x32xf32>) -> tensor<1x1x32xf32> {
  %0 = "tfl.tanh"(%x) : (tensor<1x32x32xf32>) -> tensor<1x32x32xf32>
  %c0 = arith.constant dense<[2]> : tensor<1xi32>
  %1 = "tfl.mean"(%0, %c0) <{keep_dims = true}> : (tensor<1x32x32xf32>, tensor<1xi32>) -> tensor<1x32x1xf32>
  %2 = "tfl.sub"(%0, %1) <{fused_activation_function = "NONE"}> : (tensor<1x32x32xf32>, tensor<1x32x1xf32>) -> tensor<1x32x32xf32>
  %c1 = arith.constant dense<[0, 31, 0]> : tensor<3xi32>
  %c2 = arith.constant dense<[-1, 1, -1]> : tensor<3xi32>
  %3 = "tfl.slice"(%2, %c1, %c2) : (tensor<1x32x32xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<1x1x32xf32>
  return %3 : tensor<1x1x32xf32>
}

// CHECK-LABEL: @operand_that_broadcasts(
// CHECK: "tfl.slice"({{.*}} -> tensor<1x1x64xf32>
// CHECK: "tfl.mul"({{.*}} -> tensor<1x1x64xf32>
func.func @operand_that_broadcasts(%x: tensor<1x32x64xf32>, %y: tensor<64xf32>) -> tensor<1x1x64xf32> {
  %0 = "tfl.mul"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<1x32x64xf32>, tensor<64xf32>) -> tensor<1x32x64xf32>
  %c0 = arith.constant dense<[0, 31, 0]> : tensor<3xi32>
  %c1 = arith.constant dense<[-1, 1, -1]> : tensor<3xi32>
  %1 = "tfl.slice"(%0, %c0, %c1) : (tensor<1x32x64xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<1x1x64xf32>
  return %1 : tensor<1x1x64xf32>
}

// CHECK-LABEL: @constant_is_cut(
// CHECK: "tfl.slice"({{.*}} -> tensor<1x512xf32>
// CHECK: "tfl.add"({{.*}}tensor<1x1xf32>{{.*}} -> tensor<1x512xf32>
func.func @constant_is_cut(%x: tensor<4x512xf32>) -> tensor<1x512xf32> {
  %c0 = arith.constant dense<[[1.0], [2.0], [3.0], [4.0]]> : tensor<4x1xf32>
  %0 = "tfl.add"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<4x512xf32>, tensor<4x1xf32>) -> tensor<4x512xf32>
  %c1 = arith.constant dense<[2, 0]> : tensor<2xi32>
  %c2 = arith.constant dense<[1, 512]> : tensor<2xi32>
  %1 = "tfl.slice"(%0, %c1, %c2) : (tensor<4x512xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x512xf32>
  return %1 : tensor<1x512xf32>
}

// CHECK-LABEL: @reduction_drops_an_axis(
// CHECK: "tfl.slice"({{.*}} -> tensor<8x1x16xf32>
// CHECK: "tfl.mean"({{.*}} -> tensor<1x16xf32>
func.func @reduction_drops_an_axis(%x: tensor<8x32x16xf32>) -> tensor<1x16xf32> {
  %c0 = arith.constant dense<[0]> : tensor<1xi32>
  %0 = "tfl.mean"(%x, %c0) <{keep_dims = false}> : (tensor<8x32x16xf32>, tensor<1xi32>) -> tensor<32x16xf32>
  %c1 = arith.constant dense<[3, 0]> : tensor<2xi32>
  %c2 = arith.constant dense<[1, 16]> : tensor<2xi32>
  %1 = "tfl.slice"(%0, %c1, %c2) : (tensor<32x16xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x16xf32>
  return %1 : tensor<1x16xf32>
}

// CHECK-LABEL: @quantized(
// CHECK: "tfl.slice"({{.*}} -> tensor<1x1x256x!quant
// CHECK: "tfl.slice"({{.*}} -> tensor<1x1x256x!quant
// CHECK: "tfl.add"({{.*}} -> tensor<1x1x256x!quant
func.func @quantized(%x: tensor<1x32x256x!quant.uniform<i8:f32, 0.5:1>>, %y: tensor<1x32x256x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<1x1x256x!quant.uniform<i8:f32, 0.5:1>> {
  %0 = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<1x32x256x!quant.uniform<i8:f32, 0.5:1>>, tensor<1x32x256x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<1x32x256x!quant.uniform<i8:f32, 0.5:1>>
  %c0 = arith.constant dense<[0, 31, 0]> : tensor<3xi32>
  %c1 = arith.constant dense<[-1, 1, -1]> : tensor<3xi32>
  %1 = "tfl.slice"(%0, %c0, %c1) : (tensor<1x32x256x!quant.uniform<i8:f32, 0.5:1>>, tensor<3xi32>, tensor<3xi32>) -> tensor<1x1x256x!quant.uniform<i8:f32, 0.5:1>>
  return %1 : tensor<1x1x256x!quant.uniform<i8:f32, 0.5:1>>
}

// CHECK-LABEL: @axis_that_is_mixed(
// CHECK: "tfl.softmax"({{.*}} -> tensor<32x64xf32>
// CHECK: "tfl.slice"({{.*}} -> tensor<32x1xf32>
func.func @axis_that_is_mixed(%x: tensor<32x64xf32>) -> tensor<32x1xf32> {
  %0 = "tfl.softmax"(%x) <{beta = 1.0 : f32}> : (tensor<32x64xf32>) -> tensor<32x64xf32>
  %c0 = arith.constant dense<[0, 0]> : tensor<2xi32>
  %c1 = arith.constant dense<[32, 1]> : tensor<2xi32>
  %1 = "tfl.slice"(%0, %c0, %c1) : (tensor<32x64xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<32x1xf32>
  return %1 : tensor<32x1xf32>
}

// CHECK-LABEL: @all_is_read_too(
// CHECK: "tfl.tanh"({{.*}} -> tensor<1x32x32xf32>
// CHECK: "tfl.slice"({{.*}} -> tensor<1x1x32xf32>
func.func @all_is_read_too(%x: tensor<1x32x32xf32>) -> (tensor<1x1x32xf32>, tensor<1x32x32xf32>) {
  %0 = "tfl.tanh"(%x) : (tensor<1x32x32xf32>) -> tensor<1x32x32xf32>
  %c0 = arith.constant dense<[0, 31, 0]> : tensor<3xi32>
  %c1 = arith.constant dense<[-1, 1, -1]> : tensor<3xi32>
  %1 = "tfl.slice"(%0, %c0, %c1) : (tensor<1x32x32xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<1x1x32xf32>
  return %1, %0 : tensor<1x1x32xf32>, tensor<1x32x32xf32>
}

// CHECK-LABEL: @backwards(
// CHECK: "tfl.tanh"({{.*}} -> tensor<32x64xf32>
// CHECK: "tfl.strided_slice"({{.*}} -> tensor<2x64xf32>
func.func @backwards(%x: tensor<32x64xf32>) -> tensor<2x64xf32> {
  %0 = "tfl.tanh"(%x) : (tensor<32x64xf32>) -> tensor<32x64xf32>
  %c0 = arith.constant dense<[5, 0]> : tensor<2xi32>
  %c1 = arith.constant dense<[3, 64]> : tensor<2xi32>
  %c2 = arith.constant dense<[-1, 1]> : tensor<2xi32>
  %1 = "tfl.strided_slice"(%0, %c0, %c1, %c2) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<32x64xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x64xf32>
  return %1 : tensor<2x64xf32>
}

// CHECK-LABEL: @empty(
// CHECK: "tfl.tanh"({{.*}} -> tensor<32x64xf32>
// CHECK: "tfl.slice"({{.*}} -> tensor<0x64xf32>
func.func @empty(%x: tensor<32x64xf32>) -> tensor<0x64xf32> {
  %0 = "tfl.tanh"(%x) : (tensor<32x64xf32>) -> tensor<32x64xf32>
  %c0 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %c1 = arith.constant dense<[0, 64]> : tensor<2xi32>
  %1 = "tfl.slice"(%0, %c0, %c1) : (tensor<32x64xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<0x64xf32>
  return %1 : tensor<0x64xf32>
}

// CHECK-LABEL: @size_is_not_known(
// CHECK: "tfl.tanh"({{.*}} -> tensor<?x64xf32>
// CHECK: "tfl.slice"({{.*}} -> tensor<1x64xf32>
func.func @size_is_not_known(%x: tensor<?x64xf32>) -> tensor<1x64xf32> {
  %0 = "tfl.tanh"(%x) : (tensor<?x64xf32>) -> tensor<?x64xf32>
  %c0 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %c1 = arith.constant dense<[1, 64]> : tensor<2xi32>
  %1 = "tfl.slice"(%0, %c0, %c1) : (tensor<?x64xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x64xf32>
  return %1 : tensor<1x64xf32>
}

// CHECK-LABEL: @keeps_too_much(
// CHECK: "tfl.add"({{.*}} -> tensor<32x64xf32>
// CHECK: "tfl.slice"({{.*}} -> tensor<31x64xf32>
func.func @keeps_too_much(%x: tensor<32x64xf32>, %y: tensor<32x64xf32>) -> tensor<31x64xf32> {
  %0 = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<32x64xf32>, tensor<32x64xf32>) -> tensor<32x64xf32>
  %c0 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %c1 = arith.constant dense<[31, 64]> : tensor<2xi32>
  %1 = "tfl.slice"(%0, %c0, %c1) : (tensor<32x64xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<31x64xf32>
  return %1 : tensor<31x64xf32>
}

// CHECK-LABEL: @one_query(
// CHECK: "tfl.slice"({{.*}} -> tensor<2x1x16xf32>
// CHECK: "tfl.batch_matmul"({{.*}} -> tensor<2x1x32xf32>
func.func @one_query(%x: tensor<2x32x16xf32>, %y: tensor<2x32x16xf32>) -> tensor<2x1x32xf32> {
  %0 = "tfl.batch_matmul"(%x, %y) <{adj_x = false, adj_y = true}> : (tensor<2x32x16xf32>, tensor<2x32x16xf32>) -> tensor<2x32x32xf32>
  %c0 = arith.constant dense<[0, 31, 0]> : tensor<3xi32>
  %c1 = arith.constant dense<[-1, 1, -1]> : tensor<3xi32>
  %1 = "tfl.slice"(%0, %c0, %c1) : (tensor<2x32x32xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<2x1x32xf32>
  return %1 : tensor<2x1x32xf32>
}

// CHECK-LABEL: @adjoint_factors(
// CHECK: "tfl.slice"({{.*}} -> tensor<1x16x4xf32>
// CHECK: "tfl.slice"({{.*}} -> tensor<1x5x16xf32>
// CHECK: "tfl.batch_matmul"({{.*}} -> tensor<1x4x5xf32>
func.func @adjoint_factors(%x: tensor<2x16x32xf32>, %y: tensor<2x32x16xf32>) -> tensor<1x4x5xf32> {
  %0 = "tfl.batch_matmul"(%x, %y) <{adj_x = true, adj_y = true}> : (tensor<2x16x32xf32>, tensor<2x32x16xf32>) -> tensor<2x32x32xf32>
  %c0 = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %c1 = arith.constant dense<[1, 4, 5]> : tensor<3xi32>
  %1 = "tfl.slice"(%0, %c0, %c1) : (tensor<2x32x32xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<1x4x5xf32>
  return %1 : tensor<1x4x5xf32>
}

// CHECK-LABEL: @small_product(
// CHECK: "tfl.batch_matmul"({{.*}} -> tensor<2x2xf32>
// CHECK: "tfl.slice"({{.*}} -> tensor<1x1xf32>
func.func @small_product(%x: tensor<2x2xf32>, %y: tensor<2x2xf32>) -> tensor<1x1xf32> {
  %0 = "tfl.batch_matmul"(%x, %y) <{adj_x = false, adj_y = false}> : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %c0 = arith.constant dense<[0, 0]> : tensor<2xi32>
  %c1 = arith.constant dense<[1, 1]> : tensor<2xi32>
  %1 = "tfl.slice"(%0, %c0, %c1) : (tensor<2x2xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x1xf32>
  return %1 : tensor<1x1xf32>
}

// CHECK-LABEL: @flattening_layer(
// CHECK: "tfl.reshape"({{.*}} -> tensor<32x32xf32>
// CHECK: "tfl.slice"({{.*}} -> tensor<1x32xf32>
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<1x32xf32>
func.func @flattening_layer(%x: tensor<32x4x8xf32>) -> tensor<1x32xf32> {
  %c0 = arith.constant dense<0.5> : tensor<32x32xf32>
  %c1 = arith.constant dense<0.25> : tensor<32xf32>
  %0 = "tfl.fully_connected"(%x, %c0, %c1) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<32x4x8xf32>, tensor<32x32xf32>, tensor<32xf32>) -> tensor<32x32xf32>
  %c2 = arith.constant dense<[31, 0]> : tensor<2xi32>
  %c3 = arith.constant dense<[1, 32]> : tensor<2xi32>
  %1 = "tfl.slice"(%0, %c2, %c3) : (tensor<32x32xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x32xf32>
  return %1 : tensor<1x32xf32>
}

// CHECK-LABEL: @some_channels(
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<32x4xf32>
func.func @some_channels(%x: tensor<32x32xf32>) -> tensor<32x4xf32> {
  %c0 = arith.constant dense<0.5> : tensor<32x32xf32>
  %c1 = arith.constant dense<0.25> : tensor<32xf32>
  %0 = "tfl.fully_connected"(%x, %c0, %c1) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<32x32xf32>, tensor<32x32xf32>, tensor<32xf32>) -> tensor<32x32xf32>
  %c2 = arith.constant dense<[0, 8]> : tensor<2xi32>
  %c3 = arith.constant dense<[32, 4]> : tensor<2xi32>
  %1 = "tfl.slice"(%0, %c2, %c3) : (tensor<32x32xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<32x4xf32>
  return %1 : tensor<32x4xf32>
}

// CHECK-LABEL: @channels_of_f16_weights(
// CHECK: "tfl.dequantize"({{.*}} -> tensor<4x1x1x16xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x8x8x4xf32>
func.func @channels_of_f16_weights(%x: tensor<1x8x8x16xf32>) -> tensor<1x8x8x4xf32> {
  %c0 = arith.constant dense<0.5> : tensor<16x1x1x16xf16>
  %0 = "tfl.dequantize"(%c0) : (tensor<16x1x1x16xf16>) -> tensor<16x1x1x16xf32>
  %c1 = arith.constant dense<0.25> : tensor<16xf32>
  %1 = "tfl.conv_2d"(%x, %0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x8x8x16xf32>, tensor<16x1x1x16xf32>, tensor<16xf32>) -> tensor<1x8x8x16xf32>
  %c2 = arith.constant dense<[0, 0, 0, 4]> : tensor<4xi32>
  %c3 = arith.constant dense<[1, 8, 8, 4]> : tensor<4xi32>
  %2 = "tfl.slice"(%1, %c2, %c3) : (tensor<1x8x8x16xf32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x8x8x4xf32>
  return %2 : tensor<1x8x8x4xf32>
}

// CHECK-LABEL: @channels_with_their_scales(
// CHECK: "tfl.pseudo_qconst"({{.*}}1.250000e-01}>>{{.*}} -> tensor<2x16x!quant
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<256x2xf32>
func.func @channels_with_their_scales(%x: tensor<256x16xf32>) -> tensor<256x2xf32> {
  %0 = "tfl.pseudo_qconst"() <{qtype = tensor<4x16x!quant.uniform<i8:f32:0, {0.5,0.25,0.125,2.0}>>, value = dense<3> : tensor<4x16xi8>}> : () -> tensor<4x16x!quant.uniform<i8:f32:0, {0.5,0.25,0.125,2.0}>>
  %c0 = arith.constant dense<0.25> : tensor<4xf32>
  %1 = "tfl.fully_connected"(%x, %0, %c0) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<256x16xf32>, tensor<4x16x!quant.uniform<i8:f32:0, {0.5,0.25,0.125,2.0}>>, tensor<4xf32>) -> tensor<256x4xf32>
  %c1 = arith.constant dense<[0, 1]> : tensor<2xi32>
  %c2 = arith.constant dense<[256, 2]> : tensor<2xi32>
  %2 = "tfl.slice"(%1, %c1, %c2) : (tensor<256x4xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<256x2xf32>
  return %2 : tensor<256x2xf32>
}

// CHECK-LABEL: @channels_in_groups(
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x8x8x16xf32>
// CHECK: "tfl.slice"({{.*}} -> tensor<1x8x8x4xf32>
func.func @channels_in_groups(%x: tensor<1x8x8x16xf32>) -> tensor<1x8x8x4xf32> {
  %c0 = arith.constant dense<0.5> : tensor<16x1x1x8xf32>
  %c1 = arith.constant dense<0.25> : tensor<16xf32>
  %0 = "tfl.conv_2d"(%x, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x8x8x16xf32>, tensor<16x1x1x8xf32>, tensor<16xf32>) -> tensor<1x8x8x16xf32>
  %c2 = arith.constant dense<[0, 0, 0, 4]> : tensor<4xi32>
  %c3 = arith.constant dense<[1, 8, 8, 4]> : tensor<4xi32>
  %1 = "tfl.slice"(%0, %c2, %c3) : (tensor<1x8x8x16xf32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x8x8x4xf32>
  return %1 : tensor<1x8x8x4xf32>
}

// CHECK-LABEL: @computed_weights(
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<32x32xf32>
// CHECK: "tfl.slice"({{.*}} -> tensor<32x4xf32>
func.func @computed_weights(%x: tensor<32x32xf32>, %y: tensor<32x32xf32>) -> tensor<32x4xf32> {
  %c0 = arith.constant dense<0.25> : tensor<32xf32>
  %0 = "tfl.fully_connected"(%x, %y, %c0) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<32x32xf32>, tensor<32x32xf32>, tensor<32xf32>) -> tensor<32x32xf32>
  %c1 = arith.constant dense<[0, 8]> : tensor<2xi32>
  %c2 = arith.constant dense<[32, 4]> : tensor<2xi32>
  %1 = "tfl.slice"(%0, %c1, %c2) : (tensor<32x32xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<32x4xf32>
  return %1 : tensor<32x4xf32>
}

// CHECK-LABEL: @shared_weights(
// CHECK: "tfl.fully_connected"({{.*}} -> tensor<32x32xf32>
// CHECK: "tfl.slice"({{.*}} -> tensor<32x4xf32>
func.func @shared_weights(%x: tensor<32x32xf32>) -> (tensor<32x4xf32>, tensor<32x32xf32>) {
  %c0 = arith.constant dense<0.5> : tensor<32x32xf32>
  %c1 = arith.constant dense<0.25> : tensor<32xf32>
  %0 = "tfl.fully_connected"(%x, %c0, %c1) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<32x32xf32>, tensor<32x32xf32>, tensor<32xf32>) -> tensor<32x32xf32>
  %c2 = arith.constant dense<[0, 8]> : tensor<2xi32>
  %c3 = arith.constant dense<[32, 4]> : tensor<2xi32>
  %1 = "tfl.slice"(%0, %c2, %c3) : (tensor<32x32xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<32x4xf32>
  return %1, %c0 : tensor<32x4xf32>, tensor<32x32xf32>
}

// CHECK-LABEL: @stride_into_convolution(
// CHECK: "tfl.pad"({{.*}} -> tensor<1x13x13x8xf32>
// CHECK: "tfl.conv_2d"({{.*}}stride_h = 2{{.*}} -> tensor<1x6x6x16xf32>
func.func @stride_into_convolution(%x: tensor<1x12x12x8xf32>) -> tensor<1x6x6x16xf32> {
  %c0 = arith.constant dense<0.5> : tensor<16x3x3x8xf32>
  %c1 = arith.constant dense<0.25> : tensor<16xf32>
  %0 = "tfl.conv_2d"(%x, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x12x12x8xf32>, tensor<16x3x3x8xf32>, tensor<16xf32>) -> tensor<1x12x12x16xf32>
  %c2 = arith.constant dense<[0, 0, 0, 0]> : tensor<4xi32>
  %c3 = arith.constant dense<[1, 2, 2, 1]> : tensor<4xi32>
  %1 = "tfl.strided_slice"(%0, %c2, %c2, %c3) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 15 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<1x12x12x16xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x6x6x16xf32>
  return %1 : tensor<1x6x6x16xf32>
}

// CHECK-LABEL: @crop_of_convolution(
// CHECK: "tfl.slice"({{.*}} -> tensor<1x6x6x8xf32>
// CHECK: "tfl.depthwise_conv_2d"({{.*}} -> tensor<1x2x2x8xf32>
func.func @crop_of_convolution(%x: tensor<1x16x16x8xf32>) -> tensor<1x2x2x8xf32> {
  %c0 = arith.constant dense<0.5> : tensor<1x3x3x8xf32>
  %c1 = arith.constant dense<0.25> : tensor<8xf32>
  %0 = "tfl.depthwise_conv_2d"(%x, %c0, %c1) <{depth_multiplier = 1 : i32, dilation_h_factor = 2 : i32, dilation_w_factor = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x16x16x8xf32>, tensor<1x3x3x8xf32>, tensor<8xf32>) -> tensor<1x12x12x8xf32>
  %c2 = arith.constant dense<[0, 2, 3, 0]> : tensor<4xi32>
  %c3 = arith.constant dense<[1, 2, 2, 8]> : tensor<4xi32>
  %1 = "tfl.slice"(%0, %c2, %c3) : (tensor<1x12x12x8xf32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x2x2x8xf32>
  return %1 : tensor<1x2x2x8xf32>
}

// CHECK-LABEL: @pixels_and_channels(
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x12x12x16xf32>
// CHECK: "tfl.slice"({{.*}} -> tensor<1x2x2x2xf32>
func.func @pixels_and_channels(%x: tensor<1x12x12x8xf32>) -> tensor<1x2x2x2xf32> {
  %c0 = arith.constant dense<0.5> : tensor<16x3x3x8xf32>
  %c1 = arith.constant dense<0.25> : tensor<16xf32>
  %0 = "tfl.conv_2d"(%x, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x12x12x8xf32>, tensor<16x3x3x8xf32>, tensor<16xf32>) -> tensor<1x12x12x16xf32>
  %c2 = arith.constant dense<[0, 0, 0, 0]> : tensor<4xi32>
  %c3 = arith.constant dense<[1, 2, 2, 2]> : tensor<4xi32>
  %1 = "tfl.slice"(%0, %c2, %c3) : (tensor<1x12x12x16xf32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x2x2x2xf32>
  return %1 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @reshape(
// CHECK: "tfl.slice"({{.*}} -> tensor<1x64xf32>
// CHECK: "tfl.tanh"({{.*}} -> tensor<1x64xf32>
// CHECK: "tfl.reshape"({{.*}} -> tensor<1x1x64xf32>
func.func @reshape(%x: tensor<32x64xf32>) -> tensor<1x1x64xf32> {
  %0 = "tfl.tanh"(%x) : (tensor<32x64xf32>) -> tensor<32x64xf32>
  %c0 = arith.constant dense<[1, 32, 64]> : tensor<3xi32>
  %1 = "tfl.reshape"(%0, %c0) : (tensor<32x64xf32>, tensor<3xi32>) -> tensor<1x32x64xf32>
  %c1 = arith.constant dense<[0, 31, 0]> : tensor<3xi32>
  %c2 = arith.constant dense<[-1, 1, -1]> : tensor<3xi32>
  %2 = "tfl.slice"(%1, %c1, %c2) : (tensor<1x32x64xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<1x1x64xf32>
  return %2 : tensor<1x1x64xf32>
}

// CHECK-LABEL: @reshape_splits_the_axis(
// CHECK: "tfl.tanh"({{.*}} -> tensor<512xf32>
// CHECK: "tfl.reshape"({{.*}} -> tensor<1x32x16xf32>
// CHECK: "tfl.slice"({{.*}} -> tensor<1x1x16xf32>
func.func @reshape_splits_the_axis(%x: tensor<512xf32>) -> tensor<1x1x16xf32> {
  %0 = "tfl.tanh"(%x) : (tensor<512xf32>) -> tensor<512xf32>
  %c0 = arith.constant dense<[1, 32, 16]> : tensor<3xi32>
  %1 = "tfl.reshape"(%0, %c0) : (tensor<512xf32>, tensor<3xi32>) -> tensor<1x32x16xf32>
  %c1 = arith.constant dense<[0, 31, 0]> : tensor<3xi32>
  %c2 = arith.constant dense<[-1, 1, -1]> : tensor<3xi32>
  %2 = "tfl.slice"(%1, %c1, %c2) : (tensor<1x32x16xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<1x1x16xf32>
  return %2 : tensor<1x1x16xf32>
}

// CHECK-LABEL: @transpose(
// CHECK: "tfl.slice"({{.*}} -> tensor<64x1x2xf32>
// CHECK: "tfl.transpose"({{.*}} -> tensor<2x1x64xf32>
func.func @transpose(%x: tensor<64x32x2xf32>) -> tensor<2x1x64xf32> {
  %c0 = arith.constant dense<[2, 1, 0]> : tensor<3xi32>
  %0 = "tfl.transpose"(%x, %c0) : (tensor<64x32x2xf32>, tensor<3xi32>) -> tensor<2x32x64xf32>
  %c1 = arith.constant dense<[0, 31, 0]> : tensor<3xi32>
  %c2 = arith.constant dense<[-1, 1, -1]> : tensor<3xi32>
  %1 = "tfl.slice"(%0, %c1, %c2) : (tensor<2x32x64xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<2x1x64xf32>
  return %1 : tensor<2x1x64xf32>
}

// CHECK-LABEL: @pad(
// CHECK: "tfl.strided_slice"({{.*}} -> tensor<15x64xf32>
// CHECK: "tfl.pad"({{.*}} -> tensor<16x66xf32>
func.func @pad(%x: tensor<31x64xf32>) -> tensor<16x66xf32> {
  %c0 = arith.constant dense<[[0, 1], [1, 1]]> : tensor<2x2xi32>
  %0 = "tfl.pad"(%x, %c0) : (tensor<31x64xf32>, tensor<2x2xi32>) -> tensor<32x66xf32>
  %c1 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %c2 = arith.constant dense<[32, 66]> : tensor<2xi32>
  %c3 = arith.constant dense<[2, 1]> : tensor<2xi32>
  %1 = "tfl.strided_slice"(%0, %c1, %c2, %c3) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<32x66xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<16x66xf32>
  return %1 : tensor<16x66xf32>
}

// CHECK-LABEL: @only_padding(
// CHECK: "tfl.pad"({{.*}} -> tensor<33x64xf32>
// CHECK: "tfl.slice"({{.*}} -> tensor<2x64xf32>
func.func @only_padding(%x: tensor<31x64xf32>) -> tensor<2x64xf32> {
  %c0 = arith.constant dense<[[2, 0], [0, 0]]> : tensor<2x2xi32>
  %0 = "tfl.pad"(%x, %c0) : (tensor<31x64xf32>, tensor<2x2xi32>) -> tensor<33x64xf32>
  %c1 = arith.constant dense<[0, 0]> : tensor<2xi32>
  %c2 = arith.constant dense<[2, 64]> : tensor<2xi32>
  %1 = "tfl.slice"(%0, %c1, %c2) : (tensor<33x64xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x64xf32>
  return %1 : tensor<2x64xf32>
}

// CHECK-LABEL: @two_slices(
// CHECK-DAG: dense<[4, 0]>
// CHECK-DAG: dense<[6, 1]>
// CHECK: "tfl.strided_slice"({{.*}} -> tensor<2x4xf32>
func.func @two_slices(%x: tensor<20x4xf32>) -> tensor<2x4xf32> {
  %c0 = arith.constant dense<[2, 0]> : tensor<2xi32>
  %c1 = arith.constant dense<[20, 4]> : tensor<2xi32>
  %c2 = arith.constant dense<[2, 1]> : tensor<2xi32>
  %0 = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<20x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<9x4xf32>
  %c3 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %c4 = arith.constant dense<[5, 4]> : tensor<2xi32>
  %c5 = arith.constant dense<[3, 1]> : tensor<2xi32>
  %1 = "tfl.strided_slice"(%0, %c3, %c4, %c5) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<9x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x4xf32>
  return %1 : tensor<2x4xf32>
}

// CHECK-LABEL: @first_slice_runs_backwards(
// CHECK: "tfl.strided_slice"({{.*}} -> tensor<9xf32>
// CHECK: "tfl.slice"({{.*}} -> tensor<2xf32>
func.func @first_slice_runs_backwards(%x: tensor<20xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[19]> : tensor<1xi32>
  %c1 = arith.constant dense<[10]> : tensor<1xi32>
  %c2 = arith.constant dense<[-1]> : tensor<1xi32>
  %0 = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<20xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<9xf32>
  %c3 = arith.constant dense<[1]> : tensor<1xi32>
  %c4 = arith.constant dense<[2]> : tensor<1xi32>
  %1 = "tfl.slice"(%0, %c3, %c4) : (tensor<9xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: @first_slice_drops_an_axis(
// CHECK: "tfl.strided_slice"({{.*}} -> tensor<20xf32>
// CHECK: "tfl.slice"({{.*}} -> tensor<2xf32>
func.func @first_slice_drops_an_axis(%x: tensor<4x20xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[1]> : tensor<1xi32>
  %c1 = arith.constant dense<[2]> : tensor<1xi32>
  %0 = "tfl.strided_slice"(%x, %c0, %c1, %c0) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 1 : i32}> : (tensor<4x20xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<20xf32>
  %1 = "tfl.slice"(%0, %c0, %c1) : (tensor<20xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}
