// Other inputs for a graph on which a rule fires. They are drawn once the rule
// has built its result, so they can lie next to the constants of either side.

#ifndef GRAFT_ENGINE_CHECKER_JUDGE_PROBES_H_
#define GRAFT_ENGINE_CHECKER_JUDGE_PROBES_H_

#include <vector>

#include "graft/engine/checker/generate/recipe.h"
#include "graft/engine/checker/generate/trial.h"
#include "graft/engine/checker/judge/comparison.h"

namespace graft::checker {

std::vector<Dense> DrawProbe(Random& random, const Trial& trial,
                             const Replacement& replacement,
                             const Scope& scope);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_JUDGE_PROBES_H_
