// RUN: graft-opt %s --tfl-optimize --only-rule='SinkTranspose*,BypassTransposeForShape,ExtractTransposeFromShuffle,FoldDoubleTranspose,BypassSharedTranspose,DropIdentityTranspose,MergeTransposes*' --verify-fixpoint | FileCheck %s

// Most functions put ops between a transpose to NCHW and one back, which cancel.

// CHECK-LABEL: @unary(
// CHECK-NOT: "tfl.transpose"
// CHECK: "tfl.abs"(
// CHECK-NOT: "tfl.transpose"
// CHECK: return
func.func @unary(%x: tensor<1x2x3x4xf32>) -> tensor<1x2x3x4xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.abs"(%0) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %2 = "tfl.ceil"(%1) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %3 = "tfl.cos"(%2) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %4 = "tfl.elu"(%3) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %5 = "tfl.exp"(%4) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %6 = "tfl.floor"(%5) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %7 = "tfl.gelu"(%6) <{approximate = true}> : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %8 = "tfl.hard_swish"(%7) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %9 = "tfl.leaky_relu"(%8) <{alpha = 0.5 : f32}> : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %10 = "tfl.log"(%9) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %11 = "tfl.logistic"(%10) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %12 = "tfl.neg"(%11) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %13 = "tfl.relu"(%12) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %14 = "tfl.relu_0_to_1"(%13) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %15 = "tfl.relu_n1_to_1"(%14) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %16 = "tfl.relu6"(%15) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %17 = "tfl.round"(%16) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %18 = "tfl.rsqrt"(%17) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %19 = "tfl.sign"(%18) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %20 = "tfl.sin"(%19) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %21 = "tfl.sqrt"(%20) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %22 = "tfl.square"(%21) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %23 = "tfl.tanh"(%22) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %24 = "tfl.zeros_like"(%23) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %25 = "tf.Erf"(%24) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %26 = "tf.Erfc"(%25) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %27 = "tfl.transpose"(%26, %p2) : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x4xf32>
  return %27 : tensor<1x2x3x4xf32>
}

