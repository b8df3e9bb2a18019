// RUN: graft-opt %s --tfl-optimize --only-rule='*ToResize' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @resize(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<[1, 0, 2, 3]> : tensor<4xi32>
// CHECK-DAG: %[[V0:.+]] = "tfl.transpose"(%arg0, %[[C0]])
// CHECK-DAG: %[[C1:.+]] = arith.constant dense<[4, 6]> : tensor<2xi32>
// CHECK-DAG: %[[V1:.+]] = "tfl.resize_nearest_neighbor"(%[[V0]], %[[C1]]) <{align_corners = false, half_pixel_centers = true}>
// CHECK: return %[[V1]] :
func.func @resize(%x: tensor<2x5x2x3xf32>) -> tensor<5x4x6x3xf32> {
  %c0 = arith.constant dense<[[0], [0], [1], [1]]> : tensor<4x1xi32>
  %g = "tfl.gather_nd"(%x, %c0) : (tensor<2x5x2x3xf32>, tensor<4x1xi32>) -> tensor<4x5x2x3xf32>
  %c1 = arith.constant dense<[2, 1, 0, 3]> : tensor<4xi32>
  %t = "tfl.transpose"(%g, %c1) : (tensor<4x5x2x3xf32>, tensor<4xi32>) -> tensor<2x5x4x3xf32>
  %c2 = arith.constant dense<[[0], [0], [0], [1], [1], [1]]> : tensor<6x1xi32>
  %h = "tfl.gather_nd"(%t, %c2) : (tensor<2x5x4x3xf32>, tensor<6x1xi32>) -> tensor<6x5x4x3xf32>
  %c3 = arith.constant dense<[1, 2, 0, 3]> : tensor<4xi32>
  %r = "tfl.transpose"(%h, %c3) : (tensor<6x5x4x3xf32>, tensor<4xi32>) -> tensor<5x4x6x3xf32>
  return %r : tensor<5x4x6x3xf32>
}

// CHECK-LABEL: @resize_of_uneven_rows(
// CHECK: "tfl.gather_nd"(%arg0,
// CHECK: "tfl.transpose"(
// CHECK: "tfl.gather_nd"(
// CHECK: "tfl.transpose"(
func.func @resize_of_uneven_rows(%x: tensor<2x5x2x3xf32>) -> tensor<5x4x4x3xf32> {
  %c0 = arith.constant dense<[[0], [0], [0], [1]]> : tensor<4x1xi32>
  %g = "tfl.gather_nd"(%x, %c0) : (tensor<2x5x2x3xf32>, tensor<4x1xi32>) -> tensor<4x5x2x3xf32>
  %c1 = arith.constant dense<[2, 1, 0, 3]> : tensor<4xi32>
  %t = "tfl.transpose"(%g, %c1) : (tensor<4x5x2x3xf32>, tensor<4xi32>) -> tensor<2x5x4x3xf32>
  %c2 = arith.constant dense<[[0], [0], [1], [1]]> : tensor<4x1xi32>
  %h = "tfl.gather_nd"(%t, %c2) : (tensor<2x5x4x3xf32>, tensor<4x1xi32>) -> tensor<4x5x4x3xf32>
  %c3 = arith.constant dense<[1, 2, 0, 3]> : tensor<4xi32>
  %r = "tfl.transpose"(%h, %c3) : (tensor<4x5x4x3xf32>, tensor<4xi32>) -> tensor<5x4x4x3xf32>
  return %r : tensor<5x4x4x3xf32>
}

// CHECK-LABEL: @resize_of_the_channels(
// CHECK: "tfl.gather_nd"(%arg0,
// CHECK: "tfl.transpose"(
// CHECK: "tfl.gather_nd"(
// CHECK: "tfl.transpose"(
func.func @resize_of_the_channels(%x: tensor<2x5x2x3xf32>) -> tensor<5x4x3x4xf32> {
  %c0 = arith.constant dense<[[0], [0], [1], [1]]> : tensor<4x1xi32>
  %g = "tfl.gather_nd"(%x, %c0) : (tensor<2x5x2x3xf32>, tensor<4x1xi32>) -> tensor<4x5x2x3xf32>
  %c1 = arith.constant dense<[2, 1, 0, 3]> : tensor<4xi32>
  %t = "tfl.transpose"(%g, %c1) : (tensor<4x5x2x3xf32>, tensor<4xi32>) -> tensor<2x5x4x3xf32>
  %h = "tfl.gather_nd"(%t, %c0) : (tensor<2x5x4x3xf32>, tensor<4x1xi32>) -> tensor<4x5x4x3xf32>
  %c2 = arith.constant dense<[1, 2, 3, 0]> : tensor<4xi32>
  %r = "tfl.transpose"(%h, %c2) : (tensor<4x5x4x3xf32>, tensor<4xi32>) -> tensor<5x4x3x4xf32>
  return %r : tensor<5x4x3x4xf32>
}

