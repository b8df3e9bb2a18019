// Graphs for graft-check to vary, of the ops that it cannot draw by itself: those
// with regions or dimension numbers.

// Reductions.

func.func @reduce_addv2(%x: tensor<3x4xf32>) -> tensor<3xf32> {
  %s = arith.constant dense<0.0> : tensor<f32>
  %r = "stablehlo.reduce"(%x, %s) <{dimensions = array<i64: 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = "tf.AddV2"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<3x4xf32>, tensor<f32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @reduce_mul(%x: tensor<3x4xi32>) -> tensor<3xi32> {
  %s = arith.constant dense<2> : tensor<i32>
  %r = "stablehlo.reduce"(%x, %s) <{dimensions = array<i64: 1>}> ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %f = "tf.Mul"(%a, %b) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %f : tensor<i32>
  }) : (tensor<3x4xi32>, tensor<i32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

func.func @reduce_maximum(%x: tensor<3x4xf32>) -> tensor<3xf32> {
  %s = arith.constant dense<0xFF800000> : tensor<f32>
  %r = "stablehlo.reduce"(%x, %s) <{dimensions = array<i64: 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = "tf.Maximum"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<3x4xf32>, tensor<f32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

func.func @reduce_minimum(%x: tensor<3x4xi8>) -> tensor<3xi8> {
  %s = arith.constant dense<3> : tensor<i8>
  %r = "stablehlo.reduce"(%x, %s) <{dimensions = array<i64: 1>}> ({
  ^bb0(%a: tensor<i8>, %b: tensor<i8>):
    %f = "tf.Minimum"(%a, %b) : (tensor<i8>, tensor<i8>) -> tensor<i8>
    stablehlo.return %f : tensor<i8>
  }) : (tensor<3x4xi8>, tensor<i8>) -> tensor<3xi8>
  return %r : tensor<3xi8>
}

func.func @reduce_logicaland(%x: tensor<3x4xi1>) -> tensor<3xi1> {
  %s = arith.constant dense<true> : tensor<i1>
  %r = "stablehlo.reduce"(%x, %s) <{dimensions = array<i64: 1>}> ({
  ^bb0(%a: tensor<i1>, %b: tensor<i1>):
    %f = "tf.LogicalAnd"(%a, %b) : (tensor<i1>, tensor<i1>) -> tensor<i1>
    stablehlo.return %f : tensor<i1>
  }) : (tensor<3x4xi1>, tensor<i1>) -> tensor<3xi1>
  return %r : tensor<3xi1>
}

func.func @reduce_logicalor(%x: tensor<3x4xi1>) -> tensor<3xi1> {
  %s = arith.constant dense<true> : tensor<i1>
  %r = "stablehlo.reduce"(%x, %s) <{dimensions = array<i64: 1>}> ({
  ^bb0(%a: tensor<i1>, %b: tensor<i1>):
    %f = "tf.LogicalOr"(%a, %b) : (tensor<i1>, tensor<i1>) -> tensor<i1>
    stablehlo.return %f : tensor<i1>
  }) : (tensor<3x4xi1>, tensor<i1>) -> tensor<3xi1>
  return %r : tensor<3xi1>
}

// Windows.

func.func @max_pool(%x: tensor<1x2x5x4xf32>) -> tensor<1x2x3x2xf32> {
  %s = arith.constant dense<0xFF800000> : tensor<f32>
  %w = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 1, 1, 3, 2>, window_strides = array<i64: 1, 1, 2, 2>, padding = dense<[[0, 0], [0, 0], [1, 1], [0, 0]]> : tensor<4x2xi64>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = "tf.Maximum"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<1x2x5x4xf32>, tensor<f32>) -> tensor<1x2x3x2xf32>
  return %w : tensor<1x2x3x2xf32>
}

func.func @min_pool(%x: tensor<5x2xf32>) -> tensor<4x2xf32> {
  %s = arith.constant dense<0x7F800000> : tensor<f32>
  %w = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = "tf.Minimum"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<5x2xf32>, tensor<f32>) -> tensor<4x2xf32>
  return %w : tensor<4x2xf32>
}

func.func @sum_pool(%x: tensor<2x6x3xf32>) -> tensor<2x3x3xf32> {
  %s = arith.constant dense<0.0> : tensor<f32>
  %w = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 1, 2, 1>, window_strides = array<i64: 1, 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = "tf.AddV2"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<2x6x3xf32>, tensor<f32>) -> tensor<2x3x3xf32>
  return %w : tensor<2x3x3xf32>
}

func.func @cumsum(%x: tensor<2x4xi8>) -> tensor<2x4xi8> {
  %s = arith.constant dense<0> : tensor<i8>
  %w = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 1, 4>, padding = dense<[[0, 0], [3, 0]]> : tensor<2x2xi64>}> ({
  ^bb0(%a: tensor<i8>, %b: tensor<i8>):
    %f = "tf.AddV2"(%a, %b) : (tensor<i8>, tensor<i8>) -> tensor<i8>
    stablehlo.return %f : tensor<i8>
  }) : (tensor<2x4xi8>, tensor<i8>) -> tensor<2x4xi8>
  return %w : tensor<2x4xi8>
}

