// RUN: graft-opt %s --tfl-legalize-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @repeats(
// CHECK-NEXT: "tfl.tile"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.padv2"(%{{.*}}, %arg2)
// CHECK-NEXT: return
func.func @repeats(%x: tensor<?x1xf32>, %y: tensor<?x1xf32>, %v: tensor<f32>) -> tensor<?x?xf32> {
  %shape = "tf.Shape"(%x) : (tensor<?x1xf32>) -> tensor<2xi32>
  %times = stablehlo.constant dense<[1, 3]> : tensor<2xi32>
  %s = "tf.Mul"(%shape, %times) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %t = "tf.BroadcastTo"(%x, %s) : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %r = stablehlo.pad %t, %v, low = [0, 1], high = [0, 0], interior = [0, 0] : (tensor<?x?xf32>, tensor<f32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// CHECK-LABEL: @one_factor(
// CHECK-NEXT: "tfl.shape"(%arg0)
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.pack"
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.floor_div"
// CHECK-NEXT: "tfl.tile"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.padv2"(%{{.*}}, %arg2)
// CHECK-NEXT: return
func.func @one_factor(%x: tensor<?x1xf32>, %y: tensor<?x1xf32>, %v: tensor<f32>) -> tensor<?x?xf32> {
  %shape = "tf.Shape"(%x) : (tensor<?x1xf32>) -> tensor<2xi32>
  %times = stablehlo.constant dense<3> : tensor<i32>
  %s = "tf.Mul"(%shape, %times) : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
  %t = "tf.BroadcastTo"(%x, %s) : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %r = stablehlo.pad %t, %v, low = [0, 1], high = [0, 0], interior = [0, 0] : (tensor<?x?xf32>, tensor<f32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// CHECK-LABEL: @no_repeats(
// CHECK-NEXT: "tfl.shape"(%arg0)
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.pack"
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.floor_div"
// CHECK-NEXT: "tfl.tile"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.padv2"(%{{.*}}, %arg2)
// CHECK-NEXT: return
func.func @no_repeats(%x: tensor<?x1xf32>, %y: tensor<?x1xf32>, %v: tensor<f32>) -> tensor<?x?xf32> {
  %shape = "tf.Shape"(%x) : (tensor<?x1xf32>) -> tensor<2xi32>
  %times = stablehlo.constant dense<[1, 0]> : tensor<2xi32>
  %s = "tf.Mul"(%shape, %times) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %t = "tf.BroadcastTo"(%x, %s) : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %r = stablehlo.pad %t, %v, low = [0, 1], high = [0, 0], interior = [0, 0] : (tensor<?x?xf32>, tensor<f32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// CHECK-LABEL: @shape_of_another(
// CHECK-NEXT: "tfl.shape"(%arg1)
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.shape"(%arg0)
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.pack"
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.floor_div"
// CHECK-NEXT: "tfl.tile"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.padv2"(%{{.*}}, %arg2)
// CHECK-NEXT: return
func.func @shape_of_another(%x: tensor<?x1xf32>, %y: tensor<?x1xf32>, %v: tensor<f32>) -> tensor<?x?xf32> {
  %shape = "tf.Shape"(%y) : (tensor<?x1xf32>) -> tensor<2xi32>
  %times = stablehlo.constant dense<[1, 3]> : tensor<2xi32>
  %s = "tf.Mul"(%shape, %times) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %t = "tf.BroadcastTo"(%x, %s) : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %r = stablehlo.pad %t, %v, low = [0, 1], high = [0, 0], interior = [0, 0] : (tensor<?x?xf32>, tensor<f32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
