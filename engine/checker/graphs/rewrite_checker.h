// `--check-each`: checks every rewrite of a run on the graph itself.

#ifndef GRAFT_ENGINE_CHECKER_GRAPHS_REWRITE_CHECKER_H_
#define GRAFT_ENGINE_CHECKER_GRAPHS_REWRITE_CHECKER_H_

#include <functional>
#include <memory>

#include "graft/engine/driver/observer.h"

namespace graft::checker {

// The observer ends the run at the first rule that changes a result by more
// than its fidelity class allows. `report` is given that error, or after the
// run a warning for each rule that it could never check.
std::unique_ptr<Observer> MakeRewriteChecker(
    Context& context, std::function<void(const Diagnostic&)> report);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GRAPHS_REWRITE_CHECKER_H_