func.func @reverse_cumsum(%x: tensor<3xf32>) -> tensor<3xf32> {
  %s = arith.constant dense<0.0> : tensor<f32>
  %w = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 3>, padding = dense<[[0, 2]]> : tensor<1x2xi64>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = "tf.AddV2"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %w : tensor<3xf32>
}

func.func @window_addv2(%x: tensor<3x4xf32>) -> tensor<4x2xf32> {
  %s = arith.constant dense<0.0> : tensor<f32>
  %w = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2, 2>, base_dilations = array<i64: 2, 1>, window_dilations = array<i64: 1, 2>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = "tf.AddV2"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<3x4xf32>, tensor<f32>) -> tensor<4x2xf32>
  return %w : tensor<4x2xf32>
}

func.func @window_mul(%x: tensor<3x4xi32>) -> tensor<4x2xi32> {
  %s = arith.constant dense<2> : tensor<i32>
  %w = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2, 2>, base_dilations = array<i64: 2, 1>, window_dilations = array<i64: 1, 2>}> ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %f = "tf.Mul"(%a, %b) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %f : tensor<i32>
  }) : (tensor<3x4xi32>, tensor<i32>) -> tensor<4x2xi32>
  return %w : tensor<4x2xi32>
}

func.func @window_maximum(%x: tensor<3x4xf32>) -> tensor<4x2xf32> {
  %s = arith.constant dense<0xFF800000> : tensor<f32>
  %w = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2, 2>, base_dilations = array<i64: 2, 1>, window_dilations = array<i64: 1, 2>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = "tf.Maximum"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<3x4xf32>, tensor<f32>) -> tensor<4x2xf32>
  return %w : tensor<4x2xf32>
}

func.func @window_minimum(%x: tensor<3x4xi8>) -> tensor<4x2xi8> {
  %s = arith.constant dense<3> : tensor<i8>
  %w = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2, 2>, base_dilations = array<i64: 2, 1>, window_dilations = array<i64: 1, 2>}> ({
  ^bb0(%a: tensor<i8>, %b: tensor<i8>):
    %f = "tf.Minimum"(%a, %b) : (tensor<i8>, tensor<i8>) -> tensor<i8>
    stablehlo.return %f : tensor<i8>
  }) : (tensor<3x4xi8>, tensor<i8>) -> tensor<4x2xi8>
  return %w : tensor<4x2xi8>
}

func.func @window_logicaland(%x: tensor<3x4xi1>) -> tensor<4x2xi1> {
  %s = arith.constant dense<true> : tensor<i1>
  %w = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2, 2>, base_dilations = array<i64: 2, 1>, window_dilations = array<i64: 1, 2>}> ({
  ^bb0(%a: tensor<i1>, %b: tensor<i1>):
    %f = "tf.LogicalAnd"(%a, %b) : (tensor<i1>, tensor<i1>) -> tensor<i1>
    stablehlo.return %f : tensor<i1>
  }) : (tensor<3x4xi1>, tensor<i1>) -> tensor<4x2xi1>
  return %w : tensor<4x2xi1>
}

func.func @window_logicalor(%x: tensor<3x4xi1>) -> tensor<4x2xi1> {
  %s = arith.constant dense<true> : tensor<i1>
  %w = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2, 2>, base_dilations = array<i64: 2, 1>, window_dilations = array<i64: 1, 2>}> ({
  ^bb0(%a: tensor<i1>, %b: tensor<i1>):
    %f = "tf.LogicalOr"(%a, %b) : (tensor<i1>, tensor<i1>) -> tensor<i1>
    stablehlo.return %f : tensor<i1>
  }) : (tensor<3x4xi1>, tensor<i1>) -> tensor<4x2xi1>
  return %w : tensor<4x2xi1>
}

