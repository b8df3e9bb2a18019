// Rare forms, each of which is either refused or written so that it reads back.
// RUN: graft-opt %s --split-input-file --verify-diagnostics > %t
// RUN: graft-opt %t --split-input-file | FileCheck %s

// CHECK: func.func private @""()
"func.func"() <{sym_name = "", sym_visibility = "private", function_type = () -> ()}> ({}) : () -> ()

// -----

// expected-error @below {{op needs 'arg_attrs' to be an array of dictionaries, of length 1}}
"func.func"() <{sym_name = "f", function_type = (i1) -> (), arg_attrs = [{}, {a}]}> ({}) : () -> ()

// -----

// expected-error @below {{op cannot have block arguments}}
"builtin.module"() ({
^bb0(%a: i1):
  "a.use"(%a) : (i1) -> ()
}) : () -> ()

// -----

#number = 1
// expected-error @below {{'#number' is not a location}}
"a.b"() : () -> () loc(#number)

// -----

// A call looks no further than the nearest module.
func.func private @outer()
module {
  func.func @inner() {
    // expected-error @below {{calls @outer, which is not a function}}
    call @outer() : () -> ()
    return
  }
}

// -----

// A block may use what a later one defines.
// CHECK: ^bb1:
// CHECK-NEXT: "tfl.abs"(%[[LATE:[0-9]+]])
// CHECK: ^bb2:
// CHECK-NEXT: %[[LATE]] = arith.constant
func.func @backward() {
  "a.br"()[^define] : () -> ()
^use:
  %1 = "tfl.abs"(%0) : (tensor<f32>) -> tensor<f32>
  "a.end"(%1) : (tensor<f32>) -> ()
^define:
  %0 = arith.constant dense<1.0> : tensor<f32>
  "a.br"()[^use] : () -> ()
}

// -----

// CHECK: dense<[4.940660e-324, -0.000000e+00]> : tensor<2xf64>
"a.b"() {tiny = dense<[4.9e-324, -0.0]> : tensor<2xf64>} : () -> ()

// -----

// expected-error @below {{alias '#later' is used before it is defined}}
"a.b"() {a = #a.b<#later>} : () -> ()
#later = loc("x")
