#include "graft/engine/checker/judge/comparison.h"

#include <algorithm>
#include <cmath>

#include "graft/engine/checker/tensors/numbers.h"
#include "graft/engine/checker/tensors/tensor_text.h"

namespace graft::checker {
namespace {

// Up to this size, inputs make no chain of a few ops overflow or underflow.
constexpr double kModestSize = 8;
// f32 holds smaller numbers with fewer digits.
constexpr double kSmallestNormal = 0x1p-126;

std::vector<double> RealsOf(Dense tensor) {
  return NumbersOf(Dequantized(tensor));
}

bool IsDiscrete(Dense tensor) {
  return IsInteger(tensor.type().element_kind());
}

// What some tensors hold, as far as tolerances care.
struct Extent {
  explicit Extent(const std::vector<Dense>& tensors) {
    for (const Dense tensor : tensors) {
      const TypeKind kind = tensor.type().element_kind();
      quantized |= kind == TypeKind::kQuantized;
      if (kind == TypeKind::kF16) tolerance = std::max(tolerance, 1e-2);
      if (kind == TypeKind::kBF16) tolerance = std::max(tolerance, 1e-1);
      if (IsDiscrete(tensor)) continue;
      for (const double number : RealsOf(tensor)) {
        finite &= std::isfinite(number);
        underflows |= number != 0 && std::abs(number) < kSmallestNormal;
        if (std::isfinite(number))
          largest = std::max(largest, std::abs(number));
      }
    }
  }

  double largest = 0;
  // Narrow floats round by more than kTolerance at every op.
  double tolerance = kTolerance;
  bool finite = true;
  bool underflows = false;
  bool quantized = false;
};

bool HasTies(Dense tensor) {
  if (IsDiscrete(tensor)) return false;
  std::vector<double> numbers = RealsOf(tensor);
  std::ranges::sort(numbers);
  return std::ranges::adjacent_find(numbers) != numbers.end();
}

Judgement JudgeInexact(const Valuation& valuation,
                       const Replacement& replacement, Fidelity fidelity,
                       const Difference& difference) {
  const std::vector<Dense> given = valuation.Operands(replacement.matched);
  const std::vector<Dense> computed = valuation.Results(replacement.matched);
  // Integers neither round nor tie.
  if (std::ranges::all_of(given, IsDiscrete) &&
      std::ranges::all_of(computed, IsDiscrete))
    return {Judgement::kDiffers};
  const Extent inputs(given);
  const Extent before(computed);
  const Extent after(valuation.Results(replacement.built));
  const double tolerance = std::max(before.tolerance, after.tolerance);
  const double largest =
      std::max({inputs.largest, before.largest, after.largest});
  const bool discrete = IsDiscrete(difference.expected);
  if (!discrete && difference.size <= tolerance * largest)
    return {Judgement::kAgrees};

  // Where the original overflows, it is itself far from its value over the
  // reals.
  const bool narrow = tolerance > kTolerance;
  const bool overflows = (!before.finite || before.underflows) &&
                         (narrow || inputs.largest > kModestSize);
  if (!inputs.finite || overflows || (narrow && !after.finite))
    return {Judgement::kUndecided, "it overflows"};
  if (fidelity == Fidelity::kRounding) {
    return {before.quantized || after.quantized ? Judgement::kDiffersHere
                                                : Judgement::kDiffers};
  }
  if (!before.finite) return {Judgement::kUndecided, "it is not finite"};
  if (discrete && std::ranges::any_of(computed, HasTies))
    return {Judgement::kUndecided, "it is at a tie"};
  return {Judgement::kDiffersHere};
}

}  // namespace

Difference Difference::Between(Dense expected, Dense actual,
                               bool over_the_reals) {
  Difference difference = {expected, actual};
  if (expected.bytes() == actual.bytes()) return difference;
  const std::vector<double> a = RealsOf(expected);
  const std::vector<double> b = RealsOf(actual);
  const bool discrete = IsDiscrete(expected);
  const int64_t parts = IsComplex(expected.type().element_kind()) ? 2 : 1;
  for (int64_t i = 0; i < std::ssize(a); ++i) {
    if (discrete ? expected.IntAt(i) == actual.IntAt(i)
                 : a[i] == b[i] || (std::isnan(a[i]) && std::isnan(b[i])))
      continue;
    if (over_the_reals && !std::isfinite(a[i]) && !std::isfinite(b[i]))
      continue;
    // Two large integers can be one double.
    const double size =
        std::isnan(a[i] - b[i])
            ? INFINITY
            : std::max(std::abs(a[i] - b[i]), discrete ? 1.0 : 0.0);
    if (size <= difference.size) continue;
    difference.size = size;
    difference.index = i / parts;
  }
  return difference;
}

std::string Difference::ToString() const {
  std::string place;
  int64_t rest = index;
  for (int axis = expected.type().rank() - 1; axis >= 0; --axis) {
    place.insert(0, (axis > 0 ? ", " : " at [") +
                        std::to_string(rest % expected.type().dims()[axis]));
    rest /= expected.type().dims()[axis];
  }
  return ElementText(actual, index) + " instead of " +
         ElementText(expected, index) + (place.empty() ? "" : place + "]");
}

double LargestOf(Dense tensor) { return Extent({tensor}).largest; }

Judgement Judge(Valuation& valuation, const Replacement& replacement,
                Fidelity fidelity) {
  const Op root = replacement.matched[0];
  std::vector<Value> before;
  std::vector<Value> after;
  for (const Value result : root.results()) {
    if (result.num_uses() == 0) continue;
    before.push_back(result);
    after.push_back(replacement.values[result.index()]);
  }
  const auto expected = valuation.Get(before, replacement.matched);
  if (!expected.ok())
    return {Judgement::kUndecided, std::string(expected.status().message())};
  const auto actual = valuation.Get(after, replacement.built);
  if (!actual.ok()) {
    const std::string why(actual.status().message());
    if (!absl::IsOutOfRange(actual.status()))
      return {Judgement::kUndecided, why};
    return {Judgement::kDiffers,
            "its result is undefined where the original is not: " + why};
  }
  for (size_t i = 0; i < before.size(); ++i) {
    const Dense a = (*expected)[i];
    const Dense b = (*actual)[i];
    if (!a || !b) {
      if (before[i].type().kind() == TypeKind::kNone) continue;
      return {Judgement::kUndecided,
              "a kernel does not cover one of its results"};
    }
    if (a.type() != b.type()) {
      return {Judgement::kDiffers,
              "it gives a " + std::string(b.type().text()) + " instead of a " +
                  std::string(a.type().text())};
    }
    const Difference difference =
        Difference::Between(a, b, fidelity != Fidelity::kExact);
    if (difference.size == 0) continue;
    Judgement judgement = {Judgement::kDiffers};
    if (fidelity != Fidelity::kExact)
      judgement = JudgeInexact(valuation, replacement, fidelity, difference);
    if (judgement.kind == Judgement::kAgrees) continue;
    if (judgement.reason.empty())
      judgement.reason = "it gives " + difference.ToString();
    return judgement;
  }
  return {Judgement::kAgrees};
}

}  // namespace graft::checker
