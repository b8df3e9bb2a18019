// RUN: graft-opt %s --split-input-file --resize-input=0=4x2x6 | FileCheck %s

// CHECK-LABEL: @sizes_in_constants(%arg0: tensor<4x2x6xf32>) -> tensor<4x4xf32>
// CHECK-DAG: dense<[4, 1, 4]>
// CHECK-DAG: dense<4> : tensor<2xi32>
func.func @sizes_in_constants(%x: tensor<1x2x6xf32>) -> tensor<1x4xf32> {
  %begin = arith.constant dense<[0, 1, 2]> : tensor<3xi32>
  %size = arith.constant dense<[1, 1, 4]> : tensor<3xi32>
  %0 = "tfl.slice"(%x, %begin, %size) : (tensor<1x2x6xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<1x1x4xf32>
  %1 = "tfl.squeeze"(%0) <{squeeze_dims = [0]}> : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
  return %1 : tensor<1x4xf32>
}

// -----

// The mean broadcast only because its batch was 1.
// CHECK-LABEL: @realigned(
// CHECK: %[[MEAN:.*]] = "tfl.reshape"({{.*}} : (tensor<4x6xf32>, tensor<3xi32>) -> tensor<4x1x6xf32>
// CHECK-NEXT: "tfl.maximum"(%arg0, %[[MEAN]])
func.func @realigned(%x: tensor<1x2x6xf32>) -> tensor<1x2x6xf32> {
  %axis = arith.constant dense<1> : tensor<1xi32>
  %0 = "tfl.mean"(%x, %axis) <{keep_dims = false}> : (tensor<1x2x6xf32>, tensor<1xi32>) -> tensor<1x6xf32>
  %1 = "tfl.maximum"(%x, %0) : (tensor<1x2x6xf32>, tensor<1x6xf32>) -> tensor<1x2x6xf32>
  return %1 : tensor<1x2x6xf32>
}

// -----

// CHECK-LABEL: @class_token(
// CHECK: %[[TOKENS:.*]] = arith.constant dense<1.000000e+00> : tensor<4x1x6xf32>
// CHECK-NEXT: "tfl.concatenation"(%[[TOKENS]], %arg0) {{.*}} -> tensor<4x3x6xf32>
func.func @class_token(%x: tensor<1x2x6xf32>) -> tensor<1x3x6xf32> {
  %token = arith.constant dense<1.0> : tensor<1x1x6xf32>
  %0 = "tfl.concatenation"(%token, %x) <{axis = 1 : i32, fused_activation_function = "NONE"}> : (tensor<1x1x6xf32>, tensor<1x2x6xf32>) -> tensor<1x3x6xf32>
  return %0 : tensor<1x3x6xf32>
}

// -----

// This reshape was a transpose to the time-major order.
// CHECK-LABEL: @time_major(%arg0: tensor<4x2x6xf32>) -> tensor<4x6xf32>
// CHECK: "tfl.transpose"
// CHECK: "tfl.unpack"{{.*}} : (tensor<2x4x6xf32>)
func.func @time_major(%x: tensor<1x2x6xf32>) -> tensor<1x6xf32> {
  %shape = arith.constant dense<[2, 1, 6]> : tensor<3xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<1x2x6xf32>, tensor<3xi32>) -> tensor<2x1x6xf32>
  %1:2 = "tfl.unpack"(%0) <{axis = 0 : i32, num = 2 : i32}> : (tensor<2x1x6xf32>) -> (tensor<1x6xf32>, tensor<1x6xf32>)
  return %1#1 : tensor<1x6xf32>
}

// -----

// CHECK-LABEL: @open_batch(%arg0: tensor<4x2x6xf32>) -> tensor<4x12xf32>
func.func @open_batch(%x: tensor<?x2x6xf32>) -> tensor<?x12xf32> {
  %shape = arith.constant dense<[-1, 12]> : tensor<2xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<?x2x6xf32>, tensor<2xi32>) -> tensor<?x12xf32>
  return %0 : tensor<?x12xf32>
}

// -----

// CHECK-LABEL: @other_batch(%arg0: tensor<4x2x6xf32>) -> tensor<8x6xf32>
func.func @other_batch(%x: tensor<3x2x6xf32>) -> tensor<6x6xf32> {
  %shape = arith.constant dense<6> : tensor<2xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<3x2x6xf32>, tensor<2xi32>) -> tensor<6x6xf32>
  return %0 : tensor<6x6xf32>
}
