#include "graft/runtime/tensor/kernels/reductions.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "graft/runtime/functions/forms.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/tensor/kernels/accumulate.h"
#include "graft/runtime/tensor/kernels/copy.h"
#include "graft/runtime/tensor/kernels/elementwise.h"
#include "graft/runtime/tensor/kernels/indexing.h"
#include "graft/runtime/tensor/kernels/layout.h"
#include "graft/runtime/tensor/shapes/reductions.h"
#include "graft/runtime/tensor/shapes/sizes.h"

namespace graft::kernels {
namespace {

// What `op` gives for no elements.
Number IdentityOf(BinaryOp op, TypeKind kind) {
  const bool real = IsFloat(kind);
  if (op == BinaryOp::kMaximum)
    return real ? Number(-HUGE_VAL) : MinValue(kind);
  if (op == BinaryOp::kMinimum) return real ? Number(HUGE_VAL) : MaxValue(kind);
  const int64_t number = op == BinaryOp::kMul ? 1 : 0;
  return real ? Number(static_cast<double>(number)) : number;
}

// The reduction, still in its wide type.
Dense Totals(Builder& builder, BinaryOp op, Dense x, const Ints& axes,
             bool keep_dims) {
  x = Expand(builder, x);
  if (!AreNumbers(builder, {x})) return {};
  if (!axes.IsStatic()) return builder.Refuse<Dense>(kAxisOutOfRange);
  const Ints box = Dims(x);
  const Result totals(builder, ReduceShape(box, axes, keep_dims),
                      Widened(ElementOf(x)));
  if (!totals) return {};
  totals.Fill(IdentityOf(op, x.type().element_kind()));
  Accumulate(op, box, totals,
             View::Broadcast(ReduceShape(box, axes, true), box.size()), x,
             View::RowMajor(box));
  return totals.tensor();
}

// Whether `a` comes before `b`, which has a higher index.
Number StaysBefore(BinaryOp before, Number a, Number b) {
  return IsNan(a) | !(IsNan(b) | Compute(before, b, a));
}

// What sorting gives where no comparison has an answer yet: the indices of the
// first `k` of a row, which are those with so many others before them.
std::vector<Number> RankTerms(BinaryOp before, const TermReader& input,
                              int64_t start, int64_t length, int64_t k) {
  std::vector<Number> ranks(length, int64_t{0});
  for (int64_t i = 0; i < length; ++i) {
    for (int64_t j = i + 1; j < length; ++j) {
      const Number stays =
          StaysBefore(before, input[start + i], input[start + j]);
      ranks[i] = ranks[i] + !stays;
      ranks[j] = ranks[j] + stays;
    }
  }
  std::vector<Number> indices(k, int64_t{0});
  for (int64_t rank = 0; rank < k; ++rank) {
    for (int64_t i = 1; i < length; ++i)
      indices[rank] = Choose(Equals(ranks[i], rank), i, indices[rank]);
  }
  return indices;
}

// The indices of the first `k` of each row, in the order of `before`.
Dense RankRows(Builder& builder, BinaryOp before, Dense x, int64_t k,
               Type index) {
  x = Expand(builder, x);
  if (!AreNumbers(builder, {x})) return {};
  if (!IsInteger(index.element_kind()))
    return builder.Refuse<Dense>(kElementsDiffer);
  const Result result(builder, TopKShape(Dims(x), k), index.element());
  if (result.size() == 0) return result.tensor();
  const int64_t length = x.type().dims().back();
  if (length - 1 > MaxValue(index.element_kind()))
    return builder.Refuse<Dense>(kIndexOutOfRange);
  const TermReader input(x);
  std::vector<int64_t> order(length);
  for (int64_t row = 0; row * k < result.size(); ++row) {
    const int64_t start = row * length;
    if (result.is_traced()) {
      int64_t next = row * k;
      for (const Number place : RankTerms(before, input, start, length, k))
        result.Set(next++, place);
      continue;
    }
    const auto precedes = [&](int64_t i, int64_t j) {
      const Number stays = StaysBefore(before, input[start + std::min(i, j)],
                                       input[start + std::max(i, j)]);
      return i != j && (stays.integer != 0) == (i < j);
    };
    std::iota(order.begin(), order.end(), 0);
    std::partial_sort(order.begin(), order.begin() + k, order.end(), precedes);
    for (int64_t i = 0; i < k; ++i) result.Set(row * k + i, order[i]);
  }
  return result.tensor();
}

Dense ArgFirst(Builder& builder, BinaryOp before, Dense x, int64_t axis,
               Type index) {
  const int rank = x.type().rank();
  if (Wrap(axis, rank) < 0) return builder.Refuse<Dense>(kAxisOutOfRange);
  const Dense rows = Transpose(
      builder, x, Join({Without(graft::Range(0, rank), {axis}), {axis}}));
  return Reshape(builder, RankRows(builder, before, rows, 1, index),
                 Without(Dims(x), {axis}));
}

}  // namespace

Dense Reduce(Builder& builder, BinaryOp op, Dense x, const Ints& axes,
             bool keep_dims) {
  return x ? Cast(builder, Totals(builder, op, x, axes, keep_dims), x.type())
           : x;
}

Dense Mean(Builder& builder, Dense x, const Ints& axes, bool keep_dims) {
  const Dense sums = Totals(builder, BinaryOp::kAdd, x, axes, keep_dims);
  if (!sums) return {};
  const Dense count = Tabulate(builder, {}, ElementOf(sums), [&](int64_t) {
    return x.size() / std::max<int64_t>(sums.size(), 1);
  });
  return Cast(builder, Binary(builder, BinaryOp::kDiv, sums, count), x.type());
}

Dense Scan(Builder& builder, BinaryOp op, Dense x, int64_t axis, bool exclusive,
           bool reverse) {
  if (!AreNumbers(builder, {x})) return {};
  const Ints shape = Dims(x);
  if (Wrap(axis, shape.size()) < 0)
    return builder.Refuse<Dense>(kAxisOutOfRange);
  const Result totals(builder, shape, Widened(ElementOf(x)));
  if (totals.size() == 0) return totals ? x : Dense();
  totals.Fill(IdentityOf(op, x.type().element_kind()));

  // The axis in the direction of the scan, from its first index or its second.
  const int64_t size = At(shape, axis);
  const auto from_index = [&](int64_t index) {
    return View::RowMajor(shape).Sliced(
        WithAt(Repeat(0, shape.size()), axis,
               reverse ? size - 1 - index : index),
        WithAt(Repeat(1, shape.size()), axis, reverse ? -1 : 1));
  };
  const Ints shorter = WithAt(shape, axis, size - 1);
  Accumulate(op, exclusive ? shorter : shape, totals,
             from_index(exclusive ? 1 : 0), x, from_index(0));
  Accumulate(op, shorter, totals, from_index(1), totals.tensor(),
             from_index(0));
  return Cast(builder, totals.tensor(), x.type());
}

Dense LocalResponseNorm(Builder& builder, Dense x, int64_t radius, double bias,
                        double alpha, double beta) {
  if (x.type().rank() == 0 || radius < 0)
    return builder.Refuse<Dense>(kShapesDiffer);
  if (!IsFloat(x.type().element_kind()))
    return builder.Refuse<Dense>(kUnsupported);
  const int64_t depth = x.type().dims().back();
  const TermReader input(x);
  return Tabulate(builder, Dims(x), ElementOf(x), [&](int64_t i) {
    const int64_t last = i + std::min(radius, depth - 1 - i % depth);
    Number sum = 0.0;
    for (int64_t j = i - std::min(radius, i % depth); j <= last; ++j)
      sum = sum + input[j] * input[j];
    return input[i] / Compute(BinaryOp::kPow, bias + alpha * sum, beta);
  });
}

Dense ArgMax(Builder& builder, Dense x, int64_t axis, Type index) {
  return ArgFirst(builder, BinaryOp::kGreater, x, axis, index);
}

Dense ArgMin(Builder& builder, Dense x, int64_t axis, Type index) {
  return ArgFirst(builder, BinaryOp::kLess, x, axis, index);
}

Dense TopKIndices(Builder& builder, Dense x, int64_t k, Type index) {
  return RankRows(builder, BinaryOp::kGreater, x, k, index);
}

Dense TopK(Builder& builder, Dense x, int64_t k) {
  const Dense indices =
      TopKIndices(builder, x, k, builder.GetType(TypeKind::kI64));
  return Gather(builder, x, indices, -1, x.type().rank() - 1);
}

}  // namespace graft::kernels
