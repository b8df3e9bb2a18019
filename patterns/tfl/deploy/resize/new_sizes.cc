#include "graft/patterns/tfl/deploy/resize/new_sizes.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "graft/engine/passes/stretch.h"
#include "graft/patterns/tfl/deploy/resize/scaled_sums.h"
#include "graft/patterns/tfl/deploy/resize/size_operands.h"
#include "graft/runtime/functions/axes.h"
#include "graft/runtime/functions/builders.h"
#include "graft/runtime/functions/constants.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/ir/builder.h"
#include "graft/runtime/tensor/kernels/layout.h"
#include "graft/runtime/tensor/kernels/slices.h"
#include "graft/runtime/tensor/shapes/sizes.h"

namespace graft::tfl {
namespace {

// Why an op cannot follow. Empty if it can.
using Obstacle = std::string_view;

constexpr Obstacle kOpenSize = "it needs a size that is no longer known";
constexpr Obstacle kOldCount =
    "it may be a mean, whose old count is in the constants that scale it";

bool HasChanges(const Stretch& stretch) {
  return std::ranges::any_of(stretch, &StretchedAxis::changes);
}

// A bound of a slice keeps its distance from the edge that it is close to.
// Unknown for one in the middle, which could be meant in any way.
int64_t MovedBound(int64_t bound, bool is_from_end, Factor axis) {
  if (!IsKnown(bound)) return kDynamic;
  const int64_t rest = axis.before - bound;
  if (is_from_end || 3 * rest <= axis.before)
    return AddSizes(axis.after, -rest);
  return 3 * bound <= axis.before ? bound : kDynamic;
}

// Whether an op puts the value together with another that is computed.
bool IsJoined(Value value) {
  for (const Use* use : value.uses()) {
    const Values data = DataOf(use->user);
    for (Value other : data) {
      if (other != value && !other.constant()) return true;
    }
  }
  return false;
}

class SizeCarrier {
 public:
  explicit SizeCarrier(Graph& graph)
      : editor_(graph), builder_(graph.context()) {}

  absl::Status Run(Op function, Span<Resized> inputs) {
    for (const auto& [input, shape] : inputs) {
      Settle(input, StretchBetween(input.type().shape(), shape));
    }
    const Block& body = *function.region().front();
    for (Op op = body.front(); op != body.back(); op = op.next()) {
      const Obstacle obstacle = Follow(op);
      if (!obstacle.empty()) return editor_.Refuse(op, obstacle);
    }
    editor_.EraseLeftOvers(function);
    return absl::OkStatus();
  }

 private:
  Stretch StretchOf(Value value) const {
    const auto found = stretches_.find(value.storage());
    if (found != stretches_.end()) return found->second;
    return StretchBetween(value.type().shape(), value.type().shape());
  }
  bool Changes(Value value) const {
    return stretches_.contains(value.storage());
  }

  Obstacle Settle(Value value, const Stretch& stretch) {
    const Ints shape = ShapeAfter(stretch);
    const Type type = value.type().WithShape(shape);
    if (!type) return "a size is too large";
    if (type.num_elements() == 0 && value.type().num_elements() != 0) {
      return "its input is too small for it";
    }
    const Quantization* scales = type.quantization();
    if (scales != nullptr && scales->axis >= 0 &&
        stretch[scales->axis].changes()) {
      return "it has a scale for each index of a resized axis";
    }
    value.set_type(type);
    if (HasChanges(stretch)) stretches_[value.storage()] = stretch;
    for (int i = 0; i < 2 && shape.size() == 4; ++i) {
      image_sizes_[i][stretch[i + 1].before()] = shape[i + 1];
    }
    return {};
  }

