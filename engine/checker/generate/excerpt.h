// Copies some ops of a block into a function of their own.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_EXCERPT_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_EXCERPT_H_

#include <functional>
#include <vector>

#include "graft/engine/checker/generate/trial.h"

namespace graft::checker {

// The first of `ops` becomes the root. What they use of other ops becomes an
// input, which holds `tensor_of` it, and what others use of them is returned.
// Ops that none of that needs are left out.
Trial Excerpt(const std::vector<Op>& ops,
              const std::function<Dense(Value)>& tensor_of);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_EXCERPT_H_
