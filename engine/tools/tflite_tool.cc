#include "graft/engine/tools/tflite_tool.h"

#include <utility>
#include <vector>

#include "graft/engine/tflite/tflite.h"
#include "graft/patterns/tf/rules.h"
#include "graft/patterns/tfl/encoding.h"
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
  return std::vector<Pass>{{{&tf::prepare::kRules}},
                           {{&tf::legalize::kRules}},
                           {{&tfl::optimize::kRules}}};
}

absl::StatusOr<std::unique_ptr<Graph>> Read(
    Context& context, std::shared_ptr<const Source> source) {
  return ReadTflite(context, std::move(source), tfl::kEncoding);
}

absl::Status Write(const Graph& graph, Sink& sink,
                   std::vector<Diagnostic>& warnings) {
  return WriteTflite(graph, tfl::kEncoding, sink, warnings);
}

}  // namespace

Tool TfliteTool(std::string name) {
  Tool tool = {.name = std::move(name), .libraries = {&tf::kOps, &tfl::kOps}};
  for (const RuleSet* set : tf::kRuleSets) tool.rule_sets.push_back(set);
  for (const RuleSet* set : tfl::kRuleSets) tool.rule_sets.push_back(set);
  tool.pass_flags.push_back({"tfl-convert",
                             "Prepare, legalize and optimize, in that order.",
                             Conversion});
  tool.formats.push_back({"tflite", IsTflite, Read, Write});
  return tool;
}

}  // namespace graft
