// From MLIR's ODS to proved rules on the IR that mlir-opt prints.
// REQUIRES: mlir
// RUN: mkdir -p %t
// RUN: graft-tblgen -import-ods %mlir/mlir/Dialect/Arith/IR/ArithOps.td -I %mlir -o %t/arith.td
// RUN: mlir-opt %s | graft-opt --rules=%S/Inputs/arith/rules.td -I %t -o %t/out.mlir
// RUN: FileCheck %s < %t/out.mlir
// RUN: mlir-opt %t/out.mlir
// RUN: graft-check --rules=%S/Inputs/arith/rules.td -I %t --trials=40 %if z3 %{--prove%} 2> %t/log
// RUN: FileCheck %s --check-prefixes=PASSED%if z3 %{,PROVED%} < %t/log
// PASSED: 26 rules: 26 passed
// PROVED-SAME: 26 proved

// CHECK-LABEL: @add_after_add(
// CHECK-NEXT: %[[C:.*]] = arith.constant 8 : i32
// CHECK-NEXT: "arith.addi"(%arg0, %[[C]])
func.func @add_after_add(%x: i32) -> i32 {
  %a = arith.constant 5 : i32
  %b = arith.constant 3 : i32
  %0 = arith.addi %x, %a overflow<nsw> : i32
  %1 = arith.addi %0, %b : i32
  return %1 : i32
}

// CHECK-LABEL: @add_after_sub(
// CHECK-NEXT: %[[C:.*]] = arith.constant -2 : i32
// CHECK-NEXT: "arith.addi"(%arg0, %[[C]])
func.func @add_after_sub(%x: i32) -> i32 {
  %a = arith.constant 5 : i32
  %b = arith.constant 3 : i32
  %0 = arith.subi %x, %a : i32
  %1 = arith.addi %0, %b : i32
  return %1 : i32
}

// CHECK-LABEL: @add_after_sub_from(
// CHECK-NEXT: %[[C:.*]] = arith.constant 8 : i32
// CHECK-NEXT: "arith.subi"(%[[C]], %arg0)
func.func @add_after_sub_from(%x: i32) -> i32 {
  %a = arith.constant 5 : i32
  %b = arith.constant 3 : i32
  %0 = arith.subi %a, %x : i32
  %1 = arith.addi %0, %b : i32
  return %1 : i32
}

// CHECK-LABEL: @sub_after_add(
// CHECK-NEXT: %[[C:.*]] = arith.constant 2 : i32
// CHECK-NEXT: "arith.addi"(%arg0, %[[C]])
func.func @sub_after_add(%x: i32) -> i32 {
  %a = arith.constant 5 : i32
  %b = arith.constant 3 : i32
  %0 = arith.addi %x, %a : i32
  %1 = arith.subi %0, %b : i32
  return %1 : i32
}

// CHECK-LABEL: @sub_from_after_add(
// CHECK-NEXT: %[[C:.*]] = arith.constant -2 : i32
// CHECK-NEXT: "arith.subi"(%[[C]], %arg0)
func.func @sub_from_after_add(%x: i32) -> i32 {
  %a = arith.constant 5 : i32
  %b = arith.constant 3 : i32
  %0 = arith.addi %x, %a : i32
  %1 = arith.subi %b, %0 : i32
  return %1 : i32
}

// CHECK-LABEL: @sub_after_sub(
// CHECK-NEXT: %[[C:.*]] = arith.constant 8 : i32
// CHECK-NEXT: "arith.subi"(%arg0, %[[C]])
func.func @sub_after_sub(%x: i32) -> i32 {
  %a = arith.constant 5 : i32
  %b = arith.constant 3 : i32
  %0 = arith.subi %x, %a : i32
  %1 = arith.subi %0, %b : i32
  return %1 : i32
}

// CHECK-LABEL: @sub_after_sub_from(
// CHECK-NEXT: %[[C:.*]] = arith.constant 2 : i32
// CHECK-NEXT: "arith.subi"(%[[C]], %arg0)
func.func @sub_after_sub_from(%x: i32) -> i32 {
  %a = arith.constant 5 : i32
  %b = arith.constant 3 : i32
  %0 = arith.subi %a, %x : i32
  %1 = arith.subi %0, %b : i32
  return %1 : i32
}

