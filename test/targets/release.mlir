// RUN: graft-opt %s --tfl-optimize --ignore-target=tfl-gpu | FileCheck %s --check-prefix=NEW
// RUN: graft-opt %s --tfl-runtime=2.4 --tfl-optimize --ignore-target=tfl-gpu --verify-diagnostics -o %t.first
// RUN: graft-opt %s --tfl-optimize --tfl-runtime=2.4 --ignore-target=tfl-gpu --verify-diagnostics -o %t.last
// RUN: diff %t.first %t.last
// RUN: FileCheck %s --check-prefix=OLD < %t.last
// RUN: not graft-opt %s --tfl-runtime=2.x 2>&1 | FileCheck %s --check-prefix=BAD
// BAD: error: --tfl-runtime takes a release of TensorFlow such as 2.4, and not '2.x'
!t = tensor<2x2xf32>

// NEW-LABEL: @newer_builtin
// NEW: "tfl.relu_0_to_1"
// OLD-LABEL: @newer_builtin
// OLD-NOT: "tfl.relu_0_to_1"
func.func @newer_builtin(%x: !t) -> !t {
  %one = arith.constant dense<1.0> : tensor<f32>
  %0 = "tfl.minimum"(%x, %one) : (!t, tensor<f32>) -> !t
  %1 = "tfl.relu"(%0) : (!t) -> !t
  return %1 : !t
}

// NEW-LABEL: @stale_version
// NEW: version = 6
// OLD-LABEL: @stale_version
// OLD-NOT: version
func.func @stale_version(%x: !t, %perm: tensor<2xi32>) -> !t {
  %0 = "tfl.transpose"(%x, %perm) {tflite.operator = {version = 6}} : (!t, tensor<2xi32>) -> !t
  return %0 : !t
}

// OLD-LABEL: @listed
func.func @listed(%x: !t, %y: !t) -> !t {
  // expected-warning @below {{1 op remains that the older runtime does not take: tfl.atan2 (1)}}
  %0 = "tfl.atan2"(%x, %y) : (!t, !t) -> !t
  return %0 : !t
}
