// RUN: graft-opt %s --tfl-prepare-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @sharding(
// CHECK-NEXT: return %arg0
func.func @sharding(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = stablehlo.custom_call @Sharding(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @other_call(
// CHECK-NEXT: "stablehlo.custom_call"(%arg0)
// CHECK-NEXT: return
func.func @other_call(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = stablehlo.custom_call @mine(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @mesh(
// CHECK-NEXT: return %arg0
func.func @mesh(%x: tensor<2xf32>) -> tensor<2xf32> {
  sdy.mesh @mesh = <["a"=1]>
  %r = sdy.sharding_constraint %x <@mesh, [{"a"}]> : tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @assertion(
// CHECK-NEXT: "tf.Neg"(%arg0)
// CHECK-NEXT: return
func.func @assertion(%x: tensor<2xf32>, %ok: tensor<i1>) -> tensor<2xf32> {
  stablehlo.custom_call @shape_assertion(%ok) {has_side_effect = true} : (tensor<i1>) -> ()
  %r = stablehlo.negate %x : tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @other_effect(
// CHECK-NEXT: "stablehlo.custom_call"(%arg0)
// CHECK-NEXT: "tf.Neg"(%arg0)
// CHECK-NEXT: return
func.func @other_effect(%x: tensor<2xf32>) -> tensor<2xf32> {
  stablehlo.custom_call @print(%x) {has_side_effect = true} : (tensor<2xf32>) -> ()
  %r = stablehlo.negate %x : tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @barrier(
// CHECK-NEXT: return %arg0, %arg1
func.func @barrier(%x: tensor<2xf32>, %y: tensor<i32>) -> (tensor<2xf32>, tensor<i32>) {
  %r:2 = stablehlo.optimization_barrier %x, %y : tensor<2xf32>, tensor<i32>
  return %r#0, %r#1 : tensor<2xf32>, tensor<i32>
}

// CHECK-LABEL: @own_precision(
// CHECK-NEXT: return %arg0
func.func @own_precision(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = stablehlo.reduce_precision %x, format = e8m23 : tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @less_precision(
// CHECK-NEXT: "stablehlo.reduce_precision"(%arg0)
// CHECK-NEXT: return
func.func @less_precision(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = stablehlo.reduce_precision %x, format = e8m7 : tensor<2xf32>
  return %r : tensor<2xf32>
}
