// What the GPU delegate leaves to the CPU, and the nearest that it takes.
// RUN: graft-opt %s --tfl-gpu --disable-rule='*' --split-input-file --verify-diagnostics

func.func @lacked(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  // expected-warning @below {{it has no such op}}
  %r = "tfl.log_softmax"(%x) : (tensor<1x4xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// -----

func.func @rank_5(%x: tensor<1x2x1x2x3xf32>) -> tensor<1x2x1x2x3xf32> {
  // expected-warning @below {{it takes at most 4 axes}}
  %r = "tfl.abs"(%x) : (tensor<1x2x1x2x3xf32>) -> tensor<1x2x1x2x3xf32>
  return %r : tensor<1x2x1x2x3xf32>
}

// -----

func.func @integers(%x: tensor<1x4xi32>, %y: tensor<1x4xi32>) -> tensor<1x4xi32> {
  // expected-warning @below {{it computes only on floats}}
  %r = "tfl.add"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<1x4xi32>, tensor<1x4xi32>) -> tensor<1x4xi32>
  return %r : tensor<1x4xi32>
}

// -----

!q16 = !quant.uniform<i16:f32, 0.5>
func.func @sixteen_bits(%x: tensor<1x4x!q16>) -> tensor<2x2x!q16> {
  %c0 = arith.constant dense<[2, 2]> : tensor<2xi32>
  // expected-warning @below {{it computes only on floats}}
  %r = "tfl.reshape"(%x, %c0) : (tensor<1x4x!q16>, tensor<2xi32>) -> tensor<2x2x!q16>
  return %r : tensor<2x2x!q16>
}

// -----

!q = !quant.uniform<i8:f32, 0.5:3>
func.func @constants_alone() -> tensor<2x2x!q> {
  %c0 = "tfl.pseudo_qconst"() <{qtype = tensor<2x2x!q>, value = dense<1> : tensor<2x2xi8>}> : () -> tensor<2x2x!q>
  %c1 = arith.constant dense<[1, 0]> : tensor<2xi32>
  // expected-warning @below {{it computes nothing from constants alone}}
  %r = "tfl.transpose"(%c0, %c1) : (tensor<2x2x!q>, tensor<2xi32>) -> tensor<2x2x!q>
  return %r : tensor<2x2x!q>
}

// -----

!q = !quant.uniform<i8:f32, 0.5:3>
func.func @bytes(%x: tensor<1x4x!q>) -> tensor<1x4x!q> {
  %r = "tfl.relu"(%x) : (tensor<1x4x!q>) -> tensor<1x4x!q>
  return %r : tensor<1x4x!q>
}

// -----

func.func @compared_integers(%x: tensor<1x4xi32>, %y: tensor<1x4xi32>) -> tensor<1x4xi1> {
  // expected-warning @below {{it compares only floats}}
  %r = "tfl.less"(%x, %y) : (tensor<1x4xi32>, tensor<1x4xi32>) -> tensor<1x4xi1>
  return %r : tensor<1x4xi1>
}

// -----

func.func @gathered_integers(%x: tensor<4x2xi32>) -> tensor<1x2xi32> {
  %c0 = arith.constant dense<[1]> : tensor<1xi32>
  // expected-warning @below {{it gives only floats}}
  %r = "tfl.gather"(%x, %c0) <{axis = 0 : i32}> : (tensor<4x2xi32>, tensor<1xi32>) -> tensor<1x2xi32>
  return %r : tensor<1x2xi32>
}

// -----

!q = !quant.uniform<i8:f32, 0.5:3>
func.func @gathered_bytes(%x: tensor<4x2x!q>) -> tensor<1x2x!q> {
  %c0 = arith.constant dense<[1]> : tensor<1xi32>
  // expected-warning @below {{it ends at version 1}}
  %r = "tfl.gather"(%x, %c0) <{axis = 0 : i32}> : (tensor<4x2x!q>, tensor<1xi32>) -> tensor<1x2x!q>
  return %r : tensor<1x2x!q>
}

// -----

func.func @transpose_conv_with_relu(%x: tensor<1x2x2x1xf32>) -> tensor<1x4x4x1xf32> {
  %c0 = arith.constant dense<[1, 4, 4, 1]> : tensor<4xi32>
  %c1 = arith.constant dense<0.5> : tensor<1x2x2x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  // expected-warning @below {{it ends at version 3}}
  %r = "tfl.transpose_conv"(%c0, %c1, %x, %none) <{padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32, fused_activation_function = "RELU"}> : (tensor<4xi32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, none) -> tensor<1x4x4x1xf32>
  return %r : tensor<1x4x4x1xf32>
}

// -----

func.func @transpose_conv(%x: tensor<1x2x2x1xf32>) -> tensor<1x4x4x1xf32> {
  %c0 = arith.constant dense<[1, 4, 4, 1]> : tensor<4xi32>
  %c1 = arith.constant dense<0.5> : tensor<1x2x2x1xf32>
  %c2 = arith.constant dense<0.5> : tensor<1xf32>
  %r = "tfl.transpose_conv"(%c0, %c1, %x, %c2) <{padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32, fused_activation_function = "NONE"}> : (tensor<4xi32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
  return %r : tensor<1x4x4x1xf32>
}

// -----

func.func @computed_filling(%x: tensor<1x2x2x1xf32>, %y: tensor<1xf32>) -> tensor<1x4x2x1xf32> {
  %c0 = arith.constant dense<[[0, 0], [1, 1], [0, 0], [0, 0]]> : tensor<4x2xi32>
  // expected-warning @below {{it pads only with a constant}}
  %r = "tfl.padv2"(%x, %c0, %y) : (tensor<1x2x2x1xf32>, tensor<4x2xi32>, tensor<1xf32>) -> tensor<1x4x2x1xf32>
  return %r : tensor<1x4x2x1xf32>
}

// -----

func.func @computed_weights_and_bias(%x: tensor<1x4xf32>, %y: tensor<3x4xf32>, %z: tensor<3xf32>) -> tensor<1x3xf32> {
  // expected-warning @below {{it needs constant weights or a constant bias}}
  %r = "tfl.fully_connected"(%x, %y, %z) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x4xf32>, tensor<3x4xf32>, tensor<3xf32>) -> tensor<1x3xf32>
  return %r : tensor<1x3xf32>
}

// -----

func.func @computed_weights(%x: tensor<1x4xf32>, %y: tensor<3x4xf32>) -> tensor<1x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<3xf32>
  %r = "tfl.fully_connected"(%x, %y, %c0) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x4xf32>, tensor<3x4xf32>, tensor<3xf32>) -> tensor<1x3xf32>
  return %r : tensor<1x3xf32>
}

