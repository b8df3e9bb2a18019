// RUN: graft-opt %s --tfl-micro --verify-fixpoint --check-each \
// RUN:   | FileCheck %s --implicit-check-not='"tfl.'

// CHECK-LABEL: @gathered_integers(
// CHECK: "tfl.div"
// CHECK: "tfl.cast"
// CHECK: "tfl.gather"
// CHECK: "tfl.cast"
// CHECK: "tfl.mul"
// CHECK: "tfl.mul"
// CHECK: "tfl.sub"
// CHECK: "tfl.cast"
// CHECK: "tfl.gather"
// CHECK: "tfl.cast"
// CHECK: "tfl.add"
func.func @gathered_integers(%x: tensor<4xi32>, %y: tensor<2xi32>) -> tensor<2xi32> {
  %r = "tfl.gather"(%x, %y) <{axis = 0 : i32}> : (tensor<4xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @table_of_integers(
// CHECK: "tfl.gather"{{.*}} -> tensor<2x
// CHECK: "tfl.cast"{{.*}} -> tensor<2x
// CHECK: "tfl.mul"{{.*}} -> tensor<2x
// CHECK: "tfl.gather"{{.*}} -> tensor<2x
// CHECK: "tfl.cast"{{.*}} -> tensor<2x
// CHECK: "tfl.add"{{.*}} -> tensor<2x
func.func @table_of_integers(%x: tensor<2xi32>) -> tensor<2xi32> {
  %c0 = arith.constant dense<[7, -70000, 3]> : tensor<3xi32>
  %r = "tfl.gather"(%c0, %x) <{axis = 0 : i32}> : (tensor<3xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @gathered_floats(
// CHECK: "tfl.gather"{{.*}} -> tensor<2x
func.func @gathered_floats(%x: tensor<4xf32>, %y: tensor<2xi32>) -> tensor<2xf32> {
  %r = "tfl.gather"(%x, %y) <{axis = 0 : i32}> : (tensor<4xf32>, tensor<2xi32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @expanded_integers(
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x3x
func.func @expanded_integers(%x: tensor<3xi32>) -> tensor<1x3xi32> {
  %c0 = arith.constant dense<0> : tensor<i32>
  %r = "tfl.expand_dims"(%x, %c0) : (tensor<3xi32>, tensor<i32>) -> tensor<1x3xi32>
  return %r : tensor<1x3xi32>
}

// CHECK-LABEL: @expanded_floats(
// CHECK: "tfl.expand_dims"{{.*}} -> tensor<1x3x
func.func @expanded_floats(%x: tensor<3xf32>) -> tensor<1x3xf32> {
  %c0 = arith.constant dense<0> : tensor<i32>
  %r = "tfl.expand_dims"(%x, %c0) : (tensor<3xf32>, tensor<i32>) -> tensor<1x3xf32>
  return %r : tensor<1x3xf32>
}

// CHECK-LABEL: @tile(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x1x12x
// CHECK: "tfl.broadcast_to"{{.*}} -> tensor<2x2x12x
// CHECK: "tfl.reshape"{{.*}} -> tensor<12x1x4x
// CHECK: "tfl.broadcast_to"{{.*}} -> tensor<12x3x4x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x6x12x
func.func @tile(%x: tensor<2x3x4xf32>) -> tensor<2x6x12xf32> {
  %c0 = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %r = "tfl.tile"(%x, %c0) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<2x6x12xf32>
  return %r : tensor<2x6x12xf32>
}

// CHECK-LABEL: @tile_of_unknown_size(
// CHECK: "tfl.tile"{{.*}} -> tensor<?x6x
func.func @tile_of_unknown_size(%x: tensor<?x3xf32>) -> tensor<?x6xf32> {
  %c0 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %r = "tfl.tile"(%x, %c0) : (tensor<?x3xf32>, tensor<2xi32>) -> tensor<?x6xf32>
  return %r : tensor<?x6xf32>
}

// CHECK-LABEL: @eleven_parts(
// CHECK: "tfl.concatenation"{{.*}} -> tensor<10x
// CHECK: "tfl.concatenation"{{.*}} -> tensor<11x
func.func @eleven_parts(%x: tensor<1xf32>) -> tensor<11xf32> {
  %r = "tfl.concatenation"(%x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x) <{axis = 0 : i32, fused_activation_function = "NONE"}> : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<11xf32>
  return %r : tensor<11xf32>
}

// CHECK-LABEL: @ten_parts(
// CHECK: "tfl.concatenation"{{.*}} -> tensor<10x
func.func @ten_parts(%x: tensor<1xf32>) -> tensor<10xf32> {
  %r = "tfl.concatenation"(%x, %x, %x, %x, %x, %x, %x, %x, %x, %x) <{axis = 0 : i32, fused_activation_function = "NONE"}> : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<10xf32>
  return %r : tensor<10xf32>
}

// CHECK-LABEL: @transpose_of_6_axes(
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x2x2x2x6x
// CHECK: "tfl.transpose"{{.*}} -> tensor<1x2x2x2x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x2x2x2x2x3x
func.func @transpose_of_6_axes(%x: tensor<1x2x2x2x2x3xf32>) -> tensor<1x2x2x2x2x3xf32> {
  %c0 = arith.constant dense<[0, 1, 3, 2, 4, 5]> : tensor<6xi32>
  %r = "tfl.transpose"(%x, %c0) : (tensor<1x2x2x2x2x3xf32>, tensor<6xi32>) -> tensor<1x2x2x2x2x3xf32>
  return %r : tensor<1x2x2x2x2x3xf32>
}

// CHECK-LABEL: @transpose_of_5_axes(
// CHECK: "tfl.transpose"{{.*}} -> tensor<2x2x2x2x3x
func.func @transpose_of_5_axes(%x: tensor<2x2x2x2x3xf32>) -> tensor<2x2x2x2x3xf32> {
  %c0 = arith.constant dense<[0, 2, 1, 3, 4]> : tensor<5xi32>
  %r = "tfl.transpose"(%x, %c0) : (tensor<2x2x2x2x3xf32>, tensor<5xi32>) -> tensor<2x2x2x2x3xf32>
  return %r : tensor<2x2x2x2x3xf32>
}

// CHECK-LABEL: @new_axis(
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x1x4x
// CHECK: "tfl.slice"{{.*}} -> tensor<1x1x1x2x
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x2x
func.func @new_axis(%x: tensor<4xf32>) -> tensor<1x2xf32> {
  %c0 = arith.constant dense<[0, 1]> : tensor<2xi32>
  %c1 = arith.constant dense<[0, 3]> : tensor<2xi32>
  %c2 = arith.constant dense<[1, 1]> : tensor<2xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 1 : i32, shrink_axis_mask = 0 : i32, offset = false}> : (tensor<4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x2xf32>
  return %r : tensor<1x2xf32>
}
