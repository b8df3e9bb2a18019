// RUN: graft-opt %s --split-input-file --tfl-convert | FileCheck %s

// The weights never change, so the body gets them as a constant. The other
// unchanging value goes round with the counter and the state.
// CHECK-LABEL: @loop(
// CHECK: "tflite.WHILE"(%{{.*}}, %arg0, %arg1) {{.*}}cond_subgraph_index = @while_cond, body_subgraph_index = @while_body
// CHECK-LABEL: @while_cond(
// CHECK: "tfl.less"(%arg0, %arg2)
// CHECK-LABEL: @while_body(
// CHECK: %[[STATE:.*]] = "tfl.fully_connected"(%arg1,
// CHECK: return %{{.*}}, %[[STATE]], %arg2
!i = tensor<i32>
!x = tensor<1x2xf32>
!w = tensor<2x2xf32>
func.func @loop(%x: !x, %n: !i) -> !x {
  %zero = arith.constant dense<0> : !i
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : !w
  %r:4 = "tf.While"(%zero, %x, %w, %n) {cond = @cond, body = @body} : (!i, !x, !w, !i) -> (!i, !x, !w, !i)
  return %r#1 : !x
}
func.func private @cond(%i: !i, %x: !x, %w: !w, %n: !i) -> tensor<i1> {
  %0 = "tf.Less"(%i, %n) : (!i, !i) -> tensor<i1>
  return %0 : tensor<i1>
}
func.func private @body(%i: !i, %x: !x, %w: !w, %n: !i) -> (!i, !x, !w, !i) {
  %one = arith.constant dense<1> : !i
  %0 = "tf.AddV2"(%i, %one) : (!i, !i) -> !i
  %1 = "tf.MatMul"(%x, %w) : (!x, !w) -> !x
  %2 = "tf.Identity"(%w) : (!w) -> !w
  return %0, %1, %2, %n : !i, !x, !w, !i
}

// -----

// Both branches take what either uses.
// CHECK-LABEL: @branch(
// CHECK-NEXT: "tflite.IF"(%arg0, %arg1, %arg2)
// CHECK-LABEL: @if_then(
// CHECK-NEXT: "tfl.exp"(%arg0)
// CHECK-LABEL: @if_else(
// CHECK-NEXT: "tfl.tanh"(%arg1)
!t = tensor<2xf32>
func.func @branch(%c: tensor<i1>, %x: !t, %y: !t) -> !t {
  %0 = "tf.If"(%c, %x, %y) {then_branch = @first, else_branch = @second} : (tensor<i1>, !t, !t) -> !t
  return %0 : !t
}
func.func private @first(%x: !t, %y: !t) -> !t {
  %0 = "tf.Exp"(%x) : (!t) -> !t
  return %0 : !t
}
func.func private @second(%x: !t, %y: !t) -> !t {
  %0 = "tf.Tanh"(%y) : (!t) -> !t
  return %0 : !t
}

// -----

// CHECK-LABEL: @switch(
// CHECK: %[[ZERO:.*]] = arith.constant dense<0>
// CHECK: %[[FIRST:.*]] = "tfl.equal"(%arg0, %[[ZERO]])
// CHECK: "tflite.IF"(%[[FIRST]], %arg1, %arg0)
// CHECK: "tfl.tanh"
// CHECK: "tfl.abs"
// CHECK: "tfl.exp"
// CHECK: arith.constant dense<1>
// CHECK: "tflite.IF"
!t = tensor<2xf32>
func.func @switch(%i: tensor<i32>, %x: !t) -> !t {
  %0 = "tf.CaseRegion"(%i) ({
    %1 = "tf.Exp"(%x) : (!t) -> !t
    "tf.Yield"(%1) : (!t) -> ()
  }, {
    %1 = "tf.Tanh"(%x) : (!t) -> !t
    "tf.Yield"(%1) : (!t) -> ()
  }, {
    %1 = "tf.Abs"(%x) : (!t) -> !t
    "tf.Yield"(%1) : (!t) -> ()
  }) : (tensor<i32>) -> !t
  return %0 : !t
}

// -----

// CHECK-LABEL: @list(
// CHECK: %[[LISTS:.*]]:3 = "tflite.WHILE"
// CHECK: return %[[LISTS]]#1 : tensor<3x2xf32>
// CHECK-LABEL: @while_body(
// CHECK: "tfl.gather"(%arg2, %arg0)
// CHECK: "tfl.dynamic_update_slice"(%arg1,
!i = tensor<i32>
!item = tensor<2xf32>
!list = tensor<!tf_type.variant<tensor<2xf32>>>
func.func @list(%x: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %zero = arith.constant dense<0> : !i
  %one = arith.constant dense<1> : !i
  %three = arith.constant dense<3> : !i
  %shape = arith.constant dense<2> : tensor<1xi32>
  %in = "tf.TensorListFromTensor"(%x, %shape) : (tensor<3x2xf32>, tensor<1xi32>) -> !list
  %out = "tf.TensorListReserve"(%shape, %three) : (tensor<1xi32>, !i) -> !list
  %r:2 = "tf.WhileRegion"(%zero, %out) ({
  ^bb0(%i: !i, %l: !list):
    %length = "tf.TensorListLength"(%in) : (!list) -> !i
    %0 = "tf.Less"(%i, %length) : (!i, !i) -> tensor<i1>
    "tf.Yield"(%0) : (tensor<i1>) -> ()
  }, {
  ^bb0(%i: !i, %l: !list):
    %0 = "tf.TensorListGetItem"(%in, %i, %shape) : (!list, !i, tensor<1xi32>) -> !item
    %1 = "tf.TensorListSetItem"(%l, %i, %0) : (!list, !i, !item) -> !list
    %2 = "tf.AddV2"(%i, %one) : (!i, !i) -> !i
    "tf.Yield"(%2, %1) : (!i, !list) -> ()
  }) : (!i, !list) -> (!i, !list)
  %0 = "tf.TensorListStack"(%r#1, %shape) : (!list, tensor<1xi32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// -----

// A list that grows is no tensor, so its ops stay.
// CHECK-LABEL: @growing(
// CHECK: "tf.TensorListFromTensor"
// CHECK: "tf.TensorListSetItem"
// CHECK: "tf.TensorListStack"
!list = tensor<!tf_type.variant<tensor<2xf32>>>
func.func @growing(%x: tensor<3x2xf32>, %i: tensor<i32>, %item: tensor<2xf32>) -> tensor<?x2xf32> {
  %shape = arith.constant dense<2> : tensor<1xi32>
  %0 = "tf.TensorListFromTensor"(%x, %shape) : (tensor<3x2xf32>, tensor<1xi32>) -> !list
  %1 = "tf.TensorListSetItem"(%0, %i, %item) {resize_if_index_out_of_bounds = true} : (!list, tensor<i32>, tensor<2xf32>) -> !list
  %2 = "tf.TensorListStack"(%1, %shape) : (!list, tensor<1xi32>) -> tensor<?x2xf32>
  return %2 : tensor<?x2xf32>
}
