// Where StableHLO leaves a result open, the converted graph gives what XLA does.
// RUN: graft-check --run %s --tfl-convert

// Input %arg0 (tensor<4xf32>) = [300, -300, 1.5, nan]
// Input %arg1 (tensor<3xi32>) = [-2147483648, 7, 7]
// Input %arg2 (tensor<3xi32>) = [-1, 0, -1]
// Right output (tensor<4xi8>) = [127, -128, 1, 0]
// Right output (tensor<4xui16>) = [300, 0, 1, 0]
// Right output (tensor<3xi32>) = [-2147483648, -1, -7]
// Right output (tensor<3xi32>) = [0, 7, 0]
func.func @main(%x: tensor<4xf32>, %a: tensor<3xi32>, %b: tensor<3xi32>)
    -> (tensor<4xi8>, tensor<4xui16>, tensor<3xi32>, tensor<3xi32>) {
  %0 = stablehlo.convert %x : (tensor<4xf32>) -> tensor<4xi8>
  %1 = stablehlo.convert %x : (tensor<4xf32>) -> tensor<4xui16>
  %2 = stablehlo.divide %a, %b : tensor<3xi32>
  %3 = stablehlo.remainder %a, %b : tensor<3xi32>
  return %0, %1, %2, %3 : tensor<4xi8>, tensor<4xui16>, tensor<3xi32>, tensor<3xi32>
}
