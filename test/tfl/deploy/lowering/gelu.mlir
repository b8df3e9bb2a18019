// RUN: graft-opt %s --tfl-micro --verify-fixpoint --check-each \
// RUN:   | FileCheck %s --implicit-check-not='"tfl.'

!q = !quant.uniform<i8:f32, 0.5:3>

// CHECK-LABEL: @exact(
// CHECK: "tfl.relu"
// CHECK: "tfl.abs"
// CHECK: "tfl.mul"
// CHECK: "tfl.add"
// CHECK: "tfl.div"
// CHECK: "tfl.mul"
// CHECK: "tfl.add"
// CHECK: "tfl.mul"
// CHECK: "tfl.add"
// CHECK: "tfl.mul"
// CHECK: "tfl.add"
// CHECK: "tfl.mul"
// CHECK: "tfl.add"
// CHECK: "tfl.mul"
// CHECK: "tfl.add"
// CHECK: "tfl.mul"
// CHECK: "tfl.add"
// CHECK: "tfl.mul"
// CHECK: "tfl.square"
// CHECK: "tfl.mul"
// CHECK: "tfl.exp"
// CHECK: "tfl.mul"
// CHECK: "tfl.mul"
// CHECK: "tfl.sub"
func.func @exact(%x: tensor<4xf32>) -> tensor<4xf32> {
  %r = "tfl.gelu"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @approximate(
// CHECK: "tfl.square"{{.*}} -> tensor<4x
// CHECK: "tfl.mul"{{.*}} -> tensor<4x
// CHECK: "tfl.add"{{.*}} -> tensor<4x
// CHECK: "tfl.mul"{{.*}} -> tensor<4x
// CHECK: "tfl.logistic"{{.*}} -> tensor<4x
// CHECK: "tfl.mul"{{.*}} -> tensor<4x
func.func @approximate(%x: tensor<4xf32>) -> tensor<4xf32> {
  %r = "tfl.gelu"(%x) <{approximate = true}> : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @quantized(
// CHECK: "tfl.gelu"{{.*}} -> tensor<4x
func.func @quantized(%x: tensor<4x!q>) -> tensor<4x!q> {
  %r = "tfl.gelu"(%x) : (tensor<4x!q>) -> tensor<4x!q>
  return %r : tensor<4x!q>
}
