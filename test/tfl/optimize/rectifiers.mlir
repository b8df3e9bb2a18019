// RUN: graft-opt %s --tfl-optimize --only-rule='FuseLeakyRelu,Fuse*PRelu,FuseElu,FuseTanhOfSoftplus' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @maximum(
// CHECK: %[[R:.+]] = "tfl.leaky_relu"(%arg0){{.*}}alpha = 2.500000e-01
// CHECK: return %[[R]] :
func.func @maximum(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.25> : tensor<f32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %1 = "tfl.maximum"(%0, %x) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @add(
// CHECK-DAG: %[[A:.+]] = arith.constant dense<[-5.000000e-01, -1.000000e+00, -2.000000e+00]> : tensor<3xf32>
// CHECK-DAG: %[[R:.+]] = "tfl.prelu"(%arg0, %[[A]])
// CHECK: return %[[R]] :
func.func @add(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<[0.5, 1.0, 2.0]> : tensor<3xf32>
  %0 = "tfl.relu"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.neg"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.relu"(%1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.mul"(%2, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %4 = "tfl.add"(%0, %3) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @sub(
// CHECK-DAG: %[[A:.+]] = arith.constant dense<{{\[+}}5.000000e-01, 1.000000e+00, 2.000000e+00]]]> : tensor<1x1x3xf32>
// CHECK-DAG: %[[R:.+]] = "tfl.prelu"(%arg0, %[[A]])
// CHECK: return %[[R]] :
func.func @sub(%x: tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32> {
  %c = arith.constant dense<[0.5, 1.0, 2.0]> : tensor<3xf32>
  %0 = "tfl.relu"(%x) : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  %1 = "tfl.neg"(%x) : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  %2 = "tfl.relu"(%1) : (tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  %3 = "tfl.mul"(%2, %c) <{fused_activation_function = "NONE"}> : (tensor<1x2x2x3xf32>, tensor<3xf32>) -> tensor<1x2x2x3xf32>
  %4 = "tfl.sub"(%0, %3) <{fused_activation_function = "NONE"}> : (tensor<1x2x2x3xf32>, tensor<1x2x2x3xf32>) -> tensor<1x2x2x3xf32>
  return %4 : tensor<1x2x2x3xf32>
}

// CHECK-LABEL: @minimum(
// CHECK-DAG: %[[A:.+]] = arith.constant dense<[5.000000e-01, 1.000000e+00, 2.000000e+00]>
// CHECK-DAG: %[[R:.+]] = "tfl.prelu"(%arg0, %[[A]])
// CHECK: return %[[R]] :
func.func @minimum(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.0> : tensor<f32>
  %c2 = arith.constant dense<[0.5, 1.0, 2.0]> : tensor<3xf32>
  %0 = "tfl.minimum"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %1 = "tfl.mul"(%0, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.relu"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.add"(%1, %2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @one_slope(
// CHECK: %[[R:.+]] = "tfl.leaky_relu"(%arg0){{.*}}alpha = 2.000000e+00
// CHECK: return %[[R]] :
func.func @one_slope(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.relu"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.neg"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.relu"(%1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.mul"(%2, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %4 = "tfl.sub"(%0, %3) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @select_greater(
// CHECK-DAG: %[[A:.+]] = arith.constant dense<[5.000000e-01, 1.000000e+00, 2.000000e+00]>
// CHECK-DAG: %[[R:.+]] = "tfl.prelu"(%arg0, %[[A]])
// CHECK: return %[[R]] :
func.func @select_greater(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.0> : tensor<f32>
  %c2 = arith.constant dense<[0.5, 1.0, 2.0]> : tensor<3xf32>
  %0 = "tfl.greater"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xi1>
  %1 = "tfl.mul"(%x, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.select"(%0, %x, %1) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @select_greater_equal(
// CHECK-DAG: %[[A:.+]] = arith.constant dense<[5.000000e-01, 1.000000e+00, 2.000000e+00]>
// CHECK-DAG: %[[R:.+]] = "tfl.prelu"(%arg0, %[[A]])
// CHECK: return %[[R]] :
func.func @select_greater_equal(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.0> : tensor<f32>
  %c2 = arith.constant dense<[0.5, 1.0, 2.0]> : tensor<3xf32>
  %0 = "tfl.greater_equal"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xi1>
  %1 = "tfl.mul"(%x, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.select"(%0, %x, %1) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @select_elu(
// CHECK: %[[R:.+]] = "tfl.elu"(%arg0)
// CHECK: return %[[R]] :
func.func @select_elu(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.0> : tensor<f32>
  %c2 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.greater"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xi1>
  %1 = "tfl.exp"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.sub"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %3 = "tfl.select"(%0, %x, %2) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @select_guarded_elu(
// CHECK: %[[R:.+]] = "tfl.elu"(%arg0)
// CHECK: return %[[R]] :
func.func @select_guarded_elu(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.0> : tensor<f32>
  %c2 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.greater"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xi1>
  %1 = "tfl.select_v2"(%0, %c, %x) : (tensor<2x3xi1>, tensor<f32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.exp"(%1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.sub"(%2, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %4 = "tfl.select"(%0, %x, %3) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @select_v2_greater(
// CHECK-DAG: %[[A:.+]] = arith.constant dense<[5.000000e-01, 1.000000e+00, 2.000000e+00]>
// CHECK-DAG: %[[R:.+]] = "tfl.prelu"(%arg0, %[[A]])
// CHECK: return %[[R]] :
func.func @select_v2_greater(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.0> : tensor<f32>
  %c2 = arith.constant dense<[0.5, 1.0, 2.0]> : tensor<3xf32>
  %0 = "tfl.greater"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xi1>
  %1 = "tfl.mul"(%x, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.select_v2"(%0, %x, %1) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @select_v2_greater_equal(
// CHECK-DAG: %[[A:.+]] = arith.constant dense<[5.000000e-01, 1.000000e+00, 2.000000e+00]>
// CHECK-DAG: %[[R:.+]] = "tfl.prelu"(%arg0, %[[A]])
// CHECK: return %[[R]] :
func.func @select_v2_greater_equal(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.0> : tensor<f32>
  %c2 = arith.constant dense<[0.5, 1.0, 2.0]> : tensor<3xf32>
  %0 = "tfl.greater_equal"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xi1>
  %1 = "tfl.mul"(%x, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.select_v2"(%0, %x, %1) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @select_v2_elu(
// CHECK: %[[R:.+]] = "tfl.elu"(%arg0)
// CHECK: return %[[R]] :
func.func @select_v2_elu(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.0> : tensor<f32>
  %c2 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.greater"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xi1>
  %1 = "tfl.exp"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.sub"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %3 = "tfl.select_v2"(%0, %x, %2) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @select_v2_guarded_elu(
// CHECK: %[[R:.+]] = "tfl.elu"(%arg0)
// CHECK: return %[[R]] :
func.func @select_v2_guarded_elu(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.0> : tensor<f32>
  %c2 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.greater"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xi1>
  %1 = "tfl.select_v2"(%0, %c, %x) : (tensor<2x3xi1>, tensor<f32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.exp"(%1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.sub"(%2, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %4 = "tfl.select_v2"(%0, %x, %3) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @mish(
// CHECK: %[[E:.+]] = "tfl.exp"(
// CHECK: %[[S:.+]] = "tfl.add"(%[[E]], %[[TWO:.+]])
// CHECK: %[[N:.+]] = "tfl.mul"(%[[E]], %[[S]])
// CHECK: %[[D:.+]] = "tfl.add"(%[[N]], %[[TWO]])
// CHECK: %[[R:.+]] = "tfl.div"(%[[N]], %[[D]])
// CHECK: return %[[R]] :
func.func @mish(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<40.0> : tensor<f32>
  %c2 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.minimum"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %1 = "tfl.exp"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.add"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %3 = "tfl.log"(%2) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = "tfl.maximum"(%x, %3) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %5 = "tfl.tanh"(%4) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %5 : tensor<2x3xf32>
}

// CHECK-LABEL: @steep_maximum(
// CHECK: "tfl.mul"
// CHECK-NEXT: "tfl.maximum"
func.func @steep_maximum(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %1 = "tfl.maximum"(%x, %0) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @flat_maximum(
// CHECK: "tfl.mul"
// CHECK-NEXT: "tfl.maximum"
func.func @flat_maximum(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.0> : tensor<f32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %1 = "tfl.maximum"(%x, %0) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @slope_widens(
// CHECK: "tfl.mul"
// CHECK-NEXT: "tfl.maximum"
func.func @slope_widens(%x: tensor<3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.5> : tensor<2x3xf32>
  %0 = "tfl.mul"(%x, %c) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.maximum"(%x, %0) : (tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// CHECK-LABEL: @slopes_widen(
// CHECK: "tfl.sub"
func.func @slopes_widen(%x: tensor<2x1xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<[0.5, 1.0, 2.0]> : tensor<3xf32>
  %0 = "tfl.relu"(%x) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %1 = "tfl.neg"(%x) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %2 = "tfl.relu"(%1) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %3 = "tfl.mul"(%2, %c) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %4 = "tfl.sub"(%0, %3) <{fused_activation_function = "NONE"}> : (tensor<2x1xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @infinite_slope(
// CHECK: "tfl.sub"
func.func @infinite_slope(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0x7F800000> : tensor<f32>
  %0 = "tfl.relu"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.neg"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.relu"(%1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.mul"(%2, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %4 = "tfl.sub"(%0, %3) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @slopes_at_rank_5(
// CHECK: "tfl.sub"
func.func @slopes_at_rank_5(%x: tensor<1x1x1x2x3xf32>) -> tensor<1x1x1x2x3xf32> {
  %c = arith.constant dense<[0.5, 1.0, 2.0]> : tensor<3xf32>
  %0 = "tfl.relu"(%x) : (tensor<1x1x1x2x3xf32>) -> tensor<1x1x1x2x3xf32>
  %1 = "tfl.neg"(%x) : (tensor<1x1x1x2x3xf32>) -> tensor<1x1x1x2x3xf32>
  %2 = "tfl.relu"(%1) : (tensor<1x1x1x2x3xf32>) -> tensor<1x1x1x2x3xf32>
  %3 = "tfl.mul"(%2, %c) <{fused_activation_function = "NONE"}> : (tensor<1x1x1x2x3xf32>, tensor<3xf32>) -> tensor<1x1x1x2x3xf32>
  %4 = "tfl.sub"(%0, %3) <{fused_activation_function = "NONE"}> : (tensor<1x1x1x2x3xf32>, tensor<1x1x1x2x3xf32>) -> tensor<1x1x1x2x3xf32>
  return %4 : tensor<1x1x1x2x3xf32>
}

// CHECK-LABEL: @other_minimum(
// CHECK: "tfl.add"
func.func @other_minimum(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<1.0> : tensor<f32>
  %c2 = arith.constant dense<[0.5, 1.0, 2.0]> : tensor<3xf32>
  %0 = "tfl.relu"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.minimum"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %2 = "tfl.mul"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.add"(%0, %2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @other_threshold(
// CHECK: "tfl.select_v2"
func.func @other_threshold(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<1.0> : tensor<f32>
  %c2 = arith.constant dense<[0.5, 1.0, 2.0]> : tensor<3xf32>
  %0 = "tfl.greater"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xi1>
  %1 = "tfl.mul"(%x, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.select_v2"(%0, %x, %1) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @elu_with_other_threshold(
// CHECK-NOT: "tfl.elu"
func.func @elu_with_other_threshold(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.greater"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xi1>
  %1 = "tfl.exp"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.sub"(%1, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %3 = "tfl.select_v2"(%0, %x, %2) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @elu_with_other_floor(
// CHECK-NOT: "tfl.elu"
func.func @elu_with_other_floor(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.0> : tensor<f32>
  %c2 = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.greater"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xi1>
  %1 = "tfl.exp"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.sub"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %3 = "tfl.select_v2"(%0, %x, %2) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @elu_guard_widens(
// CHECK-NOT: "tfl.elu"
func.func @elu_guard_widens(%x: tensor<3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<0.0> : tensor<f32>
  %c2 = arith.constant dense<0.0> : tensor<2x3xf32>
  %c3 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.greater"(%x, %c) : (tensor<3xf32>, tensor<f32>) -> tensor<3xi1>
  %1 = "tfl.select_v2"(%0, %c2, %x) : (tensor<3xi1>, tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.exp"(%1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.sub"(%2, %c3) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %4 = "tfl.select_v2"(%0, %x, %3) : (tensor<3xi1>, tensor<3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @low_cap(
// CHECK: "tfl.minimum"
func.func @low_cap(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.minimum"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %1 = "tfl.exp"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.add"(%1, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %3 = "tfl.log"(%2) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = "tfl.maximum"(%x, %3) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %5 = "tfl.tanh"(%4) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %5 : tensor<2x3xf32>
}

// CHECK-LABEL: @not_softplus(
// CHECK: "tfl.minimum"
func.func @not_softplus(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<40.0> : tensor<f32>
  %c2 = arith.constant dense<0.5> : tensor<f32>
  %0 = "tfl.minimum"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %1 = "tfl.exp"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.add"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %3 = "tfl.log"(%2) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = "tfl.maximum"(%x, %3) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %5 = "tfl.tanh"(%4) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %5 : tensor<2x3xf32>
}

// CHECK-LABEL: @shared_softplus(
// CHECK-NOT: "tfl.exp"
// CHECK: "tfl.minimum"
// CHECK: "tfl.exp"
// CHECK-NOT: "tfl.exp"
func.func @shared_softplus(%x: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %c = arith.constant dense<40.0> : tensor<f32>
  %c2 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.minimum"(%x, %c) : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %1 = "tfl.exp"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.add"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %3 = "tfl.log"(%2) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = "tfl.maximum"(%x, %3) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  %5 = "tfl.tanh"(%4) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %5, %4 : tensor<2x3xf32>, tensor<2x3xf32>
}