// CHECK-LABEL: @arithmetic(
// CHECK-NOT: "tfl.transpose"
// CHECK: "tfl.add"(
// CHECK-NOT: "tfl.transpose"
// CHECK: return
func.func @arithmetic(%x: tensor<1x2x3x4xf32>) -> tensor<1x2x3x4xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %c = arith.constant dense<2.0> : tensor<f32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.add"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x4x2x3xf32>, tensor<f32>) -> tensor<1x4x2x3xf32>
  %2 = "tfl.mul"(%c, %1) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %3 = "tfl.maximum"(%2, %c) : (tensor<1x4x2x3xf32>, tensor<f32>) -> tensor<1x4x2x3xf32>
  %4 = "tfl.minimum"(%c, %3) : (tensor<f32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %5 = "tfl.squared_difference"(%4, %c) : (tensor<1x4x2x3xf32>, tensor<f32>) -> tensor<1x4x2x3xf32>
  %6 = "tfl.sub"(%5, %c) <{fused_activation_function = "NONE"}> : (tensor<1x4x2x3xf32>, tensor<f32>) -> tensor<1x4x2x3xf32>
  %7 = "tfl.sub"(%c, %6) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %8 = "tfl.div"(%7, %c) <{fused_activation_function = "NONE"}> : (tensor<1x4x2x3xf32>, tensor<f32>) -> tensor<1x4x2x3xf32>
  %9 = "tfl.div"(%c, %8) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %10 = "tfl.floor_div"(%9, %c) : (tensor<1x4x2x3xf32>, tensor<f32>) -> tensor<1x4x2x3xf32>
  %11 = "tfl.floor_div"(%c, %10) : (tensor<f32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %12 = "tfl.floor_mod"(%11, %c) : (tensor<1x4x2x3xf32>, tensor<f32>) -> tensor<1x4x2x3xf32>
  %13 = "tfl.floor_mod"(%c, %12) : (tensor<f32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %14 = "tfl.pow"(%13, %c) : (tensor<1x4x2x3xf32>, tensor<f32>) -> tensor<1x4x2x3xf32>
  %15 = "tfl.pow"(%c, %14) : (tensor<f32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %16 = "tfl.atan2"(%15, %c) : (tensor<1x4x2x3xf32>, tensor<f32>) -> tensor<1x4x2x3xf32>
  %17 = "tfl.atan2"(%c, %16) : (tensor<f32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %18 = "tfl.transpose"(%17, %p2) : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x4xf32>
  return %18 : tensor<1x2x3x4xf32>
}

// CHECK-LABEL: @comparisons(
// CHECK-NOT: "tfl.transpose"
// CHECK: "tfl.equal"(
// CHECK-NOT: "tfl.transpose"
// CHECK: return
func.func @comparisons(%x: tensor<1x2x3x4xf32>) -> tensor<1x2x3x4xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %c = arith.constant dense<2.0> : tensor<f32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.equal"(%0, %c) : (tensor<1x4x2x3xf32>, tensor<f32>) -> tensor<1x4x2x3xi1>
  %2 = "tfl.cast"(%1) : (tensor<1x4x2x3xi1>) -> tensor<1x4x2x3xf32>
  %3 = "tfl.not_equal"(%c, %2) : (tensor<f32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xi1>
  %4 = "tfl.cast"(%3) : (tensor<1x4x2x3xi1>) -> tensor<1x4x2x3xf32>
  %5 = "tfl.greater"(%4, %c) : (tensor<1x4x2x3xf32>, tensor<f32>) -> tensor<1x4x2x3xi1>
  %6 = "tfl.cast"(%5) : (tensor<1x4x2x3xi1>) -> tensor<1x4x2x3xf32>
  %7 = "tfl.greater"(%c, %6) : (tensor<f32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xi1>
  %8 = "tfl.cast"(%7) : (tensor<1x4x2x3xi1>) -> tensor<1x4x2x3xf32>
  %9 = "tfl.greater_equal"(%8, %c) : (tensor<1x4x2x3xf32>, tensor<f32>) -> tensor<1x4x2x3xi1>
  %10 = "tfl.cast"(%9) : (tensor<1x4x2x3xi1>) -> tensor<1x4x2x3xf32>
  %11 = "tfl.greater_equal"(%c, %10) : (tensor<f32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xi1>
  %12 = "tfl.cast"(%11) : (tensor<1x4x2x3xi1>) -> tensor<1x4x2x3xf32>
  %13 = "tfl.less"(%12, %c) : (tensor<1x4x2x3xf32>, tensor<f32>) -> tensor<1x4x2x3xi1>
  %14 = "tfl.cast"(%13) : (tensor<1x4x2x3xi1>) -> tensor<1x4x2x3xf32>
  %15 = "tfl.less"(%c, %14) : (tensor<f32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xi1>
  %16 = "tfl.cast"(%15) : (tensor<1x4x2x3xi1>) -> tensor<1x4x2x3xf32>
  %17 = "tfl.less_equal"(%16, %c) : (tensor<1x4x2x3xf32>, tensor<f32>) -> tensor<1x4x2x3xi1>
  %18 = "tfl.cast"(%17) : (tensor<1x4x2x3xi1>) -> tensor<1x4x2x3xf32>
  %19 = "tfl.less_equal"(%c, %18) : (tensor<f32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xi1>
  %20 = "tfl.cast"(%19) : (tensor<1x4x2x3xi1>) -> tensor<1x4x2x3xf32>
  %21 = "tfl.transpose"(%20, %p2) : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x4xf32>
  return %21 : tensor<1x2x3x4xf32>
}

// CHECK-LABEL: @bits(
// CHECK-NOT: "tfl.transpose"
// CHECK: "tfl.bitwise_xor"(
// CHECK-NOT: "tfl.transpose"
// CHECK: return
func.func @bits(%x: tensor<1x2x3x4xi32>) -> tensor<1x2x3x4xi32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %c = arith.constant dense<2> : tensor<i32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xi32>, tensor<4xi32>) -> tensor<1x4x2x3xi32>
  %1 = "tfl.bitwise_xor"(%0, %c) : (tensor<1x4x2x3xi32>, tensor<i32>) -> tensor<1x4x2x3xi32>
  %2 = "tfl.right_shift"(%1, %c) : (tensor<1x4x2x3xi32>, tensor<i32>) -> tensor<1x4x2x3xi32>
  %3 = "tfl.right_shift"(%c, %2) : (tensor<i32>, tensor<1x4x2x3xi32>) -> tensor<1x4x2x3xi32>
  %4 = "tfl.transpose"(%3, %p2) : (tensor<1x4x2x3xi32>, tensor<4xi32>) -> tensor<1x2x3x4xi32>
  return %4 : tensor<1x2x3x4xi32>
}

// CHECK-LABEL: @logic(
// CHECK-NOT: "tfl.transpose"
// CHECK: "tfl.logical_and"(
// CHECK-NOT: "tfl.transpose"
// CHECK: return
func.func @logic(%x: tensor<1x2x3x4xi1>) -> tensor<1x2x3x4xi1> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %c = arith.constant dense<true> : tensor<i1>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xi1>, tensor<4xi32>) -> tensor<1x4x2x3xi1>
  %1 = "tfl.logical_and"(%0, %c) : (tensor<1x4x2x3xi1>, tensor<i1>) -> tensor<1x4x2x3xi1>
  %2 = "tfl.logical_or"(%c, %1) : (tensor<i1>, tensor<1x4x2x3xi1>) -> tensor<1x4x2x3xi1>
  %3 = "tfl.logical_not"(%2) : (tensor<1x4x2x3xi1>) -> tensor<1x4x2x3xi1>
  %4 = "tfl.transpose"(%3, %p2) : (tensor<1x4x2x3xi1>, tensor<4xi32>) -> tensor<1x2x3x4xi1>
  return %4 : tensor<1x2x3x4xi1>
}

// CHECK-LABEL: @constant_operand(
// CHECK-DAG: %[[C:.+]] = arith.constant dense<{{\[+}}1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]]]]>
// CHECK-DAG: %[[R:.+]] = "tfl.sub"(%[[C]], %arg0){{.*}}"RELU"
// CHECK: return %[[R]] :
func.func @constant_operand(%x: tensor<1x2x3x4xf32>) -> tensor<1x2x3x4xf32> {
  %c = arith.constant dense<[[[1.0]], [[2.0]], [[3.0]], [[4.0]]]> : tensor<4x1x1xf32>
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.sub"(%c, %0) <{fused_activation_function = "RELU"}> : (tensor<4x1x1xf32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %2 = "tfl.transpose"(%1, %p2) : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x4xf32>
  return %2 : tensor<1x2x3x4xf32>
}

// CHECK-LABEL: @two_transposes(
// CHECK-DAG: %[[D:.+]] = "tfl.sub"(%arg0, %arg1)
// CHECK-DAG: %[[R:.+]] = "tfl.transpose"(%[[D]], %{{[0-9]+}})
// CHECK: return %[[R]] :
func.func @two_transposes(%x: tensor<1x2x3x4xf32>, %y: tensor<1x2x3x4xf32>) -> tensor<1x4x2x3xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.transpose"(%y, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %2 = "tfl.sub"(%0, %1) <{fused_activation_function = "NONE"}> : (tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  return %2 : tensor<1x4x2x3xf32>
}

// CHECK-LABEL: @operand_for_each_channel(
// CHECK-DAG: %[[Y:.+]] = "tfl.reshape"(%arg1, %{{[0-9]+}}){{.*}}tensor<1x1x1x4xf32>
// CHECK-DAG: %[[R:.+]] = "tfl.mul"(%arg0, %[[Y]])
// CHECK: return %[[R]] :
func.func @operand_for_each_channel(%x: tensor<1x2x3x4xf32>, %y: tensor<4x1x1xf32>) -> tensor<1x2x3x4xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.mul"(%0, %y) <{fused_activation_function = "NONE"}> : (tensor<1x4x2x3xf32>, tensor<4x1x1xf32>) -> tensor<1x4x2x3xf32>
  %2 = "tfl.transpose"(%1, %p2) : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x4xf32>
  return %2 : tensor<1x2x3x4xf32>
}

// CHECK-LABEL: @negative_permutation(
// CHECK: %[[R:.+]] = "tfl.relu"(%arg0)
// CHECK: return %[[R]] :
func.func @negative_permutation(%x: tensor<1x2x3x4xf32>) -> tensor<1x2x3x4xf32> {
  %p = arith.constant dense<[0, -1, 1, -2]> : tensor<4xi32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.relu"(%0) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %2 = "tfl.transpose"(%1, %p2) : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x4xf32>
  return %2 : tensor<1x2x3x4xf32>
}

// CHECK-LABEL: @select(
// CHECK-DAG: %[[A:.+]] = "tfl.select"(%arg0, %{{[0-9]+}}, %{{[0-9]+}})
// CHECK-DAG: %[[B:.+]] = "tfl.select"(%{{[0-9]+}}, %arg1, %{{[0-9]+}})
// CHECK-DAG: %[[C:.+]] = "tfl.select"(%{{[0-9]+}}, %{{[0-9]+}}, %arg1)
// CHECK: return %[[A]], %[[B]], %[[C]] :
func.func @select(%x: tensor<1x2x3x4xi1>, %y: tensor<1x2x3x4xf32>) -> (tensor<1x2x3x4xf32>, tensor<1x2x3x4xf32>, tensor<1x2x3x4xf32>) {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %c = arith.constant dense<1.0> : tensor<1x4x2x3xf32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %c2 = arith.constant dense<true> : tensor<1x4x2x3xi1>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xi1>, tensor<4xi32>) -> tensor<1x4x2x3xi1>
  %1 = "tfl.select"(%0, %c, %c) : (tensor<1x4x2x3xi1>, tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %2 = "tfl.transpose"(%1, %p2) : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x4xf32>
  %3 = "tfl.transpose"(%y, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %4 = "tfl.select"(%c2, %3, %c) : (tensor<1x4x2x3xi1>, tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %5 = "tfl.transpose"(%4, %p2) : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x4xf32>
  %6 = "tfl.transpose"(%y, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %7 = "tfl.select"(%c2, %c, %6) : (tensor<1x4x2x3xi1>, tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %8 = "tfl.transpose"(%7, %p2) : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x4xf32>
  return %2, %5, %8 : tensor<1x2x3x4xf32>, tensor<1x2x3x4xf32>, tensor<1x2x3x4xf32>
}

// CHECK-LABEL: @select_v2(
// CHECK-DAG: %[[A:.+]] = "tfl.select_v2"(%arg0, %{{[0-9]+}}, %{{[0-9]+}})
// CHECK-DAG: %[[B:.+]] = "tfl.select_v2"(%{{[0-9]+}}, %arg1, %{{[0-9]+}})
// CHECK-DAG: %[[C:.+]] = "tfl.select_v2"(%{{[0-9]+}}, %{{[0-9]+}}, %arg1)
// CHECK: return %[[A]], %[[B]], %[[C]] :
func.func @select_v2(%x: tensor<1x2x3x4xi1>, %y: tensor<1x2x3x4xf32>) -> (tensor<1x2x3x4xf32>, tensor<1x2x3x4xf32>, tensor<1x2x3x4xf32>) {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %c = arith.constant dense<1.0> : tensor<1x4x2x3xf32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %c2 = arith.constant dense<true> : tensor<1x4x2x3xi1>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xi1>, tensor<4xi32>) -> tensor<1x4x2x3xi1>
  %1 = "tfl.select_v2"(%0, %c, %c) : (tensor<1x4x2x3xi1>, tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %2 = "tfl.transpose"(%1, %p2) : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x4xf32>
  %3 = "tfl.transpose"(%y, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %4 = "tfl.select_v2"(%c2, %3, %c) : (tensor<1x4x2x3xi1>, tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %5 = "tfl.transpose"(%4, %p2) : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x4xf32>
  %6 = "tfl.transpose"(%y, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %7 = "tfl.select_v2"(%c2, %c, %6) : (tensor<1x4x2x3xi1>, tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %8 = "tfl.transpose"(%7, %p2) : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x4xf32>
  return %2, %5, %8 : tensor<1x2x3x4xf32>, tensor<1x2x3x4xf32>, tensor<1x2x3x4xf32>
}

// CHECK-LABEL: @prelu(
// CHECK-DAG: %[[A:.+]] = arith.constant dense<{{\[+}}1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]]]> : tensor<1x1x4xf32>
// CHECK-DAG: %[[R:.+]] = "tfl.prelu"(%arg0, %[[A]])
// CHECK: return %[[R]] :
func.func @prelu(%x: tensor<1x2x3x4xf32>) -> tensor<1x2x3x4xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %c = arith.constant dense<[[[1.0]], [[2.0]], [[3.0]], [[4.0]]]> : tensor<4x1x1xf32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.prelu"(%0, %c) : (tensor<1x4x2x3xf32>, tensor<4x1x1xf32>) -> tensor<1x4x2x3xf32>
  %2 = "tfl.transpose"(%1, %p2) : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x4xf32>
  return %2 : tensor<1x2x3x4xf32>
}

// CHECK-LABEL: @softmax(
// CHECK-DAG: %[[S:.+]] = "tfl.softmax"(%arg0)
// CHECK-DAG: %[[R:.+]] = "tfl.log_softmax"(%[[S]])
// CHECK: return %[[R]] :
func.func @softmax(%x: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %p = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<3x2x4xf32>
  %1 = "tfl.softmax"(%0) <{beta = 1.0 : f32}> : (tensor<3x2x4xf32>) -> tensor<3x2x4xf32>
  %2 = "tfl.log_softmax"(%1) : (tensor<3x2x4xf32>) -> tensor<3x2x4xf32>
  %3 = "tfl.transpose"(%2, %p) : (tensor<3x2x4xf32>, tensor<3xi32>) -> tensor<2x3x4xf32>
  return %3 : tensor<2x3x4xf32>
}

// CHECK-LABEL: @mean(
// CHECK-DAG: %[[AXES:.+]] = arith.constant dense<[1, 2]>
// CHECK-DAG: %[[R:.+]] = "tfl.mean"(%arg0, %[[AXES]])
// CHECK: return %[[R]] :
func.func @mean(%x: tensor<1x2x3x4xf32>) -> tensor<1x4xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %axes = arith.constant dense<[2, -1]> : tensor<2xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.mean"(%0, %axes) <{keep_dims = false}> : (tensor<1x4x2x3xf32>, tensor<2xi32>) -> tensor<1x4xf32>
  return %1 : tensor<1x4xf32>
}

// CHECK-LABEL: @reductions(
// CHECK-DAG: %[[C:.+]] = arith.constant dense<3>
// CHECK-DAG: %[[H:.+]] = arith.constant dense<1>
// CHECK-DAG: %[[W:.+]] = arith.constant dense<2>
// CHECK-DAG: %[[A:.+]] = "tfl.sum"(%arg0, %[[C]])
// CHECK-DAG: %[[B:.+]] = "tfl.reduce_max"(%[[A]], %[[H]])
// CHECK-DAG: %[[D:.+]] = "tfl.reduce_min"(%[[B]], %[[W]])
// CHECK-DAG: %[[R:.+]] = "tfl.reduce_prod"(%[[D]], %{{[0-9]+}})
// CHECK: return %[[R]] :
func.func @reductions(%x: tensor<1x2x3x4xf32>) -> tensor<1x1x1x1xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %axes2 = arith.constant dense<[2]> : tensor<1xi32>
  %axes3 = arith.constant dense<[3]> : tensor<1xi32>
  %axes4 = arith.constant dense<[0]> : tensor<1xi32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = true}> : (tensor<1x4x2x3xf32>, tensor<1xi32>) -> tensor<1x1x2x3xf32>
  %2 = "tfl.reduce_max"(%1, %axes2) <{keep_dims = true}> : (tensor<1x1x2x3xf32>, tensor<1xi32>) -> tensor<1x1x1x3xf32>
  %3 = "tfl.reduce_min"(%2, %axes3) <{keep_dims = true}> : (tensor<1x1x1x3xf32>, tensor<1xi32>) -> tensor<1x1x1x1xf32>
  %4 = "tfl.reduce_prod"(%3, %axes4) <{keep_dims = true}> : (tensor<1x1x1x1xf32>, tensor<1xi32>) -> tensor<1x1x1x1xf32>
  %5 = "tfl.transpose"(%4, %p2) : (tensor<1x1x1x1xf32>, tensor<4xi32>) -> tensor<1x1x1x1xf32>
  return %5 : tensor<1x1x1x1xf32>
}

// CHECK-LABEL: @reductions_of_booleans(
// CHECK-DAG: %[[C:.+]] = arith.constant dense<3>
// CHECK-DAG: %[[H:.+]] = arith.constant dense<1>
// CHECK-DAG: %[[A:.+]] = "tfl.reduce_all"(%arg0, %[[C]])
// CHECK-DAG: %[[R:.+]] = "tfl.reduce_any"(%[[A]], %[[H]])
// CHECK: return %[[R]] :
func.func @reductions_of_booleans(%x: tensor<1x2x3x4xi1>) -> tensor<1x1x3x1xi1> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %axes2 = arith.constant dense<[2]> : tensor<1xi32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xi1>, tensor<4xi32>) -> tensor<1x4x2x3xi1>
  %1 = "tfl.reduce_all"(%0, %axes) <{keep_dims = true}> : (tensor<1x4x2x3xi1>, tensor<1xi32>) -> tensor<1x1x2x3xi1>
  %2 = "tfl.reduce_any"(%1, %axes2) <{keep_dims = true}> : (tensor<1x1x2x3xi1>, tensor<1xi32>) -> tensor<1x1x1x3xi1>
  %3 = "tfl.transpose"(%2, %p2) : (tensor<1x1x1x3xi1>, tensor<4xi32>) -> tensor<1x1x3x1xi1>
  return %3 : tensor<1x1x3x1xi1>
}

// CHECK-LABEL: @rest_stays_transposed(
// CHECK-DAG: %[[H:.+]] = arith.constant dense<1>
// CHECK-DAG: %[[P:.+]] = arith.constant dense<[0, 2, 1]>
// CHECK-DAG: %[[M:.+]] = "tfl.mean"(%arg0, %[[H]])
// CHECK-DAG: %[[R:.+]] = "tfl.transpose"(%[[M]], %[[P]])
// CHECK: return %[[R]] :
func.func @rest_stays_transposed(%x: tensor<1x2x3x4xf32>) -> tensor<1x4x3xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %axes = arith.constant dense<[2]> : tensor<1xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.mean"(%0, %axes) <{keep_dims = false}> : (tensor<1x4x2x3xf32>, tensor<1xi32>) -> tensor<1x4x3xf32>
  return %1 : tensor<1x4x3xf32>
}

// CHECK-LABEL: @arg_max(
// CHECK-DAG: %[[C:.+]] = arith.constant dense<3>
// CHECK-DAG: %[[R:.+]] = "tfl.arg_max"(%arg0, %[[C]]){{.*}}tensor<1x2x3xi64>
// CHECK: return %[[R]] :
func.func @arg_max(%x: tensor<1x2x3x4xf32>) -> tensor<1x2x3xi64> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %axis = arith.constant dense<1> : tensor<i32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.arg_max"(%0, %axis) : (tensor<1x4x2x3xf32>, tensor<i32>) -> tensor<1x2x3xi64>
  return %1 : tensor<1x2x3xi64>
}

// CHECK-LABEL: @arg_min(
// CHECK-DAG: %[[C:.+]] = arith.constant dense<3>
// CHECK-DAG: %[[R:.+]] = "tfl.arg_min"(%arg0, %[[C]]){{.*}}tensor<1x2x3xi64>
// CHECK: return %[[R]] :
func.func @arg_min(%x: tensor<1x2x3x4xf32>) -> tensor<1x2x3xi64> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %axis = arith.constant dense<1> : tensor<i32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.arg_min"(%0, %axis) : (tensor<1x4x2x3xf32>, tensor<i32>) -> tensor<1x2x3xi64>
  return %1 : tensor<1x2x3xi64>
}

// CHECK-LABEL: @gather(
// CHECK: %[[R:.+]] = "tfl.gather"(%arg0, %{{[0-9]+}}){{.*}}axis = 3
// CHECK: return %[[R]] :
func.func @gather(%x: tensor<1x2x3x4xf32>) -> tensor<1x2x3x2xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %i = arith.constant dense<[3, 0]> : tensor<2xi32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.gather"(%0, %i) <{axis = 1 : i32, batch_dims = 0 : i32}> : (tensor<1x4x2x3xf32>, tensor<2xi32>) -> tensor<1x2x2x3xf32>
  %2 = "tfl.transpose"(%1, %p2) : (tensor<1x2x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x2xf32>
  return %2 : tensor<1x2x3x2xf32>
}

// CHECK-LABEL: @add_n(
// CHECK-DAG: %[[A:.+]] = "tfl.add_n"(%arg0, %arg0)
// CHECK-DAG: %[[B:.+]] = "tfl.add_n"(%[[A]], %[[A]], %[[A]])
// CHECK-DAG: %[[R:.+]] = "tfl.add_n"(%[[B]], %[[B]], %[[B]], %[[B]])
// CHECK: return %[[R]] :
func.func @add_n(%x: tensor<1x2x3x4xf32>) -> tensor<1x2x3x4xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.add_n"(%0, %0) : (tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %2 = "tfl.add_n"(%1, %1, %1) : (tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %3 = "tfl.add_n"(%2, %2, %2, %2) : (tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %4 = "tfl.transpose"(%3, %p2) : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x4xf32>
  return %4 : tensor<1x2x3x4xf32>
}

