// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// Above the rank at which any kernel broadcasts.
!f32 = tensor<1x1x1x1x1x2x3xf32>
!i32 = tensor<1x1x1x1x1x2x3xi32>
!i1 = tensor<1x1x1x1x1x2x3xi1>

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
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<-1> : tensor<1xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[2, 1, 2, 3, 2]> : tensor<5xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.broadcast_to"(%arg0, %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.reshape"(%[[V0]], %[[C0]]) {{.*}} -> tensor<24xf32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.broadcast_to"(%arg1, %[[C1]])
// CHECK-NEXT: %[[V3:.*]] = "tfl.reshape"(%[[V2]], %[[C0]]) {{.*}} -> tensor<24xf32>
// CHECK-NEXT: %[[V4:.*]] = "tfl.less"(%[[V1]], %[[V3]])
// CHECK-NEXT: %[[V5:.*]] = "tfl.reshape"(%[[V4]], %[[C1]]) {{.*}} -> tensor<2x1x2x3x2xi1>
// CHECK-NEXT: return %[[V5]]
func.func @above_rank_limit(%arg0: tensor<2x1x2x1x2xf32>, %arg1: tensor<3x1xf32>) -> tensor<2x1x2x3x2xi1> {
  %0 = "tf.Less"(%arg0, %arg1) : (tensor<2x1x2x1x2xf32>, tensor<3x1xf32>) -> tensor<2x1x2x3x2xi1>
  return %0 : tensor<2x1x2x3x2xi1>
}

// CHECK-LABEL: @above_rank_limit_with_dynamic_sizes(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<-1> : tensor<1xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<2> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tfl.shape"(%arg1)
// CHECK-NEXT: %[[V2:.*]] = "tfl.broadcast_args"(%[[V0]], %[[V1]])
// CHECK-NEXT: %[[V3:.*]] = "tfl.gather"(%[[V0]], %[[C2]]) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[V4:.*]] = "tfl.pack"(%[[V3]], %[[C1]], %[[C3]], %[[C1]], %[[C3]], %[[C1]], %[[C3]]) <{axis = 0 : i32, values_count = 7 : i32}>
// CHECK-NEXT: %[[V5:.*]] = "tfl.maximum"(%[[V4]], %[[C1]])
// CHECK-NEXT: %[[V6:.*]] = "tfl.floor_div"(%[[V2]], %[[V5]])
// CHECK-NEXT: %[[V7:.*]] = "tfl.tile"(%arg0, %[[V6]])
// CHECK-NEXT: %[[V8:.*]] = "tfl.reshape"(%[[V7]], %[[C0]]) {{.*}} -> tensor<?xf32>
// CHECK-NEXT: %[[V9:.*]] = "tfl.gather"(%[[V1]], %[[C2]]) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[C4:.*]] = arith.constant dense<[1, 1, 1, 1, 1, -1, 1]> : tensor<7xi32>
// CHECK-NEXT: %[[V10:.*]] = "tfl.reshape"(%arg1, %[[C4]]) {{.*}} -> tensor<1x1x1x1x1x?x1xf32>
// CHECK-NEXT: %[[V11:.*]] = "tfl.pack"(%[[C1]], %[[C1]], %[[C1]], %[[C1]], %[[C1]], %[[V9]], %[[C1]]) <{axis = 0 : i32, values_count = 7 : i32}>
// CHECK-NEXT: %[[V12:.*]] = "tfl.maximum"(%[[V11]], %[[C1]])
// CHECK-NEXT: %[[V13:.*]] = "tfl.floor_div"(%[[V2]], %[[V12]])
// CHECK-NEXT: %[[V14:.*]] = "tfl.tile"(%[[V10]], %[[V13]])
// CHECK-NEXT: %[[V15:.*]] = "tfl.reshape"(%[[V14]], %[[C0]]) {{.*}} -> tensor<?xf32>
// CHECK-NEXT: %[[V16:.*]] = "tfl.mul"(%[[V8]], %[[V15]])
// CHECK-NEXT: %[[V17:.*]] = "tfl.reshape"(%[[V16]], %[[V2]]) {{.*}} -> tensor<?x1x2x1x2x?x2xf32>
// CHECK-NEXT: return %[[V17]]
func.func @above_rank_limit_with_dynamic_sizes(%arg0: tensor<?x1x2x1x2x1x2xf32>, %arg1: tensor<?x1xf32>) -> tensor<?x1x2x1x2x?x2xf32> {
  %0 = "tf.Mul"(%arg0, %arg1) : (tensor<?x1x2x1x2x1x2xf32>, tensor<?x1xf32>) -> tensor<?x1x2x1x2x?x2xf32>
  return %0 : tensor<?x1x2x1x2x?x2xf32>
}

