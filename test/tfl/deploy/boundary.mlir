// RUN: graft-opt %s --tfl-strip-quantization --verify-diagnostics --verify-fixpoint | FileCheck %s

!q = !quant.uniform<i8:f32, 0.5:3>
!q2 = !quant.uniform<i8:f32, 0.25>
!q6 = !quant.uniform<i16:f32, 0.5>
!q8 = !quant.uniform<u8:f32, 0.5:131>
!q3 = !quant.uniform<i8:f32:0, {0.5, 0.25}>

// CHECK-LABEL: @floats(
// CHECK-SAME: %arg0: tensor<2x!quant.uniform<i8{{.*}}) -> tensor<2x!quant.uniform<i8
// CHECK-NEXT: %[[T:.*]] = "tfl.tanh"(%arg0)
// CHECK-NEXT: return %[[T]]
func.func @floats(%x: tensor<2xf32>) -> tensor<2xf32> {
  %q = "tfl.quantize"(%x) <{qtype = tensor<2x!q>}> : (tensor<2xf32>) -> tensor<2x!q>
  %t = "tfl.tanh"(%q) : (tensor<2x!q>) -> tensor<2x!q2>
  %r = "tfl.dequantize"(%t) : (tensor<2x!q2>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @unsigned(
// CHECK-SAME: %arg0: tensor<2x!quant.uniform<i8{{.*}}) -> tensor<2x!quant.uniform<i8
// CHECK-NEXT: %[[T:.*]] = "tfl.tanh"(%arg0)
// CHECK-NEXT: return %[[T]]
func.func @unsigned(%x: tensor<2x!q8>) -> tensor<2x!q8> {
  %q = "tfl.quantize"(%x) <{qtype = tensor<2x!q>}> : (tensor<2x!q8>) -> tensor<2x!q>
  %t = "tfl.tanh"(%q) : (tensor<2x!q>) -> tensor<2x!q>
  %r = "tfl.quantize"(%t) <{qtype = tensor<2x!q8>}> : (tensor<2x!q>) -> tensor<2x!q8>
  return %r : tensor<2x!q8>
}

// CHECK-LABEL: @behind_reshape(
// CHECK-SAME: %arg0: tensor<2x3x!quant.uniform<i8{{.*}}) -> tensor<2x3x!quant.uniform<i8
// CHECK-NOT: quantize"
// CHECK: return
func.func @behind_reshape(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[3, 2]> : tensor<2xi32>
  %m = "tfl.reshape"(%x, %c0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %q = "tfl.quantize"(%m) <{qtype = tensor<3x2x!q>}> : (tensor<3x2xf32>) -> tensor<3x2x!q>
  %t = "tfl.tanh"(%q) : (tensor<3x2x!q>) -> tensor<3x2x!q>
  %f = "tfl.dequantize"(%t) : (tensor<3x2x!q>) -> tensor<3x2xf32>
  %c1 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %r = "tfl.reshape"(%f, %c1) : (tensor<3x2xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @behind_transpose(
// CHECK-SAME: %arg0: tensor<2x3x!quant.uniform<i8{{.*}}) -> tensor<2x3x!quant.uniform<i8
// CHECK-NOT: quantize"
// CHECK: return
func.func @behind_transpose(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %m = "tfl.transpose"(%x, %c0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<3x2xf32>
  %q = "tfl.quantize"(%m) <{qtype = tensor<3x2x!q>}> : (tensor<3x2xf32>) -> tensor<3x2x!q>
  %t = "tfl.tanh"(%q) : (tensor<3x2x!q>) -> tensor<3x2x!q>
  %f = "tfl.dequantize"(%t) : (tensor<3x2x!q>) -> tensor<3x2xf32>
  %c1 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %r = "tfl.transpose"(%f, %c1) : (tensor<3x2xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @input_also_used_as_floats(
// CHECK-SAME: %arg0: tensor<2xf32{{.*}}) -> tensor<2xf32
// CHECK-NEXT: "tfl.quantize"(%arg0)
func.func @input_also_used_as_floats(%x: tensor<2xf32>) -> tensor<2xf32> {
  // expected-warning @below {{3 ops remain that tfl-strip-quantization could not remove: tfl.quantize (3)}}
  %q = "tfl.quantize"(%x) <{qtype = tensor<2x!q>}> : (tensor<2xf32>) -> tensor<2x!q>
  %f = "tfl.dequantize"(%q) : (tensor<2x!q>) -> tensor<2xf32>
  %r = "tfl.add"(%f, %x) <{fused_activation_function = "NONE"}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @input_in_two_scales(
// CHECK-SAME: %arg0: tensor<2xf32{{.*}}) -> tensor<2x!quant.uniform<i8
func.func @input_in_two_scales(%x: tensor<2xf32>) -> tensor<2x!q> {
  %a = "tfl.quantize"(%x) <{qtype = tensor<2x!q>}> : (tensor<2xf32>) -> tensor<2x!q>
  %b = "tfl.quantize"(%x) <{qtype = tensor<2x!q2>}> : (tensor<2xf32>) -> tensor<2x!q2>
  %r = "tfl.add"(%a, %b) <{fused_activation_function = "NONE"}> : (tensor<2x!q>, tensor<2x!q2>) -> tensor<2x!q>
  return %r : tensor<2x!q>
}

// CHECK-LABEL: @scale_for_each_row(
// CHECK-SAME: %arg0: tensor<6xf32{{.*}}) -> tensor<2x3x!quant.uniform<i8
func.func @scale_for_each_row(%x: tensor<6xf32>) -> tensor<2x3x!q3> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %m = "tfl.reshape"(%x, %c0) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %r = "tfl.quantize"(%m) <{qtype = tensor<2x3x!q3>}> : (tensor<2x3xf32>) -> tensor<2x3x!q3>
  return %r : tensor<2x3x!q3>
}

// CHECK-LABEL: @shared_reshape(
// CHECK: "tfl.reshape"(%arg0
// CHECK-NEXT: "tfl.quantize"
func.func @shared_reshape(%x: tensor<6xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %m = "tfl.reshape"(%x, %c0) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %q = "tfl.quantize"(%m) <{qtype = tensor<2x3x!q>}> : (tensor<2x3xf32>) -> tensor<2x3x!q>
  %f = "tfl.dequantize"(%q) : (tensor<2x3x!q>) -> tensor<2x3xf32>
  %r = "tfl.add"(%f, %m) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @inside(
// CHECK: "tfl.reshape"
// CHECK-NEXT: "tfl.quantize"
// CHECK-NEXT: "tfl.dequantize"
// CHECK: "tfl.reshape"
func.func @inside(%x: tensor<6xf32>) -> tensor<6xf32> {
  %n = "tfl.neg"(%x) : (tensor<6xf32>) -> tensor<6xf32>
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %m = "tfl.reshape"(%n, %c0) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  %q = "tfl.quantize"(%m) <{qtype = tensor<2x3x!q>}> : (tensor<2x3xf32>) -> tensor<2x3x!q>
  %f = "tfl.dequantize"(%q) : (tensor<2x3x!q>) -> tensor<2x3xf32>
  %c1 = arith.constant dense<[6]> : tensor<1xi32>
  %b = "tfl.reshape"(%f, %c1) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<6xf32>
  %r = "tfl.neg"(%b) : (tensor<6xf32>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @halves(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.dequantize"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @halves(%x: tensor<2xf16>) -> tensor<2xf32> {
  %r = "tfl.dequantize"(%x) : (tensor<2xf16>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @private(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.quantize"(%arg0
// CHECK-NEXT: return %[[R]]
func.func private @private(%x: tensor<2xf32>) -> tensor<2x!q> {
  %r = "tfl.quantize"(%x) <{qtype = tensor<2x!q>}> : (tensor<2xf32>) -> tensor<2x!q>
  return %r : tensor<2x!q>
}
