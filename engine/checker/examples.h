// Cuts out of users' graphs the places where a rule matches, or all but
// matches.

#ifndef GRAFT_ENGINE_CHECKER_EXAMPLES_H_
#define GRAFT_ENGINE_CHECKER_EXAMPLES_H_

#include <string>
#include <vector>

#include "graft/engine/interpreter/term.h"
#include "graft/runtime/ir/graph.h"

namespace graft::checker {

// It is text, so that any context can read it.
struct Example {
  std::string text;  // A function.
  int root;          // Counts its ops.
  // The one guard that does not hold there, or kNoGuard.
  int failing_guard;
};

// Appends to `examples[i]` those of `models[i]`.
void FindExamples(Graph& graph, Span<RuleModel> models,
                  std::vector<std::vector<Example>>& examples);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_EXAMPLES_H_
