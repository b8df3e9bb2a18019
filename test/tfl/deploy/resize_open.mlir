// A batch may stay `?`, or become one, while the image changes.
// RUN: graft-opt %s --split-input-file --resize-input=0=?x12x16x2 --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @opened(%arg0: tensor<?x12x16x2xf32>) -> tensor<?x192x2xf32>
// CHECK: dense<[-1, 192, 2]>
func.func @opened(%x: tensor<1x8x8x2xf32>) -> tensor<1x64x2xf32> {
  %shape = arith.constant dense<[1, 64, 2]> : tensor<3xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<1x8x8x2xf32>, tensor<3xi32>) -> tensor<1x64x2xf32>
  return %0 : tensor<1x64x2xf32>
}

// -----

// CHECK-LABEL: @through_open_rows({{.*}}) -> tensor<?x12x16x2xf32>
func.func @through_open_rows(%x: tensor<?x8x8x2xf32>) -> tensor<?x8x8x2xf32> {
  %rows = arith.constant dense<[-1, 2]> : tensor<2xi32>
  %image = arith.constant dense<[-1, 8, 8, 2]> : tensor<4xi32>
  %0 = "tfl.reshape"(%x, %rows) : (tensor<?x8x8x2xf32>, tensor<2xi32>) -> tensor<?x2xf32>
  %1 = "tfl.exp"(%0) : (tensor<?x2xf32>) -> tensor<?x2xf32>
  %2 = "tfl.reshape"(%1, %image) : (tensor<?x2xf32>, tensor<4xi32>) -> tensor<?x8x8x2xf32>
  return %2 : tensor<?x8x8x2xf32>
}
