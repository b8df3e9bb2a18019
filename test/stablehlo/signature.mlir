// A function that JAX printed gets a signature, with the names of its arguments and results.
// RUN: graft-opt %s --tfl-convert -o %t.tflite
// RUN: graft-opt %t.tflite | FileCheck %s
// RUN: graft-check %s %t.tflite
// CHECK: inputs = "batch.ids,input_1", outputs = "logits,output_1"
// CHECK-SAME: exported_names = ["serving_default"]

!v = tensor<2xf32>
func.func public @main(%x: !v loc("batch[\\'ids\\']"), %y: !v loc(unknown))
    -> (!v {jax.result_info = "result['logits']"}, !v {jax.result_info = "result[1]"}) {
  %0 = stablehlo.add %x, %y : !v
  %1 = stablehlo.subtract %x, %y : !v
  return %0, %1 : !v, !v
}
