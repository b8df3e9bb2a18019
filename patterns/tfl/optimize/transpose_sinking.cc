#include "graft/patterns/tfl/optimize/transpose_sinking.h"

#include <algorithm>
#include <vector>

#include "graft/patterns/tfl/optimize/weights.h"
#include "graft/runtime/functions/axes.h"
#include "graft/runtime/functions/constants.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/permutation.h"
#include "graft/runtime/functions/regrouping.h"

namespace graft::tfl {
namespace {

// These bound the work for each op, however large the graph is.
constexpr int kMaxSteps = 48;
constexpr int kMaxUses = 32;

bool IsReshape(Op op) { return op.name() == "tfl.reshape"; }

// The operands whose layout matters. Unknown if no transpose can cross the op.
Values LaidOut(Op op) {
  return IsReshape(op) ? op.operands().subspan(0, 1) : DataOf(op);
}

// The transpose that comes out below an op when `perm` goes in, or unknown.
Ints PermutationBelow(Builder& builder, Op op, const Ints& perm) {
  const Type type = op.result().type();
  if (IsReshape(op)) {
    if (std::ranges::count(type.dims(), kDynamic) > 1) return Ints::Unknown();
    return Invert(PermutationBeforeReshape(Invert(perm), type.shape(),
                                           op.operand(0).type().shape()));
  }
  // Softmax and L2 norm fuse only along the last axis, which so stays last.
  const bool may_fuse =
      (op.name() == "tfl.sum" || op.name() == "tfl.reduce_max") &&
      type.rank() == perm.size() &&
      IndexOf(AxisRoles(builder, op), kReducedAxis) == perm.size() - 1;
  return may_fuse ? Ints::Unknown() : ResultPermutation(builder, op, perm);
}

// The permutation of a transpose that other rules will leave as it is. Unknown
// for one that is about to go, or to merge with one below it.
Ints SettledPermutation(Op transpose) {
  const Value result = transpose.result();
  if (result.num_uses() == 0 || result.num_uses() > kMaxUses) {
    return Ints::Unknown();
  }
  for (const Use* use : result.uses()) {
    if (use->user.name() == "tfl.transpose") return Ints::Unknown();
  }
  return PermutationOf(result);
}

// A change in the ops that only move data, and in the elements that they copy.
struct Cost {
  // `sign` is 1 for a transpose that is built, and -1 for one that goes.
  void Count(int sign, Type type, const Ints& perm) {
    ops += sign;
    if (UntransposedShape(type.shape(), perm)) return;  // It is a reshape.
    double size = 1;
    for (int64_t dim : type.dims()) {
      if (IsKnown(dim)) size *= static_cast<double>(dim);
    }
    elements += sign * size;
  }

  int ops = 0;
  double elements = 0;
};

// Ops that could work on untransposed values.
class Plan {
 public:
  explicit Plan(Builder& builder) : builder_(builder) {}

  // Takes the value to come from a transpose that is yet to be built.
  void Assume(Value value, const Ints& perm) {
    values_.push_back({value, perm, true});
  }
  // Takes in an op whose operands are transposed, or can be had in any layout.
  // Unless `perm` says how, also the ops that lead from a transpose to them.
  bool Add(Op op, const Ints& perm = Ints::Unknown());
  // Grows the plan until it is a gain, or with `take_ties` no loss. Returns
  // whether it has come to that.
  bool GrowUntilItPays(bool take_ties);

 private:
  // A value that is a transpose by `perm`, or would become one.
  struct Transposed {
    Value value;
    Ints perm;
    bool is_new;
  };

  bool Contains(Op op) const {
    return std::ranges::find(ops_, op) != ops_.end();
  }
  const Transposed* Find(Value value) const {
    const auto found = std::ranges::find(values_, value, &Transposed::value);
    return found != values_.end() ? &*found : nullptr;
  }
  Ints LayoutOf(Value value) const {
    const Transposed* known = Find(value);
    return known != nullptr ? known->perm : PermutationOf(value);
  }
  bool AddWithOperands(Op op, Ints perm);
  bool AddOperand(Value operand, const Ints& perm);
  // Takes in one more user of a transposed value, if there is one that fits.
  bool Grow();
  void CountTranspose(const Transposed& transposed, Cost& cost) const;
  Cost Total() const;

