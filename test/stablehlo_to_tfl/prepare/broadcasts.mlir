// RUN: graft-opt %s --tfl-prepare-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @last_axes(
// CHECK-NEXT: "tf.BroadcastTo"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @last_axes(%x: tensor<3xf32>) -> tensor<4x2x3xf32> {
  %t = stablehlo.broadcast_in_dim %x, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
  %r = stablehlo.broadcast_in_dim %t, dims = [1, 2] : (tensor<2x3xf32>) -> tensor<4x2x3xf32>
  return %r : tensor<4x2x3xf32>
}

// CHECK-LABEL: @first_axis(
// CHECK-NEXT: "tf.Reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.BroadcastTo"
// CHECK-NEXT: return
func.func @first_axis(%x: tensor<3xf32>) -> tensor<3x2xf32> {
  %r = stablehlo.broadcast_in_dim %x, dims = [0] : (tensor<3xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @permuted(
// CHECK-NEXT: "tf.Transpose"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.Reshape"
// CHECK-NEXT: "tf.BroadcastTo"
// CHECK-NEXT: return
func.func @permuted(%x: tensor<2x3xf32>) -> tensor<3x4x2xf32> {
  %r = stablehlo.broadcast_in_dim %x, dims = [2, 0] : (tensor<2x3xf32>) -> tensor<3x4x2xf32>
  return %r : tensor<3x4x2xf32>
}

// CHECK-LABEL: @only_unit_axes(
// CHECK-NEXT: "tf.Reshape"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @only_unit_axes(%x: tensor<?xf32>, %s: tensor<2xi32>) -> tensor<?x1xf32> {
  %r = stablehlo.dynamic_broadcast_in_dim %x, %s, dims = [0] {known_nonexpanding_dimensions = array<i64: 0>} : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
  return %r : tensor<?x1xf32>
}

// CHECK-LABEL: @kept_size(
// CHECK-NEXT: "tf.Reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.Shape"
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: "tf.BroadcastTo"
// CHECK-NEXT: return
func.func @kept_size(%x: tensor<?xf32>, %s: tensor<2xi32>) -> tensor<?x3xf32> {
  %r = stablehlo.dynamic_broadcast_in_dim %x, %s, dims = [0] {known_nonexpanding_dimensions = array<i64: 0>} : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @size_may_grow(
// CHECK-NEXT: "tf.Reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.BroadcastTo"(%{{.*}}, %arg1)
// CHECK-NEXT: return
func.func @size_may_grow(%x: tensor<?xf32>, %s: tensor<2xi32>) -> tensor<?x1xf32> {
  %r = stablehlo.dynamic_broadcast_in_dim %x, %s, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
  return %r : tensor<?x1xf32>
}

// CHECK-LABEL: @keep_dims(
// CHECK-NEXT: "tf.Sum"(%arg0, %{{.*}}){{.*}}keep_dims = true
// CHECK-NEXT: return
func.func @keep_dims(%x: tensor<2x3xf32>) -> tensor<2x1xf32> {
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %t = stablehlo.reduce(%x init: %s) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  %r = stablehlo.broadcast_in_dim %t, dims = [0] : (tensor<2xf32>) -> tensor<2x1xf32>
  return %r : tensor<2x1xf32>
}

// CHECK-LABEL: @shared_sum(
// CHECK-NEXT: "tf.Sum"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.Reshape"
// CHECK-NEXT: return
func.func @shared_sum(%x: tensor<2x3xf32>) -> (tensor<2x1xf32>, tensor<2xf32>) {
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %t = stablehlo.reduce(%x init: %s) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  %r = stablehlo.broadcast_in_dim %t, dims = [0] : (tensor<2xf32>) -> tensor<2x1xf32>
  return %r, %t : tensor<2x1xf32>, tensor<2xf32>
}

// CHECK-LABEL: @other_rank(
// CHECK-NEXT: "tf.Sum"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.Reshape"
// CHECK-NEXT: return
func.func @other_rank(%x: tensor<2x3xf32>) -> tensor<2x1x1xf32> {
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %t = stablehlo.reduce(%x init: %s) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  %r = stablehlo.broadcast_in_dim %t, dims = [0] : (tensor<2xf32>) -> tensor<2x1x1xf32>
  return %r : tensor<2x1x1xf32>
}

// CHECK-LABEL: @other_axis(
// CHECK-NEXT: "tf.Sum"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.BroadcastTo"
// CHECK-NEXT: return
func.func @other_axis(%x: tensor<2x3xf32>) -> tensor<1x2xf32> {
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %t = stablehlo.reduce(%x init: %s) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  %r = stablehlo.broadcast_in_dim %t, dims = [1] : (tensor<2xf32>) -> tensor<1x2xf32>
  return %r : tensor<1x2xf32>
}

// CHECK-LABEL: @iota(
// CHECK-NEXT: "tf.BroadcastTo"
// CHECK-NEXT: return
func.func @iota() -> tensor<3x2xi32> {
  %r = stablehlo.iota dim = 0 : tensor<3x2xi32>
  return %r : tensor<3x2xi32>
}

// CHECK-LABEL: @iota_of_unknown_length(
// CHECK-NEXT: "tf.GatherV2"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.Range"
// CHECK-NEXT: "tf.Cast"
// CHECK-NEXT: "tf.Reshape"
// CHECK-NEXT: "tf.BroadcastTo"(%{{.*}}, %arg0)
// CHECK-NEXT: return
func.func @iota_of_unknown_length(%s: tensor<1xi32>) -> tensor<?xf32> {
  %r = stablehlo.dynamic_iota %s, dim = 0 : (tensor<1xi32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}
