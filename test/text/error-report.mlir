// An error shows its line, and leaves the output as it was.
// RUN: echo old > %t
// RUN: not graft-opt %s -o %t 2>&1 | FileCheck %s --strict-whitespace
// RUN: echo old | diff %t -

func.func @f(%x: i32) {
  "a.b"(%x) : (f32) -> ()
  // CHECK: error-report.mlir:[[#@LINE-1]]:9: error: '%x' has type 'i32', but is used as 'f32'
  // CHECK-NEXT: {{^}}  "a.b"(%x) : (f32) -> ()
  // CHECK-NEXT: {{^}}        ^
  return
}
