#include "graft/runtime/tensor/shapes/blocks.h"

#include "graft/runtime/functions/forms.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/permutation.h"
#include "graft/runtime/tensor/shapes/layout.h"
#include "graft/runtime/tensor/shapes/sizes.h"

namespace graft {
namespace {

constexpr char kBadBlock[] = "the block does not fit the input";

// Each size times `up`, and divided by `down`.
Ints Rescale(const Ints& input, const Ints& up, const Ints& down) {
  Ints shape = RankedShape(input, up.size());
  for (int i = 0; i < shape.size(); ++i) {
    if (LeavesRemainder(shape[i], down[i])) return Ints::Conflict(kBadBlock);
    shape[i] = MultiplySizes(DivideSizes(shape[i], down[i]), up[i]);
  }
  return shape;
}

Ints DepthShape(const Ints& input, int64_t block, std::string_view layout,
                bool to_depth) {
  const Ints perm = ChannelsLast(layout);
  if (perm.size() != 4) return Ints::Unknown();
  if (IsBelow(block, 1)) return Ints::Conflict(kBadBlock);
  const Ints space = Permute({1, block, block, 1}, Invert(perm));
  const Ints depth =
      Permute({1, 1, 1, MultiplySizes(block, block)}, Invert(perm));
  return to_depth ? Rescale(input, depth, space) : Rescale(input, space, depth);
}

Ints BatchShape(const Ints& input, const Ints& block, const Ints& margins,
                bool to_batch) {
  if (!input) return Unranked(input);
  if (!block) return UnknownSizes(input.size());
  const Ints pairs = RankedShape(margins, 2 * int64_t{block.size()});
  if (block.size() >= input.size() || AnyBelow(block, 1) || !pairs ||
      AnyBelow(pairs, 0)) {
    return Ints::Conflict(kBadBlock);
  }
  const Ints space =
      Join({{1}, block, Repeat(1, input.size() - block.size() - 1)});
  const Ints batch = WithAt(Repeat(1, input.size()), 0, Product(block));
  Ints shape = to_batch ? input : Rescale(input, space, batch);
  if (!shape) return shape;
  for (int i = 0; i < pairs.size(); ++i) {
    const int64_t margin =
        to_batch || !IsKnown(pairs[i]) ? pairs[i] : -pairs[i];
    shape[1 + i / 2] = AddSizes(shape[1 + i / 2], margin);
  }
  return to_batch ? Rescale(shape, batch, space) : GivenShape(shape);
}

}  // namespace

Ints SpaceToDepthShape(const Ints& input, int64_t block,
                       std::string_view layout) {
  return DepthShape(input, block, layout, /*to_depth=*/true);
}

Ints DepthToSpaceShape(const Ints& input, int64_t block,
                       std::string_view layout) {
  return DepthShape(input, block, layout, /*to_depth=*/false);
}

Ints SpaceToBatchShape(const Ints& input, const Ints& block, const Ints& pads) {
  return BatchShape(input, block, pads, /*to_batch=*/true);
}

Ints BatchToSpaceShape(const Ints& input, const Ints& block,
                       const Ints& crops) {
  return BatchShape(input, block, crops, /*to_batch=*/false);
}

}  // namespace graft
