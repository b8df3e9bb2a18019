// RUN: graft-opt %s --tfl-optimize --only-rule='FuseTranspose*BatchMatMul*,DropReshape*BatchMatMul,FuseGroup*,BatchMatMulToFullyConnected,FullyConnectedToBatchMatMul,OuterProductToMul,WeightsTimesColumns*' --verify-fixpoint | FileCheck %s

// CHECK-LABEL: @transposed_lhs(
// CHECK: %[[R:.+]] = "tfl.batch_matmul"(%arg0, %arg1){{.*}}adj_x = true, adj_y = false
// CHECK: return %[[R]] :
func.func @transposed_lhs(%x: tensor<2x3x4xf32>, %y: tensor<2x3x5xf32>) -> tensor<2x4x5xf32> {
  %p = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<2x4x3xf32>
  %1 = "tfl.batch_matmul"(%0, %y) <{adj_x = false, adj_y = false}> : (tensor<2x4x3xf32>, tensor<2x3x5xf32>) -> tensor<2x4x5xf32>
  return %1 : tensor<2x4x5xf32>
}

// CHECK-LABEL: @transposed_rhs(
// CHECK: %[[R:.+]] = "tfl.batch_matmul"(%arg0, %arg1){{.*}}adj_x = false, adj_y = false
// CHECK: return %[[R]] :
func.func @transposed_rhs(%x: tensor<2x4x3xf32>, %y: tensor<2x3x5xf32>) -> tensor<2x4x5xf32> {
  %p = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %0 = "tfl.transpose"(%y, %p) : (tensor<2x3x5xf32>, tensor<3xi32>) -> tensor<2x5x3xf32>
  %1 = "tfl.batch_matmul"(%x, %0) <{adj_x = false, adj_y = true}> : (tensor<2x4x3xf32>, tensor<2x5x3xf32>) -> tensor<2x4x5xf32>
  return %1 : tensor<2x4x5xf32>
}

// CHECK-LABEL: @transposed_product(
// CHECK: %[[R:.+]] = "tfl.batch_matmul"(%arg1, %arg0){{.*}}adj_x = false, adj_y = true
// CHECK: return %[[R]] :
func.func @transposed_product(%x: tensor<2x4x3xf32>, %y: tensor<2x5x3xf32>) -> tensor<2x5x4xf32> {
  %p = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %0 = "tfl.batch_matmul"(%x, %y) <{adj_x = false, adj_y = true}> : (tensor<2x4x3xf32>, tensor<2x5x3xf32>) -> tensor<2x4x5xf32>
  %1 = "tfl.transpose"(%0, %p) : (tensor<2x4x5xf32>, tensor<3xi32>) -> tensor<2x5x4xf32>
  return %1 : tensor<2x5x4xf32>
}

// CHECK-LABEL: @transposed_heads(
// CHECK-DAG: %[[P:.+]] = "tfl.batch_matmul"(%arg1, %arg0){{.*}}adj_x = true, adj_y = true
// CHECK-DAG: %[[R:.+]] = "tfl.reshape"(%[[P]], %{{[0-9]+}}){{.*}}tensor<2x3x4xf32>
// CHECK: return %[[R]] :
func.func @transposed_heads(%x: tensor<4x3xf32>, %y: tensor<3x6xf32>) -> tensor<2x3x4xf32> {
  %shape = arith.constant dense<[4, 2, 3]> : tensor<3xi32>
  %p = arith.constant dense<[1, 2, 0]> : tensor<3xi32>
  %0 = "tfl.batch_matmul"(%x, %y) <{adj_x = false, adj_y = false}> : (tensor<4x3xf32>, tensor<3x6xf32>) -> tensor<4x6xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<4x6xf32>, tensor<3xi32>) -> tensor<4x2x3xf32>
  %2 = "tfl.transpose"(%1, %p) : (tensor<4x2x3xf32>, tensor<3xi32>) -> tensor<2x3x4xf32>
  return %2 : tensor<2x3x4xf32>
}

// CHECK-LABEL: @reshape_before(
// CHECK-DAG: %[[P:.+]] = "tfl.batch_matmul"(%arg0, %arg1)
// CHECK-DAG: %[[R:.+]] = "tfl.reshape"(%[[P]], %{{[0-9]+}})
// CHECK: return %[[R]] :
func.func @reshape_before(%x: tensor<2x5x3xf32>, %y: tensor<3x4xf32>) -> tensor<40xf32> {
  %shape = arith.constant dense<[10, 3]> : tensor<2xi32>
  %shape2 = arith.constant dense<[40]> : tensor<1xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<2x5x3xf32>, tensor<2xi32>) -> tensor<10x3xf32>
  %1 = "tfl.batch_matmul"(%0, %y) <{adj_x = false, adj_y = false}> : (tensor<10x3xf32>, tensor<3x4xf32>) -> tensor<10x4xf32>
  %2 = "tfl.reshape"(%1, %shape2) : (tensor<10x4xf32>, tensor<1xi32>) -> tensor<40xf32>
  return %2 : tensor<40xf32>
}

// CHECK-LABEL: @reshape_after(
// CHECK-DAG: %[[X:.+]] = "tfl.reshape"(%arg0, %{{[0-9]+}}){{.*}}tensor<2x5x3xf32>
// CHECK-DAG: %[[R:.+]] = "tfl.batch_matmul"(%[[X]], %arg1)
// CHECK: return %[[R]] :
func.func @reshape_after(%x: tensor<30xf32>, %y: tensor<3x4xf32>) -> tensor<2x5x4xf32> {
  %shape = arith.constant dense<[10, 3]> : tensor<2xi32>
  %shape2 = arith.constant dense<[2, 5, 4]> : tensor<3xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<30xf32>, tensor<2xi32>) -> tensor<10x3xf32>
  %1 = "tfl.batch_matmul"(%0, %y) <{adj_x = false, adj_y = false}> : (tensor<10x3xf32>, tensor<3x4xf32>) -> tensor<10x4xf32>
  %2 = "tfl.reshape"(%1, %shape2) : (tensor<10x4xf32>, tensor<3xi32>) -> tensor<2x5x4xf32>
  return %2 : tensor<2x5x4xf32>
}