  Obstacle Follow(Op op) {
    const std::string_view name = op.name();
    const bool is_resize = name.starts_with("tfl.resize_");
    bool is_reached = op.num_regions() > 0;
    for (Value operand : op.operands()) is_reached |= Changes(operand);
    if (!is_reached && !is_resize) return {};
    if (!name.starts_with("tfl.") || op.def() == nullptr ||
        op.def()->result_shape == nullptr) {
      return WhyOpaque(op);
    }
    if (name == "tfl.reshape") return FollowReshape(op);
    if (name == "tfl.broadcast_to") return FollowBroadcastTo(op);
    if (name == "tfl.transpose_conv") return FollowUpsampling(op, "hw");
    if (name == "tfl.conv_3d_transpose") return FollowUpsampling(op, "dhw");
    if (name == "tfl.fully_connected" &&
        !Holds(BoolOf(op.FindAttr("keep_num_dims")))) {
      return FollowFlatteningLayer(op);
    }
    const Obstacle obstacle = is_resize ? FollowResize(op) : Prepare(op);
    if (!obstacle.empty()) return obstacle;
    for (int i = 0; i < op.num_results(); ++i) {
      if (const Obstacle unfit = Infer(op, i); !unfit.empty()) return unfit;
    }
    return {};
  }

  // Changes the sizes that the op holds, and finds what would go wrong unseen.
  Obstacle Prepare(Op op) {
    const std::string_view name = op.name().substr(4);
    if (op.Has(kElementwise)) return FollowBroadcasting(op);
    if (name == "slice" || name == "strided_slice") return FollowSlice(op);
    if (name.ends_with("_pool_2d")) return FollowPool(op);
    if (name == "batch_matmul") return CheckMatMul(op);
    if (name == "gather" || name == "gather_nd") return CheckGather(op);
    if (name == "scatter_nd" || name == "sparse_to_dense") {
      return "it writes into a tensor of the old shape";
    }
    if (name == "shape") return CheckShapeReaders(op);
    const Ints roles = AxisRoles(builder_, op);
    const Stretch data = StretchOf(op.operand(0));
    for (int axis = 0; std::ssize(data) == roles.size() && axis < roles.size();
         ++axis) {
      if (!data[axis].changes()) continue;
      if (roles[axis] == kChannelAxis) return "its weights fix the channels";
      if (roles[axis] == kReducedAxis && name == "sum" && IsScaledSum(op)) {
        return kOldCount;
      }
    }
    return {};
  }

  Obstacle Infer(Op op, int index) {
    const Value result = op.result(index);
    const Ints inferred = op.def()->result_shape(builder_, op, index);
    if (inferred.conflict() != nullptr) return inferred.conflict();
    return GiveShape(result, inferred);
  }

  Obstacle GiveShape(Value result, const Ints& shape) {
    const Op op = result.defining_op();
    const Type type = result.type().WithShape(shape);
    if (!type) return "its input is too small for it";
    if (!type.has_rank() || type.rank() != result.type().rank()) {
      return "its result would have another rank";
    }
    Stretch stretch = StretchBetween(result.type().shape(), type.shape());
    for (int axis = 0; axis < type.rank(); ++axis) {
      if (auto same = SourceOf(op, stretch, axis)) stretch[axis] = *same;
    }
    return Settle(result, stretch);
  }

  // The axis of an operand that an axis of the result is, if it changes.
  std::optional<StretchedAxis> SourceOf(Op op, const Stretch& result,
                                        int axis) const {
    if (op.name() == "tfl.transpose") {
      const Stretch input = StretchOf(op.operand(0));
      const int64_t from = At(IntsOf(op.operand(1)), axis);
      if (IsKnown(from)) return input[Wrap(from, std::ssize(input))];
    }
    std::optional<StretchedAxis> found;
    for (Value operand : op.operands()) {
      const Stretch input = StretchOf(operand);
      for (size_t from = 0; from < input.size(); ++from) {
        if (!input[from].changes() ||
            input[from].before() != result[axis].before() ||
            input[from].after() != result[axis].after()) {
          continue;
        }
        if (input.size() - from == result.size() - axis) return input[from];
        if (!found &&
            !SurelyEqual(result[axis].before(), result[axis].after())) {
          found = input[from];
        }
      }
    }
    return found;
  }

