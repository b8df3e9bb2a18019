// A limit may ask for the storage of an element type that has none.
// RUN: graft-opt %s --tfl-convert | FileCheck %s

// CHECK-LABEL: @main
// CHECK: "tfl.dequantize"
func.func @main(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = "tfl.quantize"(%x) <{qtype = tensor<2x3x!my.grid>}> : (tensor<2x3xf32>) -> tensor<2x3x!my.grid>
  %1 = "tfl.dequantize"(%0) : (tensor<2x3x!my.grid>) -> tensor<2x3xf32>
  %perm = arith.constant dense<[1, 0]> : tensor<2xi32>
  %2 = "tf.Transpose"(%1, %perm) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  return %2 : tensor<3x2xf32>
}