// CHECK-LABEL: @broadcast_group(
// CHECK-DAG: %[[X:.+]] = "tfl.reshape"(%arg0, %{{[0-9]+}}){{.*}}tensor<2x1x21x4xf32>
// CHECK-DAG: %[[Y:.+]] = "tfl.reshape"(%arg1, %{{[0-9]+}}){{.*}}tensor<2x1x4x5xf32>
// CHECK-DAG: %[[P:.+]] = "tfl.batch_matmul"(%[[X]], %[[Y]])
// CHECK-DAG: %[[R:.+]] = "tfl.reshape"(%[[P]], %{{[0-9]+}}){{.*}}tensor<6x7x5xf32>
// CHECK: return %[[R]] :
func.func @broadcast_group(%x: tensor<6x7x4xf32>, %y: tensor<2x1x4x5xf32>) -> tensor<6x7x5xf32> {
  %shape = arith.constant dense<[2, 3, 4, 5]> : tensor<4xi32>
  %shape2 = arith.constant dense<[6, 4, 5]> : tensor<3xi32>
  %0 = "tfl.broadcast_to"(%y, %shape) : (tensor<2x1x4x5xf32>, tensor<4xi32>) -> tensor<2x3x4x5xf32>
  %1 = "tfl.reshape"(%0, %shape2) : (tensor<2x3x4x5xf32>, tensor<3xi32>) -> tensor<6x4x5xf32>
  %2 = "tfl.batch_matmul"(%x, %1) <{adj_x = false, adj_y = false}> : (tensor<6x7x4xf32>, tensor<6x4x5xf32>) -> tensor<6x7x5xf32>
  return %2 : tensor<6x7x5xf32>
}

// CHECK-LABEL: @tiled_group(
// CHECK-DAG: %[[X:.+]] = "tfl.reshape"(%arg0, %{{[0-9]+}}){{.*}}tensor<2x1x21x4xf32>
// CHECK-DAG: %[[Y:.+]] = "tfl.reshape"(%arg1, %{{[0-9]+}}){{.*}}tensor<2x1x4x5xf32>
// CHECK-DAG: %[[P:.+]] = "tfl.batch_matmul"(%[[X]], %[[Y]])
// CHECK-DAG: %[[R:.+]] = "tfl.reshape"(%[[P]], %{{[0-9]+}}){{.*}}tensor<6x7x5xf32>
// CHECK: return %[[R]] :
func.func @tiled_group(%x: tensor<6x7x4xf32>, %y: tensor<2x1x4x5xf32>) -> tensor<6x7x5xf32> {
  %multiples = arith.constant dense<[1, 3, 1, 1]> : tensor<4xi32>
  %shape = arith.constant dense<[6, 4, 5]> : tensor<3xi32>
  %0 = "tfl.tile"(%y, %multiples) : (tensor<2x1x4x5xf32>, tensor<4xi32>) -> tensor<2x3x4x5xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<2x3x4x5xf32>, tensor<3xi32>) -> tensor<6x4x5xf32>
  %2 = "tfl.batch_matmul"(%x, %1) <{adj_x = false, adj_y = false}> : (tensor<6x7x4xf32>, tensor<6x4x5xf32>) -> tensor<6x7x5xf32>
  return %2 : tensor<6x7x5xf32>
}

// CHECK-LABEL: @expanded_heads(
// CHECK-DAG: %[[P:.+]] = "tfl.batch_matmul"(%{{[0-9]+}}, %{{[0-9]+}}){{.*}}: (tensor<2x21x4xf32>, tensor<2x4x5xf32>)
// CHECK-DAG: %[[R:.+]] = "tfl.reshape"(%[[P]], %{{[0-9]+}})
// CHECK: return %[[R]] :
func.func @expanded_heads(%x: tensor<6x7x4xf32>, %y: tensor<2x4x5xf32>) -> tensor<6x7x5xf32> {
  %shape = arith.constant dense<[2, 1, 4, 5]> : tensor<4xi32>
  %shape2 = arith.constant dense<[2, 3, 4, 5]> : tensor<4xi32>
  %shape3 = arith.constant dense<[6, 4, 5]> : tensor<3xi32>
  %0 = "tfl.reshape"(%y, %shape) : (tensor<2x4x5xf32>, tensor<4xi32>) -> tensor<2x1x4x5xf32>
  %1 = "tfl.broadcast_to"(%0, %shape2) : (tensor<2x1x4x5xf32>, tensor<4xi32>) -> tensor<2x3x4x5xf32>
  %2 = "tfl.reshape"(%1, %shape3) : (tensor<2x3x4x5xf32>, tensor<3xi32>) -> tensor<6x4x5xf32>
  %3 = "tfl.batch_matmul"(%x, %2) <{adj_x = false, adj_y = false}> : (tensor<6x7x4xf32>, tensor<6x4x5xf32>) -> tensor<6x7x5xf32>
  return %3 : tensor<6x7x5xf32>
}

// CHECK-LABEL: @weights(
// CHECK-DAG: %[[W:.+]] = arith.constant dense<{{\[+}}1.000000e+00, 4.000000e+00], [2.000000e+00, 5.000000e+00], [3.000000e+00, 6.000000e+00]]>
// CHECK-DAG: %[[R:.+]] = "tfl.fully_connected"(%arg0, %[[W]], %{{[0-9]+}}){{.*}}keep_num_dims = true
// CHECK: return %[[R]] :
func.func @weights(%x: tensor<4x5x2xf32>) -> tensor<4x5x3xf32> {
  %w = arith.constant dense<[[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]]> : tensor<1x2x3xf32>
  %0 = "tfl.batch_matmul"(%x, %w) <{adj_x = false, adj_y = false}> : (tensor<4x5x2xf32>, tensor<1x2x3xf32>) -> tensor<4x5x3xf32>
  return %0 : tensor<4x5x3xf32>
}

