#include "graft/engine/tools/check_main.h"

#include <cmath>
#include <memory>
#include <new>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "graft/engine/tools/check_job.h"
#include "graft/engine/tools/rule_flags.h"

namespace graft {
namespace {

constexpr char kCheckUsage[] =
    "[RULE SETS | A B | --run FILE] [flags]\n\n"
    "With rule sets, tests each rule on random graphs, and writes the "
    "smallest\n"
    "one on which it is wrong. With two graph files, or one and rule sets, "
    "tests\n"
    "that they compute the same. The exit status is 0 if that holds, 1 if\n"
    "something differs, and 2 if it could not tell.";

struct CheckMode {
  std::string run;
  bool mutate = false;
  bool export_rules = false;
  std::vector<std::string> export_ops;
};

absl::Status AddInputRange(CheckJob& job, std::string_view text) {
  const size_t equals = text.rfind('=');
  const std::string name(
      text.substr(0, equals == std::string_view::npos ? 0 : equals));
  const std::vector<std::string> ends = absl::StrSplit(
      std::string(text.substr(equals + 1)), absl::ByAnyChar(",:"));
  checker::Interval range = {};
  if (ends.size() != 2 || !absl::SimpleAtod(ends[0], &range.low) ||
      !absl::SimpleAtod(ends[1], &range.high) ||
      !std::isfinite(range.high - range.low) || range.low > range.high) {
    return absl::InvalidArgumentError(
        "'" + std::string(text) +
        "' is not a range, such as 0,255 or image=-1,1");
  }
  job.input_ranges.push_back({name, range});
  return absl::OkStatus();
}

void AddCheckFlags(CommandLine& command_line, CheckJob& job, CheckMode& mode) {
  command_line.Section("Checking rules");
  command_line.Add("examples=PATH",
                   "Also vary the graphs of this file or folder, and of the "
                   "files that follow.",
                   &job.examples);
  command_line.Add(
      "mutate",
      "Drop each guard in turn, and list those whose loss goes unnoticed.",
      &mode.mutate);
  command_line.Add("prove",
                   "Then prove each rule for all values, on many shapes.",
                   &job.prove);
  command_line.Add("shapes=N", "How many shapes for each proof.", &job.shapes);
  command_line.Add("verbose", "List every rule with its verdict.",
                   &job.verbose);

  command_line.Section("Running graphs");
  command_line.Add(
      "run=FILE",
      "Run a graph on the inputs in its comments, and print its outputs.",
      &mode.run);
  command_line.Add("input=FILE.npy",
                   "Take the next input from this file instead.", &job.inputs);
  command_line.Add(
      "input-range=[NAME=]LOW,HIGH",
      "When comparing graphs, draw this input, or all, from that range.",
      [&job](std::string_view text) { return AddInputRange(job, text); });
  command_line.Add(
      "tolerance=X",
      "The share of an output's largest value by which it may differ.",
      [&job](std::string_view text) {
        if (absl::SimpleAtod(std::string(text), &job.tolerance.emplace()) &&
            *job.tolerance >= 0)
          return absl::OkStatus();
        return absl::InvalidArgumentError("'" + std::string(text) +
                                          "' is not a number from 0 up");
      });

  command_line.Section("Testing on a real runtime");
  command_line.Add("export",
                   "Write each rule's graphs, before and after, as JSON lines.",
                   &mode.export_rules);
  command_line.Add("export-ops=A,B*",
                   "Likewise graphs of each of these ops, and each function of "
                   "the graph files.",
                   AppendGlobs(mode.export_ops));

  command_line.Section("All modes");
  command_line.Add("seed=N", "Draw other graphs and inputs. The default is 0.",
                   &job.seed);
  command_line.Add("trials=N",
                   "How many graphs for each rule, or inputs for two graphs.",
                   &job.trials);
}

absl::Status CheckProofFlags(const CheckJob& job, const CheckMode& mode,
                             bool of_rules) {
  if (job.shapes &&
      (!job.prove || *job.shapes < 1 || *job.shapes > prover::kMostShapes)) {
    return absl::InvalidArgumentError(
        "--shapes goes with --prove, and is from 1 to " +
        std::to_string(prover::kMostShapes));
  }
  if (!job.prove) return absl::OkStatus();
  if (!of_rules || mode.mutate || mode.export_rules || !mode.export_ops.empty())
    return absl::InvalidArgumentError(
        "--prove goes only with the plain check of rule sets");
  if (job.prover != nullptr) return absl::OkStatus();
  return absl::FailedPreconditionError(
      "--prove needs Z3: install libz3-dev, and build this tool again");
}

absl::StatusOr<CheckResult> Dispatch(CheckJob& job, const CheckMode& mode,
                                     const std::vector<std::string>& files,
                                     Sink& out) {
  const bool of_rules = mode.mutate || mode.export_rules ||
                        !job.examples.empty() ||
                        (files.empty() && mode.run.empty());
  if (job.trials == 0)
    return absl::InvalidArgumentError("--trials must be at least 1");
  if (absl::Status status = CheckProofFlags(job, mode, of_rules); !status.ok())
    return status;
  if (!mode.export_ops.empty())
    return ExportOpCases(job, mode.export_ops, files, out);
  if (!job.input_ranges.empty() && (of_rules || !mode.run.empty()))
    return absl::InvalidArgumentError(
        "--input-range goes only with comparing graphs");
  if (of_rules) {
    if (job.passes.empty())
      return absl::InvalidArgumentError(
          "name a rule set, two graph files or --run FILE; see --help");
    if (!mode.run.empty() || !job.inputs.empty() || job.tolerance ||
        (job.examples.empty() && !files.empty())) {
      return absl::InvalidArgumentError(
          "graph files, --run, --input and --tolerance do not go with checking "
          "rules");
    }
    job.examples.insert(job.examples.end(), files.begin(), files.end());
    if (mode.export_rules) return ExportRuleCases(job, out);
    return mode.mutate ? MutateRulesOf(job, out) : CheckRulesOf(job, out);
  }
  if (!mode.run.empty()) {
    if (!files.empty())
      return absl::InvalidArgumentError(
          "--run takes one file, but there is also '" + files[0] + "'");
    return RunGraphFile(job, mode.run, out);
  }
  if (files.size() != (std::ssize(job.passes) == job.num_completing ? 2 : 1)) {
    return absl::InvalidArgumentError(
        "name two graph files, or one and a rule set; see --help");
  }
  return CompareGraphFiles(job, files.front(), files.back(), out);
}

absl::StatusOr<CheckResult> RunCheck(CheckJob& job, const CheckMode& mode,
                                     const RuleFlags& rule_flags,
                                     const std::vector<std::string>& files) {
  absl::StatusOr<std::vector<Pass>> passes = rule_flags.MakePasses();
  if (!passes.ok()) return passes.status();
  job.passes = *std::move(passes);
  job.num_completing = rule_flags.num_first();
  job.choice = rule_flags.choice();
  const absl::StatusOr<std::unique_ptr<OutputFile>> out = OutputFile::Open("-");
  if (!out.ok()) return out.status();
  absl::StatusOr<CheckResult> result = Dispatch(job, mode, files, **out);
  if (absl::Status status = (*out)->Commit(); !status.ok()) return status;
  return result;
}

}  // namespace

absl::Status CheckJob::LoadOps(Context& context) const {
  absl::Status status = tool.LoadOps(context);
  for (const Pass& pass : passes) {
    for (const OpLibrary* library : pass.libraries)
      status.Update(context.Load(*library));
    for (const RuleSet* set : pass.rule_sets) status.Update(context.Load(*set));
  }
  return status;
}

int CheckMain(int argc, char** argv, const Tool& tool, prover::Prover prover) {
  constexpr int kTrouble = static_cast<int>(CheckResult::kCannotTell);
  CommandLine command_line(tool.name, kCheckUsage);
  RuleFlags rule_flags(tool, command_line);
  CheckJob job = {.tool = tool, .prover = prover};
  CheckMode mode;
  AddCheckFlags(command_line, job, mode);
  if (const auto status = command_line.Parse(argc, argv))
    return *status == 0 ? 0 : kTrouble;
  absl::StatusOr<CheckResult> result;
  try {
    result = RunCheck(job, mode, rule_flags, command_line.files());
  } catch (const std::bad_alloc&) {
    result = absl::ResourceExhaustedError("out of memory");
  }
  if (result.ok()) return static_cast<int>(*result);
  command_line.Fail(result.status());
  return kTrouble;
}

}  // namespace graft
