// RUN: graft-opt %s --tfl-legalize-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @elu(
// CHECK-NEXT: "tfl.elu"(%arg0)
// CHECK-NEXT: return
func.func @elu(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = stablehlo.constant dense<0.0> : tensor<f32>
  %1 = "tf.Greater"(%x, %c0) : (tensor<4xf32>, tensor<f32>) -> tensor<4xi1>
  %c2 = stablehlo.constant dense<1.0> : tensor<f32>
  %3 = "tf.SelectV2"(%1, %c0, %x) : (tensor<4xi1>, tensor<f32>, tensor<4xf32>) -> tensor<4xf32>
  %4 = "tf.Expm1"(%3) : (tensor<4xf32>) -> tensor<4xf32>
  %5 = "tf.Mul"(%c2, %4) : (tensor<f32>, tensor<4xf32>) -> tensor<4xf32>
  %6 = "tf.SelectV2"(%1, %x, %5) : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %6 : tensor<4xf32>
}

// CHECK-LABEL: @selu(
// CHECK-NEXT: "tfl.elu"(%arg0)
// CHECK-NEXT: "tfl.leaky_relu"
// CHECK-NEXT: return
func.func @selu(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = stablehlo.constant dense<0.0> : tensor<f32>
  %1 = "tf.Greater"(%x, %c0) : (tensor<4xf32>, tensor<f32>) -> tensor<4xi1>
  %c2 = stablehlo.constant dense<1.67> : tensor<f32>
  %3 = "tf.SelectV2"(%1, %c0, %x) : (tensor<4xi1>, tensor<f32>, tensor<4xf32>) -> tensor<4xf32>
  %4 = "tf.Expm1"(%3) : (tensor<4xf32>) -> tensor<4xf32>
  %5 = "tf.Mul"(%c2, %4) : (tensor<f32>, tensor<4xf32>) -> tensor<4xf32>
  %6 = "tf.SelectV2"(%1, %x, %5) : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %6 : tensor<4xf32>
}

// CHECK-LABEL: @other_edge(
// CHECK-NOT: tfl.elu
func.func @other_edge(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = stablehlo.constant dense<0.0> : tensor<f32>
  %c1 = stablehlo.constant dense<1.0> : tensor<f32>
  %2 = "tf.Greater"(%x, %c1) : (tensor<4xf32>, tensor<f32>) -> tensor<4xi1>
  %c3 = stablehlo.constant dense<1.0> : tensor<f32>
  %4 = "tf.SelectV2"(%2, %c0, %x) : (tensor<4xi1>, tensor<f32>, tensor<4xf32>) -> tensor<4xf32>
  %5 = "tf.Expm1"(%4) : (tensor<4xf32>) -> tensor<4xf32>
  %6 = "tf.Mul"(%c3, %5) : (tensor<f32>, tensor<4xf32>) -> tensor<4xf32>
  %7 = "tf.SelectV2"(%2, %x, %6) : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %7 : tensor<4xf32>
}

// CHECK-LABEL: @infinite_slope(
// CHECK-NOT: tfl.elu
func.func @infinite_slope(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = stablehlo.constant dense<0.0> : tensor<f32>
  %1 = "tf.Greater"(%x, %c0) : (tensor<4xf32>, tensor<f32>) -> tensor<4xi1>
  %c2 = stablehlo.constant dense<0x7F800000> : tensor<f32>
  %3 = "tf.SelectV2"(%1, %c0, %x) : (tensor<4xi1>, tensor<f32>, tensor<4xf32>) -> tensor<4xf32>
  %4 = "tf.Expm1"(%3) : (tensor<4xf32>) -> tensor<4xf32>
  %5 = "tf.Mul"(%c2, %4) : (tensor<f32>, tensor<4xf32>) -> tensor<4xf32>
  %6 = "tf.SelectV2"(%1, %x, %5) : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %6 : tensor<4xf32>
}