// CHECK-LABEL: @adjoint_weights(
// CHECK-DAG: %[[W:.+]] = arith.constant dense<{{\[+}}1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]>
// CHECK-DAG: %[[R:.+]] = "tfl.fully_connected"(%arg0, %[[W]], %{{[0-9]+}})
// CHECK: return %[[R]] :
func.func @adjoint_weights(%x: tensor<5x3xf32>) -> tensor<5x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>
  %0 = "tfl.batch_matmul"(%x, %w) <{adj_x = false, adj_y = true}> : (tensor<5x3xf32>, tensor<2x3xf32>) -> tensor<5x2xf32>
  return %0 : tensor<5x2xf32>
}

// CHECK-LABEL: @computed_weights(
// CHECK: %[[R:.+]] = "tfl.batch_matmul"(%arg0, %arg1){{.*}}adj_x = false, adj_y = false
// CHECK: return %[[R]] :
func.func @computed_weights(%x: tensor<5x3xf32>, %y: tensor<3x4xf32>) -> tensor<5x4xf32> {
  %p = arith.constant dense<[1, 0]> : tensor<2xi32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.transpose"(%y, %p) : (tensor<3x4xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %1 = "tfl.fully_connected"(%x, %0, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<5x3xf32>, tensor<4x3xf32>, none) -> tensor<5x4xf32>
  return %1 : tensor<5x4xf32>
}

// Transposes.

// CHECK-LABEL: @shared_lhs(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.batch_matmul"
func.func @shared_lhs(%x: tensor<2x3x4xf32>, %y: tensor<2x3x5xf32>) -> (tensor<2x4x3xf32>, tensor<2x4x5xf32>) {
  %p = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<2x4x3xf32>
  %1 = "tfl.batch_matmul"(%0, %y) <{adj_x = false, adj_y = false}> : (tensor<2x4x3xf32>, tensor<2x3x5xf32>) -> tensor<2x4x5xf32>
  return %0, %1 : tensor<2x4x3xf32>, tensor<2x4x5xf32>
}

// CHECK-LABEL: @lhs_batch_moves(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.batch_matmul"
func.func @lhs_batch_moves(%x: tensor<2x2x2xf32>, %y: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %p = arith.constant dense<[1, 2, 0]> : tensor<3xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  %1 = "tfl.batch_matmul"(%0, %y) <{adj_x = false, adj_y = false}> : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  return %1 : tensor<2x2x2xf32>
}

// CHECK-LABEL: @rhs_batch_moves(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.batch_matmul"
func.func @rhs_batch_moves(%x: tensor<2x2x2xf32>, %y: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
  %p = arith.constant dense<[2, 1, 0]> : tensor<3xi32>
  %0 = "tfl.transpose"(%y, %p) : (tensor<2x2x2xf32>, tensor<3xi32>) -> tensor<2x2x2xf32>
  %1 = "tfl.batch_matmul"(%x, %0) <{adj_x = false, adj_y = false}> : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  return %1 : tensor<2x2x2xf32>
}

// CHECK-LABEL: @shared_product(
// CHECK: "tfl.batch_matmul"
// CHECK-NEXT: "tfl.transpose"
func.func @shared_product(%x: tensor<2x4x3xf32>, %y: tensor<2x3x5xf32>) -> (tensor<2x4x5xf32>, tensor<2x5x4xf32>) {
  %p = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %0 = "tfl.batch_matmul"(%x, %y) <{adj_x = false, adj_y = false}> : (tensor<2x4x3xf32>, tensor<2x3x5xf32>) -> tensor<2x4x5xf32>
  %1 = "tfl.transpose"(%0, %p) : (tensor<2x4x5xf32>, tensor<3xi32>) -> tensor<2x5x4xf32>
  return %0, %1 : tensor<2x4x5xf32>, tensor<2x5x4xf32>
}

// CHECK-LABEL: @product_batch_moves(
// CHECK: "tfl.batch_matmul"
// CHECK-NEXT: "tfl.transpose"
func.func @product_batch_moves(%x: tensor<2x4x3xf32>, %y: tensor<2x3x5xf32>) -> tensor<4x2x5xf32> {
  %p = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %0 = "tfl.batch_matmul"(%x, %y) <{adj_x = false, adj_y = false}> : (tensor<2x4x3xf32>, tensor<2x3x5xf32>) -> tensor<2x4x5xf32>
  %1 = "tfl.transpose"(%0, %p) : (tensor<2x4x5xf32>, tensor<3xi32>) -> tensor<4x2x5xf32>
  return %1 : tensor<4x2x5xf32>
}

// CHECK-LABEL: @integer_product(
// CHECK: "tfl.batch_matmul"(%arg1, %arg0)
// CHECK-NEXT: return
func.func @integer_product(%x: tensor<4x3xi8>, %y: tensor<3x5xi8>) -> tensor<5x4xi32> {
  %p = arith.constant dense<[1, 0]> : tensor<2xi32>
  %0 = "tfl.batch_matmul"(%x, %y) <{adj_x = false, adj_y = false}> : (tensor<4x3xi8>, tensor<3x5xi8>) -> tensor<4x5xi32>
  %1 = "tfl.transpose"(%0, %p) : (tensor<4x5xi32>, tensor<2xi32>) -> tensor<5x4xi32>
  return %1 : tensor<5x4xi32>
}

