// Holds the search for a slice among coordinates to the slices themselves.
#include "graft/patterns/tfl/optimize/cuts.h"

#include <random>

#include "gtest/gtest.h"

namespace graft::tfl {
namespace {

constexpr int kTrials = 2000;

Ints CoordinatesOf(const IndexedBox& box) {
  Ints coordinates;
  for (int64_t row = 0; row < Product(box.counts); ++row) {
    int64_t period = Product(box.counts);
    for (int axis = 0; axis < box.counts.size(); ++axis) {
      period /= box.counts[axis];
      const int64_t index = row / period % box.counts[axis];
      coordinates.push_back(box.starts[axis] + index * box.steps[axis]);
    }
  }
  return coordinates;
}

TEST(CutsTest, FindsEveryBoxAndNoOther) {
  std::mt19937 random(1);
  const auto upto = [&](int64_t end) {
    return static_cast<int64_t>(random()) % end;
  };
  for (int trial = 0; trial < kTrials; ++trial) {
    IndexedBox box = {Ints(), Ints(), Ints()};
    const int64_t depth = 1 + upto(3);
    for (int axis = 0; axis < depth; ++axis) {
      box.starts.push_back(upto(3));
      box.counts.push_back(1 + upto(3));
      box.steps.push_back(1 + upto(3));
    }
    Ints coordinates = CoordinatesOf(box);
    const IndexedBox found = BoxOfCoordinates(coordinates, depth);
    ASSERT_TRUE(found.counts);
    EXPECT_EQ(CoordinatesOf(found), coordinates);

    coordinates[upto(coordinates.size())] = upto(5);
    const IndexedBox other = BoxOfCoordinates(coordinates, depth);
    EXPECT_TRUE(!other.counts || CoordinatesOf(other) == coordinates);
  }
}

}  // namespace
}  // namespace graft::tfl
