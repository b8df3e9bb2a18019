// RUN: graft-opt %s --tfl-gpu --verify-fixpoint --check-each \
// RUN:   | FileCheck %s --implicit-check-not='"tfl.{{[^n]|ne|not}}'

// CHECK-LABEL: @wide_input(
// CHECK: "tfl.reshape"{{.*}} -> tensor<?x16x
// CHECK: "tfl.fully_connected"{{.*}} -> tensor<?x3x
func.func @wide_input(%x: tensor<?x2x2x4xf32>) -> tensor<?x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<3x16xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %r = "tfl.fully_connected"(%x, %c0, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<?x2x2x4xf32>, tensor<3x16xf32>, none) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @joined_rows(
// CHECK: "tfl.reshape"{{.*}} -> tensor<5x4x
// CHECK: "tfl.fully_connected"{{.*}} -> tensor<5x3x
func.func @joined_rows(%x: tensor<1x5x4xf32>) -> tensor<5x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<3x4xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %r = "tfl.fully_connected"(%x, %c0, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x5x4xf32>, tensor<3x4xf32>, none) -> tensor<5x3xf32>
  return %r : tensor<5x3xf32>
}

// CHECK-LABEL: @rows(
// CHECK: "tfl.fully_connected"{{.*}} -> tensor<5x3x
func.func @rows(%x: tensor<5x4xf32>) -> tensor<5x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<3x4xf32>
  %c1 = arith.constant dense<0.5> : tensor<3xf32>
  %r = "tfl.fully_connected"(%x, %c0, %c1) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<5x4xf32>, tensor<3x4xf32>, tensor<3xf32>) -> tensor<5x3xf32>
  return %r : tensor<5x3xf32>
}

// CHECK-LABEL: @constant_input(
// CHECK: "tfl.fully_connected"{{.*}} -> tensor<4x3x
func.func @constant_input(%x: tensor<3x4xf32>) -> tensor<4x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x2x4xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %r = "tfl.fully_connected"(%c0, %x, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x2x4xf32>, tensor<3x4xf32>, none) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}

// CHECK-LABEL: @computed_bias(
// CHECK: "tfl.fully_connected"{{.*}} -> tensor<2x3x
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x2x3x
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x1x3x
// CHECK: "tfl.add"{{.*}} -> tensor<1x1x2x3x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x
func.func @computed_bias(%x: tensor<2x4xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<3x4xf32>
  %r = "tfl.fully_connected"(%x, %c0, %y) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x4xf32>, tensor<3x4xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @computed_bias_of_convolution(
// CHECK: "tfl.conv_2d"{{.*}} -> tensor<1x2x2x3x
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x1x3x
// CHECK: "tfl.add"{{.*}} -> tensor<1x2x2x3x
func.func @computed_bias_of_convolution(%x: tensor<1x2x2x2xf32>, %y: tensor<3xf32>) -> tensor<1x2x2x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<3x1x1x2xf32>
  %r = "tfl.conv_2d"(%x, %c0, %y) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x2xf32>, tensor<3x1x1x2xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  return %r : tensor<1x2x2x3xf32>
}

// CHECK-LABEL: @adjoints(
// CHECK: "tfl.transpose"{{.*}} -> tensor<2x3x4x
// CHECK: "tfl.transpose"{{.*}} -> tensor<2x4x5x
// CHECK: "tfl.batch_matmul"{{.*}} -> tensor<2x3x5x
func.func @adjoints(%x: tensor<2x4x3xf32>, %y: tensor<2x5x4xf32>) -> tensor<2x3x5xf32> {
  %r = "tfl.batch_matmul"(%x, %y) <{adj_x = true, adj_y = true}> : (tensor<2x4x3xf32>, tensor<2x5x4xf32>) -> tensor<2x3x5xf32>
  return %r : tensor<2x3x5xf32>
}

// CHECK-LABEL: @adjoint_constant(
// CHECK: "tfl.batch_matmul"{{.*}} -> tensor<2x3x5x
func.func @adjoint_constant(%x: tensor<2x3x4xf32>) -> tensor<2x3x5xf32> {
  %c0 = arith.constant dense<0.5> : tensor<5x4xf32>
  %r = "tfl.batch_matmul"(%x, %c0) <{adj_y = true}> : (tensor<2x3x4xf32>, tensor<5x4xf32>) -> tensor<2x3x5xf32>
  return %r : tensor<2x3x5xf32>
}

// CHECK-LABEL: @matrices(
// CHECK: "tfl.transpose"{{.*}} -> tensor<5x4x
// CHECK: "tfl.fully_connected"{{.*}} -> tensor<3x5x
func.func @matrices(%x: tensor<3x4xf32>, %y: tensor<4x5xf32>) -> tensor<3x5xf32> {
  %r = "tfl.batch_matmul"(%x, %y) : (tensor<3x4xf32>, tensor<4x5xf32>) -> tensor<3x5xf32>
  return %r : tensor<3x5xf32>
}

// CHECK-LABEL: @constant_with_unit_batch(
// CHECK: "tfl.fully_connected"{{.*}} -> tensor<2x3x5x
func.func @constant_with_unit_batch(%x: tensor<2x3x4xf32>) -> tensor<2x3x5xf32> {
  %c0 = arith.constant dense<0.5> : tensor<1x4x5xf32>
  %r = "tfl.batch_matmul"(%x, %c0) : (tensor<2x3x4xf32>, tensor<1x4x5xf32>) -> tensor<2x3x5xf32>
  return %r : tensor<2x3x5xf32>
}

// CHECK-LABEL: @constant_matrices(
// CHECK: "tfl.batch_matmul"{{.*}} -> tensor<2x3x5x
func.func @constant_matrices(%x: tensor<2x3x4xf32>) -> tensor<2x3x5xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x4x5xf32>
  %r = "tfl.batch_matmul"(%x, %c0) : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  return %r : tensor<2x3x5xf32>
}

// CHECK-LABEL: @shared_keys(
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x2x5x6x
// CHECK: "tfl.tile"{{.*}} -> tensor<1x2x15x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x6x4x5x
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x6x5x6x
// CHECK: "tfl.batch_matmul"{{.*}} -> tensor<1x6x4x6x
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x2x3x4x6x
func.func @shared_keys(%x: tensor<1x2x3x4x5xf32>, %y: tensor<1x2x1x5x6xf32>) -> tensor<1x2x3x4x6xf32> {
  %r = "tfl.batch_matmul"(%x, %y) : (tensor<1x2x3x4x5xf32>, tensor<1x2x1x5x6xf32>) -> tensor<1x2x3x4x6xf32>
  return %r : tensor<1x2x3x4x6xf32>
}

// CHECK-LABEL: @batch_of_matrices(
// CHECK: "tfl.batch_matmul"{{.*}} -> tensor<2x3x5x
func.func @batch_of_matrices(%x: tensor<2x3x4xf32>, %y: tensor<2x4x5xf32>) -> tensor<2x3x5xf32> {
  %r = "tfl.batch_matmul"(%x, %y) : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  return %r : tensor<2x3x5xf32>
}
