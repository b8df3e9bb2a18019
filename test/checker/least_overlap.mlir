// TensorFlow flushes an overlap below the least normal float, and counts one that is at it.
// RUN: graft-check --run %s | FileCheck %s
// RUN: graft-opt %s --tfl-legalize-tf --check-each -o /dev/null
// CHECK: (tensor<2xi32>) = [0, 1]
// CHECK: (tensor<1xi32>) = [0]

// Input %arg0 (tensor<2x4xf32>) = [[0, 0, 1048576, 1], [1.17549435e-38, 0, 0, 1]]
// Input %arg1 (tensor<2x4xf32>) = [[0, 0, 1, 1], [1.17549435e-38, 0, 0, 1]]
func.func @main(%arg0: tensor<2x4xf32>, %arg1: tensor<2x4xf32>) -> (tensor<?xi32>, tensor<?xi32>) {
  %scores = arith.constant dense<[2.0, 1.0]> : tensor<2xf32>
  %limit = arith.constant dense<6> : tensor<i32>
  %zero = arith.constant dense<0.0> : tensor<f32>
  %0 = "tf.NonMaxSuppressionV3"(%arg0, %scores, %limit, %zero, %zero) : (tensor<2x4xf32>, tensor<2xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<?xi32>
  %1 = "tf.NonMaxSuppressionV3"(%arg1, %scores, %limit, %zero, %zero) : (tensor<2x4xf32>, tensor<2xf32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<?xi32>
  return %0, %1 : tensor<?xi32>, tensor<?xi32>
}
