// RUN: graft-opt %s --tfl-optimize --only-rule='*Reshape*FullyConnected,FoldTransposeIntoWeights' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @reshape_before(
// CHECK: %[[R:.+]] = "tfl.fully_connected"(%arg0, %{{[0-9]+}}, %{{[0-9]+}}){{.*}}keep_num_dims = false
// CHECK: return %[[R]] :
func.func @reshape_before(%x: tensor<2x2x3xf32>) -> tensor<4x4xf32> {
  %shape = arith.constant dense<[4, 3]> : tensor<2xi32>
  %w = arith.constant dense<1.0> : tensor<4x3xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.reshape"(%x, %shape) : (tensor<2x2x3xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<4x3xf32>, tensor<4x3xf32>, none) -> tensor<4x4xf32>
  return %1 : tensor<4x4xf32>
}

// CHECK-LABEL: @reshapes_on_both_sides(
// CHECK: %[[R:.+]] = "tfl.fully_connected"(%arg0, %{{[0-9]+}}, %{{[0-9]+}}){{.*}}keep_num_dims = true
// CHECK: return %[[R]] :
func.func @reshapes_on_both_sides(%x: tensor<2x5x3xf32>) -> tensor<2x5x4xf32> {
  %shape = arith.constant dense<[10, 3]> : tensor<2xi32>
  %w = arith.constant dense<1.0> : tensor<4x3xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %shape2 = arith.constant dense<[2, 5, 4]> : tensor<3xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<2x5x3xf32>, tensor<2xi32>) -> tensor<10x3xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<10x3xf32>, tensor<4x3xf32>, none) -> tensor<10x4xf32>
  %2 = "tfl.reshape"(%1, %shape2) : (tensor<10x4xf32>, tensor<3xi32>) -> tensor<2x5x4xf32>
  return %2 : tensor<2x5x4xf32>
}

// CHECK-LABEL: @dynamic_batch(
// CHECK: %[[R:.+]] = "tfl.fully_connected"(%arg0, %{{[0-9]+}}, %{{[0-9]+}}){{.*}}keep_num_dims = true
// CHECK: return %[[R]] :
func.func @dynamic_batch(%x: tensor<?x5x3xf32>) -> tensor<?x5x4xf32> {
  %shape = arith.constant dense<[-1, 3]> : tensor<2xi32>
  %w = arith.constant dense<1.0> : tensor<4x3xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %shape2 = arith.constant dense<[-1, 5, 4]> : tensor<3xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<?x5x3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<?x3xf32>, tensor<4x3xf32>, none) -> tensor<?x4xf32>
  %2 = "tfl.reshape"(%1, %shape2) : (tensor<?x4xf32>, tensor<3xi32>) -> tensor<?x5x4xf32>
  return %2 : tensor<?x5x4xf32>
}

// CHECK-LABEL: @reshape_to_matrix(
// CHECK: %[[R:.+]] = "tfl.fully_connected"(%arg0, %{{[0-9]+}}, %{{[0-9]+}}){{.*}}keep_num_dims = false
// CHECK: return %[[R]] :
func.func @reshape_to_matrix(%x: tensor<2x5x3xf32>) -> tensor<10x4xf32> {
  %w = arith.constant dense<1.0> : tensor<4x3xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %shape = arith.constant dense<[10, 4]> : tensor<2xi32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<2x5x3xf32>, tensor<4x3xf32>, none) -> tensor<2x5x4xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<2x5x4xf32>, tensor<2xi32>) -> tensor<10x4xf32>
  return %1 : tensor<10x4xf32>
}

// CHECK-LABEL: @reshapes_merge(
// CHECK-DAG: %[[Y:.+]] = "tfl.fully_connected"(%arg0, %{{[0-9]+}}, %{{[0-9]+}}){{.*}}keep_num_dims = false
// CHECK-DAG: %[[R:.+]] = "tfl.reshape"(%[[Y]], %{{[0-9]+}})
// CHECK: return %[[R]] :
func.func @reshapes_merge(%x: tensor<30xf32>) -> tensor<40xf32> {
  %shape = arith.constant dense<[2, 5, 3]> : tensor<3xi32>
  %w = arith.constant dense<1.0> : tensor<4x3xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %shape2 = arith.constant dense<[40]> : tensor<1xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<30xf32>, tensor<3xi32>) -> tensor<2x5x3xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<2x5x3xf32>, tensor<4x3xf32>, none) -> tensor<2x5x4xf32>
  %2 = "tfl.reshape"(%1, %shape2) : (tensor<2x5x4xf32>, tensor<1xi32>) -> tensor<40xf32>
  return %2 : tensor<40xf32>
}

