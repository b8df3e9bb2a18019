// RUN: graft-opt %s --tfl-optimize --ignore-target=tfl-gpu,tfl-micro --only-rule='Store*,FoldFakeQuant' --verify-fixpoint | FileCheck %s --implicit-check-not='"tfl.'

// CHECK-LABEL: @signed(
// CHECK: "tfl.pseudo_qconst"({{.*}}dense<[-2, 1, 127]>{{.*}} -> tensor<3x!quant
// CHECK: "tfl.dequantize"({{.*}} -> tensor<3xf32>
// CHECK: "tfl.mul"({{.*}} -> tensor<3xf32>
func.func @signed(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<[-1.0, 0.3, 100.0]> : tensor<3xf32>
  %0 = "tfl.quantize"(%c0) <{qtype = tensor<3x!quant.uniform<i8:f32, 0.5>>}> : (tensor<3xf32>) -> tensor<3x!quant.uniform<i8:f32, 0.5>>
  %1 = "tfl.dequantize"(%0) : (tensor<3x!quant.uniform<i8:f32, 0.5>>) -> tensor<3xf32>
  %2 = "tfl.mul"(%x, %1) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// CHECK-LABEL: @returned(
// CHECK: dense<[-1.000000e+00, 5.000000e-01, 6.350000e+01]>
func.func @returned() -> tensor<3xf32> {
  %c0 = arith.constant dense<[-1.0, 0.3, 100.0]> : tensor<3xf32>
  %0 = "tfl.quantize"(%c0) <{qtype = tensor<3x!quant.uniform<i8:f32, 0.5>>}> : (tensor<3xf32>) -> tensor<3x!quant.uniform<i8:f32, 0.5>>
  %1 = "tfl.dequantize"(%0) : (tensor<3x!quant.uniform<i8:f32, 0.5>>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// CHECK-LABEL: @stored_and_returned(
// CHECK: "tfl.pseudo_qconst"({{.*}} -> tensor<3x!quant
// CHECK: "tfl.dequantize"({{.*}} -> tensor<3xf32>
func.func @stored_and_returned() -> tensor<3xf32> {
  %0 = "tfl.pseudo_qconst"() <{qtype = tensor<3x!quant.uniform<u8:f32, 0.5:128>>, value = dense<[0, 128, 255]> : tensor<3xui8>}> : () -> tensor<3x!quant.uniform<u8:f32, 0.5:128>>
  %1 = "tfl.dequantize"(%0) : (tensor<3x!quant.uniform<u8:f32, 0.5:128>>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// CHECK-LABEL: @unsigned(
// CHECK: "tfl.pseudo_qconst"({{.*}}dense<[-2, 1, 127]>{{.*}} -> tensor<3x!quant
// CHECK: "tfl.dequantize"({{.*}} -> tensor<3xf32>
// CHECK: "tfl.mul"({{.*}} -> tensor<3xf32>
func.func @unsigned(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<[-1.0, 0.3, 100.0]> : tensor<3xf32>
  %0 = "tfl.quantize"(%c0) <{qtype = tensor<3x!quant.uniform<u8:f32, 0.5:128>>}> : (tensor<3xf32>) -> tensor<3x!quant.uniform<u8:f32, 0.5:128>>
  %1 = "tfl.dequantize"(%0) : (tensor<3x!quant.uniform<u8:f32, 0.5:128>>) -> tensor<3xf32>
  %2 = "tfl.mul"(%x, %1) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// CHECK-LABEL: @stored_unsigned(
// CHECK: "tfl.pseudo_qconst"({{.*}}dense<[-128, 0, 127]>{{.*}} -> tensor<3x!quant
// CHECK: "tfl.dequantize"({{.*}} -> tensor<3xf32>
// CHECK: "tfl.mul"({{.*}} -> tensor<3xf32>
func.func @stored_unsigned(%x: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "tfl.pseudo_qconst"() <{qtype = tensor<3x!quant.uniform<u8:f32, 0.5:128>>, value = dense<[0, 128, 255]> : tensor<3xui8>}> : () -> tensor<3x!quant.uniform<u8:f32, 0.5:128>>
  %1 = "tfl.dequantize"(%0) : (tensor<3x!quant.uniform<u8:f32, 0.5:128>>) -> tensor<3xf32>
  %2 = "tfl.mul"(%x, %1) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// CHECK-LABEL: @read_as_unsigned_too(
// CHECK: "tfl.pseudo_qconst"({{.*}} -> tensor<3x!quant
// CHECK: "tfl.dequantize"({{.*}} -> tensor<3xf32>
// CHECK: "tfl.mul"({{.*}} -> tensor<3xf32>
func.func @read_as_unsigned_too(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3x!quant.uniform<u8:f32, 0.5:128>>) {
  %0 = "tfl.pseudo_qconst"() <{qtype = tensor<3x!quant.uniform<u8:f32, 0.5:128>>, value = dense<[0, 128, 255]> : tensor<3xui8>}> : () -> tensor<3x!quant.uniform<u8:f32, 0.5:128>>
  %1 = "tfl.dequantize"(%0) : (tensor<3x!quant.uniform<u8:f32, 0.5:128>>) -> tensor<3xf32>
  %2 = "tfl.mul"(%x, %1) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %2, %0 : tensor<3xf32>, tensor<3x!quant.uniform<u8:f32, 0.5:128>>
}

// CHECK-LABEL: @sixteen_bits(
// CHECK: dense<[-1.000000e+00, 5.000000e-01, 1.000000e+02]>
// CHECK: "tfl.mul"({{.*}} -> tensor<3xf32>
func.func @sixteen_bits(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<[-1.0, 0.3, 100.0]> : tensor<3xf32>
  %0 = "tfl.quantize"(%c0) <{qtype = tensor<3x!quant.uniform<i16:f32, 0.5>>}> : (tensor<3xf32>) -> tensor<3x!quant.uniform<i16:f32, 0.5>>
  %1 = "tfl.dequantize"(%0) : (tensor<3x!quant.uniform<i16:f32, 0.5>>) -> tensor<3xf32>
  %2 = "tfl.mul"(%x, %1) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// CHECK-LABEL: @read_as_integers(
// CHECK: "tfl.pseudo_qconst"({{.*}}dense<[126, 129, 255]>{{.*}} -> tensor<3x!quant
// CHECK: "tfl.add"({{.*}} -> tensor<3x!quant
func.func @read_as_integers(%x: tensor<3x!quant.uniform<u8:f32, 0.5:128>>) -> tensor<3x!quant.uniform<u8:f32, 0.5:128>> {
  %c0 = arith.constant dense<[-1.0, 0.3, 100.0]> : tensor<3xf32>
  %0 = "tfl.quantize"(%c0) <{qtype = tensor<3x!quant.uniform<u8:f32, 0.5:128>>}> : (tensor<3xf32>) -> tensor<3x!quant.uniform<u8:f32, 0.5:128>>
  %1 = "tfl.add"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<3x!quant.uniform<u8:f32, 0.5:128>>, tensor<3x!quant.uniform<u8:f32, 0.5:128>>) -> tensor<3x!quant.uniform<u8:f32, 0.5:128>>
  return %1 : tensor<3x!quant.uniform<u8:f32, 0.5:128>>
}

// CHECK-LABEL: @not_yet_laid_out(
// CHECK: "tfl.quantize"({{.*}} -> tensor<3x!quant
// CHECK: "tfl.dequantize"({{.*}} -> tensor<3xf32>
// CHECK: "tfl.reshape"({{.*}} -> tensor<3x1xf32>
func.func @not_yet_laid_out() -> tensor<3x1xf32> {
  %c0 = arith.constant dense<[-1.0, 0.3, 100.0]> : tensor<3xf32>
  %0 = "tfl.quantize"(%c0) <{qtype = tensor<3x!quant.uniform<i8:f32, 0.5>>}> : (tensor<3xf32>) -> tensor<3x!quant.uniform<i8:f32, 0.5>>
  %1 = "tfl.dequantize"(%0) : (tensor<3x!quant.uniform<i8:f32, 0.5>>) -> tensor<3xf32>
  %c1 = arith.constant dense<[3, 1]> : tensor<2xi32>
  %2 = "tfl.reshape"(%1, %c1) : (tensor<3xf32>, tensor<2xi32>) -> tensor<3x1xf32>
  return %2 : tensor<3x1xf32>
}

// CHECK-LABEL: @computed(
// CHECK: "tfl.quantize"({{.*}} -> tensor<3x!quant
// CHECK: "tfl.dequantize"({{.*}} -> tensor<3xf32>
func.func @computed(%x: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "tfl.quantize"(%x) <{qtype = tensor<3x!quant.uniform<i8:f32, 0.5>>}> : (tensor<3xf32>) -> tensor<3x!quant.uniform<i8:f32, 0.5>>
  %1 = "tfl.dequantize"(%0) : (tensor<3x!quant.uniform<i8:f32, 0.5>>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// CHECK-LABEL: @fake_quant(
// CHECK: dense<[0.000000e+00, 0.000000e+00, 1.000000e+02]>
func.func @fake_quant() -> tensor<3xf32> {
  %c0 = arith.constant dense<[-1.0, 0.3, 100.0]> : tensor<3xf32>
  %0 = "tfl.fake_quant"(%c0) <{max = 255.0 : f32, min = 0.0 : f32, narrow_range = false, num_bits = 8 : i32}> : (tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}
