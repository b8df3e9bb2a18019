// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @reductions(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, -1]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reduce_max"(%arg0, %[[C0]]) <{keep_dims = true}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.mean"(%arg0, %[[C0]]) <{keep_dims = true}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.reduce_min"(%arg0, %[[C0]]) <{keep_dims = true}>
// CHECK-NEXT: %[[V3:.*]] = "tfl.reduce_prod"(%arg0, %[[C0]]) <{keep_dims = true}>
// CHECK-NEXT: %[[V4:.*]] = "tfl.sum"(%arg0, %[[C0]]) <{keep_dims = true}>
// CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]], %[[V3]], %[[V4]]
func.func @reductions(%arg0: tensor<2x3x2xf32>) -> (tensor<1x3x1xf32>, tensor<1x3x1xf32>, tensor<1x3x1xf32>, tensor<1x3x1xf32>, tensor<1x3x1xf32>) {
  %c0 = arith.constant dense<[0, -1]> : tensor<2xi64>
  %0 = "tf.Max"(%arg0, %c0) {keep_dims = true} : (tensor<2x3x2xf32>, tensor<2xi64>) -> tensor<1x3x1xf32>
  %1 = "tf.Mean"(%arg0, %c0) {keep_dims = true} : (tensor<2x3x2xf32>, tensor<2xi64>) -> tensor<1x3x1xf32>
  %2 = "tf.Min"(%arg0, %c0) {keep_dims = true} : (tensor<2x3x2xf32>, tensor<2xi64>) -> tensor<1x3x1xf32>
  %3 = "tf.Prod"(%arg0, %c0) {keep_dims = true} : (tensor<2x3x2xf32>, tensor<2xi64>) -> tensor<1x3x1xf32>
  %4 = "tf.Sum"(%arg0, %c0) {keep_dims = true} : (tensor<2x3x2xf32>, tensor<2xi64>) -> tensor<1x3x1xf32>
  return %0, %1, %2, %3, %4 : tensor<1x3x1xf32>, tensor<1x3x1xf32>, tensor<1x3x1xf32>, tensor<1x3x1xf32>, tensor<1x3x1xf32>
}

// CHECK-LABEL: @logical_reductions(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reduce_all"(%arg0, %[[C0]]) <{keep_dims = false}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.reduce_any"(%arg0, %[[C0]]) <{keep_dims = false}>
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @logical_reductions(%arg0: tensor<2x3xi1>) -> (tensor<2xi1>, tensor<2xi1>) {
  %c0 = arith.constant dense<1> : tensor<i32>
  %0 = "tf.All"(%arg0, %c0) : (tensor<2x3xi1>, tensor<i32>) -> tensor<2xi1>
  %1 = "tf.Any"(%arg0, %c0) : (tensor<2x3xi1>, tensor<i32>) -> tensor<2xi1>
  return %0, %1 : tensor<2xi1>, tensor<2xi1>
}

// CHECK-LABEL: @half_stays(
// CHECK: "tf.Sum"
func.func @half_stays(%arg0: tensor<2xf16>) -> tensor<f16> {
  %c0 = arith.constant dense<0> : tensor<i32>
  %0 = "tf.Sum"(%arg0, %c0) : (tensor<2xf16>, tensor<i32>) -> tensor<f16>
  return %0 : tensor<f16>
}