  Builder& builder_;
  std::vector<Op> ops_;
  std::vector<Transposed> values_;
  int reshapes_ = 0;  // How many more there would be.
  int steps_ = 0;
  size_t next_value_ = 0;  // Grow has tried the users of those before it.
};

bool Plan::Add(Op op, const Ints& perm) {
  if (!LaidOut(op) || Contains(op) || ++steps_ > kMaxSteps) return false;
  const size_t num_ops = ops_.size();
  const size_t num_values = values_.size();
  const int reshapes = reshapes_;
  if (AddWithOperands(op, perm)) return true;
  ops_.resize(num_ops);
  values_.resize(num_values);
  reshapes_ = reshapes;
  return false;
}

bool Plan::AddWithOperands(Op op, Ints perm) {
  const Values data = LaidOut(op);
  if (data.size() > kMaxUses || op.num_results() > kMaxUses) return false;
  const bool recurse = !perm;
  for (Value operand : data) {
    if (operand.type().quantization() != nullptr) return false;
    if (recurse && !operand.is_argument() && Find(operand) == nullptr) {
      Add(operand.defining_op());
    }
    if (!perm) perm = LayoutOf(operand);
  }
  const Ints below = perm ? PermutationBelow(builder_, op, perm) : perm;
  if (!below) return false;
  for (Value operand : data) {
    if (!AddOperand(operand, perm)) return false;
  }
  if (IsReshape(op) && Permute(data[0].type().shape(), Invert(perm)) ==
                           Permute(op.result().type().shape(), Invert(below))) {
    --reshapes_;
  }
  ops_.push_back(op);
  if (Holds(IsIdentity(below))) return true;
  for (Value result : op.results()) values_.push_back({result, below, true});
  return true;
}

// As `Untransposed` of transpose_sinking.td does.
bool Plan::AddOperand(Value operand, const Ints& perm) {
  if (LayoutOf(operand) == perm) {
    if (Find(operand) == nullptr) values_.push_back({operand, perm, false});
    return true;
  }
  if (operand.constant()) return CanRearrange(operand);
  if (operand.type().num_elements() == 1) return true;
  const Ints shape = UntransposedShape(operand.type().shape(), perm);
  const Op op = operand.defining_op();
  if (!op || !IsReshape(op)) {
    ++reshapes_;
  } else if (op.operand(0).type().shape() == shape && operand.has_one_use()) {
    --reshapes_;
  }
  return shape && std::ranges::count(shape, kDynamic) <= 1;
}

bool Plan::Grow() {
  for (; next_value_ < values_.size(); ++next_value_) {
    const Value value = values_[next_value_].value;
    if (value.num_uses() > kMaxUses) continue;
    for (const Use* use : value.uses()) {
      if (Add(use->user)) return true;
    }
  }
  return false;
}

void Plan::CountTranspose(const Transposed& transposed, Cost& cost) const {
  const auto& [value, perm, is_new] = transposed;
  const bool too_many_uses = value.num_uses() > kMaxUses;
  bool needed = too_many_uses;
  for (const Use* use : value.uses()) {
    if (too_many_uses) break;
    const Op user = use->user;
    if (Contains(user) || user.name() == "tfl.shape") continue;
    if (user.name() != "tfl.transpose") {
      needed |= user.name() != "tfl.batch_matmul" || !SwapsLastAxes(perm);
      continue;
    }
    // Two transposes merge, and may cancel.
    const Ints outer = SettledPermutation(user);
    const Type type = user.result().type();
    if (Holds(IsIdentity(Compose(perm, outer)))) {
      if (is_new) cost.Count(-1, type, outer);
    } else {
      needed |= !outer || UntransposedShape(type.shape(), outer);
    }
  }
  if (is_new == needed) cost.Count(is_new ? 1 : -1, value.type(), perm);
}

Cost Plan::Total() const {
  Cost cost = {.ops = reshapes_};
  for (const Transposed& transposed : values_) CountTranspose(transposed, cost);
  return cost;
}

bool Plan::GrowUntilItPays(bool take_ties) {
  do {
    const Cost cost = Total();
    const bool loses = cost.ops > 0 || cost.elements > 0;
    const bool gains = cost.ops < 0 || cost.elements < 0;
    if (!loses && (gains || take_ties)) return true;
  } while (Grow());
  return false;
}

}  // namespace

Ints PermutationOf(Value value) {
  const Op op = value.defining_op();
  if (!op || op.name() != "tfl.transpose") return Ints::Unknown();
  const Ints perm = Axes(IntsOf(op.operand(1)), value.type().rank());
  return Holds(IsPermutation(perm)) ? perm : Ints::Unknown();
}

bool SinkingPays(Builder& builder, Op op, const Ints& perm) {
  Plan plan(builder);
  if (!plan.Add(op, Axes(perm, perm.size()))) return false;
  builder.LookAhead();
  // Even with no gain, an elementwise op then follows what it may fuse into.
  return plan.GrowUntilItPays(op.Has(kElementwise));
}

bool PrefersChannelsLast(Builder& builder, Value value) {
  const Ints perm = ChannelsFirst(value.type().rank());
  // A transpose that moves no element would turn back into a reshape.
  if (!perm || UntransposedShape(value.type().shape(), perm)) return false;
  Plan plan(builder);
  plan.Assume(value, perm);
  builder.LookAhead();
  return plan.GrowUntilItPays(false);
}

}  // namespace graft::tfl
