// RUN: graft-opt %s --tfl-optimize --ignore-target=tfl-gpu --only-rule='Fuse*Into*' --verify-fixpoint | FileCheck %s

// Each op, with the wide value on each side that has a rule of its own. That value
// goes only if all of them fire.
!f = tensor<2x3xf32>
!b = tensor<2x3xi1>

// CHECK-LABEL: @broadcast(
// CHECK-NOT: "tfl.broadcast_to"
// CHECK: return
func.func @broadcast(%x: !f, %a: tensor<3xf32>, %b: tensor<3xi1>) -> (!f, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b) {
  %s = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.broadcast_to"(%a, %s) : (tensor<3xf32>, tensor<2xi32>) -> !f
  %m = "tfl.broadcast_to"(%b, %s) : (tensor<3xi1>, tensor<2xi32>) -> !b
  %0 = "tfl.add"(%x, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %1 = "tfl.mul"(%0, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %2 = "tfl.maximum"(%1, %w) : (!f, !f) -> !f
  %3 = "tfl.minimum"(%2, %w) : (!f, !f) -> !f
  %4 = "tfl.squared_difference"(%3, %w) : (!f, !f) -> !f
  %5 = "tfl.sub"(%4, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %6 = "tfl.sub"(%w, %5) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %7 = "tfl.div"(%6, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %8 = "tfl.div"(%w, %7) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %9 = "tfl.floor_div"(%8, %w) : (!f, !f) -> !f
  %10 = "tfl.floor_div"(%w, %9) : (!f, !f) -> !f
  %11 = "tfl.floor_mod"(%10, %w) : (!f, !f) -> !f
  %12 = "tfl.floor_mod"(%w, %11) : (!f, !f) -> !f
  %13 = "tfl.pow"(%12, %w) : (!f, !f) -> !f
  %14 = "tfl.pow"(%w, %13) : (!f, !f) -> !f
  %15 = "tfl.equal"(%w, %x) : (!f, !f) -> !b
  %16 = "tfl.not_equal"(%w, %x) : (!f, !f) -> !b
  %17 = "tfl.less"(%x, %w) : (!f, !f) -> !b
  %18 = "tfl.less"(%w, %x) : (!f, !f) -> !b
  %19 = "tfl.less_equal"(%x, %w) : (!f, !f) -> !b
  %20 = "tfl.less_equal"(%w, %x) : (!f, !f) -> !b
  %21 = "tfl.greater"(%x, %w) : (!f, !f) -> !b
  %22 = "tfl.greater"(%w, %x) : (!f, !f) -> !b
  %23 = "tfl.greater_equal"(%x, %w) : (!f, !f) -> !b
  %24 = "tfl.greater_equal"(%w, %x) : (!f, !f) -> !b
  %25 = "tfl.logical_and"(%m, %23) : (!b, !b) -> !b
  %26 = "tfl.logical_or"(%24, %m) : (!b, !b) -> !b
  return %14, %15, %16, %17, %18, %19, %20, %21, %22, %25, %26 : !f, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b
}

// CHECK-LABEL: @fill(
// CHECK-NOT: "tfl.fill"
// CHECK: return
func.func @fill(%x: !f, %a: tensor<f32>, %b: tensor<i1>) -> (!f, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b) {
  %s = arith.constant dense<[2, 3]> : tensor<2xi32>
  %w = "tfl.fill"(%s, %a) : (tensor<2xi32>, tensor<f32>) -> !f
  %m = "tfl.fill"(%s, %b) : (tensor<2xi32>, tensor<i1>) -> !b
  %0 = "tfl.add"(%x, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %1 = "tfl.mul"(%0, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %2 = "tfl.maximum"(%1, %w) : (!f, !f) -> !f
  %3 = "tfl.minimum"(%2, %w) : (!f, !f) -> !f
  %4 = "tfl.squared_difference"(%3, %w) : (!f, !f) -> !f
  %5 = "tfl.sub"(%4, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %6 = "tfl.sub"(%w, %5) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %7 = "tfl.div"(%6, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %8 = "tfl.div"(%w, %7) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %9 = "tfl.floor_div"(%8, %w) : (!f, !f) -> !f
  %10 = "tfl.floor_div"(%w, %9) : (!f, !f) -> !f
  %11 = "tfl.floor_mod"(%10, %w) : (!f, !f) -> !f
  %12 = "tfl.floor_mod"(%w, %11) : (!f, !f) -> !f
  %13 = "tfl.pow"(%12, %w) : (!f, !f) -> !f
  %14 = "tfl.pow"(%w, %13) : (!f, !f) -> !f
  %15 = "tfl.equal"(%w, %x) : (!f, !f) -> !b
  %16 = "tfl.not_equal"(%w, %x) : (!f, !f) -> !b
  %17 = "tfl.less"(%x, %w) : (!f, !f) -> !b
  %18 = "tfl.less"(%w, %x) : (!f, !f) -> !b
  %19 = "tfl.less_equal"(%x, %w) : (!f, !f) -> !b
  %20 = "tfl.less_equal"(%w, %x) : (!f, !f) -> !b
  %21 = "tfl.greater"(%x, %w) : (!f, !f) -> !b
  %22 = "tfl.greater"(%w, %x) : (!f, !f) -> !b
  %23 = "tfl.greater_equal"(%x, %w) : (!f, !f) -> !b
  %24 = "tfl.greater_equal"(%w, %x) : (!f, !f) -> !b
  %25 = "tfl.logical_and"(%m, %23) : (!b, !b) -> !b
  %26 = "tfl.logical_or"(%24, %m) : (!b, !b) -> !b
  return %14, %15, %16, %17, %18, %19, %20, %21, %22, %25, %26 : !f, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b
}

// CHECK-LABEL: @splat(
// CHECK-NOT: arith.constant {{.*}} : tensor<2x3x
// CHECK: return
func.func @splat(%x: !f) -> (!f, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b) {
  %w = arith.constant dense<3.0> : !f
  %m = arith.constant dense<true> : !b
  %0 = "tfl.add"(%x, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %1 = "tfl.mul"(%0, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %2 = "tfl.maximum"(%1, %w) : (!f, !f) -> !f
  %3 = "tfl.minimum"(%2, %w) : (!f, !f) -> !f
  %4 = "tfl.squared_difference"(%3, %w) : (!f, !f) -> !f
  %5 = "tfl.sub"(%4, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %6 = "tfl.sub"(%w, %5) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %7 = "tfl.div"(%6, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %8 = "tfl.div"(%w, %7) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %9 = "tfl.floor_div"(%8, %w) : (!f, !f) -> !f
  %10 = "tfl.floor_div"(%w, %9) : (!f, !f) -> !f
  %11 = "tfl.floor_mod"(%10, %w) : (!f, !f) -> !f
  %12 = "tfl.floor_mod"(%w, %11) : (!f, !f) -> !f
  %13 = "tfl.pow"(%12, %w) : (!f, !f) -> !f
  %14 = "tfl.pow"(%w, %13) : (!f, !f) -> !f
  %15 = "tfl.equal"(%w, %x) : (!f, !f) -> !b
  %16 = "tfl.not_equal"(%w, %x) : (!f, !f) -> !b
  %17 = "tfl.less"(%x, %w) : (!f, !f) -> !b
  %18 = "tfl.less"(%w, %x) : (!f, !f) -> !b
  %19 = "tfl.less_equal"(%x, %w) : (!f, !f) -> !b
  %20 = "tfl.less_equal"(%w, %x) : (!f, !f) -> !b
  %21 = "tfl.greater"(%x, %w) : (!f, !f) -> !b
  %22 = "tfl.greater"(%w, %x) : (!f, !f) -> !b
  %23 = "tfl.greater_equal"(%x, %w) : (!f, !f) -> !b
  %24 = "tfl.greater_equal"(%w, %x) : (!f, !f) -> !b
  %25 = "tfl.logical_and"(%m, %23) : (!b, !b) -> !b
  %26 = "tfl.logical_or"(%24, %m) : (!b, !b) -> !b
  return %14, %15, %16, %17, %18, %19, %20, %21, %22, %25, %26 : !f, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b
}

// CHECK-LABEL: @tile(
// CHECK-NOT: "tfl.tile"
// CHECK: return
func.func @tile(%x: !f, %a: tensor<1x3xf32>, %b: tensor<1x3xi1>) -> (!f, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b) {
  %s = arith.constant dense<[2, 1]> : tensor<2xi32>
  %w = "tfl.tile"(%a, %s) : (tensor<1x3xf32>, tensor<2xi32>) -> !f
  %m = "tfl.tile"(%b, %s) : (tensor<1x3xi1>, tensor<2xi32>) -> !b
  %0 = "tfl.add"(%x, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %1 = "tfl.mul"(%0, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %2 = "tfl.maximum"(%1, %w) : (!f, !f) -> !f
  %3 = "tfl.minimum"(%2, %w) : (!f, !f) -> !f
  %4 = "tfl.squared_difference"(%3, %w) : (!f, !f) -> !f
  %5 = "tfl.sub"(%4, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %6 = "tfl.sub"(%w, %5) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %7 = "tfl.div"(%6, %w) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %8 = "tfl.div"(%w, %7) <{fused_activation_function = "NONE"}> : (!f, !f) -> !f
  %9 = "tfl.floor_div"(%8, %w) : (!f, !f) -> !f
  %10 = "tfl.floor_div"(%w, %9) : (!f, !f) -> !f
  %11 = "tfl.floor_mod"(%10, %w) : (!f, !f) -> !f
  %12 = "tfl.floor_mod"(%w, %11) : (!f, !f) -> !f
  %13 = "tfl.pow"(%12, %w) : (!f, !f) -> !f
  %14 = "tfl.pow"(%w, %13) : (!f, !f) -> !f
  %15 = "tfl.equal"(%w, %x) : (!f, !f) -> !b
  %16 = "tfl.not_equal"(%w, %x) : (!f, !f) -> !b
  %17 = "tfl.less"(%x, %w) : (!f, !f) -> !b
  %18 = "tfl.less"(%w, %x) : (!f, !f) -> !b
  %19 = "tfl.less_equal"(%x, %w) : (!f, !f) -> !b
  %20 = "tfl.less_equal"(%w, %x) : (!f, !f) -> !b
  %21 = "tfl.greater"(%x, %w) : (!f, !f) -> !b
  %22 = "tfl.greater"(%w, %x) : (!f, !f) -> !b
  %23 = "tfl.greater_equal"(%x, %w) : (!f, !f) -> !b
  %24 = "tfl.greater_equal"(%w, %x) : (!f, !f) -> !b
  %25 = "tfl.logical_and"(%m, %23) : (!b, !b) -> !b
  %26 = "tfl.logical_or"(%24, %m) : (!b, !b) -> !b
  return %14, %15, %16, %17, %18, %19, %20, %21, %22, %25, %26 : !f, !b, !b, !b, !b, !b, !b, !b, !b, !b, !b
}

// CHECK-LABEL: @reshape(
// CHECK-NOT: "tfl.reshape"
// CHECK: return
func.func @reshape(%x: !f, %a: tensor<3xf32>) -> !f {
  %s = arith.constant dense<[1, 3]> : tensor<2xi32>
  %w = "tfl.reshape"(%a, %s) : (tensor<3xf32>, tensor<2xi32>) -> tensor<1x3xf32>
  %0 = "tfl.add"(%x, %w) <{fused_activation_function = "NONE"}> : (!f, tensor<1x3xf32>) -> !f
  %1 = "tfl.mul"(%0, %w) <{fused_activation_function = "NONE"}> : (!f, tensor<1x3xf32>) -> !f
  %2 = "tfl.sub"(%1, %w) <{fused_activation_function = "NONE"}> : (!f, tensor<1x3xf32>) -> !f
  %3 = "tfl.sub"(%w, %2) <{fused_activation_function = "NONE"}> : (tensor<1x3xf32>, !f) -> !f
  %4 = "tfl.div"(%3, %w) <{fused_activation_function = "NONE"}> : (!f, tensor<1x3xf32>) -> !f
  %5 = "tfl.div"(%w, %4) <{fused_activation_function = "NONE"}> : (tensor<1x3xf32>, !f) -> !f
  return %5 : !f
}
