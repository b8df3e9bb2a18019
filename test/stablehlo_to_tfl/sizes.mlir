// RUN: graft-opt %s --tfl-resolve-sizes --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @same_source(
// CHECK: "stablehlo.dynamic_broadcast_in_dim"{{.*}}known_nonexpanding_dimensions = array<i64: 0, 1>
// CHECK-NEXT: return
func.func @same_source(%x: tensor<?x4xf32>) -> tensor<?x3x4xf32> {
  %b = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x4xf32>) -> tensor<i32>
  %first = stablehlo.reshape %b : (tensor<i32>) -> tensor<1xi32>
  %rest = stablehlo.constant dense<[3, 4]> : tensor<2xi32>
  %s = stablehlo.concatenate %first, %rest, dim = 0 : (tensor<1xi32>, tensor<2xi32>) -> tensor<3xi32>
  %t = stablehlo.tanh %x : tensor<?x4xf32>
  %r = stablehlo.dynamic_broadcast_in_dim %t, %s, dims = [0, 2] : (tensor<?x4xf32>, tensor<3xi32>) -> tensor<?x3x4xf32>
  return %r : tensor<?x3x4xf32>
}

// CHECK-LABEL: @other_source(
// CHECK: "stablehlo.dynamic_broadcast_in_dim"(%arg1, %{{.*}}){{.*}}known_nonexpanding_dimensions = array<i64: 1>
// CHECK-NEXT: return
func.func @other_source(%x: tensor<?x4xf32>, %y: tensor<?x4xf32>) -> tensor<?x3x4xf32> {
  %b = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x4xf32>) -> tensor<i32>
  %first = stablehlo.reshape %b : (tensor<i32>) -> tensor<1xi32>
  %rest = stablehlo.constant dense<[3, 4]> : tensor<2xi32>
  %s = stablehlo.concatenate %first, %rest, dim = 0 : (tensor<1xi32>, tensor<2xi32>) -> tensor<3xi32>
  %r = stablehlo.dynamic_broadcast_in_dim %y, %s, dims = [0, 2] : (tensor<?x4xf32>, tensor<3xi32>) -> tensor<?x3x4xf32>
  return %r : tensor<?x3x4xf32>
}

// CHECK-LABEL: @asserted_equal(
// CHECK: "stablehlo.dynamic_broadcast_in_dim"(%arg1, %{{.*}}){{.*}}known_nonexpanding_dimensions = array<i64: 0, 1>
// CHECK-NEXT: return
func.func @asserted_equal(%x: tensor<?x4xf32>, %y: tensor<?x4xf32>) -> tensor<?x3x4xf32> {
  %b = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x4xf32>) -> tensor<i32>
  %first = stablehlo.reshape %b : (tensor<i32>) -> tensor<1xi32>
  %rest = stablehlo.constant dense<[3, 4]> : tensor<2xi32>
  %s = stablehlo.concatenate %first, %rest, dim = 0 : (tensor<1xi32>, tensor<2xi32>) -> tensor<3xi32>
  %c = stablehlo.get_dimension_size %y, dim = 0 : (tensor<?x4xf32>) -> tensor<i32>
  %ok = stablehlo.compare EQ, %c, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
  stablehlo.custom_call @shape_assertion(%ok) : (tensor<i1>) -> ()
  %r = stablehlo.dynamic_broadcast_in_dim %y, %s, dims = [0, 2] : (tensor<?x4xf32>, tensor<3xi32>) -> tensor<?x3x4xf32>
  return %r : tensor<?x3x4xf32>
}

