// RUN: graft-opt %s --emit=tflite | graft-opt | FileCheck %s

// Without a @main, a runtime starts at the first public function. A constant
// without elements is still a constant when it is read back.
// Inputs without names are numbered in their order.
// CHECK: func.func @main({{.*}}inputs = "input,input_1"{{.*}}tflite.subgraph = {name = "serve"}
// CHECK-NEXT: %[[SHAPE:.*]] = "tfl.pseudo_const"() <{value = dense<> : tensor<0xi32>}>
// CHECK-NEXT: "tfl.reshape"(%arg0, %[[SHAPE]])
// CHECK: func.func private @helper
func.func private @helper(%x: tensor<2xf32>) -> tensor<2xf32> {
  return %x : tensor<2xf32>
}
func.func @serve(%x: tensor<1xf32>, %unused: tensor<1xf32>) -> tensor<f32> {
  %shape = arith.constant dense<> : tensor<0xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<1xf32>, tensor<0xi32>) -> tensor<f32>
  return %0 : tensor<f32>
}
