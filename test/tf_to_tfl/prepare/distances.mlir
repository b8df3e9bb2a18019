// RUN: graft-opt %s --tfl-prepare-tf --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @table(
// CHECK-NEXT: return
func.func @table() -> tensor<100x200xf32> {
  %a = arith.constant dense<1.0> : tensor<100x1xf32>
  %b = arith.constant dense<3.0> : tensor<200xf32>
  %t = "tf.Sub"(%a, %b) : (tensor<100x1xf32>, tensor<200xf32>) -> tensor<100x200xf32>
  %r = "tf.Abs"(%t) : (tensor<100x200xf32>) -> tensor<100x200xf32>
  return %r : tensor<100x200xf32>
}

// CHECK-LABEL: @huge_table(
// CHECK-NEXT: "tf.Sub"
// CHECK-NEXT: "tf.Abs"
// CHECK-NEXT: return
func.func @huge_table() -> tensor<4000x2000xf32> {
  %a = arith.constant dense<1.0> : tensor<4000x1xf32>
  %b = arith.constant dense<3.0> : tensor<2000xf32>
  %t = "tf.Sub"(%a, %b) : (tensor<4000x1xf32>, tensor<2000xf32>) -> tensor<4000x2000xf32>
  %r = "tf.Abs"(%t) : (tensor<4000x2000xf32>) -> tensor<4000x2000xf32>
  return %r : tensor<4000x2000xf32>
}

// CHECK-LABEL: @volume(
// CHECK-NEXT: "tf.Sub"
// CHECK-NEXT: "tf.Abs"
// CHECK-NEXT: return
func.func @volume() -> tensor<10x10x200xf32> {
  %a = arith.constant dense<1.0> : tensor<10x10x1xf32>
  %b = arith.constant dense<3.0> : tensor<200xf32>
  %t = "tf.Sub"(%a, %b) : (tensor<10x10x1xf32>, tensor<200xf32>) -> tensor<10x10x200xf32>
  %r = "tf.Abs"(%t) : (tensor<10x10x200xf32>) -> tensor<10x10x200xf32>
  return %r : tensor<10x10x200xf32>
}
