// RUN: graft-opt %s --tfl-optimize --ignore-target=tfl-gpu,tfl-micro --only-rule='GatherNdToBox,GatherToSlice' --verify-fixpoint | FileCheck %s --implicit-check-not='"tfl.'

// CHECK-LABEL: @every_element(
// CHECK: "tfl.reshape"({{.*}} -> tensor<4xf32>
func.func @every_element(%x: tensor<2x2xf32>) -> tensor<4xf32> {
  %c0 = arith.constant dense<[[0, 0], [0, 1], [1, 0], [1, 1]]> : tensor<4x2xi32>
  %0 = "tfl.gather_nd"(%x, %c0) : (tensor<2x2xf32>, tensor<4x2xi32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @every_row(
// CHECK: "tfl.reshape"({{.*}} -> tensor<1x2x3xf32>
func.func @every_row(%x: tensor<2x3xf32>) -> tensor<1x2x3xf32> {
  %c0 = arith.constant dense<[[[0], [1]]]> : tensor<1x2x1xi32>
  %0 = "tfl.gather_nd"(%x, %c0) : (tensor<2x3xf32>, tensor<1x2x1xi32>) -> tensor<1x2x3xf32>
  return %0 : tensor<1x2x3xf32>
}

// CHECK-LABEL: @every_other_row(
// CHECK: "tfl.strided_slice"({{.*}} -> tensor<3x?xf32>
func.func @every_other_row(%x: tensor<5x?xf32>) -> tensor<3x?xf32> {
  %c0 = arith.constant dense<[[0], [2], [4]]> : tensor<3x1xi32>
  %0 = "tfl.gather_nd"(%x, %c0) : (tensor<5x?xf32>, tensor<3x1xi32>) -> tensor<3x?xf32>
  return %0 : tensor<3x?xf32>
}

// CHECK-LABEL: @box(
// CHECK-DAG: dense<[1, 0, 0]>
// CHECK-DAG: dense<[1, 3, 1]>
// CHECK: "tfl.strided_slice"({{.*}} -> tensor<2x2x2xf32>
func.func @box(%x: tensor<4x5x2xf32>) -> tensor<2x2x2xf32> {
  %c0 = arith.constant dense<[[[1, 0], [1, 3]], [[2, 0], [2, 3]]]> : tensor<2x2x2xi32>
  %0 = "tfl.gather_nd"(%x, %c0) : (tensor<4x5x2xf32>, tensor<2x2x2xi32>) -> tensor<2x2x2xf32>
  return %0 : tensor<2x2x2xf32>
}

// CHECK-LABEL: @columns_first(
// CHECK: "tfl.gather_nd"({{.*}} -> tensor<4xf32>
func.func @columns_first(%x: tensor<2x2xf32>) -> tensor<4xf32> {
  %c0 = arith.constant dense<[[0, 0], [1, 0], [0, 1], [1, 1]]> : tensor<4x2xi32>
  %0 = "tfl.gather_nd"(%x, %c0) : (tensor<2x2xf32>, tensor<4x2xi32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @diagonal(
// CHECK: "tfl.gather_nd"({{.*}} -> tensor<2xf32>
func.func @diagonal(%x: tensor<2x2xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[[0, 0], [1, 1]]> : tensor<2x2xi32>
  %0 = "tfl.gather_nd"(%x, %c0) : (tensor<2x2xf32>, tensor<2x2xi32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @uneven_steps(
// CHECK: "tfl.gather_nd"({{.*}} -> tensor<3xf32>
func.func @uneven_steps(%x: tensor<5xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<[[0], [1], [3]]> : tensor<3x1xi32>
  %0 = "tfl.gather_nd"(%x, %c0) : (tensor<5xf32>, tensor<3x1xi32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @past_the_end(
// CHECK: "tfl.gather_nd"({{.*}} -> tensor<3xf32>
func.func @past_the_end(%x: tensor<4xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<[[0], [2], [4]]> : tensor<3x1xi32>
  %0 = "tfl.gather_nd"(%x, %c0) : (tensor<4xf32>, tensor<3x1xi32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @gather(
// CHECK: "tfl.slice"({{.*}} -> tensor<4x2x256xf32>
func.func @gather(%x: tensor<4x8x256xf32>) -> tensor<4x2x256xf32> {
  %c0 = arith.constant dense<[3, 4]> : tensor<2xi32>
  %0 = "tfl.gather"(%x, %c0) <{axis = 1 : i32, batch_dims = 0 : i32}> : (tensor<4x8x256xf32>, tensor<2xi32>) -> tensor<4x2x256xf32>
  return %0 : tensor<4x2x256xf32>
}

// CHECK-LABEL: @one_token(
// CHECK: "tfl.tanh"({{.*}} -> tensor<1x32x256xf32>
// CHECK: "tfl.slice"({{.*}} -> tensor<1x1x256xf32>
// CHECK: "tfl.reshape"({{.*}} -> tensor<1x256xf32>
func.func @one_token(%x: tensor<1x32x256xf32>) -> tensor<1x256xf32> {
  %0 = "tfl.tanh"(%x) : (tensor<1x32x256xf32>) -> tensor<1x32x256xf32>
  %c0 = arith.constant dense<0> : tensor<i32>
  %1 = "tfl.gather"(%0, %c0) <{axis = 1 : i32, batch_dims = 0 : i32}> : (tensor<1x32x256xf32>, tensor<i32>) -> tensor<1x256xf32>
  return %1 : tensor<1x256xf32>
}

// CHECK-LABEL: @gather_backwards(
// CHECK: "tfl.gather"({{.*}} -> tensor<4x2x256xf32>
func.func @gather_backwards(%x: tensor<4x8x256xf32>) -> tensor<4x2x256xf32> {
  %c0 = arith.constant dense<[4, 3]> : tensor<2xi32>
  %0 = "tfl.gather"(%x, %c0) <{axis = 1 : i32, batch_dims = 0 : i32}> : (tensor<4x8x256xf32>, tensor<2xi32>) -> tensor<4x2x256xf32>
  return %0 : tensor<4x2x256xf32>
}

// CHECK-LABEL: @small_gather(
// CHECK: "tfl.gather"({{.*}} -> tensor<2xf32>
func.func @small_gather(%x: tensor<4xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %0 = "tfl.gather"(%x, %c0) <{axis = 0 : i32, batch_dims = 0 : i32}> : (tensor<4xf32>, tensor<2xi32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