// CHECK-LABEL: @concatenation(
// CHECK-DAG: %[[J:.+]] = "tfl.concatenation"(%arg0, %arg1){{.*}}axis = 3
// CHECK-DAG: %[[R:.+]] = "tfl.transpose"(%[[J]], %{{[0-9]+}})
// CHECK: return %[[R]] :
func.func @concatenation(%x: tensor<1x2x3x4xf32>, %y: tensor<1x2x3x4xf32>) -> tensor<1x8x2x3xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.transpose"(%y, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %2 = "tfl.concatenation"(%0, %1) <{axis = 1 : i32, fused_activation_function = "NONE"}> : (tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>) -> tensor<1x8x2x3xf32>
  return %2 : tensor<1x8x2x3xf32>
}

// CHECK-LABEL: @single_channels(
// CHECK: %[[R:.+]] = "tfl.concatenation"(%{{[0-9]+}}, %{{[0-9]+}}){{.*}}axis = 3
// CHECK: return %[[R]] :
func.func @single_channels(%x: tensor<1x2x3x1xf32>, %y: tensor<1x2x3x1xf32>) -> tensor<1x2x3x2xf32> {
  %shape = arith.constant dense<[1, 1, 2, 3]> : tensor<4xi32>
  %p = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<1x2x3x1xf32>, tensor<4xi32>) -> tensor<1x1x2x3xf32>
  %1 = "tfl.reshape"(%y, %shape) : (tensor<1x2x3x1xf32>, tensor<4xi32>) -> tensor<1x1x2x3xf32>
  %2 = "tfl.concatenation"(%0, %1) <{axis = 1 : i32, fused_activation_function = "NONE"}> : (tensor<1x1x2x3xf32>, tensor<1x1x2x3xf32>) -> tensor<1x2x2x3xf32>
  %3 = "tfl.transpose"(%2, %p) : (tensor<1x2x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x2xf32>
  return %3 : tensor<1x2x3x2xf32>
}

