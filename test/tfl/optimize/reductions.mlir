// RUN: graft-opt %s --tfl-optimize --only-rule='DropUnitReduction,FoldReshapeIntoReduction' --verify-fixpoint | FileCheck %s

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

// CHECK-LABEL: @scalar(
// CHECK: return %arg0 :
func.func @scalar(%x: tensor<f32>) -> tensor<f32> {
  %c = arith.constant dense<[1]> : tensor<1xi32>
  %r = "tfl.sum"(%x, %c) <{keep_dims = false}> : (tensor<f32>, tensor<1xi32>) -> tensor<f32>
  return %r : tensor<f32>
}

// CHECK-LABEL: @unit_axis_of_each(
// CHECK: return %arg0, %arg0, %arg0, %arg0, %arg0, %arg1, %arg1 :
func.func @unit_axis_of_each(%x: tensor<1x3xf32>, %b: tensor<1x3xi1>) -> (tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x3xi1>, tensor<1x3xi1>) {
  %c = arith.constant dense<[0]> : tensor<1xi32>
  %0 = "tfl.mean"(%x, %c) <{keep_dims = true}> : (tensor<1x3xf32>, tensor<1xi32>) -> tensor<1x3xf32>
  %1 = "tfl.sum"(%x, %c) <{keep_dims = true}> : (tensor<1x3xf32>, tensor<1xi32>) -> tensor<1x3xf32>
  %2 = "tfl.reduce_max"(%x, %c) <{keep_dims = true}> : (tensor<1x3xf32>, tensor<1xi32>) -> tensor<1x3xf32>
  %3 = "tfl.reduce_min"(%x, %c) <{keep_dims = true}> : (tensor<1x3xf32>, tensor<1xi32>) -> tensor<1x3xf32>
  %4 = "tfl.reduce_prod"(%x, %c) <{keep_dims = true}> : (tensor<1x3xf32>, tensor<1xi32>) -> tensor<1x3xf32>
  %5 = "tfl.reduce_all"(%b, %c) <{keep_dims = true}> : (tensor<1x3xi1>, tensor<1xi32>) -> tensor<1x3xi1>
  %6 = "tfl.reduce_any"(%b, %c) <{keep_dims = true}> : (tensor<1x3xi1>, tensor<1xi32>) -> tensor<1x3xi1>
  return %0, %1, %2, %3, %4, %5, %6 : tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x3xi1>, tensor<1x3xi1>
}

// CHECK-LABEL: @reshape_after_each(
// CHECK-COUNT-7: keep_dims = true
// CHECK-NOT: "tfl.reshape"
// CHECK: return
func.func @reshape_after_each(%x: tensor<2x3xf32>, %b: tensor<2x3xi1>) -> (tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x3xi1>, tensor<1x3xi1>) {
  %c = arith.constant dense<[0]> : tensor<1xi32>
  %s = arith.constant dense<[1, 3]> : tensor<2xi32>
  %t0 = "tfl.mean"(%x, %c) <{keep_dims = false}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<3xf32>
  %r0 = "tfl.reshape"(%t0, %s) : (tensor<3xf32>, tensor<2xi32>) -> tensor<1x3xf32>
  %t1 = "tfl.sum"(%x, %c) <{keep_dims = false}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<3xf32>
  %r1 = "tfl.reshape"(%t1, %s) : (tensor<3xf32>, tensor<2xi32>) -> tensor<1x3xf32>
  %t2 = "tfl.reduce_max"(%x, %c) <{keep_dims = false}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<3xf32>
  %r2 = "tfl.reshape"(%t2, %s) : (tensor<3xf32>, tensor<2xi32>) -> tensor<1x3xf32>
  %t3 = "tfl.reduce_min"(%x, %c) <{keep_dims = false}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<3xf32>
  %r3 = "tfl.reshape"(%t3, %s) : (tensor<3xf32>, tensor<2xi32>) -> tensor<1x3xf32>
  %t4 = "tfl.reduce_prod"(%x, %c) <{keep_dims = false}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<3xf32>
  %r4 = "tfl.reshape"(%t4, %s) : (tensor<3xf32>, tensor<2xi32>) -> tensor<1x3xf32>
  %t5 = "tfl.reduce_all"(%b, %c) <{keep_dims = false}> : (tensor<2x3xi1>, tensor<1xi32>) -> tensor<3xi1>
  %r5 = "tfl.reshape"(%t5, %s) : (tensor<3xi1>, tensor<2xi32>) -> tensor<1x3xi1>
  %t6 = "tfl.reduce_any"(%b, %c) <{keep_dims = false}> : (tensor<2x3xi1>, tensor<1xi32>) -> tensor<3xi1>
  %r6 = "tfl.reshape"(%t6, %s) : (tensor<3xi1>, tensor<2xi32>) -> tensor<1x3xi1>
  return %r0, %r1, %r2, %r3, %r4, %r5, %r6 : tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x3xf32>, tensor<1x3xi1>, tensor<1x3xi1>
}
