// RUN: graft-opt %s | FileCheck %s --implicit-check-not=loc --implicit-check-not='#map'
// RUN: graft-opt %s --mlir-print-debuginfo -o %t
// RUN: FileCheck %s --check-prefix=DEBUG < %t
// RUN: graft-opt %t --mlir-print-debuginfo | diff %t -

#map = affine_map<(d0) -> (d0)>
#sizes = [1, 2]
!element = f32
!pair = tensor<2x!element>
#inner = loc("dense/MatMul")

// DEBUG: #inner = loc("dense/MatMul")
// DEBUG: #outer = loc(callsite(#inner at "model.py":3:4))

// CHECK: func.func @f(%arg0: tensor<2xf32>) {
// DEBUG: func.func @f(%arg0: tensor<2xf32> loc("input")) {
func.func @f(%x: !pair loc("input")) {
  // CHECK: {a = [1, 2], b = #a.b<"#sizes", [1, 2]>} : (tensor<2xf32>) -> memref<2xf32, affine_map<(d0) -> (d0)>>
  // DEBUG: "a.b"({{.*}} loc(#outer)
  %0 = "a.b"(%x) {a = #sizes, b = #a.b<"#sizes", #sizes>} : (!pair) -> memref<2x!element, #map> loc(#outer)
  // DEBUG: "a.c"({{.*}} loc(fused<[1, 2]>[#inner, "x)"])
  "a.c"() {value = dense_resource<blob> : tensor<1xi8>} : () -> () loc(fused<#sizes>[#inner, "x)"])
  // DEBUG: return loc("{{.*}}.mlir":[[#@LINE+1]]:3)
  return
}
#outer = loc(callsite(#inner at "model.py":3:4))

// CHECK:      {-#
// CHECK-NEXT:   dialect_resources: {builtin: {blob: "0x0100000007"}}
// CHECK-NEXT: #-}
{-#
  dialect_resources: {builtin: {blob: "0x0100000007"}}
#-}
