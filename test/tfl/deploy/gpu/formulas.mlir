// RUN: graft-opt %s --tfl-gpu --verify-fixpoint --check-each \
// RUN:   | FileCheck %s --implicit-check-not='"tfl.'

// CHECK-LABEL: @ceil(
// CHECK: "tfl.neg"{{.*}} -> tensor<1x4x
// CHECK: "tfl.floor"{{.*}} -> tensor<1x4x
// CHECK: "tfl.neg"{{.*}} -> tensor<1x4x
func.func @ceil(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %r = "tfl.ceil"(%x) : (tensor<1x4xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// CHECK-LABEL: @ceil_of_scalar(
// CHECK: "tfl.ceil"
func.func @ceil_of_scalar(%x: tensor<f32>) -> tensor<f32> {
  %r = "tfl.ceil"(%x) : (tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}

// CHECK-LABEL: @log_softmax(
// CHECK: "tfl.reduce_max"{{.*}} -> tensor<2x1x
// CHECK: "tfl.sub"{{.*}} -> tensor<2x4x
// CHECK: "tfl.exp"{{.*}} -> tensor<2x4x
// CHECK: "tfl.sum"{{.*}} -> tensor<2x1x
// CHECK: "tfl.log"{{.*}} -> tensor<2x1x
// CHECK: "tfl.sub"{{.*}} -> tensor<2x4x
func.func @log_softmax(%x: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %r = "tfl.log_softmax"(%x) : (tensor<2x4xf32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @rank_that_stays_too_high(
// CHECK: "tfl.log_softmax"{{.*}} -> tensor<?x2x2x2x?x
func.func @rank_that_stays_too_high(%x: tensor<?x2x2x2x?xf32>) -> tensor<?x2x2x2x?xf32> {
  %r = "tfl.log_softmax"(%x) : (tensor<?x2x2x2x?xf32>) -> tensor<?x2x2x2x?xf32>
  return %r : tensor<?x2x2x2x?xf32>
}

// CHECK-LABEL: @l2_normalization(
// CHECK: "tfl.square"{{.*}} -> tensor<2x4x
// CHECK: "tfl.sum"{{.*}} -> tensor<2x1x
// CHECK: "tfl.sqrt"{{.*}} -> tensor<2x1x
// CHECK: "tfl.maximum"{{.*}} -> tensor<2x1x
// CHECK: "tfl.div"{{.*}} -> tensor<2x4x
func.func @l2_normalization(%x: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %r = "tfl.l2_normalization"(%x) <{fused_activation_function = "NONE"}> : (tensor<2x4xf32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @beta(
// CHECK: "tfl.reduce_max"{{.*}} -> tensor<2x1x
// CHECK: "tfl.sub"{{.*}} -> tensor<2x4x
// CHECK: "tfl.mul"{{.*}} -> tensor<2x4x
// CHECK: "tfl.softmax"{{.*}} -> tensor<2x4x
func.func @beta(%x: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %r = "tfl.softmax"(%x) <{beta = 2.0 : f32}> : (tensor<2x4xf32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @negative_beta(
// CHECK: "tfl.softmax"{{.*}} -> tensor<2x4x
func.func @negative_beta(%x: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %r = "tfl.softmax"(%x) <{beta = -2.0 : f32}> : (tensor<2x4xf32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @steep_slope(
// CHECK: "tfl.relu"{{.*}} -> tensor<1x4x
// CHECK: "tfl.minimum"{{.*}} -> tensor<1x4x
// CHECK: "tfl.mul"{{.*}} -> tensor<1x4x
// CHECK: "tfl.add"{{.*}} -> tensor<1x4x
func.func @steep_slope(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %r = "tfl.leaky_relu"(%x) <{alpha = 2.0 : f32}> : (tensor<1x4xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// CHECK-LABEL: @steep_slope_of_6_axes(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x8x2x2x
// CHECK: "tfl.relu"{{.*}} -> tensor<2x8x2x2x
// CHECK: "tfl.minimum"{{.*}} -> tensor<2x8x2x2x
// CHECK: "tfl.mul"{{.*}} -> tensor<2x8x2x2x
// CHECK: "tfl.add"{{.*}} -> tensor<2x8x2x2x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x2x2x2x2x2x
func.func @steep_slope_of_6_axes(%x: tensor<2x2x2x2x2x2xf32>) -> tensor<2x2x2x2x2x2xf32> {
  %r = "tfl.leaky_relu"(%x) <{alpha = 2.0 : f32}> : (tensor<2x2x2x2x2x2xf32>) -> tensor<2x2x2x2x2x2xf32>
  return %r : tensor<2x2x2x2x2x2xf32>
}

// CHECK-LABEL: @gentle_slope(
// CHECK: "tfl.leaky_relu"{{.*}} -> tensor<1x4x
func.func @gentle_slope(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %r = "tfl.leaky_relu"(%x) <{alpha = 0.2 : f32}> : (tensor<1x4xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// CHECK-LABEL: @slope_per_row(
// CHECK: "tfl.relu"{{.*}} -> tensor<1x2x3x3x
// CHECK: "tfl.minimum"{{.*}} -> tensor<1x2x3x3x
// CHECK: "tfl.mul"{{.*}} -> tensor<1x2x3x3x
// CHECK: "tfl.add"{{.*}} -> tensor<1x2x3x3x
func.func @slope_per_row(%x: tensor<1x2x3x3xf32>) -> tensor<1x2x3x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x1x1xf32>
  %r = "tfl.prelu"(%x, %c0) : (tensor<1x2x3x3xf32>, tensor<2x1x1xf32>) -> tensor<1x2x3x3xf32>
  return %r : tensor<1x2x3x3xf32>
}

// CHECK-LABEL: @slope_per_channel(
// CHECK: "tfl.prelu"{{.*}} -> tensor<1x2x3x3x
func.func @slope_per_channel(%x: tensor<1x2x3x3xf32>) -> tensor<1x2x3x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<3xf32>
  %r = "tfl.prelu"(%x, %c0) : (tensor<1x2x3x3xf32>, tensor<3xf32>) -> tensor<1x2x3x3xf32>
  return %r : tensor<1x2x3x3xf32>
}

// CHECK-LABEL: @four_terms(
// CHECK: "tfl.add_n"{{.*}} -> tensor<1x2x
// CHECK: "tfl.add"{{.*}} -> tensor<1x2x
// CHECK: "tfl.add"{{.*}} -> tensor<1x2x
func.func @four_terms(%x: tensor<1x2xf32>, %y: tensor<1x2xf32>, %z: tensor<1x2xf32>, %u: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %r = "tfl.add_n"(%x, %y, %z, %u) : (tensor<1x2xf32>, tensor<1x2xf32>, tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
  return %r : tensor<1x2xf32>
}

// CHECK-LABEL: @integer_terms(
// CHECK: "tfl.add_n"{{.*}} -> tensor<2x
func.func @integer_terms(%x: tensor<2xi32>, %y: tensor<2xi32>, %z: tensor<2xi32>) -> tensor<2xi32> {
  %r = "tfl.add_n"(%x, %y, %z) : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
