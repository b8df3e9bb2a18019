// RUN: graft-opt %s --tfl-quantize-weights=i8 --verify-fixpoint | FileCheck %s
// RUN: graft-opt %s --tfl-quantize-weights=i8 --tfl-runtime=2.10 2>/dev/null | FileCheck %s --check-prefix=OLD

// RUN: not graft-opt %s --tfl-quantize-weights=i4 2>&1 | FileCheck %s --check-prefix=MODE
// MODE: error: --tfl-quantize-weights takes f16 or i8, not 'i4'

// RUN: not graft-opt %S/../../stablehlo/signature.mlir --tfl-quantize-weights=i8 --tfl-convert 2>&1 | FileCheck %s --check-prefix=EARLY
// EARLY: error: --tfl-quantize-weights takes a converted model; give --tfl-convert before it

// CHECK-LABEL: @fully_connected(
// CHECK: %[[W:.*]] = "tfl.pseudo_qconst"() <{qtype = tensor<2x512x!quant.uniform<i8<-127:127>:f32:0, {2.000000e+00,2.000000e+00}>>, value = dense<-127> : tensor<2x512xi8>}>
// CHECK: "tfl.fully_connected"(%arg0, %[[W]], {{.*}}asymmetric_quantize_inputs = true
// OLD-LABEL: @fully_connected(
// OLD: qtype = tensor<2x512x!quant.uniform<i8<-127:127>:f32, 2.000000e+00>>
func.func @fully_connected(%x: tensor<1x512xf32>, %b: tensor<2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<-254.0> : tensor<2x512xf32>
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x512xf32>, tensor<2x512xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %0 : tensor<1x2xf32>
}

// CHECK-LABEL: @flattens(
// CHECK: %[[ROWS:.*]] = "tfl.reshape"(%arg0, {{.*}} -> tensor<1x512xf32>
// CHECK: "tfl.fully_connected"(%[[ROWS]],
func.func @flattens(%x: tensor<1x2x256xf32>, %b: tensor<2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<1.0> : tensor<2x512xf32>
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x2x256xf32>, tensor<2x512xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %0 : tensor<1x2xf32>
}

// The first is under a twelfth of this file's weights.
// CHECK-LABEL: @spared_and_colours(
// CHECK-NOT: {{qconst|spared}}
func.func @spared_and_colours(%x: tensor<1x16x16x3xf32>, %b: tensor<2xf32>) -> (tensor<3x2xf32>, tensor<1x1x1x2xf32>) {
  %w = arith.constant dense<1.0> : tensor<2x256xf32>
  %v = arith.constant dense<1.0> : tensor<2x16x16x3xf32>
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x16x16x3xf32>, tensor<2x256xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  %1 = "tfl.conv_2d"(%x, %v, %b) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x16x16x3xf32>, tensor<2x16x16x3xf32>, tensor<2xf32>) -> tensor<1x1x1x2xf32>
  return %0, %1 : tensor<3x2xf32>, tensor<1x1x1x2xf32>
}

// CHECK-LABEL: @too_small_or_infinite(
// CHECK-NOT: qconst
func.func @too_small_or_infinite(%x: tensor<1x512xf32>, %b: tensor<2xf32>) -> (tensor<4x2xf32>, tensor<1x2xf32>) {
  %w = arith.constant dense<1.0> : tensor<2x128xf32>
  %v = arith.constant dense<0x7F800000> : tensor<2x512xf32>
  %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x512xf32>, tensor<2x128xf32>, tensor<2xf32>) -> tensor<4x2xf32>
  %1 = "tfl.fully_connected"(%x, %v, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x512xf32>, tensor<2x512xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %0, %1 : tensor<4x2xf32>, tensor<1x2xf32>
}

