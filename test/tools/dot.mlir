// RUN: graft-opt %s --tfl-optimize --emit=dot -o %t
// RUN: FileCheck %s < %t
// RUN: dot -Tsvg %t | FileCheck %s --check-prefix=DRAWN
// RUN: graft-opt %s -o %t.dot
// RUN: FileCheck %s --check-prefix=PLAIN --implicit-check-not='fillcolor="#' < %t.dot

// PLAIN: digraph {

// Quotes, backslashes and ampersands stay text.
// DRAWN: >@a &quot;b&quot; &amp;lt; c\n</text>
// CHECK: label="@a \"b\" &amp;lt; c\\n"
// CHECK: [[X:n[0-9]+]] [label="%arg0"
// CHECK: [[ADD:n[0-9]+]] [label="tfl.add\nfused_activation_function = \"RELU\"", fillcolor="[[BUILT:#.*]]"]
// CHECK: [[USER:n[0-9]+]] [label="x.user\nnote = \"kept\"", fillcolor="[[CHANGED:#.*]]"]
// CHECK: [label="func.return"]
func.func @"a \"b\" &lt; c\\n"(%x: tensor<4xf32>, %y: tensor<4xf32>) {
  %0 = "tfl.add"(%x, %y) {fused_activation_function = "NONE"} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %1 = "tfl.relu"(%0) : (tensor<4xf32>) -> tensor<4xf32>
  "x.user"(%1) {note = "kept"} : (tensor<4xf32>) -> ()
  return
}

// A constant is drawn once for each use, and a region is a frame.
// CHECK: label="@regions"
// CHECK: [[OUTER:n[0-9]+]] [label="dense<7>"
// CHECK: subgraph cluster_[[LOOP:n[0-9]+]]
// CHECK: [[INNER:n[0-9]+]] [label="dense<7>"
// CHECK: [[YIELD:n[0-9]+]] [label="x.yield"]
func.func @regions() {
  %c = arith.constant dense<7> : tensor<i32>
  "x.loop"(%c) ({
    "x.yield"(%c) : (tensor<i32>) -> ()
  }) : (tensor<i32>) -> ()
  return
}

// CHECK: [[X]] -> [[ADD]] [label=" 4xf32 (0)"]
// CHECK: [[ADD]] -> [[USER]] [label=" 4xf32"]
// CHECK: [[OUTER]] -> [[LOOP]] [label=" i32"]
// CHECK: [[INNER]] -> [[YIELD]] [label=" i32"]
// CHECK: [[YIELD]] -> [[LOOP]] [style=dashed]
// CHECK: "[[BUILT]]">built by a rule{{.*}}"[[CHANGED]]">new operands
