#include "graft/engine/checker/generate/draw_shapes.h"

#include <algorithm>

#include "graft/runtime/functions/forms.h"
#include "graft/runtime/functions/lists.h"

namespace graft::checker {
namespace {

constexpr int64_t kMaxDrawnElements = 128;

Ints WithUnitAxis(Random& random, const Ints& shape) {
  if (shape.size() >= kMaxDrawnRank) return shape;
  const int axis =
      random.Pick({0, shape.size(), random.Below(shape.size() + 1)});
  return Join({Take(shape, axis), {1}, Drop(shape, axis)});
}

Ints WithoutUnitAxes(Random& random, const Ints& shape) {
  const Coin stays(random);
  Ints kept;
  for (const int64_t size : shape) {
    if (size != 1 || stays.Toss()) kept.push_back(size);
  }
  return kept;
}

Ints WithAxesJoined(Random& random, const Ints& shape) {
  if (shape.size() < 2) return shape;
  const int first = random.Pick({0, random.Below(shape.size() - 1)});
  const int64_t end = random.Between(first + 2, shape.size());
  return Join({Take(shape, first),
               {Product(Drop(Take(shape, end), first))},
               Drop(shape, end)});
}

Ints WithAxisSplit(Random& random, const Ints& shape) {
  if (shape.empty() || shape.size() >= kMaxDrawnRank) return shape;
  const int axis = random.Below(shape.size());
  int64_t factor = random.Between(2, 4);
  while (shape[axis] % factor != 0) --factor;
  Ints pair = {factor, shape[axis] / factor};
  random.Shuffle(pair);
  return Join({Take(shape, axis), pair, Drop(shape, axis + 1)});
}

Ints WithAxesShuffled(Random& random, const Ints& shape) {
  Ints shuffled = shape;
  random.Shuffle(shuffled);
  return shuffled;
}

Ints WithAxesAppended(Random& random, const Ints& shape) {
  const Ints longer =
      Join({shape, DrawShape(random, random.Pick({1, 1, 2}), shape)});
  return longer.size() <= kMaxDrawnRank && Product(longer) <= kMaxDrawnElements
             ? longer
             : shape;
}

// All ones, but for one axis.
Ints AlongOneAxis(Random& random, const Ints& shape) {
  if (shape.empty()) return shape;
  const int axis =
      random.Pick({0, shape.size() - 1, random.Below(shape.size())});
  if (random.Evenly()) return {shape[axis]};
  return WithAt(Repeat(1, shape.size()), axis, shape[axis]);
}

}  // namespace

bool IsSmallShape(const Ints& list) {
  constexpr int64_t kMost = 8 * kMaxDrawnElements;
  return list && list.size() <= kMaxDrawnRank &&
         std::ranges::all_of(
             list, [](int64_t size) { return size > 0 && size <= kMost; }) &&
         Product(list) <= kMost;
}

bool HasAtMost(const Ints& shape, int64_t count) {
  for (const int64_t size : shape) count /= std::max<int64_t>(size, 1);
  return count > 0;
}

int64_t DrawSize(Random& random) {
  return random.Pick({1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6});
}

int DrawRank(Random& random) {
  return random.Pick({0, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 6});
}

int DrawRank(Random& random, const Statement& statement) {
  const auto low = static_cast<int64_t>(statement.low());
  const auto high = static_cast<int64_t>(statement.high());
  const int64_t first = random.Between(low, high);
  return static_cast<int>(std::min(first, random.Between(low, high + 1)));
}

Ints WithSizesDrawn(Random& random, Ints shape) {
  for (int64_t& size : shape) size = IsKnown(size) ? size : DrawSize(random);
  return shape;
}

Ints DrawShape(Random& random, int rank, const Ints& sizes) {
  const bool all_equal = random.Rarely();
  Ints shape;
  for (int axis = 0; axis < rank; ++axis) {
    if (all_equal && axis > 0) {
      shape.push_back(shape[0]);
    } else if (!sizes.empty() && random.Evenly()) {
      shape.push_back(random.Evenly() ? sizes.back() : random.Pick(sizes));
    } else {
      shape.push_back(DrawSize(random));
    }
  }
  while (Product(shape) > kMaxDrawnElements) {
    int64_t& size = shape[random.Below(rank)];
    size = (size + 1) / 2;
  }
  return shape;
}

Ints WithOddSize(Random& random, Ints shape, int64_t size) {
  if (shape.empty()) return shape;
  const int axis =
      random.Pick({0, shape.size() - 1, random.Below(shape.size())});
  shape[axis] = 1;
  const int64_t room =
      std::max<int64_t>(kMaxDrawnElements / (size + 1), random.Pick({1, 2}));
  while (Product(shape) > room) {
    int64_t& other = shape[random.Below(shape.size())];
    other = (other + 1) / 2;
  }
  shape[axis] = size;
  return shape;
}

Ints DrawRelative(Random& random, const Ints& shape) {
  if (random.Evenly()) return random.Usually() ? shape : Ints();
  if (random.Evenly())
    return random.Evenly() ? DrawNarrowing(random, shape)
                           : AlongOneAxis(random, shape);
  switch (random.Below(8)) {
    case 0:
      return WithAxesAppended(random, shape);
    case 1:
      return Repeat(
          1, random.Between(1, std::min(shape.size() + 1, kMaxDrawnRank)));
    case 2:
      return DrawWidening(random, shape);
    case 3:
      return DrawWidening(random, DrawNarrowing(random, shape));
    case 4:
      return DrawRegrouping(random, shape);
    case 5:
      return Take(shape, random.Below(shape.size()));
    case 6: {
      if (shape.empty()) return shape;
      const int64_t size = DrawSize(random);
      return WithAt(shape, random.Below(shape.size()), size);
    }
    default:
      return DrawShape(random, DrawRank(random), shape);
  }
}

Ints DrawRegrouping(Random& random, const Ints& shape) {
  Ints regrouped = shape;
  for (int steps = random.Pick({1, 1, 1, 2, 2, 3}); steps > 0; --steps) {
    regrouped =
        random.Pick({WithUnitAxis, WithoutUnitAxes, WithAxesJoined,
                     WithAxisSplit, WithAxesShuffled})(random, regrouped);
  }
  return regrouped;
}

Ints DrawNarrowing(Random& random, const Ints& shape) {
  Ints narrow =
      Drop(shape, random.Evenly() ? 0 : random.Below(shape.size() + 1));
  const Coin is_unit(random);
  for (int64_t& size : narrow) size = is_unit.Toss() ? 1 : size;
  return narrow;
}

Ints DrawAround(Random& random, const Ints& shape, const Ints& places) {
  Ints spread =
      Repeat(1, random.Usually() ? 0 : random.Below(shape.size() + 2));
  for (int axis = 0; axis < std::min(shape.size(), places.size()); ++axis) {
    if (places[axis] < 0 || places[axis] >= kMaxDrawnRank) return shape;
    spread.resize(std::max(spread.size(), static_cast<int>(places[axis]) + 1),
                  1);
    spread[places[axis]] = shape[axis];
  }
  const Ints wide = DrawWidening(random, spread);
  return Drop(wide, wide.size() - spread.size());
}

Ints DrawWidening(Random& random, const Ints& shape) {
  const int added = std::clamp(kMaxDrawnRank - shape.size(), 0,
                               random.Pick({0, 0, 1, 1, 2, 3}));
  Ints wide = Join({Repeat(1, added), shape});
  for (int64_t& size : wide) {
    if (size != 1 || random.Evenly() || Product(wide) > kMaxDrawnElements)
      continue;
    size = !shape.empty() && random.Evenly() ? random.Pick(shape)
                                             : DrawSize(random);
  }
  return wide;
}

}  // namespace graft::checker