// CHECK-LABEL: @split(
// CHECK-DAG: %[[C:.+]] = arith.constant dense<3>
// CHECK-DAG: %[[S:[0-9]+]]:2 = "tfl.split"(%[[C]], %arg0)
// CHECK: return %[[S]]#0, %[[S]]#1 :
func.func @split(%x: tensor<1x2x3x4xf32>) -> (tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>) {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %axis = arith.constant dense<1> : tensor<i32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1:2 = "tfl.split"(%axis, %0) <{num_splits = 2 : i32}> : (tensor<i32>, tensor<1x4x2x3xf32>) -> (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>)
  %2 = "tfl.transpose"(%1#0, %p2) : (tensor<1x2x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x2xf32>
  %3 = "tfl.transpose"(%1#1, %p2) : (tensor<1x2x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x2xf32>
  return %2, %3 : tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>
}

// CHECK-LABEL: @split_v(
// CHECK-DAG: %[[C:.+]] = arith.constant dense<3>
// CHECK-DAG: %[[S:[0-9]+]]:2 = "tfl.split_v"(%arg0, %{{[0-9]+}}, %[[C]])
// CHECK: return %[[S]]#0, %[[S]]#1 :
func.func @split_v(%x: tensor<1x2x3x4xf32>) -> (tensor<1x2x3x1xf32>, tensor<1x2x3x3xf32>) {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %sizes = arith.constant dense<[1, 3]> : tensor<2xi32>
  %axis = arith.constant dense<1> : tensor<i32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1:2 = "tfl.split_v"(%0, %sizes, %axis) <{num_splits = 2 : i32}> : (tensor<1x4x2x3xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<1x1x2x3xf32>, tensor<1x3x2x3xf32>)
  %2 = "tfl.transpose"(%1#0, %p2) : (tensor<1x1x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x1xf32>
  %3 = "tfl.transpose"(%1#1, %p2) : (tensor<1x3x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x3xf32>
  return %2, %3 : tensor<1x2x3x1xf32>, tensor<1x2x3x3xf32>
}

// CHECK-LABEL: @pads(
// CHECK-DAG: %[[A:.+]] = "tfl.pad"(%arg0, %{{[0-9]+}}){{.*}}tensor<1x3x5x5xf32>
// CHECK-DAG: %[[B:.+]] = "tfl.padv2"(%[[A]], %{{[0-9]+}}, %{{[0-9]+}}){{.*}}tensor<1x4x7x6xf32>
// CHECK-DAG: %[[R:.+]] = "tfl.mirror_pad"(%[[B]], %{{[0-9]+}}){{.*}}tensor<1x5x9x7xf32>
// CHECK: return %[[R]] :
func.func @pads(%x: tensor<1x2x3x4xf32>) -> tensor<1x5x9x7xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %pads = arith.constant dense<[[0, 0], [0, 1], [1, 0], [1, 1]]> : tensor<4x2xi32>
  %c = arith.constant dense<1.0> : tensor<f32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.pad"(%0, %pads) : (tensor<1x4x2x3xf32>, tensor<4x2xi32>) -> tensor<1x5x3x5xf32>
  %2 = "tfl.padv2"(%1, %pads, %c) : (tensor<1x5x3x5xf32>, tensor<4x2xi32>, tensor<f32>) -> tensor<1x6x4x7xf32>
  %3 = "tfl.mirror_pad"(%2, %pads) <{mode = #tfl<mirror_pad_attr REFLECT>}> : (tensor<1x6x4x7xf32>, tensor<4x2xi32>) -> tensor<1x7x5x9xf32>
  %4 = "tfl.transpose"(%3, %p2) : (tensor<1x7x5x9xf32>, tensor<4xi32>) -> tensor<1x5x9x7xf32>
  return %4 : tensor<1x5x9x7xf32>
}

// CHECK-LABEL: @pad_sizes(
// CHECK-DAG: %[[P:.+]] = arith.constant dense<{{\[+}}0, 0], [1, 0], [1, 1], [0, 1]]>
// CHECK-DAG: %[[R:.+]] = "tfl.pad"(%arg0, %[[P]])
// CHECK: return %[[R]] :
func.func @pad_sizes(%x: tensor<1x2x3x4xf32>) -> tensor<1x3x5x5xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %pads = arith.constant dense<[[0, 0], [0, 1], [1, 0], [1, 1]]> : tensor<4x2xi32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.pad"(%0, %pads) : (tensor<1x4x2x3xf32>, tensor<4x2xi32>) -> tensor<1x5x3x5xf32>
  %2 = "tfl.transpose"(%1, %p2) : (tensor<1x5x3x5xf32>, tensor<4xi32>) -> tensor<1x3x5x5xf32>
  return %2 : tensor<1x3x5x5xf32>
}

// CHECK-LABEL: @slice(
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[0, 1, 0, 2]>
// CHECK-DAG: %[[S:.+]] = arith.constant dense<[1, -1, 3, 2]>
// CHECK-DAG: %[[R:.+]] = "tfl.slice"(%arg0, %[[B]], %[[S]])
// CHECK: return %[[R]] :
func.func @slice(%x: tensor<1x2x3x4xf32>) -> tensor<1x1x3x2xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %begin = arith.constant dense<[0, 2, 1, 0]> : tensor<4xi32>
  %size = arith.constant dense<[1, 2, -1, 3]> : tensor<4xi32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.slice"(%0, %begin, %size) : (tensor<1x4x2x3xf32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x2x1x3xf32>
  %2 = "tfl.transpose"(%1, %p2) : (tensor<1x2x1x3xf32>, tensor<4xi32>) -> tensor<1x1x3x2xf32>
  return %2 : tensor<1x1x3x2xf32>
}

// CHECK-LABEL: @tile(
// CHECK-DAG: %[[M:.+]] = arith.constant dense<[1, 3, 4, 2]>
// CHECK-DAG: %[[R:.+]] = "tfl.tile"(%arg0, %[[M]])
// CHECK: return %[[R]] :
func.func @tile(%x: tensor<1x2x3x4xf32>) -> tensor<1x6x12x8xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %multiples = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.tile"(%0, %multiples) : (tensor<1x4x2x3xf32>, tensor<4xi32>) -> tensor<1x8x6x12xf32>
  %2 = "tfl.transpose"(%1, %p2) : (tensor<1x8x6x12xf32>, tensor<4xi32>) -> tensor<1x6x12x8xf32>
  return %2 : tensor<1x6x12x8xf32>
}

// CHECK-LABEL: @short_strided_slice(
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[0, 1, 1, 1]>
// CHECK-DAG: %[[S:.+]] = arith.constant dense<[1, 1, 1, 2]>
// CHECK-DAG: %[[R:.+]] = "tfl.strided_slice"(%arg0, %[[B]], %{{[0-9]+}}, %[[S]]){{.*}}begin_mask = 6{{.*}}end_mask = 14
// CHECK: return %[[R]] :
func.func @short_strided_slice(%x: tensor<1x2x3x4xf32>) -> tensor<1x2x3x2xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %begin = arith.constant dense<[0, 1]> : tensor<2xi32>
  %end = arith.constant dense<[1, 0]> : tensor<2xi32>
  %strides = arith.constant dense<[1, 2]> : tensor<2xi32>
  %p2 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.strided_slice"(%0, %begin, %end, %strides) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 2 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<1x4x2x3xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x2x2x3xf32>
  %2 = "tfl.transpose"(%1, %p2) : (tensor<1x2x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x2xf32>
  return %2 : tensor<1x2x3x2xf32>
}

// CHECK-LABEL: @reshape(
// CHECK: %[[R:.+]] = "tfl.reshape"(%arg0, %{{[0-9]+}}){{.*}}tensor<1x6x4xf32>
// CHECK: return %[[R]] :
func.func @reshape(%x: tensor<1x2x3x4xf32>) -> tensor<1x6x4xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %shape = arith.constant dense<[1, 4, 6]> : tensor<3xi32>
  %p2 = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<1x4x2x3xf32>, tensor<3xi32>) -> tensor<1x4x6xf32>
  %2 = "tfl.transpose"(%1, %p2) : (tensor<1x4x6xf32>, tensor<3xi32>) -> tensor<1x6x4xf32>
  return %2 : tensor<1x6x4xf32>
}

