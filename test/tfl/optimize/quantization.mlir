// RUN: graft-opt %s --tfl-optimize --only-rule='CancelQuantizeOfDequantize,DropIdentityQuantize,Reorder*DequantQuant' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @same_type(
// CHECK: return %arg0 :
func.func @same_type(%x: tensor<3x!quant.uniform<i8:f32, 0.5>>) -> tensor<3x!quant.uniform<i8:f32, 0.5>> {
  %d = "tfl.dequantize"(%x) : (tensor<3x!quant.uniform<i8:f32, 0.5>>) -> tensor<3xf32>
  %r = "tfl.quantize"(%d) <{qtype = tensor<3x!quant.uniform<i8:f32, 0.5>>}> : (tensor<3xf32>) -> tensor<3x!quant.uniform<i8:f32, 0.5>>
  return %r : tensor<3x!quant.uniform<i8:f32, 0.5>>
}

// CHECK-LABEL: @another_type(
// CHECK: "tfl.dequantize"(%arg0)
// CHECK: "tfl.quantize"(
func.func @another_type(%x: tensor<3x!quant.uniform<i8:f32, 0.5>>) -> tensor<3x!quant.uniform<i8:f32, 0.25>> {
  %d = "tfl.dequantize"(%x) : (tensor<3x!quant.uniform<i8:f32, 0.5>>) -> tensor<3xf32>
  %r = "tfl.quantize"(%d) <{qtype = tensor<3x!quant.uniform<i8:f32, 0.25>>}> : (tensor<3xf32>) -> tensor<3x!quant.uniform<i8:f32, 0.25>>
  return %r : tensor<3x!quant.uniform<i8:f32, 0.25>>
}

// CHECK-LABEL: @rounding_of_floats(
// CHECK: "tfl.quantize"(%arg0)
// CHECK: "tfl.dequantize"(
func.func @rounding_of_floats(%x: tensor<3xf32>) -> tensor<3xf32> {
  %q = "tfl.quantize"(%x) <{qtype = tensor<3x!quant.uniform<i8:f32, 0.5>>}> : (tensor<3xf32>) -> tensor<3x!quant.uniform<i8:f32, 0.5>>
  %r = "tfl.dequantize"(%q) : (tensor<3x!quant.uniform<i8:f32, 0.5>>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @requantize_to_same_type(
// CHECK: return %arg0 :
func.func @requantize_to_same_type(%x: tensor<3x!quant.uniform<i8:f32, 0.5>>) -> tensor<3x!quant.uniform<i8:f32, 0.5>> {
  %r = "tfl.quantize"(%x) <{qtype = tensor<3x!quant.uniform<i8:f32, 0.5>>}> : (tensor<3x!quant.uniform<i8:f32, 0.5>>) -> tensor<3x!quant.uniform<i8:f32, 0.5>>
  return %r : tensor<3x!quant.uniform<i8:f32, 0.5>>
}

// CHECK-LABEL: @requantize_to_another_type(
// CHECK: "tfl.quantize"(%arg0)
func.func @requantize_to_another_type(%x: tensor<3x!quant.uniform<i8:f32, 0.5>>) -> tensor<3x!quant.uniform<i8:f32, 0.25>> {
  %r = "tfl.quantize"(%x) <{qtype = tensor<3x!quant.uniform<i8:f32, 0.25>>}> : (tensor<3x!quant.uniform<i8:f32, 0.5>>) -> tensor<3x!quant.uniform<i8:f32, 0.25>>
  return %r : tensor<3x!quant.uniform<i8:f32, 0.25>>
}

// CHECK-LABEL: @pairs_around_a_transpose(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<[1, 0]> : tensor<2xi32>
// CHECK-DAG: %[[V0:.+]] = "tfl.transpose"(%arg0, %[[C0]])
// CHECK-DAG: %[[V1:.+]] = "tfl.quantize"(%[[V0]]) <{qtype = tensor<3x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.500000e-01}>>}>
// CHECK-DAG: %[[V2:.+]] = "tfl.dequantize"(%[[V1]])
// CHECK: return %[[V2]] :
func.func @pairs_around_a_transpose(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %q = "tfl.quantize"(%x) <{qtype = tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>}> : (tensor<2x3xf32>) -> tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  %d = "tfl.dequantize"(%q) : (tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x3xf32>
  %c0 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %t = "tfl.transpose"(%d, %c0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %p = "tfl.quantize"(%t) <{qtype = tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>}> : (tensor<3x2xf32>) -> tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  %r = "tfl.dequantize"(%p) : (tensor<3x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}
