// RUN: graft-opt %s --tfl-optimize --emit=dot | FileCheck %s
// RUN: graft-opt %s -o %t.dot
// RUN: FileCheck %s --check-prefix=PLAIN --implicit-check-not='#' < %t.dot

// PLAIN: digraph {
// CHECK: label="@a \"b\" &amp; c\\n"
// CHECK: [[X:n[0-9]+]] [label="%arg0"
// CHECK: [[ADD:n[0-9]+]] [label="tfl.add\nfused_activation_function = \"RELU\"", fillcolor="[[BUILT:#.*]]"]
// CHECK: [[USER:n[0-9]+]] [label="x.user", fillcolor="[[CHANGED:#.*]]"]
// CHECK: [label="func.return"]
// CHECK: [[X]] -> [[ADD]] [label=" 4xf32 (0)"]
// CHECK: [[ADD]] -> [[USER]] [label=" 4xf32"]
// CHECK: "[[BUILT]]">built by a rule{{.*}}"[[CHANGED]]">new operands
func.func @"a \"b\" & c\\n"(%x: tensor<4xf32>, %y: tensor<4xf32>) {
  %0 = "tfl.add"(%x, %y) {fused_activation_function = "NONE"} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %1 = "tfl.relu"(%0) : (tensor<4xf32>) -> tensor<4xf32>
  "x.user"(%1) : (tensor<4xf32>) -> ()
  return
}