// -----

func.func @constant_input(%x: tensor<3x4xf32>) -> tensor<1x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<1x4xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  // expected-warning @below {{it takes no constant input}}
  %r = "tfl.fully_connected"(%c0, %x, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x4xf32>, tensor<3x4xf32>, none) -> tensor<1x3xf32>
  return %r : tensor<1x3xf32>
}

// -----

func.func @depth_multiplier(%x: tensor<1x2x2x2xf32>) -> tensor<1x2x2x4xf32> {
  %c0 = arith.constant dense<0.5> : tensor<1x1x1x4xf32>
  %c1 = arith.constant dense<0.5> : tensor<4xf32>
  // expected-warning @below {{it multiplies the depth only of a single channel}}
  %r = "tfl.depthwise_conv_2d"(%x, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32, depth_multiplier = 2 : i32}> : (tensor<1x2x2x2xf32>, tensor<1x1x1x4xf32>, tensor<4xf32>) -> tensor<1x2x2x4xf32>
  return %r : tensor<1x2x2x4xf32>
}

// -----

func.func @single_channel(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x2x4xf32> {
  %c0 = arith.constant dense<0.5> : tensor<1x1x1x4xf32>
  %c1 = arith.constant dense<0.5> : tensor<4xf32>
  %r = "tfl.depthwise_conv_2d"(%x, %c0, %c1) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32, depth_multiplier = 4 : i32}> : (tensor<1x2x2x1xf32>, tensor<1x1x1x4xf32>, tensor<4xf32>) -> tensor<1x2x2x4xf32>
  return %r : tensor<1x2x2x4xf32>
}

// -----

func.func @ranks_3_and_2(%x: tensor<1x2x3xf32>) -> tensor<1x2x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x3xf32>
  // expected-warning @below {{it does not broadcast between these ranks}}
  %r = "tfl.mul"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<1x2x3xf32>, tensor<2x3xf32>) -> tensor<1x2x3xf32>
  return %r : tensor<1x2x3xf32>
}

// -----

func.func @ranks_4_and_3(%x: tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x2x3xf32>
  %r = "tfl.mul"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<1x2x2x3xf32>, tensor<2x2x3xf32>) -> tensor<1x2x2x3xf32>
  return %r : tensor<1x2x2x3xf32>
}

// -----

