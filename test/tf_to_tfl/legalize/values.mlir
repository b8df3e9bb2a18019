// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @constant(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
// CHECK-NEXT: return %[[C0]]
func.func @constant() -> tensor<2xf32> {
  %0 = "tf.Const"() {value = dense<[1.0, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @identity(
// CHECK-NEXT: %[[V0:.*]] = "tfl.neg"(%arg0)
// CHECK-NEXT: return %[[V0]]
func.func @identity(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.Identity"(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.Neg"(%0) : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: @identity_that_gives_the_signature(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<2> : tensor<1xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg0, %[[C0]]) {{.*}} -> tensor<*xf32>
// CHECK-NEXT: return %[[V0]]
func.func @identity_that_gives_the_signature(%arg0: tensor<2xf32>) -> tensor<*xf32> {
  %0 = "tf.Identity"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: @assert(
// CHECK-NEXT: %[[V0:.*]] = "tfl.neg"(%arg1)
// CHECK-NEXT: return %[[V0]]
func.func @assert(%arg0: tensor<i1>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
  "tf.Assert"(%arg0, %arg1) : (tensor<i1>, tensor<2xf32>) -> ()
  %0 = "tf.Neg"(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @measures(
// CHECK-NEXT: %[[V0:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tfl.rank"(%arg0)
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.reduce_prod"(%[[V0]], %[[C0]]) <{keep_dims = false}>
// CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]]
func.func @measures(%arg0: tensor<*xf32>) -> (tensor<?xi32>, tensor<i32>, tensor<i32>) {
  %0 = "tf.Shape"(%arg0) : (tensor<*xf32>) -> tensor<?xi32>
  %1 = "tf.Rank"(%arg0) : (tensor<*xf32>) -> tensor<i32>
  %2 = "tf.Size"(%arg0) : (tensor<*xf32>) -> tensor<i32>
  return %0, %1, %2 : tensor<?xi32>, tensor<i32>, tensor<i32>
}

// CHECK-LABEL: @shape_n(
// CHECK-NEXT: %[[V0:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<4> : tensor<1xi32>
// CHECK-NEXT: return %[[V0]], %[[C0]]
func.func @shape_n(%arg0: tensor<?x3xf32>, %arg1: tensor<4xf32>) -> (tensor<2xi32>, tensor<1xi32>) {
  %0:2 = "tf.ShapeN"(%arg0, %arg1) : (tensor<?x3xf32>, tensor<4xf32>) -> (tensor<2xi32>, tensor<1xi32>)
  return %0#0, %0#1 : tensor<2xi32>, tensor<1xi32>
}

// CHECK-LABEL: @fill(
// CHECK-NEXT: %[[V0:.*]] = "tfl.fill"(%arg0, %arg1) {{.*}} -> tensor<?x?xf32>
// CHECK-NEXT: return %[[V0]]
func.func @fill(%arg0: tensor<2xi32>, %arg1: tensor<f32>) -> tensor<?x?xf32> {
  %0 = "tf.Fill"(%arg0, %arg1) : (tensor<2xi32>, tensor<f32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: @range(
// CHECK-NEXT: %[[V0:.*]] = "tfl.range"(%arg0, %arg1, %arg2)
// CHECK-NEXT: return %[[V0]]
func.func @range(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<?xi32> {
  %0 = "tf.Range"(%arg0, %arg1, %arg2) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// CHECK-LABEL: @random_numbers(
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg0) {{.*}} -> tensor<2xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.random_uniform"(%[[V0]]) <{seed = 1 : i64, seed2 = 2 : i64}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.random_standard_normal"(%[[V0]]) <{seed = 3 : i64, seed2 = 4 : i64}>
// CHECK-NEXT: return %[[V1]], %[[V2]]
func.func @random_numbers(%arg0: tensor<2xi64>) -> (tensor<?x?xf32>, tensor<?x?xf32>) {
  %0 = "tf.RandomUniform"(%arg0) {seed = 1, seed2 = 2} : (tensor<2xi64>) -> tensor<?x?xf32>
  %1 = "tf.RandomStandardNormal"(%arg0) {seed = 3, seed2 = 4} : (tensor<2xi64>) -> tensor<?x?xf32>
  return %0, %1 : tensor<?x?xf32>, tensor<?x?xf32>
}

// CHECK-LABEL: @multinomial(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<4> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.multinomial"(%arg0, %[[C0]]) <{seed = 1 : i64, seed2 = 2 : i64}>
// CHECK-NEXT: return %[[V0]]
func.func @multinomial(%arg0: tensor<2x3xf32>) -> tensor<2x4xi64> {
  %c0 = arith.constant dense<4> : tensor<i32>
  %0 = "tf.Multinomial"(%arg0, %c0) {seed = 1, seed2 = 2} : (tensor<2x3xf32>, tensor<i32>) -> tensor<2x4xi64>
  return %0 : tensor<2x4xi64>
}

// CHECK-LABEL: @fake_quant(
// CHECK-NEXT: %[[V0:.*]] = "tfl.fake_quant"(%arg0) <{max = 2.000000e+00 : f32, min = 0.000000e+00 : f32, narrow_range = false, num_bits = 12 : i32}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.fake_quant"(%arg0) <{max = 3.000000e+00 : f32, min = 0.000000e+00 : f32, narrow_range = false, num_bits = 12 : i32}>
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @fake_quant(%arg0: tensor<8xf32>) -> (tensor<8xf32>, tensor<8xf32>) {
  %c0 = arith.constant dense<0.0> : tensor<f32>
  %c1 = arith.constant dense<3.0> : tensor<f32>
  %0 = "tf.FakeQuantWithMinMaxArgs"(%arg0) {max = 2.0 : f32, min = 0.0 : f32, num_bits = 12} : (tensor<8xf32>) -> tensor<8xf32>
  %1 = "tf.FakeQuantWithMinMaxVars"(%arg0, %c0, %c1) {num_bits = 12} : (tensor<8xf32>, tensor<f32>, tensor<f32>) -> tensor<8xf32>
  return %0, %1 : tensor<8xf32>, tensor<8xf32>
}

// CHECK-LABEL: @narrow_fake_quant(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<-0.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<3.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<5.000000e-01> : tensor<f32>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<0.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[C4:.*]] = arith.constant dense<2.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[C5:.*]] = arith.constant dense<2.047000e+03> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.minimum"(%arg0, %[[C4]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.maximum"(%[[V0]], %[[C3]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.sub"(%[[V1]], %[[C3]])
// CHECK-NEXT: %[[V3:.*]] = "tfl.mul"(%[[V2]], %[[C5]])
// CHECK-NEXT: %[[V4:.*]] = "tfl.sub"(%[[V3]], %[[C0]])
// CHECK-NEXT: %[[V5:.*]] = "tfl.add"(%[[V4]], %[[C2]])
// CHECK-NEXT: %[[V6:.*]] = "tfl.floor"(%[[V5]])
// CHECK-NEXT: %[[C6:.*]] = arith.constant dense<0.000488519785> : tensor<f32>
// CHECK-NEXT: %[[V7:.*]] = "tfl.mul"(%[[V6]], %[[C6]])
// CHECK-NEXT: %[[C7:.*]] = arith.constant dense<1364.66663> : tensor<f32>
// CHECK-NEXT: %[[V8:.*]] = "tfl.minimum"(%arg0, %[[C1]])
// CHECK-NEXT: %[[V9:.*]] = "tfl.maximum"(%[[V8]], %[[C3]])
// CHECK-NEXT: %[[V10:.*]] = "tfl.sub"(%[[V9]], %[[C3]])
// CHECK-NEXT: %[[V11:.*]] = "tfl.mul"(%[[V10]], %[[C7]])
// CHECK-NEXT: %[[V12:.*]] = "tfl.sub"(%[[V11]], %[[C0]])
// CHECK-NEXT: %[[V13:.*]] = "tfl.add"(%[[V12]], %[[C2]])
// CHECK-NEXT: %[[V14:.*]] = "tfl.floor"(%[[V13]])
// CHECK-NEXT: %[[C8:.*]] = arith.constant dense<0.000732779677> : tensor<f32>
// CHECK-NEXT: %[[V15:.*]] = "tfl.mul"(%[[V14]], %[[C8]])
// CHECK-NEXT: return %[[V7]], %[[V15]]
func.func @narrow_fake_quant(%arg0: tensor<8xf32>) -> (tensor<8xf32>, tensor<8xf32>) {
  %c0 = arith.constant dense<0.0> : tensor<f32>
  %c1 = arith.constant dense<3.0> : tensor<f32>
  %0 = "tf.FakeQuantWithMinMaxArgs"(%arg0) {max = 2.0 : f32, min = 0.0 : f32, narrow_range = true, num_bits = 12} : (tensor<8xf32>) -> tensor<8xf32>
  %1 = "tf.FakeQuantWithMinMaxVars"(%arg0, %c0, %c1) {narrow_range = true, num_bits = 12} : (tensor<8xf32>, tensor<f32>, tensor<f32>) -> tensor<8xf32>
  return %0, %1 : tensor<8xf32>, tensor<8xf32>
}

// CHECK-LABEL: @returned_fill_keeps_its_declared_type(
// CHECK: "tfl.fill"{{.*}} -> tensor<?x?xf32>
func.func @returned_fill_keeps_its_declared_type(%arg0: tensor<i32>, %arg1: tensor<f32>) -> tensor<?x?xf32> {
  %c0 = arith.constant dense<3> : tensor<i32>
  %0 = "tf.Pack"(%arg0, %c0) : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
  %1 = "tf.Fill"(%0, %arg1) : (tensor<2xi32>, tensor<f32>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// CHECK-LABEL: @reverse_along_no_axes(
// CHECK-NEXT: return %arg0
func.func @reverse_along_no_axes(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<> : tensor<0xi32>
  %0 = "tf.ReverseV2"(%arg0, %c0) : (tensor<3xf32>, tensor<0xi32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @mean_over_no_axes(
// CHECK-NEXT: return %arg0
func.func @mean_over_no_axes(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<> : tensor<0xi32>
  %0 = "tf.Mean"(%arg0, %c0) : (tensor<3xf32>, tensor<0xi32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @transpose_of_scalar(
// CHECK-NEXT: return %arg0
func.func @transpose_of_scalar(%arg0: tensor<f32>) -> tensor<f32> {
  %c0 = arith.constant dense<> : tensor<0xi32>
  %0 = "tf.Transpose"(%arg0, %c0) : (tensor<f32>, tensor<0xi32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @computed_range_stays(
// CHECK-NOT: "tfl.
// CHECK: "tf.FakeQuantWithMinMaxVars"
// CHECK-NEXT: return
func.func @computed_range_stays(%arg0: tensor<8xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<8xf32> {
  %0 = "tf.FakeQuantWithMinMaxVars"(%arg0, %arg1, %arg2) : (tensor<8xf32>, tensor<f32>, tensor<f32>) -> tensor<8xf32>
  return %0 : tensor<8xf32>
}
