// Quantized ops whose scales must fit one another, as drawn ones seldom do.

!images = tensor<?x4x4x2x!quant.uniform<i8:f32, 0.05:-3>>
!features = tensor<?x4x4x2x!quant.uniform<i8:f32, 0.1:5>>
!filter = tensor<2x2x1x2x!quant.uniform<i8<-127:127>:f32:0, {0.01, 0.02}>>
!bias = tensor<2x!quant.uniform<i32:f32:0, {0.0005, 0.001}>>

func.func @conv_2d(%x: !images) -> !features {
  %w = "tfl.pseudo_qconst"() {qtype = !filter, value = dense<[[[[90, -7]], [[3, -127]]], [[[-40, 12]], [[60, 1]]]]> : tensor<2x2x1x2xi8>} : () -> !filter
  %b = "tfl.pseudo_qconst"() {qtype = !bias, value = dense<[700, -900]> : tensor<2xi32>} : () -> !bias
  %y = "tfl.conv_2d"(%x, %w, %b) {dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "RELU6", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32} : (!images, !filter, !bias) -> !features
  return %y : !features
}

func.func @transpose_conv(%x: tensor<1x2x2x2x!quant.uniform<i8:f32, 0.05:-3>>) -> tensor<1x4x4x2x!quant.uniform<i8:f32, 0.1:5>> {
  %s = arith.constant dense<[1, 4, 4, 2]> : tensor<4xi32>
  %w = "tfl.pseudo_qconst"() {qtype = !filter, value = dense<[[[[90, -7]], [[3, -127]]], [[[-40, 12]], [[60, 1]]]]> : tensor<2x2x1x2xi8>} : () -> !filter
  %b = "tfl.pseudo_qconst"() {qtype = !bias, value = dense<[700, -900]> : tensor<2xi32>} : () -> !bias
  %y = "tfl.transpose_conv"(%s, %w, %x, %b) {fused_activation_function = "RELU", padding = "SAME", stride_h = 2 : i32, stride_w = 2 : i32} : (tensor<4xi32>, !filter, tensor<1x2x2x2x!quant.uniform<i8:f32, 0.05:-3>>, !bias) -> tensor<1x4x4x2x!quant.uniform<i8:f32, 0.1:5>>
  return %y : tensor<1x4x4x2x!quant.uniform<i8:f32, 0.1:5>>
}

!windows = tensor<1x2x1x2x!quant.uniform<i8<-127:127>:f32:3, {0.01, 0.02}>>
func.func @depthwise_conv_2d(%x: !images) -> !features {
  %w = "tfl.pseudo_qconst"() {qtype = !windows, value = dense<[[[[90, -7]], [[3, -127]]]]> : tensor<1x2x1x2xi8>} : () -> !windows
  %b = "tfl.pseudo_qconst"() {qtype = !bias, value = dense<[700, -900]> : tensor<2xi32>} : () -> !bias
  %y = "tfl.depthwise_conv_2d"(%x, %w, %b) {depth_multiplier = 1 : i32, dilation_h_factor = 2 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32} : (!images, !windows, !bias) -> !features
  return %y : !features
}

!matrix = tensor<2x2x!quant.uniform<i8<-127:127>:f32:0, {0.01, 0.02}>>
func.func @fully_connected(%x: !images) -> !features {
  %w = "tfl.pseudo_qconst"() {qtype = !matrix, value = dense<[[90, -7], [3, -127]]> : tensor<2x2xi8>} : () -> !matrix
  %b = "tfl.pseudo_qconst"() {qtype = !bias, value = dense<[700, -900]> : tensor<2xi32>} : () -> !bias
  %y = "tfl.fully_connected"(%x, %w, %b) {fused_activation_function = "RELU", keep_num_dims = true, weights_format = "DEFAULT"} : (!images, !matrix, !bias) -> !features
  return %y : !features
}

func.func @fully_connected_of_floats(%x: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %w = "tfl.pseudo_qconst"() {qtype = !matrix, value = dense<[[90, -7], [3, -127]]> : tensor<2x2xi8>} : () -> !matrix
  %b = arith.constant dense<[0.5, -2.0]> : tensor<2xf32>
  %y = "tfl.fully_connected"(%x, %w, %b) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"} : (tensor<?x2xf32>, !matrix, tensor<2xf32>) -> tensor<?x2xf32>
  return %y : tensor<?x2xf32>
}

!wide = tensor<?x2x!quant.uniform<i16:f32, 0.0001>>
!wide_bias = tensor<2x!quant.uniform<i64:f32:0, {0.000001, 0.000002}>>
func.func @fully_connected_of_16_bits(%x: !wide) -> !wide {
  %w = "tfl.pseudo_qconst"() {qtype = !matrix, value = dense<[[90, -7], [3, -27]]> : tensor<2x2xi8>} : () -> !matrix
  %b = "tfl.pseudo_qconst"() {qtype = !wide_bias, value = dense<[70000, -90000]> : tensor<2xi64>} : () -> !wide_bias
  %y = "tfl.fully_connected"(%x, %w, %b) {fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"} : (!wide, !matrix, !wide_bias) -> !wide
  return %y : !wide
}

!shares = tensor<?x4x4x2x!quant.uniform<i8:f32, 0.00390625:-128>>
!logarithms = tensor<?x4x4x2x!quant.uniform<i8:f32, 0.0625:127>>
!units = tensor<?x4x4x2x!quant.uniform<i8:f32, 0.0078125>>
func.func @fixed_grids(%x: !images) -> (!shares, !shares, !logarithms, !units, !units) {
  %0 = "tfl.logistic"(%x) : (!images) -> !shares
  %1 = "tfl.softmax"(%x) {beta = 0.5 : f32} : (!images) -> !shares
  %2 = "tfl.log_softmax"(%x) : (!images) -> !logarithms
  %3 = "tfl.tanh"(%x) : (!images) -> !units
  %4 = "tfl.l2_normalization"(%x) {fused_activation_function = "NONE"} : (!images) -> !units
  return %0, %1, %2, %3, %4 : !shares, !shares, !logarithms, !units, !units
}

!wide_units = tensor<?x2x!quant.uniform<i16:f32, 3.0517578125e-05>>
func.func @tables_of_16_bits(%x: !wide) -> (!wide_units, !wide_units, !wide_units, !wide) {
  %0 = "tfl.logistic"(%x) : (!wide) -> !wide_units
  %1 = "tfl.softmax"(%x) {beta = 1.0 : f32} : (!wide) -> !wide_units
  %2 = "tfl.tanh"(%x) : (!wide) -> !wide_units
  %3 = "tfl.exp"(%x) : (!wide) -> !wide
  return %0, %1, %2, %3 : !wide_units, !wide_units, !wide_units, !wide
}