// CHECK-LABEL: @conv_from_halves(
// CHECK-NEXT: %[[B:.*]] = arith.constant dense<5.000000e-01> : tensor<2xf32>
// CHECK-NEXT: %[[W:.*]] = "tfl.pseudo_qconst"() {{.*}}:f32:0, {1.000000e+00,1.000000e+00}>>, value = dense<127>
// CHECK-NEXT: "tfl.conv_2d"(%arg0, %[[W]], %[[B]])
func.func @conv_from_halves(%x: tensor<1x4x4x1024xf32>) -> tensor<1x4x4x2xf32> {
  %a = arith.constant dense<0.5> : tensor<2xf16>
  %b = "tfl.dequantize"(%a) : (tensor<2xf16>) -> tensor<2xf32>
  %h = arith.constant dense<127.0> : tensor<2x1x1x1024xf16>
  %w = "tfl.dequantize"(%h) : (tensor<2x1x1x1024xf16>) -> tensor<2x1x1x1024xf32>
  %0 = "tfl.conv_2d"(%x, %w, %b) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x4x4x1024xf32>, tensor<2x1x1x1024xf32>, tensor<2xf32>) -> tensor<1x4x4x2xf32>
  return %0 : tensor<1x4x4x2xf32>
}

// CHECK-LABEL: @grouped_and_depthwise(
// CHECK: %[[W:.*]] = "tfl.dequantize"({{.*}}:f32:0,
// CHECK-NEXT: "tfl.conv_2d"(%arg0, %[[W]], %arg1)
// CHECK: %[[V:.*]] = "tfl.dequantize"({{.*}}:f32:3,
// CHECK-NEXT: "tfl.depthwise_conv_2d"(%{{.*}}, %[[V]], %arg1)
func.func @grouped_and_depthwise(%x: tensor<1x32x16x2048xf32>, %b: tensor<2xf32>) -> tensor<1x1x1x2xf32> {
  %w = arith.constant dense<1.0> : tensor<2x1x1x1024xf32>
  %v = arith.constant dense<0.0> : tensor<1x32x16x2xf32>
  %0 = "tfl.conv_2d"(%x, %w, %b) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x32x16x2048xf32>, tensor<2x1x1x1024xf32>, tensor<2xf32>) -> tensor<1x32x16x2xf32>
  %1 = "tfl.depthwise_conv_2d"(%0, %v, %b) <{depth_multiplier = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}> : (tensor<1x32x16x2xf32>, tensor<1x32x16x2xf32>, tensor<2xf32>) -> tensor<1x1x1x2xf32>
  return %1 : tensor<1x1x1x2xf32>
}

// CHECK-LABEL: @batch_matmul(
// CHECK-NEXT: %[[W:.*]] = "tfl.pseudo_qconst"() <{qtype = tensor<2x32x16x!quant.uniform<i8<-127:127>:f32, 1.000000e+00>>
// CHECK-NEXT: "tfl.batch_matmul"(%arg0, %[[W]]) <{{.*}}asymmetric_quantize_inputs = true
func.func @batch_matmul(%x: tensor<2x3x32xf32>) -> tensor<2x3x16xf32> {
  %w = arith.constant dense<127.0> : tensor<2x32x16xf32>
  %0 = "tfl.batch_matmul"(%x, %w) : (tensor<2x3x32xf32>, tensor<2x32x16xf32>) -> tensor<2x3x16xf32>
  return %0 : tensor<2x3x16xf32>
}

// CHECK-LABEL: @embedding(
// CHECK: %[[ROWS:.*]] = "tfl.embedding_lookup"({{.*}}) : (tensor<?xi32>, tensor<2x512x!quant.uniform<i8<-127:127>:f32:0, {{.*}}) -> tensor<?x512xf32>
// CHECK: "tfl.reshape"(%[[ROWS]], {{.*}} -> tensor<?x3x512xf32>
// OLD-LABEL: @embedding(
// OLD: %[[ROWS:.*]] = "tfl.gather"
// OLD-NEXT: "tfl.dequantize"(%[[ROWS]])
func.func @embedding(%i: tensor<?x3xi32>) -> tensor<?x3x512xf32> {
  %w = arith.constant dense<1.0> : tensor<2x512xf32>
  %0 = "tfl.gather"(%w, %i) <{axis = 0 : i32}> : (tensor<2x512xf32>, tensor<?x3xi32>) -> tensor<?x3x512xf32>
  return %0 : tensor<?x3x512xf32>
}

