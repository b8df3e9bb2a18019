// RUN: graft-opt --tfl-legalize-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @explicit_padding(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{\[\[}}0, 0], [1, 0], [2, 1], [0, 0]]> : tensor<4x2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.pad"(%arg0, %[[C0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[3, 0, 1, 2]> : tensor<4xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.transpose"(%arg1, %[[C1]])
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0.000000e+00> : tensor<4xf32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.conv_2d"(%[[V0]], %[[V1]], %[[C2]]) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}>
// CHECK-NEXT: return %[[V2]]
func.func @explicit_padding(%arg0: tensor<1x6x6x2xf32>, %arg1: tensor<3x3x2x4xf32>) -> tensor<1x5x7x4xf32> {
  %0 = "tf.Conv2D"(%arg0, %arg1) {explicit_paddings = [0, 0, 1, 0, 2, 1, 0, 0], padding = "EXPLICIT", strides = [1, 1, 1, 1]} : (tensor<1x6x6x2xf32>, tensor<3x3x2x4xf32>) -> tensor<1x5x7x4xf32>
  return %0 : tensor<1x5x7x4xf32>
}

// CHECK-LABEL: @depthwise_explicit_padding(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{\[\[}}0, 0], [1, 0], [2, 1], [0, 0]]> : tensor<4x2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.pad"(%arg0, %[[C0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[1, 3, 3, 8]> : tensor<4xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.reshape"(%arg1, %[[C1]]) {{.*}} -> tensor<1x3x3x8xf32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0.000000e+00> : tensor<8xf32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.depthwise_conv_2d"(%[[V0]], %[[V1]], %[[C2]]) <{depth_multiplier = 4 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 1 : i32}>
// CHECK-NEXT: return %[[V2]]
func.func @depthwise_explicit_padding(%arg0: tensor<1x6x6x2xf32>, %arg1: tensor<3x3x2x4xf32>) -> tensor<1x5x7x8xf32> {
  %0 = "tf.DepthwiseConv2dNative"(%arg0, %arg1) {explicit_paddings = [0, 0, 1, 0, 2, 1, 0, 0], padding = "EXPLICIT", strides = [1, 1, 1, 1]} : (tensor<1x6x6x2xf32>, tensor<3x3x2x4xf32>) -> tensor<1x5x7x8xf32>
  return %0 : tensor<1x5x7x8xf32>
}

// CHECK-LABEL: @max_pool_explicit_padding(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{\[\[}}0, 0], [1, 0], [2, 1], [0, 0]]> : tensor<4x2xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0xFF800000> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.padv2"(%arg0, %[[C0]], %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.max_pool_2d"(%[[V0]]) <{filter_height = 3 : i32, filter_width = 3 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 2 : i32, stride_w = 2 : i32}>
// CHECK-NEXT: return %[[V1]]
func.func @max_pool_explicit_padding(%arg0: tensor<1x5x6x2xf32>) -> tensor<1x2x4x2xf32> {
  %0 = "tf.MaxPool"(%arg0) {explicit_paddings = [0, 0, 1, 0, 2, 1, 0, 0], ksize = [1, 3, 3, 1], padding = "EXPLICIT", strides = [1, 2, 2, 1]} : (tensor<1x5x6x2xf32>) -> tensor<1x2x4x2xf32>
  return %0 : tensor<1x2x4x2xf32>
}

// CHECK-LABEL: @padded_integer_pool_stays(
// CHECK: "tf.MaxPool"(%arg0
func.func @padded_integer_pool_stays(%arg0: tensor<1x4x4x1xi32>) -> tensor<1x5x5x1xi32> {
  %0 = "tf.MaxPool"(%arg0) {explicit_paddings = [0, 0, 1, 1, 1, 1, 0, 0], ksize = [1, 2, 2, 1], padding = "EXPLICIT", strides = [1, 1, 1, 1]} : (tensor<1x4x4x1xi32>) -> tensor<1x5x5x1xi32>
  return %0 : tensor<1x5x5x1xi32>
}

// CHECK-LABEL: @conv3d_transpose_with_same_padding(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1, 3, 4, 1, 1]> : tensor<5xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[1, 5, 4, 4, 1]> : tensor<5xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.no_value"() <{value}>
// CHECK-NEXT: %[[V1:.*]] = "tfl.conv_3d_transpose"(%[[C1]], %arg1, %arg0, %[[V0]]) <{dilation_d_factor = 1 : i32, dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_d = 1 : i32, stride_h = 2 : i32, stride_w = 1 : i32}>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[0, 1, 0, 1, 0]> : tensor<5xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.slice"(%[[V1]], %[[C2]], %[[C0]]) {{.*}} -> tensor<1x3x4x1x1xf32>
// CHECK-NEXT: return %[[V2]]
func.func @conv3d_transpose_with_same_padding(%arg0: tensor<1x3x2x1x1xf32>, %arg1: tensor<3x1x4x1x1xf32>) -> tensor<1x3x4x1x1xf32> {
  %c0 = arith.constant dense<[1, 3, 4, 1, 1]> : tensor<5xi32>
  %0 = "tf.Conv3DBackpropInputV2"(%c0, %arg1, %arg0) {padding = "SAME", strides = [1, 1, 2, 1, 1]} : (tensor<5xi32>, tensor<3x1x4x1x1xf32>, tensor<1x3x2x1x1xf32>) -> tensor<1x3x4x1x1xf32>
  return %0 : tensor<1x3x4x1x1xf32>
}