func.func @three_terms(%x: tensor<1x2xf32>, %y: tensor<1x2xf32>, %z: tensor<1x2xf32>) -> tensor<1x2xf32> {
  // expected-warning @below {{it adds just two tensors}}
  %r = "tfl.add_n"(%x, %y, %z) : (tensor<1x2xf32>, tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
  return %r : tensor<1x2xf32>
}

// -----

func.func @beta(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  // expected-warning @below {{it needs a beta of 1}}
  %r = "tfl.softmax"(%x) <{beta = 2.0 : f32}> : (tensor<1x4xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// -----

func.func @returned_comparison(%x: tensor<1x4xf32>, %y: tensor<1x4xf32>) -> tensor<1x4xi1> {
  // expected-warning @below {{it compares only for a single cast or select}}
  %r = "tfl.less"(%x, %y) : (tensor<1x4xf32>, tensor<1x4xf32>) -> tensor<1x4xi1>
  return %r : tensor<1x4xi1>
}

// -----

func.func @comparison_for_select(%x: tensor<1x2x4xf32>, %y: tensor<1x2x4xf32>) -> tensor<1x2x4xf32> {
  %v0 = "tfl.less"(%x, %y) : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> tensor<1x2x4xi1>
  %c0 = arith.constant dense<0.5> : tensor<f32>
  %r = "tfl.select_v2"(%v0, %x, %c0) : (tensor<1x2x4xi1>, tensor<1x2x4xf32>, tensor<f32>) -> tensor<1x2x4xf32>
  return %r : tensor<1x2x4xf32>
}

// -----

func.func @wide_cast(%x: tensor<1x4xf32>) -> tensor<1x4xi64> {
  // expected-warning @below {{it casts only between}}
  %r = "tfl.cast"(%x) : (tensor<1x4xf32>) -> tensor<1x4xi64>
  return %r : tensor<1x4xi64>
}

// -----

func.func @cast_of_boolean_input(%x: tensor<1x4xi1>) -> tensor<1x4xf32> {
  // expected-warning @below {{it casts booleans only from one op to one other}}
  %r = "tfl.cast"(%x) : (tensor<1x4xi1>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// -----

func.func @select_that_broadcasts(%x: tensor<1x2x4xi1>, %y: tensor<1x2x4xf32>, %z: tensor<1x1x4xf32>) -> tensor<1x2x4xf32> {
  // expected-warning @below {{it selects only from single numbers}}
  %r = "tfl.select_v2"(%x, %y, %z) : (tensor<1x2x4xi1>, tensor<1x2x4xf32>, tensor<1x1x4xf32>) -> tensor<1x2x4xf32>
  return %r : tensor<1x2x4xf32>
}

// -----

func.func @slice_of_matrix(%x: tensor<2x4xf32>) -> tensor<1x2xf32> {
  %c0 = arith.constant dense<[0, 0]> : tensor<2xi32>
  %c1 = arith.constant dense<[1, 2]> : tensor<2xi32>
  // expected-warning @below {{it takes only 3 or 4 axes}}
  %r = "tfl.slice"(%x, %c0, %c1) : (tensor<2x4xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x2xf32>
  return %r : tensor<1x2xf32>
}

// -----

func.func @slice(%x: tensor<2x4x3xf32>) -> tensor<1x2x3xf32> {
  %c0 = arith.constant dense<[1, 0, 0]> : tensor<3xi32>
  %c1 = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %r = "tfl.slice"(%x, %c0, %c1) : (tensor<2x4x3xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<1x2x3xf32>
  return %r : tensor<1x2x3xf32>
}

// -----

func.func @dropped_axis(%x: tensor<1x2x4xf32>) -> tensor<1x4xf32> {
  %c0 = arith.constant dense<[0, 0, 0]> : tensor<3xi32>
  %c1 = arith.constant dense<[1, 1, 4]> : tensor<3xi32>
  %c2 = arith.constant dense<[1, 1, 1]> : tensor<3xi32>
  // expected-warning @below {{it drops no axis}}
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 2 : i32, offset = false}> : (tensor<1x2x4xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// -----

func.func @symmetric(%x: tensor<1x2x2x1xf32>) -> tensor<1x4x2x1xf32> {
  %c0 = arith.constant dense<[[0, 0], [1, 1], [0, 0], [0, 0]]> : tensor<4x2xi32>
  // expected-warning @below {{it has only the mode REFLECT}}
  %r = "tfl.mirror_pad"(%x, %c0) <{mode = #tfl<mirror_pad_attr SYMMETRIC>}> : (tensor<1x2x2x1xf32>, tensor<4x2xi32>) -> tensor<1x4x2x1xf32>
  return %r : tensor<1x4x2x1xf32>
}

// -----

func.func @unit_block(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32> {
  // expected-warning @below {{it takes no blocks of size 1}}
  %r = "tfl.space_to_depth"(%x) <{block_size = 1 : i32}> : (tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
  return %r : tensor<1x2x2x1xf32>
}

// -----

func.func @matrix_of_indices(%x: tensor<4x2xf32>, %y: tensor<1x3xi32>) -> tensor<1x3x2xf32> {
  // expected-warning @below {{it takes only a vector of i32 indices}}
  %r = "tfl.gather"(%x, %y) <{axis = 0 : i32}> : (tensor<4x2xf32>, tensor<1x3xi32>) -> tensor<1x3x2xf32>
  return %r : tensor<1x3x2xf32>
}

// -----

func.func @rows_of_indices(%x: tensor<2x3xi32>) -> tensor<2x3x4xf32> {
  %c0 = arith.constant dense<4> : tensor<i32>
  %c1 = arith.constant dense<0.5> : tensor<f32>
  %c2 = arith.constant dense<0.5> : tensor<f32>
  // expected-warning @below {{it takes only one row of i32 indices}}
  %r = "tfl.one_hot"(%x, %c0, %c1, %c2) <{axis = -1 : i32}> : (tensor<2x3xi32>, tensor<i32>, tensor<f32>, tensor<f32>) -> tensor<2x3x4xf32>
  return %r : tensor<2x3x4xf32>
}
