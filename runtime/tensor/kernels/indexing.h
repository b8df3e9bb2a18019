// The kernels of patterns/base/tensor/indexing.td, which read or write at
// computed indices.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_INDEXING_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_INDEXING_H_

#include "graft/runtime/ir/builder.h"

namespace graft::kernels {

Dense Gather(Builder& builder, Dense params, Dense indices, int64_t axis,
             int64_t batch_dims);
Dense GatherNd(Builder& builder, Dense params, Dense indices);
Dense Scatter(Builder& builder, Dense base, Dense indices, Dense updates,
              bool add);
Dense OneHot(Builder& builder, Dense indices, int64_t depth, Dense on,
             Dense off, int64_t axis);
Dense SetDiagonal(Builder& builder, Dense matrices, Dense diagonal);

Dense Roll(Builder& builder, Dense x, const Ints& shifts, const Ints& axes);
Dense MirrorPad(Builder& builder, Dense x, const Ints& pads, bool repeat_edge);
Dense Range(Builder& builder, Dense start, Dense limit, Dense delta);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_INDEXING_H_
