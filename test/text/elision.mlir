// RUN: graft-opt %s --mlir-elide-elementsattrs-if-larger=2 | graft-opt | FileCheck %s

// CHECK: large = dense_resource<__elided__> : tensor<3xi8>
// CHECK-SAME: small = dense<[1, 2]> : tensor<2xi8>
// CHECK-SAME: splat = dense<1> : tensor<9xi8>
// CHECK-SAME: list = array<i8: 1, 2, 3>
"a.b"() {large = dense<[1, 2, 3]> : tensor<3xi8>, small = dense<[1, 2]> : tensor<2xi8>,
         splat = dense<1> : tensor<9xi8>, list = array<i8: 1, 2, 3>} : () -> ()
