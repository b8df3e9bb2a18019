// RUN: graft-opt %s --tfl-optimize --only-rule=InferShapes --verify-fixpoint --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @flows_down_to_the_signature
// CHECK-NEXT: "tfl.neg"{{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: "tfl.abs"{{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: "tfl.exp"{{.*}} -> tensor<*xf32>
func.func @flows_down_to_the_signature(%x: tensor<2x3xf32>) -> tensor<*xf32> {
  %0 = "tfl.neg"(%x) : (tensor<2x3xf32>) -> tensor<*xf32>
  %1 = "tfl.abs"(%0) : (tensor<*xf32>) -> tensor<?x?xf32>
  %2 = "tfl.exp"(%1) : (tensor<?x?xf32>) -> tensor<*xf32>
  return %2 : tensor<*xf32>
}

// CHECK-LABEL: @partial_shapes_merge
// CHECK-NEXT: "tfl.neg"{{.*}} -> tensor<2x2xf32>
func.func @partial_shapes_merge(%x: tensor<?x2xf32>) -> tensor<*xf32> {
  %0 = "tfl.neg"(%x) : (tensor<?x2xf32>) -> tensor<2x?xf32>
  %1 = "tfl.abs"(%0) : (tensor<2x?xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// CHECK-LABEL: @used_by_an_unknown_op
// CHECK-NEXT: "tfl.neg"{{.*}} -> tensor<*xf32>
func.func @used_by_an_unknown_op(%x: tensor<2xf32>) {
  %0 = "tfl.neg"(%x) : (tensor<2xf32>) -> tensor<*xf32>
  "x.use"(%0) : (tensor<*xf32>) -> ()
  return
}

// CHECK-LABEL: @freed_when_its_pin_dies
// CHECK-NEXT: "tfl.neg"{{.*}} -> tensor<2xf32>
func.func @freed_when_its_pin_dies(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tfl.neg"(%x) : (tensor<2xf32>) -> tensor<?xf32>
  %1 = "tfl.abs"(%0) : (tensor<?xf32>) -> tensor<2xf32>
  %dead = arith.addf %0, %0 : tensor<?xf32>
  return %1 : tensor<2xf32>
}

!q = !quant.uniform<i8:f32, 0.5>
// CHECK-LABEL: @type_attribute_follows
// CHECK-NEXT: "tfl.quantize"(%arg0) <{qtype = tensor<2x!quant
func.func @type_attribute_follows(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tfl.quantize"(%x) {qtype = tensor<*x!q>} : (tensor<2xf32>) -> tensor<*x!q>
  %1 = "tfl.dequantize"(%0) : (tensor<*x!q>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: @conflict
// CHECK-NEXT: "tfl.neg"{{.*}} -> tensor<3x?xf32>
func.func @conflict(%x: tensor<2x2xf32>) -> tensor<*xf32> {
  // expected-warning @below {{the shapes of 'tfl.neg' conflict, so it stays as declared}}
  %0 = "tfl.neg"(%x) : (tensor<2x2xf32>) -> tensor<3x?xf32>
  %1 = "tfl.abs"(%0) : (tensor<3x?xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}

// CHECK-LABEL: @split_does_not_divide
// CHECK: "tf.Split"{{.*}} -> (tensor<*xf32>, tensor<*xf32>)
func.func @split_does_not_divide(%x: tensor<5xf32>) -> tensor<*xf32> {
  %axis = arith.constant dense<0> : tensor<i32>
  // expected-warning @below {{the shapes of 'tf.Split' conflict}}
  %0:2 = "tf.Split"(%axis, %x) : (tensor<i32>, tensor<5xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  %1 = "tfl.abs"(%0#0) : (tensor<*xf32>) -> tensor<*xf32>
  return %1 : tensor<*xf32>
}
