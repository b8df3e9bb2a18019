// The rules that a `check` tool was asked about, with their examples.

#ifndef GRAFT_ENGINE_TOOLS_CHECK_SUITE_H_
#define GRAFT_ENGINE_TOOLS_CHECK_SUITE_H_

#include <string>
#include <vector>

#include "graft/engine/checker/rule_check.h"
#include "graft/engine/tools/check_job.h"

namespace graft {

struct Suite {
  std::vector<RuleModel> models;
  std::vector<std::vector<checker::Example>> examples;  // By model.
  // The names of rewrites that have no model.
  std::vector<std::string> patterns;
};

absl::StatusOr<Suite> GatherSuite(const CheckJob& job);

// It has no result to compare, or would compare a kernel with itself.
bool IsStructural(const RuleModel& model);

const char* NameOf(Fidelity fidelity);
// "2 graphs".
std::string Counted(int64_t count, const char* noun);
// A line of a report, at the rule's place.
std::string AboutRule(const RuleModel& model, const char* severity,
                      const std::string& what);

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_CHECK_SUITE_H_
