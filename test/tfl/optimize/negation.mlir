// RUN: graft-opt %s --tfl-optimize --only-rule='CancelDoubleNeg,*OfNeg*,FoldNegInto*,MoveConstantRight' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @double(
// CHECK: return %arg0 :
func.func @double(%x: tensor<3xf32>) -> tensor<3xf32> {
  %t = "tfl.neg"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %r = "tfl.neg"(%t) : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @add(
// CHECK: %[[V0:.+]] = "tfl.sub"(%arg1, %arg0) <{fused_activation_function = "RELU"}>
// CHECK: return %[[V0]] :
func.func @add(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %t = "tfl.neg"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %r = "tfl.add"(%t, %y) <{fused_activation_function = "RELU"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @sub(
// CHECK: %[[V0:.+]] = "tfl.add"(%arg0, %arg1)
// CHECK: return %[[V0]] :
func.func @sub(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %t = "tfl.neg"(%y) : (tensor<3xf32>) -> tensor<3xf32>
  %r = "tfl.sub"(%x, %t) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @product(
// CHECK: %[[V0:.+]] = "tfl.mul"(%arg1, %arg2)
// CHECK: %[[V1:.+]] = "tfl.sub"(%arg0, %[[V0]])
// CHECK: return %[[V1]] :
func.func @product(%x: tensor<3xf32>, %a: tensor<3xf32>, %b: tensor<3xf32>) -> tensor<3xf32> {
  %t = "tfl.neg"(%a) : (tensor<3xf32>) -> tensor<3xf32>
  %p = "tfl.mul"(%t, %b) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %r = "tfl.add"(%p, %x) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @shared_product(
// CHECK: "tfl.neg"(%arg1)
// CHECK: "tfl.mul"(
// CHECK: "tfl.add"(
func.func @shared_product(%x: tensor<3xf32>, %a: tensor<3xf32>, %b: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %t = "tfl.neg"(%a) : (tensor<3xf32>) -> tensor<3xf32>
  %p = "tfl.mul"(%t, %b) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %r = "tfl.add"(%p, %x) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %p, %r : tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @product_has_an_activation(
// CHECK: "tfl.neg"(%arg1)
// CHECK: "tfl.mul"(
// CHECK: "tfl.add"(
func.func @product_has_an_activation(%x: tensor<3xf32>, %a: tensor<3xf32>, %b: tensor<3xf32>) -> tensor<3xf32> {
  %t = "tfl.neg"(%a) : (tensor<3xf32>) -> tensor<3xf32>
  %p = "tfl.mul"(%t, %b) <{fused_activation_function = "RELU"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %r = "tfl.add"(%p, %x) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @difference(
// CHECK: %[[V0:.+]] = "tfl.sub"(%arg1, %arg0)
// CHECK: return %[[V0]] :
func.func @difference(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %t = "tfl.sub"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %r = "tfl.neg"(%t) : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @shared_difference(
// CHECK: "tfl.sub"(%arg0, %arg1)
// CHECK: "tfl.neg"(
func.func @shared_difference(%x: tensor<3xf32>, %y: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %t = "tfl.sub"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %r = "tfl.neg"(%t) : (tensor<3xf32>) -> tensor<3xf32>
  return %t, %r : tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @difference_has_an_activation(
// CHECK: "tfl.sub"(%arg0, %arg1)
// CHECK: "tfl.neg"(
func.func @difference_has_an_activation(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %t = "tfl.sub"(%x, %y) <{fused_activation_function = "RELU"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %r = "tfl.neg"(%t) : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @before_mul(
// CHECK: %[[C0:.+]] = arith.constant dense<[-1.000000e+00, -2.000000e+00]> : tensor<2xf32>
// CHECK: %[[V0:.+]] = "tfl.mul"(%arg0, %[[C0]]) <{fused_activation_function = "RELU"}>
// CHECK: return %[[V0]] :
func.func @before_mul(%x: tensor<2xf32>) -> tensor<2xf32> {
  %t = "tfl.neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %c0 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %r = "tfl.mul"(%t, %c0) <{fused_activation_function = "RELU"}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @after_mul(
// CHECK: %[[C0:.+]] = arith.constant dense<[-1.000000e+00, -2.000000e+00]> : tensor<2xf32>
// CHECK: %[[V0:.+]] = "tfl.mul"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @after_mul(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %t = "tfl.mul"(%c0, %x) <{fused_activation_function = "NONE"}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %r = "tfl.neg"(%t) : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @after_mul_with_activation(
// CHECK: "tfl.mul"(%arg0,
// CHECK: "tfl.neg"(
func.func @after_mul_with_activation(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<2.0> : tensor<f32>
  %t = "tfl.mul"(%x, %c0) <{fused_activation_function = "RELU"}> : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %r = "tfl.neg"(%t) : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @large_shared_constant(
// CHECK: "tfl.neg"
func.func @large_shared_constant(%x: tensor<20x20xf32>) -> (tensor<20x20xf32>, tensor<20x20xf32>) {
  %c = arith.constant dense<3.0> : tensor<20x20xf32>
  %0 = "tfl.neg"(%x) : (tensor<20x20xf32>) -> tensor<20x20xf32>
  %r = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<20x20xf32>, tensor<20x20xf32>) -> tensor<20x20xf32>
  return %r, %c : tensor<20x20xf32>, tensor<20x20xf32>
}