// CHECK-LABEL: @wider_slope(
// CHECK-NOT: tfl.elu
func.func @wider_slope(%x: tensor<4xf32>) -> tensor<2x4xf32> {
  %c0 = stablehlo.constant dense<0.0> : tensor<f32>
  %1 = "tf.Greater"(%x, %c0) : (tensor<4xf32>, tensor<f32>) -> tensor<4xi1>
  %c2 = stablehlo.constant dense<1.0> : tensor<2x4xf32>
  %3 = "tf.SelectV2"(%1, %c0, %x) : (tensor<4xi1>, tensor<f32>, tensor<4xf32>) -> tensor<4xf32>
  %4 = "tf.Expm1"(%3) : (tensor<4xf32>) -> tensor<4xf32>
  %5 = "tf.Mul"(%c2, %4) : (tensor<2x4xf32>, tensor<4xf32>) -> tensor<2x4xf32>
  %6 = "tf.SelectV2"(%1, %x, %5) : (tensor<4xi1>, tensor<4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
  return %6 : tensor<2x4xf32>
}

// CHECK-LABEL: @softplus(
// CHECK-NEXT: "tfl.minimum"(%arg0
// CHECK-NOT: tfl.select
func.func @softplus(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = stablehlo.constant dense<0.0> : tensor<f32>
  %1 = "tf.Sub"(%x, %c0) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %2 = "tf.Abs"(%1) : (tensor<4xf32>) -> tensor<4xf32>
  %3 = "tf.Neg"(%2) : (tensor<4xf32>) -> tensor<4xf32>
  %4 = "tf.Exp"(%3) : (tensor<4xf32>) -> tensor<4xf32>
  %5 = "tf.Log1p"(%4) : (tensor<4xf32>) -> tensor<4xf32>
  %6 = "tf.NotEqual"(%1, %1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  %7 = "tf.AddV2"(%x, %c0) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %8 = "tf.Maximum"(%x, %c0) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %9 = "tf.AddV2"(%8, %5) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %10 = "tf.SelectV2"(%6, %7, %9) : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %10 : tensor<4xf32>
}

// CHECK-LABEL: @other_addend(
// CHECK: tfl.select
func.func @other_addend(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = stablehlo.constant dense<1.0> : tensor<f32>
  %1 = "tf.Sub"(%x, %c0) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %2 = "tf.Abs"(%1) : (tensor<4xf32>) -> tensor<4xf32>
  %3 = "tf.Neg"(%2) : (tensor<4xf32>) -> tensor<4xf32>
  %4 = "tf.Exp"(%3) : (tensor<4xf32>) -> tensor<4xf32>
  %5 = "tf.Log1p"(%4) : (tensor<4xf32>) -> tensor<4xf32>
  %6 = "tf.NotEqual"(%1, %1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
  %7 = "tf.AddV2"(%x, %c0) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %8 = "tf.Maximum"(%x, %c0) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %9 = "tf.AddV2"(%8, %5) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %10 = "tf.SelectV2"(%6, %7, %9) : (tensor<4xi1>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %10 : tensor<4xf32>
}

// CHECK-LABEL: @any_length(
// CHECK-NEXT: "tfl.softmax"(%arg0)
func.func @any_length(%x: tensor<2x?x?xf32>) -> tensor<2x?x?xf32> {
  %axes = stablehlo.constant dense<2> : tensor<1xi32>
  %0 = "tf.Max"(%x, %axes) <{keep_dims = true}> : (tensor<2x?x?xf32>, tensor<1xi32>) -> tensor<2x?x1xf32>
  %1 = "tf.Sub"(%x, %0) : (tensor<2x?x?xf32>, tensor<2x?x1xf32>) -> tensor<2x?x?xf32>
  %2 = "tf.Exp"(%1) : (tensor<2x?x?xf32>) -> tensor<2x?x?xf32>
  %3 = "tf.Sum"(%2, %axes) <{keep_dims = true}> : (tensor<2x?x?xf32>, tensor<1xi32>) -> tensor<2x?x1xf32>
  %4 = "tf.RealDiv"(%2, %3) : (tensor<2x?x?xf32>, tensor<2x?x1xf32>) -> tensor<2x?x?xf32>
  return %4 : tensor<2x?x?xf32>
}

// CHECK-LABEL: @other_axis(
// CHECK-NOT: tfl.softmax
func.func @other_axis(%x: tensor<2x?x?xf32>) -> tensor<2x?x?xf32> {
  %axes = stablehlo.constant dense<1> : tensor<1xi32>
  %0 = "tf.Max"(%x, %axes) <{keep_dims = true}> : (tensor<2x?x?xf32>, tensor<1xi32>) -> tensor<2x1x?xf32>
  %1 = "tf.Sub"(%x, %0) : (tensor<2x?x?xf32>, tensor<2x1x?xf32>) -> tensor<2x?x?xf32>
  %2 = "tf.Exp"(%1) : (tensor<2x?x?xf32>) -> tensor<2x?x?xf32>
  %3 = "tf.Sum"(%2, %axes) <{keep_dims = true}> : (tensor<2x?x?xf32>, tensor<1xi32>) -> tensor<2x1x?xf32>
  %4 = "tf.RealDiv"(%2, %3) : (tensor<2x?x?xf32>, tensor<2x1x?xf32>) -> tensor<2x?x?xf32>
  return %4 : tensor<2x?x?xf32>
}

// CHECK-LABEL: @known_length(
// CHECK-NOT: tfl.softmax
func.func @known_length(%x: tensor<2x?x3xf32>) -> tensor<2x?x3xf32> {
  %axes = stablehlo.constant dense<2> : tensor<1xi32>
  %0 = "tf.Max"(%x, %axes) <{keep_dims = true}> : (tensor<2x?x3xf32>, tensor<1xi32>) -> tensor<2x?x1xf32>
  %1 = "tf.Sub"(%x, %0) : (tensor<2x?x3xf32>, tensor<2x?x1xf32>) -> tensor<2x?x3xf32>
  %2 = "tf.Exp"(%1) : (tensor<2x?x3xf32>) -> tensor<2x?x3xf32>
  %3 = "tf.Sum"(%2, %axes) <{keep_dims = true}> : (tensor<2x?x3xf32>, tensor<1xi32>) -> tensor<2x?x1xf32>
  %4 = "tf.RealDiv"(%2, %3) : (tensor<2x?x3xf32>, tensor<2x?x1xf32>) -> tensor<2x?x3xf32>
  return %4 : tensor<2x?x3xf32>
}
