#include "graft/engine/checker/generate/recipe.h"

#include <algorithm>
#include <utility>

#include "graft/runtime/functions/lists.h"

namespace graft::checker {
namespace {

constexpr Aspect kAspects[] = {kShapeAspect, kElementAspect, kContentsAspect,
                               kRoleAspect};

uint32_t DrawSeed(Random& random) {
  return static_cast<uint32_t>(random.Next()) | 1;
}

// Empty, long enough to fill a few vectors, or at a number that the rule names.
void DrawOddity(Random& random, const Landmarks* landmarks, Style& style) {
  constexpr int64_t kUsualSize = 4;
  constexpr int64_t kCheapSize = 1 << 15;
  style.odd_size.reset();
  style.odd_rank.reset();
  if (random.Evenly()) return;
  if (landmarks != nullptr && random.Evenly()) {
    if (random.Usually()) {
      style.odd_size = landmarks->DrawBeside(random, kUsualSize, kMaxNamedSize);
      // Beyond that, a size is as rare as it is costly.
      if (random.Below(style.odd_size.value_or(0)) > kCheapSize)
        style.odd_size.reset();
    } else if (const auto rank =
                   landmarks->DrawBeside(random, kUsualSize, kMaxNamedRank)) {
      style.odd_rank = std::min<int64_t>(*rank, kMaxNamedRank + 1);
    }
  } else if (random.Usually()) {
    style.odd_size = random.Evenly() ? 0 : random.Between(7, 40);
  } else {
    style.odd_rank = random.Between(5, 8);
  }
}

TypeKind DrawDataElement(Random& random, bool quantized) {
  using enum TypeKind;
  if (quantized && random.Rarely()) return kQuantized;
  if (random.Evenly()) return kF32;
  return random.Pick({kI32, kI32, kI32, kI32, kI64, kI64, kI1, kF16, kF16, kI8,
                      kU8, kI16, kF64, kBF16, kU32, kComplex64});
}

// The inputs and the weights of an example are no part of what it shows.
bool IsIncidental(Random& random, const Plan::Node& node) {
  const Value value = node.example_value;
  if (!value || !value.constant()) return static_cast<bool>(value);
  return IsFloat(value.type().element_kind()) &&
         value.type().num_elements() > 1 && random.Evenly();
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

Scope Scope::Of(const RuleModel& model, const Landmarks& landmarks) {
  const Rule& rule = model.rule();
  return {rule.fidelity == Fidelity::kExact ? Extent::kEverything
                                            : Extent::kProducts,
          (rule.flags & Rule::kKeepsQuantization) != 0 ||
              !model.set->protect_quantized,
          &landmarks};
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
    DrawOddity(random, scope.landmarks, style);
  } else if (aspect == kElementAspect) {
    style.element = DrawDataElement(random, scope.quantized);
    style.container = random.Pick(
        {Container::kTensor, Container::kScalar, Container::kVector});
  } else if (aspect == kContentsAspect) {
    style.spread = DrawSpread(random, scope.extent);
    style.seed = DrawSeed(random);
  } else {
    using enum Vagueness;
    style.vagueness = random.Evenly()
                          ? kStatic
                          : random.Pick({kSomeSizes, kAllSizes, kRanks});
    style.is_tangled = random.Rarely();
  }
}

int64_t Recipe::MaxElements() const {
  int64_t asked = style.odd_size.value_or(0);
  for (const Choices& node : choices) {
    if (node.shape && IsKnown(Product(*node.shape)))
      asked = std::max(asked, Product(*node.shape));
  }
  return std::max(kMaxTrialElements, 8 * std::min(asked, kMaxNamedSize));
}

void Recipe::Vary(Random& random) {
  // New numbers leave most guards as they were.
  RedrawStyle(random, kContentsAspect);
  if (random.Evenly())
    RedrawStyle(random,
                random.Pick({kShapeAspect, kElementAspect, kRoleAspect}));
  if (random.Rarely()) {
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
