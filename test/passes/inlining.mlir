// RUN: graft-opt %s --split-input-file --tfl-convert --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @nested(
// CHECK-NEXT: %[[A:.*]] = "tfl.exp"(%arg0)
// CHECK-NEXT: %[[B:.*]] = "tfl.exp"(%[[A]])
// CHECK-NEXT: return %[[B]]
// CHECK-NOT: func.func private
!t = tensor<2xf32>
func.func @nested(%x: !t) -> !t {
  %0 = call @twice(%x) : (!t) -> !t
  return %0 : !t
}
func.func private @twice(%x: !t) -> !t {
  %0 = "tf.PartitionedCall"(%x) {f = @once} : (!t) -> !t
  %1 = "tf.StatefulPartitionedCall"(%0) {f = @once} : (!t) -> !t
  return %1 : !t
}
func.func private @once(%x: tensor<*xf32>) -> tensor<*xf32> {
  %0 = "tf.Exp"(%x) : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
func.func private @unused(%x: !t) -> !t {
  return %x : !t
}

// -----

// A call with no body to inline stays, as does a function that an unknown op names.
// CHECK-LABEL: @stays(
// CHECK: callee = @declared
// CHECK: func.func private @declared
// CHECK: func.func private @named
// CHECK-NOT: func.func
!t = tensor<2xf32>
func.func @stays(%x: !t) -> !t {
  %0 = call @declared(%x) : (!t) -> !t
  %1 = "my.map"(%0) {f = @named} : (!t) -> !t
  return %1 : !t
}
func.func private @declared(!t) -> !t
func.func private @named(%x: !t) -> !t {
  %0 = call @helper(%x) : (!t) -> !t
  return %0 : !t
}
func.func private @helper(%x: !t) -> !t {
  return %x : !t
}
