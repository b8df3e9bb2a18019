// Copies boxes of elements of any type, for the kernels that only move data.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_COPY_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_COPY_H_

#include "graft/runtime/kernels/elements.h"

namespace graft::kernels {

// Copies a box. `from` has elements as wide as those of `to`.
void CopyBox(const Ints& box, const Result& to, const View& to_view, Dense from,
             const View& from_view);

// A box of `x`, as a tensor of `shape`, which has as many elements.
Dense Extract(Builder& builder, Dense x, const Ints& box, const View& view,
              const Ints& shape);

// A result that starts as `x`, broadcast to `shape`.
Result StartFrom(Builder& builder, Dense x, const Ints& shape);

// `x` with every element stored. A kernel that visits them all asks for this,
// so that the pool's limit bounds its time too.
Dense Expand(Builder& builder, Dense x);

// The scalar that stands for 0 among such elements.
Dense ZeroOf(Builder& builder, Type element);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_COPY_H_
