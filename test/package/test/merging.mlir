// RUN: hlo-opt %s --hlo-simplify --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @transposes
// CHECK-NEXT: "stablehlo.transpose"(%arg0) <{permutation = array<i64: 2, 1, 0>}>
// CHECK-NEXT: return
func.func @transposes(%x: tensor<2x3x4xf32>) -> tensor<4x3x2xf32> {
  %0 = "stablehlo.transpose"(%x) <{permutation = array<i64: 1, 2, 0>}> : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  %1 = "stablehlo.transpose"(%0) <{permutation = array<i64: 1, 0, 2>}> : (tensor<3x4x2xf32>) -> tensor<4x3x2xf32>
  return %1 : tensor<4x3x2xf32>
}

// CHECK-LABEL: @broadcast
// CHECK-NEXT: "stablehlo.broadcast_in_dim"(%arg0) <{broadcast_dimensions = array<i64: 2>}> : (tensor<2xf32>) -> tensor<3x4x2xf32>
// CHECK-NEXT: return
func.func @broadcast(%x: tensor<2xf32>) -> tensor<3x4x2xf32> {
  %0 = "stablehlo.broadcast_in_dim"(%x) <{broadcast_dimensions = array<i64: 0>}> : (tensor<2xf32>) -> tensor<2x3x4xf32>
  %1 = "stablehlo.transpose"(%0) <{permutation = array<i64: 1, 2, 0>}> : (tensor<2x3x4xf32>) -> tensor<3x4x2xf32>
  return %1 : tensor<3x4x2xf32>
}

// CHECK-LABEL: @reshapes
// CHECK-NEXT: "stablehlo.reshape"(%arg0) : (tensor<2x6xf32>) -> tensor<12xf32>
// CHECK-NEXT: return
func.func @reshapes(%x: tensor<2x6xf32>) -> tensor<12xf32> {
  %0 = "stablehlo.reshape"(%x) : (tensor<2x6xf32>) -> tensor<3x4xf32>
  %1 = "stablehlo.reshape"(%0) : (tensor<3x4xf32>) -> tensor<12xf32>
  return %1 : tensor<12xf32>
}
