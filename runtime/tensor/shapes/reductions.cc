#include "graft/runtime/tensor/shapes/reductions.h"

#include "graft/runtime/functions/lists.h"
#include "graft/runtime/tensor/shapes/sizes.h"

namespace graft {

Ints ReduceShape(const Ints& input, const Ints& axes, bool keep_dims) {
  if (!input) return Unranked(input);
  Ints kept = input;
  if (!axes.IsStatic()) {
    // An axis may be listed twice, so only a single one tells the rank.
    if (!keep_dims) {
      return axes.size() == 1 ? Repeat(kDynamic, input.size() - 1)
                              : Ints::Unknown();
    }
    for (int64_t& size : kept) size = size == 1 ? 1 : kDynamic;
    return kept;
  }
  for (int64_t axis : axes) {
    axis = Wrap(axis, input.size());
    if (axis < 0) return Ints::Conflict(kAxisOutOfRange);
    kept[axis] = 1;
  }
  return keep_dims ? kept : Without(input, axes);
}

Ints TopKShape(const Ints& input, int64_t k) {
  if (!input) return Unranked(input);
  if (input.empty() || IsBelow(k, 0) || IsBelow(input.back(), k)) {
    return Ints::Conflict("k does not fit the last axis");
  }
  return WithAt(input, -1, k);
}

}  // namespace graft
