// What TensorFlow Lite Micro refuses or gets wrong, and the nearest that it runs.
// RUN: graft-opt %s --tfl-micro --disable-rule='*' --split-input-file --verify-diagnostics

func.func @lacked(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-warning @below {{it has no such op}}
  %r = "tfl.relu_0_to_1"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

!qu = !quant.uniform<u8:f32, 0.5:3>
func.func @unsigned_bytes(%x: tensor<4x!qu>) -> tensor<4x!qu> {
  // expected-warning @below {{its result must be f32 or}}
  %r = "tfl.relu"(%x) : (tensor<4x!qu>) -> tensor<4x!qu>
  return %r : tensor<4x!qu>
}

// -----

func.func @gathered_integers(%x: tensor<4xi32>) -> tensor<1xi32> {
  %c0 = arith.constant dense<[1]> : tensor<1xi32>
  // expected-warning @below {{its result must be f32 or}}
  %r = "tfl.gather"(%x, %c0) <{axis = 0 : i32}> : (tensor<4xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}

// -----

func.func @wide_indices(%x: tensor<4xf32>, %y: tensor<1xi64>) -> tensor<1xf32> {
  // expected-warning @below {{its second operand must be i32}}
  %r = "tfl.gather"(%x, %y) <{axis = 0 : i32}> : (tensor<4xf32>, tensor<1xi64>) -> tensor<1xf32>
  return %r : tensor<1xf32>
}

// -----

!q16 = !quant.uniform<i16:f32, 0.5>
func.func @compared_16_bits(%x: tensor<4x!q16>, %y: tensor<4x!q16>) -> tensor<4xi1> {
  // expected-warning @below {{its data must be}}
  %r = "tfl.less"(%x, %y) : (tensor<4x!q16>, tensor<4x!q16>) -> tensor<4xi1>
  return %r : tensor<4xi1>
}

// -----

func.func @wide_cast(%x: tensor<4xi64>) -> tensor<4xf32> {
  // expected-warning @below {{its data must be}}
  %r = "tfl.cast"(%x) : (tensor<4xi64>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

func.func @f16_weights() -> tensor<4xf32> {
  %c0 = arith.constant dense<0.5> : tensor<4xf16>
  // expected-warning @below {{its data must be}}
  %r = "tfl.dequantize"(%c0) : (tensor<4xf16>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

!qu = !quant.uniform<u8:f32, 0.5:3>
func.func @floats_to_unsigned(%x: tensor<4xf32>) -> tensor<4x!qu> {
  // expected-warning @below {{it does not convert between these types}}
  %r = "tfl.quantize"(%x) <{qtype = tensor<4x!qu>}> : (tensor<4xf32>) -> tensor<4x!qu>
  return %r : tensor<4x!qu>
}

// -----

!q = !quant.uniform<i8:f32, 0.5:3>
!qu = !quant.uniform<u8:f32, 0.5:3>
func.func @signed_to_unsigned(%x: tensor<4x!q>) -> tensor<4x!qu> {
  %r = "tfl.quantize"(%x) <{qtype = tensor<4x!qu>}> : (tensor<4x!q>) -> tensor<4x!qu>
  return %r : tensor<4x!qu>
}

// -----

!q2 = !quant.uniform<i8:f32, 0.25>
func.func @hybrid(%x: tensor<1x4xf32>) -> tensor<1x3xf32> {
  %c0 = "tfl.pseudo_qconst"() <{qtype = tensor<3x4x!q2>, value = dense<1> : tensor<3x4xi8>}> : () -> tensor<3x4x!q2>
  %none = "tfl.no_value"() <{value}> : () -> none
  // expected-warning @below {{it has no layers of floats with quantized weights}}
  %r = "tfl.fully_connected"(%x, %c0, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x4xf32>, tensor<3x4x!q2>, none) -> tensor<1x3xf32>
  return %r : tensor<1x3xf32>
}

// -----

func.func @transpose_of_6_axes(%x: tensor<2x1x2x1x2x2xf32>) -> tensor<2x2x1x2x1x2xf32> {
  %c0 = arith.constant dense<[5, 4, 3, 2, 1, 0]> : tensor<6xi32>
  // expected-warning @below {{it takes at most 5 axes}}
  %r = "tfl.transpose"(%x, %c0) : (tensor<2x1x2x1x2x2xf32>, tensor<6xi32>) -> tensor<2x2x1x2x1x2xf32>
  return %r : tensor<2x2x1x2x1x2xf32>
}

// -----

func.func @transpose_of_5_axes(%x: tensor<2x1x2x1x2xf32>) -> tensor<2x1x2x1x2xf32> {
  %c0 = arith.constant dense<[4, 3, 2, 1, 0]> : tensor<5xi32>
  %r = "tfl.transpose"(%x, %c0) : (tensor<2x1x2x1x2xf32>, tensor<5xi32>) -> tensor<2x1x2x1x2xf32>
  return %r : tensor<2x1x2x1x2xf32>
}

// -----

func.func @prelu_of_5_axes(%x: tensor<1x1x2x1x2xf32>) -> tensor<1x1x2x1x2xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2xf32>
  // expected-warning @below {{it takes at most 4 axes}}
  %r = "tfl.prelu"(%x, %c0) : (tensor<1x1x2x1x2xf32>, tensor<2xf32>) -> tensor<1x1x2x1x2xf32>
  return %r : tensor<1x1x2x1x2xf32>
}

// -----

func.func @seven_axes(%x: tensor<1x1x1x1x1x1x2xf32>) -> tensor<1x1x1x1x1x1x2xf32> {
  // expected-warning @below {{it takes at most 6 axes}}
  %r = "tfl.exp"(%x) : (tensor<1x1x1x1x1x1x2xf32>) -> tensor<1x1x1x1x1x1x2xf32>
  return %r : tensor<1x1x1x1x1x1x2xf32>
}

// -----

func.func @computed_padding(%x: tensor<2xf32>, %y: tensor<1x2xi32>) -> tensor<4xf32> {
  // expected-warning @below {{it needs a constant as the second operand}}
  %r = "tfl.pad"(%x, %y) : (tensor<2xf32>, tensor<1x2xi32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

func.func @computed_shape(%x: tensor<1xi32>, %y: tensor<f32>) -> tensor<4xf32> {
  // expected-warning @below {{it needs a constant shape}}
  %r = "tfl.fill"(%x, %y) : (tensor<1xi32>, tensor<f32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

func.func @computed_axis(%x: tensor<i32>, %y: tensor<2x2xf32>) -> (tensor<2x1xf32>, tensor<2x1xf32>) {
  // expected-warning @below {{it needs a constant axis}}
  %r0, %r1 = "tfl.split"(%x, %y) <{num_splits = 2 : i32}> : (tensor<i32>, tensor<2x2xf32>) -> (tensor<2x1xf32>, tensor<2x1xf32>)
  return %r0, %r1 : tensor<2x1xf32>, tensor<2x1xf32>
}

// -----

func.func @computed_bounds(%x: tensor<4xf32>, %y: tensor<1xi32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[3]> : tensor<1xi32>
  %c1 = arith.constant dense<[1]> : tensor<1xi32>
  // expected-warning @below {{it needs constant bounds}}
  %r = "tfl.strided_slice"(%x, %y, %c0, %c1) <{begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 0 : i32, offset = false}> : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

func.func @new_axis(%x: tensor<4xf32>) -> tensor<1x2xf32> {
  %c0 = arith.constant dense<[0, 1]> : tensor<2xi32>
  %c1 = arith.constant dense<[0, 3]> : tensor<2xi32>
  %c2 = arith.constant dense<[1, 1]> : tensor<2xi32>
  // expected-warning @below {{it needs a start and an end for each axis}}
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 1 : i32, shrink_axis_mask = 0 : i32, offset = false}> : (tensor<4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x2xf32>
  return %r : tensor<1x2xf32>
}

// -----

func.func @dropped_axis(%x: tensor<2x4xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[0, 1]> : tensor<2xi32>
  %c1 = arith.constant dense<[1, 3]> : tensor<2xi32>
  %c2 = arith.constant dense<[1, 1]> : tensor<2xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, end_mask = 0 : i32, ellipsis_mask = 0 : i32, new_axis_mask = 0 : i32, shrink_axis_mask = 1 : i32, offset = false}> : (tensor<2x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----

func.func @negative_axis(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %c0 = arith.constant dense<[-1, 0]> : tensor<2xi32>
  // expected-warning @below {{it takes no axis counted from the end}}
  %r = "tfl.transpose"(%x, %c0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// -----

func.func @eleven_parts(%x: tensor<1xf32>) -> tensor<11xf32> {
  // expected-warning @below {{it joins at most 10 tensors}}
  %r = "tfl.concatenation"(%x, %x, %x, %x, %x, %x, %x, %x, %x, %x, %x) <{axis = 0 : i32, fused_activation_function = "NONE"}> : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<11xf32>
  return %r : tensor<11xf32>
}

// -----

func.func @integers_with_relu(%x: tensor<4xi32>, %y: tensor<4xi32>) -> tensor<4xi32> {
  // expected-warning @below {{it ignores the activation of integers}}
  %r = "tfl.add"(%x, %y) <{fused_activation_function = "RELU"}> : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// -----

!q = !quant.uniform<i8:f32, 0.5:3>
!q2 = !quant.uniform<i8:f32, 0.25>
func.func @rescaled_relu6(%x: tensor<4x!q>) -> tensor<4x!q2> {
  // expected-warning @below {{it does not rescale}}
  %r = "tfl.relu6"(%x) : (tensor<4x!q>) -> tensor<4x!q2>
  return %r : tensor<4x!q2>
}

// -----

!q = !quant.uniform<i8:f32, 0.5:3>
func.func @rescaled_tanh(%x: tensor<4x!q>) -> tensor<4x!q> {
  // expected-warning @below {{it always gives steps of 1/128}}
  %r = "tfl.tanh"(%x) : (tensor<4x!q>) -> tensor<4x!q>
  return %r : tensor<4x!q>
}

// -----

!qa = !quant.uniform<i8:f32:0, {0.5, 0.25}>
func.func @scale_per_row(%x: tensor<2x4x!qa>) -> tensor<2x4xf32> {
  // expected-warning @below {{it reads only the first scale}}
  %r = "tfl.dequantize"(%x) : (tensor<2x4x!qa>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}
