// The kernels of patterns/base/tensor/encodings.td.

#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_ENCODINGS_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_ENCODINGS_H_

#include "graft/runtime/ir/builder.h"

namespace graft::kernels {

Dense Bitcast(Builder& builder, Dense x, Type type);
// By its definition, so for small matrices only.
Dense RealFourier(Builder& builder, Dense x, const Ints& lengths, Type type);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_ENCODINGS_H_