func.func @average_pool(%x: tensor<1x4x4x2xf32>) -> tensor<1x2x2x2xf32> {
  %s = arith.constant dense<0.0> : tensor<f32>
  %w = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = "tf.AddV2"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<1x4x4x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  %n = arith.constant dense<4.0> : tensor<f32>
  %r = "tf.RealDiv"(%w, %n) : (tensor<1x2x2x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

func.func @same_average_pool(%x: tensor<1x3x2xf32>) -> tensor<1x3x2xf32> {
  %s = arith.constant dense<0.0> : tensor<f32>
  %w = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 1, 3, 1>, padding = dense<[[0, 0], [1, 1], [0, 0]]> : tensor<3x2xi64>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = "tf.AddV2"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<1x3x2xf32>, tensor<f32>) -> tensor<1x3x2xf32>
  %n = arith.constant dense<[[2.0], [3.0], [2.0]]> : tensor<3x1xf32>
  %r = "tf.RealDiv"(%w, %n) : (tensor<1x3x2xf32>, tensor<3x1xf32>) -> tensor<1x3x2xf32>
  return %r : tensor<1x3x2xf32>
}

func.func @volume_addv2(%x: tensor<4x3x2x2xf32>) -> tensor<2x2x1x2xf32> {
  %s = arith.constant dense<0.0> : tensor<f32>
  %w = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2, 2, 2, 1>, window_strides = array<i64: 2, 1, 1, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = "tf.AddV2"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<4x3x2x2xf32>, tensor<f32>) -> tensor<2x2x1x2xf32>
  return %w : tensor<2x2x1x2xf32>
}

func.func @volume_maximum(%x: tensor<4x3x2x2xf32>) -> tensor<2x2x1x2xf32> {
  %s = arith.constant dense<0xFF800000> : tensor<f32>
  %w = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2, 2, 2, 1>, window_strides = array<i64: 2, 1, 1, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = "tf.Maximum"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<4x3x2x2xf32>, tensor<f32>) -> tensor<2x2x1x2xf32>
  return %w : tensor<2x2x1x2xf32>
}

func.func @volume_minimum(%x: tensor<4x3x2x2xf32>) -> tensor<2x2x1x2xf32> {
  %s = arith.constant dense<0x7F800000> : tensor<f32>
  %w = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2, 2, 2, 1>, window_strides = array<i64: 2, 1, 1, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = "tf.Minimum"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<4x3x2x2xf32>, tensor<f32>) -> tensor<2x2x1x2xf32>
  return %w : tensor<2x2x1x2xf32>
}

// Products.

func.func @dense(%x: tensor<2x3x4xf32>, %y: tensor<4x2x5xf32>) -> tensor<2x3x2x5xf32> {
  %r = stablehlo.dot_general %x, %y, contracting_dims = [2] x [0] : (tensor<2x3x4xf32>, tensor<4x2x5xf32>) -> tensor<2x3x2x5xf32>
  return %r : tensor<2x3x2x5xf32>
}

func.func @attention(%x: tensor<?x3x2x4xf32>, %y: tensor<?x5x2x4xf32>) -> tensor<?x2x3x5xf32> {
  %r = stablehlo.dot_general %x, %y, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3] : (tensor<?x3x2x4xf32>, tensor<?x5x2x4xf32>) -> tensor<?x2x3x5xf32>
  return %r : tensor<?x2x3x5xf32>
}

func.func @integer_dot(%x: tensor<2x3xi8>, %y: tensor<3x2xui8>) -> tensor<i32> {
  %r = stablehlo.dot_general %x, %y, contracting_dims = [0, 1] x [1, 0] : (tensor<2x3xi8>, tensor<3x2xui8>) -> tensor<i32>
  return %r : tensor<i32>
}

func.func @tied_weights(%x: tensor<2x3xf32>, %w: tensor<4x3xf32>) -> tensor<2x4xf32> {
  %p = arith.constant dense<[1, 0]> : tensor<2xi32>
  %t = "tf.Transpose"(%w, %p) : (tensor<4x3xf32>, tensor<2xi32>) -> tensor<3x4xf32>
  %r = stablehlo.dot_general %x, %t, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}

func.func @channels_first(%x: tensor<1x2x4x5xf32>, %f: tensor<3x2x2x3xf32>) -> tensor<1x3x3x3xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1], window = {reverse = [true, false]}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x2x4x5xf32>, tensor<3x2x2x3xf32>) -> tensor<1x3x3x3xf32>
  return %r : tensor<1x3x3x3xf32>
}

func.func @one_axis(%x: tensor<2x6x2xf32>, %f: tensor<3x2x3xf32>) -> tensor<2x3x3xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]]}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<2x6x2xf32>, tensor<3x2x3xf32>) -> tensor<2x3x3xf32>
  return %r : tensor<2x3x3xf32>
}

