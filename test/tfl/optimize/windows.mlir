// RUN: graft-opt %s --tfl-optimize --only-rule='FusePadInto*,FuseTransposedPad*,Fuse*IntoStride,FuseDilation*' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @conv(
// CHECK: %[[R:.+]] = "tfl.conv_2d"(%arg0, %{{[0-9]+}}, %{{[0-9]+}}){{.*}}padding = "SAME"
// CHECK: return %[[R]] :
func.func @conv(%x: tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32> {
  %pads = arith.constant dense<[[0, 0], [1, 1], [1, 1], [0, 0]]> : tensor<4x2xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.pad"(%x, %pads) : (tensor<1x4x4x1xf32>, tensor<4x2xi32>) -> tensor<1x6x6x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x6x6x1xf32>, tensor<1x3x3x1xf32>, none) -> tensor<1x4x4x1xf32>
  return %1 : tensor<1x4x4x1xf32>
}

// CHECK-LABEL: @depthwise_strided(
// CHECK: %[[R:.+]] = "tfl.depthwise_conv_2d"(%arg0, %{{[0-9]+}}, %{{[0-9]+}}){{.*}}padding = "SAME"
// CHECK: return %[[R]] :
func.func @depthwise_strided(%x: tensor<1x4x4x1xf32>) -> tensor<1x2x2x1xf32> {
  %pads = arith.constant dense<[[0, 0], [0, 1], [0, 1], [0, 0]]> : tensor<4x2xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.pad"(%x, %pads) : (tensor<1x4x4x1xf32>, tensor<4x2xi32>) -> tensor<1x5x5x1xf32>
  %1 = "tfl.depthwise_conv_2d"(%0, %w, %none) <{depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x5x5x1xf32>, tensor<1x3x3x1xf32>, none) -> tensor<1x2x2x1xf32>
  return %1 : tensor<1x2x2x1xf32>
}

// CHECK-LABEL: @dilated(
// CHECK: %[[R:.+]] = "tfl.conv_2d"(%arg0, %{{[0-9]+}}, %{{[0-9]+}}){{.*}}padding = "SAME"
// CHECK: return %[[R]] :
func.func @dilated(%x: tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32> {
  %pads = arith.constant dense<[[0, 0], [2, 2], [2, 2], [0, 0]]> : tensor<4x2xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.pad"(%x, %pads) : (tensor<1x4x4x1xf32>, tensor<4x2xi32>) -> tensor<1x8x8x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 2 : i32, dilation_w_factor = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x8x8x1xf32>, tensor<1x3x3x1xf32>, none) -> tensor<1x4x4x1xf32>
  return %1 : tensor<1x4x4x1xf32>
}

// CHECK-LABEL: @dynamic_size(
// CHECK: %[[R:.+]] = "tfl.conv_2d"(%arg0, %{{[0-9]+}}, %{{[0-9]+}}){{.*}}padding = "SAME"
// CHECK: return %[[R]] :
func.func @dynamic_size(%x: tensor<1x?x?x1xf32>) -> tensor<1x?x?x1xf32> {
  %pads = arith.constant dense<[[0, 0], [1, 1], [1, 1], [0, 0]]> : tensor<4x2xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.pad"(%x, %pads) : (tensor<1x?x?x1xf32>, tensor<4x2xi32>) -> tensor<1x?x?x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x?x?x1xf32>, tensor<1x3x3x1xf32>, none) -> tensor<1x?x?x1xf32>
  return %1 : tensor<1x?x?x1xf32>
}

// CHECK-LABEL: @padding_out_of_reach(
// CHECK: %[[R:.+]] = "tfl.conv_2d"(%arg0, %{{[0-9]+}}, %{{[0-9]+}}){{.*}}padding = "SAME"
// CHECK: return %[[R]] :
func.func @padding_out_of_reach(%x: tensor<1x4x4x1xf32>) -> tensor<1x2x2x1xf32> {
  %pads = arith.constant dense<[[0, 0], [0, 2], [0, 2], [0, 0]]> : tensor<4x2xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.pad"(%x, %pads) : (tensor<1x4x4x1xf32>, tensor<4x2xi32>) -> tensor<1x6x6x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x6x6x1xf32>, tensor<1x3x3x1xf32>, none) -> tensor<1x2x2x1xf32>
  return %1 : tensor<1x2x2x1xf32>
}

// CHECK-LABEL: @volumes(
// CHECK: %[[R:.+]] = "tfl.conv_3d"(%arg0, %{{[0-9]+}}, %{{[0-9]+}}){{.*}}padding = "SAME"
// CHECK: return %[[R]] :
func.func @volumes(%x: tensor<1x2x2x2x1xf32>) -> tensor<1x2x2x2x1xf32> {
  %pads = arith.constant dense<[[0, 0], [1, 1], [1, 1], [1, 1], [0, 0]]> : tensor<5x2xi32>
  %w = arith.constant dense<1.0> : tensor<3x3x3x1x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.pad"(%x, %pads) : (tensor<1x2x2x2x1xf32>, tensor<5x2xi32>) -> tensor<1x4x4x4x1xf32>
  %1 = "tfl.conv_3d"(%0, %w, %none) <{dilation_d_factor = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_d = 1 : i32, stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x4x4x4x1xf32>, tensor<3x3x3x1x1xf32>, none) -> tensor<1x2x2x2x1xf32>
  return %1 : tensor<1x2x2x2x1xf32>
}

// CHECK-LABEL: @transposed(
// CHECK-DAG: %[[T:.+]] = "tfl.transpose"(%arg0, %{{[0-9]+}})
// CHECK-DAG: %[[R:.+]] = "tfl.conv_2d"(%[[T]], %{{[0-9]+}}, %{{[0-9]+}}){{.*}}padding = "SAME"
// CHECK: return %[[R]] :
func.func @transposed(%x: tensor<1x2x4x4xf32>) -> tensor<1x4x4x1xf32> {
  %pads = arith.constant dense<[[0, 0], [0, 0], [1, 1], [1, 1]]> : tensor<4x2xi32>
  %p = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.pad"(%x, %pads) : (tensor<1x2x4x4xf32>, tensor<4x2xi32>) -> tensor<1x2x6x6xf32>
  %1 = "tfl.transpose"(%0, %p) : (tensor<1x2x6x6xf32>, tensor<4xi32>) -> tensor<1x6x6x2xf32>
  %2 = "tfl.conv_2d"(%1, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x6x6x2xf32>, tensor<1x3x3x2xf32>, none) -> tensor<1x4x4x1xf32>
  return %2 : tensor<1x4x4x1xf32>
}

// CHECK-LABEL: @max_pool(
// CHECK: %[[R:.+]] = "tfl.max_pool_2d"(%arg0){{.*}}padding = "SAME"
// CHECK: return %[[R]] :
func.func @max_pool(%x: tensor<1x4x4x1xf32>) -> tensor<1x2x2x1xf32> {
  %c = arith.constant dense<0xFF800000> : tensor<f32>
  %pads = arith.constant dense<[[0, 0], [0, 1], [0, 1], [0, 0]]> : tensor<4x2xi32>
  %0 = "tfl.padv2"(%x, %pads, %c) : (tensor<1x4x4x1xf32>, tensor<4x2xi32>, tensor<f32>) -> tensor<1x5x5x1xf32>
  %1 = "tfl.max_pool_2d"(%0) <{filter_height = 3 : i32, filter_width = 3 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x5x5x1xf32>) -> tensor<1x2x2x1xf32>
  return %1 : tensor<1x2x2x1xf32>
}

// CHECK-LABEL: @average_subsampling(
// CHECK: %[[R:.+]] = "tfl.conv_2d"(%arg0, %{{[0-9]+}}, %{{[0-9]+}}){{.*}}stride_h = 2 : i32, stride_w = 2
// CHECK: return %[[R]] :
func.func @average_subsampling(%x: tensor<1x4x4x1xf32>) -> tensor<1x2x2x2xf32> {
  %w = arith.constant dense<1.0> : tensor<2x1x1x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.average_pool_2d"(%x) <{filter_height = 1 : i32, filter_width = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x4x4x1xf32>) -> tensor<1x2x2x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>, tensor<2x1x1x1xf32>, none) -> tensor<1x2x2x2xf32>
  return %1 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @max_subsampling(
// CHECK: %[[R:.+]] = "tfl.conv_2d"(%arg0, %{{[0-9]+}}, %{{[0-9]+}}){{.*}}stride_h = 2 : i32, stride_w = 2
// CHECK: return %[[R]] :
func.func @max_subsampling(%x: tensor<1x4x4x1xf32>) -> tensor<1x2x2x2xf32> {
  %w = arith.constant dense<1.0> : tensor<2x1x1x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.max_pool_2d"(%x) <{filter_height = 1 : i32, filter_width = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x4x4x1xf32>) -> tensor<1x2x2x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>, tensor<2x1x1x1xf32>, none) -> tensor<1x2x2x2xf32>
  return %1 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @dilation_of_conv_2d(
// CHECK: %[[R:.+]] = "tfl.conv_2d"(%arg0, %{{[0-9]+}}, %{{[0-9]+}}){{.*}}dilation_h_factor = 2 : i32, dilation_w_factor = 2{{.*}}padding = "SAME"
// CHECK: return %[[R]] :
func.func @dilation_of_conv_2d(%x: tensor<1x5x5x1xf32>) -> tensor<1x5x5x1xf32> {
  %block = arith.constant dense<[2, 2]> : tensor<2xi32>
  %pads = arith.constant dense<[[2, 3], [2, 3]]> : tensor<2x2xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %crops = arith.constant dense<[[0, 1], [0, 1]]> : tensor<2x2xi32>
  %0 = "tfl.space_to_batch_nd"(%x, %block, %pads) : (tensor<1x5x5x1xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x5x5x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<4x5x5x1xf32>, tensor<1x3x3x1xf32>, none) -> tensor<4x3x3x1xf32>
  %2 = "tfl.batch_to_space_nd"(%1, %block, %crops) : (tensor<4x3x3x1xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x5x5x1xf32>
  return %2 : tensor<1x5x5x1xf32>
}

// CHECK-LABEL: @dilation_of_depthwise_conv_2d(
// CHECK: %[[R:.+]] = "tfl.depthwise_conv_2d"(%arg0, %{{[0-9]+}}, %{{[0-9]+}}){{.*}}dilation_h_factor = 2 : i32, dilation_w_factor = 2{{.*}}padding = "SAME"
// CHECK: return %[[R]] :
func.func @dilation_of_depthwise_conv_2d(%x: tensor<1x5x5x1xf32>) -> tensor<1x5x5x1xf32> {
  %block = arith.constant dense<[2, 2]> : tensor<2xi32>
  %pads = arith.constant dense<[[2, 3], [2, 3]]> : tensor<2x2xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %crops = arith.constant dense<[[0, 1], [0, 1]]> : tensor<2x2xi32>
  %0 = "tfl.space_to_batch_nd"(%x, %block, %pads) : (tensor<1x5x5x1xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x5x5x1xf32>
  %1 = "tfl.depthwise_conv_2d"(%0, %w, %none) <{depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<4x5x5x1xf32>, tensor<1x3x3x1xf32>, none) -> tensor<4x3x3x1xf32>
  %2 = "tfl.batch_to_space_nd"(%1, %block, %crops) : (tensor<4x3x3x1xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x5x5x1xf32>
  return %2 : tensor<1x5x5x1xf32>
}

// Pads.

// CHECK-LABEL: @windows_start_earlier(
// CHECK: "tfl.pad"
// CHECK-NEXT: "tfl.conv_2d"
func.func @windows_start_earlier(%x: tensor<1x4x4x1xf32>) -> tensor<1x2x2x1xf32> {
  %pads = arith.constant dense<[[0, 0], [1, 1], [1, 1], [0, 0]]> : tensor<4x2xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.pad"(%x, %pads) : (tensor<1x4x4x1xf32>, tensor<4x2xi32>) -> tensor<1x6x6x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x6x6x1xf32>, tensor<1x3x3x1xf32>, none) -> tensor<1x2x2x1xf32>
  return %1 : tensor<1x2x2x1xf32>
}

// CHECK-LABEL: @one_more_window(
// CHECK: "tfl.pad"
// CHECK-NEXT: "tfl.conv_2d"
func.func @one_more_window(%x: tensor<1x4x4x1xf32>) -> tensor<1x5x5x1xf32> {
  %pads = arith.constant dense<[[0, 0], [1, 2], [1, 2], [0, 0]]> : tensor<4x2xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.pad"(%x, %pads) : (tensor<1x4x4x1xf32>, tensor<4x2xi32>) -> tensor<1x7x7x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x7x7x1xf32>, tensor<1x3x3x1xf32>, none) -> tensor<1x5x5x1xf32>
  return %1 : tensor<1x5x5x1xf32>
}

// CHECK-LABEL: @one_window_fewer(
// CHECK: "tfl.pad"
// CHECK-NEXT: "tfl.conv_2d"
func.func @one_window_fewer(%x: tensor<1x4x4x1xf32>) -> tensor<1x3x3x1xf32> {
  %pads = arith.constant dense<[[0, 0], [1, 0], [1, 0], [0, 0]]> : tensor<4x2xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.pad"(%x, %pads) : (tensor<1x4x4x1xf32>, tensor<4x2xi32>) -> tensor<1x5x5x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x5x5x1xf32>, tensor<1x3x3x1xf32>, none) -> tensor<1x3x3x1xf32>
  return %1 : tensor<1x3x3x1xf32>
}

// CHECK-LABEL: @dynamic_strided(
// CHECK: "tfl.pad"
// CHECK-NEXT: "tfl.conv_2d"
func.func @dynamic_strided(%x: tensor<1x?x?x1xf32>) -> tensor<1x?x?x1xf32> {
  %pads = arith.constant dense<[[0, 0], [0, 1], [0, 1], [0, 0]]> : tensor<4x2xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.pad"(%x, %pads) : (tensor<1x?x?x1xf32>, tensor<4x2xi32>) -> tensor<1x?x?x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x?x?x1xf32>, tensor<1x3x3x1xf32>, none) -> tensor<1x?x?x1xf32>
  return %1 : tensor<1x?x?x1xf32>
}

// CHECK-LABEL: @padded_channels(
// CHECK: "tfl.pad"
// CHECK-NEXT: "tfl.conv_2d"
func.func @padded_channels(%x: tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32> {
  %pads = arith.constant dense<[[0, 0], [1, 1], [1, 1], [0, 1]]> : tensor<4x2xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.pad"(%x, %pads) : (tensor<1x4x4x1xf32>, tensor<4x2xi32>) -> tensor<1x6x6x2xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x6x6x2xf32>, tensor<1x3x3x2xf32>, none) -> tensor<1x4x4x1xf32>
  return %1 : tensor<1x4x4x1xf32>
}

// CHECK-LABEL: @already_same(
// CHECK: "tfl.pad"
// CHECK-NEXT: "tfl.conv_2d"
func.func @already_same(%x: tensor<1x4x4x1xf32>) -> tensor<1x6x6x1xf32> {
  %pads = arith.constant dense<[[0, 0], [1, 1], [1, 1], [0, 0]]> : tensor<4x2xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.pad"(%x, %pads) : (tensor<1x4x4x1xf32>, tensor<4x2xi32>) -> tensor<1x6x6x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x6x6x1xf32>, tensor<1x3x3x1xf32>, none) -> tensor<1x6x6x1xf32>
  return %1 : tensor<1x6x6x1xf32>
}

// CHECK-LABEL: @volumes_padded_more(
// CHECK: "tfl.pad"
// CHECK-NEXT: "tfl.conv_3d"
func.func @volumes_padded_more(%x: tensor<1x2x2x2x1xf32>) -> tensor<1x4x4x4x1xf32> {
  %pads = arith.constant dense<[[0, 0], [2, 2], [2, 2], [2, 2], [0, 0]]> : tensor<5x2xi32>
  %w = arith.constant dense<1.0> : tensor<3x3x3x1x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.pad"(%x, %pads) : (tensor<1x2x2x2x1xf32>, tensor<5x2xi32>) -> tensor<1x6x6x6x1xf32>
  %1 = "tfl.conv_3d"(%0, %w, %none) <{dilation_d_factor = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_d = 1 : i32, stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x6x6x6x1xf32>, tensor<3x3x3x1x1xf32>, none) -> tensor<1x4x4x4x1xf32>
  return %1 : tensor<1x4x4x4x1xf32>
}

// CHECK-LABEL: @transposed_other_axes(
// CHECK: "tfl.pad"
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: "tfl.conv_2d"
func.func @transposed_other_axes(%x: tensor<1x2x4x4xf32>) -> tensor<1x4x2x1xf32> {
  %pads = arith.constant dense<[[0, 0], [1, 1], [1, 1], [0, 0]]> : tensor<4x2xi32>
  %p = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x4xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.pad"(%x, %pads) : (tensor<1x2x4x4xf32>, tensor<4x2xi32>) -> tensor<1x4x6x4xf32>
  %1 = "tfl.transpose"(%0, %p) : (tensor<1x4x6x4xf32>, tensor<4xi32>) -> tensor<1x6x4x4xf32>
  %2 = "tfl.conv_2d"(%1, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x6x4x4xf32>, tensor<1x3x3x4xf32>, none) -> tensor<1x4x2x1xf32>
  return %2 : tensor<1x4x2x1xf32>
}

// CHECK-LABEL: @shared_transpose(
// CHECK: "tfl.pad"
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: "tfl.conv_2d"
func.func @shared_transpose(%x: tensor<1x2x4x4xf32>) -> (tensor<1x6x6x2xf32>, tensor<1x4x4x1xf32>) {
  %pads = arith.constant dense<[[0, 0], [0, 0], [1, 1], [1, 1]]> : tensor<4x2xi32>
  %p = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.pad"(%x, %pads) : (tensor<1x2x4x4xf32>, tensor<4x2xi32>) -> tensor<1x2x6x6xf32>
  %1 = "tfl.transpose"(%0, %p) : (tensor<1x2x6x6xf32>, tensor<4xi32>) -> tensor<1x6x6x2xf32>
  %2 = "tfl.conv_2d"(%1, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x6x6x2xf32>, tensor<1x3x3x2xf32>, none) -> tensor<1x4x4x1xf32>
  return %1, %2 : tensor<1x6x6x2xf32>, tensor<1x4x4x1xf32>
}

// CHECK-LABEL: @zeros_before_max_pool(
// CHECK: "tfl.padv2"
// CHECK-NEXT: "tfl.max_pool_2d"
func.func @zeros_before_max_pool(%x: tensor<1x4x4x1xf32>) -> tensor<1x2x2x1xf32> {
  %c = arith.constant dense<0.0> : tensor<f32>
  %pads = arith.constant dense<[[0, 0], [0, 1], [0, 1], [0, 0]]> : tensor<4x2xi32>
  %0 = "tfl.padv2"(%x, %pads, %c) : (tensor<1x4x4x1xf32>, tensor<4x2xi32>, tensor<f32>) -> tensor<1x5x5x1xf32>
  %1 = "tfl.max_pool_2d"(%0) <{filter_height = 3 : i32, filter_width = 3 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x5x5x1xf32>) -> tensor<1x2x2x1xf32>
  return %1 : tensor<1x2x2x1xf32>
}

// CHECK-LABEL: @max_pool_starts_earlier(
// CHECK: "tfl.padv2"
// CHECK-NEXT: "tfl.max_pool_2d"
func.func @max_pool_starts_earlier(%x: tensor<1x4x4x1xf32>) -> tensor<1x2x2x1xf32> {
  %c = arith.constant dense<0xFF800000> : tensor<f32>
  %pads = arith.constant dense<[[0, 0], [1, 1], [1, 1], [0, 0]]> : tensor<4x2xi32>
  %0 = "tfl.padv2"(%x, %pads, %c) : (tensor<1x4x4x1xf32>, tensor<4x2xi32>, tensor<f32>) -> tensor<1x6x6x1xf32>
  %1 = "tfl.max_pool_2d"(%0) <{filter_height = 3 : i32, filter_width = 3 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x6x6x1xf32>) -> tensor<1x2x2x1xf32>
  return %1 : tensor<1x2x2x1xf32>
}

// Strides and dilations.

// CHECK-LABEL: @wide_filter(
// CHECK: "tfl.max_pool_2d"
// CHECK-NEXT: "tfl.conv_2d"
func.func @wide_filter(%x: tensor<1x6x6x1xf32>) -> tensor<1x1x1x1xf32> {
  %w = arith.constant dense<1.0> : tensor<1x3x3x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.max_pool_2d"(%x) <{filter_height = 1 : i32, filter_width = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x6x6x1xf32>) -> tensor<1x3x3x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x1xf32>, tensor<1x3x3x1xf32>, none) -> tensor<1x1x1x1xf32>
  return %1 : tensor<1x1x1x1xf32>
}

// CHECK-LABEL: @wide_pool(
// CHECK: "tfl.max_pool_2d"
// CHECK-NEXT: "tfl.conv_2d"
func.func @wide_pool(%x: tensor<1x4x4x1xf32>) -> tensor<1x2x2x2xf32> {
  %w = arith.constant dense<1.0> : tensor<2x1x1x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.max_pool_2d"(%x) <{filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x4x4x1xf32>) -> tensor<1x2x2x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>, tensor<2x1x1x1xf32>, none) -> tensor<1x2x2x2xf32>
  return %1 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @activated_pool(
// CHECK: "tfl.max_pool_2d"
// CHECK-NEXT: "tfl.conv_2d"
func.func @activated_pool(%x: tensor<1x4x4x1xf32>) -> tensor<1x2x2x2xf32> {
  %w = arith.constant dense<1.0> : tensor<2x1x1x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.max_pool_2d"(%x) <{filter_height = 1 : i32, filter_width = 1 : i32, fused_activation_function = "RELU", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x4x4x1xf32>) -> tensor<1x2x2x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x1xf32>, tensor<2x1x1x1xf32>, none) -> tensor<1x2x2x2xf32>
  return %1 : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @shared_blocks(
// CHECK: "tfl.space_to_batch_nd"
// CHECK-NEXT: "tfl.conv_2d"
// CHECK-NEXT: "tfl.batch_to_space_nd"
func.func @shared_blocks(%x: tensor<1x5x5x1xf32>) -> (tensor<1x5x5x1xf32>, tensor<4x3x3x1xf32>) {
  %block = arith.constant dense<[2, 2]> : tensor<2xi32>
  %pads = arith.constant dense<[[2, 3], [2, 3]]> : tensor<2x2xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %crops = arith.constant dense<[[0, 1], [0, 1]]> : tensor<2x2xi32>
  %0 = "tfl.space_to_batch_nd"(%x, %block, %pads) : (tensor<1x5x5x1xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x5x5x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<4x5x5x1xf32>, tensor<1x3x3x1xf32>, none) -> tensor<4x3x3x1xf32>
  %2 = "tfl.batch_to_space_nd"(%1, %block, %crops) : (tensor<4x3x3x1xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x5x5x1xf32>
  return %2, %1 : tensor<1x5x5x1xf32>, tensor<4x3x3x1xf32>
}

// CHECK-LABEL: @crops_the_image(
// CHECK: "tfl.space_to_batch_nd"
// CHECK-NEXT: "tfl.conv_2d"
// CHECK-NEXT: "tfl.batch_to_space_nd"
func.func @crops_the_image(%x: tensor<1x5x5x1xf32>) -> tensor<1x3x3x1xf32> {
  %block = arith.constant dense<[2, 2]> : tensor<2xi32>
  %pads = arith.constant dense<[[0, 3], [0, 3]]> : tensor<2x2xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %crops = arith.constant dense<[[1, 0], [1, 0]]> : tensor<2x2xi32>
  %0 = "tfl.space_to_batch_nd"(%x, %block, %pads) : (tensor<1x5x5x1xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x4x4x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<4x4x4x1xf32>, tensor<1x3x3x1xf32>, none) -> tensor<4x2x2x1xf32>
  %2 = "tfl.batch_to_space_nd"(%1, %block, %crops) : (tensor<4x2x2x1xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x3x3x1xf32>
  return %2 : tensor<1x3x3x1xf32>
}

// CHECK-LABEL: @strided_blocks(
// CHECK: "tfl.space_to_batch_nd"
// CHECK-NEXT: "tfl.conv_2d"
// CHECK-NEXT: "tfl.batch_to_space_nd"
func.func @strided_blocks(%x: tensor<1x5x5x1xf32>) -> tensor<1x3x3x1xf32> {
  %block = arith.constant dense<[2, 2]> : tensor<2xi32>
  %pads = arith.constant dense<[[2, 3], [2, 3]]> : tensor<2x2xi32>
  %w = arith.constant dense<1.0> : tensor<1x3x3x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %crops = arith.constant dense<[[0, 1], [0, 1]]> : tensor<2x2xi32>
  %0 = "tfl.space_to_batch_nd"(%x, %block, %pads) : (tensor<1x5x5x1xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<4x5x5x1xf32>
  %1 = "tfl.conv_2d"(%0, %w, %none) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<4x5x5x1xf32>, tensor<1x3x3x1xf32>, none) -> tensor<4x2x2x1xf32>
  %2 = "tfl.batch_to_space_nd"(%1, %block, %crops) : (tensor<4x2x2x1xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<1x3x3x1xf32>
  return %2 : tensor<1x3x3x1xf32>
}
