// Kernels of ops on complex numbers, and on the bytes of elements.
#ifndef GRAFT_BASE_TENSOR_ENCODINGS_TD
#define GRAFT_BASE_TENSOR_ENCODINGS_TD

include "base/tensor/elementwise.td"
include "base/tensor/slices.td"

def BitcastKernel : KernelFn<"encodings",
    "The same bytes as elements of another type. Narrower ones gain a last axis, and wider ones use it up.",
    (ins TensorT:$x, TypeT:$type), "Bitcast", "$x, $type">;

class ComplexPartKernel<int part> : Define<(ins TensorT:$x, TypeT:$type), (UnpackKernel (BitcastKernel $x, $type), -1, part)>;
def RealKernel : ComplexPartKernel<0> { let summary = "The real parts, which have this type."; }
def ImagKernel : ComplexPartKernel<1> { let summary = "The imaginary parts, which have this type."; }
def ComplexAbsKernel : Define<(ins TensorT:$x, TypeT:$type),
    (CastKernel (UnaryKernel<"Sqrt"> (AddKernel (UnaryKernel<"Square"> (CastKernel (RealKernel $x, $type), F64)),
                                                (UnaryKernel<"Square"> (CastKernel (ImagKernel $x, $type), F64)))), $type)> {
  let summary = "The magnitudes, which have this type.";
}

def RealFourierKernel : KernelFn<"encodings",
    "The Fourier transform of real matrices, cut or padded to two lengths, without its redundant half.",
    (ins TensorT:$x, IntsT:$lengths, TypeT:$type), "RealFourier", "$x, $lengths, $type">;

#endif // GRAFT_BASE_TENSOR_ENCODINGS_TD