func.func @grouped(%x: tensor<1x5x4x4xf32>, %f: tensor<2x2x2x6xf32>) -> tensor<1x3x3x6xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 2], pad = [[-1, 1], [0, 2]], rhs_dilate = [2, 1]}
      {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<1x5x4x4xf32>, tensor<2x2x2x6xf32>) -> tensor<1x3x3x6xf32>
  return %r : tensor<1x3x3x6xf32>
}

func.func @volume(%x: tensor<1x3x3x3x2xf32>, %f: tensor<2x1x2x2x3xf32>) -> tensor<1x2x3x2x3xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, 1, 2, f]x[0, 1, 2, i, o]->[b, 0, 1, 2, f], window = {}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x3x3x3x2xf32>, tensor<2x1x2x2x3xf32>) -> tensor<1x2x3x2x3xf32>
  return %r : tensor<1x2x3x2x3xf32>
}

func.func @transposed_same(%x: tensor<1x2x3x2xf32>, %f: tensor<3x3x2x3xf32>) -> tensor<1x4x6x3xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[2, 1], [2, 1]], lhs_dilate = [2, 2]}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x2x3x2xf32>, tensor<3x3x2x3xf32>) -> tensor<1x4x6x3xf32>
  return %r : tensor<1x4x6x3xf32>
}

func.func @transposed(%x: tensor<1x2x3x2xf32>, %f: tensor<3x2x2x3xf32>) -> tensor<1x4x8x3xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[0, 3], [1, 1]], lhs_dilate = [2, 3]}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x2x3x2xf32>, tensor<3x2x2x3xf32>) -> tensor<1x4x8x3xf32>
  return %r : tensor<1x4x8x3xf32>
}

func.func @no_windows(%x: tensor<1x2x3x2xf32>, %f: tensor<3x2x2x3xf32>) -> tensor<1x0x2x3xf32> {
  %r = stablehlo.convolution(%x, %f) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x2x3x2xf32>, tensor<3x2x2x3xf32>) -> tensor<1x0x2x3xf32>
  return %r : tensor<1x0x2x3xf32>
}

// Padding.

func.func @crop(%x: tensor<3x4xf32>, %v: tensor<f32>) -> tensor<4x3xf32> {
  %r = stablehlo.pad %x, %v, low = [2, -1], high = [-1, 0], interior = [0, 0] : (tensor<3x4xf32>, tensor<f32>) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}

func.func @spread(%x: tensor<3x4xf32>, %v: tensor<f32>) -> tensor<6x10xf32> {
  %r = stablehlo.pad %x, %v, low = [1, 0], high = [0, 0], interior = [1, 2] : (tensor<3x4xf32>, tensor<f32>) -> tensor<6x10xf32>
  return %r : tensor<6x10xf32>
}

// Gathers and scatters.

func.func @along_axis(%x: tensor<2x5x3xf32>, %i: tensor<4x1xi32>) -> tensor<2x4x3xf32> {
  %r = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: 2, 1, 3>, dimension_numbers =
      #stablehlo.gather<offset_dims = [0, 2], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>}>
      : (tensor<2x5x3xf32>, tensor<4x1xi32>) -> tensor<2x4x3xf32>
  return %r : tensor<2x4x3xf32>
}

