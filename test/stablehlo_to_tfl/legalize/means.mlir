// RUN: graft-opt %s --tfl-legalize-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @mean(
// CHECK-NEXT: "tfl.mean"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @mean(%x: tensor<2x4xf32>) -> tensor<2xf32> {
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %n = stablehlo.constant dense<4.0> : tensor<2xf32>
  %t = stablehlo.reduce(%x init: %s) applies stablehlo.add across dimensions = [1] : (tensor<2x4xf32>, tensor<f32>) -> tensor<2xf32>
  %r = stablehlo.divide %t, %n : tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @other_count(
// CHECK-NEXT: "tfl.sum"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.div"
// CHECK-NEXT: return
func.func @other_count(%x: tensor<2x4xf32>) -> tensor<2xf32> {
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %n = stablehlo.constant dense<3.0> : tensor<2xf32>
  %t = stablehlo.reduce(%x init: %s) applies stablehlo.add across dimensions = [1] : (tensor<2x4xf32>, tensor<f32>) -> tensor<2xf32>
  %r = stablehlo.divide %t, %n : tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @integers(
// CHECK-NEXT: "tfl.sum"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.div"
// CHECK-NEXT: return
func.func @integers(%x: tensor<2x4xi32>) -> tensor<2xi32> {
  %s = stablehlo.constant dense<0> : tensor<i32>
  %n = stablehlo.constant dense<4> : tensor<2xi32>
  %t = stablehlo.reduce(%x init: %s) applies stablehlo.add across dimensions = [1] : (tensor<2x4xi32>, tensor<i32>) -> tensor<2xi32>
  %r = stablehlo.divide %t, %n : tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @count_that_broadcasts(
// CHECK-NEXT: "tfl.sum"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.div"
// CHECK-NEXT: return
func.func @count_that_broadcasts(%x: tensor<2x4xf32>) -> tensor<3x2xf32> {
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %n = stablehlo.constant dense<4.0> : tensor<3x2xf32>
  %t = stablehlo.reduce(%x init: %s) applies stablehlo.add across dimensions = [1] : (tensor<2x4xf32>, tensor<f32>) -> tensor<2xf32>
  %u = stablehlo.broadcast_in_dim %t, dims = [1] : (tensor<2xf32>) -> tensor<3x2xf32>
  %r = stablehlo.divide %u, %n : tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}
