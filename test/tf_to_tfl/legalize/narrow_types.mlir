// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @half_unary(
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg0) {{.*}} -> tensor<6xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.tanh"(%[[V0]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.cast"(%[[V1]]) {{.*}} -> tensor<6xf16>
// CHECK-NEXT: return %[[V2]]
func.func @half_unary(%arg0: tensor<6xf16>) -> tensor<6xf16> {
  %0 = "tf.Tanh"(%arg0) : (tensor<6xf16>) -> tensor<6xf16>
  return %0 : tensor<6xf16>
}

// CHECK-LABEL: @half_binary(
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg0) {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.cast"(%arg1) {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.add"(%[[V0]], %[[V1]])
// CHECK-NEXT: %[[V3:.*]] = "tfl.cast"(%[[V2]]) {{.*}} -> tensor<2xf16>
// CHECK-NEXT: return %[[V3]]
func.func @half_binary(%arg0: tensor<2xf16>, %arg1: tensor<2xf16>) -> tensor<2xf16> {
  %0 = "tf.AddV2"(%arg0, %arg1) : (tensor<2xf16>, tensor<2xf16>) -> tensor<2xf16>
  return %0 : tensor<2xf16>
}

// CHECK-LABEL: @half_select(
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg1) {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.cast"(%arg2) {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.select_v2"(%arg0, %[[V0]], %[[V1]])
// CHECK-NEXT: %[[V3:.*]] = "tfl.cast"(%[[V2]]) {{.*}} -> tensor<2xf16>
// CHECK-NEXT: return %[[V3]]
func.func @half_select(%arg0: tensor<2xi1>, %arg1: tensor<2xf16>, %arg2: tensor<2xf16>) -> tensor<2xf16> {
  %0 = "tf.SelectV2"(%arg0, %arg1, %arg2) : (tensor<2xi1>, tensor<2xf16>, tensor<2xf16>) -> tensor<2xf16>
  return %0 : tensor<2xf16>
}

// CHECK-LABEL: @equal_bytes(
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg0) {{.*}} -> tensor<4xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.cast"(%arg1) {{.*}} -> tensor<4xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.equal"(%[[V0]], %[[V1]])
// CHECK-NEXT: %[[V3:.*]] = "tfl.cast"(%[[V2]]) {{.*}} -> tensor<4xi1>
// CHECK-NEXT: return %[[V3]]
func.func @equal_bytes(%arg0: tensor<4xui8>, %arg1: tensor<4xui8>) -> tensor<4xi1> {
  %0 = "tf.Equal"(%arg0, %arg1) : (tensor<4xui8>, tensor<4xui8>) -> tensor<4xi1>
  return %0 : tensor<4xi1>
}

// CHECK-LABEL: @equal_shorts(
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg0) {{.*}} -> tensor<4xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.cast"(%arg1) {{.*}} -> tensor<4xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.equal"(%[[V0]], %[[V1]])
// CHECK-NEXT: %[[V3:.*]] = "tfl.cast"(%[[V2]]) {{.*}} -> tensor<4xi1>
// CHECK-NEXT: return %[[V3]]
func.func @equal_shorts(%arg0: tensor<4xi16>, %arg1: tensor<4xi16>) -> tensor<4xi1> {
  %0 = "tf.Equal"(%arg0, %arg1) : (tensor<4xi16>, tensor<4xi16>) -> tensor<4xi1>
  return %0 : tensor<4xi1>
}

// CHECK-LABEL: @unsigned_words(
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg0) {{.*}} -> tensor<4xi64>
// CHECK-NEXT: %[[V1:.*]] = "tfl.cast"(%arg1) {{.*}} -> tensor<4xi64>
// CHECK-NEXT: %[[V2:.*]] = "tfl.sub"(%[[V0]], %[[V1]])
// CHECK-NEXT: %[[V3:.*]] = "tfl.cast"(%[[V2]]) {{.*}} -> tensor<4xui32>
// CHECK-NEXT: return %[[V3]]
func.func @unsigned_words(%arg0: tensor<4xui32>, %arg1: tensor<4xui32>) -> tensor<4xui32> {
  %0 = "tf.Sub"(%arg0, %arg1) : (tensor<4xui32>, tensor<4xui32>) -> tensor<4xui32>
  return %0 : tensor<4xui32>
}

