// Kernels that move blocks of pixels into the channels or the batch, and back.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_BLOCKS_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_BLOCKS_H_

#include <string_view>

#include "graft/runtime/ir/builder.h"

namespace graft::kernels {

Dense SpaceToDepth(Builder& builder, Dense x, int64_t block,
                   std::string_view layout);
Dense DepthToSpace(Builder& builder, Dense x, int64_t block,
                   std::string_view layout);
Dense SpaceToBatch(Builder& builder, Dense x, const Ints& block,
                   const Ints& pads);
Dense BatchToSpace(Builder& builder, Dense x, const Ints& block,
                   const Ints& crops);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_BLOCKS_H_
