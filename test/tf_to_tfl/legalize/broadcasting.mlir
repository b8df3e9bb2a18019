// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// Above the rank at which any kernel broadcasts.
!f32 = tensor<1x1x1x1x1x2x3xf32>
!i32 = tensor<1x1x1x1x1x2x3xi32>
!i1 = tensor<1x1x1x1x1x2x3xi1>

// CHECK-LABEL: @arithmetic(
// CHECK-NEXT: %[[V0:.*]] = "tfl.add"(%arg0, %arg1) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.sub"(%arg0, %arg1) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.mul"(%arg0, %arg1) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: %[[V3:.*]] = "tfl.div"(%arg0, %arg1) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: %[[V4:.*]] = "tfl.floor_div"(%arg0, %arg1)
// CHECK-NEXT: %[[V5:.*]] = "tfl.floor_mod"(%arg0, %arg1)
// CHECK-NEXT: %[[V6:.*]] = "tfl.maximum"(%arg0, %arg1)
// CHECK-NEXT: %[[V7:.*]] = "tfl.minimum"(%arg0, %arg1)
// CHECK-NEXT: %[[V8:.*]] = "tfl.pow"(%arg0, %arg1)
// CHECK-NEXT: %[[V9:.*]] = "tfl.squared_difference"(%arg0, %arg1)
// CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[V8]], %[[V9]]
func.func @arithmetic(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = "tf.Add"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %1 = "tf.Sub"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %2 = "tf.Mul"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %3 = "tf.Div"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %4 = "tf.FloorDiv"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %5 = "tf.FloorMod"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %6 = "tf.Maximum"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %7 = "tf.Minimum"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %8 = "tf.Pow"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %9 = "tf.SquaredDifference"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @second_spellings(
// CHECK-NEXT: %[[V0:.*]] = "tfl.add"(%arg0, %arg1) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.div"(%arg0, %arg1) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @second_spellings(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = "tf.AddV2"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %1 = "tf.RealDiv"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %0, %1 : tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @comparisons(
// CHECK-NEXT: %[[V0:.*]] = "tfl.equal"(%arg0, %arg1)
// CHECK-NEXT: %[[V1:.*]] = "tfl.not_equal"(%arg0, %arg1)
// CHECK-NEXT: %[[V2:.*]] = "tfl.greater"(%arg0, %arg1)
// CHECK-NEXT: %[[V3:.*]] = "tfl.greater_equal"(%arg0, %arg1)
// CHECK-NEXT: %[[V4:.*]] = "tfl.less"(%arg0, %arg1)
// CHECK-NEXT: %[[V5:.*]] = "tfl.less_equal"(%arg0, %arg1)
// CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]]
func.func @comparisons(%arg0: tensor<2x3xi32>, %arg1: tensor<3xi32>) -> (tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>) {
  %0 = "tf.Equal"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi1>
  %1 = "tf.NotEqual"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi1>
  %2 = "tf.Greater"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi1>
  %3 = "tf.GreaterEqual"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi1>
  %4 = "tf.Less"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi1>
  %5 = "tf.LessEqual"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi1>
  return %0, %1, %2, %3, %4, %5 : tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>
}

// CHECK-LABEL: @logic(
// CHECK-NEXT: %[[V0:.*]] = "tfl.logical_and"(%arg0, %arg1)
// CHECK-NEXT: %[[V1:.*]] = "tfl.logical_or"(%arg0, %arg1)
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @logic(%arg0: tensor<2x3xi1>, %arg1: tensor<3xi1>) -> (tensor<2x3xi1>, tensor<2x3xi1>) {
  %0 = "tf.LogicalAnd"(%arg0, %arg1) : (tensor<2x3xi1>, tensor<3xi1>) -> tensor<2x3xi1>
  %1 = "tf.LogicalOr"(%arg0, %arg1) : (tensor<2x3xi1>, tensor<3xi1>) -> tensor<2x3xi1>
  return %0, %1 : tensor<2x3xi1>, tensor<2x3xi1>
}

// CHECK-LABEL: @bits(
// CHECK-NEXT: %[[V0:.*]] = "tfl.bitwise_xor"(%arg0, %arg1)
// CHECK-NEXT: %[[V1:.*]] = "tfl.right_shift"(%arg0, %arg1)
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @bits(%arg0: tensor<2x3xi32>, %arg1: tensor<3xi32>) -> (tensor<2x3xi32>, tensor<2x3xi32>) {
  %0 = "tf.BitwiseXor"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi32>
  %1 = "tf.RightShift"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi32>
  return %0, %1 : tensor<2x3xi32>, tensor<2x3xi32>
}

// CHECK-LABEL: @atan2(
// CHECK-NEXT: %[[V0:.*]] = "tfl.atan2"(%arg0, %arg1)
// CHECK-NEXT: return %[[V0]]
func.func @atan2(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "tf.Atan2"(%arg0, %arg1) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @atan2_never_broadcasts(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[2, 3]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.broadcast_to"(%arg1, %[[C0]]) {{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.atan2"(%arg0, %[[V0]])
// CHECK-NEXT: return %[[V1]]
func.func @atan2_never_broadcasts(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>) -> tensor<2x3xf32> {
  %0 = "tf.Atan2"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @at_rank_limit(
// CHECK-NEXT: %[[V0:.*]] = "tfl.mul"(%arg0, %arg1) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V0]]
func.func @at_rank_limit(%arg0: tensor<2x1x2x1x2x1xf32>, %arg1: tensor<2xf32>) -> tensor<2x1x2x1x2x2xf32> {
  %0 = "tf.Mul"(%arg0, %arg1) : (tensor<2x1x2x1x2x1xf32>, tensor<2xf32>) -> tensor<2x1x2x1x2x2xf32>
  return %0 : tensor<2x1x2x1x2x2xf32>
}

// CHECK-LABEL: @same_shapes_have_no_limit(
// CHECK-NEXT: %[[V0:.*]] = "tfl.mul"(%arg0, %arg1) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V0]]
func.func @same_shapes_have_no_limit(%arg0: tensor<2x1x2x1x2x1x2xf32>, %arg1: tensor<2x1x2x1x2x1x2xf32>) -> tensor<2x1x2x1x2x1x2xf32> {
  %0 = "tf.Mul"(%arg0, %arg1) : (tensor<2x1x2x1x2x1x2xf32>, tensor<2x1x2x1x2x1x2xf32>) -> tensor<2x1x2x1x2x1x2xf32>
  return %0 : tensor<2x1x2x1x2x1x2xf32>
}

// CHECK-LABEL: @above_rank_limit(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[2, 1, 2, 3, 2]> : tensor<5xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.broadcast_to"(%arg0, %[[C0]]) {{.*}} -> tensor<2x1x2x3x2xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.broadcast_to"(%arg1, %[[C0]]) {{.*}} -> tensor<2x1x2x3x2xf32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.less"(%[[V0]], %[[V1]])
// CHECK-NEXT: return %[[V2]]
func.func @above_rank_limit(%arg0: tensor<2x1x2x1x2xf32>, %arg1: tensor<3x1xf32>) -> tensor<2x1x2x3x2xi1> {
  %0 = "tf.Less"(%arg0, %arg1) : (tensor<2x1x2x1x2xf32>, tensor<3x1xf32>) -> tensor<2x1x2x3x2xi1>
  return %0 : tensor<2x1x2x3x2xi1>
}

// CHECK-LABEL: @above_rank_limit_with_dynamic_sizes(
// CHECK-NEXT: %[[V0:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tfl.shape"(%arg1)
// CHECK-NEXT: %[[V2:.*]] = "tfl.broadcast_args"(%[[V0]], %[[V1]]) {{.*}} -> tensor<7xi32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.broadcast_to"(%arg0, %[[V2]]) {{.*}} -> tensor<?x1x2x1x2x?x2xf32>
// CHECK-NEXT: %[[V4:.*]] = "tfl.broadcast_to"(%arg1, %[[V2]]) {{.*}} -> tensor<?x1x2x1x2x?x2xf32>
// CHECK-NEXT: %[[V5:.*]] = "tfl.mul"(%[[V3]], %[[V4]]) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V5]]
func.func @above_rank_limit_with_dynamic_sizes(%arg0: tensor<?x1x2x1x2x1x2xf32>, %arg1: tensor<?x1xf32>) -> tensor<?x1x2x1x2x?x2xf32> {
  %0 = "tf.Mul"(%arg0, %arg1) : (tensor<?x1x2x1x2x1x2xf32>, tensor<?x1xf32>) -> tensor<?x1x2x1x2x?x2xf32>
  return %0 : tensor<?x1x2x1x2x?x2xf32>
}

// CHECK-LABEL: @above_limit_of_broadcast_to_stays(
// CHECK: "tf.Mul"
func.func @above_limit_of_broadcast_to_stays(%arg0: tensor<1x1x1x1x1x1x1x2x1xf32>, %arg1: tensor<2xf32>) -> tensor<1x1x1x1x1x1x1x2x2xf32> {
  %0 = "tf.Mul"(%arg0, %arg1) : (tensor<1x1x1x1x1x1x1x2x1xf32>, tensor<2xf32>) -> tensor<1x1x1x1x1x1x1x2x2xf32>
  return %0 : tensor<1x1x1x1x1x1x1x2x2xf32>
}

// CHECK-LABEL: @half_stays(
// CHECK: "tf.AddV2"
func.func @half_stays(%arg0: tensor<2xf16>, %arg1: tensor<2xf16>) -> tensor<2xf16> {
  %0 = "tf.AddV2"(%arg0, %arg1) : (tensor<2xf16>, tensor<2xf16>) -> tensor<2xf16>
  return %0 : tensor<2xf16>
}

// CHECK-LABEL: @lenient_equality_with_scalar(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.equal"(%arg0, %[[C0]])
// CHECK-NEXT: return %[[V0]]
func.func @lenient_equality_with_scalar(%arg0: tensor<?xi32>) -> tensor<?xi1> {
  %c0 = arith.constant dense<1> : tensor<i32>
  %0 = "tf.Equal"(%arg0, %c0) {incompatible_shape_error = false} : (tensor<?xi32>, tensor<i32>) -> tensor<?xi1>
  return %0 : tensor<?xi1>
}

// CHECK-LABEL: @lenient_equality_may_give_scalar(
// CHECK: "tf.Equal"
func.func @lenient_equality_may_give_scalar(%arg0: tensor<?xi32>, %arg1: tensor<?xi32>) -> tensor<*xi1> {
  %0 = "tf.Equal"(%arg0, %arg1) {incompatible_shape_error = false} : (tensor<?xi32>, tensor<?xi32>) -> tensor<*xi1>
  return %0 : tensor<*xi1>
}

// CHECK-LABEL: @select(
// CHECK-NEXT: %[[V0:.*]] = "tfl.select"(%arg0, %arg1, %arg2)
// CHECK-NEXT: return %[[V0]]
func.func @select(%arg0: tensor<2xi1>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = "tf.Select"(%arg0, %arg1, %arg2) : (tensor<2xi1>, tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: @select_v2(
// CHECK-NEXT: %[[V0:.*]] = "tfl.select_v2"(%arg0, %arg1, %arg2)
// CHECK-NEXT: return %[[V0]]
func.func @select_v2(%arg0: tensor<3xi1>, %arg1: tensor<2x3xf32>, %arg2: tensor<f32>) -> tensor<2x3xf32> {
  %0 = "tf.SelectV2"(%arg0, %arg1, %arg2) : (tensor<3xi1>, tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @select_v2_above_rank_limit(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[2, 1]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tfl.broadcast_args"(%[[V0]], %[[C0]]) {{.*}} -> tensor<6xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.broadcast_to"(%arg0, %[[V1]]) {{.*}} -> tensor<?x1x1x1x2x3xi1>
// CHECK-NEXT: %[[V3:.*]] = "tfl.broadcast_to"(%arg1, %[[V1]]) {{.*}} -> tensor<?x1x1x1x2x3xf32>
// CHECK-NEXT: %[[V4:.*]] = "tfl.broadcast_to"(%arg2, %[[V1]]) {{.*}} -> tensor<?x1x1x1x2x3xf32>
// CHECK-NEXT: %[[V5:.*]] = "tfl.select_v2"(%[[V2]], %[[V3]], %[[V4]])
// CHECK-NEXT: return %[[V5]]
func.func @select_v2_above_rank_limit(%arg0: tensor<?x1x1x1x1x3xi1>, %arg1: tensor<2x1xf32>, %arg2: tensor<f32>) -> tensor<?x1x1x1x2x3xf32> {
  %0 = "tf.SelectV2"(%arg0, %arg1, %arg2) : (tensor<?x1x1x1x1x3xi1>, tensor<2x1xf32>, tensor<f32>) -> tensor<?x1x1x1x2x3xf32>
  return %0 : tensor<?x1x1x1x2x3xf32>
}

// CHECK-LABEL: @broadcast_to(
// CHECK-NEXT: %[[V0:.*]] = "tfl.broadcast_to"(%arg0, %arg1) {{.*}} -> tensor<?x3xf32>
// CHECK-NEXT: return %[[V0]]
func.func @broadcast_to(%arg0: tensor<3xf32>, %arg1: tensor<2xi32>) -> tensor<?x3xf32> {
  %0 = "tf.BroadcastTo"(%arg0, %arg1) : (tensor<3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  return %0 : tensor<?x3xf32>
}

// CHECK-LABEL: @broadcast_to_rank_9_stays(
// CHECK: "tf.BroadcastTo"
func.func @broadcast_to_rank_9_stays(%arg0: tensor<2xf32>) -> tensor<1x1x1x1x1x1x1x2x2xf32> {
  %c0 = arith.constant dense<[1, 1, 1, 1, 1, 1, 1, 2, 2]> : tensor<9xi32>
  %0 = "tf.BroadcastTo"(%arg0, %c0) : (tensor<2xf32>, tensor<9xi32>) -> tensor<1x1x1x1x1x1x1x2x2xf32>
  return %0 : tensor<1x1x1x1x1x1x1x2x2xf32>
}

// CHECK-LABEL: @broadcast_args(
// CHECK-NEXT: %[[V0:.*]] = "tfl.broadcast_args"(%arg0, %arg1) {{.*}} -> tensor<2xi32>
// CHECK-NEXT: return %[[V0]]
func.func @broadcast_args(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>) -> tensor<2xi32> {
  %0 = "tf.BroadcastArgs"(%arg0, %arg1) : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: @equal_bytes_stay(
// CHECK: "tf.Equal"
func.func @equal_bytes_stay(%arg0: tensor<4xui8>, %arg1: tensor<4xui8>) -> tensor<4xi1> {
  %0 = "tf.Equal"(%arg0, %arg1) : (tensor<4xui8>, tensor<4xui8>) -> tensor<4xi1>
  return %0 : tensor<4xi1>
}

// CHECK-LABEL: @equal_shorts_stay(
// CHECK: "tf.Equal"
func.func @equal_shorts_stay(%arg0: tensor<4xi16>, %arg1: tensor<4xi16>) -> tensor<4xi1> {
  %0 = "tf.Equal"(%arg0, %arg1) : (tensor<4xi16>, tensor<4xi16>) -> tensor<4xi1>
  return %0 : tensor<4xi1>
}

// CHECK-LABEL: @arithmetic_above_rank_limit(
// CHECK: %[[Y:.*]] = "tfl.broadcast_to"(%arg1,
// CHECK-NEXT: "tfl.add"(%arg0, %[[Y]])
// CHECK-NEXT: "tfl.sub"(%arg0, %[[Y]])
// CHECK-NEXT: "tfl.div"(%arg0, %[[Y]])
// CHECK-NEXT: "tfl.floor_div"(%arg0, %[[Y]])
// CHECK-NEXT: "tfl.floor_mod"(%arg0, %[[Y]])
// CHECK-NEXT: "tfl.maximum"(%arg0, %[[Y]])
// CHECK-NEXT: "tfl.minimum"(%arg0, %[[Y]])
// CHECK-NEXT: "tfl.pow"(%arg0, %[[Y]])
func.func @arithmetic_above_rank_limit(%x: !f32, %y: tensor<3xf32>) -> (!f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32) {
  %0 = "tf.Add"(%x, %y) : (!f32, tensor<3xf32>) -> !f32
  %1 = "tf.AddV2"(%x, %y) : (!f32, tensor<3xf32>) -> !f32
  %2 = "tf.Sub"(%x, %y) : (!f32, tensor<3xf32>) -> !f32
  %3 = "tf.Div"(%x, %y) : (!f32, tensor<3xf32>) -> !f32
  %4 = "tf.RealDiv"(%x, %y) : (!f32, tensor<3xf32>) -> !f32
  %5 = "tf.FloorDiv"(%x, %y) : (!f32, tensor<3xf32>) -> !f32
  %6 = "tf.FloorMod"(%x, %y) : (!f32, tensor<3xf32>) -> !f32
  %7 = "tf.Maximum"(%x, %y) : (!f32, tensor<3xf32>) -> !f32
  %8 = "tf.Minimum"(%x, %y) : (!f32, tensor<3xf32>) -> !f32
  %9 = "tf.Pow"(%x, %y) : (!f32, tensor<3xf32>) -> !f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32, !f32
}

// CHECK-LABEL: @comparisons_above_rank_limit(
// CHECK: %[[Y:.*]] = "tfl.broadcast_to"(%arg1,
// CHECK-NEXT: "tfl.equal"(%arg0, %[[Y]])
// CHECK-NEXT: "tfl.not_equal"(%arg0, %[[Y]])
// CHECK-NEXT: "tfl.greater"(%arg0, %[[Y]])
// CHECK-NEXT: "tfl.greater_equal"(%arg0, %[[Y]])
// CHECK-NEXT: "tfl.less_equal"(%arg0, %[[Y]])
func.func @comparisons_above_rank_limit(%x: !f32, %y: tensor<3xf32>) -> (!i1, !i1, !i1, !i1, !i1) {
  %0 = "tf.Equal"(%x, %y) : (!f32, tensor<3xf32>) -> !i1
  %1 = "tf.NotEqual"(%x, %y) : (!f32, tensor<3xf32>) -> !i1
  %2 = "tf.Greater"(%x, %y) : (!f32, tensor<3xf32>) -> !i1
  %3 = "tf.GreaterEqual"(%x, %y) : (!f32, tensor<3xf32>) -> !i1
  %4 = "tf.LessEqual"(%x, %y) : (!f32, tensor<3xf32>) -> !i1
  return %0, %1, %2, %3, %4 : !i1, !i1, !i1, !i1, !i1
}

// CHECK-LABEL: @bits_above_rank_limit(
// CHECK: %[[Y:.*]] = "tfl.broadcast_to"(%arg1,
// CHECK-NEXT: "tfl.bitwise_xor"(%arg0, %[[Y]])
// CHECK-NEXT: "tfl.right_shift"(%arg0, %[[Y]])
func.func @bits_above_rank_limit(%x: !i32, %y: tensor<3xi32>) -> (!i32, !i32) {
  %0 = "tf.BitwiseXor"(%x, %y) : (!i32, tensor<3xi32>) -> !i32
  %1 = "tf.RightShift"(%x, %y) : (!i32, tensor<3xi32>) -> !i32
  return %0, %1 : !i32, !i32
}

// CHECK-LABEL: @logic_above_rank_limit(
// CHECK: %[[Y:.*]] = "tfl.broadcast_to"(%arg1,
// CHECK-NEXT: "tfl.logical_and"(%arg0, %[[Y]])
// CHECK-NEXT: "tfl.logical_or"(%arg0, %[[Y]])
func.func @logic_above_rank_limit(%x: !i1, %y: tensor<3xi1>) -> (!i1, !i1) {
  %0 = "tf.LogicalAnd"(%x, %y) : (!i1, tensor<3xi1>) -> !i1
  %1 = "tf.LogicalOr"(%x, %y) : (!i1, tensor<3xi1>) -> !i1
  return %0, %1 : !i1, !i1
}

// CHECK-LABEL: @half_select_stays(
// CHECK: "tf.SelectV2"(%arg0
func.func @half_select_stays(%arg0: tensor<2xi1>, %arg1: tensor<2xf16>, %arg2: tensor<2xf16>) -> tensor<2xf16> {
  %0 = "tf.SelectV2"(%arg0, %arg1, %arg2) : (tensor<2xi1>, tensor<2xf16>, tensor<2xf16>) -> tensor<2xf16>
  return %0 : tensor<2xf16>
}
