#include "graft/runtime/tensor/kernels/segments.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "graft/runtime/functions/forms.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/tensor/kernels/copy.h"
#include "graft/runtime/tensor/shapes/sizes.h"

namespace graft::kernels {
namespace {

Number OfNoRows(BinaryOp op, TypeKind kind) {
  if (op == BinaryOp::kAdd) return int64_t{0};
  if (op == BinaryOp::kMul) return int64_t{1};
  const bool lowest = op == BinaryOp::kMaximum;
  if (!IsFloat(kind)) return lowest ? MinValue(kind) : MaxValue(kind);
  const double largest = FloatFromBits(kind, FloatToBits(kind, INFINITY) - 1);
  return lowest ? -largest : largest;
}

}  // namespace

Dense Segment(Builder& builder, BinaryOp op, Dense x, Dense ids,
              int64_t count) {
  if (!AreNumbers(builder, {x})) return {};
  const int depth = ids.type().rank();
  if (!(Take(Dims(x), depth) == Dims(ids)) || count < 0) {
    return builder.Refuse<Dense>(kShapesDiffer);
  }
  const Ints row = Drop(Dims(x), depth);
  const Result result(builder, Join({{count}, row}), ElementOf(x));
  x = Expand(builder, x);
  if (!result || !x) return {};
  result.Fill(OfNoRows(op, x.type().element_kind()));
  const TermReader totals(result.tensor());
  const TermReader input(x);
  const int64_t run = Product(row);
  for (int64_t i = 0; i < x.size(); ++i) {
    const int64_t id = ids.IntAt(i / run);
    if (id >= count) return builder.Refuse<Dense>(kIndexOutOfRange);
    if (id < 0) continue;
    const int64_t place = id * run + i % run;
    result.Set(place, Compute(op, totals[place], input[i]));
  }
  return result.tensor();
}

Dense SortedSegmentSum(Builder& builder, Dense x, Dense ids) {
  const Ints list = ids.ToInts();
  if (!list || ids.type().rank() != 1 || AnyBelow(list, 0) ||
      !std::ranges::is_sorted(list)) {
    return builder.Refuse<Dense>("the ids are not a vector that rises from 0");
  }
  return Segment(builder, BinaryOp::kAdd, x, ids,
                 list.empty() ? 0 : AddSizes(list.back(), 1));
}

Dense ReverseSequence(Builder& builder, Dense x, const Ints& lengths,
                      int64_t sequence_axis, int64_t batch_axis) {
  const Ints shape = Dims(x);
  if (sequence_axis == batch_axis || std::min(sequence_axis, batch_axis) < 0 ||
      std::max(sequence_axis, batch_axis) >= shape.size()) {
    return builder.Refuse<Dense>(kAxisOutOfRange);
  }
  if (lengths.size() != shape[batch_axis]) {
    return builder.Refuse<Dense>(kShapesDiffer);
  }
  const Result result = StartFrom(builder, x, shape);
  if (!result) return {};
  const View whole = View::RowMajor(shape);
  const Ints backwards = WithAt(Repeat(1, shape.size()), sequence_axis, -1);
  for (int batch = 0; batch < lengths.size(); ++batch) {
    const int64_t length = lengths[batch];
    if (length < 0 || length > shape[sequence_axis]) {
      return builder.Refuse<Dense>(kIndexOutOfRange);
    }
    const Ints first = WithAt(Repeat(0, shape.size()), batch_axis, batch);
    CopyBox(WithAt(WithAt(shape, batch_axis, 1), sequence_axis, length), result,
            whole.Sliced(first), x,
            whole.Sliced(WithAt(first, sequence_axis, length - 1), backwards));
  }
  return result.tensor();
}

Dense UpdateSlice(Builder& builder, Dense x, Dense update, const Ints& start) {
  const Ints shape = Dims(x);
  const Ints box = Dims(update);
  if (ElementOf(x) != ElementOf(update)) {
    return builder.Refuse<Dense>(kElementsDiffer);
  }
  if (box.size() != shape.size() || start.size() != shape.size() ||
      !std::ranges::equal(box, shape, std::less_equal())) {
    return builder.Refuse<Dense>(kShapesDiffer);
  }
  Ints corner = start;
  for (int axis = 0; axis < shape.size(); ++axis) {
    corner[axis] = std::clamp<int64_t>(start[axis], 0, shape[axis] - box[axis]);
  }
  const Result result = StartFrom(builder, x, shape);
  if (!result) return {};
  CopyBox(box, result, View::RowMajor(shape).Sliced(corner), update,
          View::RowMajor(box));
  return result.tensor();
}

}  // namespace graft::kernels