// CHECK-LABEL: @heads_interleave(
// CHECK: "tfl.batch_matmul"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.transpose"
func.func @heads_interleave(%x: tensor<4x3xf32>, %y: tensor<3x6xf32>) -> tensor<2x4x3xf32> {
  %shape = arith.constant dense<[4, 2, 3]> : tensor<3xi32>
  %p = arith.constant dense<[1, 0, 2]> : tensor<3xi32>
  %0 = "tfl.batch_matmul"(%x, %y) <{adj_x = false, adj_y = false}> : (tensor<4x3xf32>, tensor<3x6xf32>) -> tensor<4x6xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<4x6xf32>, tensor<3xi32>) -> tensor<4x2x3xf32>
  %2 = "tfl.transpose"(%1, %p) : (tensor<4x2x3xf32>, tensor<3xi32>) -> tensor<2x4x3xf32>
  return %2 : tensor<2x4x3xf32>
}

// CHECK-LABEL: @shared_heads(
// CHECK: "tfl.batch_matmul"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.transpose"
func.func @shared_heads(%x: tensor<4x3xf32>, %y: tensor<3x6xf32>) -> (tensor<4x2x3xf32>, tensor<2x3x4xf32>) {
  %shape = arith.constant dense<[4, 2, 3]> : tensor<3xi32>
  %p = arith.constant dense<[1, 2, 0]> : tensor<3xi32>
  %0 = "tfl.batch_matmul"(%x, %y) <{adj_x = false, adj_y = false}> : (tensor<4x3xf32>, tensor<3x6xf32>) -> tensor<4x6xf32>
  %1 = "tfl.reshape"(%0, %shape) : (tensor<4x6xf32>, tensor<3xi32>) -> tensor<4x2x3xf32>
  %2 = "tfl.transpose"(%1, %p) : (tensor<4x2x3xf32>, tensor<3xi32>) -> tensor<2x3x4xf32>
  return %1, %2 : tensor<4x2x3xf32>, tensor<2x3x4xf32>
}

// CHECK-LABEL: @adjoint_with_shared_matrix(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.batch_matmul"
func.func @adjoint_with_shared_matrix(%x: tensor<2x3x4xf32>, %y: tensor<1x3x5xf32>) -> tensor<2x4x5xf32> {
  %p = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %0 = "tfl.transpose"(%x, %p) : (tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<2x4x3xf32>
  %1 = "tfl.batch_matmul"(%0, %y) <{adj_x = false, adj_y = false}> : (tensor<2x4x3xf32>, tensor<1x3x5xf32>) -> tensor<2x4x5xf32>
  return %1 : tensor<2x4x5xf32>
}

// CHECK-LABEL: @swapped_with_shared_matrix(
// CHECK: "tfl.batch_matmul"
// CHECK-NEXT: "tfl.transpose"
func.func @swapped_with_shared_matrix(%x: tensor<1x4x3xf32>, %y: tensor<2x3x5xf32>) -> tensor<2x5x4xf32> {
  %p = arith.constant dense<[0, 2, 1]> : tensor<3xi32>
  %0 = "tfl.batch_matmul"(%x, %y) <{adj_x = false, adj_y = false}> : (tensor<1x4x3xf32>, tensor<2x3x5xf32>) -> tensor<2x4x5xf32>
  %1 = "tfl.transpose"(%0, %p) : (tensor<2x4x5xf32>, tensor<3xi32>) -> tensor<2x5x4xf32>
  return %1 : tensor<2x5x4xf32>
}

// Reshapes.

// CHECK-LABEL: @several_matrices(
// CHECK: "tfl.reshape"
// CHECK-NEXT: "tfl.batch_matmul"
// CHECK-NEXT: "tfl.reshape"
func.func @several_matrices(%x: tensor<10x3xf32>, %y: tensor<2x3x4xf32>) -> tensor<10x4xf32> {
  %shape = arith.constant dense<[2, 5, 3]> : tensor<3xi32>
  %shape2 = arith.constant dense<[10, 4]> : tensor<2xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<10x3xf32>, tensor<3xi32>) -> tensor<2x5x3xf32>
  %1 = "tfl.batch_matmul"(%0, %y) <{adj_x = false, adj_y = false}> : (tensor<2x5x3xf32>, tensor<2x3x4xf32>) -> tensor<2x5x4xf32>
  %2 = "tfl.reshape"(%1, %shape2) : (tensor<2x5x4xf32>, tensor<2xi32>) -> tensor<10x4xf32>
  return %2 : tensor<10x4xf32>
}

// CHECK-LABEL: @adjoint_rows(
// CHECK: "tfl.reshape"
// CHECK-NEXT: "tfl.batch_matmul"
// CHECK-NEXT: "tfl.reshape"
func.func @adjoint_rows(%x: tensor<3x1x3xf32>, %y: tensor<3x4xf32>) -> tensor<3x1x4xf32> {
  %shape = arith.constant dense<[3, 3]> : tensor<2xi32>
  %shape2 = arith.constant dense<[3, 1, 4]> : tensor<3xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<3x1x3xf32>, tensor<2xi32>) -> tensor<3x3xf32>
  %1 = "tfl.batch_matmul"(%0, %y) <{adj_x = true, adj_y = false}> : (tensor<3x3xf32>, tensor<3x4xf32>) -> tensor<3x4xf32>
  %2 = "tfl.reshape"(%1, %shape2) : (tensor<3x4xf32>, tensor<3xi32>) -> tensor<3x1x4xf32>
  return %2 : tensor<3x1x4xf32>
}

// CHECK-LABEL: @rows_and_columns_change(
// CHECK: "tfl.reshape"
// CHECK-NEXT: "tfl.batch_matmul"
// CHECK-NEXT: "tfl.reshape"
func.func @rows_and_columns_change(%x: tensor<5x6xf32>, %y: tensor<3x4xf32>) -> tensor<5x8xf32> {
  %shape = arith.constant dense<[10, 3]> : tensor<2xi32>
  %shape2 = arith.constant dense<[5, 8]> : tensor<2xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<5x6xf32>, tensor<2xi32>) -> tensor<10x3xf32>
  %1 = "tfl.batch_matmul"(%0, %y) <{adj_x = false, adj_y = false}> : (tensor<10x3xf32>, tensor<3x4xf32>) -> tensor<10x4xf32>
  %2 = "tfl.reshape"(%1, %shape2) : (tensor<10x4xf32>, tensor<2xi32>) -> tensor<5x8xf32>
  return %2 : tensor<5x8xf32>
}

