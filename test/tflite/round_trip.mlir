// What a model says comes back from a file, and the text that comes back gives
// the same file again.
// RUN: graft-opt %s -o %t.tflite
// RUN: graft-opt %t.tflite -o %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: graft-opt %t.mlir --emit=tflite | cmp - %t.tflite

// CHECK: tflite.model = {description = "A little of everything.", metadata = [{name = "labels", data = dense<[97, 0, 98]>
module attributes {tflite.model = {description = "A little of everything.", metadata = [{name = "labels", data = "a\00b"}]}} {

// The entry point comes first, wherever it stands.
// CHECK: func.func @main(
// CHECK-SAME: tf.entry_function = {inputs = "x,gr\C3\B6\C3\9Fe", outputs = "y"}
// CHECK-LABEL: @types(
// CHECK-SAME: tensor<?x3xf16> {{.*}} tensor<*xi64> {{.*}} tensor<i1> {{.*}} tensor<0xcomplex<f32>> {{.*}} tensor<2x!tf_type.string>
// CHECK-SAME: tensor<2x!quant.uniform<u8:f32, 0.10000000149011612:128>>
// CHECK-SAME: tensor<1x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.500000e-01}>>
func.func private @types(%a: tensor<?x3xf16>, %b: tensor<*xi64>, %c: tensor<i1>, %d: tensor<0xcomplex<f32>>,
                         %e: tensor<2x!tf_type.string>, %f: tensor<2x!quant.uniform<u8:f32, 0.1:128>>,
                         %g: tensor<1x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) {
  return
}
func.func @main(%x: tensor<2xf32>, %size: tensor<i32>) -> tensor<2xf32>
    attributes {tf.entry_function = {inputs = "x,größe", outputs = "y"}} {
  %y = "tfl.neg"(%x) : (tensor<2xf32>) -> tensor<2xf32>
  return %y : tensor<2xf32>
}

// CHECK-LABEL: @options(
// CHECK: "tfl.fully_connected"(%arg0, %arg0, %{{.*}}) <{fused_activation_function = "RELU6", keep_num_dims = true, weights_format = "DEFAULT"}>
// CHECK-SAME: tensor<2x2xf32>, none)
// CHECK: "tfl.mirror_pad"{{.*}} <{mode = #tfl<mirror_pad_attr SYMMETRIC>}>
// CHECK: "tfl.leaky_relu"{{.*}} <{alpha = 2.500000e-01 : f32}> {tflite.operator = {version = 7 : i64}
// CHECK: "tfl.bucketize"{{.*}} <{boundaries = [5.000000e-01 : f32, 1.000000e+00 : f32]}>
// CHECK: "tfl.custom"{{.*}} <{custom_code = "Mine", custom_option = #tfl<const_bytes : "0x00FF">}>
func.func private @options(%x: tensor<2x2xf32>, %pads: tensor<2x2xi32>) -> tensor<2xf32> {
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.fully_connected"(%x, %x, %none) <{fused_activation_function = "RELU6", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<2x2xf32>, tensor<2x2xf32>, none) -> tensor<2x2xf32>
  %1 = "tfl.mirror_pad"(%0, %pads) <{mode = #tfl<mirror_pad_attr SYMMETRIC>}> : (tensor<2x2xf32>, tensor<2x2xi32>) -> tensor<?x?xf32>
  %2 = "tfl.leaky_relu"(%1) <{alpha = 0.25 : f32}> {tflite.operator = {version = 7}} : (tensor<?x?xf32>) -> tensor<?x?xf32>
  %3 = "tfl.bucketize"(%2) <{boundaries = [0.5 : f32, 1.0 : f32]}> : (tensor<?x?xf32>) -> tensor<?x?xi32>
  %4 = "tfl.custom"(%3) <{custom_code = "Mine", custom_option = #tfl<const_bytes : "0x00FF">}> : (tensor<?x?xi32>) -> tensor<2xf32>
  return %4 : tensor<2xf32>
}

// Old files give a reshape its shape as an option, and get it back so.
// CHECK-LABEL: @shape_as_option(
// CHECK-NEXT: %[[SHAPE:.*]] = "tfl.pseudo_const"() <{value = dense<[3, 2]> : tensor<2xi32>}> :
// CHECK-NEXT: "tfl.reshape"(%arg0, %[[SHAPE]]) {tflite.operator = {{.*}}num_inputs = 1
func.func private @shape_as_option(%x: tensor<6xf32>) -> tensor<3x2xf32> {
  %0 = "tflite.RESHAPE"(%x) {tflite.operator = {builtin_options_type = "ReshapeOptions", builtin_options = {new_shape = [3, 2]}}} : (tensor<6xf32>) -> tensor<3x2xf32>
  return %0 : tensor<3x2xf32>
}

// CHECK-LABEL: @state(
// CHECK-NEXT: "tflite.tensor"() {tflite.tensors = [{name = "state", is_variable = true,
// CHECK-NEXT: "tflite.SVDF"{{.*}}builtin_options = {rank = 2 : i32}, mutating_variable_inputs = array<i1: false, true>, intermediates = array<i32: [[SCRATCH:[0-9]+]]>
// CHECK-NEXT: "tflite.CALL_ONCE"() {{.*}}{init_subgraph_index = @types}
// CHECK-NEXT: "tflite.tensor"() {tflite.tensors = [{name = "scratch", quantization = {min = array<f32: -1.000000e+00>, max = array<f32: 1.000000e+00>}, index = [[SCRATCH]] :
func.func private @state(%x: tensor<2xf32>) -> tensor<2xf32> {
  %state = "tflite.tensor"() {tflite.tensors = [{name = "state", is_variable = true}]} : () -> tensor<2xf32>
  %scratch = "tflite.tensor"() {tflite.tensors = [{name = "scratch", index = 70, quantization = {min = [-1.0], max = [1.0]}}]} : () -> tensor<0xf32>
  %0 = "tflite.SVDF"(%x, %state) {tflite.operator = {builtin_options_type = "SVDFOptions", builtin_options = {rank = 2}, mutating_variable_inputs = [false, true], intermediates = [70]}} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  "tflite.CALL_ONCE"() {tflite.operator = {builtin_options_type = "CallOnceOptions", builtin_options = {init_subgraph_index = @types}}} : () -> ()
  return %0 : tensor<2xf32>
}

// MLIR has no quantized type of 64 bits, so such scales stay beside the type.
// CHECK-LABEL: @wide_bias(
// CHECK-SAME: tensor<1xi64> {tflite.tensor = {name = "input", quantization = {scale = array<f32: 5.000000e-01>, zero_point = array<i64: 0>}
func.func private @wide_bias(%bias: tensor<1x!quant.uniform<i64:f32, 0.5>>) {
  return
}

// A file packs elements that are narrower than a byte.
// CHECK-LABEL: @nibbles(
// CHECK-NEXT: tflite.data = dense<[241, 3]> : tensor<2xui8>{{.*}} -> tensor<3xi4>
func.func private @nibbles() -> tensor<3xi4> {
  %0 = arith.constant dense<[1, -1, 3]> : tensor<3xi4>
  return %0 : tensor<3xi4>
}

// CHECK-LABEL: @odd_booleans(
// CHECK-NEXT: tflite.data = dense<[0, 255]> : tensor<2xui8>{{.*}} -> tensor<2xi1>
func.func private @odd_booleans() -> tensor<2xi1> {
  %0 = "tflite.tensor"() {tflite.data = "\00\FF"} : () -> tensor<2xi1>
  return %0 : tensor<2xi1>
}

// The options of this op point to its code, which follows the FlatBuffer.
// CHECK-LABEL: @compiled(
// CHECK-NEXT: custom_code = "DISPATCH_OP", bytecode = dense<[1, 2, 3]> : tensor<3xui8>, bytecode_alignment = 65536
func.func private @compiled(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tflite.CUSTOM"(%x) {tflite.operator = {
      custom_code = "DISPATCH_OP", bytecode = "\01\02\03", bytecode_alignment = 65536,
      custom_options = dense<"0x62797465636F64655F6F66667365740062797465636F64655F73697A6500021F1000000005000000010000000200000000000000000000000A0A0A2601"> : tensor<61xui8>}} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

}
