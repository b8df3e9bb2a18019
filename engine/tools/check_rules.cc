// A `check` tool's work on rules: choosing them, and reporting the verdicts.

#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "graft/engine/checker/rule_check.h"
#include "graft/engine/tools/check_proofs.h"
#include "graft/engine/tools/check_suite.h"
#include "graft/engine/tools/command_line.h"
#include "graft/engine/tools/split_input.h"

namespace graft {
namespace {

using checker::Verdict;

// By default, the rules share this many graphs, within these bounds for each.
constexpr int64_t kTrialsInAll = 200000;
constexpr int64_t kMostTrials = 10000;
// For finding out whether a guard matters at all.
constexpr int64_t kAimedTrials = 300;

void ShowProgress(size_t done, size_t total) {
  WriteToStandardError(
      done < total ? absl::StrCat("\rChecking: ", 100 * done / total, "%")
                   : "\r\033[K");
}

checker::CheckOptions OptionsOf(const CheckJob& job, size_t num_checks) {
  const int64_t share =
      kTrialsInAll / std::max<int64_t>(static_cast<int64_t>(num_checks), 1);
  return {.load_ops = [&job](Context& context) { return job.LoadOps(context); },
          .seed = static_cast<uint64_t>(job.seed.value_or(0)),
          .trials = job.trials.value_or(std::clamp(
              share, checker::CheckOptions::kEnoughTrials, kMostTrials)),
          .weighs_graphs = !job.trials,
          .progress = isatty(STDERR_FILENO) != 0 ? ShowProgress : nullptr};
}

std::string AboutMutant(const checker::Subject& subject, const char* severity,
                        const std::string& what) {
  const std::string guard(subject.model.guards[subject.dropped_guard].text);
  return AboutRule(subject.model, severity, "without `" + guard + "` " + what);
}

// As a lit test, it fails until the rule is right.
std::string CounterexampleFile(const Tool& tool, const RuleModel& model,
                               const Verdict& verdict) {
  const std::string place = model.set->text(model.rule().place);
  const bool built_in = std::ranges::count(tool.rule_sets, model.set) > 0;
  const std::string rules =
      built_in ? absl::StrCat("--", model.set->name)
               : "--rules=%S/" +
                     std::filesystem::path(place.substr(0, place.rfind(':')))
                         .filename()
                         .string();
  const std::string summary = model.set->text(model.rule().summary);
  return absl::StrCat(
      "// RUN: ", tool.name.substr(0, tool.name.rfind("check")), "opt %s ",
      rules, model.rule().fidelity == Fidelity::kFastMath ? " --fast-math" : "",
      " --check-each\n", "// Rule ", std::string(model.name()), " (",
      NameOf(model.rule().fidelity), ")", summary.empty() ? "" : ": ", summary,
      "\n", "// Why it is wrong: ", verdict.reason, "\n",
      verdict.counterexample);
}

std::string WrapNames(const std::set<std::string_view>& names) {
  constexpr size_t kWidth = 80;
  std::string text;
  size_t line_start = 0;
  for (const std::string_view name : names) {
    if (text.size() - line_start + name.size() + 1 > kWidth)
      line_start = (text += '\n').size();
    text.append(text.size() == line_start ? "  " : " ").append(name);
  }
  return text + '\n';
}

}  // namespace

absl::StatusOr<CheckResult> CheckRulesOf(const CheckJob& job, Sink& out) {
  const absl::StatusOr<Suite> suite = GatherSuite(job);
  if (!suite.ok()) return suite.status();
  std::vector<checker::Check> checks;
  for (size_t i = 0; i < suite->models.size(); ++i)
    checks.push_back({{suite->models[i]}, suite->examples[i]});
  const checker::CheckOptions options = OptionsOf(job, checks.size());
  std::vector<Verdict> verdicts = CheckRules(checks, options);
  const ProofReport proofs =
      job.prove ? ProvePassedRules(job, checks, options, verdicts)
                : ProofReport();

  std::string report = proofs.text;
  std::array<int64_t, 3> counts = {};  // By Verdict::Kind.
  std::set<std::string_view> structural;
  int64_t num_structural = 0;
  int64_t fewest = INT64_MAX;
  for (size_t i = 0; i < verdicts.size(); ++i) {
    const RuleModel& model = suite->models[i];
    const Verdict& verdict = verdicts[i];
    const std::string graphs = Counted(verdict.num_graphs, "graph");
    if (verdict.kind != Verdict::kWrong && IsStructural(model)) {
      structural.insert(model.name());
      ++num_structural;
      continue;
    }
    if (verdict.kind == Verdict::kWrong) {
      if (counts[Verdict::kWrong] > 0)
        out.Write("\n" + std::string(kSplitMarker) + "\n\n");
      out.Write(CounterexampleFile(job.tool, model, verdict));
      report +=
          AboutRule(model, "error",
                    absl::StrCat("is wrong as ", NameOf(model.rule().fidelity),
                                 ": ", verdict.reason));
    } else if (verdict.kind == Verdict::kUnchecked) {
      report +=
          AboutRule(model, "warning",
                    "is unchecked, after " + graphs + ": " + verdict.reason);
    } else {
      fewest = std::min(fewest, verdict.num_graphs);
      if (job.verbose)
        report += AboutRule(
            model, "note",
            "holds on " + graphs +
                (verdict.waived_guards ? ", with its advisory guards waived"
                                       : ""));
    }
    ++counts[verdict.kind];
  }
  for (const std::string& name : suite->patterns) {
    report += "warning: rule '" + name +
              "' is unchecked: it is written in C++, so only --check-each can "
              "check it\n";
    ++counts[Verdict::kUnchecked];
  }
  if (!structural.empty())
    report +=
        "Structural, as they only rename an op, or erase one with no "
        "result:\n" +
        WrapNames(structural);
  absl::StrAppend(
      &report,
      Counted(static_cast<int64_t>(verdicts.size() + suite->patterns.size()),
              "rule"),
      ": ", counts[Verdict::kHolds], " passed",
      counts[Verdict::kHolds] > 0
          ? " on at least " + Counted(fewest, "graph") + " each"
          : "",
      ", ", counts[Verdict::kWrong], " wrong, ", counts[Verdict::kUnchecked],
      " unchecked, ", num_structural, " structural",
      job.prove ? absl::StrCat(", ", proofs.num_proved, " proved") : "", "\n");
  WriteToStandardError(report);
  if (counts[Verdict::kWrong] > 0) return CheckResult::kDiffers;
  return counts[Verdict::kUnchecked] + proofs.num_unproved > 0
             ? CheckResult::kCannotTell
             : CheckResult::kHolds;
}

absl::StatusOr<CheckResult> MutateRulesOf(const CheckJob& job, Sink& out) {
  const absl::StatusOr<Suite> suite = GatherSuite(job);
  if (!suite.ok()) return suite.status();
  std::vector<checker::Check> checks;
  int64_t num_advisory = 0;
  for (size_t i = 0; i < suite->models.size(); ++i) {
    const RuleModel& model = suite->models[i];
    for (int guard = 0; guard < std::ssize(model.guards); ++guard) {
      num_advisory += model.guards[guard].advisory ? 1 : 0;
      if (!model.guards[guard].advisory)
        checks.push_back({{.model = model,
                           .dropped_guard = guard,
                           .aims_at_dropped_guard = true},
                          suite->examples[i]});
    }
  }
  // Each mutant gets the trials that it would get if it were checked on its
  // own.
  checker::CheckOptions options = OptionsOf(job, 1);
  options.shrink = false;
  checker::CheckOptions aimed_options = options;
  aimed_options.trials = kAimedTrials;

  // Aiming at a guard shows whether it protects correctness. Its loss counts as
  // noticed only if a check that knows nothing of it finds a fault too.
  const std::vector<Verdict> aimed = CheckRules(checks, aimed_options);
  std::vector<checker::Check> mutants;
  std::string remarks;
  int64_t num_harmless = 0;
  for (size_t i = 0; i < aimed.size(); ++i) {
    const checker::Subject& subject = checks[i].subject;
    if (aimed[i].kind == Verdict::kWrong) {
      mutants.push_back(
          {{subject.model, subject.dropped_guard}, checks[i].examples});
    } else if (aimed[i].num_graphs > 0) {
      ++num_harmless;
      remarks += AboutMutant(subject, "remark",
                             "gives the same results on " +
                                 Counted(aimed[i].num_graphs, "more graph"));
    } else {
      remarks += AboutMutant(subject, "remark",
                             "fires on no more graphs: " + aimed[i].reason);
    }
  }
  out.Write(remarks);
  const std::vector<Verdict> blind = CheckRules(mutants, options);
  int64_t noticed = 0;
  for (size_t i = 0; i < blind.size(); ++i) {
    if (blind[i].kind != Verdict::kWrong) {
      out.Write(AboutMutant(mutants[i].subject, "warning",
                            "is wrong, but passes the check"));
      continue;
    }
    ++noticed;
    if (job.verbose)
      out.Write(AboutMutant(mutants[i].subject, "note",
                            "is found wrong: " + blind[i].reason));
  }
  const int64_t needed = std::ssize(mutants);
  out.Write(absl::StrCat("Noticed the loss of ", noticed, " of ", needed,
                         " guards that protect correctness (",
                         needed > 0 ? 100 * noticed / needed : 100, "%).\n",
                         "Other guards: ", num_harmless, " change no result, ",
                         std::ssize(checks) - needed - num_harmless,
                         " never decide, ", num_advisory, " are advisory.\n"));
  return noticed < needed ? CheckResult::kCannotTell : CheckResult::kHolds;
}

}  // namespace graft
