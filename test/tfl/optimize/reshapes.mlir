// RUN: graft-opt %s --tfl-optimize --only-rule='ChangeOfShapeToReshape,FoldUnitAxesIntoReshape,Cancel*Squeeze*' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @squeeze(
// CHECK: %[[C0:.+]] = arith.constant dense<[-1, 3]> : tensor<2xi32>
// CHECK: %[[V0:.+]] = "tfl.reshape"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @squeeze(%x: tensor<?x1x3xf32>) -> tensor<?x3xf32> {
  %r = "tfl.squeeze"(%x) <{squeeze_dims = [1]}> : (tensor<?x1x3xf32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @squeeze_with_two_unknown_sizes(
// CHECK: "tfl.squeeze"(%arg0)
func.func @squeeze_with_two_unknown_sizes(%x: tensor<?x1x?xf32>) -> tensor<?x?xf32> {
  %r = "tfl.squeeze"(%x) <{squeeze_dims = [1]}> : (tensor<?x1x?xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// CHECK-LABEL: @expand_dims(
// CHECK: %[[C0:.+]] = arith.constant dense<[2, 3, 1]> : tensor<3xi32>
// CHECK: %[[V0:.+]] = "tfl.reshape"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @expand_dims(%x: tensor<2x3x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x3x1x!quant.uniform<i8:f32, 0.5>> {
  %c0 = arith.constant dense<-1> : tensor<i32>
  %r = "tfl.expand_dims"(%x, %c0) : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>, tensor<i32>) -> tensor<2x3x1x!quant.uniform<i8:f32, 0.5>>
  return %r : tensor<2x3x1x!quant.uniform<i8:f32, 0.5>>
}

// CHECK-LABEL: @pack(
// CHECK: %[[C0:.+]] = arith.constant dense<[2, 1, 3]> : tensor<3xi32>
// CHECK: %[[V0:.+]] = "tfl.reshape"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @pack(%x: tensor<2x3xf32>) -> tensor<2x1x3xf32> {
  %r = "tfl.pack"(%x) <{axis = 1 : i32, values_count = 1 : i32}> : (tensor<2x3xf32>) -> tensor<2x1x3xf32>
  return %r : tensor<2x1x3xf32>
}

// CHECK-LABEL: @pack_rescales(
// CHECK: "tfl.pack"(%arg0)
func.func @pack_rescales(%x: tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<1x2x!quant.uniform<i8:f32, 0.25>> {
  %r = "tfl.pack"(%x) <{axis = 0 : i32, values_count = 1 : i32}> : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<1x2x!quant.uniform<i8:f32, 0.25>>
  return %r : tensor<1x2x!quant.uniform<i8:f32, 0.25>>
}

// CHECK-LABEL: @transpose(
// CHECK: %[[C0:.+]] = arith.constant dense<[-1, 3, 1, 1]> : tensor<4xi32>
// CHECK: %[[V0:.+]] = "tfl.reshape"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @transpose(%x: tensor<?x1x1x3xf32>) -> tensor<?x3x1x1xf32> {
  %c0 = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
  %r = "tfl.transpose"(%x, %c0) : (tensor<?x1x1x3xf32>, tensor<4xi32>) -> tensor<?x3x1x1xf32>
  return %r : tensor<?x3x1x1xf32>
}

// CHECK-LABEL: @transpose_of_equal_sizes(
// CHECK: "tfl.transpose"(%arg0,
func.func @transpose_of_equal_sizes(%x: tensor<2x1x2xf32>) -> tensor<2x1x2xf32> {
  %c0 = arith.constant dense<[2, 1, 0]> : tensor<3xi32>
  %r = "tfl.transpose"(%x, %c0) : (tensor<2x1x2xf32>, tensor<3xi32>) -> tensor<2x1x2xf32>
  return %r : tensor<2x1x2xf32>
}

// CHECK-LABEL: @transpose_of_unknown_size(
// CHECK: "tfl.transpose"(%arg0,
func.func @transpose_of_unknown_size(%x: tensor<?x3xf32>) -> tensor<3x?xf32> {
  %c0 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %r = "tfl.transpose"(%x, %c0) : (tensor<?x3xf32>, tensor<2xi32>) -> tensor<3x?xf32>
  return %r : tensor<3x?xf32>
}

// CHECK-LABEL: @broadcast(
// CHECK: %[[C0:.+]] = arith.constant dense<[1, 3]> : tensor<2xi32>
// CHECK: %[[V0:.+]] = "tfl.reshape"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @broadcast(%x: tensor<3xf32>) -> tensor<1x3xf32> {
  %c0 = arith.constant dense<[1, 3]> : tensor<2xi32>
  %r = "tfl.broadcast_to"(%x, %c0) : (tensor<3xf32>, tensor<2xi32>) -> tensor<1x3xf32>
  return %r : tensor<1x3xf32>
}

