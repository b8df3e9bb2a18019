// Shapes of matrix products.
#ifndef GRAFT_RUNTIME_TENSOR_SHAPES_PRODUCTS_H_
#define GRAFT_RUNTIME_TENSOR_SHAPES_PRODUCTS_H_

#include "graft/runtime/ir/ints.h"

namespace graft {

Ints MatMulShape(const Ints& a, const Ints& b, bool transpose_a,
                 bool transpose_b);
Ints FullyConnectedShape(const Ints& input, const Ints& weights,
                         bool keep_dims);

}  // namespace graft

#endif  // GRAFT_RUNTIME_TENSOR_SHAPES_PRODUCTS_H_
