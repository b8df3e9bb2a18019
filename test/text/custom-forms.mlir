// RUN: graft-opt %s -o %t
// RUN: FileCheck %s --match-full-lines < %t
// RUN: graft-opt %t | diff %t -
// RUN: graft-opt %t --mlir-print-op-generic | graft-opt | diff %t -

// CHECK: module @"a model" attributes {a.b = 1 : i32} {
module @"a model" attributes {a.b = 1 : i32} {

// CHECK-NEXT: func.func private @declared(i32 {a.in}, f32) -> (i32 {a.out}) attributes {a.flag}
func.func private @declared(i32 {a.in}, f32) -> (i32 {a.out}) attributes {a.flag}

// CHECK-NEXT: func.func @arguments_in_header(%arg0: i32, %arg1: f32) -> i32 {
// CHECK-NEXT:   %0 = "func.call"(%arg0, %arg1) <{callee = @declared}> : (i32, f32) -> i32
// CHECK-NEXT:   return %0 : i32
func.func @arguments_in_header(i32, f32) -> i32 {
^bb0(%a: i32, %b: f32):
  %c = call @declared(%a, %b) : (i32, f32) -> i32
  func.return %c : i32
}

// CHECK:      func.func @constants() {
// CHECK-NEXT:   %0 = arith.constant true
// CHECK-NEXT:   %1 = arith.constant {a.note} 2 : index
// CHECK-NEXT:   %2 = arith.constant dense<[1, 2]> : tensor<2xi32>
// CHECK-NEXT:   %3 = arith.constant dense_resource<__elided__> : tensor<9xf32>
func.func @constants() {
  %a = arith.constant true
  %b = arith.constant {a.note} 2 : index
  %c = "arith.constant"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %d = arith.constant dense_resource<__elided__> : tensor<9xf32>
  return
}

// A declared attribute moves into <{}>, and any other out of it.
// CHECK:      func.func @binary(%arg0: tensor<f32>) {
// CHECK-NEXT:   %0 = "tfl.add"(%arg0, %arg0) <{fused_activation_function = "NONE"}> {a.note} : (tensor<f32>, tensor<f32>) -> tensor<f32>
// CHECK-NEXT:   %1 = "tfl.add"(%0, %arg0) <{fused_activation_function = "RELU"}> {a.note, a.other} : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
func.func @binary(%x: tensor<f32>) {
  %a = tfl.add %x, %x {a.note, fused_activation_function = "NONE"} : tensor<f32>
  %b = tfl.add(%a, %x) <{fused_activation_function = "RELU", a.note}> {a.other} : (tensor<f32>, tensor<f32>) -> tensor<*xf32>
  return
}

// CHECK:      module {
// CHECK-NEXT: }
module {}
}
