// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @floats(
// CHECK-NEXT: %[[V0:.*]] = "tfl.abs"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tfl.ceil"(%arg0)
// CHECK-NEXT: %[[V2:.*]] = "tfl.cos"(%arg0)
// CHECK-NEXT: %[[V3:.*]] = "tfl.elu"(%arg0)
// CHECK-NEXT: %[[V4:.*]] = "tfl.exp"(%arg0)
// CHECK-NEXT: %[[V5:.*]] = "tfl.floor"(%arg0)
// CHECK-NEXT: %[[V6:.*]] = "tfl.neg"(%arg0)
// CHECK-NEXT: %[[V7:.*]] = "tfl.relu"(%arg0)
// CHECK-NEXT: %[[V8:.*]] = "tfl.relu6"(%arg0)
// CHECK-NEXT: %[[V9:.*]] = "tfl.round"(%arg0)
// CHECK-NEXT: %[[V10:.*]] = "tfl.logistic"(%arg0)
// CHECK-NEXT: %[[V11:.*]] = "tfl.sign"(%arg0)
// CHECK-NEXT: %[[V12:.*]] = "tfl.sin"(%arg0)
// CHECK-NEXT: %[[V13:.*]] = "tfl.square"(%arg0)
// CHECK-NEXT: %[[V14:.*]] = "tfl.tanh"(%arg0)
// CHECK-NEXT: %[[V15:.*]] = "tfl.zeros_like"(%arg0)
// CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[V8]], %[[V9]], %[[V10]], %[[V11]], %[[V12]], %[[V13]], %[[V14]], %[[V15]]
func.func @floats(%arg0: tensor<6xf32>) -> (tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>) {
  %0 = "tf.Abs"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  %1 = "tf.Ceil"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  %2 = "tf.Cos"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  %3 = "tf.Elu"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  %4 = "tf.Exp"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  %5 = "tf.Floor"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  %6 = "tf.Neg"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  %7 = "tf.Relu"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  %8 = "tf.Relu6"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  %9 = "tf.Rint"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  %10 = "tf.Sigmoid"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  %11 = "tf.Sign"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  %12 = "tf.Sin"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  %13 = "tf.Square"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  %14 = "tf.Tanh"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  %15 = "tf.ZerosLike"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15 : tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>, tensor<6xf32>
}

// CHECK-LABEL: @roots_and_logarithm(
// CHECK-NEXT: %[[V0:.*]] = "tfl.log"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tfl.rsqrt"(%arg0)
// CHECK-NEXT: %[[V2:.*]] = "tfl.sqrt"(%arg0)
// CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]]
func.func @roots_and_logarithm(%arg0: tensor<6xf32>) -> (tensor<6xf32>, tensor<6xf32>, tensor<6xf32>) {
  %0 = "tf.Log"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  %1 = "tf.Rsqrt"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  %2 = "tf.Sqrt"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0, %1, %2 : tensor<6xf32>, tensor<6xf32>, tensor<6xf32>
}

