#include "graft/patterns/tfl/deploy/resize/sample_axes.h"

#include <algorithm>
#include <string_view>

#include "graft/patterns/tfl/deploy/resize/size_operands.h"
#include "graft/runtime/functions/axes.h"
#include "graft/runtime/functions/constants.h"
#include "graft/runtime/functions/lists.h"

namespace graft::tfl {
namespace {

constexpr int kMixed = SampleAxes::kMixed;

int RankOf(Op op, int operand) { return op.operand(operand).type().rank(); }

template <class ResultAxis>
SampleAxes OfOperand(Op op, int operand, const ResultAxis& result_axis) {
  SampleAxes axes = {.operands = {operand}, .result_axes = {}};
  for (int axis = 0; axis < RankOf(op, operand); ++axis) {
    axes.result_axes.push_back(result_axis(axis));
  }
  return axes;
}

SampleAxes FirstAxisOf(Op op, int operand) {
  return OfOperand(op, operand,
                   [](int axis) { return axis == 0 ? 0 : kMixed; });
}

int64_t AxisAttr(Op op, int rank) {
  return Wrap(IntOf(op.FindAttr("axis")), rank);
}

// From the op's `axisFacts`.
SampleAxes Declared(Builder& builder, Op op) {
  const Ints roles = AxisRoles(builder, op);
  if (!roles) return {};
  SampleAxes axes = {
      .operands = {},
      .result_axes = {},
      .broadcasts = op.Has(kElementwise) || op.name() == "tfl.batch_matmul"};
  const Values data = DataOf(op);
  int first = 0;
  while (op.operand(first) != data[0]) ++first;
  axes.operands = Range(first, first + data.size());
  const bool keeps_all = op.result().type().rank() == roles.size();
  int next = 0;
  for (int64_t role : roles) {
    axes.result_axes.push_back(role == kBatchAxis ? next : kMixed);
    if (role == kBatchAxis || keeps_all) ++next;
  }
  return axes;
}

SampleAxes OfGather(Op op, const Ints& varying) {
  if (IntOf(op.FindAttr("batch_dims")) != 0) {
    if (RankOf(op, 0) != RankOf(op, 1)) return {};
    return {{0, 1}, FirstAxisOf(op, 0).result_axes};
  }
  const int64_t gathered = AxisAttr(op, RankOf(op, 0));
  if (varying[0] == 1) {
    return OfOperand(op, 1, [&](int axis) { return gathered + axis; });
  }
  return OfOperand(op, 0, [&](int axis) {
    if (axis == gathered) return kMixed;
    return axis < gathered ? axis : axis + RankOf(op, 1) - 1;
  });
}

SampleAxes OfGatherNd(Op op, const Ints& varying) {
  const int last = RankOf(op, 1) - 1;
  if (varying[0] == 1) {
    return OfOperand(op, 1,
                     [&](int axis) { return axis < last ? axis : kMixed; });
  }
  const int64_t depth = At(op.operand(1).type().shape(), last);
  if (!IsKnown(depth)) return {};
  return OfOperand(op, 0, [&](int axis) {
    return axis < depth ? kMixed : axis - depth + last;
  });
}

// Of the ops that add, drop or reorder axes.
SampleAxes OfRearrangement(Op op) {
  const std::string_view name = op.name();
  const int rank = RankOf(op, 0);
  if (name == "tfl.transpose") {
    const Ints perm = IntsOf(op.operand(1));
    if (!perm.IsStatic()) return {};
    return OfOperand(op, 0, [&](int axis) {
      return std::ranges::find(perm, axis,
                               [&](int64_t from) { return Wrap(from, rank); }) -
             perm.begin();
    });
  }
  if (name == "tfl.pack" || name == "tfl.one_hot") {
    const int64_t added = AxisAttr(op, rank + 1);
    SampleAxes axes = OfOperand(
        op, 0, [&](int axis) { return axis < added ? axis : axis + 1; });
    if (name == "tfl.pack") axes.operands = Range(0, op.num_operands());
    return axes;
  }
  if (name == "tfl.unpack") {
    const int64_t dropped = AxisAttr(op, rank);
    return OfOperand(op, 0, [&](int axis) {
      if (axis == dropped) return kMixed;
      return axis < dropped ? axis : axis - 1;
    });
  }
  if (name == "tfl.slice" || name == "tfl.strided_slice") {
    const auto sliced = SlicedAxes(op, op.operand(0).type().shape());
    if (sliced.empty()) return {};
    return OfOperand(op, 0, [&](int axis) {
      return sliced[axis].is_whole ? sliced[axis].result_axis : kMixed;
    });
  }
  return {};
}

}  // namespace

SampleAxes FindSampleAxes(Builder& builder, Op op, const Ints& varying) {
  if (op.def() == nullptr || !op.name().starts_with("tfl.")) return {};
  const std::string_view name = op.name().substr(4);
  const Ints all = Range(0, std::max(op.result().type().rank(), 0));
  if (name == "gather") return OfGather(op, varying);
  if (name == "gather_nd") return OfGatherNd(op, varying);
  if (name == "quantize" || name == "dequantize" || name == "fake_quant" ||
      name == "broadcast_to") {
    return {{0}, all};
  }
  if (name == "select" && RankOf(op, 0) == RankOf(op, 1)) {
    return {{0, 1, 2}, all};
  }
  if (name == "transpose_conv" || name == "conv_3d_transpose") {
    return FirstAxisOf(op, 2);
  }
  if (name == "embedding_lookup" || name == "depth_to_space" ||
      name == "space_to_depth" || name == "space_to_batch_nd" ||
      name == "batch_to_space_nd") {
    return FirstAxisOf(op, 0);
  }
  if (name == "fully_connected" &&
      !Holds(BoolOf(op.FindAttr("keep_num_dims")))) {
    return FirstAxisOf(op, 0);
  }
  SampleAxes axes = OfRearrangement(op);
  return axes.operands.empty() ? Declared(builder, op) : axes;
}

}  // namespace graft::tfl
