#include "graft/engine/checker/generate/recipe.h"

#include <algorithm>
#include <utility>

namespace graft::checker {
namespace {

constexpr Aspect kAspects[] = {kShapeAspect, kElementAspect, kContentsAspect,
                               kRoleAspect};

uint32_t DrawSeed(Random& random) {
  return static_cast<uint32_t>(random.Next()) | 1;
}

bool Computes(const Term& pattern) {
  constexpr uint32_t kKeepElements =
      kMovesData | kNeverFold | kReadsOnlyShapes | kConstantLike;
  return (pattern.def != nullptr &&
          (pattern.def->traits & kKeepElements) == 0) ||
         std::ranges::any_of(pattern.children, Computes);
}

TypeKind DrawDataElement(Random& random, bool quantized) {
  using enum TypeKind;
  if (quantized && random.Percent(25)) return kQuantized;
  if (random.Percent(65)) return kF32;
  return random.Pick({kI32, kI32, kI32, kI32, kI64, kI64, kI1, kF16, kF16, kI8,
                      kU8, kI16, kF64, kBF16, kU32, kComplex64});
}

// The inputs and the weights of an example are no part of what it shows.
bool IsIncidental(Random& random, const Plan::Node& node) {
  const Value value = node.example_value;
  if (!value || !value.constant()) return static_cast<bool>(value);
  return IsFloat(value.type().element_kind()) &&
         value.type().num_elements() > 1 && random.Percent(50);
}

}  // namespace

void Choices::Reseed(Random& random, Aspect aspect) {
  seeds[aspect] = DrawSeed(random);
}

void Choices::Redraw(Random& random, Aspect aspect) {
  Reseed(random, aspect);
  Forget(aspect);
}

void Choices::Forget(Aspect aspect) {
  if (aspect == kShapeAspect) {
    shape.reset();
  } else if (aspect == kElementAspect) {
    element = {};
  } else if (aspect == kContentsAspect) {
    numbers.reset();
    attr.reset();
  } else {
    is_constant.reset();
    is_returned.reset();
  }
}

void Choices::RedrawAll(Random& random) {
  for (const Aspect aspect : kAspects) Redraw(random, aspect);
}

// Arithmetic on quantized tensors rounds and saturates at every op, so hardly a
// rule about it is right. Only one that claims to be is held to that.
Scope Scope::Of(const RuleModel& model) {
  const bool claims = (model.rule().flags & Rule::kKeepsQuantization) != 0;
  return {model.rule().fidelity, claims || (!model.set->protect_quantized &&
                                            !Computes(model.pattern))};
}

Recipe Recipe::Draw(Random& random, const Plan& plan, Scope scope) {
  Recipe recipe = {&plan, scope, {}, std::vector<Choices>(plan.nodes.size())};
  const bool is_example = plan.nodes[plan.root].has_example;
  for (const Aspect aspect : kAspects) {
    if (!is_example || aspect == kContentsAspect)
      recipe.RedrawStyle(random, aspect);
  }
  for (size_t i = 0; i < plan.nodes.size(); ++i) {
    if (!plan.nodes[i].has_example) {
      recipe.choices[i].RedrawAll(random);
    } else if (IsIncidental(random, plan.nodes[i])) {
      recipe.choices[i].Redraw(random, kContentsAspect);
    }
  }
  return recipe;
}

void Recipe::RedrawStyle(Random& random, Aspect aspect) {
  if (aspect == kShapeAspect) {
    style.max_size = random.Pick({2, 3, 4, 8, 8, 8});
  } else if (aspect == kElementAspect) {
    style.element = DrawDataElement(random, scope.quantized);
  } else if (aspect == kContentsAspect) {
    style.spread = DrawSpread(random, scope.fidelity);
    style.seed = DrawSeed(random);
  } else {
    using enum Vagueness;
    style.vagueness =
        random.Percent(55)
            ? kStatic
            : random.Pick({kSomeSizes, kSomeSizes, kAllSizes, kRanks});
  }
}

void Recipe::Vary(Random& random) {
  // New numbers leave most guards as they were.
  RedrawStyle(random, kContentsAspect);
  if (random.Percent(30))
    RedrawStyle(random,
                random.Pick({kShapeAspect, kElementAspect, kRoleAspect}));
  if (random.Percent(30)) {
    for (Choices& node : choices) node.shape.reset();
  }
  for (int count = random.Pick({1, 2, 3, 5, 8}); count > 0; --count) {
    choices[random.Below(std::ssize(choices))].Redraw(
        random, random.Pick({kShapeAspect, kShapeAspect, kContentsAspect,
                             kContentsAspect, kElementAspect, kRoleAspect}));
  }
}

void Recipe::Refresh(Random& random) {
  Recipe fresh = Draw(random, *plan, scope);
  for (size_t i = 0; i < choices.size(); ++i) {
    Choices& old = choices[i];
    // Lists are as long as some rank, which is about to change.
    if (old.numbers && old.numbers->size() == 1)
      fresh.choices[i].numbers = std::move(old.numbers);
    if (plan->nodes[i].kind == Plan::Node::kAttr)
      fresh.choices[i].attr = old.attr;
    fresh.choices[i].is_constant = old.is_constant;
  }
  *this = std::move(fresh);
}

}  // namespace graft::checker
