#include "graft/patterns/tfl/optimize/transpose_sinking.h"

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "graft/patterns/tfl/optimize/layouts.h"
#include "graft/runtime/functions/constants.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/permutation.h"
#include "graft/runtime/functions/regrouping.h"

namespace graft::tfl {
namespace {

// These bound the work for each op, however large the graph is.
constexpr int kMaxSteps = 48;
constexpr int kMaxUses = 32;

// The longest add_n that has a rule.
constexpr int kMaxAddends = 4;

// The kinds of op for which transpose_sinking.td has a rule.
enum class Kind : uint8_t {
  kOther,
  kElementwise,
  kJoin,  // Its operands all have the rank of its result.
  kReduction,
  kReshape,
  kRows,  // It works along the last axis.
  kSplit,
  kStridedSlice,
  // It keeps every axis, and its other operands are constants.
  kPerAxis,
};

constexpr std::pair<std::string_view, Kind> kKinds[] = {
    {"tf.Erf", Kind::kElementwise},
    {"tf.Erfc", Kind::kElementwise},
    {"tfl.add_n", Kind::kJoin},
    {"tfl.arg_max", Kind::kReduction},
    {"tfl.arg_min", Kind::kReduction},
    {"tfl.cast", Kind::kElementwise},
    {"tfl.concatenation", Kind::kJoin},
    {"tfl.gather", Kind::kPerAxis},
    {"tfl.log_softmax", Kind::kRows},
    {"tfl.mean", Kind::kReduction},
    {"tfl.mirror_pad", Kind::kPerAxis},
    {"tfl.pad", Kind::kPerAxis},
    {"tfl.padv2", Kind::kPerAxis},
    {"tfl.reduce_all", Kind::kReduction},
    {"tfl.reduce_any", Kind::kReduction},
    {"tfl.reduce_max", Kind::kReduction},
    {"tfl.reduce_min", Kind::kReduction},
    {"tfl.reduce_prod", Kind::kReduction},
    {"tfl.reshape", Kind::kReshape},
    {"tfl.select", Kind::kJoin},
    {"tfl.slice", Kind::kPerAxis},
    {"tfl.softmax", Kind::kRows},
    {"tfl.split", Kind::kSplit},
    {"tfl.split_v", Kind::kPerAxis},
    {"tfl.strided_slice", Kind::kStridedSlice},
    {"tfl.sum", Kind::kReduction},
    {"tfl.tile", Kind::kPerAxis},
};

Kind KindOf(Op op) {
  if (op.name() == "tfl.add_n" && op.num_operands() > kMaxAddends) {
    return Kind::kOther;
  }
  for (const auto& [name, kind] : kKinds) {
    if (op.name() == name) return kind;
  }
  const bool elementwise = op.Has(kElementwise) &&
                           op.name().starts_with("tfl.") &&
                           op.def()->result_element != nullptr;
  return elementwise ? Kind::kElementwise : Kind::kOther;
}

// The operands whose layout matters.
Values DataOf(Op op, Kind kind) {
  if (kind == Kind::kElementwise || kind == Kind::kJoin) {
    return op.operands();
  }
  return op.operands().subspan(kind == Kind::kSplit ? 1 : 0, 1);
}

bool HasConstantParameters(Op op, Kind kind) {
  for (int i = 0; i < op.num_operands(); ++i) {
    const bool is_data = i == (kind == Kind::kSplit ? 1 : 0);
    if (!is_data && !op.operand(i).constant()) return false;
  }
  return true;
}

bool KeepsEveryAxis(Op strided_slice) {
  return IntOf(strided_slice.FindAttr("ellipsis_mask")) == 0 &&
         IntOf(strided_slice.FindAttr("new_axis_mask")) == 0 &&
         IntOf(strided_slice.FindAttr("shrink_axis_mask")) == 0;
}

Ints PermutationBelowReduction(Op op, const Ints& perm) {
  const Ints axes = Axes(IntsOf(op.operand(1)), perm.size());
  if (!axes) return axes;
  if (!Holds(BoolOf(op.FindAttr("keep_dims")))) {
    return PermutationWithout(perm, axes);
  }
  // Softmax and L2 norm fuse only along the last axis, which so stays last.
  const bool may_fuse = op.name() == "tfl.sum" || op.name() == "tfl.reduce_max";
  const bool over_rows = axes == Ints{perm.size() - 1};
  return may_fuse && over_rows ? Ints::Unknown() : perm;
}

// The transpose that comes out below an op when `perm` goes in, or unknown.
Ints PermutationBelow(Op op, Kind kind, const Ints& perm) {
  const bool may_change_rank =
      kind == Kind::kReduction || kind == Kind::kReshape;
  if (!may_change_rank && op.result().type().rank() != perm.size()) {
    return Ints::Unknown();
  }
  switch (kind) {
    case Kind::kJoin:
      if (op.operand(0).type().rank() != perm.size()) break;
      [[fallthrough]];
    case Kind::kElementwise:
      return perm;
    case Kind::kReduction:
      return PermutationBelowReduction(op, perm);
    case Kind::kReshape:
      if (std::ranges::count(op.result().type().dims(), kDynamic) > 1) break;
      return Invert(PermutationBeforeReshape(Invert(perm),
                                             op.result().type().shape(),
                                             op.operand(0).type().shape()));
    case Kind::kRows:
      return At(perm, -1) == perm.size() - 1 ? perm : Ints::Unknown();
    case Kind::kStridedSlice:
      if (!KeepsEveryAxis(op)) break;
      [[fallthrough]];
    case Kind::kSplit:
    case Kind::kPerAxis:
      if (!HasConstantParameters(op, kind)) break;
      return perm;
    case Kind::kOther:
      break;
  }
  return Ints::Unknown();
}

bool SwapsLastAxes(const Ints& perm) {
  const int rank = perm.size();
  return rank >= 2 && Take(perm, -2) == Range(0, rank - 2) &&
         perm.back() == rank - 2;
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
    if (UntransposedShape(type, perm)) return;  // It is a reshape.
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
  // Takes the value to come from a transpose that is yet to be built.
  void Assume(Value value, const Ints& perm) {
    values_.push_back({value, perm, true});
  }
  // Takes in an op whose operands are transposed, or can be had in any layout.
  // With `recurse`, also the ops that lead from a transpose to its operands.
  bool Add(Op op, bool recurse);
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
  bool AddWithOperands(Op op, Kind kind, bool recurse);
  bool AddOperand(Value operand, const Ints& perm);
  // Takes in one more user of a transposed value, if there is one that fits.
  bool Grow();
  void CountTranspose(const Transposed& transposed, Cost& cost) const;
  Cost Total() const;

  std::vector<Op> ops_;
  std::vector<Transposed> values_;
  int reshapes_ = 0;  // How many more there would be.
  int steps_ = 0;
  size_t next_value_ = 0;  // Grow has tried the users of those before it.
};

bool Plan::Add(Op op, bool recurse) {
  const Kind kind = KindOf(op);
  if (kind == Kind::kOther || Contains(op) || ++steps_ > kMaxSteps) {
    return false;
  }
  const size_t num_ops = ops_.size();
  const size_t num_values = values_.size();
  const int reshapes = reshapes_;
  if (AddWithOperands(op, kind, recurse)) return true;
  ops_.resize(num_ops);
  values_.resize(num_values);
  reshapes_ = reshapes;
  return false;
}

bool Plan::AddWithOperands(Op op, Kind kind, bool recurse) {
  const Values data = DataOf(op, kind);
  if (data.size() > kMaxUses || op.num_results() > kMaxUses) return false;
  Ints perm = Ints::Unknown();
  for (Value operand : data) {
    if (operand.type().quantization() != nullptr) return false;
    if (recurse && !operand.is_argument() && Find(operand) == nullptr) {
      Add(operand.defining_op(), true);
    }
    if (!perm) perm = LayoutOf(operand);
  }
  if (!perm && !recurse && op.name() == "tfl.concatenation") {
    perm = PermutationOfParts(data, IntOf(op.FindAttr("axis")));
  }
  const Ints below = perm ? PermutationBelow(op, kind, perm) : perm;
  if (!below) return false;
  for (Value operand : data) {
    if (!AddOperand(operand, perm)) return false;
  }
  if (kind == Kind::kReshape &&
      Permute(data[0].type().shape(), Invert(perm)) ==
          Permute(op.result().type().shape(), Invert(below))) {
    --reshapes_;
  }
  ops_.push_back(op);
  if (Holds(IsIdentity(below))) return true;
  for (Value result : op.results()) values_.push_back({result, below, true});
  return true;
}

// As `Untransposed` of layouts.td does.
bool Plan::AddOperand(Value operand, const Ints& perm) {
  if (LayoutOf(operand) == perm) {
    if (Find(operand) == nullptr) values_.push_back({operand, perm, false});
    return true;
  }
  if (operand.constant() || operand.type().num_elements() == 1) return true;
  const Ints shape = UntransposedShape(operand.type(), perm);
  const Op op = operand.defining_op();
  if (!op || op.name() != "tfl.reshape") {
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
      if (Add(use->user, true)) return true;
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
      needed |= !outer || UntransposedShape(type, outer);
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

bool SinkingPays(Builder& builder, Value result) {
  const Op op = result.defining_op();
  Plan plan;
  if (!plan.Add(op, false)) return false;
  builder.LookAhead();
  // Even with no gain, an elementwise op then follows what it may fuse into.
  return plan.GrowUntilItPays(KindOf(op) == Kind::kElementwise);
}

bool PrefersChannelsLast(Builder& builder, Value value) {
  const Ints perm = ChannelsFirst(value.type().rank());
  // A transpose that moves no element would turn back into a reshape.
  if (!perm || UntransposedShape(value.type(), perm)) return false;
  Plan plan;
  plan.Assume(value, perm);
  builder.LookAhead();
  return plan.GrowUntilItPays(false);
}

}  // namespace graft::tfl
