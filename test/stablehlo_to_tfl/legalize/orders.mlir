// RUN: graft-opt %s --tfl-legalize-stablehlo --verify-fixpoint | grep -v '\.constant' | FileCheck %s

// CHECK-LABEL: @arg_max(
// CHECK-NEXT: "tfl.arg_max"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @arg_max(%x: tensor<3x3xf32>) -> tensor<3xi32> {
  %iota = stablehlo.iota dim = 1 : tensor<3x3xi32>
  %s = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %r:2 = stablehlo.reduce(%x init: %s), (%iota init: %zero) across dimensions = [1]
      : (tensor<3x3xf32>, tensor<3x3xi32>, tensor<f32>, tensor<i32>) -> (tensor<3xf32>, tensor<3xi32>)
  reducer(%a: tensor<f32>, %b: tensor<f32>) (%i: tensor<i32>, %j: tensor<i32>) {
    %wins = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %nan = stablehlo.compare NE, %a, %a : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %keep = stablehlo.or %wins, %nan : tensor<i1>
    %same = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %early = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %tie = stablehlo.and %same, %early : tensor<i1>
    %first = stablehlo.or %keep, %tie : tensor<i1>
    %best = stablehlo.select %keep, %a, %b : tensor<i1>, tensor<f32>
    %at = stablehlo.select %first, %i, %j : tensor<i1>, tensor<i32>
    stablehlo.return %best, %at : tensor<f32>, tensor<i32>
  }
  return %r#1 : tensor<3xi32>
}

// CHECK-LABEL: @arg_min(
// CHECK-NEXT: "tfl.arg_min"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @arg_min(%x: tensor<3x3xf32>) -> tensor<3xi32> {
  %iota = stablehlo.iota dim = 1 : tensor<3x3xi32>
  %s = stablehlo.constant dense<0x7F800000> : tensor<f32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %r:2 = stablehlo.reduce(%x init: %s), (%iota init: %zero) across dimensions = [1]
      : (tensor<3x3xf32>, tensor<3x3xi32>, tensor<f32>, tensor<i32>) -> (tensor<3xf32>, tensor<3xi32>)
  reducer(%a: tensor<f32>, %b: tensor<f32>) (%i: tensor<i32>, %j: tensor<i32>) {
    %wins = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %nan = stablehlo.compare NE, %a, %a : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %keep = stablehlo.or %wins, %nan : tensor<i1>
    %same = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %early = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %tie = stablehlo.and %same, %early : tensor<i1>
    %first = stablehlo.or %keep, %tie : tensor<i1>
    %best = stablehlo.select %keep, %a, %b : tensor<i1>, tensor<f32>
    %at = stablehlo.select %first, %i, %j : tensor<i1>, tensor<i32>
    stablehlo.return %best, %at : tensor<f32>, tensor<i32>
  }
  return %r#1 : tensor<3xi32>
}

// CHECK-LABEL: @finite_start(
// CHECK-NEXT: "stablehlo.reduce"(%arg0, %{{.*}})
// CHECK: return
func.func @finite_start(%x: tensor<3x3xf32>) -> tensor<3xi32> {
  %iota = stablehlo.iota dim = 1 : tensor<3x3xi32>
  %s = stablehlo.constant dense<0.0> : tensor<f32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %r:2 = stablehlo.reduce(%x init: %s), (%iota init: %zero) across dimensions = [1]
      : (tensor<3x3xf32>, tensor<3x3xi32>, tensor<f32>, tensor<i32>) -> (tensor<3xf32>, tensor<3xi32>)
  reducer(%a: tensor<f32>, %b: tensor<f32>) (%i: tensor<i32>, %j: tensor<i32>) {
    %wins = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %nan = stablehlo.compare NE, %a, %a : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %keep = stablehlo.or %wins, %nan : tensor<i1>
    %same = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %early = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %tie = stablehlo.and %same, %early : tensor<i1>
    %first = stablehlo.or %keep, %tie : tensor<i1>
    %best = stablehlo.select %keep, %a, %b : tensor<i1>, tensor<f32>
    %at = stablehlo.select %first, %i, %j : tensor<i1>, tensor<i32>
    stablehlo.return %best, %at : tensor<f32>, tensor<i32>
  }
  return %r#1 : tensor<3xi32>
}

