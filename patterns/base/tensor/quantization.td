// Kernels that quantize and dequantize.
#ifndef GRAFT_BASE_TENSOR_QUANTIZATION_TD
#define GRAFT_BASE_TENSOR_QUANTIZATION_TD

include "base/tensor/function.td"

def QuantizeKernel : KernelFn<"quantization", "Floats or quantized elements, as those of a quantized type.",
    (ins TensorT:$x, TypeT:$type), "Quantize", "$x, $type">;
def DequantizeKernel : KernelFn<"quantization", "Quantized elements or narrow floats, as those of a float type.",
    (ins TensorT:$x, TypeT:$type), "Dequantize", "$x, $type">;
def FakeQuantKernel : KernelFn<"quantization",
    "Floats, rounded to a grid from `min` to `max` that is nudged to hold 0. Vectors give a grid for each index of the last axis.",
    (ins TensorT:$x, TensorT:$min, TensorT:$max, IntT:$bits, BoolT:$narrowRange),
    "FakeQuant", "$x, $min, $max, $bits, $narrowRange"> {
  let domains = [(PickRankBetween $min, 0, 1), (PickBetween $min, -8, 1), (PickShapeLike $max, $min),
                 (PickBetween $max, 0, 8), (PickOneOf $bits, 8, 8, 2, 4, 7, 9, 16)];
}

#endif // GRAFT_BASE_TENSOR_QUANTIZATION_TD
