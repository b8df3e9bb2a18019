// RUN: graft-opt %s --tfl-gpu --verify-fixpoint | FileCheck %s

!q = !quant.uniform<i8:f32, 0.5:3>
!q2 = !quant.uniform<i8:f32, 0.25>
!q6 = !quant.uniform<i16:f32, 0.5>

// CHECK-LABEL: @constant(
// CHECK-NEXT: %[[C:.*]] = arith.constant {{.*}} : tensor<4096x2xf32>
// CHECK-NEXT: return %[[C]]
func.func @constant() -> tensor<4096x2xf32> {
  %c0 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %c1 = arith.constant dense<[4096, 2]> : tensor<2xi32>
  %r = "tfl.broadcast_to"(%c0, %c1) : (tensor<2xf32>, tensor<2xi32>) -> tensor<4096x2xf32>
  return %r : tensor<4096x2xf32>
}

// CHECK-LABEL: @fill_of_constant(
// CHECK-NEXT: %[[C:.*]] = arith.constant dense<2.500000e+00> : tensor<100x100xf32>
// CHECK-NEXT: return %[[C]]
func.func @fill_of_constant() -> tensor<100x100xf32> {
  %c0 = arith.constant dense<[100, 100]> : tensor<2xi32>
  %c1 = arith.constant dense<2.5> : tensor<f32>
  %r = "tfl.fill"(%c0, %c1) : (tensor<2xi32>, tensor<f32>) -> tensor<100x100xf32>
  return %r : tensor<100x100xf32>
}

// CHECK-LABEL: @huge_constant(
// CHECK: "tfl.tile"{{.*}} : (tensor<1x2xf32>, tensor<2xi32>) -> tensor<1048576x2xf32>
func.func @huge_constant() -> tensor<1048576x2xf32> {
  %c0 = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %c1 = arith.constant dense<[1048576, 2]> : tensor<2xi32>
  %r = "tfl.broadcast_to"(%c0, %c1) : (tensor<2xf32>, tensor<2xi32>) -> tensor<1048576x2xf32>
  return %r : tensor<1048576x2xf32>
}

// CHECK-LABEL: @huge_fill(
// CHECK: "tfl.tile"{{.*}} : (tensor<1x1xf32>, tensor<2xi32>) -> tensor<1048576x2xf32>
func.func @huge_fill() -> tensor<1048576x2xf32> {
  %c0 = arith.constant dense<[1048576, 2]> : tensor<2xi32>
  %c1 = arith.constant dense<2.5> : tensor<f32>
  %r = "tfl.fill"(%c0, %c1) : (tensor<2xi32>, tensor<f32>) -> tensor<1048576x2xf32>
  return %r : tensor<1048576x2xf32>
}

// CHECK-LABEL: @static(
// CHECK: %[[X:.*]] = "tfl.reshape"(%arg0, {{.*}} -> tensor<1x3x1x
// CHECK: %[[M:.*]] = arith.constant dense<[2, 1, 4]>
// CHECK: "tfl.tile"(%[[X]], %[[M]])
func.func @static(%x: tensor<3x1x!q>) -> tensor<2x3x4x!q> {
  %c0 = arith.constant dense<[2, 3, 4]> : tensor<3xi32>
  %r = "tfl.broadcast_to"(%x, %c0) : (tensor<3x1x!q>, tensor<3xi32>) -> tensor<2x3x4x!q>
  return %r : tensor<2x3x4x!q>
}

// CHECK-LABEL: @dynamic(
// CHECK-DAG: %[[WANTED:.*]] = "tfl.cast"(%arg1)
// CHECK-DAG: %[[GIVEN:.*]] = "tfl.maximum"
// CHECK: %[[M:.*]] = "tfl.div"(%[[WANTED]], %[[GIVEN]])
// CHECK: "tfl.tile"(%arg0, %[[M]])
func.func @dynamic(%x: tensor<?x1xf32>, %s: tensor<2xi64>) -> tensor<?x?xf32> {
  %r = "tfl.broadcast_to"(%x, %s) : (tensor<?x1xf32>, tensor<2xi64>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// CHECK-LABEL: @sizes_in_a_matrix(
// CHECK: "tfl.broadcast_to"
func.func @sizes_in_a_matrix(%x: tensor<?x1xf32>) -> tensor<?x?xf32> {
  %s = arith.constant dense<[[2], [3]]> : tensor<2x1xi32>
  %r = "tfl.broadcast_to"(%x, %s) : (tensor<?x1xf32>, tensor<2x1xi32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// CHECK-LABEL: @fill(
// CHECK: %[[X:.*]] = "tfl.reshape"(%arg1, {{.*}} -> tensor<1x1xi1>
// CHECK: "tfl.tile"(%[[X]], %arg0)
func.func @fill(%s: tensor<2xi32>, %x: tensor<i1>) -> tensor<?x?xi1> {
  %r = "tfl.fill"(%s, %x) : (tensor<2xi32>, tensor<i1>) -> tensor<?x?xi1>
  return %r : tensor<?x?xi1>
}

// CHECK-LABEL: @no_tile_for_16_bits(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.broadcast_to"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @no_tile_for_16_bits(%x: tensor<1x!q6>) -> tensor<3x!q6> {
  %c0 = arith.constant dense<[3]> : tensor<1xi32>
  %r = "tfl.broadcast_to"(%x, %c0) : (tensor<1x!q6>, tensor<1xi32>) -> tensor<3x!q6>
  return %r : tensor<3x!q6>
}

// CHECK-LABEL: @no_tile_for_scalars(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.fill"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @no_tile_for_scalars(%s: tensor<0xi32>, %x: tensor<f32>) -> tensor<f32> {
  %r = "tfl.fill"(%s, %x) : (tensor<0xi32>, tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}

// CHECK-LABEL: @unranked(
// CHECK: %[[R:[0-9]+]]{{(:2)?}} = "tfl.fill"(%arg0
// CHECK-NEXT: return %[[R]]
func.func @unranked(%s: tensor<?xi32>, %x: tensor<f32>) -> tensor<*xf32> {
  %r = "tfl.fill"(%s, %x) : (tensor<?xi32>, tensor<f32>) -> tensor<*xf32>
  return %r : tensor<*xf32>
}
