// RUN: graft-opt %s --tfl-fold-fp16 --verify-diagnostics --verify-fixpoint | FileCheck %s

!q = !quant.uniform<i8:f32, 0.5:3>
!q2 = !quant.uniform<i8:f32, 0.25>
!q6 = !quant.uniform<i16:f32, 0.5>

// CHECK-LABEL: @weights(
// CHECK-NEXT: %[[C:.*]] = arith.constant dense<[1.500000e+00, -2.500000e-01]> : tensor<2xf32>
// CHECK-NEXT: return %[[C]]
func.func @weights() -> tensor<2xf32> {
  %c0 = arith.constant dense<[1.5, -0.25]> : tensor<2xf16>
  %r = "tfl.dequantize"(%c0) : (tensor<2xf16>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @activations(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.dequantize"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @activations(%x: tensor<2xf16>) -> tensor<2xf32> {
  // expected-warning @below {{1 op remains that tfl-fold-fp16 could not remove: tfl.dequantize (1)}}
  %r = "tfl.dequantize"(%x) : (tensor<2xf16>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// This one is not listed.
// CHECK-LABEL: @quantized(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.dequantize"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @quantized(%x: tensor<2x!q>) -> tensor<2xf32> {
  %r = "tfl.dequantize"(%x) : (tensor<2x!q>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
