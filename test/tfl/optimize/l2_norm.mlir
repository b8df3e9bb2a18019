// RUN: graft-opt %s --tfl-optimize --fast-math --only-rule='Fuse*L2Norm*' --verify-fixpoint | FileCheck %s
// RUN: graft-opt %s --tfl-optimize --only-rule='Fuse*L2Norm*' | FileCheck %s --check-prefix=SAFE

// Only the first function is fused by default.
// SAFE-COUNT-2: "tfl.l2_normalization"
// SAFE-NOT: "tfl.l2_normalization"

// CHECK-LABEL: @clamped_as_the_kernel(
// CHECK-COUNT-2: "tfl.l2_normalization"(%arg0)
// CHECK-NEXT: return
func.func @clamped_as_the_kernel(%x: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %axes = arith.constant dense<[-1]> : tensor<1xi32>
  %c = arith.constant dense<1.0e-12> : tensor<f32>
  %0 = "tfl.square"(%x) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = true}> : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %2 = "tfl.maximum"(%1, %c) : (tensor<2x1xf32>, tensor<f32>) -> tensor<2x1xf32>
  %3 = "tfl.rsqrt"(%2) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %4 = "tfl.mul"(%3, %x) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %5 = "tfl.sqrt"(%2) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %6 = "tfl.div"(%x, %5) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  return %4, %6 : tensor<2x2xf32>, tensor<2x2xf32>
}

// CHECK-LABEL: @clamped(
// CHECK-COUNT-2: "tfl.l2_normalization"(%arg0)
// CHECK-NEXT: return
func.func @clamped(%x: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %axes = arith.constant dense<[-1]> : tensor<1xi32>
  %c = arith.constant dense<1.0e-06> : tensor<f32>
  %0 = "tfl.square"(%x) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = true}> : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %2 = "tfl.maximum"(%1, %c) : (tensor<2x1xf32>, tensor<f32>) -> tensor<2x1xf32>
  %3 = "tfl.rsqrt"(%2) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %4 = "tfl.mul"(%3, %x) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %5 = "tfl.sqrt"(%2) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %6 = "tfl.div"(%x, %5) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  return %4, %6 : tensor<2x2xf32>, tensor<2x2xf32>
}

// CHECK-LABEL: @shifted(
// CHECK-COUNT-2: "tfl.l2_normalization"(%arg0)
// CHECK-NEXT: return
func.func @shifted(%x: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %axes = arith.constant dense<[-1]> : tensor<1xi32>
  %c = arith.constant dense<1.0e-10> : tensor<f32>
  %0 = "tfl.square"(%x) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = true}> : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %2 = "tfl.add"(%1, %c) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<f32>) -> tensor<2x1xf32>
  %3 = "tfl.rsqrt"(%2) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %4 = "tfl.mul"(%3, %x) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %5 = "tfl.sqrt"(%2) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %6 = "tfl.div"(%x, %5) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  return %4, %6 : tensor<2x2xf32>, tensor<2x2xf32>
}

// CHECK-LABEL: @bare(
// CHECK-COUNT-2: "tfl.l2_normalization"(%arg0)
// CHECK-NEXT: return
func.func @bare(%x: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %axes = arith.constant dense<[-1]> : tensor<1xi32>
  %0 = "tfl.square"(%x) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = true}> : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %2 = "tfl.rsqrt"(%1) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %3 = "tfl.mul"(%2, %x) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %4 = "tfl.sqrt"(%1) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %5 = "tfl.div"(%x, %4) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  return %3, %5 : tensor<2x2xf32>, tensor<2x2xf32>
}

// CHECK-LABEL: @capped(
// CHECK: %[[R:.+]] = "tfl.l2_normalization"(%arg0)
// CHECK: return %[[R]] :
func.func @capped(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %c = arith.constant dense<1.0e+12> : tensor<f32>
  %0 = "tfl.square"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %2 = "tfl.rsqrt"(%1) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %3 = "tfl.minimum"(%2, %c) : (tensor<2x1xf32>, tensor<f32>) -> tensor<2x1xf32>
  %4 = "tfl.mul"(%x, %3) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @vector(
// CHECK: %[[R:.+]] = "tfl.l2_normalization"(%arg0)
// CHECK: return %[[R]] :
func.func @vector(%x: tensor<3xf32>) -> tensor<3xf32> {
  %axes = arith.constant dense<[0]> : tensor<1xi32>
  %0 = "tfl.square"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = false}> : (tensor<3xf32>, tensor<1xi32>) -> tensor<f32>
  %2 = "tfl.rsqrt"(%1) : (tensor<f32>) -> tensor<f32>
  %3 = "tfl.mul"(%x, %2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %3 : tensor<3xf32>
}

// CHECK-LABEL: @first_axis(
// CHECK-NOT: "tfl.l2_normalization"
func.func @first_axis(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %axes = arith.constant dense<[0]> : tensor<1xi32>
  %0 = "tfl.square"(%x) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = true}> : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<1x2xf32>
  %2 = "tfl.rsqrt"(%1) : (tensor<1x2xf32>) -> tensor<1x2xf32>
  %3 = "tfl.mul"(%x, %2) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<1x2xf32>) -> tensor<2x2xf32>
  return %3 : tensor<2x2xf32>
}

