// RUN: graft-opt %s --tfl-optimize --only-rule='DropUnit*,Unit*ToReshape,FoldReshapeInto*' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @unit_axes_kept(
// CHECK: return %arg0 :
func.func @unit_axes_kept(%x: tensor<1x?x1xf32>) -> tensor<1x?x1xf32> {
  %c0 = arith.constant dense<[0, -1]> : tensor<2xi32>
  %r = "tfl.sum"(%x, %c0) <{keep_dims = true}> : (tensor<1x?x1xf32>, tensor<2xi32>) -> tensor<1x?x1xf32>
  return %r : tensor<1x?x1xf32>
}

// CHECK-LABEL: @unit_axis_dropped(
// CHECK: %[[C0:.+]] = arith.constant dense<2> : tensor<1xi32>
// CHECK: %[[V0:.+]] = "tfl.reshape"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @unit_axis_dropped(%x: tensor<2x1xi1>) -> tensor<2xi1> {
  %c0 = arith.constant dense<[1]> : tensor<1xi32>
  %r = "tfl.reduce_any"(%x, %c0) <{keep_dims = false}> : (tensor<2x1xi1>, tensor<1xi32>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @one_axis_is_longer(
// CHECK: "tfl.mean"(%arg0,
func.func @one_axis_is_longer(%x: tensor<1x3xf32>) -> tensor<1x1xf32> {
  %c0 = arith.constant dense<[0, 1]> : tensor<2xi32>
  %r = "tfl.mean"(%x, %c0) <{keep_dims = true}> : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<1x1xf32>
  return %r : tensor<1x1xf32>
}

// CHECK-LABEL: @unknown_size(
// CHECK: "tfl.sum"(%arg0,
func.func @unknown_size(%x: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %c0 = arith.constant dense<[0]> : tensor<1xi32>
  %r = "tfl.sum"(%x, %c0) <{keep_dims = true}> : (tensor<?x2xf32>, tensor<1xi32>) -> tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

// CHECK-LABEL: @quantized(
// CHECK: "tfl.mean"(%arg0,
func.func @quantized(%x: tensor<1x3x!quant.uniform<i8:f32, 0.5>>) -> tensor<1x3x!quant.uniform<i8:f32, 0.5>> {
  %c0 = arith.constant dense<[0]> : tensor<1xi32>
  %r = "tfl.mean"(%x, %c0) <{keep_dims = true}> : (tensor<1x3x!quant.uniform<i8:f32, 0.5>>, tensor<1xi32>) -> tensor<1x3x!quant.uniform<i8:f32, 0.5>>
  return %r : tensor<1x3x!quant.uniform<i8:f32, 0.5>>
}

// CHECK-LABEL: @reshape_restores_axes(
// CHECK: %[[C0:.+]] = arith.constant dense<[1, 2]> : tensor<2xi32>
// CHECK: %[[V0:.+]] = "tfl.mean"(%arg0, %[[C0]]) <{keep_dims = true}>
// CHECK: return %[[V0]] :
func.func @reshape_restores_axes(%x: tensor<?x4x4x3xf32>) -> tensor<?x1x1x3xf32> {
  %c0 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %t = "tfl.mean"(%x, %c0) <{keep_dims = false}> : (tensor<?x4x4x3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  %c1 = arith.constant dense<[-1, 1, 1, 3]> : tensor<4xi32>
  %r = "tfl.reshape"(%t, %c1) : (tensor<?x3xf32>, tensor<4xi32>) -> tensor<?x1x1x3xf32>
  return %r : tensor<?x1x1x3xf32>
}

// CHECK-LABEL: @reshape_puts_axis_elsewhere(
// CHECK: "tfl.sum"(%arg0,
// CHECK: "tfl.reshape"(
func.func @reshape_puts_axis_elsewhere(%x: tensor<2x3xf32>) -> tensor<1x2xf32> {
  %c0 = arith.constant dense<[1]> : tensor<1xi32>
  %t = "tfl.sum"(%x, %c0) <{keep_dims = false}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2xf32>
  %c1 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %r = "tfl.reshape"(%t, %c1) : (tensor<2xf32>, tensor<2xi32>) -> tensor<1x2xf32>
  return %r : tensor<1x2xf32>
}

// CHECK-LABEL: @shared_reduction(
// CHECK: "tfl.sum"(%arg0,
// CHECK: "tfl.reshape"(
func.func @shared_reduction(%x: tensor<2x3xf32>) -> (tensor<2xf32>, tensor<2x1xf32>) {
  %c0 = arith.constant dense<[1]> : tensor<1xi32>
  %t = "tfl.sum"(%x, %c0) <{keep_dims = false}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2xf32>
  %c1 = arith.constant dense<[2, 1]> : tensor<2xi32>
  %r = "tfl.reshape"(%t, %c1) : (tensor<2xf32>, tensor<2xi32>) -> tensor<2x1xf32>
  return %t, %r : tensor<2xf32>, tensor<2x1xf32>
}

// CHECK-LABEL: @cumsum(
// CHECK: return %arg0 :
func.func @cumsum(%x: tensor<2x1xf32>) -> tensor<2x1xf32> {
  %c0 = arith.constant dense<-1> : tensor<i32>
  %r = "tfl.cumsum"(%x, %c0) <{reverse = true}> : (tensor<2x1xf32>, tensor<i32>) -> tensor<2x1xf32>
  return %r : tensor<2x1xf32>
}

// CHECK-LABEL: @exclusive_cumsum(
// CHECK: "tfl.cumsum"(%arg0,
func.func @exclusive_cumsum(%x: tensor<2x1xf32>) -> tensor<2x1xf32> {
  %c0 = arith.constant dense<1> : tensor<i32>
  %r = "tfl.cumsum"(%x, %c0) <{exclusive = true}> : (tensor<2x1xf32>, tensor<i32>) -> tensor<2x1xf32>
  return %r : tensor<2x1xf32>
}