  Obstacle FollowReshape(Op op) {
    if (!Changes(op.operand(0))) return {};
    const Ints sizes = IntsOf(op.operand(1));
    const int64_t* open = std::ranges::find(sizes, -1);
    const std::optional<Stretch> stretch = Regroup(
        StretchOf(op.operand(0)), op.result().type().shape(),
        open != sizes.end() ? static_cast<int>(open - sizes.begin()) : -1);
    if (!stretch || !op.result().type().has_rank()) {
      return "it parts or drops a resized axis, and does not tell which of its "
             "sizes is to change";
    }
    if (!editor_.SetShapeOfReshape(op, ShapeAfter(*stretch))) return kOpenSize;
    return Settle(op.result(), *stretch);
  }

  // A whole multiple of the input stays one. A size that another image had
  // stays that image's, and any other is fixed.
  Obstacle FollowResize(Op op) {
    const Stretch input = StretchOf(op.operand(0));
    Ints sizes = IntsOf(op.operand(1));
    if (!sizes.IsStatic() || sizes.size() != 2 || input.size() != 4) return {};
    for (int i = 0; i < 2; ++i) {
      const int64_t from = input[i + 1].before();
      const int64_t to = input[i + 1].after();
      const auto image = image_sizes_[i].find(sizes[i]);
      const bool is_known = image != image_sizes_[i].end();
      const bool is_multiple = from != to && from > 0 && sizes[i] % from == 0;
      if (is_known && (!is_multiple || IsJoined(op.result()))) {
        sizes[i] = image->second;
      } else if (is_multiple) {
        sizes[i] = MultiplySizes(to, sizes[i] / from);
      } else if (from != to && from > 0 && sizes[i] > 0 &&
                 from % sizes[i] == 0 && !op.operand(0).is_argument()) {
        sizes[i] = DivideSizes(to, from / sizes[i]);
      }
    }
    return editor_.SetSizes(op, 1, sizes) ? Obstacle() : kOpenSize;
  }

  // `letters` name the strides of its spatial axes.
  Obstacle FollowUpsampling(Op op, std::string_view letters) {
    const Stretch input = StretchOf(op.operand(2));
    Ints sizes = op.result().type().shape();
    if (Changes(op.operand(1)) || input.size() != letters.size() + 2 ||
        std::ssize(input) != sizes.size() || input.back().changes()) {
      return "its weights fix the channels";
    }
    sizes[0] = input[0].after();
    for (int i = 1; i + 1 < sizes.size(); ++i) {
      if (!input[i].changes()) continue;
      const int64_t stride =
          IntOf(op.FindAttr(std::string("stride_") + letters[i - 1]));
      if (!IsKnown(input[i].after()) || !IsKnown(sizes[i])) return kOpenSize;
      sizes[i] += (input[i].after() - input[i].before()) * stride;
    }
    return editor_.SetSizes(op, 0, sizes) ? GiveShape(op.result(), sizes)
                                          : kOpenSize;
  }

  // A window over a whole image, row or column is how converters write a mean
  // or a maximum. One that slid over an earlier image fits this one by chance.
  Obstacle FollowPool(Op op) {
    constexpr std::array kAttrs = {std::array{"filter_height", "stride_h"},
                                   std::array{"filter_width", "stride_w"}};
    const Stretch input = StretchOf(op.operand(0));
    if (input.size() != 4) return {};
    std::vector<int64_t> window;
    std::array<bool, 2> covers = {};
    bool slides = false;
    for (int i = 0; i < 2; ++i) {
      const int64_t size = IntOf(op.FindAttr(kAttrs[i][0]));
      window.insert(window.end(), {size, IntOf(op.FindAttr(kAttrs[i][1]))});
      covers[i] = size == input[i + 1].before() &&
                  At(op.result().type().shape(), i + 1) == 1;
      slides |= !covers[i] && size != 1;
    }
    if (slides) sliding_windows_.emplace(op.name(), window);
    if (sliding_windows_.contains({op.name(), window})) return {};
    for (int i = 0; i < 2; ++i) {
      if (!covers[i] || !input[i + 1].changes()) continue;
      if (input[i + 1].before() == 1 && !covers[1 - i]) continue;
      const Attr size = builder_.IntAttr(TypeKind::kI32, input[i + 1].after());
      if (!size) return kOpenSize;
      for (const char* attr : kAttrs[i]) op.SetAttr(attr, size);
    }
    return {};
  }

