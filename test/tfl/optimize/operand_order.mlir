// RUN: graft-opt %s --tfl-optimize --only-rule='MoveConstantRightIn*' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @add(
// CHECK: %[[R:.+]] = "tfl.add"(%arg0, %{{[0-9]+}}){{.*}}"RELU"
// CHECK: return %[[R]] :
func.func @add(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.add"(%c, %x) <{fused_activation_function = "RELU"}> : (tensor<f32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @mul(
// CHECK: %[[R:.+]] = "tfl.mul"(%arg0, %{{[0-9]+}})
// CHECK: return %[[R]] :
func.func @mul(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.mul"(%c, %x) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @maximum(
// CHECK: %[[R:.+]] = "tfl.maximum"(%arg0, %{{[0-9]+}})
// CHECK: return %[[R]] :
func.func @maximum(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.maximum"(%c, %x) : (tensor<f32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @minimum(
// CHECK: %[[R:.+]] = "tfl.minimum"(%arg0, %{{[0-9]+}})
// CHECK: return %[[R]] :
func.func @minimum(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.minimum"(%c, %x) : (tensor<f32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @two_constants(
// CHECK-DAG: %[[A:.+]] = arith.constant dense<2.000000e+00>
// CHECK-DAG: %[[B:.+]] = arith.constant dense<3.000000e+00>
// CHECK-DAG: %[[R:.+]] = "tfl.add"(%[[A]], %[[B]])
// CHECK: return %[[R]] :
func.func @two_constants() -> tensor<f32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %c2 = arith.constant dense<3.0> : tensor<f32>
  %0 = "tfl.add"(%c, %c2) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @not_commutative(
// CHECK: %[[R:.+]] = "tfl.sub"(%{{[0-9]+}}, %arg0)
// CHECK: return %[[R]] :
func.func @not_commutative(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.sub"(%c, %x) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}