// CHECK-LABEL: @broadcast_repeats(
// CHECK: "tfl.broadcast_to"(%arg0,
func.func @broadcast_repeats(%x: tensor<3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<[2, 3]> : tensor<2xi32>
  %r = "tfl.broadcast_to"(%x, %c0) : (tensor<3xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK-LABEL: @reshape_of_squeeze(
// CHECK: %[[C0:.+]] = arith.constant dense<-1> : tensor<1xi32>
// CHECK: %[[V0:.+]] = "tfl.reshape"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @reshape_of_squeeze(%x: tensor<?x1x?xf32>) -> tensor<?xf32> {
  %t = "tfl.squeeze"(%x) <{squeeze_dims = [1]}> : (tensor<?x1x?xf32>) -> tensor<?x?xf32>
  %c0 = arith.constant dense<[-1]> : tensor<1xi32>
  %r = "tfl.reshape"(%t, %c0) : (tensor<?x?xf32>, tensor<1xi32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @reshape_of_expand_dims(
// CHECK: %[[C0:.+]] = arith.constant dense<-1> : tensor<1xi32>
// CHECK: %[[V0:.+]] = "tfl.reshape"(%arg0, %[[C0]])
// CHECK: return %[[V0]] :
func.func @reshape_of_expand_dims(%x: tensor<?x?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant dense<0> : tensor<i32>
  %t = "tfl.expand_dims"(%x, %c0) : (tensor<?x?xf32>, tensor<i32>) -> tensor<1x?x?xf32>
  %c1 = arith.constant dense<[-1]> : tensor<1xi32>
  %r = "tfl.reshape"(%t, %c1) : (tensor<1x?x?xf32>, tensor<1xi32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @squeeze_of_expand_dims(
// CHECK: return %arg0 :
func.func @squeeze_of_expand_dims(%x: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant dense<-1> : tensor<i32>
  %t = "tfl.expand_dims"(%x, %c0) : (tensor<?x?xf32>, tensor<i32>) -> tensor<?x?x1xf32>
  %r = "tfl.squeeze"(%t) <{squeeze_dims = [2]}> : (tensor<?x?x1xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// CHECK-LABEL: @squeeze_of_another_axis(
// CHECK: "tfl.expand_dims"(%arg0,
// CHECK: "tfl.squeeze"(
func.func @squeeze_of_another_axis(%x: tensor<?x?x?xf32>) -> tensor<1x?x?xf32> {
  %c0 = arith.constant dense<0> : tensor<i32>
  %t = "tfl.expand_dims"(%x, %c0) : (tensor<?x?x?xf32>, tensor<i32>) -> tensor<1x?x?x?xf32>
  %r = "tfl.squeeze"(%t) <{squeeze_dims = [2]}> : (tensor<1x?x?x?xf32>) -> tensor<1x?x?xf32>
  return %r : tensor<1x?x?xf32>
}

// CHECK-LABEL: @expand_dims_of_squeeze(
// CHECK: return %arg0 :
func.func @expand_dims_of_squeeze(%x: tensor<?x1x?xf32>) -> tensor<?x1x?xf32> {
  %t = "tfl.squeeze"(%x) <{squeeze_dims = [1]}> : (tensor<?x1x?xf32>) -> tensor<?x?xf32>
  %c0 = arith.constant dense<1> : tensor<i32>
  %r = "tfl.expand_dims"(%t, %c0) : (tensor<?x?xf32>, tensor<i32>) -> tensor<?x1x?xf32>
  return %r : tensor<?x1x?xf32>
}

// CHECK-LABEL: @expand_dims_at_another_axis(
// CHECK: "tfl.squeeze"(%arg0)
// CHECK: "tfl.expand_dims"(
func.func @expand_dims_at_another_axis(%x: tensor<?x?x?xf32>) -> tensor<?x?x?xf32> {
  %t = "tfl.squeeze"(%x) <{squeeze_dims = [1]}> : (tensor<?x?x?xf32>) -> tensor<?x?xf32>
  %c0 = arith.constant dense<0> : tensor<i32>
  %r = "tfl.expand_dims"(%t, %c0) : (tensor<?x?xf32>, tensor<i32>) -> tensor<?x?x?xf32>
  return %r : tensor<?x?x?xf32>
}
