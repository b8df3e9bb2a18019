// RUN: graft-opt %s --split-input-file --resize-input=0=1x12x16x2 | FileCheck %s

// CHECK-LABEL: @tokens_and_back(%arg0: tensor<1x12x16x2xf32>) -> tensor<1x2x12x16xf32>
// CHECK: dense<[1, 192, 2]>
func.func @tokens_and_back(%x: tensor<1x8x8x2xf32>) -> tensor<1x2x8x8xf32> {
  %tokens = arith.constant dense<[1, 64, 2]> : tensor<3xi32>
  %perm = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %image = arith.constant dense<[1, 2, 8, 8]> : tensor<4xi32>
  %0 = "tfl.reshape"(%x, %tokens) : (tensor<1x8x8x2xf32>, tensor<3xi32>) -> tensor<1x64x2xf32>
  %1 = "tfl.transpose"(%0, %perm) : (tensor<1x64x2xf32>, tensor<3xi32>) -> tensor<1x2x64xf32>
  %2 = "tfl.reshape"(%1, %image) : (tensor<1x2x64xf32>, tensor<4xi32>) -> tensor<1x2x8x8xf32>
  return %2 : tensor<1x2x8x8xf32>
}

// -----

// CHECK-LABEL: @resizes({{.*}}) -> (tensor<1x24x32x2xf32>, tensor<1x5x5x2xf32>, tensor<1x12x16x2xf32>)
func.func @resizes(%x: tensor<1x8x8x2xf32>) -> (tensor<1x16x16x2xf32>, tensor<1x5x5x2xf32>, tensor<1x8x8x2xf32>) {
  %double = arith.constant dense<16> : tensor<2xi32>
  %fixed = arith.constant dense<5> : tensor<2xi32>
  %back = arith.constant dense<8> : tensor<2xi32>
  %0 = "tfl.resize_bilinear"(%x, %double) <{align_corners = false}> : (tensor<1x8x8x2xf32>, tensor<2xi32>) -> tensor<1x16x16x2xf32>
  %1 = "tfl.resize_bilinear"(%x, %fixed) <{align_corners = false}> : (tensor<1x8x8x2xf32>, tensor<2xi32>) -> tensor<1x5x5x2xf32>
  %2 = "tfl.resize_bilinear"(%1, %back) <{align_corners = false}> : (tensor<1x5x5x2xf32>, tensor<2xi32>) -> tensor<1x8x8x2xf32>
  return %0, %1, %2 : tensor<1x16x16x2xf32>, tensor<1x5x5x2xf32>, tensor<1x8x8x2xf32>
}

// -----

// CHECK-LABEL: @upsampled_and_pooled({{.*}}) -> tensor<1x1x1x1xf32>
// CHECK: dense<[1, 24, 32, 1]>
// CHECK: filter_height = 24 : i32, filter_width = 32 : i32
func.func @upsampled_and_pooled(%x: tensor<1x8x8x2xf32>, %w: tensor<1x2x2x2xf32>, %b: tensor<1xf32>) -> tensor<1x1x1x1xf32> {
  %shape = arith.constant dense<[1, 16, 16, 1]> : tensor<4xi32>
  %0 = "tfl.transpose_conv"(%shape, %w, %x, %b) <{fused_activation_function = "NONE", padding = "SAME", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<4xi32>, tensor<1x2x2x2xf32>, tensor<1x8x8x2xf32>, tensor<1xf32>) -> tensor<1x16x16x1xf32>
  %1 = "tfl.average_pool_2d"(%0) <{filter_height = 16 : i32, filter_width = 16 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x16x16x1xf32>) -> tensor<1x1x1x1xf32>
  return %1 : tensor<1x1x1x1xf32>
}

// -----

// CHECK-LABEL: @cropped({{.*}}) -> tensor<1x10x1x2xf32>
// CHECK: dense<[0, 1, 15, 0]>
func.func @cropped(%x: tensor<1x8x8x2xf32>) -> tensor<1x6x1x2xf32> {
  %begin = arith.constant dense<[0, 1, 7, 0]> : tensor<4xi32>
  %size = arith.constant dense<[1, 6, 1, 2]> : tensor<4xi32>
  %0 = "tfl.slice"(%x, %begin, %size) : (tensor<1x8x8x2xf32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x6x1x2xf32>
  return %0 : tensor<1x6x1x2xf32>
}

// -----

// The rows of a layer keep the image's axes.
// CHECK-LABEL: @through_rows({{.*}}) -> tensor<1x12x16x3xf32>
func.func @through_rows(%x: tensor<1x8x8x2xf32>, %w: tensor<3x2xf32>, %b: tensor<3xf32>) -> tensor<1x8x8x3xf32> {
  %shape = arith.constant dense<[-1, 8, 8, 3]> : tensor<4xi32>
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x8x8x2xf32>, tensor<3x2xf32>, tensor<3xf32>) -> tensor<64x3xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<64x3xf32>, tensor<4xi32>) -> tensor<1x8x8x3xf32>
  return %1 : tensor<1x8x8x3xf32>
}

// -----

// CHECK-LABEL: @repeated_constant(
// CHECK: "tfl.maximum"({{.*}} : (tensor<1x12x16x2xf32>, tensor<1x2xf32>)
func.func @repeated_constant(%x: tensor<1x8x3x2xf32>) -> tensor<1x8x3x2xf32> {
  %row = arith.constant dense<[[1.0, 2.0], [1.0, 2.0], [1.0, 2.0]]> : tensor<3x2xf32>
  %0 = "tfl.maximum"(%x, %row) : (tensor<1x8x3x2xf32>, tensor<3x2xf32>) -> tensor<1x8x3x2xf32>
  return %0 : tensor<1x8x3x2xf32>
}

// -----

// CHECK-LABEL: @largest_of_each_row({{.*}}) -> tensor<1x12x1x2xf32>
// CHECK: filter_height = 1 : i32, filter_width = 16 : i32
func.func @largest_of_each_row(%x: tensor<1x8x8x2xf32>) -> tensor<1x8x1x2xf32> {
  %0 = "tfl.max_pool_2d"(%x) <{filter_height = 1 : i32, filter_width = 8 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x8x8x2xf32>) -> tensor<1x8x1x2xf32>
  return %0 : tensor<1x8x1x2xf32>
}

// -----

// The second window fits the old image only by chance.
// CHECK-LABEL: @halved_twice({{.*}}) -> tensor<1x3x4x2xf32>
func.func @halved_twice(%x: tensor<1x4x4x2xf32>) -> tensor<1x1x1x2xf32> {
  %0 = "tfl.max_pool_2d"(%x) <{filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x4x4x2xf32>) -> tensor<1x2x2x2xf32>
  %1 = "tfl.max_pool_2d"(%0) <{filter_height = 2 : i32, filter_width = 2 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x2x2x2xf32>) -> tensor<1x1x1x2xf32>
  return %1 : tensor<1x1x1x2xf32>
}
