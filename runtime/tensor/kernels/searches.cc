#include "graft/runtime/tensor/kernels/searches.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "graft/runtime/functions/constants.h"
#include "graft/runtime/tensor/kernels/copy.h"

namespace graft::kernels {
namespace {

// Each choice visits every box.
constexpr int64_t kMaxBoxVisits = int64_t{1} << 26;

// The intersection over union of two rows of opposite corners.
double IntersectionOverUnion(Dense boxes, int64_t a, int64_t b) {
  double shared = 1;
  double areas[] = {1, 1};
  for (int axis = 0; axis < 2; ++axis) {
    const auto side = [&](int64_t box) {
      return std::minmax(
          {boxes.FloatAt(4 * box + axis), boxes.FloatAt(4 * box + axis + 2)});
    };
    const auto [a_low, a_high] = side(a);
    const auto [b_low, b_high] = side(b);
    shared *= std::max(std::min(a_high, b_high) - std::max(a_low, b_low), 0.0);
    areas[0] *= a_high - a_low;
    areas[1] *= b_high - b_low;
  }
  const double ratio = shared / (areas[0] + areas[1] - shared);
  // Runtimes flush what is below the least normal float.
  return shared > 0 && !(ratio < FLT_MIN) ? ratio : 0;
}

struct Choice {
  int64_t box;
  double score;
};

std::vector<Choice> ChooseBoxes(Dense boxes, Dense scores,
                                const Suppression& suppression) {
  std::vector<Choice> left;
  for (int64_t box = 0; box < scores.size(); ++box) {
    left.push_back({box, scores.FloatAt(box)});
  }
  std::vector<Choice> chosen;
  while (std::ssize(chosen) < suppression.limit) {
    std::erase_if(left, [&](Choice choice) {
      return !(choice.score > suppression.least_score);
    });
    if (left.empty()) break;
    const Choice best = *std::ranges::max_element(left, {}, &Choice::score);
    chosen.push_back(best);
    for (Choice& other : left) {
      const double overlap = IntersectionOverUnion(boxes, best.box, other.box);
      if (other.box == best.box || overlap > suppression.overlap) {
        other.score = -INFINITY;
      } else if (suppression.sigma > 0) {
        other.score *= std::exp(-0.5 * overlap * overlap / suppression.sigma);
      }
    }
  }
  return chosen;
}

}  // namespace

Dense Where(Builder& builder, Dense x) {
  x = Expand(builder, x);
  if (!AreNumbers(builder, {x})) return {};
  std::vector<int64_t> found;
  for (int64_t i = 0; i < x.size(); ++i) {
    if (x.FloatAt(i) != 0) found.push_back(i);
  }
  const Ints shape = Dims(x);
  const Ints strides = View::RowMajor(shape).strides;
  return Tabulate(builder, {std::ssize(found), shape.size()},
                  builder.GetType(TypeKind::kI64), [&](int64_t i) {
                    const int64_t axis = i % shape.size();
                    return found[i / shape.size()] / strides[axis] %
                           shape[axis];
                  });
}

Dense Bucketize(Builder& builder, Dense x, Attr boundaries) {
  if (!AreNumbers(builder, {x})) return {};
  std::vector<double> ends;
  for (Attr boundary : boundaries.elements()) ends.push_back(FloatOf(boundary));
  if (!std::ranges::is_sorted(ends)) {
    return builder.Refuse<Dense>("the boundaries do not rise");
  }
  return Tabulate(builder, Dims(x), builder.GetType(TypeKind::kI32),
                  [&](int64_t i) -> int64_t {
                    return std::ranges::upper_bound(ends, x.FloatAt(i)) -
                           ends.begin();
                  });
}

Dense Unique(Builder& builder, Dense x, int64_t result, Type type) {
  x = Expand(builder, x);
  if (!AreNumbers(builder, {x})) return {};
  if (x.type().rank() != 1) return builder.Refuse<Dense>(kShapesDiffer);
  const Reader input(x);
  // NaN equals nothing, so each gets a place of its own.
  absl::flat_hash_map<double, int64_t> reals;
  absl::flat_hash_map<int64_t, int64_t> integers;
  std::vector<Number> distinct;
  std::vector<int64_t> places;
  for (int64_t i = 0; i < x.size(); ++i) {
    const Number element = input[i];
    int64_t place = std::ssize(distinct);
    if (!element.is_real) {
      place = integers.try_emplace(element.integer, place).first->second;
    } else if (!std::isnan(element.real)) {
      place = reals.try_emplace(element.real, place).first->second;
    }
    if (place == std::ssize(distinct)) distinct.push_back(element);
    places.push_back(place);
  }
  if (result == 0) {
    return Tabulate(builder, {std::ssize(distinct)}, ElementOf(x),
                    [&](int64_t i) { return distinct[i]; });
  }
  return Tabulate(builder, Dims(x), type.element(),
                  [&](int64_t i) { return places[i]; });
}

Dense SelectBoxes(Builder& builder, Selection part, Dense boxes, Dense scores,
                  const Suppression& suppression) {
  if (!AreNumbers(builder, {boxes, scores})) return {};
  if (scores.type().rank() != 1 || !(Dims(boxes) == Ints{scores.size(), 4}) ||
      suppression.limit < 0 || suppression.sigma < 0) {
    return builder.Refuse<Dense>(kShapesDiffer);
  }
  if (scores.size() > kMaxBoxVisits / (suppression.limit + 1)) {
    return builder.Refuse<Dense>(kTooLarge);
  }
  const std::vector<Choice> chosen = ChooseBoxes(boxes, scores, suppression);
  const Type i32 = builder.GetType(TypeKind::kI32);
  if (part == Selection::kCount) {
    return Tabulate(builder, {}, i32,
                    [&](int64_t) -> int64_t { return std::ssize(chosen); });
  }
  const bool indices = part == Selection::kIndices;
  return Tabulate(builder, {suppression.limit},
                  indices ? i32 : ElementOf(scores), [&](int64_t i) -> Number {
                    if (i >= std::ssize(chosen)) return int64_t{0};
                    return indices ? Number(chosen[i].box) : chosen[i].score;
                  });
}

}  // namespace graft::kernels
