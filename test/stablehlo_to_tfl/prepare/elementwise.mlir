// RUN: graft-opt %s --tfl-prepare-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @unary(
// CHECK-NEXT: "tf.Exp"(%arg0)
// CHECK-NEXT: return
func.func @unary(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = stablehlo.exponential %x : tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @unary_of_broadcast(
// CHECK-NEXT: "tf.Exp"(%arg0)
// CHECK-NEXT: "tf.BroadcastTo"
// CHECK-NEXT: return
func.func @unary_of_broadcast(%x: tensor<f32>) -> tensor<2xf32> {
  %t = stablehlo.broadcast_in_dim %x, dims = [] : (tensor<f32>) -> tensor<2xf32>
  %r = stablehlo.exponential %t : tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @magnitude(
// CHECK-NEXT: "tf.ComplexAbs"(%arg0)
// CHECK-NEXT: return
func.func @magnitude(%x: tensor<2xcomplex<f32>>) -> tensor<2xf32> {
  %r = stablehlo.abs %x : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @abs(
// CHECK-NEXT: "tf.Abs"(%arg0)
// CHECK-NEXT: return
func.func @abs(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = stablehlo.abs %x : tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @one_broadcast(
// CHECK-NEXT: "tf.Sub"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @one_broadcast(%x: tensor<2x3xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %t = stablehlo.broadcast_in_dim %y, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
  %r = stablehlo.subtract %x, %t : tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @two_broadcasts(
// CHECK-NEXT: "tf.AddV2"(%arg0, %arg1)
// CHECK-NEXT: "tf.BroadcastTo"
// CHECK-NEXT: return
func.func @two_broadcasts(%x: tensor<f32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %s = stablehlo.broadcast_in_dim %x, dims = [] : (tensor<f32>) -> tensor<2x3xf32>
  %t = stablehlo.broadcast_in_dim %y, dims = [1] : (tensor<3xf32>) -> tensor<2x3xf32>
  %r = stablehlo.add %s, %t : tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @divide(
// CHECK-NEXT: "tf.RealDiv"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @divide(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %r = stablehlo.divide %x, %y : tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @add_booleans(
// CHECK-NEXT: "tf.LogicalOr"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @add_booleans(%x: tensor<2xi1>, %y: tensor<2xi1>) -> tensor<2xi1> {
  %r = stablehlo.add %x, %y : tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @xor_booleans(
// CHECK-NEXT: "tf.NotEqual"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @xor_booleans(%x: tensor<2xi1>, %y: tensor<2xi1>) -> tensor<2xi1> {
  %r = stablehlo.xor %x, %y : tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @not(
// CHECK-NEXT: "tf.LogicalNot"(%arg0)
// CHECK-NEXT: return
func.func @not(%x: tensor<2xi1>) -> tensor<2xi1> {
  %r = stablehlo.not %x : tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @compare_lt(
// CHECK-NEXT: "tf.Less"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @compare_lt(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xi1> {
  %r = stablehlo.compare LT, %x, %y : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @compare_ne(
// CHECK-NEXT: "tf.NotEqual"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @compare_ne(%x: tensor<2xi32>, %y: tensor<2xi32>) -> tensor<2xi1> {
  %r = stablehlo.compare NE, %x, %y : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @compare_ge(
// CHECK-NEXT: "tf.Cast"(%arg0)
// CHECK-NEXT: "tf.Cast"(%arg1)
// CHECK-NEXT: "tf.GreaterEqual"
// CHECK-NEXT: return
func.func @compare_ge(%x: tensor<2xi1>, %y: tensor<2xi1>) -> tensor<2xi1> {
  %r = stablehlo.compare GE, %x, %y : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @select(
// CHECK-NEXT: "tf.SelectV2"(%arg0, %arg1, %arg2)
// CHECK-NEXT: return
func.func @select(%c: tensor<i1>, %x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %r = stablehlo.select %c, %x, %y : tensor<i1>, tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @clamp(
// CHECK-NEXT: "tf.Maximum"(%arg1, %arg0)
// CHECK-NEXT: "tf.Minimum"(%{{.*}}, %arg2)
// CHECK-NEXT: return
func.func @clamp(%low: tensor<f32>, %x: tensor<2xf32>, %high: tensor<f32>) -> tensor<2xf32> {
  %r = stablehlo.clamp %low, %x, %high : (tensor<f32>, tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @to_integer(
// CHECK-NEXT: "tf.Equal"(%arg0, %arg0)
// CHECK-NEXT: "tf.SelectV2"(%{{.*}}, %arg0, %{{.*}})
// CHECK-NEXT: "tf.Cast"
// CHECK-NEXT: return
func.func @to_integer(%x: tensor<2xf32>) -> tensor<2xi32> {
  %r = stablehlo.convert %x : (tensor<2xf32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @to_narrow_integer(
// CHECK-NEXT: "tf.Equal"(%arg0, %arg0)
// CHECK-NEXT: "tf.SelectV2"(%{{.*}}, %arg0, %{{.*}})
// CHECK-NEXT: "tf.Maximum"
// CHECK-NEXT: "tf.Minimum"
// CHECK-NEXT: "tf.Cast"
// CHECK-NEXT: return
func.func @to_narrow_integer(%x: tensor<2xf32>) -> tensor<2xi8> {
  %r = stablehlo.convert %x : (tensor<2xf32>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}

// CHECK-LABEL: @to_wide_integer(
// CHECK-NEXT: "tf.Equal"(%arg0, %arg0)
// CHECK-NEXT: "tf.SelectV2"(%{{.*}}, %arg0, %{{.*}})
// CHECK-NEXT: "tf.Less"
// CHECK-NEXT: "tf.Maximum"
// CHECK-NEXT: "tf.Cast"
// CHECK-NEXT: "tf.SelectV2"
// CHECK-NEXT: return
func.func @to_wide_integer(%x: tensor<2xf32>) -> tensor<2xi64> {
  %r = stablehlo.convert %x : (tensor<2xf32>) -> tensor<2xi64>
  return %r : tensor<2xi64>
}

// CHECK-LABEL: @to_float(
// CHECK-NEXT: "tf.Cast"(%arg0)
// CHECK-NEXT: return
func.func @to_float(%x: tensor<2xi8>) -> tensor<2xf32> {
  %r = stablehlo.convert %x : (tensor<2xi8>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @lowest_bound(
// CHECK-NEXT: return %arg0
func.func @lowest_bound(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c = stablehlo.constant dense<0xFF800000> : tensor<2xf32>
  %r = stablehlo.maximum %c, %x : tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @finite_bound(
// CHECK-NEXT: "tf.Maximum"(%{{.*}}, %arg0)
// CHECK-NEXT: return
func.func @finite_bound(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c = stablehlo.constant dense<-1.0e30> : tensor<2xf32>
  %r = stablehlo.maximum %c, %x : tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @one_nan(
// CHECK-NEXT: return %arg0
func.func @one_nan(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c = stablehlo.constant dense<0x7FC00000> : tensor<f32>
  %t = "tf.NotEqual"(%x, %x) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %r = "tf.SelectV2"(%t, %c, %x) : (tensor<2xi1>, tensor<f32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @one_zero(
// CHECK-NEXT: return %arg0
func.func @one_zero(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c = stablehlo.constant dense<0.0> : tensor<f32>
  %t = "tf.Equal"(%x, %c) : (tensor<2xf32>, tensor<f32>) -> tensor<2xi1>
  %r = "tf.SelectV2"(%t, %c, %x) : (tensor<2xi1>, tensor<f32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @nan_to_zero(
// CHECK-NEXT: "tf.NotEqual"(%arg0, %arg0)
// CHECK-NEXT: "tf.SelectV2"(%{{.*}}, %arg0)
// CHECK-NEXT: return
func.func @nan_to_zero(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c = stablehlo.constant dense<0.0> : tensor<f32>
  %t = "tf.NotEqual"(%x, %x) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %r = "tf.SelectV2"(%t, %c, %x) : (tensor<2xi1>, tensor<f32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @zero_that_broadcasts(
// CHECK-NEXT: "tf.Equal"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.SelectV2"(%{{.*}}, %arg0)
// CHECK-NEXT: return
func.func @zero_that_broadcasts(%x: tensor<2xf32>) -> tensor<3x2xf32> {
  %c = stablehlo.constant dense<0.0> : tensor<3x2xf32>
  %t = "tf.Equal"(%x, %c) : (tensor<2xf32>, tensor<3x2xf32>) -> tensor<3x2xi1>
  %r = "tf.SelectV2"(%t, %c, %x) : (tensor<3x2xi1>, tensor<3x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}
