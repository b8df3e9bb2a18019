// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @known_size(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<3> : tensor<i32>
// CHECK-NEXT: return %[[C0]]
func.func @known_size(%arg0: tensor<?x3x4xf32>) -> tensor<i32> {
  %c0 = arith.constant dense<1> : tensor<1xi32>
  %c1 = arith.constant dense<2> : tensor<1xi32>
  %0 = "tf.Shape"(%arg0) : (tensor<?x3x4xf32>) -> tensor<3xi32>
  %1 = "tf.StridedSlice"(%0, %c0, %c1, %c0) {shrink_axis_mask = 1} : (tensor<3xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  return %1 : tensor<i32>
}

// CHECK-LABEL: @unknown_size_stays(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<0> : tensor<1xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<1> : tensor<1xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tfl.strided_slice"(%[[V0]], %[[C0]], %[[C1]], %[[C1]]) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 1 : i32}>
// CHECK-NEXT: return %[[V1]]
func.func @unknown_size_stays(%arg0: tensor<?x3xf32>) -> tensor<i32> {
  %c0 = arith.constant dense<0> : tensor<1xi32>
  %c1 = arith.constant dense<1> : tensor<1xi32>
  %0 = "tf.Shape"(%arg0) : (tensor<?x3xf32>) -> tensor<2xi32>
  %1 = "tf.StridedSlice"(%0, %c0, %c1, %c1) {shrink_axis_mask = 1} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  return %1 : tensor<i32>
}

// CHECK-LABEL: @known_sizes(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[3, 4]> : tensor<2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[4, 3]> : tensor<2xi32>
// CHECK-NEXT: return %[[C0]], %[[C1]]
func.func @known_sizes(%arg0: tensor<?x3x4xf32>) -> (tensor<2xi32>, tensor<2xi32>) {
  %c0 = arith.constant dense<1> : tensor<1xi32>
  %c1 = arith.constant dense<2> : tensor<1xi32>
  %c2 = arith.constant dense<[2, 1]> : tensor<2xi32>
  %c3 = arith.constant dense<0> : tensor<i32>
  %0 = "tf.Shape"(%arg0) : (tensor<?x3x4xf32>) -> tensor<3xi32>
  %1 = "tf.Slice"(%0, %c0, %c1) : (tensor<3xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %2 = "tf.GatherV2"(%0, %c2, %c3) : (tensor<3xi32>, tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  return %1, %2 : tensor<2xi32>, tensor<2xi32>
}

// CHECK-LABEL: @entry_of_pack(
// CHECK-NEXT: return %arg1, %arg0
func.func @entry_of_pack(%arg0: tensor<i32>, %arg1: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %c0 = arith.constant dense<1> : tensor<1xi32>
  %c1 = arith.constant dense<2> : tensor<1xi32>
  %c2 = arith.constant dense<0> : tensor<i32>
  %0 = "tf.Pack"(%arg0, %arg1) : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
  %1 = "tf.StridedSlice"(%0, %c0, %c1, %c0) {shrink_axis_mask = 1} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
  %2 = "tf.GatherV2"(%0, %c2, %c2) : (tensor<2xi32>, tensor<i32>, tensor<i32>) -> tensor<i32>
  return %1, %2 : tensor<i32>, tensor<i32>
}

// CHECK-LABEL: @row_of_pack_stays(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<1xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<2> : tensor<1xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.pack"(%arg0, %arg1) <{axis = 1 : i32, values_count = 2 : i32}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.strided_slice"(%[[V0]], %[[C0]], %[[C1]], %[[C0]]) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 1 : i32}>
// CHECK-NEXT: return %[[V1]]
func.func @row_of_pack_stays(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) -> tensor<2xi32> {
  %c0 = arith.constant dense<1> : tensor<1xi32>
  %c1 = arith.constant dense<2> : tensor<1xi32>
  %0 = "tf.Pack"(%arg0, %arg1) {axis = 1} : (tensor<2xi32>, tensor<2xi32>) -> tensor<2x2xi32>
  %1 = "tf.StridedSlice"(%0, %c0, %c1, %c0) {shrink_axis_mask = 1} : (tensor<2x2xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// CHECK-LABEL: @unpacked_shape(
// CHECK-NEXT: %[[V0:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.gather"(%[[V0]], %[[C0]]) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<3> : tensor<i32>
// CHECK-NEXT: return %[[V1]], %[[C1]]
func.func @unpacked_shape(%arg0: tensor<?x3xf32>) -> (tensor<i32>, tensor<i32>) {
  %0 = "tf.Shape"(%arg0) : (tensor<?x3xf32>) -> tensor<2xi32>
  %1:2 = "tf.Unpack"(%0) : (tensor<2xi32>) -> (tensor<i32>, tensor<i32>)
  return %1#0, %1#1 : tensor<i32>, tensor<i32>
}

// CHECK-LABEL: @unpacked_unknown_sizes_stay(
// CHECK-NEXT: %[[V0:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[V1:.*]]:2 = "tfl.unpack"(%[[V0]]) <{axis = 0 : i32, num = 2 : i32}>
// CHECK-NEXT: return %[[V1]]#0, %[[V1]]#1
func.func @unpacked_unknown_sizes_stay(%arg0: tensor<?x?xf32>) -> (tensor<i32>, tensor<i32>) {
  %0 = "tf.Shape"(%arg0) : (tensor<?x?xf32>) -> tensor<2xi32>
  %1:2 = "tf.Unpack"(%0) : (tensor<2xi32>) -> (tensor<i32>, tensor<i32>)
  return %1#0, %1#1 : tensor<i32>, tensor<i32>
}

// CHECK-LABEL: @shape_of_fill(
// CHECK-NEXT: return %arg0
func.func @shape_of_fill(%arg0: tensor<2xi32>) -> tensor<2xi32> {
  %c0 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tf.Fill"(%arg0, %c0) : (tensor<2xi32>, tensor<f32>) -> tensor<?x?xf32>
  %1 = "tf.Shape"(%0) : (tensor<?x?xf32>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// CHECK-LABEL: @wider_shape_of_fill_stays(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.fill"(%arg0, %[[C0]]) {{.*}} -> tensor<?x?xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.shape"(%[[V0]])
// CHECK-NEXT: return %[[V1]]
func.func @wider_shape_of_fill_stays(%arg0: tensor<2xi32>) -> tensor<2xi64> {
  %c0 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tf.Fill"(%arg0, %c0) : (tensor<2xi32>, tensor<f32>) -> tensor<?x?xf32>
  %1 = "tf.Shape"(%0) : (tensor<?x?xf32>) -> tensor<2xi64>
  return %1 : tensor<2xi64>
}

// CHECK-LABEL: @shape_of_broadcast(
// CHECK-NEXT: return %arg1
func.func @shape_of_broadcast(%arg0: tensor<3xf32>, %arg1: tensor<2xi32>) -> tensor<2xi32> {
  %0 = "tf.BroadcastTo"(%arg0, %arg1) : (tensor<3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  %1 = "tf.Shape"(%0) : (tensor<?x3xf32>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// CHECK-LABEL: @reshape_by_pack(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[-1, 12]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg0, %[[C0]]) {{.*}} -> tensor<?x12xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.neg"(%[[V0]])
// CHECK-NEXT: return %[[V1]]
func.func @reshape_by_pack(%arg0: tensor<?x3x4xf32>) -> tensor<?x12xf32> {
  %c0 = arith.constant dense<0> : tensor<1xi32>
  %c1 = arith.constant dense<1> : tensor<1xi32>
  %c2 = arith.constant dense<2> : tensor<1xi32>
  %c3 = arith.constant dense<3> : tensor<1xi32>
  %0 = "tf.Shape"(%arg0) : (tensor<?x3x4xf32>) -> tensor<*xi32>
  %1 = "tf.StridedSlice"(%0, %c0, %c1, %c1) {shrink_axis_mask = 1} : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
  %2 = "tf.StridedSlice"(%0, %c1, %c2, %c1) {shrink_axis_mask = 1} : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
  %3 = "tf.StridedSlice"(%0, %c2, %c3, %c1) {shrink_axis_mask = 1} : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
  %4 = "tf.Mul"(%2, %3) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  %5 = "tf.Pack"(%1, %4) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  %6 = "tf.Reshape"(%arg0, %5) : (tensor<?x3x4xf32>, tensor<*xi32>) -> tensor<*xf32>
  %7 = "tf.Neg"(%6) : (tensor<*xf32>) -> tensor<?x12xf32>
  return %7 : tensor<?x12xf32>
}

// CHECK-LABEL: @reshape_by_concatenation(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<0> : tensor<1xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<2> : tensor<1xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<1> : tensor<1xi32>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<2> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tfl.strided_slice"(%[[V0]], %[[C0]], %[[C1]], %[[C2]]) <{begin_mask = 1 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.concatenation"(%[[V1]], %[[C3]]) <{axis = 0 : i32, fused_activation_function = "NONE"}>
// CHECK-NEXT: %[[V3:.*]] = "tfl.reshape"(%arg0, %[[V2]]) {{.*}} -> tensor<?x?x2x2xf32>
// CHECK-NEXT: %[[V4:.*]] = "tfl.neg"(%[[V3]])
// CHECK-NEXT: return %[[V4]]
func.func @reshape_by_concatenation(%arg0: tensor<?x?x4xf32>) -> tensor<?x?x2x2xf32> {
  %c0 = arith.constant dense<0> : tensor<1xi32>
  %c1 = arith.constant dense<2> : tensor<1xi32>
  %c2 = arith.constant dense<1> : tensor<1xi32>
  %c3 = arith.constant dense<2> : tensor<2xi32>
  %c4 = arith.constant dense<0> : tensor<i32>
  %0 = "tf.Shape"(%arg0) : (tensor<?x?x4xf32>) -> tensor<*xi32>
  %1 = "tf.StridedSlice"(%0, %c0, %c1, %c2) {begin_mask = 1} : (tensor<*xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
  %2 = "tf.ConcatV2"(%1, %c3, %c4) : (tensor<*xi32>, tensor<2xi32>, tensor<i32>) -> tensor<*xi32>
  %3 = "tf.Reshape"(%arg0, %2) : (tensor<?x?x4xf32>, tensor<*xi32>) -> tensor<*xf32>
  %4 = "tf.Neg"(%3) : (tensor<*xf32>) -> tensor<?x?x2x2xf32>
  return %4 : tensor<?x?x2x2xf32>
}

// CHECK-LABEL: @reshape_by_shape(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[-1, 3]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg0, %[[C0]]) {{.*}} -> tensor<?x3xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.neg"(%[[V0]])
// CHECK-NEXT: return %[[V1]]
func.func @reshape_by_shape(%arg0: tensor<?xf32>, %arg1: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = "tf.Shape"(%arg1) : (tensor<?x3xf32>) -> tensor<*xi32>
  %1 = "tf.Reshape"(%arg0, %0) : (tensor<?xf32>, tensor<*xi32>) -> tensor<*xf32>
  %2 = "tf.Neg"(%1) : (tensor<*xf32>) -> tensor<?x3xf32>
  return %2 : tensor<?x3xf32>
}

// CHECK-LABEL: @broadcast_and_fill_are_refined(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<3> : tensor<i32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<1.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.pack"(%arg1, %[[C0]]) <{axis = 0 : i32, values_count = 2 : i32}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.broadcast_to"(%arg0, %[[V0]]) {{.*}} -> tensor<?x3xf32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.fill"(%[[V0]], %[[C1]]) {{.*}} -> tensor<?x3xf32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.add"(%[[V1]], %[[V2]]) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V3]]
func.func @broadcast_and_fill_are_refined(%arg0: tensor<3xf32>, %arg1: tensor<i32>) -> tensor<?x3xf32> {
  %c0 = arith.constant dense<3> : tensor<i32>
  %c1 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tf.Pack"(%arg1, %c0) : (tensor<i32>, tensor<i32>) -> tensor<*xi32>
  %1 = "tf.BroadcastTo"(%arg0, %0) : (tensor<3xf32>, tensor<*xi32>) -> tensor<*xf32>
  %2 = "tf.Fill"(%0, %c1) : (tensor<*xi32>, tensor<f32>) -> tensor<*xf32>
  %3 = "tf.AddV2"(%1, %2) : (tensor<*xf32>, tensor<*xf32>) -> tensor<?x3xf32>
  return %3 : tensor<?x3xf32>
}

// CHECK-LABEL: @broadcast_to_by_pack(
// CHECK: "tfl.broadcast_to"({{.*}} -> tensor<?x3xf32>
func.func @broadcast_to_by_pack(%a: tensor<f32>, %n: tensor<i32>) -> tensor<?x3xf32> {
  %c = arith.constant dense<3> : tensor<i32>
  %s = "tfl.pack"(%n, %c) <{axis = 0 : i32, values_count = 2 : i32}> : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
  %t = "tfl.broadcast_to"(%a, %s) : (tensor<f32>, tensor<2xi32>) -> tensor<?x?xf32>
  %r = "tfl.neg"(%t) : (tensor<?x?xf32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @broadcast_to_by_concatenation(
// CHECK: "tfl.broadcast_to"({{.*}} -> tensor<?x3xf32>
func.func @broadcast_to_by_concatenation(%a: tensor<f32>, %n: tensor<1xi32>) -> tensor<?x3xf32> {
  %c = arith.constant dense<3> : tensor<1xi32>
  %s = "tfl.concatenation"(%n, %c) <{axis = 0 : i32, fused_activation_function = "NONE"}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %t = "tfl.broadcast_to"(%a, %s) : (tensor<f32>, tensor<2xi32>) -> tensor<?x?xf32>
  %r = "tfl.neg"(%t) : (tensor<?x?xf32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @broadcast_to_by_shape(
// CHECK: "tfl.broadcast_to"({{.*}} -> tensor<?x3xf32>
func.func @broadcast_to_by_shape(%a: tensor<f32>, %x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %s = "tfl.shape"(%x) : (tensor<?x3xf32>) -> tensor<2xi32>
  %t = "tfl.broadcast_to"(%a, %s) : (tensor<f32>, tensor<2xi32>) -> tensor<?x?xf32>
  %r = "tfl.neg"(%t) : (tensor<?x?xf32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @fill_by_concatenation(
// CHECK: "tfl.fill"({{.*}} -> tensor<?x3xf32>
func.func @fill_by_concatenation(%a: tensor<f32>, %n: tensor<1xi32>) -> tensor<?x3xf32> {
  %c = arith.constant dense<3> : tensor<1xi32>
  %s = "tfl.concatenation"(%n, %c) <{axis = 0 : i32, fused_activation_function = "NONE"}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %t = "tfl.fill"(%s, %a) : (tensor<2xi32>, tensor<f32>) -> tensor<?x?xf32>
  %r = "tfl.neg"(%t) : (tensor<?x?xf32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @fill_by_shape(
// CHECK: "tfl.fill"({{.*}} -> tensor<?x3xf32>
func.func @fill_by_shape(%a: tensor<f32>, %x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %s = "tfl.shape"(%x) : (tensor<?x3xf32>) -> tensor<2xi32>
  %t = "tfl.fill"(%s, %a) : (tensor<2xi32>, tensor<f32>) -> tensor<?x?xf32>
  %r = "tfl.neg"(%t) : (tensor<?x?xf32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @entry_of_minimum(
// CHECK: "tfl.gather"(%arg0
// CHECK: "tfl.minimum"{{.*}} -> tensor<1xi32>
func.func @entry_of_minimum(%x: tensor<3xi32>, %y: tensor<1xi32>) -> tensor<1xi32> {
  %0 = "tfl.minimum"(%x, %y) : (tensor<3xi32>, tensor<1xi32>) -> tensor<3xi32>
  %c1 = arith.constant dense<1> : tensor<1xi32>
  %2 = "tfl.gather"(%0, %c1) <{axis = 0 : i32}> : (tensor<3xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %2 : tensor<1xi32>
}

// CHECK-LABEL: @two_entries_of_minimum(
// CHECK: "tfl.minimum"(%arg0
func.func @two_entries_of_minimum(%x: tensor<3xi32>, %y: tensor<1xi32>) -> tensor<2xi32> {
  %0 = "tfl.minimum"(%x, %y) : (tensor<3xi32>, tensor<1xi32>) -> tensor<3xi32>
  %c1 = arith.constant dense<[2, 0]> : tensor<2xi32>
  %2 = "tfl.gather"(%0, %c1) <{axis = 0 : i32}> : (tensor<3xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

// CHECK-LABEL: @entry_of_floats(
// CHECK: "tfl.minimum"(%arg0
func.func @entry_of_floats(%x: tensor<3xf32>, %y: tensor<1xf32>) -> tensor<1xf32> {
  %0 = "tfl.minimum"(%x, %y) : (tensor<3xf32>, tensor<1xf32>) -> tensor<3xf32>
  %c1 = arith.constant dense<1> : tensor<1xi32>
  %2 = "tfl.gather"(%0, %c1) <{axis = 0 : i32}> : (tensor<3xf32>, tensor<1xi32>) -> tensor<1xf32>
  return %2 : tensor<1xf32>
}

// CHECK-LABEL: @entry_of_joined(
// CHECK: return %arg1
func.func @entry_of_joined(%x: tensor<1xi32>, %y: tensor<1xi32>) -> tensor<1xi32> {
  %0 = "tfl.concatenation"(%x, %y) <{axis = 0 : i32, fused_activation_function = "NONE"}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %c1 = arith.constant dense<1> : tensor<1xi32>
  %2 = "tfl.gather"(%0, %c1) <{axis = 0 : i32}> : (tensor<2xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %2 : tensor<1xi32>
}

// CHECK-LABEL: @entry_of_longer_parts(
// CHECK: tfl.concatenation
func.func @entry_of_longer_parts(%x: tensor<2xi32>, %y: tensor<1xi32>) -> tensor<1xi32> {
  %0 = "tfl.concatenation"(%x, %y) <{axis = 0 : i32, fused_activation_function = "NONE"}> : (tensor<2xi32>, tensor<1xi32>) -> tensor<3xi32>
  %c1 = arith.constant dense<1> : tensor<1xi32>
  %2 = "tfl.gather"(%0, %c1) <{axis = 0 : i32}> : (tensor<3xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %2 : tensor<1xi32>
}