// CHECK-LABEL: @asserted_no_larger(
// CHECK: "stablehlo.dynamic_broadcast_in_dim"(%arg1, %{{.*}}){{.*}}known_nonexpanding_dimensions = array<i64: 1>
// CHECK-NEXT: return
func.func @asserted_no_larger(%x: tensor<?x4xf32>, %y: tensor<?x4xf32>) -> tensor<?x3x4xf32> {
  %b = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x4xf32>) -> tensor<i32>
  %first = stablehlo.reshape %b : (tensor<i32>) -> tensor<1xi32>
  %rest = stablehlo.constant dense<[3, 4]> : tensor<2xi32>
  %s = stablehlo.concatenate %first, %rest, dim = 0 : (tensor<1xi32>, tensor<2xi32>) -> tensor<3xi32>
  %c = stablehlo.get_dimension_size %y, dim = 0 : (tensor<?x4xf32>) -> tensor<i32>
  %ok = stablehlo.compare LE, %c, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
  stablehlo.custom_call @shape_assertion(%ok) : (tensor<i1>) -> ()
  %r = stablehlo.dynamic_broadcast_in_dim %y, %s, dims = [0, 2] : (tensor<?x4xf32>, tensor<3xi32>) -> tensor<?x3x4xf32>
  return %r : tensor<?x3x4xf32>
}

// CHECK-LABEL: @kept_by_a_loop(
// CHECK: "stablehlo.dynamic_broadcast_in_dim"{{.*}}known_nonexpanding_dimensions = array<i64: 0, 1>
// CHECK-NEXT: return
func.func @kept_by_a_loop(%x: tensor<?x4xf32>, %go: tensor<i1>) -> tensor<?x3x4xf32> {
  %b = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x4xf32>) -> tensor<i32>
  %first = stablehlo.reshape %b : (tensor<i32>) -> tensor<1xi32>
  %rest = stablehlo.constant dense<[3, 4]> : tensor<2xi32>
  %s = stablehlo.concatenate %first, %rest, dim = 0 : (tensor<1xi32>, tensor<2xi32>) -> tensor<3xi32>
  %t = stablehlo.while(%h = %x) : tensor<?x4xf32> cond {
    stablehlo.return %go : tensor<i1>
  } do {
    %n = stablehlo.tanh %h : tensor<?x4xf32>
    stablehlo.return %n : tensor<?x4xf32>
  }
  %r = stablehlo.dynamic_broadcast_in_dim %t, %s, dims = [0, 2] : (tensor<?x4xf32>, tensor<3xi32>) -> tensor<?x3x4xf32>
  return %r : tensor<?x3x4xf32>
}

// CHECK-LABEL: @grown_by_a_loop(
// CHECK: "stablehlo.dynamic_broadcast_in_dim"{{.*}}known_nonexpanding_dimensions = array<i64: 1>
// CHECK-NEXT: return
func.func @grown_by_a_loop(%x: tensor<?x4xf32>, %go: tensor<i1>) -> tensor<?x3x4xf32> {
  %b = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x4xf32>) -> tensor<i32>
  %first = stablehlo.reshape %b : (tensor<i32>) -> tensor<1xi32>
  %rest = stablehlo.constant dense<[3, 4]> : tensor<2xi32>
  %s = stablehlo.concatenate %first, %rest, dim = 0 : (tensor<1xi32>, tensor<2xi32>) -> tensor<3xi32>
  %t = stablehlo.while(%h = %x) : tensor<?x4xf32> cond {
    stablehlo.return %go : tensor<i1>
  } do {
    %n = stablehlo.concatenate %h, %h, dim = 0 : (tensor<?x4xf32>, tensor<?x4xf32>) -> tensor<?x4xf32>
    stablehlo.return %n : tensor<?x4xf32>
  }
  %r = stablehlo.dynamic_broadcast_in_dim %t, %s, dims = [0, 2] : (tensor<?x4xf32>, tensor<3xi32>) -> tensor<?x3x4xf32>
  return %r : tensor<?x3x4xf32>
}

// CHECK-LABEL: @static_operand(
// CHECK-NEXT: "stablehlo.dynamic_broadcast_in_dim"(%arg0, %arg1)
// CHECK-NEXT: return
func.func @static_operand(%x: tensor<2x4xf32>, %s: tensor<3xi32>) -> tensor<2x?x4xf32> {
  %r = stablehlo.dynamic_broadcast_in_dim %x, %s, dims = [0, 2] : (tensor<2x4xf32>, tensor<3xi32>) -> tensor<2x?x4xf32>
  return %r : tensor<2x?x4xf32>
}

