// A shape that an op cannot take is reported, though an earlier pass found the op sound.
// RUN: graft-opt %s --input-shape=0=2x4 --input-shape=1=3x4 --verify-diagnostics -o /dev/null
func.func @main(%x: tensor<?x4xf32>, %y: tensor<?x4xf32>) -> tensor<?x4xf32> {
  // expected-warning @below {{the shapes of 'tfl.add' conflict}}
  %0 = tfl.add %x, %y {fused_activation_function = "NONE"} : tensor<?x4xf32>
  return %0 : tensor<?x4xf32>
}

// RUN: not graft-opt %s --input-shape=0=2000000000x2000000000 2>&1 | FileCheck %s
// CHECK: error: the shape for '0' is past the limit of 64 axes or 281474976710656 elements