  // Whether the value's entries were divided by their sum over a resized axis,
  // as the weights of attention are.
  bool IsNormalized(Value value, int depth = 4) const {
    const Op op = SourceOfElements(value).defining_op();
    if (!op || depth == 0) return false;
    if (op.name() == "tfl.softmax") return ChangesAlong(op.operand(0), -1);
    if (op.name() == "tfl.div") {
      const Op total = SourceOfElements(op.operand(1)).defining_op();
      if (total && total.name() == "tfl.sum") {
        return std::ranges::any_of(IntsOf(total.operand(1)), [&](int64_t axis) {
          return ChangesAlong(total.operand(0), axis);
        });
      }
    }
    if (op.name() != "tfl.mul" && !op.name().starts_with("tfl.select")) {
      return false;
    }
    return std::ranges::any_of(op.operands(), [&](Value operand) {
      return IsNormalized(operand, depth - 1);
    });
  }

  bool ChangesAlong(Value value, int64_t axis) const {
    const Stretch stretch = StretchOf(value);
    axis = Wrap(axis, std::ssize(stretch));
    return axis >= 0 && stretch[axis].changes();
  }

  Obstacle CheckMatMul(Op op) const {
    const int64_t depth = Holds(BoolOf(op.FindAttr("adj_x"))) ? -2 : -1;
    const bool may_be_mean = ChangesAlong(op.operand(0), depth) &&
                             !IsNormalized(op.operand(0)) &&
                             !IsNormalized(op.operand(1)) && IsScaledSum(op);
    return may_be_mean ? kOldCount : Obstacle();
  }

  Obstacle FollowSlice(Op op) const {
    const Stretch input = StretchOf(op.operand(0));
    const std::vector<SlicedAxis> axes = SlicedAxes(op, ShapeBefore(input));
    for (size_t i = 0; i < axes.size(); ++i) {
      const SlicedAxis& axis = axes[i];
      if (!input[i].changes() || axis.entry < 0) continue;
      const Factor sizes = {input[i].before(), input[i].after()};
      int64_t start = 0;
      int64_t end = sizes.after;
      if (!axis.is_whole) {
        if (input[i].factors.size() > 1 || axis.step < 1) {
          return "it cuts a resized axis in a way that has no one meaning";
        }
        start = MovedBound(axis.start, axis.starts_from_end, sizes);
        end = MovedBound(axis.end, axis.ends_from_end, sizes);
        if (axis.result_axis < 0) end = AddSizes(start, 1);
        if (!IsKnown(start) || (!IsKnown(end) && axis.end != sizes.before)) {
          return "it cuts a resized axis at a fixed place";
        }
        if (start < 0 || IsBelow(end, start))
          return "its input is too small for it";
      }
      if (!editor_.SetRange(op, axis.entry, start, end)) return kOpenSize;
    }
    return {};
  }

  Obstacle FollowBroadcastTo(Op op) {
    const Stretch input = StretchOf(op.operand(0));
    Ints sizes = op.result().type().shape();
    if (!sizes) return kOpenSize;
    for (int axis = -1; axis >= -std::ssize(input); --axis) {
      const StretchedAxis& from = input[input.size() + axis];
      if (!from.changes() || from.before() != At(sizes, axis)) continue;
      sizes = WithAt(sizes, axis, from.after());
    }
    if (!editor_.SetSizes(op, 1, sizes)) return kOpenSize;
    const char* conflict = op.def()->result_shape(builder_, op, 0).conflict();
    return conflict != nullptr ? conflict : GiveShape(op.result(), sizes);
  }

