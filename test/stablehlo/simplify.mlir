// RUN: graft-opt %s --stablehlo-simplify --verify-fixpoint | FileCheck %s
// RUN: graft-check --stablehlo-simplify --trials=20 --examples %s

// CHECK-LABEL: @transposes
// CHECK-NEXT: "stablehlo.transpose"(%arg0) <{permutation = array<i64: 2, 1, 0>}>
// CHECK-NEXT: return
func.func @transposes(%x: tensor<2x3x4xf32>) -> tensor<4x3x2xf32> {
  %0 = "stablehlo.transpose"(%x) <{permutation = array<i64: 1, 2, 0>}> : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = "stablehlo.transpose"(%0) <{permutation = array<i64: 1, 0, 2>}> : (tensor<3x4x2xf32>) -> tensor<4x3x2xf32>
  return %1 : tensor<4x3x2xf32>
}

// CHECK-LABEL: @broadcast
// CHECK-NEXT: "stablehlo.broadcast_in_dim"(%arg0) <{broadcast_dimensions = array<i64: 2>}> : (tensor<2xf32>) -> tensor<3x4x2xf32>
// CHECK-NEXT: return
func.func @broadcast(%x: tensor<2xf32>) -> tensor<3x4x2xf32> {
  %0 = "stablehlo.broadcast_in_dim"(%x) <{broadcast_dimensions = array<i64: 0>}> : (tensor<2xf32>) -> tensor<2x3x4xf32>
  %1 = "stablehlo.transpose"(%0) <{permutation = array<i64: 1, 2, 0>}> : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  return %1 : tensor<3x4x2xf32>
}

// CHECK-LABEL: @reshapes
// CHECK-NEXT: "stablehlo.reshape"(%arg0) : (tensor<2x6xf32>) -> tensor<12xf32>
// CHECK-NEXT: return
func.func @reshapes(%x: tensor<2x6xf32>) -> tensor<12xf32> {
  %0 = "stablehlo.reshape"(%x) : (tensor<2x6xf32>) -> tensor<3x4xf32>
  %1 = "stablehlo.reshape"(%0) : (tensor<3x4xf32>) -> tensor<12xf32>
  return %1 : tensor<12xf32>
}

// CHECK-LABEL: @round_trip_cancels
// CHECK-NEXT: %[[TANH:.*]] = "stablehlo.tanh"(%arg0)
// CHECK-NEXT: %[[DIFFERENCE:.*]] = "stablehlo.subtract"(%arg1, %[[TANH]])
// CHECK-NEXT: return %[[DIFFERENCE]]
func.func @round_trip_cancels(%x: tensor<2x3x4xf32>, %y: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %0 = "stablehlo.transpose"(%x) <{permutation = array<i64: 1, 2, 0>}> : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = "stablehlo.transpose"(%y) <{permutation = array<i64: 1, 2, 0>}> : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %2 = "stablehlo.tanh"(%0) : (tensor<3x4x2xf32>) -> tensor<3x4x2xf32>
  %3 = "stablehlo.subtract"(%1, %2) : (tensor<3x4x2xf32>, tensor<3x4x2xf32>) -> tensor<3x4x2xf32>
  %4 = "stablehlo.transpose"(%3) <{permutation = array<i64: 2, 0, 1>}> : (tensor<3x4x2xf32>) -> tensor<2x3x4xf32>
  return %4 : tensor<2x3x4xf32>
}

// CHECK-LABEL: @bias
// CHECK-NEXT: %[[BIAS:.*]] = "stablehlo.broadcast_in_dim"(%arg1) <{broadcast_dimensions = array<i64: 1>}> : (tensor<3xf32>) -> tensor<2x3x4xf32>
// CHECK-NEXT: %[[SUM:.*]] = "stablehlo.add"(%arg0, %[[BIAS]])
// CHECK-NEXT: "stablehlo.transpose"(%[[SUM]])
func.func @bias(%x: tensor<2x3x4xf32>, %b: tensor<3xf32>) -> tensor<3x4x2xf32> {
  %0 = "stablehlo.transpose"(%x) <{permutation = array<i64: 1, 2, 0>}> : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = "stablehlo.broadcast_in_dim"(%b) <{broadcast_dimensions = array<i64: 0>}> : (tensor<3xf32>) -> tensor<3x4x2xf32>
  %2 = "stablehlo.add"(%0, %1) : (tensor<3x4x2xf32>, tensor<3x4x2xf32>) -> tensor<3x4x2xf32>
  return %2 : tensor<3x4x2xf32>
}

