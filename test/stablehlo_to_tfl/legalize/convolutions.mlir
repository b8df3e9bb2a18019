// RUN: graft-opt %s --tfl-legalize-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @channels_first(
// CHECK-NEXT: "tfl.transpose"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.transpose"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.reverse_v2"
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: "tfl.conv_2d"{{.*}}padding = "VALID"
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: return
func.func @channels_first(%x: tensor<1x2x4x5xf32>, %f: tensor<3x2x2x3xf32>) -> tensor<1x3x3x3xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1], window = {reverse = [true, false]}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x2x4x5xf32>, tensor<3x2x2x3xf32>) -> tensor<1x3x3x3xf32>
  return %r : tensor<1x3x3x3xf32>
}

// CHECK-LABEL: @groups_of_batches(
// CHECK-NEXT: "stablehlo.convolution"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @groups_of_batches(%x: tensor<2x2x4x5xf32>, %f: tensor<4x2x2x3xf32>) -> tensor<1x4x3x3xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1], window = {}
      {batch_group_count = 2 : i64, feature_group_count = 1 : i64} : (tensor<2x2x4x5xf32>, tensor<4x2x2x3xf32>) -> tensor<1x4x3x3xf32>
  return %r : tensor<1x4x3x3xf32>
}

// CHECK-LABEL: @one_axis(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.reshape"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.pad"
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: "tfl.conv_2d"{{.*}}padding = "VALID"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: return
func.func @one_axis(%x: tensor<?x6x2xf32>, %f: tensor<3x2x3xf32>) -> tensor<?x3x3xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]]}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<?x6x2xf32>, tensor<3x2x3xf32>) -> tensor<?x3x3xf32>
  return %r : tensor<?x3x3xf32>
}

// CHECK-LABEL: @depthwise(
// CHECK-NEXT: "tfl.reshape"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.depthwise_conv_2d"(%arg0, %{{.*}}){{.*}}padding = "VALID"
// CHECK-NEXT: return
func.func @depthwise(%x: tensor<1x5x4x4xf32>, %f: tensor<2x2x1x8xf32>) -> tensor<1x3x3x8xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {rhs_dilate = [2, 1]}
      {batch_group_count = 1 : i64, feature_group_count = 4 : i64} : (tensor<1x5x4x4xf32>, tensor<2x2x1x8xf32>) -> tensor<1x3x3x8xf32>
  return %r : tensor<1x3x3x8xf32>
}

// CHECK-LABEL: @volume(
// CHECK-NEXT: "tfl.no_value"
// CHECK-NEXT: "tfl.conv_3d"(%arg0, %arg1, %{{.*}}){{.*}}padding = "VALID"
// CHECK-NEXT: return
func.func @volume(%x: tensor<1x3x3x3x2xf32>, %f: tensor<2x1x2x2x3xf32>) -> tensor<1x2x3x2x3xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, 1, 2, f]x[0, 1, 2, i, o]->[b, 0, 1, 2, f], window = {}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x3x3x3x2xf32>, tensor<2x1x2x2x3xf32>) -> tensor<1x2x3x2x3xf32>
  return %r : tensor<1x2x3x2x3xf32>
}

// CHECK-LABEL: @may_be_too_short(
// CHECK-NEXT: "tfl.pad"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.transpose"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.conv_2d"{{.*}}padding = "VALID"
// CHECK-NEXT: "tfl.strided_slice"
// CHECK-NEXT: return
func.func @may_be_too_short(%x: tensor<1x?x4x2xf32>, %f: tensor<3x1x2x3xf32>) -> tensor<1x?x4x3xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x?x4x2xf32>, tensor<3x1x2x3xf32>) -> tensor<1x?x4x3xf32>
  return %r : tensor<1x?x4x3xf32>
}

// CHECK-LABEL: @integers(
// CHECK-NEXT: "stablehlo.convolution"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @integers(%x: tensor<1x3x3x2xi32>, %f: tensor<2x2x2x3xi32>) -> tensor<1x2x2x3xi32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x3x3x2xi32>, tensor<2x2x2x3xi32>) -> tensor<1x2x2x3xi32>
  return %r : tensor<1x2x2x3xi32>
}

// CHECK-LABEL: @four_axes(
// CHECK-NEXT: "stablehlo.convolution"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @four_axes(%x: tensor<1x1x1x1x1x1xf32>, %f: tensor<1x1x1x1x1x1xf32>) -> tensor<1x1x1x1x1x1xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, 1, 2, 3, f]x[0, 1, 2, 3, i, o]->[b, 0, 1, 2, 3, f], window = {}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x1x1x1x1x1xf32>, tensor<1x1x1x1x1x1xf32>) -> tensor<1x1x1x1x1x1xf32>
  return %r : tensor<1x1x1x1x1x1xf32>
}

