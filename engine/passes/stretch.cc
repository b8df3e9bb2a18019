#include "graft/engine/passes/stretch.h"

#include <algorithm>

namespace graft {
namespace {

int64_t ProductOfFactors(const StretchedAxis& axis, int64_t Factor::* size) {
  Ints sizes;
  for (const Factor& factor : axis.factors) sizes.push_back(factor.*size);
  return Product(sizes);
}

// A factor that changes, and the product of the old sizes that are slower.
struct PlacedFactor {
  Factor factor;
  int64_t start;
  int axis;
};

// Where each axis starts, in that sense, and last where they all end.
Ints StartsOf(const Ints& shape) {
  Ints starts = {1};
  for (int64_t size : shape) starts.push_back(starts.back() * size);
  return starts;
}

Ints UnitAxesAt(const Ints& starts, int64_t start) {
  Ints axes;
  for (int axis = 0; axis + 1 < starts.size(); ++axis) {
    if (starts[axis] == start && starts[axis + 1] == start) {
      axes.push_back(axis);
    }
  }
  return axes;
}

// Lays both sides of a reshape along its elements. A `?` counts as 1, or as
// whatever the other side has more.
class Regrouper {
 public:
  Regrouper(const Stretch& input, const Ints& shape, int open_axis)
      : shape_(shape), open_axis_(open_axis) {
    Ints from;
    Ints to = shape;
    for (const StretchedAxis& axis : input) {
      from.push_back(1);
      for (const Factor& factor : axis.factors) {
        if (IsKnown(factor.before)) from.back() *= factor.before;
      }
    }
    std::ranges::replace(to, kDynamic, 1);
    if (Product(from) <= 0 || Product(to) <= 0) return;
    const Ints known = from;
    Absorb(shape, Product(from), to);
    Absorb(ShapeBefore(input), Product(to), from);
    if (Product(from) != Product(to)) return;
    input_starts_ = StartsOf(from);
    starts_ = StartsOf(to);
    for (int axis = 0; axis < from.size(); ++axis) {
      int64_t start = input_starts_[axis] * (from[axis] / known[axis]);
      for (const Factor& factor : input[axis].factors) {
        if (!IsKnown(factor.before)) continue;
        if (factor.changes()) changing_.push_back({factor, start, axis});
        start *= factor.before;
      }
    }
  }

  std::optional<Stretch> Run() const {
    if (starts_.empty()) return {};
    Stretch result(shape_.size());
    Ints filled = starts_;
    for (int axis = 0; axis < shape_.size(); ++axis) {
      if (IsKnown(shape_[axis])) continue;
      result[axis].factors.push_back({kDynamic, kDynamic});
    }
    const auto fill = [&](int axis, int64_t start) {
      const int64_t size = start / filled[axis];
      if (size > 1) result[axis].factors.push_back({size, size});
    };
    Factor parted = {1, 1};
    for (const PlacedFactor& placed : changing_) {
      const auto [before, after] = placed.factor;
      const int axis = HolderOf(placed);
      if (axis >= 0) {
        fill(axis, placed.start);
        result[axis].factors.push_back(placed.factor);
        filled[axis] = placed.start * before;
      } else if (open_axis_ >= 0 && placed.start < starts_[open_axis_ + 1] &&
                 starts_[open_axis_] < placed.start * before) {
        parted = {parted.before * before, Product({parted.after, after})};
      } else {
        return {};
      }
    }
    for (int axis = 0; axis < shape_.size(); ++axis) {
      fill(axis, starts_[axis + 1]);
    }
    if (parted.changes() && !Scale(result[open_axis_], parted)) return {};
    return result;
  }

 private:
  // Gives the last `?` of a shape the part of `total` that `sizes` lack, unless
  // a known size lies between it and another.
  static void Absorb(const Ints& shape, int64_t total, Ints& sizes) {
    const int64_t* first = std::ranges::find(shape, kDynamic);
    const int64_t* end = std::find_if(
        first, shape.end(), [](int64_t size) { return IsKnown(size); });
    if (end == first || std::find(end, shape.end(), kDynamic) != shape.end() ||
        total % Product(sizes) != 0) {
      return;
    }
    sizes[end - 1 - shape.begin()] *= total / Product(sizes);
  }

  static bool Scale(StretchedAxis& axis, Factor by) {
    if (!IsKnown(axis.before())) return false;
    const int64_t scaled = Product({axis.after(), by.after});
    if (IsKnown(scaled) && scaled % by.before != 0) return false;
    axis.factors = {
        {axis.before(), IsKnown(scaled) ? scaled / by.before : kDynamic}};
    return true;
  }

  bool Holds(int axis, const PlacedFactor& placed) const {
    return placed.start % starts_[axis] == 0 &&
           starts_[axis + 1] % (placed.start * placed.factor.before) == 0;
  }

  // The axis of the result that has all of a factor, or -1.
  int HolderOf(const PlacedFactor& placed) const {
    if (placed.factor.before > 1) {
      for (int axis = 0; axis < shape_.size(); ++axis) {
        if (Holds(axis, placed)) return axis;
      }
      return -1;
    }
    // A size of 1 fits on either side of the place where it is.
    const Ints from = UnitAxesAt(input_starts_, placed.start);
    const Ints to = UnitAxesAt(starts_, placed.start);
    const int64_t* own = std::ranges::find(from, placed.axis);
    if (from.size() == to.size() && own != from.end()) {
      return static_cast<int>(to[own - from.begin()]);
    }
    // An open first axis is for the batch.
    return open_axis_ > 0 && Holds(open_axis_, placed) ? open_axis_ : -1;
  }

  Ints shape_;
  int open_axis_;
  Ints input_starts_;
  Ints starts_;  // Empty if the two sides cannot be laid together.
  std::vector<PlacedFactor> changing_;
};

}  // namespace

int64_t StretchedAxis::before() const {
  return ProductOfFactors(*this, &Factor::before);
}

int64_t StretchedAxis::after() const {
  return ProductOfFactors(*this, &Factor::after);
}

bool StretchedAxis::changes() const {
  return std::ranges::any_of(factors, &Factor::changes);
}

Stretch StretchBetween(const Ints& before, const Ints& after) {
  Stretch stretch;
  for (int axis = 0; axis < before.size(); ++axis) {
    stretch.push_back({{{before[axis], after[axis]}}});
  }
  return stretch;
}

Ints ShapeBefore(const Stretch& stretch) {
  Ints shape;
  for (const StretchedAxis& axis : stretch) shape.push_back(axis.before());
  return shape;
}

Ints ShapeAfter(const Stretch& stretch) {
  Ints shape;
  for (const StretchedAxis& axis : stretch) shape.push_back(axis.after());
  return shape;
}

std::optional<Stretch> Regroup(const Stretch& input, const Ints& shape,
                               int open_axis) {
  return Regrouper(input, shape, open_axis).Run();
}

}  // namespace graft
