// RUN: graft-opt %s --tfl-gpu --verify-fixpoint --check-each \
// RUN:   | FileCheck %s --implicit-check-not='"tfl.'

!q = !quant.uniform<i8:f32, 0.5:3>
!q2 = !quant.uniform<i8:f32, 0.25>
!q16 = !quant.uniform<i16:f32, 0.5>
!qa = !quant.uniform<i8:f32:0, {0.5, 0.25}>

// CHECK-LABEL: @unary(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.abs"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.round"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.leaky_relu"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.softmax"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x5x6x
func.func @unary(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32> {
  %v0 = "tfl.abs"(%x) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v1 = "tfl.round"(%v0) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v2 = "tfl.leaky_relu"(%v1) <{alpha = 0.5 : f32}> : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %r = "tfl.softmax"(%v2) <{beta = 1.0 : f32}> : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  return %r : tensor<2x3x4x5x6xf32>
}

// CHECK-LABEL: @rank_4(
// CHECK: "tfl.neg"{{.*}} -> tensor<2x12x5x6x
func.func @rank_4(%x: tensor<2x12x5x6xf32>) -> tensor<2x12x5x6xf32> {
  %r = "tfl.neg"(%x) : (tensor<2x12x5x6xf32>) -> tensor<2x12x5x6xf32>
  return %r : tensor<2x12x5x6xf32>
}

// CHECK-LABEL: @rank_6(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x60x6x7x
// CHECK: "tfl.neg"{{.*}} -> tensor<2x60x6x7x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x5x6x7x
func.func @rank_6(%x: tensor<2x3x4x5x6x7xf32>) -> tensor<2x3x4x5x6x7xf32> {
  %r = "tfl.neg"(%x) : (tensor<2x3x4x5x6x7xf32>) -> tensor<2x3x4x5x6x7xf32>
  return %r : tensor<2x3x4x5x6x7xf32>
}

// CHECK-LABEL: @two_unknown_sizes(
// CHECK: "tfl.neg"{{.*}} -> tensor<?x3x4x5x?x
func.func @two_unknown_sizes(%x: tensor<?x3x4x5x?xf32>) -> tensor<?x3x4x5x?xf32> {
  %r = "tfl.neg"(%x) : (tensor<?x3x4x5x?xf32>) -> tensor<?x3x4x5x?xf32>
  return %r : tensor<?x3x4x5x?xf32>
}

// CHECK-LABEL: @sixteen_bits(
// CHECK: "tfl.relu"{{.*}} -> tensor<2x3x4x5x6x
func.func @sixteen_bits(%x: tensor<2x3x4x5x6x!q16>) -> tensor<2x3x4x5x6x!q16> {
  %r = "tfl.relu"(%x) : (tensor<2x3x4x5x6x!q16>) -> tensor<2x3x4x5x6x!q16>
  return %r : tensor<2x3x4x5x6x!q16>
}

// CHECK-LABEL: @op_that_stays_on_the_cpu(
// CHECK: "tfl.round"{{.*}} -> tensor<2x3x4x5x6x
func.func @op_that_stays_on_the_cpu(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32> {
  %r = "tfl.round"(%x) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  return %r : tensor<2x3x4x5x6xf32>
}

// CHECK-LABEL: @conversions(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.quantize"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.relu"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.dequantize"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x5x6x
func.func @conversions(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32> {
  %v0 = "tfl.quantize"(%x) <{qtype = tensor<2x3x4x5x6x!q>}> : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6x!q>
  %v1 = "tfl.relu"(%v0) : (tensor<2x3x4x5x6x!q>) -> tensor<2x3x4x5x6x!q2>
  %r = "tfl.dequantize"(%v1) : (tensor<2x3x4x5x6x!q2>) -> tensor<2x3x4x5x6xf32>
  return %r : tensor<2x3x4x5x6xf32>
}

// CHECK-LABEL: @scale_per_axis(
// CHECK: "tfl.quantize"{{.*}} -> tensor<2x3x4x5x6x
func.func @scale_per_axis(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6x!qa> {
  %r = "tfl.quantize"(%x) <{qtype = tensor<2x3x4x5x6x!qa>}> : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6x!qa>
  return %r : tensor<2x3x4x5x6x!qa>
}

// CHECK-LABEL: @binary(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x5x6x
// CHECK: "tfl.sub"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.maximum"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x5x6x
func.func @binary(%x: tensor<2x3x4x5x6xf32>, %y: tensor<5x6xf32>) -> tensor<2x3x4x5x6xf32> {
  %v0 = "tfl.sub"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<2x3x4x5x6xf32>, tensor<5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %c0 = arith.constant dense<0.5> : tensor<6xf32>
  %r = "tfl.maximum"(%v0, %c0) : (tensor<2x3x4x5x6xf32>, tensor<6xf32>) -> tensor<2x3x4x5x6xf32>
  return %r : tensor<2x3x4x5x6xf32>
}

// CHECK-LABEL: @operands_that_broadcast(
// CHECK: "tfl.reshape"{{.*}} -> tensor<?x3x1x30x
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x4x30x
// CHECK: "tfl.mul"{{.*}} -> tensor<?x3x4x30x
// CHECK: "tfl.reshape"{{.*}} -> tensor<?x3x4x5x6x
func.func @operands_that_broadcast(%x: tensor<?x3x1x5x6xf32>, %y: tensor<4x5x6xf32>) -> tensor<?x3x4x5x6xf32> {
  %r = "tfl.mul"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<?x3x1x5x6xf32>, tensor<4x5x6xf32>) -> tensor<?x3x4x5x6xf32>
  return %r : tensor<?x3x4x5x6xf32>
}

// CHECK-LABEL: @every_other_axis_broadcasts(
// CHECK: "tfl.mul"{{.*}} -> tensor<2x3x4x5x6x
func.func @every_other_axis_broadcasts(%x: tensor<2x1x4x1x6xf32>, %y: tensor<3x1x5x1xf32>) -> tensor<2x3x4x5x6xf32> {
  %r = "tfl.mul"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<2x1x4x1x6xf32>, tensor<3x1x5x1xf32>) -> tensor<2x3x4x5x6xf32>
  return %r : tensor<2x3x4x5x6xf32>
}

// CHECK-LABEL: @select(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.less"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.select"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x5x6x
func.func @select(%x: tensor<2x3x4x5x6xf32>, %y: tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32> {
  %c0 = arith.constant dense<0.5> : tensor<6xf32>
  %v0 = "tfl.less"(%x, %c0) : (tensor<2x3x4x5x6xf32>, tensor<6xf32>) -> tensor<2x3x4x5x6xi1>
  %r = "tfl.select"(%v0, %x, %y) : (tensor<2x3x4x5x6xi1>, tensor<2x3x4x5x6xf32>, tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  return %r : tensor<2x3x4x5x6xf32>
}

// CHECK-LABEL: @select_of_rows(
// CHECK: "tfl.select"{{.*}} -> tensor<?x1x1x1x1x
func.func @select_of_rows(%x: tensor<?xi1>, %y: tensor<?x1x1x1x1xf32>, %z: tensor<?x1x1x1x1xf32>) -> tensor<?x1x1x1x1xf32> {
  %r = "tfl.select"(%x, %y, %z) : (tensor<?xi1>, tensor<?x1x1x1x1xf32>, tensor<?x1x1x1x1xf32>) -> tensor<?x1x1x1x1xf32>
  return %r : tensor<?x1x1x1x1xf32>
}

// CHECK-LABEL: @batch_matmul(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x12x6x7x
// CHECK: "tfl.batch_matmul"{{.*}} -> tensor<2x12x5x7x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x5x7x
func.func @batch_matmul(%x: tensor<2x3x4x5x6xf32>, %y: tensor<2x3x4x6x7xf32>) -> tensor<2x3x4x5x7xf32> {
  %r = "tfl.batch_matmul"(%x, %y) : (tensor<2x3x4x5x6xf32>, tensor<2x3x4x6x7xf32>) -> tensor<2x3x4x5x7xf32>
  return %r : tensor<2x3x4x5x7xf32>
}

// CHECK-LABEL: @fully_connected(
// CHECK: "tfl.reshape"{{.*}} -> tensor<120x6x
// CHECK: "tfl.fully_connected"{{.*}} -> tensor<120x7x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x5x7x
func.func @fully_connected(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x7xf32> {
  %c0 = arith.constant dense<0.5> : tensor<7x6xf32>
  %c1 = arith.constant dense<0.5> : tensor<7xf32>
  %r = "tfl.fully_connected"(%x, %c0, %c1) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<2x3x4x5x6xf32>, tensor<7x6xf32>, tensor<7xf32>) -> tensor<2x3x4x5x7xf32>
  return %r : tensor<2x3x4x5x7xf32>
}

// CHECK-LABEL: @mean(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x30x
// CHECK: "tfl.mean"{{.*}} -> tensor<2x1x4x1x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x4x
func.func @mean(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x4xf32> {
  %c0 = arith.constant dense<[1, 3, 4]> : tensor<3xi32>
  %r = "tfl.mean"(%x, %c0) <{keep_dims = false}> : (tensor<2x3x4x5x6xf32>, tensor<3xi32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @reduce_max(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x30x
// CHECK: "tfl.reduce_max"{{.*}} -> tensor<2x4x
func.func @reduce_max(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x4xf32> {
  %c0 = arith.constant dense<[1, 3, 4]> : tensor<3xi32>
  %r = "tfl.reduce_max"(%x, %c0) <{keep_dims = false}> : (tensor<2x3x4x5x6xf32>, tensor<3xi32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @reduction_beside_unit_axis(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x5x6x
// CHECK: "tfl.sum"{{.*}} -> tensor<2x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x1x6x
func.func @reduction_beside_unit_axis(%x: tensor<2x3x1x5x6xf32>) -> tensor<2x1x6xf32> {
  %c0 = arith.constant dense<[1, 3]> : tensor<2xi32>
  %r = "tfl.sum"(%x, %c0) <{keep_dims = false}> : (tensor<2x3x1x5x6xf32>, tensor<2xi32>) -> tensor<2x1x6xf32>
  return %r : tensor<2x1x6xf32>
}

// CHECK-LABEL: @every_other_axis_is_reduced(
// CHECK: "tfl.sum"{{.*}} -> tensor<2x4x6x
func.func @every_other_axis_is_reduced(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x4x6xf32> {
  %c0 = arith.constant dense<[1, 3]> : tensor<2xi32>
  %r = "tfl.sum"(%x, %c0) <{keep_dims = false}> : (tensor<2x3x4x5x6xf32>, tensor<2xi32>) -> tensor<2x4x6xf32>
  return %r : tensor<2x4x6xf32>
}

// CHECK-LABEL: @quantized_mean(
// CHECK: "tfl.mean"{{.*}} -> tensor<2x5x6x
func.func @quantized_mean(%x: tensor<2x3x4x5x6x!q>) -> tensor<2x5x6x!q> {
  %c0 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %r = "tfl.mean"(%x, %c0) <{keep_dims = false}> : (tensor<2x3x4x5x6x!q>, tensor<2xi32>) -> tensor<2x5x6x!q>
  return %r : tensor<2x5x6x!q>
}

// CHECK-LABEL: @cumsum(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x20x6x
// CHECK: "tfl.cumsum"{{.*}} -> tensor<2x3x20x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x5x6x
func.func @cumsum(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32> {
  %c0 = arith.constant dense<1> : tensor<i32>
  %r = "tfl.cumsum"(%x, %c0) : (tensor<2x3x4x5x6xf32>, tensor<i32>) -> tensor<2x3x4x5x6xf32>
  return %r : tensor<2x3x4x5x6xf32>
}

// CHECK-LABEL: @arg_max_after_reshape(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.arg_max"{{.*}} -> tensor<2x12x5x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x5x
func.func @arg_max_after_reshape(%x: tensor<2x360xf32>) -> tensor<2x3x4x5xi64> {
  %c0 = arith.constant dense<[2, 3, 4, 5, 6]> : tensor<5xi32>
  %v0 = "tfl.reshape"(%x, %c0) : (tensor<2x360xf32>, tensor<5xi32>) -> tensor<2x3x4x5x6xf32>
  %c1 = arith.constant dense<-1> : tensor<i32>
  %r = "tfl.arg_max"(%v0, %c1) : (tensor<2x3x4x5x6xf32>, tensor<i32>) -> tensor<2x3x4x5xi64>
  return %r : tensor<2x3x4x5xi64>
}

// CHECK-LABEL: @concatenation(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x30x
// CHECK: "tfl.concatenation"{{.*}} -> tensor<2x3x8x30x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x8x5x6x
func.func @concatenation(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x3x8x5x6xf32> {
  %r = "tfl.concatenation"(%x, %x) <{axis = 2 : i32, fused_activation_function = "NONE"}> : (tensor<2x3x4x5x6xf32>, tensor<2x3x4x5x6xf32>) -> tensor<2x3x8x5x6xf32>
  return %r : tensor<2x3x8x5x6xf32>
}

// CHECK-LABEL: @split(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.split"{{.*}} -> {{.?}}tensor<2x12x5x3x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x5x3x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x5x3x
func.func @split(%x: tensor<2x3x4x5x6xf32>) -> (tensor<2x3x4x5x3xf32>, tensor<2x3x4x5x3xf32>) {
  %c0 = arith.constant dense<4> : tensor<i32>
  %r0, %r1 = "tfl.split"(%c0, %x) <{num_splits = 2 : i32}> : (tensor<i32>, tensor<2x3x4x5x6xf32>) -> (tensor<2x3x4x5x3xf32>, tensor<2x3x4x5x3xf32>)
  return %r0, %r1 : tensor<2x3x4x5x3xf32>, tensor<2x3x4x5x3xf32>
}

// CHECK-LABEL: @split_v(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x20x6x
// CHECK: "tfl.split_v"{{.*}} -> {{.?}}tensor<2x1x20x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x1x4x5x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x2x4x5x6x
func.func @split_v(%x: tensor<2x3x4x5x6xf32>) -> (tensor<2x1x4x5x6xf32>, tensor<2x2x4x5x6xf32>) {
  %c0 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %c1 = arith.constant dense<1> : tensor<i32>
  %r0, %r1 = "tfl.split_v"(%x, %c0, %c1) <{num_splits = 2 : i32}> : (tensor<2x3x4x5x6xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<2x1x4x5x6xf32>, tensor<2x2x4x5x6xf32>)
  return %r0, %r1 : tensor<2x1x4x5x6xf32>, tensor<2x2x4x5x6xf32>
}

// CHECK-LABEL: @unpack(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.split"{{.*}} -> {{.?}}tensor<1x12x5x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<3x4x5x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<3x4x5x6x
func.func @unpack(%x: tensor<2x3x4x5x6xf32>) -> (tensor<3x4x5x6xf32>, tensor<3x4x5x6xf32>) {
  %r0, %r1 = "tfl.unpack"(%x) <{axis = 0 : i32, num = 2 : i32}> : (tensor<2x3x4x5x6xf32>) -> (tensor<3x4x5x6xf32>, tensor<3x4x5x6xf32>)
  return %r0, %r1 : tensor<3x4x5x6xf32>, tensor<3x4x5x6xf32>
}

// CHECK-LABEL: @unpack_of_rank_4(
// CHECK: "tfl.unpack"{{.*}} -> {{.?}}tensor<12x5x6x
func.func @unpack_of_rank_4(%x: tensor<2x12x5x6xf32>) -> (tensor<12x5x6xf32>, tensor<12x5x6xf32>) {
  %r0, %r1 = "tfl.unpack"(%x) <{axis = 0 : i32, num = 2 : i32}> : (tensor<2x12x5x6xf32>) -> (tensor<12x5x6xf32>, tensor<12x5x6xf32>)
  return %r0, %r1 : tensor<12x5x6xf32>, tensor<12x5x6xf32>
}

// CHECK-LABEL: @slice(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.slice"{{.*}} -> tensor<2x8x1x3x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x2x4x1x3x
func.func @slice(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x2x4x1x3xf32> {
  %c0 = arith.constant dense<[0, 1, 0, 2, 0]> : tensor<5xi32>
  %c1 = arith.constant dense<[2, 2, 4, 1, 3]> : tensor<5xi32>
  %r = "tfl.slice"(%x, %c0, %c1) : (tensor<2x3x4x5x6xf32>, tensor<5xi32>, tensor<5xi32>) -> tensor<2x2x4x1x3xf32>
  return %r : tensor<2x2x4x1x3xf32>
}

// CHECK-LABEL: @strided_slice(
// CHECK: "tfl.reshape"{{.*}} -> tensor<?x12x5x6x
// CHECK: "tfl.strided_slice"{{.*}} -> tensor<?x2x5x6x
func.func @strided_slice(%x: tensor<?x3x4x5x6xf32>) -> tensor<?x2x5x6xf32> {
  %c0 = arith.constant dense<[0, 2, 1, 0, 0]> : tensor<5xi32>
  %c1 = arith.constant dense<[0, 3, 4, 5, 6]> : tensor<5xi32>
  %c2 = arith.constant dense<[1, 1, 2, 1, 1]> : tensor<5xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 1 : i32, end_mask = 1 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 2 : i32, offset = false}> : (tensor<?x3x4x5x6xf32>, tensor<5xi32>, tensor<5xi32>, tensor<5xi32>) -> tensor<?x2x5x6xf32>
  return %r : tensor<?x2x5x6xf32>
}

// CHECK-LABEL: @slice_of_every_axis(
// CHECK: "tfl.slice"{{.*}} -> tensor<2x2x2x2x2x
func.func @slice_of_every_axis(%x: tensor<3x3x4x5x6xf32>) -> tensor<2x2x2x2x2xf32> {
  %c0 = arith.constant dense<[0, 0, 0, 0, 0]> : tensor<5xi32>
  %c1 = arith.constant dense<[2, 2, 2, 2, 2]> : tensor<5xi32>
  %r = "tfl.slice"(%x, %c0, %c1) : (tensor<3x3x4x5x6xf32>, tensor<5xi32>, tensor<5xi32>) -> tensor<2x2x2x2x2xf32>
  return %r : tensor<2x2x2x2x2xf32>
}

// CHECK-LABEL: @tile(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x5x6x
// CHECK: "tfl.tile"{{.*}} -> tensor<2x6x30x12x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x6x2x15x12x
func.func @tile(%x: tensor<2x3x1x5x6xf32>) -> tensor<2x6x2x15x12xf32> {
  %c0 = arith.constant dense<[1, 2, 2, 3, 2]> : tensor<5xi32>
  %r = "tfl.tile"(%x, %c0) : (tensor<2x3x1x5x6xf32>, tensor<5xi32>) -> tensor<2x6x2x15x12xf32>
  return %r : tensor<2x6x2x15x12xf32>
}

// CHECK-LABEL: @tile_of_every_axis(
// CHECK: "tfl.tile"{{.*}} -> tensor<4x4x4x4x4x
func.func @tile_of_every_axis(%x: tensor<2x2x2x2x2xf32>) -> tensor<4x4x4x4x4xf32> {
  %c0 = arith.constant dense<[2, 2, 2, 2, 2]> : tensor<5xi32>
  %r = "tfl.tile"(%x, %c0) : (tensor<2x2x2x2x2xf32>, tensor<5xi32>) -> tensor<4x4x4x4x4xf32>
  return %r : tensor<4x4x4x4x4xf32>
}

// CHECK-LABEL: @pad(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.pad"{{.*}} -> tensor<2x24x6x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x6x4x6x6x
func.func @pad(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x6x4x6x6xf32> {
  %c0 = arith.constant dense<[[0, 0], [1, 2], [0, 0], [1, 0], [0, 0]]> : tensor<5x2xi32>
  %r = "tfl.pad"(%x, %c0) : (tensor<2x3x4x5x6xf32>, tensor<5x2xi32>) -> tensor<2x6x4x6x6xf32>
  return %r : tensor<2x6x4x6x6xf32>
}

// CHECK-LABEL: @padv2(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.padv2"{{.*}} -> tensor<2x24x6x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x6x4x6x6x
func.func @padv2(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x6x4x6x6xf32> {
  %c0 = arith.constant dense<[[0, 0], [1, 2], [0, 0], [1, 0], [0, 0]]> : tensor<5x2xi32>
  %c1 = arith.constant dense<0.5> : tensor<f32>
  %r = "tfl.padv2"(%x, %c0, %c1) : (tensor<2x3x4x5x6xf32>, tensor<5x2xi32>, tensor<f32>) -> tensor<2x6x4x6x6xf32>
  return %r : tensor<2x6x4x6x6xf32>
}

// CHECK-LABEL: @pad_of_every_axis(
// CHECK: "tfl.pad"{{.*}} -> tensor<4x5x6x7x8x
func.func @pad_of_every_axis(%x: tensor<2x3x4x5x6xf32>) -> tensor<4x5x6x7x8xf32> {
  %c0 = arith.constant dense<[[1, 1], [1, 1], [1, 1], [1, 1], [1, 1]]> : tensor<5x2xi32>
  %r = "tfl.pad"(%x, %c0) : (tensor<2x3x4x5x6xf32>, tensor<5x2xi32>) -> tensor<4x5x6x7x8xf32>
  return %r : tensor<4x5x6x7x8xf32>
}

// CHECK-LABEL: @transpose(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x30x
// CHECK: "tfl.transpose"{{.*}} -> tensor<2x30x4x3x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x5x6x4x3x
func.func @transpose(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x5x6x4x3xf32> {
  %c0 = arith.constant dense<[0, 3, 4, 2, 1]> : tensor<5xi32>
  %r = "tfl.transpose"(%x, %c0) : (tensor<2x3x4x5x6xf32>, tensor<5xi32>) -> tensor<2x5x6x4x3xf32>
  return %r : tensor<2x5x6x4x3xf32>
}

// CHECK-LABEL: @transpose_with_unit_axis(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x4x5x6x
// CHECK: "tfl.transpose"{{.*}} -> tensor<6x5x4x2x
// CHECK: "tfl.reshape"{{.*}} -> tensor<6x5x4x1x2x
func.func @transpose_with_unit_axis(%x: tensor<2x1x4x5x6xf32>) -> tensor<6x5x4x1x2xf32> {
  %c0 = arith.constant dense<[4, 3, 2, 1, 0]> : tensor<5xi32>
  %r = "tfl.transpose"(%x, %c0) : (tensor<2x1x4x5x6xf32>, tensor<5xi32>) -> tensor<6x5x4x1x2xf32>
  return %r : tensor<6x5x4x1x2xf32>
}

// CHECK-LABEL: @transpose_of_every_axis(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x12x5x6x
// CHECK: "tfl.transpose"{{.*}} -> tensor<2x12x6x5x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x30x
// CHECK: "tfl.transpose"{{.*}} -> tensor<30x4x3x2x
// CHECK: "tfl.reshape"{{.*}} -> tensor<6x5x4x3x2x
func.func @transpose_of_every_axis(%x: tensor<2x3x4x5x6xf32>) -> tensor<6x5x4x3x2xf32> {
  %c0 = arith.constant dense<[4, 3, 2, 1, 0]> : tensor<5xi32>
  %r = "tfl.transpose"(%x, %c0) : (tensor<2x3x4x5x6xf32>, tensor<5xi32>) -> tensor<6x5x4x3x2xf32>
  return %r : tensor<6x5x4x3x2xf32>
}

// CHECK-LABEL: @transpose_with_unknown_sizes(
// CHECK: "tfl.transpose"{{.*}} -> tensor<6x5x4x?x?x
func.func @transpose_with_unknown_sizes(%x: tensor<?x?x4x5x6xf32>) -> tensor<6x5x4x?x?xf32> {
  %c0 = arith.constant dense<[4, 3, 2, 1, 0]> : tensor<5xi32>
  %r = "tfl.transpose"(%x, %c0) : (tensor<?x?x4x5x6xf32>, tensor<5xi32>) -> tensor<6x5x4x?x?xf32>
  return %r : tensor<6x5x4x?x?xf32>
}

// CHECK-LABEL: @windows(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x2x2x6x
// CHECK: "tfl.transpose"{{.*}} -> tensor<2x2x2x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<4x4x3x
func.func @windows(%x: tensor<1x4x4x3xf32>) -> tensor<4x4x3xf32> {
  %c0 = arith.constant dense<[1, 2, 2, 2, 2, 3]> : tensor<6xi32>
  %v0 = "tfl.reshape"(%x, %c0) : (tensor<1x4x4x3xf32>, tensor<6xi32>) -> tensor<1x2x2x2x2x3xf32>
  %c1 = arith.constant dense<[0, 1, 3, 2, 4, 5]> : tensor<6xi32>
  %v1 = "tfl.transpose"(%v0, %c1) : (tensor<1x2x2x2x2x3xf32>, tensor<6xi32>) -> tensor<1x2x2x2x2x3xf32>
  %c2 = arith.constant dense<[4, 4, 3]> : tensor<3xi32>
  %r = "tfl.reshape"(%v1, %c2) : (tensor<1x2x2x2x2x3xf32>, tensor<3xi32>) -> tensor<4x4x3xf32>
  return %r : tensor<4x4x3xf32>
}
