// RUN: graft-opt %s --tfl-prepare-tf --only-rule='DropIdentityReshape,FoldDoubleReshape' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @identity(
// CHECK: return %arg0 :
func.func @identity(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %r = "tf.Reshape"(%x, %c0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @identity_with_one_unknown_size(
// CHECK: return %arg0 :
func.func @identity_with_one_unknown_size(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %c0 = arith.constant dense<[-1, 3]> : tensor<2xi32>
  %r = "tf.Reshape"(%x, %c0) : (tensor<?x3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @two_unknown_sizes(
// CHECK: "tf.Reshape"(%arg0, %arg1)
func.func @two_unknown_sizes(%x: tensor<?x?xf32>, %s: tensor<2xi32>) -> tensor<?x?xf32> {
  %r = "tf.Reshape"(%x, %s) : (tensor<?x?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// CHECK-LABEL: @unknown_size_of_an_empty_tensor(
// CHECK: "tf.Reshape"(%arg0, %arg1)
func.func @unknown_size_of_an_empty_tensor(%x: tensor<?x0xf32>, %s: tensor<2xi32>) -> tensor<?x0xf32> {
  %r = "tf.Reshape"(%x, %s) : (tensor<?x0xf32>, tensor<2xi32>) -> tensor<?x0xf32>
  return %r : tensor<?x0xf32>
}

// CHECK-LABEL: @double(
// CHECK: %[[C0:.+]] = arith.constant dense<[3, 4]> : tensor<2xi32>
// CHECK: %[[V0:.+]] = "tf.Reshape"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @double(%x: tensor<2x6xf32>) -> tensor<3x4xf32> {
  %c0 = arith.constant dense<[12]> : tensor<1xi32>
  %t = "tf.Reshape"(%x, %c0) : (tensor<2x6xf32>, tensor<1xi32>) -> tensor<12xf32>
  %c1 = arith.constant dense<[3, 4]> : tensor<2xi32>
  %r = "tf.Reshape"(%t, %c1) : (tensor<12xf32>, tensor<2xi32>) -> tensor<3x4xf32>
  return %r : tensor<3x4xf32>
}

// At a batch of 0 the -1 is 6, and it would be 1 for the vector.
// CHECK-LABEL: @minus_one_beside_a_computed_size(
// CHECK-COUNT-2: "tf.Reshape"
func.func @minus_one_beside_a_computed_size(%x: tensor<?xf32>, %batch: tensor<i32>) -> tensor<?x?xf32> {
  %rows = arith.constant dense<[-1, 6]> : tensor<2xi32>
  %rest = arith.constant dense<-1> : tensor<i32>
  %sizes = "tf.Pack"(%batch, %rest) : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
  %0 = "tf.Reshape"(%x, %rows) : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x6xf32>
  %1 = "tf.Reshape"(%0, %sizes) : (tensor<?x6xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}
