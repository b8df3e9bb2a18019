// Gives an input of a model a shape, and its other tensors those that follow.

#ifndef GRAFT_PATTERNS_TFL_DEPLOY_INPUT_SHAPE_H_
#define GRAFT_PATTERNS_TFL_DEPLOY_INPUT_SHAPE_H_

#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/engine/driver/pass.h"

namespace graft::tfl {

// `assignment` is as in "image=1x224x224x3", where a size may be `?`. The name
// is that of a tensor or of an input in a signature, or else the number of an
// input of the main function. The passes fail if there is no such input, or if
// its declared shape disagrees.
absl::StatusOr<std::vector<Pass>> InputShapePasses(std::string_view assignment);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_DEPLOY_INPUT_SHAPE_H_
