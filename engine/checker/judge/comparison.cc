#include "graft/engine/checker/judge/comparison.h"

#include <algorithm>
#include <cfenv>
#include <cmath>

#include "graft/engine/checker/generate/draw_shapes.h"
#include "graft/engine/checker/judge/rounding_error.h"
#include "graft/engine/checker/tensors/numbers.h"
#include "graft/engine/checker/tensors/tensor_text.h"

namespace graft::checker {
namespace {

// Beyond what rounding on either side explains, sides that are equal over the
// reals differ by less than this share of the output's size.
constexpr double kRealTolerance = 1e-5;
// For floats of few digits, both shares are at least so many epsilons.
constexpr double kNarrowEpsilons = 8;
// A rounding that decides a comparison goes the other way in every second or
// third sample.
constexpr int kNumSamples = 32;

bool IsDiscrete(Dense tensor) {
  return IsInteger(tensor.type().element_kind());
}

bool IsQuantized(Dense tensor) {
  return tensor.type().quantization() != nullptr;
}

template <class Test>
bool HasFloat(const std::vector<Dense>& tensors, const Test& test) {
  return std::ranges::any_of(tensors, [&](Dense tensor) {
    return !IsDiscrete(tensor) && std::ranges::any_of(RealsOf(tensor), test);
  });
}

bool HasTies(Dense tensor) {
  if (IsDiscrete(tensor)) return false;
  std::vector<double> numbers = RealsOf(tensor);
  std::erase_if(numbers, [](double number) { return std::isnan(number); });
  std::ranges::sort(numbers);
  return std::ranges::adjacent_find(numbers) != numbers.end();
}

// Compares one result of a rewrite that is not exact.
class InexactComparison {
 public:
  InexactComparison(const Valuation& valuation, const Replacement& replacement,
                    Fidelity fidelity, Value before, Value after)
      : valuation_(valuation),
        replacement_(replacement),
        fidelity_(fidelity),
        before_(before),
        after_(after),
        expected_(valuation.Find(before)),
        actual_(valuation.Find(after)),
        a_(RealsOf(expected_)),
        b_(RealsOf(actual_)),
        format_(FloatFormat::Of(expected_.type().element_kind())),
        is_relative_(LowersElementwiseOp(replacement, fidelity)),
        size_(std::max(LargestOf(expected_), 1.0)) {}

  Judgement Judge(const Place* only) const {
    std::vector<int64_t> places;
    for (int64_t i = 0; i < std::ssize(a_); ++i) {
      if ((only == nullptr || only->index == i) &&
          Gap(i) > Share(kRealTolerance, i))
        places.push_back(i);
    }
    if (places.empty()) return {Judgement::kAgrees};
    if (const char* why = WhyNoPromise()) return {Judgement::kUndecided, why};
    const std::vector<Dense> computed =
        valuation_.Results(replacement_.matched);
    // Integers neither round nor tie.
    if (std::ranges::all_of(valuation_.Operands(replacement_.matched),
                            IsDiscrete) &&
        std::ranges::all_of(computed, IsDiscrete))
      return At(Judgement::kDiffers, places);

    EraseRoundingErrors(places);
    if (places.empty()) return {Judgement::kAgrees};
    // Where something has underflowed, 0 / 0 is no undefined point.
    if (fidelity_ == Fidelity::kFastMath || Raised(FE_UNDERFLOW)) {
      std::erase_if(places, [&](int64_t i) { return !std::isfinite(a_[i]); });
      if (places.empty()) return {Judgement::kUndecided, "it is not finite"};
    }
    if (fidelity_ == Fidelity::kRounding) {
      const bool has_steps =
          std::ranges::any_of(computed, IsQuantized) ||
          std::ranges::any_of(valuation_.Results(replacement_.built),
                              IsQuantized);
      return At(has_steps ? Judgement::kDiffersHere : Judgement::kDiffers,
                places);
    }
    // Rounding can make a tie that no nudge undoes. One that exact ops make, as
    // a ReLU does, counts if it stays.
    if (IsDiscrete(expected_) && Raised(FE_INEXACT) &&
        std::ranges::any_of(computed, HasTies))
      return {Judgement::kUndecided, "it is at a tie"};
    return At(Judgement::kDiffersHere, places);
  }

 private:
  double Gap(int64_t i) const {
    // An infinity, as that of log(0), has a sign and is no NaN.
    if (std::isinf(a_[i]) && b_[i] != a_[i]) return INFINITY;
    if (!IsDiscrete(expected_)) return Distance(a_[i], b_[i]);
    // Two large integers can be one double.
    return expected_.IntAt(i) == actual_.IntAt(i)
               ? 0
               : std::max(std::abs(a_[i] - b_[i]), 1.0);
  }

  // That share of the output's size.
  double Share(double share, int64_t i) const {
    if (IsDiscrete(expected_) || !std::isfinite(a_[i])) return 0;
    share = std::max(share, kNarrowEpsilons * format_.epsilon);
    return is_relative_ ? share * std::abs(a_[i]) + format_.smallest
                        : share * size_;
  }

