// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @bias_add(
// CHECK-NEXT: %[[V0:.*]] = "tfl.add"(%arg0, %arg1) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V0]]
func.func @bias_add(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>) -> tensor<2x3xf32> {
  %0 = "tf.BiasAdd"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @bias_add_channels_first(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[-1, 1, 1]> : tensor<3xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.reshape"(%arg1, %[[C0]]) {{.*}} -> tensor<3x1x1xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.add"(%arg0, %[[V0]]) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V1]]
func.func @bias_add_channels_first(%arg0: tensor<1x3x3x3xf32>, %arg1: tensor<3xf32>) -> tensor<1x3x3x3xf32> {
  %0 = "tf.BiasAdd"(%arg0, %arg1) {data_format = "NCHW"} : (tensor<1x3x3x3xf32>, tensor<3xf32>) -> tensor<1x3x3x3xf32>
  return %0 : tensor<1x3x3x3xf32>
}

// CHECK-LABEL: @clip_by_value(
// CHECK-NEXT: %[[V0:.*]] = "tfl.minimum"(%arg0, %arg2)
// CHECK-NEXT: %[[V1:.*]] = "tfl.maximum"(%[[V0]], %arg1)
// CHECK-NEXT: return %[[V1]]
func.func @clip_by_value(%arg0: tensor<6xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<6xf32> {
  %0 = "tf.ClipByValue"(%arg0, %arg1, %arg2) : (tensor<6xf32>, tensor<f32>, tensor<f32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// CHECK-LABEL: @reciprocal(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.div"(%[[C0]], %arg0) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V0]]
func.func @reciprocal(%arg0: tensor<6xf32>) -> tensor<6xf32> {
  %0 = "tf.Reciprocal"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// CHECK-LABEL: @ones_like(
// CHECK-NEXT: %[[V0:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.fill"(%[[V0]], %[[C0]]) {{.*}} -> tensor<?xf32>
// CHECK-NEXT: return %[[V1]]
func.func @ones_like(%arg0: tensor<?xf32>) -> tensor<?xf32> {
  %0 = "tf.OnesLike"(%arg0) : (tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @div_no_nan(
// CHECK-DAG: %[[C0:.*]] = arith.constant dense<0.000000e+00> : tensor<f32>
// CHECK-DAG: %[[V0:.*]] = "tfl.equal"(%arg1, %[[C0]])
// CHECK-DAG: %[[V1:.*]] = "tfl.div"(%arg0, %arg1) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.select_v2"(%[[V0]], %[[C0]], %[[V1]])
// CHECK-NEXT: return %[[V2]]
func.func @div_no_nan(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "tf.DivNoNan"(%arg0, %arg1) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @mul_no_nan(
// CHECK-DAG: %[[C0:.*]] = arith.constant dense<0.000000e+00> : tensor<f32>
// CHECK-DAG: %[[V0:.*]] = "tfl.equal"(%arg1, %[[C0]])
// CHECK-DAG: %[[V1:.*]] = "tfl.mul"(%arg0, %arg1) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.select_v2"(%[[V0]], %[[C0]], %[[V1]])
// CHECK-NEXT: return %[[V2]]
func.func @mul_no_nan(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.MulNoNan"(%arg0, %arg1) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: @is_nan(
// CHECK-NEXT: %[[V0:.*]] = "tfl.not_equal"(%arg0, %arg0)
// CHECK-NEXT: return %[[V0]]
func.func @is_nan(%arg0: tensor<3xf32>) -> tensor<3xi1> {
  %0 = "tf.IsNan"(%arg0) : (tensor<3xf32>) -> tensor<3xi1>
  return %0 : tensor<3xi1>
}

// CHECK-LABEL: @is_finite(
// CHECK-NEXT: %[[V0:.*]] = "tfl.abs"(%arg0)
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<0x7F800000> : tensor<f32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.less"(%[[V0]], %[[C0]])
// CHECK-NEXT: return %[[V1]]
func.func @is_finite(%arg0: tensor<3xf32>) -> tensor<3xi1> {
  %0 = "tf.IsFinite"(%arg0) : (tensor<3xf32>) -> tensor<3xi1>
  return %0 : tensor<3xi1>
}

// CHECK-LABEL: @integers(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.maximum"(%arg0, %[[C0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<6> : tensor<i32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.minimum"(%arg0, %[[C1]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.maximum"(%[[V1]], %[[C0]])
// CHECK-NEXT: %[[V3:.*]] = "tfl.mul"(%arg0, %arg0) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V0]], %[[V2]], %[[V3]]
func.func @integers(%arg0: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) {
  %0 = "tf.Relu"(%arg0) : (tensor<4xi32>) -> tensor<4xi32>
  %1 = "tf.Relu6"(%arg0) : (tensor<4xi32>) -> tensor<4xi32>
  %2 = "tf.Square"(%arg0) : (tensor<4xi32>) -> tensor<4xi32>
  return %0, %1, %2 : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>
}

// CHECK-LABEL: @wide_integers(
// CHECK-NEXT: %[[V0:.*]] = "tfl.neg"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tfl.maximum"(%arg0, %[[V0]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.sub"(%arg0, %arg1) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: %[[V3:.*]] = "tfl.mul"(%[[V2]], %[[V2]]) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V1]], %[[V3]]
func.func @wide_integers(%arg0: tensor<4xi64>, %arg1: tensor<4xi64>) -> (tensor<4xi64>, tensor<4xi64>) {
  %0 = "tf.Abs"(%arg0) : (tensor<4xi64>) -> tensor<4xi64>
  %1 = "tf.SquaredDifference"(%arg0, %arg1) : (tensor<4xi64>, tensor<4xi64>) -> tensor<4xi64>
  return %0, %1 : tensor<4xi64>, tensor<4xi64>
}

// CHECK-LABEL: @softplus(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<4.000000e+01> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.minimum"(%arg0, %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.exp"(%[[V0]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.add"(%[[V1]], %[[C0]])
// CHECK-NEXT: %[[V3:.*]] = "tfl.log"(%[[V2]])
// CHECK-NEXT: %[[V4:.*]] = "tfl.minimum"(%[[V1]], %[[C0]])
// CHECK-NEXT: %[[V5:.*]] = "tfl.add"(%[[V4]], %[[C0]])
// CHECK-NEXT: %[[V6:.*]] = "tfl.sub"(%[[V5]], %[[C0]])
// CHECK-NEXT: %[[V7:.*]] = "tfl.sub"(%[[V4]], %[[V6]])
// CHECK-NEXT: %[[V8:.*]] = "tfl.add"(%[[V3]], %[[V7]])
// CHECK-NEXT: %[[V9:.*]] = "tfl.maximum"(%arg0, %[[V8]])
// CHECK-NEXT: return %[[V9]]
func.func @softplus(%arg0: tensor<6xf32>) -> tensor<6xf32> {
  %0 = "tf.Softplus"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// CHECK-LABEL: @softsign(
// CHECK-NEXT: %[[V0:.*]] = "tfl.abs"(%arg0)
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.add"(%[[V0]], %[[C0]]) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.div"(%arg0, %[[V1]]) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V2]]
func.func @softsign(%arg0: tensor<6xf32>) -> tensor<6xf32> {
  %0 = "tf.Softsign"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// CHECK-LABEL: @selu(
// CHECK-NEXT: %[[V0:.*]] = "tfl.elu"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tfl.leaky_relu"(%[[V0]]) <{alpha = 1.67326319 : f32}>
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1.05070102> : tensor<f32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.mul"(%[[V1]], %[[C0]]) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V2]]
func.func @selu(%arg0: tensor<6xf32>) -> tensor<6xf32> {
  %0 = "tf.Selu"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// CHECK-LABEL: @expm1(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<5.000000e-01> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.mul"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.tanh"(%[[V0]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.exp"(%arg0)
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<1.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.add"(%[[V2]], %[[C1]])
// CHECK-NEXT: %[[V4:.*]] = "tfl.mul"(%[[V1]], %[[V3]])
// CHECK-NEXT: return %[[V4]]
func.func @expm1(%arg0: tensor<6xf32>) -> tensor<6xf32> {
  %0 = "tf.Expm1"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// CHECK-LABEL: @tan(
// CHECK-NEXT: %[[V0:.*]] = "tfl.sin"(%arg0)
// CHECK-NEXT: %[[V1:.*]] = "tfl.cos"(%arg0)
// CHECK-NEXT: %[[V2:.*]] = "tfl.div"(%[[V0]], %[[V1]]) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V2]]
func.func @tan(%arg0: tensor<6xf32>) -> tensor<6xf32> {
  %0 = "tf.Tan"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// CHECK-LABEL: @log1p(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.add"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.log"(%[[V0]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.minimum"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V3:.*]] = "tfl.add"(%[[V2]], %[[C0]])
// CHECK-NEXT: %[[V4:.*]] = "tfl.sub"(%[[V3]], %[[C0]])
// CHECK-NEXT: %[[V5:.*]] = "tfl.sub"(%[[V2]], %[[V4]])
// CHECK-NEXT: %[[V6:.*]] = "tfl.add"(%[[V1]], %[[V5]])
// CHECK-NEXT: return %[[V6]]
func.func @log1p(%arg0: tensor<6xf32>) -> tensor<6xf32> {
  %0 = "tf.Log1p"(%arg0) : (tensor<6xf32>) -> tensor<6xf32>
  return %0 : tensor<6xf32>
}

// CHECK-LABEL: @sigmoid_grad(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.sub"(%[[C0]], %arg0) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.mul"(%arg0, %[[V0]]) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.mul"(%arg1, %[[V1]]) <{fused_activation_function = "NONE"}>
// CHECK-NEXT: return %[[V2]]
func.func @sigmoid_grad(%arg0: tensor<3xf32>, %arg1: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "tf.SigmoidGrad"(%arg0, %arg1) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @squared_difference_above_rank_limit(
// CHECK-NEXT: %[[DIFFERENCE:.*]] = "tfl.sub"(%arg0, %arg1)
// CHECK-NEXT: "tfl.square"(%[[DIFFERENCE]])
func.func @squared_difference_above_rank_limit(%arg0: tensor<1x2x2x2x3xf32>, %arg1: tensor<2x1xf32>) -> tensor<1x2x2x2x3xf32> {
  %0 = "tf.SquaredDifference"(%arg0, %arg1) : (tensor<1x2x2x2x3xf32>, tensor<2x1xf32>) -> tensor<1x2x2x2x3xf32>
  return %0 : tensor<1x2x2x2x3xf32>
}

// CHECK-LABEL: @double_squared_difference_stays(
// CHECK: "tf.SquaredDifference"
func.func @double_squared_difference_stays(%arg0: tensor<4xf64>, %arg1: tensor<4xf64>) -> tensor<4xf64> {
  %0 = "tf.SquaredDifference"(%arg0, %arg1) : (tensor<4xf64>, tensor<4xf64>) -> tensor<4xf64>
  return %0 : tensor<4xf64>
}

// CHECK-LABEL: @is_inf(
// CHECK-DAG: %[[SIZE:.*]] = "tfl.abs"(%arg0)
// CHECK-DAG: %[[INF:.*]] = arith.constant dense<0x7F800000>
// CHECK: "tfl.equal"(%[[SIZE]], %[[INF]])
func.func @is_inf(%arg0: tensor<4xf32>) -> tensor<4xi1> {
  %0 = "tf.IsInf"(%arg0) : (tensor<4xf32>) -> tensor<4xi1>
  return %0 : tensor<4xi1>
}

// CHECK-LABEL: @xdivy(
// CHECK-DAG: %[[ZERO:.*]] = arith.constant dense<0.000000e+00>
// CHECK-DAG: %[[IS_ZERO:.*]] = "tfl.equal"(%arg0, %[[ZERO]])
// CHECK-DAG: %[[RATIO:.*]] = "tfl.div"(%arg0, %arg1)
// CHECK: "tfl.select_v2"(%[[IS_ZERO]], %[[ZERO]], %[[RATIO]])
func.func @xdivy(%arg0: tensor<4xf32>, %arg1: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %0 = "tf.Xdivy"(%arg0, %arg1) : (tensor<4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// CHECK-LABEL: @xlogy(
// CHECK-DAG: %[[ZERO:.*]] = arith.constant dense<0.000000e+00>
// CHECK-DAG: %[[IS_ZERO:.*]] = "tfl.equal"(%arg0, %[[ZERO]])
// CHECK-DAG: %[[LOG:.*]] = "tfl.log"(%arg1)
// CHECK-DAG: %[[PRODUCT:.*]] = "tfl.mul"(%[[LOG]], %arg0)
// CHECK: "tfl.select_v2"(%[[IS_ZERO]], %[[ZERO]], %[[PRODUCT]])
func.func @xlogy(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "tf.Xlogy"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @l2_loss(
// CHECK-DAG: %[[SQUARES:.*]] = "tfl.square"(%arg0)
// CHECK-DAG: %[[AXES:.*]] = arith.constant dense<[0, 1]>
// CHECK-DAG: %[[SUM:.*]] = "tfl.sum"(%[[SQUARES]], %[[AXES]]) <{keep_dims = false}>
// CHECK-DAG: %[[HALF:.*]] = arith.constant dense<5.000000e-01>
// CHECK: "tfl.mul"(%[[SUM]], %[[HALF]])
func.func @l2_loss(%arg0: tensor<?x4xf32>) -> tensor<f32> {
  %0 = "tf.L2Loss"(%arg0) : (tensor<?x4xf32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @false_like(
// CHECK-DAG: %[[FALSE:.*]] = arith.constant dense<false>
// CHECK-DAG: %[[SHAPE:.*]] = "tfl.shape"(%arg0)
// CHECK: "tfl.fill"(%[[SHAPE]], %[[FALSE]])
func.func @false_like(%arg0: tensor<?xi1>) -> tensor<?xi1> {
  %0 = "tf.ZerosLike"(%arg0) : (tensor<?xi1>) -> tensor<?xi1>
  return %0 : tensor<?xi1>
}

// CHECK-LABEL: @fill_of_bytes(
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg1) {{.*}} -> tensor<i32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.fill"(%arg0, %[[V0]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.cast"(%[[V1]]) {{.*}} -> tensor<?x?xui8>
// CHECK-NEXT: return %[[V2]]
func.func @fill_of_bytes(%arg0: tensor<2xi32>, %arg1: tensor<ui8>) -> tensor<?x?xui8> {
  %0 = "tf.Fill"(%arg0, %arg1) : (tensor<2xi32>, tensor<ui8>) -> tensor<?x?xui8>
  return %0 : tensor<?x?xui8>
}
