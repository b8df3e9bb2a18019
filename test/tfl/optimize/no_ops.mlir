// RUN: graft-opt %s --tfl-optimize --only-rule='DropWholeSlice,DropPlainCopy' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @slice(
// CHECK: return %arg0 :
func.func @slice(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %c0 = arith.constant dense<[0, 0]> : tensor<2xi32>
  %c1 = arith.constant dense<[-1, 3]> : tensor<2xi32>
  %r = "tfl.slice"(%x, %c0, %c1) : (tensor<?x3xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @slice_from_one(
// CHECK: "tfl.slice"(%arg0,
func.func @slice_from_one(%x: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant dense<[1]> : tensor<1xi32>
  %c1 = arith.constant dense<[-1]> : tensor<1xi32>
  %r = "tfl.slice"(%x, %c0, %c1) : (tensor<?xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @slice_of_unknown_size(
// CHECK: "tfl.slice"(%arg0,
func.func @slice_of_unknown_size(%x: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant dense<[0]> : tensor<1xi32>
  %c1 = arith.constant dense<[3]> : tensor<1xi32>
  %r = "tfl.slice"(%x, %c0, %c1) : (tensor<?xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @strided_slice(
// CHECK: return %arg0 :
func.func @strided_slice(%x: tensor<?x?x3xf32>) -> tensor<?x?x3xf32> {
  %c0 = arith.constant dense<[0, 0, -9]> : tensor<3xi32>
  %c1 = arith.constant dense<[0, 0, 9]> : tensor<3xi32>
  %c2 = arith.constant dense<[1, 1, 1]> : tensor<3xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 3 : i32, ellipsis_mask = 0 : i32, end_mask = 3 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<?x?x3xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<?x?x3xf32>
  return %r : tensor<?x?x3xf32>
}

// CHECK-LABEL: @strided_slice_reverses(
// CHECK: "tfl.strided_slice"(%arg0,
func.func @strided_slice_reverses(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<[0]> : tensor<1xi32>
  %c1 = arith.constant dense<[-1]> : tensor<1xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c0, %c1) <{begin_mask = 1 : i32, ellipsis_mask = 0 : i32, end_mask = 1 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<3xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @strided_slice_of_unknown_size(
// CHECK: "tfl.strided_slice"(%arg0,
func.func @strided_slice_of_unknown_size(%x: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant dense<[0]> : tensor<1xi32>
  %c1 = arith.constant dense<[3]> : tensor<1xi32>
  %c2 = arith.constant dense<[1]> : tensor<1xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<?xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @new_axis_and_shrunk_unit_axis(
// CHECK: %[[C0:.+]] = arith.constant dense<[3, 1]> : tensor<2xi32>
// CHECK: %[[V0:.+]] = "tfl.reshape"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @new_axis_and_shrunk_unit_axis(%x: tensor<1x3xf32>) -> tensor<3x1xf32> {
  %c0 = arith.constant dense<[0, 0, 0]> : tensor<3xi32>
  %c1 = arith.constant dense<[1, 3, 0]> : tensor<3xi32>
  %c2 = arith.constant dense<[1, 1, 1]> : tensor<3xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 4 : i32, offset = false, shrink_axis_mask = 1 : i32}> : (tensor<1x3xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<3x1xf32>
  return %r : tensor<3x1xf32>
}

// CHECK-LABEL: @pads(
// CHECK: return %arg0 :
func.func @pads(%x: tensor<2xf32>, %v: tensor<f32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[[0, 0]]> : tensor<1x2xi32>
  %a = "tfl.pad"(%x, %c0) : (tensor<2xf32>, tensor<1x2xi32>) -> tensor<2xf32>
  %b = "tfl.padv2"(%a, %c0, %v) : (tensor<2xf32>, tensor<1x2xi32>, tensor<f32>) -> tensor<2xf32>
  %r = "tfl.mirror_pad"(%b, %c0) <{mode = #tfl<mirror_pad_attr REFLECT>}> : (tensor<2xf32>, tensor<1x2xi32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @pad_of_unknown_size(
// CHECK: "tfl.pad"(%arg0,
func.func @pad_of_unknown_size(%x: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant dense<[[0, 1]]> : tensor<1x2xi32>
  %r = "tfl.pad"(%x, %c0) : (tensor<?xf32>, tensor<1x2xi32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @tile(
// CHECK: return %arg0 :
func.func @tile(%x: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %c0 = arith.constant dense<[1, 1]> : tensor<2xi32>
  %r = "tfl.tile"(%x, %c0) : (tensor<?x3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @tile_of_unknown_size(
// CHECK: "tfl.tile"(%arg0,
func.func @tile_of_unknown_size(%x: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant dense<[2]> : tensor<1xi32>
  %r = "tfl.tile"(%x, %c0) : (tensor<?xf32>, tensor<1xi32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @concatenation(
// CHECK: return %arg0 :
func.func @concatenation(%x: tensor<3xf32>) -> tensor<3xf32> {
  %r = "tfl.concatenation"(%x) <{axis = 0 : i32, fused_activation_function = "NONE"}> : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @concatenation_with_activation(
// CHECK: "tfl.concatenation"(%arg0)
func.func @concatenation_with_activation(%x: tensor<3xf32>) -> tensor<3xf32> {
  %r = "tfl.concatenation"(%x) <{axis = 0 : i32, fused_activation_function = "RELU"}> : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @concatenation_rescales(
// CHECK: "tfl.concatenation"(%arg0)
func.func @concatenation_rescales(%x: tensor<3x!quant.uniform<i8:f32, 0.5>>) -> tensor<3x!quant.uniform<i8:f32, 0.25>> {
  %r = "tfl.concatenation"(%x) <{axis = 0 : i32, fused_activation_function = "NONE"}> : (tensor<3x!quant.uniform<i8:f32, 0.5>>) -> tensor<3x!quant.uniform<i8:f32, 0.25>>
  return %r : tensor<3x!quant.uniform<i8:f32, 0.25>>
}

// CHECK-LABEL: @reverse(
// CHECK: return %arg0 :
func.func @reverse(%x: tensor<3x1xf32>) -> tensor<3x1xf32> {
  %c0 = arith.constant dense<[-1]> : tensor<1xi32>
  %r = "tfl.reverse_v2"(%x, %c0) : (tensor<3x1xf32>, tensor<1xi32>) -> tensor<3x1xf32>
  return %r : tensor<3x1xf32>
}

// CHECK-LABEL: @reverse_of_longer_axis(
// CHECK: "tfl.reverse_v2"(%arg0,
func.func @reverse_of_longer_axis(%x: tensor<3x1xf32>) -> tensor<3x1xf32> {
  %c0 = arith.constant dense<[0]> : tensor<1xi32>
  %r = "tfl.reverse_v2"(%x, %c0) : (tensor<3x1xf32>, tensor<1xi32>) -> tensor<3x1xf32>
  return %r : tensor<3x1xf32>
}
