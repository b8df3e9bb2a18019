// An input's number is that in the first signature. Others that share the input follow.
// RUN: graft-opt %s --resize-input=0=4x6 | FileCheck %s

// CHECK: @first(%arg0: tensor<4x6xf32>
// CHECK: @second(%arg0: tensor<1x6xf32> {{.*}}, %arg1: tensor<4x6xf32>
!t = tensor<1x6xf32>
func.func @first(%x: !t {tf_saved_model.index_path = ["x"]}) -> (!t {tf_saved_model.index_path = ["y"]})
    attributes {tf_saved_model.exported_names = ["first"]} {
  %0 = "tfl.exp"(%x) : (!t) -> !t
  return %0 : !t
}
func.func @second(%w: !t {tf_saved_model.index_path = ["w"]}, %x: !t {tf_saved_model.index_path = ["x"]}) -> (!t {tf_saved_model.index_path = ["y"]})
    attributes {tf_saved_model.exported_names = ["second"]} {
  %0 = "tfl.maximum"(%x, %w) : (!t, !t) -> !t
  return %0 : !t
}