// CHECK-LABEL: @shared_rows(
// CHECK: "tfl.reshape"
// CHECK-NEXT: "tfl.batch_matmul"
// CHECK-NEXT: "tfl.reshape"
func.func @shared_rows(%x: tensor<30xf32>, %y: tensor<3x4xf32>) -> (tensor<10x3xf32>, tensor<2x5x4xf32>) {
  %shape = arith.constant dense<[10, 3]> : tensor<2xi32>
  %shape2 = arith.constant dense<[2, 5, 4]> : tensor<3xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<30xf32>, tensor<2xi32>) -> tensor<10x3xf32>
  %1 = "tfl.batch_matmul"(%0, %y) <{adj_x = false, adj_y = false}> : (tensor<10x3xf32>, tensor<3x4xf32>) -> tensor<10x4xf32>
  %2 = "tfl.reshape"(%1, %shape2) : (tensor<10x4xf32>, tensor<3xi32>) -> tensor<2x5x4xf32>
  return %0, %2 : tensor<10x3xf32>, tensor<2x5x4xf32>
}

// CHECK-LABEL: @shared_between_reshapes(
// CHECK: "tfl.reshape"
// CHECK-NEXT: "tfl.batch_matmul"
// CHECK-NEXT: "tfl.reshape"
func.func @shared_between_reshapes(%x: tensor<2x5x3xf32>, %y: tensor<3x4xf32>) -> (tensor<10x4xf32>, tensor<2x5x4xf32>) {
  %shape = arith.constant dense<[10, 3]> : tensor<2xi32>
  %shape2 = arith.constant dense<[2, 5, 4]> : tensor<3xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<2x5x3xf32>, tensor<2xi32>) -> tensor<10x3xf32>
  %1 = "tfl.batch_matmul"(%0, %y) <{adj_x = false, adj_y = false}> : (tensor<10x3xf32>, tensor<3x4xf32>) -> tensor<10x4xf32>
  %2 = "tfl.reshape"(%1, %shape2) : (tensor<10x4xf32>, tensor<3xi32>) -> tensor<2x5x4xf32>
  return %1, %2 : tensor<10x4xf32>, tensor<2x5x4xf32>
}

// CHECK-LABEL: @rank_6(
// CHECK: "tfl.reshape"
// CHECK-NEXT: "tfl.batch_matmul"
// CHECK-NEXT: "tfl.reshape"
func.func @rank_6(%x: tensor<1x1x1x2x5x3xf32>, %y: tensor<3x4xf32>) -> tensor<1x1x1x2x5x4xf32> {
  %shape = arith.constant dense<[10, 3]> : tensor<2xi32>
  %shape2 = arith.constant dense<[1, 1, 1, 2, 5, 4]> : tensor<6xi32>
  %0 = "tfl.reshape"(%x, %shape) : (tensor<1x1x1x2x5x3xf32>, tensor<2xi32>) -> tensor<10x3xf32>
  %1 = "tfl.batch_matmul"(%0, %y) <{adj_x = false, adj_y = false}> : (tensor<10x3xf32>, tensor<3x4xf32>) -> tensor<10x4xf32>
  %2 = "tfl.reshape"(%1, %shape2) : (tensor<10x4xf32>, tensor<6xi32>) -> tensor<1x1x1x2x5x4xf32>
  return %2 : tensor<1x1x1x2x5x4xf32>
}

// Groups.

// CHECK-LABEL: @shared_group(
// CHECK: "tfl.broadcast_to"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.batch_matmul"
func.func @shared_group(%x: tensor<6x7x4xf32>, %y: tensor<2x1x4x5xf32>) -> (tensor<6x7x5xf32>, tensor<6x4x5xf32>) {
  %shape = arith.constant dense<[2, 3, 4, 5]> : tensor<4xi32>
  %shape2 = arith.constant dense<[6, 4, 5]> : tensor<3xi32>
  %0 = "tfl.broadcast_to"(%y, %shape) : (tensor<2x1x4x5xf32>, tensor<4xi32>) -> tensor<2x3x4x5xf32>
  %1 = "tfl.reshape"(%0, %shape2) : (tensor<2x3x4x5xf32>, tensor<3xi32>) -> tensor<6x4x5xf32>
  %2 = "tfl.batch_matmul"(%x, %1) <{adj_x = false, adj_y = false}> : (tensor<6x7x4xf32>, tensor<6x4x5xf32>) -> tensor<6x7x5xf32>
  return %2, %1 : tensor<6x7x5xf32>, tensor<6x4x5xf32>
}

// CHECK-LABEL: @heads_of_rank_6(
// CHECK: "tfl.broadcast_to"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.batch_matmul"
func.func @heads_of_rank_6(%x: tensor<6x7x4xf32>, %y: tensor<1x1x2x1x4x5xf32>) -> tensor<6x7x5xf32> {
  %shape = arith.constant dense<[1, 1, 2, 3, 4, 5]> : tensor<6xi32>
  %shape2 = arith.constant dense<[6, 4, 5]> : tensor<3xi32>
  %0 = "tfl.broadcast_to"(%y, %shape) : (tensor<1x1x2x1x4x5xf32>, tensor<6xi32>) -> tensor<1x1x2x3x4x5xf32>
  %1 = "tfl.reshape"(%0, %shape2) : (tensor<1x1x2x3x4x5xf32>, tensor<3xi32>) -> tensor<6x4x5xf32>
  %2 = "tfl.batch_matmul"(%x, %1) <{adj_x = false, adj_y = false}> : (tensor<6x7x4xf32>, tensor<6x4x5xf32>) -> tensor<6x7x5xf32>
  return %2 : tensor<6x7x5xf32>
}

