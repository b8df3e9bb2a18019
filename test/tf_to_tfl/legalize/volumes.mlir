// RUN: graft-opt %s --tfl-legalize-tf --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @max_pool(
// CHECK: "tfl.max_pool_2d"{{.*}} -> tensor<?x2x2x3xf32>
// CHECK: "tfl.max_pool_2d"{{.*}} -> tensor<?x2x4x3xf32>
func.func @max_pool(%x: tensor<?x4x6x6x3xf32>) -> tensor<?x2x2x2x3xf32> {
  %0 = "tf.MaxPool3D"(%x) <{data_format = "NDHWC", ksize = [1, 2, 3, 3, 1], padding = "SAME", strides = [1, 2, 3, 3, 1]}> : (tensor<?x4x6x6x3xf32>) -> tensor<?x2x2x2x3xf32>
  return %0 : tensor<?x2x2x2x3xf32>
}

// CHECK-LABEL: @channels_first(
// CHECK: tfl.transpose
// CHECK: tfl.average_pool_2d
// CHECK: tfl.average_pool_2d
// CHECK: tfl.transpose
func.func @channels_first(%x: tensor<1x3x4x6x6xf32>) -> tensor<1x3x2x2x2xf32> {
  %0 = "tf.AvgPool3D"(%x) <{data_format = "NCDHW", ksize = [1, 1, 2, 3, 3], padding = "SAME", strides = [1, 1, 2, 3, 3]}> : (tensor<1x3x4x6x6xf32>) -> tensor<1x3x2x2x2xf32>
  return %0 : tensor<1x3x2x2x2xf32>
}

// CHECK-LABEL: @across_channels(
// CHECK: tf.MaxPool3D
func.func @across_channels(%x: tensor<1x2x2x2x4xf32>) -> tensor<1x2x2x2x2xf32> {
  %0 = "tf.MaxPool3D"(%x) <{data_format = "NDHWC", ksize = [1, 1, 1, 1, 2], padding = "SAME", strides = [1, 1, 1, 1, 2]}> : (tensor<1x2x2x2x4xf32>) -> tensor<1x2x2x2x2xf32>
  return %0 : tensor<1x2x2x2x2xf32>
}

// CHECK-LABEL: @stride_across_batch(
// CHECK: tf.MaxPool3D
func.func @stride_across_batch(%x: tensor<2x2x2x2x4xf32>) -> tensor<1x2x2x2x4xf32> {
  %0 = "tf.MaxPool3D"(%x) <{data_format = "NDHWC", ksize = [1, 1, 1, 1, 1], padding = "SAME", strides = [2, 1, 1, 1, 1]}> : (tensor<2x2x2x2x4xf32>) -> tensor<1x2x2x2x4xf32>
  return %0 : tensor<1x2x2x2x4xf32>
}

// CHECK-LABEL: @groups(
// CHECK: tfl.pad
// CHECK-COUNT-3: tfl.depthwise_conv_2d
// CHECK: tfl.add_n
func.func @groups(%x: tensor<?x4x5x5x4xf32>, %w: tensor<3x3x3x1x4xf32>) -> tensor<?x2x5x5x4xf32> {
  %0 = "tf.Conv3D"(%x, %w) <{padding = "SAME", strides = [1, 2, 1, 1, 1]}> : (tensor<?x4x5x5x4xf32>, tensor<3x3x3x1x4xf32>) -> tensor<?x2x5x5x4xf32>
  return %0 : tensor<?x2x5x5x4xf32>
}

// CHECK-LABEL: @no_groups(
// CHECK: tfl.conv_3d
func.func @no_groups(%x: tensor<1x4x5x5x4xf32>, %w: tensor<3x3x3x4x4xf32>) -> tensor<1x2x5x5x4xf32> {
  %0 = "tf.Conv3D"(%x, %w) <{padding = "SAME", strides = [1, 2, 1, 1, 1]}> : (tensor<1x4x5x5x4xf32>, tensor<3x3x3x4x4xf32>) -> tensor<1x2x5x5x4xf32>
  return %0 : tensor<1x2x5x5x4xf32>
}

// CHECK-LABEL: @any_depth(
// CHECK: tf.Conv3D
func.func @any_depth(%x: tensor<1x?x5x5x4xf32>, %w: tensor<3x3x3x1x4xf32>) -> tensor<1x?x5x5x4xf32> {
  %0 = "tf.Conv3D"(%x, %w) <{padding = "SAME", strides = [1, 2, 1, 1, 1]}> : (tensor<1x?x5x5x4xf32>, tensor<3x3x3x1x4xf32>) -> tensor<1x?x5x5x4xf32>
  return %0 : tensor<1x?x5x5x4xf32>
}