// CHECK-LABEL: @above_limit_of_broadcast_to(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<-1> : tensor<1xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[1, 1, 1, 1, 1, 1, 1, 1, 2]> : tensor<9xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[1, 1, 1, 1, 1, 1, 1, 2, 2]> : tensor<9xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.tile"(%arg0, %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.reshape"(%[[V0]], %[[C0]]) {{.*}} -> tensor<4xf32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.reshape"(%arg1, %[[C1]]) {{.*}} -> tensor<1x1x1x1x1x1x1x1x2xf32>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<[1, 1, 1, 1, 1, 1, 1, 2, 1]> : tensor<9xi32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.tile"(%[[V2]], %[[C3]])
// CHECK-NEXT: %[[V4:.*]] = "tfl.reshape"(%[[V3]], %[[C0]]) {{.*}} -> tensor<4xf32>
// CHECK-NEXT: %[[V5:.*]] = "tfl.mul"(%[[V1]], %[[V4]])
// CHECK-NEXT: %[[V6:.*]] = "tfl.reshape"(%[[V5]], %[[C2]]) {{.*}} -> tensor<1x1x1x1x1x1x1x2x2xf32>
// CHECK-NEXT: return %[[V6]]
func.func @above_limit_of_broadcast_to(%arg0: tensor<1x1x1x1x1x1x1x2x1xf32>, %arg1: tensor<2xf32>) -> tensor<1x1x1x1x1x1x1x2x2xf32> {
  %0 = "tf.Mul"(%arg0, %arg1) : (tensor<1x1x1x1x1x1x1x2x1xf32>, tensor<2xf32>) -> tensor<1x1x1x1x1x1x1x2x2xf32>
  return %0 : tensor<1x1x1x1x1x1x1x2x2xf32>
}

// CHECK-LABEL: @select_v2_above_rank_limit(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<-1> : tensor<1xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[1, 1, 1, 1, 2, 1]> : tensor<6xi32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[C4:.*]] = arith.constant dense<[2, 1]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tfl.broadcast_args"(%[[V0]], %[[C4]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.gather"(%[[V0]], %[[C3]]) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[C5:.*]] = arith.constant dense<3> : tensor<i32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.pack"(%[[V2]], %[[C2]], %[[C2]], %[[C2]], %[[C2]], %[[C5]]) <{axis = 0 : i32, values_count = 6 : i32}>
// CHECK-NEXT: %[[V4:.*]] = "tfl.maximum"(%[[V3]], %[[C2]])
// CHECK-NEXT: %[[V5:.*]] = "tfl.floor_div"(%[[V1]], %[[V4]])
// CHECK-NEXT: %[[V6:.*]] = "tfl.tile"(%arg0, %[[V5]])
// CHECK-NEXT: %[[V7:.*]] = "tfl.reshape"(%[[V6]], %[[C0]]) {{.*}} -> tensor<?xi1>
// CHECK-NEXT: %[[V8:.*]] = "tfl.reshape"(%arg1, %[[C1]]) {{.*}} -> tensor<1x1x1x1x2x1xf32>
// CHECK-NEXT: %[[V9:.*]] = "tfl.floor_div"(%[[V1]], %[[C1]])
// CHECK-NEXT: %[[V10:.*]] = "tfl.tile"(%[[V8]], %[[V9]])
// CHECK-NEXT: %[[V11:.*]] = "tfl.reshape"(%[[V10]], %[[C0]]) {{.*}} -> tensor<?xf32>
// CHECK-NEXT: %[[V12:.*]] = "tfl.select_v2"(%[[V7]], %[[V11]], %arg2)
// CHECK-NEXT: %[[C6:.*]] = arith.constant dense<[-1, 1, 1, 1, 2, 3]> : tensor<6xi32>
// CHECK-NEXT: %[[V13:.*]] = "tfl.reshape"(%[[V12]], %[[C6]]) {{.*}} -> tensor<?x1x1x1x2x3xf32>
// CHECK-NEXT: return %[[V13]]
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

