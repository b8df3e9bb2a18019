// RUN: graft-opt %s --tfl-legalize-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @one_box(
// CHECK-NEXT: "tfl.minimum"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.equal"(%{{.*}}, %arg1)
// CHECK-NEXT: "tfl.reduce_all"
// CHECK-NEXT: "tfl.reshape"(%arg2, %{{.*}})
// CHECK-NEXT: "tfl.concatenation"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.dynamic_update_slice"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.select_v2"(%{{.*}}, %arg0)
// CHECK-NEXT: return
func.func @one_box(%x: tensor<5x?xf32>, %i: tensor<1xi32>, %u: tensor<?xf32>) -> tensor<5x?xf32> {
  %r = "stablehlo.scatter"(%x, %i, %u) <{scatter_dimension_numbers = #stablehlo.scatter<
      inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], update_window_dims = [0]>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    stablehlo.return %b : tensor<f32>
  }) : (tensor<5x?xf32>, tensor<1xi32>, tensor<?xf32>) -> tensor<5x?xf32>
  return %r : tensor<5x?xf32>
}

// CHECK-LABEL: @add_one_box(
// CHECK-NEXT: "tfl.minimum"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.sum"
// CHECK-NEXT: "tfl.equal"(%{{.*}}, %arg1)
// CHECK-NEXT: "tfl.reduce_all"
// CHECK-NEXT: "tfl.select_v2"
// CHECK-NEXT: "tfl.add"
// CHECK-NEXT: "tfl.pad"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.reshape"(%arg2, %{{.*}})
// CHECK-NEXT: "tfl.minimum"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.expand_dims"
// CHECK-NEXT: "tfl.scatter_nd"
// CHECK-NEXT: "tfl.add"
// CHECK-NEXT: "tfl.slice"
// CHECK-NEXT: return
func.func @add_one_box(%x: tensor<5x2xf32>, %i: tensor<1xi32>, %u: tensor<2xf32>) -> tensor<5x2xf32> {
  %r = "stablehlo.scatter"(%x, %i, %u) <{scatter_dimension_numbers = #stablehlo.scatter<
      inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], update_window_dims = [0]>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<5x2xf32>, tensor<1xi32>, tensor<2xf32>) -> tensor<5x2xf32>
  return %r : tensor<5x2xf32>
}

// CHECK-LABEL: @set(
// CHECK-NEXT: "tfl.minimum"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.sum"
// CHECK-NEXT: "tfl.equal"(%{{.*}}, %arg1)
// CHECK-NEXT: "tfl.reduce_all"
// CHECK-NEXT: "tfl.select_v2"
// CHECK-NEXT: "tfl.add"
// CHECK-NEXT: "tfl.pad"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.minimum"
// CHECK-NEXT: "tfl.expand_dims"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.reshape"(%arg2, %{{.*}})
// CHECK-NEXT: "tfl.concatenation"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.sum"
// CHECK-NEXT: "tfl.unsorted_segment_max"
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.slice"
// CHECK-NEXT: return
func.func @set(%x: tensor<5x2xf32>, %i: tensor<3x1xi32>, %u: tensor<3x2xf32>) -> tensor<5x2xf32> {
  %r = "stablehlo.scatter"(%x, %i, %u) <{scatter_dimension_numbers = #stablehlo.scatter<
      inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], update_window_dims = [1], index_vector_dim = 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    stablehlo.return %b : tensor<f32>
  }) : (tensor<5x2xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> tensor<5x2xf32>
  return %r : tensor<5x2xf32>
}

// CHECK-LABEL: @add(
// CHECK-NEXT: "tfl.minimum"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.sum"
// CHECK-NEXT: "tfl.equal"(%{{.*}}, %arg1)
// CHECK-NEXT: "tfl.reduce_all"
// CHECK-NEXT: "tfl.select_v2"
// CHECK-NEXT: "tfl.add"
// CHECK-NEXT: "tfl.pad"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.minimum"
// CHECK-NEXT: "tfl.expand_dims"
// CHECK-NEXT: "tfl.scatter_nd"(%{{.*}}, %arg2, %{{.*}})
// CHECK-NEXT: "tfl.add"
// CHECK-NEXT: "tfl.slice"
// CHECK-NEXT: return
func.func @add(%x: tensor<5x2xf32>, %i: tensor<3x1xi32>, %u: tensor<3x2xf32>) -> tensor<5x2xf32> {
  %r = "stablehlo.scatter"(%x, %i, %u) <{scatter_dimension_numbers = #stablehlo.scatter<
      inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], update_window_dims = [1], index_vector_dim = 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<5x2xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> tensor<5x2xf32>
  return %r : tensor<5x2xf32>
}

