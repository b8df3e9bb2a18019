func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "signal.invert"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "signal.invert"(%0) : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}
