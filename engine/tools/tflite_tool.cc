#include "graft/engine/tools/tflite_tool.h"

#include <utility>
#include <vector>

#include "graft/patterns/tf/rules.h"
#include "graft/patterns/tfl/rules.h"

namespace graft {
namespace tf {
extern const OpLibrary kOps;
}  // namespace tf
namespace tfl {
extern const OpLibrary kOps;
}  // namespace tfl

namespace {

absl::StatusOr<std::vector<Pass>> Conversion(std::string_view /*value*/) {
  std::vector<Pass> passes;
  for (std::string_view name : {"tfl-prepare-tf", "tfl-legalize-tf"}) {
    for (const RuleSet* set : tf::kRuleSets) {
      if (set->name == name) passes.push_back({{set}});
    }
  }
  passes.push_back({{&tfl::optimize::kRules}});
  return passes;
}

}  // namespace

Tool TfliteTool(std::string name) {
  Tool tool = {.name = std::move(name), .libraries = {&tf::kOps, &tfl::kOps}};
  for (const RuleSet* set : tf::kRuleSets) tool.rule_sets.push_back(set);
  for (const RuleSet* set : tfl::kRuleSets) tool.rule_sets.push_back(set);
  tool.pass_flags.push_back({"tfl-convert",
                             "Prepare, legalize and optimize, in that order.",
                             Conversion});
  return tool;
}

}  // namespace graft
