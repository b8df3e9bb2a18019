// Unknown ops, with all that the generic form can hold, are carried through.
// RUN: graft-opt %s -o %t
// RUN: FileCheck %s --match-full-lines < %t
// RUN: graft-opt %t | diff %t -
// RUN: graft-opt %t --mlir-print-op-generic | graft-opt | diff %t -

// CHECK:      func.func @groups(%arg0: i32) -> i64 {
// CHECK-NEXT:   %0:3 = "a.three"(%arg0) : (i32) -> (i8, i16, i64)
// CHECK-NEXT:   %1 = "a.unnamed"(%0#0, %0#1) : (i8, i16) -> f32
// CHECK-NEXT:   return %0#2 : i64
func.func @groups(%x: i32) -> i64 {
  %first, %rest:2 = "a.three"(%x) : (i32) -> (i8, i16, i64)
  "a.unnamed"(%first, %rest) : (i8, i16) -> f32
  return %rest#1 : i64
}

// CHECK:      func.func @parts(%arg0: i32) {
// CHECK-NEXT:   "a.all"(%arg0) <{z = 1 : i64, a}> ({
// CHECK-NEXT:   ^bb0(%arg1: f32):
// CHECK-NEXT:     "a.yield"(%arg1, %arg0) : (f32, i32) -> ()
// CHECK-NEXT:   }, {
// CHECK-NEXT:   }, {
// CHECK-NEXT:   ^bb0:
// CHECK-NEXT:   }) {"two words" = "x"} : (i32) -> ()
// CHECK-NEXT:   "a.b"() <[1, 2]> : () -> ()
func.func @parts(%x: i32) {
  "a.all"(%x) <{z = 1, a}> ({
  ^entry(%y: f32):
    "a.yield"(%y, %x) : (f32, i32) -> ()
  }, {}, {^empty:}) {"two words" = "x"} : (i32) -> ()
  "a.b"() <[1, 2]> : () -> ()
  return
}

// CHECK:      func.func @branches(%arg0: i1) -> i32 {
// CHECK-NEXT:   "a.br"(%arg0)[^bb2, ^bb2] {weight = 1 : i64} : (i1) -> ()
// CHECK-NEXT: ^bb1(%arg1: i32):
// CHECK-NEXT:   return %0 : i32
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   %0 = "a.value"() : () -> i32
// CHECK-NEXT:   "a.br"(%0)[^bb1] : (i32) -> ()
func.func @branches(%c: i1) -> i32 {
  "a.br"(%c)[^work, ^work] {weight = 1} : (i1) -> ()
^exit(%unused: i32):
  return %later : i32
^work:
  %later = "a.value"() : () -> i32
  "a.br"(%later)[^exit] : (i32) -> ()
}

// CHECK:      func.func @graph_region() {
// CHECK-NEXT:   "a.graph"() ({
// CHECK-NEXT:     %0 = "a.next"(%1#1) : (i32) -> i32
// CHECK-NEXT:     %1:2 = "a.next"(%0) : (i32) -> (i8, i32)
func.func @graph_region() {
  "a.graph"() ({
    %a = "a.next"(%b#1) : (i32) -> i32
    %b:2 = "a.next"(%a) : (i32) -> (i8, i32)
  }) : () -> ()
  return
}

// Names that differ only in spelling, and one too large for a table.
// CHECK:      func.func @names(%arg0: i1, %arg1: i8, %arg2: i16, %arg3: i32, %arg4: i64) {
// CHECK-NEXT:   "a.use"(%arg4, %arg3, %arg2, %arg1, %arg0) : (i64, i32, i16, i8, i1) -> ()
func.func @names(%1: i1, %01: i8, %arg1: i16, %arg1x: i32, %99999999999999999999: i64) {
  "a.use"(%99999999999999999999, %arg1x, %arg1, %01, %1) : (i64, i32, i16, i8, i1) -> ()
  return
}

// CHECK:      func.func @spacing(%arg0: tensor<2x?xf32>) {
// CHECK-NEXT:   %0 = "a.b"(%arg0, %arg0) {a = [1]} : (tensor<2x?xf32>, tensor<2x?xf32>) -> i1
func.func @spacing ( %x : tensor < 2 x ? x f32 > ) {
  %y="a.b" ( %x// A comment: ) }
    ,%x ){a=[ 1 ]}:( tensor<2x?xf32>,tensor<2x? xf32> )->( i1 )
  return
}
