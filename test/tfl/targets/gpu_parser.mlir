// What makes the GPU delegate fail a model, and the nearest that does not.
// RUN: graft-opt %s --tfl-gpu --disable-rule='*' --split-input-file --verify-diagnostics

func.func @scalar(%x: tensor<f32>) -> tensor<f32> {
  // expected-warning @below {{it has no tensors of rank 0}}
  %r = "tfl.abs"(%x) : (tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}

// -----

func.func @constant_scalar(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %c0 = arith.constant dense<0.5> : tensor<f32>
  %r = "tfl.add"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<1x4xf32>, tensor<f32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// -----

func.func @plain_bytes(%x: tensor<1x4xi8>) -> tensor<2x2xi8> {
  %c0 = arith.constant dense<[2, 2]> : tensor<2xi32>
  // expected-warning @below {{it needs one scale for a tensor of bytes}}
  %r = "tfl.reshape"(%x, %c0) : (tensor<1x4xi8>, tensor<2xi32>) -> tensor<2x2xi8>
  return %r : tensor<2x2xi8>
}

// -----

func.func @difference_with_itself(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  // expected-warning @below {{it cannot read one tensor twice}}
  %r = "tfl.sub"(%x, %x) <{fused_activation_function = "NONE"}> : (tensor<1x4xf32>, tensor<1x4xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// -----

func.func @product_with_itself(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %r = "tfl.mul"(%x, %x) <{fused_activation_function = "NONE"}> : (tensor<1x4xf32>, tensor<1x4xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// -----

func.func @select_from_one(%x: tensor<1x2x8xi1>, %y: tensor<1x2x8xf32>) -> tensor<1x2x8xf32> {
  // expected-warning @below {{it cannot read one tensor twice}}
  %r = "tfl.select_v2"(%x, %y, %y) : (tensor<1x2x8xi1>, tensor<1x2x8xf32>, tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
  return %r : tensor<1x2x8xf32>
}

// -----

func.func @packed_twice(%x: tensor<1x2x3xf32>) -> tensor<1x2x2x3xf32> {
  // expected-warning @below {{it cannot read one tensor twice}}
  %r = "tfl.pack"(%x, %x) <{axis = 1 : i32, values_count = 2 : i32}> : (tensor<1x2x3xf32>, tensor<1x2x3xf32>) -> tensor<1x2x2x3xf32>
  return %r : tensor<1x2x2x3xf32>
}

// -----

!q = !quant.uniform<i8:f32, 0.5:3>
func.func @sum_of_constants() -> tensor<1x4x!q> {
  %c0 = "tfl.pseudo_qconst"() <{qtype = tensor<1x4x!q>, value = dense<1> : tensor<1x4xi8>}> : () -> tensor<1x4x!q>
  %c1 = "tfl.pseudo_qconst"() <{qtype = tensor<1x4x!q>, value = dense<1> : tensor<1x4xi8>}> : () -> tensor<1x4x!q>
  // expected-warning @below {{it computes nothing from constants alone}}
  %r = "tfl.add"(%c0, %c1) <{fused_activation_function = "NONE"}> : (tensor<1x4x!q>, tensor<1x4x!q>) -> tensor<1x4x!q>
  return %r : tensor<1x4x!q>
}

// -----

func.func @constant_table(%x: tensor<3xi32>) -> tensor<3x2xf32> {
  %c0 = arith.constant dense<0.5> : tensor<4x2xf32>
  // expected-warning @below {{it takes no constant as the first operand}}
  %r = "tfl.gather"(%c0, %x) <{axis = 0 : i32}> : (tensor<4x2xf32>, tensor<3xi32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// -----

func.func @constant_upsampled(%x: tensor<1x2x2x1xf32>) -> tensor<1x4x4x1xf32> {
  %c0 = arith.constant dense<[1, 4, 4, 1]> : tensor<4xi32>
  %c1 = arith.constant dense<0.5> : tensor<1x2x2x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  // expected-warning @below {{it takes no constant input}}
  %r = "tfl.transpose_conv"(%c0, %x, %c1, %none) <{padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32, fused_activation_function = "NONE"}> : (tensor<4xi32>, tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>, none) -> tensor<1x4x4x1xf32>
  return %r : tensor<1x4x4x1xf32>
}

// -----

func.func @computed_slope(%x: tensor<1x2x2x3xf32>, %y: tensor<3xf32>) -> tensor<1x2x2x3xf32> {
  // expected-warning @below {{it needs constants after the first operand}}
  %r = "tfl.prelu"(%x, %y) : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  return %r : tensor<1x2x2x3xf32>
}

// -----

func.func @constant_with_batch(%x: tensor<2x1x1x2xf32>) -> tensor<2x1x1x2xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x1x1x2xf32>
  // expected-warning @below {{it takes no constant with a batch}}
  %r = "tfl.add"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<2x1x1x2xf32>, tensor<2x1x1x2xf32>) -> tensor<2x1x1x2xf32>
  return %r : tensor<2x1x1x2xf32>
}

// -----

func.func @f16_with_batch(%x: tensor<2x1x1x2xf32>) -> tensor<2x1x1x2xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x1x1x2xf16>
  %v0 = "tfl.dequantize"(%c0) : (tensor<2x1x1x2xf16>) -> tensor<2x1x1x2xf32>
  // expected-warning @below {{it takes no constant with a batch}}
  %r = "tfl.add"(%x, %v0) <{fused_activation_function = "NONE"}> : (tensor<2x1x1x2xf32>, tensor<2x1x1x2xf32>) -> tensor<2x1x1x2xf32>
  return %r : tensor<2x1x1x2xf32>
}

// -----

func.func @constant_image(%x: tensor<2x2x1x2xf32>) -> tensor<2x2x1x2xf32> {
  %c0 = arith.constant dense<0.5> : tensor<1x2x1x2xf32>
  %r = "tfl.add"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<2x2x1x2xf32>, tensor<1x2x1x2xf32>) -> tensor<2x2x1x2xf32>
  return %r : tensor<2x2x1x2xf32>
}

// -----

func.func @joined_constant(%x: tensor<1x2xf32>) -> tensor<1x4xf32> {
  %c0 = arith.constant dense<0.5> : tensor<1x2xf32>
  // expected-warning @below {{it joins constants only if they have 4 axes}}
  %r = "tfl.concatenation"(%x, %c0) <{axis = 1 : i32, fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// -----

func.func @joined_tensors(%x: tensor<1x2xf32>) -> tensor<1x4xf32> {
  %r = "tfl.concatenation"(%x, %x) <{axis = 1 : i32, fused_activation_function = "NONE"}> : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<1x4xf32>
  return %r : tensor<1x4xf32>
}

// -----

func.func @selected_constant(%x: tensor<1x2x8xi1>, %y: tensor<1x2x8xf32>) -> tensor<1x2x8xf32> {
  %c0 = arith.constant dense<0.5> : tensor<1x2x8xf32>
  // expected-warning @below {{it selects from no constant of this rank}}
  %r = "tfl.select_v2"(%x, %c0, %y) : (tensor<1x2x8xi1>, tensor<1x2x8xf32>, tensor<1x2x8xf32>) -> tensor<1x2x8xf32>
  return %r : tensor<1x2x8xf32>
}

// -----

!q = !quant.uniform<i8:f32, 0.5:3>
func.func @dequantized_matrix(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %c0 = "tfl.pseudo_qconst"() <{qtype = tensor<2x2x!q>, value = dense<1> : tensor<2x2xi8>}> : () -> tensor<2x2x!q>
  // expected-warning @below {{it dequantizes constants only if they have 4 axes}}
  %v0 = "tfl.dequantize"(%c0) : (tensor<2x2x!q>) -> tensor<2x2xf32>
  %r = "tfl.add"(%x, %v0) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// -----

func.func @constant_matrices(%x: tensor<2x3x4xf32>) -> tensor<2x3x5xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x4x5xf32>
  // expected-warning @below {{it multiplies by a constant only if that is one matrix}}
  %r = "tfl.batch_matmul"(%x, %c0) : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  return %r : tensor<2x3x5xf32>
}

// -----

func.func @constant_matrix(%x: tensor<2x3x4xf32>) -> tensor<2x3x5xf32> {
  %c0 = arith.constant dense<0.5> : tensor<4x5xf32>
  %r = "tfl.batch_matmul"(%x, %c0) : (tensor<2x3x4xf32>, tensor<4x5xf32>) -> tensor<2x3x5xf32>
  return %r : tensor<2x3x5xf32>
}

// -----

func.func @slope_per_row(%x: tensor<1x2x3x3xf32>) -> tensor<1x2x3x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x1x1xf32>
  // expected-warning @below {{it needs a slope for each channel}}
  %r = "tfl.prelu"(%x, %c0) : (tensor<1x2x3x3xf32>, tensor<2x1x1xf32>) -> tensor<1x2x3x3xf32>
  return %r : tensor<1x2x3x3xf32>
}

// -----

func.func @one_slope(%x: tensor<1x2x3x3xf32>) -> tensor<1x2x3x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<1xf32>
  // expected-warning @below {{it needs a slope for each channel}}
  %r = "tfl.prelu"(%x, %c0) : (tensor<1x2x3x3xf32>, tensor<1xf32>) -> tensor<1x2x3x3xf32>
  return %r : tensor<1x2x3x3xf32>
}

// -----

func.func @slope_per_channel(%x: tensor<1x2x3x3xf32>) -> tensor<1x2x3x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<1x1x3xf32>
  %r = "tfl.prelu"(%x, %c0) : (tensor<1x2x3x3xf32>, tensor<1x1x3xf32>) -> tensor<1x2x3x3xf32>
  return %r : tensor<1x2x3x3xf32>
}

// -----

func.func @slope_per_element(%x: tensor<1x2x3x3xf32>) -> tensor<1x2x3x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2x3x3xf32>
  %r = "tfl.prelu"(%x, %c0) : (tensor<1x2x3x3xf32>, tensor<2x3x3xf32>) -> tensor<1x2x3x3xf32>
  return %r : tensor<1x2x3x3xf32>
}

// -----

func.func @computed_bias(%x: tensor<1x2x2x2xf32>, %y: tensor<3xf32>) -> tensor<1x2x2x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<3x1x1x2xf32>
  // expected-warning @below {{it needs a constant bias}}
  %r = "tfl.conv_2d"(%x, %c0, %y) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x2xf32>, tensor<3x1x1x2xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  return %r : tensor<1x2x2x3xf32>
}

// -----

func.func @wide_input(%x: tensor<1x8xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<0.5> : tensor<3x4xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  // expected-warning @below {{it does not flatten its input}}
  %r = "tfl.fully_connected"(%x, %c0, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x8xf32>, tensor<3x4xf32>, none) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// -----

func.func @computed_groups(%x: tensor<1x2x2x4xf32>, %y: tensor<2x1x1x2xf32>) -> tensor<1x2x2x2xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2xf32>
  // expected-warning @below {{it needs constant weights for groups}}
  %r = "tfl.conv_2d"(%x, %y, %c0) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x2x2x4xf32>, tensor<2x1x1x2xf32>, tensor<2xf32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// -----

func.func @transposed_vector(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<[0]> : tensor<1xi32>
  // expected-warning @below {{it needs at least 2 axes}}
  %r = "tfl.transpose"(%x, %c0) : (tensor<3xf32>, tensor<1xi32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----

func.func @backwards(%x: tensor<1x1x1x4xf32>) -> tensor<1x1x1x3xf32> {
  %c0 = arith.constant dense<[0, 0, 0, 3]> : tensor<4xi32>
  %c1 = arith.constant dense<[1, 1, 1, 0]> : tensor<4xi32>
  %c2 = arith.constant dense<[1, 1, 1, -1]> : tensor<4xi32>
  // expected-warning @below {{it slices only forwards}}
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 0 : i32, offset = false}> : (tensor<1x1x1x4xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x1x1x3xf32>
  return %r : tensor<1x1x1x3xf32>
}

// -----

func.func @end_past_the_axis(%x: tensor<1x1x1x4xf32>) -> tensor<1x1x1x3xf32> {
  %c0 = arith.constant dense<[0, 0, 0, 1]> : tensor<4xi32>
  %c1 = arith.constant dense<[1, 1, 1, 9]> : tensor<4xi32>
  %c2 = arith.constant dense<[1, 1, 1, 1]> : tensor<4xi32>
  // expected-warning @below {{it slices only forwards}}
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 0 : i32, offset = false}> : (tensor<1x1x1x4xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x1x1x3xf32>
  return %r : tensor<1x1x1x3xf32>
}

// -----

func.func @masked_end(%x: tensor<1x1x1x4xf32>) -> tensor<1x1x1x2xf32> {
  %c0 = arith.constant dense<[0, 0, 0, -3]> : tensor<4xi32>
  %c1 = arith.constant dense<[1, 1, 1, 9]> : tensor<4xi32>
  %c2 = arith.constant dense<[1, 1, 1, 2]> : tensor<4xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, end_mask = 8 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 0 : i32, offset = false}> : (tensor<1x1x1x4xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<1x1x1x2xf32>
  return %r : tensor<1x1x1x2xf32>
}

// -----

func.func @batch_of_3_axes(%x: tensor<2x1x4xf32>) -> tensor<2x1x3xf32> {
  %c0 = arith.constant dense<[0, 0, 1]> : tensor<3xi32>
  %c1 = arith.constant dense<[2, 1, 4]> : tensor<3xi32>
  %c2 = arith.constant dense<[1, 1, 1]> : tensor<3xi32>
  // expected-warning @below {{it slices only forwards}}
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 0 : i32, offset = false}> : (tensor<2x1x4xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<2x1x3xf32>
  return %r : tensor<2x1x3xf32>
}

// -----

func.func @masked_batch_of_3_axes(%x: tensor<2x1x4xf32>) -> tensor<2x1x3xf32> {
  %c0 = arith.constant dense<[0, 0, 1]> : tensor<3xi32>
  %c1 = arith.constant dense<[2, 1, 4]> : tensor<3xi32>
  %c2 = arith.constant dense<[1, 1, 1]> : tensor<3xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 1 : i32, end_mask = 1 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 0 : i32, offset = false}> : (tensor<2x1x4xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<2x1x3xf32>
  return %r : tensor<2x1x3xf32>
}
