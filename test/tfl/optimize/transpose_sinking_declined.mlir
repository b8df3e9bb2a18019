// RUN: graft-opt %s --tfl-optimize --only-rule='SinkTranspose*,BypassTransposeForShape,ExtractTransposeFromShuffle,FoldDoubleTranspose,BypassSharedTranspose,DropIdentityTranspose,MergeTransposes*' --verify-fixpoint | FileCheck %s

// These would add work.

// CHECK-LABEL: @shared(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.relu"
func.func @shared(%x: tensor<1x2x3x4xf32>) -> (tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>) {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.relu"(%0) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  return %0, %1 : tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>
}

// CHECK-LABEL: @branches_part(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.logistic"
// CHECK-NEXT: "tfl.tanh"
func.func @branches_part(%x: tensor<1x2x3x4xf32>) -> (tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>) {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.logistic"(%0) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %2 = "tfl.tanh"(%0) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  return %1, %2 : tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>
}

// CHECK-LABEL: @grows(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.pad"
func.func @grows(%x: tensor<1x2x3x4xf32>) -> tensor<1x5x3x5xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %pads = arith.constant dense<[[0, 0], [0, 1], [1, 0], [1, 1]]> : tensor<4x2xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.pad"(%0, %pads) : (tensor<1x4x2x3xf32>, tensor<4x2xi32>) -> tensor<1x5x3x5xf32>
  return %1 : tensor<1x5x3x5xf32>
}

// CHECK-LABEL: @split_multiplies(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.split"
func.func @split_multiplies(%x: tensor<1x2x3x4xf32>) -> (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>) {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %axis = arith.constant dense<1> : tensor<i32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1:2 = "tfl.split"(%axis, %0) <{num_splits = 2 : i32}> : (tensor<i32>, tensor<1x4x2x3xf32>) -> (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>)
  return %1#0, %1#1 : tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>
}

// CHECK-LABEL: @operand_in_other_layout(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.add"
func.func @operand_in_other_layout(%x: tensor<1x2x3x4xf32>, %y: tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.add"(%0, %y) <{fused_activation_function = "NONE"}> : (tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  return %1 : tensor<1x4x2x3xf32>
}

// CHECK-LABEL: @other_permutations(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: "tfl.add"
func.func @other_permutations(%x: tensor<2x2x2x2xf32>, %y: tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<2x2x2x2xf32>, tensor<4xi32>) -> tensor<2x2x2x2xf32>
  %1 = "tfl.transpose"(%y, %p2) : (tensor<2x2x2x2xf32>, tensor<4xi32>) -> tensor<2x2x2x2xf32>
  %2 = "tfl.add"(%0, %1) <{fused_activation_function = "NONE"}> : (tensor<2x2x2x2xf32>, tensor<2x2x2x2xf32>) -> tensor<2x2x2x2xf32>
  return %2 : tensor<2x2x2x2xf32>
}

// CHECK-LABEL: @part_in_other_layout(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.concatenation"
func.func @part_in_other_layout(%x: tensor<1x2x3x4xf32>, %y: tensor<1x4x2x3xf32>) -> tensor<1x8x2x3xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.concatenation"(%0, %y) <{axis = 1 : i32, fused_activation_function = "NONE"}> : (tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>) -> tensor<1x8x2x3xf32>
  return %1 : tensor<1x8x2x3xf32>
}

// CHECK-LABEL: @broadcast_grows(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: "tfl.add"
func.func @broadcast_grows(%x: tensor<1x8x1x4xf32>, %y: tensor<1x1x8x4xf32>) -> tensor<1x4x8x8xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x8x1x4xf32>, tensor<4xi32>) -> tensor<1x4x8x1xf32>
  %1 = "tfl.transpose"(%y, %p) : (tensor<1x1x8x4xf32>, tensor<4xi32>) -> tensor<1x4x1x8xf32>
  %2 = "tfl.add"(%0, %1) <{fused_activation_function = "NONE"}> : (tensor<1x4x8x1xf32>, tensor<1x4x1x8xf32>) -> tensor<1x4x8x8xf32>
  return %2 : tensor<1x4x8x8xf32>
}

