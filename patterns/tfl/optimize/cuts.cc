#include "graft/patterns/tfl/optimize/cuts.h"

#include <algorithm>
#include <vector>

#include "graft/patterns/tfl/optimize/weights.h"
#include "graft/runtime/functions/builders.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/quantization.h"
#include "graft/runtime/ir/context.h"
#include "graft/runtime/tensor/kernels/slices.h"

namespace graft::tfl {
namespace {

Value BuildNamed(Rewriter& rewriter, std::string_view name, Values operands,
                 Span<Attr> attrs = {}) {
  return rewriter.Build(rewriter.context().GetOp(name), operands, attrs)
      .result();
}

// A cut of one tensor, with an entry for each of its axes.
class Cutter {
 public:
  Cutter(Rewriter& rewriter, const Ints& shape)
      : rewriter_(rewriter),
        shape_(shape),
        begin_(Repeat(0, shape.size())),
        end_(begin_),
        steps_(Repeat(1, shape.size())),
        sizes_(shape),
        whole_((int64_t{1} << shape.size()) - 1) {
    for (int64_t& size : sizes_) size = IsKnown(size) ? size : -1;
  }

  // False if the axis may not have those indices.
  bool Take(int64_t axis, int64_t start, int64_t count, int64_t step) {
    const int64_t size = shape_[axis];
    if (!IsKnown(size) || start < 0 || count < 1 || step < 1 || start >= size ||
        count - 1 > (size - 1 - start) / step) {
      return false;
    }
    if (count == size) return true;
    begin_[axis] = start;
    end_[axis] = start + (count - 1) * step + 1;
    steps_[axis] = count > 1 ? step : 1;
    sizes_[axis] = count;
    whole_ &= ~(int64_t{1} << axis);
    return true;
  }

  Value Of(Value x) const {
    if (whole_ + 1 == int64_t{1} << shape_.size()) return x;
    const Op op = x.defining_op();
    if (x.constant()) return Constant(Elements(Dense::From(x.constant())));
    if (!IsStored(x)) return Computed(x);
    if (op.num_operands() == 1)
      return BuildNamed(rewriter_, op.name(), {Of(op.operand(0))});
    const Attr stored = Keep(Elements(Dense::From(op.FindAttr("value"))));
    if (!stored) return {};
    const Type type = Type::Tensor(sizes_, QuantizedElement(x.type()));
    return BuildNamed(rewriter_, op.name(), {}, {Attr::OfType(type), stored});
  }

 private:
  Value Constant(Dense tensor) const {
    return tensor ? rewriter_.Constant(Keep(tensor)) : Value();
  }
  Value List(const Ints& list) const {
    return Constant(Vector(list, rewriter_.GetType(TypeKind::kI32)));
  }

  Dense Elements(Dense tensor) const {
    const Ints masks = {0, whole_, 0, 0, 0};
    return tensor ? kernels::StridedSlice(rewriter_, tensor,
                                          {begin_, end_, steps_, masks, false})
                  : tensor;
  }

  Type QuantizedElement(Type type) const {
    const int64_t axis = QuantizedAxis(type);
    if (!IsKnown(axis)) return type.element();
    Quantization cut = *type.quantization();
    std::vector<double> scales;
    Ints zero_points;
    for (int64_t i = 0; i < sizes_[axis]; ++i) {
      scales.push_back(cut.scales[begin_[axis] + i * steps_[axis]]);
      zero_points.push_back(cut.zero_points[begin_[axis] + i * steps_[axis]]);
    }
    cut.scales = scales;
    cut.zero_points = zero_points;
    return Type::Quantized(cut);
  }

  Value Computed(Value x) const {
    if (IsKnown(QuantizedAxis(x.type()))) return {};
    if (std::ranges::count(steps_, 1) == steps_.size()) {
      return BuildNamed(rewriter_, "tfl.slice",
                        {x, List(begin_), List(sizes_)});
    }
    const Attr none = rewriter_.IntAttr(TypeKind::kI32, 0);
    return BuildNamed(rewriter_, "tfl.strided_slice",
                      {x, List(begin_), List(end_), List(steps_)},
                      {none, rewriter_.IntAttr(TypeKind::kI32, whole_), none,
                       none, none, rewriter_.BoolAttr(false)});
  }

