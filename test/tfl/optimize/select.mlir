// RUN: graft-opt %s --tfl-optimize --only-rule='FuseBroadcastIntoSelect*' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @condition(
// CHECK: %[[V0:.+]] = "tfl.select_v2"(%arg0, %arg1, %arg2)
// CHECK: return %[[V0]] :
func.func @condition(%c: tensor<3xi1>, %x: tensor<2x3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%c, %c0) : (tensor<3xi1>, tensor<2xi32>) -> tensor<2x3xi1>
  %r = "tfl.select"(%w, %x, %y) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @then(
// CHECK: %[[V0:.+]] = "tfl.select_v2"(%arg0, %arg1, %arg2)
// CHECK: return %[[V0]] :
func.func @then(%c: tensor<2x3xi1>, %x: tensor<3xf32>, %y: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%x, %c0) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tfl.select"(%c, %w, %y) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @else_under_scalar_condition(
// CHECK: %[[V0:.+]] = "tfl.select_v2"(%arg0, %arg1, %arg2)
// CHECK: return %[[V0]] :
func.func @else_under_scalar_condition(%c: tensor<i1>, %x: tensor<2x3xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%y, %c0) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tfl.select"(%c, %x, %w) : (tensor<i1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @v2_condition(
// CHECK: %[[V0:.+]] = "tfl.select_v2"(%arg0, %arg1, %arg2)
// CHECK: return %[[V0]] :
func.func @v2_condition(%c: tensor<3xi1>, %x: tensor<2x1xf32>, %y: tensor<f32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%c, %c0) : (tensor<3xi1>, tensor<2xi32>) -> tensor<2x3xi1>
  %r = "tfl.select_v2"(%w, %x, %y) : (tensor<2x3xi1>, tensor<2x1xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @v2_fill(
// CHECK: %[[V0:.+]] = "tfl.select_v2"(%arg0, %arg1, %arg2)
// CHECK: return %[[V0]] :
func.func @v2_fill(%c: tensor<3xi1>, %x: tensor<f32>, %y: tensor<2x1xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.fill"(%c0, %x) : (tensor<2xi32>, tensor<f32>) -> tensor<2x3xf32>
  %r = "tfl.select_v2"(%c, %w, %y) : (tensor<3xi1>, tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @v2_tile(
// CHECK: %[[V0:.+]] = "tfl.select_v2"(%arg0, %arg1, %arg2)
// CHECK: return %[[V0]] :
func.func @v2_tile(%c: tensor<2x3xi1>, %x: tensor<2x3xf32>, %y: tensor<1x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 1]> : tensor<2xi32>
  %w = "tfl.tile"(%y, %c0) : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tfl.select_v2"(%c, %x, %w) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @splat(
// CHECK: %[[C0:.+]] = arith.constant dense<5.000000e+00> : tensor<f32>
// CHECK: %[[V0:.+]] = "tfl.select_v2"(%arg0, %arg1, %[[C0]])
// CHECK: return %[[V0]] :
func.func @splat(%c: tensor<2x3xi1>, %x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<5.0> : tensor<2x3xf32>
  %r = "tfl.select"(%c, %x, %c0) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @unknown_sizes_of_the_other_value(
// CHECK: %[[V0:.+]] = "tfl.select_v2"(%arg0, %arg1, %arg2)
// CHECK: return %[[V0]] :
func.func @unknown_sizes_of_the_other_value(%c: tensor<?x1xi1>, %x: tensor<?x3xf32>, %y: tensor<f32>) -> tensor<?x3xf32> {
  %s = "tfl.shape"(%x) : (tensor<?x3xf32>) -> tensor<2xi32>
  %w = "tfl.broadcast_to"(%y, %s) : (tensor<f32>, tensor<2xi32>) -> tensor<?x3xf32>
  %r = "tfl.select_v2"(%c, %x, %w) : (tensor<?x1xi1>, tensor<?x3xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @unknown_sizes_from_elsewhere(
// CHECK: "tfl.broadcast_to"(%arg2, %arg3)
// CHECK: "tfl.select_v2"(%arg0, %arg1,
func.func @unknown_sizes_from_elsewhere(%c: tensor<?x1xi1>, %x: tensor<?x3xf32>, %y: tensor<f32>, %s: tensor<2xi32>) -> tensor<?x3xf32> {
  %w = "tfl.broadcast_to"(%y, %s) : (tensor<f32>, tensor<2xi32>) -> tensor<?x3xf32>
  %r = "tfl.select_v2"(%c, %x, %w) : (tensor<?x1xi1>, tensor<?x3xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @condition_chooses_rows(
// CHECK: "tfl.broadcast_to"(%arg2,
// CHECK: "tfl.select"(%arg0, %arg1,
func.func @condition_chooses_rows(%c: tensor<2xi1>, %x: tensor<2x2xf32>, %y: tensor<2xf32>) -> tensor<2x2xf32> {
  %c0 = arith.constant dense<[2, 2]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%y, %c0) : (tensor<2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
  %r = "tfl.select"(%c, %x, %w) : (tensor<2xi1>, tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// CHECK-LABEL: @condition_chooses_rows_of_splat(
// CHECK: "tfl.select"(%arg0, %arg1,
func.func @condition_chooses_rows_of_splat(%c: tensor<2xi1>, %x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %c0 = arith.constant dense<5.0> : tensor<2x2xf32>
  %r = "tfl.select"(%c, %x, %c0) : (tensor<2xi1>, tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// CHECK-LABEL: @broadcast_condition_chooses_rows(
// CHECK: "tfl.broadcast_to"(%arg0,
// CHECK: "tfl.select"(
func.func @broadcast_condition_chooses_rows(%c: tensor<?xi1>, %x: tensor<2x2xf32>, %y: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %c0 = arith.constant dense<[2]> : tensor<1xi32>
  %w = "tfl.broadcast_to"(%c, %c0) : (tensor<?xi1>, tensor<1xi32>) -> tensor<2xi1>
  %r = "tfl.select"(%w, %x, %y) : (tensor<2xi1>, tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// CHECK-LABEL: @broadcast_gives_the_shape(
// CHECK: "tfl.broadcast_to"(%arg0,
// CHECK: "tfl.select_v2"(
func.func @broadcast_gives_the_shape(%c: tensor<3xi1>, %x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%c, %c0) : (tensor<3xi1>, tensor<2xi32>) -> tensor<2x3xi1>
  %r = "tfl.select_v2"(%w, %x, %y) : (tensor<2x3xi1>, tensor<3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @broadcast_gives_the_rank(
// CHECK: "tfl.broadcast_to"(%arg0,
// CHECK: "tfl.select_v2"(
func.func @broadcast_gives_the_rank(%c: tensor<3xi1>, %x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<1x3xf32> {
  %c0 = arith.constant dense<[1, 3]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%c, %c0) : (tensor<3xi1>, tensor<2xi32>) -> tensor<1x3xi1>
  %r = "tfl.select_v2"(%w, %x, %y) : (tensor<1x3xi1>, tensor<3xf32>, tensor<3xf32>) -> tensor<1x3xf32>
  return %r : tensor<1x3xf32>
}

// CHECK-LABEL: @rank_6(
// CHECK: "tfl.broadcast_to"(%arg0,
// CHECK: "tfl.select"(
func.func @rank_6(%c: tensor<2xi1>, %x: tensor<2x1x1x1x1x2xf32>) -> tensor<2x1x1x1x1x2xf32> {
  %c0 = arith.constant dense<[2, 1, 1, 1, 1, 2]> : tensor<6xi32>
  %w = "tfl.broadcast_to"(%c, %c0) : (tensor<2xi1>, tensor<6xi32>) -> tensor<2x1x1x1x1x2xi1>
  %r = "tfl.select"(%w, %x, %x) : (tensor<2x1x1x1x1x2xi1>, tensor<2x1x1x1x1x2xf32>, tensor<2x1x1x1x1x2xf32>) -> tensor<2x1x1x1x1x2xf32>
  return %r : tensor<2x1x1x1x1x2xf32>
}

// CHECK-LABEL: @not_a_splat(
// CHECK: "tfl.select"(%arg0, %arg1,
func.func @not_a_splat(%c: tensor<2xi1>, %x: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %r = "tfl.select"(%c, %x, %c0) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @quantized(
// CHECK: "tfl.select_v2"(%arg0, %arg1, %arg2)
func.func @quantized(%c: tensor<3xi1>, %x: tensor<2x3x!quant.uniform<i8:f32, 0.5>>, %y: tensor<2x3x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x3x!quant.uniform<i8:f32, 0.5>> {
  %s = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%c, %s) : (tensor<3xi1>, tensor<2xi32>) -> tensor<2x3xi1>
  %r = "tfl.select"(%w, %x, %y) : (tensor<2x3xi1>, tensor<2x3x!quant.uniform<i8:f32, 0.5>>, tensor<2x3x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x3x!quant.uniform<i8:f32, 0.5>>
  return %r : tensor<2x3x!quant.uniform<i8:f32, 0.5>>
}

// CHECK-LABEL: @scales_along_an_axis(
// CHECK: "tfl.broadcast_to"(
// CHECK: "tfl.select_v2"(
func.func @scales_along_an_axis(%c: tensor<2x2xi1>, %a: tensor<2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>, %y: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>> {
  %s = arith.constant dense<[2, 2]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%a, %s) : (tensor<2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>, tensor<2xi32>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>
  %r = "tfl.select_v2"(%c, %w, %y) : (tensor<2x2xi1>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>
  return %r : tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>
}

// Each operand of each select. The wide values go only if all six rules fire.
!f = tensor<2x3xf32>
!b = tensor<2x3xi1>

// CHECK-LABEL: @broadcasts(
// CHECK-NOT: "tfl.broadcast_to"
// CHECK: return
func.func @broadcasts(%c: !b, %x: !f, %y: !f, %a: tensor<3xf32>, %b: tensor<3xi1>) -> (!f, !f, !f, !f, !f, !f) {
  %s = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%a, %s) : (tensor<3xf32>, tensor<2xi32>) -> !f
  %m = "tfl.broadcast_to"(%b, %s) : (tensor<3xi1>, tensor<2xi32>) -> !b
  %0 = "tfl.select"(%m, %x, %y) : (!b, !f, !f) -> !f
  %1 = "tfl.select"(%c, %w, %x) : (!b, !f, !f) -> !f
  %2 = "tfl.select"(%c, %x, %w) : (!b, !f, !f) -> !f
  %3 = "tfl.select_v2"(%m, %x, %y) : (!b, !f, !f) -> !f
  %4 = "tfl.select_v2"(%c, %w, %x) : (!b, !f, !f) -> !f
  %5 = "tfl.select_v2"(%c, %x, %w) : (!b, !f, !f) -> !f
  return %0, %1, %2, %3, %4, %5 : !f, !f, !f, !f, !f, !f
}

// CHECK-LABEL: @fills(
// CHECK-NOT: "tfl.fill"
// CHECK: return
func.func @fills(%c: !b, %x: !f, %y: !f, %a: tensor<f32>, %b: tensor<i1>) -> (!f, !f, !f, !f, !f, !f) {
  %s = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.fill"(%s, %a) : (tensor<2xi32>, tensor<f32>) -> !f
  %m = "tfl.fill"(%s, %b) : (tensor<2xi32>, tensor<i1>) -> !b
  %0 = "tfl.select"(%m, %x, %y) : (!b, !f, !f) -> !f
  %1 = "tfl.select"(%c, %w, %x) : (!b, !f, !f) -> !f
  %2 = "tfl.select"(%c, %x, %w) : (!b, !f, !f) -> !f
  %3 = "tfl.select_v2"(%m, %x, %y) : (!b, !f, !f) -> !f
  %4 = "tfl.select_v2"(%c, %w, %x) : (!b, !f, !f) -> !f
  %5 = "tfl.select_v2"(%c, %x, %w) : (!b, !f, !f) -> !f
  return %0, %1, %2, %3, %4, %5 : !f, !f, !f, !f, !f, !f
}

// CHECK-LABEL: @splats(
// CHECK-NOT: arith.constant {{.*}} : tensor<2x3x
// CHECK: return
func.func @splats(%c: !b, %x: !f, %y: !f) -> (!f, !f, !f, !f, !f, !f) {
  %w = arith.constant dense<3.0> : !f
  %m = arith.constant dense<true> : !b
  %0 = "tfl.select"(%m, %x, %y) : (!b, !f, !f) -> !f
  %1 = "tfl.select"(%c, %w, %x) : (!b, !f, !f) -> !f
  %2 = "tfl.select"(%c, %x, %w) : (!b, !f, !f) -> !f
  %3 = "tfl.select_v2"(%m, %x, %y) : (!b, !f, !f) -> !f
  %4 = "tfl.select_v2"(%c, %w, %x) : (!b, !f, !f) -> !f
  %5 = "tfl.select_v2"(%c, %x, %w) : (!b, !f, !f) -> !f
  return %0, %1, %2, %3, %4, %5 : !f, !f, !f, !f, !f, !f
}

// CHECK-LABEL: @tiles(
// CHECK-NOT: "tfl.tile"
// CHECK: return
func.func @tiles(%c: !b, %x: !f, %y: !f, %a: tensor<1x3xf32>, %b: tensor<1x3xi1>) -> (!f, !f, !f, !f, !f, !f) {
  %s = arith.constant dense<[2, 1]> : tensor<2xi32>
  %w = "tfl.tile"(%a, %s) : (tensor<1x3xf32>, tensor<2xi32>) -> !f
  %m = "tfl.tile"(%b, %s) : (tensor<1x3xi1>, tensor<2xi32>) -> !b
  %0 = "tfl.select"(%m, %x, %y) : (!b, !f, !f) -> !f
  %1 = "tfl.select"(%c, %w, %x) : (!b, !f, !f) -> !f
  %2 = "tfl.select"(%c, %x, %w) : (!b, !f, !f) -> !f
  %3 = "tfl.select_v2"(%m, %x, %y) : (!b, !f, !f) -> !f
  %4 = "tfl.select_v2"(%c, %w, %x) : (!b, !f, !f) -> !f
  %5 = "tfl.select_v2"(%c, %x, %w) : (!b, !f, !f) -> !f
  return %0, %1, %2, %3, %4, %5 : !f, !f, !f, !f, !f, !f
}
