// Makes a graph on which a rule is wrong as small and plain as it can.

#ifndef GRAFT_ENGINE_CHECKER_SHRINKING_H_
#define GRAFT_ENGINE_CHECKER_SHRINKING_H_

#include "graft/engine/checker/search.h"

namespace graft::checker {

// `sample` is the graph of `recipe`. The rule is wrong on it, and on the
// result.
Trial Shrink(Random& random, Search& search, Referee& referee, Recipe recipe,
             Sample sample);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_SHRINKING_H_
