// WHILE and IF overwrite an output of their subgraph that shares its tensor with
// another output, or with another slot's input. So each gets a copy.
// RUN: graft-opt %s -o %t.tflite
// RUN: graft-opt %t.tflite | FileCheck %s
// RUN: graft-opt %t.tflite -o %t.again.tflite
// RUN: graft-opt %t.again.tflite | FileCheck %s
!t = tensor<?x?xf32>
!v = tensor<?xf32>

// CHECK-LABEL: @main(
// CHECK-NEXT: %[[R:.*]]:5 = "tflite.WHILE"
// CHECK-NEXT: return %[[R]]#0, %[[R]]#0
func.func @main(%a: !t, %b: !t, %v: !v) -> (!t, !t) {
  %r:5 = "tflite.WHILE"(%a, %b, %v, %v, %v) {tflite.operator = {builtin_options_type = "WhileOptions",
      builtin_options = {cond_subgraph_index = @cond, body_subgraph_index = @body}}}
      : (!t, !t, !v, !v, !v) -> (!t, !t, !v, !v, !v)
  return %r#0, %r#0 : !t, !t
}

func.func private @cond(%a: !t, %b: !t, %c: !v, %d: !v, %e: !v) -> tensor<i1> {
  %no = arith.constant dense<false> : tensor<i1>
  return %no : tensor<i1>
}

// CHECK-LABEL: @body(
// CHECK-DAG: %[[ABS:.*]] = "tfl.abs"(%arg1)
// CHECK-DAG: %[[NEG:.*]] = "tfl.neg"(%arg2)
// CHECK-DAG: %[[SHAPE:.*]] = "tfl.shape"(%arg0)
// CHECK-DAG: %[[MOVED:.*]] = "tfl.reshape"(%arg0, %[[SHAPE]])
// CHECK-DAG: %[[TWICE:.*]] = "tfl.reshape"(%[[NEG]],
// CHECK: return %[[ABS]], %[[MOVED]], %[[NEG]], %[[TWICE]], %arg4
func.func private @body(%a: !t, %b: !t, %c: !v, %d: !v, %e: !v) -> (!t, !t, !v, !v, !v) {
  %0 = "tfl.abs"(%b) : (!t) -> !t
  %1 = "tfl.neg"(%c) : (!v) -> !v
  return %0, %a, %1, %1, %e : !t, !t, !v, !v, !v
}
