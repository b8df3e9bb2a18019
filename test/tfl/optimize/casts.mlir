// RUN: graft-opt %s --tfl-optimize --only-rule='DropIdentityCast,CancelCastAndCastBack,FoldCastIntoOneHot' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @identity(
// CHECK: return %arg0 :
func.func @identity(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = "tfl.cast"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @wider_and_back(
// CHECK: return %arg0 :
func.func @wider_and_back(%x: tensor<2xi32>) -> tensor<2xi32> {
  %t = "tfl.cast"(%x) : (tensor<2xi32>) -> tensor<2xi64>
  %r = "tfl.cast"(%t) : (tensor<2xi64>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @bool_and_back(
// CHECK: return %arg0 :
func.func @bool_and_back(%x: tensor<2xi1>) -> tensor<2xi1> {
  %t = "tfl.cast"(%x) : (tensor<2xi1>) -> tensor<2xf32>
  %r = "tfl.cast"(%t) : (tensor<2xf32>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @narrower_and_back(
// CHECK: "tfl.cast"(%arg0)
// CHECK: "tfl.cast"(
func.func @narrower_and_back(%x: tensor<2xf32>) -> tensor<2xf32> {
  %t = "tfl.cast"(%x) : (tensor<2xf32>) -> tensor<2xf16>
  %r = "tfl.cast"(%t) : (tensor<2xf16>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @integer_and_back(
// CHECK: "tfl.cast"(%arg0)
// CHECK: "tfl.cast"(
func.func @integer_and_back(%x: tensor<2xf32>) -> tensor<2xf32> {
  %t = "tfl.cast"(%x) : (tensor<2xf32>) -> tensor<2xi64>
  %r = "tfl.cast"(%t) : (tensor<2xi64>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @one_hot_with_negative_value(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<3> : tensor<i32>
// CHECK-DAG: %[[C1:.+]] = arith.constant dense<1.000000e+00> : tensor<f32>
// CHECK-DAG: %[[C2:.+]] = arith.constant dense<-1.000000e+00> : tensor<f32>
// CHECK-DAG: %[[V0:.+]] = "tfl.one_hot"(%arg0, %[[C0]], %[[C1]], %[[C2]]) <{axis = -1 : i32}>
// CHECK: return %[[V0]] :
func.func @one_hot_with_negative_value(%i: tensor<2xi32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<3> : tensor<i32>
  %c1 = arith.constant dense<1> : tensor<i32>
  %c2 = arith.constant dense<-1> : tensor<i32>
  %t = "tfl.one_hot"(%i, %c0, %c1, %c2) <{axis = -1 : i32}> : (tensor<2xi32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x3xi32>
  %r = "tfl.cast"(%t) : (tensor<2x3xi32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @shared_one_hot(
// CHECK: "tfl.one_hot"(%arg0,
// CHECK: "tfl.cast"(
func.func @shared_one_hot(%i: tensor<2xi32>) -> (tensor<2x3xi32>, tensor<2x3xf32>) {
  %c0 = arith.constant dense<3> : tensor<i32>
  %c1 = arith.constant dense<1> : tensor<i32>
  %c2 = arith.constant dense<0> : tensor<i32>
  %t = "tfl.one_hot"(%i, %c0, %c1, %c2) <{axis = -1 : i32}> : (tensor<2xi32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x3xi32>
  %r = "tfl.cast"(%t) : (tensor<2x3xi32>) -> tensor<2x3xf32>
  return %t, %r : tensor<2x3xi32>, tensor<2x3xf32>
}

// CHECK-LABEL: @one_hot_has_no_such_kernel(
// CHECK: "tfl.one_hot"(%arg0,
// CHECK: "tfl.cast"(
func.func @one_hot_has_no_such_kernel(%i: tensor<2xi32>) -> tensor<2x3xf16> {
  %c0 = arith.constant dense<3> : tensor<i32>
  %c1 = arith.constant dense<1> : tensor<i32>
  %c2 = arith.constant dense<0> : tensor<i32>
  %t = "tfl.one_hot"(%i, %c0, %c1, %c2) <{axis = -1 : i32}> : (tensor<2xi32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x3xi32>
  %r = "tfl.cast"(%t) : (tensor<2x3xi32>) -> tensor<2x3xf16>
  return %r : tensor<2x3xf16>
}
