// RUN: graft-opt %s --tfl-optimize --only-rule='FuseHardSwish*' --verify-fixpoint | FileCheck %s

// The first two have the constant factor on the input, on the gate and on their product.

// CHECK-LABEL: @by_mul(
// CHECK-COUNT-3: "tfl.hard_swish"(%arg0)
// CHECK-NEXT: return
func.func @by_mul(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %c = arith.constant dense<3.0> : tensor<f32>
  %c2 = arith.constant dense<0.166666672> : tensor<f32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "RELU6"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%x, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %2 = "tfl.mul"(%1, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %3 = "tfl.mul"(%0, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%3, %x) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %5 = "tfl.mul"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %6 = "tfl.mul"(%5, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %2, %4, %6 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @by_div(
// CHECK-COUNT-3: "tfl.hard_swish"(%arg0)
// CHECK-NEXT: return
func.func @by_div(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %c = arith.constant dense<3.0> : tensor<f32>
  %c2 = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "RELU6"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.div"(%x, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %2 = "tfl.mul"(%1, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %3 = "tfl.div"(%0, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%3, %x) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %5 = "tfl.mul"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %6 = "tfl.div"(%5, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %2, %4, %6 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @other_shift(
// CHECK-NOT: "tfl.hard_swish"
func.func @other_shift(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %c2 = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "RELU6"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.div"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// CHECK-LABEL: @other_factor(
// CHECK-NOT: "tfl.hard_swish"
func.func @other_factor(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant dense<3.0> : tensor<f32>
  %c2 = arith.constant dense<0.1666> : tensor<f32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "RELU6"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.mul"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// CHECK-LABEL: @other_input(
// CHECK-NOT: "tfl.hard_swish"
func.func @other_input(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant dense<3.0> : tensor<f32>
  %c2 = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.add"(%y, %c) <{fused_activation_function = "RELU6"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.div"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// CHECK-LABEL: @plain_relu(
// CHECK-NOT: "tfl.hard_swish"
func.func @plain_relu(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant dense<3.0> : tensor<f32>
  %c2 = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "RELU"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.div"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// CHECK-LABEL: @shift_widens(
// CHECK-NOT: "tfl.hard_swish"
func.func @shift_widens(%x: tensor<3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<3.0> : tensor<2x1xf32>
  %c2 = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "RELU6"}> : (tensor<3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  %1 = "tfl.mul"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.div"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @divisor_widens(
// CHECK-NOT: "tfl.hard_swish"
func.func @divisor_widens(%x: tensor<3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<3.0> : tensor<f32>
  %c2 = arith.constant dense<6.0> : tensor<2x1xf32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "RELU6"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.div"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}
