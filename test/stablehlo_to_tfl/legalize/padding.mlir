// RUN: graft-opt %s --tfl-legalize-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @pad(
// CHECK-NEXT: "tfl.padv2"(%arg0, %{{.*}}, %arg1)
// CHECK-NEXT: return
func.func @pad(%x: tensor<3xf32>, %v: tensor<f32>) -> tensor<6xf32> {
  %r = stablehlo.pad %x, %v, low = [1], high = [2], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// CHECK-LABEL: @crop(
// CHECK-NEXT: "tfl.padv2"(%arg0, %{{.*}}, %arg1)
// CHECK-NEXT: "tfl.slice"
// CHECK-NEXT: return
func.func @crop(%x: tensor<3xf32>, %v: tensor<f32>) -> tensor<4xf32> {
  %r = stablehlo.pad %x, %v, low = [-1], high = [2], interior = [0] : (tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @spread(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.padv2"(%{{.*}}, %arg1)
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.slice"
// CHECK-NEXT: return
func.func @spread(%x: tensor<3xf32>, %v: tensor<f32>) -> tensor<7xf32> {
  %r = stablehlo.pad %x, %v, low = [0], high = [0], interior = [2] : (tensor<3xf32>, tensor<f32>) -> tensor<7xf32>
  return %r : tensor<7xf32>
}

// CHECK-LABEL: @spread_unknown_size(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.shape"(%arg0)
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.padv2"(%{{.*}}, %arg1)
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.sub"
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.slice"
// CHECK-NEXT: return
func.func @spread_unknown_size(%x: tensor<?xf32>, %v: tensor<f32>) -> tensor<?xf32> {
  %r = stablehlo.pad %x, %v, low = [0], high = [0], interior = [2] : (tensor<?xf32>, tensor<f32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}