// CHECK-LABEL: @channels_end_the_graph(
// CHECK: "tfl.reshape"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.concatenation"
func.func @channels_end_the_graph(%x: tensor<1x2x3x1xf32>, %y: tensor<1x2x3x1xf32>) -> tensor<1x2x2x3xf32> {
  %shape = arith.constant dense<[1, 1, 2, 3]> : tensor<4xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<1x2x3x1xf32>, tensor<4xi32>) -> tensor<1x1x2x3xf32>
  %1 = "tfl.reshape"(%y, %shape) : (tensor<1x2x3x1xf32>, tensor<4xi32>) -> tensor<1x1x2x3xf32>
  %2 = "tfl.concatenation"(%0, %1) <{axis = 1 : i32, fused_activation_function = "NONE"}> : (tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) -> tensor<1x2x2x3xf32>
  return %2 : tensor<1x2x2x3xf32>
}

// CHECK-LABEL: @shape_of_shared(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.shape"
func.func @shape_of_shared(%x: tensor<?x2x3x4xf32>) -> (tensor<?x4x2x3xf32>, tensor<4xi32>) {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<?x2x3x4xf32>, tensor<4xi32>) -> tensor<?x4x2x3xf32>
  %1 = "tfl.shape"(%0) : (tensor<?x4x2x3xf32>) -> tensor<4xi32>
  return %0, %1 : tensor<?x4x2x3xf32>, tensor<4xi32>
}

// CHECK-LABEL: @static_shape(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.shape"
func.func @static_shape(%x: tensor<1x2x3x4xf32>) -> tensor<4xi32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.shape"(%0) : (tensor<1x4x2x3xf32>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// CHECK-LABEL: @shuffle_ends_the_graph(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.reshape"
func.func @shuffle_ends_the_graph(%x: tensor<1x2x3x2x2xf32>) -> tensor<1x4x2x3xf32> {
  %p = arith.constant dense<[0, 4, 3, 1, 2]> : tensor<5xi32>
  %shape = arith.constant dense<[1, 4, 2, 3]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x2x2xf32>, tensor<5xi32>) -> tensor<1x2x2x2x3xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<1x2x2x2x3xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  return %1 : tensor<1x4x2x3xf32>
}

// CHECK-LABEL: @shuffle_in_order(
// CHECK: "tfl.reshape"
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.split"
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: "tfl.transpose"
func.func @shuffle_in_order(%x: tensor<1x4x2x3xf32>) -> (tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>) {
  %shape = arith.constant dense<[1, 2, 2, 2, 3]> : tensor<5xi32>
  %p = arith.constant dense<[0, 2, 1, 3, 4]> : tensor<5xi32>
  %shape2 = arith.constant dense<[1, 4, 2, 3]> : tensor<4xi32>
  %axis = arith.constant dense<1> : tensor<i32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<1x4x2x3xf32>, tensor<5xi32>) -> tensor<1x2x2x2x3xf32>
  %1 = "tfl.transpose"(%0, %p) : (tensor<1x2x2x2x3xf32>, tensor<5xi32>) -> tensor<1x2x2x2x3xf32>
  %2 = "tfl.reshape"(%1, %shape2) : (tensor<1x2x2x2x3xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %3:2 = "tfl.split"(%axis, %2) <{num_splits = 2 : i32}> : (tensor<i32>, tensor<1x4x2x3xf32>) -> (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>)
  %4 = "tfl.transpose"(%3#0, %p2) : (tensor<1x2x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x2xf32>
  %5 = "tfl.transpose"(%3#1, %p2) : (tensor<1x2x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x2xf32>
  return %4, %5 : tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>
}

// These would be wrong.

// CHECK-LABEL: @operand_raises_rank(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.add"
// CHECK-NEXT: "tfl.transpose"
func.func @operand_raises_rank(%x: tensor<2x3xf32>) -> tensor<4x2x3xf32> {
  %p = arith.constant dense<[1, 0]> : tensor<2xi32>
  %c = arith.constant dense<1.0> : tensor<4x3x2xf32>
  %p2 = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<3x2xf32>, tensor<4x3x2xf32>) -> tensor<4x3x2xf32>
  %2 = "tfl.transpose"(%1, %p2) : (tensor<4x3x2xf32>, tensor<3xi32>) -> tensor<4x2x3xf32>
  return %2 : tensor<4x2x3xf32>
}

// CHECK-LABEL: @condition_for_rows(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.select"
// CHECK-NEXT: "tfl.transpose"
func.func @condition_for_rows(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %c = arith.constant dense<[true, false]> : tensor<2xi1>
  %p = arith.constant dense<[1, 0]> : tensor<2xi32>
  %c2 = arith.constant dense<1.0> : tensor<2x2xf32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
  %1 = "tfl.select"(%c, %0, %c2) : (tensor<2xi1>, tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %2 = "tfl.transpose"(%1, %p) : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
  return %2 : tensor<2x2xf32>
}

// CHECK-LABEL: @softmax_over_moved_axis(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.softmax"
// CHECK-NEXT: "tfl.transpose"
func.func @softmax_over_moved_axis(%x: tensor<1x2x3x4xf32>) -> tensor<1x2x3x4xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.softmax"(%0) <{beta = 1.0 : f32}> : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %2 = "tfl.transpose"(%1, %p2) : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x4xf32>
  return %2 : tensor<1x2x3x4xf32>
}

// CHECK-LABEL: @gather_adds_axis(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.gather"
func.func @gather_adds_axis(%x: tensor<1x2x3x4xf32>) -> tensor<1x1x1x2x3xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %i = arith.constant dense<0> : tensor<1x1xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.gather"(%0, %i) <{axis = 1 : i32, batch_dims = 0 : i32}> : (tensor<1x4x2x3xf32>, tensor<1x1xi32>) -> tensor<1x1x1x2x3xf32>
  return %1 : tensor<1x1x1x2x3xf32>
}

