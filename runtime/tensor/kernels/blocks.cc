#include "graft/runtime/tensor/kernels/blocks.h"

#include "graft/runtime/functions/forms.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/permutation.h"
#include "graft/runtime/kernels/elements.h"
#include "graft/runtime/tensor/kernels/layout.h"
#include "graft/runtime/tensor/kernels/slices.h"
#include "graft/runtime/tensor/shapes/blocks.h"
#include "graft/runtime/tensor/shapes/layout.h"

namespace graft::kernels {
namespace {

// Splits the axes into `parts`, permutes those, and joins them into `shape`.
Dense Regroup(Builder& builder, Dense x, const Ints& parts, const Ints& perm,
              const Ints& shape) {
  return Reshape(builder, Transpose(builder, Reshape(builder, x, parts), perm),
                 shape);
}

Dense MoveDepth(Builder& builder, Dense x, const Ints& shape, int64_t block,
                std::string_view layout) {
  if (!ResultType(builder, shape, ElementOf(x))) return {};
  const Ints perm = ChannelsLast(layout);
  const Ints from = Permute(Dims(x), perm);
  const Ints to = Permute(shape, perm);
  const bool to_depth = to[3] > from[3];
  const Ints parts = to_depth
                         ? Ints{to[0], to[1], block, to[2], block, from[3]}
                         : Ints{to[0], from[1], from[2], block, block, to[3]};
  const Dense moved = Regroup(builder, Transpose(builder, x, perm), parts,
                              {0, 1, 3, 2, 4, 5}, to);
  return Transpose(builder, moved, Invert(perm));
}

// How the axes of blocked space, [batch, count, block, count, block..., rest],
// become those of the batch, [block..., batch, count..., rest].
struct Blocking {
  Ints parts;
  Ints perm;
};
Blocking BlockSpace(int64_t batch, const Ints& batched, const Ints& block) {
  Ints parts = {batch};
  Ints block_axes;
  Ints count_axes;
  for (int i = 0; i < block.size(); ++i) {
    count_axes.push_back(parts.size());
    parts.push_back(batched[1 + i]);
    block_axes.push_back(parts.size());
    parts.push_back(block[i]);
  }
  const int64_t rest_axis = parts.size();
  parts.push_back(Product(Drop(batched, 1 + block.size())));
  return {parts, Join({block_axes, {0}, count_axes, {rest_axis}})};
}

}  // namespace

Dense SpaceToDepth(Builder& builder, Dense x, int64_t block,
                   std::string_view layout) {
  return MoveDepth(builder, x, SpaceToDepthShape(Dims(x), block, layout), block,
                   layout);
}

Dense DepthToSpace(Builder& builder, Dense x, int64_t block,
                   std::string_view layout) {
  return MoveDepth(builder, x, DepthToSpaceShape(Dims(x), block, layout), block,
                   layout);
}

Dense SpaceToBatch(Builder& builder, Dense x, const Ints& block,
                   const Ints& pads) {
  const Ints shape = SpaceToBatchShape(Dims(x), block, pads);
  if (!ResultType(builder, shape, ElementOf(x))) return {};
  const Ints all_pads =
      Join({{0, 0}, pads, Repeat(0, 2 * shape.size() - 2 - pads.size())});
  const Blocking blocking = BlockSpace(x.type().dims()[0], shape, block);
  return Regroup(builder, ZeroPad(builder, x, all_pads), blocking.parts,
                 blocking.perm, shape);
}

Dense BatchToSpace(Builder& builder, Dense x, const Ints& block,
                   const Ints& crops) {
  const Ints shape = BatchToSpaceShape(Dims(x), block, crops);
  if (!ResultType(builder, shape, ElementOf(x))) return {};
  const Blocking blocking = BlockSpace(shape[0], Dims(x), block);
  const Dense whole = Regroup(
      builder, x, Permute(blocking.parts, blocking.perm), Invert(blocking.perm),
      BatchToSpaceShape(Dims(x), block, Repeat(0, crops.size())));
  Ints begin = Repeat(0, shape.size());
  for (int64_t i = 0; i < block.size(); ++i) begin[1 + i] = crops[2 * i];
  return Slice(builder, whole, begin, shape);
}

}  // namespace graft::kernels
