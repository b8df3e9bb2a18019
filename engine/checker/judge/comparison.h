// Holds what a rewrite computes to the promise of its fidelity class.

#ifndef GRAFT_ENGINE_CHECKER_JUDGE_COMPARISON_H_
#define GRAFT_ENGINE_CHECKER_JUDGE_COMPARISON_H_

#include <cstdint>
#include <string>
#include <vector>

#include "graft/engine/checker/judge/valuation.h"
#include "graft/runtime/rewrite/rule_set.h"

namespace graft::checker {

// Of the largest value involved, for rules that are not exact.
inline constexpr double kTolerance = 1e-4;

// Where two tensors of one type are furthest apart.
struct Difference {
  // Quantized elements count as the numbers that they stand for.
  // Over the reals, all that is not finite is alike: undefined.
  static Difference Between(Dense expected, Dense actual,
                            bool over_the_reals = false);
  // "7 instead of 3 at [0, 1]".
  std::string ToString() const;

  Dense expected;
  Dense actual;
  // Infinite if just one is NaN. The sign of zero does not count.
  double size = 0;
  int64_t index = 0;
};

// The largest finite size among float or quantized elements.
double LargestOf(Dense tensor);

struct Judgement {
  enum Kind : uint8_t {
    kAgrees,
    kDiffers,
    // It differs, but the class makes no promise at a tie or a quantization
    // step, so that counts only if it also differs on inputs nearby.
    kDiffersHere,
    // The inputs are outside the promise, or an op cannot be run.
    kUndecided,
  };

  Kind kind;
  std::string reason = {};
};

// A rewrite that is about to be applied.
struct Replacement {
  Span<Op> matched;  // The root comes first.
  Span<Op> built;
  Values values;
};

Judgement Judge(Valuation& valuation, const Replacement& replacement,
                Fidelity fidelity);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_JUDGE_COMPARISON_H_
