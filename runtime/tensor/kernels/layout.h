// The kernels of patterns/base/tensor/layout.td, which rearrange elements.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_LAYOUT_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_LAYOUT_H_

#include "graft/runtime/ir/builder.h"

namespace graft::kernels {

Dense Reshape(Builder& builder, Dense x, const Ints& shape);
Dense Retype(Builder& builder, Dense x, Type type);
Dense Transpose(Builder& builder, Dense x, const Ints& perm);
Dense BroadcastTo(Builder& builder, Dense x, const Ints& shape);
Dense Tile(Builder& builder, Dense x, const Ints& multiples);
Dense Reverse(Builder& builder, Dense x, const Ints& axes);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_LAYOUT_H_
