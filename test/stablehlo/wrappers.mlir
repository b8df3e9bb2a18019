// RUN: graft-opt %s --tfl-legalize-stablehlo --split-input-file | FileCheck %s

// JAX 0.9 exports some of CHLO's ops as custom calls.
// CHECK-LABEL: @custom_call(
// CHECK: "tfl.topk_v2"(%arg0
func.func @custom_call(%x: tensor<5xf32>) -> tensor<2xf32> {
  %r:2 = stablehlo.custom_call @mhlo.topk(%x) {mhlo.attributes = {k = 2 : i64}, mhlo.version = 1 : i64}
      : (tensor<5xf32>) -> (tensor<2xf32>, tensor<2xi32>)
  return %r#0 : tensor<2xf32>
}

// CHECK-LABEL: @does_not_fit(
// CHECK: "stablehlo.custom_call"
func.func @does_not_fit(%x: tensor<5xf32>) -> tensor<2xf32> {
  %r = stablehlo.custom_call @mhlo.topk(%x) : (tensor<5xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @the_least(
// CHECK: "stablehlo.custom_call"
func.func @the_least(%x: tensor<5xf32>) -> tensor<2xf32> {
  %r:2 = stablehlo.custom_call @mhlo.topk(%x) {mhlo.attributes = {k = 2 : i64, largest = false}}
      : (tensor<5xf32>) -> (tensor<2xf32>, tensor<2xi32>)
  return %r#0 : tensor<2xf32>
}

// -----

// A composite is its op if Graft knows that, and else its decomposition.
// CHECK-LABEL: @composites(
// CHECK-NEXT: "tf.Erf"(%arg0)
// CHECK-NEXT: "tfl.abs"
// CHECK-NOT: @spelled_out
func.func @composites(%x: tensor<5xf32>) -> tensor<5xf32> {
  %0 = stablehlo.composite "chlo.erf" %x {decomposition = @spelled_out} : (tensor<5xf32>) -> tensor<5xf32>
  %1 = stablehlo.composite "my.op" %0 {decomposition = @spelled_out} : (tensor<5xf32>) -> tensor<5xf32>
  return %1 : tensor<5xf32>
}
func.func private @spelled_out(%x: tensor<5xf32>) -> tensor<5xf32> {
  %0 = stablehlo.abs %x : tensor<5xf32>
  return %0 : tensor<5xf32>
}