// CHECK-LABEL: @add_n(
// CHECK-NEXT: %[[V0:.*]] = "tfl.add_n"(%arg0, %arg1, %arg0)
// CHECK-NEXT: return %[[V0]]
func.func @add_n(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.AddN"(%arg0, %arg1, %arg0) : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @add_one(
// CHECK-NEXT: return %arg0
func.func @add_one(%arg0: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.AddN"(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @cumsum(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.cumsum"(%arg0, %[[C0]]) <{exclusive = true, reverse = true}>
// CHECK-NEXT: return %[[V0]]
func.func @cumsum(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %c0 = arith.constant dense<1> : tensor<i64>
  %0 = "tf.Cumsum"(%arg0, %c0) {exclusive = true, reverse = true} : (tensor<2x3xf32>, tensor<i64>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @softmaxes(
// CHECK-NEXT: %[[V0:.*]] = "tfl.softmax"(%arg0) <{beta = 1.000000e+00 : f32}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.log_softmax"(%arg0)
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @softmaxes(%arg0: tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<2x3xf32>) {
  %0 = "tf.Softmax"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = "tf.LogSoftmax"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %0, %1 : tensor<2x3xf32>, tensor<2x3xf32>
}

// CHECK-LABEL: @arg_extremes(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.arg_max"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.arg_min"(%arg0, %[[C1]])
// CHECK-NEXT: return %[[V0]], %[[V1]]
func.func @arg_extremes(%arg0: tensor<2x3xf32>) -> (tensor<2xi64>, tensor<3xi32>) {
  %c0 = arith.constant dense<1> : tensor<i32>
  %c1 = arith.constant dense<0> : tensor<i32>
  %0 = "tf.ArgMax"(%arg0, %c0) : (tensor<2x3xf32>, tensor<i32>) -> tensor<2xi64>
  %1 = "tf.ArgMin"(%arg0, %c1) : (tensor<2x3xf32>, tensor<i32>) -> tensor<3xi32>
  return %0, %1 : tensor<2xi64>, tensor<3xi32>
}

// CHECK-LABEL: @top_k(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<2> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]]:2 = "tfl.topk_v2"(%arg0, %[[C0]])
// CHECK-NEXT: return %[[V0]]#0, %[[V0]]#1
func.func @top_k(%arg0: tensor<2x4xf32>) -> (tensor<2x2xf32>, tensor<2x2xi32>) {
  %c0 = arith.constant dense<2> : tensor<i32>
  %0:2 = "tf.TopKV2"(%arg0, %c0) : (tensor<2x4xf32>, tensor<i32>) -> (tensor<2x2xf32>, tensor<2x2xi32>)
  return %0#0, %0#1 : tensor<2x2xf32>, tensor<2x2xi32>
}

// CHECK-LABEL: @approx_top_k(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<2> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]]:2 = "tfl.topk_v2"(%arg0, %[[C0]])
// CHECK-NEXT: return %[[V0]]#0, %[[V0]]#1
func.func @approx_top_k(%arg0: tensor<2x4xf32>) -> (tensor<2x2xf32>, tensor<2x2xi32>) {
  %0:2 = "tf.ApproxTopK"(%arg0) {k = 2} : (tensor<2x4xf32>) -> (tensor<2x2xf32>, tensor<2x2xi32>)
  return %0#0, %0#1 : tensor<2x2xf32>, tensor<2x2xi32>
}

// CHECK-LABEL: @approx_smallest_stay(
// CHECK: "tf.ApproxTopK"
func.func @approx_smallest_stay(%arg0: tensor<2x4xf32>) -> (tensor<2x2xf32>, tensor<2x2xi32>) {
  %0:2 = "tf.ApproxTopK"(%arg0) {is_max_k = false, k = 2} : (tensor<2x4xf32>) -> (tensor<2x2xf32>, tensor<2x2xi32>)
  return %0#0, %0#1 : tensor<2x2xf32>, tensor<2x2xi32>
}

// CHECK-LABEL: @approx_top_k_of_columns_stays(
// CHECK: "tf.ApproxTopK"
func.func @approx_top_k_of_columns_stays(%arg0: tensor<2x4xf32>) -> (tensor<2x4xf32>, tensor<2x4xi32>) {
  %0:2 = "tf.ApproxTopK"(%arg0) {k = 2, reduction_dimension = 0} : (tensor<2x4xf32>) -> (tensor<2x4xf32>, tensor<2x4xi32>)
  return %0#0, %0#1 : tensor<2x4xf32>, tensor<2x4xi32>
}

// CHECK-LABEL: @segment_sum(
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg1) {{.*}} -> tensor<3xi32>
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.reduce_max"(%[[V0]], %[[C0]]) <{keep_dims = false}>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<-1> : tensor<i32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.maximum"(%[[V1]], %[[C1]])
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.add"(%[[V2]], %[[C2]])
// CHECK-NEXT: %[[V4:.*]] = "tfl.unsorted_segment_sum"(%arg0, %[[V0]], %[[V3]])
// CHECK-NEXT: return %[[V4]]
func.func @segment_sum(%arg0: tensor<3x2xf32>, %arg1: tensor<3xi64>) -> tensor<?x2xf32> {
  %0 = "tf.SegmentSum"(%arg0, %arg1) : (tensor<3x2xf32>, tensor<3xi64>) -> tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}

// CHECK-LABEL: @unsorted_segments(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<3> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.unsorted_segment_max"(%arg0, %arg1, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.unsorted_segment_min"(%arg0, %arg1, %[[C0]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.unsorted_segment_prod"(%arg0, %arg1, %[[C0]])
// CHECK-NEXT: %[[V3:.*]] = "tfl.unsorted_segment_sum"(%arg0, %arg1, %[[C0]])
// CHECK-NEXT: return %[[V0]], %[[V1]], %[[V2]], %[[V3]]
func.func @unsorted_segments(%arg0: tensor<4x2xf32>, %arg1: tensor<4xi32>) -> (tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) {
  %c0 = arith.constant dense<3> : tensor<i32>
  %0 = "tf.UnsortedSegmentMax"(%arg0, %arg1, %c0) : (tensor<4x2xf32>, tensor<4xi32>, tensor<i32>) -> tensor<3x2xf32>
  %1 = "tf.UnsortedSegmentMin"(%arg0, %arg1, %c0) : (tensor<4x2xf32>, tensor<4xi32>, tensor<i32>) -> tensor<3x2xf32>
  %2 = "tf.UnsortedSegmentProd"(%arg0, %arg1, %c0) : (tensor<4x2xf32>, tensor<4xi32>, tensor<i32>) -> tensor<3x2xf32>
  %3 = "tf.UnsortedSegmentSum"(%arg0, %arg1, %c0) : (tensor<4x2xf32>, tensor<4xi32>, tensor<i32>) -> tensor<3x2xf32>
  return %0, %1, %2, %3 : tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>
}

// CHECK-LABEL: @rfft2d(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[4, 2]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.rfft2d"(%arg0, %[[C0]])
// CHECK-NEXT: return %[[V0]]
func.func @rfft2d(%arg0: tensor<2x4x4xf32>) -> tensor<2x4x2xcomplex<f32>> {
  %c0 = arith.constant dense<[4, 2]> : tensor<2xi32>
  %0 = "tf.RFFT2D"(%arg0, %c0) : (tensor<2x4x4xf32>, tensor<2xi32>) -> tensor<2x4x2xcomplex<f32>>
  return %0 : tensor<2x4x2xcomplex<f32>>
}

// CHECK-LABEL: @rfft(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<-2> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.expand_dims"(%arg0, %[[C0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[1, 8]> : tensor<2xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.rfft2d"(%[[V0]], %[[C1]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.squeeze"(%[[V1]]) <{squeeze_dims = [-2]}>
// CHECK-NEXT: return %[[V2]]
func.func @rfft(%arg0: tensor<2x8xf32>) -> tensor<2x5xcomplex<f32>> {
  %c0 = arith.constant dense<8> : tensor<1xi32>
  %0 = "tf.RFFT"(%arg0, %c0) : (tensor<2x8xf32>, tensor<1xi32>) -> tensor<2x5xcomplex<f32>>
  return %0 : tensor<2x5xcomplex<f32>>
}

// CHECK-LABEL: @rfft2d_of_odd_length_stays(
// CHECK: "tf.RFFT2D"
func.func @rfft2d_of_odd_length_stays(%arg0: tensor<3x4xf32>) -> tensor<3x3xcomplex<f32>> {
  %c0 = arith.constant dense<[3, 4]> : tensor<2xi32>
  %0 = "tf.RFFT2D"(%arg0, %c0) : (tensor<3x4xf32>, tensor<2xi32>) -> tensor<3x3xcomplex<f32>>
  return %0 : tensor<3x3xcomplex<f32>>
}

// CHECK-LABEL: @mean_of_bytes_stays(
// CHECK: "tf.Mean"
func.func @mean_of_bytes_stays(%arg0: tensor<4xui8>, %arg1: tensor<i32>) -> tensor<ui8> {
  %0 = "tf.Mean"(%arg0, %arg1) : (tensor<4xui8>, tensor<i32>) -> tensor<ui8>
  return %0 : tensor<ui8>
}

// CHECK-LABEL: @top_k_of_nothing(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]]:2 = "tfl.topk_v2"(%arg0, %[[C0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<> : tensor<0xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.gather"(%[[V0]]#0, %[[C1]]) <{axis = -1 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.gather"(%[[V0]]#1, %[[C1]]) <{axis = -1 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: return %[[V1]], %[[V2]]
func.func @top_k_of_nothing(%arg0: tensor<2x3xf32>) -> (tensor<2x0xf32>, tensor<2x0xi32>) {
  %c0 = arith.constant dense<0> : tensor<i32>
  %0:2 = "tf.TopKV2"(%arg0, %c0) : (tensor<2x3xf32>, tensor<i32>) -> (tensor<2x0xf32>, tensor<2x0xi32>)
  return %0#0, %0#1 : tensor<2x0xf32>, tensor<2x0xi32>
}

// CHECK-LABEL: @top_k_of_computed_count(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.maximum"(%arg1, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[V2:.*]] = "tfl.gather"(%[[V1]], %[[C0]]) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[V3:.*]] = "tfl.minimum"(%[[V0]], %[[V2]])
// CHECK-NEXT: %[[V4:.*]]:2 = "tfl.topk_v2"(%arg0, %[[V3]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[V5:.*]] = "tfl.range"(%[[C1]], %arg1, %[[C0]])
// CHECK-NEXT: %[[V6:.*]] = "tfl.gather"(%[[V4]]#0, %[[V5]]) <{axis = -1 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[V7:.*]] = "tfl.gather"(%[[V4]]#1, %[[V5]]) <{axis = -1 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: return %[[V6]], %[[V7]]
func.func @top_k_of_computed_count(%arg0: tensor<2x?xf32>, %arg1: tensor<i32>) -> (tensor<2x?xf32>, tensor<2x?xi32>) {
  %0:2 = "tf.TopKV2"(%arg0, %arg1) : (tensor<2x?xf32>, tensor<i32>) -> (tensor<2x?xf32>, tensor<2x?xi32>)
  return %0#0, %0#1 : tensor<2x?xf32>, tensor<2x?xi32>
}

// CHECK-LABEL: @segments_without_gaps(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 0, 1]> : tensor<3xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.segment_sum"(%arg0, %[[C0]])
// CHECK-NEXT: return %[[V0]]
func.func @segments_without_gaps(%arg0: tensor<3xf32>) -> tensor<?xf32> {
  %c0 = arith.constant dense<[0, 0, 1]> : tensor<3xi32>
  %0 = "tf.SegmentSum"(%arg0, %c0) : (tensor<3xf32>, tensor<3xi32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @softmax_of_any_length(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{\[}}[0, 0], [0, 1]]> : tensor<2x2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0xFF800000> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.padv2"(%arg0, %[[C0]], %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.softmax"(%[[V0]]) <{beta = 1.000000e+00 : f32}>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0> : tensor<2xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[V3:.*]] = "tfl.slice"(%[[V1]], %[[C2]], %[[V2]]) {{.*}} -> tensor<3x?xf32>
// CHECK-NEXT: return %[[V3]]
func.func @softmax_of_any_length(%arg0: tensor<3x?xf32>) -> tensor<3x?xf32> {
  %0 = "tf.Softmax"(%arg0) : (tensor<3x?xf32>) -> tensor<3x?xf32>
  return %0 : tensor<3x?xf32>
}

// CHECK-LABEL: @log_softmax_of_any_length(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{\[}}[0, 1]]> : tensor<1x2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0xFF800000> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.padv2"(%arg0, %[[C0]], %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.log_softmax"(%[[V0]])
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0> : tensor<1xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[V3:.*]] = "tfl.slice"(%[[V1]], %[[C2]], %[[V2]]) {{.*}} -> tensor<?xf32>
// CHECK-NEXT: return %[[V3]]
func.func @log_softmax_of_any_length(%arg0: tensor<?xf32>) -> tensor<?xf32> {
  %0 = "tf.LogSoftmax"(%arg0) : (tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @softmax_of_attention_scores(
// CHECK-NEXT: %[[V0:.*]] = "tfl.softmax"(%arg0) <{beta = 1.000000e+00 : f32}>
// CHECK-NEXT: return %[[V0]]
func.func @softmax_of_attention_scores(%arg0: tensor<2x?x?xf32>) -> tensor<2x?x?xf32> {
  %0 = "tf.Softmax"(%arg0) : (tensor<2x?x?xf32>) -> tensor<2x?x?xf32>
  return %0 : tensor<2x?x?xf32>
}
