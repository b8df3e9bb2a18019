// RUN: graft-opt %s --tfl-gpu --verify-fixpoint --check-each \
// RUN:   | FileCheck %s --implicit-check-not='"tfl.'

!q = !quant.uniform<i8:f32, 0.5:3>

// CHECK-LABEL: @constant(
func.func @constant() -> tensor<4096x2xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2xf32>
  %c1 = arith.constant dense<[4096, 2]> : tensor<2xi32>
  %r = "tfl.broadcast_to"(%c0, %c1) : (tensor<2xf32>, tensor<2xi32>) -> tensor<4096x2xf32>
  return %r : tensor<4096x2xf32>
}

// CHECK-LABEL: @fill_of_constant(
func.func @fill_of_constant() -> tensor<100x100xf32> {
  %c0 = arith.constant dense<[100, 100]> : tensor<2xi32>
  %c1 = arith.constant dense<0.5> : tensor<f32>
  %r = "tfl.fill"(%c0, %c1) : (tensor<2xi32>, tensor<f32>) -> tensor<100x100xf32>
  return %r : tensor<100x100xf32>
}

// CHECK-LABEL: @huge_constant(
// CHECK: "tfl.broadcast_to"{{.*}} -> tensor<1048576x2x
func.func @huge_constant() -> tensor<1048576x2xi32> {
  %c0 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %c1 = arith.constant dense<[1048576, 2]> : tensor<2xi32>
  %r = "tfl.broadcast_to"(%c0, %c1) : (tensor<2xi32>, tensor<2xi32>) -> tensor<1048576x2xi32>
  return %r : tensor<1048576x2xi32>
}

// CHECK-LABEL: @tensor(
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x3x1x
// CHECK: "tfl.tile"{{.*}} -> tensor<2x3x4x
func.func @tensor(%x: tensor<3x1x!q>) -> tensor<2x3x4x!q> {
  %c0 = arith.constant dense<[2, 3, 4]> : tensor<3xi32>
  %r = "tfl.broadcast_to"(%x, %c0) : (tensor<3x1x!q>, tensor<3xi32>) -> tensor<2x3x4x!q>
  return %r : tensor<2x3x4x!q>
}

// CHECK-LABEL: @fill(
// CHECK: "tfl.expand_dims"{{.*}} -> tensor<1x
// CHECK: "tfl.reshape"{{.*}} -> tensor<1x1x
// CHECK: "tfl.tile"{{.*}} -> tensor<2x3x
func.func @fill(%x: tensor<f32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %r = "tfl.fill"(%c0, %x) : (tensor<2xi32>, tensor<f32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @rank_5(
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x4x5x
// CHECK: "tfl.tile"{{.*}} -> tensor<2x3x24x5x
// CHECK: "tfl.reshape"{{.*}} -> tensor<2x3x6x4x5x
func.func @rank_5(%x: tensor<2x3x1x4x5xf32>) -> tensor<2x3x6x4x5xf32> {
  %c0 = arith.constant dense<[2, 3, 6, 4, 5]> : tensor<5xi32>
  %r = "tfl.broadcast_to"(%x, %c0) : (tensor<2x3x1x4x5xf32>, tensor<5xi32>) -> tensor<2x3x6x4x5xf32>
  return %r : tensor<2x3x6x4x5xf32>
}

// CHECK-LABEL: @computed_shape(
// CHECK: "tfl.broadcast_to"{{.*}} -> tensor<?x?x
func.func @computed_shape(%x: tensor<?x1xf32>, %y: tensor<2xi32>) -> tensor<?x?xf32> {
  %r = "tfl.broadcast_to"(%x, %y) : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// CHECK-LABEL: @integers(
// CHECK: "tfl.broadcast_to"{{.*}} -> tensor<3x
func.func @integers(%x: tensor<1xi32>) -> tensor<3xi32> {
  %c0 = arith.constant dense<[3]> : tensor<1xi32>
  %r = "tfl.broadcast_to"(%x, %c0) : (tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}
