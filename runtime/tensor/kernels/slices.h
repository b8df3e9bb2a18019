// The kernels of patterns/base/tensor/slices.td, which cut, join and pad.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_SLICES_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_SLICES_H_

#include "graft/runtime/ir/builder.h"
#include "graft/runtime/tensor/shapes/slices.h"

namespace graft::kernels {

Dense Slice(Builder& builder, Dense x, const Ints& begin, const Ints& size);
Dense StridedSlice(Builder& builder, Dense x, const SliceSpec& spec);
Dense Split(Builder& builder, Dense x, int64_t axis, const Ints& sizes,
            int64_t index);
Dense Unpack(Builder& builder, Dense x, int64_t axis, int64_t index);

Dense Concat(Builder& builder, Values parts, int64_t axis);
Dense Pack(Builder& builder, Values parts, int64_t axis);

Dense Pad(Builder& builder, Dense x, const Ints& pads, Dense value);
Dense ZeroPad(Builder& builder, Dense x, const Ints& pads);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_SLICES_H_
