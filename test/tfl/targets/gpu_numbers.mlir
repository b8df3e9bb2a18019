// What the GPU delegate gets wrong, and the nearest that it gets right.
// RUN: graft-opt %s --tfl-gpu --disable-rule='*' --split-input-file --verify-diagnostics

func.func @adjoint(%x: tensor<1x3x4xf32>, %y: tensor<1x5x4xf32>) -> tensor<1x3x5xf32> {
  // expected-warning @below {{it never reads adj_x or adj_y}}
  %r = "tfl.batch_matmul"(%x, %y) <{adj_y = true}> : (tensor<1x3x4xf32>, tensor<1x5x4xf32>) -> tensor<1x3x5xf32>
  return %r : tensor<1x3x5xf32>
}

// -----

func.func @exclusive(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %c0 = arith.constant dense<1> : tensor<i32>
  // expected-warning @below {{it never reads exclusive or reverse}}
  %r = "tfl.cumsum"(%x, %c0) <{exclusive = true}> : (tensor<1x4xf32>, tensor<i32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// -----

func.func @running_sum_of_batch(%x: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %c0 = arith.constant dense<0> : tensor<i32>
  // expected-warning @below {{it misreads a negative axis}}
  %r = "tfl.cumsum"(%x, %c0) : (tensor<2x4xf32>, tensor<i32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// -----

func.func @running_sum(%x: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %c0 = arith.constant dense<1> : tensor<i32>
  %r = "tfl.cumsum"(%x, %c0) : (tensor<2x4xf32>, tensor<i32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

// -----

func.func @steep_slope(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  // expected-warning @below {{it computes max(x, min(alpha * x, 0))}}
  %r = "tfl.leaky_relu"(%x) <{alpha = 2.0 : f32}> : (tensor<1x4xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// -----

func.func @gentle_slope(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %r = "tfl.leaky_relu"(%x) <{alpha = 0.2 : f32}> : (tensor<1x4xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// -----

!q = !quant.uniform<i8:f32, 0.5:3>
func.func @quantized_filling(%x: tensor<1x2x2x1x!q>) -> tensor<1x4x2x1x!q> {
  %c0 = arith.constant dense<[[0, 0], [1, 1], [0, 0], [0, 0]]> : tensor<4x2xi32>
  %c1 = "tfl.pseudo_qconst"() <{qtype = tensor<!q>, value = dense<1> : tensor<i8>}> : () -> tensor<!q>
  // expected-warning @below {{it reads the value as a float}}
  %r = "tfl.padv2"(%x, %c0, %c1) : (tensor<1x2x2x1x!q>, tensor<4x2xi32>, tensor<!q>) -> tensor<1x4x2x1x!q>
  return %r : tensor<1x4x2x1x!q>
}

// -----

func.func @computed_vector(%x: tensor<1x2x2x3xf32>, %y: tensor<3xf32>) -> tensor<1x2x2x3xf32> {
  // expected-warning @below {{it lines up the first axis}}
  %r = "tfl.mul"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  return %r : tensor<1x2x2x3xf32>
}

// -----

func.func @constant_vector(%x: tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<3xf32>
  %r = "tfl.mul"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  return %r : tensor<1x2x2x3xf32>
}

// -----

func.func @constant_with_rows(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x3xf32>
  // expected-warning @below {{it lines up the first axis}}
  %r = "tfl.sub"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// -----

func.func @narrow_first_addend(%x: tensor<1x2x2x1xf32>, %y: tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32> {
  // expected-warning @below {{it broadcasts only one of two computed operands}}
  %r = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<1x2x2x1xf32>, tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  return %r : tensor<1x2x2x3xf32>
}

// -----

func.func @small_first_addend(%x: tensor<1x1x1x3xf32>, %y: tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32> {
  %r = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<1x1x1x3xf32>, tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  return %r : tensor<1x2x2x3xf32>
}

// -----

func.func @condition_per_pixel(%x: tensor<1x2x1xi1>, %y: tensor<1x2x3xf32>, %z: tensor<1x2x3xf32>) -> tensor<1x2x3xf32> {
  // expected-warning @below {{it does not broadcast a condition}}
  %r = "tfl.select_v2"(%x, %y, %z) : (tensor<1x2x1xi1>, tensor<1x2x3xf32>, tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
  return %r : tensor<1x2x3xf32>
}

// -----

func.func @broadcast_matrices(%x: tensor<2x3x4xf32>, %y: tensor<1x4x5xf32>) -> tensor<2x3x5xf32> {
  // expected-warning @below {{it needs one batch of matrices}}
  %r = "tfl.batch_matmul"(%x, %y) : (tensor<2x3x4xf32>, tensor<1x4x5xf32>) -> tensor<2x3x5xf32>
  return %r : tensor<2x3x5xf32>
}

// -----

func.func @batch_of_matrices(%x: tensor<2x3x4xf32>, %y: tensor<2x4x5xf32>) -> tensor<2x3x5xf32> {
  %r = "tfl.batch_matmul"(%x, %y) : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  return %r : tensor<2x3x5xf32>
}

// -----

func.func @joined_rows(%x: tensor<1x5x4xf32>) -> tensor<5x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<3x4xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  // expected-warning @below {{it does not join the leading axes}}
  %r = "tfl.fully_connected"(%x, %c0, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x5x4xf32>, tensor<3x4xf32>, none) -> tensor<5x3xf32>
  return %r : tensor<5x3xf32>
}

// -----

func.func @wide_input_for_computed_weights(%x: tensor<1x8xf32>, %y: tensor<3x4xf32>) -> tensor<2x3xf32> {
  %none = "tfl.no_value"() <{value}> : () -> none
  // expected-warning @below {{it does not flatten its input}}
  %r = "tfl.fully_connected"(%x, %y, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x8xf32>, tensor<3x4xf32>, none) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// -----

func.func @kept_rows(%x: tensor<1x5x4xf32>) -> tensor<1x5x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<3x4xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %r = "tfl.fully_connected"(%x, %c0, %none) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<1x5x4xf32>, tensor<3x4xf32>, none) -> tensor<1x5x3xf32>
  return %r : tensor<1x5x3xf32>
}

// -----

func.func @mean_of_channels(%x: tensor<1x2x2x3xf32>) -> tensor<1x2x2xf32> {
  %c0 = arith.constant dense<[3]> : tensor<1xi32>
  // expected-warning @below {{it never reads keep_dims}}
  %r = "tfl.mean"(%x, %c0) <{keep_dims = false}> : (tensor<1x2x2x3xf32>, tensor<1xi32>) -> tensor<1x2x2xf32>
  return %r : tensor<1x2x2xf32>
}

// -----

func.func @mean_of_pixels(%x: tensor<1x2x2x3xf32>) -> tensor<1x3xf32> {
  %c0 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %r = "tfl.mean"(%x, %c0) <{keep_dims = false}> : (tensor<1x2x2x3xf32>, tensor<2xi32>) -> tensor<1x3xf32>
  return %r : tensor<1x3xf32>
}

// -----

func.func @softmax_of_vector(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-warning @below {{it takes the only axis for the batch}}
  %r = "tfl.softmax"(%x) <{beta = 1.0 : f32}> : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

func.func @negative_axis(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %c0 = arith.constant dense<[-1, 0]> : tensor<2xi32>
  // expected-warning @below {{it misreads a negative axis}}
  %r = "tfl.transpose"(%x, %c0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// -----

func.func @pad_of_3_axes(%x: tensor<2x2x1xf32>) -> tensor<2x4x1xf32> {
  %c0 = arith.constant dense<[[0, 0], [1, 1], [0, 0]]> : tensor<3x2xi32>
  // expected-warning @below {{it takes the first of 3 axes for the height}}
  %r = "tfl.pad"(%x, %c0) : (tensor<2x2x1xf32>, tensor<3x2xi32>) -> tensor<2x4x1xf32>
  return %r : tensor<2x4x1xf32>
}
