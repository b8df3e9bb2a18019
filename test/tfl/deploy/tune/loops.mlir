// RUN: graft-opt %s --tfl-tune --ignore-target=tfl-gpu,tfl-micro --verify-fixpoint | FileCheck %s --implicit-check-not='"tfl.'

// CHECK-LABEL: @pad(
// CHECK: "tfl.reshape"({{.*}} -> tensor<?x16x1x64xf32>
// CHECK: "tfl.pad"({{.*}} -> tensor<?x18x1x72xf32>
// CHECK: "tfl.reshape"({{.*}} -> tensor<?x18x18x4xf32>
func.func @pad(%x: tensor<?x16x16x4xf32>) -> tensor<?x18x18x4xf32> {
  %c0 = arith.constant dense<[[0, 0], [1, 1], [1, 1], [0, 0]]> : tensor<4x2xi32>
  %0 = "tfl.pad"(%x, %c0) : (tensor<?x16x16x4xf32>, tensor<4x2xi32>) -> tensor<?x18x18x4xf32>
  return %0 : tensor<?x18x18x4xf32>
}

// CHECK-LABEL: @pad_of_a_convolution(
// CHECK: "tfl.pad"({{.*}} -> tensor<?x18x18x4xf32>
// CHECK: "tfl.conv_2d"({{.*}} -> tensor<?x8x8x2xf32>
func.func @pad_of_a_convolution(%x: tensor<?x16x16x4xf32>) -> tensor<?x8x8x2xf32> {
  %c0 = arith.constant dense<[[0, 0], [1, 1], [1, 1], [0, 0]]> : tensor<4x2xi32>
  %0 = "tfl.pad"(%x, %c0) : (tensor<?x16x16x4xf32>, tensor<4x2xi32>) -> tensor<?x18x18x4xf32>
  %c1 = arith.constant dense<0.5> : tensor<2x3x3x4xf32>
  %c2 = arith.constant dense<0.25> : tensor<2xf32>
  %1 = "tfl.conv_2d"(%0, %c1, %c2) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<?x18x18x4xf32>, tensor<2x3x3x4xf32>, tensor<2xf32>) -> tensor<?x8x8x2xf32>
  return %1 : tensor<?x8x8x2xf32>
}

// CHECK-LABEL: @pad_of_channels(
// CHECK: "tfl.pad"({{.*}} -> tensor<?x18x18x5xf32>
func.func @pad_of_channels(%x: tensor<?x16x16x4xf32>) -> tensor<?x18x18x5xf32> {
  %c0 = arith.constant dense<[[0, 0], [1, 1], [1, 1], [0, 1]]> : tensor<4x2xi32>
  %0 = "tfl.pad"(%x, %c0) : (tensor<?x16x16x4xf32>, tensor<4x2xi32>) -> tensor<?x18x18x5xf32>
  return %0 : tensor<?x18x18x5xf32>
}

// CHECK-LABEL: @small_pad(
// CHECK: "tfl.pad"({{.*}} -> tensor<1x6x6x4xf32>
func.func @small_pad(%x: tensor<1x4x4x4xf32>) -> tensor<1x6x6x4xf32> {
  %c0 = arith.constant dense<[[0, 0], [1, 1], [1, 1], [0, 0]]> : tensor<4x2xi32>
  %0 = "tfl.pad"(%x, %c0) : (tensor<1x4x4x4xf32>, tensor<4x2xi32>) -> tensor<1x6x6x4xf32>
  return %0 : tensor<1x6x6x4xf32>
}

// CHECK-LABEL: @shuffle(
// CHECK: "tfl.reshape"({{.*}} -> tensor<576x2x8xf32>
// CHECK: "tfl.transpose"({{.*}} -> tensor<8x2x576xf32>
// CHECK: "tfl.reshape"({{.*}} -> tensor<16x576xf32>
// CHECK: "tfl.transpose"({{.*}} -> tensor<576x16xf32>
// CHECK: "tfl.reshape"({{.*}} -> tensor<1x24x24x8x2xf32>
func.func @shuffle(%x: tensor<1x24x24x2x8xf32>) -> tensor<1x24x24x8x2xf32> {
  %c0 = arith.constant dense<[0, 1, 2, 4, 3]> : tensor<5xi32>
  %0 = "tfl.transpose"(%x, %c0) : (tensor<1x24x24x2x8xf32>, tensor<5xi32>) -> tensor<1x24x24x8x2xf32>
  return %0 : tensor<1x24x24x8x2xf32>
}

