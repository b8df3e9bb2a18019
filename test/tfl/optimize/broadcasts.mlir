// RUN: graft-opt %s --tfl-optimize --ignore-target=tfl-gpu --only-rule='FuseBroadcastInto*,FuseFillInto*,FuseSplatInto*,FuseTileInto*,FuseReshapeInto*,FoldDoubleBroadcast' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @broadcast_keeps_order_and_activation(
// CHECK: %[[V0:.+]] = "tfl.sub"(%arg0, %arg1) <{fused_activation_function = "RELU"}>
// CHECK: return %[[V0]] :
func.func @broadcast_keeps_order_and_activation(%x: tensor<3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%x, %c0) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tfl.sub"(%w, %y) <{fused_activation_function = "RELU"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @fill(
// CHECK: %[[V0:.+]] = "tfl.less"(%arg0, %arg1)
// CHECK: return %[[V0]] :
func.func @fill(%x: tensor<2x3xf32>, %y: tensor<f32>) -> tensor<2x3xi1> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.fill"(%c0, %y) : (tensor<2xi32>, tensor<f32>) -> tensor<2x3xf32>
  %r = "tfl.less"(%x, %w) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
  return %r : tensor<2x3xi1>
}

// CHECK-LABEL: @splat(
// CHECK: %[[C0:.+]] = arith.constant dense<5.000000e+00> : tensor<f32>
// CHECK: %[[V0:.+]] = "tfl.maximum"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @splat(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %c0 = arith.constant dense<5.0> : tensor<3xf32>
  %r = "tfl.maximum"(%x, %c0) : (tensor<?x3xf32>, tensor<3xf32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @tile(
// CHECK: %[[V0:.+]] = "tfl.div"(%arg0, %arg1)
// CHECK: return %[[V0]] :
func.func @tile(%x: tensor<2x3xf32>, %y: tensor<2x1xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[1, 3]> : tensor<2xi32>
  %w = "tfl.tile"(%y, %c0) : (tensor<2x1xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tfl.div"(%x, %w) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @reshape(
// CHECK: %[[V0:.+]] = "tfl.mul"(%arg0, %arg1)
// CHECK: return %[[V0]] :
func.func @reshape(%x: tensor<2x3xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[1, 3]> : tensor<2xi32>
  %w = "tfl.reshape"(%y, %c0) : (tensor<3xf32>, tensor<2xi32>) -> tensor<1x3xf32>
  %r = "tfl.mul"(%x, %w) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @only_one_of_two_broadcasts(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<[2, 3]> : tensor<2xi32>
// CHECK-DAG: %[[V0:.+]] = "tfl.broadcast_to"(%arg0, %[[C0]])
// CHECK-DAG: %[[V1:.+]] = "tfl.add"(%[[V0]], %arg1)
// CHECK: return %[[V1]] :
func.func @only_one_of_two_broadcasts(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %v = "tfl.broadcast_to"(%x, %c0) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %w = "tfl.broadcast_to"(%y, %c0) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tfl.add"(%v, %w) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @unknown_sizes_of_the_other_operand(
// CHECK: %[[V0:.+]] = "tfl.mul"(%arg0, %arg1)
// CHECK: return %[[V0]] :
func.func @unknown_sizes_of_the_other_operand(%x: tensor<?x?xf32>, %y: tensor<f32>) -> tensor<?x?xf32> {
  %s = "tfl.shape"(%x) : (tensor<?x?xf32>) -> tensor<2xi32>
  %w = "tfl.fill"(%s, %y) : (tensor<2xi32>, tensor<f32>) -> tensor<?x?xf32>
  %r = "tfl.mul"(%x, %w) <{fused_activation_function = "NONE"}> : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// CHECK-LABEL: @unknown_sizes_of_a_third_value(
// CHECK: "tfl.shape"(%arg2)
// CHECK: "tfl.fill"(
// CHECK: "tfl.mul"(%arg0,
func.func @unknown_sizes_of_a_third_value(%x: tensor<?x?xf32>, %y: tensor<f32>, %z: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %s = "tfl.shape"(%z) : (tensor<?x?xf32>) -> tensor<2xi32>
  %w = "tfl.fill"(%s, %y) : (tensor<2xi32>, tensor<f32>) -> tensor<?x?xf32>
  %r = "tfl.mul"(%x, %w) <{fused_activation_function = "NONE"}> : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// CHECK-LABEL: @other_operand_may_be_narrow(
// CHECK: "tfl.broadcast_to"(%arg1,
// CHECK: "tfl.add"(%arg0,
func.func @other_operand_may_be_narrow(%x: tensor<?x3xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%y, %c0) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tfl.add"(%x, %w) <{fused_activation_function = "NONE"}> : (tensor<?x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @splat_gives_the_shape(
// CHECK: arith.constant dense<5.000000e+00> : tensor<2x3xf32>
// CHECK: "tfl.add"(%arg0,
func.func @splat_gives_the_shape(%x: tensor<3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<5.0> : tensor<2x3xf32>
  %r = "tfl.add"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @tile_repeats_a_row(
// CHECK: "tfl.tile"(%arg1,
// CHECK: "tfl.add"(%arg0,
func.func @tile_repeats_a_row(%x: tensor<4xf32>, %y: tensor<2xf32>) -> tensor<4xf32> {
  %c0 = arith.constant dense<[2]> : tensor<1xi32>
  %w = "tfl.tile"(%y, %c0) : (tensor<2xf32>, tensor<1xi32>) -> tensor<4xf32>
  %r = "tfl.add"(%x, %w) <{fused_activation_function = "NONE"}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @tile_may_repeat_a_row(
// CHECK: "tfl.tile"(%arg1,
// CHECK: "tfl.add"(%arg0,
func.func @tile_may_repeat_a_row(%x: tensor<4xf32>, %y: tensor<?xf32>) -> tensor<4xf32> {
  %c0 = arith.constant dense<[2]> : tensor<1xi32>
  %w = "tfl.tile"(%y, %c0) : (tensor<?xf32>, tensor<1xi32>) -> tensor<4xf32>
  %r = "tfl.add"(%x, %w) <{fused_activation_function = "NONE"}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @reshape_moves_an_axis(
// CHECK: "tfl.reshape"(%arg1,
// CHECK: "tfl.mul"(%arg0,
func.func @reshape_moves_an_axis(%x: tensor<3x3xf32>, %y: tensor<3xf32>) -> tensor<3x3xf32> {
  %c0 = arith.constant dense<[3, 1]> : tensor<2xi32>
  %w = "tfl.reshape"(%y, %c0) : (tensor<3xf32>, tensor<2xi32>) -> tensor<3x1xf32>
  %r = "tfl.mul"(%x, %w) <{fused_activation_function = "NONE"}> : (tensor<3x3xf32>, tensor<3x1xf32>) -> tensor<3x3xf32>
  return %r : tensor<3x3xf32>
}

// CHECK-LABEL: @rank_5_for_add(
// CHECK: %[[V0:.+]] = "tfl.add"(%arg0, %arg1)
// CHECK: return %[[V0]] :
func.func @rank_5_for_add(%x: tensor<2x1x1x1x2xf32>, %y: tensor<2xf32>) -> tensor<2x1x1x1x2xf32> {
  %c0 = arith.constant dense<[2, 1, 1, 1, 2]> : tensor<5xi32>
  %w = "tfl.broadcast_to"(%y, %c0) : (tensor<2xf32>, tensor<5xi32>) -> tensor<2x1x1x1x2xf32>
  %r = "tfl.add"(%x, %w) <{fused_activation_function = "NONE"}> : (tensor<2x1x1x1x2xf32>, tensor<2x1x1x1x2xf32>) -> tensor<2x1x1x1x2xf32>
  return %r : tensor<2x1x1x1x2xf32>
}

// CHECK-LABEL: @rank_5_for_less(
// CHECK: "tfl.broadcast_to"(%arg1,
// CHECK: "tfl.less"(%arg0,
func.func @rank_5_for_less(%x: tensor<2x1x1x1x2xf32>, %y: tensor<2xf32>) -> tensor<2x1x1x1x2xi1> {
  %c0 = arith.constant dense<[2, 1, 1, 1, 2]> : tensor<5xi32>
  %w = "tfl.broadcast_to"(%y, %c0) : (tensor<2xf32>, tensor<5xi32>) -> tensor<2x1x1x1x2xf32>
  %r = "tfl.less"(%x, %w) : (tensor<2x1x1x1x2xf32>, tensor<2x1x1x1x2xf32>) -> tensor<2x1x1x1x2xi1>
  return %r : tensor<2x1x1x1x2xi1>
}

// CHECK-LABEL: @batch_matmul(
// CHECK: %[[V0:.+]] = "tfl.batch_matmul"(%arg0, %arg1) <{adj_x = false, adj_y = false}>
// CHECK: return %[[V0]] :
func.func @batch_matmul(%x: tensor<5x2x3xf32>, %y: tensor<3x4xf32>) -> tensor<5x2x4xf32> {
  %c0 = arith.constant dense<[5, 3, 4]> : tensor<3xi32>
  %w = "tfl.broadcast_to"(%y, %c0) : (tensor<3x4xf32>, tensor<3xi32>) -> tensor<5x3x4xf32>
  %r = "tfl.batch_matmul"(%x, %w) : (tensor<5x2x3xf32>, tensor<5x3x4xf32>) -> tensor<5x2x4xf32>
  return %r : tensor<5x2x4xf32>
}

// CHECK-LABEL: @batch_matmul_of_widened_matrix(
// CHECK: "tfl.broadcast_to"(%arg1,
// CHECK: "tfl.batch_matmul"(%arg0,
func.func @batch_matmul_of_widened_matrix(%x: tensor<5x2x3xf32>, %y: tensor<1x4xf32>) -> tensor<5x2x4xf32> {
  %c0 = arith.constant dense<[5, 3, 4]> : tensor<3xi32>
  %w = "tfl.broadcast_to"(%y, %c0) : (tensor<1x4xf32>, tensor<3xi32>) -> tensor<5x3x4xf32>
  %r = "tfl.batch_matmul"(%x, %w) : (tensor<5x2x3xf32>, tensor<5x3x4xf32>) -> tensor<5x2x4xf32>
  return %r : tensor<5x2x4xf32>
}

// CHECK-LABEL: @batch_matmul_owes_its_batch(
// CHECK: "tfl.broadcast_to"(%arg1,
// CHECK: "tfl.batch_matmul"(%arg0,
func.func @batch_matmul_owes_its_batch(%x: tensor<2x3xf32>, %y: tensor<3x4xf32>) -> tensor<5x2x4xf32> {
  %c0 = arith.constant dense<[5, 3, 4]> : tensor<3xi32>
  %w = "tfl.broadcast_to"(%y, %c0) : (tensor<3x4xf32>, tensor<3xi32>) -> tensor<5x3x4xf32>
  %r = "tfl.batch_matmul"(%x, %w) : (tensor<2x3xf32>, tensor<5x3x4xf32>) -> tensor<5x2x4xf32>
  return %r : tensor<5x2x4xf32>
}

// CHECK-LABEL: @double(
// CHECK: %[[C0:.+]] = arith.constant dense<[4, 2, 3]> : tensor<3xi32>
// CHECK: %[[V0:.+]] = "tfl.broadcast_to"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @double(%x: tensor<3xf32>) -> tensor<4x2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%x, %c0) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %c1 = arith.constant dense<[4, 2, 3]> : tensor<3xi32>
  %r = "tfl.broadcast_to"(%w, %c1) : (tensor<2x3xf32>, tensor<3xi32>) -> tensor<4x2x3xf32>
  return %r : tensor<4x2x3xf32>
}

// CHECK-LABEL: @batch_matmul_lhs(
// CHECK: "tfl.batch_matmul"(%arg0, %arg1)
func.func @batch_matmul_lhs(%x: tensor<2x3xf32>, %y: tensor<5x3x4xf32>) -> tensor<5x2x4xf32> {
  %s = arith.constant dense<[5, 2, 3]> : tensor<3xi32>
  %w = "tfl.broadcast_to"(%x, %s) : (tensor<2x3xf32>, tensor<3xi32>) -> tensor<5x2x3xf32>
  %r = "tfl.batch_matmul"(%w, %y) : (tensor<5x2x3xf32>, tensor<5x3x4xf32>) -> tensor<5x2x4xf32>
  return %r : tensor<5x2x4xf32>
}
