// RUN: graft-opt %s --split-input-file --verify-diagnostics -o /dev/null

func.func @joins_two_types(%a: tensor<1xf32>, %b: tensor<1xi64>) -> tensor<2xf32> {
  // expected-error @+1 {{its data have one element type}}
  %0 = "tfl.concatenation"(%a, %b) {axis = 0 : i32, fused_activation_function = "NONE"} : (tensor<1xf32>, tensor<1xi64>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @packs_two_types(%a: tensor<1xi32>, %b: tensor<1xi64>) -> tensor<2x1xi32> {
  // expected-error @+1 {{its data have one element type}}
  %0 = "tfl.pack"(%a, %b) {axis = 0 : i32, values_count = 2 : i32} : (tensor<1xi32>, tensor<1xi64>) -> tensor<2x1xi32>
  return %0 : tensor<2x1xi32>
}

// -----

func.func @pads_with_another_type(%a: tensor<1xf32>, %p: tensor<1x2xi32>, %b: tensor<i32>) -> tensor<?xf32> {
  // expected-error @+1 {{its data have one element type}}
  %0 = "tfl.padv2"(%a, %p, %b) : (tensor<1xf32>, tensor<1x2xi32>, tensor<i32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

func.func @gives_another_type(%a: tensor<2xf32>) -> tensor<2xi32> {
  // expected-error @+1 {{its data have one element type}}
  %0 = "tfl.abs"(%a) : (tensor<2xf32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

!a = tensor<1x!quant.uniform<u8:f32, 0.5>>
!b = tensor<1x!quant.uniform<u8:f32, 0.25>>
func.func @scales_may_differ(%a: !a, %b: !b) -> tensor<2x!quant.uniform<u8:f32, 0.5>> {
  %0 = "tfl.concatenation"(%a, %b) {axis = 0 : i32, fused_activation_function = "NONE"} : (!a, !b) -> tensor<2x!quant.uniform<u8:f32, 0.5>>
  return %0 : tensor<2x!quant.uniform<u8:f32, 0.5>>
}
