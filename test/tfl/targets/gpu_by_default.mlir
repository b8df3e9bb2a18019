// With no flag, no optimization makes the GPU delegate fail or miscompute. Each of these would.
// RUN: graft-opt %s --split-input-file --tfl-optimize | FileCheck %s
// RUN: graft-opt %s --split-input-file --tfl-gpu --tfl-optimize --verify-diagnostics | FileCheck %s
// RUN: graft-opt %s --split-input-file --tfl-optimize --ignore-target=tfl-gpu | FileCheck %s --check-prefix=CPU

// The transpose does not become adj_y.
// CHECK-LABEL: @adjoint(
// CHECK: "tfl.transpose"
// CHECK-NOT: adj_y = true
// CPU: adj_y = true
!t = tensor<1x2x3x3xf32>
func.func @adjoint(%q: !t, %k: !t) -> !t {
  %p = arith.constant dense<[0, 1, 3, 2]> : tensor<4xi32>
  %0 = "tfl.transpose"(%k, %p) : (!t, tensor<4xi32>) -> !t
  %1 = "tfl.batch_matmul"(%q, %0) : (!t, !t) -> !t
  return %1 : !t
}

// -----

// The reshape does not sink below the add, where it would give the constant a batch.
// CHECK-LABEL: @constant_batch(
// CHECK: "tfl.reshape"
// CHECK: "tfl.add"
// CPU: "tfl.add"(%arg0
func.func @constant_batch(%x: tensor<2x1x1x2xf32>) -> tensor<1x2x1x2xf32> {
  %s = arith.constant dense<[1, 2, 1, 2]> : tensor<4xi32>
  %c = arith.constant dense<[[[[1.0, 2.0]], [[3.0, 4.0]]]]> : tensor<1x2x1x2xf32>
  %0 = "tfl.reshape"(%x, %s) : (tensor<2x1x1x2xf32>, tensor<4xi32>) -> tensor<1x2x1x2xf32>
  %1 = "tfl.add"(%0, %c) {fused_activation_function = "NONE"} : (tensor<1x2x1x2xf32>, tensor<1x2x1x2xf32>) -> tensor<1x2x1x2xf32>
  return %1 : tensor<1x2x1x2xf32>
}

// -----

// The layer does not take over the flattening.
// CHECK-LABEL: @flatten_dense(
// CHECK: "tfl.reshape"
// CHECK: "tfl.fully_connected"
// CPU: "tfl.fully_connected"(%arg0
func.func @flatten_dense(%x: tensor<1x2x2x4xf32>) -> tensor<1x3xf32> {
  %s = arith.constant dense<[1, 16]> : tensor<2xi32>
  %w = arith.constant dense<1.0> : tensor<3x16xf32>
  %n = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.reshape"(%x, %s) : (tensor<1x2x2x4xf32>, tensor<2xi32>) -> tensor<1x16xf32>
  %1 = "tfl.fully_connected"(%0, %w, %n) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"} : (tensor<1x16xf32>, tensor<3x16xf32>, none) -> tensor<1x3xf32>
  return %1 : tensor<1x3xf32>
}

// -----

// The slope is not one for each index of the last axis.
// CHECK-LABEL: @prelu_nchw(
// CHECK-NOT: "tfl.prelu"
// CPU: "tfl.prelu"
!t = tensor<1x2x3x3xf32>
func.func @prelu_nchw(%x: !t) -> !t {
  %z = arith.constant dense<0.0> : tensor<f32>
  %a = arith.constant dense<[[[0.1]], [[0.2]]]> : tensor<2x1x1xf32>
  %0 = "tfl.relu"(%x) : (!t) -> !t
  %1 = "tfl.minimum"(%x, %z) : (!t, tensor<f32>) -> !t
  %2 = "tfl.mul"(%1, %a) {fused_activation_function = "NONE"} : (!t, tensor<2x1x1xf32>) -> !t
  %3 = "tfl.add"(%0, %2) {fused_activation_function = "NONE"} : (!t, !t) -> !t
  return %3 : !t
}

// -----

// The delegate misaligns this add already, but loads it. With a computed bias it would not.
// CHECK-LABEL: @runtime_bias(
// CHECK: "tfl.fully_connected"
// CHECK: "tfl.add"
func.func @runtime_bias(%x: tensor<1x4xf32>, %b: tensor<3xf32>) -> tensor<1x3xf32> {
  %w = arith.constant dense<1.0> : tensor<3x4xf32>
  %n = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.fully_connected"(%x, %w, %n) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"} : (tensor<1x4xf32>, tensor<3x4xf32>, none) -> tensor<1x3xf32>
  %1 = "tfl.add"(%0, %b) {fused_activation_function = "NONE"} : (tensor<1x3xf32>, tensor<3xf32>) -> tensor<1x3xf32>
  return %1 : tensor<1x3xf32>
}
