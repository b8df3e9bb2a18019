// On most inputs the broadcast fails. The rule reads its operand, so a result that is made up for it would mislead.
// RUN: graft-opt %s --tfl-prepare-stablehlo --check-each | FileCheck %s
// CHECK-NOT: BroadcastTo
// CHECK: tf.Sub

// Input %arg0 (tensor<1xi32>) = [2]
func.func @main(%shape: tensor<1xi32>) -> tensor<2xi32> {
  %0 = arith.constant dense<-2> : tensor<1xi32>
  %1 = "tf.BroadcastTo"(%0, %shape) : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %2 = arith.constant dense<[-2, 2]> : tensor<2xi32>
  %3 = stablehlo.subtract %1, %2 : tensor<2xi32>
  return %3 : tensor<2xi32>
}
