#include "graft/engine/checker/generate/draw_structure.h"

#include <algorithm>
#include <map>

#include "graft/engine/checker/generate/draw_shapes.h"
#include "graft/runtime/functions/broadcast.h"
#include "graft/runtime/functions/forms.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/permutation.h"

namespace graft::checker {
namespace {

template <class Function>
Ints ListOf(int64_t count, const Function& entry) {
  Ints list;
  for (int i = 0; i < count; ++i) list.push_back(entry(i));
  return list;
}

Structure List(const Ints& numbers) { return {{numbers.size()}, numbers}; }

Structure Scalar(Random& random, int64_t number) {
  return {random.Usually() ? Ints() : Ints{1}, {number}};
}

// The size of the axis that `axis` names, or 1.
int64_t SizeAlong(const Ints& shape, const Structure& axis) {
  const int64_t size = At(shape, axis.numbers.empty() ? 0 : axis.numbers[0]);
  return IsKnown(size) ? size : 1;
}

Ints SomeFromTheEnd(Random& random, Ints axes, int rank) {
  if (random.Evenly()) return axes;
  const Coin is_negative(random);
  for (int64_t& axis : axes) axis -= is_negative.Toss() ? rank : 0;
  return axes;
}

int64_t DrawAxis(Random& random, int rank) {
  const int axis =
      random.Pick({0, rank - 1, random.Below(rank), random.Below(rank)});
  return random.Evenly() ? axis - rank : axis;
}

Ints DrawPermutation(Random& random, int rank,
                     const std::vector<Ints>& earlier) {
  Ints perm = Range(0, rank);
  if (!earlier.empty() && earlier.back().size() == rank && random.Evenly()) {
    perm = random.Evenly() ? earlier.back() : Invert(earlier.back());
  } else if (rank > 1 && random.Rarely()) {
    std::swap(perm[rank - 1], perm[rank - 2]);
  } else if (rank > 2 && random.Rarely()) {
    // Between channels first and channels last.
    std::rotate(perm.begin() + 1,
                random.Evenly() ? perm.begin() + 2 : perm.end() - 1,
                perm.end());
  } else {
    random.Shuffle(perm);
  }
  return SomeFromTheEnd(random, perm, rank);
}

Structure DrawAxes(Random& random, const Ints& shape, bool only_units) {
  const int rank = shape.size();
  if (!only_units && rank > 0 && random.Evenly()) {
    const int64_t axis = DrawAxis(random, rank);
    return random.Rarely() ? Scalar(random, axis) : List({axis});
  }
  const Coin is_left_out(random);
  Ints axes;
  for (int axis = 0; axis < rank; ++axis) {
    if ((!only_units || shape[axis] == 1) && !is_left_out.Toss())
      axes.push_back(axis);
  }
  if (random.Rarely()) random.Shuffle(axes);
  // Some ops take an axis twice.
  if (!axes.empty() && random.Rarely()) axes.push_back(random.Pick(axes));
  return List(SomeFromTheEnd(random, axes, rank));
}

Ints DrawPlaces(Random& random, int rank) {
  Ints places =
      Range(0, std::max(rank, std::min(rank + random.Below(3), kMaxDrawnRank)));
  random.Shuffle(places);
  places = Take(places, rank);
  return random.Usually() ? Sorted(places) : places;
}

// A relative of an earlier shape that `fits`, or else `otherwise`.
template <class Fits>
Ints Recall(Random& random, const std::vector<Ints>& shapes, const Fits& fits,
            const Ints& otherwise) {
  for (int tries = shapes.empty() ? 0 : random.Pick({0, 2, 6}); tries > 0;
       --tries) {
    const Ints earlier = random.Pick(shapes);
    const Ints shape =
        random.Usually() ? earlier : DrawRelative(random, earlier);
    if (fits(shape)) return shape;
  }
  return otherwise;
}

Ints DrawReshape(Random& random, const Ints& input,
                 const std::vector<Ints>& shapes) {
  const auto fits = [&](const Ints& shape) {
    return Product(shape) == Product(input) &&
           (shape != input || random.Rarely());
  };
  Ints shape = Recall(random, shapes, fits, DrawRegrouping(random, input));
  if (!shape.empty() && random.Rarely()) shape[random.Below(shape.size())] = -1;
  return shape;
}

Ints DrawBounds(Random& random, const Ints& shape, const Structure& like) {
  const bool is_end = !like.shape.empty();
  const int count = is_end             ? like.numbers.size()
                    : random.Usually() ? shape.size()
                                       : random.Below(shape.size() + 2);
  const Coin is_cut(random);
  return ListOf(count, [&](int i) -> int64_t {
    const int64_t size = i < shape.size() ? shape[i] : 1;
    if (!is_cut.Toss()) return is_end ? size : 0;
    if (is_end && random.Rarely()) return like.numbers[i] + 1;
    return random.Rarely() ? random.Pick({INT32_MAX, -INT32_MAX})
                           : random.Between(-size - 1, size + 1);
  });
}

Ints DrawExtents(Random& random, const Ints& shape, const Ints& starts) {
  const Coin is_cut(random);
  return ListOf(shape.size(), [&](int i) -> int64_t {
    const int64_t rest = shape[i] - (i < starts.size() ? starts[i] : 0);
    if (rest > 0 && is_cut.Toss()) return random.Between(1, rest);
    return random.Evenly() ? -1 : rest;
  });
}

Ints DrawParts(Random& random, int64_t total) {
  Ints parts = Repeat(1, random.Between(1, std::min<int64_t>(total, 3)));
  for (int64_t i = parts.size(); i < total; ++i)
    ++parts[random.Below(parts.size())];
  if (random.Rarely()) parts[random.Below(parts.size())] = -1;
  return parts;
}

Structure DrawCoordinates(Random& random, const Ints& shape) {
  const int64_t depth = random.Between(std::min(shape.size(), 1), shape.size());
  const Ints rows = DrawShape(random, random.Pick({0, 1, 1, 1, 2}));
  // Rows that follow one another are a slice.
  const bool in_order = random.Evenly();
  const int first = random.Below(2);
  return {Join({rows, {depth}}),
          ListOf(Product(rows) * depth, [&](int i) -> int64_t {
            const int64_t size = std::max<int64_t>(shape[i % depth], 1);
            return in_order ? (first + i / depth) % size : random.Below(size);
          })};
}

// `per_axis` entries for each axis: `plain` for batch and channels.
Ints DrawSpatial(Random& random, int rank, int per_axis, int64_t plain) {
  const int channels = random.Usually() ? rank - 1 : 1;
  const Coin is_more(random);
  return ListOf(int64_t{rank} * per_axis, [&](int i) {
    const bool spatial = i / per_axis != 0 && i / per_axis != channels;
    return plain + (spatial && is_more.Toss() ? random.Pick({1, 1, 2}) : 0);
  });
}

Structure DrawPads(Random& random, int rank) {
  if (rank == 4 && random.Evenly())
    return {{rank, 2}, DrawSpatial(random, rank, 2, 0)};
  const Coin is_padded(random);
  return {{rank, 2}, ListOf(2 * int64_t{rank}, [&](int) {
            return is_padded.Toss() ? random.Pick({1, 1, 2}) : 0;
          })};
}

Ints DrawUpsampling(Random& random, Ints images, const Ints& filter) {
  if (images.size() < 3 || filter.size() < 3) return images;
  const int64_t stride = random.Pick({1, 1, 2});
  const int64_t margin = random.Pick({0, 0, 1});
  for (int axis = 1; axis < images.size() - 1; ++axis)
    images[axis] = images[axis] * stride + margin;
  images.back() = random.Pick({filter[0], filter[filter.size() - 2]});
  return images;
}

}  // namespace

Structure DrawStructure(Random& random, Pick pick, const Structure& x,
                        const Structure& y, const Precedents& precedents) {
  const int rank = x.shape.size();
  const Coin is_odd(random);
  const auto any = [](const Ints&) { return true; };
  const auto holds_x = [&](const Ints& shape) {
    return Holds(BroadcastsInto(x.shape, shape));
  };
  switch (pick) {
    case Pick::kPermutation:
      return List(DrawPermutation(random, rank, precedents.permutations));
    case Pick::kAxis:
      return Scalar(random, DrawAxis(random, rank));
    case Pick::kNewAxis:
      return Scalar(random, DrawAxis(random, rank + 1));
    case Pick::kAxes:
      return DrawAxes(random, x.shape, /*only_units=*/false);
    case Pick::kPlaces:
      return List(DrawPlaces(random, rank));
    case Pick::kUnitAxes:
      return DrawAxes(random, x.shape, /*only_units=*/true);
    case Pick::kReshape:
      return List(DrawReshape(random, x.shape, precedents.shapes));
    case Pick::kBroadcast:
      return List(Recall(random, precedents.shapes, holds_x,
                         DrawWidening(random, x.shape)));
    case Pick::kMultiples:
      return List(ListOf(rank, [&](int i) {
        return (x.shape[i] == 1 || is_odd.Toss()) && random.Evenly()
                   ? random.Between(2, 3)
                   : 1;
      }));
    case Pick::kPads:
      return DrawPads(random, rank);
    case Pick::kStarts:
      return List(ListOf(rank, [&](int i) {
        return is_odd.Toss() ? random.Below(x.shape[i]) : 0;
      }));
    case Pick::kExtents:
      return List(DrawExtents(random, x.shape, y.numbers));
    case Pick::kBounds:
      return List(DrawBounds(random, x.shape, y));
    case Pick::kSteps:
      return List(ListOf(x.numbers.size(), [&](int) {
        return is_odd.Toss() ? random.Pick({2, -1, -1, -2, 3}) : 1;
      }));
    case Pick::kMask: {
      const int bits = std::min(x.numbers.size(), kMaxDrawnRank);
      return {{},
              {random.Evenly()
                   ? 0
                   : random.Pick({1 << random.Below(bits),
                                  random.Below(1 << bits), (1 << bits) - 1})}};
    }
    case Pick::kParts:
      return List(DrawParts(random, SizeAlong(x.shape, y)));
    case Pick::kIndices: {
      const int64_t size = SizeAlong(x.shape, y);
      if (random.Rarely()) return List(Range(0, size));
      const Ints shape = random.Usually() ? DrawShape(random, random.Below(3))
                                          : Take(x.shape, 2);
      return {shape,
              ListOf(Product(shape), [&](int) { return random.Below(size); })};
    }
    case Pick::kCoordinates:
      return DrawCoordinates(random, x.shape);
    case Pick::kWindow:
      return List(DrawSpatial(random, rank, 1, 1));
    case Pick::kWindowPads:
      return List(DrawSpatial(random, rank, 2, 0));
    case Pick::kUpsampling:
      return List(DrawUpsampling(random, x.shape, y.shape));
    default:
      return List(Recall(random, precedents.shapes, any,
                         DrawShape(random, DrawRank(random))));
  }
}

std::string DrawEquation(Random& random, Span<Ints> shapes) {
  const bool ellipsis = random.Rarely();
  const bool repeats = random.Rarely();
  std::map<char, int64_t> sizes;
  std::string equation;
  for (const Ints& shape : shapes) {
    std::string term = ellipsis ? "..." : "";
    for (const int64_t size :
         Drop(shape, ellipsis ? std::max(shape.size() - 2, 0) : 0)) {
      char label = static_cast<char>('a' + sizes.size());
      for (const auto& [earlier, its_size] : sizes) {
        if (its_size == size &&
            (term.find(earlier) == std::string::npos || repeats) &&
            random.Usually())
          label = earlier;
      }
      sizes[label] = size;
      term += label;
    }
    equation += (&shape == shapes.begin() ? "" : ",") + term;
  }
  std::string result;
  for (const auto& [label, size] : sizes) {
    if ((std::ranges::count(equation, label) == 1 && random.Usually()) ||
        random.Evenly())
      result += label;
  }
  if (random.Evenly()) random.Shuffle(result);
  return equation + (ellipsis ? "->..." : "->") + result;
}

}  // namespace graft::checker