// CHECK-LABEL: @same_padding_that_skips_a_column(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<{{\[}}[0, 0], [1, 1], [0, 0], [0, 0]]> : tensor<4x2xi32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.pad"(%arg0, %[[C0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[3, 0, 1, 2]> : tensor<4xi32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.transpose"(%arg1, %[[C1]])
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<0.000000e+00> : tensor<1xf32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.conv_2d"(%[[V0]], %[[V1]], %[[C2]]) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 2 : i32}>
// CHECK-NEXT: return %[[V2]]
func.func @same_padding_that_skips_a_column(%arg0: tensor<?x3x2x1xf32>, %arg1: tensor<3x1x1x1xf32>) -> tensor<?x3x1x1xf32> {
  %0 = "tf.Conv2D"(%arg0, %arg1) {padding = "SAME", strides = [1, 1, 2, 1]} : (tensor<?x3x2x1xf32>, tensor<3x1x1x1xf32>) -> tensor<?x3x1x1xf32>
  return %0 : tensor<?x3x1x1xf32>
}

// CHECK-LABEL: @same_padding_of_unranked_image(
// CHECK-NEXT: %[[V0:.*]] = "tfl.shape"(%arg0)
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0, 2, 0, 0]> : tensor<4xi32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<1> : tensor<i32>
// CHECK-NEXT: %[[V1:.*]] = "tfl.sub"(%[[V0]], %[[C1]])
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<[1, 1, 2, 1]> : tensor<4xi32>
// CHECK-NEXT: %[[V2:.*]] = "tfl.floor_mod"(%[[V1]], %[[C2]])
// CHECK-NEXT: %[[V3:.*]] = "tfl.sub"(%[[C0]], %[[V2]])
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<0> : tensor<i32>
// CHECK-NEXT: %[[V4:.*]] = "tfl.maximum"(%[[V3]], %[[C3]])
// CHECK-NEXT: %[[C4:.*]] = arith.constant dense<2> : tensor<i32>
// CHECK-NEXT: %[[V5:.*]] = "tfl.floor_div"(%[[V4]], %[[C4]])
// CHECK-NEXT: %[[V6:.*]] = "tfl.sub"(%[[V4]], %[[V5]])
// CHECK-NEXT: %[[V7:.*]] = "tfl.pack"(%[[V5]], %[[V6]]) <{axis = 1 : i32, values_count = 2 : i32}>
// CHECK-NEXT: %[[V8:.*]] = "tfl.pad"(%arg0, %[[V7]])
// CHECK-NEXT: %[[C5:.*]] = arith.constant dense<[3, 0, 1, 2]> : tensor<4xi32>
// CHECK-NEXT: %[[V9:.*]] = "tfl.transpose"(%arg1, %[[C5]])
// CHECK-NEXT: %[[C6:.*]] = arith.constant dense<0.000000e+00> : tensor<1xf32>
// CHECK-NEXT: %[[V10:.*]] = "tfl.conv_2d"(%[[V8]], %[[V9]], %[[C6]]) <{dilation_h_factor = 1 : i32, dilation_w_factor = 1 : i32, fused_activation_function = "NONE", padding = "VALID", stride_h = 1 : i32, stride_w = 2 : i32}>
// CHECK-NEXT: return %[[V10]]
func.func @same_padding_of_unranked_image(%arg0: tensor<*xf32>, %arg1: tensor<3x1x1x1xf32>) -> tensor<?x?x?x1xf32> {
  %0 = "tf.Conv2D"(%arg0, %arg1) {padding = "SAME", strides = [1, 1, 2, 1]} : (tensor<*xf32>, tensor<3x1x1x1xf32>) -> tensor<?x?x?x1xf32>
  return %0 : tensor<?x?x?x1xf32>
}

// CHECK-LABEL: @unknown_filter_stays(
// CHECK-NOT: "tfl.
// CHECK: "tf.Conv2D"
// CHECK-NEXT: return
func.func @unknown_filter_stays(%arg0: tensor<1x3x2x1xf32>, %arg1: tensor<3x1x1x?xf32>) -> tensor<1x3x1x?xf32> {
  %0 = "tf.Conv2D"(%arg0, %arg1) {padding = "SAME", strides = [1, 1, 2, 1]} : (tensor<1x3x2x1xf32>, tensor<3x1x1x?xf32>) -> tensor<1x3x1x?xf32>
  return %0 : tensor<1x3x1x?xf32>
}
