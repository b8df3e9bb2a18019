// Gives a drawn op its result types, and runs it to see that it is a valid one.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_OP_RUNNER_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_OP_RUNNER_H_

#include <set>
#include <string>
#include <vector>

#include "graft/engine/checker/generate/partial_op.h"
#include "graft/runtime/kernels/evaluator.h"

namespace graft::checker {

class OpRunner {
 public:
  explicit OpRunner(Context& context);

  // Appends to `block` the op, without its result types. Null if its arguments
  // are unfit.
  Op Create(const PartialOp& partial, Block& block);
  // Its regions are filled by now. Empty if the op is not valid.
  std::vector<Operand> Run(const PartialOp& partial, Op op);

  // Why one of those last failed.
  const std::string& failure() const { return failure_; }

 private:
  template <class Result>
  Result Fail(std::string reason) {
    failure_ = std::move(reason);
    return Result();
  }

  const char* SetTypes(const PartialOp& partial, Op op, const Ints& shape);
  Type ElementOf(const PartialOp& partial, Op op, int index);
  bool KeepsNumbers(Op op, std::vector<Dense> operands,
                    const std::vector<Evaluator::Held>& results);

  Builder builder_;
  Evaluator evaluator_;
  std::string failure_;
  // The ops whose kernels cover some case.
  std::set<const OpInfo*> have_run_;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_OP_RUNNER_H_
