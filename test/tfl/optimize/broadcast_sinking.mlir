// RUN: graft-opt %s --tfl-optimize --only-rule='SinkBroadcastBelow*' --ignore-target=tfl-gpu,tfl-micro --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @additive_mask(
// CHECK: %[[V0:.+]] = "tfl.cast"(%arg0)
// CHECK: %[[V1:.+]] = "tfl.sub"(%{{.+}}, %[[V0]])
// CHECK: %[[V2:.+]] = "tfl.mul"(%{{.+}}, %[[V1]]) {{.*}} -> tensor<3xf32>
// CHECK: %[[V3:.+]] = "tfl.broadcast_to"(%[[V2]], %arg1)
// CHECK: return %[[V3]] :
func.func @additive_mask(%m: tensor<3xi1>, %s: tensor<2xi32>) -> tensor<?x3xf32> {
  %w = "tfl.broadcast_to"(%m, %s) : (tensor<3xi1>, tensor<2xi32>) -> tensor<?x3xi1>
  %f = "tfl.cast"(%w) : (tensor<?x3xi1>) -> tensor<?x3xf32>
  %one = arith.constant dense<1.0> : tensor<f32>
  %d = "tfl.sub"(%one, %f) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<?x3xf32>) -> tensor<?x3xf32>
  %low = arith.constant dense<-1.0e9> : tensor<f32>
  %r = "tfl.mul"(%d, %low) <{fused_activation_function = "NONE"}> : (tensor<?x3xf32>, tensor<f32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @logical_mask(
// CHECK: %[[V0:.+]] = "tfl.logical_not"(%arg0)
// CHECK: %[[V1:.+]] = "tfl.logical_and"(%arg1, %[[V0]])
// CHECK: %[[V2:.+]] = "tfl.logical_or"(%arg2, %[[V1]])
// CHECK: %[[V3:.+]] = "tfl.broadcast_to"(%[[V2]],
// CHECK: return %[[V3]] :
func.func @logical_mask(%m: tensor<3xi1>, %a: tensor<3xi1>, %b: tensor<1x1xi1>) -> tensor<2x3xi1> {
  %s = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%m, %s) : (tensor<3xi1>, tensor<2xi32>) -> tensor<2x3xi1>
  %n = "tfl.logical_not"(%w) : (tensor<2x3xi1>) -> tensor<2x3xi1>
  %t = "tfl.logical_and"(%n, %a) : (tensor<2x3xi1>, tensor<3xi1>) -> tensor<2x3xi1>
  %r = "tfl.logical_or"(%b, %t) : (tensor<1x1xi1>, tensor<2x3xi1>) -> tensor<2x3xi1>
  return %r : tensor<2x3xi1>
}

// CHECK-LABEL: @fill_below_logical_and(
// CHECK: %[[V0:.+]] = "tfl.logical_and"(%arg0, %arg1)
// CHECK: "tfl.broadcast_to"(%[[V0]], %arg2)
func.func @fill_below_logical_and(%x: tensor<3xi1>, %a: tensor<i1>, %s: tensor<2xi32>) -> tensor<?x3xi1> {
  %w = "tfl.fill"(%s, %a) : (tensor<2xi32>, tensor<i1>) -> tensor<?x3xi1>
  %r = "tfl.logical_and"(%x, %w) : (tensor<3xi1>, tensor<?x3xi1>) -> tensor<?x3xi1>
  return %r : tensor<?x3xi1>
}

// CHECK-LABEL: @fill_below_logical_or(
// CHECK: %[[V0:.+]] = "tfl.logical_or"(%arg0, %arg1)
// CHECK: "tfl.broadcast_to"(%[[V0]], %arg2)
func.func @fill_below_logical_or(%x: tensor<3xi1>, %a: tensor<i1>, %s: tensor<2xi32>) -> tensor<?x3xi1> {
  %w = "tfl.fill"(%s, %a) : (tensor<2xi32>, tensor<i1>) -> tensor<?x3xi1>
  %r = "tfl.logical_or"(%x, %w) : (tensor<3xi1>, tensor<?x3xi1>) -> tensor<?x3xi1>
  return %r : tensor<?x3xi1>
}

// CHECK-LABEL: @fill_below_mul(
// CHECK: %[[V0:.+]] = "tfl.mul"(%arg0, %arg1)
// CHECK: "tfl.broadcast_to"(%[[V0]], %arg2)
func.func @fill_below_mul(%x: tensor<3xf32>, %a: tensor<f32>, %s: tensor<2xi32>) -> tensor<?x3xf32> {
  %w = "tfl.fill"(%s, %a) : (tensor<2xi32>, tensor<f32>) -> tensor<?x3xf32>
  %r = "tfl.mul"(%x, %w) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @fill_below_sub(
// CHECK: %[[V0:.+]] = "tfl.sub"(%arg0, %arg1)
// CHECK: "tfl.broadcast_to"(%[[V0]], %arg2)
func.func @fill_below_sub(%x: tensor<3xf32>, %a: tensor<f32>, %s: tensor<2xi32>) -> tensor<?x3xf32> {
  %w = "tfl.fill"(%s, %a) : (tensor<2xi32>, tensor<f32>) -> tensor<?x3xf32>
  %r = "tfl.sub"(%x, %w) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @other_operand_widens(
// CHECK: "tfl.broadcast_to"(
// CHECK: "tfl.mul"(
func.func @other_operand_widens(%x: tensor<4x1x1xf32>, %a: tensor<3xf32>) -> tensor<4x2x3xf32> {
  %s = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%a, %s) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tfl.mul"(%x, %w) <{fused_activation_function = "NONE"}> : (tensor<4x1x1xf32>, tensor<2x3xf32>) -> tensor<4x2x3xf32>
  return %r : tensor<4x2x3xf32>
}

// CHECK-LABEL: @other_operand_may_widen(
// CHECK: "tfl.broadcast_to"(
// CHECK: "tfl.mul"(
func.func @other_operand_may_widen(%x: tensor<?x1xf32>, %a: tensor<3xf32>, %s: tensor<2xi32>) -> tensor<?x3xf32> {
  %w = "tfl.broadcast_to"(%a, %s) : (tensor<3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  %r = "tfl.mul"(%x, %w) <{fused_activation_function = "NONE"}> : (tensor<?x1xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @two_uses(
// CHECK: "tfl.broadcast_to"(
// CHECK: "tfl.logical_not"(
func.func @two_uses(%m: tensor<3xi1>) -> (tensor<2x3xi1>, tensor<2x3xi1>) {
  %s = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%m, %s) : (tensor<3xi1>, tensor<2xi32>) -> tensor<2x3xi1>
  %r = "tfl.logical_not"(%w) : (tensor<2x3xi1>) -> tensor<2x3xi1>
  return %w, %r : tensor<2x3xi1>, tensor<2x3xi1>
}

// CHECK-LABEL: @rank_5(
// CHECK: "tfl.broadcast_to"(
// CHECK: "tfl.logical_and"(
func.func @rank_5(%m: tensor<3xi1>, %x: tensor<2x1x1x2x3xi1>) -> tensor<2x1x1x2x3xi1> {
  %s = arith.constant dense<[2, 1, 1, 2, 3]> : tensor<5xi32>
  %w = "tfl.broadcast_to"(%m, %s) : (tensor<3xi1>, tensor<5xi32>) -> tensor<2x1x1x2x3xi1>
  %r = "tfl.logical_and"(%x, %w) : (tensor<2x1x1x2x3xi1>, tensor<2x1x1x2x3xi1>) -> tensor<2x1x1x2x3xi1>
  return %r : tensor<2x1x1x2x3xi1>
}

// CHECK-LABEL: @fill_below_scalar(
// CHECK: %[[V0:.+]] = "tfl.mul"(%arg0, %arg1)
// CHECK: "tfl.fill"(%arg2, %[[V0]])
func.func @fill_below_scalar(%x: tensor<f32>, %a: tensor<f32>, %s: tensor<3xi32>) -> tensor<?x2x3xf32> {
  %w = "tfl.fill"(%s, %a) : (tensor<3xi32>, tensor<f32>) -> tensor<?x2x3xf32>
  %r = "tfl.mul"(%x, %w) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<?x2x3xf32>) -> tensor<?x2x3xf32>
  return %r : tensor<?x2x3xf32>
}
