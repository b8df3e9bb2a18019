// RUN: graft-opt %s --tfl-gpu --verify-fixpoint | FileCheck %s

!q = !quant.uniform<i8:f32, 0.5:3>
!q2 = !quant.uniform<i8:f32, 0.25>
!q6 = !quant.uniform<i16:f32, 0.5>

// CHECK-LABEL: @slice(
// CHECK-DAG: dense<[0, 0, 0, 2]>
// CHECK-DAG: dense<[1, 1, -1, 3]>
// CHECK: "tfl.slice"{{.*}} -> tensor<1x1x?x3xf32>
func.func @slice(%x: tensor<?x6xf32>) -> tensor<?x3xf32> {
  %c0 = arith.constant dense<[0, 2]> : tensor<2xi32>
  %c1 = arith.constant dense<[-1, 3]> : tensor<2xi32>
  %r = "tfl.slice"(%x, %c0, %c1) : (tensor<?x6xf32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @strided_slice(
// CHECK-DAG: dense<[0, 0, 1, 1]>
// CHECK-DAG: dense<[1, 1, 2, 7]>
// CHECK-DAG: dense<[1, 1, 1, 2]>
// CHECK: "tfl.strided_slice"{{.*}}shrink_axis_mask = 0 {{.*}} -> tensor<1x1x1x3xf32>
func.func @strided_slice(%x: tensor<4x6xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<[1, 1]> : tensor<2xi32>
  %c1 = arith.constant dense<[2, 0]> : tensor<2xi32>
  %c2 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 2 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 1 : i32}> : (tensor<4x6xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @concatenation(
// CHECK: "tfl.concatenation"{{.*}}axis = 3 {{.*}} -> tensor<1x1x2x4x
func.func @concatenation(%x: tensor<2x3x!q>, %y: tensor<2x1x!q>) -> tensor<2x4x!q> {
  %r = "tfl.concatenation"(%x, %y) <{axis = -1 : i32, fused_activation_function = "NONE"}> : (tensor<2x3x!q>, tensor<2x1x!q>) -> tensor<2x4x!q>
  return %r : tensor<2x4x!q>
}

// CHECK-LABEL: @rank_4(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.slice"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @rank_4(%x: tensor<2x2x2x6xf32>) -> tensor<2x2x2x3xf32> {
  %c0 = arith.constant dense<[0, 0, 0, 2]> : tensor<4xi32>
  %c1 = arith.constant dense<[2, 2, 2, 3]> : tensor<4xi32>
  %r = "tfl.slice"(%x, %c0, %c1) : (tensor<2x2x2x6xf32>, tensor<4xi32>, tensor<4xi32>) -> tensor<2x2x2x3xf32>
  return %r : tensor<2x2x2x3xf32>
}

// CHECK-LABEL: @sizes(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.slice"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @sizes(%x: tensor<4xi32>) -> tensor<2xi32> {
  %c0 = arith.constant dense<[1]> : tensor<1xi32>
  %c1 = arith.constant dense<[2]> : tensor<1xi32>
  %r = "tfl.slice"(%x, %c0, %c1) : (tensor<4xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @joined_sizes(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.concatenation"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @joined_sizes(%x: tensor<4xi32>) -> tensor<8xi32> {
  %r = "tfl.concatenation"(%x, %x) <{axis = 0 : i32, fused_activation_function = "NONE"}> : (tensor<4xi32>, tensor<4xi32>) -> tensor<8xi32>
  return %r : tensor<8xi32>
}

// CHECK-LABEL: @backwards(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.strided_slice"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @backwards(%x: tensor<6xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<[4]> : tensor<1xi32>
  %c1 = arith.constant dense<[1]> : tensor<1xi32>
  %c2 = arith.constant dense<[-1]> : tensor<1xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<6xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @unknown_part(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.strided_slice"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @unknown_part(%x: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant dense<[0]> : tensor<1xi32>
  %c1 = arith.constant dense<[-1]> : tensor<1xi32>
  %c2 = arith.constant dense<[1]> : tensor<1xi32>
  %r = "tfl.strided_slice"(%x, %c0, %c1, %c2) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<?xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}
