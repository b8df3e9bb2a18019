// Writes the graph on which a rule is wrong as a file.

#ifndef GRAFT_ENGINE_CHECKER_JUDGE_COUNTEREXAMPLE_H_
#define GRAFT_ENGINE_CHECKER_JUDGE_COUNTEREXAMPLE_H_

#include <string>

#include "graft/engine/checker/judge/referee.h"

namespace graft::checker {

// The inputs and the outputs are comments above the graph. `remarks` follow
// them.
std::string WriteTrial(const Trial& trial, const std::string& remarks = "");

// Likewise with the outputs after the rule, and that graph in a last comment.
std::string WriteCounterexample(Referee& referee, const Trial& trial);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_JUDGE_COUNTEREXAMPLE_H_