func.func @batched(%x: tensor<2x5xf32>, %i: tensor<2x3xi64>) -> tensor<2x3xf32> {
  %r = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: 1, 1>, dimension_numbers =
      #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>}>
      : (tensor<2x5xf32>, tensor<2x3xi64>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

func.func @boxes(%x: tensor<4x5x3xf32>, %i: tensor<2x3xui8>) -> tensor<2x3x3xf32> {
  %r = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: 1, 2, 3>, dimension_numbers =
      #stablehlo.gather<offset_dims = [0, 2], collapsed_slice_dims = [0], start_index_map = [1, 0]>}>
      : (tensor<4x5x3xf32>, tensor<2x3xui8>) -> tensor<2x3x3xf32>
  return %r : tensor<2x3x3xf32>
}

func.func @dynamic_gather(%x: tensor<2x5x3xf32>, %i: tensor<4x1xi32>) -> tensor<2x4x2xf32> {
  %s = arith.constant dense<[2, 1, 2]> : tensor<3xi32>
  %r = "stablehlo.dynamic_gather"(%x, %i, %s) <{dimension_numbers =
      #stablehlo.gather<offset_dims = [0, 2], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>}>
      : (tensor<2x5x3xf32>, tensor<4x1xi32>, tensor<3xi32>) -> tensor<2x4x2xf32>
  return %r : tensor<2x4x2xf32>
}

func.func @scatter(%x: tensor<9x4x2xf32>, %i: tensor<3x1xi32>, %u: tensor<3x2x2xf32>) -> tensor<9x4x2xf32> {
  %r = "stablehlo.scatter"(%x, %i, %u) <{scatter_dimension_numbers =
      #stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    stablehlo.return %b : tensor<f32>
  }) : (tensor<9x4x2xf32>, tensor<3x1xi32>, tensor<3x2x2xf32>) -> tensor<9x4x2xf32>
  return %r : tensor<9x4x2xf32>
}

func.func @scatter_addv2(%x: tensor<9x4x2xf32>, %i: tensor<3x1xi32>, %u: tensor<3x2x2xf32>) -> tensor<9x4x2xf32> {
  %r = "stablehlo.scatter"(%x, %i, %u) <{scatter_dimension_numbers =
      #stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = "tf.AddV2"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<9x4x2xf32>, tensor<3x1xi32>, tensor<3x2x2xf32>) -> tensor<9x4x2xf32>
  return %r : tensor<9x4x2xf32>
}

func.func @scatter_mul(%x: tensor<9x4x2xi8>, %i: tensor<3x1xi32>, %u: tensor<3x2x2xi8>) -> tensor<9x4x2xi8> {
  %r = "stablehlo.scatter"(%x, %i, %u) <{scatter_dimension_numbers =
      #stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({
  ^bb0(%a: tensor<i8>, %b: tensor<i8>):
    %f = "tf.Mul"(%a, %b) : (tensor<i8>, tensor<i8>) -> tensor<i8>
    stablehlo.return %f : tensor<i8>
  }) : (tensor<9x4x2xi8>, tensor<3x1xi32>, tensor<3x2x2xi8>) -> tensor<9x4x2xi8>
  return %r : tensor<9x4x2xi8>
}

func.func @scatter_maximum(%x: tensor<9x4x2xf32>, %i: tensor<3x1xi32>, %u: tensor<3x2x2xf32>) -> tensor<9x4x2xf32> {
  %r = "stablehlo.scatter"(%x, %i, %u) <{scatter_dimension_numbers =
      #stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = "tf.Maximum"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<9x4x2xf32>, tensor<3x1xi32>, tensor<3x2x2xf32>) -> tensor<9x4x2xf32>
  return %r : tensor<9x4x2xf32>
}

func.func @scatter_minimum(%x: tensor<9x4x2xi32>, %i: tensor<3x1xi32>, %u: tensor<3x2x2xi32>) -> tensor<9x4x2xi32> {
  %r = "stablehlo.scatter"(%x, %i, %u) <{scatter_dimension_numbers =
      #stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}> ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %f = "tf.Minimum"(%a, %b) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %f : tensor<i32>
  }) : (tensor<9x4x2xi32>, tensor<3x1xi32>, tensor<3x2x2xi32>) -> tensor<9x4x2xi32>
  return %r : tensor<9x4x2xi32>
}

func.func @one_box(%x: tensor<?x5x4xf32>, %i: tensor<2xi8>) -> tensor<?x3xf32> {
  %r = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: -1, 1, 3>, dimension_numbers =
      #stablehlo.gather<offset_dims = [0, 1], collapsed_slice_dims = [1], start_index_map = [2, 1]>}>
      : (tensor<?x5x4xf32>, tensor<2xi8>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

func.func @coordinates(%x: tensor<?x3x4x3xf32>, %i: tensor<5x2xi32>) -> tensor<?x5x2xf32> {
  %r = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: -1, 1, 1, 2>, dimension_numbers =
      #stablehlo.gather<offset_dims = [0, 2], collapsed_slice_dims = [1, 2], start_index_map = [2, 1],
                        index_vector_dim = 1>}>
      : (tensor<?x3x4x3xf32>, tensor<5x2xi32>) -> tensor<?x5x2xf32>
  return %r : tensor<?x5x2xf32>
}

func.func @batched_boxes(%x: tensor<4x?x3xf32>, %i: tensor<2x?x2xi32>) -> tensor<?x2x2xf32> {
  %r = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: 2, 1, 1>, dimension_numbers =
      #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [2], operand_batching_dims = [1],
                        start_indices_batching_dims = [1], start_index_map = [2, 0], index_vector_dim = 0>}>
      : (tensor<4x?x3xf32>, tensor<2x?x2xi32>) -> tensor<?x2x2xf32>
  return %r : tensor<?x2x2xf32>
}

func.func @scatter_columns(%x: tensor<?x5xf32>, %i: tensor<3x1xi32>, %u: tensor<?x3xf32>) -> tensor<?x5xf32> {
  %r = "stablehlo.scatter"(%x, %i, %u) <{scatter_dimension_numbers = #stablehlo.scatter<
      update_window_dims = [0], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = "tf.AddV2"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<?x5xf32>, tensor<3x1xi32>, tensor<?x3xf32>) -> tensor<?x5xf32>
  return %r : tensor<?x5xf32>
}

func.func @one_update(%x: tensor<?x5x4xf32>, %i: tensor<1xi32>, %u: tensor<?x3xf32>) -> tensor<?x5x4xf32> {
  %r = "stablehlo.scatter"(%x, %i, %u) <{scatter_dimension_numbers =
      #stablehlo.scatter<update_window_dims = [0, 1], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1]>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    stablehlo.return %b : tensor<f32>
  }) : (tensor<?x5x4xf32>, tensor<1xi32>, tensor<?x3xf32>) -> tensor<?x5x4xf32>
  return %r : tensor<?x5x4xf32>
}

// Sizes from one source.

func.func @kept_size(%x: tensor<?x4xf32>) -> tensor<?x3x4xf32> {
  %b = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x4xf32>) -> tensor<i32>
  %first = stablehlo.reshape %b : (tensor<i32>) -> tensor<1xi32>
  %rest = stablehlo.constant dense<[3, 4]> : tensor<2xi32>
  %sizes = stablehlo.concatenate %first, %rest, dim = 0 : (tensor<1xi32>, tensor<2xi32>) -> tensor<3xi32>
  %r = stablehlo.dynamic_broadcast_in_dim %x, %sizes, dims = [0, 2] : (tensor<?x4xf32>, tensor<3xi32>) -> tensor<?x3x4xf32>
  return %r : tensor<?x3x4xf32>
}

