// Writes the graph on which a rule is wrong as a file.

#ifndef GRAFT_ENGINE_CHECKER_COUNTEREXAMPLE_H_
#define GRAFT_ENGINE_CHECKER_COUNTEREXAMPLE_H_

#include <string>

#include "graft/engine/checker/referee.h"

namespace graft::checker {

// The inputs and both outputs are comments above the graph, and the graph after
// the rule is one below it.
std::string WriteCounterexample(Referee& referee, const Trial& trial);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_COUNTEREXAMPLE_H_
