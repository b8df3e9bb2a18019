// RUN: graft-opt --tfl-prepare-tf --verify-fixpoint %s | FileCheck %s

// CHECK-LABEL: @fixed_range(
// CHECK-NEXT: %[[V0:.*]] = "tfl.quantize"(%arg0) {{.*}} -> tensor<4x8x!quant.uniform<u8:f32, 0.011764706112444401:85>>
// CHECK-NEXT: %[[V1:.*]] = "tfl.dequantize"(%[[V0]])
// CHECK-NEXT: return %[[V1]]
func.func @fixed_range(%arg0: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %0 = "tf.FakeQuantWithMinMaxArgs"(%arg0) {max = 2.0 : f32, min = -1.0 : f32} : (tensor<4x8xf32>) -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// CHECK-LABEL: @constant_range(
// CHECK-NEXT: %[[V0:.*]] = "tfl.quantize"(%arg0) {{.*}} -> tensor<4x8x!quant.uniform<u8:f32, 0.023529412224888802>>
// CHECK-NEXT: %[[V1:.*]] = "tfl.dequantize"(%[[V0]])
// CHECK-NEXT: return %[[V1]]
func.func @constant_range(%arg0: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %c0 = arith.constant dense<0.0> : tensor<f32>
  %c1 = arith.constant dense<6.0> : tensor<f32>
  %0 = "tf.FakeQuantWithMinMaxVars"(%arg0, %c0, %c1) : (tensor<4x8xf32>, tensor<f32>, tensor<f32>) -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// CHECK-LABEL: @range_is_nudged_to_hold_zero(
// CHECK-NEXT: %[[V0:.*]] = "tfl.quantize"(%arg0) {{.*}} -> tensor<4x8x!quant.uniform<u8:f32, 0.0099999997764825821>>
// CHECK-NEXT: %[[V1:.*]] = "tfl.dequantize"(%[[V0]])
// CHECK-NEXT: return %[[V1]]
func.func @range_is_nudged_to_hold_zero(%arg0: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %c0 = arith.constant dense<1.0> : tensor<f32>
  %c1 = arith.constant dense<3.55> : tensor<f32>
  %0 = "tf.FakeQuantWithMinMaxVars"(%arg0, %c0, %c1) : (tensor<4x8xf32>, tensor<f32>, tensor<f32>) -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// CHECK-LABEL: @per_channel(
// CHECK-NEXT: %[[V0:.*]] = "tfl.quantize"(%arg0) {{.*}} -> tensor<8x2x!quant.uniform<u8:f32:1, {0.0078431377187371254:127,0.023529412224888802:85}>>
// CHECK-NEXT: %[[V1:.*]] = "tfl.dequantize"(%[[V0]])
// CHECK-NEXT: return %[[V1]]
func.func @per_channel(%arg0: tensor<8x2xf32>) -> tensor<8x2xf32> {
  %c0 = arith.constant dense<[-1.0, -2.0]> : tensor<2xf32>
  %c1 = arith.constant dense<[1.0, 4.0]> : tensor<2xf32>
  %0 = "tf.FakeQuantWithMinMaxVarsPerChannel"(%arg0, %c0, %c1) : (tensor<8x2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<8x2xf32>
  return %0 : tensor<8x2xf32>
}

// CHECK-LABEL: @channel_of_zeros_is_clamped(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[0.000000e+00, -2.000000e+00]> : tensor<2xf32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<[0.000000e+00, 4.000000e+00]> : tensor<2xf32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Minimum"(%arg0, %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tf.Maximum"(%[[V0]], %[[C0]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.quantize"(%[[V1]]) {{.*}} -> tensor<8x2x!quant.uniform<u8:f32:1, {1.000000e+00,0.023529412224888802:85}>>
// CHECK-NEXT: %[[V3:.*]] = "tfl.dequantize"(%[[V2]])
// CHECK-NEXT: return %[[V3]]
func.func @channel_of_zeros_is_clamped(%arg0: tensor<8x2xf32>) -> tensor<8x2xf32> {
  %c0 = arith.constant dense<[0.0, -2.0]> : tensor<2xf32>
  %c1 = arith.constant dense<[0.0, 4.0]> : tensor<2xf32>
  %0 = "tf.FakeQuantWithMinMaxVarsPerChannel"(%arg0, %c0, %c1) : (tensor<8x2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<8x2xf32>
  return %0 : tensor<8x2xf32>
}

// CHECK-LABEL: @narrow_range_is_clamped(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<-1.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Maximum"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.quantize"(%[[V0]]) {{.*}} -> tensor<4x8x!quant.uniform<u8<1:255>:f32, 0.0078740157186985016:128>>
// CHECK-NEXT: %[[V2:.*]] = "tfl.dequantize"(%[[V1]])
// CHECK-NEXT: return %[[V2]]
func.func @narrow_range_is_clamped(%arg0: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %0 = "tf.FakeQuantWithMinMaxArgs"(%arg0) {max = 1.0 : f32, min = -1.0 : f32, narrow_range = true} : (tensor<4x8xf32>) -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// CHECK-LABEL: @four_bits_are_clamped(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<2.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Minimum"(%arg0, %[[C0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<-1.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V1:.*]] = "tf.Maximum"(%[[V0]], %[[C1]])
// CHECK-NEXT: %[[V2:.*]] = "tfl.quantize"(%[[V1]]) {{.*}} -> tensor<4x8x!quant.uniform<u8<0:15>:f32, 0.20000000298023224:5>>
// CHECK-NEXT: %[[V3:.*]] = "tfl.dequantize"(%[[V2]])
// CHECK-NEXT: return %[[V3]]
func.func @four_bits_are_clamped(%arg0: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %0 = "tf.FakeQuantWithMinMaxArgs"(%arg0) {max = 2.0 : f32, min = -1.0 : f32, num_bits = 4} : (tensor<4x8xf32>) -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// CHECK-LABEL: @weights_need_no_clamp(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[-1.270000e+00, 5.000000e-01, 1.000000e+00]> : tensor<3xf32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.quantize"(%[[C0]]) {{.*}} -> tensor<3x!quant.uniform<u8<1:255>:f32, 0.0099999997764825821:128>>
// CHECK-NEXT: %[[V1:.*]] = "tfl.dequantize"(%[[V0]])
// CHECK-NEXT: %[[V2:.*]] = "tf.Mul"(%arg0, %[[V1]])
// CHECK-NEXT: return %[[V2]]
func.func @weights_need_no_clamp(%arg0: tensor<3xf32>) -> tensor<3xf32> {
  %c0 = arith.constant dense<[-3.0, 0.5, 1.0]> : tensor<3xf32>
  %c1 = arith.constant dense<-1.27> : tensor<f32>
  %c2 = arith.constant dense<1.27> : tensor<f32>
  %0 = "tf.FakeQuantWithMinMaxVars"(%c0, %c1, %c2) {narrow_range = true} : (tensor<3xf32>, tensor<f32>, tensor<f32>) -> tensor<3xf32>
  %1 = "tf.Mul"(%arg0, %0) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// CHECK-LABEL: @sixteen_symmetric_bits(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<-2.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Maximum"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tfl.quantize"(%[[V0]]) {{.*}} -> tensor<4x8x!quant.uniform<i16<-32767:32767>:f32, 6.1037018895149231e-05>>
// CHECK-NEXT: %[[V2:.*]] = "tfl.dequantize"(%[[V1]])
// CHECK-NEXT: return %[[V2]]
func.func @sixteen_symmetric_bits(%arg0: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %0 = "tf.FakeQuantWithMinMaxArgs"(%arg0) {max = 2.0 : f32, min = -2.0 : f32, narrow_range = true, num_bits = 16} : (tensor<4x8xf32>) -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// CHECK-LABEL: @sixteen_bits_with_zero_point_stay(
// CHECK-NEXT: %[[V0:.*]] = "tf.FakeQuantWithMinMaxArgs"(%arg0)
// CHECK-NEXT: return %[[V0]]
func.func @sixteen_bits_with_zero_point_stay(%arg0: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %0 = "tf.FakeQuantWithMinMaxArgs"(%arg0) {max = 2.0 : f32, min = 0.0 : f32, num_bits = 16} : (tensor<4x8xf32>) -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// CHECK-LABEL: @computed_range_stays(
// CHECK: "tf.FakeQuantWithMinMaxVars"
func.func @computed_range_stays(%arg0: tensor<4xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<4xf32> {
  %0 = "tf.FakeQuantWithMinMaxVars"(%arg0, %arg1, %arg2) : (tensor<4xf32>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: @wrapped_vars(
// CHECK-NEXT: %[[V0:.*]] = "tfl.quantize"(%arg0) {{.*}} -> tensor<2x2x!quant.uniform<u8:f32, 0.0099999997764825821>>
// CHECK-NEXT: %[[V1:.*]] = "tfl.dequantize"(%[[V0]])
// CHECK-NEXT: return %[[V1]]
func.func @wrapped_vars(%arg0: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %min = arith.constant dense<0.0> : tensor<f32>
  %max = arith.constant dense<2.55> : tensor<f32>
  %0 = "tfl.custom_tf"(%arg0, %min, %max) ({
  ^bb0(%x: tensor<*xf32>, %low: tensor<*xf32>, %high: tensor<*xf32>):
    %1 = "tf.FakeQuantWithMinMaxVars"(%x, %low, %high) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
    "tfl.yield"(%1) : (tensor<*xf32>) -> ()
  }) : (tensor<2x2xf32>, tensor<f32>, tensor<f32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: @wrapped_vars_with_cast(
// CHECK-NEXT: %[[V0:.*]] = "tfl.quantize"(%arg0) {{.*}} -> tensor<2x2x!quant.uniform<u8:f32, 0.0099999997764825821>>
// CHECK-NEXT: %[[V1:.*]] = "tfl.dequantize"(%[[V0]])
// CHECK-NEXT: return %[[V1]]
func.func @wrapped_vars_with_cast(%arg0: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %min = arith.constant dense<0.0> : tensor<f32>
  %max = arith.constant dense<2.55> : tensor<f32>
  %0 = "tfl.custom_tf"(%arg0, %min, %max) ({
  ^bb0(%x: tensor<2x2xf32>, %low: tensor<f32>, %high: tensor<f32>):
    %1 = "tf.FakeQuantWithMinMaxVars"(%x, %low, %high) : (tensor<2x2xf32>, tensor<f32>, tensor<f32>) -> tensor<2x2xf32>
    %2 = "tf.Cast"(%1) : (tensor<2x2xf32>) -> tensor<*xf32>
    "tfl.yield"(%2) : (tensor<*xf32>) -> ()
  }) : (tensor<2x2xf32>, tensor<f32>, tensor<f32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: @wrapped_per_channel(
// CHECK-NEXT: %[[V0:.*]] = "tfl.quantize"(%arg0) {{.*}} -> tensor<2x2x!quant.uniform<u8:f32:1, {0.0099999997764825821,0.0099999997764825821}>>
// CHECK-NEXT: %[[V1:.*]] = "tfl.dequantize"(%[[V0]])
// CHECK-NEXT: return %[[V1]]
func.func @wrapped_per_channel(%arg0: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %min = arith.constant dense<0.0> : tensor<2xf32>
  %max = arith.constant dense<2.55> : tensor<2xf32>
  %0 = "tfl.custom_tf"(%arg0, %min, %max) ({
  ^bb0(%x: tensor<*xf32>, %low: tensor<*xf32>, %high: tensor<*xf32>):
    %1 = "tf.FakeQuantWithMinMaxVarsPerChannel"(%x, %low, %high) : (tensor<*xf32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
    "tfl.yield"(%1) : (tensor<*xf32>) -> ()
  }) : (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: @wrapped_per_channel_with_cast(
// CHECK-NEXT: %[[V0:.*]] = "tfl.quantize"(%arg0) {{.*}} -> tensor<2x2x!quant.uniform<u8:f32:1, {0.0099999997764825821,0.0099999997764825821}>>
// CHECK-NEXT: %[[V1:.*]] = "tfl.dequantize"(%[[V0]])
// CHECK-NEXT: return %[[V1]]
func.func @wrapped_per_channel_with_cast(%arg0: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %min = arith.constant dense<0.0> : tensor<2xf32>
  %max = arith.constant dense<2.55> : tensor<2xf32>
  %0 = "tfl.custom_tf"(%arg0, %min, %max) ({
  ^bb0(%x: tensor<2x2xf32>, %low: tensor<2xf32>, %high: tensor<2xf32>):
    %1 = "tf.FakeQuantWithMinMaxVarsPerChannel"(%x, %low, %high) : (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
    %2 = "tf.Identity"(%1) : (tensor<2x2xf32>) -> tensor<*xf32>
    "tfl.yield"(%2) : (tensor<*xf32>) -> ()
  }) : (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: @wrapped_args(
// CHECK-NEXT: %[[V0:.*]] = "tfl.quantize"(%arg0) {{.*}} -> tensor<2x2x!quant.uniform<u8:f32, 0.0099999997764825821>>
// CHECK-NEXT: %[[V1:.*]] = "tfl.dequantize"(%[[V0]])
// CHECK-NEXT: return %[[V1]]
func.func @wrapped_args(%arg0: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = "tfl.custom_tf"(%arg0) ({
  ^bb0(%x: tensor<*xf32>):
    %1 = "tf.FakeQuantWithMinMaxArgs"(%x) {max = 2.55 : f32, min = 0.0 : f32} : (tensor<*xf32>) -> tensor<*xf32>
    "tfl.yield"(%1) : (tensor<*xf32>) -> ()
  }) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: @wrapped_args_with_cast(
// CHECK-NEXT: %[[V0:.*]] = "tfl.quantize"(%arg0) {{.*}} -> tensor<2x2x!quant.uniform<u8:f32, 0.0099999997764825821>>
// CHECK-NEXT: %[[V1:.*]] = "tfl.dequantize"(%[[V0]])
// CHECK-NEXT: return %[[V1]]
func.func @wrapped_args_with_cast(%arg0: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %0 = "tfl.custom_tf"(%arg0) ({
  ^bb0(%x: tensor<2x2xf32>):
    %1 = "tf.FakeQuantWithMinMaxArgs"(%x) {max = 2.55 : f32, min = 0.0 : f32} : (tensor<2x2xf32>) -> tensor<2x2xf32>
    %2 = "tf.Identity"(%1) : (tensor<2x2xf32>) -> tensor<*xf32>
    "tfl.yield"(%2) : (tensor<*xf32>) -> ()
  }) : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: @signed_levels(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<2.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Mul"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tf.Round"(%[[V0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<-1.280000e+02> : tensor<f32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<1.270000e+02> : tensor<f32>
// CHECK-NEXT: %[[V2:.*]] = "tf.ClipByValue"(%[[V1]], %[[C1]], %[[C2]])
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<5.000000e-01> : tensor<f32>
// CHECK-NEXT: %[[V3:.*]] = "tf.Mul"(%[[V2]], %[[C3]])
// CHECK-NEXT: %[[V4:.*]] = "tfl.quantize"(%[[V3]]) {{.*}} -> tensor<4x8x!quant.uniform<u8:f32, 5.000000e-01:128>>
// CHECK-NEXT: %[[V5:.*]] = "tfl.dequantize"(%[[V4]])
// CHECK-NEXT: return %[[V5]]
func.func @signed_levels(%arg0: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %c0 = arith.constant dense<-1.0> : tensor<f32>
  %c1 = arith.constant dense<63.5> : tensor<f32>
  %0 = "tf.QuantizeAndDequantizeV4"(%arg0, %c0, %c1) {range_given = true} : (tensor<4x8xf32>, tensor<f32>, tensor<f32>) -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// CHECK-LABEL: @unsigned_levels(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<4.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Mul"(%arg0, %[[C0]])
// CHECK-NEXT: %[[V1:.*]] = "tf.Round"(%[[V0]])
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<0.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<2.550000e+02> : tensor<f32>
// CHECK-NEXT: %[[V2:.*]] = "tf.ClipByValue"(%[[V1]], %[[C1]], %[[C2]])
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<2.500000e-01> : tensor<f32>
// CHECK-NEXT: %[[V3:.*]] = "tf.Mul"(%[[V2]], %[[C3]])
// CHECK-NEXT: %[[V4:.*]] = "tfl.quantize"(%[[V3]]) {{.*}} -> tensor<4x8x!quant.uniform<u8:f32, 2.500000e-01>>
// CHECK-NEXT: %[[V5:.*]] = "tfl.dequantize"(%[[V4]])
// CHECK-NEXT: return %[[V5]]
func.func @unsigned_levels(%arg0: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %c0 = arith.constant dense<-1.0> : tensor<f32>
  %c1 = arith.constant dense<63.75> : tensor<f32>
  %0 = "tf.QuantizeAndDequantizeV4"(%arg0, %c0, %c1) {range_given = true, signed_input = false} : (tensor<4x8xf32>, tensor<f32>, tensor<f32>) -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// CHECK-LABEL: @measured_range_stays(
// CHECK: "tf.QuantizeAndDequantizeV4"
func.func @measured_range_stays(%arg0: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %c0 = arith.constant dense<-1.0> : tensor<f32>
  %c1 = arith.constant dense<63.5> : tensor<f32>
  %0 = "tf.QuantizeAndDequantizeV4"(%arg0, %c0, %c1) {range_given = false} : (tensor<4x8xf32>, tensor<f32>, tensor<f32>) -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// CHECK-LABEL: @empty_range_of_levels_stays(
// CHECK: "tf.QuantizeAndDequantizeV4"
func.func @empty_range_of_levels_stays(%arg0: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %c0 = arith.constant dense<0.0> : tensor<f32>
  %c1 = arith.constant dense<0.0> : tensor<f32>
  %0 = "tf.QuantizeAndDequantizeV4"(%arg0, %c0, %c1) {range_given = true} : (tensor<4x8xf32>, tensor<f32>, tensor<f32>) -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// CHECK-LABEL: @infinite_range_stays(
// CHECK: "tf.QuantizeAndDequantizeV4"
func.func @infinite_range_stays(%arg0: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %c0 = arith.constant dense<1.0> : tensor<f32>
  %c1 = arith.constant dense<0x7F800000> : tensor<f32>
  %0 = "tf.QuantizeAndDequantizeV4"(%arg0, %c0, %c1) {range_given = true} : (tensor<4x8xf32>, tensor<f32>, tensor<f32>) -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// CHECK-LABEL: @too_many_levels_stay(
// CHECK: "tf.QuantizeAndDequantizeV4"
func.func @too_many_levels_stay(%arg0: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %c0 = arith.constant dense<-1.0> : tensor<f32>
  %c1 = arith.constant dense<63.5> : tensor<f32>
  %0 = "tf.QuantizeAndDequantizeV4"(%arg0, %c0, %c1) {num_bits = 24, range_given = true} : (tensor<4x8xf32>, tensor<f32>, tensor<f32>) -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// CHECK-LABEL: @range_per_axis_stays(
// CHECK: "tf.QuantizeAndDequantizeV4"
func.func @range_per_axis_stays(%arg0: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %c0 = arith.constant dense<-1.0> : tensor<8xf32>
  %c1 = arith.constant dense<63.5> : tensor<8xf32>
  %0 = "tf.QuantizeAndDequantizeV4"(%arg0, %c0, %c1) {axis = 1, range_given = true} : (tensor<4x8xf32>, tensor<8xf32>, tensor<8xf32>) -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// CHECK-LABEL: @too_many_ranges(
// CHECK: "tf.FakeQuantWithMinMaxVars"
func.func @too_many_ranges(%x: tensor<?xf32>) -> tensor<?xf32> {
  %min = arith.constant dense<0.0> : tensor<1000000000000xf32>
  %max = arith.constant dense<1.0> : tensor<1000000000000xf32>
  %0 = "tf.FakeQuantWithMinMaxVars"(%x, %min, %max) : (tensor<?xf32>, tensor<1000000000000xf32>, tensor<1000000000000xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @constant_is_rounded_first(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<[1.270000e+02, 0.000000e+00, 1.000000e+00]> : tensor<3xf32>
// CHECK-NEXT: %[[V0:.*]] = "tfl.quantize"(%[[C0]]) {{.*}} -> tensor<3x!quant.uniform<u8:f32, 1.000000e+00:128>>
// CHECK-NEXT: %[[V1:.*]] = "tfl.dequantize"(%[[V0]])
// CHECK-NEXT: return %[[V1]]
func.func @constant_is_rounded_first() -> tensor<3xf32> {
  %c0 = arith.constant dense<[3.0e+09, -0.5, 1.2]> : tensor<3xf32>
  %0 = "tf.FakeQuantWithMinMaxArgs"(%c0) {max = 127.0 : f32, min = -128.0 : f32} : (tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// CHECK-LABEL: @ties_round_up(
// CHECK-NEXT: %[[C0:.*]] = arith.constant dense<5.000000e-01> : tensor<f32>
// CHECK-NEXT: %[[C1:.*]] = arith.constant dense<2.000000e+00> : tensor<f32>
// CHECK-NEXT: %[[V0:.*]] = "tf.Mul"(%arg0, %[[C1]])
// CHECK-NEXT: %[[V1:.*]] = "tf.AddV2"(%[[V0]], %[[C0]])
// CHECK-NEXT: %[[V2:.*]] = "tf.Floor"(%[[V1]])
// CHECK-NEXT: %[[C2:.*]] = arith.constant dense<-1.280000e+02> : tensor<f32>
// CHECK-NEXT: %[[C3:.*]] = arith.constant dense<1.270000e+02> : tensor<f32>
// CHECK-NEXT: %[[V3:.*]] = "tf.ClipByValue"(%[[V2]], %[[C2]], %[[C3]])
// CHECK-NEXT: %[[V4:.*]] = "tf.Mul"(%[[V3]], %[[C0]])
// CHECK-NEXT: %[[V5:.*]] = "tfl.quantize"(%[[V4]]) {{.*}} -> tensor<4x!quant.uniform<u8:f32, 5.000000e-01:128>>
// CHECK-NEXT: %[[V6:.*]] = "tfl.dequantize"(%[[V5]])
// CHECK-NEXT: return %[[V6]]
func.func @ties_round_up(%arg0: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = arith.constant dense<-64.0> : tensor<f32>
  %c1 = arith.constant dense<63.5> : tensor<f32>
  %0 = "tf.QuantizeAndDequantizeV4"(%arg0, %c0, %c1) {range_given = true, round_mode = "HALF_UP"} : (tensor<4xf32>, tensor<f32>, tensor<f32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
