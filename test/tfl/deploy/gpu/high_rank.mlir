// RUN: graft-opt %s --tfl-gpu --verify-fixpoint | FileCheck %s

!q = !quant.uniform<i8:f32, 0.5:3>
!q2 = !quant.uniform<i8:f32, 0.25>
!q6 = !quant.uniform<i16:f32, 0.5>

// CHECK-LABEL: @unary(
// CHECK: "tfl.reshape"(%arg0, {{.*}} -> tensor<2x12x5x6
// CHECK-NOT: -> tensor<2x3x4x5x6
// CHECK: "tfl.softmax"
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x5x6
// CHECK-NEXT: return
func.func @unary(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32> {
  %v0 = "tfl.abs"(%x) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v1 = "tfl.ceil"(%v0) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v2 = "tfl.cos"(%v1) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v3 = "tfl.elu"(%v2) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v4 = "tfl.exp"(%v3) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v5 = "tfl.floor"(%v4) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v6 = "tfl.gelu"(%v5) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v7 = "tfl.hard_swish"(%v6) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v8 = "tfl.leaky_relu"(%v7) <{alpha = 0.5 : f32}> : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v9 = "tfl.log"(%v8) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v10 = "tfl.logistic"(%v9) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v11 = "tfl.neg"(%v10) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v12 = "tfl.relu"(%v11) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v13 = "tfl.relu_0_to_1"(%v12) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v14 = "tfl.relu_n1_to_1"(%v13) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v15 = "tfl.relu6"(%v14) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v16 = "tfl.round"(%v15) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v17 = "tfl.rsqrt"(%v16) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v18 = "tfl.sign"(%v17) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v19 = "tfl.sin"(%v18) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v20 = "tfl.sqrt"(%v19) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v21 = "tfl.square"(%v20) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v22 = "tfl.tanh"(%v21) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v23 = "tfl.l2_normalization"(%v22) <{fused_activation_function = "NONE"}> : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v24 = "tfl.log_softmax"(%v23) : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v25 = "tfl.softmax"(%v24) <{beta = 1.0 : f32}> : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  return %v25 : tensor<2x3x4x5x6xf32>
}

// CHECK-LABEL: @conversions(
// CHECK: "tfl.reshape"(%arg0, {{.*}} -> tensor<2x12x5x6
// CHECK-NOT: -> tensor<2x3x4x5x6
// CHECK: "tfl.dequantize"
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x5x6
// CHECK-NEXT: return
func.func @conversions(%x: tensor<2x3x4x5x6xi1>) -> tensor<2x3x4x5x6xf32> {
  %v0 = "tfl.logical_not"(%x) : (tensor<2x3x4x5x6xi1>) -> tensor<2x3x4x5x6xi1>
  %v1 = "tfl.cast"(%v0) : (tensor<2x3x4x5x6xi1>) -> tensor<2x3x4x5x6xf32>
  %v2 = "tfl.quantize"(%v1) <{qtype = tensor<2x3x4x5x6x!q>}> : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6x!q>
  %v3 = "tfl.logistic"(%v2) : (tensor<2x3x4x5x6x!q>) -> tensor<2x3x4x5x6x!q2>
  %v4 = "tfl.dequantize"(%v3) : (tensor<2x3x4x5x6x!q2>) -> tensor<2x3x4x5x6xf32>
  return %v4 : tensor<2x3x4x5x6xf32>
}

// CHECK-LABEL: @binary(
// CHECK: "tfl.reshape"(%arg0, {{.*}} -> tensor<2x12x5x6
// CHECK-NOT: -> tensor<2x3x4x5x6
// CHECK: "tfl.squared_difference"
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x5x6
// CHECK-NEXT: return
func.func @binary(%x: tensor<2x3x4x5x6xf32>, %y: tensor<5x6xf32>) -> tensor<2x3x4x5x6xf32> {
  %v0 = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<2x3x4x5x6xf32>, tensor<5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v1 = "tfl.sub"(%v0, %y) <{fused_activation_function = "NONE"}> : (tensor<2x3x4x5x6xf32>, tensor<5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v2 = "tfl.mul"(%v1, %y) <{fused_activation_function = "NONE"}> : (tensor<2x3x4x5x6xf32>, tensor<5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v3 = "tfl.div"(%v2, %y) <{fused_activation_function = "NONE"}> : (tensor<2x3x4x5x6xf32>, tensor<5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v4 = "tfl.floor_div"(%v3, %y) : (tensor<2x3x4x5x6xf32>, tensor<5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v5 = "tfl.floor_mod"(%v4, %y) : (tensor<2x3x4x5x6xf32>, tensor<5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v6 = "tfl.maximum"(%v5, %y) : (tensor<2x3x4x5x6xf32>, tensor<5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v7 = "tfl.minimum"(%v6, %y) : (tensor<2x3x4x5x6xf32>, tensor<5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v8 = "tfl.pow"(%v7, %y) : (tensor<2x3x4x5x6xf32>, tensor<5x6xf32>) -> tensor<2x3x4x5x6xf32>
  %v9 = "tfl.squared_difference"(%v8, %y) : (tensor<2x3x4x5x6xf32>, tensor<5x6xf32>) -> tensor<2x3x4x5x6xf32>
  return %v9 : tensor<2x3x4x5x6xf32>
}

// CHECK-LABEL: @logic(
// CHECK: "tfl.reshape"(%arg0, {{.*}} -> tensor<2x12x5x6
// CHECK-NOT: -> tensor<2x3x4x5x6
// CHECK: "tfl.select_v2"
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x5x6
// CHECK-NEXT: return
func.func @logic(%x: tensor<2x3x4x5x6xf32>, %y: tensor<6xf32>, %b: tensor<i1>) -> tensor<2x3x4x5x6xf32> {
  %v0 = "tfl.equal"(%x, %y) : (tensor<2x3x4x5x6xf32>, tensor<6xf32>) -> tensor<2x3x4x5x6xi1>
  %v1 = "tfl.cast"(%v0) : (tensor<2x3x4x5x6xi1>) -> tensor<2x3x4x5x6xf32>
  %v2 = "tfl.not_equal"(%v1, %y) : (tensor<2x3x4x5x6xf32>, tensor<6xf32>) -> tensor<2x3x4x5x6xi1>
  %v3 = "tfl.cast"(%v2) : (tensor<2x3x4x5x6xi1>) -> tensor<2x3x4x5x6xf32>
  %v4 = "tfl.greater"(%v3, %y) : (tensor<2x3x4x5x6xf32>, tensor<6xf32>) -> tensor<2x3x4x5x6xi1>
  %v5 = "tfl.cast"(%v4) : (tensor<2x3x4x5x6xi1>) -> tensor<2x3x4x5x6xf32>
  %v6 = "tfl.greater_equal"(%v5, %y) : (tensor<2x3x4x5x6xf32>, tensor<6xf32>) -> tensor<2x3x4x5x6xi1>
  %v7 = "tfl.cast"(%v6) : (tensor<2x3x4x5x6xi1>) -> tensor<2x3x4x5x6xf32>
  %v8 = "tfl.less"(%v7, %y) : (tensor<2x3x4x5x6xf32>, tensor<6xf32>) -> tensor<2x3x4x5x6xi1>
  %v9 = "tfl.cast"(%v8) : (tensor<2x3x4x5x6xi1>) -> tensor<2x3x4x5x6xf32>
  %v10 = "tfl.less_equal"(%v9, %y) : (tensor<2x3x4x5x6xf32>, tensor<6xf32>) -> tensor<2x3x4x5x6xi1>
  %v11 = "tfl.logical_and"(%v10, %b) : (tensor<2x3x4x5x6xi1>, tensor<i1>) -> tensor<2x3x4x5x6xi1>
  %v12 = "tfl.logical_or"(%v11, %b) : (tensor<2x3x4x5x6xi1>, tensor<i1>) -> tensor<2x3x4x5x6xi1>
  %v13 = "tfl.select_v2"(%v12, %y, %y) : (tensor<2x3x4x5x6xi1>, tensor<6xf32>, tensor<6xf32>) -> tensor<2x3x4x5x6xf32>
  return %v13 : tensor<2x3x4x5x6xf32>
}

// CHECK-LABEL: @operands_that_broadcast(
// CHECK: "tfl.add"{{.*}} : (tensor<?x3x1x30xf32>, tensor<1x1x4x30xf32>) -> tensor<?x3x4x30xf32>
func.func @operands_that_broadcast(%x: tensor<?x3x1x5x6xf32>, %y: tensor<4x5x6xf32>) -> tensor<?x3x4x5x6xf32> {
  %r = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<?x3x1x5x6xf32>, tensor<4x5x6xf32>) -> tensor<?x3x4x5x6xf32>
  return %r : tensor<?x3x4x5x6xf32>
}

// CHECK-LABEL: @every_other_axis_broadcasts(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.add"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @every_other_axis_broadcasts(%x: tensor<2x1x4x1x6xf32>, %y: tensor<3x1x5x1xf32>) -> tensor<2x3x4x5x6xf32> {
  %r = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<2x1x4x1x6xf32>, tensor<3x1x5x1xf32>) -> tensor<2x3x4x5x6xf32>
  return %r : tensor<2x3x4x5x6xf32>
}

// CHECK-LABEL: @select(
// CHECK: "tfl.select"{{.*}} -> tensor<2x12x5x6xf32>
func.func @select(%c: tensor<2x3x4x5x6xi1>, %x: tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32> {
  %r = "tfl.select"(%c, %x, %x) : (tensor<2x3x4x5x6xi1>, tensor<2x3x4x5x6xf32>, tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  return %r : tensor<2x3x4x5x6xf32>
}

// CHECK-LABEL: @select_of_rows(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.select"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @select_of_rows(%c: tensor<?xi1>, %x: tensor<?x1x1x1x1xf32>) -> tensor<?x1x1x1x1xf32> {
  %r = "tfl.select"(%c, %x, %x) : (tensor<?xi1>, tensor<?x1x1x1x1xf32>, tensor<?x1x1x1x1xf32>) -> tensor<?x1x1x1x1xf32>
  return %r : tensor<?x1x1x1x1xf32>
}

// CHECK-LABEL: @rank_4(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.neg"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @rank_4(%x: tensor<2x12x5x6xf32>) -> tensor<2x12x5x6xf32> {
  %r = "tfl.neg"(%x) : (tensor<2x12x5x6xf32>) -> tensor<2x12x5x6xf32>
  return %r : tensor<2x12x5x6xf32>
}

// CHECK-LABEL: @rank_6(
// CHECK: "tfl.neg"{{.*}} -> tensor<2x60x6x7xf32>
func.func @rank_6(%x: tensor<2x3x4x5x6x7xf32>) -> tensor<2x3x4x5x6x7xf32> {
  %r = "tfl.neg"(%x) : (tensor<2x3x4x5x6x7xf32>) -> tensor<2x3x4x5x6x7xf32>
  return %r : tensor<2x3x4x5x6x7xf32>
}

// CHECK-LABEL: @two_unknown_sizes(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.neg"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @two_unknown_sizes(%x: tensor<?x3x4x5x?xf32>) -> tensor<?x3x4x5x?xf32> {
  %r = "tfl.neg"(%x) : (tensor<?x3x4x5x?xf32>) -> tensor<?x3x4x5x?xf32>
  return %r : tensor<?x3x4x5x?xf32>
}

// CHECK-LABEL: @sixteen_bits(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.tanh"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @sixteen_bits(%x: tensor<2x3x4x5x6x!q6>) -> tensor<2x3x4x5x6x!q6> {
  %r = "tfl.tanh"(%x) : (tensor<2x3x4x5x6x!q6>) -> tensor<2x3x4x5x6x!q6>
  return %r : tensor<2x3x4x5x6x!q6>
}

// CHECK-LABEL: @batch_matmul(
// CHECK: "tfl.batch_matmul"{{.*}} : (tensor<2x12x5x6xf32>, tensor<6x7xf32>) -> tensor<2x12x5x7xf32>
func.func @batch_matmul(%x: tensor<2x3x4x5x6xf32>, %y: tensor<6x7xf32>) -> tensor<2x3x4x5x7xf32> {
  %r = "tfl.batch_matmul"(%x, %y) : (tensor<2x3x4x5x6xf32>, tensor<6x7xf32>) -> tensor<2x3x4x5x7xf32>
  return %r : tensor<2x3x4x5x7xf32>
}

// CHECK-LABEL: @matrices_are_spared(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.batch_matmul"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @matrices_are_spared(%x: tensor<2x1x4x5x6xf32>, %y: tensor<3x1x6x7xf32>) -> tensor<2x3x4x5x7xf32> {
  %r = "tfl.batch_matmul"(%x, %y) : (tensor<2x1x4x5x6xf32>, tensor<3x1x6x7xf32>) -> tensor<2x3x4x5x7xf32>
  return %r : tensor<2x3x4x5x7xf32>
}

// CHECK-LABEL: @fully_connected(
// CHECK: "tfl.fully_connected"{{.*}} -> tensor<2x12x5x7xf32>
func.func @fully_connected(%x: tensor<2x3x4x5x6xf32>, %w: tensor<7x6xf32>, %b: tensor<7xf32>) -> tensor<2x3x4x5x7xf32> {
  %r = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<2x3x4x5x6xf32>, tensor<7x6xf32>, tensor<7xf32>) -> tensor<2x3x4x5x7xf32>
  return %r : tensor<2x3x4x5x7xf32>
}

// CHECK-LABEL: @mean(
// CHECK: dense<[1, 3]>
// CHECK: "tfl.mean"{{.*}} : (tensor<2x3x4x30xf32>, tensor<2xi32>) -> tensor<2x1x4x1xf32>
func.func @mean(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x4xf32> {
  %c0 = arith.constant dense<[1, -1, 3]> : tensor<3xi32>
  %r = "tfl.mean"(%x, %c0) <{keep_dims = false}> : (tensor<2x3x4x5x6xf32>, tensor<3xi32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @sum(
// CHECK: dense<[1, 3]>
// CHECK: "tfl.sum"{{.*}} : (tensor<2x3x4x30xf32>, tensor<2xi32>) -> tensor<2x1x4x1xf32>
func.func @sum(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x4xf32> {
  %c0 = arith.constant dense<[1, -1, 3]> : tensor<3xi32>
  %r = "tfl.sum"(%x, %c0) <{keep_dims = false}> : (tensor<2x3x4x5x6xf32>, tensor<3xi32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @reduce_max(
// CHECK: dense<[1, 3]>
// CHECK: "tfl.reduce_max"{{.*}} : (tensor<2x3x4x30xf32>, tensor<2xi32>) -> tensor<2x1x4x1xf32>
func.func @reduce_max(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x4xf32> {
  %c0 = arith.constant dense<[1, -1, 3]> : tensor<3xi32>
  %r = "tfl.reduce_max"(%x, %c0) <{keep_dims = false}> : (tensor<2x3x4x5x6xf32>, tensor<3xi32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @reduce_min(
// CHECK: dense<[1, 3]>
// CHECK: "tfl.reduce_min"{{.*}} : (tensor<2x3x4x30xf32>, tensor<2xi32>) -> tensor<2x1x4x1xf32>
func.func @reduce_min(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x4xf32> {
  %c0 = arith.constant dense<[1, -1, 3]> : tensor<3xi32>
  %r = "tfl.reduce_min"(%x, %c0) <{keep_dims = false}> : (tensor<2x3x4x5x6xf32>, tensor<3xi32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @reduce_prod(
// CHECK: dense<[1, 3]>
// CHECK: "tfl.reduce_prod"{{.*}} : (tensor<2x3x4x30xf32>, tensor<2xi32>) -> tensor<2x1x4x1xf32>
func.func @reduce_prod(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x4xf32> {
  %c0 = arith.constant dense<[1, -1, 3]> : tensor<3xi32>
  %r = "tfl.reduce_prod"(%x, %c0) <{keep_dims = false}> : (tensor<2x3x4x5x6xf32>, tensor<3xi32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// CHECK-LABEL: @reduce_all(
// CHECK: dense<[1, 3]>
// CHECK: "tfl.reduce_all"{{.*}} : (tensor<2x3x4x30xi1>, tensor<2xi32>) -> tensor<2x1x4x1xi1>
func.func @reduce_all(%x: tensor<2x3x4x5x6xi1>) -> tensor<2x4xi1> {
  %c0 = arith.constant dense<[1, -1, 3]> : tensor<3xi32>
  %r = "tfl.reduce_all"(%x, %c0) <{keep_dims = false}> : (tensor<2x3x4x5x6xi1>, tensor<3xi32>) -> tensor<2x4xi1>
  return %r : tensor<2x4xi1>
}

// CHECK-LABEL: @reduce_any(
// CHECK: dense<[1, 3]>
// CHECK: "tfl.reduce_any"{{.*}} : (tensor<2x3x4x30xi1>, tensor<2xi32>) -> tensor<2x1x4x1xi1>
func.func @reduce_any(%x: tensor<2x3x4x5x6xi1>) -> tensor<2x4xi1> {
  %c0 = arith.constant dense<[1, -1, 3]> : tensor<3xi32>
  %r = "tfl.reduce_any"(%x, %c0) <{keep_dims = false}> : (tensor<2x3x4x5x6xi1>, tensor<3xi32>) -> tensor<2x4xi1>
  return %r : tensor<2x4xi1>
}

// CHECK-LABEL: @reduction_beside_unit_axis(
// CHECK: dense<[1, 2]>
// CHECK: "tfl.sum"{{.*}} -> tensor<2x1x1x6xf32>
func.func @reduction_beside_unit_axis(%x: tensor<2x3x1x5x6xf32>) -> tensor<2x1x6xf32> {
  %c0 = arith.constant dense<[1, 3]> : tensor<2xi32>
  %r = "tfl.sum"(%x, %c0) <{keep_dims = false}> : (tensor<2x3x1x5x6xf32>, tensor<2xi32>) -> tensor<2x1x6xf32>
  return %r : tensor<2x1x6xf32>
}

// CHECK-LABEL: @every_other_axis_is_reduced(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.sum"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @every_other_axis_is_reduced(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x4x6xf32> {
  %c0 = arith.constant dense<[1, 3]> : tensor<2xi32>
  %r = "tfl.sum"(%x, %c0) <{keep_dims = false}> : (tensor<2x3x4x5x6xf32>, tensor<2xi32>) -> tensor<2x4x6xf32>
  return %r : tensor<2x4x6xf32>
}

// CHECK-LABEL: @quantized_mean(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.mean"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @quantized_mean(%x: tensor<2x3x4x5x6x!q>) -> tensor<2x5x6x!q> {
  %c0 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %r = "tfl.mean"(%x, %c0) <{keep_dims = false}> : (tensor<2x3x4x5x6x!q>, tensor<2xi32>) -> tensor<2x5x6x!q>
  return %r : tensor<2x5x6x!q>
}

// CHECK-LABEL: @cumsum(
// CHECK: dense<1> : tensor<i32>
// CHECK: "tfl.cumsum"{{.*}} -> tensor<2x3x20x6xf32>
func.func @cumsum(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32> {
  %c0 = arith.constant dense<1> : tensor<i32>
  %r = "tfl.cumsum"(%x, %c0) : (tensor<2x3x4x5x6xf32>, tensor<i32>) -> tensor<2x3x4x5x6xf32>
  return %r : tensor<2x3x4x5x6xf32>
}

// CHECK-LABEL: @arg_max(
// CHECK: dense<3> : tensor<i32>
// CHECK: "tfl.arg_max"{{.*}} -> tensor<2x12x5xi64>
func.func @arg_max(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5xi64> {
  %c0 = arith.constant dense<-1> : tensor<i32>
  %r = "tfl.arg_max"(%x, %c0) : (tensor<2x3x4x5x6xf32>, tensor<i32>) -> tensor<2x3x4x5xi64>
  return %r : tensor<2x3x4x5xi64>
}

// CHECK-LABEL: @arg_min(
// CHECK: dense<3> : tensor<i32>
// CHECK: "tfl.arg_min"{{.*}} -> tensor<2x12x5xi64>
func.func @arg_min(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5xi64> {
  %c0 = arith.constant dense<-1> : tensor<i32>
  %r = "tfl.arg_min"(%x, %c0) : (tensor<2x3x4x5x6xf32>, tensor<i32>) -> tensor<2x3x4x5xi64>
  return %r : tensor<2x3x4x5xi64>
}

// CHECK-LABEL: @concatenation(
// CHECK: "tfl.concatenation"{{.*}}axis = 2 {{.*}} -> tensor<2x3x8x30xf32>
func.func @concatenation(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x3x8x5x6xf32> {
  %r = "tfl.concatenation"(%x, %x) <{axis = 2 : i32, fused_activation_function = "NONE"}> : (tensor<2x3x4x5x6xf32>, tensor<2x3x4x5x6xf32>) -> tensor<2x3x8x5x6xf32>
  return %r : tensor<2x3x8x5x6xf32>
}

// CHECK-LABEL: @split(
// CHECK: dense<3> : tensor<i32>
// CHECK: "tfl.split"{{.*}} -> (tensor<2x12x5x3xf32>, tensor<2x12x5x3xf32>)
func.func @split(%x: tensor<2x3x4x5x6xf32>) -> (tensor<2x3x4x5x3xf32>, tensor<2x3x4x5x3xf32>) {
  %c0 = arith.constant dense<4> : tensor<i32>
  %a, %b = "tfl.split"(%c0, %x) <{num_splits = 2 : i32}> : (tensor<i32>, tensor<2x3x4x5x6xf32>) -> (tensor<2x3x4x5x3xf32>, tensor<2x3x4x5x3xf32>)
  return %a, %b : tensor<2x3x4x5x3xf32>, tensor<2x3x4x5x3xf32>
}

// CHECK-LABEL: @split_v(
// CHECK: "tfl.split_v"{{.*}} -> (tensor<2x1x20x6xf32>, tensor<2x2x20x6xf32>)
func.func @split_v(%x: tensor<2x3x4x5x6xf32>) -> (tensor<2x1x4x5x6xf32>, tensor<2x2x4x5x6xf32>) {
  %c0 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %c1 = arith.constant dense<1> : tensor<i32>
  %a, %b = "tfl.split_v"(%x, %c0, %c1) <{num_splits = 2 : i32}> : (tensor<2x3x4x5x6xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<2x1x4x5x6xf32>, tensor<2x2x4x5x6xf32>)
  return %a, %b : tensor<2x1x4x5x6xf32>, tensor<2x2x4x5x6xf32>
}

// CHECK-LABEL: @unpack(
// CHECK: "tfl.split"{{.*}} -> (tensor<1x12x5x6xf32>, tensor<1x12x5x6xf32>)
func.func @unpack(%x: tensor<2x3x4x5x6xf32>) -> (tensor<3x4x5x6xf32>, tensor<3x4x5x6xf32>) {
  %a, %b = "tfl.unpack"(%x) <{axis = 0 : i32, num = 2 : i32}> : (tensor<2x3x4x5x6xf32>) -> (tensor<3x4x5x6xf32>, tensor<3x4x5x6xf32>)
  return %a, %b : tensor<3x4x5x6xf32>, tensor<3x4x5x6xf32>
}

// CHECK-LABEL: @unpack_of_rank_4(
// CHECK: "tfl.unpack"(%arg0)
func.func @unpack_of_rank_4(%x: tensor<2x12x5x6xf32>) -> (tensor<12x5x6xf32>, tensor<12x5x6xf32>) {
  %a, %b = "tfl.unpack"(%x) <{axis = 0 : i32, num = 2 : i32}> : (tensor<2x12x5x6xf32>) -> (tensor<12x5x6xf32>, tensor<12x5x6xf32>)
  return %a, %b : tensor<12x5x6xf32>, tensor<12x5x6xf32>
}

// CHECK-LABEL: @pack(
// CHECK: "tfl.concatenation"{{.*}}axis = 3 {{.*}} -> tensor<2x12x5x2xf32>
func.func @pack(%x: tensor<2x3x4x5xf32>) -> tensor<2x3x4x5x2xf32> {
  %r = "tfl.pack"(%x, %x) <{axis = -1 : i32, values_count = 2 : i32}> : (tensor<2x3x4x5xf32>, tensor<2x3x4x5xf32>) -> tensor<2x3x4x5x2xf32>
  return %r : tensor<2x3x4x5x2xf32>
}

// CHECK-LABEL: @pack_to_rank_4(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.pack"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @pack_to_rank_4(%x: tensor<2x3x4xf32>) -> tensor<2x3x4x2xf32> {
  %r = "tfl.pack"(%x, %x) <{axis = 3 : i32, values_count = 2 : i32}> : (tensor<2x3x4xf32>, tensor<2x3x4xf32>) -> tensor<2x3x4x2xf32>
  return %r : tensor<2x3x4x2xf32>
}

// CHECK-LABEL: @gather(
// CHECK: "tfl.gather"{{.*}} : (tensor<6x4x5xf32>, tensor<56xi32>) -> tensor<6x56x5xf32>
func.func @gather(%x: tensor<2x3x4x5xf32>, %i: tensor<7x8xi32>) -> tensor<2x3x7x8x5xf32> {
  %r = "tfl.gather"(%x, %i) <{axis = 2 : i32}> : (tensor<2x3x4x5xf32>, tensor<7x8xi32>) -> tensor<2x3x7x8x5xf32>
  return %r : tensor<2x3x7x8x5xf32>
}

// CHECK-LABEL: @batched_gather(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.gather"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @batched_gather(%x: tensor<2x3x4x5xf32>, %i: tensor<2x7x8xi32>) -> tensor<2x3x7x8x5xf32> {
  %r = "tfl.gather"(%x, %i) <{axis = 2 : i32, batch_dims = 1 : i32}> : (tensor<2x3x4x5xf32>, tensor<2x7x8xi32>) -> tensor<2x3x7x8x5xf32>
  return %r : tensor<2x3x7x8x5xf32>
}

// CHECK-LABEL: @slice(
// CHECK-DAG: dense<[0, 4, 2, 0]>
// CHECK-DAG: dense<[2, 8, 1, 3]>
// CHECK: "tfl.slice"{{.*}} -> tensor<2x8x1x3xf32>
func.func @slice(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x2x4x1x3xf32> {
  %c0 = arith.constant dense<[0, 1, 0, 2, 0]> : tensor<5xi32>
  %c1 = arith.constant dense<[2, 2, 4, 1, 3]> : tensor<5xi32>
  %r = "tfl.slice"(%x, %c0, %c1) : (tensor<2x3x4x5x6xf32>, tensor<5xi32>, tensor<5xi32>) -> tensor<2x2x4x1x3xf32>
  return %r : tensor<2x2x4x1x3xf32>
}

// CHECK-LABEL: @strided_slice(
// CHECK-DAG: dense<[0, 9, 0, 0]>
// CHECK-DAG: dense<[1, 2, 1, 1]>
// CHECK: "tfl.strided_slice"{{.*}} -> tensor<2x2x5x6xf32>
func.func @strided_slice(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x2x5x6xf32> {
  %c0 = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %c1 = arith.constant dense<[0, 3, 0]> : tensor<3xi32>
  %c2 = arith.constant dense<[1, 1, 2]> : tensor<3xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 1 : i32, ellipsis_mask = 0 : i32, end_mask = 5 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 2 : i32}> : (tensor<2x3x4x5x6xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<2x2x5x6xf32>
  return %r : tensor<2x2x5x6xf32>
}

// CHECK-LABEL: @slice_of_every_axis(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.slice"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @slice_of_every_axis(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x2x2x2x2xf32> {
  %c0 = arith.constant dense<[0, 0, 0, 0, 0]> : tensor<5xi32>
  %c1 = arith.constant dense<[2, 2, 2, 2, 2]> : tensor<5xi32>
  %r = "tfl.slice"(%x, %c0, %c1) : (tensor<2x3x4x5x6xf32>, tensor<5xi32>, tensor<5xi32>) -> tensor<2x2x2x2x2xf32>
  return %r : tensor<2x2x2x2x2xf32>
}

// CHECK-LABEL: @tile(
// CHECK: dense<[1, 2, 6, 2]>
// CHECK: "tfl.tile"{{.*}} -> tensor<2x6x30x12xf32>
func.func @tile(%x: tensor<2x3x1x5x6xf32>) -> tensor<2x6x2x15x12xf32> {
  %c0 = arith.constant dense<[1, 2, 2, 3, 2]> : tensor<5xi32>
  %r = "tfl.tile"(%x, %c0) : (tensor<2x3x1x5x6xf32>, tensor<5xi32>) -> tensor<2x6x2x15x12xf32>
  return %r : tensor<2x6x2x15x12xf32>
}

// CHECK-LABEL: @tile_of_every_axis(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.tile"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @tile_of_every_axis(%x: tensor<2x2x2x2x2xf32>) -> tensor<4x4x4x4x4xf32> {
  %c0 = arith.constant dense<[2, 2, 2, 2, 2]> : tensor<5xi32>
  %r = "tfl.tile"(%x, %c0) : (tensor<2x2x2x2x2xf32>, tensor<5xi32>) -> tensor<4x4x4x4x4xf32>
  return %r : tensor<4x4x4x4x4xf32>
}

// CHECK-LABEL: @pad(
// CHECK: {{\[\[}}0, 0], [4, 8], [1, 0], [0, 0]]
// CHECK: "tfl.pad"{{.*}} -> tensor<2x24x6x6xf32>
func.func @pad(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x6x4x6x6xf32> {
  %c0 = arith.constant dense<[[0, 0], [1, 2], [0, 0], [1, 0], [0, 0]]> : tensor<5x2xi32>
  %r = "tfl.pad"(%x, %c0) : (tensor<2x3x4x5x6xf32>, tensor<5x2xi32>) -> tensor<2x6x4x6x6xf32>
  return %r : tensor<2x6x4x6x6xf32>
}

// CHECK-LABEL: @padv2(
// CHECK: "tfl.padv2"{{.*}} -> tensor<2x24x6x6xf32>
func.func @padv2(%x: tensor<2x3x4x5x6xf32>, %v: tensor<f32>) -> tensor<2x6x4x6x6xf32> {
  %c0 = arith.constant dense<[[0, 0], [1, 2], [0, 0], [1, 0], [0, 0]]> : tensor<5x2xi32>
  %r = "tfl.padv2"(%x, %c0, %v) : (tensor<2x3x4x5x6xf32>, tensor<5x2xi32>, tensor<f32>) -> tensor<2x6x4x6x6xf32>
  return %r : tensor<2x6x4x6x6xf32>
}

// CHECK-LABEL: @pad_of_every_axis(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.pad"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @pad_of_every_axis(%x: tensor<2x3x4x5x6xf32>) -> tensor<4x5x6x7x8xf32> {
  %c0 = arith.constant dense<1> : tensor<5x2xi32>
  %r = "tfl.pad"(%x, %c0) : (tensor<2x3x4x5x6xf32>, tensor<5x2xi32>) -> tensor<4x5x6x7x8xf32>
  return %r : tensor<4x5x6x7x8xf32>
}

// CHECK-LABEL: @transpose(
// CHECK: dense<[0, 3, 2, 1]>
// CHECK: "tfl.transpose"{{.*}} -> tensor<2x30x4x3xf32>
func.func @transpose(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x5x6x4x3xf32> {
  %c0 = arith.constant dense<[0, 3, 4, 2, 1]> : tensor<5xi32>
  %r = "tfl.transpose"(%x, %c0) : (tensor<2x3x4x5x6xf32>, tensor<5xi32>) -> tensor<2x5x6x4x3xf32>
  return %r : tensor<2x5x6x4x3xf32>
}

// CHECK-LABEL: @transpose_with_unit_axis(
// CHECK: dense<[3, 2, 1, 0]>
// CHECK: "tfl.transpose"{{.*}} -> tensor<6x5x4x2xf32>
func.func @transpose_with_unit_axis(%x: tensor<2x1x4x5x6xf32>) -> tensor<6x5x4x1x2xf32> {
  %c0 = arith.constant dense<[4, 3, 2, 1, 0]> : tensor<5xi32>
  %r = "tfl.transpose"(%x, %c0) : (tensor<2x1x4x5x6xf32>, tensor<5xi32>) -> tensor<6x5x4x1x2xf32>
  return %r : tensor<6x5x4x1x2xf32>
}

// CHECK-LABEL: @transpose_of_every_axis(
// CHECK: "tfl.transpose"{{.*}} -> tensor<2x12x6x5xf32>
// CHECK: "tfl.transpose"{{.*}} -> tensor<30x4x3x2xf32>
func.func @transpose_of_every_axis(%x: tensor<2x3x4x5x6xf32>) -> tensor<6x5x4x3x2xf32> {
  %c0 = arith.constant dense<[4, 3, 2, 1, 0]> : tensor<5xi32>
  %r = "tfl.transpose"(%x, %c0) : (tensor<2x3x4x5x6xf32>, tensor<5xi32>) -> tensor<6x5x4x3x2xf32>
  return %r : tensor<6x5x4x3x2xf32>
}

// CHECK-LABEL: @transpose_with_unknown_sizes(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.transpose"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @transpose_with_unknown_sizes(%x: tensor<?x?x4x5x6xf32>) -> tensor<6x5x4x?x?xf32> {
  %c0 = arith.constant dense<[4, 3, 2, 1, 0]> : tensor<5xi32>
  %r = "tfl.transpose"(%x, %c0) : (tensor<?x?x4x5x6xf32>, tensor<5xi32>) -> tensor<6x5x4x?x?xf32>
  return %r : tensor<6x5x4x?x?xf32>
}
