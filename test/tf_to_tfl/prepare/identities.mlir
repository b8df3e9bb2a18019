// RUN: graft-opt --tfl-prepare-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @pass_through(
// CHECK-NEXT: %[[V0:.*]] = "tf.Neg"(%arg0)
// CHECK-NEXT: return %[[V0]]
func.func @pass_through(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.Identity"(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.Snapshot"(%0) : (tensor<2xf32>) -> tensor<2xf32>
  %2 = "tf.StopGradient"(%1) : (tensor<2xf32>) -> tensor<2xf32>
  %3 = "tf.PreventGradient"(%2) : (tensor<2xf32>) -> tensor<2xf32>
  %4 = "tf.PlaceholderWithDefault"(%3) {shape = #tf_type.shape<2>} : (tensor<2xf32>) -> tensor<2xf32>
  %5 = "tf.CheckNumerics"(%4) {message = "m"} : (tensor<2xf32>) -> tensor<2xf32>
  %6 = "tf.Neg"(%5) : (tensor<2xf32>) -> tensor<2xf32>
  return %6 : tensor<2xf32>
}

// CHECK-LABEL: @identity_n(
// CHECK-NEXT: %[[V0:.*]] = "tf.Neg"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tf.Neg"(%arg1)
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @identity_n(%arg0: tensor<2xf32>, %arg1: tensor<3xi32>) -> (tensor<2xf32>, tensor<3xi32>) {
  %0:2 = "tf.IdentityN"(%arg0, %arg1) : (tensor<2xf32>, tensor<3xi32>) -> (tensor<2xf32>, tensor<3xi32>)
  %1 = "tf.Neg"(%0#0) : (tensor<2xf32>) -> tensor<2xf32>
  %2 = "tf.Neg"(%0#1) : (tensor<3xi32>) -> tensor<3xi32>
  return %1, %2 : tensor<2xf32>, tensor<3xi32>
}

// CHECK-LABEL: @cast_to_same_type(
// CHECK-NEXT: %[[V0:.*]] = "tf.Neg"(%arg0)
// CHECK-NEXT: return %[[V0]]
func.func @cast_to_same_type(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.Cast"(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.Neg"(%0) : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: @cast_to_another_type_stays(
// CHECK-NEXT: %[[V0:.*]] = "tf.Cast"(%arg0) {{.*}} -> tensor<2xi32>
// CHECK-NEXT: return %[[V0]]
func.func @cast_to_another_type_stays(%arg0: tensor<2xf32>) -> tensor<2xi32> {
  %0 = "tf.Cast"(%arg0) : (tensor<2xf32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: @proven_shape(
// CHECK-NEXT: %[[V0:.*]] = "tf.Neg"(%arg0)
// CHECK-NEXT: return %[[V0]]
func.func @proven_shape(%arg0: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %0 = "tf.EnsureShape"(%arg0) {shape = #tf_type.shape<?x3>} : (tensor<?x3xf32>) -> tensor<?x3xf32>
  %1 = "tf.Neg"(%0) : (tensor<?x3xf32>) -> tensor<?x3xf32>
  return %1 : tensor<?x3xf32>
}

// CHECK-LABEL: @unproven_size_stays(
// CHECK: "tf.EnsureShape"
func.func @unproven_size_stays(%arg0: tensor<?x3xf32>) -> tensor<2x3xf32> {
  %0 = "tf.EnsureShape"(%arg0) {shape = #tf_type.shape<2x3>} : (tensor<?x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @unproven_rank_stays(
// CHECK: "tf.EnsureShape"
func.func @unproven_rank_stays(%arg0: tensor<*xf32>) -> tensor<?x?xf32> {
  %0 = "tf.EnsureShape"(%arg0) {shape = #tf_type.shape<?x?>} : (tensor<*xf32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: @sharding(
// CHECK-NEXT: return %arg0
func.func @sharding(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.XlaSharding"(%arg0) {sharding = ""} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @signature_keeps_its_type(
// CHECK-NEXT: %[[V0:.*]] = "tf.Identity"(%arg0)
// CHECK-NEXT: return %[[V0]]
func.func @signature_keeps_its_type(%arg0: tensor<2xf32>) -> tensor<*xf32> {
  %0 = "tf.StopGradient"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: @operand_takes_the_returned_type(
// CHECK-NEXT: %[[RELU:.*]] = "tf.Relu"(%arg0) : (tensor<5x2xf32>) -> tensor<*xf32>
// CHECK-NEXT: return %[[RELU]]
func.func @operand_takes_the_returned_type(%arg0: tensor<5x2xf32>) -> tensor<*xf32> {
  %0 = "tf.Relu"(%arg0) : (tensor<5x2xf32>) -> tensor<*xf32>
  %1 = "tf.Identity"(%0) : (tensor<*xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}