// CHECK-LABEL: @bias_of_unknown_shape
// CHECK-NEXT: "stablehlo.transpose"(%arg0)
// CHECK-NEXT: "stablehlo.broadcast_in_dim"(%arg1)
// CHECK-NEXT: "stablehlo.add"
func.func @bias_of_unknown_shape(%x: tensor<?x3xf32>, %b: tensor<3xf32>) -> tensor<3x2xf32> {
  %0 = "stablehlo.transpose"(%x) <{permutation = array<i64: 1, 0>}> : (tensor<?x3xf32>) -> tensor<3x2xf32>
  %1 = "stablehlo.broadcast_in_dim"(%b) <{broadcast_dimensions = array<i64: 0>}> : (tensor<3xf32>) -> tensor<3x2xf32>
  %2 = "stablehlo.add"(%0, %1) : (tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// CHECK-LABEL: @constant
// CHECK-NEXT: %[[C:.*]] = "stablehlo.constant"() <{value = dense<{{\[\[1, 3\], \[2, 4\]\]}}>
// CHECK-NEXT: %[[QUOTIENT:.*]] = "stablehlo.divide"(%[[C]], %arg0)
// CHECK-NEXT: "stablehlo.transpose"(%[[QUOTIENT]])
func.func @constant(%x: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %c = "stablehlo.constant"() <{value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %0 = "stablehlo.transpose"(%x) <{permutation = array<i64: 1, 0>}> : (tensor<2x2xi32>) -> tensor<2x2xi32>
  %1 = "stablehlo.divide"(%c, %0) : (tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
  return %1 : tensor<2x2xi32>
}

// CHECK-LABEL: @different_permutations
// CHECK-COUNT-2: "stablehlo.transpose"(%arg
// CHECK-NEXT: "stablehlo.add"
func.func @different_permutations(%x: tensor<2x2x2xf32>, %y: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %0 = "stablehlo.transpose"(%x) <{permutation = array<i64: 1, 2, 0>}> : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %1 = "stablehlo.transpose"(%y) <{permutation = array<i64: 2, 0, 1>}> : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %2 = "stablehlo.add"(%0, %1) : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  return %2 : tensor<2x2x2xf32>
}

// CHECK-LABEL: @other_user
// CHECK-NEXT: %[[T:.*]] = "stablehlo.transpose"(%arg0)
// CHECK-NEXT: "stablehlo.negate"(%[[T]])
func.func @other_user(%x: tensor<2x3xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %0 = "stablehlo.transpose"(%x) <{permutation = array<i64: 1, 0>}> : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = "stablehlo.negate"(%0) : (tensor<3x2xf32>) -> tensor<3x2xf32>
  return %0, %1 : tensor<3x2xf32>, tensor<3x2xf32>
}

// CHECK-LABEL: @select
// CHECK-NEXT: %[[A:.*]] = "stablehlo.select"(%arg0, %arg2, %arg3)
// CHECK-NEXT: %[[B:.*]] = "stablehlo.select"(%arg1, %[[A]], %arg3)
// CHECK-NEXT: "stablehlo.transpose"(%[[B]])
func.func @select(%c: tensor<2x3xi1>, %scalar: tensor<i1>, %x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = "stablehlo.transpose"(%c) <{permutation = array<i64: 1, 0>}> : (tensor<2x3xi1>) -> tensor<3x2xi1>
  %1 = "stablehlo.transpose"(%x) <{permutation = array<i64: 1, 0>}> : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %2 = "stablehlo.transpose"(%y) <{permutation = array<i64: 1, 0>}> : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %3 = "stablehlo.select"(%0, %1, %2) : (tensor<3x2xi1>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  %4 = "stablehlo.select"(%scalar, %3, %2) : (tensor<i1>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %4 : tensor<3x2xf32>
}

// CHECK-LABEL: @select_by_untransposed_tensor
// CHECK-COUNT-2: "stablehlo.transpose"(%arg
// CHECK-NEXT: "stablehlo.select"
func.func @select_by_untransposed_tensor(%c: tensor<2x2xi1>, %x: tensor<2x2xf32>, %y: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = "stablehlo.transpose"(%x) <{permutation = array<i64: 1, 0>}> : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "stablehlo.transpose"(%y) <{permutation = array<i64: 1, 0>}> : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %2 = "stablehlo.select"(%c, %0, %1) : (tensor<2x2xi1>, tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return %2 : tensor<2x2xf32>
}

// CHECK-LABEL: @every_attribute
// CHECK-NEXT: %[[POOL:.*]] = "stablehlo.reduce_window"(%arg0, %arg1)
// CHECK-SAME: base_dilations = array<i64: 1, 2, 1>
// CHECK-SAME: padding = dense<{{\[\[0, 0\], \[1, 2\], \[3, 0\]\]}}>
// CHECK-SAME: window_dilations = array<i64: 1, 1, 2>
// CHECK-SAME: window_dimensions = array<i64: 1, 2, 3>
// CHECK-SAME: window_strides = array<i64: 1, 3, 2>
// CHECK: "stablehlo.maximum"
// CHECK: -> tensor<2x4x3xf32>
// CHECK-NEXT: "stablehlo.transpose"(%[[POOL]])
func.func @every_attribute(%x: tensor<2x5x6xf32>, %init: tensor<f32>) -> tensor<4x3x2xf32> {
  %0 = "stablehlo.transpose"(%x) <{permutation = array<i64: 1, 2, 0>}> : (tensor<2x5x6xf32>) -> tensor<5x6x2xf32>
  %1 = "stablehlo.reduce_window"(%0, %init) <{
      base_dilations = array<i64: 2, 1, 1>, padding = dense<[[1, 2], [3, 0], [0, 0]]> : tensor<3x2xi64>,
      window_dilations = array<i64: 1, 2, 1>, window_dimensions = array<i64: 2, 3, 1>,
      window_strides = array<i64: 3, 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %max = "stablehlo.maximum"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%max) : (tensor<f32>) -> ()
  }) : (tensor<5x6x2xf32>, tensor<f32>) -> tensor<4x3x2xf32>
  return %1 : tensor<4x3x2xf32>
}

// CHECK-LABEL: @absent_attributes
// CHECK-NEXT: "stablehlo.reduce_window"(%arg0, %arg1)
// CHECK-SAME: padding = dense<0> : tensor<2x2xi64>
// CHECK-SAME: window_dimensions = array<i64: 1, 2>, window_strides = array<i64: 1, 1>
// CHECK-NOT: transpose
// CHECK: {{^ *}}return
func.func @absent_attributes(%x: tensor<2x3xf32>, %init: tensor<f32>) -> tensor<2x2xf32> {
  %0 = "stablehlo.transpose"(%x) <{permutation = array<i64: 1, 0>}> : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = "stablehlo.reduce_window"(%0, %init) <{window_dimensions = array<i64: 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %sum = "stablehlo.add"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%sum) : (tensor<f32>) -> ()
  }) : (tensor<3x2xf32>, tensor<f32>) -> tensor<2x2xf32>
  %2 = "stablehlo.transpose"(%1) <{permutation = array<i64: 1, 0>}> : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return %2 : tensor<2x2xf32>
}

// CHECK-LABEL: @body_depends_on_order
// CHECK-NEXT: %[[T:.*]] = "stablehlo.transpose"(%arg0)
// CHECK-NEXT: "stablehlo.reduce_window"(%[[T]], %arg1)
func.func @body_depends_on_order(%x: tensor<2x3xf32>, %init: tensor<f32>) -> tensor<2x1xf32> {
  %0 = "stablehlo.transpose"(%x) <{permutation = array<i64: 1, 0>}> : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = "stablehlo.reduce_window"(%0, %init) <{window_dimensions = array<i64: 2, 2>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %twice = "stablehlo.add"(%a, %a) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    %sum = "stablehlo.add"(%twice, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%sum) : (tensor<f32>) -> ()
  }) : (tensor<3x2xf32>, tensor<f32>) -> tensor<2x1xf32>
  return %1 : tensor<2x1xf32>
}
