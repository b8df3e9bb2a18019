// A `check` tool's --prove: which rules go to the prover, and their verdicts.

#ifndef GRAFT_ENGINE_TOOLS_CHECK_PROOFS_H_
#define GRAFT_ENGINE_TOOLS_CHECK_PROOFS_H_

#include <cstdint>
#include <string>
#include <vector>

#include "graft/engine/checker/variant_check.h"
#include "graft/engine/tools/check_suite.h"

namespace graft {

struct ProofReport {
  // A line for each rule that is proved, or is not.
  std::string text;
  int64_t num_proved = 0;
  int64_t num_unproved = 0;
};

// Proves the rules that have passed the plain check, in variants that between
// them take every way. The verdict of one that turns out wrong is replaced.
ProofReport ProvePassedRules(const CheckJob& job,
                             const checker::CheckOptions& options,
                             std::vector<checker::RuleVerdict>& results);

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_CHECK_PROOFS_H_
