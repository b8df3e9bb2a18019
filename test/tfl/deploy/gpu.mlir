// RUN: graft-opt %s --tfl-gpu --verify-diagnostics | FileCheck %s

!q = !quant.uniform<i8:f32, 0.5:3>
!q2 = !quant.uniform<i8:f32, 0.25>
!q6 = !quant.uniform<i16:f32, 0.5>

// CHECK-LABEL: @leftovers(
// CHECK: "tfl.broadcast_to"
// CHECK: "tfl.reverse_v2"
func.func @leftovers(%x: tensor<1x!q6>) -> tensor<2x2x2x2x2x!q6> {
  %c0 = arith.constant dense<[2, 2, 2, 2, 2]> : tensor<5xi32>
  // expected-warning @below {{2 ops remain that tfl-gpu could not remove: tfl.broadcast_to (1), tfl.reverse_v2 (1)}}
  %w = "tfl.broadcast_to"(%x, %c0) : (tensor<1x!q6>, tensor<5xi32>) -> tensor<2x2x2x2x2x!q6>
  %c1 = arith.constant dense<[0]> : tensor<1xi32>
  %r = "tfl.reverse_v2"(%w, %c1) : (tensor<2x2x2x2x2x!q6>, tensor<1xi32>) -> tensor<2x2x2x2x2x!q6>
  return %r : tensor<2x2x2x2x2x!q6>
}

// No tensor above rank 4 remains between the reshapes.
// CHECK-LABEL: @windows(
// CHECK-COUNT-3: = "tfl.{{.*}} -> tensor<{{([0-9]+x)?[0-9]+x[0-9]+x[0-9]+xf32}}>
// CHECK-NEXT: return
func.func @windows(%x: tensor<1x4x4x3xf32>) -> tensor<4x4x3xf32> {
  %c0 = arith.constant dense<[1, 2, 2, 2, 2, 3]> : tensor<6xi32>
  %a = "tfl.reshape"(%x, %c0) : (tensor<1x4x4x3xf32>, tensor<6xi32>) -> tensor<1x2x2x2x2x3xf32>
  %c1 = arith.constant dense<[0, 1, 3, 2, 4, 5]> : tensor<6xi32>
  %b = "tfl.transpose"(%a, %c1) : (tensor<1x2x2x2x2x3xf32>, tensor<6xi32>) -> tensor<1x2x2x2x2x3xf32>
  %c2 = arith.constant dense<[4, 4, 3]> : tensor<3xi32>
  %r = "tfl.reshape"(%b, %c2) : (tensor<1x2x2x2x2x3xf32>, tensor<3xi32>) -> tensor<4x4x3xf32>
  return %r : tensor<4x4x3xf32>
}
