// RUN: graft-opt %s --tfl-optimize --only-rule='MaximumToRelu,ClampTo*,DropRelu*' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @maximum(
// CHECK: %[[R:.+]] = "tfl.relu"(%arg0)
// CHECK: return %[[R]] :
func.func @maximum(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.0> : tensor<f32>
  %0 = "tfl.maximum"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @minimum_with_6_last(
// CHECK: %[[R:.+]] = "tfl.relu6"(%arg0)
// CHECK: return %[[R]] :
func.func @minimum_with_6_last(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.0> : tensor<f32>
  %c2 = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.maximum"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %1 = "tfl.minimum"(%0, %c2) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @minimum_with_6_first(
// CHECK: %[[R:.+]] = "tfl.relu6"(%arg0)
// CHECK: return %[[R]] :
func.func @minimum_with_6_first(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<6.0> : tensor<f32>
  %c2 = arith.constant dense<0.0> : tensor<f32>
  %0 = "tfl.minimum"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %1 = "tfl.maximum"(%0, %c2) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @minimum_with_1_last(
// CHECK: %[[R:.+]] = "tfl.relu_0_to_1"(%arg0)
// CHECK: return %[[R]] :
func.func @minimum_with_1_last(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.0> : tensor<f32>
  %c2 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.maximum"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %1 = "tfl.minimum"(%0, %c2) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @minimum_with_1_first(
// CHECK: %[[R:.+]] = "tfl.relu_0_to_1"(%arg0)
// CHECK: return %[[R]] :
func.func @minimum_with_1_first(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<1.0> : tensor<f32>
  %c2 = arith.constant dense<0.0> : tensor<f32>
  %0 = "tfl.minimum"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %1 = "tfl.maximum"(%0, %c2) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @unit_minimum_last(
// CHECK: %[[R:.+]] = "tfl.relu_n1_to_1"(%arg0)
// CHECK: return %[[R]] :
func.func @unit_minimum_last(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<-1.0> : tensor<f32>
  %c2 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.maximum"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %1 = "tfl.minimum"(%0, %c2) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @unit_minimum_first(
// CHECK: %[[R:.+]] = "tfl.relu_n1_to_1"(%arg0)
// CHECK: return %[[R]] :
func.func @unit_minimum_first(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<1.0> : tensor<f32>
  %c2 = arith.constant dense<-1.0> : tensor<f32>
  %0 = "tfl.minimum"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %1 = "tfl.maximum"(%0, %c2) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @relu_twice(
// CHECK: %[[R:.+]] = "tfl.relu"(%arg0)
// CHECK: return %[[R]] :
func.func @relu_twice(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tfl.relu"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.relu"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @relu_after_relu6(
// CHECK: %[[R:.+]] = "tfl.relu6"(%arg0)
// CHECK: return %[[R]] :
func.func @relu_after_relu6(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tfl.relu6"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.relu"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @relu_before_relu6(
// CHECK: %[[R:.+]] = "tfl.relu6"(%arg0)
// CHECK: return %[[R]] :
func.func @relu_before_relu6(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = "tfl.relu"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.relu6"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @not_all_zero(
// CHECK: "tfl.maximum"
func.func @not_all_zero(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<[0.0, 0.0, 1.0]> : tensor<3xf32>
  %0 = "tfl.maximum"(%x, %c) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @zero_widens(
// CHECK: "tfl.maximum"
func.func @zero_widens(%x: tensor<3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.0> : tensor<2x3xf32>
  %0 = "tfl.maximum"(%x, %c) : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @integers(
// CHECK: "tfl.maximum"
func.func @integers(%x: tensor<3xi32>) -> tensor<3xi32> {
  %c = arith.constant dense<0> : tensor<i32>
  %0 = "tfl.maximum"(%x, %c) : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// CHECK-LABEL: @other_top(
// CHECK: "tfl.relu"
// CHECK-NEXT: "tfl.minimum"
func.func @other_top(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<5.0> : tensor<f32>
  %0 = "tfl.relu"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.minimum"(%0, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @top_raises_rank(
// CHECK: "tfl.relu"
// CHECK-NEXT: "tfl.minimum"
func.func @top_raises_rank(%x: tensor<3xf32>) -> tensor<1x3xf32> {
  %c = arith.constant dense<6.0> : tensor<1x1xf32>
  %0 = "tfl.relu"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %1 = "tfl.minimum"(%0, %c) : (tensor<3xf32>, tensor<1x1xf32>) -> tensor<1x3xf32>
  return %1 : tensor<1x3xf32>
}

// CHECK-LABEL: @other_low(
// CHECK: "tfl.maximum"
// CHECK-NEXT: "tfl.minimum"
func.func @other_low(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<-2.0> : tensor<f32>
  %c2 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.maximum"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %1 = "tfl.minimum"(%0, %c2) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @other_high(
// CHECK: "tfl.maximum"
// CHECK-NEXT: "tfl.minimum"
func.func @other_high(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<-1.0> : tensor<f32>
  %c2 = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.maximum"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %1 = "tfl.minimum"(%0, %c2) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @relu_of_non_negatives(
// CHECK: %[[V0:.+]] = "tfl.abs"(%arg0)
// CHECK: %[[V1:.+]] = "tfl.squared_difference"(%[[V0]], %arg1)
// CHECK: %[[V2:.+]] = "tfl.square"(%[[V1]])
// CHECK: return %[[V2]] :
func.func @relu_of_non_negatives(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tfl.abs"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %b = "tfl.relu"(%a) : (tensor<3xf32>) -> tensor<3xf32>
  %c = "tfl.squared_difference"(%b, %y) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %d = "tfl.relu"(%c) : (tensor<3xf32>) -> tensor<3xf32>
  %e = "tfl.square"(%d) : (tensor<3xf32>) -> tensor<3xf32>
  %r = "tfl.relu"(%e) : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @integer_square(
// CHECK: "tfl.relu"
func.func @integer_square(%x: tensor<3xi32>) -> tensor<3xi32> {
  %0 = "tfl.square"(%x) : (tensor<3xi32>) -> tensor<3xi32>
  %1 = "tfl.relu"(%0) : (tensor<3xi32>) -> tensor<3xi32>
  return %1 : tensor<3xi32>
}
