#include "graft/engine/checker/generate/landmarks.h"

#include <algorithm>
#include <cmath>

#include "graft/engine/checker/tensors/numbers.h"

namespace graft::checker {

Landmarks::Landmarks(const RuleModel& model, int unknown_guard) {
  for (const double number : model.numbers) Add(number);
  for (int i = 0; i < std::ssize(model.guards); ++i) {
    if (i != unknown_guard) AddLiterals(model.guards[i].condition);
  }
}

void Landmarks::Add(double number) {
  if (std::isfinite(number) && std::ranges::count(numbers_, number) == 0)
    numbers_.push_back(number);
}

void Landmarks::AddLiterals(const Term& term) {
  if (term.kind == Node::kLiteral && term.type == ExprType::kInt)
    Add(static_cast<double>(term.literal.As<int64_t>()));
  if (term.kind == Node::kLiteral && term.type == ExprType::kFloat)
    Add(term.literal.As<Real>());
  for (const Term& child : term.children) AddLiterals(child);
}

void Landmarks::AddLimitsOf(TypeKind kind) {
  if (IsFloat(kind)) {
    // Up to here it holds every integer.
    Add(2 / FloatFormat::Of(kind).epsilon + 1);
    Add(FloatFormat::Of(kind).largest);
  } else if (IsInteger(kind) && kind != TypeKind::kI1) {
    Add(static_cast<double>(MaxValue(kind)) + 1);
  }
}

std::optional<int64_t> Landmarks::DrawBeside(Random& random, int64_t low,
                                             int64_t high) const {
  std::vector<int64_t> whole;
  for (const double number : numbers_) {
    const double size = std::abs(number);
    if (size == std::floor(size) && size >= static_cast<double>(low) &&
        size <= static_cast<double>(high))
      whole.push_back(static_cast<int64_t>(size));
  }
  if (whole.empty()) return std::nullopt;
  const int64_t number = random.Pick(whole);
  // An index has to get past it, and a count can be a multiple of it.
  return random.Pick({number - 1, number, number + 1, 2 * number});
}

}  // namespace graft::checker
