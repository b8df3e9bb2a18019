// RUN: hlo-opt %s --hlo-simplify --verify-fixpoint -o %t.mlir
// RUN: FileCheck %s < %t.mlir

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
