// Shape functions and kernels, for the definitions of ops on tensors.
#ifndef GRAFT_BASE_TENSOR_TD
#define GRAFT_BASE_TENSOR_TD

include "base/tensor/elementwise.td"
include "base/tensor/function.td"
include "base/tensor/indexing.td"
include "base/tensor/layout.td"
include "base/tensor/normalization.td"
include "base/tensor/products.td"
include "base/tensor/quantization.td"
include "base/tensor/reductions.td"
include "base/tensor/slices.td"
include "base/tensor/spelled_attrs.td"
include "base/tensor/windows.td"

#endif // GRAFT_BASE_TENSOR_TD
