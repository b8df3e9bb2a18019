#include "graft/runtime/tensor/shapes/sliding.h"

#include <algorithm>

#include "graft/runtime/tensor/shapes/sizes.h"

namespace graft {
namespace {

// Keeps the arithmetic on sizes from overflowing.
constexpr int64_t kMaxSlidingSize = (int64_t{1} << 31) - 1;

bool HasEntries(const Ints& list, int count, int64_t least) {
  return list && list.size() == count &&
         std::ranges::all_of(list, [&](int64_t entry) {
           return entry >= least && entry <= kMaxSlidingSize;
         });
}

int64_t Spread(int64_t size, int64_t step) {
  return size == 0 ? 0 : (size - 1) * step + 1;
}

}  // namespace

Ints SlidingShape(const Ints& input, const WindowGrid& sliding) {
  if (!input) return Unranked(input);
  const int rank = input.size();
  if (sliding.size && sliding.size.size() == rank && !sliding.size.IsStatic()) {
    return UnknownSizes(rank);
  }
  if (!HasEntries(sliding.size, rank, 0) ||
      !HasEntries(sliding.strides, rank, 1) ||
      !HasEntries(sliding.spacing, rank, 1) ||
      !HasEntries(sliding.dilations, rank, 1) ||
      !HasEntries(sliding.pads, 2 * rank, -kMaxSlidingSize)) {
    return Ints::Conflict("its window or padding does not fit the input");
  }
  Ints shape = UnknownSizes(rank);
  for (int i = 0; i < rank; ++i) {
    // An axis that it leaves alone keeps its symbol.
    if (sliding.size[i] == 1 && sliding.strides[i] == 1 &&
        sliding.spacing[i] == 1 && sliding.pads[2 * i] == 0 &&
        sliding.pads[2 * i + 1] == 0) {
      shape[i] = input[i];
    }
    if (!IsKnown(input[i]) || input[i] > kMaxSlidingSize) continue;
    const int64_t padded = Spread(input[i], sliding.spacing[i]) +
                           sliding.pads[2 * i] + sliding.pads[2 * i + 1];
    if (padded < 0) return Ints::Conflict("it crops more than there is");
    const int64_t span = Spread(sliding.size[i], sliding.dilations[i]);
    shape[i] = span > padded ? 0 : (padded - span) / sliding.strides[i] + 1;
  }
  return shape;
}

}  // namespace graft
