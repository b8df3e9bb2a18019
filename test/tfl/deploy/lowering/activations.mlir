// RUN: graft-opt %s --tfl-gpu --verify-fixpoint --check-each \
// RUN:   | FileCheck %s --implicit-check-not='"tfl.{{[^n]|ne|not}}' --check-prefixes=ALL,GPU
// RUN: graft-opt %s --tfl-micro --verify-fixpoint --check-each \
// RUN:   | FileCheck %s --implicit-check-not='"tfl.{{[^n]|ne|not}}' --check-prefixes=ALL,MICRO

!q = !quant.uniform<i8:f32, 0.5:3>
!qu = !quant.uniform<u8:f32, 0.5:3>

// ALL-LABEL: @relu_0_to_1(
// ALL: "tfl.maximum"{{.*}} -> tensor<1x4x
// ALL: "tfl.minimum"{{.*}} -> tensor<1x4x
func.func @relu_0_to_1(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %r = "tfl.relu_0_to_1"(%x) : (tensor<1x4xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// ALL-LABEL: @relu_n1_to_1(
// GPU: "tfl.relu_n1_to_1"{{.*}} -> tensor<1x4x
// MICRO: "tfl.maximum"{{.*}} -> tensor<1x4x
// MICRO: "tfl.minimum"{{.*}} -> tensor<1x4x
func.func @relu_n1_to_1(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %r = "tfl.relu_n1_to_1"(%x) : (tensor<1x4xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// ALL-LABEL: @quantized_clamp(
// ALL: "tfl.relu_0_to_1"{{.*}} -> tensor<1x4x
func.func @quantized_clamp(%x: tensor<1x4x!q>) -> tensor<1x4x!q> {
  %r = "tfl.relu_0_to_1"(%x) : (tensor<1x4x!q>) -> tensor<1x4x!q>
  return %r : tensor<1x4x!q>
}

// ALL-LABEL: @transpose_conv(
// GPU: "tfl.transpose_conv"{{.*}} -> tensor<1x4x4x1x
// GPU: "tfl.relu"{{.*}} -> tensor<1x4x4x1x
// MICRO: "tfl.transpose_conv"{{.*}} -> tensor<1x4x4x1x
func.func @transpose_conv(%x: tensor<1x2x2x1xf32>) -> tensor<1x4x4x1xf32> {
  %c0 = arith.constant dense<[1, 4, 4, 1]> : tensor<4xi32>
  %c1 = arith.constant dense<0.5> : tensor<1x2x2x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %r = "tfl.transpose_conv"(%c0, %c1, %x, %none) <{padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32, fused_activation_function = "RELU"}> : (tensor<4xi32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, none) -> tensor<1x4x4x1xf32>
  return %r : tensor<1x4x4x1xf32>
}

// ALL-LABEL: @concatenation(
// ALL: "tfl.concatenation"{{.*}} -> tensor<1x4x
// ALL: "tfl.relu6"{{.*}} -> tensor<1x4x
func.func @concatenation(%x: tensor<1x2xf32>, %y: tensor<1x2xf32>) -> tensor<1x4xf32> {
  %r = "tfl.concatenation"(%x, %y) <{axis = 1 : i32, fused_activation_function = "RELU6"}> : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// ALL-LABEL: @concatenation_of_5_axes(
// ALL: "tfl.concatenation"{{.*}} -> tensor<?x1x1x?x4x
func.func @concatenation_of_5_axes(%x: tensor<?x1x1x?x2x!qu>) -> tensor<?x1x1x?x4x!qu> {
  %r = "tfl.concatenation"(%x, %x) <{axis = 4 : i32, fused_activation_function = "RELU"}> : (tensor<?x1x1x?x2x!qu>, tensor<?x1x1x?x2x!qu>) -> tensor<?x1x1x?x4x!qu>
  return %r : tensor<?x1x1x?x4x!qu>
}
