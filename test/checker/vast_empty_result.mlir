// An empty result with a size that no runtime holds is no evidence against a rule that narrows its sizes to i32.
// RUN: graft-opt %s --tfl-legalize-tf --check-each | FileCheck %s
// CHECK: "tfl.random_uniform"

// Input %arg0 (tensor<2xi64>) = [0, 2147483649]
func.func @main(%arg0: tensor<2xi64>) -> tensor<?x?xf32> {
  %0 = "tf.RandomUniform"(%arg0) <{seed = 1 : i64, seed2 = 2 : i64}> : (tensor<2xi64>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}
