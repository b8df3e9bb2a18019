// RUN: graft-opt %s --tfl-prepare-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @divide(
// CHECK-NEXT: "tf.Equal"(%arg1, %{{.*}})
// CHECK-NEXT: "tf.Neg"
// CHECK-NEXT: "tf.SelectV2"(%{{.*}}, %arg1)
// CHECK-NEXT: "tf.Equal"(%arg1, %{{.*}})
// CHECK-NEXT: "tf.Sub"(%{{.*}}, %arg0)
// CHECK-NEXT: "tf.SelectV2"
// CHECK-NEXT: "tf.Div"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.SelectV2"
// CHECK-NEXT: "tf.SelectV2"
// CHECK-NEXT: return
func.func @divide(%x: tensor<2xi32>, %y: tensor<2xi32>) -> tensor<2xi32> {
  %r = stablehlo.divide %x, %y : tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @divide_by_constant(
// CHECK-NEXT: "tf.Div"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @divide_by_constant(%x: tensor<2xi32>) -> tensor<2xi32> {
  %y = stablehlo.constant dense<3> : tensor<2xi32>
  %r = stablehlo.divide %x, %y : tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @divide_floats(
// CHECK-NEXT: "tf.RealDiv"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @divide_floats(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %r = stablehlo.divide %x, %y : tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @integer_remainder(
// CHECK-NEXT: "tf.Equal"(%arg1, %{{.*}})
// CHECK-NEXT: "tf.Neg"
// CHECK-NEXT: "tf.SelectV2"(%{{.*}}, %arg1)
// CHECK-NEXT: "tf.Equal"(%arg1, %{{.*}})
// CHECK-NEXT: "tf.Sub"(%{{.*}}, %arg0)
// CHECK-NEXT: "tf.SelectV2"
// CHECK-NEXT: "tf.Div"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.SelectV2"
// CHECK-NEXT: "tf.SelectV2"
// CHECK-NEXT: "tf.Mul"(%{{.*}}, %arg1)
// CHECK-NEXT: "tf.Sub"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @integer_remainder(%x: tensor<2xi32>, %y: tensor<2xi32>) -> tensor<2xi32> {
  %r = stablehlo.remainder %x, %y : tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @remainder(
// CHECK-NEXT: "tf.Abs"(%arg0)
// CHECK-NEXT: "tf.Abs"(%arg1)
// CHECK-NEXT: "tf.FloorMod"
// CHECK-NEXT: "tf.Sign"(%arg0)
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: return
func.func @remainder(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %r = stablehlo.remainder %x, %y : tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @round(
// CHECK-NEXT: "tf.Abs"(%arg0)
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.Floor"
// CHECK-NEXT: "tf.Sign"(%arg0)
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: return
func.func @round(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = stablehlo.round_nearest_afz %x : tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @round_halves(
// CHECK-NEXT: "stablehlo.round_nearest_afz"(%arg0)
// CHECK-NEXT: return
func.func @round_halves(%x: tensor<2xf16>) -> tensor<2xf16> {
  %r = stablehlo.round_nearest_afz %x : tensor<2xf16>
  return %r : tensor<2xf16>
}

// CHECK-LABEL: @cbrt(
// CHECK-NEXT: "tf.Sign"(%arg0)
// CHECK-NEXT: "tf.Abs"(%arg0)
// CHECK-NEXT: "tf.Pow"
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: return
func.func @cbrt(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = stablehlo.cbrt %x : tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @cbrt_of_halves(
// CHECK-NEXT: "stablehlo.cbrt"(%arg0)
// CHECK-NEXT: return
func.func @cbrt_of_halves(%x: tensor<2xf16>) -> tensor<2xf16> {
  %r = stablehlo.cbrt %x : tensor<2xf16>
  return %r : tensor<2xf16>
}

// CHECK-LABEL: @acos(
// CHECK-NEXT: "tf.Sub"(%{{.*}}, %arg0)
// CHECK-NEXT: "tf.AddV2"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: "tf.Sqrt"
// CHECK-NEXT: "tf.Atan2"(%{{.*}}, %arg0)
// CHECK-NEXT: return
func.func @acos(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = chlo.acos %x : tensor<2xf32> -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @acos_of_halves(
// CHECK-NEXT: "chlo.acos"(%arg0)
// CHECK-NEXT: return
func.func @acos_of_halves(%x: tensor<2xf16>) -> tensor<2xf16> {
  %r = chlo.acos %x : tensor<2xf16> -> tensor<2xf16>
  return %r : tensor<2xf16>
}

// CHECK-LABEL: @acosh(
// CHECK-NEXT: "tf.Log"(%arg0)
// CHECK-NEXT: "tf.Minimum"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.Sub"
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: "tf.Sqrt"
// CHECK-NEXT: "tf.RealDiv"
// CHECK-NEXT: "tf.Log1p"
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: return
func.func @acosh(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = chlo.acosh %x : tensor<2xf32> -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @acosh_of_halves(
// CHECK-NEXT: "chlo.acosh"(%arg0)
// CHECK-NEXT: return
func.func @acosh_of_halves(%x: tensor<2xf16>) -> tensor<2xf16> {
  %r = chlo.acosh %x : tensor<2xf16> -> tensor<2xf16>
  return %r : tensor<2xf16>
}

// CHECK-LABEL: @asin(
// CHECK-NEXT: "tf.Sub"(%{{.*}}, %arg0)
// CHECK-NEXT: "tf.AddV2"(%arg0, %{{.*}})
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: "tf.Sqrt"
// CHECK-NEXT: "tf.Atan2"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @asin(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = chlo.asin %x : tensor<2xf32> -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @asin_of_halves(
// CHECK-NEXT: "chlo.asin"(%arg0)
// CHECK-NEXT: return
func.func @asin_of_halves(%x: tensor<2xf16>) -> tensor<2xf16> {
  %r = chlo.asin %x : tensor<2xf16> -> tensor<2xf16>
  return %r : tensor<2xf16>
}

// CHECK-LABEL: @asinh(
// CHECK-NEXT: "tf.Sign"(%arg0)
// CHECK-NEXT: "tf.Abs"(%arg0)
// CHECK-NEXT: "tf.Less"
// CHECK-NEXT: "tf.Square"(%arg0)
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.Sqrt"
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.RealDiv"
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.Log1p"
// CHECK-NEXT: "tf.Log"
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.SelectV2"
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: return
func.func @asinh(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = chlo.asinh %x : tensor<2xf32> -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @asinh_of_halves(
// CHECK-NEXT: "chlo.asinh"(%arg0)
// CHECK-NEXT: return
func.func @asinh_of_halves(%x: tensor<2xf16>) -> tensor<2xf16> {
  %r = chlo.asinh %x : tensor<2xf16> -> tensor<2xf16>
  return %r : tensor<2xf16>
}

// CHECK-LABEL: @atan(
// CHECK-NEXT: "tf.Atan2"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @atan(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = chlo.atan %x : tensor<2xf32> -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @atanh(
// CHECK-NEXT: "tf.Log1p"(%arg0)
// CHECK-NEXT: "tf.Neg"(%arg0)
// CHECK-NEXT: "tf.Log1p"
// CHECK-NEXT: "tf.Sub"
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: return
func.func @atanh(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = chlo.atanh %x : tensor<2xf32> -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @atanh_of_halves(
// CHECK-NEXT: "chlo.atanh"(%arg0)
// CHECK-NEXT: return
func.func @atanh_of_halves(%x: tensor<2xf16>) -> tensor<2xf16> {
  %r = chlo.atanh %x : tensor<2xf16> -> tensor<2xf16>
  return %r : tensor<2xf16>
}

// CHECK-LABEL: @cosh(
// CHECK-NEXT: "tf.Abs"(%arg0)
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: "tf.Exp"
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: "tf.RealDiv"
// CHECK-NEXT: "tf.RealDiv"
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: return
func.func @cosh(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = chlo.cosh %x : tensor<2xf32> -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @cosh_of_halves(
// CHECK-NEXT: "chlo.cosh"(%arg0)
// CHECK-NEXT: return
func.func @cosh_of_halves(%x: tensor<2xf16>) -> tensor<2xf16> {
  %r = chlo.cosh %x : tensor<2xf16> -> tensor<2xf16>
  return %r : tensor<2xf16>
}

// CHECK-LABEL: @sinh(
// CHECK-NEXT: "tf.Tanh"(%arg0)
// CHECK-NEXT: "tf.Abs"(%arg0)
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: "tf.Exp"
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: "tf.RealDiv"
// CHECK-NEXT: "tf.RealDiv"
// CHECK-NEXT: "tf.AddV2"
// CHECK-NEXT: "tf.Mul"
// CHECK-NEXT: return
func.func @sinh(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = chlo.sinh %x : tensor<2xf32> -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @sinh_of_halves(
// CHECK-NEXT: "chlo.sinh"(%arg0)
// CHECK-NEXT: return
func.func @sinh_of_halves(%x: tensor<2xf16>) -> tensor<2xf16> {
  %r = chlo.sinh %x : tensor<2xf16> -> tensor<2xf16>
  return %r : tensor<2xf16>
}

// CHECK-LABEL: @real_fourier(
// CHECK-NEXT: "tf.RFFT"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @real_fourier(%x: tensor<2x4xf32>) -> tensor<2x3xcomplex<f32>> {
  %r = stablehlo.fft %x, type = RFFT, length = [4] : (tensor<2x4xf32>) -> tensor<2x3xcomplex<f32>>
  return %r : tensor<2x3xcomplex<f32>>
}

// CHECK-LABEL: @complex_fourier(
// CHECK-NEXT: "stablehlo.fft"(%arg0)
// CHECK-NEXT: return
func.func @complex_fourier(%x: tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>> {
  %r = stablehlo.fft %x, type = FFT, length = [4] : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
  return %r : tensor<4xcomplex<f32>>
}
