// RUN: graft-opt %s --tfl-legalize-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @max_pool(
// CHECK-NEXT: "tfl.max_pool_2d"(%arg0){{.*}}padding = "VALID"
// CHECK-NEXT: return
func.func @max_pool(%x: tensor<1x3x3x2xf32>) -> tensor<1x2x2x2xf32> {
  %s = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 1, 2, 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<1x3x3x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @channels_first(
// CHECK-NEXT: "tfl.transpose"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.max_pool_2d"{{.*}}padding = "VALID"
// CHECK-NEXT: "tfl.transpose"
// CHECK-NEXT: return
func.func @channels_first(%x: tensor<1x2x3x3xf32>) -> tensor<1x2x2x2xf32> {
  %s = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 1, 1, 2, 2>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<1x2x3x3xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @may_be_too_short(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.padv2"
// CHECK-NEXT: "tfl.max_pool_2d"{{.*}}padding = "VALID"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.strided_slice"
// CHECK-NEXT: return
func.func @may_be_too_short(%x: tensor<?xf32>) -> tensor<?xf32> {
  %s = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 3>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<?xf32>, tensor<f32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @finite_start(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.padv2"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.reduce_max"
// CHECK-NEXT: "tfl.maximum"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: return
func.func @finite_start(%x: tensor<1x3x3x2xf32>) -> tensor<1x2x2x2xf32> {
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 1, 2, 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<1x3x3x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @integers(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.padv2"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.reduce_max"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: return
func.func @integers(%x: tensor<3xi32>) -> tensor<2xi32> {
  %s = stablehlo.constant dense<-2147483648> : tensor<i32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2>}> ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %f = stablehlo.maximum %a, %b : tensor<i32>
    stablehlo.return %f : tensor<i32>
  }) : (tensor<3xi32>, tensor<i32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @dilated(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.padv2"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.reduce_max"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: return
func.func @dilated(%x: tensor<4xf32>) -> tensor<2xf32> {
  %s = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2>, window_dilations = array<i64: 2>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<4xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @spread(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.padv2"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.reduce_max"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: return
func.func @spread(%x: tensor<2xf32>) -> tensor<2xf32> {
  %s = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2>, base_dilations = array<i64: 2>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @min_pool(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.neg"
// CHECK-NEXT: "tfl.max_pool_2d"{{.*}}padding = "VALID"
// CHECK-NEXT: "tfl.neg"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: return
func.func @min_pool(%x: tensor<3xf32>) -> tensor<2xf32> {
  %s = stablehlo.constant dense<0x7F800000> : tensor<f32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.minimum %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<3xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @sum_pool(
// CHECK-NEXT: "tfl.average_pool_2d"(%arg0){{.*}}padding = "VALID"
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: return
func.func @sum_pool(%x: tensor<1x3x3x2xf32>) -> tensor<1x2x2x2xf32> {
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 1, 2, 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<1x3x3x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @average_pool(
// CHECK-NEXT: "tfl.average_pool_2d"(%arg0){{.*}}padding = "VALID"
// CHECK-NEXT: return
func.func @average_pool(%x: tensor<1x3x3x2xf32>) -> tensor<1x2x2x2xf32> {
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %t = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 1, 2, 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<1x3x3x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  %n = stablehlo.constant dense<4.0> : tensor<1x2x2x2xf32>
  %r = stablehlo.divide %t, %n : tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @other_count(
// CHECK-NEXT: "tfl.average_pool_2d"(%arg0){{.*}}padding = "VALID"
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.div"
// CHECK-NEXT: return
func.func @other_count(%x: tensor<1x3x3x2xf32>) -> tensor<1x2x2x2xf32> {
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %t = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 1, 2, 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<1x3x3x2xf32>, tensor<f32>) -> tensor<1x2x2x2xf32>
  %n = stablehlo.constant dense<3.0> : tensor<1x2x2x2xf32>
  %r = stablehlo.divide %t, %n : tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @same_average_pool(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.average_pool_2d"{{.*}}padding = "SAME"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: return
func.func @same_average_pool(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %t = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 3>,
      padding = dense<[[1, 1]]> : tensor<1x2xi64>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %n = stablehlo.constant dense<[2.0, 3.0, 3.0, 2.0]> : tensor<4xf32>
  %r = stablehlo.divide %t, %n : tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @other_counts(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.pad"
// CHECK-NEXT: "tfl.average_pool_2d"{{.*}}padding = "VALID"
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.div"
// CHECK-NEXT: return
func.func @other_counts(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %t = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 3>,
      padding = dense<[[1, 1]]> : tensor<1x2xi64>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %n = stablehlo.constant dense<[2.0, 3.0, 3.0, 3.0]> : tensor<4xf32>
  %r = stablehlo.divide %t, %n : tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @other_padding(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.pad"
// CHECK-NEXT: "tfl.average_pool_2d"{{.*}}padding = "VALID"
// CHECK-NEXT: "tfl.mul"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.div"
// CHECK-NEXT: return
func.func @other_padding(%x: tensor<4xf32>) -> tensor<4xf32> {
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %t = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 3>,
      padding = dense<[[2, 0]]> : tensor<1x2xi64>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  %n = stablehlo.constant dense<[1.0, 2.0, 3.0, 3.0]> : tensor<4xf32>
  %r = stablehlo.divide %t, %n : tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @cumsum(
// CHECK-NEXT: "tfl.cumsum"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @cumsum(%x: tensor<3xi32>) -> tensor<3xi32> {
  %s = stablehlo.constant dense<0> : tensor<i32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 3>,
      padding = dense<[[2, 0]]> : tensor<1x2xi64>}> ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %f = stablehlo.add %a, %b : tensor<i32>
    stablehlo.return %f : tensor<i32>
  }) : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// CHECK-LABEL: @reverse_cumsum(
// CHECK-NEXT: "tfl.cumsum"(%arg0, %{{.*}}){{.*}}reverse = true
// CHECK-NEXT: return
func.func @reverse_cumsum(%x: tensor<3xf32>) -> tensor<3xf32> {
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 3>,
      padding = dense<[[0, 2]]> : tensor<1x2xi64>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// CHECK-LABEL: @padded_at_both_ends(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.padv2"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.sum"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: return
func.func @padded_at_both_ends(%x: tensor<3xi32>) -> tensor<3xi32> {
  %s = stablehlo.constant dense<0> : tensor<i32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 3>,
      padding = dense<[[1, 1]]> : tensor<1x2xi64>}> ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %f = stablehlo.add %a, %b : tensor<i32>
    stablehlo.return %f : tensor<i32>
  }) : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// CHECK-LABEL: @short_window(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.padv2"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.sum"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: return
func.func @short_window(%x: tensor<3xi32>) -> tensor<4xi32> {
  %s = stablehlo.constant dense<0> : tensor<i32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2>,
      padding = dense<[[2, 0]]> : tensor<1x2xi64>}> ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %f = stablehlo.add %a, %b : tensor<i32>
    stablehlo.return %f : tensor<i32>
  }) : (tensor<3xi32>, tensor<i32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL: @other_start(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.padv2"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.sum"
// CHECK-NEXT: "tfl.add"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: return
func.func @other_start(%x: tensor<3xi32>) -> tensor<3xi32> {
  %s = stablehlo.constant dense<1> : tensor<i32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 3>,
      padding = dense<[[2, 0]]> : tensor<1x2xi64>}> ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %f = stablehlo.add %a, %b : tensor<i32>
    stablehlo.return %f : tensor<i32>
  }) : (tensor<3xi32>, tensor<i32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// CHECK-LABEL: @with_steps(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.padv2"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.sum"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: return
func.func @with_steps(%x: tensor<3xi32>) -> tensor<2xi32> {
  %s = stablehlo.constant dense<0> : tensor<i32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 3>, window_strides = array<i64: 2>,
      padding = dense<[[2, 0]]> : tensor<1x2xi64>}> ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %f = stablehlo.add %a, %b : tensor<i32>
    stablehlo.return %f : tensor<i32>
  }) : (tensor<3xi32>, tensor<i32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @volume(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.max_pool_2d"{{.*}}padding = "VALID"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.max_pool_2d"{{.*}}padding = "VALID"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.max_pool_2d"{{.*}}padding = "VALID"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: return
func.func @volume(%x: tensor<?x3x3x3x2xf32>) -> tensor<?x2x2x2x2xf32> {
  %s = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 1, 2, 2, 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<?x3x3x3x2xf32>, tensor<f32>) -> tensor<?x2x2x2x2xf32>
  return %r : tensor<?x2x2x2x2xf32>
}

// CHECK-LABEL: @cube(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.padv2"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.reduce_max"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: return
func.func @cube(%x: tensor<3x3x3xf32>) -> tensor<2x2x2xf32> {
  %s = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2, 2, 2>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<3x3x3xf32>, tensor<f32>) -> tensor<2x2x2xf32>
  return %r : tensor<2x2x2xf32>
}

// CHECK-LABEL: @product(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.padv2"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.reduce_prod"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: return
func.func @product(%x: tensor<3xf32>) -> tensor<2xf32> {
  %s = stablehlo.constant dense<1.0> : tensor<f32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.multiply %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<3xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @unknown_batch(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.padv2"
// CHECK-NEXT: "tfl.gather"
// CHECK-NEXT: "tfl.reduce_prod"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: return
func.func @unknown_batch(%x: tensor<?x3xf32>) -> tensor<?x2xf32> {
  %s = stablehlo.constant dense<1.0> : tensor<f32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 1, 2>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.multiply %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<?x3xf32>, tensor<f32>) -> tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

// CHECK-LABEL: @unknown_length(
// CHECK-NEXT: "stablehlo.reduce_window"(%arg0, %{{.*}})
// CHECK: return
func.func @unknown_length(%x: tensor<?xf32>) -> tensor<?xf32> {
  %s = stablehlo.constant dense<1.0> : tensor<f32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.multiply %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<?xf32>, tensor<f32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// CHECK-LABEL: @halves(
// CHECK-NEXT: "tfl.reshape"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.cast"
// CHECK-NEXT: "tfl.max_pool_2d"{{.*}}padding = "VALID"
// CHECK-NEXT: "tfl.cast"
// CHECK-NEXT: "tfl.reshape"
// CHECK-NEXT: return
func.func @halves(%x: tensor<3xf16>) -> tensor<2xf16> {
  %s = stablehlo.constant dense<0xFC00> : tensor<f16>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2>}> ({
  ^bb0(%a: tensor<f16>, %b: tensor<f16>):
    %f = stablehlo.maximum %a, %b : tensor<f16>
    stablehlo.return %f : tensor<f16>
  }) : (tensor<3xf16>, tensor<f16>) -> tensor<2xf16>
  return %r : tensor<2xf16>
}

// CHECK-LABEL: @scaled_product(
// CHECK-NEXT: "stablehlo.reduce_window"(%arg0, %{{.*}})
// CHECK: return
func.func @scaled_product(%x: tensor<3xf32>) -> tensor<2xf32> {
  %s = stablehlo.constant dense<0.5> : tensor<f32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 2>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.multiply %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<3xf32>, tensor<f32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @too_many_places(
// CHECK-NEXT: "stablehlo.reduce_window"(%arg0, %{{.*}})
// CHECK: return
func.func @too_many_places(%x: tensor<9999xf32>) -> tensor<5000xf32> {
  %s = stablehlo.constant dense<1.0> : tensor<f32>
  %r = "stablehlo.reduce_window"(%x, %s) <{window_dimensions = array<i64: 5000>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %f = stablehlo.multiply %a, %b : tensor<f32>
    stablehlo.return %f : tensor<f32>
  }) : (tensor<9999xf32>, tensor<f32>) -> tensor<5000xf32>
  return %r : tensor<5000xf32>
}
