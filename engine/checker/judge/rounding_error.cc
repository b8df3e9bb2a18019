#include "graft/engine/checker/judge/rounding_error.h"

#include <algorithm>
#include <cfenv>
#include <cmath>

#include "graft/engine/checker/tensors/numbers.h"
#include "graft/runtime/ir/tensor_pool.h"
#include "graft/runtime/kernels/elements.h"

namespace graft::checker {
namespace {

// A number moves by up to so many epsilons, and the estimate is so many times
// the most that was seen. Both leave room for "about as accurate".
constexpr double kEpsilonsMoved = 4;
constexpr double kMargin = 4;

bool HoldsFloats(Value value) { return IsFloat(value.type().element_kind()); }

// Whether the op sums or multiplies many floats. Kernels do that in f64, but a
// runtime rounds at each step, which is as if each term had been rounded.
bool Accumulates(Op op) {
  constexpr uint32_t kKeepsElements =
      kMovesData | kNeverFold | kReadsOnlyShapes;
  if ((op.info().traits & kKeepsElements) != 0 || !HoldsFloats(op.result()))
    return false;
  int count = 0;
  for (const Value operand : op.operands())
    count += HoldsFloats(operand) ? 1 : 0;
  return !op.Has(kElementwise) || (count > 2 && op.def()->operands.size() == 1);
}

}  // namespace

double Distance(double a, double b) {
  if (std::isfinite(a) != std::isfinite(b)) return INFINITY;
  return std::isfinite(a) ? std::abs(a - b) : 0;
}

RoundingError::RoundingError(const Valuation& valuation, Span<Op> ops,
                             Value value, Constants constants)
    : valuation_(valuation),
      ops_(ops),
      value_(value),
      constants_(constants),
      numbers_(RealsOf(valuation.Find(value))),
      errors_(numbers_.size()) {}

void RoundingError::Sample() {
  const std::vector<double> moved = RealsOf(Rerun(value_));
  tensors_.clear();
  held_.clear();
  if (moved.size() != numbers_.size()) return;
  for (size_t i = 0; i < moved.size(); ++i)
    errors_[i] =
        std::max(errors_[i], kMargin * Distance(moved[i], numbers_[i]));
}

Dense RoundingError::Rerun(Value value) {
  const Op op = value.defining_op();
  const Dense computed = valuation_.Find(value);
  if (!computed || std::ranges::count(ops_, op) == 0) return computed;
  if (op.Has(kConstantLike))
    return constants_ == Constants::kRounded ? Moved(computed, false)
                                             : computed;
  if (tensors_.contains(value.storage())) return tensors_[value.storage()];

  const bool accumulates = Accumulates(op);
  std::vector<Dense> operands;
  for (const Value operand : op.operands()) {
    const Dense tensor = Rerun(operand);
    operands.push_back(accumulates ? Moved(tensor, false) : tensor);
  }
  const Evaluator::Tensors results =
      valuation_.evaluator().EvaluateOp(op, operands);
  if (!results.ok()) return {};
  held_.insert(held_.end(), results->begin(), results->end());
  const int exceptions = valuation_.ExceptionsOf({op});
  for (const Value result : op.results()) {
    const Dense tensor = (*results)[result.index()].tensor;
    tensors_[result.storage()] =
        (exceptions & FE_INEXACT) != 0
            ? Moved(tensor, (exceptions & FE_UNDERFLOW) != 0)
            : tensor;
  }
  return tensors_[value.storage()];
}

Dense RoundingError::Moved(Dense tensor, bool underflows) {
  if (!tensor || !IsFloat(tensor.type().element_kind())) return tensor;
  const FloatFormat format = FloatFormat::Of(tensor.type().element_kind());
  const kernels::Reader numbers(tensor);
  Builder builder(tensor.type().context());
  const Dense moved = kernels::Tabulate(
      builder, tensor.type().shape(), tensor.type().element(), [&](int64_t i) {
        const double number = numbers[i].real;
        if (!std::isfinite(number)) return number;
        const double reach =
            kEpsilonsMoved * format.epsilon * std::abs(number) +
            (underflows ? format.smallest : 0);
        return number + reach * random_.Uniform(-1, 1);
      });
  if (!moved) return tensor;
  held_.push_back({moved, TensorPool::Share(moved)});
  return moved;
}

}  // namespace graft::checker
