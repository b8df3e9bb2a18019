// RUN: graft-opt %s --tfl-prepare-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @reshape(
// CHECK-NEXT: "tf.Reshape"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @reshape(%x: tensor<2x3xf32>) -> tensor<6xf32> {
  %r = stablehlo.reshape %x : (tensor<2x3xf32>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @dynamic_reshape(
// CHECK-NEXT: "tf.Cast"(%arg1)
// CHECK-NEXT: "tf.Reshape"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @dynamic_reshape(%x: tensor<?x3xf32>, %s: tensor<1xi64>) -> tensor<?xf32> {
  %r = stablehlo.dynamic_reshape %x, %s : (tensor<?x3xf32>, tensor<1xi64>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @transpose(
// CHECK-NEXT: "tf.Transpose"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @transpose(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %r = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @reverse(
// CHECK-NEXT: "tf.ReverseV2"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @reverse(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %r = stablehlo.reverse %x, dims = [1] : tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @concatenate(
// CHECK-NEXT: "tf.ConcatV2"(%arg0, %arg1, %{{.*}})
// CHECK-NEXT: return
func.func @concatenate(%x: tensor<2xf32>, %y: tensor<3xf32>) -> tensor<5xf32> {
  %r = stablehlo.concatenate %x, %y, dim = 0 : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @size(
// CHECK-NEXT: "tf.Shape"(%arg0)
// CHECK-NEXT: "tf.GatherV2"
// CHECK-NEXT: return
func.func @size(%x: tensor<?x3xf32>) -> tensor<i32> {
  %r = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x3xf32>) -> tensor<i32>
  return %r : tensor<i32>
}

// CHECK-LABEL: @bitcast(
// CHECK-NEXT: "tf.Bitcast"(%arg0)
// CHECK-NEXT: return
func.func @bitcast(%x: tensor<2xf32>) -> tensor<2xi32> {
  %r = stablehlo.bitcast_convert %x : (tensor<2xf32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @slice(
// CHECK-NEXT: "tf.Slice"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @slice(%x: tensor<5xf32>) -> tensor<3xf32> {
  %r = stablehlo.slice %x [1:4] : (tensor<5xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @slice_with_steps(
// CHECK-NEXT: "tf.StridedSlice"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @slice_with_steps(%x: tensor<5xf32>) -> tensor<2xf32> {
  %r = stablehlo.slice %x [1:4:2] : (tensor<5xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @computed_bounds(
// CHECK-NEXT: "tf.StridedSlice"(%arg0, %arg1, %arg2, %arg3)
// CHECK-NEXT: return
func.func @computed_bounds(%x: tensor<?xf32>, %a: tensor<1xi32>, %b: tensor<1xi32>, %c: tensor<1xi32>) -> tensor<?xf32> {
  %r = stablehlo.real_dynamic_slice %x, %a, %b, %c : (tensor<?xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @dynamic_slice(
// CHECK-NEXT: "tf.Pack"(%arg1)
// CHECK-NEXT: "tf.Shape"(%arg0)
// CHECK-NEXT: "tf.Sub"
// CHECK-NEXT: "tf.Minimum"
// CHECK-NEXT: "tf.Maximum"
// CHECK-NEXT: "tf.Slice"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @dynamic_slice(%x: tensor<5xf32>, %i: tensor<i32>) -> tensor<2xf32> {
  %r = stablehlo.dynamic_slice %x, %i, sizes = [2] : (tensor<5xf32>, tensor<i32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @update(
// CHECK-NEXT: "tf.Pack"(%arg2)
// CHECK-NEXT: "tf.XlaDynamicUpdateSlice"(%arg0, %arg1, %{{.*}})
// CHECK-NEXT: return
func.func @update(%x: tensor<5xf32>, %u: tensor<2xf32>, %i: tensor<i32>) -> tensor<5xf32> {
  %r = stablehlo.dynamic_update_slice %x, %u, %i : (tensor<5xf32>, tensor<2xf32>, tensor<i32>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @update_at_wide_index(
// CHECK-NEXT: "tf.Pack"(%arg2)
// CHECK-NEXT: "tf.Shape"(%arg0)
// CHECK-NEXT: "tf.Cast"
// CHECK-NEXT: "tf.Minimum"
// CHECK-NEXT: "tf.Maximum"
// CHECK-NEXT: "tf.Cast"
// CHECK-NEXT: "tf.XlaDynamicUpdateSlice"(%arg0, %arg1, %{{.*}})
// CHECK-NEXT: return
func.func @update_at_wide_index(%x: tensor<5xf32>, %u: tensor<2xf32>, %i: tensor<i64>) -> tensor<5xf32> {
  %r = stablehlo.dynamic_update_slice %x, %u, %i : (tensor<5xf32>, tensor<2xf32>, tensor<i64>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @empty(
// CHECK-NEXT: return
func.func @empty(%x: tensor<0x3xf32>, %y: tensor<3x2xf32>) -> tensor<0x2xf32> {
  %r = stablehlo.dot_general %x, %y, contracting_dims = [1] x [0] : (tensor<0x3xf32>, tensor<3x2xf32>) -> tensor<0x2xf32>
  return %r : tensor<0x2xf32>
}

// CHECK-LABEL: @may_be_empty(
// CHECK-NEXT: "stablehlo.dot_general"(%arg0, %arg1){{.*}}rhs_contracting_dimensions = [0]
// CHECK-NEXT: return
func.func @may_be_empty(%x: tensor<?x3xf32>, %y: tensor<3x2xf32>) -> tensor<?x2xf32> {
  %r = stablehlo.dot_general %x, %y, contracting_dims = [1] x [0] : (tensor<?x3xf32>, tensor<3x2xf32>) -> tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

// CHECK-LABEL: @tied_weights(
// CHECK-NEXT: "stablehlo.dot_general"(%arg0, %arg1){{.*}}rhs_contracting_dimensions = [1]
// CHECK-NEXT: return
func.func @tied_weights(%x: tensor<2x3xf32>, %w: tensor<4x3xf32>) -> tensor<2x4xf32> {
  %y = stablehlo.transpose %w, dims = [1, 0] : (tensor<4x3xf32>) -> tensor<3x4xf32>
  %r = stablehlo.dot_general %x, %y, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @two_summed_axes(
// CHECK-NEXT: "tf.Transpose"(%arg1, %{{.*}})
// CHECK-NEXT: "stablehlo.dot_general"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @two_summed_axes(%x: tensor<3x4xf32>, %w: tensor<4x3xf32>) -> tensor<f32> {
  %y = stablehlo.transpose %w, dims = [1, 0] : (tensor<4x3xf32>) -> tensor<3x4xf32>
  %r = stablehlo.dot_general %x, %y, contracting_dims = [0, 1] x [0, 1] : (tensor<3x4xf32>, tensor<3x4xf32>) -> tensor<f32>
  return %r : tensor<f32>
}

// CHECK-LABEL: @batched_weights(
// CHECK-NEXT: "tf.Transpose"(%arg1, %{{.*}})
// CHECK-NEXT: "stablehlo.dot_general"(%arg0, %{{.*}}){{.*}}rhs_contracting_dimensions = [1]
// CHECK-NEXT: return
func.func @batched_weights(%x: tensor<3x4xf32>, %w: tensor<4x3xf32>) -> tensor<3xf32> {
  %y = stablehlo.transpose %w, dims = [1, 0] : (tensor<4x3xf32>) -> tensor<3x4xf32>
  %r = stablehlo.dot_general %x, %y, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<3x4xf32>, tensor<3x4xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @weights_of_rank_3(
// CHECK-NEXT: "tf.Transpose"(%arg1, %{{.*}})
// CHECK-NEXT: "stablehlo.dot_general"(%arg0, %{{.*}}){{.*}}rhs_contracting_dimensions = [0]
// CHECK-NEXT: return
func.func @weights_of_rank_3(%x: tensor<2x3xf32>, %w: tensor<4x3x5xf32>) -> tensor<2x4x5xf32> {
  %y = stablehlo.transpose %w, dims = [1, 0, 2] : (tensor<4x3x5xf32>) -> tensor<3x4x5xf32>
  %r = stablehlo.dot_general %x, %y, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x4x5xf32>) -> tensor<2x4x5xf32>
  return %r : tensor<2x4x5xf32>
}
