#include "graft/runtime/tensor/kernels/places.h"

#include <algorithm>
#include <limits>

#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/numbers.h"
#include "graft/runtime/kernels/elements.h"

namespace graft::kernels {
namespace {

bool HasI32Places(const Ints& shape) {
  return shape && IsKnown(Product(shape)) &&
         Product(shape) < std::numeric_limits<int32_t>::max();
}

Ints CoordinatesOf(int64_t place, const Ints& shape) {
  Ints coordinates = shape;
  for (int i = shape.size() - 1; i >= 0; --i) {
    coordinates[i] = place % shape[i];
    place /= shape[i];
  }
  return coordinates;
}

int64_t PlaceAt(const Ints& coordinates, const Ints& shape) {
  int64_t place = 0;
  for (int i = 0; i < shape.size(); ++i)
    place = place * shape[i] + coordinates[i];
  return place;
}

// The axes that none of the lists has. A conflict if one is repeated or out of
// range.
Ints OtherAxes(int rank, const Ints& first, const Ints& second = {}) {
  Ints others;
  for (int axis = 0; axis < rank; ++axis) {
    if (std::ranges::count(first, axis) + std::ranges::count(second, axis) ==
        0) {
      others.push_back(axis);
    }
  }
  return others.size() + first.size() + second.size() == rank
             ? others
             : Ints::Conflict("its dimension numbers do not fit its operands");
}

}  // namespace

Dense SlidingPlaces(Builder& builder, const Ints& input,
                    const WindowGrid& sliding) {
  const Ints windows = SlidingShape(input, sliding);
  if (!windows || !HasI32Places(input) || !HasI32Places(sliding.size)) {
    return builder.Refuse<Dense>(
        "its window or padding does not fit the input");
  }
  const int64_t area = Product(sliding.size);
  Ints shape = windows;
  shape.push_back(area);
  return Tabulate(
      builder, shape, builder.GetType(TypeKind::kI32), [&](int64_t i) {
        Ints at = CoordinatesOf(i / area, windows);
        const Ints offset = CoordinatesOf(i % area, sliding.size);
        for (int axis = 0; axis < input.size(); ++axis) {
          const int64_t spaced = at[axis] * sliding.strides[axis] +
                                 offset[axis] * sliding.dilations[axis] -
                                 sliding.pads[2 * axis];
          at[axis] = spaced / sliding.spacing[axis];
          if (spaced < 0 || spaced % sliding.spacing[axis] != 0 ||
              at[axis] >= input[axis]) {
            return Number(Product(input));
          }
        }
        return Number(PlaceAt(at, input));
      });
}

Dense BoxPlaces(Builder& builder, const Ints& operand, Dense indices,
                const Ints& shape, const BoxIndexing& indexing, bool clamps) {
  Ints index_shape = Dims(indices);
  if (indexing.index_axis == index_shape.size()) index_shape.push_back(1);
  const Ints index_axes = OtherAxes(index_shape.size(), {indexing.index_axis});
  const Ints walk_axes = OtherAxes(shape.size(), indexing.box_axes);
  const Ints kept =
      OtherAxes(operand.size(), indexing.collapsed, indexing.batch_axes);
  const bool fits =
      index_axes && walk_axes && kept && HasI32Places(operand) &&
      IsInteger(indices.type().element_kind()) &&
      OtherAxes(operand.size(), indexing.indexed_axes, indexing.batch_axes) &&
      OtherAxes(index_shape.size(), indexing.index_batch_axes,
                {indexing.index_axis}) &&
      kept.size() == indexing.box_axes.size() &&
      index_shape[indexing.index_axis] == indexing.indexed_axes.size() &&
      Gather(shape, walk_axes) == Gather(index_shape, index_axes) &&
      Gather(operand, indexing.batch_axes) ==
          Gather(index_shape, indexing.index_batch_axes);
  if (!fits)
    return builder.Refuse<Dense>(
        "its dimension numbers do not fit its operands");
  Ints last_start = operand;
  for (int64_t& last : last_start) --last;
  for (int i = 0; i < kept.size(); ++i) {
    last_start[kept[i]] = operand[kept[i]] - shape[indexing.box_axes[i]];
  }
  if (std::ranges::any_of(last_start, [](int64_t last) { return last < 0; })) {
    return builder.Refuse<Dense>("a box is larger than the operand");
  }

  const Reader entries(indices);
  const bool is_unsigned = MinValue(indices.type().element_kind()) == 0;
  return Tabulate(
      builder, shape, builder.GetType(TypeKind::kI32), [&](int64_t i) {
        const Ints walk = CoordinatesOf(i, shape);
        Ints index = Ints::Filled(index_shape.size(), 0);
        for (int j = 0; j < index_axes.size(); ++j)
          index[index_axes[j]] = walk[walk_axes[j]];
        Ints at = Ints::Filled(operand.size(), 0);
        for (const int64_t axis : indexing.indexed_axes) {
          int64_t start = entries[PlaceAt(index, index_shape)].integer;
          if (is_unsigned && start < 0)
            start = std::numeric_limits<int64_t>::max();
          ++index[indexing.index_axis];
          at[axis] = std::clamp<int64_t>(start, 0, last_start[axis]);
          if (at[axis] != start && !clamps) return Number(int64_t{-1});
        }
        for (int j = 0; j < indexing.batch_axes.size(); ++j) {
          at[indexing.batch_axes[j]] = index[indexing.index_batch_axes[j]];
        }
        for (int j = 0; j < kept.size(); ++j)
          at[kept[j]] += walk[indexing.box_axes[j]];
        return Number(PlaceAt(at, operand));
      });
}

}  // namespace graft::kernels
