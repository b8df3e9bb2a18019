// RUN: graft-opt %s --tfl-optimize --fast-math --only-rule='FuseSoftmax,FuseLogSoftmax,DropCentering*,FuseLogistic,FuseUncenteredSoftmax' --verify-fixpoint | FileCheck %s
// RUN: graft-opt %s --tfl-optimize | FileCheck %s --check-prefix=SAFE

// CHECK-LABEL: @softmax(
// CHECK: %[[R:.+]] = "tfl.softmax"(%arg0){{.*}}beta = 1.000000e+00
// CHECK: return %[[R]] :
func.func @softmax(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %axes2 = arith.constant dense<[-1]> : tensor<1xi32>
  %0 = "tfl.reduce_max"(%x, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %1 = "tfl.sub"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  %2 = "tfl.exp"(%1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.sum"(%2, %axes2) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %4 = "tfl.div"(%2, %3) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @log_softmax(
// CHECK: %[[R:.+]] = "tfl.log_softmax"(%arg0)
// CHECK: return %[[R]] :
func.func @log_softmax(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %0 = "tfl.reduce_max"(%x, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %1 = "tfl.sub"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  %2 = "tfl.exp"(%1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.sum"(%2, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %4 = "tfl.log"(%3) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %5 = "tfl.sub"(%1, %4) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  return %5 : tensor<2x3xf32>
}

// CHECK-LABEL: @centered_twice(
// CHECK: %[[R:.+]] = "tfl.softmax"(%arg0){{.*}}beta = 2.000000e+00
// CHECK: return %[[R]] :
func.func @centered_twice(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %0 = "tfl.reduce_max"(%x, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %1 = "tfl.sub"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  %2 = "tfl.softmax"(%1) <{beta = 2.0 : f32}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @logistic(
// CHECK: %[[R:.+]] = "tfl.logistic"(%arg0)
// CHECK: return %[[R]] :
func.func @logistic(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.neg"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.exp"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.add"(%1, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %3 = "tfl.div"(%c, %2) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// SAFE-LABEL: @uncentered(
// SAFE: "tfl.exp"
// SAFE: "tfl.div"
// SAFE-LABEL: @maximum_of_columns(
// CHECK-LABEL: @uncentered(
// CHECK: %[[R:.+]] = "tfl.softmax"(%arg0)
// CHECK: return %[[R]] :
func.func @uncentered(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %axes = arith.constant dense<[-1]> : tensor<1xi32>
  %0 = "tfl.exp"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %2 = "tfl.div"(%0, %1) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @maximum_of_columns(
// CHECK-DAG: %[[M:.+]] = "tfl.reduce_max"(%arg0, %{{[0-9]+}})
// CHECK-DAG: %[[D:.+]] = "tfl.sub"(%arg0, %[[M]])
// CHECK-DAG: %[[R:.+]] = "tfl.softmax"(%[[D]])
// CHECK: return %[[R]] :
func.func @maximum_of_columns(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %axes = arith.constant dense<[0]> : tensor<1xi32>
  %axes2 = arith.constant dense<[-1]> : tensor<1xi32>
  %0 = "tfl.reduce_max"(%x, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<1x3xf32>
  %1 = "tfl.sub"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.exp"(%1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.sum"(%2, %axes2) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %4 = "tfl.div"(%2, %3) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @sum_of_columns(
// CHECK-NOT: "tfl.softmax"
func.func @sum_of_columns(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %axes2 = arith.constant dense<[0]> : tensor<1xi32>
  %0 = "tfl.reduce_max"(%x, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %1 = "tfl.sub"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  %2 = "tfl.exp"(%1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.sum"(%2, %axes2) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<1x3xf32>
  %4 = "tfl.div"(%2, %3) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: @sum_drops_axis(
// CHECK-NOT: "tfl.softmax"
func.func @sum_drops_axis(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %0 = "tfl.reduce_max"(%x, %axes) <{keep_dims = true}> : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %1 = "tfl.sub"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x2xf32>
  %2 = "tfl.exp"(%1) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  %3 = "tfl.sum"(%2, %axes) <{keep_dims = false}> : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<2xf32>
  %4 = "tfl.div"(%2, %3) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %4 : tensor<2x2xf32>
}

// CHECK-LABEL: @log_sum_of_columns(
// CHECK-NOT: "tfl.log_softmax"
func.func @log_sum_of_columns(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %axes2 = arith.constant dense<[0]> : tensor<1xi32>
  %0 = "tfl.reduce_max"(%x, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %1 = "tfl.sub"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  %2 = "tfl.exp"(%1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.sum"(%2, %axes2) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<1x3xf32>
  %4 = "tfl.log"(%3) : (tensor<1x3xf32>) -> tensor<1x3xf32>
  %5 = "tfl.sub"(%1, %4) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %5 : tensor<2x3xf32>
}

// CHECK-LABEL: @log_maximum_of_columns(
// CHECK-NOT: "tfl.log_softmax"
func.func @log_maximum_of_columns(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %axes = arith.constant dense<[0]> : tensor<1xi32>
  %axes2 = arith.constant dense<[1]> : tensor<1xi32>
  %0 = "tfl.reduce_max"(%x, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<1x3xf32>
  %1 = "tfl.sub"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.exp"(%1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = "tfl.sum"(%2, %axes2) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %4 = "tfl.log"(%3) : (tensor<2x1xf32>) -> tensor<2x1xf32>
  %5 = "tfl.sub"(%1, %4) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x3xf32>
  return %5 : tensor<2x3xf32>
}

// CHECK-LABEL: @centered_by_columns(
// CHECK: "tfl.reduce_max"
// CHECK-NEXT: "tfl.sub"
// CHECK-NEXT: "tfl.softmax"
func.func @centered_by_columns(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %axes = arith.constant dense<[0]> : tensor<1xi32>
  %0 = "tfl.reduce_max"(%x, %axes) <{keep_dims = true}> : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<1x3xf32>
  %1 = "tfl.sub"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.softmax"(%1) <{beta = 1.0 : f32}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %2 : tensor<2x3xf32>
}

// CHECK-LABEL: @maximum_drops_axis(
// CHECK: "tfl.reduce_max"
// CHECK-NEXT: "tfl.sub"
// CHECK-NEXT: "tfl.softmax"
func.func @maximum_drops_axis(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %axes = arith.constant dense<[1]> : tensor<1xi32>
  %0 = "tfl.reduce_max"(%x, %axes) <{keep_dims = false}> : (tensor<2x2xf32>, tensor<1xi32>) -> tensor<2xf32>
  %1 = "tfl.sub"(%x, %0) <{fused_activation_function = "NONE"}> : (tensor<2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  %2 = "tfl.softmax"(%1) <{beta = 1.0 : f32}> : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return %2 : tensor<2x2xf32>
}

// CHECK-LABEL: @other_numerator(
// CHECK-NOT: "tfl.logistic"
func.func @other_numerator(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<1.0> : tensor<f32>
  %c2 = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.neg"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.exp"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.add"(%1, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %3 = "tfl.div"(%c2, %2) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @other_addend(
// CHECK-NOT: "tfl.logistic"
func.func @other_addend(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<2.0> : tensor<f32>
  %c2 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.neg"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tfl.exp"(%0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = "tfl.add"(%1, %c) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<2x3xf32>
  %3 = "tfl.div"(%c2, %2) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @numerator_widens(
// CHECK-NOT: "tfl.logistic"
func.func @numerator_widens(%x: tensor<3xf32>) -> tensor<2x3xf32> {
  %c = arith.constant dense<1.0> : tensor<2x3xf32>
  %c2 = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.neg"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  %1 = "tfl.exp"(%0) : (tensor<3xf32>) -> tensor<3xf32>
  %2 = "tfl.add"(%1, %c2) <{fused_activation_function = "NONE"}> : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %3 = "tfl.div"(%c, %2) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %3 : tensor<2x3xf32>
}

// CHECK-LABEL: @rows_that_may_be_empty(
// CHECK-NOT: "tfl.softmax"
func.func @rows_that_may_be_empty(%x: tensor<2x?xf32>) -> tensor<2x?xf32> {
  %axes = arith.constant dense<1> : tensor<1xi32>
  %0 = "tfl.exp"(%x) : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %1 = "tfl.sum"(%0, %axes) <{keep_dims = true}> : (tensor<2x?xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %2 = "tfl.div"(%0, %1) <{fused_activation_function = "NONE"}> : (tensor<2x?xf32>, tensor<2x1xf32>) -> tensor<2x?xf32>
  return %2 : tensor<2x?xf32>
}
