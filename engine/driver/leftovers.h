// The ops that a rule set is there to remove, and did not.

#ifndef GRAFT_ENGINE_DRIVER_LEFTOVERS_H_
#define GRAFT_ENGINE_DRIVER_LEFTOVERS_H_

#include <optional>

#include "graft/runtime/ir/graph.h"
#include "graft/runtime/rewrite/rule_set.h"

namespace graft::driver {

// A warning at the first of them, which lists them all with their counts.
std::optional<Diagnostic> FindLeftovers(const Graph& graph, const RuleSet& set);

}  // namespace graft::driver

#endif  // GRAFT_ENGINE_DRIVER_LEFTOVERS_H_