// CHECK-LABEL: @slice_drops_axis(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.strided_slice"
func.func @slice_drops_axis(%x: tensor<1x2x3x4xf32>) -> tensor<1x2x3xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %begin = arith.constant dense<[0, 1]> : tensor<2xi32>
  %end = arith.constant dense<[1, 2]> : tensor<2xi32>
  %strides = arith.constant dense<[1, 1]> : tensor<2xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.strided_slice"(%0, %begin, %end, %strides) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 2 : i32}> : (tensor<1x4x2x3xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x2x3xf32>
  return %1 : tensor<1x2x3xf32>
}

// CHECK-LABEL: @reshape_joins_parted_axes(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.reshape"
func.func @reshape_joins_parted_axes(%x: tensor<1x2x3x4xf32>) -> tensor<8x3xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %shape = arith.constant dense<[8, 3]> : tensor<2xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<1x4x2x3xf32>, tensor<2xi32>) -> tensor<8x3xf32>
  return %1 : tensor<8x3xf32>
}

// CHECK-LABEL: @computed_pads(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.pad"
// CHECK-NEXT: "tfl.transpose"
func.func @computed_pads(%x: tensor<1x2x3x4xf32>, %y: tensor<4x2xi32>) -> tensor<?x?x?x?xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.pad"(%0, %y) : (tensor<1x4x2x3xf32>, tensor<4x2xi32>) -> tensor<?x?x?x?xf32>
  %2 = "tfl.transpose"(%1, %p2) : (tensor<?x?x?x?xf32>, tensor<4xi32>) -> tensor<?x?x?x?xf32>
  return %2 : tensor<?x?x?x?xf32>
}

// CHECK-LABEL: @large_shared_constant(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.add"
// CHECK-NEXT: "tfl.transpose"
func.func @large_shared_constant(%x: tensor<80x80xf32>) -> (tensor<80x80xf32>, tensor<80x80xf32>) {
  %c = arith.constant dense<3.0> : tensor<80x80xf32>
  %p = arith.constant dense<[1, 0]> : tensor<2xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<80x80xf32>, tensor<2xi32>) -> tensor<80x80xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<80x80xf32>, tensor<80x80xf32>) -> tensor<80x80xf32>
  %r = "tfl.transpose"(%1, %p) : (tensor<80x80xf32>, tensor<2xi32>) -> tensor<80x80xf32>
  return %r, %c : tensor<80x80xf32>, tensor<80x80xf32>
}