// CHECK-LABEL: @sub_from_after_sub(
// CHECK-NEXT: %[[C:.*]] = arith.constant 8 : i32
// CHECK-NEXT: "arith.subi"(%[[C]], %arg0)
func.func @sub_from_after_sub(%x: i32) -> i32 {
  %a = arith.constant 5 : i32
  %b = arith.constant 3 : i32
  %0 = arith.subi %x, %a : i32
  %1 = arith.subi %b, %0 : i32
  return %1 : i32
}

// CHECK-LABEL: @sub_from_after_sub_from(
// CHECK-NEXT: %[[C:.*]] = arith.constant -2 : i32
// CHECK-NEXT: "arith.addi"(%arg0, %[[C]])
func.func @sub_from_after_sub_from(%x: i32) -> i32 {
  %a = arith.constant 5 : i32
  %b = arith.constant 3 : i32
  %0 = arith.subi %a, %x : i32
  %1 = arith.subi %b, %0 : i32
  return %1 : i32
}

// CHECK-LABEL: @mul_after_mul(
// CHECK-NEXT: %[[C:.*]] = arith.constant 15 : i32
// CHECK-NEXT: "arith.muli"(%arg0, %[[C]])
func.func @mul_after_mul(%x: i32) -> i32 {
  %a = arith.constant 5 : i32
  %b = arith.constant 3 : i32
  %0 = arith.muli %x, %a : i32
  %1 = arith.muli %0, %b : i32
  return %1 : i32
}

// CHECK-LABEL: @add_of_negated(
// CHECK-NEXT: "arith.subi"(%arg0, %arg1)
func.func @add_of_negated(%x: index, %y: index) -> index {
  %a = arith.constant -1 : index
  %0 = arith.muli %y, %a : index
  %1 = arith.addi %x, %0 : index
  return %1 : index
}

// CHECK-LABEL: @add_to_negated(
// CHECK-NEXT: "arith.subi"(%arg0, %arg1)
func.func @add_to_negated(%x: index, %y: index) -> index {
  %a = arith.constant -1 : index
  %0 = arith.muli %y, %a : index
  %1 = arith.addi %0, %x : index
  return %1 : index
}

// CHECK-LABEL: @sub_own_minuend(
// CHECK-NEXT: %[[C:.*]] = arith.constant dense<0> : vector<2xi8>
// CHECK-NEXT: "arith.subi"(%[[C]], %arg1)
func.func @sub_own_minuend(%x: vector<2xi8>, %y: vector<2xi8>) -> vector<2xi8> {
  %0 = arith.subi %x, %y : vector<2xi8>
  %1 = arith.subi %0, %x : vector<2xi8>
  return %1 : vector<2xi8>
}

// CHECK-LABEL: @andi_of_extsi(
// CHECK-NEXT: %0 = "arith.andi"(%arg0, %arg1) : (i8, i8) -> i8
// CHECK-NEXT: "arith.extsi"(%0)
func.func @andi_of_extsi(%x: i8, %y: i8) -> i32 {
  %a = arith.extsi %x : i8 to i32
  %b = arith.extsi %y : i8 to i32
  %1 = arith.andi %a, %b : i32
  return %1 : i32
}

// CHECK-LABEL: @andi_of_extui(
// CHECK-NEXT: %0 = "arith.andi"(%arg0, %arg1) : (i8, i8) -> i8
// CHECK-NEXT: "arith.extui"(%0)
func.func @andi_of_extui(%x: i8, %y: i8) -> i32 {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i8 to i32
  %1 = arith.andi %a, %b : i32
  return %1 : i32
}

// CHECK-LABEL: @ori_of_extsi(
// CHECK-NEXT: %0 = "arith.ori"(%arg0, %arg1) : (i8, i8) -> i8
// CHECK-NEXT: "arith.extsi"(%0)
func.func @ori_of_extsi(%x: i8, %y: i8) -> i32 {
  %a = arith.extsi %x : i8 to i32
  %b = arith.extsi %y : i8 to i32
  %1 = arith.ori %a, %b : i32
  return %1 : i32
}

// CHECK-LABEL: @ori_of_extui(
// CHECK-NEXT: %0 = "arith.ori"(%arg0, %arg1) : (i8, i8) -> i8
// CHECK-NEXT: "arith.extui"(%0)
func.func @ori_of_extui(%x: i8, %y: i8) -> i32 {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i8 to i32
  %1 = arith.ori %a, %b : i32
  return %1 : i32
}

