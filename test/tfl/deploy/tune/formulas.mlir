// RUN: graft-opt %s --tfl-tune --fast-math --ignore-target=tfl-gpu,tfl-micro --verify-fixpoint | FileCheck %s --implicit-check-not='"tfl.'
// RUN: graft-opt %s --tfl-tune --ignore-target=tfl-xnnpack-ops --stats -o /dev/null 2>&1 | FileCheck %s --check-prefix=OFF
// OFF: No rule fired.

// CHECK-LABEL: @gelu(
// CHECK: "tfl.square"({{.*}} -> tensor<64x256xf32>
// CHECK: "tfl.mul"({{.*}} -> tensor<64x256xf32>
// CHECK: "tfl.add"({{.*}} -> tensor<64x256xf32>
// CHECK: "tfl.mul"({{.*}} -> tensor<64x256xf32>
// CHECK: "tfl.logistic"({{.*}} -> tensor<64x256xf32>
// CHECK: "tfl.mul"({{.*}} -> tensor<64x256xf32>
func.func @gelu(%x: tensor<64x256xf32>) -> tensor<64x256xf32> {
  %0 = "tfl.gelu"(%x) <{approximate = true}> : (tensor<64x256xf32>) -> tensor<64x256xf32>
  return %0 : tensor<64x256xf32>
}

// CHECK-LABEL: @small_gelu(
// CHECK: "tfl.gelu"({{.*}} -> tensor<4x4xf32>
func.func @small_gelu(%x: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %0 = "tfl.gelu"(%x) <{approximate = true}> : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return %0 : tensor<4x4xf32>
}

// CHECK-LABEL: @exact_gelu(
// CHECK: "tfl.gelu"({{.*}} -> tensor<64x256xf32>
func.func @exact_gelu(%x: tensor<64x256xf32>) -> tensor<64x256xf32> {
  %0 = "tfl.gelu"(%x) <{approximate = false}> : (tensor<64x256xf32>) -> tensor<64x256xf32>
  return %0 : tensor<64x256xf32>
}

// CHECK-LABEL: @broadcast(
// CHECK: dense<1.000000e+00> : tensor<1x2x1xf32>
// CHECK: "tfl.mul"({{.*}} -> tensor<32x2x16xf32>
func.func @broadcast(%x: tensor<32x1x16xf32>) -> tensor<32x2x16xf32> {
  %c0 = arith.constant dense<[32, 2, 16]> : tensor<3xi32>
  %0 = "tfl.broadcast_to"(%x, %c0) : (tensor<32x1x16xf32>, tensor<3xi32>) -> tensor<32x2x16xf32>
  return %0 : tensor<32x2x16xf32>
}

// CHECK-LABEL: @many_copies(
// CHECK: "tfl.broadcast_to"({{.*}} -> tensor<32x100xf32>
func.func @many_copies(%x: tensor<32x1xf32>) -> tensor<32x100xf32> {
  %c0 = arith.constant dense<[32, 100]> : tensor<2xi32>
  %0 = "tfl.broadcast_to"(%x, %c0) : (tensor<32x1xf32>, tensor<2xi32>) -> tensor<32x100xf32>
  return %0 : tensor<32x100xf32>
}

// CHECK-LABEL: @broadcast_of_integers(
// CHECK: "tfl.broadcast_to"({{.*}} -> tensor<32x2x16xi32>
func.func @broadcast_of_integers(%x: tensor<32x1x16xi32>) -> tensor<32x2x16xi32> {
  %c0 = arith.constant dense<[32, 2, 16]> : tensor<3xi32>
  %0 = "tfl.broadcast_to"(%x, %c0) : (tensor<32x1x16xi32>, tensor<3xi32>) -> tensor<32x2x16xi32>
  return %0 : tensor<32x2x16xi32>
}

// CHECK-LABEL: @pool_of_rectified(
// CHECK: "tfl.relu"({{.*}} -> tensor<1x4x4x64xf32>
// CHECK: "tfl.pad"({{.*}} -> tensor<1x6x6x64xf32>
// CHECK: "tfl.max_pool_2d"({{.*}} -> tensor<1x2x2x64xf32>
func.func @pool_of_rectified(%x: tensor<1x4x4x64xf32>) -> tensor<1x2x2x64xf32> {
  %0 = "tfl.relu"(%x) : (tensor<1x4x4x64xf32>) -> tensor<1x4x4x64xf32>
  %c0 = arith.constant dense<0xFF800000> : tensor<f32>
  %c1 = arith.constant dense<[[0, 0], [1, 1], [1, 1], [0, 0]]> : tensor<4x2xi32>
  %1 = "tfl.padv2"(%0, %c1, %c0) : (tensor<1x4x4x64xf32>, tensor<4x2xi32>, tensor<f32>) -> tensor<1x6x6x64xf32>
  %2 = "tfl.max_pool_2d"(%1) <{filter_height = 3 : i32, filter_width = 3 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x6x6x64xf32>) -> tensor<1x2x2x64xf32>
  return %2 : tensor<1x2x2x64xf32>
}

