// Numbers the rules of a pass, and decides which of them run.

#ifndef GRAFT_ENGINE_DRIVER_RULE_CHOICE_H_
#define GRAFT_ENGINE_DRIVER_RULE_CHOICE_H_

#include <cstdint>
#include <vector>

#include "graft/engine/driver/driver.h"

namespace graft::driver {

// The driver's own rules come first, then those of each set, then the patterns.
enum OwnRule : int {
  kInferShapes,
  kFoldConstants,
  kMergeCommonSubexpressions,
  kNumOwnRules,
};

int CountRules(const Pass& pass);
// `enabled` is true in the result, whatever was chosen.
RuleInfo DescribeRule(const Pass& pass, int rule);

// For each rule of the pass, whether it runs.
std::vector<uint8_t> ChooseRules(const Pass& pass, const RuleChoice& choice);

// Fails if a glob matches no rule.
absl::Status CheckGlobs(Span<Pass> passes, const RuleChoice& choice);

bool MatchesGlob(const std::string& glob, std::string_view name);
bool MatchesAny(const std::vector<std::string>& globs, std::string_view name);

}  // namespace graft::driver

#endif  // GRAFT_ENGINE_DRIVER_RULE_CHOICE_H_
