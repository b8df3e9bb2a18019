// RUN: graft-opt %s --tfl-optimize --only-rule='BypassSharedTranspose,DropIdentityTranspose,FoldDoubleTranspose,FoldTransposeOfTrivialReshape,MergeTransposes*Reshape,MergeReshapes*Transpose' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @double_per_axis(
// CHECK: %[[C0:.+]] = arith.constant dense<[2, 1, 0]> : tensor<3xi32>
// CHECK: %[[V0:.+]] = "tfl.transpose"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @double_per_axis(%x: tensor<2x3x4x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<4x3x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>> {
  %c0 = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %t = "tfl.transpose"(%x, %c0) : (tensor<2x3x4x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, tensor<3xi32>) -> tensor<3x2x4x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  %c1 = arith.constant dense<[2, 0, 1]> : tensor<3xi32>
  %r = "tfl.transpose"(%t, %c1) : (tensor<3x2x4x!quant.uniform<i8:f32:1, {0.5, 0.25}>>, tensor<3xi32>) -> tensor<4x3x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>>
  return %r : tensor<4x3x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>>
}

// CHECK-LABEL: @shared(
// CHECK: %[[C0:.+]] = arith.constant dense<[1, 0]> : tensor<2xi32>
// CHECK: %[[V0:.+]] = "tfl.transpose"(%arg0, %[[C0]])
// CHECK: return %[[V0]], %arg0 :
func.func @shared(%x: tensor<2x3xf32>) -> (tensor<3x2xf32>, tensor<2x3xf32>) {
  %c0 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %t = "tfl.transpose"(%x, %c0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %r = "tfl.transpose"(%t, %c0) : (tensor<3x2xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %t, %r : tensor<3x2xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @trivial_reshape(
// CHECK: %[[C0:.+]] = arith.constant dense<[2, 0, 1]> : tensor<3xi32>
// CHECK: %[[V0:.+]] = "tfl.transpose"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @trivial_reshape(%x: tensor<2x1x3xf32>) -> tensor<3x2x1xf32> {
  %c0 = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<2x1x3xf32>, tensor<3xi32>) -> tensor<1x2x3xf32>
  %c1 = arith.constant dense<[2, 1, 0]> : tensor<3xi32>
  %r = "tfl.transpose"(%t, %c1) : (tensor<1x2x3xf32>, tensor<3xi32>) -> tensor<3x2x1xf32>
  return %r : tensor<3x2x1xf32>
}

// CHECK-LABEL: @reshape_swaps_sizes(
// CHECK: "tfl.reshape"(%arg0,
// CHECK: "tfl.transpose"(
func.func @reshape_swaps_sizes(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[3, 2]> : tensor<2xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %c1 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %r = "tfl.transpose"(%t, %c1) : (tensor<3x2xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @transposes_around_a_join(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<[2, 1, 0]> : tensor<3xi32>
// CHECK-DAG: %[[V0:.+]] = "tfl.transpose"(%arg0, %[[C0]])
// CHECK-DAG: %[[C1:.+]] = arith.constant dense<[4, 6]> : tensor<2xi32>
// CHECK-DAG: %[[V1:.+]] = "tfl.reshape"(%[[V0]], %[[C1]])
// CHECK: return %[[V1]] :
func.func @transposes_around_a_join(%x: tensor<2x3x4xf32>) -> tensor<4x6xf32> {
  %c0 = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %t = "tfl.transpose"(%x, %c0) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<3x2x4xf32>
  %c1 = arith.constant dense<[6, 4]> : tensor<2xi32>
  %u = "tfl.reshape"(%t, %c1) : (tensor<3x2x4xf32>, tensor<2xi32>) -> tensor<6x4xf32>
  %c2 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %r = "tfl.transpose"(%u, %c2) : (tensor<6x4xf32>, tensor<2xi32>) -> tensor<4x6xf32>
  return %r : tensor<4x6xf32>
}

// CHECK-LABEL: @transposes_around_a_split(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<[2, 3, 4]> : tensor<3xi32>
// CHECK-DAG: %[[V0:.+]] = "tfl.reshape"(%arg0, %[[C0]])
// CHECK-DAG: %[[C1:.+]] = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
// CHECK-DAG: %[[V1:.+]] = "tfl.transpose"(%[[V0]], %[[C1]])
// CHECK: return %[[V1]] :
func.func @transposes_around_a_split(%x: tensor<6x4xf32>) -> tensor<2x4x3xf32> {
  %c0 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %t = "tfl.transpose"(%x, %c0) : (tensor<6x4xf32>, tensor<2xi32>) -> tensor<4x6xf32>
  %c1 = arith.constant dense<[4, 2, 3]> : tensor<3xi32>
  %u = "tfl.reshape"(%t, %c1) : (tensor<4x6xf32>, tensor<3xi32>) -> tensor<4x2x3xf32>
  %c2 = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %r = "tfl.transpose"(%u, %c2) : (tensor<4x2x3xf32>, tensor<3xi32>) -> tensor<2x4x3xf32>
  return %r : tensor<2x4x3xf32>
}

// CHECK-LABEL: @transposes_cancel(
// CHECK: %[[C0:.+]] = arith.constant dense<[-1, 4, 6]> : tensor<3xi32>
// CHECK: %[[V0:.+]] = "tfl.reshape"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @transposes_cancel(%x: tensor<?x4x2x3xf32>) -> tensor<?x4x6xf32> {
  %c0 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %t = "tfl.transpose"(%x, %c0) : (tensor<?x4x2x3xf32>, tensor<4xi32>) -> tensor<?x2x3x4xf32>
  %c1 = arith.constant dense<[-1, 6, 4]> : tensor<3xi32>
  %u = "tfl.reshape"(%t, %c1) : (tensor<?x2x3x4xf32>, tensor<3xi32>) -> tensor<?x6x4xf32>
  %c2 = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %r = "tfl.transpose"(%u, %c2) : (tensor<?x6x4xf32>, tensor<3xi32>) -> tensor<?x4x6xf32>
  return %r : tensor<?x4x6xf32>
}

// CHECK-LABEL: @transposes_only_seem_to_cancel(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<2> : tensor<3xi32>
// CHECK-DAG: %[[C1:.+]] = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
// CHECK-DAG: %[[V0:.+]] = "tfl.transpose"(%arg0, %[[C1]])
// CHECK-DAG: %[[V1:.+]] = "tfl.reshape"(%[[V0]], %[[C0]])
// CHECK: return %[[V1]] :
func.func @transposes_only_seem_to_cancel(%x: tensor<1x2x2x2xf32>) -> tensor<2x2x2xf32> {
  %c0 = arith.constant dense<[0, 2, 1, 3]> : tensor<4xi32>
  %t = "tfl.transpose"(%x, %c0) : (tensor<1x2x2x2xf32>, tensor<4xi32>) -> tensor<1x2x2x2xf32>
  %c1 = arith.constant dense<[2, 2, 2]> : tensor<3xi32>
  %u = "tfl.reshape"(%t, %c1) : (tensor<1x2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  %c2 = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %r = "tfl.transpose"(%u, %c2) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  return %r : tensor<2x2x2xf32>
}

// CHECK-LABEL: @transposes_around_a_regrouping(
// CHECK: "tfl.transpose"(%arg0,
// CHECK: "tfl.reshape"(
// CHECK: "tfl.transpose"(
func.func @transposes_around_a_regrouping(%x: tensor<3x2xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %t = "tfl.transpose"(%x, %c0) : (tensor<3x2xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %c1 = arith.constant dense<[3, 2]> : tensor<2xi32>
  %u = "tfl.reshape"(%t, %c1) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %r = "tfl.transpose"(%u, %c0) : (tensor<3x2xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @first_transpose_has_two_uses(
// CHECK: "tfl.transpose"(%arg0,
// CHECK: "tfl.reshape"(
// CHECK: "tfl.transpose"(
func.func @first_transpose_has_two_uses(%x: tensor<2x3x4xf32>) -> (tensor<3x2x4xf32>, tensor<4x6xf32>) {
  %c0 = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %t = "tfl.transpose"(%x, %c0) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<3x2x4xf32>
  %c1 = arith.constant dense<[6, 4]> : tensor<2xi32>
  %u = "tfl.reshape"(%t, %c1) : (tensor<3x2x4xf32>, tensor<2xi32>) -> tensor<6x4xf32>
  %c2 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %r = "tfl.transpose"(%u, %c2) : (tensor<6x4xf32>, tensor<2xi32>) -> tensor<4x6xf32>
  return %t, %r : tensor<3x2x4xf32>, tensor<4x6xf32>
}

// CHECK-LABEL: @reshapes_after_a_join(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<24> : tensor<1xi32>
// CHECK-DAG: %[[C1:.+]] = arith.constant dense<[2, 0, 1]> : tensor<3xi32>
// CHECK-DAG: %[[V0:.+]] = "tfl.transpose"(%arg0, %[[C1]])
// CHECK-DAG: %[[V1:.+]] = "tfl.reshape"(%[[V0]], %[[C0]])
// CHECK: return %[[V1]] :
func.func @reshapes_after_a_join(%x: tensor<2x3x4xf32>) -> tensor<24xf32> {
  %c0 = arith.constant dense<[6, 4]> : tensor<2xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<6x4xf32>
  %c1 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %u = "tfl.transpose"(%t, %c1) : (tensor<6x4xf32>, tensor<2xi32>) -> tensor<4x6xf32>
  %c2 = arith.constant dense<[24]> : tensor<1xi32>
  %r = "tfl.reshape"(%u, %c2) : (tensor<4x6xf32>, tensor<1xi32>) -> tensor<24xf32>
  return %r : tensor<24xf32>
}

// CHECK-LABEL: @reshapes_before_a_split(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<[2, 3, 4]> : tensor<3xi32>
// CHECK-DAG: %[[V0:.+]] = "tfl.reshape"(%arg0, %[[C0]])
// CHECK-DAG: %[[C1:.+]] = arith.constant dense<[2, 0, 1]> : tensor<3xi32>
// CHECK-DAG: %[[V1:.+]] = "tfl.transpose"(%[[V0]], %[[C1]])
// CHECK: return %[[V1]] :
func.func @reshapes_before_a_split(%x: tensor<24xf32>) -> tensor<4x2x3xf32> {
  %c0 = arith.constant dense<[6, 4]> : tensor<2xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<24xf32>, tensor<2xi32>) -> tensor<6x4xf32>
  %c1 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %u = "tfl.transpose"(%t, %c1) : (tensor<6x4xf32>, tensor<2xi32>) -> tensor<4x6xf32>
  %c2 = arith.constant dense<[4, 2, 3]> : tensor<3xi32>
  %r = "tfl.reshape"(%u, %c2) : (tensor<4x6xf32>, tensor<3xi32>) -> tensor<4x2x3xf32>
  return %r : tensor<4x2x3xf32>
}

// CHECK-LABEL: @reshapes_are_both_needed(
// CHECK: "tfl.reshape"(%arg0,
// CHECK: "tfl.transpose"(
// CHECK: "tfl.reshape"(
func.func @reshapes_are_both_needed(%x: tensor<24xf32>) -> tensor<24xf32> {
  %c0 = arith.constant dense<[6, 4]> : tensor<2xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<24xf32>, tensor<2xi32>) -> tensor<6x4xf32>
  %c1 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %u = "tfl.transpose"(%t, %c1) : (tensor<6x4xf32>, tensor<2xi32>) -> tensor<4x6xf32>
  %c2 = arith.constant dense<[24]> : tensor<1xi32>
  %r = "tfl.reshape"(%u, %c2) : (tensor<4x6xf32>, tensor<1xi32>) -> tensor<24xf32>
  return %r : tensor<24xf32>
}

// CHECK-LABEL: @rank_7(
// CHECK: "tfl.reshape"(%arg0,
// CHECK: "tfl.transpose"(
// CHECK: "tfl.reshape"(
func.func @rank_7(%x: tensor<2x3x1x1x1x1x4xf32>) -> tensor<24xf32> {
  %c0 = arith.constant dense<[6, 4]> : tensor<2xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<2x3x1x1x1x1x4xf32>, tensor<2xi32>) -> tensor<6x4xf32>
  %c1 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %u = "tfl.transpose"(%t, %c1) : (tensor<6x4xf32>, tensor<2xi32>) -> tensor<4x6xf32>
  %c2 = arith.constant dense<[24]> : tensor<1xi32>
  %r = "tfl.reshape"(%u, %c2) : (tensor<4x6xf32>, tensor<1xi32>) -> tensor<24xf32>
  return %r : tensor<24xf32>
}

// CHECK-LABEL: @wide_permutations_become_i32(
// CHECK: %[[C0:.+]] = arith.constant dense<[1, 2, 0]> : tensor<3xi32>
// CHECK: "tfl.transpose"(%arg0, %[[C0]])
func.func @wide_permutations_become_i32(%x: tensor<2x3x4xf32>) -> tensor<3x4x2xf32> {
  %p = arith.constant dense<[-1, 1, 0]> : tensor<3xi64>
  %t = "tfl.transpose"(%x, %p) : (tensor<2x3x4xf32>, tensor<3xi64>) -> tensor<4x3x2xf32>
  %q = arith.constant dense<[1, 0, 2]> : tensor<3xi64>
  %r = "tfl.transpose"(%t, %q) : (tensor<4x3x2xf32>, tensor<3xi64>) -> tensor<3x4x2xf32>
  return %r : tensor<3x4x2xf32>
}
