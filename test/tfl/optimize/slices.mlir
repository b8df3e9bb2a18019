// RUN: graft-opt %s --tfl-optimize --only-rule='FoldDoubleSlice,FoldDoublePad,CancelUnpackOfPack,*OfUnpack*,CancelConcatenationOf*' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @double_slice(
// CHECK-DAG: %[[C0:.+]] = arith.constant dense<3> : tensor<1xi32>
// CHECK-DAG: %[[C1:.+]] = arith.constant dense<5> : tensor<1xi32>
// CHECK-DAG: %[[V0:.+]] = "tfl.slice"(%arg0, %[[C0]], %[[C1]])
// CHECK: return %[[V0]] :
func.func @double_slice(%x: tensor<9xf32>) -> tensor<5xf32> {
  %c0 = arith.constant dense<[2]> : tensor<1xi32>
  %c1 = arith.constant dense<[6]> : tensor<1xi32>
  %t = "tfl.slice"(%x, %c0, %c1) : (tensor<9xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<6xf32>
  %c2 = arith.constant dense<[1]> : tensor<1xi64>
  %c3 = arith.constant dense<[-1]> : tensor<1xi64>
  %r = "tfl.slice"(%t, %c2, %c3) : (tensor<6xf32>, tensor<1xi64>, tensor<1xi64>) -> tensor<5xf32>
  return %r : tensor<5xf32>
}

// CHECK-LABEL: @double_slice_of_unknown_size(
// CHECK: "tfl.slice"(%arg0,
// CHECK: "tfl.slice"(
func.func @double_slice_of_unknown_size(%x: tensor<?xf32>, %n: tensor<1xi32>) -> tensor<?xf32> {
  %c0 = arith.constant dense<[2]> : tensor<1xi32>
  %t = "tfl.slice"(%x, %c0, %n) : (tensor<?xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  %c1 = arith.constant dense<[1]> : tensor<1xi32>
  %c2 = arith.constant dense<[-1]> : tensor<1xi32>
  %r = "tfl.slice"(%t, %c1, %c2) : (tensor<?xf32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @double_pad(
// CHECK: %[[C0:.+]] = arith.constant dense<{{\[}}[3, 4]]> : tensor<1x2xi32>
// CHECK: %[[V0:.+]] = "tfl.pad"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @double_pad(%x: tensor<2xf32>) -> tensor<9xf32> {
  %c0 = arith.constant dense<[[1, 0]]> : tensor<1x2xi32>
  %t = "tfl.pad"(%x, %c0) : (tensor<2xf32>, tensor<1x2xi32>) -> tensor<3xf32>
  %c1 = arith.constant dense<[[2, 4]]> : tensor<1x2xi64>
  %r = "tfl.pad"(%t, %c1) : (tensor<3xf32>, tensor<1x2xi64>) -> tensor<9xf32>
  return %r : tensor<9xf32>
}

// CHECK-LABEL: @shared_pad(
// CHECK: "tfl.pad"(%arg0,
// CHECK: "tfl.pad"(
func.func @shared_pad(%x: tensor<2xf32>) -> (tensor<3xf32>, tensor<9xf32>) {
  %c0 = arith.constant dense<[[1, 0]]> : tensor<1x2xi32>
  %t = "tfl.pad"(%x, %c0) : (tensor<2xf32>, tensor<1x2xi32>) -> tensor<3xf32>
  %c1 = arith.constant dense<[[2, 4]]> : tensor<1x2xi32>
  %r = "tfl.pad"(%t, %c1) : (tensor<3xf32>, tensor<1x2xi32>) -> tensor<9xf32>
  return %t, %r : tensor<3xf32>, tensor<9xf32>
}

// CHECK-LABEL: @pack_of_unpack(
// CHECK: return %arg0 :
func.func @pack_of_unpack(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %p:2 = "tfl.unpack"(%x) <{axis = -1 : i32, num = 2 : i32}> : (tensor<2x2xf32>) -> (tensor<2xf32>, tensor<2xf32>)
  %r = "tfl.pack"(%p#0, %p#1) <{axis = 1 : i32, values_count = 2 : i32}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// CHECK-LABEL: @pack_along_another_axis(
// CHECK: "tfl.unpack"(%arg0)
// CHECK: "tfl.pack"(
func.func @pack_along_another_axis(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %p:2 = "tfl.unpack"(%x) <{axis = 0 : i32, num = 2 : i32}> : (tensor<2x2xf32>) -> (tensor<2xf32>, tensor<2xf32>)
  %r = "tfl.pack"(%p#0, %p#1) <{axis = 1 : i32, values_count = 2 : i32}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// CHECK-LABEL: @pack_in_another_order(
// CHECK: "tfl.unpack"(%arg0)
// CHECK: "tfl.pack"(
func.func @pack_in_another_order(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %p:2 = "tfl.unpack"(%x) <{axis = 0 : i32, num = 2 : i32}> : (tensor<2x2xf32>) -> (tensor<2xf32>, tensor<2xf32>)
  %r = "tfl.pack"(%p#1, %p#0) <{axis = 0 : i32, values_count = 2 : i32}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// CHECK-LABEL: @concatenation_of_split(
// CHECK: return %arg0 :
func.func @concatenation_of_split(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = arith.constant dense<0> : tensor<i32>
  %p:2 = "tfl.split"(%c0, %x) <{num_splits = 2 : i32}> : (tensor<i32>, tensor<4xf32>) -> (tensor<2xf32>, tensor<2xf32>)
  %r = "tfl.concatenation"(%p#0, %p#1) <{axis = -1 : i32, fused_activation_function = "NONE"}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @concatenation_of_split_v(
// CHECK: return %arg0 :
func.func @concatenation_of_split_v(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = arith.constant dense<[1, 3]> : tensor<2xi32>
  %c1 = arith.constant dense<0> : tensor<i32>
  %p:2 = "tfl.split_v"(%x, %c0, %c1) <{num_splits = 2 : i32}> : (tensor<4xf32>, tensor<2xi32>, tensor<i32>) -> (tensor<1xf32>, tensor<3xf32>)
  %r = "tfl.concatenation"(%p#0, %p#1) <{axis = 0 : i32, fused_activation_function = "NONE"}> : (tensor<1xf32>, tensor<3xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @concatenation_along_another_axis(
// CHECK: "tfl.split"(
// CHECK: "tfl.concatenation"(
func.func @concatenation_along_another_axis(%x: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant dense<0> : tensor<i32>
  %p:2 = "tfl.split"(%c0, %x) <{num_splits = 2 : i32}> : (tensor<i32>, tensor<?x?xf32>) -> (tensor<?x?xf32>, tensor<?x?xf32>)
  %r = "tfl.concatenation"(%p#0, %p#1) <{axis = 1 : i32, fused_activation_function = "NONE"}> : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// CHECK-LABEL: @concatenation_of_unpack(
// CHECK: %[[C0:.+]] = arith.constant dense<[3, 8]> : tensor<2xi32>
// CHECK: %[[V0:.+]] = "tfl.reshape"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @concatenation_of_unpack(%x: tensor<3x2x4xf32>) -> tensor<3x8xf32> {
  %p:2 = "tfl.unpack"(%x) <{axis = 1 : i32, num = 2 : i32}> : (tensor<3x2x4xf32>) -> (tensor<3x4xf32>, tensor<3x4xf32>)
  %r = "tfl.concatenation"(%p#0, %p#1) <{axis = -1 : i32, fused_activation_function = "NONE"}> : (tensor<3x4xf32>, tensor<3x4xf32>) -> tensor<3x8xf32>
  return %r : tensor<3x8xf32>
}

// CHECK-LABEL: @concatenation_reorders_unpacked_parts(
// CHECK: "tfl.unpack"(%arg0)
// CHECK: "tfl.concatenation"(
func.func @concatenation_reorders_unpacked_parts(%x: tensor<2x2x1xf32>) -> tensor<4x1xf32> {
  %p:2 = "tfl.unpack"(%x) <{axis = 1 : i32, num = 2 : i32}> : (tensor<2x2x1xf32>) -> (tensor<2x1xf32>, tensor<2x1xf32>)
  %r = "tfl.concatenation"(%p#0, %p#1) <{axis = 0 : i32, fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<2x1xf32>) -> tensor<4x1xf32>
  return %r : tensor<4x1xf32>
}

// CHECK-LABEL: @unpack_of_pack(
// CHECK: return %arg1, %arg0 :
func.func @unpack_of_pack(%x: tensor<2xf32>, %y: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %t = "tfl.pack"(%x, %y) <{axis = -1 : i32, values_count = 2 : i32}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %p:2 = "tfl.unpack"(%t) <{axis = 1 : i32, num = 2 : i32}> : (tensor<2x2xf32>) -> (tensor<2xf32>, tensor<2xf32>)
  return %p#1, %p#0 : tensor<2xf32>, tensor<2xf32>
}

// CHECK-LABEL: @unpack_along_another_axis(
// CHECK: "tfl.pack"(%arg0, %arg1)
// CHECK: "tfl.unpack"(
func.func @unpack_along_another_axis(%x: tensor<2xf32>, %y: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %t = "tfl.pack"(%x, %y) <{axis = 0 : i32, values_count = 2 : i32}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %p:2 = "tfl.unpack"(%t) <{axis = 1 : i32, num = 2 : i32}> : (tensor<2x2xf32>) -> (tensor<2xf32>, tensor<2xf32>)
  return %p#1, %p#0 : tensor<2xf32>, tensor<2xf32>
}
