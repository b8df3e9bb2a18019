// Estimates how far rounding has moved each element of a computed tensor. It
// runs the ops again and again, and each time moves whatever they round by a
// few units in the last place, at random. Ops that were exact stay so.

#ifndef GRAFT_ENGINE_CHECKER_JUDGE_ROUNDING_ERROR_H_
#define GRAFT_ENGINE_CHECKER_JUDGE_ROUNDING_ERROR_H_

#include <unordered_map>
#include <vector>

#include "graft/engine/checker/generate/random.h"
#include "graft/engine/checker/judge/valuation.h"

namespace graft::checker {

// 0 for two numbers of which neither is finite, and infinite if only one is.
double Distance(double a, double b);

class RoundingError {
 public:
  // The constants of a graph are given, but a rewrite rounds those it makes.
  enum class Constants : uint8_t { kExact, kRounded };

  // Of `value`, which `valuation` has computed, from the roundings of `ops`.
  RoundingError(const Valuation& valuation, Span<Op> ops, Value value,
                Constants constants);

  // Runs the ops once more. The estimates only grow.
  void Sample();
  // By the place of a number in RealsOf the tensor.
  double At(int64_t index) const { return errors_[index]; }

 private:
  // Null if the value is undefined in this run.
  Dense Rerun(Value value);
  Dense Moved(Dense tensor, bool underflows);

  const Valuation& valuation_;
  Span<Op> ops_;
  Value value_;
  Constants constants_;
  std::vector<double> numbers_;
  std::vector<double> errors_;
  Random random_{0};
  // Of the current run.
  std::unordered_map<const ValueStorage*, Dense> tensors_;
  std::vector<Evaluator::Held> held_;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_JUDGE_ROUNDING_ERROR_H_
