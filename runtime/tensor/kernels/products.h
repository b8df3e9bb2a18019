// The kernels of patterns/base/tensor/products.td.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_PRODUCTS_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_PRODUCTS_H_

#include <string_view>

#include "graft/runtime/ir/builder.h"

namespace graft::kernels {

Dense MatMul(Builder& builder, Dense a, Dense b, bool transpose_a,
             bool transpose_b);
Dense Einsum(Builder& builder, Values inputs, std::string_view equation);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_PRODUCTS_H_
