// RUN: graft-opt %s --tfl-gpu --verify-fixpoint --check-each \
// RUN:   | FileCheck %s --implicit-check-not='"tfl.'

!q = !quant.uniform<i8:f32, 0.5:3>

// CHECK-LABEL: @mean_of_channels(
// CHECK: "tfl.mean"{{.*}} -> tensor<1x2x2x1x
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x2x2x
func.func @mean_of_channels(%x: tensor<1x2x2x3xf32>) -> tensor<1x2x2xf32> {
  %c0 = arith.constant dense<[3]> : tensor<1xi32>
  %r = "tfl.mean"(%x, %c0) <{keep_dims = false}> : (tensor<1x2x2x3xf32>, tensor<1xi32>) -> tensor<1x2x2xf32>
  return %r : tensor<1x2x2xf32>
}

// CHECK-LABEL: @mean_of_pixels(
// CHECK: "tfl.mean"{{.*}} -> tensor<1x3x
func.func @mean_of_pixels(%x: tensor<1x2x2x3xf32>) -> tensor<1x3xf32> {
  %c0 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %r = "tfl.mean"(%x, %c0) <{keep_dims = false}> : (tensor<1x2x2x3xf32>, tensor<2xi32>) -> tensor<1x3xf32>
  return %r : tensor<1x3xf32>
}

