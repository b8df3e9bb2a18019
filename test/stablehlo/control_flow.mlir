// The text runs as it is, regions that read outer values included, and its .tflite file gives the same.
// RUN: graft-check --run %s
// RUN: graft-opt %s --tfl-convert -o %t.tflite
// RUN: graft-check %s %t.tflite | FileCheck %s --check-prefix=SAME
// SAME: output 0: the same

// Nothing reads the history, so it does not go round, and the second loop goes altogether, with an op that
// has no kernel.
// RUN: graft-opt %t.tflite | FileCheck %s --implicit-check-not=dynamic_update_slice --implicit-check-not=tflite.WHILE
// CHECK: tflite.WHILE

// Input %arg0 (tensor<2xf32>) = [1, -2]
// Right output (tensor<2xf32>) = [-3, -6]
!v = tensor<2xf32>
!i = tensor<i32>
func.func @main(%x: !v) -> !v {
  %zero = stablehlo.constant dense<0> : !i
  %one = stablehlo.constant dense<1> : !i
  %three = stablehlo.constant dense<3> : !i
  %none = stablehlo.constant dense<0.0> : tensor<6xf32>
  %twice = stablehlo.add %x, %x : !v
  %r:3 = stablehlo.while(%i = %zero, %h = %x, %history = %none) : !i, !v, tensor<6xf32>
  cond {
    %more = stablehlo.compare LT, %i, %three : (!i, !i) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %index = stablehlo.subtract %i, %one : !i
    %next = "stablehlo.case"(%index) ({
      %0 = stablehlo.abs %h : !v
      stablehlo.return %0 : !v
    }, {
      %0 = stablehlo.negate %h : !v
      stablehlo.return %0 : !v
    }, {
      %0 = stablehlo.add %h, %twice : !v
      stablehlo.return %0 : !v
    }) : (!i) -> !v
    %longer = stablehlo.dynamic_update_slice %history, %next, %i : (tensor<6xf32>, !v, !i) -> tensor<6xf32>
    %j = stablehlo.add %i, %one : !i
    stablehlo.return %j, %next, %longer : !i, !v, tensor<6xf32>
  }
  %bits = stablehlo.popcnt %one : !i
  %unread = stablehlo.while(%i = %bits) : !i
  cond {
    %more = stablehlo.compare LT, %i, %three : (!i, !i) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %j = stablehlo.add %i, %one : !i
    stablehlo.return %j : !i
  }
  %nor_this = stablehlo.negate %unread : !i
  return %r#1 : !v
}
