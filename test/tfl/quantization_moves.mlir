// RUN: graft-opt %s --tfl-prepare-tf --only-rule='Reorder*DequantQuant' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @reshape(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<6> : tensor<1xi32>
// CHECK-DAG: %[[V0:.+]] = "tf.Reshape"(%arg0, %[[C0]])
// CHECK-DAG: %[[V1:.+]] = "tfl.quantize"(%[[V0]]) <{qtype = tensor<6x!quant.uniform<i8:f32, 5.000000e-01>>}>
// CHECK-DAG: %[[V2:.+]] = "tfl.dequantize"(%[[V1]])
// CHECK: return %[[V2]] :
func.func @reshape(%x: tensor<2x3xf32>) -> tensor<6xf32> {
  %q = "tfl.quantize"(%x) <{qtype = tensor<2x3x!quant.uniform<i8:f32, 0.5>>}> : (tensor<2x3xf32>) -> tensor<2x3x!quant.uniform<i8:f32, 0.5>>
  %d = "tfl.dequantize"(%q) : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x3xf32>
  %c0 = arith.constant dense<[6]> : tensor<1xi32>
  %r = "tf.Reshape"(%d, %c0) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @transpose(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<[1, 0]> : tensor<2xi32>
// CHECK-DAG: %[[V0:.+]] = "tf.Transpose"(%arg0, %[[C0]])
// CHECK-DAG: %[[V1:.+]] = "tfl.quantize"(%[[V0]]) <{qtype = tensor<3x2x!quant.uniform<i8:f32, 5.000000e-01>>}>
// CHECK-DAG: %[[V2:.+]] = "tfl.dequantize"(%[[V1]])
// CHECK: return %[[V2]] :
func.func @transpose(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %q = "tfl.quantize"(%x) <{qtype = tensor<2x3x!quant.uniform<i8:f32, 0.5>>}> : (tensor<2x3xf32>) -> tensor<2x3x!quant.uniform<i8:f32, 0.5>>
  %d = "tfl.dequantize"(%q) : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x3xf32>
  %c0 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %r = "tf.Transpose"(%d, %c0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @axis_follows_transpose(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<[1, -1, 0]> : tensor<3xi32>
// CHECK-DAG: %[[V0:.+]] = "tf.Transpose"(%arg0, %[[C0]])
// CHECK-DAG: %[[V1:.+]] = "tfl.quantize"(%[[V0]]) <{qtype = tensor<2x2x2x!quant.uniform<i8:f32:2, {5.000000e-01,2.500000e-01}>>}>
// CHECK-DAG: %[[V2:.+]] = "tfl.dequantize"(%[[V1]])
// CHECK: return %[[V2]] :
func.func @axis_follows_transpose(%x: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %q = "tfl.quantize"(%x) <{qtype = tensor<2x2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>}> : (tensor<2x2x2xf32>) -> tensor<2x2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  %d = "tfl.dequantize"(%q) : (tensor<2x2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x2xf32>
  %c0 = arith.constant dense<[1, -1, 0]> : tensor<3xi32>
  %r = "tf.Transpose"(%d, %c0) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  return %r : tensor<2x2x2xf32>
}

// CHECK-LABEL: @axis_survives_reshape(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<[12, 2]> : tensor<2xi32>
// CHECK-DAG: %[[V0:.+]] = "tf.Reshape"(%arg0, %[[C0]])
// CHECK-DAG: %[[V1:.+]] = "tfl.quantize"(%[[V0]]) <{qtype = tensor<12x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.500000e-01}>>}>
// CHECK-DAG: %[[V2:.+]] = "tfl.dequantize"(%[[V1]])
// CHECK: return %[[V2]] :
func.func @axis_survives_reshape(%x: tensor<3x4x2xf32>) -> tensor<12x2xf32> {
  %q = "tfl.quantize"(%x) <{qtype = tensor<3x4x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>>}> : (tensor<3x4x2xf32>) -> tensor<3x4x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>>
  %d = "tfl.dequantize"(%q) : (tensor<3x4x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>>) -> tensor<3x4x2xf32>
  %c0 = arith.constant dense<[12, 2]> : tensor<2xi32>
  %r = "tf.Reshape"(%d, %c0) : (tensor<3x4x2xf32>, tensor<2xi32>) -> tensor<12x2xf32>
  return %r : tensor<12x2xf32>
}

// CHECK-LABEL: @axis_is_joined(
// CHECK: "tfl.quantize"(%arg0)
// CHECK: "tfl.dequantize"(
// CHECK: "tf.Reshape"(
func.func @axis_is_joined(%x: tensor<2x2xf32>) -> tensor<4xf32> {
  %q = "tfl.quantize"(%x) <{qtype = tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>}> : (tensor<2x2xf32>) -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  %d = "tfl.dequantize"(%q) : (tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<2x2xf32>
  %c0 = arith.constant dense<[4]> : tensor<1xi32>
  %r = "tf.Reshape"(%d, %c0) : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @axis_only_keeps_its_size(
// CHECK: "tfl.quantize"(%arg0)
// CHECK: "tfl.dequantize"(
// CHECK: "tf.Reshape"(
func.func @axis_only_keeps_its_size(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %q = "tfl.quantize"(%x) <{qtype = tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>}> : (tensor<2x3xf32>) -> tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  %d = "tfl.dequantize"(%q) : (tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x3xf32>
  %c0 = arith.constant dense<[3, 2]> : tensor<2xi32>
  %r = "tf.Reshape"(%d, %c0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @axis_under_unknown_permutation(
// CHECK: "tfl.quantize"(%arg0)
// CHECK: "tfl.dequantize"(
// CHECK: "tf.Transpose"(
func.func @axis_under_unknown_permutation(%x: tensor<2x2xf32>, %p: tensor<2xi32>) -> tensor<2x2xf32> {
  %q = "tfl.quantize"(%x) <{qtype = tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>}> : (tensor<2x2xf32>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  %d = "tfl.dequantize"(%q) : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2xf32>
  %r = "tf.Transpose"(%d, %p) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// CHECK-LABEL: @dequantize_has_two_uses(
// CHECK: "tfl.quantize"(%arg0)
// CHECK: "tfl.dequantize"(
// CHECK: "tf.Reshape"(
func.func @dequantize_has_two_uses(%x: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<6xf32>) {
  %q = "tfl.quantize"(%x) <{qtype = tensor<2x3x!quant.uniform<i8:f32, 0.5>>}> : (tensor<2x3xf32>) -> tensor<2x3x!quant.uniform<i8:f32, 0.5>>
  %d = "tfl.dequantize"(%q) : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x3xf32>
  %c0 = arith.constant dense<[6]> : tensor<1xi32>
  %r = "tf.Reshape"(%d, %c0) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<6xf32>
  return %d, %r : tensor<2x3xf32>, tensor<6xf32>
}

// CHECK-LABEL: @quantize_has_two_uses(
// CHECK: "tfl.quantize"(%arg0)
// CHECK: "tfl.dequantize"(
// CHECK: "tf.Reshape"(
func.func @quantize_has_two_uses(%x: tensor<2x3xf32>) -> (tensor<2x3x!quant.uniform<i8:f32, 0.5>>, tensor<6xf32>) {
  %q = "tfl.quantize"(%x) <{qtype = tensor<2x3x!quant.uniform<i8:f32, 0.5>>}> : (tensor<2x3xf32>) -> tensor<2x3x!quant.uniform<i8:f32, 0.5>>
  %d = "tfl.dequantize"(%q) : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x3xf32>
  %c0 = arith.constant dense<[6]> : tensor<1xi32>
  %r = "tf.Reshape"(%d, %c0) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<6xf32>
  return %q, %r : tensor<2x3x!quant.uniform<i8:f32, 0.5>>, tensor<6xf32>
}

// CHECK-LABEL: @shared_constant(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<{{\[}}[1.000000e+00, 2.000000e+00]]> : tensor<1x2xf32>
// CHECK-DAG: %[[V0:.+]] = "tfl.quantize"(%[[C0]]) <{qtype = tensor<1x2x!quant.uniform<i8:f32, 5.000000e-01>>}>
// CHECK-DAG: %[[V1:.+]] = "tfl.dequantize"(%[[V0]])
// CHECK-DAG: %[[C1:.+]] = arith.constant dense<2> : tensor<1xi32>
// CHECK-DAG: %[[V2:.+]] = "tf.Reshape"(%[[C0]], %[[C1]])
// CHECK-DAG: %[[V3:.+]] = "tfl.quantize"(%[[V2]]) <{qtype = tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>}>
// CHECK-DAG: %[[V4:.+]] = "tfl.dequantize"(%[[V3]])
// CHECK: return %[[V1]], %[[V4]] :
func.func @shared_constant() -> (tensor<1x2xf32>, tensor<2xf32>) {
  %c0 = arith.constant dense<[[1.0, 2.0]]> : tensor<1x2xf32>
  %q = "tfl.quantize"(%c0) <{qtype = tensor<1x2x!quant.uniform<i8:f32, 0.5>>}> : (tensor<1x2xf32>) -> tensor<1x2x!quant.uniform<i8:f32, 0.5>>
  %d = "tfl.dequantize"(%q) : (tensor<1x2x!quant.uniform<i8:f32, 0.5>>) -> tensor<1x2xf32>
  %c1 = arith.constant dense<[2]> : tensor<1xi32>
  %r = "tf.Reshape"(%d, %c1) : (tensor<1x2xf32>, tensor<1xi32>) -> tensor<2xf32>
  return %d, %r : tensor<1x2xf32>, tensor<2xf32>
}

// CHECK-LABEL: @input_is_quantized(
// CHECK: "tfl.quantize"(%arg0)
// CHECK: "tfl.dequantize"(
// CHECK: "tf.Reshape"(
func.func @input_is_quantized(%x: tensor<2x3x!quant.uniform<i8:f32, 0.25>>) -> tensor<6xf32> {
  %q = "tfl.quantize"(%x) <{qtype = tensor<2x3x!quant.uniform<i8:f32, 0.5>>}> : (tensor<2x3x!quant.uniform<i8:f32, 0.25>>) -> tensor<2x3x!quant.uniform<i8:f32, 0.5>>
  %d = "tfl.dequantize"(%q) : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x3xf32>
  %c0 = arith.constant dense<[6]> : tensor<1xi32>
  %r = "tf.Reshape"(%d, %c0) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}
