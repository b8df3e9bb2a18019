// An input goes by its tensor's name, its name in the signature or its number.
// RUN: graft-opt %s --input-shape=image:0=2x4x6 --verify-fixpoint --verify-diagnostics | FileCheck %s
// RUN: graft-opt %s --input-shape=pixels=2x4x6 | FileCheck %s
// RUN: graft-opt %s --input-shape=0=2x?x? --input-shape 0=?x4x6 | FileCheck %s

// The declared sizes stay, and the shape arithmetic is folded. A custom op takes
// a refined operand, but says nothing of its own result.
// CHECK: @main(%arg0: tensor<2x4x6xf32> {{.*}}) -> (tensor<2x24xf32>, tensor<?xf32>)
// CHECK-NEXT: %[[SIZES:.*]] = arith.constant dense<[2, -1]>
// CHECK-NEXT: %[[FLAT:.*]] = "tfl.reshape"(%arg0, %[[SIZES]])
// CHECK-NEXT: %[[NEGATED:.*]] = "tfl.neg"(%[[FLAT]]) : (tensor<2x24xf32>) -> tensor<2x24xf32>
// CHECK-NEXT: %[[CUSTOM:.*]] = "tfl.custom"(%[[FLAT]]) {{.*}} : (tensor<2x24xf32>) -> tensor<?xf32>
// CHECK-NEXT: return %[[NEGATED]], %[[CUSTOM]]
func.func @main(%x: tensor<?x?x6xf32> {tf_saved_model.index_path = ["pixels"]}) -> (tensor<?x?xf32>, tensor<?xf32>)
    attributes {tf.entry_function = {inputs = "image:0", outputs = "flat,custom"}} {
  %zero = arith.constant dense<0> : tensor<1xi32>
  %rest = arith.constant dense<-1> : tensor<1xi32>
  %shape = "tfl.shape"(%x) : (tensor<?x?x6xf32>) -> tensor<3xi32>
  %batch = "tfl.gather"(%shape, %zero) <{axis = 0 : i32}> : (tensor<3xi32>, tensor<1xi32>) -> tensor<1xi32>
  %sizes = "tfl.concatenation"(%batch, %rest) <{axis = 0 : i32, fused_activation_function = "NONE"}> : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %flat = "tfl.reshape"(%x, %sizes) : (tensor<?x?x6xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %negated = "tfl.neg"(%flat) : (tensor<?x?xf32>) -> tensor<?x?xf32>
  // expected-warning @below {{1 op remains that input-shape could not give a static shape: tfl.custom (1)}}
  %custom = "tfl.custom"(%flat) <{custom_code = "Mine", custom_option = #tfl<const_bytes : "0x">}> : (tensor<?x?xf32>) -> tensor<?xf32>
  return %negated, %custom : tensor<?x?xf32>, tensor<?xf32>
}

// RUN: not graft-opt %s --input-shape=image:0=2x4x7 2>&1 | FileCheck %s --check-prefix=CONFLICT
// RUN: not graft-opt %s --input-shape=image:0=2x4 2>&1 | FileCheck %s --check-prefix=CONFLICT
// CONFLICT: error: the input 'image:0' is tensor<?x?x6xf32>, which that shape does not fit

// RUN: not graft-opt %s --input-shape=picture=2x4x6 2>&1 | FileCheck %s --check-prefix=NAME
// NAME: error: the model has no input 'picture'; it has image:0

// RUN: not graft-opt %s --input-shape=2x4x6 2>&1 | FileCheck %s --check-prefix=SYNTAX
// RUN: not graft-opt %s --input-shape=pixels=2,4,6 2>&1 | FileCheck %s --check-prefix=SYNTAX
// RUN: not graft-opt %s --input-shape=pixels=-1x4x6 2>&1 | FileCheck %s --check-prefix=SYNTAX
// SYNTAX: error: --input-shape takes a name and a shape, as in image=1x224x224x3