// CHECK-LABEL: @transposed_same(
// CHECK-NEXT: "tfl.reverse_v2"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: "tfl.no_value"
// CHECK-NEXT: "tfl.transpose_conv"(%{{.*}}, %arg0, %{{.*}}){{.*}}padding = "SAME"
// CHECK-NEXT: return
func.func @transposed_same(%x: tensor<1x2x3x2xf32>, %f: tensor<3x3x2x3xf32>) -> tensor<1x4x6x3xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[2, 1], [2, 1]], lhs_dilate = [2, 2]}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x2x3x2xf32>, tensor<3x3x2x3xf32>) -> tensor<1x4x6x3xf32>
  return %r : tensor<1x4x6x3xf32>
}

// CHECK-LABEL: @transposed_and_cropped(
// CHECK-NEXT: "tfl.reverse_v2"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: "tfl.no_value"
// CHECK-NEXT: "tfl.transpose_conv"(%{{.*}}, %arg0, %{{.*}}){{.*}}padding = "VALID"
// CHECK-NEXT: "tfl.slice"
// CHECK-NEXT: return
func.func @transposed_and_cropped(%x: tensor<1x2x3x2xf32>, %f: tensor<3x3x2x3xf32>) -> tensor<1x3x5x3xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[1, 1], [1, 1]], lhs_dilate = [2, 2]}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x2x3x2xf32>, tensor<3x3x2x3xf32>) -> tensor<1x3x5x3xf32>
  return %r : tensor<1x3x5x3xf32>
}

// CHECK-LABEL: @spread_with_steps(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.pad"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.pad"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.pad"
// CHECK-NEXT: "tfl.transpose"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.conv_2d"{{.*}}padding = "VALID"
// CHECK-NEXT: return
func.func @spread_with_steps(%x: tensor<1x2x3x2xf32>, %f: tensor<3x3x2x3xf32>) -> tensor<1x2x3x3xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[2, 1], [2, 1]], lhs_dilate = [2, 2]}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x2x3x2xf32>, tensor<3x3x2x3xf32>) -> tensor<1x2x3x3xf32>
  return %r : tensor<1x2x3x3xf32>
}

// CHECK-LABEL: @spread_and_dilated(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.pad"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.pad"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.pad"
// CHECK-NEXT: "tfl.transpose"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.conv_2d"{{.*}}padding = "VALID"
// CHECK-NEXT: return
func.func @spread_and_dilated(%x: tensor<1x2x3x2xf32>, %f: tensor<3x3x2x3xf32>) -> tensor<1x2x4x3xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[2, 1], [2, 1]], lhs_dilate = [2, 2], rhs_dilate = [2, 2]}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x2x3x2xf32>, tensor<3x3x2x3xf32>) -> tensor<1x2x4x3xf32>
  return %r : tensor<1x2x4x3xf32>
}

// CHECK-LABEL: @spread_in_groups(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.pad"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.pad"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.pad"
// CHECK-NEXT: "tfl.transpose"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.conv_2d"{{.*}}padding = "VALID"
// CHECK-NEXT: return
func.func @spread_in_groups(%x: tensor<1x2x3x4xf32>, %f: tensor<3x3x2x4xf32>) -> tensor<1x4x6x4xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[2, 1], [2, 1]], lhs_dilate = [2, 2]}
      {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<1x2x3x4xf32>, tensor<3x3x2x4xf32>) -> tensor<1x4x6x4xf32>
  return %r : tensor<1x4x6x4xf32>
}

// CHECK-LABEL: @spread_halves(
// CHECK-NEXT: "tfl.cast"(%arg0)
// CHECK-NEXT: "tfl.cast"(%arg1)
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.pad"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.pad"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.pad"
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: "tfl.conv_2d"{{.*}}padding = "VALID"
// CHECK-NEXT: return
func.func @spread_halves(%x: tensor<1x2x3x2xf16>, %f: tensor<3x3x2x3xf16>) -> tensor<1x4x6x3xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[2, 1], [2, 1]], lhs_dilate = [2, 2]}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x2x3x2xf16>, tensor<3x3x2x3xf16>) -> tensor<1x4x6x3xf32>
  return %r : tensor<1x4x6x3xf32>
}
