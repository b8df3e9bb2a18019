// RUN: graft-opt %s --tfl-optimize --only-rule='GatherNdToSlice,DropWholeGather,DropWholeScatterNd,UpdateToConcatenation' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @run_of_rows(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<[1, 0]> : tensor<2xi32>
// CHECK-DAG: %[[C1:.+]] = arith.constant dense<[3, -1]> : tensor<2xi32>
// CHECK-DAG: %[[V0:.+]] = "tfl.slice"(%arg0, %[[C0]], %[[C1]])
// CHECK: return %[[V0]] :
func.func @run_of_rows(%x: tensor<5x?xf32>) -> tensor<3x?xf32> {
  %c0 = arith.constant dense<[[1], [2], [3]]> : tensor<3x1xi32>
  %r = "tfl.gather_nd"(%x, %c0) : (tensor<5x?xf32>, tensor<3x1xi32>) -> tensor<3x?xf32>
  return %r : tensor<3x?xf32>
}

// CHECK-LABEL: @rows_with_a_gap(
// CHECK: "tfl.gather_nd"(%arg0,
func.func @rows_with_a_gap(%x: tensor<5x2xf32>) -> tensor<2x2xf32> {
  %c0 = arith.constant dense<[[1], [3]]> : tensor<2x1xi32>
  %r = "tfl.gather_nd"(%x, %c0) : (tensor<5x2xf32>, tensor<2x1xi32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// CHECK-LABEL: @coordinates_of_elements(
// CHECK: "tfl.gather_nd"(%arg0,
func.func @coordinates_of_elements(%x: tensor<5x5xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[[0, 1], [2, 3]]> : tensor<2x2xi32>
  %r = "tfl.gather_nd"(%x, %c0) : (tensor<5x5xf32>, tensor<2x2xi32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @rows_out_of_range(
// CHECK: "tfl.gather_nd"(%arg0,
func.func @rows_out_of_range(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %c0 = arith.constant dense<[[1], [2]]> : tensor<2x1xi32>
  %r = "tfl.gather_nd"(%x, %c0) : (tensor<2x2xf32>, tensor<2x1xi32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// CHECK-LABEL: @rank_6(
// CHECK: "tfl.gather_nd"(%arg0,
func.func @rank_6(%x: tensor<3x1x1x1x1x1xf32>) -> tensor<2x1x1x1x1x1xf32> {
  %c0 = arith.constant dense<[[1], [2]]> : tensor<2x1xi32>
  %r = "tfl.gather_nd"(%x, %c0) : (tensor<3x1x1x1x1x1xf32>, tensor<2x1xi32>) -> tensor<2x1x1x1x1x1xf32>
  return %r : tensor<2x1x1x1x1x1xf32>
}

// CHECK-LABEL: @whole_gather(
// CHECK: return %arg0 :
func.func @whole_gather(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[0, 1, 2]> : tensor<3xi32>
  %r = "tfl.gather"(%x, %c0) <{axis = -1 : i32}> : (tensor<2x3xf32>, tensor<3xi32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @gather_reorders(
// CHECK: "tfl.gather"(%arg0,
func.func @gather_reorders(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %r = "tfl.gather"(%x, %c0) <{axis = 1 : i32}> : (tensor<2x3xf32>, tensor<3xi32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @whole_scatter(
// CHECK: return %arg0 :
func.func @whole_scatter(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[[0], [1]]> : tensor<2x1xi32>
  %c1 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %r = "tfl.scatter_nd"(%c0, %x, %c1) : (tensor<2x1xi32>, tensor<2x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @scatter_into_more_rows(
// CHECK: "tfl.scatter_nd"(
func.func @scatter_into_more_rows(%x: tensor<2x3xf32>) -> tensor<4x3xf32> {
  %c0 = arith.constant dense<[[0], [1]]> : tensor<2x1xi32>
  %c1 = arith.constant dense<[4, 3]> : tensor<2xi32>
  %r = "tfl.scatter_nd"(%c0, %x, %c1) : (tensor<2x1xi32>, tensor<2x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}

// CHECK-LABEL: @scatter_reorders(
// CHECK: "tfl.scatter_nd"(
func.func @scatter_reorders(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[[1], [0]]> : tensor<2x1xi32>
  %c1 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %r = "tfl.scatter_nd"(%c0, %x, %c1) : (tensor<2x1xi32>, tensor<2x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @update_inside(
// CHECK: "tfl.concatenation"(%{{.*}}, %arg1, %{{.*}})
func.func @update_inside(%x: tensor<2x5xf32>, %u: tensor<2x2xf32>) -> tensor<2x5xf32> {
  %c0 = arith.constant dense<[0, 1]> : tensor<2xi32>
  %1 = "tfl.dynamic_update_slice"(%x, %u, %c0) : (tensor<2x5xf32>, tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x5xf32>
  return %1 : tensor<2x5xf32>
}

// CHECK-LABEL: @update_past_the_end(
// CHECK: "tfl.concatenation"(%{{[0-9]+}}, %arg1)
func.func @update_past_the_end(%x: tensor<2x5xf32>, %u: tensor<2x2xf32>) -> tensor<2x5xf32> {
  %c0 = arith.constant dense<[0, 9]> : tensor<2xi32>
  %1 = "tfl.dynamic_update_slice"(%x, %u, %c0) : (tensor<2x5xf32>, tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x5xf32>
  return %1 : tensor<2x5xf32>
}

// CHECK-LABEL: @update_of_two_axes(
// CHECK: tfl.dynamic_update_slice
func.func @update_of_two_axes(%x: tensor<2x5xf32>, %u: tensor<1x2xf32>) -> tensor<2x5xf32> {
  %c0 = arith.constant dense<[0, 1]> : tensor<2xi32>
  %1 = "tfl.dynamic_update_slice"(%x, %u, %c0) : (tensor<2x5xf32>, tensor<1x2xf32>, tensor<2xi32>) -> tensor<2x5xf32>
  return %1 : tensor<2x5xf32>
}

// CHECK-LABEL: @update_of_integers(
// CHECK: tfl.dynamic_update_slice
func.func @update_of_integers(%x: tensor<2x5xi32>, %u: tensor<2x2xi32>) -> tensor<2x5xi32> {
  %c0 = arith.constant dense<[0, 1]> : tensor<2xi32>
  %1 = "tfl.dynamic_update_slice"(%x, %u, %c0) : (tensor<2x5xi32>, tensor<2x2xi32>, tensor<2xi32>) -> tensor<2x5xi32>
  return %1 : tensor<2x5xi32>
}
