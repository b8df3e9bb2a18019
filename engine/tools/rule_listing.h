// The text of --list-rules.

#ifndef GRAFT_ENGINE_TOOLS_RULE_LISTING_H_
#define GRAFT_ENGINE_TOOLS_RULE_LISTING_H_

#include <string>

#include "graft/engine/driver/driver.h"

namespace graft {

// A heading for each pass, then a line for each rule that the globs of `choice`
// leave: its name, its fidelity and its summary.
absl::StatusOr<std::string> RuleListing(Span<Pass> passes, RuleChoice choice);

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_RULE_LISTING_H_
