// Holds the functions that cross a reshape to the order of elements itself, on
// random shapes of one size.
#include "graft/runtime/functions/regrouping.h"

#include <algorithm>
#include <random>
#include <vector>

#include "graft/runtime/functions/broadcast.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/permutation.h"
#include "gtest/gtest.h"

namespace graft {
namespace {

constexpr int kTrials = 3000;
using Order = std::vector<int64_t>;

// Where each element of `shape` is read from, given a stride for each axis.
Order Walk(const Ints& shape, const Ints& strides) {
  Order order = {0};
  for (int axis = 0; axis < shape.size(); ++axis) {
    Order longer;
    for (int64_t offset : order) {
      for (int i = 0; i < shape[axis]; ++i) {
        longer.push_back(offset + i * strides[axis]);
      }
    }
    order = longer;
  }
  return order;
}

// Unit axes get a stride of 0, as broadcasting reads them.
Ints Strides(const Ints& shape) {
  Ints strides;
  for (int axis = 0; axis < shape.size(); ++axis) {
    strides.push_back(shape[axis] == 1 ? 0 : Product(Drop(shape, axis + 1)));
  }
  return strides;
}

Order Transposed(const Ints& shape, const Ints& perm) {
  return Walk(Permute(shape, perm), Permute(Strides(shape), perm));
}

Order Broadcasted(const Ints& operand, const Ints& shape) {
  Ints padded = Ints::Filled(shape.size() - operand.size(), 1);
  for (int64_t size : operand) padded.push_back(size);
  return Walk(shape, Strides(padded));
}

bool HasPermutationTo(const Ints& shape, const Order& order) {
  Ints perm = Range(0, shape.size());
  do {
    if (Transposed(shape, perm) == order) return true;
  } while (std::next_permutation(perm.begin(), perm.end()));
  return false;
}

class RegroupingTest : public testing::Test {
 protected:
  Ints ShapeOf24() {
    Ints shape = Ints::Filled(1 + Below(4), 1);
    for (int factor : {2, 2, 2, 3}) shape[Below(shape.size())] *= factor;
    return shape;
  }
  Ints Permutation(int rank) {
    Ints perm = Range(0, rank);
    std::shuffle(perm.begin(), perm.end(), random_);
    return perm;
  }
  // Half of the time, one size becomes `?`.
  Ints Blurred(const Ints& shape) {
    return Below(2) == 0 ? shape : WithAt(shape, Below(shape.size()), kDynamic);
  }
  int Below(int bound) { return static_cast<int>(random_() % bound); }

 private:
  std::mt19937 random_{1};
};

TEST_F(RegroupingTest, FindsAPermutationExactlyWhenThereIsOne) {
  for (int trial = 0; trial < kTrials; ++trial) {
    const Ints from = ShapeOf24();
    const Ints to = ShapeOf24();
    const Ints perm = Permutation(to.size());
    EXPECT_EQ(static_cast<bool>(PermutationBeforeReshape(perm, from, to)),
              HasPermutationTo(from, Transposed(to, perm)))
        << "trial " << trial;
  }
}

TEST_F(RegroupingTest, PermutationKeepsTheOrderOfElements) {
  int found = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    const Ints from = ShapeOf24();
    const Ints to = ShapeOf24();
    const Ints perm = Permutation(to.size());
    const Ints moved =
        PermutationBeforeReshape(perm, Blurred(from), Blurred(to));
    if (!moved) continue;
    ++found;
    EXPECT_EQ(Transposed(from, moved), Transposed(to, perm))
        << "trial " << trial;
  }
  EXPECT_GT(found, kTrials / 4);
}

TEST_F(RegroupingTest, OperandMeetsTheSameElements) {
  int found = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    const Ints from = ShapeOf24();
    const Ints to = ShapeOf24();
    Ints operand = Drop(to, Below(to.size() + 1));
    for (int64_t& size : operand) size = Below(3) == 0 ? 1 : size;
    const Ints moved =
        OperandBeforeReshape(operand, Blurred(from), Blurred(to));
    if (!moved) continue;
    ++found;
    ASSERT_TRUE(Holds(BroadcastsInto(moved, from))) << "trial " << trial;
    EXPECT_EQ(Broadcasted(moved, from), Broadcasted(operand, to))
        << "trial " << trial;
  }
  EXPECT_GT(found, kTrials / 4);
}

TEST_F(RegroupingTest, OperandMayNotWiden) {
  EXPECT_FALSE(OperandBeforeReshape({2}, {3}, {3, 1}));
  EXPECT_FALSE(OperandBeforeReshape({2}, {kDynamic}, {kDynamic}));
  EXPECT_FALSE(OperandBeforeReshape({1, 1}, {2, 2}, {4}));
}

}  // namespace
}  // namespace graft