// CHECK-LABEL: @broadcast_to_rank_9(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 1, 1, 1, 1, 1, 1, 1, 2]> : tensor<9xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg0, %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x1x1x1x2xf32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[1, 1, 1, 1, 1, 1, 1, 2, 1]> : tensor<9xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.tile"(%[[V0]], %[[C1]])
// CHECK-NEXT: return %[[V1]]
func.func @broadcast_to_rank_9(%arg0: tensor<2xf32>) -> tensor<1x1x1x1x1x1x1x2x2xf32> {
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

// CHECK-LABEL: @arithmetic_above_rank_limit(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 1, 1, 1, 1, 2, 3]> : tensor<7xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<-1> : tensor<1xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg0, %[[C1]]) {{.*}} -> tensor<6xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.broadcast_to"(%arg1, %[[C0]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.reshape"(%[[V1]], %[[C1]]) {{.*}} -> tensor<6xf32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.add"(%[[V0]], %[[V2]])
// CHECK-NEXT: %[[V4:.*]] = "tfl.reshape"(%[[V3]], %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x2x3xf32>
// CHECK-NEXT: %[[V5:.*]] = "tfl.sub"(%[[V0]], %[[V2]])
// CHECK-NEXT: %[[V6:.*]] = "tfl.reshape"(%[[V5]], %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x2x3xf32>
// CHECK-NEXT: %[[V7:.*]] = "tfl.div"(%[[V0]], %[[V2]])
// CHECK-NEXT: %[[V8:.*]] = "tfl.reshape"(%[[V7]], %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x2x3xf32>
// CHECK-NEXT: %[[V9:.*]] = "tfl.reshape"(%[[V8]], %[[C1]]) {{.*}} -> tensor<6xf32>
// CHECK-NEXT: %[[V10:.*]] = "tfl.floor"(%[[V9]])
// CHECK-NEXT: %[[V11:.*]] = "tfl.reshape"(%[[V10]], %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x2x3xf32>
// CHECK-NEXT: %[[V12:.*]] = "tfl.floor_mod"(%[[V0]], %[[V2]])
// CHECK-NEXT: %[[V13:.*]] = "tfl.reshape"(%[[V12]], %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x2x3xf32>
// CHECK-NEXT: %[[V14:.*]] = "tfl.maximum"(%[[V0]], %[[V2]])
// CHECK-NEXT: %[[V15:.*]] = "tfl.reshape"(%[[V14]], %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x2x3xf32>
// CHECK-NEXT: %[[V16:.*]] = "tfl.minimum"(%[[V0]], %[[V2]])
// CHECK-NEXT: %[[V17:.*]] = "tfl.reshape"(%[[V16]], %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x2x3xf32>
// CHECK-NEXT: %[[V18:.*]] = "tfl.pow"(%[[V0]], %[[V2]])
// CHECK-NEXT: %[[V19:.*]] = "tfl.reshape"(%[[V18]], %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x2x3xf32>
// CHECK-NEXT: return %[[V4]], %[[V4]], %[[V6]], %[[V8]], %[[V8]], %[[V11]], %[[V13]], %[[V15]], %[[V17]], %[[V19]]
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
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 1, 1, 1, 1, 2, 3]> : tensor<7xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<-1> : tensor<1xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg0, %[[C1]]) {{.*}} -> tensor<6xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.broadcast_to"(%arg1, %[[C0]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.reshape"(%[[V1]], %[[C1]]) {{.*}} -> tensor<6xf32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.equal"(%[[V0]], %[[V2]])
// CHECK-NEXT: %[[V4:.*]] = "tfl.reshape"(%[[V3]], %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x2x3xi1>
// CHECK-NEXT: %[[V5:.*]] = "tfl.not_equal"(%[[V0]], %[[V2]])
// CHECK-NEXT: %[[V6:.*]] = "tfl.reshape"(%[[V5]], %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x2x3xi1>
// CHECK-NEXT: %[[V7:.*]] = "tfl.greater"(%[[V0]], %[[V2]])
// CHECK-NEXT: %[[V8:.*]] = "tfl.reshape"(%[[V7]], %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x2x3xi1>
// CHECK-NEXT: %[[V9:.*]] = "tfl.greater_equal"(%[[V0]], %[[V2]])
// CHECK-NEXT: %[[V10:.*]] = "tfl.reshape"(%[[V9]], %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x2x3xi1>
// CHECK-NEXT: %[[V11:.*]] = "tfl.less_equal"(%[[V0]], %[[V2]])
// CHECK-NEXT: %[[V12:.*]] = "tfl.reshape"(%[[V11]], %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x2x3xi1>
// CHECK-NEXT: return %[[V4]], %[[V6]], %[[V8]], %[[V10]], %[[V12]]
func.func @comparisons_above_rank_limit(%x: !f32, %y: tensor<3xf32>) -> (!i1, !i1, !i1, !i1, !i1) {
  %0 = "tf.Equal"(%x, %y) : (!f32, tensor<3xf32>) -> !i1
  %1 = "tf.NotEqual"(%x, %y) : (!f32, tensor<3xf32>) -> !i1
  %2 = "tf.Greater"(%x, %y) : (!f32, tensor<3xf32>) -> !i1
  %3 = "tf.GreaterEqual"(%x, %y) : (!f32, tensor<3xf32>) -> !i1
  %4 = "tf.LessEqual"(%x, %y) : (!f32, tensor<3xf32>) -> !i1
  return %0, %1, %2, %3, %4 : !i1, !i1, !i1, !i1, !i1
}

