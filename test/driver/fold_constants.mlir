// RUN: graft-opt %s --tfl-optimize --only-rule=FoldConstants --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @chain
// CHECK-NEXT: %[[C:.*]] = arith.constant dense<[-4, -6]> : tensor<2xi32>
// CHECK-NEXT: return %[[C]]
func.func @chain() -> tensor<2xi32> {
  %a = arith.constant dense<[1, 2]> : tensor<2xi32>
  %b = "tf.Const"() {value = dense<[3, 4]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.AddV2"(%a, %b) : (tensor<2xi32>, tensor<2xi32>) -> tensor<*xi32>
  %1 = "tf.Neg"(%0) : (tensor<*xi32>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// CHECK-LABEL: @several_results
// CHECK-DAG: %[[A:.*]] = arith.constant dense<[1, 2]>
// CHECK-DAG: %[[B:.*]] = arith.constant dense<[3, 4]>
// CHECK: return %[[A]], %[[B]]
func.func @several_results() -> (tensor<2xi32>, tensor<2xi32>) {
  %axis = arith.constant dense<0> : tensor<i32>
  %c = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %0:2 = "tf.Split"(%axis, %c) : (tensor<i32>, tensor<4xi32>) -> (tensor<2xi32>, tensor<2xi32>)
  return %0#0, %0#1 : tensor<2xi32>, tensor<2xi32>
}

// CHECK-LABEL: @shape_and_rank
// CHECK-DAG: arith.constant dense<[2, 3]>
// CHECK-DAG: arith.constant dense<2> : tensor<i32>
// CHECK: "tfl.shape"(%arg1)
func.func @shape_and_rank(%x: tensor<2x3xf32>, %y: tensor<?x3xf32>) -> (tensor<2xi32>, tensor<i32>, tensor<2xi32>) {
  %0 = "tfl.shape"(%x) : (tensor<2x3xf32>) -> tensor<2xi32>
  %1 = "tfl.rank"(%y) : (tensor<?x3xf32>) -> tensor<i32>
  %2 = "tfl.shape"(%y) : (tensor<?x3xf32>) -> tensor<2xi32>
  return %0, %1, %2 : tensor<2xi32>, tensor<i32>, tensor<2xi32>
}

// CHECK-LABEL: @shape_that_is_declared_wrongly
// CHECK: "tfl.shape"
func.func @shape_that_is_declared_wrongly(%x: tensor<2xf32>) -> tensor<1xi32> {
  %0 = "tfl.neg"(%x) : (tensor<2xf32>) -> tensor<3xf32>
  %1 = "tfl.shape"(%0) : (tensor<3xf32>) -> tensor<1xi32>
  return %1 : tensor<1xi32>
}

// CHECK-LABEL: @shapes_conflict
// CHECK: "tfl.neg"
func.func @shapes_conflict() -> tensor<3xf32> {
  %c = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %0 = "tfl.neg"(%c) : (tensor<2xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @signature_would_change
// CHECK: "tfl.neg"
func.func @signature_would_change() -> tensor<?xf32> {
  %c = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %0 = "tfl.neg"(%c) : (tensor<2xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @undefined
// CHECK: "tf.FloorDiv"
func.func @undefined() -> tensor<i32> {
  %zero = arith.constant dense<0> : tensor<i32>
  %0 = "tf.FloorDiv"(%zero, %zero) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}

// CHECK-LABEL: @would_grow
// CHECK: "tfl.broadcast_to"
func.func @would_grow() -> tensor<4096x2xf32> {
  %c = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %shape = arith.constant dense<[4096, 2]> : tensor<2xi32>
  %0 = "tfl.broadcast_to"(%c, %shape) : (tensor<2xf32>, tensor<2xi32>) -> tensor<4096x2xf32>
  return %0 : tensor<4096x2xf32>
}

// CHECK-LABEL: @would_double
// CHECK: "tfl.concatenation"
func.func @would_double() -> tensor<16384xf32> {
  %c = arith.constant dense<1.0> : tensor<8192xf32>
  %0 = "tfl.concatenation"(%c, %c) {axis = 0 : i32, fused_activation_function = "NONE"} : (tensor<8192xf32>, tensor<8192xf32>) -> tensor<16384xf32>
  return %0 : tensor<16384xf32>
}

// CHECK-LABEL: @weights_with_many_users
// CHECK: "tfl.neg"
func.func @weights_with_many_users() -> tensor<8192xf32> {
  %c = arith.constant dense<1.0> : tensor<8192xf32>
  %0 = "tfl.neg"(%c) : (tensor<8192xf32>) -> tensor<8192xf32>
  "x.use"(%c, %c, %c, %c) : (tensor<8192xf32>, tensor<8192xf32>, tensor<8192xf32>, tensor<8192xf32>) -> ()
  return %0 : tensor<8192xf32>
}

// CHECK-LABEL: @weights_that_another_op_keeps
// CHECK: "tfl.reverse_v2"
func.func @weights_that_another_op_keeps() -> tensor<8192xf32> {
  %c = arith.constant dense<1.0> : tensor<8192xf32>
  %axis = arith.constant dense<0> : tensor<1xi32>
  %0 = "tfl.reverse_v2"(%c, %axis) : (tensor<8192xf32>, tensor<1xi32>) -> tensor<8192xf32>
  "x.use"(%c) : (tensor<8192xf32>) -> ()
  return %0 : tensor<8192xf32>
}

// CHECK-LABEL: @arithmetic_on_shared_weights
// CHECK: "tfl.neg"
// CHECK: "tfl.exp"
func.func @arithmetic_on_shared_weights() -> (tensor<8192xf32>, tensor<8192xf32>) {
  %c = arith.constant dense<1.0> : tensor<8192xf32>
  %0 = "tfl.neg"(%c) : (tensor<8192xf32>) -> tensor<8192xf32>
  %1 = "tfl.exp"(%c) : (tensor<8192xf32>) -> tensor<8192xf32>
  return %0, %1 : tensor<8192xf32>, tensor<8192xf32>
}

// CHECK-LABEL: @parts_of_shared_weights
// CHECK-NOT: "tfl.slice"
func.func @parts_of_shared_weights() -> (tensor<8192xf32>, tensor<8192xf32>) {
  %c = arith.constant dense<1.0> : tensor<16384xf32>
  %first = arith.constant dense<0> : tensor<1xi32>
  %half = arith.constant dense<8192> : tensor<1xi32>
  %0 = "tfl.slice"(%c, %first, %half) : (tensor<16384xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<8192xf32>
  %1 = "tfl.slice"(%c, %half, %half) : (tensor<16384xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<8192xf32>
  return %0, %1 : tensor<8192xf32>, tensor<8192xf32>
}

// CHECK-LABEL: @weights_that_lose_a_user
// CHECK: arith.constant dense<-1.0
func.func @weights_that_lose_a_user(%x: tensor<8192xf32>) -> tensor<8192xf32> {
  %c = arith.constant dense<1.0> : tensor<8192xf32>
  %0 = "tfl.neg"(%c) : (tensor<8192xf32>) -> tensor<8192xf32>
  %dead = "tfl.maximum"(%x, %c) : (tensor<8192xf32>, tensor<8192xf32>) -> tensor<8192xf32>
  return %0 : tensor<8192xf32>
}

// CHECK-LABEL: @huge_splat
// CHECK: "tfl.sum"
func.func @huge_splat() -> tensor<f32> {
  %c = arith.constant dense<1.0> : tensor<1000000000000xf32>
  %axis = arith.constant dense<0> : tensor<1xi32>
  %0 = "tfl.sum"(%c, %axis) {keep_dims = false} : (tensor<1000000000000xf32>, tensor<1xi32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @product_of_large_splats
// CHECK: "tf.MatMul"
func.func @product_of_large_splats() -> tensor<1024x1024xi32> {
  %c = arith.constant dense<1> : tensor<1024x1024xi32>
  %0 = "tf.MatMul"(%c, %c) : (tensor<1024x1024xi32>, tensor<1024x1024xi32>) -> tensor<1024x1024xi32>
  return %0 : tensor<1024x1024xi32>
}

// CHECK-LABEL: @encoded_weights
// CHECK: "tfl.dequantize"
func.func @encoded_weights() -> tensor<2xf32> {
  %c = arith.constant dense<[1.0, 2.0]> : tensor<2xf16>
  %0 = "tfl.dequantize"(%c) : (tensor<2xf16>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @elided
// CHECK: "tfl.neg"
func.func @elided() -> tensor<2xf32> {
  %c = arith.constant dense_resource<__elided__> : tensor<2xf32>
  %0 = "tfl.neg"(%c) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @effects
// CHECK: "tf.RandomUniform"
// CHECK: "tf.CheckNumerics"
func.func @effects() -> (tensor<2xf32>, tensor<f32>) {
  %shape = arith.constant dense<2> : tensor<1xi32>
  %0 = "tf.RandomUniform"(%shape) : (tensor<1xi32>) -> tensor<2xf32>
  %c = arith.constant dense<1.0> : tensor<f32>
  %1 = "tf.CheckNumerics"(%c) {message = ""} : (tensor<f32>) -> tensor<f32>
  return %0, %1 : tensor<2xf32>, tensor<f32>
}
