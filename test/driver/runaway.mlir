// RUN: graft-opt %s --rules=%S/Inputs/runaway.td --split-input-file --verify-diagnostics | FileCheck %s
// RUN: rm -f %t
// RUN: not graft-opt %s --rules=%S/Inputs/runaway.td --split-input-file --only-rule='*To*' -o %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=PLACE
// RUN: test ! -e %t

func.func @two_rules_undo_each_other(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tfl.abs"(%x) : (tensor<f32>) -> tensor<f32>
  // PLACE: runaway.mlir:[[@LINE+2]]:{{[0-9]+}}: error: the rules loop here
  // expected-error-re @below {{2 rewrites ago, after 'CosToSin' ({{.*}}runaway.td:15), 'SinToCos' ({{[^,]*$}}}}
  %1 = "tfl.sin"(%0) : (tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32>
}

// -----

func.func @one_rule_undoes_itself(%x: tensor<f32>, %y: tensor<f32>) -> tensor<f32> {
  // expected-error @below {{2 rewrites ago, after 'SwapMaximum'}}
  %0 = "tfl.maximum"(%x, %y) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

func.func @grows(%x: tensor<f32>) -> tensor<f32> {
  // expected-error-re @below {{the rules grow the graph without end here: {{.*}} still fire: 'ExpTwice'}}
  %0 = "tfl.exp"(%x) : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

func.func @never_repeats(%x: tensor<f32>) -> tensor<f32> {
  // expected-error-re @below {{the rules loop here, {{.*}} still fire: 'CountDown'}}
  %0 = "test.count"(%x) {n = -1} : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

// CHECK: n = 0
func.func @a_million_honest_rewrites(%x: tensor<f32>) -> tensor<f32> {
  %0 = "test.count"(%x) {n = 1000000} : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

func.func @leftovers(%x: tensor<f32>) -> tensor<f32> {
  %0 = "tfl.neg"(%x) : (tensor<f32>) -> tensor<f32>
  // expected-warning @below {{3 ops remain that runaway could not remove: tfl.tanh (2), x.y (1)}}
  %1 = "tfl.tanh"(%0) : (tensor<f32>) -> tensor<f32>
  %2 = "x.y"(%1) : (tensor<f32>) -> tensor<f32>
  %3 = "tfl.tanh"(%2) : (tensor<f32>) -> tensor<f32>
  return %3 : tensor<f32>
}
