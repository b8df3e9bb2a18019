// RUN: graft-opt %s --tfl-prepare-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @not(
// CHECK-NEXT: "tf.Cast"(%arg0)
// CHECK-NEXT: "tf.Sub"
// CHECK-NEXT: "tf.Cast"
// CHECK-NEXT: return
func.func @not(%x: tensor<2xi8>) -> tensor<2xi8> {
  %r = stablehlo.not %x : tensor<2xi8>
  return %r : tensor<2xi8>
}

// CHECK-LABEL: @not_of_booleans(
// CHECK-NEXT: "tf.LogicalNot"(%arg0)
// CHECK-NEXT: return
func.func @not_of_booleans(%x: tensor<2xi1>) -> tensor<2xi1> {
  %r = stablehlo.not %x : tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @and(
// CHECK-NEXT: "tf.RightShift"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.RightShift"(%arg1, %{{.*}})
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.BitwiseXor"
// CHECK-NEXT: "tf.Sub"
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.Sub"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.Sub"(%arg1, %{{.*}})
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: return
func.func @and(%x: tensor<2xi32>, %y: tensor<2xi32>) -> tensor<2xi32> {
  %r = stablehlo.and %x, %y : tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @and_of_booleans(
// CHECK-NEXT: "tf.LogicalAnd"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @and_of_booleans(%x: tensor<2xi1>, %y: tensor<2xi1>) -> tensor<2xi1> {
  %r = stablehlo.and %x, %y : tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @or(
// CHECK-NEXT: "tf.BitwiseXor"(%arg0, %arg1)
// CHECK-NEXT: "tf.RightShift"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.RightShift"(%arg1, %{{.*}})
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.BitwiseXor"
// CHECK-NEXT: "tf.Sub"
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.Sub"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.Sub"(%arg1, %{{.*}})
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.BitwiseXor"
// CHECK-NEXT: return
func.func @or(%x: tensor<2xi32>, %y: tensor<2xi32>) -> tensor<2xi32> {
  %r = stablehlo.or %x, %y : tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @or_of_booleans(
// CHECK-NEXT: "tf.LogicalOr"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @or_of_booleans(%x: tensor<2xi1>, %y: tensor<2xi1>) -> tensor<2xi1> {
  %r = stablehlo.or %x, %y : tensor<2xi1>
  return %r : tensor<2xi1>
}

// CHECK-LABEL: @wide_and(
// CHECK-NEXT: "tf.Bitcast"(%arg0)
// CHECK-NEXT: "tf.Bitcast"(%arg1)
// CHECK-NEXT: "tf.RightShift"
// CHECK-NEXT: "tf.RightShift"
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.BitwiseXor"
// CHECK-NEXT: "tf.Sub"
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.Sub"
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.Sub"
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.Bitcast"
// CHECK-NEXT: return
func.func @wide_and(%x: tensor<2xi64>, %y: tensor<2xi64>) -> tensor<2xi64> {
  %r = stablehlo.and %x, %y : tensor<2xi64>
  return %r : tensor<2xi64>
}

// CHECK-LABEL: @narrow_xor(
// CHECK-NEXT: "tf.BitwiseXor"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @narrow_xor(%x: tensor<2xi32>, %y: tensor<2xi32>) -> tensor<2xi32> {
  %r = stablehlo.xor %x, %y : tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @shift_left(
// CHECK-NEXT: "tf.Less"(%arg1, %{{.*}})
// CHECK-NEXT: "tf.Minimum"(%arg1, %{{.*}})
// CHECK-NEXT: "tf.SelectV2"
// CHECK-NEXT: "tf.GatherV2"
// CHECK-NEXT: "tf.Mul"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @shift_left(%x: tensor<2xi32>, %y: tensor<2xi32>) -> tensor<2xi32> {
  %r = stablehlo.shift_left %x, %y : tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @arithmetic_shift(
// CHECK-NEXT: "tf.Less"(%arg1, %{{.*}})
// CHECK-NEXT: "tf.Minimum"(%arg1, %{{.*}})
// CHECK-NEXT: "tf.SelectV2"
// CHECK-NEXT: "tf.Cast"
// CHECK-NEXT: "tf.Cast"(%arg0)
// CHECK-NEXT: "tf.Minimum"
// CHECK-NEXT: "tf.Cast"
// CHECK-NEXT: "tf.RightShift"
// CHECK-NEXT: "tf.Cast"
// CHECK-NEXT: return
func.func @arithmetic_shift(%x: tensor<2xui8>, %y: tensor<2xui8>) -> tensor<2xui8> {
  %r = stablehlo.shift_right_arithmetic %x, %y : tensor<2xui8>
  return %r : tensor<2xui8>
}

// CHECK-LABEL: @wide_arithmetic_shift(
// CHECK-NEXT: "stablehlo.shift_right_arithmetic"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @wide_arithmetic_shift(%x: tensor<2xi64>, %y: tensor<2xi64>) -> tensor<2xi64> {
  %r = stablehlo.shift_right_arithmetic %x, %y : tensor<2xi64>
  return %r : tensor<2xi64>
}

// CHECK-LABEL: @logical_shift(
// CHECK-NEXT: "tf.Less"(%arg1, %{{.*}})
// CHECK-NEXT: "tf.Minimum"(%arg1, %{{.*}})
// CHECK-NEXT: "tf.SelectV2"
// CHECK-NEXT: "tf.Less"
// CHECK-NEXT: "tf.Cast"(%arg0)
// CHECK-NEXT: "tf.Minimum"
// CHECK-NEXT: "tf.Cast"
// CHECK-NEXT: "tf.RightShift"
// CHECK-NEXT: "tf.Cast"
// CHECK-NEXT: "tf.SelectV2"
// CHECK-NEXT: return
func.func @logical_shift(%x: tensor<2xi32>, %y: tensor<2xi32>) -> tensor<2xi32> {
  %r = stablehlo.shift_right_logical %x, %y : tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @wide_logical_shift(
// CHECK-NEXT: "stablehlo.shift_right_logical"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @wide_logical_shift(%x: tensor<2xi64>, %y: tensor<2xi64>) -> tensor<2xi64> {
  %r = stablehlo.shift_right_logical %x, %y : tensor<2xi64>
  return %r : tensor<2xi64>
}
