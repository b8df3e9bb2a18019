// A graph for one sample drops, moves and merges its batch axis freely, as that
// has size 1. So each value that depends on the samples gets one axis along
// which they lie, one after the other, and they are moved to another axis
// wherever an op would mix them. Types stay those of one sample until the end.

#include "graft/patterns/tfl/deploy/resize/new_batch.h"

#include <algorithm>
#include <optional>
#include <tuple>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "graft/engine/passes/resizing.h"
#include "graft/patterns/tfl/deploy/resize/sample_axes.h"
#include "graft/patterns/tfl/deploy/resize/size_operands.h"
#include "graft/runtime/functions/builders.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/ir/inference.h"
#include "graft/runtime/tensor/kernels/layout.h"

namespace graft::tfl {
namespace {

constexpr std::string_view kNeedsFixedSizes =
    "it would need sizes that are not known until the model runs";

// How many runs of the axis there are.
int64_t RunsOf(const Ints& shape, int64_t axis) {
  return Product(Take(shape, axis));
}

Ints WithRank(const Ints& shape, int rank) {
  Ints padded = Ints::Filled(rank - shape.size(), 1);
  for (int64_t size : shape) padded.push_back(size);
  return padded;
}

class BatchCarrier {
 public:
  BatchCarrier(Graph& graph, int64_t batch)
      : editor_(graph), builder_(graph.context()), batch_(batch) {}

  absl::Status Run(Op function, Span<Value> inputs) {
    const Block& body = *function.region().front();
    for (Value input : inputs) places_[input.storage()] = {0};
    for (Op op = body.front(); op; op = op.next()) {
      if (absl::Status status = Follow(op); !status.ok()) return status;
    }
    editor_.EraseLeftOvers(function);
    absl::Status status = Retype(body.front(), body.arguments());
    for (Op op : body.ops()) {
      if (status.ok()) status = Retype(op, op.results());
      if (!status.ok()) return status;
      const char* conflict = FindShapeConflict(builder_, op);
      if (conflict != nullptr) return editor_.Refuse(op, conflict);
    }
    return status;
  }

 private:
  struct Place {
    int64_t axis;
    // SPACE_TO_BATCH_ND deals the samples out among its blocks, and they are in
    // order again only after BATCH_TO_SPACE_ND.
    bool is_dealt = false;
  };

  // Null for a value that is the same for all samples.
  const Place* PlaceOf(Value value) const {
    const auto found = places_.find(value.storage());
    return found != places_.end() ? &found->second : nullptr;
  }
  Ints Batched(const Ints& shape, int64_t axis) const {
    return WithAt(shape, axis, Product({shape[axis], batch_}));
  }
  Value Placed(Value value, int64_t axis) {
    places_[value.storage()] = {axis};
    return value;
  }

  absl::Status Retype(Op op, Values values) const {
    for (Value value : values) {
      const Place* place = PlaceOf(value);
      if (place == nullptr) continue;
      const Type old = value.type();
      const Type type = old.WithShape(Batched(old.shape(), place->axis));
      if (!type) return editor_.Refuse(op, "a size is too large");
      if (old.quantization() != nullptr &&
          old.quantization()->axis == place->axis) {
        return editor_.Refuse(op, "it has a scale for each sample");
      }
      value.set_type(type);
    }
    return absl::OkStatus();
  }

  absl::Status Follow(Op op) {
    Ints varying;
    for (int i = 0; i < op.num_operands(); ++i) {
      if (PlaceOf(op.operand(i)) != nullptr) varying.push_back(i);
    }
    if (op.num_regions() > 0) return editor_.Refuse(op, WhyOpaque(op));
    if (varying.empty()) return absl::OkStatus();
    if (op.Has(kTerminator)) return FollowReturn(op, varying);
    for (Values values : {op.operands(), op.results()}) {
      for (Value value : values) {
        if (!value.type().is_tensor() || value.type().has_rank()) continue;
        return editor_.Refuse(op, WhyOpaque(op));
      }
    }
    if (varying == Ints{0} &&
        (op.name() == "tfl.reshape" || op.name() == "tfl.squeeze" ||
         op.name() == "tfl.expand_dims")) {
      return FollowReshape(op);
    }
    const SampleAxes axes = FindSampleAxes(builder_, op, varying);
    if (axes.operands.empty()) return editor_.Refuse(op, WhyOpaque(op));
    for (int64_t operand : varying) {
      if (std::ranges::count(axes.operands, operand) != 0) continue;
      return editor_.Refuse(op,
                            "its weights, indices or sizes would differ "
                            "from sample to sample");
    }
    return FollowAlong(op, axes);
  }

