// RUN: graft-opt %s --tfl-legalize-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @dense(
// CHECK-NEXT: "tfl.transpose"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: "tfl.batch_matmul"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @dense(%x: tensor<2x3x4xf32>, %y: tensor<4x5xf32>) -> tensor<2x3x5xf32> {
  %r = stablehlo.dot_general %x, %y, contracting_dims = [2] x [0] : (tensor<2x3x4xf32>, tensor<4x5xf32>) -> tensor<2x3x5xf32>
  return %r : tensor<2x3x5xf32>
}

// CHECK-LABEL: @attention(
// CHECK-NEXT: "tfl.transpose"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.transpose"(%arg1, %{{.*}})
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: "tfl.batch_matmul"
// CHECK-NEXT: return
func.func @attention(%x: tensor<?x3x2x4xf32>, %y: tensor<?x5x2x4xf32>) -> tensor<?x2x3x5xf32> {
  %r = stablehlo.dot_general %x, %y, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<?x3x2x4xf32>, tensor<?x5x2x4xf32>) -> tensor<?x2x3x5xf32>
  return %r : tensor<?x2x3x5xf32>
}

// CHECK-LABEL: @integers(
// CHECK-NEXT: "tfl.cast"(%arg0)
// CHECK-NEXT: "tfl.cast"(%arg1)
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: "tfl.expand_dims"
// CHECK-NEXT: "tfl.expand_dims"
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.sum"
// CHECK-NEXT: return
func.func @integers(%x: tensor<2x3xi8>, %y: tensor<3x2xi8>) -> tensor<2x2xi32> {
  %r = stablehlo.dot_general %x, %y, contracting_dims = [1] x [0] : (tensor<2x3xi8>, tensor<3x2xi8>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// CHECK-LABEL: @booleans(
// CHECK-NEXT: "stablehlo.dot_general"(%arg0, %arg1){{.*}}rhs_contracting_dimensions = [0]
// CHECK-NEXT: return
func.func @booleans(%x: tensor<2x3xi1>, %y: tensor<3x2xi1>) -> tensor<2x2xi1> {
  %r = stablehlo.dot_general %x, %y, contracting_dims = [1] x [0] : (tensor<2x3xi1>, tensor<3x2xi1>) -> tensor<2x2xi1>
  return %r : tensor<2x2xi1>
}