func.func @noted_size(%x: tensor<?x4xf32>) -> tensor<?x3x4xf32> {
  %b = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x4xf32>) -> tensor<i32>
  %first = stablehlo.reshape %b : (tensor<i32>) -> tensor<1xi32>
  %rest = stablehlo.constant dense<[3, 4]> : tensor<2xi32>
  %sizes = stablehlo.concatenate %first, %rest, dim = 0 : (tensor<1xi32>, tensor<2xi32>) -> tensor<3xi32>
  %r = stablehlo.dynamic_broadcast_in_dim %x, %sizes, dims = [0, 2] {known_nonexpanding_dimensions = array<i64: 0>}
      : (tensor<?x4xf32>, tensor<3xi32>) -> tensor<?x3x4xf32>
  return %r : tensor<?x3x4xf32>
}

func.func @whole_axis(%x: tensor<?x4xf32>, %i: tensor<1xi32>) -> (tensor<?x2xf32>, tensor<?x2xf32>, tensor<?x3xf32>) {
  %b = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x4xf32>) -> tensor<i32>
  %first = stablehlo.reshape %b : (tensor<i32>) -> tensor<1xi32>
  %rest = stablehlo.constant dense<3> : tensor<1xi32>
  %sizes = stablehlo.concatenate %first, %rest, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %start = stablehlo.constant dense<[0, 1]> : tensor<2xi32>
  %zeros = stablehlo.constant dense<0> : tensor<2xi32>
  %ones = stablehlo.constant dense<1> : tensor<2xi32>
  %steps = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
  %r = stablehlo.real_dynamic_slice %x, %start, %sizes, %ones
      : (tensor<?x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x2xf32>
  %s = stablehlo.real_dynamic_slice %x, %zeros, %sizes, %steps
      : (tensor<?x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x2xf32>
  %t = "stablehlo.dynamic_gather"(%x, %i, %sizes)
      <{dimension_numbers = #stablehlo.gather<offset_dims = [0, 1], start_index_map = [1]>}>
      : (tensor<?x4xf32>, tensor<1xi32>, tensor<2xi32>) -> tensor<?x3xf32>
  return %r, %s, %t : tensor<?x2xf32>, tensor<?x2xf32>, tensor<?x3xf32>
}

func.func @repeats(%x: tensor<?x1xf32>) -> tensor<?x3xf32> {
  %shape = "tf.Shape"(%x) : (tensor<?x1xf32>) -> tensor<2xi32>
  %times = arith.constant dense<[1, 3]> : tensor<2xi32>
  %sizes = "tf.Mul"(%shape, %times) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %r = "tf.BroadcastTo"(%x, %sizes) : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// Spectra.

func.func @spectrum(%x: tensor<2x4xf32>) -> tensor<2x3xcomplex<f32>> {
  %r = stablehlo.fft %x, type = RFFT, length = [4] : (tensor<2x4xf32>) -> tensor<2x3xcomplex<f32>>
  return %r : tensor<2x3xcomplex<f32>>
}

// Orders.

func.func @arg_max(%x: tensor<2x3xf32>) -> (tensor<2xf32>, tensor<2xi32>) {
  %iota = arith.constant dense<[[0, 1, 2], [0, 1, 2]]> : tensor<2x3xi32>
  %s = arith.constant dense<0xFF800000> : tensor<f32>
  %zero = arith.constant dense<0> : tensor<i32>
  %r:2 = "stablehlo.reduce"(%x, %iota, %s, %zero) <{dimensions = array<i64: 1>}> ({
  ^bb0(%a: tensor<f32>, %i: tensor<i32>, %b: tensor<f32>, %j: tensor<i32>):
    %wins = "tf.Greater"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %nan = "tf.NotEqual"(%a, %a) : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %keep = "tf.LogicalOr"(%wins, %nan) : (tensor<i1>, tensor<i1>) -> tensor<i1>
    %same = "tf.Equal"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %early = "tf.Less"(%i, %j) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %tie = "tf.LogicalAnd"(%same, %early) : (tensor<i1>, tensor<i1>) -> tensor<i1>
    %first = "tf.LogicalOr"(%keep, %tie) : (tensor<i1>, tensor<i1>) -> tensor<i1>
    %best = "tf.SelectV2"(%keep, %a, %b) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %at = "tf.SelectV2"(%first, %i, %j) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %best, %at : tensor<f32>, tensor<i32>
  }) : (tensor<2x3xf32>, tensor<2x3xi32>, tensor<f32>, tensor<i32>) -> (tensor<2xf32>, tensor<2xi32>)
  return %r#0, %r#1 : tensor<2xf32>, tensor<2xi32>
}

func.func @arg_min(%x: tensor<2x3xi8>) -> (tensor<2xi8>, tensor<2xi32>) {
  %iota = arith.constant dense<[[0, 1, 2], [0, 1, 2]]> : tensor<2x3xi32>
  %s = arith.constant dense<127> : tensor<i8>
  %zero = arith.constant dense<0> : tensor<i32>
  %r:2 = "stablehlo.reduce"(%x, %iota, %s, %zero) <{dimensions = array<i64: 1>}> ({
  ^bb0(%a: tensor<i8>, %i: tensor<i32>, %b: tensor<i8>, %j: tensor<i32>):
    %keep = "tf.Less"(%a, %b) : (tensor<i8>, tensor<i8>) -> tensor<i1>
    %same = "tf.Equal"(%a, %b) : (tensor<i8>, tensor<i8>) -> tensor<i1>
    %early = "tf.Less"(%i, %j) : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %tie = "tf.LogicalAnd"(%same, %early) : (tensor<i1>, tensor<i1>) -> tensor<i1>
    %first = "tf.LogicalOr"(%keep, %tie) : (tensor<i1>, tensor<i1>) -> tensor<i1>
    %best = "tf.SelectV2"(%keep, %a, %b) : (tensor<i1>, tensor<i8>, tensor<i8>) -> tensor<i8>
    %at = "tf.SelectV2"(%first, %i, %j) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    stablehlo.return %best, %at : tensor<i8>, tensor<i32>
  }) : (tensor<2x3xi8>, tensor<2x3xi32>, tensor<i8>, tensor<i32>) -> (tensor<2xi8>, tensor<2xi32>)
  return %r#0, %r#1 : tensor<2xi8>, tensor<2xi32>
}

func.func @rising(%x: tensor<4x2xf32>, %y: tensor<4x2xi32>) -> (tensor<4x2xf32>, tensor<4x2xi32>) {
  %r:2 = "stablehlo.sort"(%x, %y) <{dimension = 0 : i64, is_stable = true}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):
    %f = "tf.Less"(%a, %b) : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %f : tensor<i1>
  }) : (tensor<4x2xf32>, tensor<4x2xi32>) -> (tensor<4x2xf32>, tensor<4x2xi32>)
  return %r#0, %r#1 : tensor<4x2xf32>, tensor<4x2xi32>
}

