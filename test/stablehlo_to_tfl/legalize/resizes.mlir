// RUN: graft-opt %s --tfl-legalize-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @nearest(
// CHECK-NEXT: "tfl.resize_nearest_neighbor"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @nearest(%x: tensor<1x2x2x3xf32>) -> tensor<1x4x4x3xf32> {
  %i = stablehlo.constant dense<[0, 0, 1, 1]> : tensor<4xi32>
  %t = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: 1, 1, 2, 3>, dimension_numbers =
      #stablehlo.gather<offset_dims = [0, 2, 3], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>}>
      : (tensor<1x2x2x3xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %r = "stablehlo.gather"(%t, %i) <{slice_sizes = array<i64: 1, 4, 1, 3>, dimension_numbers =
      #stablehlo.gather<offset_dims = [0, 1, 3], collapsed_slice_dims = [2], start_index_map = [2], index_vector_dim = 1>}>
      : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x4x4x3xf32>
  return %r : tensor<1x4x4x3xf32>
}

// CHECK-LABEL: @other_pixels(
// CHECK-NEXT: "tfl.gather"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: return
func.func @other_pixels(%x: tensor<1x2x2x3xf32>) -> tensor<1x4x4x3xf32> {
  %i = stablehlo.constant dense<[0, 1, 0, 1]> : tensor<4xi32>
  %t = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: 1, 1, 2, 3>, dimension_numbers =
      #stablehlo.gather<offset_dims = [0, 2, 3], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>}>
      : (tensor<1x2x2x3xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %r = "stablehlo.gather"(%t, %i) <{slice_sizes = array<i64: 1, 4, 1, 3>, dimension_numbers =
      #stablehlo.gather<offset_dims = [0, 1, 3], collapsed_slice_dims = [2], start_index_map = [2], index_vector_dim = 1>}>
      : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x4x4x3xf32>
  return %r : tensor<1x4x4x3xf32>
}

// CHECK-LABEL: @centre_on_an_edge(
// CHECK-NEXT: "tfl.gather"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: return
func.func @centre_on_an_edge(%x: tensor<1x2x2x3xf32>) -> tensor<1x3x3x3xf32> {
  %i = stablehlo.constant dense<[0, 1, 1]> : tensor<3xi32>
  %t = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: 1, 1, 2, 3>, dimension_numbers =
      #stablehlo.gather<offset_dims = [0, 2, 3], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>}>
      : (tensor<1x2x2x3xf32>, tensor<3xi32>) -> tensor<1x3x2x3xf32>
  %r = "stablehlo.gather"(%t, %i) <{slice_sizes = array<i64: 1, 3, 1, 3>, dimension_numbers =
      #stablehlo.gather<offset_dims = [0, 1, 3], collapsed_slice_dims = [2], start_index_map = [2], index_vector_dim = 1>}>
      : (tensor<1x3x2x3xf32>, tensor<3xi32>) -> tensor<1x3x3x3xf32>
  return %r : tensor<1x3x3x3xf32>
}

// CHECK-LABEL: @integers(
// CHECK-NEXT: "tfl.gather"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: return
func.func @integers(%x: tensor<1x2x2x3xi32>) -> tensor<1x4x4x3xi32> {
  %i = stablehlo.constant dense<[0, 0, 1, 1]> : tensor<4xi32>
  %t = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: 1, 1, 2, 3>, dimension_numbers =
      #stablehlo.gather<offset_dims = [0, 2, 3], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>}>
      : (tensor<1x2x2x3xi32>, tensor<4xi32>) -> tensor<1x4x2x3xi32>
  %r = "stablehlo.gather"(%t, %i) <{slice_sizes = array<i64: 1, 4, 1, 3>, dimension_numbers =
      #stablehlo.gather<offset_dims = [0, 1, 3], collapsed_slice_dims = [2], start_index_map = [2], index_vector_dim = 1>}>
      : (tensor<1x4x2x3xi32>, tensor<4xi32>) -> tensor<1x4x4x3xi32>
  return %r : tensor<1x4x4x3xi32>
}

// CHECK-LABEL: @bilinear(
// CHECK-NEXT: "tfl.resize_bilinear"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: return
func.func @bilinear(%x: tensor<1x2x2x3xf32>) -> tensor<1x3x4x4xf32> {
  %w = stablehlo.constant dense<[[1.0, 0.75, 0.25, 0.0], [0.0, 0.25, 0.75, 1.0]]> : tensor<2x4xf32>
  %t = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<1x2x2x3xf32>, tensor<2x4xf32>) -> tensor<1x2x3x4xf32>
  %r = stablehlo.dot_general %t, %w, contracting_dims = [1] x [0] : (tensor<1x2x3x4xf32>, tensor<2x4xf32>) -> tensor<1x3x4x4xf32>
  return %r : tensor<1x3x4x4xf32>
}

// CHECK-LABEL: @other_weights(
// CHECK-NEXT: "tfl.transpose"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.no_value"
// CHECK-NEXT: "tfl.fully_connected"
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: "tfl.fully_connected"
// CHECK-NEXT: return
func.func @other_weights(%x: tensor<1x2x2x3xf32>) -> tensor<1x3x4x4xf32> {
  %w = stablehlo.constant dense<[[1.0, 0.5, 0.5, 0.0], [0.0, 0.5, 0.5, 1.0]]> : tensor<2x4xf32>
  %t = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<1x2x2x3xf32>, tensor<2x4xf32>) -> tensor<1x2x3x4xf32>
  %r = stablehlo.dot_general %t, %w, contracting_dims = [1] x [0] : (tensor<1x2x3x4xf32>, tensor<2x4xf32>) -> tensor<1x3x4x4xf32>
  return %r : tensor<1x3x4x4xf32>
}

// CHECK-LABEL: @one_axis_twice(
// CHECK-NEXT: "tfl.transpose"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.no_value"
// CHECK-NEXT: "tfl.fully_connected"
// CHECK-NEXT: "tfl.fully_connected"
// CHECK-NEXT: return
func.func @one_axis_twice(%x: tensor<1x2x3x3xf32>) -> tensor<1x3x3x2xf32> {
  %w = stablehlo.constant dense<[[1.0, 0.0], [0.0, 1.0]]> : tensor<2x2xf32>
  %t = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<1x2x3x3xf32>, tensor<2x2xf32>) -> tensor<1x3x3x2xf32>
  %r = stablehlo.dot_general %t, %w, contracting_dims = [3] x [0] : (tensor<1x3x3x2xf32>, tensor<2x2xf32>) -> tensor<1x3x3x2xf32>
  return %r : tensor<1x3x3x2xf32>
}
