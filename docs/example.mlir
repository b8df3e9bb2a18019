// An NCHW image gets a bias and a ReLU, between transposes that cancel.
func.func @main(%image: tensor<1x3x8x8xf32>, %bias: tensor<3xf32>) -> tensor<1x8x8x3xf32> {
  %to_nchw = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %to_nhwc = arith.constant dense<[0, 2, 3, 1]> : tensor<4xi32>
  %0 = "tf.Transpose"(%image, %to_nhwc) : (tensor<1x3x8x8xf32>, tensor<4xi32>) -> tensor<1x8x8x3xf32>
  %1 = "tf.AddV2"(%0, %bias) : (tensor<1x8x8x3xf32>, tensor<3xf32>) -> tensor<1x8x8x3xf32>
  %2 = "tf.Transpose"(%1, %to_nchw) : (tensor<1x8x8x3xf32>, tensor<4xi32>) -> tensor<1x3x8x8xf32>
  %3 = "tf.Transpose"(%2, %to_nhwc) : (tensor<1x3x8x8xf32>, tensor<4xi32>) -> tensor<1x8x8x3xf32>
  %4 = "tf.Relu"(%3) : (tensor<1x8x8x3xf32>) -> tensor<1x8x8x3xf32>
  return %4 : tensor<1x8x8x3xf32>
}