  bool Raised(int exception) const {
    return (valuation_.ExceptionsOf(replacement_.matched) & exception) != 0;
  }

  const char* WhyNoPromise() const {
    if (HasFloat(valuation_.Operands(replacement_.matched),
                 [](double number) { return !std::isfinite(number); }))
      return "an operand is not finite";
    const bool overflows =
        Raised(FE_OVERFLOW) &&
        HasFloat(valuation_.Results(replacement_.matched),
                 [](double number) { return std::isinf(number); });
    return overflows ? "the original overflows" : nullptr;
  }

  // Leaves the places that are further apart than rounding allows. A rewrite's
  // own rounding never excuses an overflow, nor more than kTolerance unless it
  // is fast-math.
  void EraseRoundingErrors(std::vector<int64_t>& places) const {
    using enum RoundingError::Constants;
    RoundingError own(valuation_, replacement_.matched, before_, kExact);
    RoundingError added(valuation_, replacement_.built, after_, kRounded);
    for (int sample = 0; sample < kNumSamples && !places.empty(); ++sample) {
      own.Sample();
      added.Sample();
      std::erase_if(places, [&](int64_t i) {
        double allowed =
            Share(kRealTolerance, i) + (std::isfinite(b_[i]) ? added.At(i) : 0);
        if (fidelity_ == Fidelity::kRounding)
          allowed = std::min(allowed, Share(kTolerance, i));
        return Gap(i) <= own.At(i) + allowed;
      });
    }
  }

  Judgement At(Judgement::Kind kind, const std::vector<int64_t>& places) const {
    const int64_t worst = *std::ranges::max_element(
        places, {}, [&](int64_t i) { return Gap(i); });
    const int64_t parts = IsComplex(expected_.type().element_kind()) ? 2 : 1;
    const Difference difference = {expected_, actual_, Gap(worst),
                                   worst / parts};
    return {kind, "it gives " + difference.ToString(), {.index = worst}};
  }

  const Valuation& valuation_;
  const Replacement& replacement_;
  Fidelity fidelity_;
  Value before_;
  Value after_;
  Dense expected_;
  Dense actual_;
  std::vector<double> a_;  // Their numbers.
  std::vector<double> b_;
  FloatFormat format_;
  bool is_relative_;
  double size_;
};

}  // namespace

Difference Difference::Between(Dense expected, Dense actual) {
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

double LargestOf(Dense tensor) {
  double largest = 0;
  if (IsDiscrete(tensor)) return largest;
  for (const double number : RealsOf(tensor)) {
    if (std::isfinite(number)) largest = std::max(largest, std::abs(number));
  }
  return largest;
}

bool LowersElementwiseOp(const Replacement& replacement, Fidelity fidelity) {
  return fidelity == Fidelity::kRounding &&
         replacement.matched[0].Has(kElementwise) &&
         std::all_of(replacement.matched.begin() + 1, replacement.matched.end(),
                     [](Op op) { return op.Has(kConstantLike); });
}

Judgement Judge(Valuation& valuation, const Replacement& replacement,
                Fidelity fidelity, const Place* only) {
  std::vector<Value> before;
  std::vector<Value> after;
  int next = 0;
  for (const Op root : replacement.roots()) {
    for (const Value result : root.results()) {
      const Value value = replacement.values[next++];
      if (result.num_uses() == 0) continue;
      before.push_back(result);
      after.push_back(value);
    }
  }
  const auto expected = valuation.Get(before, replacement.matched);
  const auto undecided = [](const absl::Status& why, bool is_gap) {
    return Judgement{.kind = Judgement::kUndecided,
                     .reason = std::string(why.message()),
                     .is_gap = is_gap};
  };
  if (!expected.ok()) {
    return undecided(expected.status(),
                     absl::IsUnimplemented(expected.status()) &&
                         valuation.Get(after, replacement.built).ok());
  }
  // Only an empty tensor can have such sizes, and no runtime takes them.
  for (const Dense a : *expected) {
    if (a && a.size() == 0 && !HasAtMost(a.type().shape(), INT32_MAX))
      return {Judgement::kUndecided, "its result is too large"};
  }
  const auto actual = valuation.Get(after, replacement.built);
  if (!actual.ok()) {
    if (!absl::IsOutOfRange(actual.status()))
      return undecided(actual.status(), absl::IsUnimplemented(actual.status()));
    return {Judgement::kDiffers,
            "its result is undefined where the original is not: " +
                std::string(actual.status().message())};
  }
  for (int i = 0; i < std::ssize(before); ++i) {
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
    if (a.bytes() == b.bytes() || (only != nullptr && only->result != i))
      continue;
    if (fidelity == Fidelity::kExact) {
      const Difference difference = Difference::Between(a, b);
      if (difference.size == 0) continue;
      return {Judgement::kDiffers, "it gives " + difference.ToString()};
    }
    Judgement judgement =
        InexactComparison(valuation, replacement, fidelity, before[i], after[i])
            .Judge(only);
    judgement.place.result = i;
    if (judgement.kind != Judgement::kAgrees) return judgement;
  }
  return {Judgement::kAgrees};
}

}  // namespace graft::checker
