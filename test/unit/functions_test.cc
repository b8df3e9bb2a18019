// Properties of the functions on shapes, against plain definitions.
#include <algorithm>
#include <numeric>
#include <vector>

#include "graft/engine/checker/generate/random.h"
#include "graft/runtime/functions/broadcast.h"
#include "graft/runtime/functions/permutation.h"
#include "gtest/gtest.h"

namespace graft {
namespace {

constexpr int kTrials = 5000;

class FunctionsTest : public testing::Test {
 protected:
  Ints RandomShape(int rank) {
    Ints shape;
    for (int i = 0; i < rank; ++i) shape.push_back(1 + random_.Below(3));
    return shape;
  }

  // Some of its entries count from the end.
  Ints RandomPermutation(int rank) {
    Ints perm = Ints::Filled(rank, 0);
    std::iota(perm.begin(), perm.end(), 0);
    random_.Shuffle(perm);
    for (int64_t& axis : perm) axis -= random_.Below(4) == 0 ? rank : 0;
    return perm;
  }

  Ints WithSomeUnknown(Ints shape) {
    for (int64_t& size : shape) size = random_.Below(3) == 0 ? kDynamic : size;
    return shape;
  }

  checker::Random random_{1};
};

// The offsets in the input of the elements of a transpose, in order.
std::vector<int64_t> TransposedOffsets(const Ints& shape, const Ints& perm) {
  std::vector<int64_t> offsets = {0};
  for (const int64_t axis : perm) {
    const int64_t stride = std::accumulate(
        shape.begin() + axis + 1, shape.end(), int64_t{1}, std::multiplies());
    std::vector<int64_t> longer;
    for (const int64_t offset : offsets) {
      for (int64_t i = 0; i < shape[axis]; ++i)
        longer.push_back(offset + (i * stride));
    }
    offsets = longer;
  }
  return offsets;
}

TEST_F(FunctionsTest, ComposeAndInvertFollowPermute) {
  for (int trial = 0; trial < kTrials; ++trial) {
    const int rank = random_.Below(11);
    const Ints list = RandomPermutation(rank);
    const Ints inner = RandomPermutation(rank);
    const Ints outer = RandomPermutation(rank);
    ASSERT_EQ(Permute(list, Compose(inner, outer)),
              Permute(Permute(list, inner), outer));
    ASSERT_EQ(Permute(Permute(list, inner), Invert(inner)), list);
  }
}

TEST_F(FunctionsTest, AReshapeIsATransposeOnlyIfNoElementMoves) {
  int found = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    const Ints from = RandomShape(random_.Below(6));
    const Ints to = Permute(from, RandomPermutation(from.size()));
    const Ints perm = ReshapeAsPermutation(from, to);
    if (!perm) continue;
    ++found;
    ASSERT_EQ(Permute(from, perm), to);
    ASSERT_TRUE(std::ranges::is_sorted(TransposedOffsets(from, perm)));
  }
  EXPECT_GT(found, kTrials / 4);
}

// Hiding sizes may make an answer unknown, but never changes it.
TEST_F(FunctionsTest, BroadcastsOfUnknownSizesAreSound) {
  int decided = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    const Ints a = RandomShape(random_.Below(4));
    const Ints b = RandomShape(random_.Below(4));
    const Ints both = Broadcast(a, b);
    ASSERT_EQ(BroadcastsInto(a, b), Truth(both == b));

    const Ints vague_a = WithSomeUnknown(a);
    const Ints vague_b = WithSomeUnknown(b);
    if (!both) continue;
    const Ints vague = Broadcast(vague_a, vague_b);
    ASSERT_EQ(vague.size(), both.size());
    for (int i = 0; i < both.size(); ++i)
      ASSERT_TRUE(!IsKnown(vague[i]) || vague[i] == both[i]);
    const Truth fits = BroadcastsInto(vague_a, vague_b);
    decided += IsKnown(fits) ? 1 : 0;
    ASSERT_TRUE(!IsKnown(fits) || fits == Truth(both == b));
  }
  EXPECT_GT(decided, kTrials / 4);
}

}  // namespace
}  // namespace graft