// CHECK-LABEL: @transposed_rows(
// CHECK-DAG: %[[W:.+]] = arith.constant dense<{{\[+}}0.000000e+00, 2.000000e+00, 4.000000e+00, 1.000000e+00, 3.000000e+00, 5.000000e+00]]>
// CHECK-DAG: %[[R:.+]] = "tfl.fully_connected"(%arg0, %[[W]], %{{[0-9]+}})
// CHECK: return %[[R]] :
func.func @transposed_rows(%x: tensor<4x2x3xf32>) -> tensor<4x1xf32> {
  %p = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %w = arith.constant dense<[[0.0, 1.0, 2.0, 3.0, 4.0, 5.0]]> : tensor<1x6xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.transpose"(%x, %p) : (tensor<4x2x3xf32>, tensor<3xi32>) -> tensor<4x3x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<4x3x2xf32>, tensor<1x6xf32>, none) -> tensor<4x1xf32>
  return %1 : tensor<4x1xf32>
}

// CHECK-LABEL: @leading_axes_kept(
// CHECK: "tfl.reshape"
// CHECK-NEXT: "tfl.fully_connected"
func.func @leading_axes_kept(%x: tensor<10x3xf32>) -> tensor<2x5x4xf32> {
  %shape = arith.constant dense<[2, 5, 3]> : tensor<3xi32>
  %w = arith.constant dense<1.0> : tensor<4x3xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.reshape"(%x, %shape) : (tensor<10x3xf32>, tensor<3xi32>) -> tensor<2x5x3xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<2x5x3xf32>, tensor<4x3xf32>, none) -> tensor<2x5x4xf32>
  return %1 : tensor<2x5x4xf32>
}

// CHECK-LABEL: @scalar_input(
// CHECK: "tfl.reshape"
// CHECK-NEXT: "tfl.fully_connected"
func.func @scalar_input(%x: tensor<f32>) -> tensor<1x4xf32> {
  %shape = arith.constant dense<[1, 1]> : tensor<2xi32>
  %w = arith.constant dense<1.0> : tensor<4x1xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.reshape"(%x, %shape) : (tensor<f32>, tensor<2xi32>) -> tensor<1x1xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x1xf32>, tensor<4x1xf32>, none) -> tensor<1x4xf32>
  return %1 : tensor<1x4xf32>
}

// CHECK-LABEL: @shared_result(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.reshape"
func.func @shared_result(%x: tensor<2x5x3xf32>) -> (tensor<10x4xf32>, tensor<2x5x4xf32>) {
  %w = arith.constant dense<1.0> : tensor<4x3xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %shape = arith.constant dense<[2, 5, 4]> : tensor<3xi32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x5x3xf32>, tensor<4x3xf32>, none) -> tensor<10x4xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<10x4xf32>, tensor<3xi32>) -> tensor<2x5x4xf32>
  return %0, %1 : tensor<10x4xf32>, tensor<2x5x4xf32>
}

// CHECK-LABEL: @other_channels(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.reshape"
func.func @other_channels(%x: tensor<2x3xf32>) -> tensor<4x2xf32> {
  %w = arith.constant dense<1.0> : tensor<4x3xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %shape = arith.constant dense<[4, 2]> : tensor<2xi32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x3xf32>, tensor<4x3xf32>, none) -> tensor<2x4xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<2x4xf32>, tensor<2xi32>) -> tensor<4x2xf32>
  return %1 : tensor<4x2xf32>
}

// CHECK-LABEL: @no_channels(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.reshape"
func.func @no_channels(%x: tensor<2x3xf32>, %y: tensor<0x3xf32>) -> tensor<5x0xf32> {
  %none = "tfl.no_value"() <{value}> : () -> none
  %shape = arith.constant dense<[5, 0]> : tensor<2xi32>
  %0 = "tfl.fully_connected"(%x, %y, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x3xf32>, tensor<0x3xf32>, none) -> tensor<2x0xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<2x0xf32>, tensor<2xi32>) -> tensor<5x0xf32>
  return %1 : tensor<5x0xf32>
}

