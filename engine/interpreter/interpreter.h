// Matches one rule by walking its model. It calls the same compiled functions
// as the generated matcher, and is slower, but can say where it stopped.

#ifndef GRAFT_ENGINE_INTERPRETER_INTERPRETER_H_
#define GRAFT_ENGINE_INTERPRETER_INTERPRETER_H_

#include <functional>
#include <string>
#include <vector>

#include "graft/engine/interpreter/term.h"
#include "graft/runtime/rewrite/rewriter.h"

namespace graft {

// By slot.
using Bindings = std::vector<Datum>;

// An alternative that a match took.
struct Taken {
  const Term* one_of;
  int number;
};

// The ops of a pattern in the graph, for one way through its choices.
struct Candidate {
  Bindings bindings;
  std::vector<Op> ops;  // The roots come first.
  std::vector<Taken> taken = {};
};

// Where a graph departs from a pattern.
struct Mismatch {
  Op op;
  // The kBind of one of the op's operands or regions, of a fragment's parameter
  // or of a further root, and the part of it that does not match.
  const Term* bind = nullptr;
  const Term* wanted = nullptr;
  int position = 0;  // Among its operands, or its regions. Or -1.
  int ops_matched = 0;
  std::vector<Taken> taken = {};
};

// The names of the ops that a part of a pattern takes, as in "a, b or c".
std::string NamesOfOps(const Term& pattern);

// Whether `op` is of the kind at the root of the rule's pattern.
bool IsRoot(const RuleModel& model, Op op);

class Interpreter {
 public:
  // To call Rewrite or Apply, the rewriter must be using the model's rule set.
  Interpreter(Rewriter& rewriter, const RuleModel& model)
      : rewriter_(rewriter), model_(model) {}

  // Calls `visit`, until it returns true, for each way in which the pattern's
  // ops stand at `root`. Guards are not looked at. `furthest` receives the
  // failure that came after the most ops.
  bool ForEachCandidate(Op root, const std::function<bool(Candidate&)>& visit,
                        Mismatch* furthest = nullptr) const;

  // The index of the first guard that is not true, or -1.
  int FirstFailingGuard(Bindings& bindings, int skipped_guard = -1) const;

  // It may Begin a rewrite, if the rule has a Let that builds ops.
  Datum Evaluate(const Term& expression, Bindings& bindings) const;

  // Builds the result and replaces the root, unless the rule declines.
  bool Rewrite(const Candidate& candidate) const;

  // All of the above: what the generated matcher does for this rule.
  bool Apply(Op root, int skipped_guard = -1) const;

 private:
  Datum Build(const Term& call, Bindings& bindings) const;
  Datum Call(const Term& call, Bindings& bindings) const;
  Datum Join(const Term& list, Bindings& bindings) const;
  Datum Iterate(const Term& loop, Bindings& bindings) const;

  Rewriter& rewriter_;
  const RuleModel& model_;
  // While a result is built, what its Lets have built, so that each does it
  // once.
  mutable std::vector<std::pair<const Term*, Datum>>* built_ = nullptr;
};

// "4", "[2, ?]", "tensor<2xf32>", "unknown".
std::string Describe(const Datum& datum, ExprType type);

}  // namespace graft

#endif  // GRAFT_ENGINE_INTERPRETER_INTERPRETER_H_
