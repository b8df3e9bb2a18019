// RUN: graft-opt %s --tfl-optimize --verify-fixpoint | FileCheck %s --implicit-check-not='"tfl.'

// CHECK-LABEL: @computed_vector(
// CHECK: "tfl.reshape"({{.*}} -> tensor<1x3xf32>
// CHECK: "tfl.sub"({{.*}} -> tensor<2x3xf32>
func.func @computed_vector(%x: tensor<2x3xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %0 = "tfl.broadcast_to"(%y, %c0) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %1 = "tfl.sub"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @on_the_left(
// CHECK: "tfl.reshape"({{.*}} -> tensor<1x3xf32>
// CHECK: "tfl.sub"({{.*}} -> tensor<2x3xf32>
func.func @on_the_left(%x: tensor<2x3xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %0 = "tfl.broadcast_to"(%y, %c0) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %1 = "tfl.sub"(%0, %x) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @read_twice(
// CHECK: "tfl.broadcast_to"({{.*}} -> tensor<2x3xf32>
// CHECK: "tfl.sub"({{.*}} -> tensor<2x3xf32>
func.func @read_twice(%x: tensor<2x3xf32>, %y: tensor<3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %0 = "tfl.broadcast_to"(%y, %c0) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %1 = "tfl.sub"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1, %0 : tensor<2x3xf32>, tensor<2x3xf32>
}
