// RUN: graft-opt %s --tfl-optimize --only-rule='FuseGelu*,FuseHardSwish' --verify-fixpoint | FileCheck %s

// Each function has the constant factor on the input, on the gate and on their product.

// CHECK-LABEL: @erf_by_mul(
// CHECK-COUNT-3: "tfl.gelu"(%arg0) <{approximate = false}>
// CHECK-NEXT: return
func.func @erf_by_mul(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %c = arith.constant dense<0.70710678> : tensor<f32>
  %c2 = arith.constant dense<1.0> : tensor<f32>
  %c3 = arith.constant dense<0.5> : tensor<f32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tf.Erf"(%0) : (tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.add"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %3 = "tfl.mul"(%x, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%3, %2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %5 = "tfl.mul"(%2, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %6 = "tfl.mul"(%5, %x) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %7 = "tfl.mul"(%x, %2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %8 = "tfl.mul"(%7, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %4, %6, %8 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @erf_by_div(
// CHECK-COUNT-3: "tfl.gelu"(%arg0) <{approximate = false}>
// CHECK-NEXT: return
func.func @erf_by_div(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %c = arith.constant dense<1.4142135> : tensor<f32>
  %c2 = arith.constant dense<1.0> : tensor<f32>
  %c3 = arith.constant dense<0.5> : tensor<f32>
  %0 = "tfl.div"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tf.Erf"(%0) : (tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.add"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %3 = "tfl.mul"(%x, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%3, %2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %5 = "tfl.mul"(%2, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %6 = "tfl.mul"(%5, %x) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %7 = "tfl.mul"(%x, %2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %8 = "tfl.mul"(%7, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %4, %6, %8 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @erfc(
// CHECK-COUNT-3: "tfl.gelu"(%arg0) <{approximate = false}>
// CHECK-NEXT: return
func.func @erfc(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %c = arith.constant dense<-0.70710678> : tensor<f32>
  %c2 = arith.constant dense<0.5> : tensor<f32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tf.Erfc"(%0) : (tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.mul"(%x, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %3 = "tfl.mul"(%2, %1) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %5 = "tfl.mul"(%4, %x) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %6 = "tfl.mul"(%x, %1) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %7 = "tfl.mul"(%6, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %3, %5, %7 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @tanh_by_pow(
// CHECK-COUNT-3: "tfl.gelu"(%arg0) <{approximate = true}>
// CHECK-NEXT: return
func.func @tanh_by_pow(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %c = arith.constant dense<3.0> : tensor<f32>
  %c2 = arith.constant dense<0.044715> : tensor<f32>
  %c3 = arith.constant dense<0.79788456> : tensor<f32>
  %c4 = arith.constant dense<1.0> : tensor<f32>
  %c5 = arith.constant dense<0.5> : tensor<f32>
  %0 = "tfl.pow"(%x, %c) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%0, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %2 = "tfl.add"(%x, %1) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %3 = "tfl.mul"(%2, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %4 = "tfl.tanh"(%3) : (tensor<3xf32>) -> tensor<3xf32>
  %5 = "tfl.add"(%4, %c4) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %6 = "tfl.mul"(%x, %c5) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %7 = "tfl.mul"(%6, %5) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %8 = "tfl.mul"(%5, %c5) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %9 = "tfl.mul"(%8, %x) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %10 = "tfl.mul"(%x, %5) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %11 = "tfl.mul"(%10, %c5) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %7, %9, %11 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @tanh_by_mul(
// CHECK-COUNT-3: "tfl.gelu"(%arg0) <{approximate = true}>
// CHECK-NEXT: return
func.func @tanh_by_mul(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %c = arith.constant dense<0.044715> : tensor<f32>
  %c2 = arith.constant dense<0.79788456> : tensor<f32>
  %c3 = arith.constant dense<1.0> : tensor<f32>
  %c4 = arith.constant dense<0.5> : tensor<f32>
  %0 = "tfl.mul"(%x, %x) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%0, %x) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.mul"(%1, %c) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %3 = "tfl.add"(%2, %x) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%3, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %5 = "tfl.tanh"(%4) : (tensor<3xf32>) -> tensor<3xf32>
  %6 = "tfl.add"(%5, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %7 = "tfl.mul"(%x, %c4) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %8 = "tfl.mul"(%7, %6) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %9 = "tfl.mul"(%6, %c4) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %10 = "tfl.mul"(%9, %x) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %11 = "tfl.mul"(%x, %6) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %12 = "tfl.mul"(%11, %c4) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %8, %10, %12 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @other_factor(
// CHECK-NOT: "tfl.gelu"
func.func @other_factor(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant dense<0.6> : tensor<f32>
  %c2 = arith.constant dense<0.70710678> : tensor<f32>
  %c3 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%x, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %2 = "tf.Erf"(%1) : (tensor<3xf32>) -> tensor<3xf32>
  %3 = "tfl.add"(%2, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%0, %3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %4 : tensor<3xf32>
}

// CHECK-LABEL: @other_root(
// CHECK-NOT: "tfl.gelu"
func.func @other_root(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant dense<0.5> : tensor<f32>
  %c2 = arith.constant dense<0.7071> : tensor<f32>
  %c3 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%x, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %2 = "tf.Erf"(%1) : (tensor<3xf32>) -> tensor<3xf32>
  %3 = "tfl.add"(%2, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%0, %3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %4 : tensor<3xf32>
}

// CHECK-LABEL: @other_addend(
// CHECK-NOT: "tfl.gelu"
func.func @other_addend(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant dense<0.5> : tensor<f32>
  %c2 = arith.constant dense<0.70710678> : tensor<f32>
  %c3 = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%x, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %2 = "tf.Erf"(%1) : (tensor<3xf32>) -> tensor<3xf32>
  %3 = "tfl.add"(%2, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%0, %3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %4 : tensor<3xf32>
}

// CHECK-LABEL: @other_input(
// CHECK-NOT: "tfl.gelu"
func.func @other_input(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant dense<0.5> : tensor<f32>
  %c2 = arith.constant dense<0.70710678> : tensor<f32>
  %c3 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%y, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %2 = "tf.Erf"(%1) : (tensor<3xf32>) -> tensor<3xf32>
  %3 = "tfl.add"(%2, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%0, %3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %4 : tensor<3xf32>
}

// CHECK-LABEL: @factor_widens(
// CHECK-NOT: "tfl.gelu"
func.func @factor_widens(%x: tensor<3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.5> : tensor<2x3xf32>
  %c2 = arith.constant dense<0.70710678> : tensor<f32>
  %c3 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.mul"(%x, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %2 = "tf.Erf"(%1) : (tensor<3xf32>) -> tensor<3xf32>
  %3 = "tfl.add"(%2, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%0, %3) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @activated(
// CHECK-NOT: "tfl.gelu"
func.func @activated(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant dense<0.5> : tensor<f32>
  %c2 = arith.constant dense<0.70710678> : tensor<f32>
  %c3 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%x, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %2 = "tf.Erf"(%1) : (tensor<3xf32>) -> tensor<3xf32>
  %3 = "tfl.add"(%2, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%0, %3) <{fused_activation_function = "RELU"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %4 : tensor<3xf32>
}

// CHECK-LABEL: @half_floats(
// CHECK-NOT: "tfl.gelu"
func.func @half_floats(%x: tensor<3xf16>) -> tensor<3xf16> {
  %c = arith.constant dense<0.5> : tensor<f16>
  %c2 = arith.constant dense<0.70710678> : tensor<f16>
  %c3 = arith.constant dense<1.0> : tensor<f16>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<3xf16>, tensor<f16>) -> tensor<3xf16>
  %1 = "tfl.mul"(%x, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf16>, tensor<f16>) -> tensor<3xf16>
  %2 = "tf.Erf"(%1) : (tensor<3xf16>) -> tensor<3xf16>
  %3 = "tfl.add"(%2, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf16>, tensor<f16>) -> tensor<3xf16>
  %4 = "tfl.mul"(%0, %3) <{fused_activation_function = "NONE"}> : (tensor<3xf16>, tensor<3xf16>) -> tensor<3xf16>
  return %4 : tensor<3xf16>
}

// CHECK-LABEL: @other_power(
// CHECK-NOT: "tfl.gelu"
func.func @other_power(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant dense<0.5> : tensor<f32>
  %c2 = arith.constant dense<2.0> : tensor<f32>
  %c3 = arith.constant dense<0.044715> : tensor<f32>
  %c4 = arith.constant dense<0.79788456> : tensor<f32>
  %c5 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.pow"(%x, %c2) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %2 = "tfl.mul"(%1, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %3 = "tfl.add"(%x, %2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%3, %c4) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %5 = "tfl.tanh"(%4) : (tensor<3xf32>) -> tensor<3xf32>
  %6 = "tfl.add"(%5, %c5) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %7 = "tfl.mul"(%0, %6) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %7 : tensor<3xf32>
}

// CHECK-LABEL: @other_coefficient(
// CHECK-NOT: "tfl.gelu"
func.func @other_coefficient(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant dense<0.5> : tensor<f32>
  %c2 = arith.constant dense<3.0> : tensor<f32>
  %c3 = arith.constant dense<0.04> : tensor<f32>
  %c4 = arith.constant dense<0.79788456> : tensor<f32>
  %c5 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.pow"(%x, %c2) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %2 = "tfl.mul"(%1, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %3 = "tfl.add"(%x, %2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%3, %c4) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %5 = "tfl.tanh"(%4) : (tensor<3xf32>) -> tensor<3xf32>
  %6 = "tfl.add"(%5, %c5) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %7 = "tfl.mul"(%0, %6) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %7 : tensor<3xf32>
}

// CHECK-LABEL: @other_slope(
// CHECK-NOT: "tfl.gelu"
func.func @other_slope(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant dense<0.5> : tensor<f32>
  %c2 = arith.constant dense<3.0> : tensor<f32>
  %c3 = arith.constant dense<0.044715> : tensor<f32>
  %c4 = arith.constant dense<0.8> : tensor<f32>
  %c5 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.pow"(%x, %c2) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %2 = "tfl.mul"(%1, %c3) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %3 = "tfl.add"(%x, %2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%3, %c4) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %5 = "tfl.tanh"(%4) : (tensor<3xf32>) -> tensor<3xf32>
  %6 = "tfl.add"(%5, %c5) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %7 = "tfl.mul"(%0, %6) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %7 : tensor<3xf32>
}

// The first two have the constant factor on the input, on the gate and on their product.

// CHECK-LABEL: @by_mul(
// CHECK-COUNT-3: "tfl.hard_swish"(%arg0)
// CHECK-NEXT: return
func.func @by_mul(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %c = arith.constant dense<3.0> : tensor<f32>
  %c2 = arith.constant dense<0.166666672> : tensor<f32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "RELU6"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%x, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %2 = "tfl.mul"(%1, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %3 = "tfl.mul"(%0, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%3, %x) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %5 = "tfl.mul"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %6 = "tfl.mul"(%5, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %2, %4, %6 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @by_div(
// CHECK-COUNT-3: "tfl.hard_swish"(%arg0)
// CHECK-NEXT: return
func.func @by_div(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %c = arith.constant dense<3.0> : tensor<f32>
  %c2 = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "RELU6"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.div"(%x, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %2 = "tfl.mul"(%1, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %3 = "tfl.div"(%0, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %4 = "tfl.mul"(%3, %x) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %5 = "tfl.mul"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %6 = "tfl.div"(%5, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %2, %4, %6 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @other_shift(
// CHECK-NOT: "tfl.hard_swish"
func.func @other_shift(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %c2 = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "RELU6"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.div"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// CHECK-LABEL: @hard_swish_other_factor(
// CHECK-NOT: "tfl.hard_swish"
func.func @hard_swish_other_factor(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant dense<3.0> : tensor<f32>
  %c2 = arith.constant dense<0.1666> : tensor<f32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "RELU6"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.mul"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// CHECK-LABEL: @hard_swish_other_input(
// CHECK-NOT: "tfl.hard_swish"
func.func @hard_swish_other_input(%x: tensor<3xf32>, %y: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant dense<3.0> : tensor<f32>
  %c2 = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.add"(%y, %c) <{fused_activation_function = "RELU6"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.div"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// CHECK-LABEL: @plain_relu(
// CHECK-NOT: "tfl.hard_swish"
func.func @plain_relu(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c = arith.constant dense<3.0> : tensor<f32>
  %c2 = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "RELU"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.div"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %2 : tensor<3xf32>
}

// CHECK-LABEL: @shift_widens(
// CHECK-NOT: "tfl.hard_swish"
func.func @shift_widens(%x: tensor<3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<3.0> : tensor<2x1xf32>
  %c2 = arith.constant dense<6.0> : tensor<f32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "RELU6"}> : (tensor<3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  %1 = "tfl.mul"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.div"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @divisor_widens(
// CHECK-NOT: "tfl.hard_swish"
func.func @divisor_widens(%x: tensor<3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<3.0> : tensor<f32>
  %c2 = arith.constant dense<6.0> : tensor<2x1xf32>
  %0 = "tfl.add"(%x, %c) <{fused_activation_function = "RELU6"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tfl.mul"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.div"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}
