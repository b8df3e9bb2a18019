// RUN: graft-opt %s --tfl-optimize --only-rule='FoldShiftInto*,UseAddendAsBias' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @after_fully_connected(
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[8.000000e+00, 1.900000e+01]>
// CHECK-DAG: %[[R:.+]] = "tfl.fully_connected"(%arg0, %{{[0-9]+}}, %[[B]]){{.*}}"RELU6"
// CHECK: return %[[R]] :
func.func @after_fully_connected(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %c2 = arith.constant dense<3.0> : tensor<f32>
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %2 = "tfl.sub"(%1, %c2) <{fused_activation_function = "RELU6"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  return %2 : tensor<1x2xf32>
}

// CHECK-LABEL: @after_conv_2d(
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[8.000000e+00, 1.900000e+01]>
// CHECK-DAG: %[[R:.+]] = "tfl.conv_2d"(%arg0, %{{[0-9]+}}, %[[B]]){{.*}}"RELU6"
// CHECK: return %[[R]] :
func.func @after_conv_2d(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %w = arith.constant dense<[[[[1.0, 2.0]]], [[[3.0, 4.0]]]]> : tensor<2x1x1x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %c2 = arith.constant dense<3.0> : tensor<f32>
  %0 = "tfl.conv_2d"(%x, %w, %b) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %2 = "tfl.sub"(%1, %c2) <{fused_activation_function = "RELU6"}> : (tensor<1x3x3x2xf32>, tensor<f32>) -> tensor<1x3x3x2xf32>
  return %2 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @after_depthwise_conv_2d(
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[8.000000e+00, 1.900000e+01]>
// CHECK-DAG: %[[R:.+]] = "tfl.depthwise_conv_2d"(%arg0, %{{[0-9]+}}, %[[B]]){{.*}}"RELU6"
// CHECK: return %[[R]] :
func.func @after_depthwise_conv_2d(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x2x2xf32> {
  %w = arith.constant dense<[[[[1.0, 2.0], [3.0, 4.0]]]]> : tensor<1x1x2x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %c2 = arith.constant dense<3.0> : tensor<f32>
  %0 = "tfl.depthwise_conv_2d"(%x, %w, %b) <{depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<1x1x2x2xf32>, tensor<2xf32>) -> tensor<1x3x2x2xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x3x2x2xf32>, tensor<2xf32>) -> tensor<1x3x2x2xf32>
  %2 = "tfl.sub"(%1, %c2) <{fused_activation_function = "RELU6"}> : (tensor<1x3x2x2xf32>, tensor<f32>) -> tensor<1x3x2x2xf32>
  return %2 : tensor<1x3x2x2xf32>
}

// CHECK-LABEL: @after_transpose_conv(
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[8.000000e+00, 1.900000e+01]>
// CHECK-DAG: %[[R:.+]] = "tfl.transpose_conv"(%{{[0-9]+}}, %{{[0-9]+}}, %arg0, %[[B]]){{.*}}"RELU6"
// CHECK: return %[[R]] :
func.func @after_transpose_conv(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %w = arith.constant dense<[[[[1.0, 2.0]]], [[[3.0, 4.0]]]]> : tensor<2x1x1x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %shape = arith.constant dense<[1, 3, 3, 2]> : tensor<4xi32>
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %c2 = arith.constant dense<3.0> : tensor<f32>
  %0 = "tfl.transpose_conv"(%shape, %w, %x, %b) <{fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<4xi32>, tensor<2x1x1x2xf32>, tensor<1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %2 = "tfl.sub"(%1, %c2) <{fused_activation_function = "RELU6"}> : (tensor<1x3x3x2xf32>, tensor<f32>) -> tensor<1x3x3x2xf32>
  return %2 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @after_conv_3d(
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[8.000000e+00, 1.900000e+01]>
// CHECK-DAG: %[[R:.+]] = "tfl.conv_3d"(%arg0, %{{[0-9]+}}, %[[B]]){{.*}}"RELU6"
// CHECK: return %[[R]] :
func.func @after_conv_3d(%x: tensor<1x1x3x3x2xf32>) -> tensor<1x1x3x3x2xf32> {
  %w = arith.constant dense<[[[[[1.0, 2.0], [3.0, 4.0]]]]]> : tensor<1x1x1x2x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %c2 = arith.constant dense<3.0> : tensor<f32>
  %0 = "tfl.conv_3d"(%x, %w, %b) <{dilation_d_factor = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_d = 1 : i32, stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x1x3x3x2xf32>, tensor<1x1x1x2x2xf32>, tensor<2xf32>) -> tensor<1x1x3x3x2xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x1x3x3x2xf32>
  %2 = "tfl.sub"(%1, %c2) <{fused_activation_function = "RELU6"}> : (tensor<1x1x3x3x2xf32>, tensor<f32>) -> tensor<1x1x3x3x2xf32>
  return %2 : tensor<1x1x3x3x2xf32>
}

// CHECK-LABEL: @before_fully_connected(
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[4.200000e+01, 9.100000e+01]>
// CHECK-DAG: %[[R:.+]] = "tfl.fully_connected"(%arg0, %{{[0-9]+}}, %[[B]]){{.*}}"RELU"
// CHECK: return %[[R]] :
func.func @before_fully_connected(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %c2 = arith.constant dense<3.0> : tensor<f32>
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.sub"(%0, %c2) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  %2 = "tfl.fully_connected"(%1, %w, %b) <{fused_activation_function = "RELU", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %2 : tensor<1x2xf32>
}

// CHECK-LABEL: @before_conv_2d(
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[4.200000e+01, 9.100000e+01]>
// CHECK-DAG: %[[R:.+]] = "tfl.conv_2d"(%arg0, %{{[0-9]+}}, %[[B]]){{.*}}"RELU"
// CHECK: return %[[R]] :
func.func @before_conv_2d(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %c2 = arith.constant dense<3.0> : tensor<f32>
  %w = arith.constant dense<[[[[1.0, 2.0]]], [[[3.0, 4.0]]]]> : tensor<2x1x1x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %1 = "tfl.sub"(%0, %c2) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<f32>) -> tensor<1x3x3x2xf32>
  %2 = "tfl.conv_2d"(%1, %w, %b) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "RELU", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  return %2 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @before_depthwise_conv_2d(
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[2.900000e+01, 1.040000e+02]>
// CHECK-DAG: %[[R:.+]] = "tfl.depthwise_conv_2d"(%arg0, %{{[0-9]+}}, %[[B]]){{.*}}"RELU"
// CHECK: return %[[R]] :
func.func @before_depthwise_conv_2d(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x2x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %c2 = arith.constant dense<3.0> : tensor<f32>
  %w = arith.constant dense<[[[[1.0, 2.0], [3.0, 4.0]]]]> : tensor<1x1x2x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %1 = "tfl.sub"(%0, %c2) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<f32>) -> tensor<1x3x3x2xf32>
  %2 = "tfl.depthwise_conv_2d"(%1, %w, %b) <{depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "RELU", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<1x1x2x2xf32>, tensor<2xf32>) -> tensor<1x3x2x2xf32>
  return %2 : tensor<1x3x2x2xf32>
}

// CHECK-LABEL: @no_bias_yet(
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[-1.000000e+01, -2.000000e+01]>
// CHECK-DAG: %[[R:.+]] = "tfl.fully_connected"(%arg0, %{{[0-9]+}}, %[[B]])
// CHECK: return %[[R]] :
func.func @no_bias_yet(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.sub"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @half_floats(
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[1.100000e+01, 2.200000e+01]>
// CHECK-DAG: %[[R:.+]] = "tfl.fully_connected"(%arg0, %{{[0-9]+}}, %[[B]])
// CHECK: return %[[R]] :
func.func @half_floats(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %c = arith.constant dense<[1.0, 2.0]> : tensor<2xf16>
  %c2 = arith.constant dense<[10.0, 20.0]> : tensor<2xf16>
  %0 = "tfl.dequantize"(%c) : (tensor<2xf16>) -> tensor<2xf32>
  %1 = "tfl.fully_connected"(%x, %w, %0) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %2 = "tfl.dequantize"(%c2) : (tensor<2xf16>) -> tensor<2xf32>
  %3 = "tfl.add"(%1, %2) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %3 : tensor<1x2xf32>
}

// CHECK-LABEL: @before_several_layers(
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[5.000000e+01, 1.100000e+02]>
// CHECK-DAG: %[[C:.+]] = arith.constant dense<3.000000e+01>
// CHECK-DAG: %[[Y:.+]] = "tfl.fully_connected"(%arg0, %{{[0-9]+}}, %[[B]])
// CHECK-DAG: %[[Z:.+]] = "tfl.fully_connected"(%arg0, %{{[0-9]+}}, %[[C]])
// CHECK: return %[[Y]], %[[Z]] :
func.func @before_several_layers(%x: tensor<1x2xf32>) -> (tensor<1x2xf32>, tensor<1x1xf32>) {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %w2 = arith.constant dense<[[1.0, 1.0]]> : tensor<1x2xf32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %2 = "tfl.fully_connected"(%0, %w2, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<1x2xf32>, none) -> tensor<1x1xf32>
  return %1, %2 : tensor<1x2xf32>, tensor<1x1xf32>
}

// CHECK-LABEL: @before_padded_1x1(
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[5.100000e+01, 1.120000e+02]>
// CHECK-DAG: %[[R:.+]] = "tfl.conv_2d"(%arg0, %{{[0-9]+}}, %[[B]])
// CHECK: return %[[R]] :
func.func @before_padded_1x1(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %w = arith.constant dense<[[[[1.0, 2.0]]], [[[3.0, 4.0]]]]> : tensor<2x1x1x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %1 = "tfl.conv_2d"(%0, %w, %b) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  return %1 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @stored_addend(
// CHECK: %[[B:.+]] = "tfl.dequantize"({{.*}}) : (tensor<2xf16>)
// CHECK: %[[R:.+]] = "tfl.fully_connected"(%arg0, %{{[0-9]+}}, %[[B]]){{.*}}"RELU"
// CHECK: return %[[R]] :
func.func @stored_addend(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %half = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf16>
  %w = "tfl.dequantize"(%half) : (tensor<2x2xf16>) -> tensor<2x2xf32>
  %c = arith.constant dense<[1.0, 2.0]> : tensor<2xf16>
  %y = "tfl.dequantize"(%c) : (tensor<2xf16>) -> tensor<2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.add"(%y, %0) <{fused_activation_function = "RELU"}> : (tensor<2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @computed_addend(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.add"
func.func @computed_addend(%x: tensor<1x2xf32>, %y: tensor<2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.add"(%y, %0) <{fused_activation_function = "RELU"}> : (tensor<2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// A constant after the layer.

// CHECK-LABEL: @shared_layer(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.add"
func.func @shared_layer(%x: tensor<1x2xf32>) -> (tensor<1x2xf32>, tensor<1x2xf32>) {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %0, %1 : tensor<1x2xf32>, tensor<1x2xf32>
}

// CHECK-LABEL: @activation_between(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.add"
func.func @activation_between(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "RELU", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @not_a_constant(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.add"
func.func @not_a_constant(%x: tensor<1x2xf32>, %y: tensor<2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.add"(%0, %y) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @along_rows(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.add"
func.func @along_rows(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<[[10.0], [20.0]]> : tensor<2x1xf32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x2xf32>, tensor<2x2xf32>, none) -> tensor<2x2xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}

// CHECK-LABEL: @raises_rank(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.add"
func.func @raises_rank(%x: tensor<1x2xf32>) -> tensor<1x1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<[[[10.0, 20.0]]]> : tensor<1x1x2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<1x1x2xf32>) -> tensor<1x1x2xf32>
  return %1 : tensor<1x1x2xf32>
}

// CHECK-LABEL: @widens_channels(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.add"
func.func @widens_channels(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<1.0> : tensor<1x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<1x2xf32>, none) -> tensor<1x1xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x1xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @unknown_bias(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.add"
func.func @unknown_bias(%x: tensor<1x2xf32>, %y: tensor<2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %y) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @tanh_after(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.add"
func.func @tanh_after(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "TANH"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// A constant before the layer.

// CHECK-LABEL: @shared_sum(
// CHECK: "tfl.add"
// CHECK-NEXT: "tfl.fully_connected"
func.func @shared_sum(%x: tensor<1x2xf32>) -> (tensor<1x2xf32>, tensor<1x2xf32>) {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  return %0, %1 : tensor<1x2xf32>, tensor<1x2xf32>
}

// CHECK-LABEL: @activated_sum(
// CHECK: "tfl.add"
// CHECK-NEXT: "tfl.fully_connected"
func.func @activated_sum(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "RELU"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @unknown_weights(
// CHECK: "tfl.add"
// CHECK-NEXT: "tfl.fully_connected"
func.func @unknown_weights(%x: tensor<1x2xf32>, %y: tensor<2x2xf32>) -> tensor<1x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %y, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @unknown_bias_below(
// CHECK: "tfl.add"
// CHECK-NEXT: "tfl.fully_connected"
func.func @unknown_bias_below(%x: tensor<1x2xf32>, %y: tensor<2xf32>) -> tensor<1x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %y) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @widens_input(
// CHECK: "tfl.add"
// CHECK-NEXT: "tfl.fully_connected"
func.func @widens_input(%x: tensor<2x1xf32>) -> tensor<2x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x2xf32>, tensor<2x2xf32>, none) -> tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}

// CHECK-LABEL: @other_rows(
// CHECK: "tfl.add"
// CHECK-NEXT: "tfl.fully_connected"
func.func @other_rows(%x: tensor<2x2xf32>) -> tensor<1x3xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %w = arith.constant dense<1.0> : tensor<3x4xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x2xf32>, tensor<3x4xf32>, none) -> tensor<1x3xf32>
  return %1 : tensor<1x3xf32>
}

// CHECK-LABEL: @grouped(
// CHECK: "tfl.add"
// CHECK-NEXT: "tfl.conv_2d"
func.func @grouped(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %w = arith.constant dense<1.0> : tensor<2x1x1x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<2x1x1x1xf32>, none) -> tensor<1x3x3x2xf32>
  return %1 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @infinite(
// CHECK: "tfl.add"
// CHECK-NEXT: "tfl.fully_connected"
func.func @infinite(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %c = arith.constant dense<0x7F800000> : tensor<f32>
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @shuffled_weights(
// CHECK: "tfl.add"
// CHECK-NEXT: "tfl.fully_connected"
func.func @shuffled_weights(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "SHUFFLED4x16INT8"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @padded(
// CHECK: "tfl.add"
// CHECK-NEXT: "tfl.conv_2d"
func.func @padded(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %w = arith.constant dense<1.0> : tensor<2x3x3x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<2x3x3x2xf32>, none) -> tensor<1x3x3x2xf32>
  return %1 : tensor<1x3x3x2xf32>
}

// Numbers.

// CHECK-LABEL: @mean_of_pixels(
// CHECK-NOT: "tfl.sub"
// CHECK: return
func.func @mean_of_pixels(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[0.3, -0.7], [0.5, 0.25]]> : tensor<2x2xf32>
  %c = arith.constant dense<[123.68, 103.94]> : tensor<2xf32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.sub"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// The terms are small, but a later factor could make their errors count.
// CHECK-LABEL: @mean_of_timestamps(
// CHECK: "tfl.sub"
// CHECK-NEXT: "tfl.fully_connected"
func.func @mean_of_timestamps(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<1.0e-09> : tensor<2x2xf32>
  %c = arith.constant dense<[1.7e+09, 1.0]> : tensor<2xf32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.sub"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @large_terms_of_both_signs(
// CHECK: "tfl.sub"
// CHECK-NEXT: "tfl.fully_connected"
func.func @large_terms_of_both_signs(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[30.0, -30.0], [1.0, 1.0]]> : tensor<2x2xf32>
  %c = arith.constant dense<100.0> : tensor<f32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.sub"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @addend_that_rounds(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.add"
func.func @addend_that_rounds(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[0.3, -0.7], [0.5, 0.25]]> : tensor<2x2xf32>
  %c = arith.constant dense<1.2582912e+07> : tensor<f32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @vector_that_rounds(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.add"
func.func @vector_that_rounds(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[0.3, -0.7], [0.5, 0.25]]> : tensor<2x2xf32>
  %c = arith.constant dense<1.2582912e+07> : tensor<2xf32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @bias_that_rounds(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.add"
func.func @bias_that_rounds(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[0.3, -0.7], [0.5, 0.25]]> : tensor<2x2xf32>
  %c = arith.constant dense<0.25> : tensor<f32>
  %b = arith.constant dense<1.2582912e+07> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @bias_that_rounds_below(
// CHECK: "tfl.add"
// CHECK-NEXT: "tfl.fully_connected"
func.func @bias_that_rounds_below(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[0.3, -0.7], [0.5, 0.25]]> : tensor<2x2xf32>
  %c = arith.constant dense<0.25> : tensor<f32>
  %b = arith.constant dense<1.2582912e+07> : tensor<2xf32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @large_shared_bias(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.add"
func.func @large_shared_bias(%x: tensor<1x2xf32>, %w: tensor<300x2xf32>) -> (tensor<1x300xf32>, tensor<300xf32>) {
  %b = arith.constant dense<1.0> : tensor<300xf32>
  %c = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<300x2xf32>, tensor<300xf32>) -> tensor<1x300xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x300xf32>, tensor<f32>) -> tensor<1x300xf32>
  return %1, %b : tensor<1x300xf32>, tensor<300xf32>
}

// XNNPACK takes a bias in f16 only beside weights in f16.
// CHECK-LABEL: @addend_stored_unlike_weights(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.add"
func.func @addend_stored_unlike_weights(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %c = arith.constant dense<[1.0, 2.0]> : tensor<2xf16>
  %y = "tfl.dequantize"(%c) : (tensor<2xf16>) -> tensor<2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.add"(%y, %0) <{fused_activation_function = "RELU"}> : (tensor<2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// XNNPACK would misread the new f32 bias.
// CHECK-LABEL: @strided_layer_in_f16(
// CHECK: "tfl.conv_2d"
// CHECK: "tfl.add"
func.func @strided_layer_in_f16(%x: tensor<1x4x4x2xf32>) -> tensor<1x2x4x2xf32> {
  %half = arith.constant dense<1.5> : tensor<2x1x1x2xf16>
  %w = "tfl.dequantize"(%half) : (tensor<2x1x1x2xf16>) -> tensor<2x1x1x2xf32>
  %stored = arith.constant dense<1.0> : tensor<2xf16>
  %b = "tfl.dequantize"(%stored) : (tensor<2xf16>) -> tensor<2xf32>
  %c = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %0 = "tfl.conv_2d"(%x, %w, %b) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 1 : i32}> : (tensor<1x4x4x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>) -> tensor<1x2x4x2xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2x4x2xf32>, tensor<2xf32>) -> tensor<1x2x4x2xf32>
  return %1 : tensor<1x2x4x2xf32>
}