// CHECK-LABEL: @tiles(
// CHECK: %[[V0:.+]] = "tfl.reshape"(%arg0, {{.*}} -> tensor<?x2x3x4xf32>
// CHECK: %[[V1:.+]] = "tfl.resize_nearest_neighbor"(%[[V0]], {{.*}} -> tensor<?x4x9x4xf32>
// CHECK: %[[V2:.+]] = "tfl.reshape"(%[[V1]],
// CHECK: return %[[V2]] :
func.func @tiles(%x: tensor<?x2x1x3x4xf32>) -> tensor<?x4x3x3x4xf32> {
  %down = arith.constant dense<[1, 1, 2, 1, 1]> : tensor<5xi32>
  %tall = "tfl.tile"(%x, %down) : (tensor<?x2x1x3x4xf32>, tensor<5xi32>) -> tensor<?x2x2x3x4xf32>
  %s = arith.constant dense<[-1, 4, 3, 1, 4]> : tensor<5xi32>
  %columns = "tfl.reshape"(%tall, %s) : (tensor<?x2x2x3x4xf32>, tensor<5xi32>) -> tensor<?x4x3x1x4xf32>
  %across = arith.constant dense<[1, 1, 1, 3, 1]> : tensor<5xi32>
  %r = "tfl.tile"(%columns, %across) : (tensor<?x4x3x1x4xf32>, tensor<5xi32>) -> tensor<?x4x3x3x4xf32>
  return %r : tensor<?x4x3x3x4xf32>
}

// CHECK-LABEL: @tile_repeats_pairs_of_rows(
// CHECK: "tfl.tile"(
// CHECK: "tfl.reshape"(
// CHECK: "tfl.tile"(
func.func @tile_repeats_pairs_of_rows(%x: tensor<1x2x2x3x4xf32>) -> tensor<1x8x3x3x4xf32> {
  %down = arith.constant dense<[1, 1, 2, 1, 1]> : tensor<5xi32>
  %tall = "tfl.tile"(%x, %down) : (tensor<1x2x2x3x4xf32>, tensor<5xi32>) -> tensor<1x2x4x3x4xf32>
  %s = arith.constant dense<[1, 8, 3, 1, 4]> : tensor<5xi32>
  %columns = "tfl.reshape"(%tall, %s) : (tensor<1x2x4x3x4xf32>, tensor<5xi32>) -> tensor<1x8x3x1x4xf32>
  %across = arith.constant dense<[1, 1, 1, 3, 1]> : tensor<5xi32>
  %r = "tfl.tile"(%columns, %across) : (tensor<1x8x3x1x4xf32>, tensor<5xi32>) -> tensor<1x8x3x3x4xf32>
  return %r : tensor<1x8x3x3x4xf32>
}

// CHECK-LABEL: @tile_repeats_the_image(
// CHECK: "tfl.tile"(
// CHECK: "tfl.reshape"(
// CHECK: "tfl.tile"(
func.func @tile_repeats_the_image(%x: tensor<1x2x1x3x4xf32>) -> tensor<1x4x3x3x4xf32> {
  %down = arith.constant dense<[1, 2, 1, 1, 1]> : tensor<5xi32>
  %tall = "tfl.tile"(%x, %down) : (tensor<1x2x1x3x4xf32>, tensor<5xi32>) -> tensor<1x4x1x3x4xf32>
  %s = arith.constant dense<[1, 4, 3, 1, 4]> : tensor<5xi32>
  %columns = "tfl.reshape"(%tall, %s) : (tensor<1x4x1x3x4xf32>, tensor<5xi32>) -> tensor<1x4x3x1x4xf32>
  %across = arith.constant dense<[1, 1, 1, 3, 1]> : tensor<5xi32>
  %r = "tfl.tile"(%columns, %across) : (tensor<1x4x3x1x4xf32>, tensor<5xi32>) -> tensor<1x4x3x3x4xf32>
  return %r : tensor<1x4x3x3x4xf32>
}