// CHECK-LABEL: @shape(
// CHECK-DAG: %[[P:.+]] = arith.constant dense<[0, 3, 1, 2]>
// CHECK-DAG: %[[S:.+]] = "tfl.shape"(%arg0)
// CHECK-DAG: %[[R:.+]] = "tfl.gather"(%[[S]], %[[P]])
// CHECK: return %[[R]] :
func.func @shape(%x: tensor<?x2x3x4xf32>) -> tensor<4xi32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<?x2x3x4xf32>, tensor<4xi32>) -> tensor<?x4x2x3xf32>
  %1 = "tfl.shape"(%0) : (tensor<?x4x2x3xf32>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// CHECK-LABEL: @channel_shuffle(
// CHECK-DAG: %[[P:.+]] = arith.constant dense<[0, 1, 2, 4, 3]>
// CHECK-DAG: %[[G:.+]] = "tfl.reshape"(%arg0, %{{[0-9]+}}){{.*}}tensor<1x2x3x2x2xf32>
// CHECK-DAG: %[[T:.+]] = "tfl.transpose"(%[[G]], %[[P]])
// CHECK-DAG: %[[J:.+]] = "tfl.reshape"(%[[T]], %{{[0-9]+}}){{.*}}tensor<1x2x3x4xf32>
// CHECK-DAG: %[[S:[0-9]+]]:2 = "tfl.split"(%{{[0-9]+}}, %[[J]])
// CHECK: return %[[S]]#0, %[[S]]#1 :
func.func @channel_shuffle(%x: tensor<1x2x3x4xf32>) -> (tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>) {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %shape = arith.constant dense<[1, 2, 2, 2, 3]> : tensor<5xi32>
  %p2 = arith.constant dense<[0, 2, 1, 3, 4]> : tensor<5xi32>
  %shape2 = arith.constant dense<[1, 4, 2, 3]> : tensor<4xi32>
  %axis = arith.constant dense<1> : tensor<i32>
  %p3 = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<1x4x2x3xf32>, tensor<5xi32>) -> tensor<1x2x2x2x3xf32>
  %2 = "tfl.transpose"(%1, %p2) : (tensor<1x2x2x2x3xf32>, tensor<5xi32>) -> tensor<1x2x2x2x3xf32>
  %3 = "tfl.reshape"(%2, %shape2) : (tensor<1x2x2x2x3xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %4:2 = "tfl.split"(%axis, %3) <{num_splits = 2 : i32}> : (tensor<i32>, tensor<1x4x2x3xf32>) -> (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>)
  %5 = "tfl.transpose"(%4#0, %p3) : (tensor<1x2x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x2xf32>
  %6 = "tfl.transpose"(%4#1, %p3) : (tensor<1x2x2x3xf32>, tensor<4xi32>) -> tensor<1x2x3x2xf32>
  return %5, %6 : tensor<1x2x3x2xf32>, tensor<1x2x3x2xf32>
}

// CHECK-LABEL: @branches_meet(
// CHECK-DAG: %[[A:.+]] = "tfl.logistic"(%arg0)
// CHECK-DAG: %[[B:.+]] = "tfl.tanh"(%arg0)
// CHECK-DAG: %[[M:.+]] = "tfl.mul"(%[[A]], %[[B]])
// CHECK-DAG: %[[R:.+]] = "tfl.transpose"(%[[M]], %{{[0-9]+}})
// CHECK: return %[[R]] :
func.func @branches_meet(%x: tensor<1x2x3x4xf32>) -> tensor<1x4x2x3xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.logistic"(%0) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %2 = "tfl.tanh"(%0) : (tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  %3 = "tfl.mul"(%1, %2) <{fused_activation_function = "NONE"}> : (tensor<1x4x2x3xf32>, tensor<1x4x2x3xf32>) -> tensor<1x4x2x3xf32>
  return %3 : tensor<1x4x2x3xf32>
}

// CHECK-LABEL: @gather_drops_axis(
// CHECK: %[[R:.+]] = "tfl.gather"(%arg0, {{.*}}axis = 3
// CHECK: return %[[R]] :
func.func @gather_drops_axis(%x: tensor<1x2x3x4xf32>) -> tensor<1x2x3xf32> {
  %p = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %i = arith.constant dense<0> : tensor<i32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x2x3x4xf32>, tensor<4xi32>) -> tensor<1x4x2x3xf32>
  %1 = "tfl.gather"(%0, %i) <{axis = 1 : i32, batch_dims = 0 : i32}> : (tensor<1x4x2x3xf32>, tensor<i32>) -> tensor<1x2x3xf32>
  return %1 : tensor<1x2x3xf32>
}

// CHECK-LABEL: @batch_axes_of_a_layer(
// CHECK: %[[R:.+]] = "tfl.fully_connected"(%arg0,
// CHECK: %[[S:.+]] = "tfl.cumsum"(%[[R]],
// CHECK: return %[[S]] :
func.func @batch_axes_of_a_layer(%x: tensor<2x3x4xf32>, %w: tensor<5x4xf32>) -> tensor<2x3x5xf32> {
  %p = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %axis = arith.constant dense<0> : tensor<i32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.transpose"(%x, %p) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<3x2x4xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<3x2x4xf32>, tensor<5x4xf32>, none) -> tensor<3x2x5xf32>
  %2 = "tfl.cumsum"(%1, %axis) : (tensor<3x2x5xf32>, tensor<i32>) -> tensor<3x2x5xf32>
  %3 = "tfl.transpose"(%2, %p) : (tensor<3x2x5xf32>, tensor<3xi32>) -> tensor<2x3x5xf32>
  return %3 : tensor<2x3x5xf32>
}
