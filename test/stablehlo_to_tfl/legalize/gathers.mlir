// RUN: graft-opt %s --tfl-legalize-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @one_box(
// CHECK-NEXT: "tfl.minimum"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.concatenation"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.slice"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @one_box(%x: tensor<?x5xf32>, %i: tensor<1xi32>) -> tensor<?x3xf32> {
  %r = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: -1, 3>, dimension_numbers =
      #stablehlo.gather<offset_dims = [0, 1], start_index_map = [1]>}>
      : (tensor<?x5xf32>, tensor<1xi32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @embedding(
// CHECK-NEXT: "tfl.reshape"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.minimum"
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.gather"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @embedding(%x: tensor<5x3xf32>, %i: tensor<4x1xi32>) -> tensor<4x3xf32> {
  %r = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: 1, 3>, dimension_numbers =
      #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}>
      : (tensor<5x3xf32>, tensor<4x1xi32>) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}

// CHECK-LABEL: @parts_of_rows(
// CHECK-NEXT: "tfl.reshape"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.slice"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.minimum"
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: return
func.func @parts_of_rows(%x: tensor<5x3xf32>, %i: tensor<4x1xi32>) -> tensor<2x4xf32> {
  %r = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: 1, 2>, dimension_numbers =
      #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}>
      : (tensor<5x3xf32>, tensor<4x1xi32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @batched(
// CHECK-NEXT: "tfl.reshape"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.minimum"
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.gather"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @batched(%x: tensor<2x5xf32>, %i: tensor<2x3x1xi32>) -> tensor<2x3xf32> {
  %r = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: 1, 1>, dimension_numbers =
      #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
                        start_index_map = [1], index_vector_dim = 2>}>
      : (tensor<2x5xf32>, tensor<2x3x1xi32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @batch_is_not_first(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.minimum"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.sum"
// CHECK-NEXT: "tfl.add"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: return
func.func @batch_is_not_first(%x: tensor<5x2xf32>, %i: tensor<2x3x1xi32>) -> tensor<2x3xf32> {
  %r = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: 1, 1>, dimension_numbers =
      #stablehlo.gather<collapsed_slice_dims = [0], operand_batching_dims = [1], start_indices_batching_dims = [0],
                        start_index_map = [0], index_vector_dim = 2>}>
      : (tensor<5x2xf32>, tensor<2x3x1xi32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @windows(
// CHECK-NEXT: "tfl.minimum"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.sum"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.add"
// CHECK-NEXT: "tfl.gather"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @windows(%x: tensor<5x3xf32>, %i: tensor<4x1xi32>) -> tensor<4x2x3xf32> {
  %r = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: 2, 3>, dimension_numbers =
      #stablehlo.gather<offset_dims = [1, 2], start_index_map = [0], index_vector_dim = 1>}>
      : (tensor<5x3xf32>, tensor<4x1xi32>) -> tensor<4x2x3xf32>
  return %r : tensor<4x2x3xf32>
}

// CHECK-LABEL: @coordinates(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.minimum"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.sum"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.shape"(%arg0)
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.reduce_prod"
// CHECK-NEXT: "tfl.range"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.pack"
// CHECK-NEXT: "tfl.slice"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.add"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: return
func.func @coordinates(%x: tensor<?x3x4xf32>, %i: tensor<5x2xi32>) -> tensor<?x5xf32> {
  %r = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: -1, 1, 1>, dimension_numbers =
      #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [1, 2], start_index_map = [1, 2], index_vector_dim = 1>}>
      : (tensor<?x3x4xf32>, tensor<5x2xi32>) -> tensor<?x5xf32>
  return %r : tensor<?x5xf32>
}

// CHECK-LABEL: @windows_of_unknown_batch(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.minimum"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.sum"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.shape"(%arg0)
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.reduce_prod"
// CHECK-NEXT: "tfl.range"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.pack"
// CHECK-NEXT: "tfl.slice"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.add"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: return
func.func @windows_of_unknown_batch(%x: tensor<?x5xf32>, %i: tensor<4x1xi32>) -> tensor<?x4x2xf32> {
  %r = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: -1, 2>, dimension_numbers =
      #stablehlo.gather<offset_dims = [0, 2], start_index_map = [1], index_vector_dim = 1>}>
      : (tensor<?x5xf32>, tensor<4x1xi32>) -> tensor<?x4x2xf32>
  return %r : tensor<?x4x2xf32>
}

// CHECK-LABEL: @batched_coordinates(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.minimum"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.sum"
// CHECK-NEXT: "tfl.shape"(%arg0)
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.reduce_prod"
// CHECK-NEXT: "tfl.range"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.pack"
// CHECK-NEXT: "tfl.slice"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.add"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: return
func.func @batched_coordinates(%x: tensor<?x3x4xf32>, %i: tensor<?x2xi32>) -> tensor<?xf32> {
  %r = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: 1, 1, 1>, dimension_numbers =
      #stablehlo.gather<collapsed_slice_dims = [1, 2], operand_batching_dims = [0], start_indices_batching_dims = [0],
                        start_index_map = [1, 2], index_vector_dim = 1>}>
      : (tensor<?x3x4xf32>, tensor<?x2xi32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}