// CHECK-LABEL: @divide_unsigned_words(
// CHECK: "tfl.right_shift"(%arg0,
// CHECK: "tfl.div"{{.*}} -> tensor<4xi32>
// CHECK: "tfl.greater_equal"
// CHECK-NOT: "tf.
// CHECK: return
func.func @divide_unsigned_words(%arg0: tensor<4xui32>, %arg1: tensor<4xui32>) -> tensor<4xui32> {
  %0 = "tf.Div"(%arg0, %arg1) : (tensor<4xui32>, tensor<4xui32>) -> tensor<4xui32>
  return %0 : tensor<4xui32>
}

// CHECK-LABEL: @division_of_longs_stays(
// CHECK-NEXT: "tf.Div"
// CHECK-NEXT: return
func.func @division_of_longs_stays(%arg0: tensor<4xi64>, %arg1: tensor<4xi64>) -> tensor<4xi64> {
  %0 = "tf.Div"(%arg0, %arg1) : (tensor<4xi64>, tensor<4xi64>) -> tensor<4xi64>
  return %0 : tensor<4xi64>
}

// CHECK-LABEL: @half_softplus_is_widened_whole(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<1.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg0) {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<4.000000e+01> : tensor<f32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.minimum"(%[[V0]], %[[C1]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.exp"(%[[V1]])
// CHECK-NEXT: %[[V3:.*]] = "tfl.add"(%[[V2]], %[[C0]])
// CHECK-NEXT: %[[V4:.*]] = "tfl.log"(%[[V3]])
// CHECK-NEXT: %[[V5:.*]] = "tfl.minimum"(%[[V2]], %[[C0]])
// CHECK-NEXT: %[[V6:.*]] = "tfl.add"(%[[V5]], %[[C0]])
// CHECK-NEXT: %[[V7:.*]] = "tfl.sub"(%[[V6]], %[[C0]])
// CHECK-NEXT: %[[V8:.*]] = "tfl.sub"(%[[V5]], %[[V7]])
// CHECK-NEXT: %[[V9:.*]] = "tfl.add"(%[[V4]], %[[V8]])
// CHECK-NEXT: %[[V10:.*]] = "tfl.maximum"(%[[V0]], %[[V9]])
// CHECK-NEXT: %[[V11:.*]] = "tfl.cast"(%[[V10]]) {{.*}} -> tensor<2xf16>
// CHECK-NEXT: return %[[V11]]
func.func @half_softplus_is_widened_whole(%arg0: tensor<2xf16>) -> tensor<2xf16> {
  %0 = "tf.Softplus"(%arg0) : (tensor<2xf16>) -> tensor<2xf16>
  return %0 : tensor<2xf16>
}

// CHECK-LABEL: @half_slice(
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg0) {{.*}} -> tensor<4xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.slice"(%[[V0]], %arg1, %arg2) {{.*}} -> tensor<?xf32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.cast"(%[[V1]]) {{.*}} -> tensor<?xf16>
// CHECK-NEXT: return %[[V2]]
func.func @half_slice(%arg0: tensor<4xf16>, %arg1: tensor<1xi32>, %arg2: tensor<1xi32>) -> tensor<?xf16> {
  %0 = "tf.Slice"(%arg0, %arg1, %arg2) : (tensor<4xf16>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf16>
  return %0 : tensor<?xf16>
}

// CHECK-LABEL: @pad_of_booleans(
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg0) {{.*}} -> tensor<4xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.pad"(%[[V0]], %arg1)
// CHECK-NEXT: %[[V2:.*]] = "tfl.cast"(%[[V1]]) {{.*}} -> tensor<?xi1>
// CHECK-NEXT: return %[[V2]]
func.func @pad_of_booleans(%arg0: tensor<4xi1>, %arg1: tensor<1x2xi32>) -> tensor<?xi1> {
  %0 = "tf.Pad"(%arg0, %arg1) : (tensor<4xi1>, tensor<1x2xi32>) -> tensor<?xi1>
  return %0 : tensor<?xi1>
}

