// Copies some ops of a block into a function of their own.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_EXCERPT_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_EXCERPT_H_

#include <functional>
#include <utility>
#include <vector>

#include "graft/engine/checker/generate/trial.h"

namespace graft::checker {

// The uses, in the regions of `op`, of values from outside it.
std::vector<std::pair<Op, int>> FindCaptures(Op op);

// The first of `ops` becomes the root. What they use of other ops becomes an
// input, which holds `tensor_of` it, and what others use of them is returned.
// Ops that none of that needs are left out. Their regions capture only
// constants.
Trial Excerpt(const std::vector<Op>& ops,
              const std::function<Dense(Value)>& tensor_of);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_EXCERPT_H_
