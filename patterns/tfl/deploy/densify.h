// --tfl-densify.

#ifndef GRAFT_PATTERNS_TFL_DEPLOY_DENSIFY_H_
#define GRAFT_PATTERNS_TFL_DEPLOY_DENSIFY_H_

#include "graft/engine/passes/densify.h"
#include "graft/patterns/tfl/encoding.h"

namespace graft::tfl {

inline absl::Status FoldDensify(Graph& graph) {
  return graft::FoldDensify(graph, kEncoding);
}

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_DEPLOY_DENSIFY_H_
