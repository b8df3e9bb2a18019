#include "graft/engine/checker/generate/role.h"

#include "graft/engine/checker/generate/trial.h"

namespace graft::checker {
namespace {

enum RolePurpose : uint8_t {
  kForConstancy,
  kForAlias,
  kForType,
  kForFollowing,
  kForReturn
};

// The type with less of its shape told.
Type Blurred(Random& random, Type type, Vagueness vagueness) {
  if (vagueness == Vagueness::kStatic || !type.has_rank()) return type;
  if (vagueness == Vagueness::kRanks && random.Percent(60))
    return type.WithShape(Ints::Unknown());
  Ints shape = type.shape();
  const int chance = vagueness == Vagueness::kAllSizes ? 90 : 30;
  for (int64_t& size : shape) size = random.Percent(chance) ? kDynamic : size;
  return type.WithShape(shape);
}

}  // namespace

bool Role::IsConstant(bool is_data) const {
  if (node_.op != nullptr) return true;
  if (choices_.is_constant) return *choices_.is_constant;
  if (IsPlain()) return !is_data && !node_.has_example;
  return RandomFor(kForConstancy).Percent(is_data ? 15 : 85);
}

int Role::Alias(int count) const {
  Random random = RandomFor(kForAlias);
  return count > 0 && !IsPlain() && !choices_.shape &&
                 random.Percent(plan_.alias_chance)
             ? random.Below(count)
             : -1;
}

Type Role::InputType(Type actual) const {
  const Value example = node_.example_value;
  if (IsPlain() && !example) return actual;
  if (IsPlain() && vagueness_ == Vagueness::kStatic &&
      Refines(actual, example.type()))
    return example.type();
  Random random = RandomFor(kForType);
  return Blurred(random, actual, vagueness_);
}

Value Role::TwinOf(Value result) const {
  const Op example = node_.example_op;
  return example && result.index() < example.num_results()
             ? example.result(result.index())
             : Value();
}

// A type may tell more than inference can, or less.
Type Role::ResultType(Value result, Type actual) const {
  if (IsPlain()) {
    const Value twin = TwinOf(result);
    return twin && Refines(actual, twin.type()) ? twin.type() : result.type();
  }
  Random random = RandomFor(kForType);
  if (random.Percent(15)) return actual;
  const bool is_static = vagueness_ == Vagueness::kStatic;
  if (!random.Percent(is_static ? 3 : 35)) return result.type();
  return Blurred(random, result.type(),
                 is_static ? Vagueness::kAllSizes : vagueness_);
}

bool Role::IsFollowing() const {
  return !IsPlain() && RandomFor(kForFollowing).Percent(plan_.follower_chance);
}

bool Role::Returns(Value value) const {
  const bool is_unused = value.num_uses() == 0;
  if (choices_.is_returned) return *choices_.is_returned;
  if (IsPlain()) return TwinOf(value) ? IsReturned(TwinOf(value)) : is_unused;
  if (!is_unused)
    return node_.kind == Plan::Node::kOp && RandomFor(kForReturn).Percent(8);
  // An op of several results has all of them used, or some.
  return RandomFor(kForReturn).Percent(50) ||
         RandomFor(kForReturn + 1 + value.index()).Percent(50);
}

}  // namespace graft::checker
