// RUN: graft-opt --tfl-prepare-tf --only-rule='DropList*,LowerList*,LowerResourceGather' --verify-fixpoint %s | FileCheck %s

!list = tensor<!tf_type.variant<tensor<2xf32>>>
!rows = tensor<3x2xf32>
!sizes = tensor<1xi32>

// CHECK-LABEL: @there_and_back(
// CHECK-NEXT: return %arg0
func.func @there_and_back(%x: !rows, %sizes: !sizes) -> !rows {
  %0 = "tf.TensorListFromTensor"(%x, %sizes) : (!rows, !sizes) -> !rows
  %1 = "tf.TensorListStack"(%0, %sizes) : (!rows, !sizes) -> !rows
  return %1 : !rows
}

// CHECK-LABEL: @reserve(
// CHECK: "tf.Fill"
func.func @reserve(%sizes: !sizes, %length: tensor<i32>) -> tensor<?x2xf32> {
  %0 = "tf.TensorListReserve"(%sizes, %length) : (!sizes, tensor<i32>) -> tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}

// CHECK-LABEL: @items(
// CHECK: "tf.GatherV2"(%arg0, %arg1,
// CHECK: "tf.XlaDynamicUpdateSlice"(%arg0,
func.func @items(%list: !rows, %i: tensor<i32>, %sizes: !sizes) -> !rows {
  %0 = "tf.TensorListGetItem"(%list, %i, %sizes) : (!rows, tensor<i32>, !sizes) -> tensor<2xf32>
  %1 = "tf.TensorListSetItem"(%list, %i, %0) : (!rows, tensor<i32>, tensor<2xf32>) -> !rows
  return %1 : !rows
}

// CHECK-LABEL: @length(
// CHECK: "tf.Shape"(%arg0)
// CHECK: "tf.GatherV2"
func.func @length(%list: tensor<?x2xf32>) -> tensor<i32> {
  %0 = "tf.TensorListLength"(%list) : (tensor<?x2xf32>) -> tensor<i32>
  return %0 : tensor<i32>
}

// CHECK-LABEL: @embedding(
// CHECK: "tf.GatherV2"(%arg0, %arg1,
func.func @embedding(%table: !rows, %i: tensor<4xi32>) -> tensor<4x2xf32> {
  %0 = "tf.ResourceGather"(%table, %i) : (!rows, tensor<4xi32>) -> tensor<4x2xf32>
  return %0 : tensor<4x2xf32>
}

// CHECK-LABEL: @list_may_grow(
// CHECK-NEXT: "tf.TensorListSetItem"
func.func @list_may_grow(%list: !rows, %i: tensor<i32>, %x: tensor<2xf32>) -> !rows {
  %0 = "tf.TensorListSetItem"(%list, %i, %x) {resize_if_index_out_of_bounds = true} : (!rows, tensor<i32>, tensor<2xf32>) -> !rows
  return %0 : !rows
}

// CHECK-LABEL: @still_lists(
// CHECK-NEXT: "tf.TensorListFromTensor"
// CHECK-NEXT: "tf.TensorListReserve"
// CHECK-NEXT: "tf.TensorListGetItem"
// CHECK-NEXT: "tf.TensorListSetItem"
// CHECK-NEXT: "tf.TensorListStack"
// CHECK-NEXT: "tf.TensorListLength"
func.func @still_lists(%x: !rows, %i: tensor<i32>, %sizes: !sizes) -> (!rows, tensor<i32>) {
  %0 = "tf.TensorListFromTensor"(%x, %sizes) : (!rows, !sizes) -> !list
  %1 = "tf.TensorListReserve"(%sizes, %i) : (!sizes, tensor<i32>) -> !list
  %2 = "tf.TensorListGetItem"(%0, %i, %sizes) : (!list, tensor<i32>, !sizes) -> tensor<2xf32>
  %3 = "tf.TensorListSetItem"(%1, %i, %2) : (!list, tensor<i32>, tensor<2xf32>) -> !list
  %4 = "tf.TensorListStack"(%3, %sizes) : (!list, !sizes) -> !rows
  %5 = "tf.TensorListLength"(%3) : (!list) -> tensor<i32>
  return %4, %5 : !rows, tensor<i32>
}

// CHECK-LABEL: @still_a_variable(
// CHECK-NEXT: "tf.ResourceGather"
func.func @still_a_variable(%table: tensor<!tf_type.resource<tensor<3x2xf32>>>, %i: tensor<4xi32>) -> tensor<4x2xf32> {
  %0 = "tf.ResourceGather"(%table, %i) : (tensor<!tf_type.resource<tensor<3x2xf32>>>, tensor<4xi32>) -> tensor<4x2xf32>
  return %0 : tensor<4x2xf32>
}

// CHECK-LABEL: @growing(
// CHECK: %[[GROWN:.*]] = "tf.Pad"(%arg0,
// CHECK: "tf.XlaDynamicUpdateSlice"(%[[GROWN]],
func.func @growing(%list: tensor<3x?xf32>, %i: tensor<i32>, %item: tensor<?xf32>) -> tensor<3x?xf32> {
  %0 = "tf.TensorListSetItem"(%list, %i, %item) : (tensor<3x?xf32>, tensor<i32>, tensor<?xf32>) -> tensor<3x?xf32>
  return %0 : tensor<3x?xf32>
}
