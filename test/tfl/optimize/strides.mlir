// RUN: graft-opt %s --tfl-optimize --ignore-target=tfl-gpu,tfl-micro --only-rule='SplitOffStride,FuseSliceIntoStride,PoolToSlice,LiftSlice,MergeCommonSubexpressions' --verify-fixpoint | FileCheck %s --implicit-check-not='"tfl.'

// CHECK-LABEL: @both_readers_skip_pixels(
// CHECK: "tfl.strided_slice"({{.*}} -> tensor<1x12x12x16xf32>
// CHECK: "tfl.tanh"({{.*}} -> tensor<1x12x12x16xf32>
// CHECK: "tfl.conv_2d"({{.*}}stride_h = 1{{.*}} -> tensor<1x12x12x4xf32>
// CHECK: "tfl.conv_2d"({{.*}}stride_h = 1{{.*}} -> tensor<1x12x12x8xf32>
func.func @both_readers_skip_pixels(%x: tensor<1x24x24x16xf32>) -> (tensor<1x12x12x4xf32>, tensor<1x12x12x8xf32>) {
  %0 = "tfl.tanh"(%x) : (tensor<1x24x24x16xf32>) -> tensor<1x24x24x16xf32>
  %c0 = arith.constant dense<0.5> : tensor<4x1x1x16xf32>
  %c1 = arith.constant dense<0.25> : tensor<4xf32>
  %1 = "tfl.conv_2d"(%0, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x24x24x16xf32>, tensor<4x1x1x16xf32>, tensor<4xf32>) -> tensor<1x12x12x4xf32>
  %c2 = arith.constant dense<0.5> : tensor<8x1x1x16xf32>
  %c3 = arith.constant dense<0.25> : tensor<8xf32>
  %2 = "tfl.conv_2d"(%0, %c2, %c3) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x24x24x16xf32>, tensor<8x1x1x16xf32>, tensor<8xf32>) -> tensor<1x12x12x8xf32>
  return %1, %2 : tensor<1x12x12x4xf32>, tensor<1x12x12x8xf32>
}

// CHECK-LABEL: @one_reader_takes_all(
// CHECK: "tfl.tanh"({{.*}} -> tensor<1x24x24x16xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x12x12x4xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x12x12x8xf32>
func.func @one_reader_takes_all(%x: tensor<1x24x24x16xf32>) -> (tensor<1x12x12x4xf32>, tensor<1x12x12x8xf32>) {
  %0 = "tfl.tanh"(%x) : (tensor<1x24x24x16xf32>) -> tensor<1x24x24x16xf32>
  %c0 = arith.constant dense<0.5> : tensor<4x1x1x16xf32>
  %c1 = arith.constant dense<0.25> : tensor<4xf32>
  %1 = "tfl.conv_2d"(%0, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x24x24x16xf32>, tensor<4x1x1x16xf32>, tensor<4xf32>) -> tensor<1x12x12x4xf32>
  %c2 = arith.constant dense<0.5> : tensor<8x3x3x16xf32>
  %c3 = arith.constant dense<0.25> : tensor<8xf32>
  %2 = "tfl.conv_2d"(%0, %c2, %c3) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x24x24x16xf32>, tensor<8x3x3x16xf32>, tensor<8xf32>) -> tensor<1x12x12x8xf32>
  return %1, %2 : tensor<1x12x12x4xf32>, tensor<1x12x12x8xf32>
}

// CHECK-LABEL: @skipped_pixels_cost_little(
// CHECK: "tfl.tanh"({{.*}} -> tensor<1x4x4x2xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x2x2x4xf32>
func.func @skipped_pixels_cost_little(%x: tensor<1x4x4x2xf32>) -> tensor<1x2x2x4xf32> {
  %0 = "tfl.tanh"(%x) : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
  %c0 = arith.constant dense<0.5> : tensor<4x1x1x2xf32>
  %c1 = arith.constant dense<0.25> : tensor<4xf32>
  %1 = "tfl.conv_2d"(%0, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x4x4x2xf32>, tensor<4x1x1x2xf32>, tensor<4xf32>) -> tensor<1x2x2x4xf32>
  return %1 : tensor<1x2x2x4xf32>
}

// CHECK-LABEL: @slice_into_stride(
// CHECK: "tfl.conv_2d"({{.*}}stride_h = 2{{.*}} -> tensor<1x3x3x4xf32>
func.func @slice_into_stride(%x: tensor<1x5x5x2xf32>) -> tensor<1x3x3x4xf32> {
  %c0 = arith.constant dense<[0, 0, 0, 0]> : tensor<4xi32>
  %c1 = arith.constant dense<[1, 2, 2, 1]> : tensor<4xi32>
  %0 = "tfl.strided_slice"(%x, %c0, %c0, %c1) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 15 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<1x5x5x2xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x3x3x2xf32>
  %c2 = arith.constant dense<0.5> : tensor<4x1x1x2xf32>
  %c3 = arith.constant dense<0.25> : tensor<4xf32>
  %1 = "tfl.conv_2d"(%0, %c2, %c3) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<4x1x1x2xf32>, tensor<4xf32>) -> tensor<1x3x3x4xf32>
  return %1 : tensor<1x3x3x4xf32>
}

