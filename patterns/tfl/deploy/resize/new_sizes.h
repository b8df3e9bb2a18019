// Carries other sizes of its arguments through a function, and changes the
// constants that held the old ones.

#ifndef GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_NEW_SIZES_H_
#define GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_NEW_SIZES_H_

#include "absl/status/status.h"
#include "graft/engine/passes/resizing.h"

namespace graft::tfl {

absl::Status CarryNewSizes(Graph& graph, Op function, Span<Resized> inputs);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_NEW_SIZES_H_
