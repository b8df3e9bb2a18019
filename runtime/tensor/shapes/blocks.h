// Shapes of ops that move blocks of pixels into the channels or the batch.
#ifndef GRAFT_RUNTIME_TENSOR_SHAPES_BLOCKS_H_
#define GRAFT_RUNTIME_TENSOR_SHAPES_BLOCKS_H_

#include <string_view>

#include "graft/runtime/ir/ints.h"

namespace graft {

Ints SpaceToDepthShape(const Ints& input, int64_t block,
                       std::string_view layout);
Ints DepthToSpaceShape(const Ints& input, int64_t block,
                       std::string_view layout);
Ints SpaceToBatchShape(const Ints& input, const Ints& block, const Ints& pads);
Ints BatchToSpaceShape(const Ints& input, const Ints& block, const Ints& crops);

}  // namespace graft

#endif  // GRAFT_RUNTIME_TENSOR_SHAPES_BLOCKS_H_
