// One rule, with no C++, takes each usual spelling to a custom op.
// RUN: graft-opt %s --rules=%S/Inputs/rms_norm.td --verify-fixpoint --check-each | FileCheck %s
// RUN: graft-check --rules=%S/Inputs/rms_norm.td --trials=50 2>&1 | FileCheck %s --check-prefix=HOLDS
// HOLDS: 0 wrong, 0 unchecked

// The checker runs the custom op as its kernel says.
// RUN: sed 's/"epsilon", $epsilon/"epsilon", (Add $epsilon, F<"1">)/' %S/Inputs/rms_norm.td > %t.td
// RUN: not graft-check --rules=%t.td --trials=50 2>&1 | FileCheck %s --check-prefix=WRONG
// WRONG: rule 'FuseRmsNorm' is wrong

// RUN: graft-opt %s --rules=%S/Inputs/rms_norm.td --explain=FuseRmsNorm -o /dev/null 2>&1 | FileCheck %s --check-prefix=WHY

!x = tensor<2x8xf32>
!row = tensor<2x1xf32>

// The bytes are those of flexbuffers.Dumps({"epsilon": 0.25}).
// CHECK-LABEL: @times_rsqrt
// CHECK-NEXT: "tfl.custom"(%arg0) <{custom_code = "RmsNorm", custom_option = #tfl<const_bytes : "0x657073696C6F6E00010900000300000001000000010000000000803E0E052601">}>
// CHECK-NEXT: return
func.func @times_rsqrt(%x: !x) -> !x {
  %axes = arith.constant dense<-1> : tensor<1xi32>
  %epsilon = arith.constant dense<0.25> : tensor<f32>
  %0 = "tfl.square"(%x) : (!x) -> !x
  %1 = "tfl.mean"(%0, %axes) {keep_dims = true} : (!x, tensor<1xi32>) -> !row
  %2 = "tfl.add"(%1, %epsilon) {fused_activation_function = "NONE"} : (!row, tensor<f32>) -> !row
  %3 = "tfl.rsqrt"(%2) : (!row) -> !row
  %4 = "tfl.mul"(%3, %x) {fused_activation_function = "NONE"} : (!row, !x) -> !x
  return %4 : !x
}

// CHECK-LABEL: @over_sqrt
// CHECK-NEXT: "tfl.custom"(%arg0)
// CHECK-NEXT: return
func.func @over_sqrt(%x: !x) -> !x {
  %axes = arith.constant dense<1> : tensor<1xi32>
  %epsilon = arith.constant dense<1.0e-6> : tensor<f32>
  %two = arith.constant dense<2.0> : tensor<f32>
  %0 = "tfl.pow"(%x, %two) : (!x, tensor<f32>) -> !x
  %1 = "tfl.mean"(%0, %axes) {keep_dims = true} : (!x, tensor<1xi32>) -> !row
  %2 = "tfl.add"(%epsilon, %1) {fused_activation_function = "NONE"} : (tensor<f32>, !row) -> !row
  %3 = "tfl.sqrt"(%2) : (!row) -> !row
  %4 = "tfl.div"(%x, %3) {fused_activation_function = "NONE"} : (!x, !row) -> !x
  return %4 : !x
}

// CHECK-LABEL: @a_cube
// CHECK-NOT: "tfl.custom"
func.func @a_cube(%x: !x) -> !x {
  %axes = arith.constant dense<1> : tensor<1xi32>
  %epsilon = arith.constant dense<1.0e-6> : tensor<f32>
  %three = arith.constant dense<3.0> : tensor<f32>
  %0 = "tfl.pow"(%x, %three) : (!x, tensor<f32>) -> !x
  %1 = "tfl.mean"(%0, %axes) {keep_dims = true} : (!x, tensor<1xi32>) -> !row
  %2 = "tfl.add"(%1, %epsilon) {fused_activation_function = "NONE"} : (!row, tensor<f32>) -> !row
  %3 = "tfl.sqrt"(%2) : (!row) -> !row
  // WHY: [[#@LINE+1]]:{{.*}} did not fire: 2:$n: $n is 3{{.*}}; closest is alternative 2 of oneOf, {{.*}} alternative 3 of Squared
  %4 = "tfl.div"(%x, %3) {fused_activation_function = "NONE"} : (!x, !row) -> !x
  return %4 : !x
}