// CHECK-LABEL: @groups_interleave(
// CHECK: "tfl.broadcast_to"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.batch_matmul"
func.func @groups_interleave(%x: tensor<6x7x4xf32>, %y: tensor<1x3x4x5xf32>) -> tensor<6x7x5xf32> {
  %shape = arith.constant dense<[2, 3, 4, 5]> : tensor<4xi32>
  %shape2 = arith.constant dense<[6, 4, 5]> : tensor<3xi32>
  %0 = "tfl.broadcast_to"(%y, %shape) : (tensor<1x3x4x5xf32>, tensor<4xi32>) -> tensor<2x3x4x5xf32>
  %1 = "tfl.reshape"(%0, %shape2) : (tensor<2x3x4x5xf32>, tensor<3xi32>) -> tensor<6x4x5xf32>
  %2 = "tfl.batch_matmul"(%x, %1) <{adj_x = false, adj_y = false}> : (tensor<6x7x4xf32>, tensor<6x4x5xf32>) -> tensor<6x7x5xf32>
  return %2 : tensor<6x7x5xf32>
}

// CHECK-LABEL: @other_matrices(
// CHECK: "tfl.broadcast_to"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.batch_matmul"
func.func @other_matrices(%x: tensor<6x7x5xf32>, %y: tensor<2x1x4x5xf32>) -> tensor<6x7x4xf32> {
  %shape = arith.constant dense<[2, 3, 4, 5]> : tensor<4xi32>
  %shape2 = arith.constant dense<[6, 5, 4]> : tensor<3xi32>
  %0 = "tfl.broadcast_to"(%y, %shape) : (tensor<2x1x4x5xf32>, tensor<4xi32>) -> tensor<2x3x4x5xf32>
  %1 = "tfl.reshape"(%0, %shape2) : (tensor<2x3x4x5xf32>, tensor<3xi32>) -> tensor<6x5x4xf32>
  %2 = "tfl.batch_matmul"(%x, %1) <{adj_x = false, adj_y = false}> : (tensor<6x7x5xf32>, tensor<6x5x4xf32>) -> tensor<6x7x4xf32>
  return %2 : tensor<6x7x4xf32>
}

// CHECK-LABEL: @queries_broadcast(
// CHECK: "tfl.broadcast_to"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.batch_matmul"
func.func @queries_broadcast(%x: tensor<1x7x4xf32>, %y: tensor<2x1x4x5xf32>) -> tensor<6x7x5xf32> {
  %shape = arith.constant dense<[2, 3, 4, 5]> : tensor<4xi32>
  %shape2 = arith.constant dense<[6, 4, 5]> : tensor<3xi32>
  %0 = "tfl.broadcast_to"(%y, %shape) : (tensor<2x1x4x5xf32>, tensor<4xi32>) -> tensor<2x3x4x5xf32>
  %1 = "tfl.reshape"(%0, %shape2) : (tensor<2x3x4x5xf32>, tensor<3xi32>) -> tensor<6x4x5xf32>
  %2 = "tfl.batch_matmul"(%x, %1) <{adj_x = false, adj_y = false}> : (tensor<1x7x4xf32>, tensor<6x4x5xf32>) -> tensor<6x7x5xf32>
  return %2 : tensor<6x7x5xf32>
}

// CHECK-LABEL: @adjoint_queries(
// CHECK: "tfl.broadcast_to"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.batch_matmul"
func.func @adjoint_queries(%x: tensor<6x4x4xf32>, %y: tensor<2x1x4x5xf32>) -> tensor<6x4x5xf32> {
  %shape = arith.constant dense<[2, 3, 4, 5]> : tensor<4xi32>
  %shape2 = arith.constant dense<[6, 4, 5]> : tensor<3xi32>
  %0 = "tfl.broadcast_to"(%y, %shape) : (tensor<2x1x4x5xf32>, tensor<4xi32>) -> tensor<2x3x4x5xf32>
  %1 = "tfl.reshape"(%0, %shape2) : (tensor<2x3x4x5xf32>, tensor<3xi32>) -> tensor<6x4x5xf32>
  %2 = "tfl.batch_matmul"(%x, %1) <{adj_x = true, adj_y = false}> : (tensor<6x4x4xf32>, tensor<6x4x5xf32>) -> tensor<6x4x5xf32>
  return %2 : tensor<6x4x5xf32>
}

// Weights.

// CHECK-LABEL: @several_weights(
// CHECK: "tfl.batch_matmul"
func.func @several_weights(%x: tensor<2x5x3xf32>) -> tensor<2x5x4xf32> {
  %w = arith.constant dense<1.0> : tensor<2x3x4xf32>
  %0 = "tfl.batch_matmul"(%x, %w) <{adj_x = false, adj_y = false}> : (tensor<2x5x3xf32>, tensor<2x3x4xf32>) -> tensor<2x5x4xf32>
  return %0 : tensor<2x5x4xf32>
}

// CHECK-LABEL: @weights_raise_rank(
// CHECK: "tfl.batch_matmul"
func.func @weights_raise_rank(%x: tensor<5x3xf32>) -> tensor<1x5x4xf32> {
  %w = arith.constant dense<1.0> : tensor<1x3x4xf32>
  %0 = "tfl.batch_matmul"(%x, %w) <{adj_x = false, adj_y = false}> : (tensor<5x3xf32>, tensor<1x3x4xf32>) -> tensor<1x5x4xf32>
  return %0 : tensor<1x5x4xf32>
}

// CHECK-LABEL: @adjoint_input(
// CHECK: "tfl.batch_matmul"
func.func @adjoint_input(%x: tensor<3x3xf32>) -> tensor<3x4xf32> {
  %w = arith.constant dense<1.0> : tensor<3x4xf32>
  %0 = "tfl.batch_matmul"(%x, %w) <{adj_x = true, adj_y = false}> : (tensor<3x3xf32>, tensor<3x4xf32>) -> tensor<3x4xf32>
  return %0 : tensor<3x4xf32>
}