  absl::Status FollowAlong(Op op, const SampleAxes& axes) {
    const std::optional<int> axis = ChooseAxis(op, axes);
    if (!axis) return editor_.Refuse(op, "it would mix the samples");
    const int rank = axes.result_axes.size();
    Place place = {axes.result_axes[*axis]};
    // Before the operands change, as it reads the old shape.
    if (!SetSizeOperands(op, *axis, place.axis)) {
      return editor_.Refuse(op, kNeedsFixedSizes);
    }
    for (int64_t operand : axes.operands) {
      const Value value = op.operand(static_cast<int>(operand));
      const Ints shape = WithRank(value.type().shape(), rank);
      Value ready = value;
      if (const Place* own = PlaceOf(value)) {
        place.is_dealt |= own->is_dealt;
        ready = Moved(op, value, shape, *axis);
      } else if (!axes.broadcasts || shape[*axis] != 1) {
        ready = Repeated(op, value, *axis - rank);
      }
      if (!ready) return editor_.Refuse(op, kNeedsFixedSizes);
      op.set_operand(static_cast<int>(operand), ready);
    }
    if (op.name() == "tfl.space_to_batch_nd") place.is_dealt = true;
    if (op.name() == "tfl.batch_to_space_nd") place.is_dealt = false;
    for (Value result : op.results()) places_[result.storage()] = place;
    return absl::OkStatus();
  }

  static int64_t SizeOfData(Op op, const SampleAxes& axes, int axis) {
    int64_t size =
        op.name() == "tfl.broadcast_to" ? op.result().type().dims()[axis] : 1;
    for (int64_t operand : axes.operands) {
      const Type type = op.operand(static_cast<int>(operand)).type();
      if (size == 1)
        size = WithRank(type.shape(), axes.result_axes.size())[axis];
    }
    return size;
  }

  // The axis that takes the fewest transposes, and then the fewest copies.
  std::optional<int> ChooseAxis(Op op, const SampleAxes& axes) const {
    const int rank = axes.result_axes.size();
    std::optional<std::tuple<int, bool, int>> best;
    for (int axis = 0; axis < rank; ++axis) {
      const int64_t size = SizeOfData(op, axes, axis);
      bool fits = axes.result_axes[axis] != SampleAxes::kMixed && IsKnown(size);
      int transposes = 0;
      for (int64_t operand : axes.operands) {
        const Value value = op.operand(static_cast<int>(operand));
        const Place* place = PlaceOf(value);
        if (place == nullptr) continue;
        const Ints shape = WithRank(value.type().shape(), rank);
        const int64_t from = place->axis + rank - value.type().rank();
        fits &= shape[axis] == size && (!place->is_dealt || from == axis);
        if (RunsOf(shape, from) != RunsOf(shape, axis)) ++transposes;
      }
      const std::tuple cost(transposes, size != 1, axis);
      if (fits && (!best || cost < *best)) best = cost;
    }
    return best ? std::optional(std::get<2>(*best)) : std::nullopt;
  }

  bool SetSizeOperands(Op op, int axis, int64_t result_axis) const {
    const Ints shape = Batched(op.result().type().shape(), result_axis);
    if (op.name() == "tfl.slice" || op.name() == "tfl.strided_slice") {
      const int entry =
          SlicedAxes(op, op.operand(0).type().shape())[axis].entry;
      return editor_.SetRange(op, entry, 0, shape[result_axis]);
    }
    if (op.name() == "tfl.broadcast_to") return editor_.SetSizes(op, 1, shape);
    if (op.name() == "tfl.transpose_conv" ||
        op.name() == "tfl.conv_3d_transpose") {
      return editor_.SetSizes(op, 0, shape);
    }
    return true;
  }