// CHECK-LABEL: @other_leading_axes(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.reshape"
func.func @other_leading_axes(%x: tensor<2x5x3xf32>) -> tensor<5x2x4xf32> {
  %w = arith.constant dense<1.0> : tensor<4x3xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %shape = arith.constant dense<[5, 2, 4]> : tensor<3xi32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x5x3xf32>, tensor<4x3xf32>, none) -> tensor<10x4xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<10x4xf32>, tensor<3xi32>) -> tensor<5x2x4xf32>
  return %1 : tensor<5x2x4xf32>
}

// CHECK-LABEL: @other_rows(
// CHECK: "tfl.fully_connected"
// CHECK-NEXT: "tfl.reshape"
func.func @other_rows(%x: tensor<2x1x6xf32>) -> tensor<2x2x4xf32> {
  %w = arith.constant dense<1.0> : tensor<4x3xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %shape = arith.constant dense<[2, 2, 4]> : tensor<3xi32>
  %0 = "tfl.fully_connected"(%x, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x1x6xf32>, tensor<4x3xf32>, none) -> tensor<4x4xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<4x4xf32>, tensor<3xi32>) -> tensor<2x2x4xf32>
  return %1 : tensor<2x2x4xf32>
}

// CHECK-LABEL: @shared_between_reshapes(
// CHECK: "tfl.reshape"
// CHECK-NEXT: "tfl.fully_connected"
// CHECK-NEXT: "tfl.reshape"
func.func @shared_between_reshapes(%x: tensor<30xf32>) -> (tensor<2x5x4xf32>, tensor<40xf32>) {
  %shape = arith.constant dense<[2, 5, 3]> : tensor<3xi32>
  %w = arith.constant dense<1.0> : tensor<4x3xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %shape2 = arith.constant dense<[40]> : tensor<1xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<30xf32>, tensor<3xi32>) -> tensor<2x5x3xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<2x5x3xf32>, tensor<4x3xf32>, none) -> tensor<2x5x4xf32>
  %2 = "tfl.reshape"(%1, %shape2) : (tensor<2x5x4xf32>, tensor<1xi32>) -> tensor<40xf32>
  return %1, %2 : tensor<2x5x4xf32>, tensor<40xf32>
}

// CHECK-LABEL: @shared_transpose(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.fully_connected"
func.func @shared_transpose(%x: tensor<4x2x3xf32>) -> (tensor<4x3x2xf32>, tensor<4x1xf32>) {
  %p = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %w = arith.constant dense<[[0.0, 1.0, 2.0, 3.0, 4.0, 5.0]]> : tensor<1x6xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.transpose"(%x, %p) : (tensor<4x2x3xf32>, tensor<3xi32>) -> tensor<4x3x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<4x3x2xf32>, tensor<1x6xf32>, none) -> tensor<4x1xf32>
  return %0, %1 : tensor<4x3x2xf32>, tensor<4x1xf32>
}

// CHECK-LABEL: @batch_moves(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.fully_connected"
func.func @batch_moves(%x: tensor<2x2x3xf32>) -> tensor<2x1xf32> {
  %p = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %w = arith.constant dense<[[0.0, 1.0, 2.0, 3.0, 4.0, 5.0]]> : tensor<1x6xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.transpose"(%x, %p) : (tensor<2x2x3xf32>, tensor<3xi32>) -> tensor<2x2x3xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x2x3xf32>, tensor<1x6xf32>, none) -> tensor<2x1xf32>
  return %1 : tensor<2x1xf32>
}

// CHECK-LABEL: @rows_mix(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.fully_connected"
func.func @rows_mix(%x: tensor<4x3x4xf32>) -> tensor<8x1xf32> {
  %p = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %w = arith.constant dense<[[0.0, 1.0, 2.0, 3.0, 4.0, 5.0]]> : tensor<1x6xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.transpose"(%x, %p) : (tensor<4x3x4xf32>, tensor<3xi32>) -> tensor<4x4x3xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<4x4x3xf32>, tensor<1x6xf32>, none) -> tensor<8x1xf32>
  return %1 : tensor<8x1xf32>
}

