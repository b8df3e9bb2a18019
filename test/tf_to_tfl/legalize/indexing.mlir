// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @gather(
// CHECK-NEXT: %[[V0:.*]] = "tfl.gather"(%arg0, %arg1) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: return %[[V0]]
func.func @gather(%arg0: tensor<3x2xf32>, %arg1: tensor<2xi32>) -> tensor<2x2xf32> {
  %0 = "tf.Gather"(%arg0, %arg1) : (tensor<3x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: @gather_v2(
// CHECK-NEXT: %[[V0:.*]] = "tfl.gather"(%arg0, %arg1) <{axis = 1 : i32, batch_dims = 1 : i32}>
// CHECK-NEXT: return %[[V0]]
func.func @gather_v2(%arg0: tensor<2x3xf32>, %arg1: tensor<2x2xi64>) -> tensor<2x2xf32> {
  %c0 = arith.constant dense<1> : tensor<i32>
  %0 = "tf.GatherV2"(%arg0, %arg1, %c0) {batch_dims = 1} : (tensor<2x3xf32>, tensor<2x2xi64>, tensor<i32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: @gather_on_computed_axis_stays(
// CHECK: "tf.GatherV2"
func.func @gather_on_computed_axis_stays(%arg0: tensor<2x2xf32>, %arg1: tensor<i32>) -> tensor<?x?xf32> {
  %c0 = arith.constant dense<0> : tensor<1xi32>
  %0 = "tf.GatherV2"(%arg0, %c0, %arg1) : (tensor<2x2xf32>, tensor<1xi32>, tensor<i32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: @gather_nd(
// CHECK-NEXT: %[[V0:.*]] = "tfl.gather_nd"(%arg0, %arg1)
// CHECK-NEXT: return %[[V0]]
func.func @gather_nd(%arg0: tensor<3x2xf32>, %arg1: tensor<1x2xi32>) -> tensor<1xf32> {
  %0 = "tf.GatherNd"(%arg0, %arg1) : (tensor<3x2xf32>, tensor<1x2xi32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// CHECK-LABEL: @ignoring_bad_indices_stays(
// CHECK: "tf.GatherNd"
func.func @ignoring_bad_indices_stays(%arg0: tensor<3x2xf32>, %arg1: tensor<1x2xi32>) -> tensor<1xf32> {
  %0 = "tf.GatherNd"(%arg0, %arg1) {bad_indices_policy = "IGNORE"} : (tensor<3x2xf32>, tensor<1x2xi32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// CHECK-LABEL: @scatter_nd(
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg0) {{.*}} -> tensor<2x1xi32>
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<4> : tensor<1xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.scatter_nd"(%[[V0]], %arg1, %[[C0]])
// CHECK-NEXT: return %[[V1]]
func.func @scatter_nd(%arg0: tensor<2x1xi64>, %arg1: tensor<2xf32>) -> tensor<4xf32> {
  %c0 = arith.constant dense<4> : tensor<1xi64>
  %0 = "tf.ScatterNd"(%arg0, %arg1, %c0) : (tensor<2x1xi64>, tensor<2xf32>, tensor<1xi64>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @tensor_scatter_add(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<4> : tensor<1xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.scatter_nd"(%arg1, %arg2, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.add"(%arg0, %[[V0]]) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V1]]
func.func @tensor_scatter_add(%arg0: tensor<4xf32>, %arg1: tensor<2x1xi32>, %arg2: tensor<2xf32>) -> tensor<4xf32> {
  %0 = "tf.TensorScatterAdd"(%arg0, %arg1, %arg2) : (tensor<4xf32>, tensor<2x1xi32>, tensor<2xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @tensor_scatter_update(
// CHECK-DAG: %[[OLD_ROWS:.*]] = arith.constant dense<[0, 1, 2, 3]>
// CHECK-DAG: %[[NEW_ROWS:.*]] = arith.constant dense<[4, 5]>
// CHECK-DAG: %[[ALL:.*]] = "tfl.concatenation"{{.*}} -> tensor<6x2xf32>
// CHECK-DAG: %[[UPDATED:.*]] = "tfl.unsorted_segment_max"(%[[NEW_ROWS]],
// CHECK: %[[LAST:.*]] = "tfl.maximum"(%[[UPDATED]], %[[OLD_ROWS]])
// CHECK: "tfl.gather"(%[[ALL]], %[[LAST]])
func.func @tensor_scatter_update(%arg0: tensor<4x2xf32>, %arg1: tensor<2x1xi32>, %arg2: tensor<2x2xf32>) -> tensor<4x2xf32> {
  %0 = "tf.TensorScatterUpdate"(%arg0, %arg1, %arg2) : (tensor<4x2xf32>, tensor<2x1xi32>, tensor<2x2xf32>) -> tensor<4x2xf32>
  return %0 : tensor<4x2xf32>
}

// CHECK-LABEL: @update_of_dynamic_cache(
// CHECK-NOT: "tf.
// CHECK: "tfl.unsorted_segment_max"
// CHECK-NOT: "tf.
// CHECK: return
func.func @update_of_dynamic_cache(%arg0: tensor<?x?x4xf32>, %arg1: tensor<?x2xi64>, %arg2: tensor<?x4xf32>) -> tensor<?x?x4xf32> {
  %0 = "tf.TensorScatterUpdate"(%arg0, %arg1, %arg2) : (tensor<?x?x4xf32>, tensor<?x2xi64>, tensor<?x4xf32>) -> tensor<?x?x4xf32>
  return %0 : tensor<?x?x4xf32>
}

// CHECK-LABEL: @update_at_coordinates_of_unknown_length_stays(
// CHECK: "tf.TensorScatterUpdate"
func.func @update_at_coordinates_of_unknown_length_stays(%arg0: tensor<4x2xf32>, %arg1: tensor<2x?xi32>, %arg2: tensor<2x2xf32>) -> tensor<4x2xf32> {
  %0 = "tf.TensorScatterUpdate"(%arg0, %arg1, %arg2) : (tensor<4x2xf32>, tensor<2x?xi32>, tensor<2x2xf32>) -> tensor<4x2xf32>
  return %0 : tensor<4x2xf32>
}

// CHECK-LABEL: @sparse_to_dense(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[2, 3]> : tensor<2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<9.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.sparse_to_dense"(%arg0, %[[C0]], %arg1, %[[C1]])
// CHECK-NEXT: return %[[V0]]
func.func @sparse_to_dense(%arg0: tensor<2x2xi32>, %arg1: tensor<2xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %c1 = arith.constant dense<9.0> : tensor<f32>
  %0 = "tf.SparseToDense"(%arg0, %c0, %arg1, %c1) : (tensor<2x2xi32>, tensor<2xi32>, tensor<2xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @sparse_to_dense_above_rank_limit_stays(
// CHECK: "tf.SparseToDense"
func.func @sparse_to_dense_above_rank_limit_stays(%arg0: tensor<1x5xi32>, %arg1: tensor<1xf32>) -> tensor<1x1x1x1x1xf32> {
  %c0 = arith.constant dense<1> : tensor<5xi32>
  %c1 = arith.constant dense<9.0> : tensor<f32>
  %0 = "tf.SparseToDense"(%arg0, %c0, %arg1, %c1) : (tensor<1x5xi32>, tensor<5xi32>, tensor<1xf32>, tensor<f32>) -> tensor<1x1x1x1x1xf32>
  return %0 : tensor<1x1x1x1x1xf32>
}

// CHECK-LABEL: @one_hot(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<3> : tensor<i32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<1.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.one_hot"(%arg0, %[[C0]], %[[C1]], %[[C2]]) <{axis = 0 : i32}>
// CHECK-NEXT: return %[[V0]]
func.func @one_hot(%arg0: tensor<3xi32>) -> tensor<3x3xf32> {
  %c0 = arith.constant dense<3> : tensor<i32>
  %c1 = arith.constant dense<1.0> : tensor<f32>
  %c2 = arith.constant dense<0.0> : tensor<f32>
  %0 = "tf.OneHot"(%arg0, %c0, %c1, %c2) {axis = 0} : (tensor<3xi32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<3x3xf32>
  return %0 : tensor<3x3xf32>
}

// CHECK-LABEL: @where(
// CHECK-NEXT: %[[V0:.*]] = "tfl.where"(%arg0)
// CHECK-NEXT: return %[[V0]]
func.func @where(%arg0: tensor<2x3xi1>) -> tensor<?x2xi64> {
  %0 = "tf.Where"(%arg0) : (tensor<2x3xi1>) -> tensor<?x2xi64>
  return %0 : tensor<?x2xi64>
}

// CHECK-LABEL: @unique(
// CHECK-NEXT: %[[V0:.*]]:2 = "tfl.unique"(%arg0)
// CHECK-NEXT: return %[[V0]]#0, %[[V0]]#1
func.func @unique(%arg0: tensor<6xi32>) -> (tensor<?xi32>, tensor<6xi32>) {
  %0:2 = "tf.Unique"(%arg0) : (tensor<6xi32>) -> (tensor<?xi32>, tensor<6xi32>)
  return %0#0, %0#1 : tensor<?xi32>, tensor<6xi32>
}

// CHECK-LABEL: @resizes(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[5, 4]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.resize_bilinear"(%arg0, %[[C0]]) <{align_corners = false, half_pixel_centers = true}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.resize_nearest_neighbor"(%arg0, %[[C0]]) <{align_corners = true, half_pixel_centers = false}>
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @resizes(%arg0: tensor<1x3x3x2xf32>) -> (tensor<1x5x4x2xf32>, tensor<1x5x4x2xf32>) {
  %c0 = arith.constant dense<[5, 4]> : tensor<2xi32>
  %0 = "tf.ResizeBilinear"(%arg0, %c0) {half_pixel_centers = true} : (tensor<1x3x3x2xf32>, tensor<2xi32>) -> tensor<1x5x4x2xf32>
  %1 = "tf.ResizeNearestNeighbor"(%arg0, %c0) {align_corners = true} : (tensor<1x3x3x2xf32>, tensor<2xi32>) -> tensor<1x5x4x2xf32>
  return %0, %1 : tensor<1x5x4x2xf32>, tensor<1x5x4x2xf32>
}

// CHECK-LABEL: @resize_of_bytes(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[5, 4]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg0) {{.*}} -> tensor<1x3x3x2xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.resize_bilinear"(%[[V0]], %[[C0]]) <{align_corners = false, half_pixel_centers = false}>
// CHECK-NEXT: return %[[V1]]
func.func @resize_of_bytes(%arg0: tensor<1x3x3x2xui8>) -> tensor<1x5x4x2xf32> {
  %c0 = arith.constant dense<[5, 4]> : tensor<2xi32>
  %0 = "tf.ResizeBilinear"(%arg0, %c0) : (tensor<1x3x3x2xui8>, tensor<2xi32>) -> tensor<1x5x4x2xf32>
  return %0 : tensor<1x5x4x2xf32>
}

// CHECK-LABEL: @scatter_ignoring_bad_indices_stays(
// CHECK: "tf.ScatterNd"(%arg0
func.func @scatter_ignoring_bad_indices_stays(%arg0: tensor<2x1xi32>, %arg1: tensor<2xf32>, %arg2: tensor<1xi32>) -> tensor<?xf32> {
  %0 = "tf.ScatterNd"(%arg0, %arg1, %arg2) {bad_indices_policy = "IGNORE"} : (tensor<2x1xi32>, tensor<2xf32>, tensor<1xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @update_ignoring_bad_indices_stays(
// CHECK: "tf.TensorScatterUpdate"(%arg0
func.func @update_ignoring_bad_indices_stays(%arg0: tensor<4xf32>, %arg1: tensor<2x1xi32>, %arg2: tensor<2xf32>) -> tensor<4xf32> {
  %0 = "tf.TensorScatterUpdate"(%arg0, %arg1, %arg2) {bad_indices_policy = "IGNORE"} : (tensor<4xf32>, tensor<2x1xi32>, tensor<2xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @scatter_into_any_size(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 0]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.maximum"(%arg2, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.scatter_nd"(%arg0, %arg1, %[[V0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0> : tensor<2xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.slice"(%[[V1]], %[[C1]], %arg2) {{.*}} -> tensor<?x3xf32>
// CHECK-NEXT: return %[[V2]]
func.func @scatter_into_any_size(%arg0: tensor<?x1xi32>, %arg1: tensor<?x3xf32>, %arg2: tensor<2xi32>) -> tensor<?x3xf32> {
  %0 = "tf.ScatterNd"(%arg0, %arg1, %arg2) : (tensor<?x1xi32>, tensor<?x3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  return %0 : tensor<?x3xf32>
}

// CHECK-LABEL: @sparse_to_dense_of_one_value(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[3, 4]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tfl.gather"(%[[V0]], %[[C0]]) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.pack"(%[[V1]]) <{axis = 0 : i32, values_count = 1 : i32}>
// CHECK-NEXT: %[[V3:.*]] = "tfl.fill"(%[[V2]], %arg1)
// CHECK-NEXT: %[[V4:.*]] = "tfl.sparse_to_dense"(%arg0, %[[C1]], %[[V3]], %arg2)
// CHECK-NEXT: return %[[V4]]
func.func @sparse_to_dense_of_one_value(%arg0: tensor<?x2xi32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<3x4xf32> {
  %c0 = arith.constant dense<[3, 4]> : tensor<2xi32>
  %0 = "tf.SparseToDense"(%arg0, %c0, %arg1, %arg2) : (tensor<?x2xi32>, tensor<2xi32>, tensor<f32>, tensor<f32>) -> tensor<3x4xf32>
  return %0 : tensor<3x4xf32>
}
