// RUN: graft-opt --tfl-prepare-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @one_axis(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<-1> : tensor<i32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[3, 4, 0, 1, 2]> : tensor<5xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.GatherV2"(%arg0, %[[C1]], %[[C0]])
// CHECK-NEXT: return %[[V0]]
func.func @one_axis(%arg0: tensor<2x5xf32>) -> tensor<2x5xf32> {
  %c0 = arith.constant dense<2> : tensor<i32>
  %c1 = arith.constant dense<-1> : tensor<i32>
  %0 = "tf.Roll"(%arg0, %c0, %c1) : (tensor<2x5xf32>, tensor<i32>, tensor<i32>) -> tensor<2x5xf32>
  return %0 : tensor<2x5xf32>
}

// CHECK-LABEL: @two_axes(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[1, 2, 3, 0]> : tensor<4xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.GatherV2"(%arg0, %[[C1]], %[[C0]])
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[2, 0, 1]> : tensor<3xi32>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<2> : tensor<i32>
// CHECK-NEXT: %[[V1:.*]] = "tf.GatherV2"(%[[V0]], %[[C2]], %[[C3]])
// CHECK-NEXT: return %[[V1]]
func.func @two_axes(%arg0: tensor<1x4x3x2xf32>) -> tensor<1x4x3x2xf32> {
  %c0 = arith.constant dense<[-1, 4]> : tensor<2xi32>
  %c1 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %0 = "tf.Roll"(%arg0, %c0, %c1) : (tensor<1x4x3x2xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x4x3x2xf32>
  return %0 : tensor<1x4x3x2xf32>
}

// CHECK-LABEL: @wide_shift(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[4, 0, 1, 2, 3]> : tensor<5xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tf.GatherV2"(%arg0, %[[C0]], %[[C1]])
// CHECK-NEXT: return %[[V0]]
func.func @wide_shift(%arg0: tensor<5xf32>) -> tensor<5xf32> {
  %c0 = arith.constant dense<-1073741824> : tensor<1xi64>
  %c1 = arith.constant dense<0> : tensor<1xi32>
  %0 = "tf.Roll"(%arg0, %c0, %c1) : (tensor<5xf32>, tensor<1xi64>, tensor<1xi32>) -> tensor<5xf32>
  return %0 : tensor<5xf32>
}

// CHECK-LABEL: @dynamic_size_and_shift(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Shape"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tf.GatherV2"(%[[V0]], %[[C1]], %[[C1]]) <{batch_dims = 0 : i64}>
// CHECK-NEXT: %[[V2:.*]] = "tf.Maximum"(%[[V1]], %[[C0]])
// CHECK-NEXT: %[[V3:.*]] = "tf.FloorMod"(%arg1, %[[V2]])
// CHECK-NEXT: %[[V4:.*]] = "tf.Range"(%[[C1]], %[[V1]], %[[C0]])
// CHECK-NEXT: %[[V5:.*]] = "tf.Sub"(%[[V4]], %[[V3]])
// CHECK-NEXT: %[[V6:.*]] = "tf.FloorMod"(%[[V5]], %[[V2]])
// CHECK-NEXT: %[[V7:.*]] = "tf.GatherV2"(%arg0, %[[V6]], %[[C1]]) <{batch_dims = 0 : i64}>
// CHECK-NEXT: return %[[V7]]
func.func @dynamic_size_and_shift(%arg0: tensor<?x2xf32>, %arg1: tensor<i32>) -> tensor<?x2xf32> {
  %c0 = arith.constant dense<0> : tensor<i32>
  %0 = "tf.Roll"(%arg0, %arg1, %c0) : (tensor<?x2xf32>, tensor<i32>, tensor<i32>) -> tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}

// CHECK-LABEL: @computed_axis_stays(
// CHECK: "tf.Roll"
func.func @computed_axis_stays(%arg0: tensor<2x5xf32>, %arg1: tensor<i32>) -> tensor<2x5xf32> {
  %c0 = arith.constant dense<1> : tensor<i32>
  %0 = "tf.Roll"(%arg0, %c0, %arg1) : (tensor<2x5xf32>, tensor<i32>, tensor<i32>) -> tensor<2x5xf32>
  return %0 : tensor<2x5xf32>
}

// CHECK-LABEL: @too_many_axes(
// CHECK: "tf.Roll"
// CHECK-NEXT: return
func.func @too_many_axes(%x: tensor<5xf32>) -> tensor<5xf32> {
  %c = arith.constant dense<0> : tensor<65536xi32>
  %0 = "tf.Roll"(%x, %c, %c) : (tensor<5xf32>, tensor<65536xi32>, tensor<65536xi32>) -> tensor<5xf32>
  return %0 : tensor<5xf32>
}

// CHECK-LABEL: @no_axes(
// CHECK-NEXT: return %arg0
func.func @no_axes(%arg0: tensor<3xf32>, %arg1: tensor<0xi32>) -> tensor<3xf32> {
  %0 = "tf.Roll"(%arg0, %arg1, %arg1) : (tensor<3xf32>, tensor<0xi32>, tensor<0xi32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}
