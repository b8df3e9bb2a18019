// Holds what a rewrite computes to the promise of its fidelity class.

#ifndef GRAFT_ENGINE_CHECKER_JUDGE_COMPARISON_H_
#define GRAFT_ENGINE_CHECKER_JUDGE_COMPARISON_H_

#include <cstdint>
#include <string>
#include <vector>

#include "graft/engine/checker/judge/valuation.h"
#include "graft/runtime/rewrite/rule_set.h"

namespace graft::checker {

// The share of an output's size by which it may differ, beyond the original's
// own rounding error.
inline constexpr double kTolerance = 1e-4;

// Where two tensors of one type are furthest apart.
struct Difference {
  // Quantized elements count as the numbers that they stand for.
  static Difference Between(Dense expected, Dense actual);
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

// One number of a rewrite's results.
struct Place {
  int result = 0;
  int64_t index = 0;
};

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
  Place place = {};  // Of a kDiffersHere.
  // Of a kUndecided: whether just one side has a case that a kernel lacks.
  bool is_gap = false;
};

// A rewrite that is about to be applied.
struct Replacement {
  Span<Op> roots() const { return matched.subspan(0, num_roots); }

  Span<Op> matched;  // The roots come first.
  Span<Op> built;
  Values values;  // For the results of each root in turn.
  int num_roots = 1;
};

// Whether it replaces a single elementwise op, and so has to be accurate
// relative to each element.
bool LowersElementwiseOp(const Replacement& replacement, Fidelity fidelity);

// With `only`, a rule that is not exact is judged on that number alone.
Judgement Judge(Valuation& valuation, const Replacement& replacement,
                Fidelity fidelity, const Place* only = nullptr);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_JUDGE_COMPARISON_H_