func.func @falling(%x: tensor<4x2xui8>, %y: tensor<4x2xi32>) -> (tensor<4x2xui8>, tensor<4x2xi32>) {
  %r:2 = "stablehlo.sort"(%x, %y) <{dimension = 0 : i64, is_stable = true}> ({
  ^bb0(%a: tensor<ui8>, %b: tensor<ui8>, %i: tensor<i32>, %j: tensor<i32>):
    %f = "tf.Greater"(%a, %b) : (tensor<ui8>, tensor<ui8>) -> tensor<i1>
    stablehlo.return %f : tensor<i1>
  }) : (tensor<4x2xui8>, tensor<4x2xi32>) -> (tensor<4x2xui8>, tensor<4x2xi32>)
  return %r#0, %r#1 : tensor<4x2xui8>, tensor<4x2xi32>
}

// Resizes.

func.func @nearest(%x: tensor<1x2x3x2xf32>) -> tensor<1x4x6x2xf32> {
  %i = arith.constant dense<[0, 0, 1, 1]> : tensor<4xi32>
  %j = arith.constant dense<[0, 0, 1, 1, 2, 2]> : tensor<6xi32>
  %h = arith.constant dense<1> : tensor<i32>
  %w = arith.constant dense<2> : tensor<i32>
  %t = "tf.GatherV2"(%x, %i, %h) : (tensor<1x2x3x2xf32>, tensor<4xi32>, tensor<i32>) -> tensor<1x4x3x2xf32>
  %r = "tf.GatherV2"(%t, %j, %w) : (tensor<1x4x3x2xf32>, tensor<6xi32>, tensor<i32>) -> tensor<1x4x6x2xf32>
  return %r : tensor<1x4x6x2xf32>
}