// CHECK-LABEL: @constant_weights(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.fully_connected"
func.func @constant_weights(%x: tensor<5x3xf32>) -> tensor<5x4xf32> {
  %w = arith.constant dense<1.0> : tensor<3x4xf32>
  %p = arith.constant dense<[1, 0]> : tensor<2xi32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.transpose"(%w, %p) : (tensor<3x4xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %1 = "tfl.fully_connected"(%x, %0, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<5x3xf32>, tensor<4x3xf32>, none) -> tensor<5x4xf32>
  return %1 : tensor<5x4xf32>
}

// CHECK-LABEL: @flattened_rows(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.fully_connected"
func.func @flattened_rows(%x: tensor<2x5x3xf32>, %y: tensor<3x4xf32>) -> tensor<10x4xf32> {
  %p = arith.constant dense<[1, 0]> : tensor<2xi32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.transpose"(%y, %p) : (tensor<3x4xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %1 = "tfl.fully_connected"(%x, %0, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<2x5x3xf32>, tensor<4x3xf32>, none) -> tensor<10x4xf32>
  return %1 : tensor<10x4xf32>
}

// CHECK-LABEL: @recut_rows(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.fully_connected"
func.func @recut_rows(%x: tensor<5x6xf32>, %y: tensor<3x4xf32>) -> tensor<10x4xf32> {
  %p = arith.constant dense<[1, 0]> : tensor<2xi32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.transpose"(%y, %p) : (tensor<3x4xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %1 = "tfl.fully_connected"(%x, %0, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<5x6xf32>, tensor<4x3xf32>, none) -> tensor<10x4xf32>
  return %1 : tensor<10x4xf32>
}

// CHECK-LABEL: @with_bias(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.fully_connected"
func.func @with_bias(%x: tensor<5x3xf32>, %y: tensor<3x4xf32>, %z: tensor<4xf32>) -> tensor<5x4xf32> {
  %p = arith.constant dense<[1, 0]> : tensor<2xi32>
  %0 = "tfl.transpose"(%y, %p) : (tensor<3x4xf32>, tensor<2xi32>) -> tensor<4x3xf32>
  %1 = "tfl.fully_connected"(%x, %0, %z) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<5x3xf32>, tensor<4x3xf32>, tensor<4xf32>) -> tensor<5x4xf32>
  return %1 : tensor<5x4xf32>
}

// CHECK-LABEL: @weights_not_swapped(
// CHECK: "tfl.transpose"
// CHECK-NEXT: "tfl.fully_connected"
func.func @weights_not_swapped(%x: tensor<5x3xf32>, %y: tensor<3x3xf32>) -> tensor<5x3xf32> {
  %p = arith.constant dense<[0, 1]> : tensor<2xi32>
  %none = "tfl.no_value"() <{value}> : () -> none
  %0 = "tfl.transpose"(%y, %p) : (tensor<3x3xf32>, tensor<2xi32>) -> tensor<3x3xf32>
  %1 = "tfl.fully_connected"(%x, %0, %none) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (tensor<5x3xf32>, tensor<3x3xf32>, none) -> tensor<5x3xf32>
  return %1 : tensor<5x3xf32>
}

// CHECK-LABEL: @large_shared_constant(
// CHECK: "tfl.batch_matmul"
func.func @large_shared_constant(%x: tensor<20x20xf32>) -> (tensor<20x20xf32>, tensor<20x20xf32>) {
  %c = arith.constant dense<3.0> : tensor<20x20xf32>
  %r = "tfl.batch_matmul"(%x, %c) : (tensor<20x20xf32>, tensor<20x20xf32>) -> tensor<20x20xf32>
  return %r, %c : tensor<20x20xf32>, tensor<20x20xf32>
}

// CHECK-LABEL: @large_shared_adjoint(
// CHECK-NEXT: %[[W:.+]] = arith.constant
// CHECK: "tfl.fully_connected"(%arg0, %[[W]],
func.func @large_shared_adjoint(%x: tensor<20x20xf32>) -> (tensor<20x20xf32>, tensor<20x20xf32>) {
  %c = arith.constant dense<3.0> : tensor<20x20xf32>
  %r = "tfl.batch_matmul"(%x, %c) <{adj_y = true}> : (tensor<20x20xf32>, tensor<20x20xf32>) -> tensor<20x20xf32>
  return %r, %c : tensor<20x20xf32>, tensor<20x20xf32>
}

// CHECK-LABEL: @outer_product(
// CHECK: "tfl.mul"(%arg0, %arg1)
func.func @outer_product(%x: tensor<2x3x1xf32>, %y: tensor<2x1x4xf32>) -> tensor<2x3x4xf32> {
  %0 = "tfl.batch_matmul"(%x, %y) : (tensor<2x3x1xf32>, tensor<2x1x4xf32>) -> tensor<2x3x4xf32>
  return %0 : tensor<2x3x4xf32>
}

// CHECK-LABEL: @outer_product_of_rows(
// CHECK: tfl.reshape
// CHECK: tfl.reshape
// CHECK: tfl.mul
func.func @outer_product_of_rows(%x: tensor<2x1x3xf32>, %y: tensor<2x4x1xf32>) -> tensor<2x3x4xf32> {
  %0 = "tfl.batch_matmul"(%x, %y) <{adj_x = true, adj_y = true}> : (tensor<2x1x3xf32>, tensor<2x4x1xf32>) -> tensor<2x3x4xf32>
  return %0 : tensor<2x3x4xf32>
}

