// RUN: graft-opt %s --tfl-optimize --only-rule='FuseBroadcastIntoB*,FuseReshapeIntoArithmetic,FoldDoubleBroadcast' --ignore-target=tfl-gpu,tfl-micro --verify-fixpoint | FileCheck %s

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
// CHECK: %[[V0:.+]] = "tfl.batch_matmul"(%arg0, %arg1)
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

// Each op, with the wide value on each side that has a rule of its own. That value
// goes only if all of them fire.
!f = tensor<2x3xf32>
!b = tensor<2x3xi1>

// CHECK-LABEL: @broadcast(
// CHECK-NOT: "tfl.broadcast_to"
// CHECK: return
func.func @broadcast(%x: !f, %a: tensor<3xf32>, %b: tensor<3xi1>) -> (!f, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b) {
  %s = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%a, %s) : (tensor<3xf32>, tensor<2xi32>) -> !f
  %m = "tfl.broadcast_to"(%b, %s) : (tensor<3xi1>, tensor<2xi32>) -> !b
  %0 = "tfl.add"(%x, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %1 = "tfl.mul"(%0, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %2 = "tfl.maximum"(%1, %w) : (!f, !f) -> !f
  %3 = "tfl.minimum"(%2, %w) : (!f, !f) -> !f
  %4 = "tfl.squared_difference"(%3, %w) : (!f, !f) -> !f
  %5 = "tfl.sub"(%4, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %6 = "tfl.sub"(%w, %5) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %7 = "tfl.div"(%6, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %8 = "tfl.div"(%w, %7) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %9 = "tfl.floor_div"(%8, %w) : (!f, !f) -> !f
  %10 = "tfl.floor_div"(%w, %9) : (!f, !f) -> !f
  %11 = "tfl.floor_mod"(%10, %w) : (!f, !f) -> !f
  %12 = "tfl.floor_mod"(%w, %11) : (!f, !f) -> !f
  %13 = "tfl.pow"(%12, %w) : (!f, !f) -> !f
  %14 = "tfl.pow"(%w, %13) : (!f, !f) -> !f
  %15 = "tfl.equal"(%w, %x) : (!f, !f) -> !b
  %16 = "tfl.not_equal"(%w, %x) : (!f, !f) -> !b
  %17 = "tfl.less"(%x, %w) : (!f, !f) -> !b
  %18 = "tfl.less"(%w, %x) : (!f, !f) -> !b
  %19 = "tfl.less_equal"(%x, %w) : (!f, !f) -> !b
  %20 = "tfl.less_equal"(%w, %x) : (!f, !f) -> !b
  %21 = "tfl.greater"(%x, %w) : (!f, !f) -> !b
  %22 = "tfl.greater"(%w, %x) : (!f, !f) -> !b
  %23 = "tfl.greater_equal"(%x, %w) : (!f, !f) -> !b
  %24 = "tfl.greater_equal"(%w, %x) : (!f, !f) -> !b
  %25 = "tfl.logical_and"(%m, %23) : (!b, !b) -> !b
  %26 = "tfl.logical_or"(%24, %m) : (!b, !b) -> !b
  return %14, %15, %16, %17, %18, %19, %20, %21, %22, %25, %26 : !f, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b
}

// CHECK-LABEL: @by_op_fill(
// CHECK-NOT: "tfl.fill"
// CHECK: return
func.func @by_op_fill(%x: !f, %a: tensor<f32>, %b: tensor<i1>) -> (!f, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b) {
  %s = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.fill"(%s, %a) : (tensor<2xi32>, tensor<f32>) -> !f
  %m = "tfl.fill"(%s, %b) : (tensor<2xi32>, tensor<i1>) -> !b
  %0 = "tfl.add"(%x, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %1 = "tfl.mul"(%0, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %2 = "tfl.maximum"(%1, %w) : (!f, !f) -> !f
  %3 = "tfl.minimum"(%2, %w) : (!f, !f) -> !f
  %4 = "tfl.squared_difference"(%3, %w) : (!f, !f) -> !f
  %5 = "tfl.sub"(%4, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %6 = "tfl.sub"(%w, %5) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %7 = "tfl.div"(%6, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %8 = "tfl.div"(%w, %7) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %9 = "tfl.floor_div"(%8, %w) : (!f, !f) -> !f
  %10 = "tfl.floor_div"(%w, %9) : (!f, !f) -> !f
  %11 = "tfl.floor_mod"(%10, %w) : (!f, !f) -> !f
  %12 = "tfl.floor_mod"(%w, %11) : (!f, !f) -> !f
  %13 = "tfl.pow"(%12, %w) : (!f, !f) -> !f
  %14 = "tfl.pow"(%w, %13) : (!f, !f) -> !f
  %15 = "tfl.equal"(%w, %x) : (!f, !f) -> !b
  %16 = "tfl.not_equal"(%w, %x) : (!f, !f) -> !b
  %17 = "tfl.less"(%x, %w) : (!f, !f) -> !b
  %18 = "tfl.less"(%w, %x) : (!f, !f) -> !b
  %19 = "tfl.less_equal"(%x, %w) : (!f, !f) -> !b
  %20 = "tfl.less_equal"(%w, %x) : (!f, !f) -> !b
  %21 = "tfl.greater"(%x, %w) : (!f, !f) -> !b
  %22 = "tfl.greater"(%w, %x) : (!f, !f) -> !b
  %23 = "tfl.greater_equal"(%x, %w) : (!f, !f) -> !b
  %24 = "tfl.greater_equal"(%w, %x) : (!f, !f) -> !b
  %25 = "tfl.logical_and"(%m, %23) : (!b, !b) -> !b
  %26 = "tfl.logical_or"(%24, %m) : (!b, !b) -> !b
  return %14, %15, %16, %17, %18, %19, %20, %21, %22, %25, %26 : !f, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b
}

// CHECK-LABEL: @by_op_splat(
// CHECK-NOT: arith.constant {{.*}} : tensor<2x3x
// CHECK: return
func.func @by_op_splat(%x: !f) -> (!f, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b) {
  %w = arith.constant dense<3.0> : !f
  %m = arith.constant dense<true> : !b
  %0 = "tfl.add"(%x, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %1 = "tfl.mul"(%0, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %2 = "tfl.maximum"(%1, %w) : (!f, !f) -> !f
  %3 = "tfl.minimum"(%2, %w) : (!f, !f) -> !f
  %4 = "tfl.squared_difference"(%3, %w) : (!f, !f) -> !f
  %5 = "tfl.sub"(%4, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %6 = "tfl.sub"(%w, %5) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %7 = "tfl.div"(%6, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %8 = "tfl.div"(%w, %7) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %9 = "tfl.floor_div"(%8, %w) : (!f, !f) -> !f
  %10 = "tfl.floor_div"(%w, %9) : (!f, !f) -> !f
  %11 = "tfl.floor_mod"(%10, %w) : (!f, !f) -> !f
  %12 = "tfl.floor_mod"(%w, %11) : (!f, !f) -> !f
  %13 = "tfl.pow"(%12, %w) : (!f, !f) -> !f
  %14 = "tfl.pow"(%w, %13) : (!f, !f) -> !f
  %15 = "tfl.equal"(%w, %x) : (!f, !f) -> !b
  %16 = "tfl.not_equal"(%w, %x) : (!f, !f) -> !b
  %17 = "tfl.less"(%x, %w) : (!f, !f) -> !b
  %18 = "tfl.less"(%w, %x) : (!f, !f) -> !b
  %19 = "tfl.less_equal"(%x, %w) : (!f, !f) -> !b
  %20 = "tfl.less_equal"(%w, %x) : (!f, !f) -> !b
  %21 = "tfl.greater"(%x, %w) : (!f, !f) -> !b
  %22 = "tfl.greater"(%w, %x) : (!f, !f) -> !b
  %23 = "tfl.greater_equal"(%x, %w) : (!f, !f) -> !b
  %24 = "tfl.greater_equal"(%w, %x) : (!f, !f) -> !b
  %25 = "tfl.logical_and"(%m, %23) : (!b, !b) -> !b
  %26 = "tfl.logical_or"(%24, %m) : (!b, !b) -> !b
  return %14, %15, %16, %17, %18, %19, %20, %21, %22, %25, %26 : !f, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b
}

// CHECK-LABEL: @by_op_tile(
// CHECK-NOT: "tfl.tile"
// CHECK: return
func.func @by_op_tile(%x: !f, %a: tensor<1x3xf32>, %b: tensor<1x3xi1>) -> (!f, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b) {
  %s = arith.constant dense<[2, 1]> : tensor<2xi32>
  %w = "tfl.tile"(%a, %s) : (tensor<1x3xf32>, tensor<2xi32>) -> !f
  %m = "tfl.tile"(%b, %s) : (tensor<1x3xi1>, tensor<2xi32>) -> !b
  %0 = "tfl.add"(%x, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %1 = "tfl.mul"(%0, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %2 = "tfl.maximum"(%1, %w) : (!f, !f) -> !f
  %3 = "tfl.minimum"(%2, %w) : (!f, !f) -> !f
  %4 = "tfl.squared_difference"(%3, %w) : (!f, !f) -> !f
  %5 = "tfl.sub"(%4, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %6 = "tfl.sub"(%w, %5) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %7 = "tfl.div"(%6, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %8 = "tfl.div"(%w, %7) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %9 = "tfl.floor_div"(%8, %w) : (!f, !f) -> !f
  %10 = "tfl.floor_div"(%w, %9) : (!f, !f) -> !f
  %11 = "tfl.floor_mod"(%10, %w) : (!f, !f) -> !f
  %12 = "tfl.floor_mod"(%w, %11) : (!f, !f) -> !f
  %13 = "tfl.pow"(%12, %w) : (!f, !f) -> !f
  %14 = "tfl.pow"(%w, %13) : (!f, !f) -> !f
  %15 = "tfl.equal"(%w, %x) : (!f, !f) -> !b
  %16 = "tfl.not_equal"(%w, %x) : (!f, !f) -> !b
  %17 = "tfl.less"(%x, %w) : (!f, !f) -> !b
  %18 = "tfl.less"(%w, %x) : (!f, !f) -> !b
  %19 = "tfl.less_equal"(%x, %w) : (!f, !f) -> !b
  %20 = "tfl.less_equal"(%w, %x) : (!f, !f) -> !b
  %21 = "tfl.greater"(%x, %w) : (!f, !f) -> !b
  %22 = "tfl.greater"(%w, %x) : (!f, !f) -> !b
  %23 = "tfl.greater_equal"(%x, %w) : (!f, !f) -> !b
  %24 = "tfl.greater_equal"(%w, %x) : (!f, !f) -> !b
  %25 = "tfl.logical_and"(%m, %23) : (!b, !b) -> !b
  %26 = "tfl.logical_or"(%24, %m) : (!b, !b) -> !b
  return %14, %15, %16, %17, %18, %19, %20, %21, %22, %25, %26 : !f, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b
}

// CHECK-LABEL: @by_op_reshape(
// CHECK-NOT: "tfl.reshape"
// CHECK: return
func.func @by_op_reshape(%x: !f, %a: tensor<3xf32>) -> !f {
  %s = arith.constant dense<[1, 3]> : tensor<2xi32>
  %w = "tfl.reshape"(%a, %s) : (tensor<3xf32>, tensor<2xi32>) -> tensor<1x3xf32>
  %0 = "tfl.add"(%x, %w) <{fused_activation_function = "NONE"}> : (!f, tensor<1x3xf32>) -> !f
  %1 = "tfl.mul"(%0, %w) <{fused_activation_function = "NONE"}> : (!f, tensor<1x3xf32>) -> !f
  %2 = "tfl.sub"(%1, %w) <{fused_activation_function = "NONE"}> : (!f, tensor<1x3xf32>) -> !f
  %3 = "tfl.sub"(%w, %2) <{fused_activation_function = "NONE"}> : (tensor<1x3xf32>, !f) -> !f
  %4 = "tfl.div"(%3, %w) <{fused_activation_function = "NONE"}> : (!f, tensor<1x3xf32>) -> !f
  %5 = "tfl.div"(%w, %4) <{fused_activation_function = "NONE"}> : (tensor<1x3xf32>, !f) -> !f
  return %5 : !f
}