// CHECK-LABEL: @wide_window(
// CHECK: "tfl.strided_slice"({{.*}} -> tensor<1x3x3x2xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x3x3x4xf32>
func.func @wide_window(%x: tensor<1x5x5x2xf32>) -> tensor<1x3x3x4xf32> {
  %c0 = arith.constant dense<[0, 0, 0, 0]> : tensor<4xi32>
  %c1 = arith.constant dense<[1, 2, 2, 1]> : tensor<4xi32>
  %0 = "tfl.strided_slice"(%x, %c0, %c0, %c1) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 15 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<1x5x5x2xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x3x3x2xf32>
  %c2 = arith.constant dense<0.5> : tensor<4x3x3x2xf32>
  %c3 = arith.constant dense<0.25> : tensor<4xf32>
  %1 = "tfl.conv_2d"(%0, %c2, %c3) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<4x3x3x2xf32>, tensor<4xf32>) -> tensor<1x3x3x4xf32>
  return %1 : tensor<1x3x3x4xf32>
}

// CHECK-LABEL: @slice_starts_late(
// CHECK: "tfl.strided_slice"({{.*}} -> tensor<1x3x3x2xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x3x3x4xf32>
func.func @slice_starts_late(%x: tensor<1x6x6x2xf32>) -> tensor<1x3x3x4xf32> {
  %c0 = arith.constant dense<[0, 1, 1, 0]> : tensor<4xi32>
  %c1 = arith.constant dense<[1, 6, 6, 2]> : tensor<4xi32>
  %c2 = arith.constant dense<[1, 2, 2, 1]> : tensor<4xi32>
  %0 = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<1x6x6x2xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x3x3x2xf32>
  %c3 = arith.constant dense<0.5> : tensor<4x1x1x2xf32>
  %c4 = arith.constant dense<0.25> : tensor<4xf32>
  %1 = "tfl.conv_2d"(%0, %c3, %c4) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<4x1x1x2xf32>, tensor<4xf32>) -> tensor<1x3x3x4xf32>
  return %1 : tensor<1x3x3x4xf32>
}

// CHECK-LABEL: @slice_stops_short(
// CHECK: "tfl.strided_slice"({{.*}} -> tensor<1x2x2x2xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x2x2x4xf32>
func.func @slice_stops_short(%x: tensor<1x6x6x2xf32>) -> tensor<1x2x2x4xf32> {
  %c0 = arith.constant dense<[0, 0, 0, 0]> : tensor<4xi32>
  %c1 = arith.constant dense<[1, 4, 4, 2]> : tensor<4xi32>
  %c2 = arith.constant dense<[1, 2, 2, 1]> : tensor<4xi32>
  %0 = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<1x6x6x2xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x2x2x2xf32>
  %c3 = arith.constant dense<0.5> : tensor<4x1x1x2xf32>
  %c4 = arith.constant dense<0.25> : tensor<4xf32>
  %1 = "tfl.conv_2d"(%0, %c3, %c4) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x2xf32>, tensor<4x1x1x2xf32>, tensor<4xf32>) -> tensor<1x2x2x4xf32>
  return %1 : tensor<1x2x2x4xf32>
}

// CHECK-LABEL: @slice_of_channels(
// CHECK: "tfl.strided_slice"({{.*}} -> tensor<1x3x3x2xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<1x3x3x4xf32>
func.func @slice_of_channels(%x: tensor<1x6x6x4xf32>) -> tensor<1x3x3x4xf32> {
  %c0 = arith.constant dense<[0, 0, 0, 0]> : tensor<4xi32>
  %c1 = arith.constant dense<[1, 6, 6, 2]> : tensor<4xi32>
  %c2 = arith.constant dense<[1, 2, 2, 1]> : tensor<4xi32>
  %0 = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<1x6x6x4xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x3x3x2xf32>
  %c3 = arith.constant dense<0.5> : tensor<4x1x1x2xf32>
  %c4 = arith.constant dense<0.25> : tensor<4xf32>
  %1 = "tfl.conv_2d"(%0, %c3, %c4) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x3x3x2xf32>, tensor<4x1x1x2xf32>, tensor<4xf32>) -> tensor<1x3x3x4xf32>
  return %1 : tensor<1x3x3x4xf32>
}

// CHECK-LABEL: @pool(
// CHECK: "tfl.strided_slice"({{.*}} -> tensor<?x3x3x2xf32>
func.func @pool(%x: tensor<?x5x5x2xf32>) -> tensor<?x3x3x2xf32> {
  %0 = "tfl.max_pool_2d"(%x) <{filter_height = 1 : i32, filter_width = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<?x5x5x2xf32>) -> tensor<?x3x3x2xf32>
  return %0 : tensor<?x3x3x2xf32>
}

// CHECK-LABEL: @pool_with_activation(
// CHECK: "tfl.max_pool_2d"({{.*}} -> tensor<1x3x3x2xf32>
func.func @pool_with_activation(%x: tensor<1x5x5x2xf32>) -> tensor<1x3x3x2xf32> {
  %0 = "tfl.max_pool_2d"(%x) <{filter_height = 1 : i32, filter_width = 1 : i32, fused_activation_function = "RELU", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x5x5x2xf32>) -> tensor<1x3x3x2xf32>
  return %0 : tensor<1x3x3x2xf32>
}
