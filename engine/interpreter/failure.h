// Says why a rule does not match at an op, in the rule's own words.

#ifndef GRAFT_ENGINE_INTERPRETER_FAILURE_H_
#define GRAFT_ENGINE_INTERPRETER_FAILURE_H_

#include <string>

#include "graft/engine/interpreter/interpreter.h"

namespace graft {

struct Failure {
  // Empty if the pattern matches and every guard holds.
  std::string reason;
  // How many ops and guards came before it, to tell the nearest of several.
  int progress = 0;
};

// Of all the ways through its choices, that of the one that gets furthest.
Failure FindFailure(Rewriter& rewriter, const RuleModel& model, Op root);

// "HasOneUse $mid: it has 2 uses"
std::string ExplainGuard(const Interpreter& interpreter, const Guard& guard,
                         Bindings& bindings);

}  // namespace graft

#endif  // GRAFT_ENGINE_INTERPRETER_FAILURE_H_
