// Runs what kernels cannot: the ops of a deployed model that call other
// functions, and its sparse weights.

#ifndef GRAFT_ENGINE_TOOLS_CHECK_SUBGRAPHS_H_
#define GRAFT_ENGINE_TOOLS_CHECK_SUBGRAPHS_H_

#include <memory>

#include "absl/status/status.h"
#include "graft/engine/tools/tool.h"
#include "graft/runtime/kernels/evaluator.h"

namespace graft {

// It also refuses an op that the runtime which defines it gets wrong. The
// graphs must not change while it is in use.
Evaluator::Extension MakeModelRunner(Context& context);

// Stores sparse weights with their zeros. The ops that use them are sealed, so
// the graph goes through its file format, to have them read as plain ones.
absl::Status ExpandSparseWeights(const Tool& tool,
                                 std::unique_ptr<Graph>& graph);

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_CHECK_SUBGRAPHS_H_