func.func @bilinear(%x: tensor<1x2x2x3xf32>) -> tensor<4x1x3x4xf32> {
  %w = arith.constant dense<[[1.0, 0.75, 0.25, 0.0], [0.0, 0.25, 0.75, 1.0]]> : tensor<2x4xf32>
  %t = stablehlo.dot_general %w, %x, contracting_dims = [0] x [1] : (tensor<2x4xf32>, tensor<1x2x2x3xf32>) -> tensor<4x1x2x3xf32>
  %r = stablehlo.dot_general %t, %w, contracting_dims = [2] x [0] : (tensor<4x1x2x3xf32>, tensor<2x4xf32>) -> tensor<4x1x3x4xf32>
  return %r : tensor<4x1x3x4xf32>
}

func.func @bilinear_swapped(%x: tensor<1x2x2x3xf32>) -> tensor<4x1x3x4xf32> {
  %w = arith.constant dense<[[1.0, 0.75, 0.25, 0.0], [0.0, 0.25, 0.75, 1.0]]> : tensor<2x4xf32>
  %t = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<1x2x2x3xf32>, tensor<2x4xf32>) -> tensor<1x2x3x4xf32>
  %r = stablehlo.dot_general %w, %t, contracting_dims = [0] x [1] : (tensor<2x4xf32>, tensor<1x2x3x4xf32>) -> tensor<4x1x3x4xf32>
  return %r : tensor<4x1x3x4xf32>
}

func.func @bilinear_left(%x: tensor<1x2x2x3xf32>) -> tensor<4x4x1x3xf32> {
  %w = arith.constant dense<[[1.0, 0.75, 0.25, 0.0], [0.0, 0.25, 0.75, 1.0]]> : tensor<2x4xf32>
  %t = stablehlo.dot_general %w, %x, contracting_dims = [0] x [1] : (tensor<2x4xf32>, tensor<1x2x2x3xf32>) -> tensor<4x1x2x3xf32>
  %r = stablehlo.dot_general %w, %t, contracting_dims = [0] x [2] : (tensor<2x4xf32>, tensor<4x1x2x3xf32>) -> tensor<4x4x1x3xf32>
  return %r : tensor<4x4x1x3xf32>
}

func.func @bilinear_right(%x: tensor<1x2x2x3xf32>) -> tensor<1x3x4x4xf32> {
  %w = arith.constant dense<[[1.0, 0.75, 0.25, 0.0], [0.0, 0.25, 0.75, 1.0]]> : tensor<2x4xf32>
  %t = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<1x2x2x3xf32>, tensor<2x4xf32>) -> tensor<1x2x3x4xf32>
  %r = stablehlo.dot_general %t, %w, contracting_dims = [1] x [0] : (tensor<1x2x3x4xf32>, tensor<2x4xf32>) -> tensor<1x3x4x4xf32>
  return %r : tensor<1x3x4x4xf32>
}

// Empty results.

func.func @no_rows(%x: tensor<0x3xf32>, %y: tensor<3x2xf32>) -> tensor<0x2xf32> {
  %r = stablehlo.dot_general %x, %y, contracting_dims = [1] x [0] : (tensor<0x3xf32>, tensor<3x2xf32>) -> tensor<0x2xf32>
  return %r : tensor<0x2xf32>
}

func.func @no_indices(%x: tensor<5xf32>, %i: tensor<0x1xi32>) -> tensor<0xf32> {
  %r = "stablehlo.gather"(%x, %i) <{slice_sizes = array<i64: 1>, dimension_numbers =
      #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}>
      : (tensor<5xf32>, tensor<0x1xi32>) -> tensor<0xf32>
  return %r : tensor<0xf32>
}