// CHECK-LABEL: @maximum(
// CHECK-NEXT: "tfl.minimum"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.sum"
// CHECK-NEXT: "tfl.equal"(%{{.*}}, %arg1)
// CHECK-NEXT: "tfl.reduce_all"
// CHECK-NEXT: "tfl.select_v2"
// CHECK-NEXT: "tfl.add"
// CHECK-NEXT: "tfl.pad"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.minimum"
// CHECK-NEXT: "tfl.concatenation"(%{{.*}}, %arg2)
// CHECK-NEXT: "tfl.concatenation"
// CHECK-NEXT: "tfl.unsorted_segment_max"
// CHECK-NEXT: "tfl.slice"
// CHECK-NEXT: return
func.func @maximum(%x: tensor<5x2xf32>, %i: tensor<3x1xi32>, %u: tensor<3x2xf32>) -> tensor<5x2xf32> {
  %r = "stablehlo.scatter"(%x, %i, %u) <{scatter_dimension_numbers = #stablehlo.scatter<
      inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], update_window_dims = [1], index_vector_dim = 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<5x2xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> tensor<5x2xf32>
  return %r : tensor<5x2xf32>
}

// CHECK-LABEL: @subtract(
// CHECK-NEXT: "stablehlo.scatter"(%arg0, %arg1, %arg2)
// CHECK: return
func.func @subtract(%x: tensor<5x2xf32>, %i: tensor<3x1xi32>, %u: tensor<3x2xf32>) -> tensor<5x2xf32> {
  %r = "stablehlo.scatter"(%x, %i, %u) <{scatter_dimension_numbers = #stablehlo.scatter<
      inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], update_window_dims = [1], index_vector_dim = 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.subtract %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<5x2xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> tensor<5x2xf32>
  return %r : tensor<5x2xf32>
}

// CHECK-LABEL: @unknown_rows(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.shape"(%arg0)
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.pack"
// CHECK-NEXT: "tfl.sub"
// CHECK-NEXT: "tfl.minimum"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.sum"
// CHECK-NEXT: "tfl.equal"(%{{.*}}, %arg1)
// CHECK-NEXT: "tfl.reduce_all"
// CHECK-NEXT: "tfl.shape"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.select_v2"
// CHECK-NEXT: "tfl.range"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.slice"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.add"
// CHECK-NEXT: "tfl.pad"
// CHECK-NEXT: "tfl.minimum"
// CHECK-NEXT: "tfl.expand_dims"
// CHECK-NEXT: "tfl.shape"
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.scatter_nd"(%{{.*}}, %arg2, %{{.*}})
// CHECK-NEXT: "tfl.slice"
// CHECK-NEXT: "tfl.add"
// CHECK-NEXT: "tfl.slice"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: return
func.func @unknown_rows(%x: tensor<?x2xf32>, %i: tensor<3x1xi32>, %u: tensor<3x2xf32>) -> tensor<?x2xf32> {
  %r = "stablehlo.scatter"(%x, %i, %u) <{scatter_dimension_numbers = #stablehlo.scatter<
      inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], update_window_dims = [1], index_vector_dim = 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<?x2xf32>, tensor<3x1xi32>, tensor<3x2xf32>) -> tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

// CHECK-LABEL: @batch_of_one(
// CHECK: "tfl.slice"(%arg0
// CHECK-NEXT: "tfl.select_v2"{{.*}} -> tensor<1x1x4xf32>
// CHECK-NEXT: "tfl.dynamic_update_slice"(%arg0
func.func @batch_of_one(%x: tensor<1x5x4xf32>, %i: tensor<1x1xi32>, %u: tensor<1x4xf32>) -> tensor<1x5x4xf32> {
  %r = "stablehlo.scatter"(%x, %i, %u) <{scatter_dimension_numbers = #stablehlo.scatter<
      update_window_dims = [1], inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0],
      scatter_dims_to_operand_dims = [1], index_vector_dim = 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    stablehlo.return %b : tensor<f32>
  }) : (tensor<1x5x4xf32>, tensor<1x1xi32>, tensor<1x4xf32>) -> tensor<1x5x4xf32>
  return %r : tensor<1x5x4xf32>
}

// CHECK-LABEL: @batch_of_two(
// CHECK-NOT: tfl.dynamic_update_slice
func.func @batch_of_two(%x: tensor<2x5x4xf32>, %i: tensor<2x1xi32>, %u: tensor<2x4xf32>) -> tensor<2x5x4xf32> {
  %r = "stablehlo.scatter"(%x, %i, %u) <{scatter_dimension_numbers = #stablehlo.scatter<
      update_window_dims = [1], inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0],
      scatter_dims_to_operand_dims = [1], index_vector_dim = 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    stablehlo.return %b : tensor<f32>
  }) : (tensor<2x5x4xf32>, tensor<2x1xi32>, tensor<2x4xf32>) -> tensor<2x5x4xf32>
  return %r : tensor<2x5x4xf32>
}
