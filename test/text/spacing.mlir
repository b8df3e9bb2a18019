// Types and attributes that differ only in spaces are equal.
// RUN: graft-opt %s --split-input-file --verify-diagnostics | FileCheck %s

// CHECK: return {{.*}} : tensor<2xf32, "e">, memref<4x?xf32, strided<[?, 1]>>, vector<[4]x2xi8>, !a.b<1, [x]>
func.func @types(%a: tensor<2xf32, "e">, %b: memref<4x?xf32, strided<[?, 1]>>, %c: vector<[4]x2xi8>, %d: !a.b<1, [x]>)
    -> (tensor<2xf32, "e">, memref<4x?xf32, strided<[?, 1]>>, vector<[4]x2xi8>, !a.b<1, [x]>) {
  return %a, %b, %c, %d
      : tensor<2xf32,"e">, memref<4 x ? x f32, strided<[?,1]> >, vector<[4] x 2 x i8>, !a.b< 1,[ x ] >
}

// -----

// CHECK: {first = #a.b<k = 1>, second = #a.b<k = 1>, text = #a.b<"k = 1">, tight = #a.b<"k=1">}
"a.b"() {first = #a.b<k = 1>, second = #a.b<k=1>, text = #a.b<"k = 1">, tight = #a.b<"k=1">} : () -> ()

// -----

func.func @words(%x: !a.b<c d>) {
  // expected-error @below {{'%x' has type '!a.b<c d>', but is used as '!a.b<cd>'}}
  "a.use"(%x) : (!a.b<cd>) -> ()
  return
}

// -----

func.func @encoding(%x: tensor<2xf32, "e">) {
  // expected-error @below {{but is used as 'tensor<2xf32>'}}
  "a.use"(%x) : (tensor<2xf32>) -> ()
  return
}