// CHECK-LABEL: @last_of_ties(
// CHECK-NEXT: "stablehlo.reduce"(%arg0, %{{.*}})
// CHECK: return
func.func @last_of_ties(%x: tensor<3x3xf32>) -> tensor<3xi32> {
  %iota = stablehlo.iota dim = 1 : tensor<3x3xi32>
  %s = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %r:2 = stablehlo.reduce(%x init: %s), (%iota init: %zero) across dimensions = [1]
      : (tensor<3x3xf32>, tensor<3x3xi32>, tensor<f32>, tensor<i32>) -> (tensor<3xf32>, tensor<3xi32>)
  reducer(%a: tensor<f32>, %b: tensor<f32>) (%i: tensor<i32>, %j: tensor<i32>) {
    %wins = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %nan = stablehlo.compare NE, %a, %a : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %keep = stablehlo.or %wins, %nan : tensor<i1>
    %same = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %early = stablehlo.compare GT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %tie = stablehlo.and %same, %early : tensor<i1>
    %first = stablehlo.or %keep, %tie : tensor<i1>
    %best = stablehlo.select %keep, %a, %b : tensor<i1>, tensor<f32>
    %at = stablehlo.select %first, %i, %j : tensor<i1>, tensor<i32>
    stablehlo.return %best, %at : tensor<f32>, tensor<i32>
  }
  return %r#1 : tensor<3xi32>
}

// CHECK-LABEL: @indices_of_another_axis(
// CHECK-NEXT: "stablehlo.reduce"(%arg0, %{{.*}})
// CHECK: return
func.func @indices_of_another_axis(%x: tensor<3x3xf32>) -> tensor<3xi32> {
  %iota = stablehlo.iota dim = 0 : tensor<3x3xi32>
  %s = stablehlo.constant dense<0x7F800000> : tensor<f32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %r:2 = stablehlo.reduce(%x init: %s), (%iota init: %zero) across dimensions = [1]
      : (tensor<3x3xf32>, tensor<3x3xi32>, tensor<f32>, tensor<i32>) -> (tensor<3xf32>, tensor<3xi32>)
  reducer(%a: tensor<f32>, %b: tensor<f32>) (%i: tensor<i32>, %j: tensor<i32>) {
    %wins = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %nan = stablehlo.compare NE, %a, %a : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %keep = stablehlo.or %wins, %nan : tensor<i1>
    %same = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %early = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %tie = stablehlo.and %same, %early : tensor<i1>
    %first = stablehlo.or %keep, %tie : tensor<i1>
    %best = stablehlo.select %keep, %a, %b : tensor<i1>, tensor<f32>
    %at = stablehlo.select %first, %i, %j : tensor<i1>, tensor<i32>
    stablehlo.return %best, %at : tensor<f32>, tensor<i32>
  }
  return %r#1 : tensor<3xi32>
}

// CHECK-LABEL: @top_k(
// CHECK-NEXT: "tfl.topk_v2"(%arg0, %{{.*}})
// CHECK-NEXT: return
func.func @top_k(%x: tensor<5xf32>) -> (tensor<2xf32>, tensor<2xi32>) {
  %r:2 = chlo.top_k(%x, k = 2) : tensor<5xf32> -> (tensor<2xf32>, tensor<2xi32>)
  return %r#0, %r#1 : tensor<2xf32>, tensor<2xi32>
}

// CHECK-LABEL: @rising(
// CHECK-NEXT: "tfl.sub"(%{{.*}}, %arg0)
// CHECK-NEXT: "tfl.topk_v2"
// CHECK-NEXT: "tfl.gather"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.gather"(%arg1, %{{.*}})
// CHECK-NEXT: return
func.func @rising(%x: tensor<4xi32>, %y: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %r:2 = "stablehlo.sort"(%x, %y) <{dimension = 0 : i64}> ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>, %c: tensor<i32>, %d: tensor<i32>):
    %f = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %f : tensor<i1>
  }) : (tensor<4xi32>, tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>)
  return %r#0, %r#1 : tensor<4xi32>, tensor<4xi32>
}

// CHECK-LABEL: @falling(
// CHECK-NEXT: "tfl.topk_v2"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.gather"(%arg0, %{{.*}})
// CHECK-NEXT: "tfl.gather"(%arg1, %{{.*}})
// CHECK-NEXT: return
func.func @falling(%x: tensor<4xi32>, %y: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %r:2 = "stablehlo.sort"(%x, %y) <{dimension = 0 : i64}> ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>, %c: tensor<i32>, %d: tensor<i32>):
    %f = stablehlo.compare GT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %f : tensor<i1>
  }) : (tensor<4xi32>, tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>)
  return %r#0, %r#1 : tensor<4xi32>, tensor<4xi32>
}

// CHECK-LABEL: @by_the_second(
// CHECK-NEXT: "stablehlo.sort"(%arg0, %arg1)
// CHECK: return
func.func @by_the_second(%x: tensor<4xi32>, %y: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %r:2 = "stablehlo.sort"(%x, %y) <{dimension = 0 : i64}> ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>, %c: tensor<i32>, %d: tensor<i32>):
    %f = stablehlo.compare LT, %c, %d : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %f : tensor<i1>
  }) : (tensor<4xi32>, tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>)
  return %r#0, %r#1 : tensor<4xi32>, tensor<4xi32>
}