// CHECK-LABEL: @all_axes(
// CHECK-NOT: "tfl.l2_normalization"
func.func @all_axes(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %axes = arith.constant dense<[1, 0]> : tensor<2xi32>
  %0 = "tfl.square"(%x) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = true}> : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<1x1xf32>
  %2 = "tfl.rsqrt"(%1) : (tensor<1x1xf32>) -> tensor<1x1xf32>
  %3 = "tfl.mul"(%x, %2) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<1x1xf32>) -> tensor<2x2xf32>
  return %3 : tensor<2x2xf32>
}

// CHECK-LABEL: @dropped_axis(
// CHECK-NOT: "tfl.l2_normalization"
func.func @dropped_axis(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %axes = arith.constant dense<[-1]> : tensor<1xi32>
  %0 = "tfl.square"(%x) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = false}> : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<2xf32>
  %2 = "tfl.rsqrt"(%1) : (tensor<2xf32>) -> tensor<2xf32>
  %3 = "tfl.mul"(%x, %2) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %3 : tensor<2x2xf32>
}

// CHECK-LABEL: @rank_5(
// CHECK-NOT: "tfl.l2_normalization"
func.func @rank_5(%x: tensor<1x1x1x2x2xf32>) -> tensor<1x1x1x2x2xf32> {
  %axes = arith.constant dense<[-1]> : tensor<1xi32>
  %0 = "tfl.square"(%x) : (tensor<1x1x1x2x2xf32>) -> tensor<1x1x1x2x2xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = true}> : (tensor<1x1x1x2x2xf32>, tensor<1xi32>) -> tensor<1x1x1x2x1xf32>
  %2 = "tfl.rsqrt"(%1) : (tensor<1x1x1x2x1xf32>) -> tensor<1x1x1x2x1xf32>
  %3 = "tfl.mul"(%x, %2) <{fused_activation_function = "NONE"}> : (tensor<1x1x1x2x2xf32>, tensor<1x1x1x2x1xf32>) -> tensor<1x1x1x2x2xf32>
  return %3 : tensor<1x1x1x2x2xf32>
}

// CHECK-LABEL: @high_floor(
// CHECK-NOT: "tfl.l2_normalization"
func.func @high_floor(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %axes = arith.constant dense<[-1]> : tensor<1xi32>
  %c = arith.constant dense<0.0009> : tensor<f32>
  %0 = "tfl.square"(%x) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = true}> : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %2 = "tfl.maximum"(%1, %c) : (tensor<2x1xf32>, tensor<f32>) -> tensor<2x1xf32>
  %3 = "tfl.rsqrt"(%2) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %4 = "tfl.mul"(%x, %3) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  return %4 : tensor<2x2xf32>
}

// CHECK-LABEL: @large_shift(
// CHECK-NOT: "tfl.l2_normalization"
func.func @large_shift(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %axes = arith.constant dense<[-1]> : tensor<1xi32>
  %c = arith.constant dense<1.0e-05> : tensor<f32>
  %0 = "tfl.square"(%x) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = true}> : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %2 = "tfl.add"(%1, %c) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<f32>) -> tensor<2x1xf32>
  %3 = "tfl.rsqrt"(%2) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %4 = "tfl.mul"(%x, %3) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  return %4 : tensor<2x2xf32>
}

// CHECK-LABEL: @negative_shift(
// CHECK-NOT: "tfl.l2_normalization"
func.func @negative_shift(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %axes = arith.constant dense<[-1]> : tensor<1xi32>
  %c = arith.constant dense<-1.0e-10> : tensor<f32>
  %0 = "tfl.square"(%x) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = true}> : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %2 = "tfl.add"(%1, %c) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<f32>) -> tensor<2x1xf32>
  %3 = "tfl.rsqrt"(%2) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %4 = "tfl.mul"(%x, %3) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  return %4 : tensor<2x2xf32>
}

// CHECK-LABEL: @low_cap(
// CHECK-NOT: "tfl.l2_normalization"
func.func @low_cap(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %c = arith.constant dense<10.0> : tensor<f32>
  %0 = "tfl.square"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %2 = "tfl.rsqrt"(%1) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %3 = "tfl.minimum"(%2, %c) : (tensor<2x1xf32>, tensor<f32>) -> tensor<2x1xf32>
  %4 = "tfl.mul"(%x, %3) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @floor_widens(
// CHECK-NOT: "tfl.l2_normalization"
func.func @floor_widens(%x: tensor<2x2xf32>) -> tensor<3x2x2xf32> {
  %axes = arith.constant dense<[-1]> : tensor<1xi32>
  %c = arith.constant dense<1.0e-12> : tensor<3x1x1xf32>
  %0 = "tfl.square"(%x) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = true}> : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %2 = "tfl.maximum"(%1, %c) : (tensor<2x1xf32>, tensor<3x1x1xf32>) -> tensor<3x2x1xf32>
  %3 = "tfl.rsqrt"(%2) : (tensor<3x2x1xf32>) -> tensor<3x2x1xf32>
  %4 = "tfl.mul"(%x, %3) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<3x2x1xf32>) -> tensor<3x2x2xf32>
  return %4 : tensor<3x2x2xf32>
}