// CHECK-LABEL: @scalar_between_ops(
// CHECK: "tfl.sum"{{.*}} -> tensor<1x1x
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x1x1x
// CHECK: "tfl.sqrt"{{.*}} -> tensor<1x1x1x1x
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x2x3x
// CHECK: "tfl.div"{{.*}} -> tensor<1x1x2x3x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x
func.func @scalar_between_ops(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[0, 1]> : tensor<2xi32>
  %v0 = "tfl.sum"(%x, %c0) <{keep_dims = false}> : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<f32>
  %v1 = "tfl.sqrt"(%v0) : (tensor<f32>) -> tensor<f32>
  %r = "tfl.div"(%x, %v1) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @body_of_a_reduction(
// CHECK: "tfl.add"
func.func @body_of_a_reduction(%x: tensor<f32>, %y: tensor<f32>) -> tensor<f32> {
  %r = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}

// CHECK-LABEL: @computed_vector(
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x1x3x
// CHECK: "tfl.mul"{{.*}} -> tensor<1x2x2x3x
func.func @computed_vector(%x: tensor<1x2x2x3xf32>, %y: tensor<3xf32>) -> tensor<1x2x2x3xf32> {
  %r = "tfl.mul"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  return %r : tensor<1x2x2x3xf32>
}

// CHECK-LABEL: @constant_with_rows(
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x2x3x
// CHECK: "tfl.sub"{{.*}} -> tensor<1x1x2x3x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x
func.func @constant_with_rows(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x3xf32>
  %r = "tfl.sub"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @ranks_3_and_2(
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x2x3x
// CHECK: "tfl.add"{{.*}} -> tensor<1x1x2x3x
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x2x3x
func.func @ranks_3_and_2(%x: tensor<1x2x3xf32>) -> tensor<1x2x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x3xf32>
  %r = "tfl.add"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<1x2x3xf32>, tensor<2x3xf32>) -> tensor<1x2x3xf32>
  return %r : tensor<1x2x3xf32>
}

// CHECK-LABEL: @softmax_of_vector(
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x1x4x
// CHECK: "tfl.softmax"{{.*}} -> tensor<1x1x1x4x
// CHECK: "tfl.reshape"{{.*}} -> tensor<4x
func.func @softmax_of_vector(%x: tensor<4xf32>) -> tensor<4xf32> {
  %r = "tfl.softmax"(%x) <{beta = 1.0 : f32}> : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @joined_constant(
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x2x3x
// CHECK: "tfl.concatenation"{{.*}} -> tensor<1x1x2x4x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x4x
func.func @joined_constant(%x: tensor<2x3xf32>) -> tensor<2x4xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x1xf32>
  %r = "tfl.concatenation"(%x, %c0) <{axis = -1 : i32, fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @joined_tensors(
// CHECK: "tfl.concatenation"{{.*}} -> tensor<2x4x
func.func @joined_tensors(%x: tensor<2x3x!q>, %y: tensor<2x1x!q>) -> tensor<2x4x!q> {
  %r = "tfl.concatenation"(%x, %y) <{axis = -1 : i32, fused_activation_function = "NONE"}> : (tensor<2x3x!q>, tensor<2x1x!q>) -> tensor<2x4x!q>
  return %r : tensor<2x4x!q>
}

// CHECK-LABEL: @no_rank_helps(
// CHECK: "tfl.cumsum"{{.*}} -> tensor<1x4x
func.func @no_rank_helps(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %c0 = arith.constant dense<1> : tensor<i32>
  %r = "tfl.cumsum"(%x, %c0) <{exclusive = true}> : (tensor<1x4xf32>, tensor<i32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// CHECK-LABEL: @pad_of_matrix(
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x2x3x
// CHECK: "tfl.pad"{{.*}} -> tensor<1x1x3x4x
// CHECK: "tfl.reshape"{{.*}} -> tensor<3x4x
func.func @pad_of_matrix(%x: tensor<2x3xf32>) -> tensor<3x4xf32> {
  %c0 = arith.constant dense<[[0, 1], [1, 0]]> : tensor<2x2xi32>
  %r = "tfl.pad"(%x, %c0) : (tensor<2x3xf32>, tensor<2x2xi32>) -> tensor<3x4xf32>
  return %r : tensor<3x4xf32>
}

// CHECK-LABEL: @pad_of_sizes(
// CHECK: "tfl.pad"{{.*}} -> tensor<3x
func.func @pad_of_sizes(%x: tensor<2xi32>) -> tensor<3xi32> {
  %c0 = arith.constant dense<[[0, 1]]> : tensor<1x2xi32>
  %r = "tfl.pad"(%x, %c0) : (tensor<2xi32>, tensor<1x2xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// CHECK-LABEL: @narrow_first_addend(
// CHECK: "tfl.tile"{{.*}} -> tensor<1x2x2x3x
// CHECK: "tfl.add"{{.*}} -> tensor<1x2x2x3x
func.func @narrow_first_addend(%x: tensor<1x2x2x1xf32>, %y: tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32> {
  %r = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<1x2x2x1xf32>, tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  return %r : tensor<1x2x2x3xf32>
}

// CHECK-LABEL: @pack_to_rank_5(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x12x5x1x
// CHECK: "tfl.concatenation"{{.*}} -> tensor<2x12x5x2x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x5x2x
func.func @pack_to_rank_5(%x: tensor<2x3x4x5xf32>) -> tensor<2x3x4x5x2xf32> {
  %r = "tfl.pack"(%x, %x) <{axis = -1 : i32, values_count = 2 : i32}> : (tensor<2x3x4x5xf32>, tensor<2x3x4x5xf32>) -> tensor<2x3x4x5x2xf32>
  return %r : tensor<2x3x4x5x2xf32>
}

// CHECK-LABEL: @pack_of_constant(
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x2x1x3x
// CHECK: "tfl.concatenation"{{.*}} -> tensor<1x2x2x3x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x2x3x
func.func @pack_of_constant(%x: tensor<2x3xf32>) -> tensor<2x2x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x3xf32>
  %r = "tfl.pack"(%x, %c0) <{axis = 1 : i32, values_count = 2 : i32}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x2x3xf32>
  return %r : tensor<2x2x3xf32>
}

// CHECK-LABEL: @pack_that_is_taken(
// CHECK: "tfl.pack"{{.*}} -> tensor<2x3x4x2x
func.func @pack_that_is_taken(%x: tensor<2x3x4xf32>, %y: tensor<2x3x4xf32>) -> tensor<2x3x4x2xf32> {
  %r = "tfl.pack"(%x, %y) <{axis = 3 : i32, values_count = 2 : i32}> : (tensor<2x3x4xf32>, tensor<2x3x4xf32>) -> tensor<2x3x4x2xf32>
  return %r : tensor<2x3x4x2xf32>
}

// CHECK-LABEL: @matrix_of_indices(
// CHECK: "tfl.reshape"{{.*}} -> tensor<6x4x1x5x
// CHECK: "tfl.reshape"{{.*}} -> tensor<56x
// CHECK: "tfl.gather"{{.*}} -> tensor<6x56x1x5x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x7x8x5x
func.func @matrix_of_indices(%x: tensor<2x3x4x5xf32>, %y: tensor<7x8xi32>) -> tensor<2x3x7x8x5xf32> {
  %r = "tfl.gather"(%x, %y) <{axis = 2 : i32}> : (tensor<2x3x4x5xf32>, tensor<7x8xi32>) -> tensor<2x3x7x8x5xf32>
  return %r : tensor<2x3x7x8x5xf32>
}

// CHECK-LABEL: @single_index(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x1x4x
// CHECK: "tfl.gather"{{.*}} -> tensor<2x1x1x4x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x4x
func.func @single_index(%x: tensor<2x3x4xf32>) -> tensor<2x4xf32> {
  %c0 = arith.constant dense<1> : tensor<i32>
  %r = "tfl.gather"(%x, %c0) <{axis = 1 : i32}> : (tensor<2x3x4xf32>, tensor<i32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @batched_gather(
// CHECK: "tfl.gather"{{.*}} -> tensor<2x3x7x8x5x
func.func @batched_gather(%x: tensor<2x3x4x5xf32>, %y: tensor<2x7x8xi32>) -> tensor<2x3x7x8x5xf32> {
  %r = "tfl.gather"(%x, %y) <{axis = 2 : i32, batch_dims = 1 : i32}> : (tensor<2x3x4x5xf32>, tensor<2x7x8xi32>) -> tensor<2x3x7x8x5xf32>
  return %r : tensor<2x3x7x8x5xf32>
}

// CHECK-LABEL: @constant_table(
// CHECK: "tfl.embedding_lookup"{{.*}} -> tensor<3x2x
func.func @constant_table(%x: tensor<3xi32>) -> tensor<3x2xf32> {
  %c0 = arith.constant dense<0.5> : tensor<4x2xf32>
  %r = "tfl.gather"(%c0, %x) <{axis = 0 : i32}> : (tensor<4x2xf32>, tensor<3xi32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @constant_table_and_rows_of_indices(
// CHECK: "tfl.gather"{{.*}} -> tensor<1x3x2x
func.func @constant_table_and_rows_of_indices(%x: tensor<1x3xi32>) -> tensor<1x3x2xf32> {
  %c0 = arith.constant dense<0.5> : tensor<4x2xf32>
  %r = "tfl.gather"(%c0, %x) <{axis = 0 : i32}> : (tensor<4x2xf32>, tensor<1x3xi32>) -> tensor<1x3x2xf32>
  return %r : tensor<1x3x2xf32>
}