// CHECK-LABEL: @round(
// CHECK-NEXT: %[[V0:.*]] = "tfl.round"(%arg0)
// CHECK-NEXT: return %[[V0]]
func.func @round(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "tf.Round"(%arg0) : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @logical_not(
// CHECK-NEXT: %[[V0:.*]] = "tfl.logical_not"(%arg0)
// CHECK-NEXT: return %[[V0]]
func.func @logical_not(%arg0: tensor<4xi1>) -> tensor<4xi1> {
  %0 = "tf.LogicalNot"(%arg0) : (tensor<4xi1>) -> tensor<4xi1>
  return %0 : tensor<4xi1>
}

// CHECK-LABEL: @complex_parts(
// CHECK-NEXT: %[[V0:.*]] = "tfl.complex_abs"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tfl.imag"(%arg0)
// CHECK-NEXT: %[[V2:.*]] = "tfl.real"(%arg0)
// CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]]
func.func @complex_parts(%arg0: tensor<3xcomplex<f32>>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %0 = "tf.ComplexAbs"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<3xf32>
  %1 = "tf.Imag"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<3xf32>
  %2 = "tf.Real"(%arg0) : (tensor<3xcomplex<f32>>) -> tensor<3xf32>
  return %0, %1, %2 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @leaky_relu(
// CHECK-NEXT: %[[V0:.*]] = "tfl.leaky_relu"(%arg0) <{alpha = 2.500000e-01 : f32}>
// CHECK-NEXT: return %[[V0]]
func.func @leaky_relu(%arg0: tensor<6xf32>) -> tensor<6xf32> {
  %0 = "tf.LeakyRelu"(%arg0) {alpha = 0.25 : f32} : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// CHECK-LABEL: @bucketize(
// CHECK-NEXT: %[[V0:.*]] = "tfl.bucketize"(%arg0) <{boundaries = [-1.000000e+00 : f32, 1.000000e+00 : f32]}>
// CHECK-NEXT: return %[[V0]]
func.func @bucketize(%arg0: tensor<6xf32>) -> tensor<6xi32> {
  %0 = "tf.Bucketize"(%arg0) {boundaries = [-1.0 : f32, 1.0 : f32]} : (tensor<6xf32>) -> tensor<6xi32>
  return %0 : tensor<6xi32>
}

// CHECK-LABEL: @cast(
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg0) {{.*}} -> tensor<6xi32>
// CHECK-NEXT: return %[[V0]]
func.func @cast(%arg0: tensor<6xf32>) -> tensor<6xi32> {
  %0 = "tf.Cast"(%arg0) : (tensor<6xf32>) -> tensor<6xi32>
  return %0 : tensor<6xi32>
}

// CHECK-LABEL: @truncating_cast_stays(
// CHECK: "tf.Cast"
func.func @truncating_cast_stays(%arg0: tensor<6xf32>) -> tensor<6xf16> {
  %0 = "tf.Cast"(%arg0) {Truncate = true} : (tensor<6xf32>) -> tensor<6xf16>
  return %0 : tensor<6xf16>
}

// CHECK-LABEL: @double_stays(
// CHECK: "tf.Exp"
func.func @double_stays(%arg0: tensor<6xf64>) -> tensor<6xf64> {
  %0 = "tf.Exp"(%arg0) : (tensor<6xf64>) -> tensor<6xf64>
  return %0 : tensor<6xf64>
}

// CHECK-LABEL: @no_builtin_stays(
// CHECK: "tf.Erf"
func.func @no_builtin_stays(%arg0: tensor<6xf32>) -> tensor<6xf32> {
  %0 = "tf.Erf"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// CHECK-LABEL: @arithmetic(
// CHECK-NEXT: %[[V0:.*]] = "tfl.add"(%arg0, %arg1)
// CHECK-NEXT: %[[V1:.*]] = "tfl.sub"(%arg0, %arg1)
// CHECK-NEXT: %[[V2:.*]] = "tfl.mul"(%arg0, %arg1)
// CHECK-NEXT: %[[V3:.*]] = "tfl.div"(%arg0, %arg1)
// CHECK-NEXT: %[[V4:.*]] = "tfl.floor"(%[[V3]])
// CHECK-NEXT: %[[V5:.*]] = "tfl.floor_mod"(%arg0, %arg1)
// CHECK-NEXT: %[[V6:.*]] = "tfl.maximum"(%arg0, %arg1)
// CHECK-NEXT: %[[V7:.*]] = "tfl.minimum"(%arg0, %arg1)
// CHECK-NEXT: %[[V8:.*]] = "tfl.pow"(%arg0, %arg1)
// CHECK-NEXT: %[[V9:.*]] = "tfl.squared_difference"(%arg0, %arg1)
// CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]], %[[V6]], %[[V7]], %[[V8]], %[[V9]]
func.func @arithmetic(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = "tf.Add"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %1 = "tf.Sub"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %2 = "tf.Mul"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %3 = "tf.Div"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %4 = "tf.FloorDiv"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %5 = "tf.FloorMod"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %6 = "tf.Maximum"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %7 = "tf.Minimum"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %8 = "tf.Pow"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %9 = "tf.SquaredDifference"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @second_spellings(
// CHECK-NEXT: %[[V0:.*]] = "tfl.add"(%arg0, %arg1) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.div"(%arg0, %arg1) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @second_spellings(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = "tf.AddV2"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %1 = "tf.RealDiv"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %0, %1 : tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @comparisons(
// CHECK-NEXT: %[[V0:.*]] = "tfl.equal"(%arg0, %arg1)
// CHECK-NEXT: %[[V1:.*]] = "tfl.not_equal"(%arg0, %arg1)
// CHECK-NEXT: %[[V2:.*]] = "tfl.greater"(%arg0, %arg1)
// CHECK-NEXT: %[[V3:.*]] = "tfl.greater_equal"(%arg0, %arg1)
// CHECK-NEXT: %[[V4:.*]] = "tfl.less"(%arg0, %arg1)
// CHECK-NEXT: %[[V5:.*]] = "tfl.less_equal"(%arg0, %arg1)
// CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]], %[[V5]]
func.func @comparisons(%arg0: tensor<2x3xi32>, %arg1: tensor<3xi32>) -> (tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>) {
  %0 = "tf.Equal"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi1>
  %1 = "tf.NotEqual"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi1>
  %2 = "tf.Greater"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi1>
  %3 = "tf.GreaterEqual"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi1>
  %4 = "tf.Less"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi1>
  %5 = "tf.LessEqual"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi1>
  return %0, %1, %2, %3, %4, %5 : tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>, tensor<2x3xi1>
}

// CHECK-LABEL: @logic(
// CHECK-NEXT: %[[V0:.*]] = "tfl.logical_and"(%arg0, %arg1)
// CHECK-NEXT: %[[V1:.*]] = "tfl.logical_or"(%arg0, %arg1)
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @logic(%arg0: tensor<2x3xi1>, %arg1: tensor<3xi1>) -> (tensor<2x3xi1>, tensor<2x3xi1>) {
  %0 = "tf.LogicalAnd"(%arg0, %arg1) : (tensor<2x3xi1>, tensor<3xi1>) -> tensor<2x3xi1>
  %1 = "tf.LogicalOr"(%arg0, %arg1) : (tensor<2x3xi1>, tensor<3xi1>) -> tensor<2x3xi1>
  return %0, %1 : tensor<2x3xi1>, tensor<2x3xi1>
}

// CHECK-LABEL: @bits(
// CHECK-NEXT: %[[V0:.*]] = "tfl.bitwise_xor"(%arg0, %arg1)
// CHECK-NEXT: %[[V1:.*]] = "tfl.right_shift"(%arg0, %arg1)
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @bits(%arg0: tensor<2x3xi32>, %arg1: tensor<3xi32>) -> (tensor<2x3xi32>, tensor<2x3xi32>) {
  %0 = "tf.BitwiseXor"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi32>
  %1 = "tf.RightShift"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<3xi32>) -> tensor<2x3xi32>
  return %0, %1 : tensor<2x3xi32>, tensor<2x3xi32>
}

// CHECK-LABEL: @lenient_equality_with_scalar(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.equal"(%arg0, %[[C0]])
// CHECK-NEXT: return %[[V0]]
func.func @lenient_equality_with_scalar(%arg0: tensor<?xi32>) -> tensor<?xi1> {
  %c0 = arith.constant dense<1> : tensor<i32>
  %0 = "tf.Equal"(%arg0, %c0) {incompatible_shape_error = false} : (tensor<?xi32>, tensor<i32>) -> tensor<?xi1>
  return %0 : tensor<?xi1>
}

// CHECK-LABEL: @lenient_equality_may_give_scalar(
// CHECK: "tf.Equal"
func.func @lenient_equality_may_give_scalar(%arg0: tensor<?xi32>, %arg1: tensor<?xi32>) -> tensor<*xi1> {
  %0 = "tf.Equal"(%arg0, %arg1) {incompatible_shape_error = false} : (tensor<?xi32>, tensor<?xi32>) -> tensor<*xi1>
  return %0 : tensor<*xi1>
}

// CHECK-LABEL: @select(
// CHECK-NEXT: %[[V0:.*]] = "tfl.select"(%arg0, %arg1, %arg2)
// CHECK-NEXT: return %[[V0]]
func.func @select(%arg0: tensor<2xi1>, %arg1: tensor<2x2xf32>, %arg2: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = "tf.Select"(%arg0, %arg1, %arg2) : (tensor<2xi1>, tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: @select_v2(
// CHECK-NEXT: %[[V0:.*]] = "tfl.select_v2"(%arg0, %arg1, %arg2)
// CHECK-NEXT: return %[[V0]]
func.func @select_v2(%arg0: tensor<3xi1>, %arg1: tensor<2x3xf32>, %arg2: tensor<f32>) -> tensor<2x3xf32> {
  %0 = "tf.SelectV2"(%arg0, %arg1, %arg2) : (tensor<3xi1>, tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @floor_div_of_integers(
// CHECK-NEXT: %[[V0:.*]] = "tfl.floor_div"(%arg0, %arg1)
// CHECK-NEXT: return %[[V0]]
func.func @floor_div_of_integers(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) -> tensor<2xi32> {
  %0 = "tf.FloorDiv"(%arg0, %arg1) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: @floor_div_of_floats(
// CHECK-NEXT: %[[V0:.*]] = "tfl.div"(%arg0, %arg1)
// CHECK-NEXT: %[[V1:.*]] = "tfl.floor"(%[[V0]])
// CHECK-NEXT: return %[[V1]]
func.func @floor_div_of_floats(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.FloorDiv"(%arg0, %arg1) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
