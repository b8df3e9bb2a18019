#include "graft/runtime/tensor/kernels/indexing.h"

#include "graft/runtime/functions/forms.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/tensor/kernels/copy.h"
#include "graft/runtime/tensor/kernels/elementwise.h"
#include "graft/runtime/tensor/kernels/layout.h"
#include "graft/runtime/tensor/shapes/indexing.h"
#include "graft/runtime/tensor/shapes/layout.h"
#include "graft/runtime/tensor/shapes/sizes.h"
#include "graft/runtime/tensor/shapes/slices.h"

namespace graft::kernels {
namespace {

bool AreIndices(Builder& builder, Dense indices) {
  return indices && (IsInteger(indices.type().element_kind()) ||
                     builder.Refuse<bool>(kElementsDiffer));
}

// For each of the coordinates along the last axis of `indices`, the number of
// its slice of a tensor of this shape.
Dense NumberSlices(Builder& builder, Dense indices, const Ints& shape) {
  if (!AreIndices(builder, indices)) return {};
  const int64_t depth = indices.type().dims().back();
  if (!IsKnown(Product(Take(shape, depth))))
    return builder.Refuse<Dense>(kTooLarge);
  const Result numbers(builder, Take(Dims(indices), -1),
                       builder.GetType(TypeKind::kI64));
  for (int64_t i = 0; i < numbers.size(); ++i) {
    uint64_t number = 0;
    for (int64_t axis = 0; axis < depth; ++axis) {
      const int64_t index = indices.IntAt(i * depth + axis);
      if (index < 0 || index >= shape[axis])
        return builder.Refuse<Dense>(kIndexOutOfRange);
      number = number * shape[axis] + index;
    }
    numbers.Set(i, static_cast<int64_t>(number));
  }
  return numbers.tensor();
}

}  // namespace

Dense Gather(Builder& builder, Dense params, Dense indices, int64_t axis,
             int64_t batch_dims) {
  if (!params || !AreIndices(builder, indices)) return {};
  const Ints sizes = Dims(params);
  if (!IsKnown(axis)) return builder.Refuse<Dense>(kAxisOutOfRange);
  const Result result(builder,
                      GatherShape(sizes, Dims(indices), axis, batch_dims),
                      ElementOf(params));
  if (!result) return {};
  axis = Wrap(axis, sizes.size());
  const TermReader places(indices);
  for (int64_t i = 0; i < indices.size(); ++i) {
    if (!Require((int64_t{0} <= places[i]) & (places[i] < sizes[axis])))
      return builder.Refuse<Dense>(kIndexOutOfRange);
  }
  if (result.size() == 0) return result.tensor();
  const int64_t per_batch = Product(Drop(Dims(indices), batch_dims));
  const int64_t rows = Product(Take(sizes, axis));
  const int64_t rows_per_batch = rows / (indices.size() / per_batch);
  const int64_t run = Product(Drop(sizes, axis + 1));
  const TermReader input(params);
  for (int64_t row = 0; row < rows; ++row) {
    for (int64_t i = 0; i < per_batch; ++i) {
      const Number index = places[row / rows_per_batch * per_batch + i];
      const int64_t to = (row * per_batch + i) * run;
      const int64_t first = row * sizes[axis] * run;
      if (!index.is_term) {
        result.Copy(to, input, first + index.integer * run, run);
        continue;
      }
      for (int64_t j = 0; j < run; ++j) {
        Number element = input[first + j];
        for (int64_t k = 1; k < sizes[axis]; ++k)
          element =
              Choose(Equals(index, k), input[first + k * run + j], element);
        result.Set(to + j, element);
      }
    }
  }
  return result.tensor();
}

Dense GatherNd(Builder& builder, Dense params, Dense indices) {
  const Ints sizes = Dims(params);
  if (!ResultType(builder, GatherNdShape(sizes, Dims(indices)),
                  ElementOf(params)))
    return {};
  const int64_t depth = indices.type().dims().back();
  const Dense slices =
      Reshape(builder, params,
              Join({{Product(Take(sizes, depth))}, Drop(sizes, depth)}));
  return Gather(builder, slices, NumberSlices(builder, indices, sizes), 0, 0);
}

Dense Scatter(Builder& builder, Dense base, Dense indices, Dense updates,
              bool add) {
  const Ints shape = Dims(base);
  if (!(GatherNdShape(shape, Dims(indices)) == Dims(updates)))
    return builder.Refuse<Dense>(kShapesDiffer);
  if (ElementOf(base) != ElementOf(updates))
    return builder.Refuse<Dense>(kElementsDiffer);
  if (add && !AreNumbers(builder, {base})) return {};
  const Dense slices = NumberSlices(builder, indices, shape);
  updates = Expand(builder, updates);
  const Result result = StartFrom(builder, base, shape);
  if (!slices || !updates || !result) return {};
  const int64_t run = Product(Drop(shape, indices.type().dims().back()));
  const TermReader old(result.tensor());
  const TermReader input(updates);
  for (int64_t i = 0; i < updates.size(); ++i) {
    const int64_t place = slices.IntAt(i / run) * run + i % run;
    if (add) {
      result.Set(place, old[place] + input[i]);
    } else {
      result.Copy(place, input, i);
    }
  }
  return result.tensor();
}

Dense OneHot(Builder& builder, Dense indices, int64_t depth, Dense on,
             Dense off, int64_t axis) {
  const Ints shape = OneHotShape(Dims(indices), depth, axis);
  on = Reshape(builder, on, {});
  off = Reshape(builder, off, {});
  if (!on || !off || !AreIndices(builder, indices) ||
      !ResultType(builder, shape, ElementOf(on)))
    return {};
  const Type i64 = builder.GetType(TypeKind::kI64);
  const Dense classes =
      Tabulate(builder, WithAt(Repeat(1, shape.size()), axis, depth), i64,
               [](int64_t i) { return i; });
  const Dense column =
      Reshape(builder, Cast(builder, indices, i64), WithAt(shape, axis, 1));
  return Select(builder, Binary(builder, BinaryOp::kEqual, column, classes), on,
                off);
}

Dense SetDiagonal(Builder& builder, Dense matrices, Dense diagonal) {
  const Ints shape = Dims(matrices);
  const Ints box = Dims(diagonal);
  if (shape.size() < 2 ||
      !(box == WithAt(Take(shape, -1), -1,
                      Apply(Arithmetic::kMin, At(shape, -2), shape.back())))) {
    return builder.Refuse<Dense>(kShapesDiffer);
  }
  if (ElementOf(matrices) != ElementOf(diagonal))
    return builder.Refuse<Dense>(kElementsDiffer);
  const Result result = StartFrom(builder, matrices, shape);
  if (!result) return {};
  View along = {.strides = Take(View::RowMajor(shape).strides, -1)};
  ++along.strides.back();
  CopyBox(box, result, along, diagonal, View::RowMajor(box));
  return result.tensor();
}

Dense Roll(Builder& builder, Dense x, const Ints& shifts, const Ints& axes) {
  if (shifts.size() != axes.size()) return builder.Refuse<Dense>(kShapesDiffer);
  const Ints shape = Dims(x);
  for (int i = 0; i < axes.size(); ++i) {
    const int64_t size = At(shape, axes[i]);
    if (!IsKnown(size)) return builder.Refuse<Dense>(kAxisOutOfRange);
    const Dense sources = Tabulate(
        builder, {size}, builder.GetType(TypeKind::kI64),
        [&](int64_t to) { return (to + size - shifts[i] % size) % size; });
    x = Gather(builder, x, sources, axes[i], 0);
  }
  return x;
}

Dense MirrorPad(Builder& builder, Dense x, const Ints& pads, bool repeat_edge) {
  const Ints input = Dims(x);
  const Ints shape = PadShape(input, pads);
  if (!ResultType(builder, shape, ElementOf(x))) return {};
  const int64_t skipped = repeat_edge ? 0 : 1;
  for (int64_t axis = 0; axis < shape.size(); ++axis) {
    const int64_t size = input[axis];
    if (shape[axis] == size) continue;
    if (pads[2 * axis] > size - skipped ||
        pads[2 * axis + 1] > size - skipped) {
      return builder.Refuse<Dense>("a padding is larger than its axis");
    }
    const Dense sources =
        Tabulate(builder, {shape[axis]}, builder.GetType(TypeKind::kI64),
                 [&](int64_t to) {
                   const int64_t from = to - pads[2 * axis];
                   if (from < 0) return skipped - 1 - from;
                   return from < size ? from : 2 * size - 1 - skipped - from;
                 });
    x = Gather(builder, x, sources, axis, 0);
  }
  return x;
}

Dense Range(Builder& builder, Dense start, Dense limit, Dense delta) {
  if (!AreNumbers(builder, {start, limit, delta})) return {};
  if (start.size() != 1 || limit.size() != 1 || delta.size() != 1)
    return builder.Refuse<Dense>(kShapesDiffer);
  const Number first = Reader(start)[0];
  const Number step = Reader(delta)[0];
  return Tabulate(builder, RangeShape(start, limit, delta), ElementOf(start),
                  [&](int64_t i) { return first + Like(first, i) * step; });
}

}  // namespace graft::kernels
