// The kernels of patterns/base/tensor/segments.td.

#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_SEGMENTS_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_SEGMENTS_H_

#include "graft/runtime/ir/builder.h"
#include "graft/runtime/tensor/kernels/operations.h"

namespace graft::kernels {

// `op` is kAdd, kMul, kMinimum or kMaximum. Of no rows, the last two give the
// largest and the lowest finite number.
Dense Segment(Builder& builder, BinaryOp op, Dense x, Dense ids, int64_t count);
Dense SortedSegmentSum(Builder& builder, Dense x, Dense ids);

Dense ReverseSequence(Builder& builder, Dense x, const Ints& lengths,
                      int64_t sequence_axis, int64_t batch_axis);
Dense UpdateSlice(Builder& builder, Dense x, Dense update, const Ints& start);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_SEGMENTS_H_
