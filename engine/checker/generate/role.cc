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
  if (vagueness == Vagueness::kStatic || !type.is_tensor() || !type.has_rank())
    return type;
  if (vagueness == Vagueness::kRanks && random.Evenly())
    return type.WithShape(Ints::Unknown());
  Ints shape = type.shape();
  for (int64_t& size : shape) {
    if (vagueness == Vagueness::kAllSizes || random.Evenly()) size = kDynamic;
  }
  return type.WithShape(shape);
}

}  // namespace

bool Role::IsConstant(bool is_data) const {
  if (node_.op != nullptr) return true;
  if (choices_.is_constant) return *choices_.is_constant;
  if (IsPlain()) return !is_data && !node_.has_example;
  return RandomFor(kForConstancy).Rarely() == is_data;
}

int Role::Alias(int count) const {
  Random random = RandomFor(kForAlias);
  return count > 0 && !IsPlain() && !choices_.shape && is_tangled_ &&
                 random.Rarely()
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
  if (random.Rarely()) return actual;
  if (vagueness_ != Vagueness::kStatic)
    return random.Evenly() ? Blurred(random, result.type(), vagueness_)
                           : result.type();
  return is_tangled_ && random.Rarely()
             ? Blurred(random, result.type(), Vagueness::kAllSizes)
             : result.type();
}

bool Role::IsFollowing() const {
  return !IsPlain() && RandomFor(kForFollowing).Evenly();
}

bool Role::Returns(Value value) const {
  const bool is_unused = value.num_uses() == 0;
  if (choices_.is_returned) return *choices_.is_returned;
  if (IsPlain()) return TwinOf(value) ? IsReturned(TwinOf(value)) : is_unused;
  if (!is_unused)
    return node_.kind == Plan::Node::kOp && is_tangled_ &&
           RandomFor(kForReturn).Evenly();
  // An op of several results has all of them used, or some.
  return RandomFor(kForReturn).Evenly() ||
         RandomFor(kForReturn + 1 + value.index()).Evenly();
}

}  // namespace graft::checker
