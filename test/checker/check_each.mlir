// RUN: rm -f %t
// RUN: not graft-opt %s --rules=%S/Inputs/wrong.td --check-each -o %t 2>&1 | FileCheck %s
// RUN: test ! -e %t
// RUN: graft-opt %s --rules=%S/Inputs/right.td --disable-rule=SwapSub --check-each -o %t 2>&1 | FileCheck %s --check-prefix=RIGHT

// FuseRelu is right here, and what an unknown op gives is made up.
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "my.op"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %1 = "tfl.add"(%x, %0) {fused_activation_function = "NONE"} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %2 = "tfl.relu"(%1) : (tensor<4xf32>) -> tensor<4xf32>
  // CHECK-NOT: FuseRelu
  // CHECK: check_each.mlir:[[@LINE+1]]:{{[0-9]+}}: error: rule 'SwapSub' changes the result of this 'tfl.sub': it gives
  %3 = "tfl.sub"(%2, %x) {fused_activation_function = "NONE"} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %3 : tensor<4xf32>
}

func.func @strings(%s: tensor<2x!tf_type.string>) -> tensor<2x!tf_type.string> {
  %p = arith.constant dense<0> : tensor<1xi32>
  %0 = "tfl.transpose"(%s, %p) : (tensor<2x!tf_type.string>, tensor<1xi32>) -> tensor<2x!tf_type.string>
  // RIGHT: warning: rule 'CancelTransposes' could not be checked here
  %1 = "tfl.transpose"(%0, %p) : (tensor<2x!tf_type.string>, tensor<1xi32>) -> tensor<2x!tf_type.string>
  return %1 : tensor<2x!tf_type.string>
}
