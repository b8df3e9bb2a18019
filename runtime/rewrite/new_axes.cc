#include "graft/runtime/rewrite/new_axes.h"

#include <vector>

#include "graft/runtime/functions/axes.h"
#include "graft/runtime/functions/constants.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/permutation.h"
#include "graft/runtime/ir/inference.h"

namespace graft {
namespace {

// Gives each argument of one op what it needs on the new axes.
class AxisMover {
 public:
  AxisMover(Rewriter& rewriter, const Ints& places)
      : rewriter_(rewriter), places_(places), listed_(places.size()) {}

  Value Moved(Value operand, AxisUse use) {
    if (use == AxisUse::kNamesAxes) {
      const Ints axes = Sorted(Gather(places_, IntsOf(operand)));
      return Constant(operand.type().rank() == 0 ? Ints() : Ints{axes.size()},
                      axes);
    }
    return use == AxisUse::kEntryPerAxis ? MovedRows(operand) : operand;
  }

  // Call it after the operands, which tell how many bits of a mask count.
  Attr Moved(Attr attr, AxisUse use) const {
    if (use == AxisUse::kNone) return attr;
    const int64_t number = use == AxisUse::kNamesAxes ? At(places_, IntOf(attr))
                                                      : MovedBits(IntOf(attr));
    return Rewriter::Required(rewriter_.IntAttr(attr.type().kind(), number));
  }

 private:
  Value Constant(const Ints& shape, const Ints& entries) const {
    const Type type = Type::Tensor(shape, rewriter_.GetType(TypeKind::kI32));
    return entries ? rewriter_.Constant(Dense::FromInts(type, entries))
                   : Value();
  }

  Value MovedRows(Value operand) {
    const Ints entries = IntsOf(operand);
    const Ints shape = WithAt(operand.type().shape(), 0, places_.size());
    listed_ = At(operand.type().shape(), 0);
    if (!entries || !shape || listed_ > places_.size()) return {};
    const int64_t width = Product(Drop(shape, 1));
    Ints moved = Repeat(1, Product(shape));
    for (int i = 0; i < entries.size(); ++i) {
      moved[places_[i / width] * width + i % width] = entries[i];
    }
    return Constant(shape, moved);
  }

  int64_t MovedBits(int64_t mask) const {
    uint64_t moved = 0;
    for (int axis = 0; axis < places_.size(); ++axis) {
      const uint64_t bit = axis < listed_ ? mask >> axis & 1 : 1;
      moved |= bit << places_[axis];
    }
    return static_cast<int64_t>(moved);
  }

  Rewriter& rewriter_;
  const Ints& places_;
  int64_t listed_;  // How many axes have entries.
};

}  // namespace

Values OnNewAxes(Rewriter& rewriter, Op op, Values data, const Ints& places) {
  if (data.size() != DataOf(op).size() ||
      !CanMoveAxes(op, AxisRoles(rewriter, op), places)) {
    rewriter.Refuse<bool>("the op cannot work along other axes");
    return Values::Unknown();
  }
  const OpDef& def = *op.def();
  AxisMover mover(rewriter, places);
  std::vector<Value> operands;
  for (int i = 0, next = 0; i < def.operands.size(); ++i) {
    const AxisUse use = def.operands[i].axis_use;
    for (Value operand : op.operand_group(i)) {
      operands.push_back(use == AxisUse::kData ? data[next++]
                                               : mover.Moved(operand, use));
    }
  }
  std::vector<Attr> attrs;
  for (int i = 0; i < def.attrs.size(); ++i) {
    const AxisUse use = def.attrs[i].axis_use;
    attrs.push_back(
        mover.Moved(use == AxisUse::kNone ? op.slots()[i] : op.attr(i), use));
  }
  // Inference gives the shapes, but not every element type.
  std::vector<Type> types;
  for (Value result : op.results()) {
    types.push_back(result.type().WithShape(Ints::Unknown()));
  }
  const Op built = rewriter.Build(op.info(), operands, attrs, {.types = types});
  if (!built) return Values::Unknown();
  for (Value result : built.results()) {
    result.set_type(InferResult(rewriter, built, result.index()).type);
  }
  return built.results();
}

}  // namespace graft
