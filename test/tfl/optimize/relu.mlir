// RUN: graft-opt %s --tfl-optimize --only-rule='FuseRelu*' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @add(
// CHECK: %[[V0:.+]] = "tfl.add"(%arg0, %arg1) <{fused_activation_function = "RELU"}>
// CHECK: return %[[V0]] :
func.func @add(%x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %t = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %r = "tfl.relu"(%t) : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @mul(
// CHECK: %[[V0:.+]] = "tfl.mul"(%arg0, %arg1) <{fused_activation_function = "RELU"}>
// CHECK: return %[[V0]] :
func.func @mul(%x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %t = "tfl.mul"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %r = "tfl.relu"(%t) : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @two_uses(
// CHECK: "tfl.add"(%arg0, %arg1)
// CHECK: "tfl.relu"(
func.func @two_uses(%x: tensor<4xf32>, %y: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %t = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %r = "tfl.relu"(%t) : (tensor<4xf32>) -> tensor<4xf32>
  return %t, %r : tensor<4xf32>, tensor<4xf32>
}

// CHECK-LABEL: @has_an_activation(
// CHECK: "tfl.add"(%arg0, %arg1)
// CHECK: "tfl.relu"(
func.func @has_an_activation(%x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %t = "tfl.add"(%x, %y) <{fused_activation_function = "RELU6"}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %r = "tfl.relu"(%t) : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @quantized(
// CHECK: "tfl.add"(%arg0, %arg1)
// CHECK: "tfl.relu"(
func.func @quantized(%x: tensor<4x!quant.uniform<i8:f32, 0.5>>, %y: tensor<4x!quant.uniform<i8:f32, 0.5>>) -> tensor<4x!quant.uniform<i8:f32, 0.25>> {
  %t = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<4x!quant.uniform<i8:f32, 0.5>>, tensor<4x!quant.uniform<i8:f32, 0.5>>) -> tensor<4x!quant.uniform<i8:f32, 0.5>>
  %r = "tfl.relu"(%t) : (tensor<4x!quant.uniform<i8:f32, 0.5>>) -> tensor<4x!quant.uniform<i8:f32, 0.25>>
  return %r : tensor<4x!quant.uniform<i8:f32, 0.25>>
}
