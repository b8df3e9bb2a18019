// The kernels of patterns/base/tensor/reductions.td. Totals are formed in 64
// bits.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_REDUCTIONS_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_REDUCTIONS_H_

#include "graft/runtime/ir/builder.h"
#include "graft/runtime/tensor/kernels/operations.h"

namespace graft::kernels {

// `op` is kAdd, kMul, kMinimum or kMaximum.
Dense Reduce(Builder& builder, BinaryOp op, Dense x, const Ints& axes,
             bool keep_dims);
Dense Scan(Builder& builder, BinaryOp op, Dense x, int64_t axis, bool exclusive,
           bool reverse);
Dense Mean(Builder& builder, Dense x, const Ints& axes, bool keep_dims);
Dense LocalResponseNorm(Builder& builder, Dense x, int64_t radius, double bias,
                        double alpha, double beta);

// In these NaN comes first, and of equal elements the earlier one. The indices
// have the element type of `index`.
Dense ArgMax(Builder& builder, Dense x, int64_t axis, Type index);
Dense ArgMin(Builder& builder, Dense x, int64_t axis, Type index);
Dense TopKIndices(Builder& builder, Dense x, int64_t k, Type index);
Dense TopK(Builder& builder, Dense x, int64_t k);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_REDUCTIONS_H_
