// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @reshape(
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg1) {{.*}} -> tensor<2xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.reshape"(%arg0, %[[V0]]) {{.*}} -> tensor<?x?xf32>
// CHECK-NEXT: return %[[V1]]
func.func @reshape(%arg0: tensor<2x3xf32>, %arg1: tensor<2xi64>) -> tensor<?x?xf32> {
  %0 = "tf.Reshape"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<2xi64>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: @unit_axes(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<-1> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.expand_dims"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.squeeze"(%arg0) <{squeeze_dims = [0]}>
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @unit_axes(%arg0: tensor<1x3xf32>) -> (tensor<1x3x1xf32>, tensor<3xf32>) {
  %c0 = arith.constant dense<-1> : tensor<i32>
  %0 = "tf.ExpandDims"(%arg0, %c0) : (tensor<1x3xf32>, tensor<i32>) -> tensor<1x3x1xf32>
  %1 = "tf.Squeeze"(%arg0) {squeeze_dims = [0]} : (tensor<1x3xf32>) -> tensor<3xf32>
  return %0, %1 : tensor<1x3x1xf32>, tensor<3xf32>
}

// CHECK-LABEL: @bitcast(
// CHECK-NEXT: %[[V0:.*]] = "tfl.bitcast"(%arg0) {{.*}} -> tensor<3x2xi16>
// CHECK-NEXT: return %[[V0]]
func.func @bitcast(%arg0: tensor<3xf32>) -> tensor<3x2xi16> {
  %0 = "tf.Bitcast"(%arg0) : (tensor<3xf32>) -> tensor<3x2xi16>
  return %0 : tensor<3x2xi16>
}

// CHECK-LABEL: @tile(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[2, 1]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.tile"(%arg0, %[[C0]])
// CHECK-NEXT: return %[[V0]]
func.func @tile(%arg0: tensor<2x3xf32>) -> tensor<4x3xf32> {
  %c0 = arith.constant dense<[2, 1]> : tensor<2xi32>
  %0 = "tf.Tile"(%arg0, %c0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  return %0 : tensor<4x3xf32>
}

// CHECK-LABEL: @transpose(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 0]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.transpose"(%arg0, %[[C0]])
// CHECK-NEXT: return %[[V0]]
func.func @transpose(%arg0: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %c0 = arith.constant dense<[1, 0]> : tensor<2xi64>
  %0 = "tf.Transpose"(%arg0, %c0) : (tensor<2x3xf32>, tensor<2xi64>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// CHECK-LABEL: @reverse_adjacent_axes(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[-1, 1]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reverse_v2"(%arg0, %[[C0]])
// CHECK-NEXT: return %[[V0]]
func.func @reverse_adjacent_axes(%arg0: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %c0 = arith.constant dense<[-1, 1]> : tensor<2xi32>
  %0 = "tf.ReverseV2"(%arg0, %c0) : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<2x3x4xf32>
  return %0 : tensor<2x3x4xf32>
}

// CHECK-LABEL: @reverse_distant_axes(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<0> : tensor<1xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reverse_v2"(%arg0, %[[C0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<2> : tensor<1xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.reverse_v2"(%[[V0]], %[[C1]])
// CHECK-NEXT: return %[[V1]]
func.func @reverse_distant_axes(%arg0: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %c0 = arith.constant dense<[0, 2]> : tensor<2xi32>
  %0 = "tf.ReverseV2"(%arg0, %c0) : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<2x3x4xf32>
  return %0 : tensor<2x3x4xf32>
}

// CHECK-LABEL: @reverse_sequence(
// CHECK-NEXT: %[[V0:.*]] = "tfl.reverse_sequence"(%arg0, %arg1) <{batch_dim = 0 : i32, seq_dim = 1 : i32}>
// CHECK-NEXT: return %[[V0]]
func.func @reverse_sequence(%arg0: tensor<2x3xf32>, %arg1: tensor<2xi32>) -> tensor<2x3xf32> {
  %0 = "tf.ReverseSequence"(%arg0, %arg1) {seq_dim = 1} : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @concat(
// CHECK-NEXT: %[[V0:.*]] = "tfl.concatenation"(%arg0, %arg1) <{axis = -1 : i32, fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V0]]
func.func @concat(%arg0: tensor<2x3xf32>, %arg1: tensor<2x1xf32>) -> tensor<2x4xf32> {
  %c0 = arith.constant dense<-1> : tensor<i32>
  %0 = "tf.ConcatV2"(%arg0, %arg1, %c0) : (tensor<2x3xf32>, tensor<2x1xf32>, tensor<i32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// CHECK-LABEL: @concat_on_computed_axis_stays(
// CHECK: "tf.ConcatV2"
func.func @concat_on_computed_axis_stays(%arg0: tensor<2x2xf32>, %arg1: tensor<i32>) -> tensor<?x?xf32> {
  %0 = "tf.ConcatV2"(%arg0, %arg0, %arg1) : (tensor<2x2xf32>, tensor<2x2xf32>, tensor<i32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: @pack(
// CHECK-NEXT: %[[V0:.*]] = "tfl.pack"(%arg0, %arg1) <{axis = -1 : i32, values_count = 2 : i32}>
// CHECK-NEXT: return %[[V0]]
func.func @pack(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2x2xf32> {
  %0 = "tf.Pack"(%arg0, %arg1) {axis = -1} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: @pack_booleans(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.expand_dims"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.expand_dims"(%arg1, %[[C0]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.concatenation"(%[[V0]], %[[V1]]) <{axis = 1 : i32, fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V2]]
func.func @pack_booleans(%arg0: tensor<2xi1>, %arg1: tensor<2xi1>) -> tensor<2x2xi1> {
  %0 = "tf.Pack"(%arg0, %arg1) {axis = 1} : (tensor<2xi1>, tensor<2xi1>) -> tensor<2x2xi1>
  return %0 : tensor<2x2xi1>
}

// CHECK-LABEL: @pads(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{\[\[}}1, 0], [1, 2]]> : tensor<2x2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<2.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.pad"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.padv2"(%arg0, %[[C0]], %[[C1]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.mirror_pad"(%arg0, %[[C0]]) <{mode = #tfl<mirror_pad_attr REFLECT>}>
// CHECK-NEXT: %[[V3:.*]] = "tfl.mirror_pad"(%arg0, %[[C0]]) <{mode = #tfl<mirror_pad_attr SYMMETRIC>}>
// CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]], %[[V3]]
func.func @pads(%arg0: tensor<2x3xf32>) -> (tensor<3x6xf32>, tensor<3x6xf32>, tensor<3x6xf32>, tensor<3x6xf32>) {
  %c0 = arith.constant dense<[[1, 0], [1, 2]]> : tensor<2x2xi32>
  %c1 = arith.constant dense<2.0> : tensor<f32>
  %0 = "tf.Pad"(%arg0, %c0) : (tensor<2x3xf32>, tensor<2x2xi32>) -> tensor<3x6xf32>
  %1 = "tf.PadV2"(%arg0, %c0, %c1) : (tensor<2x3xf32>, tensor<2x2xi32>, tensor<f32>) -> tensor<3x6xf32>
  %2 = "tf.MirrorPad"(%arg0, %c0) {mode = "REFLECT"} : (tensor<2x3xf32>, tensor<2x2xi32>) -> tensor<3x6xf32>
  %3 = "tf.MirrorPad"(%arg0, %c0) {mode = "SYMMETRIC"} : (tensor<2x3xf32>, tensor<2x2xi32>) -> tensor<3x6xf32>
  return %0, %1, %2, %3 : tensor<3x6xf32>, tensor<3x6xf32>, tensor<3x6xf32>, tensor<3x6xf32>
}

// CHECK-LABEL: @pad_above_rank_limit_stays(
// CHECK: "tf.Pad"
func.func @pad_above_rank_limit_stays(%arg0: tensor<1x1x1x1x1x2xf32>) -> tensor<3x3x3x3x3x4xf32> {
  %c0 = arith.constant dense<1> : tensor<6x2xi32>
  %0 = "tf.Pad"(%arg0, %c0) : (tensor<1x1x1x1x1x2xf32>, tensor<6x2xi32>) -> tensor<3x3x3x3x3x4xf32>
  return %0 : tensor<3x3x3x3x3x4xf32>
}

// CHECK-LABEL: @depth_blocks(
// CHECK-NEXT: %[[V0:.*]] = "tfl.space_to_depth"(%arg0) <{block_size = 2 : i32}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.depth_to_space"(%arg0) <{block_size = 2 : i32}>
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @depth_blocks(%arg0: tensor<1x2x2x4xf32>) -> (tensor<1x1x1x16xf32>, tensor<1x4x4x1xf32>) {
  %0 = "tf.SpaceToDepth"(%arg0) {block_size = 2} : (tensor<1x2x2x4xf32>) -> tensor<1x1x1x16xf32>
  %1 = "tf.DepthToSpace"(%arg0) {block_size = 2} : (tensor<1x2x2x4xf32>) -> tensor<1x4x4x1xf32>
  return %0, %1 : tensor<1x1x1x16xf32>, tensor<1x4x4x1xf32>
}

// CHECK-LABEL: @batch_blocks(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{\[\[}}1, 1], [0, 2]]> : tensor<2x2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<2> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.space_to_batch_nd"(%arg0, %[[C1]], %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.batch_to_space_nd"(%arg0, %[[C1]], %[[C0]])
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @batch_blocks(%arg0: tensor<4x2x2x1xf32>) -> (tensor<16x2x2x1xf32>, tensor<1x2x2x1xf32>) {
  %c0 = arith.constant dense<2> : tensor<2xi64>
  %c1 = arith.constant dense<[[1, 1], [0, 2]]> : tensor<2x2xi64>
  %0 = "tf.SpaceToBatchND"(%arg0, %c0, %c1) : (tensor<4x2x2x1xf32>, tensor<2xi64>, tensor<2x2xi64>) -> tensor<16x2x2x1xf32>
  %1 = "tf.BatchToSpaceND"(%arg0, %c0, %c1) : (tensor<4x2x2x1xf32>, tensor<2xi64>, tensor<2x2xi64>) -> tensor<1x2x2x1xf32>
  return %0, %1 : tensor<16x2x2x1xf32>, tensor<1x2x2x1xf32>
}

// CHECK-LABEL: @blocks_of_volumes_stay(
// CHECK: "tf.SpaceToBatchND"
func.func @blocks_of_volumes_stay(%arg0: tensor<1x2x2x2x1xf32>) -> tensor<8x1x1x1x1xf32> {
  %c0 = arith.constant dense<2> : tensor<3xi32>
  %c1 = arith.constant dense<0> : tensor<3x2xi32>
  %0 = "tf.SpaceToBatchND"(%arg0, %c0, %c1) : (tensor<1x2x2x2x1xf32>, tensor<3xi32>, tensor<3x2xi32>) -> tensor<8x1x1x1x1xf32>
  return %0 : tensor<8x1x1x1x1xf32>
}

// CHECK-LABEL: @squeeze_above_rank_limit_stays(
// CHECK: "tf.Squeeze"(%arg0
func.func @squeeze_above_rank_limit_stays(%arg0: tensor<1x2x2x2x2x2x2x2x2xf32>) -> tensor<2x2x2x2x2x2x2x2xf32> {
  %0 = "tf.Squeeze"(%arg0) : (tensor<1x2x2x2x2x2x2x2x2xf32>) -> tensor<2x2x2x2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2x2x2x2xf32>
}

// CHECK-LABEL: @reverse_above_rank_limit_stays(
// CHECK: "tf.ReverseV2"(%arg0
func.func @reverse_above_rank_limit_stays(%arg0: tensor<2x2x2x2x2x2x2x2x2xf32>, %arg1: tensor<1xi32>) -> tensor<2x2x2x2x2x2x2x2x2xf32> {
  %0 = "tf.ReverseV2"(%arg0, %arg1) : (tensor<2x2x2x2x2x2x2x2x2xf32>, tensor<1xi32>) -> tensor<2x2x2x2x2x2x2x2x2xf32>
  return %0 : tensor<2x2x2x2x2x2x2x2x2xf32>
}

// CHECK-LABEL: @reverse_before_any_size(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[2, 1, 0]> : tensor<3xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.gather"(%arg0, %[[C0]]) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: return %[[V0]]
func.func @reverse_before_any_size(%arg0: tensor<3x?xf32>) -> tensor<3x?xf32> {
  %c0 = arith.constant dense<0> : tensor<1xi32>
  %0 = "tf.ReverseV2"(%arg0, %c0) : (tensor<3x?xf32>, tensor<1xi32>) -> tensor<3x?xf32>
  return %0 : tensor<3x?xf32>
}

// CHECK-LABEL: @part_of_transpose(
// CHECK: "tfl.real"(%arg0)
// CHECK: tfl.transpose
func.func @part_of_transpose(%z: tensor<2x3xcomplex<f32>>) -> tensor<3x2xf32> {
  %c0 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %1 = "tf.Transpose"(%z, %c0) : (tensor<2x3xcomplex<f32>>, tensor<2xi32>) -> tensor<3x2xcomplex<f32>>
  %2 = "tf.Real"(%1) : (tensor<3x2xcomplex<f32>>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}

// CHECK-LABEL: @part_of_slice(
// CHECK: "tfl.complex_abs"(%arg0)
// CHECK: tfl.slice
func.func @part_of_slice(%z: tensor<2x3xcomplex<f32>>) -> tensor<1x3xf32> {
  %c0 = arith.constant dense<0> : tensor<2xi32>
  %c1 = arith.constant dense<[1, 3]> : tensor<2xi32>
  %2 = "tf.Slice"(%z, %c0, %c1) : (tensor<2x3xcomplex<f32>>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x3xcomplex<f32>>
  %3 = "tf.ComplexAbs"(%2) : (tensor<1x3xcomplex<f32>>) -> tensor<1x3xf32>
  return %3 : tensor<1x3xf32>
}
