// RUN: graft-opt %s --tfl-gpu --verify-fixpoint --check-each \
// RUN:   | FileCheck %s --implicit-check-not='"tfl.'

!q = !quant.uniform<i8:f32, 0.5:3>

// CHECK-LABEL: @matrix(
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x?x6x
// CHECK: "tfl.slice"{{.*}} -> tensor<1x1x?x3x
// CHECK: "tfl.reshape"{{.*}} -> tensor<?x3x
func.func @matrix(%x: tensor<?x6xf32>) -> tensor<?x3xf32> {
  %c0 = arith.constant dense<[0, 2]> : tensor<2xi32>
  %c1 = arith.constant dense<[-1, 3]> : tensor<2xi32>
  %r = "tfl.slice"(%x, %c0, %c1) : (tensor<?x6xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @dropped_axis(
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x4x6x
// CHECK: "tfl.strided_slice"{{.*}} -> tensor<1x1x1x3x
// CHECK: "tfl.reshape"{{.*}} -> tensor<3x
func.func @dropped_axis(%x: tensor<4x6xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<[1, 1]> : tensor<2xi32>
  %c1 = arith.constant dense<[2, 0]> : tensor<2xi32>
  %c2 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, end_mask = 2 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 1 : i32, offset = false}> : (tensor<4x6xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @end_past_the_axis(
// CHECK: "tfl.slice"{{.*}} -> tensor<1x1x1x3x
func.func @end_past_the_axis(%x: tensor<1x1x1x4xf32>) -> tensor<1x1x1x3xf32> {
  %c0 = arith.constant dense<[0, 0, 0, 1]> : tensor<4xi32>
  %c1 = arith.constant dense<[1, 1, 1, 9]> : tensor<4xi32>
  %c2 = arith.constant dense<[1, 1, 1, 1]> : tensor<4xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 0 : i32, offset = false}> : (tensor<1x1x1x4xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x1x1x3xf32>
  return %r : tensor<1x1x1x3xf32>
}

// CHECK-LABEL: @batch_of_3_axes(
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x2x1x4x
// CHECK: "tfl.strided_slice"{{.*}} -> tensor<1x2x1x2x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x1x2x
func.func @batch_of_3_axes(%x: tensor<2x1x4x!q>) -> tensor<2x1x2x!q> {
  %c0 = arith.constant dense<[0, 0, 0]> : tensor<3xi32>
  %c1 = arith.constant dense<[2, 1, 4]> : tensor<3xi32>
  %c2 = arith.constant dense<[1, 1, 2]> : tensor<3xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 0 : i32, offset = false}> : (tensor<2x1x4x!q>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<2x1x2x!q>
  return %r : tensor<2x1x2x!q>
}

// CHECK-LABEL: @single_element(
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x1x4x
// CHECK: "tfl.slice"{{.*}} -> tensor<1x1x1x1x
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x
// CHECK: "tfl.squeeze"
func.func @single_element(%x: tensor<4xf32>) -> tensor<f32> {
  %c0 = arith.constant dense<[1]> : tensor<1xi32>
  %c1 = arith.constant dense<[2]> : tensor<1xi32>
  %c2 = arith.constant dense<[1]> : tensor<1xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 1 : i32, offset = false}> : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<f32>
  return %r : tensor<f32>
}

// CHECK-LABEL: @taken(
// CHECK: "tfl.slice"{{.*}} -> tensor<2x2x3x
func.func @taken(%x: tensor<2x2x6xf32>) -> tensor<2x2x3xf32> {
  %c0 = arith.constant dense<[0, 0, 1]> : tensor<3xi32>
  %c1 = arith.constant dense<[2, 2, 3]> : tensor<3xi32>
  %r = "tfl.slice"(%x, %c0, %c1) : (tensor<2x2x6xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<2x2x3xf32>
  return %r : tensor<2x2x3xf32>
}

// CHECK-LABEL: @sizes(
// CHECK: "tfl.slice"{{.*}} -> tensor<2x
func.func @sizes(%x: tensor<4xi32>) -> tensor<2xi32> {
  %c0 = arith.constant dense<[1]> : tensor<1xi32>
  %c1 = arith.constant dense<[2]> : tensor<1xi32>
  %r = "tfl.slice"(%x, %c0, %c1) : (tensor<4xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @backwards(
// CHECK: "tfl.strided_slice"{{.*}} -> tensor<3x
func.func @backwards(%x: tensor<6xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<[4]> : tensor<1xi32>
  %c1 = arith.constant dense<[1]> : tensor<1xi32>
  %c2 = arith.constant dense<[-1]> : tensor<1xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 0 : i32, offset = false}> : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @unknown_part(
// CHECK: "tfl.strided_slice"{{.*}} -> tensor<?x
func.func @unknown_part(%x: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant dense<[1]> : tensor<1xi32>
  %c1 = arith.constant dense<[3]> : tensor<1xi32>
  %c2 = arith.constant dense<[1]> : tensor<1xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 0 : i32, offset = false}> : (tensor<?xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}
