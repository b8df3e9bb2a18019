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

// CHECK-LABEL: @select_all(
// CHECK-NEXT: return %arg0
func.func @select_all(%x: tensor<2xf32>, %y: tensor<f32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<true> : tensor<2xi1>
  %1 = "tf.SelectV2"(%c0, %x, %y) : (tensor<2xi1>, tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: @select_some(
// CHECK: tf.SelectV2
func.func @select_some(%x: tensor<2xf32>, %y: tensor<f32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[true, false]> : tensor<2xi1>
  %1 = "tf.SelectV2"(%c0, %x, %y) : (tensor<2xi1>, tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: @wider_condition(
// CHECK: tf.SelectV2
func.func @wider_condition(%x: tensor<2xf32>, %y: tensor<f32>) -> tensor<3x2xf32> {
  %c0 = arith.constant dense<true> : tensor<3x2xi1>
  %1 = "tf.SelectV2"(%c0, %x, %y) : (tensor<3x2xi1>, tensor<2xf32>, tensor<f32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

// CHECK-LABEL: @wider_other(
// CHECK: tf.SelectV2
func.func @wider_other(%x: tensor<2xf32>, %y: tensor<3x2xf32>) -> tensor<3x2xf32> {
  %c0 = arith.constant dense<true> : tensor<2xi1>
  %1 = "tf.SelectV2"(%c0, %x, %y) : (tensor<2xi1>, tensor<2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}