// CHECK-LABEL: @two_terms(
// CHECK: tfl.batch_matmul
func.func @two_terms(%x: tensor<2x3x2xf32>, %y: tensor<2x2x4xf32>) -> tensor<2x3x4xf32> {
  %0 = "tfl.batch_matmul"(%x, %y) : (tensor<2x3x2xf32>, tensor<2x2x4xf32>) -> tensor<2x3x4xf32>
  return %0 : tensor<2x3x4xf32>
}

// CHECK-LABEL: @layer_of_one_input(
// CHECK: tfl.fully_connected
func.func @layer_of_one_input(%x: tensor<3x1xf32>) -> tensor<3x2xf32> {
  %c0 = arith.constant dense<[[2.0, 3.0]]> : tensor<1x2xf32>
  %1 = "tfl.batch_matmul"(%x, %c0) : (tensor<3x1xf32>, tensor<1x2xf32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

// CHECK-LABEL: @weights_times_columns(
// CHECK: tfl.transpose
// CHECK: tfl.fully_connected
// CHECK: tfl.transpose
func.func @weights_times_columns(%x: tensor<3x?xf32>) -> tensor<4x?xf32> {
  %c0 = arith.constant dense<2.0> : tensor<4x3xf32>
  %1 = "tfl.batch_matmul"(%c0, %x) : (tensor<4x3xf32>, tensor<3x?xf32>) -> tensor<4x?xf32>
  return %1 : tensor<4x?xf32>
}

// CHECK-LABEL: @adjoint_weights_times_rows(
// CHECK: "tfl.fully_connected"(%arg0
func.func @adjoint_weights_times_rows(%x: tensor<2x3xf32>) -> tensor<4x2xf32> {
  %c0 = arith.constant dense<2.0> : tensor<3x4xf32>
  %1 = "tfl.batch_matmul"(%c0, %x) <{adj_x = true, adj_y = true}> : (tensor<3x4xf32>, tensor<2x3xf32>) -> tensor<4x2xf32>
  return %1 : tensor<4x2xf32>
}

// CHECK-LABEL: @many_columns(
// CHECK: tfl.batch_matmul
func.func @many_columns(%x: tensor<3x8xf32>) -> tensor<4x8xf32> {
  %c0 = arith.constant dense<2.0> : tensor<4x3xf32>
  %1 = "tfl.batch_matmul"(%c0, %x) : (tensor<4x3xf32>, tensor<3x8xf32>) -> tensor<4x8xf32>
  return %1 : tensor<4x8xf32>
}

// CHECK-LABEL: @stack_of_weights(
// CHECK: tfl.batch_matmul
func.func @stack_of_weights(%x: tensor<3x2xf32>) -> tensor<2x4x2xf32> {
  %c0 = arith.constant dense<2.0> : tensor<2x4x3xf32>
  %1 = "tfl.batch_matmul"(%c0, %x) : (tensor<2x4x3xf32>, tensor<3x2xf32>) -> tensor<2x4x2xf32>
  return %1 : tensor<2x4x2xf32>
}

// CHECK-LABEL: @no_weights(
// CHECK-NOT: tfl.fully_connected
func.func @no_weights(%x: tensor<0x2xf32>) -> tensor<4x2xf32> {
  %c0 = arith.constant dense<> : tensor<4x0xf32>
  %1 = "tfl.batch_matmul"(%c0, %x) : (tensor<4x0xf32>, tensor<0x2xf32>) -> tensor<4x2xf32>
  return %1 : tensor<4x2xf32>
}

// CHECK-LABEL: @reshape_of_empty_rows_stays(
// CHECK-NEXT: %[[ROWS:.*]] = "tfl.reshape"(%arg0, %arg2)
// CHECK-NEXT: "tfl.batch_matmul"(%[[ROWS]], %arg1)
func.func @reshape_of_empty_rows_stays(%x: tensor<?x0xf32>, %y: tensor<0x2xf32>, %rows: tensor<2xi32>, %shape: tensor<1xi32>) -> tensor<10xf32> {
  %0 = "tfl.reshape"(%x, %rows) : (tensor<?x0xf32>, tensor<2xi32>) -> tensor<5x0xf32>
  %1 = "tfl.batch_matmul"(%0, %y) : (tensor<5x0xf32>, tensor<0x2xf32>) -> tensor<5x2xf32>
  %2 = "tfl.reshape"(%1, %shape) : (tensor<5x2xf32>, tensor<1xi32>) -> tensor<10xf32>
  return %2 : tensor<10xf32>
}

// CHECK-LABEL: @reshape_of_product_without_columns_stays(
// CHECK: %[[PRODUCT:.*]] = "tfl.batch_matmul"
// CHECK-NEXT: "tfl.reshape"(%[[PRODUCT]],
func.func @reshape_of_product_without_columns_stays(%x: tensor<0x4x3xf32>, %rows: tensor<?xi32>, %y: tensor<?x?xf32>) -> tensor<12x0xf32> {
  %shape = arith.constant dense<[12, -1]> : tensor<2xi32>
  %0 = "tfl.reshape"(%x, %rows) : (tensor<0x4x3xf32>, tensor<?xi32>) -> tensor<*xf32>
  %1 = "tfl.batch_matmul"(%0, %y) : (tensor<*xf32>, tensor<?x?xf32>) -> tensor<0x0xf32>
  %2 = "tfl.reshape"(%1, %shape) : (tensor<0x0xf32>, tensor<2xi32>) -> tensor<12x0xf32>
  return %2 : tensor<12x0xf32>
}

// CHECK-LABEL: @empty_weights_make_no_layer(
// CHECK: "tfl.batch_matmul"
func.func @empty_weights_make_no_layer(%x: tensor<0x0x0xf32>) -> tensor<0x0x1xf32> {
  %w = arith.constant dense<> : tensor<1x0xf32>
  %0 = "tfl.batch_matmul"(%x, %w) {adj_y = true} : (tensor<0x0x0xf32>, tensor<1x0xf32>) -> tensor<0x0x1xf32>
  return %0 : tensor<0x0x1xf32>
}
