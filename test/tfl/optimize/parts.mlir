// RUN: graft-opt %s --tfl-optimize --only-rule='SlicesToSplit,FoldSliceIntoTopK,MergeCommonSubexpressions' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @slices(
// CHECK: %[[C0:.+]] = arith.constant dense<1> : tensor<i32>
// CHECK: %[[V0:.+]]:2 = "tfl.split"(%[[C0]], %arg0) <{num_splits = 2 : i32}>
// CHECK: return %[[V0]]#1, %[[V0]]#0 :
func.func @slices(%x: tensor<?x4xf32>) -> (tensor<?x2xf32>, tensor<?x2xf32>) {
  %c0 = arith.constant dense<[0, 0]> : tensor<2xi32>
  %c1 = arith.constant dense<[-1, 2]> : tensor<2xi32>
  %a = "tfl.slice"(%x, %c0, %c1) : (tensor<?x4xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x2xf32>
  %c2 = arith.constant dense<[0, 2]> : tensor<2xi32>
  %c3 = arith.constant dense<[-1, -1]> : tensor<2xi32>
  %b = "tfl.slice"(%x, %c2, %c3) : (tensor<?x4xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x2xf32>
  return %b, %a : tensor<?x2xf32>, tensor<?x2xf32>
}

// CHECK-LABEL: @one_part_is_not_used(
// CHECK: "tfl.slice"(%arg0,
// CHECK: "tfl.slice"(%arg0,
func.func @one_part_is_not_used(%x: tensor<6xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %c0 = arith.constant dense<[0]> : tensor<1xi32>
  %c1 = arith.constant dense<[2]> : tensor<1xi32>
  %a = "tfl.slice"(%x, %c0, %c1) : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
  %b = "tfl.slice"(%x, %c1, %c1) : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
  return %a, %b : tensor<2xf32>, tensor<2xf32>
}

// CHECK-LABEL: @parts_straddle(
// CHECK: "tfl.slice"(%arg0,
// CHECK: "tfl.slice"(%arg0,
func.func @parts_straddle(%x: tensor<6xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %c0 = arith.constant dense<[1]> : tensor<1xi32>
  %c1 = arith.constant dense<[3]> : tensor<1xi32>
  %a = "tfl.slice"(%x, %c0, %c1) : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  %c2 = arith.constant dense<[2]> : tensor<1xi32>
  %b = "tfl.slice"(%x, %c2, %c1) : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  return %a, %b : tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @parts_do_not_divide(
// CHECK: "tfl.slice"(%arg0,
// CHECK: "tfl.slice"(%arg0,
func.func @parts_do_not_divide(%x: tensor<5xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %c0 = arith.constant dense<[0]> : tensor<1xi32>
  %c1 = arith.constant dense<[2]> : tensor<1xi32>
  %a = "tfl.slice"(%x, %c0, %c1) : (tensor<5xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
  %b = "tfl.slice"(%x, %c1, %c1) : (tensor<5xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
  return %a, %b : tensor<2xf32>, tensor<2xf32>
}

// CHECK-LABEL: @two_axes_are_cut(
// CHECK: "tfl.slice"(%arg0,
// CHECK: "tfl.slice"(%arg0,
func.func @two_axes_are_cut(%x: tensor<4x4xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %c0 = arith.constant dense<[0, 0]> : tensor<2xi32>
  %c1 = arith.constant dense<[2, 2]> : tensor<2xi32>
  %a = "tfl.slice"(%x, %c0, %c1) : (tensor<4x4xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x2xf32>
  %b = "tfl.slice"(%x, %c1, %c1) : (tensor<4x4xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x2xf32>
  return %a, %b : tensor<2x2xf32>, tensor<2x2xf32>
}

// CHECK-LABEL: @strided_slices(
// CHECK: %[[C0:.+]] = arith.constant dense<0> : tensor<i32>
// CHECK: %[[V0:.+]]:2 = "tfl.split"(%[[C0]], %arg0) <{num_splits = 2 : i32}>
// CHECK: return %[[V0]]#0, %[[V0]]#1 :
func.func @strided_slices(%x: tensor<4xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %c0 = arith.constant dense<[0]> : tensor<1xi32>
  %c1 = arith.constant dense<[2]> : tensor<1xi32>
  %c2 = arith.constant dense<[1]> : tensor<1xi32>
  %a = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
  %c3 = arith.constant dense<[-2]> : tensor<1xi32>
  %c4 = arith.constant dense<[9]> : tensor<1xi32>
  %b = "tfl.strided_slice"(%x, %c3, %c4, %c2) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
  return %a, %b : tensor<2xf32>, tensor<2xf32>
}

// CHECK-LABEL: @interleaved(
// CHECK: "tfl.strided_slice"(%arg0,
// CHECK: "tfl.strided_slice"(%arg0,
func.func @interleaved(%x: tensor<4xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %c0 = arith.constant dense<[0]> : tensor<1xi32>
  %c1 = arith.constant dense<[4]> : tensor<1xi32>
  %c2 = arith.constant dense<[2]> : tensor<1xi32>
  %a = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
  %c3 = arith.constant dense<[1]> : tensor<1xi32>
  %b = "tfl.strided_slice"(%x, %c3, %c1, %c2) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
  return %a, %b : tensor<2xf32>, tensor<2xf32>
}

// CHECK-LABEL: @indices(
// CHECK: %[[V0:.+]]:2 = "tfl.unpack"(%arg0) <{axis = 0 : i32, num = 2 : i32}>
// CHECK: return %[[V0]]#0, %[[V0]]#1 :
func.func @indices(%x: tensor<2x3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %c0 = arith.constant dense<[0]> : tensor<1xi32>
  %c1 = arith.constant dense<[1]> : tensor<1xi32>
  %a = "tfl.strided_slice"(%x, %c0, %c1, %c1) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 1 : i32}> : (tensor<2x3xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  %c2 = arith.constant dense<[2]> : tensor<1xi32>
  %b = "tfl.strided_slice"(%x, %c1, %c2, %c1) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 1 : i32}> : (tensor<2x3xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  return %a, %b : tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @top_values_and_indices(
// CHECK: %[[C0:.+]] = arith.constant dense<5> : tensor<i32>
// CHECK: %[[V0:.+]]:2 = "tfl.topk_v2"(%arg0, %[[C0]])
// CHECK: return %[[V0]]#0, %[[V0]]#1 :
func.func @top_values_and_indices(%x: tensor<3x9xf32>) -> (tensor<3x5xf32>, tensor<3x5xi32>) {
  %c0 = arith.constant dense<8> : tensor<i32>
  %t:2 = "tfl.topk_v2"(%x, %c0) : (tensor<3x9xf32>, tensor<i32>) -> (tensor<3x8xf32>, tensor<3x8xi32>)
  %c1 = arith.constant dense<[0, 0]> : tensor<2xi32>
  %c2 = arith.constant dense<[3, 5]> : tensor<2xi32>
  %a = "tfl.slice"(%t#0, %c1, %c2) : (tensor<3x8xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<3x5xf32>
  %c3 = arith.constant dense<[-1, 5]> : tensor<2xi32>
  %b = "tfl.slice"(%t#1, %c1, %c3) : (tensor<3x8xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<3x5xi32>
  return %a, %b : tensor<3x5xf32>, tensor<3x5xi32>
}

// CHECK-LABEL: @all_indices_are_used(
// CHECK: "tfl.topk_v2"(%arg0,
// CHECK: "tfl.slice"(
func.func @all_indices_are_used(%x: tensor<3x9xf32>) -> (tensor<3x5xf32>, tensor<3x8xi32>) {
  %c0 = arith.constant dense<8> : tensor<i32>
  %t:2 = "tfl.topk_v2"(%x, %c0) : (tensor<3x9xf32>, tensor<i32>) -> (tensor<3x8xf32>, tensor<3x8xi32>)
  %c1 = arith.constant dense<[0, 0]> : tensor<2xi32>
  %c2 = arith.constant dense<[3, 5]> : tensor<2xi32>
  %a = "tfl.slice"(%t#0, %c1, %c2) : (tensor<3x8xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<3x5xf32>
  return %a, %t#1 : tensor<3x5xf32>, tensor<3x8xi32>
}

// CHECK-LABEL: @top_value_is_skipped(
// CHECK: "tfl.topk_v2"(%arg0,
// CHECK: "tfl.slice"(
func.func @top_value_is_skipped(%x: tensor<3x9xf32>) -> tensor<3x5xf32> {
  %c0 = arith.constant dense<8> : tensor<i32>
  %t:2 = "tfl.topk_v2"(%x, %c0) : (tensor<3x9xf32>, tensor<i32>) -> (tensor<3x8xf32>, tensor<3x8xi32>)
  %c1 = arith.constant dense<[0, 1]> : tensor<2xi32>
  %c2 = arith.constant dense<[3, 5]> : tensor<2xi32>
  %r = "tfl.slice"(%t#0, %c1, %c2) : (tensor<3x8xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<3x5xf32>
  return %r : tensor<3x5xf32>
}

// CHECK-LABEL: @top_values_of_some_rows(
// CHECK: "tfl.topk_v2"(%arg0,
// CHECK: "tfl.slice"(
func.func @top_values_of_some_rows(%x: tensor<3x9xf32>) -> tensor<2x5xf32> {
  %c0 = arith.constant dense<8> : tensor<i32>
  %t:2 = "tfl.topk_v2"(%x, %c0) : (tensor<3x9xf32>, tensor<i32>) -> (tensor<3x8xf32>, tensor<3x8xi32>)
  %c1 = arith.constant dense<[0, 0]> : tensor<2xi32>
  %c2 = arith.constant dense<[2, 5]> : tensor<2xi32>
  %r = "tfl.slice"(%t#0, %c1, %c2) : (tensor<3x8xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x5xf32>
  return %r : tensor<2x5xf32>
}

// The builtin unpack takes no empty tensor, and a `?` may be 0.
// CHECK-LABEL: @columns_of_perhaps_no_rows(
// CHECK-COUNT-2: "tfl.strided_slice"
func.func @columns_of_perhaps_no_rows(%x: tensor<?x2xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %first = arith.constant dense<0> : tensor<2xi32>
  %second = arith.constant dense<[0, 1]> : tensor<2xi32>
  %end = arith.constant dense<[0, 2]> : tensor<2xi32>
  %steps = arith.constant dense<1> : tensor<2xi32>
  %0 = "tfl.strided_slice"(%x, %first, %second, %steps) <{begin_mask = 1 : i32, end_mask = 1 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 2 : i32, offset = false}> : (tensor<?x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xf32>
  %1 = "tfl.strided_slice"(%x, %second, %end, %steps) <{begin_mask = 1 : i32, end_mask = 1 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 2 : i32, offset = false}> : (tensor<?x2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xf32>
  return %0, %1 : tensor<?xf32>, tensor<?xf32>
}