  // The samples stay where they lie, if an axis of the result starts there.
  absl::Status FollowReshape(Op op) {
    Value input = op.operand(0);
    const Ints from = input.type().shape();
    const Ints shape = op.result().type().shape();
    if (PlaceOf(input)->is_dealt) {
      return editor_.Refuse(op, "it would mix the samples");
    }
    const int64_t runs = RunsOf(from, PlaceOf(input)->axis);
    int axis = 0;
    while (axis < shape.size() && !SurelyEqual(RunsOf(shape, axis), runs)) {
      ++axis;
    }
    if (shape.empty()) {
      return editor_.Refuse(op, "its scalar has no axis for the samples");
    }
    if (axis == shape.size()) {
      input = Moved(op, input, from, axis = 0);
      if (!input) return editor_.Refuse(op, kNeedsFixedSizes);
    }
    if (op.name() == "tfl.reshape") {
      op.set_operand(0, input);
      Placed(op.result(), axis);
      return editor_.SetShapeOfReshape(op, Batched(shape, axis))
                 ? absl::OkStatus()
                 : editor_.Refuse(op, kNeedsFixedSizes);
    }
    const Value reshaped = Reshaped(op, input, shape, axis);
    if (!reshaped) return editor_.Refuse(op, kNeedsFixedSizes);
    TakeOverNames(reshaped.defining_op(), op);
    op.result().ReplaceAllUsesWith(reshaped);
    return absl::OkStatus();
  }

  // An output has the samples first, unless it has an axis just for them.
  absl::Status FollowReturn(Op op, const Ints& varying) {
    for (int64_t i : varying) {
      const Value value = op.operand(static_cast<int>(i));
      const Ints shape = value.type().shape();
      const Place place = *PlaceOf(value);
      if (place.is_dealt) return editor_.Refuse(op, "it would mix the samples");
      if (shape[place.axis] == 1 && shape[0] != 1) continue;
      const Value moved = Moved(op, value, shape, 0);
      if (!moved) return editor_.Refuse(op, kNeedsFixedSizes);
      op.set_operand(static_cast<int>(i), moved);
    }
    return absl::OkStatus();
  }

  // These three give null where a size would have to be known.

  Value Reshaped(Op user, Value value, const Ints& shape, int64_t axis) {
    const Ints sizes = ReshapeSizes(Batched(shape, axis));
    if (!sizes || !Vector(sizes, builder_.GetType(TypeKind::kI32))) return {};
    const Op inner = value.defining_op();
    if (inner && inner.name() == "tfl.reshape") value = inner.operand(0);
    return Placed(
        editor_.Build(user, "tfl.reshape", {value, editor_.List(user, sizes)},
                      value.type().WithShape(shape)),
        axis);
  }

  // `shape` is the value's, with perhaps more leading 1s.
  Value Moved(Op user, Value value, const Ints& shape, int64_t axis) {
    const int64_t from =
        PlaceOf(value)->axis + shape.size() - value.type().rank();
    if (from == axis) return value;
    const int64_t slow = RunsOf(shape, std::min(from, axis));
    const int64_t fast = RunsOf(shape, std::max(from, axis));
    if (!SurelyEqual(slow, fast)) {
      if (!shape.IsStatic() || Product(shape) == 0) return {};
      Ints view = {slow, 1, fast / slow, Product(shape) / fast};
      if (from > axis) std::swap(view[1], view[2]);
      value = Reshaped(user, value, view, from > axis ? 2 : 1);
      if (!value) return {};
      std::swap(view[1], view[2]);
      value = editor_.Build(user, "tfl.transpose",
                            {value, editor_.List(user, {0, 2, 1, 3})},
                            value.type().WithShape(view));
      Placed(value, from > axis ? 1 : 2);
    }
    return Reshaped(user, value, shape, axis);
  }

  // A copy for each sample. `axis` counts from the end.
  Value Repeated(Op user, Value value, int64_t axis) {
    const Ints shape = value.type().shape();
    const Ints times = WithAt(Repeat(1, shape.size()), axis, batch_);
    if (!times.IsStatic()) return {};
    const Type type = value.type();
    if (const Dense constant = Dense::From(value.constant())) {
      const Dense copies = kernels::Tile(builder_, constant, times);
      return copies ? editor_.Constant(user, Keep(copies)) : Value();
    }
    return Placed(editor_.Build(user, "tfl.tile",
                                {value, editor_.List(user, times)}, type),
                  Wrap(axis, shape.size()));
  }

  SizeEditor editor_;
  Builder builder_;
  int64_t batch_;
  absl::flat_hash_map<const ValueStorage*, Place> places_;
};

}  // namespace

absl::Status CarryNewBatch(Graph& graph, Op function, Span<Value> inputs,
                           int64_t batch) {
  return BatchCarrier(graph, batch).Run(function, inputs);
}

}  // namespace graft::tfl
