// RUN: graft-opt --tfl-prepare-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @inference(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1.000000e-04> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tf.AddV2"(%arg4, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tf.Rsqrt"(%[[V0]])
// CHECK-NEXT: %[[V2:.*]] = "tf.Mul"(%arg1, %[[V1]])
// CHECK-NEXT: %[[V3:.*]] = "tf.Sub"(%arg0, %arg3)
// CHECK-NEXT: %[[V4:.*]] = "tf.Mul"(%[[V3]], %[[V2]])
// CHECK-NEXT: %[[V5:.*]] = "tf.AddV2"(%[[V4]], %arg2)
// CHECK-NEXT: return %[[V5]]
func.func @inference(%arg0: tensor<?x4x4x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>, %arg4: tensor<3xf32>) -> tensor<?x4x4x3xf32> {
  %0:6 = "tf.FusedBatchNormV3"(%arg0, %arg1, %arg2, %arg3, %arg4) {is_training = false} : (tensor<?x4x4x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<?x4x4x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<*xf32>)
  return %0#0 : tensor<?x4x4x3xf32>
}

// CHECK-LABEL: @constants_fold(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1.000000e+00> : tensor<2xf32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[0.000000e+00, -1.000000e+00]> : tensor<2xf32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Mul"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tf.AddV2"(%[[V0]], %[[C1]])
// CHECK-NEXT: return %[[V1]]
func.func @constants_fold(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32> {
  %c0 = arith.constant dense<[2.0, 4.0]> : tensor<2xf32>
  %c1 = arith.constant dense<1.0> : tensor<2xf32>
  %c2 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %c3 = arith.constant dense<[3.0, 15.0]> : tensor<2xf32>
  %0:6 = "tf.FusedBatchNormV3"(%arg0, %c0, %c1, %c2, %c3) {epsilon = 1.0 : f32, is_training = false} : (tensor<1x4x4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<1x4x4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<*xf32>)
  return %0#0 : tensor<1x4x4x2xf32>
}

// CHECK-LABEL: @channels_first(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[-1, 1, 1]> : tensor<3xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<1.000000e-04> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tf.AddV2"(%arg4, %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tf.Rsqrt"(%[[V0]])
// CHECK-NEXT: %[[V2:.*]] = "tf.Mul"(%arg1, %[[V1]])
// CHECK-NEXT: %[[V3:.*]] = "tf.Reshape"(%arg3, %[[C0]]) {{.*}} -> tensor<3x1x1xf32>
// CHECK-NEXT: %[[V4:.*]] = "tf.Sub"(%arg0, %[[V3]])
// CHECK-NEXT: %[[V5:.*]] = "tf.Reshape"(%[[V2]], %[[C0]]) {{.*}} -> tensor<3x1x1xf32>
// CHECK-NEXT: %[[V6:.*]] = "tf.Mul"(%[[V4]], %[[V5]])
// CHECK-NEXT: %[[V7:.*]] = "tf.Reshape"(%arg2, %[[C0]]) {{.*}} -> tensor<3x1x1xf32>
// CHECK-NEXT: %[[V8:.*]] = "tf.AddV2"(%[[V6]], %[[V7]])
// CHECK-NEXT: return %[[V8]]
func.func @channels_first(%arg0: tensor<2x3x3x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>, %arg4: tensor<3xf32>) -> tensor<2x3x3x3xf32> {
  %0:6 = "tf.FusedBatchNormV3"(%arg0, %arg1, %arg2, %arg3, %arg4) {data_format = "NCHW", is_training = false} : (tensor<2x3x3x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x3x3x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<*xf32>)
  return %0#0 : tensor<2x3x3x3xf32>
}

// CHECK-LABEL: @training(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 1, 2]> : tensor<3xi32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Mean"(%arg0, %[[C0]]) <{keep_dims = false}>
// CHECK-NEXT: %[[V1:.*]] = "tf.SquaredDifference"(%arg0, %[[V0]])
// CHECK-NEXT: %[[V2:.*]] = "tf.Mean"(%[[V1]], %[[C0]]) <{keep_dims = false}>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<1.000000e-04> : tensor<f32>
// CHECK-NEXT: %[[V3:.*]] = "tf.AddV2"(%[[V2]], %[[C1]])
// CHECK-NEXT: %[[V4:.*]] = "tf.Rsqrt"(%[[V3]])
// CHECK-NEXT: %[[V5:.*]] = "tf.Mul"(%arg1, %[[V4]])
// CHECK-NEXT: %[[V6:.*]] = "tf.Sub"(%arg0, %[[V0]])
// CHECK-NEXT: %[[V7:.*]] = "tf.Mul"(%[[V6]], %[[V5]])
// CHECK-NEXT: %[[V8:.*]] = "tf.AddV2"(%[[V7]], %arg2)
// CHECK-NEXT: return %[[V8]]
func.func @training(%arg0: tensor<2x4x4x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>) -> tensor<2x4x4x3xf32> {
  %c0 = arith.constant dense<> : tensor<0xf32>
  %0:6 = "tf.FusedBatchNormV3"(%arg0, %arg1, %arg2, %c0, %c0) : (tensor<2x4x4x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<0xf32>, tensor<0xf32>) -> (tensor<2x4x4x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<*xf32>)
  return %0#0 : tensor<2x4x4x3xf32>
}

// CHECK-LABEL: @half_precision(
// CHECK-NEXT: %[[V0:.*]] = "tf.Cast"(%arg0) {{.*}} -> tensor<1x4x4x3xf16>
// CHECK-NEXT: %[[V1:.*]] = "tf.Cast"(%[[V0]]) <{Truncate = false}> {{.*}} -> tensor<1x4x4x3xf32>
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1.000000e-04> : tensor<f32>
// CHECK-NEXT: %[[V2:.*]] = "tf.AddV2"(%arg4, %[[C0]])
// CHECK-NEXT: %[[V3:.*]] = "tf.Rsqrt"(%[[V2]])
// CHECK-NEXT: %[[V4:.*]] = "tf.Mul"(%arg1, %[[V3]])
// CHECK-NEXT: %[[V5:.*]] = "tf.Sub"(%[[V1]], %arg3)
// CHECK-NEXT: %[[V6:.*]] = "tf.Mul"(%[[V5]], %[[V4]])
// CHECK-NEXT: %[[V7:.*]] = "tf.AddV2"(%[[V6]], %arg2)
// CHECK-NEXT: %[[V8:.*]] = "tf.Cast"(%[[V7]]) <{Truncate = false}> {{.*}} -> tensor<1x4x4x3xf16>
// CHECK-NEXT: %[[V9:.*]] = "tf.Cast"(%[[V8]]) {{.*}} -> tensor<1x4x4x3xf32>
// CHECK-NEXT: return %[[V9]]
func.func @half_precision(%arg0: tensor<1x4x4x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>, %arg4: tensor<3xf32>) -> tensor<1x4x4x3xf32> {
  %0 = "tf.Cast"(%arg0) : (tensor<1x4x4x3xf32>) -> tensor<1x4x4x3xf16>
  %1:6 = "tf.FusedBatchNormV3"(%0, %arg1, %arg2, %arg3, %arg4) {is_training = false} : (tensor<1x4x4x3xf16>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<1x4x4x3xf16>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<*xf32>)
  %2 = "tf.Cast"(%1#0) : (tensor<1x4x4x3xf16>) -> tensor<1x4x4x3xf32>
  return %2 : tensor<1x4x4x3xf32>
}

// CHECK-LABEL: @used_mean_stays(
// CHECK: "tf.FusedBatchNormV3"
func.func @used_mean_stays(%arg0: tensor<2x4x4x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>, %arg4: tensor<3xf32>) -> (tensor<2x4x4x3xf32>, tensor<3xf32>) {
  %0:6 = "tf.FusedBatchNormV3"(%arg0, %arg1, %arg2, %arg3, %arg4) : (tensor<2x4x4x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x4x4x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<*xf32>)
  return %0#0, %0#1 : tensor<2x4x4x3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @used_reserve_space_stays(
// CHECK: "tf.FusedBatchNormV3"
func.func @used_reserve_space_stays(%arg0: tensor<2x4x4x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>, %arg4: tensor<3xf32>) -> tensor<3xf32> {
  %0:6 = "tf.FusedBatchNormV3"(%arg0, %arg1, %arg2, %arg3, %arg4) {is_training = false} : (tensor<2x4x4x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x4x4x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<*xf32>)
  return %0#3 : tensor<3xf32>
}

// CHECK-LABEL: @unranked_channels_first_stays(
// CHECK: "tf.FusedBatchNormV3"
func.func @unranked_channels_first_stays(%arg0: tensor<*xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>, %arg4: tensor<3xf32>) -> tensor<?x3x?x?xf32> {
  %0:6 = "tf.FusedBatchNormV3"(%arg0, %arg1, %arg2, %arg3, %arg4) {data_format = "NCHW", is_training = false} : (tensor<*xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<?x3x?x?xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<*xf32>)
  return %0#0 : tensor<?x3x?x?xf32>
}

// CHECK-LABEL: @global_unscaled(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<5.000000e-01> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tf.AddV2"(%arg2, %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tf.Rsqrt"(%[[V0]])
// CHECK-NEXT: %[[V2:.*]] = "tf.Mul"(%[[C0]], %[[V1]])
// CHECK-NEXT: %[[V3:.*]] = "tf.Sub"(%arg0, %arg1)
// CHECK-NEXT: %[[V4:.*]] = "tf.Mul"(%[[V3]], %[[V2]])
// CHECK-NEXT: %[[V5:.*]] = "tf.AddV2"(%[[V4]], %arg3)
// CHECK-NEXT: return %[[V5]]
func.func @global_unscaled(%x: tensor<1x2x2x3xf32>, %m: tensor<3xf32>, %v: tensor<3xf32>, %beta: tensor<3xf32>, %gamma: tensor<3xf32>) -> tensor<1x2x2x3xf32> {
  %0 = "tf.BatchNormWithGlobalNormalization"(%x, %m, %v, %beta, %gamma) {scale_after_normalization = false, variance_epsilon = 0.5 : f32} : (tensor<1x2x2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  return %0 : tensor<1x2x2x3xf32>
}

// CHECK-LABEL: @global_scaled(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<5.000000e-01> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tf.AddV2"(%arg2, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tf.Rsqrt"(%[[V0]])
// CHECK-NEXT: %[[V2:.*]] = "tf.Mul"(%arg4, %[[V1]])
// CHECK-NEXT: %[[V3:.*]] = "tf.Sub"(%arg0, %arg1)
// CHECK-NEXT: %[[V4:.*]] = "tf.Mul"(%[[V3]], %[[V2]])
// CHECK-NEXT: %[[V5:.*]] = "tf.AddV2"(%[[V4]], %arg3)
// CHECK-NEXT: return %[[V5]]
func.func @global_scaled(%x: tensor<1x2x2x3xf32>, %m: tensor<3xf32>, %v: tensor<3xf32>, %beta: tensor<3xf32>, %gamma: tensor<3xf32>) -> tensor<1x2x2x3xf32> {
  %0 = "tf.BatchNormWithGlobalNormalization"(%x, %m, %v, %beta, %gamma) {scale_after_normalization = true, variance_epsilon = 0.5 : f32} : (tensor<1x2x2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  return %0 : tensor<1x2x2x3xf32>
}

// CHECK-LABEL: @large_mean_is_subtracted_first(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<5.000000e-01> : tensor<2xf32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<1.000000e+00> : tensor<2xf32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[1.000000e+00, -1.000000e+05]> : tensor<2xf32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Sub"(%arg0, %[[C2]])
// CHECK-NEXT: %[[V1:.*]] = "tf.Mul"(%[[V0]], %[[C0]])
// CHECK-NEXT: %[[V2:.*]] = "tf.AddV2"(%[[V1]], %[[C1]])
// CHECK-NEXT: return %[[V2]]
func.func @large_mean_is_subtracted_first(%arg0: tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32> {
  %c0 = arith.constant dense<1.0> : tensor<2xf32>
  %c1 = arith.constant dense<[1.0, -1.0e+05]> : tensor<2xf32>
  %c2 = arith.constant dense<3.0> : tensor<2xf32>
  %0:6 = "tf.FusedBatchNormV3"(%arg0, %c0, %c0, %c1, %c2) {epsilon = 1.0 : f32, is_training = false} : (tensor<1x4x4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<1x4x4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<*xf32>)
  return %0#0 : tensor<1x4x4x2xf32>
}