// CHECK-LABEL: @bits_above_rank_limit(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 1, 1, 1, 1, 2, 3]> : tensor<7xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<-1> : tensor<1xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg0, %[[C1]]) {{.*}} -> tensor<6xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.broadcast_to"(%arg1, %[[C0]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.reshape"(%[[V1]], %[[C1]]) {{.*}} -> tensor<6xi32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.bitwise_xor"(%[[V0]], %[[V2]])
// CHECK-NEXT: %[[V4:.*]] = "tfl.reshape"(%[[V3]], %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x2x3xi32>
// CHECK-NEXT: %[[V5:.*]] = "tfl.right_shift"(%[[V0]], %[[V2]])
// CHECK-NEXT: %[[V6:.*]] = "tfl.reshape"(%[[V5]], %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x2x3xi32>
// CHECK-NEXT: return %[[V4]], %[[V6]]
func.func @bits_above_rank_limit(%x: !i32, %y: tensor<3xi32>) -> (!i32, !i32) {
  %0 = "tf.BitwiseXor"(%x, %y) : (!i32, tensor<3xi32>) -> !i32
  %1 = "tf.RightShift"(%x, %y) : (!i32, tensor<3xi32>) -> !i32
  return %0, %1 : !i32, !i32
}

// CHECK-LABEL: @logic_above_rank_limit(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 1, 1, 1, 1, 2, 3]> : tensor<7xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<-1> : tensor<1xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg0, %[[C1]]) {{.*}} -> tensor<6xi1>
// CHECK-NEXT: %[[V1:.*]] = "tfl.broadcast_to"(%arg1, %[[C0]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.reshape"(%[[V1]], %[[C1]]) {{.*}} -> tensor<6xi1>
// CHECK-NEXT: %[[V3:.*]] = "tfl.logical_and"(%[[V0]], %[[V2]])
// CHECK-NEXT: %[[V4:.*]] = "tfl.reshape"(%[[V3]], %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x2x3xi1>
// CHECK-NEXT: %[[V5:.*]] = "tfl.logical_or"(%[[V0]], %[[V2]])
// CHECK-NEXT: %[[V6:.*]] = "tfl.reshape"(%[[V5]], %[[C0]]) {{.*}} -> tensor<1x1x1x1x1x2x3xi1>
// CHECK-NEXT: return %[[V4]], %[[V6]]
func.func @logic_above_rank_limit(%x: !i1, %y: tensor<3xi1>) -> (!i1, !i1) {
  %0 = "tf.LogicalAnd"(%x, %y) : (!i1, tensor<3xi1>) -> !i1
  %1 = "tf.LogicalOr"(%x, %y) : (!i1, tensor<3xi1>) -> !i1
  return %0, %1 : !i1, !i1
}

