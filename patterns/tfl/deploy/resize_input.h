// --resize-input: gives inputs other sizes than those that a model has fixed.

#ifndef GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_INPUT_H_
#define GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_INPUT_H_

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/engine/passes/resizing.h"

namespace graft::tfl {

// Each of `assignments` is as for InputShapePasses, and all take effect at
// once. The passes fail at the first op that cannot follow.
absl::StatusOr<std::vector<Pass>> ResizeInputPasses(
    Span<std::string> assignments);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_INPUT_H_
