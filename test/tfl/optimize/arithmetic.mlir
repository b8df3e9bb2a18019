// RUN: graft-opt %s --tfl-optimize --only-rule='MoveConstantRight,DropNeutralOperand,PowToSquare,DivByPowerOfTwoToMul,InverseSqrtToRsqrt,FuseSquaredDifference,DropSignBeforeEvenOp' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @neutral_constants(
// CHECK: return %arg0 :
func.func @neutral_constants(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<0.0> : tensor<3xf32>
  %a = "tfl.add"(%c0, %x) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %c1 = arith.constant dense<0.0> : tensor<f32>
  %b = "tfl.sub"(%a, %c1) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %c2 = arith.constant dense<1.0> : tensor<f32>
  %c = "tfl.mul"(%b, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %d = "tfl.div"(%c, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %r = "tfl.pow"(%d, %c2) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @zero_widens(
// CHECK: "tfl.add"(%arg0,
func.func @zero_widens(%x: tensor<3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<0.0> : tensor<2x3xf32>
  %r = "tfl.add"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @zero_may_widen(
// CHECK: "tfl.add"(%arg0,
func.func @zero_may_widen(%x: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant dense<0.0> : tensor<3xf32>
  %r = "tfl.add"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<?xf32>, tensor<3xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @not_all_zero(
// CHECK: "tfl.add"(%arg0,
func.func @not_all_zero(%x: tensor<2xf32>) -> tensor<2xf32> {
  %c0 = arith.constant dense<[0.0, 1.0]> : tensor<2xf32>
  %r = "tfl.add"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @has_an_activation(
// CHECK: "tfl.mul"(%arg0,
func.func @has_an_activation(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<1.0> : tensor<f32>
  %r = "tfl.mul"(%x, %c0) <{fused_activation_function = "RELU"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @square(
// CHECK: %[[V0:.+]] = "tfl.square"(%arg0)
// CHECK: return %[[V0]] :
func.func @square(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<2.0> : tensor<f32>
  %r = "tfl.pow"(%x, %c0) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @square_widens(
// CHECK: "tfl.pow"(%arg0,
func.func @square_widens(%x: tensor<1xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<2.0> : tensor<3xf32>
  %r = "tfl.pow"(%x, %c0) : (tensor<1xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @power_of_two(
// CHECK: %[[C0:.+]] = arith.constant dense<-2.500000e-01> : tensor<f32>
// CHECK: %[[V0:.+]] = "tfl.mul"(%arg0, %[[C0]]) <{fused_activation_function = "RELU"}>
// CHECK: return %[[V0]] :
func.func @power_of_two(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<-4.0> : tensor<f32>
  %r = "tfl.div"(%x, %c0) <{fused_activation_function = "RELU"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @other_divisor(
// CHECK: "tfl.div"(%arg0,
func.func @other_divisor(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<41.0> : tensor<f32>
  %r = "tfl.div"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @reciprocal_overflows(
// CHECK: "tfl.div"(%arg0,
func.func @reciprocal_overflows(%x: tensor<3xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<0x00000001> : tensor<f32>
  %r = "tfl.div"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @integer_division(
// CHECK: "tfl.div"(%arg0,
func.func @integer_division(%x: tensor<3xi32>) -> tensor<3xi32> {
  %c0 = arith.constant dense<4> : tensor<i32>
  %r = "tfl.div"(%x, %c0) <{fused_activation_function = "NONE"}> : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// CHECK-LABEL: @rsqrt(
// CHECK: %[[V0:.+]] = "tfl.rsqrt"(%arg0)
// CHECK: return %[[V0]] :
func.func @rsqrt(%x: tensor<3xf32>) -> tensor<3xf32> {
  %t = "tfl.sqrt"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %c0 = arith.constant dense<1.0> : tensor<f32>
  %r = "tfl.div"(%c0, %t) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @rsqrt_of_shared_root(
// CHECK: "tfl.sqrt"(%arg0)
// CHECK: "tfl.div"(
func.func @rsqrt_of_shared_root(%x: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %t = "tfl.sqrt"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %c0 = arith.constant dense<1.0> : tensor<f32>
  %r = "tfl.div"(%c0, %t) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<3xf32>) -> tensor<3xf32>
  return %t, %r : tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @rsqrt_times_two(
// CHECK: "tfl.sqrt"(%arg0)
// CHECK: "tfl.div"(
func.func @rsqrt_times_two(%x: tensor<3xf32>) -> tensor<3xf32> {
  %t = "tfl.sqrt"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %c0 = arith.constant dense<2.0> : tensor<f32>
  %r = "tfl.div"(%c0, %t) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @squared_difference(
// CHECK: %[[V0:.+]] = "tfl.squared_difference"(%arg0, %arg1)
// CHECK: return %[[V0]] :
func.func @squared_difference(%x: tensor<3xf32>, %y: tensor<f32>) -> tensor<3xf32> {
  %t = "tfl.sub"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %r = "tfl.square"(%t) : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @shared_difference(
// CHECK: "tfl.sub"(%arg0, %arg1)
// CHECK: "tfl.square"(
func.func @shared_difference(%x: tensor<3xf32>, %y: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>) {
  %t = "tfl.sub"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %r = "tfl.square"(%t) : (tensor<3xf32>) -> tensor<3xf32>
  return %t, %r : tensor<3xf32>, tensor<3xf32>
}

// CHECK-LABEL: @difference_of_rank_5(
// CHECK: "tfl.sub"(%arg0, %arg1)
// CHECK: "tfl.square"(
func.func @difference_of_rank_5(%x: tensor<1x1x1x1x3xf32>, %y: tensor<f32>) -> tensor<1x1x1x1x3xf32> {
  %t = "tfl.sub"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<1x1x1x1x3xf32>, tensor<f32>) -> tensor<1x1x1x1x3xf32>
  %r = "tfl.square"(%t) : (tensor<1x1x1x1x3xf32>) -> tensor<1x1x1x1x3xf32>
  return %r : tensor<1x1x1x1x3xf32>
}

// CHECK-LABEL: @signs_before_even_functions(
// CHECK: %[[V0:.+]] = "tfl.square"(%arg0)
// CHECK: return %[[V0]] :
func.func @signs_before_even_functions(%x: tensor<3xf32>) -> tensor<3xf32> {
  %a = "tfl.neg"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %b = "tfl.abs"(%a) : (tensor<3xf32>) -> tensor<3xf32>
  %c = "tfl.abs"(%b) : (tensor<3xf32>) -> tensor<3xf32>
  %r = "tfl.square"(%c) : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @neg_before_square(
// CHECK: "tfl.square"(%arg0)
func.func @neg_before_square(%x: tensor<3xf32>) -> tensor<3xf32> {
  %n = "tfl.neg"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %r = "tfl.square"(%n) : (tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @difference_of_rank_5_does_not_broadcast(
// CHECK: "tfl.squared_difference"(%arg0, %arg1)
func.func @difference_of_rank_5_does_not_broadcast(%x: tensor<2x1x1x1x3xf32>, %y: tensor<2x1x1x1x3xf32>) -> tensor<2x1x1x1x3xf32> {
  %d = "tfl.sub"(%x, %y) <{fused_activation_function = "NONE"}> : (tensor<2x1x1x1x3xf32>, tensor<2x1x1x1x3xf32>) -> tensor<2x1x1x1x3xf32>
  %r = "tfl.square"(%d) : (tensor<2x1x1x1x3xf32>) -> tensor<2x1x1x1x3xf32>
  return %r : tensor<2x1x1x1x3xf32>
}

// CHECK-LABEL: @add(
// CHECK: %[[R:.+]] = "tfl.add"(%arg0, %{{[0-9]+}}){{.*}}"RELU"
// CHECK: return %[[R]] :
func.func @add(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.add"(%c, %x) <{fused_activation_function = "RELU"}> : (tensor<f32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @mul(
// CHECK: %[[R:.+]] = "tfl.mul"(%arg0, %{{[0-9]+}})
// CHECK: return %[[R]] :
func.func @mul(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.mul"(%c, %x) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @maximum(
// CHECK: %[[R:.+]] = "tfl.maximum"(%arg0, %{{[0-9]+}})
// CHECK: return %[[R]] :
func.func @maximum(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.maximum"(%c, %x) : (tensor<f32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @minimum(
// CHECK: %[[R:.+]] = "tfl.minimum"(%arg0, %{{[0-9]+}})
// CHECK: return %[[R]] :
func.func @minimum(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.minimum"(%c, %x) : (tensor<f32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @two_constants(
// CHECK-DAG: %[[A:.+]] = arith.constant dense<2.000000e+00>
// CHECK-DAG: %[[B:.+]] = arith.constant dense<3.000000e+00>
// CHECK-DAG: %[[R:.+]] = "tfl.add"(%[[A]], %[[B]])
// CHECK: return %[[R]] :
func.func @two_constants() -> tensor<f32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %c2 = arith.constant dense<3.0> : tensor<f32>
  %0 = "tfl.add"(%c, %c2) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @not_commutative(
// CHECK: %[[R:.+]] = "tfl.sub"(%{{[0-9]+}}, %arg0)
// CHECK: return %[[R]] :
func.func @not_commutative(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.sub"(%c, %x) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @abs_of_unsigned_negation(
// CHECK: "tfl.neg"(%arg0)
func.func @abs_of_unsigned_negation(%x: tensor<2xui32>) -> tensor<2xui32> {
  %n = "tfl.neg"(%x) : (tensor<2xui32>) -> tensor<2xui32>
  %r = "tfl.abs"(%n) : (tensor<2xui32>) -> tensor<2xui32>
  return %r : tensor<2xui32>
}