  // Operands that were as long as each other must stay so, and not broadcast.
  Obstacle FollowBroadcasting(Op op) {
    std::map<int64_t, Factor> axes;  // From the end.
    for (Value operand : op.operands()) {
      const Stretch stretch = StretchOf(operand);
      for (int64_t i = 0; i < std::ssize(stretch); ++i) {
        if (!stretch[i].changes() || stretch[i].before() <= 1) continue;
        axes[i - std::ssize(stretch)] = {stretch[i].before(),
                                         stretch[i].after()};
      }
    }
    for (int i = 0; i < op.num_operands(); ++i) {
      const Value operand = op.operand(i);
      const Ints before = ShapeBefore(StretchOf(operand));
      Ints wanted = operand.type().shape();
      for (const auto& [axis, sizes] : axes) {
        if (At(before, axis) != sizes.before) continue;
        wanted = WithAt(wanted, axis, sizes.after);
      }
      if (wanted == operand.type().shape()) continue;
      const Dense narrow = Unrepeated(Dense::From(operand.constant()), wanted);
      if (!narrow)
        return "another of its operands has an element for each old index";
      op.set_operand(i, editor_.Constant(op, narrow));
    }
    return {};
  }

  // What broadcasts to a constant, with size 1 where its shape is not `wanted`.
  // Null unless it repeats along those axes.
  Dense Unrepeated(Dense constant, const Ints& wanted) {
    if (!constant) return {};
    const Ints shape = constant.type().shape();
    Ints kept = shape;
    for (int64_t axis = 0; axis < shape.size(); ++axis) {
      if (shape[axis] != wanted[axis]) kept[axis] = 1;
    }
    const Dense part =
        kernels::Slice(builder_, constant, Repeat(0, shape.size()), kept);
    const Dense whole =
        part ? kernels::BroadcastTo(builder_, part, shape) : Dense();
    // Equal elements are interned as one attribute.
    const auto interned = [](Dense x) {
      return Dense::Get(x.type(), x.bytes());
    };
    return whole && interned(whole) == interned(constant) ? Keep(part)
                                                          : Dense();
  }

  // It reshapes its input to rows, and would make more rows of a longer one.
  Obstacle FollowFlatteningLayer(Op op) {
    const Ints result = op.result().type().shape();
    const Ints rows = {At(result, 0), At(op.operand(1).type().shape(), -1)};
    const std::optional<Stretch> input =
        Regroup(StretchOf(op.operand(0)), rows, -1);
    if (Changes(op.operand(1)) || result.size() != 2 || !input ||
        input->back().changes()) {
      return "its weights fix the length of a row";
    }
    return Settle(op.result(), {input->front(), StretchOf(op.result()).back()});
  }

  Obstacle CheckGather(Op op) const {
    const Stretch table = StretchOf(op.operand(0));
    const Dense indices = Dense::From(op.operand(1).constant());
    if (!indices || LargestMagnitude(indices).value() == 0) return {};
    const Ints axes = op.name() == "tfl.gather"
                          ? Ints{IntOf(op.FindAttr("axis"))}
                          : Range(0, At(indices.type().shape(), -1));
    for (int64_t axis : axes) {
      axis = Wrap(axis, std::ssize(table));
      if (axis >= 0 && table[axis].changes()) {
        return "its constant indices are for the old size";
      }
    }
    return {};
  }

  // What remains of a shape after folding is read for its `?` alone.
  static Obstacle CheckShapeReaders(Op op) {
    for (const Use* use : op.result().uses()) {
      const std::string_view name = use->user.name();
      if (name != "tfl.strided_slice" && name != "tfl.slice" &&
          name != "tfl.gather" && name != "tfl.reshape") {
        return "other sizes are computed from it; give each `?` a size";
      }
    }
    return {};
  }

  SizeEditor editor_;
  Builder builder_;
  // Of the values that change.
  absl::flat_hash_map<const ValueStorage*, Stretch> stretches_;
  // What the latest image of each old height, and of each old width, has now.
  std::array<std::map<int64_t, int64_t>, 2> image_sizes_;
  // The ops, sizes and strides of the pools that covered a part of an axis.
  std::set<std::pair<std::string_view, std::vector<int64_t>>> sliding_windows_;
};

}  // namespace

absl::Status CarryNewSizes(Graph& graph, Op function, Span<Resized> inputs) {
  return SizeCarrier(graph).Run(function, inputs);
}

}  // namespace graft::tfl