// CHECK-LABEL: @slice(
// CHECK-NEXT: "tf.Slice"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @slice(%x: tensor<?x4xf32>) -> tensor<?x2xf32> {
  %b = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x4xf32>) -> tensor<i32>
  %first = stablehlo.reshape %b : (tensor<i32>) -> tensor<1xi32>
  %rest = stablehlo.constant dense<3> : tensor<1xi32>
  %s = stablehlo.concatenate %first, %rest, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %a = stablehlo.constant dense<[0, 1]> : tensor<2xi32>
  %c = stablehlo.constant dense<1> : tensor<2xi32>
  %r = stablehlo.real_dynamic_slice %x, %a, %s, %c : (tensor<?x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

// CHECK-LABEL: @slice_with_steps(
// CHECK-NEXT: "tf.StridedSlice"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @slice_with_steps(%x: tensor<?x4xf32>) -> tensor<?x2xf32> {
  %b = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x4xf32>) -> tensor<i32>
  %first = stablehlo.reshape %b : (tensor<i32>) -> tensor<1xi32>
  %rest = stablehlo.constant dense<3> : tensor<1xi32>
  %s = stablehlo.concatenate %first, %rest, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %a = stablehlo.constant dense<0> : tensor<2xi32>
  %c = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
  %r = stablehlo.real_dynamic_slice %x, %a, %s, %c : (tensor<?x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

// CHECK-LABEL: @slice_of_another(
// CHECK: "stablehlo.real_dynamic_slice"(%arg1, %{{.*}})
// CHECK-NEXT: return
func.func @slice_of_another(%x: tensor<?x4xf32>, %y: tensor<?x4xf32>) -> tensor<?x2xf32> {
  %b = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x4xf32>) -> tensor<i32>
  %first = stablehlo.reshape %b : (tensor<i32>) -> tensor<1xi32>
  %rest = stablehlo.constant dense<3> : tensor<1xi32>
  %s = stablehlo.concatenate %first, %rest, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %a = stablehlo.constant dense<[0, 1]> : tensor<2xi32>
  %c = stablehlo.constant dense<1> : tensor<2xi32>
  %r = stablehlo.real_dynamic_slice %y, %a, %s, %c : (tensor<?x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

// CHECK-LABEL: @computed_start(
// CHECK: "stablehlo.real_dynamic_slice"(%arg0, %arg1, %{{.*}})
// CHECK-NEXT: return
func.func @computed_start(%x: tensor<?x4xf32>, %a: tensor<2xi32>) -> tensor<?x2xf32> {
  %b = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x4xf32>) -> tensor<i32>
  %first = stablehlo.reshape %b : (tensor<i32>) -> tensor<1xi32>
  %rest = stablehlo.constant dense<3> : tensor<1xi32>
  %s = stablehlo.concatenate %first, %rest, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %c = stablehlo.constant dense<1> : tensor<2xi32>
  %r = stablehlo.real_dynamic_slice %x, %a, %s, %c : (tensor<?x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

// CHECK-LABEL: @gather(
// CHECK-NEXT: "stablehlo.gather"(%arg0, %arg1){{.*}}slice_sizes = array<i64: -1, 3>
// CHECK-NEXT: return
func.func @gather(%x: tensor<?x4xf32>, %i: tensor<1xi32>) -> tensor<?x3xf32> {
  %b = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x4xf32>) -> tensor<i32>
  %first = stablehlo.reshape %b : (tensor<i32>) -> tensor<1xi32>
  %rest = stablehlo.constant dense<3> : tensor<1xi32>
  %s = stablehlo.concatenate %first, %rest, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %r = "stablehlo.dynamic_gather"(%x, %i, %s)
      <{dimension_numbers = #stablehlo.gather<offset_dims = [0, 1], start_index_map = [1]>}>
      : (tensor<?x4xf32>, tensor<1xi32>, tensor<2xi32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @gather_of_another(
// CHECK: "tf.GatherV2"
// CHECK-NEXT: "tf.Pack"
// CHECK-NEXT: "tf.Slice"(%arg1, %{{.*}})
// CHECK-NEXT: "stablehlo.gather"(%{{.*}}, %arg2){{.*}}slice_sizes = array<i64: -1, 3>
// CHECK-NEXT: return
func.func @gather_of_another(%x: tensor<?x4xf32>, %y: tensor<?x4xf32>, %i: tensor<1xi32>) -> tensor<?x3xf32> {
  %b = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x4xf32>) -> tensor<i32>
  %first = stablehlo.reshape %b : (tensor<i32>) -> tensor<1xi32>
  %rest = stablehlo.constant dense<3> : tensor<1xi32>
  %s = stablehlo.concatenate %first, %rest, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %r = "stablehlo.dynamic_gather"(%y, %i, %s)
      <{dimension_numbers = #stablehlo.gather<offset_dims = [0, 1], start_index_map = [1]>}>
      : (tensor<?x4xf32>, tensor<1xi32>, tensor<2xi32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @one_index(
// CHECK: tf.GatherV2"(%arg0
func.func @one_index(%x: tensor<5x?xf32>, %y: tensor<5x?xf32>, %i: tensor<2xi32>) -> tensor<1x?xf32> {
  %0 = "stablehlo.get_dimension_size"(%x) <{dimension = 1 : i64}> : (tensor<5x?xf32>) -> tensor<i32>
  %1 = "stablehlo.reshape"(%0) : (tensor<i32>) -> tensor<1xi32>
  %c2 = stablehlo.constant dense<1> : tensor<1xi32>
  %3 = "stablehlo.concatenate"(%c2, %1) <{dimension = 0 : i64}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %4 = "stablehlo.add"(%i, %3) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %c5 = stablehlo.constant dense<1> : tensor<2xi32>
  %6 = "stablehlo.real_dynamic_slice"(%x, %i, %4, %c5) : (tensor<5x?xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x?xf32>
  return %6 : tensor<1x?xf32>
}

// CHECK-LABEL: @two_indices(
// CHECK: stablehlo.real_dynamic_slice
func.func @two_indices(%x: tensor<5x?xf32>, %y: tensor<5x?xf32>, %i: tensor<2xi32>) -> tensor<2x?xf32> {
  %0 = "stablehlo.get_dimension_size"(%x) <{dimension = 1 : i64}> : (tensor<5x?xf32>) -> tensor<i32>
  %1 = "stablehlo.reshape"(%0) : (tensor<i32>) -> tensor<1xi32>
  %c2 = stablehlo.constant dense<2> : tensor<1xi32>
  %3 = "stablehlo.concatenate"(%c2, %1) <{dimension = 0 : i64}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %4 = "stablehlo.add"(%i, %3) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %c5 = stablehlo.constant dense<1> : tensor<2xi32>
  %6 = "stablehlo.real_dynamic_slice"(%x, %i, %4, %c5) : (tensor<5x?xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x?xf32>
  return %6 : tensor<2x?xf32>
}

// CHECK-LABEL: @one_index_of_a_part(
// CHECK: stablehlo.real_dynamic_slice
func.func @one_index_of_a_part(%x: tensor<5x?xf32>, %y: tensor<5x?xf32>, %i: tensor<2xi32>) -> tensor<1x?xf32> {
  %0 = "stablehlo.get_dimension_size"(%y) <{dimension = 1 : i64}> : (tensor<5x?xf32>) -> tensor<i32>
  %1 = "stablehlo.reshape"(%0) : (tensor<i32>) -> tensor<1xi32>
  %c2 = stablehlo.constant dense<1> : tensor<1xi32>
  %3 = "stablehlo.concatenate"(%c2, %1) <{dimension = 0 : i64}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %4 = "stablehlo.add"(%i, %3) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %c5 = stablehlo.constant dense<1> : tensor<2xi32>
  %6 = "stablehlo.real_dynamic_slice"(%x, %i, %4, %c5) : (tensor<5x?xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x?xf32>
  return %6 : tensor<1x?xf32>
}

// CHECK-LABEL: @one_index_with_steps(
// CHECK: stablehlo.real_dynamic_slice
func.func @one_index_with_steps(%x: tensor<5x?xf32>, %y: tensor<5x?xf32>, %i: tensor<2xi32>) -> tensor<1x?xf32> {
  %0 = "stablehlo.get_dimension_size"(%x) <{dimension = 1 : i64}> : (tensor<5x?xf32>) -> tensor<i32>
  %1 = "stablehlo.reshape"(%0) : (tensor<i32>) -> tensor<1xi32>
  %c2 = stablehlo.constant dense<1> : tensor<1xi32>
  %3 = "stablehlo.concatenate"(%c2, %1) <{dimension = 0 : i64}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %4 = "stablehlo.add"(%i, %3) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %c5 = stablehlo.constant dense<2> : tensor<2xi32>
  %6 = "stablehlo.real_dynamic_slice"(%x, %i, %4, %c5) : (tensor<5x?xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x?xf32>
  return %6 : tensor<1x?xf32>
}

// CHECK-LABEL: @first_rows(
// CHECK: "tf.Slice"(%arg0, {{.*}} -> tensor<?x4xf32>
func.func @first_rows(%x: tensor<8x4xf32>, %i: tensor<1xi32>, %sizes: tensor<2xi32>) -> tensor<?x4xf32> {
  %0 = "stablehlo.dynamic_gather"(%x, %i, %sizes) <{dimension_numbers = #stablehlo.gather<offset_dims = [0, 1], start_index_map = [0]>}> : (tensor<8x4xf32>, tensor<1xi32>, tensor<2xi32>) -> tensor<?x4xf32>
  return %0 : tensor<?x4xf32>
}

// CHECK-LABEL: @several_boxes(
// CHECK: stablehlo.dynamic_gather
func.func @several_boxes(%x: tensor<8x4xf32>, %i: tensor<3x1xi32>, %sizes: tensor<2xi32>) -> tensor<3x?x4xf32> {
  %0 = "stablehlo.dynamic_gather"(%x, %i, %sizes) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], start_index_map = [0], index_vector_dim = 1>}> : (tensor<8x4xf32>, tensor<3x1xi32>, tensor<2xi32>) -> tensor<3x?x4xf32>
  return %0 : tensor<3x?x4xf32>
}

// CHECK-LABEL: @frames(
// CHECK: "stablehlo.gather"{{.*}}start_index_map = [1]
func.func @frames(%x: tensor<?x8xf32>, %y: tensor<?x8xf32>, %i: tensor<3x2xi32>) -> tensor<3x?x4xf32> {
  %0 = "stablehlo.get_dimension_size"(%x) <{dimension = 0 : i64}> : (tensor<?x8xf32>) -> tensor<i32>
  %1 = "stablehlo.reshape"(%0) : (tensor<i32>) -> tensor<1xi32>
  %c2 = stablehlo.constant dense<4> : tensor<1xi32>
  %3 = "stablehlo.concatenate"(%1, %c2) <{dimension = 0 : i64}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %4 = "stablehlo.dynamic_gather"(%x, %i, %3) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>}> : (tensor<?x8xf32>, tensor<3x2xi32>, tensor<2xi32>) -> tensor<3x?x4xf32>
  return %4 : tensor<3x?x4xf32>
}

// CHECK-LABEL: @frames_of_a_part(
// CHECK: "stablehlo.dynamic_gather"(%arg0, %arg2
func.func @frames_of_a_part(%x: tensor<?x8xf32>, %y: tensor<?x8xf32>, %i: tensor<3x2xi32>) -> tensor<3x?x4xf32> {
  %0 = "stablehlo.get_dimension_size"(%y) <{dimension = 0 : i64}> : (tensor<?x8xf32>) -> tensor<i32>
  %1 = "stablehlo.reshape"(%0) : (tensor<i32>) -> tensor<1xi32>
  %c2 = stablehlo.constant dense<4> : tensor<1xi32>
  %3 = "stablehlo.concatenate"(%1, %c2) <{dimension = 0 : i64}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %4 = "stablehlo.dynamic_gather"(%x, %i, %3) <{dimension_numbers = #stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>}> : (tensor<?x8xf32>, tensor<3x2xi32>, tensor<2xi32>) -> tensor<3x?x4xf32>
  return %4 : tensor<3x?x4xf32>
}