// CHECK-LABEL: @large_shared_weights(
// CHECK: "tfl.transpose"
func.func @large_shared_weights(%x: tensor<1x10x10xf32>) -> (tensor<1x4xf32>, tensor<4x100xf32>) {
  %c = arith.constant dense<3.0> : tensor<4x100xf32>
  %p = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.transpose"(%x, %p) : (tensor<1x10x10xf32>, tensor<3xi32>) -> tensor<1x10x10xf32>
  %r = "tfl.fully_connected"(%0, %c, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<1x10x10xf32>, tensor<4x100xf32>, none) -> tensor<1x4xf32>
  return %r, %c : tensor<1x4xf32>, tensor<4x100xf32>
}

// The -1 may stand beside a 0, and then depends on the shape of what is reshaped.
// CHECK-LABEL: @computed_sizes_of_nothing(
// CHECK: "tfl.reshape"
// CHECK: "tfl.fully_connected"
// CHECK: "tfl.reshape"
func.func @computed_sizes_of_nothing(%x: tensor<?x6xf32>, %w: tensor<4x2xf32>, %sizes: tensor<3xi32>) -> tensor<?x?x?xf32> {
  %s = arith.constant dense<[-1, 3, 2]> : tensor<3xi32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.reshape"(%x, %s) : (tensor<?x6xf32>, tensor<3xi32>) -> tensor<?x3x2xf32>
  %1 = "tfl.fully_connected"(%0, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<?x3x2xf32>, tensor<4x2xf32>, none) -> tensor<?x3x4xf32>
  %2 = "tfl.reshape"(%1, %sizes) : (tensor<?x3x4xf32>, tensor<3xi32>) -> tensor<?x?x?xf32>
  return %2 : tensor<?x?x?xf32>
}

// CHECK-LABEL: @rows_of_no_elements(
// CHECK: "tfl.reshape"
func.func @rows_of_no_elements(%x: tensor<*xf32>, %w: tensor<0x0xf32>) -> tensor<1x0xf32> {
  %s = arith.constant dense<0> : tensor<1xi32>
  %b = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.reshape"(%x, %s) : (tensor<*xf32>, tensor<1xi32>) -> tensor<0xf32>
  %1 = "tfl.fully_connected"(%0, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<0xf32>, tensor<0x0xf32>, none) -> tensor<1x0xf32>
  return %1 : tensor<1x0xf32>
}

// CHECK-LABEL: @rows_may_mix(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.fully_connected"
func.func @rows_may_mix(%x: tensor<2x?x2xf32>) -> tensor<?x1xf32> {
  %p = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %w = arith.constant dense<[[1.0, 2.0]]> : tensor<1x2xf32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.transpose"(%x, %p) : (tensor<2x?x2xf32>, tensor<3xi32>) -> tensor<2x2x?xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x2x?xf32>, tensor<1x2xf32>, none) -> tensor<?x1xf32>
  return %1 : tensor<?x1xf32>
}

// CHECK-LABEL: @rows_may_be_empty(
// CHECK: "tfl.reshape"
// CHECK-NEXT: "tfl.fully_connected"
func.func @rows_may_be_empty(%x: tensor<2x?xf32>, %w: tensor<3x?xf32>) -> tensor<?x3xf32> {
  %shape = arith.constant dense<-1> : tensor<1xi32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.reshape"(%x, %shape) : (tensor<2x?xf32>, tensor<1xi32>) -> tensor<?xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<?xf32>, tensor<3x?xf32>, none) -> tensor<?x3xf32>
  return %1 : tensor<?x3xf32>
}

// CHECK-LABEL: @empty_rows_between_reshapes(
// CHECK: "tfl.reshape"
// CHECK-NEXT: "tfl.fully_connected"
func.func @empty_rows_between_reshapes(%x: tensor<0xf32>, %w: tensor<3x0xf32>) -> tensor<6xf32> {
  %rows = arith.constant dense<[2, 0]> : tensor<2xi32>
  %flat = arith.constant dense<6> : tensor<1xi32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.reshape"(%x, %rows) : (tensor<0xf32>, tensor<2xi32>) -> tensor<2x0xf32>
  %1 = "tfl.fully_connected"(%0, %w, %none) <{fused_activation_function = "NONE", keep_num_dims = true, weights_format = "DEFAULT"}> : (tensor<2x0xf32>, tensor<3x0xf32>, none) -> tensor<2x3xf32>
  %2 = "tfl.reshape"(%1, %flat) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<6xf32>
  return %2 : tensor<6xf32>
}
