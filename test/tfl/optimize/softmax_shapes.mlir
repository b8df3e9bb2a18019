// RUN: graft-opt %s --tfl-optimize --only-rule='FuseSoftmax*,CenterInOneShape' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @channels(
// CHECK: tfl.transpose
// CHECK: "tfl.softmax"{{.*}} -> tensor<2x4x3xf32>
// CHECK: tfl.transpose
func.func @channels(%x: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %c0 = arith.constant dense<1> : tensor<1xi32>
  %1 = "tfl.reduce_max"(%x, %c0) <{keep_dims = true}> : (tensor<2x3x4xf32>, tensor<1xi32>) -> tensor<2x1x4xf32>
  %2 = "tfl.sub"(%x, %1) <{fused_activation_function = "NONE"}> : (tensor<2x3x4xf32>, tensor<2x1x4xf32>) -> tensor<2x3x4xf32>
  %3 = "tfl.exp"(%2) : (tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  %c4 = arith.constant dense<-2> : tensor<1xi32>
  %5 = "tfl.sum"(%3, %c4) <{keep_dims = true}> : (tensor<2x3x4xf32>, tensor<1xi32>) -> tensor<2x1x4xf32>
  %6 = "tfl.div"(%3, %5) <{fused_activation_function = "NONE"}> : (tensor<2x3x4xf32>, tensor<2x1x4xf32>) -> tensor<2x3x4xf32>
  return %6 : tensor<2x3x4xf32>
}

// CHECK-LABEL: @sum_along_another(
// CHECK-NOT: tfl.softmax
func.func @sum_along_another(%x: tensor<2x3x4xf32>) -> tensor<2x3x4xf32> {
  %c0 = arith.constant dense<1> : tensor<1xi32>
  %1 = "tfl.reduce_max"(%x, %c0) <{keep_dims = true}> : (tensor<2x3x4xf32>, tensor<1xi32>) -> tensor<2x1x4xf32>
  %2 = "tfl.sub"(%x, %1) <{fused_activation_function = "NONE"}> : (tensor<2x3x4xf32>, tensor<2x1x4xf32>) -> tensor<2x3x4xf32>
  %3 = "tfl.exp"(%2) : (tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  %c4 = arith.constant dense<0> : tensor<1xi32>
  %5 = "tfl.sum"(%3, %c4) <{keep_dims = true}> : (tensor<2x3x4xf32>, tensor<1xi32>) -> tensor<1x3x4xf32>
  %6 = "tfl.div"(%3, %5) <{fused_activation_function = "NONE"}> : (tensor<2x3x4xf32>, tensor<1x3x4xf32>) -> tensor<2x3x4xf32>
  return %6 : tensor<2x3x4xf32>
}

// CHECK-LABEL: @may_be_empty(
// CHECK-NOT: tfl.softmax
func.func @may_be_empty(%x: tensor<2x?x4xf32>) -> tensor<2x?x4xf32> {
  %c0 = arith.constant dense<1> : tensor<1xi32>
  %1 = "tfl.reduce_max"(%x, %c0) <{keep_dims = true}> : (tensor<2x?x4xf32>, tensor<1xi32>) -> tensor<2x1x4xf32>
  %2 = "tfl.sub"(%x, %1) <{fused_activation_function = "NONE"}> : (tensor<2x?x4xf32>, tensor<2x1x4xf32>) -> tensor<2x?x4xf32>
  %3 = "tfl.exp"(%2) : (tensor<2x?x4xf32>) -> tensor<2x?x4xf32>
  %c4 = arith.constant dense<1> : tensor<1xi32>
  %5 = "tfl.sum"(%3, %c4) <{keep_dims = true}> : (tensor<2x?x4xf32>, tensor<1xi32>) -> tensor<2x1x4xf32>
  %6 = "tfl.div"(%3, %5) <{fused_activation_function = "NONE"}> : (tensor<2x?x4xf32>, tensor<2x1x4xf32>) -> tensor<2x?x4xf32>
  return %6 : tensor<2x?x4xf32>
}

// CHECK-LABEL: @rows_in_two_shapes(
// CHECK: tfl.softmax
func.func @rows_in_two_shapes(%x: tensor<2x3xf32>) -> tensor<1x2x3xf32> {
  %c0 = arith.constant dense<[2, 1, 3]> : tensor<3xi32>
  %1 = "tfl.reshape"(%x, %c0) : (tensor<2x3xf32>, tensor<3xi32>) -> tensor<2x1x3xf32>
  %c2 = arith.constant dense<-1> : tensor<1xi32>
  %3 = "tfl.reduce_max"(%1, %c2) <{keep_dims = false}> : (tensor<2x1x3xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %c4 = arith.constant dense<[1, 2, 1]> : tensor<3xi32>
  %5 = "tfl.reshape"(%3, %c4) : (tensor<2x1xf32>, tensor<3xi32>) -> tensor<1x2x1xf32>
  %6 = "tfl.sub"(%x, %5) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<1x2x1xf32>) -> tensor<1x2x3xf32>
  %7 = "tfl.exp"(%6) : (tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
  %c8 = arith.constant dense<-1> : tensor<1xi32>
  %9 = "tfl.sum"(%7, %c8) <{keep_dims = true}> : (tensor<1x2x3xf32>, tensor<1xi32>) -> tensor<1x2x1xf32>
  %10 = "tfl.div"(%7, %9) <{fused_activation_function = "NONE"}> : (tensor<1x2x3xf32>, tensor<1x2x1xf32>) -> tensor<1x2x3xf32>
  return %10 : tensor<1x2x3xf32>
}

// CHECK-LABEL: @other_rows(
// CHECK-NOT: tfl.softmax
func.func @other_rows(%x: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %c0 = arith.constant dense<[4, 2]> : tensor<2xi32>
  %1 = "tfl.reshape"(%x, %c0) : (tensor<2x4xf32>, tensor<2xi32>) -> tensor<4x2xf32>
  %c2 = arith.constant dense<-1> : tensor<1xi32>
  %3 = "tfl.reduce_max"(%1, %c2) <{keep_dims = false}> : (tensor<4x2xf32>, tensor<1xi32>) -> tensor<4xf32>
  %c4 = arith.constant dense<[4]> : tensor<1xi32>
  %5 = "tfl.reshape"(%3, %c4) : (tensor<4xf32>, tensor<1xi32>) -> tensor<4xf32>
  %6 = "tfl.sub"(%x, %5) <{fused_activation_function = "NONE"}> : (tensor<2x4xf32>, tensor<4xf32>) -> tensor<2x4xf32>
  %7 = "tfl.exp"(%6) : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %c8 = arith.constant dense<-1> : tensor<1xi32>
  %9 = "tfl.sum"(%7, %c8) <{keep_dims = true}> : (tensor<2x4xf32>, tensor<1xi32>) -> tensor<2x1xf32>
  %10 = "tfl.div"(%7, %9) <{fused_activation_function = "NONE"}> : (tensor<2x4xf32>, tensor<2x1xf32>) -> tensor<2x4xf32>
  return %10 : tensor<2x4xf32>
}

// CHECK-LABEL: @maxima_along_columns(
// CHECK-NOT: tfl.softmax
func.func @maxima_along_columns(%x: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %c0 = arith.constant dense<[3, 1, 3]> : tensor<3xi32>
  %1 = "tfl.reshape"(%x, %c0) : (tensor<3x3xf32>, tensor<3xi32>) -> tensor<3x1x3xf32>
  %c2 = arith.constant dense<-1> : tensor<1xi32>
  %3 = "tfl.reduce_max"(%1, %c2) <{keep_dims = false}> : (tensor<3x1x3xf32>, tensor<1xi32>) -> tensor<3x1xf32>
  %c4 = arith.constant dense<[1, 3]> : tensor<2xi32>
  %5 = "tfl.reshape"(%3, %c4) : (tensor<3x1xf32>, tensor<2xi32>) -> tensor<1x3xf32>
  %6 = "tfl.sub"(%x, %5) <{fused_activation_function = "NONE"}> : (tensor<3x3xf32>, tensor<1x3xf32>) -> tensor<3x3xf32>
  %7 = "tfl.exp"(%6) : (tensor<3x3xf32>) -> tensor<3x3xf32>
  %c8 = arith.constant dense<-1> : tensor<1xi32>
  %9 = "tfl.sum"(%7, %c8) <{keep_dims = true}> : (tensor<3x3xf32>, tensor<1xi32>) -> tensor<3x1xf32>
  %10 = "tfl.div"(%7, %9) <{fused_activation_function = "NONE"}> : (tensor<3x3xf32>, tensor<3x1xf32>) -> tensor<3x3xf32>
  return %10 : tensor<3x3xf32>
}

// CHECK-LABEL: @unit_axis_in_front(
// CHECK: tfl.softmax
func.func @unit_axis_in_front(%x: tensor<2x3xf32>) -> tensor<1x2x3xf32> {
  %c0 = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %1 = "tfl.reshape"(%x, %c0) : (tensor<2x3xf32>, tensor<3xi32>) -> tensor<1x2x3xf32>
  %c2 = arith.constant dense<-1> : tensor<1xi32>
  %3 = "tfl.reduce_max"(%1, %c2) <{keep_dims = true}> : (tensor<1x2x3xf32>, tensor<1xi32>) -> tensor<1x2x1xf32>
  %4 = "tfl.sub"(%x, %3) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<1x2x1xf32>) -> tensor<1x2x3xf32>
  %5 = "tfl.exp"(%4) : (tensor<1x2x3xf32>) -> tensor<1x2x3xf32>
  %c6 = arith.constant dense<-1> : tensor<1xi32>
  %7 = "tfl.sum"(%5, %c6) <{keep_dims = true}> : (tensor<1x2x3xf32>, tensor<1xi32>) -> tensor<1x2x1xf32>
  %8 = "tfl.div"(%5, %7) <{fused_activation_function = "NONE"}> : (tensor<1x2x3xf32>, tensor<1x2x1xf32>) -> tensor<1x2x3xf32>
  return %8 : tensor<1x2x3xf32>
}

// CHECK-LABEL: @unit_axis_between(
// CHECK-NOT: tfl.softmax
func.func @unit_axis_between(%x: tensor<2x3xf32>) -> tensor<2x2x3xf32> {
  %c0 = arith.constant dense<[2, 1, 3]> : tensor<3xi32>
  %1 = "tfl.reshape"(%x, %c0) : (tensor<2x3xf32>, tensor<3xi32>) -> tensor<2x1x3xf32>
  %c2 = arith.constant dense<-1> : tensor<1xi32>
  %3 = "tfl.reduce_max"(%1, %c2) <{keep_dims = true}> : (tensor<2x1x3xf32>, tensor<1xi32>) -> tensor<2x1x1xf32>
  %4 = "tfl.sub"(%x, %3) <{fused_activation_function = "NONE"}> : (tensor<2x3xf32>, tensor<2x1x1xf32>) -> tensor<2x2x3xf32>
  %5 = "tfl.exp"(%4) : (tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
  %c6 = arith.constant dense<-1> : tensor<1xi32>
  %7 = "tfl.sum"(%5, %c6) <{keep_dims = true}> : (tensor<2x2x3xf32>, tensor<1xi32>) -> tensor<2x2x1xf32>
  %8 = "tfl.div"(%5, %7) <{fused_activation_function = "NONE"}> : (tensor<2x2x3xf32>, tensor<2x2x1xf32>) -> tensor<2x2x3xf32>
  return %8 : tensor<2x2x3xf32>
}
