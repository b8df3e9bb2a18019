// RUN: graft-check --run %s

// The right outputs are TensorFlow's.
// Input %arg0 (tensor<8xf32>) = [-0.5, 0.5, -0.12, 0.1, 0.3, 0.7, -0.9, 5]
// Input %arg1 (tensor<2xui8>) = [8, 100]
// Right output (tensor<8xf32>) = [-0.4, 0.4, -0.2, 0, 0.4, 0.8, -0.8, 1.4]
// Right output (tensor<8xf32>) = [-0.4, 0.6, -0.2, 0.2, 0.4, 0.8, -0.8, 1.4]
// Right output (tensor<2xui8>) = [1, 1]
func.func @main(%x: tensor<8xf32>, %shifts: tensor<2xui8>) -> (tensor<8xf32>, tensor<8xf32>, tensor<2xui8>) {
  %min = arith.constant dense<-1.4> : tensor<f32>
  %max = arith.constant dense<1.4> : tensor<f32>
  %byte = arith.constant dense<200> : tensor<ui8>
  %even = "tf.QuantizeAndDequantizeV4"(%x, %min, %max) {num_bits = 4, range_given = true, narrow_range = true, round_mode = "HALF_TO_EVEN"} : (tensor<8xf32>, tensor<f32>, tensor<f32>) -> tensor<8xf32>
  %up = "tf.QuantizeAndDequantizeV4"(%x, %min, %max) {num_bits = 4, range_given = true, narrow_range = true, round_mode = "HALF_UP"} : (tensor<8xf32>, tensor<f32>, tensor<f32>) -> tensor<8xf32>
  %shifted = "tf.RightShift"(%byte, %shifts) : (tensor<ui8>, tensor<2xui8>) -> tensor<2xui8>
  return %even, %up, %shifted : tensor<8xf32>, tensor<8xf32>, tensor<2xui8>
}
