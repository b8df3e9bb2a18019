// RUN: graft-opt %s --tfl-optimize --only-rule='RegroupLayerNorm*' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @rows(
// CHECK-DAG: %[[G:.+]] = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00]>
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[4.000000e+00, 5.000000e+00, 6.000000e+00]>
// CHECK-DAG: %[[M:.+]] = "tfl.mean"(%arg0, %{{[0-9]+}})
// CHECK-DAG: %[[V:.+]] = "tfl.rsqrt"(%arg1)
// CHECK-DAG: %[[D:.+]] = "tfl.sub"(%arg0, %[[M]])
// CHECK-DAG: %[[N:.+]] = "tfl.mul"(%[[D]], %[[V]])
// CHECK-DAG: %[[S:.+]] = "tfl.mul"(%[[N]], %[[G]])
// CHECK-DAG: %[[R:.+]] = "tfl.add"(%[[S]], %[[B]]){{.*}}"RELU"
// CHECK: return %[[R]] :
func.func @rows(%x: tensor<2x3xf32>, %y: tensor<2x1xf32>) -> tensor<2x3xf32> {
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %g = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %b = arith.constant dense<[4.0, 5.0, 6.0]> : tensor<3xf32>
  %0 = "tfl.mean"(%x, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %1 = "tfl.rsqrt"(%y) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %2 = "tfl.mul"(%1, %g) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.mul"(%x, %2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = "tfl.mul"(%0, %2) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %5 = "tfl.sub"(%b, %4) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %6 = "tfl.add"(%3, %5) <{fused_activation_function = "RELU"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %6 : tensor<2x3xf32>
}

// CHECK-LABEL: @dynamic_rows(
// CHECK-DAG: %[[G:.+]] = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00]>
// CHECK-DAG: %[[B:.+]] = arith.constant dense<[4.000000e+00, 5.000000e+00, 6.000000e+00]>
// CHECK-DAG: %[[M:.+]] = "tfl.mean"(%arg0, %{{[0-9]+}})
// CHECK-DAG: %[[V:.+]] = "tfl.rsqrt"(%arg1)
// CHECK-DAG: %[[D:.+]] = "tfl.sub"(%arg0, %[[M]])
// CHECK-DAG: %[[N:.+]] = "tfl.mul"(%[[D]], %[[V]])
// CHECK-DAG: %[[S:.+]] = "tfl.mul"(%[[N]], %[[G]])
// CHECK-DAG: %[[R:.+]] = "tfl.add"(%[[S]], %[[B]]){{.*}}"RELU"
// CHECK: return %[[R]] :
func.func @dynamic_rows(%x: tensor<?x3xf32>, %y: tensor<?x1xf32>) -> tensor<?x3xf32> {
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %g = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %b = arith.constant dense<[4.0, 5.0, 6.0]> : tensor<3xf32>
  %0 = "tfl.mean"(%x, %axes) <{keep_dims = true}> : (tensor<?x3xf32>, tensor<1xi32>) -> tensor<?x1xf32>
  %1 = "tfl.rsqrt"(%y) : (tensor<?x1xf32>) -> tensor<?x1xf32>
  %2 = "tfl.mul"(%1, %g) <{fused_activation_function = "NONE"}> : (tensor<?x1xf32>, tensor<3xf32>) -> tensor<?x3xf32>
  %3 = "tfl.mul"(%x, %2) <{fused_activation_function = "NONE"}> : (tensor<?x3xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
  %4 = "tfl.mul"(%0, %2) <{fused_activation_function = "NONE"}> : (tensor<?x1xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
  %5 = "tfl.sub"(%b, %4) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
  %6 = "tfl.add"(%3, %5) <{fused_activation_function = "RELU"}> : (tensor<?x3xf32>, tensor<?x3xf32>) -> tensor<?x3xf32>
  return %6 : tensor<?x3xf32>
}

// CHECK-LABEL: @shared_scaled(
// CHECK: "tfl.mul"
// CHECK: "tfl.mul"
// CHECK: "tfl.mul"
// CHECK: "tfl.sub"
// CHECK: "tfl.add"
func.func @shared_scaled(%x: tensor<2x3xf32>, %y: tensor<2x1xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %g = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %b = arith.constant dense<[4.0, 5.0, 6.0]> : tensor<3xf32>
  %0 = "tfl.mean"(%x, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %1 = "tfl.rsqrt"(%y) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %2 = "tfl.mul"(%1, %g) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.mul"(%x, %2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = "tfl.mul"(%0, %2) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %5 = "tfl.sub"(%b, %4) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %6 = "tfl.add"(%3, %5) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %6, %3 : tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @shared_product(
// CHECK: "tfl.mul"
// CHECK: "tfl.mul"
// CHECK: "tfl.mul"
// CHECK: "tfl.sub"
// CHECK: "tfl.add"
func.func @shared_product(%x: tensor<2x3xf32>, %y: tensor<2x1xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %g = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %b = arith.constant dense<[4.0, 5.0, 6.0]> : tensor<3xf32>
  %0 = "tfl.mean"(%x, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %1 = "tfl.rsqrt"(%y) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %2 = "tfl.mul"(%1, %g) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.mul"(%x, %2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = "tfl.mul"(%0, %2) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %5 = "tfl.sub"(%b, %4) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %6 = "tfl.add"(%3, %5) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %6, %4 : tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @shared_shift(
// CHECK: "tfl.mul"
// CHECK: "tfl.mul"
// CHECK: "tfl.mul"
// CHECK: "tfl.sub"
// CHECK: "tfl.add"
func.func @shared_shift(%x: tensor<2x3xf32>, %y: tensor<2x1xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %g = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %b = arith.constant dense<[4.0, 5.0, 6.0]> : tensor<3xf32>
  %0 = "tfl.mean"(%x, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %1 = "tfl.rsqrt"(%y) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %2 = "tfl.mul"(%1, %g) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.mul"(%x, %2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = "tfl.mul"(%0, %2) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %5 = "tfl.sub"(%b, %4) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %6 = "tfl.add"(%3, %5) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %6, %5 : tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @mean_for_each_channel(
// CHECK: "tfl.mul"
// CHECK: "tfl.mul"
// CHECK: "tfl.mul"
// CHECK: "tfl.sub"
// CHECK: "tfl.add"
func.func @mean_for_each_channel(%x: tensor<2x3xf32>, %y: tensor<1x3xf32>) -> tensor<2x3xf32> {
  %axes = arith.constant dense<[0]> : tensor<1xi32>
  %g = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %b = arith.constant dense<[4.0, 5.0, 6.0]> : tensor<3xf32>
  %0 = "tfl.mean"(%x, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<1x3xf32>
  %1 = "tfl.rsqrt"(%y) : (tensor<1x3xf32>) -> tensor<1x3xf32>
  %2 = "tfl.mul"(%1, %g) <{fused_activation_function = "NONE"}> : (tensor<1x3xf32>, tensor<3xf32>) -> tensor<1x3xf32>
  %3 = "tfl.mul"(%x, %2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %4 = "tfl.mul"(%0, %2) <{fused_activation_function = "NONE"}> : (tensor<1x3xf32>, tensor<1x3xf32>) -> tensor<1x3xf32>
  %5 = "tfl.sub"(%b, %4) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<1x3xf32>) -> tensor<1x3xf32>
  %6 = "tfl.add"(%3, %5) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %6 : tensor<2x3xf32>
}

// CHECK-LABEL: @shared_scale(
// CHECK: %[[V:.+]] = "tfl.rsqrt"
// CHECK-NEXT: "tfl.mul"(%[[V]],
func.func @shared_scale(%x: tensor<2x3xf32>, %y: tensor<2x1xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %c = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %0 = "tfl.mean"(%x, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %1 = "tfl.sub"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  %2 = "tfl.rsqrt"(%y) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %3 = "tfl.mul"(%2, %c) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %4 = "tfl.mul"(%1, %3) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %4, %3 : tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @small_scale(
// CHECK: %[[V:.+]] = "tfl.rsqrt"
// CHECK-NEXT: "tfl.mul"(%[[V]],
func.func @small_scale(%x: tensor<2x3xf32>, %y: tensor<1x1xf32>) -> tensor<2x3xf32> {
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %c = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %0 = "tfl.mean"(%x, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %1 = "tfl.sub"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  %2 = "tfl.rsqrt"(%y) : (tensor<1x1xf32>) -> tensor<1x1xf32>
  %3 = "tfl.mul"(%2, %c) <{fused_activation_function = "NONE"}> : (tensor<1x1xf32>, tensor<3xf32>) -> tensor<1x3xf32>
  %4 = "tfl.mul"(%1, %3) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}
