// RUN: graft-opt %s --tfl-micro --verify-fixpoint --verify-diagnostics | FileCheck %s
// RUN: graft-opt %s --tfl-micro --fast-math | FileCheck %s --check-prefix=FAST

!q = !quant.uniform<i8:f32, 0.5:3>
!q2 = !quant.uniform<i8:f32, 0.25>
!q6 = !quant.uniform<i16:f32, 0.5>

// CHECK-LABEL: @select(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.select_v2"(%arg0, %arg1, %arg1)
// CHECK-NEXT: return %[[R]]
func.func @select(%c: tensor<2x3xi1>, %x: tensor<2x3x!q>) -> tensor<2x3x!q> {
  %r = "tfl.select"(%c, %x, %x) : (tensor<2x3xi1>, tensor<2x3x!q>, tensor<2x3x!q>) -> tensor<2x3x!q>
  return %r : tensor<2x3x!q>
}

// CHECK-LABEL: @select_of_rows(
// CHECK: %[[C:.*]] = "tfl.reshape"(%arg0, {{.*}} -> tensor<?x1x1xi1>
// CHECK: "tfl.select_v2"(%[[C]], %arg1, %arg1)
func.func @select_of_rows(%c: tensor<?xi1>, %x: tensor<?x3x3xf32>) -> tensor<?x3x3xf32> {
  %r = "tfl.select"(%c, %x, %x) : (tensor<?xi1>, tensor<?x3x3xf32>, tensor<?x3x3xf32>) -> tensor<?x3x3xf32>
  return %r : tensor<?x3x3xf32>
}

// CHECK-LABEL: @select_above_rank_5(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.select"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @select_above_rank_5(%c: tensor<2xi1>, %x: tensor<2x1x1x1x1x2xf32>) -> tensor<2x1x1x1x1x2xf32> {
  // expected-warning @below {{4 ops remain that tfl-micro could not remove}}
  %r = "tfl.select"(%c, %x, %x) : (tensor<2xi1>, tensor<2x1x1x1x1x2xf32>, tensor<2x1x1x1x1x2xf32>) -> tensor<2x1x1x1x1x2xf32>
  return %r : tensor<2x1x1x1x1x2xf32>
}

// CHECK-LABEL: @hard_swish(
// CHECK: %[[GATE:.*]] = "tfl.add"(%arg0, {{.*}}"RELU6"
// CHECK: %[[SCALED:.*]] = "tfl.mul"(%[[GATE]],
// CHECK: "tfl.mul"(%arg0, %[[SCALED]])
func.func @hard_swish(%x: tensor<4xf32>) -> tensor<4xf32> {
  %r = "tfl.hard_swish"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @leaky_relu(
// CHECK: %[[A:.*]] = arith.constant dense<2.500000e-01>
// CHECK: %[[BELOW:.*]] = "tfl.mul"(%arg0, %[[A]])
// CHECK: "tfl.maximum"(%arg0, %[[BELOW]])
func.func @leaky_relu(%x: tensor<4xf32>) -> tensor<4xf32> {
  %r = "tfl.leaky_relu"(%x) <{alpha = 0.25 : f32}> : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @steep_slope(
// CHECK-NOT: tfl.maximum
// CHECK: "tfl.sub"
func.func @steep_slope(%x: tensor<4xf32>) -> tensor<4xf32> {
  %r = "tfl.leaky_relu"(%x) <{alpha = 2.0 : f32}> : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @flat_slope(
// CHECK-NOT: tfl.maximum
// CHECK: "tfl.sub"
func.func @flat_slope(%x: tensor<4xf32>) -> tensor<4xf32> {
  %r = "tfl.leaky_relu"(%x) <{alpha = 0.0 : f32}> : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @infinite_slope(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.leaky_relu"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @infinite_slope(%x: tensor<4xf32>) -> tensor<4xf32> {
  %r = "tfl.leaky_relu"(%x) <{alpha = 0x7F800000 : f32}> : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// FAST-LABEL: @quantized(
// FAST: "tfl.dequantize"(%arg0)
// FAST: "tfl.add"
// FAST: "tfl.quantize"
// FAST: "tfl.maximum"
// FAST: "tfl.quantize"
// CHECK-LABEL: @quantized(
// CHECK-NEXT: "tfl.hard_swish"(%arg0)
// CHECK-NEXT: "tfl.leaky_relu"
func.func @quantized(%x: tensor<4x!q>) -> tensor<4x!q> {
  %h = "tfl.hard_swish"(%x) : (tensor<4x!q>) -> tensor<4x!q2>
  %r = "tfl.leaky_relu"(%h) <{alpha = 0.25 : f32}> : (tensor<4x!q2>) -> tensor<4x!q>
  return %r : tensor<4x!q>
}