// CHECK-LABEL: @xori_of_extsi(
// CHECK-NEXT: %0 = "arith.xori"(%arg0, %arg1) : (i8, i8) -> i8
// CHECK-NEXT: "arith.extsi"(%0)
func.func @xori_of_extsi(%x: i8, %y: i8) -> i32 {
  %a = arith.extsi %x : i8 to i32
  %b = arith.extsi %y : i8 to i32
  %1 = arith.xori %a, %b : i32
  return %1 : i32
}

// CHECK-LABEL: @xori_of_extui(
// CHECK-NEXT: %0 = "arith.xori"(%arg0, %arg1) : (i8, i8) -> i8
// CHECK-NEXT: "arith.extui"(%0)
func.func @xori_of_extui(%x: i8, %y: i8) -> i32 {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i8 to i32
  %1 = arith.xori %a, %b : i32
  return %1 : i32
}

// CHECK-LABEL: @other_widths(
// CHECK-NEXT: "arith.extui"(%arg0)
// CHECK-NEXT: "arith.extui"(%arg1)
func.func @other_widths(%x: i8, %y: i16) -> i32 {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %y : i16 to i32
  %1 = arith.andi %a, %b : i32
  return %1 : i32
}

// CHECK-LABEL: @sign_of_zero_extended(
// CHECK-NEXT: "arith.extui"(%arg0) : (i1) -> i32
func.func @sign_of_zero_extended(%x: i1) -> i32 {
  %0 = arith.extui %x : i1 to i8
  %1 = arith.extsi %0 : i8 to i32
  return %1 : i32
}

// CHECK-LABEL: @trunci_of_extsi(
// CHECK-NEXT: "arith.extsi"(%arg0) : (i8) -> i16
func.func @trunci_of_extsi(%x: i8) -> i16 {
  %0 = arith.extsi %x : i8 to i64
  %1 = arith.trunci %0 : i64 to i16
  return %1 : i16
}

// CHECK-LABEL: @trunci_of_extui(
// CHECK-NEXT: "arith.extui"(%arg0) : (i8) -> i16
func.func @trunci_of_extui(%x: i8) -> i16 {
  %0 = arith.extui %x : i8 to i64
  %1 = arith.trunci %0 : i64 to i16
  return %1 : i16
}

// CHECK-LABEL: @cut_below_source(
// CHECK-NEXT: "arith.extsi"
// CHECK-NEXT: "arith.trunci"
func.func @cut_below_source(%x: i16) -> i8 {
  %0 = arith.extsi %x : i16 to i64
  %1 = arith.trunci %0 : i64 to i8
  return %1 : i8
}

// CHECK-LABEL: @select_in_true_arm(
// CHECK-NEXT: "arith.select"(%arg0, %arg1, %arg3)
func.func @select_in_true_arm(%c: i1, %x: f32, %y: f32, %z: f32) -> f32 {
  %0 = arith.select %c, %x, %y : f32
  %1 = arith.select %c, %0, %z : f32
  return %1 : f32
}

// CHECK-LABEL: @select_in_false_arm(
// CHECK-NEXT: "arith.select"(%arg0, %arg1, %arg3)
func.func @select_in_false_arm(%c: i1, %x: f32, %y: f32, %z: f32) -> f32 {
  %0 = arith.select %c, %y, %z : f32
  %1 = arith.select %c, %x, %0 : f32
  return %1 : f32
}

// CHECK-LABEL: @mul_of_negations(
// CHECK-NEXT: "arith.mulf"(%arg0, %arg1) <{fastmath = #arith.fastmath<nnan,ninf>}>
func.func @mul_of_negations(%x: f32, %y: f32) -> f32 {
  %a = arith.negf %x : f32
  %b = arith.negf %y : f32
  %1 = arith.mulf %a, %b fastmath<nnan,ninf> : f32
  return %1 : f32
}

// CHECK-LABEL: @div_of_negations(
// CHECK-NEXT: "arith.divf"(%arg0, %arg1) <{fastmath = #arith.fastmath<nnan,ninf>}>
func.func @div_of_negations(%x: f32, %y: f32) -> f32 {
  %a = arith.negf %x : f32
  %b = arith.negf %y : f32
  %1 = arith.divf %a, %b fastmath<nnan,ninf> : f32
  return %1 : f32
}
