// RUN: graft-opt %s --tfl-micro --verify-fixpoint --check-each \
// RUN:   | FileCheck %s --implicit-check-not='"tfl.' --check-prefixes=ALL,EXACT
// RUN: graft-opt %s --tfl-micro --fast-math --verify-fixpoint --check-each \
// RUN:   | FileCheck %s --implicit-check-not='"tfl.' --check-prefixes=ALL,FAST

!q = !quant.uniform<i8:f32, 0.5:3>
!q2 = !quant.uniform<i8:f32, 0.25>

// ALL-LABEL: @select(
// ALL: "tfl.select_v2"{{.*}} -> tensor<2x3x
func.func @select(%x: tensor<2x3xi1>, %y: tensor<2x3x!q>) -> tensor<2x3x!q> {
  %r = "tfl.select"(%x, %y, %y) : (tensor<2x3xi1>, tensor<2x3x!q>, tensor<2x3x!q>) -> tensor<2x3x!q>
  return %r : tensor<2x3x!q>
}

// ALL-LABEL: @select_of_rows(
// ALL: "tfl.reshape"{{.*}} -> tensor<?x1x1x
// ALL: "tfl.select_v2"{{.*}} -> tensor<?x3x3x
func.func @select_of_rows(%x: tensor<?xi1>, %y: tensor<?x3x3xf32>) -> tensor<?x3x3xf32> {
  %r = "tfl.select"(%x, %y, %y) : (tensor<?xi1>, tensor<?x3x3xf32>, tensor<?x3x3xf32>) -> tensor<?x3x3xf32>
  return %r : tensor<?x3x3xf32>
}

// ALL-LABEL: @select_of_integers(
// ALL: "tfl.cast"{{.*}} -> tensor<3x
// ALL: "tfl.mul"{{.*}} -> tensor<2x3x
// ALL: "tfl.logical_not"{{.*}} -> tensor<3x
// ALL: "tfl.cast"{{.*}} -> tensor<3x
// ALL: "tfl.mul"{{.*}} -> tensor<3x
// ALL: "tfl.add"{{.*}} -> tensor<2x3x
func.func @select_of_integers(%x: tensor<3xi1>, %y: tensor<2x3xi32>, %z: tensor<1xi32>) -> tensor<2x3xi32> {
  %r = "tfl.select_v2"(%x, %y, %z) : (tensor<3xi1>, tensor<2x3xi32>, tensor<1xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

// ALL-LABEL: @negated_integers(
// ALL: "tfl.sub"{{.*}} -> tensor<3x
func.func @negated_integers(%x: tensor<3xi32>) -> tensor<3xi32> {
  %r = "tfl.neg"(%x) : (tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// ALL-LABEL: @cast_to_booleans(
// ALL: "tfl.not_equal"{{.*}} -> tensor<3x
func.func @cast_to_booleans(%x: tensor<3xf32>) -> tensor<3xi1> {
  %r = "tfl.cast"(%x) : (tensor<3xf32>) -> tensor<3xi1>
  return %r : tensor<3xi1>
}

// ALL-LABEL: @cast_to_integers(
// ALL: "tfl.cast"{{.*}} -> tensor<3x
func.func @cast_to_integers(%x: tensor<3xf32>) -> tensor<3xi32> {
  %r = "tfl.cast"(%x) : (tensor<3xf32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// ALL-LABEL: @reduce_any(
// ALL: "tfl.logical_not"{{.*}} -> tensor<2x3x
// ALL: "tfl.reduce_all"{{.*}} -> tensor<2x
// ALL: "tfl.logical_not"{{.*}} -> tensor<2x
func.func @reduce_any(%x: tensor<2x3xi1>) -> tensor<2xi1> {
  %c0 = arith.constant dense<[1]> : tensor<1xi32>
  %r = "tfl.reduce_any"(%x, %c0) <{keep_dims = false}> : (tensor<2x3xi1>, tensor<1xi32>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// ALL-LABEL: @quantized_clamp(
// EXACT: "tfl.relu_0_to_1"{{.*}} -> tensor<4x
// FAST: "tfl.dequantize"{{.*}} -> tensor<4x
// FAST: "tfl.maximum"{{.*}} -> tensor<4x
// FAST: "tfl.minimum"{{.*}} -> tensor<4x
// FAST: "tfl.quantize"{{.*}} -> tensor<4x
func.func @quantized_clamp(%x: tensor<4x!q>) -> tensor<4x!q2> {
  %r = "tfl.relu_0_to_1"(%x) : (tensor<4x!q>) -> tensor<4x!q2>
  return %r : tensor<4x!q2>
}

// ALL-LABEL: @quantized_hard_swish(
// ALL: "tfl.hard_swish"{{.*}} -> tensor<4x
func.func @quantized_hard_swish(%x: tensor<4x!q>) -> tensor<4x!q> {
  %r = "tfl.hard_swish"(%x) : (tensor<4x!q>) -> tensor<4x!q>
  return %r : tensor<4x!q>
}

// ALL-LABEL: @f16_weights(
// ALL: "tfl.add"{{.*}} -> tensor<4x
func.func @f16_weights(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = arith.constant dense<0.5> : tensor<4xf16>
  %v0 = "tfl.dequantize"(%c0) : (tensor<4xf16>) -> tensor<4xf32>
  %r = "tfl.add"(%x, %v0) <{fused_activation_function = "NONE"}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}
