// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @expand_dims(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<2> : tensor<i32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tfl.gather"(%[[V0]], %[[C1]]) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.gather"(%[[V0]], %[[C0]]) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<4> : tensor<i32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.pack"(%[[V1]], %[[C2]], %[[C2]], %[[V2]], %[[C2]], %[[C0]], %[[C3]]) <{axis = 0 : i32, values_count = 7 : i32}>
// CHECK-NEXT: %[[V4:.*]] = "tfl.reshape"(%arg0, %[[V3]]) {{.*}} -> tensor<?x1x1x?x1x2x4xf32>
// CHECK-NEXT: return %[[V4]]
func.func @expand_dims(%arg0: tensor<?x1x?x1x2x4xf32>) -> tensor<?x1x1x?x1x2x4xf32> {
  %c0 = arith.constant dense<1> : tensor<i32>
  %0 = "tf.ExpandDims"(%arg0, %c0) : (tensor<?x1x?x1x2x4xf32>, tensor<i32>) -> tensor<?x1x1x?x1x2x4xf32>
  return %0 : tensor<?x1x1x?x1x2x4xf32>
}

// CHECK-LABEL: @softmax(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<4> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg0, %[[C0]]) {{.*}} -> tensor<4x4xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.softmax"(%[[V0]]) <{beta = 1.000000e+00 : f32}>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[2, 1, 1, 1, 1, 2, 4]> : tensor<7xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.reshape"(%[[V1]], %[[C1]]) {{.*}} -> tensor<2x1x1x1x1x2x4xf32>
// CHECK-NEXT: return %[[V2]]
func.func @softmax(%arg0: tensor<2x1x1x1x1x2x4xf32>) -> tensor<2x1x1x1x1x2x4xf32> {
  %0 = "tf.Softmax"(%arg0) : (tensor<2x1x1x1x1x2x4xf32>) -> tensor<2x1x1x1x1x2x4xf32>
  return %0 : tensor<2x1x1x1x1x2x4xf32>
}

// CHECK-LABEL: @concat(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[2, 8]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg0, %[[C0]]) {{.*}} -> tensor<2x8xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.reshape"(%arg1, %[[C0]]) {{.*}} -> tensor<2x8xf32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.concatenation"(%[[V0]], %[[V1]]) <{axis = 1 : i32, fused_activation_function = "NONE"}>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[2, 1, 1, 1, 1, 4, 4]> : tensor<7xi32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.reshape"(%[[V2]], %[[C1]]) {{.*}} -> tensor<2x1x1x1x1x4x4xf32>
// CHECK-NEXT: return %[[V3]]
func.func @concat(%arg0: tensor<2x1x1x1x1x2x4xf32>, %arg1: tensor<2x1x1x1x1x2x4xf32>) -> tensor<2x1x1x1x1x4x4xf32> {
  %c0 = arith.constant dense<-2> : tensor<i32>
  %0 = "tf.ConcatV2"(%arg0, %arg1, %c0) : (tensor<2x1x1x1x1x2x4xf32>, tensor<2x1x1x1x1x2x4xf32>, tensor<i32>) -> tensor<2x1x1x1x1x4x4xf32>
  return %0 : tensor<2x1x1x1x1x4x4xf32>
}

// CHECK-LABEL: @split(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[2, 1, 1, 1, 1, 1, 4]> : tensor<7xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[2, 8]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg0, %[[C2]]) {{.*}} -> tensor<2x8xf32>
// CHECK-NEXT: %[[V1:.*]]:2 = "tfl.split"(%[[C1]], %[[V0]]) <{num_splits = 2 : i32}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.reshape"(%[[V1]]#0, %[[C0]]) {{.*}} -> tensor<2x1x1x1x1x1x4xf32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.reshape"(%[[V1]]#1, %[[C0]]) {{.*}} -> tensor<2x1x1x1x1x1x4xf32>
// CHECK-NEXT: return %[[V2]], %[[V3]]
func.func @split(%arg0: tensor<2x1x1x1x1x2x4xf32>) -> (tensor<2x1x1x1x1x1x4xf32>, tensor<2x1x1x1x1x1x4xf32>) {
  %c0 = arith.constant dense<5> : tensor<i32>
  %0:2 = "tf.Split"(%c0, %arg0) : (tensor<i32>, tensor<2x1x1x1x1x2x4xf32>) -> (tensor<2x1x1x1x1x1x4xf32>, tensor<2x1x1x1x1x1x4xf32>)
  return %0#0, %0#1 : tensor<2x1x1x1x1x1x4xf32>, tensor<2x1x1x1x1x1x4xf32>
}

// CHECK-LABEL: @mean(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[2, 1, 1, 1, 2, 4]> : tensor<6xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg0, %[[C0]]) {{.*}} -> tensor<2x1x1x1x2x4xf32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[1, 2, 3, 5, 0, 4]> : tensor<6xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.transpose"(%[[V0]], %[[C1]])
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[1, 1, 1, 1, 4, 2, 2]> : tensor<7xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.reshape"(%[[V1]], %[[C2]]) {{.*}} -> tensor<1x1x1x1x4x2x2xf32>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<4> : tensor<2xi32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.reshape"(%[[V2]], %[[C3]]) {{.*}} -> tensor<4x4xf32>
// CHECK-NEXT: %[[C4:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[V4:.*]] = "tfl.mean"(%[[V3]], %[[C4]]) <{keep_dims = false}>
// CHECK-NEXT: %[[C5:.*]] = arith.constant dense<[1, 1, 1, 1, 4]> : tensor<5xi32>
// CHECK-NEXT: %[[V5:.*]] = "tfl.reshape"(%[[V4]], %[[C5]]) {{.*}} -> tensor<1x1x1x1x4xf32>
// CHECK-NEXT: return %[[V5]]
func.func @mean(%arg0: tensor<2x1x1x1x1x2x4xf32>) -> tensor<1x1x1x1x4xf32> {
  %c0 = arith.constant dense<[-2, 0]> : tensor<2xi32>
  %0 = "tf.Mean"(%arg0, %c0) : (tensor<2x1x1x1x1x2x4xf32>, tensor<2xi32>) -> tensor<1x1x1x1x4xf32>
  return %0 : tensor<1x1x1x1x4xf32>
}

// CHECK-LABEL: @low_rank_stays(
// CHECK-NOT: "tfl.
// CHECK: "tf.Softmax"
// CHECK-NEXT: return
func.func @low_rank_stays(%arg0: tensor<2x3xf64>) -> tensor<2x3xf64> {
  %0 = "tf.Softmax"(%arg0) : (tensor<2x3xf64>) -> tensor<2x3xf64>
  return %0 : tensor<2x3xf64>
}