// CHECK-LABEL: @short_rows_and_elements(
// CHECK: %[[ROWS:.*]] = "tfl.gather"
// CHECK-NEXT: "tfl.dequantize"(%[[ROWS]])
// CHECK: %[[ELEMENTS:.*]] = "tfl.gather_nd"
// CHECK-NEXT: "tfl.dequantize"(%[[ELEMENTS]])
func.func @short_rows_and_elements(%i: tensor<3x2xi32>) -> (tensor<3x2x2xf32>, tensor<3xf32>) {
  %w = arith.constant dense<1.0> : tensor<512x2xf32>
  %v = arith.constant dense<1.0> : tensor<2x512xf32>
  %0 = "tfl.gather"(%w, %i) <{axis = 0 : i32}> : (tensor<512x2xf32>, tensor<3x2xi32>) -> tensor<3x2x2xf32>
  %1 = "tfl.gather_nd"(%v, %i) : (tensor<2x512xf32>, tensor<3x2xi32>) -> tensor<3xf32>
  return %0, %1 : tensor<3x2x2xf32>, tensor<3xf32>
}

// CHECK-LABEL: @experts_on_the_left(
// CHECK: tfl.pseudo_qconst
// CHECK: "tfl.batch_matmul"{{.*}}adj_y = true
// CHECK: tfl.transpose
func.func @experts_on_the_left(%x: tensor<2x64x3xf32>) -> tensor<2x64x3xf32> {
  %c0 = arith.constant dense<3.0> : tensor<2x64x64xf32>
  %1 = "tfl.batch_matmul"(%c0, %x) : (tensor<2x64x64xf32>, tensor<2x64x3xf32>) -> tensor<2x64x3xf32>
  return %1 : tensor<2x64x3xf32>
}

// CHECK-LABEL: @one_matrix_on_the_left(
// CHECK-NOT: tfl.pseudo_qconst
func.func @one_matrix_on_the_left(%x: tensor<2x64x3xf32>) -> tensor<2x128x3xf32> {
  %c0 = arith.constant dense<3.0> : tensor<128x64xf32>
  %1 = "tfl.batch_matmul"(%c0, %x) : (tensor<128x64xf32>, tensor<2x64x3xf32>) -> tensor<2x128x3xf32>
  return %1 : tensor<2x128x3xf32>
}

// CHECK-LABEL: @stacked_layers(
// CHECK: tfl.embedding_lookup
func.func @stacked_layers(%i: tensor<3xi32>) -> tensor<1x64x64xf32> {
  %c0 = arith.constant dense<5.0> : tensor<2x64x64xf32>
  %c1 = arith.constant dense<[1, 64, 64]> : tensor<3xi32>
  %2 = "tfl.slice"(%c0, %i, %c1) : (tensor<2x64x64xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<1x64x64xf32>
  return %2 : tensor<1x64x64xf32>
}

// CHECK-LABEL: @part_of_a_layer(
// CHECK-NOT: tfl.embedding_lookup
func.func @part_of_a_layer(%i: tensor<3xi32>) -> tensor<1x32x64xf32> {
  %c0 = arith.constant dense<5.0> : tensor<2x64x64xf32>
  %c1 = arith.constant dense<[1, 32, 64]> : tensor<3xi32>
  %2 = "tfl.slice"(%c0, %i, %c1) : (tensor<2x64x64xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<1x32x64xf32>
  return %2 : tensor<1x32x64xf32>
}
