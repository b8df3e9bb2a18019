// RUN: split-file %s %t
// RUN: graft-opt %t/sparse.mlir -o %t/sparse.tflite
// RUN: graft-opt %t/sparse.tflite --tfl-densify | FileCheck %s --implicit-check-not='"tflite.'
// RUN: sed 's/array<ui8: 2, 0>/array<ui8: 3, 0>/' %t/sparse.mlir | not graft-opt --tfl-densify 2>&1 | FileCheck %s --check-prefix=DAMAGED
// RUN: sed 's/dense<\[1, 2\]> : tensor<2/dense<1> : tensor<1/' %t/sparse.mlir | not graft-opt --tfl-densify 2>&1 | FileCheck %s --check-prefix=DAMAGED

// CHECK: value = dense<{{\[\[}}0, 0, 1], [2, 0, 0]]> : tensor<2x3xi32>
// CHECK: value = dense<{{\[\[}}0, 0, 1, 2], [0, 0, 3, 4]]> : tensor<2x4xi32>
// DAMAGED: :2:{{.*}}: error: cannot densify this tensor: its sparsity does not fit its shape and its buffer

//--- sparse.mlir
func.func @main() -> (tensor<2x3xi32>, tensor<2x4xi32>) {
  %rows = "tflite.tensor"() {
      tflite.data = dense<[1, 2]> : tensor<2xi32>,
      tflite.tensors = [{sparsity = {traversal_order = [0, 1], dim_metadata = [
          {dense_size = 2},
          {format = "SPARSE_CSR", array_segments_type = "Int32Vector", array_segments = {values = [0, 1, 2]},
           array_indices_type = "Uint8Vector", array_indices = {values = array<ui8: 2, 0>}}]}}]} : () -> tensor<2x3xi32>
  %0 = "tflite.DENSIFY"(%rows) : (tensor<2x3xi32>) -> tensor<2x3xi32>
  %blocks = "tflite.tensor"() {
      tflite.data = dense<[1, 2, 3, 4]> : tensor<4xi32>,
      tflite.tensors = [{sparsity = {traversal_order = [0, 1, 2, 3], block_map = [0, 1], dim_metadata = [
          {dense_size = 1},
          {format = "SPARSE_CSR", array_segments_type = "Int32Vector", array_segments = {values = [0, 1]},
           array_indices_type = "Uint16Vector", array_indices = {values = [1]}},
          {dense_size = 2}, {dense_size = 2}]}}]} : () -> tensor<2x4xi32>
  %1 = "tflite.DENSIFY"(%blocks) : (tensor<2x4xi32>) -> tensor<2x4xi32>
  return %0, %1 : tensor<2x3xi32>, tensor<2x4xi32>
}