// CHECK-LABEL: @one_number_to_any_batch(
// CHECK-NEXT: %[[V0:.*]] = "tfl.fill"(%arg1, %arg0)
// CHECK-NEXT: return %[[V0]]
func.func @one_number_to_any_batch(%arg0: tensor<f32>, %arg1: tensor<3xi32>) -> tensor<?x2x3xf32> {
  %0 = "tf.BroadcastTo"(%arg0, %arg1) : (tensor<f32>, tensor<3xi32>) -> tensor<?x2x3xf32>
  return %0 : tensor<?x2x3xf32>
}

// CHECK-LABEL: @vector_to_any_batch(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 1, 3]> : tensor<3xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg0, %[[C0]]) {{.*}} -> tensor<1x1x3xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.floor_div"(%arg1, %[[C0]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.tile"(%[[V0]], %[[V1]])
// CHECK-NEXT: return %[[V2]]
func.func @vector_to_any_batch(%arg0: tensor<3xf32>, %arg1: tensor<3xi32>) -> tensor<?x2x3xf32> {
  %0 = "tf.BroadcastTo"(%arg0, %arg1) : (tensor<3xf32>, tensor<3xi32>) -> tensor<?x2x3xf32>
  return %0 : tensor<?x2x3xf32>
}

// CHECK-LABEL: @only_the_batch_is_broadcast(
// CHECK-NEXT: %[[V0:.*]] = "tfl.broadcast_to"(%arg0, %arg1)
// CHECK-NEXT: return %[[V0]]
func.func @only_the_batch_is_broadcast(%arg0: tensor<1x2x3xf32>, %arg1: tensor<3xi32>) -> tensor<?x2x3xf32> {
  %0 = "tf.BroadcastTo"(%arg0, %arg1) : (tensor<1x2x3xf32>, tensor<3xi32>) -> tensor<?x2x3xf32>
  return %0 : tensor<?x2x3xf32>
}

// CHECK-LABEL: @scalar_above_rank_limit(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<-1> : tensor<1xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg0, %[[C0]]) {{.*}} -> tensor<?xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.greater"(%[[V0]], %arg1)
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[-1, 2, 1, 2, 3]> : tensor<5xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.reshape"(%[[V1]], %[[C1]]) {{.*}} -> tensor<?x2x1x2x3xi1>
// CHECK-NEXT: return %[[V2]]
func.func @scalar_above_rank_limit(%arg0: tensor<?x2x1x2x3xf32>, %arg1: tensor<f32>) -> tensor<?x2x1x2x3xi1> {
  %0 = "tf.Greater"(%arg0, %arg1) : (tensor<?x2x1x2x3xf32>, tensor<f32>) -> tensor<?x2x1x2x3xi1>
  return %0 : tensor<?x2x1x2x3xi1>
}

// CHECK-LABEL: @unary_above_rank_limit(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[2, 1, 1, 1, 1, 2, 4]> : tensor<7xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<-1> : tensor<1xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg0, %[[C1]]) {{.*}} -> tensor<16xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.tanh"(%[[V0]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.reshape"(%[[V1]], %[[C0]]) {{.*}} -> tensor<2x1x1x1x1x2x4xf32>
// CHECK-NEXT: return %[[V2]]
func.func @unary_above_rank_limit(%arg0: tensor<2x1x1x1x1x2x4xf32>) -> tensor<2x1x1x1x1x2x4xf32> {
  %0 = "tf.Tanh"(%arg0) : (tensor<2x1x1x1x1x2x4xf32>) -> tensor<2x1x1x1x1x2x4xf32>
  return %0 : tensor<2x1x1x1x1x2x4xf32>
}
