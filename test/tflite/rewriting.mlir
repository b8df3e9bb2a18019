// What becomes of names, versions and sealed ops when rules change a file.
// RUN: graft-opt %s -o %t.tflite
// RUN: graft-opt %t.tflite --tfl-optimize -o %t.tflite
// RUN: graft-opt %t.tflite | FileCheck %s

// A new op has the name of the tensor that it gives, and the lowest version that
// is right. The others keep theirs.
// CHECK-LABEL: @main(
// CHECK-NEXT: "tfl.tanh"(%arg0) {tflite.operator = {version = 3 : i64}, tflite.tensors = [{name = "first",
// CHECK-NEXT: "tfl.add"{{.*}} = "RELU"}> {tflite.tensors = [{name = "rectified",
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tfl.tanh"(%x) {tflite.operator = {version = 3}} : (tensor<2xf32>) -> tensor<2xf32> loc("first")
  %1 = "tfl.add"(%0, %x) <{fused_activation_function = "NONE"}> {tflite.operator = {version = 2}} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32> loc("sum")
  %2 = "tfl.relu"(%1) : (tensor<2xf32>) -> tensor<2xf32> loc("rectified")
  %3 = "tfl.exp"(%2) : (tensor<2xf32>) -> tensor<2xf32>
  return %3 : tensor<2xf32>
}

// Names do not keep equal ops apart. Applications find outputs by name, so the
// second is a copy of the first.
// CHECK-LABEL: @equal_outputs(
// CHECK-SAME: outputs = "a,b"
// CHECK-NEXT: %[[A:.*]] = "tfl.exp"(%arg0)
// CHECK: %[[B:.*]] = "tfl.reshape"(%[[A]],
// CHECK-NEXT: return %[[A]], %[[B]]
func.func @equal_outputs(%x: tensor<?xf32>) -> (tensor<?xf32>, tensor<?xf32>)
    attributes {tf.entry_function = {inputs = "x", outputs = "a,b"}, tf_saved_model.exported_names = ["twice"]} {
  %0 = "tfl.exp"(%x) : (tensor<?xf32>) -> tensor<?xf32>
  %1 = "tfl.exp"(%x) : (tensor<?xf32>) -> tensor<?xf32>
  return %0, %1 : tensor<?xf32>, tensor<?xf32>
}

// Equal weights stay apart, so that their op is as it was.
// CHECK-LABEL: @equal_weights(
// CHECK-NEXT: "tfl.pseudo_qconst"{{.*}}name = "a"
// CHECK-NEXT: "tfl.pseudo_qconst"{{.*}}name = "b"
!weights = tensor<1x!quant.uniform<i8:f32, 0.5>>
func.func private @equal_weights() -> !weights {
  %a = "tfl.pseudo_qconst"() <{qtype = !weights, value = dense<1> : tensor<1xi8>}> : () -> !weights loc("a")
  %b = "tfl.pseudo_qconst"() <{qtype = !weights, value = dense<1> : tensor<1xi8>}> : () -> !weights loc("b")
  %0 = "tfl.add"(%a, %b) <{fused_activation_function = "NONE"}> : (!weights, !weights) -> !weights
  return %0 : !weights
}

// A variable is no constant, though it has data.
// CHECK-LABEL: @variable(
// CHECK-NEXT: "tflite.tensor"
// CHECK-COUNT-2: "tflite.NEG"
func.func private @variable() -> tensor<f32> {
  %0 = "tflite.tensor"() {tflite.data = dense<1.0> : tensor<f32>, tflite.tensors = [{is_variable = true}]} : () -> tensor<f32>
  %1 = "tfl.neg"(%0) : (tensor<f32>) -> tensor<f32>
  %2 = "tfl.neg"(%0) : (tensor<f32>) -> tensor<f32>
  return %2 : tensor<f32>
}

// A file gives a dynamic size as 1 too, and that is no unit axis.
// CHECK-LABEL: @dynamic(
// CHECK: "tfl.transpose"
func.func private @dynamic(%x: tensor<?x3xf32>) -> tensor<3x?xf32> {
  %perm = arith.constant dense<[1, 0]> : tensor<2xi32>
  %0 = "tfl.transpose"(%x, %perm) : (tensor<?x3xf32>, tensor<2xi32>) -> tensor<3x?xf32>
  return %0 : tensor<3x?xf32>
}
