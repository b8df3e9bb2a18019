// RUN: graft-opt %s --tfl-quantize-weights=f16 --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @weights(
// CHECK-NEXT: %[[C:.*]] = arith.constant dense<9.997560e-02> : tensor<128xf16>
// CHECK-NEXT: %[[W:.*]] = "tfl.dequantize"(%[[C]]) : (tensor<128xf16>) -> tensor<128xf32>
// CHECK-NEXT: "tfl.maximum"(%arg0, %[[W]])
// CHECK-NEXT: "tfl.minimum"(%{{.*}}, %[[W]])
func.func @weights(%x: tensor<128xf32>) -> tensor<128xf32> {
  %w = arith.constant dense<0.1> : tensor<128xf32>
  %0 = "tfl.maximum"(%x, %w) : (tensor<128xf32>, tensor<128xf32>) -> tensor<128xf32>
  %1 = "tfl.minimum"(%0, %w) : (tensor<128xf32>, tensor<128xf32>) -> tensor<128xf32>
  return %1 : tensor<128xf32>
}

// CHECK-LABEL: @layers(
// CHECK: %[[B:.*]] = "tfl.dequantize"({{.*}} -> tensor<2xf32>
// CHECK: %[[W:.*]] = "tfl.dequantize"({{.*}} -> tensor<2x64xf32>
// CHECK-NEXT: "tfl.fully_connected"(%arg0, %[[W]], %[[B]])
// CHECK-NOT: f16
func.func @layers(%x: tensor<1x64xf32>) -> (tensor<1x2xf32>, tensor<1x2xf32>) {
  %w = arith.constant dense<0.1> : tensor<2x64xf32>
  %b = arith.constant dense<0.5> : tensor<2xf32>
  %huge = arith.constant dense<1.0e6> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x64xf32>, tensor<2x64xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  %1 = "tfl.fully_connected"(%x, %w, %huge) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x64xf32>, tensor<2x64xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %0, %1 : tensor<1x2xf32>, tensor<1x2xf32>
}

// CHECK-LABEL: @too_small(
// CHECK-NOT: f16
func.func @too_small(%x: tensor<127xf32>) -> tensor<127xf32> {
  %w = arith.constant dense<0.1> : tensor<127xf32>
  %0 = "tfl.maximum"(%x, %w) : (tensor<127xf32>, tensor<127xf32>) -> tensor<127xf32>
  return %0 : tensor<127xf32>
}

// CHECK-LABEL: @out_of_range(
// CHECK-NOT: f16
func.func @out_of_range(%x: tensor<128xf32>) -> tensor<128xf32> {
  %mask = arith.constant dense<-1.0e9> : tensor<128xf32>
  %tiny = arith.constant dense<1.0e-12> : tensor<128xf32>
  %nan = arith.constant dense<0x7FC00000> : tensor<128xf32>
  %0 = "tfl.maximum"(%x, %mask) : (tensor<128xf32>, tensor<128xf32>) -> tensor<128xf32>
  %1 = "tfl.maximum"(%0, %tiny) : (tensor<128xf32>, tensor<128xf32>) -> tensor<128xf32>
  %2 = "tfl.maximum"(%1, %nan) : (tensor<128xf32>, tensor<128xf32>) -> tensor<128xf32>
  return %2 : tensor<128xf32>
}

// CHECK-LABEL: @integers(
// CHECK-NOT: f16
func.func @integers(%x: tensor<128xi32>) -> tensor<128xi32> {
  %w = arith.constant dense<3> : tensor<128xi32>
  %0 = "tfl.maximum"(%x, %w) : (tensor<128xi32>, tensor<128xi32>) -> tensor<128xi32>
  return %0 : tensor<128xi32>
}

// CHECK-LABEL: @custom_op_and_output(
// CHECK-NOT: f16
func.func @custom_op_and_output() -> (tensor<128xf32>, tensor<128xf32>) {
  %w = arith.constant dense<0.1> : tensor<128xf32>
  %v = arith.constant dense<0.2> : tensor<128xf32>
  %0 = "tfl.custom"(%w) <{custom_code = "Mine", custom_option = #tfl<const_bytes : "0x">}> : (tensor<128xf32>) -> tensor<128xf32>
  return %0, %v : tensor<128xf32>, tensor<128xf32>
}
