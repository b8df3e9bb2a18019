// RUN: graft-opt %s --tfl-optimize --only-rule='FoldScaleInto*,LiftScaleOfAttention' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @after_fully_connected(
// CHECK-DAG: %[[W:.+]] = arith.constant dense<{{\[+}}5.000000e+00, 1.000000e+01], [3.000000e+01, 4.000000e+01]]>
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[5.000000e+00, 2.000000e+01]>
// CHECK-DAG: %[[R:.+]] = "tfl.fully_connected"(%arg0, %[[W]], %[[B]]){{.*}}"RELU6"
// CHECK: return %[[R]] :
func.func @after_fully_connected(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %c2 = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %2 = "tfl.div"(%1, %c2) <{fused_activation_function = "RELU6"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  return %2 : tensor<1x2xf32>
}

// CHECK-LABEL: @after_conv_2d(
// CHECK-DAG: %[[W:.+]] = arith.constant dense<{{\[+}}5.000000e+00, 1.000000e+01]]], {{\[+}}3.000000e+01, 4.000000e+01]]]]>
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[5.000000e+00, 2.000000e+01]>
// CHECK-DAG: %[[R:.+]] = "tfl.conv_2d"(%arg0, %[[W]], %[[B]]){{.*}}"RELU6"
// CHECK: return %[[R]] :
func.func @after_conv_2d(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %w = arith.constant dense<[[[[1.0, 2.0]]], [[[3.0, 4.0]]]]> : tensor<2x1x1x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %c2 = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.conv_2d"(%x, %w, %b) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %2 = "tfl.div"(%1, %c2) <{fused_activation_function = "RELU6"}> : (tensor<1x3x3x2xf32>, tensor<f32>) -> tensor<1x3x3x2xf32>
  return %2 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @after_depthwise_conv_2d(
// CHECK-DAG: %[[W:.+]] = arith.constant dense<{{\[+}}5.000000e+00, 2.000000e+01], [1.500000e+01, 4.000000e+01]]]]>
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[5.000000e+00, 2.000000e+01]>
// CHECK-DAG: %[[R:.+]] = "tfl.depthwise_conv_2d"(%arg0, %[[W]], %[[B]]){{.*}}"RELU6"
// CHECK: return %[[R]] :
func.func @after_depthwise_conv_2d(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x2x2xf32> {
  %w = arith.constant dense<[[[[1.0, 2.0], [3.0, 4.0]]]]> : tensor<1x1x2x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %c2 = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.depthwise_conv_2d"(%x, %w, %b) <{depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<1x1x2x2xf32>, tensor<2xf32>) -> tensor<1x3x2x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x3x2x2xf32>, tensor<2xf32>) -> tensor<1x3x2x2xf32>
  %2 = "tfl.div"(%1, %c2) <{fused_activation_function = "RELU6"}> : (tensor<1x3x2x2xf32>, tensor<f32>) -> tensor<1x3x2x2xf32>
  return %2 : tensor<1x3x2x2xf32>
}

// CHECK-LABEL: @after_transpose_conv(
// CHECK-DAG: %[[W:.+]] = arith.constant dense<{{\[+}}5.000000e+00, 1.000000e+01]]], {{\[+}}3.000000e+01, 4.000000e+01]]]]>
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[5.000000e+00, 2.000000e+01]>
// CHECK-DAG: %[[R:.+]] = "tfl.transpose_conv"(%{{[0-9]+}}, %[[W]], %arg0, %[[B]]){{.*}}"RELU6"
// CHECK: return %[[R]] :
func.func @after_transpose_conv(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %w = arith.constant dense<[[[[1.0, 2.0]]], [[[3.0, 4.0]]]]> : tensor<2x1x1x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %shape = arith.constant dense<[1, 3, 3, 2]> : tensor<4xi32>
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %c2 = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.transpose_conv"(%shape, %w, %x, %b) <{fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<4xi32>, tensor<2x1x1x2xf32>, tensor<1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %2 = "tfl.div"(%1, %c2) <{fused_activation_function = "RELU6"}> : (tensor<1x3x3x2xf32>, tensor<f32>) -> tensor<1x3x3x2xf32>
  return %2 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @after_conv_3d(
// CHECK-DAG: %[[W:.+]] = arith.constant dense<{{\[+}}5.000000e+00, 2.000000e+01], [1.500000e+01, 4.000000e+01]]]]]>
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[5.000000e+00, 2.000000e+01]>
// CHECK-DAG: %[[R:.+]] = "tfl.conv_3d"(%arg0, %[[W]], %[[B]]){{.*}}"RELU6"
// CHECK: return %[[R]] :
func.func @after_conv_3d(%x: tensor<1x1x3x3x2xf32>) -> tensor<1x1x3x3x2xf32> {
  %w = arith.constant dense<[[[[[1.0, 2.0], [3.0, 4.0]]]]]> : tensor<1x1x1x2x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %c2 = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.conv_3d"(%x, %w, %b) <{dilation_d_factor = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_d = 1 : i32, stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x1x3x3x2xf32>, tensor<1x1x1x2x2xf32>, tensor<2xf32>) -> tensor<1x1x3x3x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x1x3x3x2xf32>
  %2 = "tfl.div"(%1, %c2) <{fused_activation_function = "RELU6"}> : (tensor<1x1x3x3x2xf32>, tensor<f32>) -> tensor<1x1x3x3x2xf32>
  return %2 : tensor<1x1x3x3x2xf32>
}

// CHECK-LABEL: @before_fully_connected(
// CHECK-DAG: %[[W:.+]] = arith.constant dense<{{\[+}}5.000000e+00, 2.000000e+01], [1.500000e+01, 4.000000e+01]]>
// CHECK-DAG: %[[R:.+]] = "tfl.fully_connected"(%arg0, %[[W]], %{{[0-9]+}}){{.*}}"RELU"
// CHECK: return %[[R]] :
func.func @before_fully_connected(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %c2 = arith.constant dense<2.0> : tensor<f32>
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.div"(%0, %c2) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  %2 = "tfl.fully_connected"(%1, %w, %b) <{fused_activation_function = "RELU", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %2 : tensor<1x2xf32>
}

// CHECK-LABEL: @before_conv_2d(
// CHECK-DAG: %[[W:.+]] = arith.constant dense<{{\[+}}5.000000e+00, 2.000000e+01]]], {{\[+}}1.500000e+01, 4.000000e+01]]]]>
// CHECK-DAG: %[[R:.+]] = "tfl.conv_2d"(%arg0, %[[W]], %{{[0-9]+}}){{.*}}"RELU"
// CHECK: return %[[R]] :
func.func @before_conv_2d(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %c2 = arith.constant dense<2.0> : tensor<f32>
  %w = arith.constant dense<[[[[1.0, 2.0]]], [[[3.0, 4.0]]]]> : tensor<2x1x1x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %1 = "tfl.div"(%0, %c2) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<f32>) -> tensor<1x3x3x2xf32>
  %2 = "tfl.conv_2d"(%1, %w, %b) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "RELU", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  return %2 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @before_depthwise_conv_2d(
// CHECK-DAG: %[[W:.+]] = arith.constant dense<{{\[+}}5.000000e+00, 2.000000e+01], [1.500000e+01, 4.000000e+01]]]]>
// CHECK-DAG: %[[R:.+]] = "tfl.depthwise_conv_2d"(%arg0, %[[W]], %{{[0-9]+}}){{.*}}"RELU"
// CHECK: return %[[R]] :
func.func @before_depthwise_conv_2d(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x2x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %c2 = arith.constant dense<2.0> : tensor<f32>
  %w = arith.constant dense<[[[[1.0, 2.0], [3.0, 4.0]]]]> : tensor<1x1x2x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %1 = "tfl.div"(%0, %c2) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<f32>) -> tensor<1x3x3x2xf32>
  %2 = "tfl.depthwise_conv_2d"(%1, %w, %b) <{depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "RELU", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<1x1x2x2xf32>, tensor<2xf32>) -> tensor<1x3x2x2xf32>
  return %2 : tensor<1x3x2x2xf32>
}

// CHECK-LABEL: @quantized_fully_connected(
// CHECK-DAG: %[[W:.+]] = arith.constant dense<{{\[+}}-8.000000e+00, -1.600000e+01], [-2.400000e+01, -3.200000e+01]]>
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[-4.000000e+00, -8.000000e+00]>
// CHECK-DAG: %[[Q:.+]] = "tfl.quantize"(%[[W]]){{.*}}f32, 4.000000e+00>
// CHECK-DAG: %[[D:.+]] = "tfl.dequantize"(%[[Q]])
// CHECK-DAG: %[[R:.+]] = "tfl.fully_connected"(%arg0, %[[D]], %[[B]])
// CHECK: return %[[R]] :
func.func @quantized_fully_connected(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %c2 = arith.constant dense<-4.0> : tensor<f32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  %1 = "tfl.quantize"(%w) <{qtype = tensor<2x2x!quant.uniform<i8<-127:127>:f32, 0.5>>}> : (tensor<2x2xf32>) -> tensor<2x2x!quant.uniform<i8<-127:127>:f32, 0.5>>
  %2 = "tfl.dequantize"(%1) : (tensor<2x2x!quant.uniform<i8<-127:127>:f32, 0.5>>) -> tensor<2x2xf32>
  %3 = "tfl.fully_connected"(%0, %2, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %4 = "tfl.mul"(%3, %c2) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  return %4 : tensor<1x2xf32>
}

// CHECK-LABEL: @quantized_conv_2d(
// CHECK-DAG: %[[W:.+]] = arith.constant dense<{{\[+}}-8.000000e+00, -1.600000e+01]]], {{\[+}}-2.400000e+01, -3.200000e+01]]]]>
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[-4.000000e+00, -8.000000e+00]>
// CHECK-DAG: %[[Q:.+]] = "tfl.quantize"(%[[W]]){{.*}}f32, 4.000000e+00>
// CHECK-DAG: %[[D:.+]] = "tfl.dequantize"(%[[Q]])
// CHECK-DAG: %[[R:.+]] = "tfl.conv_2d"(%arg0, %[[D]], %[[B]])
// CHECK: return %[[R]] :
func.func @quantized_conv_2d(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %w = arith.constant dense<[[[[1.0, 2.0]]], [[[3.0, 4.0]]]]> : tensor<2x1x1x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %c2 = arith.constant dense<-4.0> : tensor<f32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<f32>) -> tensor<1x3x3x2xf32>
  %1 = "tfl.quantize"(%w) <{qtype = tensor<2x1x1x2x!quant.uniform<i8<-127:127>:f32, 0.5>>}> : (tensor<2x1x1x2xf32>) -> tensor<2x1x1x2x!quant.uniform<i8<-127:127>:f32, 0.5>>
  %2 = "tfl.dequantize"(%1) : (tensor<2x1x1x2x!quant.uniform<i8<-127:127>:f32, 0.5>>) -> tensor<2x1x1x2xf32>
  %3 = "tfl.conv_2d"(%0, %2, %b) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %4 = "tfl.mul"(%3, %c2) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<f32>) -> tensor<1x3x3x2xf32>
  return %4 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @quantized_depthwise_conv_2d(
// CHECK-DAG: %[[W:.+]] = arith.constant dense<{{\[+}}-8.000000e+00, -1.600000e+01], [-2.400000e+01, -3.200000e+01]]]]>
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[-4.000000e+00, -8.000000e+00]>
// CHECK-DAG: %[[Q:.+]] = "tfl.quantize"(%[[W]]){{.*}}f32, 4.000000e+00>
// CHECK-DAG: %[[D:.+]] = "tfl.dequantize"(%[[Q]])
// CHECK-DAG: %[[R:.+]] = "tfl.depthwise_conv_2d"(%arg0, %[[D]], %[[B]])
// CHECK: return %[[R]] :
func.func @quantized_depthwise_conv_2d(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x2x2xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %w = arith.constant dense<[[[[1.0, 2.0], [3.0, 4.0]]]]> : tensor<1x1x2x2xf32>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %c2 = arith.constant dense<-4.0> : tensor<f32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<f32>) -> tensor<1x3x3x2xf32>
  %1 = "tfl.quantize"(%w) <{qtype = tensor<1x1x2x2x!quant.uniform<i8<-127:127>:f32, 0.5>>}> : (tensor<1x1x2x2xf32>) -> tensor<1x1x2x2x!quant.uniform<i8<-127:127>:f32, 0.5>>
  %2 = "tfl.dequantize"(%1) : (tensor<1x1x2x2x!quant.uniform<i8<-127:127>:f32, 0.5>>) -> tensor<1x1x2x2xf32>
  %3 = "tfl.depthwise_conv_2d"(%0, %2, %b) <{depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<1x1x2x2xf32>, tensor<2xf32>) -> tensor<1x3x2x2xf32>
  %4 = "tfl.mul"(%3, %c2) <{fused_activation_function = "NONE"}> : (tensor<1x3x2x2xf32>, tensor<f32>) -> tensor<1x3x2x2xf32>
  return %4 : tensor<1x3x2x2xf32>
}

// CHECK-LABEL: @scale_for_each_channel(
// CHECK-DAG: %[[W:.+]] = arith.constant dense<{{\[+}}1.000000e+01, 2.000000e+01], [6.000000e+01, 8.000000e+01]]>
// CHECK-DAG: %[[Q:.+]] = "tfl.quantize"(%[[W]]){{.*}}{5.000000e+00,5.000000e+00}
// CHECK-DAG: %[[D:.+]] = "tfl.dequantize"(%[[Q]])
// CHECK-DAG: %[[R:.+]] = "tfl.fully_connected"(%arg0, %[[D]], %{{[0-9]+}})
// CHECK: return %[[R]] :
func.func @scale_for_each_channel(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %0 = "tfl.quantize"(%w) <{qtype = tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>}> : (tensor<2x2xf32>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  %1 = "tfl.dequantize"(%0) : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2xf32>
  %2 = "tfl.fully_connected"(%x, %1, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %3 = "tfl.mul"(%2, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %3 : tensor<1x2xf32>
}

// CHECK-LABEL: @before_several_layers(
// CHECK-DAG: %[[V:.+]] = arith.constant dense<{{\[+}}1.000000e+01, 4.000000e+01], [3.000000e+01, 8.000000e+01]]>
// CHECK-DAG: %[[W:.+]] = arith.constant dense<{{\[+}}1.000000e+01, 2.000000e+01]]>
// CHECK-DAG: %[[Y:.+]] = "tfl.fully_connected"(%arg0, %[[V]], %{{[0-9]+}})
// CHECK-DAG: %[[Z:.+]] = "tfl.fully_connected"(%arg0, %[[W]], %{{[0-9]+}})
// CHECK: return %[[Y]], %[[Z]] :
func.func @before_several_layers(%x: tensor<1x2xf32>) -> (tensor<1x2xf32>, tensor<1x1xf32>) {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %w2 = arith.constant dense<[[1.0, 1.0]]> : tensor<1x2xf32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %2 = "tfl.fully_connected"(%0, %w2, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<1x2xf32>, none) -> tensor<1x1xf32>
  return %1, %2 : tensor<1x2xf32>, tensor<1x1xf32>
}

// CHECK-LABEL: @attention(
// CHECK-DAG: %[[W:.+]] = arith.constant dense<{{\[+}}5.000000e-01, 1.000000e+00], [1.500000e+00, 2.000000e+00]]>
// CHECK-DAG: %[[Q:.+]] = "tfl.fully_connected"(%arg0, %[[W]], %{{[0-9]+}})
// CHECK-DAG: %[[S:.+]] = "tfl.reshape"(%[[Q]], %{{[0-9]+}})
// CHECK-DAG: %[[H:.+]] = "tfl.transpose"(%[[S]], %{{[0-9]+}})
// CHECK-DAG: %[[R:.+]] = "tfl.batch_matmul"(%[[H]], %arg1)
// CHECK: return %[[R]] :
func.func @attention(%x: tensor<3x2xf32>, %y: tensor<2x1x3xf32>) -> tensor<2x3x3xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %shape = arith.constant dense<[3, 2, 1]> : tensor<3xi32>
  %p = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %c = arith.constant dense<0.5> : tensor<f32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<3x2xf32>, tensor<2x2xf32>, none) -> tensor<3x2xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<3x2xf32>, tensor<3xi32>) -> tensor<3x2x1xf32>
  %2 = "tfl.transpose"(%1, %p) : (tensor<3x2x1xf32>, tensor<3xi32>) -> tensor<2x3x1xf32>
  %3 = "tfl.batch_matmul"(%2, %y) <{adj_x = false, adj_y = false}> : (tensor<2x3x1xf32>, tensor<2x1x3xf32>) -> tensor<2x3x3xf32>
  %4 = "tfl.mul"(%3, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3x3xf32>, tensor<f32>) -> tensor<2x3x3xf32>
  return %4 : tensor<2x3x3xf32>
}

// A constant after the layer.

// CHECK-LABEL: @shared_layer(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.mul"
func.func @shared_layer(%x: tensor<1x2xf32>) -> (tensor<1x2xf32>, tensor<1x2xf32>) {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %0, %1 : tensor<1x2xf32>, tensor<1x2xf32>
}

// CHECK-LABEL: @activation_between(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.mul"
func.func @activation_between(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<-1.0> : tensor<f32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "RELU", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @along_rows(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.mul"
func.func @along_rows(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<[[10.0], [20.0]]> : tensor<2x1xf32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x2xf32>, tensor<2x2xf32>, none) -> tensor<2x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}

// CHECK-LABEL: @raises_rank(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.mul"
func.func @raises_rank(%x: tensor<1x2xf32>) -> tensor<1x1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<[[[10.0, 20.0]]]> : tensor<1x1x2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<1x1x2xf32>) -> tensor<1x1x2xf32>
  return %1 : tensor<1x1x2xf32>
}

// CHECK-LABEL: @unknown_bias(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.mul"
func.func @unknown_bias(%x: tensor<1x2xf32>, %y: tensor<2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %y) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @tanh_after(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.mul"
func.func @tanh_after(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "TANH"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @shuffled_weights(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.mul"
func.func @shuffled_weights(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "SHUFFLED4x16INT8"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @infinite(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.mul"
func.func @infinite(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<0x7F800000> : tensor<f32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @weights_for_other_channels(
// CHECK: "tfl.transpose_conv"
// CHECK-NEXT: "tfl.mul"
func.func @weights_for_other_channels(%x: tensor<1x1x1x2xf32>) -> tensor<1x1x1x2xf32> {
  %shape = arith.constant dense<[1, 1, 1, 2]> : tensor<4xi32>
  %w = arith.constant dense<1.0> : tensor<1x1x1x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %0 = "tfl.transpose_conv"(%shape, %w, %x, %none) <{fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<4xi32>, tensor<1x1x1x2xf32>, tensor<1x1x1x2xf32>, none) -> tensor<1x1x1x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x1x1x2xf32>, tensor<2xf32>) -> tensor<1x1x1x2xf32>
  return %1 : tensor<1x1x1x2xf32>
}

// CHECK-LABEL: @division_by_zero(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.div"
func.func @division_by_zero(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<[1.0, 0.0]> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.div"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @one_scale_for_two_factors(
// CHECK: "tfl.quantize"
// CHECK-NEXT: "tfl.dequantize"
// CHECK-NEXT: "tfl.fully_connected"
// CHECK-NEXT: "tfl.mul"
func.func @one_scale_for_two_factors(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %0 = "tfl.quantize"(%w) <{qtype = tensor<2x2x!quant.uniform<i8<-127:127>:f32, 0.5>>}> : (tensor<2x2xf32>) -> tensor<2x2x!quant.uniform<i8<-127:127>:f32, 0.5>>
  %1 = "tfl.dequantize"(%0) : (tensor<2x2x!quant.uniform<i8<-127:127>:f32, 0.5>>) -> tensor<2x2xf32>
  %2 = "tfl.fully_connected"(%x, %1, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %3 = "tfl.mul"(%2, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %3 : tensor<1x2xf32>
}

// CHECK-LABEL: @negated_off_centre(
// CHECK: "tfl.quantize"
// CHECK-NEXT: "tfl.dequantize"
// CHECK-NEXT: "tfl.fully_connected"
// CHECK-NEXT: "tfl.mul"
func.func @negated_off_centre(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<-1.0> : tensor<f32>
  %0 = "tfl.quantize"(%w) <{qtype = tensor<2x2x!quant.uniform<u8:f32, 0.5:3>>}> : (tensor<2x2xf32>) -> tensor<2x2x!quant.uniform<u8:f32, 0.5:3>>
  %1 = "tfl.dequantize"(%0) : (tensor<2x2x!quant.uniform<u8:f32, 0.5:3>>) -> tensor<2x2xf32>
  %2 = "tfl.fully_connected"(%x, %1, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %3 = "tfl.mul"(%2, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  return %3 : tensor<1x2xf32>
}

// CHECK-LABEL: @scale_of_zero(
// CHECK: "tfl.quantize"
// CHECK-NEXT: "tfl.dequantize"
// CHECK-NEXT: "tfl.fully_connected"
// CHECK-NEXT: "tfl.mul"
func.func @scale_of_zero(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %c = arith.constant dense<0.0> : tensor<f32>
  %0 = "tfl.quantize"(%w) <{qtype = tensor<2x2x!quant.uniform<i8<-127:127>:f32, 0.5>>}> : (tensor<2x2xf32>) -> tensor<2x2x!quant.uniform<i8<-127:127>:f32, 0.5>>
  %1 = "tfl.dequantize"(%0) : (tensor<2x2x!quant.uniform<i8<-127:127>:f32, 0.5>>) -> tensor<2x2xf32>
  %2 = "tfl.fully_connected"(%x, %1, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %3 = "tfl.mul"(%2, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  return %3 : tensor<1x2xf32>
}

// A constant before the layer.

// CHECK-LABEL: @shared_product(
// CHECK: "tfl.mul"
// CHECK-NEXT: "tfl.fully_connected"
func.func @shared_product(%x: tensor<1x2xf32>) -> (tensor<1x2xf32>, tensor<1x2xf32>) {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  return %0, %1 : tensor<1x2xf32>, tensor<1x2xf32>
}

// CHECK-LABEL: @activated_product(
// CHECK: "tfl.mul"
// CHECK-NEXT: "tfl.fully_connected"
func.func @activated_product(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "RELU"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @widens_input(
// CHECK: "tfl.mul"
// CHECK-NEXT: "tfl.fully_connected"
func.func @widens_input(%x: tensor<2x1xf32>) -> tensor<2x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x2xf32>, tensor<2x2xf32>, none) -> tensor<2x2xf32>
  return %1 : tensor<2x2xf32>
}

// CHECK-LABEL: @other_rows(
// CHECK: "tfl.mul"
// CHECK-NEXT: "tfl.fully_connected"
func.func @other_rows(%x: tensor<2x2xf32>) -> tensor<1x3xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %w = arith.constant dense<1.0> : tensor<3x4xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x2xf32>, tensor<3x4xf32>, none) -> tensor<1x3xf32>
  return %1 : tensor<1x3xf32>
}

// CHECK-LABEL: @grouped(
// CHECK: "tfl.mul"
// CHECK-NEXT: "tfl.conv_2d"
func.func @grouped(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %w = arith.constant dense<1.0> : tensor<2x1x1x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<2x1x1x1xf32>, none) -> tensor<1x3x3x2xf32>
  return %1 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @malformed_depthwise_filter(
// CHECK: "tfl.mul"
// CHECK-NEXT: "tfl.depthwise_conv_2d"
func.func @malformed_depthwise_filter(%x: tensor<1x3x3x2xf32>) -> tensor<1x3x3x2xf32> {
  %c = arith.constant dense<[10.0, 20.0]> : tensor<2xf32>
  %w = arith.constant dense<1.0> : tensor<2x1x1x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x3x3x2xf32>, tensor<2xf32>) -> tensor<1x3x3x2xf32>
  %1 = "tfl.depthwise_conv_2d"(%0, %w, %none) <{depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<2x1x1x2xf32>, none) -> tensor<1x3x3x2xf32>
  return %1 : tensor<1x3x3x2xf32>
}

// CHECK-LABEL: @large_shared_weights(
// CHECK: "tfl.mul"
// CHECK-NEXT: "tfl.fully_connected"
func.func @large_shared_weights(%x: tensor<1x512xf32>) -> (tensor<1x512xf32>, tensor<512x512xf32>) {
  %w = arith.constant dense<1.0> : tensor<512x512xf32>
  %c = arith.constant dense<2.0> : tensor<f32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x512xf32>, tensor<f32>) -> tensor<1x512xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x512xf32>, tensor<512x512xf32>, none) -> tensor<1x512xf32>
  return %1, %w : tensor<1x512xf32>, tensor<512x512xf32>
}

// Attention.

// CHECK-LABEL: @shared_scores(
// CHECK: "tfl.batch_matmul"
// CHECK: "tfl.mul"
func.func @shared_scores(%x: tensor<3x2xf32>, %y: tensor<2x1x3xf32>) -> (tensor<2x3x3xf32>, tensor<2x3x3xf32>) {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %shape = arith.constant dense<[3, 2, 1]> : tensor<3xi32>
  %p = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %c = arith.constant dense<0.5> : tensor<f32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<3x2xf32>, tensor<2x2xf32>, none) -> tensor<3x2xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<3x2xf32>, tensor<3xi32>) -> tensor<3x2x1xf32>
  %2 = "tfl.transpose"(%1, %p) : (tensor<3x2x1xf32>, tensor<3xi32>) -> tensor<2x3x1xf32>
  %3 = "tfl.batch_matmul"(%2, %y) <{adj_x = false, adj_y = false}> : (tensor<2x3x1xf32>, tensor<2x1x3xf32>) -> tensor<2x3x3xf32>
  %4 = "tfl.mul"(%3, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3x3xf32>, tensor<f32>) -> tensor<2x3x3xf32>
  return %3, %4 : tensor<2x3x3xf32>, tensor<2x3x3xf32>
}

// CHECK-LABEL: @activated_queries(
// CHECK: "tfl.batch_matmul"
// CHECK: "tfl.mul"
func.func @activated_queries(%x: tensor<3x2xf32>, %y: tensor<2x1x3xf32>) -> tensor<2x3x3xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %shape = arith.constant dense<[3, 2, 1]> : tensor<3xi32>
  %p = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %c = arith.constant dense<0.5> : tensor<f32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "RELU", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<3x2xf32>, tensor<2x2xf32>, none) -> tensor<3x2xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<3x2xf32>, tensor<3xi32>) -> tensor<3x2x1xf32>
  %2 = "tfl.transpose"(%1, %p) : (tensor<3x2x1xf32>, tensor<3xi32>) -> tensor<2x3x1xf32>
  %3 = "tfl.batch_matmul"(%2, %y) <{adj_x = false, adj_y = false}> : (tensor<2x3x1xf32>, tensor<2x1x3xf32>) -> tensor<2x3x3xf32>
  %4 = "tfl.mul"(%3, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3x3xf32>, tensor<f32>) -> tensor<2x3x3xf32>
  return %4 : tensor<2x3x3xf32>
}

// CHECK-LABEL: @factor_for_each_key(
// CHECK: "tfl.batch_matmul"
// CHECK: "tfl.mul"
func.func @factor_for_each_key(%x: tensor<3x2xf32>, %y: tensor<2x1x3xf32>) -> tensor<2x3x3xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %shape = arith.constant dense<[3, 2, 1]> : tensor<3xi32>
  %p = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %c = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<3x2xf32>, tensor<2x2xf32>, none) -> tensor<3x2xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<3x2xf32>, tensor<3xi32>) -> tensor<3x2x1xf32>
  %2 = "tfl.transpose"(%1, %p) : (tensor<3x2x1xf32>, tensor<3xi32>) -> tensor<2x3x1xf32>
  %3 = "tfl.batch_matmul"(%2, %y) <{adj_x = false, adj_y = false}> : (tensor<2x3x1xf32>, tensor<2x1x3xf32>) -> tensor<2x3x3xf32>
  %4 = "tfl.mul"(%3, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3x3xf32>, tensor<3xf32>) -> tensor<2x3x3xf32>
  return %4 : tensor<2x3x3xf32>
}

// CHECK-LABEL: @infinite_factor(
// CHECK: "tfl.batch_matmul"
// CHECK: "tfl.mul"
func.func @infinite_factor(%x: tensor<3x2xf32>, %y: tensor<2x1x3xf32>) -> tensor<2x3x3xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %shape = arith.constant dense<[3, 2, 1]> : tensor<3xi32>
  %p = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %c = arith.constant dense<0x7F800000> : tensor<f32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<3x2xf32>, tensor<2x2xf32>, none) -> tensor<3x2xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<3x2xf32>, tensor<3xi32>) -> tensor<3x2x1xf32>
  %2 = "tfl.transpose"(%1, %p) : (tensor<3x2x1xf32>, tensor<3xi32>) -> tensor<2x3x1xf32>
  %3 = "tfl.batch_matmul"(%2, %y) <{adj_x = false, adj_y = false}> : (tensor<2x3x1xf32>, tensor<2x1x3xf32>) -> tensor<2x3x3xf32>
  %4 = "tfl.mul"(%3, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3x3xf32>, tensor<f32>) -> tensor<2x3x3xf32>
  return %4 : tensor<2x3x3xf32>
}

// Numbers.

// Trained batch normalizations have such factors.
// CHECK-LABEL: @dead_channel(
// CHECK-NOT: "tfl.mul"
// CHECK: return
func.func @dead_channel(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[0.3, -0.7], [0.5, 0.25]]> : tensor<2x2xf32>
  %c = arith.constant dense<[1.0e-38, 30.0]> : tensor<2xf32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @factor_of_zero(
// CHECK-NOT: "tfl.mul"
// CHECK: return
func.func @factor_of_zero(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[0.3, -0.7], [0.5, 0.25]]> : tensor<2x2xf32>
  %c = arith.constant dense<0.0> : tensor<f32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @overflows(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.mul"
func.func @overflows(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<1.0e+20> : tensor<2x2xf32>
  %c = arith.constant dense<1.0e+20> : tensor<f32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @overflows_below(
// CHECK: "tfl.mul"
// CHECK-NEXT: "tfl.fully_connected"
func.func @overflows_below(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<1.0e+20> : tensor<2x2xf32>
  %c = arith.constant dense<1.0e+20> : tensor<f32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @underflows(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.mul"
func.func @underflows(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<1.0e-25> : tensor<2x2xf32>
  %c = arith.constant dense<1.0e-25> : tensor<f32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @underflows_below(
// CHECK: "tfl.mul"
// CHECK-NEXT: "tfl.fully_connected"
func.func @underflows_below(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<1.0e-25> : tensor<2x2xf32>
  %c = arith.constant dense<1.0e-25> : tensor<f32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @too_large_for_halves(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.mul"
func.func @too_large_for_halves(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[0.3, -0.7], [0.5, 0.25]]> : tensor<2x2xf32>
  %c = arith.constant dense<1.0e+06> : tensor<f32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @too_large_for_halves_below(
// CHECK: "tfl.mul"
// CHECK-NEXT: "tfl.fully_connected"
func.func @too_large_for_halves_below(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[0.3, -0.7], [0.5, 0.25]]> : tensor<2x2xf32>
  %c = arith.constant dense<1.0e+06> : tensor<f32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, none) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @bias_that_rounds(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.mul"
func.func @bias_that_rounds(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[0.3, -0.7], [0.5, 0.25]]> : tensor<2x2xf32>
  %c = arith.constant dense<0.3> : tensor<f32>
  %b = arith.constant dense<1.2582912e+07> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<f32>) -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @weights_of_two_layers(
// CHECK-COUNT-2: "tfl.mul"
func.func @weights_of_two_layers(%x: tensor<1x2xf32>, %y: tensor<1x2xf32>) -> (tensor<1x300xf32>, tensor<1x300xf32>) {
  %w = arith.constant dense<1.0> : tensor<300x2xf32>
  %c = arith.constant dense<2.0> : tensor<f32>
  %d = arith.constant dense<3.0> : tensor<f32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<300x2xf32>, none) -> tensor<1x300xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x300xf32>, tensor<f32>) -> tensor<1x300xf32>
  %2 = "tfl.fully_connected"(%y, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2xf32>, tensor<300x2xf32>, none) -> tensor<1x300xf32>
  %3 = "tfl.mul"(%2, %d) <{fused_activation_function = "NONE"}> : (tensor<1x300xf32>, tensor<f32>) -> tensor<1x300xf32>
  return %1, %3 : tensor<1x300xf32>, tensor<1x300xf32>
}

// The scaled queries could overflow.
// CHECK-LABEL: @attention_in_f16(
// CHECK: "tfl.batch_matmul"
// CHECK-NEXT: "tfl.mul"
func.func @attention_in_f16(%x: tensor<3x2xf16>, %y: tensor<2x1x3xf16>) -> tensor<2x3x3xf16> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf16>
  %none = "tfl.no_value"() <{value}> : () -> none
  %shape = arith.constant dense<[3, 2, 1]> : tensor<3xi32>
  %p = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %c = arith.constant dense<0.5> : tensor<f16>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<3x2xf16>, tensor<2x2xf16>, none) -> tensor<3x2xf16>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<3x2xf16>, tensor<3xi32>) -> tensor<3x2x1xf16>
  %2 = "tfl.transpose"(%1, %p) : (tensor<3x2x1xf16>, tensor<3xi32>) -> tensor<2x3x1xf16>
  %3 = "tfl.batch_matmul"(%2, %y) <{adj_x = false, adj_y = false}> : (tensor<2x3x1xf16>, tensor<2x1x3xf16>) -> tensor<2x3x3xf16>
  %4 = "tfl.mul"(%3, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3x3xf16>, tensor<f16>) -> tensor<2x3x3xf16>
  return %4 : tensor<2x3x3xf16>
}