  Rewriter& rewriter_;
  const Ints& shape_;
  Ints begin_;
  Ints end_;
  Ints steps_;
  Ints sizes_;
  int64_t whole_;  // A bit for each axis that is not cut.
};

// An op has 31 bits for its masks.
constexpr int kMaxCutRank = 31;

}  // namespace

Value Cut(Rewriter& rewriter, Value x, const Ints& axes, const Ints& starts,
          const Ints& counts, const Ints& steps) {
  if (x.type().kind() == TypeKind::kNone) return x;
  const Ints shape = x.type().shape();
  if (!shape || shape.size() > kMaxCutRank) return {};
  Cutter cutter(rewriter, shape);
  for (int i = 0; i < axes.size(); ++i) {
    if (!IsKnown(axes[i]) || axes[i] >= shape.size()) return {};
    const int64_t axis = axes[i] < 0 ? axes[i] + shape.size() : axes[i];
    const bool broadcasts = axes[i] < 0 && (axis < 0 || shape[axis] == 1);
    if (!broadcasts && !cutter.Take(axis, starts[i], counts[i], steps[i])) {
      return rewriter.Refuse<Value>("an axis may not have those indices");
    }
  }
  return cutter.Of(x);
}

Value CutPadded(Rewriter& rewriter, Value x, Ints pads, const Ints& axes,
                Ints starts, Ints counts, const Ints& steps) {
  const Ints shape = x.type().shape();
  if (!pads.IsStatic() || pads.size() != 2 * shape.size() ||
      !starts.IsStatic() || !counts.IsStatic() || !steps.IsStatic()) {
    return {};
  }
  for (int i = 0; i < axes.size(); ++i) {
    const int64_t size = At(shape, axes[i]);
    if (!IsKnown(size)) return {};
    int64_t& before = pads[2 * axes[i]];
    const int64_t first = starts[i] - before;
    before = first < 0 ? (-first - 1) / steps[i] + 1 : 0;
    starts[i] = first + before * steps[i];
    const int64_t rest = counts[i] - before;
    counts[i] = std::min(rest, (size - 1 - starts[i]) / steps[i] + 1);
    pads[2 * axes[i] + 1] = rest - counts[i];
  }
  const Value inside = Cut(rewriter, x, axes, starts, counts, steps);
  if (std::ranges::count(pads, 0) == pads.size()) return inside;
  const Dense sizes = Dense::FromInts(
      Type::Tensor({shape.size(), 2}, rewriter.GetType(TypeKind::kI32)), pads);
  return BuildNamed(rewriter, "tfl.pad", {inside, rewriter.Constant(sizes)});
}

IndexedBox BoxOfCoordinates(const Ints& coordinates, int64_t depth) {
  if (!coordinates.IsStatic() || coordinates.empty() || depth < 1 ||
      std::ranges::min(coordinates) < 0) {
    return {};
  }
  const int64_t rows = coordinates.size() / depth;
  const auto at = [&](int64_t row, int64_t axis) {
    return coordinates[row * depth + axis];
  };
  IndexedBox box = {Take(coordinates, depth), Repeat(1, depth),
                    Repeat(1, depth)};
  int64_t period = 1;  // The rows from one index of the axis to the next.
  for (int64_t axis = depth - 1; axis >= 0; --axis) {
    int64_t& count = box.counts[axis];
    while (count * period < rows &&
           at(count * period, axis) > at((count - 1) * period, axis)) {
      ++count;
    }
    if (count > 1) box.steps[axis] = at(period, axis) - at(0, axis);
    for (int64_t row = 0; row < rows; ++row) {
      const int64_t offset = at(row, axis) - at(0, axis);
      if (offset % box.steps[axis] != 0 ||
          offset / box.steps[axis] != row / period % count) {
        return {};
      }
    }
    period *= count;
  }
  return period == rows ? box : IndexedBox();
}

}  // namespace graft::tfl