// CHECK-LABEL: @tile_repeats_whole_rows(
// CHECK: "tfl.tile"(
// CHECK: "tfl.reshape"(
// CHECK: "tfl.tile"(
func.func @tile_repeats_whole_rows(%x: tensor<1x2x1x3x4xf32>) -> tensor<1x4x9x1x4xf32> {
  %down = arith.constant dense<[1, 1, 2, 1, 1]> : tensor<5xi32>
  %tall = "tfl.tile"(%x, %down) : (tensor<1x2x1x3x4xf32>, tensor<5xi32>) -> tensor<1x2x2x3x4xf32>
  %s = arith.constant dense<[1, 4, 3, 1, 4]> : tensor<5xi32>
  %columns = "tfl.reshape"(%tall, %s) : (tensor<1x2x2x3x4xf32>, tensor<5xi32>) -> tensor<1x4x3x1x4xf32>
  %across = arith.constant dense<[1, 1, 3, 1, 1]> : tensor<5xi32>
  %r = "tfl.tile"(%columns, %across) : (tensor<1x4x3x1x4xf32>, tensor<5xi32>) -> tensor<1x4x9x1x4xf32>
  return %r : tensor<1x4x9x1x4xf32>
}

// CHECK-LABEL: @reshape_regroups_the_pixels(
// CHECK: "tfl.tile"(
// CHECK: "tfl.reshape"(
// CHECK: "tfl.tile"(
func.func @reshape_regroups_the_pixels(%x: tensor<1x2x1x3x4xf32>) -> tensor<1x4x6x3x2xf32> {
  %down = arith.constant dense<[1, 1, 2, 1, 1]> : tensor<5xi32>
  %tall = "tfl.tile"(%x, %down) : (tensor<1x2x1x3x4xf32>, tensor<5xi32>) -> tensor<1x2x2x3x4xf32>
  %s = arith.constant dense<[1, 4, 6, 1, 2]> : tensor<5xi32>
  %columns = "tfl.reshape"(%tall, %s) : (tensor<1x2x2x3x4xf32>, tensor<5xi32>) -> tensor<1x4x6x1x2xf32>
  %across = arith.constant dense<[1, 1, 1, 3, 1]> : tensor<5xi32>
  %r = "tfl.tile"(%columns, %across) : (tensor<1x4x6x1x2xf32>, tensor<5xi32>) -> tensor<1x4x6x3x2xf32>
  return %r : tensor<1x4x6x3x2xf32>
}

// CHECK-LABEL: @first_tile_has_two_uses(
// CHECK: "tfl.tile"(
// CHECK: "tfl.reshape"(
// CHECK: "tfl.tile"(
func.func @first_tile_has_two_uses(%x: tensor<1x2x1x3x4xf32>) -> (tensor<1x2x2x3x4xf32>, tensor<1x4x3x3x4xf32>) {
  %down = arith.constant dense<[1, 1, 2, 1, 1]> : tensor<5xi32>
  %tall = "tfl.tile"(%x, %down) : (tensor<1x2x1x3x4xf32>, tensor<5xi32>) -> tensor<1x2x2x3x4xf32>
  %s = arith.constant dense<[1, 4, 3, 1, 4]> : tensor<5xi32>
  %columns = "tfl.reshape"(%tall, %s) : (tensor<1x2x2x3x4xf32>, tensor<5xi32>) -> tensor<1x4x3x1x4xf32>
  %across = arith.constant dense<[1, 1, 1, 3, 1]> : tensor<5xi32>
  %r = "tfl.tile"(%columns, %across) : (tensor<1x4x3x1x4xf32>, tensor<5xi32>) -> tensor<1x4x3x3x4xf32>
  return %tall, %r : tensor<1x2x2x3x4xf32>, tensor<1x4x3x3x4xf32>
}