// CHECK-LABEL: @half_transpose(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 0]> : tensor<2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg0) {{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.transpose"(%[[V0]], %[[C0]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.cast"(%[[V1]]) {{.*}} -> tensor<3x2xf16>
// CHECK-NEXT: return %[[V2]]
func.func @half_transpose(%arg0: tensor<2x3xf16>) -> tensor<3x2xf16> {
  %c0 = arith.constant dense<[1, 0]> : tensor<2xi32>
  %0 = "tf.Transpose"(%arg0, %c0) : (tensor<2x3xf16>, tensor<2xi32>) -> tensor<3x2xf16>
  return %0 : tensor<3x2xf16>
}

// CHECK-LABEL: @half_concat(
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg0) {{.*}} -> tensor<2xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.cast"(%arg1) {{.*}} -> tensor<3xf32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.concatenation"(%[[V0]], %[[V1]]) <{axis = 0 : i32, fused_activation_function = "NONE"}>
// CHECK-NEXT: %[[V3:.*]] = "tfl.cast"(%[[V2]]) {{.*}} -> tensor<5xf16>
// CHECK-NEXT: return %[[V3]]
func.func @half_concat(%arg0: tensor<2xf16>, %arg1: tensor<3xf16>) -> tensor<5xf16> {
  %c0 = arith.constant dense<0> : tensor<i32>
  %0 = "tf.ConcatV2"(%arg0, %arg1, %c0) : (tensor<2xf16>, tensor<3xf16>, tensor<i32>) -> tensor<5xf16>
  return %0 : tensor<5xf16>
}

// CHECK-LABEL: @half_unpack(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg0) {{.*}} -> tensor<2x3xf32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.gather"(%[[V0]], %[[C0]]) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.cast"(%[[V1]]) {{.*}} -> tensor<3xf16>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[V3:.*]] = "tfl.gather"(%[[V0]], %[[C1]]) <{axis = 0 : i32, batch_dims = 0 : i32}>
// CHECK-NEXT: %[[V4:.*]] = "tfl.cast"(%[[V3]]) {{.*}} -> tensor<3xf16>
// CHECK-NEXT: return %[[V2]], %[[V4]]
func.func @half_unpack(%arg0: tensor<2x3xf16>) -> (tensor<3xf16>, tensor<3xf16>) {
  %0:2 = "tf.Unpack"(%arg0) : (tensor<2x3xf16>) -> (tensor<3xf16>, tensor<3xf16>)
  return %0#0, %0#1 : tensor<3xf16>, tensor<3xf16>
}

// CHECK-LABEL: @half_split(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.cast"(%arg0) {{.*}} -> tensor<4xf32>
// CHECK-NEXT: %[[V1:.*]]:2 = "tfl.split"(%[[C0]], %[[V0]]) <{num_splits = 2 : i32}>
// CHECK-NEXT: %[[V2:.*]] = "tfl.cast"(%[[V1]]#0) {{.*}} -> tensor<2xf16>
// CHECK-NEXT: %[[V3:.*]] = "tfl.cast"(%[[V1]]#1) {{.*}} -> tensor<2xf16>
// CHECK-NEXT: return %[[V2]], %[[V3]]
func.func @half_split(%arg0: tensor<4xf16>) -> (tensor<2xf16>, tensor<2xf16>) {
  %c0 = arith.constant dense<0> : tensor<i32>
  %0:2 = "tf.Split"(%c0, %arg0) : (tensor<i32>, tensor<4xf16>) -> (tensor<2xf16>, tensor<2xf16>)
  return %0#0, %0#1 : tensor<2xf16>, tensor<2xf16>
}

// CHECK-LABEL: @double_stays(
// CHECK-NOT: "tfl.
// CHECK: "tf.AddV2"
// CHECK-NEXT: return
func.func @double_stays(%arg0: tensor<2xf64>, %arg1: tensor<2xf64>) -> tensor<2xf64> {
  %0 = "tf.AddV2"(%arg0, %arg1) : (tensor<2xf64>, tensor<2xf64>) -> tensor<2xf64>
  return %0 : tensor<2xf64>
}