// CHECK-LABEL: @large_matrices(
// CHECK: "tfl.transpose"({{.*}} -> tensor<4x32x32xf32>
func.func @large_matrices(%x: tensor<4x32x32xf32>) -> tensor<4x32x32xf32> {
  %c0 = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %0 = "tfl.transpose"(%x, %c0) : (tensor<4x32x32xf32>, tensor<3xi32>) -> tensor<4x32x32xf32>
  return %0 : tensor<4x32x32xf32>
}

// CHECK-LABEL: @three_channels(
// CHECK: tensor<8x3xf32>
// CHECK: "tfl.sub"({{.*}} -> tensor<1x8x8x3xf32>
func.func @three_channels(%x: tensor<1x8x8x3xf32>) -> tensor<1x8x8x3xf32> {
  %c0 = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %0 = "tfl.sub"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<1x8x8x3xf32>, tensor<3xf32>) -> tensor<1x8x8x3xf32>
  return %0 : tensor<1x8x8x3xf32>
}

// CHECK-LABEL: @many_channels(
// CHECK: tensor<16xf32>
// CHECK: "tfl.sub"({{.*}} -> tensor<1x8x8x16xf32>
func.func @many_channels(%x: tensor<1x8x8x16xf32>) -> tensor<1x8x8x16xf32> {
  %c0 = arith.constant dense<0.5> : tensor<16xf32>
  %0 = "tfl.sub"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<1x8x8x16xf32>, tensor<16xf32>) -> tensor<1x8x8x16xf32>
  return %0 : tensor<1x8x8x16xf32>
}

// CHECK-LABEL: @groups(
// CHECK: "tfl.mean"({{.*}} -> tensor<1x1x1x4x2xf32>
// CHECK: "tfl.mean"({{.*}} -> tensor<1x4xf32>
func.func @groups(%x: tensor<1x8x8x4x2xf32>) -> tensor<1x4xf32> {
  %c0 = arith.constant dense<[1, 2, 4]> : tensor<3xi32>
  %0 = "tfl.mean"(%x, %c0) <{keep_dims = false}> : (tensor<1x8x8x4x2xf32>, tensor<3xi32>) -> tensor<1x4xf32>
  return %0 : tensor<1x4xf32>
}

// CHECK-LABEL: @adjacent_axes(
// CHECK: "tfl.mean"({{.*}} -> tensor<1x8xf32>
func.func @adjacent_axes(%x: tensor<1x8x8x4x2xf32>) -> tensor<1x8xf32> {
  %c0 = arith.constant dense<[1, 3, 4]> : tensor<3xi32>
  %0 = "tfl.mean"(%x, %c0) <{keep_dims = false}> : (tensor<1x8x8x4x2xf32>, tensor<3xi32>) -> tensor<1x8xf32>
  return %0 : tensor<1x8xf32>
}

// CHECK-LABEL: @variance(
// CHECK: "tfl.sub"({{.*}} -> tensor<4x8xf32>
// CHECK: "tfl.square"({{.*}} -> tensor<4x8xf32>
func.func @variance(%x: tensor<4x8xf32>, %y: tensor<4x1xf32>) -> (tensor<4x8xf32>, tensor<4x8xf32>) {
  %0 = "tfl.squared_difference"(%x, %y) : (tensor<4x8xf32>, tensor<4x1xf32>) -> tensor<4x8xf32>
  %1 = "tfl.sub"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<4x8xf32>, tensor<4x1xf32>) -> tensor<4x8xf32>
  return %0, %1 : tensor<4x8xf32>, tensor<4x8xf32>
}

// CHECK-LABEL: @other_difference(
// CHECK: "tfl.squared_difference"({{.*}} -> tensor<4x8xf32>
// CHECK: "tfl.sub"({{.*}} -> tensor<4x8xf32>
func.func @other_difference(%x: tensor<4x8xf32>, %y: tensor<4x1xf32>, %z: tensor<4x1xf32>) -> (tensor<4x8xf32>, tensor<4x8xf32>) {
  %0 = "tfl.squared_difference"(%x, %y) : (tensor<4x8xf32>, tensor<4x1xf32>) -> tensor<4x8xf32>
  %1 = "tfl.sub"(%x, %z) <{fused_activation_function = "NONE"}> : (tensor<4x8xf32>, tensor<4x1xf32>) -> tensor<4x8xf32>
  return %0, %1 : tensor<4x8xf32>, tensor<4x8xf32>
}
