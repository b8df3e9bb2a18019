// A filter keeps the taps that only the new, larger image meets.
// RUN: graft-opt %s --tfl-optimize | FileCheck %s --check-prefix=SMALL
// RUN: graft-opt %s --tfl-optimize --resize-input=0=1x8x8x32 | FileCheck %s --check-prefix=LARGE

// A file that has lost them says so, and then only its batch can change.
// RUN: graft-opt %s --tfl-optimize -o %t.tflite
// RUN: not graft-opt %t.tflite --resize-input=0=1x8x8x32 2>&1 | FileCheck %s --check-prefix=LOST
// RUN: graft-opt %s --emit=tflite | graft-opt --tfl-optimize --emit=tflite | not graft-opt --resize-input=0=1x8x8x32 2>&1 | FileCheck %s --check-prefix=LOST
// RUN: graft-opt %t.tflite --resize-input=0=4x2x2x32 | FileCheck %s --check-prefix=BATCH

// LOST: error: only the batch of this model can change
// BATCH: -> tensor<4x2x2x32xf32>
// SMALL: "tfl.conv_2d"{{.*}} : (tensor<1x2x2x32xf32>, tensor<32x3x3x32xf32>
// LARGE: "tfl.conv_2d"{{.*}} : (tensor<1x8x8x32xf32>, tensor<32x7x7x32xf32>
func.func @main(%x: tensor<1x2x2x32xf32>) -> tensor<1x2x2x32xf32> {
  %w = arith.constant dense<0.5> : tensor<32x7x7x32xf32>
  %b = arith.constant dense<1.0> : tensor<32xf32>
  %0 = "tfl.conv_2d"(%x, %w, %b) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x32xf32>, tensor<32x7x7x32xf32>, tensor<32xf32>) -> tensor<1x2x2x32xf32>
  return %0 : tensor<1x2x2x32xf32>
}
