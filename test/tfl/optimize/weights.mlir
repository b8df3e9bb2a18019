// Two subgraphs of a file share one buffer, though each constant has a single use.
// RUN: graft-opt %s -o %t.tflite
// RUN: graft-opt %t.tflite --tfl-optimize | FileCheck %s

// CHECK-COUNT-2: "tfl.mul"
func.func @main(%x: tensor<1x20xf32>) -> tensor<1x20xf32> {
  %w = arith.constant dense<1.0> : tensor<20x20xf32>
  %c = arith.constant dense<2.0> : tensor<f32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x20xf32>, tensor<20x20xf32>, none) -> tensor<1x20xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x20xf32>, tensor<f32>) -> tensor<1x20xf32>
  return %1 : tensor<1x20xf32>
}
func.func private @other(%x: tensor<1x20xf32>) -> tensor<1x20xf32> {
  %w = arith.constant dense<1.0> : tensor<20x20xf32>
  %c = arith.constant dense<3.0> : tensor<f32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x20xf32>, tensor<20x20xf32>, none) -> tensor<1x20xf32>
  %1 = "tfl.mul"(%0, %c) <{fused_activation_function = "NONE"}> : (tensor<1x20xf32>, tensor<f32>) -> tensor<1x20xf32>
  return %1 : tensor<1x20xf32>
}
