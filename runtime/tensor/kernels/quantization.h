// The kernels of patterns/base/tensor/quantization.td. They compute in float,
// as the runtimes do, so that they round the same way. NaN has no quantized
// value.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_QUANTIZATION_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_QUANTIZATION_H_

#include "graft/runtime/ir/builder.h"

namespace graft::kernels {

Dense Quantize(Builder& builder, Dense x, Type type);
Dense Dequantize(Builder& builder, Dense x, Type type);
Dense FakeQuant(Builder& builder, Dense x, Dense min, Dense max, int64_t bits,
                bool narrow_range);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_QUANTIZATION_H_
