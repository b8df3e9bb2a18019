// Writes the checker's graphs for programs that run them on real runtimes.

#include <algorithm>
#include <mutex>
#include <utility>

#include "graft/engine/checker/export/graph_json.h"
#include "graft/engine/checker/export/op_trials.h"
#include "graft/engine/driver/rule_choice.h"
#include "graft/engine/io/json.h"
#include "graft/engine/tools/check_job.h"
#include "graft/engine/tools/check_suite.h"
#include "graft/engine/tools/command_line.h"
#include "graft/engine/tools/graph_file.h"

namespace graft {
namespace {

using checker::GraphJson;
using checker::Trial;

constexpr int64_t kExportedTrials = 30;

// A line of JSON for each subject, and after it one for each of its cases.
class CaseWriter {
 public:
  CaseWriter(const Tool& tool, Sink& out) : tool_(tool), out_(out) {}

  void WriteSubject(std::string_view name, JsonObject facts) {
    out_.Write(facts.Add("subject", JsonString(name)).text() + '\n');
  }

  // Whether a runtime can be expected to run the last of the graphs.
  bool WriteCase(const Trial& before, const Trial* after = nullptr) {
    const std::optional<GraphJson> first = Describe(before);
    const std::optional<GraphJson> last =
        after != nullptr ? Describe(*after) : first;
    if (!first || !last) return false;
    const std::scoped_lock lock(mutex_);
    out_.Write(JsonObject()
                   .Add("before", first->text)
                   .Add("after", after != nullptr ? last->text : "null")
                   .text() +
               '\n');
    return !last->meets_a_limit;
  }

 private:
  std::optional<GraphJson> Describe(const Trial& trial) const {
    return GraphJson::Of(
        trial, [&](const Graph& graph) -> std::optional<std::string> {
          StringSink file;
          std::vector<Diagnostic> warnings;
          if (tool_.formats.empty() ||
              !tool_.formats[0].write(graph, file, warnings).ok())
            return std::nullopt;
          return file.Take();
        });
  }

  const Tool& tool_;
  Sink& out_;
  std::mutex mutex_;
};

// As the driver would leave it: with what the rule computes from constants
// folded, and with nothing dead.
Trial Settled(const Trial& trial, const RuleSet& set) {
  Trial copy = {trial.graph->Clone(), {}, trial.inputs};
  const auto folds = [](const RuleInfo& rule) {
    return rule.name == RuleInfo::kFoldConstants;
  };
  // Folding alone cannot run away.
  ApplyRules(*copy.graph, set, {.rules = {.filter = folds}}).IgnoreError();
  return copy;
}

// An op that reads the root, such as a floor, can magnify its rounding.
bool IsFollowed(Op root) {
  for (const Value result : root.results()) {
    for (const Use* use : result.uses()) {
      if (!use->user.Has(kTerminator)) return true;
    }
  }
  return false;
}

}  // namespace

absl::StatusOr<CheckResult> ExportRuleCases(const CheckJob& job, Sink& out) {
  const absl::StatusOr<Suite> suite = GatherSuite(job);
  if (!suite.ok()) return suite.status();
  CaseWriter writer(job.tool, out);
  checker::CheckOptions options = {
      .load_ops = [&job](Context& context) { return job.LoadOps(context); },
      .seed = static_cast<uint64_t>(job.seed.value_or(0)),
      .trials = job.trials.value_or(kExportedTrials),
      .ordinary_numbers = true,
      .shrink = false};
  CheckResult result = CheckResult::kHolds;
  for (size_t i = 0; i < suite->models.size(); ++i) {
    const RuleModel& model = suite->models[i];
    writer.WriteSubject(
        model.name(),
        JsonObject()
            .Add("place", JsonString(model.set->text(model.rule().place)))
            .Add("fidelity", JsonString(NameOf(model.rule().fidelity))));
    options.observe = [&](const Trial& before, const Trial& after) {
      if (model.rule().fidelity != Fidelity::kExact && IsFollowed(before.root))
        return false;
      const Trial settled = Settled(after, *model.set);
      return writer.WriteCase(before, &settled);
    };
    const checker::Verdict verdict = CheckRules(
        std::vector<checker::Check>{{{model}, suite->examples[i]}}, options)[0];
    if (verdict.kind != checker::Verdict::kWrong) continue;
    WriteToStandardError("error: rule '" + std::string(model.name()) +
                         "' is wrong by the evaluator: " + verdict.reason +
                         '\n');
    result = CheckResult::kDiffers;
  }
  return result;
}

absl::StatusOr<CheckResult> ExportOpCases(const CheckJob& job,
                                          const std::vector<std::string>& globs,
                                          const std::vector<std::string>& files,
                                          Sink& out) {
  Context context;
  if (absl::Status status = job.LoadOps(context); !status.ok()) return status;
  CaseWriter writer(job.tool, out);
  const uint64_t seed = job.seed.value_or(0);
  const int64_t count = job.trials.value_or(kExportedTrials);
  const auto write = [&](std::string_view name,
                         const std::vector<Trial>& trials) {
    writer.WriteSubject(name, {});
    for (const Trial& trial : trials) writer.WriteCase(trial);
  };
  for (int opcode = 1; opcode < context.num_opcodes(); ++opcode) {
    const OpInfo& op = context.GetOp(static_cast<uint16_t>(opcode));
    const auto names_it = [&](const std::string& glob) {
      return driver::MatchesGlob(glob, op.name);
    };
    if (op.def->kernel != nullptr && !op.def->operands.empty() &&
        op.def->num_regions == 0 && std::ranges::any_of(globs, names_it))
      write(op.name, checker::DrawOpTrials(context, op, seed, count));
  }
  for (const std::string& file : files) {
    const absl::StatusOr<std::unique_ptr<Graph>> graph =
        ReadGraphFile(job.tool, context, file);
    if (!graph.ok()) return graph.status();
    for (const Op function : (*graph)->body().ops()) {
      if (function.num_regions() != 1 || function.region().num_blocks() != 1)
        continue;
      write('@' + std::string(function.FindAttr("sym_name").string()),
            checker::DrawFunctionTrials(function, seed, count));
    }
  }
  return CheckResult::kHolds;
}

}  // namespace graft
