// RUN: graft-opt %s --tfl-optimize --fast-math --only-rule='DivToMul,Combine*,PowTo*qrt,CancelLogOfExp,CancelToZero,FoldRequantization,DropSoftmaxBeforeArgMax,MoveConstantRight' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @div(
// CHECK: %[[C0:.+]] = arith.constant dense<[2.000000e-01, 1.250000e-01]> : tensor<2xf32>
// CHECK: %[[V0:.+]] = "tfl.mul"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @div(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[5.0, 8.0]> : tensor<2xf32>
  %r = "tfl.div"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @div_by_zero(
// CHECK: "tfl.div"(%arg0,
func.func @div_by_zero(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[5.0, 0.0]> : tensor<2xf32>
  %r = "tfl.div"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @addends(
// CHECK: %[[C0:.+]] = arith.constant dense<[4.000000e+00, 5.000000e+00]> : tensor<2xf32>
// CHECK: %[[V0:.+]] = "tfl.add"(%arg0, %[[C0]]) <{fused_activation_function = "RELU"}>
// CHECK: return %[[V0]] :
func.func @addends(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %t = "tfl.add"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %c1 = arith.constant dense<3.0> : tensor<f32>
  %r = "tfl.add"(%c1, %t) <{fused_activation_function = "RELU"}> : (tensor<f32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @factors(
// CHECK: %[[C0:.+]] = arith.constant dense<6.000000e+00> : tensor<f32>
// CHECK: %[[V0:.+]] = "tfl.mul"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @factors(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<2.0> : tensor<f32>
  %t = "tfl.mul"(%c0, %x) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<2xf32>) -> tensor<2xf32>
  %c1 = arith.constant dense<3.0> : tensor<f32>
  %r = "tfl.mul"(%t, %c1) <{fused_activation_function = "NONE"}> : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @activation_between(
// CHECK: "tfl.add"(%arg0,
// CHECK: "tfl.add"(
func.func @activation_between(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<1.0> : tensor<f32>
  %t = "tfl.add"(%x, %c0) <{fused_activation_function = "RELU"}> : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %c1 = arith.constant dense<3.0> : tensor<f32>
  %r = "tfl.add"(%t, %c1) <{fused_activation_function = "NONE"}> : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @constants_along_different_axes(
// CHECK: "tfl.add"(%arg0,
// CHECK: "tfl.add"(
func.func @constants_along_different_axes(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %c0 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %t = "tfl.add"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %c1 = arith.constant dense<[[3.0], [4.0]]> : tensor<2x1xf32>
  %r = "tfl.add"(%t, %c1) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// CHECK-LABEL: @roots(
// CHECK: %[[V0:.+]] = "tfl.sqrt"(%arg0)
// CHECK: %[[V1:.+]] = "tfl.rsqrt"(%[[V0]])
// CHECK: return %[[V1]] :
func.func @roots(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<0.5> : tensor<f32>
  %t = "tfl.pow"(%x, %c0) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %c1 = arith.constant dense<-0.5> : tensor<f32>
  %r = "tfl.pow"(%t, %c1) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @exponent_widens(
// CHECK: "tfl.pow"(%arg0,
func.func @exponent_widens(%x: tensor<1xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<0.5> : tensor<2xf32>
  %r = "tfl.pow"(%x, %c0) : (tensor<1xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @log_of_exp(
// CHECK: return %arg0 :
func.func @log_of_exp(%x: tensor<2xf32>) -> tensor<2xf32> {
  %t = "tfl.exp"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  %r = "tfl.log"(%t) : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @self_difference(
// CHECK: %[[C0:.+]] = arith.constant dense<0.000000e+00> : tensor<2xf32>
// CHECK: return %[[C0]] :
func.func @self_difference(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = "tfl.sub"(%x, %x) <{fused_activation_function = "NONE"}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @self_difference_of_unknown_size(
// CHECK: "tfl.sub"(%arg0, %arg0)
func.func @self_difference_of_unknown_size(%x: tensor<?xf32>) -> tensor<?xf32> {
  %r = "tfl.sub"(%x, %x) <{fused_activation_function = "NONE"}> : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @arg_max_of_softmax(
// CHECK: %[[C0:.+]] = arith.constant dense<-1> : tensor<i32>
// CHECK: %[[V0:.+]] = "tfl.arg_max"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @arg_max_of_softmax(%x: tensor<2x3xf32>) -> tensor<2xi32> {
  %t = "tfl.softmax"(%x) <{beta = 2.0 : f32}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %c0 = arith.constant dense<-1> : tensor<i32>
  %r = "tfl.arg_max"(%t, %c0) : (tensor<2x3xf32>, tensor<i32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @arg_min_of_log_softmax(
// CHECK: %[[C0:.+]] = arith.constant dense<1> : tensor<i32>
// CHECK: %[[V0:.+]] = "tfl.arg_min"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @arg_min_of_log_softmax(%x: tensor<2x3xf32>) -> tensor<2xi64> {
  %t = "tfl.log_softmax"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %c0 = arith.constant dense<1> : tensor<i32>
  %r = "tfl.arg_min"(%t, %c0) : (tensor<2x3xf32>, tensor<i32>) -> tensor<2xi64>
  return %r : tensor<2xi64>
}

// CHECK-LABEL: @another_axis(
// CHECK: "tfl.softmax"(%arg0)
// CHECK: "tfl.arg_max"(
func.func @another_axis(%x: tensor<2x3xf32>) -> tensor<3xi32> {
  %t = "tfl.softmax"(%x) <{beta = 1.0 : f32}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %c0 = arith.constant dense<0> : tensor<i32>
  %r = "tfl.arg_max"(%t, %c0) : (tensor<2x3xf32>, tensor<i32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// CHECK-LABEL: @negative_beta(
// CHECK: "tfl.softmax"(%arg0)
// CHECK: "tfl.arg_max"(
func.func @negative_beta(%x: tensor<2x3xf32>) -> tensor<2xi32> {
  %t = "tfl.softmax"(%x) <{beta = -1.0 : f32}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %c0 = arith.constant dense<1> : tensor<i32>
  %r = "tfl.arg_max"(%t, %c0) : (tensor<2x3xf32>, tensor<i32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @times_zero(
// CHECK: %[[C0:.+]] = arith.constant dense<0.000000e+00> : tensor<3x2xf32>
// CHECK: return %[[C0]] :
func.func @times_zero(%x: tensor<2xf32>) -> tensor<3x2xf32> {
  %c0 = arith.constant dense<0.0> : tensor<3x1xf32>
  %r = "tfl.mul"(%c0, %x) <{fused_activation_function = "NONE"}> : (tensor<3x1xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @times_zero_of_unknown_size(
// CHECK: "tfl.mul"(%arg0,
func.func @times_zero_of_unknown_size(%x: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant dense<0.0> : tensor<f32>
  %r = "tfl.mul"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<?xf32>, tensor<f32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @requantization(
// CHECK: %[[V0:.+]] = "tfl.quantize"(%arg0) <{qtype = tensor<2x!quant.uniform<i8:f32, 2.500000e-01>>}>
// CHECK: return %[[V0]] :
func.func @requantization(%x: tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i8:f32, 0.25>> {
  %d = "tfl.dequantize"(%x) : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2xf32>
  %r = "tfl.quantize"(%d) <{qtype = tensor<2x!quant.uniform<i8:f32, 0.25>>}> : (tensor<2xf32>) -> tensor<2x!quant.uniform<i8:f32, 0.25>>
  return %r : tensor<2x!quant.uniform<i8:f32, 0.25>>
}

// CHECK-LABEL: @requantization_per_axis(
// CHECK: "tfl.dequantize"(%arg0)
// CHECK: "tfl.quantize"(
func.func @requantization_per_axis(%x: tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x!quant.uniform<i8:f32, 0.25>> {
  %d = "tfl.dequantize"(%x) : (tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2xf32>
  %r = "tfl.quantize"(%d) <{qtype = tensor<2x!quant.uniform<i8:f32, 0.25>>}> : (tensor<2xf32>) -> tensor<2x!quant.uniform<i8:f32, 0.25>>
  return %r : tensor<2x!quant.uniform<i8:f32, 0.25>>
}

// CHECK-LABEL: @arg_min_of_softmax(
// CHECK: "tfl.arg_min"(%arg0,
func.func @arg_min_of_softmax(%x: tensor<2x3xf32>) -> tensor<2xi32> {
  %t = "tfl.softmax"(%x) <{beta = 1.0 : f32}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %c = arith.constant dense<1> : tensor<i32>
  %r = "tfl.arg_min"(%t, %c) : (tensor<2x3xf32>, tensor<i32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @arg_max_of_log_softmax(
// CHECK: "tfl.arg_max"(%arg0,
func.func @arg_max_of_log_softmax(%x: tensor<2x3xf32>) -> tensor<2xi32> {
  %t = "tfl.log_softmax"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %c = arith.constant dense<1> : tensor<i32>
  %r = "tfl.arg_max"(%t, %c) : (tensor<2x3xf32>, tensor<i32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @integer_division(
// CHECK: "tfl.div"(
func.func @integer_division(%x: tensor<2xi32>) -> tensor<2xi32> {
  %c = arith.constant dense<3> : tensor<i32>
  %r = "tfl.div"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @times_another_number(
// CHECK: "tfl.mul"(
func.func @times_another_number(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c = arith.constant dense<[0.0, 1.0]> : tensor<2xf32>
  %r = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @other_exponent(
// CHECK: "tfl.pow"(
func.func @other_exponent(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c = arith.constant dense<0.25> : tensor<f32>
  %r = "tfl.pow"(%x, %c) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @shared_sum(
// CHECK: %[[V0:.+]] = "tfl.add"(%arg0,
// CHECK: "tfl.add"(%[[V0]],
func.func @shared_sum(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %c = arith.constant dense<1.0> : tensor<f32>
  %t = "tfl.add"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  %r = "tfl.add"(%t, %c) <{fused_activation_function = "NONE"}> : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %t, %r : tensor<2xf32>, tensor<2xf32>
}

// CHECK-LABEL: @large_shared_constant(
// CHECK: "tfl.div"
func.func @large_shared_constant(%x: tensor<20x20xf32>) -> (tensor<20x20xf32>, tensor<20x20xf32>) {
  %c = arith.constant dense<3.0> : tensor<20x20xf32>
  %r = "tfl.div"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<20x20xf32>, tensor<20x20xf32>) -> tensor<20x20xf32>
  return %r, %c : tensor<20x20xf32>, tensor<20x20xf32>
}
