// Micro trusts the size that a file stores for a `?`, so it is the one that holds
// at the inputs' own. Text shows a stored shape that is not all 1s there.
// RUN: graft-opt %s -o %t.tflite
// RUN: graft-opt %t.tflite | FileCheck %s

// CHECK-LABEL: @main(
// CHECK: "tfl.reshape"{{.*}}shape = array<i32: 5, 3>
// CHECK: "tfl.abs"{{.*}}shape = array<i32: 5, 3>
// CHECK: "tfl.concatenation"{{.*}}shape = array<i32: 10, 3>
// CHECK: "tfl.fill"{{.*}}shape = array<i32: 10, 3>
// CHECK: "tflite.SVDF"
// CHECK-NOT: shape = array
// CHECK: "tfl.tile"{{.*}}shape = array<i32: 2, 3>
func.func @main(%x: tensor<?x15xf32>) -> tensor<f32> {
  %sizes = arith.constant dense<[-1, 3]> : tensor<2xi32>
  %times = arith.constant dense<[2, 1]> : tensor<2xi32>
  %axes = arith.constant dense<[0, 1]> : tensor<2xi32>
  %one = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.reshape"(%x, %sizes) : (tensor<?x15xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  %1 = "tfl.abs"(%0) : (tensor<?x3xf32>) -> tensor<?x3xf32>
  %2 = "tfl.concatenation"(%0, %1) {axis = 0 : i32, fused_activation_function = "NONE"} : (tensor<?x3xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
  %3 = "tfl.shape"(%2) : (tensor<?x3xf32>) -> tensor<2xi32>
  %4 = "tfl.fill"(%3, %one) : (tensor<2xi32>, tensor<f32>) -> tensor<?x3xf32>
  %5 = "tflite.SVDF"(%4) : (tensor<?x3xf32>) -> tensor<?x3xf32>
  %6 = "tfl.tile"(%5, %times) : (tensor<?x3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  %7 = "tfl.sum"(%6, %axes) {keep_dims = false} : (tensor<?x3xf32>, tensor<2xi32>) -> tensor<f32>
  return %7 : tensor<f32>
}
