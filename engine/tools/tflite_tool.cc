#include "graft/engine/tools/tflite_tool.h"

#include <utility>
#include <vector>

#include "graft/engine/passes/weights.h"
#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/op_versions.h"
#include "graft/engine/tflite/tflite.h"
#include "graft/engine/tflite/versions.h"
#include "graft/engine/tools/tflite_conversion.h"
#include "graft/patterns/stablehlo/rules.h"
#include "graft/patterns/stablehlo_to_tfl/examples.h"
#include "graft/patterns/tf/rules.h"
#include "graft/patterns/tfl/deploy/boundary.h"
#include "graft/patterns/tfl/deploy/densify.h"
#include "graft/patterns/tfl/deploy/input_shape.h"
#include "graft/patterns/tfl/encoding.h"
#include "graft/patterns/tfl/rules.h"

namespace graft {
namespace stablehlo {
extern const OpLibrary kOps;
}  // namespace stablehlo
namespace tf {
extern const OpLibrary kOps;
}  // namespace tf
namespace tfl {
extern const OpLibrary kOps;
}  // namespace tfl

namespace {

absl::StatusOr<std::vector<Pass>> Conversion(std::string_view /*value*/) {
  return TfliteConversion();
}

absl::StatusOr<std::vector<Pass>> BindingWeights(std::string_view path) {
  absl::StatusOr<std::shared_ptr<const Source>> file =
      Source::Open(std::string(path));
  if (!file.ok()) return file.status();
  return std::vector<Pass>{{.prepare = [file = *file](Graph& graph) {
    return BindWeights(graph, file);
  }}};
}

absl::Status LowerVersions(Graph& graph) {
  tflite::LowerStaleVersions(tfl::kEncoding, graph);
  return absl::OkStatus();
}

PassFlag LoweringFlag(const RuleSet& set, absl::Status (*prepare)(Graph&)) {
  return {set.name, set.summary, [&set, prepare](std::string_view /*value*/) {
            return std::vector<Pass>{{.rule_sets = {&set}, .prepare = prepare}};
          }};
}

absl::StatusOr<std::vector<Pass>> KeepingToRelease(std::string_view release) {
  if (!tflite::IsRelease(release)) {
    return absl::InvalidArgumentError(
        "--tfl-runtime takes a release of TensorFlow such as 2.4, and not '" +
        std::string(release) + "'");
  }
  return std::vector<Pass>{
      {.rule_sets = {&tfl::release::kRules},
       .prepare = LowerVersions,
       .targets = {{tfl::release::kRules.name, std::string(release)}}}};
}

absl::StatusOr<std::vector<Pass>> Stripping(std::string_view /*value*/) {
  return std::vector<Pass>{{.rule_sets = {&tfl::boundary::kRules}},
                           {.prepare = tfl::StripQuantization}};
}

absl::StatusOr<std::vector<Pass>> Densifying(std::string_view /*value*/) {
  return std::vector<Pass>{{.prepare = tfl::FoldDensify}};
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
  Tool tool = {.name = std::move(name),
               .libraries = {&stablehlo::kOps, &tf::kOps, &tfl::kOps}};
  for (const RuleSet* set : stablehlo::kRuleSets) tool.rule_sets.push_back(set);
  for (const RuleSet* set : tf::kRuleSets) tool.rule_sets.push_back(set);
  for (const RuleSet* set : tfl::kRuleSets) tool.rule_sets.push_back(set);
  const RuleSet& boundary = tfl::boundary::kRules;
  const RuleSet& release = tfl::release::kRules;
  const RuleSet& input_shape = tfl::input_shape::kRules;
  tool.pass_flags = {
      {"tfl-convert", "Inlines, prepares, legalizes and optimizes.",
       Conversion},
      {stablehlo::legalize::kRules.name, stablehlo::legalize::kRules.summary,
       [](std::string_view /*value*/) { return StablehloLegalization(); }},
      {"weights",
       "Makes constants of the arguments that are located at params['KEY'].",
       BindingWeights, "FILE.safetensors", /*runs_first=*/true},
      {"tfl-densify",
       "Stores sparse weights with their zeros, so that no DENSIFY remains.",
       Densifying},
      LoweringFlag(tfl::gpu::kRules, LowerVersions),
      // Micro reads no versions, and has no DENSIFY.
      LoweringFlag(tfl::micro::kRules, tfl::FoldDensify),
      {release.name, release.summary, KeepingToRelease, "2.4"},
      {boundary.name, boundary.summary, Stripping},
      {input_shape.name, input_shape.summary, tfl::InputShapePasses,
       "NAME=1x224x224x3"}};
  tool.formats.push_back({"tflite", IsTflite, Read, Write});
  tool.labels.emplace_back(tflite::kTensorsAttr);
  tool.examples = stablehlo::kExamples;
  return tool;
}

}  // namespace graft