// CHECK-LABEL: @pool_of_any_numbers(
// CHECK: "tfl.tanh"({{.*}} -> tensor<1x4x4x64xf32>
// CHECK: "tfl.padv2"({{.*}} -> tensor<1x6x6x64xf32>
// CHECK: "tfl.max_pool_2d"({{.*}} -> tensor<1x2x2x64xf32>
func.func @pool_of_any_numbers(%x: tensor<1x4x4x64xf32>) -> tensor<1x2x2x64xf32> {
  %0 = "tfl.tanh"(%x) : (tensor<1x4x4x64xf32>) -> tensor<1x4x4x64xf32>
  %c0 = arith.constant dense<0xFF800000> : tensor<f32>
  %c1 = arith.constant dense<[[0, 0], [1, 1], [1, 1], [0, 0]]> : tensor<4x2xi32>
  %1 = "tfl.padv2"(%0, %c1, %c0) : (tensor<1x4x4x64xf32>, tensor<4x2xi32>, tensor<f32>) -> tensor<1x6x6x64xf32>
  %2 = "tfl.max_pool_2d"(%1) <{filter_height = 3 : i32, filter_width = 3 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x6x6x64xf32>) -> tensor<1x2x2x64xf32>
  return %2 : tensor<1x2x2x64xf32>
}

// CHECK-LABEL: @positive_padding(
// CHECK: "tfl.relu"({{.*}} -> tensor<1x4x4x64xf32>
// CHECK: "tfl.padv2"({{.*}} -> tensor<1x6x6x64xf32>
// CHECK: "tfl.max_pool_2d"({{.*}} -> tensor<1x2x2x64xf32>
func.func @positive_padding(%x: tensor<1x4x4x64xf32>) -> tensor<1x2x2x64xf32> {
  %0 = "tfl.relu"(%x) : (tensor<1x4x4x64xf32>) -> tensor<1x4x4x64xf32>
  %c0 = arith.constant dense<1.0> : tensor<f32>
  %c1 = arith.constant dense<[[0, 0], [1, 1], [1, 1], [0, 0]]> : tensor<4x2xi32>
  %1 = "tfl.padv2"(%0, %c1, %c0) : (tensor<1x4x4x64xf32>, tensor<4x2xi32>, tensor<f32>) -> tensor<1x6x6x64xf32>
  %2 = "tfl.max_pool_2d"(%1) <{filter_height = 3 : i32, filter_width = 3 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x6x6x64xf32>) -> tensor<1x2x2x64xf32>
  return %2 : tensor<1x2x2x64xf32>
}

// CHECK-LABEL: @window_of_padding(
// CHECK: "tfl.relu"({{.*}} -> tensor<1x4x4x64xf32>
// CHECK: "tfl.padv2"({{.*}} -> tensor<1x7x4x64xf32>
// CHECK: "tfl.max_pool_2d"({{.*}} -> tensor<1x3x1x64xf32>
func.func @window_of_padding(%x: tensor<1x4x4x64xf32>) -> tensor<1x3x1x64xf32> {
  %0 = "tfl.relu"(%x) : (tensor<1x4x4x64xf32>) -> tensor<1x4x4x64xf32>
  %c0 = arith.constant dense<-1.0> : tensor<f32>
  %c1 = arith.constant dense<[[0, 0], [3, 0], [0, 0], [0, 0]]> : tensor<4x2xi32>
  %1 = "tfl.padv2"(%0, %c1, %c0) : (tensor<1x4x4x64xf32>, tensor<4x2xi32>, tensor<f32>) -> tensor<1x7x4x64xf32>
  %2 = "tfl.max_pool_2d"(%1) <{filter_height = 3 : i32, filter_width = 3 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}> : (tensor<1x7x4x64xf32>) -> tensor<1x3x1x64xf32>
  return %2 : tensor<1x3x1x64xf32>
}

// CHECK-LABEL: @mask(
// CHECK: "tfl.cast"({{.*}} -> tensor<32x32xf32>
// CHECK: "tfl.mul"({{.*}} -> tensor<8x32x32xf32>
// CHECK: "tfl.sub"({{.*}} -> tensor<32x32xf32>
// CHECK: "tfl.mul"({{.*}} -> tensor<32x32xf32>
// CHECK: "tfl.add"({{.*}} -> tensor<8x32x32xf32>
func.func @mask(%x: tensor<32x32xi1>, %y: tensor<8x32x32xf32>) -> tensor<8x32x32xf32> {
  %c0 = arith.constant dense<-10000.0> : tensor<f32>
  %0 = "tfl.select_v2"(%x, %y, %c0) : (tensor<32x32xi1>, tensor<8x32x32xf32>, tensor<f32>) -> tensor<8x32x32xf32>
  return %0 : tensor<8x32x32xf32>
}

// CHECK-LABEL: @infinite_fill(
// CHECK: "tfl.select_v2"({{.*}} -> tensor<8x32x32xf32>
func.func @infinite_fill(%x: tensor<32x32xi1>, %y: tensor<8x32x32xf32>) -> tensor<8x32x32xf32> {
  %c0 = arith.constant dense<0xFF800000> : tensor<f32>
  %0 = "tfl.select_v2"(%x, %y, %c0) : (tensor<32x32xi1>, tensor<8x32x32xf32>, tensor<f32>) -> tensor<8x32x32xf32>
  return %0 : tensor<8x32x32xf32>
}
