// What the values of a function hold on one set of inputs. Each is computed
// when it is first asked for, so the function may change in between.

#ifndef GRAFT_ENGINE_CHECKER_JUDGE_VALUATION_H_
#define GRAFT_ENGINE_CHECKER_JUDGE_VALUATION_H_

#include <functional>
#include <unordered_map>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/runtime/kernels/evaluator.h"

namespace graft::checker {

class Valuation {
 public:
  // Makes up what a value holds that cannot be computed, or gives null.
  using Inventor = std::function<Dense(Value)>;

  explicit Valuation(Evaluator& evaluator, Inventor invent = {})
      : evaluator_(evaluator), invent_(std::move(invent)) {}

  // `tensor` outlives this.
  void Set(Value value, Dense tensor) {
    tensors_[value.storage()] = {{tensor, nullptr}};
  }
  // Null unless it has been computed.
  Dense Find(Value value) const;
  void Forget(Op op);
  // Forgets all that was computed from the op's results.
  void ForgetUsersOf(Op op);

  // The errors are those of the Evaluator. An op in `own` is computed or fails:
  // its results are never made up.
  absl::StatusOr<std::vector<Dense>> Get(Values values, Span<Op> own = {});
  // What the ops read and give, as far as that has been computed.
  std::vector<Dense> Operands(Span<Op> ops) const;
  std::vector<Dense> Results(Span<Op> ops) const;

  Evaluator& evaluator() const { return evaluator_; }
  // The floating-point exceptions of <cfenv> that the ops have raised.
  int ExceptionsOf(Span<Op> ops) const;

 private:
  struct Entry {
    Evaluator::Held held;
    int exceptions = 0;
  };

  bool Has(Value value) const { return tensors_.contains(value.storage()); }
  void AppendKnown(Values values, std::vector<Dense>& tensors) const;
  absl::Status Compute(Op op);
  absl::Status Invent(Values values, absl::Status reason);

  Evaluator& evaluator_;
  Inventor invent_;
  std::unordered_map<const ValueStorage*, Entry> tensors_;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_JUDGE_VALUATION_H_
