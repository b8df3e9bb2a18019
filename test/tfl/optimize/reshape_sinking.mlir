// RUN: graft-opt %s --tfl-optimize --only-rule='SinkReshapeBelow*,MoveConstantRight' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @unary(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<[2, 3]> : tensor<2xi32>
// CHECK-DAG: %[[V0:.+]] = "tfl.leaky_relu"(%arg0) <{alpha = 5.000000e-01 : f32}>
// CHECK-DAG: %[[V1:.+]] = "tfl.reshape"(%[[V0]], %[[C0]])
// CHECK: return %[[V1]] :
func.func @unary(%x: tensor<6xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tfl.leaky_relu"(%t) <{alpha = 0.5 : f32}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @cast(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<[2, 3]> : tensor<2xi32>
// CHECK-DAG: %[[V0:.+]] = "tfl.cast"(%arg0)
// CHECK-DAG: %[[V1:.+]] = "tfl.reshape"(%[[V0]], %[[C0]])
// CHECK: return %[[V1]] :
func.func @cast(%x: tensor<6xi32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<6xi32>, tensor<2xi32>) -> tensor<2x3xi32>
  %r = "tfl.cast"(%t) : (tensor<2x3xi32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @two_uses(
// CHECK: "tfl.reshape"(%arg0,
// CHECK: "tfl.tanh"(
func.func @two_uses(%x: tensor<6xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tfl.tanh"(%t) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %t, %r : tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @constant_over_joined_axes(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<[-1, 2, 2]> : tensor<3xi32>
// CHECK-DAG: %[[C1:.+]] = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf32>
// CHECK-DAG: %[[V0:.+]] = "tfl.add"(%arg0, %[[C1]]) <{fused_activation_function = "RELU"}>
// CHECK-DAG: %[[V1:.+]] = "tfl.reshape"(%[[V0]], %[[C0]])
// CHECK: return %[[V1]] :
func.func @constant_over_joined_axes(%x: tensor<?x4xf32>) -> tensor<?x2x2xf32> {
  %c0 = arith.constant dense<[-1, 2, 2]> : tensor<3xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<?x4xf32>, tensor<3xi32>) -> tensor<?x2x2xf32>
  %c1 = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %r = "tfl.add"(%t, %c1) <{fused_activation_function = "RELU"}> : (tensor<?x2x2xf32>, tensor<2x2xf32>) -> tensor<?x2x2xf32>
  return %r : tensor<?x2x2xf32>
}

// CHECK-LABEL: @constant_on_the_left(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<[2, 12]> : tensor<2xi32>
// CHECK-DAG: %[[C1:.+]] = arith.constant dense<{{\[\[}}[1.000000e+00]], {{\[}}[2.000000e+00]]]> : tensor<2x1x1xf32>
// CHECK-DAG: %[[V0:.+]] = "tfl.sub"(%[[C1]], %arg0)
// CHECK-DAG: %[[V1:.+]] = "tfl.reshape"(%[[V0]], %[[C0]])
// CHECK: return %[[V1]] :
func.func @constant_on_the_left(%x: tensor<2x3x4xf32>) -> tensor<2x12xf32> {
  %c0 = arith.constant dense<[2, 12]> : tensor<2xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<2x12xf32>
  %c1 = arith.constant dense<[[1.0], [2.0]]> : tensor<2x1xf32>
  %r = "tfl.sub"(%c1, %t) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<2x12xf32>) -> tensor<2x12xf32>
  return %r : tensor<2x12xf32>
}

// CHECK-LABEL: @constant_over_part_of_an_axis(
// CHECK: "tfl.reshape"(%arg0,
// CHECK: "tfl.add"(
func.func @constant_over_part_of_an_axis(%x: tensor<6xf32>) -> tensor<3x2xf32> {
  %c0 = arith.constant dense<[3, 2]> : tensor<2xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<6xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %c1 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %r = "tfl.add"(%t, %c1) <{fused_activation_function = "NONE"}> : (tensor<3x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @constant_widens(
// CHECK: "tfl.reshape"(%arg0,
// CHECK: "tfl.add"(
func.func @constant_widens(%x: tensor<3xf32>) -> tensor<3x2xf32> {
  %c0 = arith.constant dense<[3, 1]> : tensor<2xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<3xf32>, tensor<2xi32>) -> tensor<3x1xf32>
  %c1 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %r = "tfl.add"(%t, %c1) <{fused_activation_function = "NONE"}> : (tensor<3x1xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @constant_raises_the_rank(
// CHECK: "tfl.reshape"(%arg0,
// CHECK: "tfl.add"(
func.func @constant_raises_the_rank(%x: tensor<2x2xf32>) -> tensor<1x4xf32> {
  %c0 = arith.constant dense<[4]> : tensor<1xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<4xf32>
  %c1 = arith.constant dense<[[1.0]]> : tensor<1x1xf32>
  %r = "tfl.add"(%t, %c1) <{fused_activation_function = "NONE"}> : (tensor<4xf32>, tensor<1x1xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// CHECK-LABEL: @rank_6_for_div(
// CHECK: "tfl.reshape"(%arg0,
// CHECK: "tfl.div"(
func.func @rank_6_for_div(%x: tensor<2x1x1x1x1x2xf32>) -> tensor<4xf32> {
  %c0 = arith.constant dense<[4]> : tensor<1xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<2x1x1x1x1x2xf32>, tensor<1xi32>) -> tensor<4xf32>
  %c1 = arith.constant dense<3.0> : tensor<f32>
  %r = "tfl.div"(%t, %c1) <{fused_activation_function = "NONE"}> : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @two_reshapes(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<[2, 3]> : tensor<2xi32>
// CHECK-DAG: %[[V0:.+]] = "tfl.mul"(%arg0, %arg1)
// CHECK-DAG: %[[V1:.+]] = "tfl.reshape"(%[[V0]], %[[C0]])
// CHECK: return %[[V1]] :
func.func @two_reshapes(%x: tensor<6xf32>, %y: tensor<6xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %u = "tfl.reshape"(%y, %c0) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tfl.mul"(%t, %u) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @two_reshapes_of_unknown_sizes(
// CHECK: "tfl.reshape"(%arg0,
// CHECK: "tfl.reshape"(%arg1,
// CHECK: "tfl.add"(
func.func @two_reshapes_of_unknown_sizes(%x: tensor<?x?xf32>, %y: tensor<?x?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant dense<[-1]> : tensor<1xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<?x?xf32>, tensor<1xi32>) -> tensor<?xf32>
  %u = "tfl.reshape"(%y, %c0) : (tensor<?x?xf32>, tensor<1xi32>) -> tensor<?xf32>
  %r = "tfl.add"(%t, %u) <{fused_activation_function = "NONE"}> : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @two_reshapes_that_broadcast(
// CHECK: "tfl.reshape"(%arg0,
// CHECK: "tfl.reshape"(%arg1,
// CHECK: "tfl.add"(
func.func @two_reshapes_that_broadcast(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3x3xf32> {
  %c0 = arith.constant dense<[3, 1]> : tensor<2xi32>
  %t = "tfl.reshape"(%x, %c0) : (tensor<3xf32>, tensor<2xi32>) -> tensor<3x1xf32>
  %c1 = arith.constant dense<[1, 3]> : tensor<2xi32>
  %u = "tfl.reshape"(%y, %c1) : (tensor<3xf32>, tensor<2xi32>) -> tensor<1x3xf32>
  %r = "tfl.add"(%t, %u) <{fused_activation_function = "NONE"}> : (tensor<3x1xf32>, tensor<1x3xf32>) -> tensor<3x3xf32>
  return %r : tensor<3x3xf32>
}

// CHECK-LABEL: @each_unary_op(
// CHECK: %[[V:.+]] = "tfl.reshape"(
// CHECK-NEXT: return %[[V]] :
func.func @each_unary_op(%x: tensor<6xf32>) -> tensor<2x3xf32> {
  %s = arith.constant dense<[2, 3]> : tensor<2xi32>
  %0 = "tfl.reshape"(%x, %s) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %1 = "tfl.abs"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.ceil"(%1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.cos"(%2) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = "tfl.elu"(%3) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %5 = "tfl.exp"(%4) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %6 = "tfl.floor"(%5) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %7 = "tfl.gelu"(%6) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %8 = "tfl.hard_swish"(%7) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %9 = "tfl.leaky_relu"(%8) <{alpha = 0.5 : f32}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %10 = "tfl.log"(%9) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %11 = "tfl.logistic"(%10) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %12 = "tfl.neg"(%11) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %13 = "tfl.relu"(%12) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %14 = "tfl.relu_0_to_1"(%13) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %15 = "tfl.relu_n1_to_1"(%14) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %16 = "tfl.relu6"(%15) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %17 = "tfl.round"(%16) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %18 = "tfl.rsqrt"(%17) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %19 = "tfl.sign"(%18) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %20 = "tfl.sin"(%19) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %21 = "tfl.sqrt"(%20) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %22 = "tfl.square"(%21) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %23 = "tfl.tanh"(%22) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %23 : tensor<2x3xf32>
}

// CHECK-LABEL: @logical_not(
// CHECK: %[[V:.+]] = "tfl.reshape"(
// CHECK-NEXT: return %[[V]] :
func.func @logical_not(%x: tensor<6xi1>) -> tensor<2x3xi1> {
  %s = arith.constant dense<[2, 3]> : tensor<2xi32>
  %t = "tfl.reshape"(%x, %s) : (tensor<6xi1>, tensor<2xi32>) -> tensor<2x3xi1>
  %r = "tfl.logical_not"(%t) : (tensor<2x3xi1>) -> tensor<2x3xi1>
  return %r : tensor<2x3xi1>
}

// CHECK-LABEL: @each_op_with_a_constant(
// CHECK: %[[V:.+]] = "tfl.reshape"(
// CHECK-NEXT: return %[[V]] :
func.func @each_op_with_a_constant(%x: tensor<6xf32>) -> tensor<2x3xf32> {
  %s = arith.constant dense<[2, 3]> : tensor<2xi32>
  %c = arith.constant dense<3.0> : tensor<f32>
  %0 = "tfl.reshape"(%x, %s) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %2 = "tfl.mul"(%1, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %3 = "tfl.maximum"(%2, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %4 = "tfl.minimum"(%3, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %5 = "tfl.sub"(%4, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %6 = "tfl.div"(%5, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %7 = "tfl.sub"(%c, %6) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %8 = "tfl.div"(%c, %7) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %8 : tensor<2x3xf32>
}

// CHECK-LABEL: @each_op_on_two_reshapes(
// CHECK: %[[V:.+]] = "tfl.reshape"(
// CHECK-NEXT: return %[[V]] :
func.func @each_op_on_two_reshapes(%x: tensor<6xf32>, %y: tensor<6xf32>) -> tensor<2x3xf32> {
  %s = arith.constant dense<[2, 3]> : tensor<2xi32>
  %0 = "tfl.reshape"(%x, %s) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %y0 = "tfl.reshape"(%y, %s) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %1 = "tfl.add"(%0, %y0) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %y1 = "tfl.reshape"(%y, %s) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %2 = "tfl.mul"(%1, %y1) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %y2 = "tfl.reshape"(%y, %s) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %3 = "tfl.maximum"(%2, %y2) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %y3 = "tfl.reshape"(%y, %s) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %4 = "tfl.minimum"(%3, %y3) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %y4 = "tfl.reshape"(%y, %s) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %5 = "tfl.sub"(%4, %y4) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %y5 = "tfl.reshape"(%y, %s) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %6 = "tfl.div"(%5, %y5) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %6 : tensor<2x3xf32>
}

// CHECK-LABEL: @large_shared_constant(
// CHECK: "tfl.reshape"
// CHECK-NEXT: "tfl.add"
func.func @large_shared_constant(%x: tensor<6400xf32>) -> (tensor<80x80xf32>, tensor<80x80xf32>) {
  %c = arith.constant dense<3.0> : tensor<80x80xf32>
  %s = arith.constant dense<80> : tensor<2xi32>
  %0 = "tfl.reshape"(%x, %s) : (tensor<6400xf32>, tensor<2xi32>) -> tensor<80x80xf32>
  %r = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<80x80xf32>, tensor<80x80xf32>) -> tensor<80x80xf32>
  return %r, %c : tensor<80x80xf32>, tensor<80x80xf32>
}
