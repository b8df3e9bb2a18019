// RUN: graft-opt %s --tfl-prepare-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @sum(
// CHECK-NEXT: "tf.Sum"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @sum(%x: tensor<2x3xf32>) -> tensor<2xf32> {
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %r = stablehlo.reduce(%x init: %s) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @other_start(
// CHECK-NEXT: "tf.Cast"(%arg0)
// CHECK-NEXT: "tf.Max"
// CHECK-NEXT: "tf.Cast"(%arg1)
// CHECK-NEXT: "tf.Maximum"
// CHECK-NEXT: "tf.Cast"
// CHECK-NEXT: return
func.func @other_start(%x: tensor<2x3xi8>, %s: tensor<i8>) -> tensor<i8> {
  %r = stablehlo.reduce(%x init: %s) applies stablehlo.maximum across dimensions = [0, 1] : (tensor<2x3xi8>, tensor<i8>) -> tensor<i8>
  return %r : tensor<i8>
}

// CHECK-LABEL: @scaled_product(
// CHECK-NEXT: "stablehlo.reduce"(%arg0, %arg1)
// CHECK: return
func.func @scaled_product(%x: tensor<2x3xf32>, %s: tensor<f32>) -> tensor<2xf32> {
  %r = stablehlo.reduce(%x init: %s) applies stablehlo.multiply across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @difference(
// CHECK-NEXT: "stablehlo.reduce"(%arg0, %{{.*}})
// CHECK: return
func.func @difference(%x: tensor<2x3xf32>) -> tensor<2xf32> {
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %r = stablehlo.reduce(%x init: %s) applies stablehlo.subtract across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
