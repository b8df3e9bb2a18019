#include "graft/engine/tools/tflite_tool.h"

#include <malloc.h>

#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "graft/engine/passes/cut.h"
#include "graft/engine/passes/end_descriptions.h"
#include "graft/engine/passes/functions.h"
#include "graft/engine/passes/rename.h"
#include "graft/engine/passes/resizing.h"
#include "graft/engine/passes/weights.h"
#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/op_versions.h"
#include "graft/engine/tflite/tflite.h"
#include "graft/engine/tflite/versions.h"
#include "graft/engine/tools/tflite_conversion.h"
#include "graft/engine/tools/tflite_summary.h"
#include "graft/patterns/stablehlo/rules.h"
#include "graft/patterns/stablehlo_to_tfl/examples.h"
#include "graft/patterns/tf/rules.h"
#include "graft/patterns/tfl/deploy/boundary.h"
#include "graft/patterns/tfl/deploy/densify.h"
#include "graft/patterns/tfl/deploy/input_shape.h"
#include "graft/patterns/tfl/deploy/quantize_weights.h"
#include "graft/patterns/tfl/deploy/resize_input.h"
#include "graft/patterns/tfl/encoding.h"
#include "graft/patterns/tfl/rules.h"
#include "graft/runtime/ir/inference.h"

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
  // One large tensor after another is computed and freed. The heap is to keep
  // their pages, which cost more to get anew than to fill.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, 256 << 20);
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

// The ops whose shapes conflict, and why.
std::vector<std::pair<Op, const char*>> FindConflicts(const Graph& graph) {
  std::vector<std::pair<Op, const char*>> conflicts;
  Builder builder(graph.context());
  Walk(graph.module(), [&](Op op) {
    if (const char* why = FindShapeConflict(builder, op)) {
      conflicts.emplace_back(op, why);
    }
  });
  return conflicts;
}

// Some files declare stale shapes, and run because the interpreter works them
// out again. Those may be written back.
absl::Status CheckShapes(const Graph& graph) {
  const auto conflicts = FindConflicts(graph);
  if (conflicts.empty()) return absl::OkStatus();
  if (graph.source() && IsTflite(graph.source()->bytes())) {
    const auto original = Read(graph.context(), graph.source());
    if (original.ok() && FindConflicts(**original).size() >= conflicts.size()) {
      return absl::OkStatus();
    }
  }
  const auto& [op, why] = conflicts.front();
  return ErrorAt(graph, op,
                 absl::StrCat("cannot write '", std::string(op.name()),
                              "': its shapes conflict: ", why));
}

absl::Status Write(const Graph& graph, Sink& sink,
                   std::vector<Diagnostic>& warnings) {
  if (absl::Status status = CheckShapes(graph); !status.ok()) return status;
  return WriteTflite(graph, tfl::kEncoding, sink, warnings);
}

absl::StatusOr<std::vector<Pass>> Cutting(const JointFlags::Values& values) {
  const auto names = [](const std::vector<std::string>& lists) {
    std::vector<std::string> all;
    for (const std::string& list : lists) {
      for (const auto name : absl::StrSplit(list, ',')) all.emplace_back(name);
    }
    return all;
  };
  const NewEnds ends = {names(values[0]), names(values[1])};
  return std::vector<Pass>{
      {.prepare = [ends](Graph& graph) { return Cut(graph, ends); },
       .may_leave_targets = true}};
}

absl::StatusOr<std::vector<Pass>> Renaming(const JointFlags::Values& values) {
  const absl::StatusOr<Pass> pass = RenamingPass(values[0]);
  if (!pass.ok()) return pass.status();
  return std::vector{*pass};
}

// A larger image would meet the taps that it drops.
constexpr char kResolutionFixingRule[] = "DropTapsInPadding";

Amendment WatchModel(const Graph& before) {
  return [correct = WatchDescribedEnds(before)](Graph& graph, Report& report) {
    correct(graph, report.diagnostics);
    if (report.fired.contains(kResolutionFixingRule))
      MarkResolutionFixed(graph);
  };
}

std::vector<JointFlags> EditFlags() {
  return {{{{"inputs", "A,B", "Makes these tensors the inputs, in this order."},
            {"outputs", "A,B",
             "Makes these the outputs, and removes what they do not need."}},
           Cutting},
          {{{"rename", "OLD=NEW", "Renames an input or an output."}}, Renaming},
          {{{"resize-input", "NAME=4x128x128x3",
             "As --input-shape, but replaces sizes that are fixed."}},
           [](const JointFlags::Values& values) {
             return tfl::ResizeInputPasses(values[0]);
           },
           kResolutionFixingRule}};
}

}  // namespace

Tool TfliteTool(std::string name) {
  Tool tool = {.name = std::move(name),
               .libraries = {&stablehlo::kOps, &tf::kOps, &tfl::kOps}};
  for (const RuleSet* set : stablehlo::kRuleSets) tool.rule_sets.push_back(set);
  for (const RuleSet* set : tf::kRuleSets) tool.rule_sets.push_back(set);
  for (const RuleSet* set : tfl::kRuleSets) tool.rule_sets.push_back(set);
  // These two give up accuracy, so they are not among the sets that are
  // checked.
  std::erase(tool.rule_sets, &tfl::weights_f16::kRules);
  std::erase(tool.rule_sets, &tfl::weights_i8::kRules);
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
       "NAME=1x224x224x3"},
      {"tfl-quantize-weights",
       "Stores weights as TensorFlow's float16 or dynamic-range mode does.",
       tfl::QuantizeWeightsPasses, "f16|i8"}};
  tool.edit_flags = EditFlags();
  tool.watch = WatchModel;
  tool.summarize = SummarizeModel;
  tool.formats.push_back({"tflite", IsTflite, Read, Write});
  tool.labels.emplace_back(tflite::kTensorsAttr);
  tool.examples = stablehlo::kExamples;
  tool.make_runnable = FreezeIfSavedModel;
  return tool;
}

}  // namespace graft
