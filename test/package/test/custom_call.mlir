// RUN: hlo-opt %s --hlo-simplify --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @shape_assertion
// CHECK-NEXT: return
func.func @shape_assertion(%holds: tensor<i1>, %size: tensor<i32>) {
  "stablehlo.custom_call"(%holds, %size) <{api_version = 2 : i32, call_target_name = "shape_assertion", has_side_effect = true}> {error_message = "The size is {0}."} : (tensor<i1>, tensor<i32>) -> ()
  return
}

// CHECK-LABEL: @other_target
// CHECK-NEXT: "stablehlo.custom_call"(%arg0) {{.*}}"log"
func.func @other_target(%x: tensor<i1>) {
  "stablehlo.custom_call"(%x) <{call_target_name = "log", has_side_effect = true}> : (tensor<i1>) -> ()
  return
}

// CHECK-LABEL: @with_a_result
// CHECK-NEXT: "stablehlo.custom_call"
func.func @with_a_result(%x: tensor<i1>) -> tensor<i1> {
  %0 = "stablehlo.custom_call"(%x) <{call_target_name = "shape_assertion"}> : (tensor<i1>) -> tensor<i1>
  return %0 : tensor<i1>
}
