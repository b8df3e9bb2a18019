// --tfl-densify. A sparse tensor is sealed from rules, so this is C++.

#ifndef GRAFT_PATTERNS_TFL_DEPLOY_DENSIFY_H_
#define GRAFT_PATTERNS_TFL_DEPLOY_DENSIFY_H_

#include "absl/status/status.h"
#include "graft/runtime/ir/graph.h"

namespace graft::tfl {

// Puts a constant in place of each DENSIFY of a sparse tensor from a file.
absl::Status FoldDensify(Graph& graph);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_DEPLOY_DENSIFY_H_
