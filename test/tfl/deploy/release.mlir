// RUN: graft-opt %s --tfl-runtime=2.4 --verify-fixpoint --check-each \
// RUN:   | FileCheck %s --implicit-check-not='"tfl.{{[^n]|ne|not}}'

// CHECK-LABEL: @gelu(
// CHECK: "tfl.square"{{.*}} -> tensor<1x4x
// CHECK: "tfl.mul"{{.*}} -> tensor<1x4x
// CHECK: "tfl.add"{{.*}} -> tensor<1x4x
// CHECK: "tfl.mul"{{.*}} -> tensor<1x4x
// CHECK: "tfl.logistic"{{.*}} -> tensor<1x4x
// CHECK: "tfl.mul"{{.*}} -> tensor<1x4x
func.func @gelu(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %r = "tfl.gelu"(%x) <{approximate = true}> : (tensor<1x4xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// CHECK-LABEL: @relu_0_to_1(
// CHECK: "tfl.maximum"{{.*}} -> tensor<1x4x
// CHECK: "tfl.minimum"{{.*}} -> tensor<1x4x
func.func @relu_0_to_1(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %r = "tfl.relu_0_to_1"(%x) : (tensor<1x4xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// CHECK-LABEL: @transpose_conv_with_relu(
// CHECK: "tfl.transpose_conv"{{.*}} -> tensor<1x4x4x1x
// CHECK: "tfl.relu"{{.*}} -> tensor<1x4x4x1x
func.func @transpose_conv_with_relu(%x: tensor<1x2x2x1xf32>) -> tensor<1x4x4x1xf32> {
  %c0 = arith.constant dense<[1, 4, 4, 1]> : tensor<4xi32>
  %c1 = arith.constant dense<0.5> : tensor<1x2x2x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %r = "tfl.transpose_conv"(%c0, %c1, %x, %none) <{padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32, fused_activation_function = "RELU"}> : (tensor<4xi32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, none) -> tensor<1x4x4x1xf32>
  return %r : tensor<1x4x4x1xf32>
}

// CHECK-LABEL: @broadcast_to(
// CHECK: "tfl.tile"{{.*}} -> tensor<2x3x
func.func @broadcast_to(%x: tensor<1x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %r = "tfl.broadcast_to"(%x, %c0) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @transpose_of_6_axes(
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x2x2x2x6x
// CHECK: "tfl.transpose"{{.*}} -> tensor<1x2x2x2x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x2x2x2x2x3x
func.func @transpose_of_6_axes(%x: tensor<1x2x2x2x2x3xf32>) -> tensor<1x2x2x2x2x3xf32> {
  %c0 = arith.constant dense<[0, 1, 3, 2, 4, 5]> : tensor<6xi32>
  %r = "tfl.transpose"(%x, %c0) : (tensor<1x2x2x2x2x3xf32>, tensor<6xi32>) -> tensor<1x2x2x2x2x3xf32>
  return %r : tensor<1x2x2x2x2x3xf32>
}

// CHECK-LABEL: @old_enough(
// CHECK: "tfl.transpose"{{.*}} -> tensor<2x2x2x2x3x
func.func @old_enough(%x: tensor<2x2x2x2x3xf32>) -> tensor<2x2x2x2x3xf32> {
  %c0 = arith.constant dense<[0, 2, 1, 3, 4]> : tensor<5xi32>
  %r = "tfl.transpose"(%x, %c0) : (tensor<2x2x2x2x3xf32>, tensor<5xi32>) -> tensor<2x2x2x2x3xf32>
  return %r : tensor<2x2x2x2x3xf32>
}
