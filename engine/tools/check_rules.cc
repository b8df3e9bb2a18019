// A `check` tool's work on rules: choosing them, and reporting the verdicts.

#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <numeric>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "graft/engine/checker/mutation.h"
#include "graft/engine/checker/variant_check.h"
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

std::string AboutMutant(const checker::Mutant& mutant, const char* severity,
                        const std::string& what) {
  const std::string guard(mutant.guard->text);
  return AboutRule(*mutant.model, severity, "without `" + guard + "` " + what);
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

std::string With(const checker::RuleVerdict& result) {
  return result.variant.empty() ? "" : " with " + result.variant;
}

// What there is to say of a rule that is not structural.
std::string Remarks(const RuleModel& model, const checker::RuleVerdict& result,
                    bool verbose) {
  const Verdict& verdict = result.verdict;
  const std::string graphs = Counted(verdict.num_graphs, "graph");
  if (verdict.kind == Verdict::kWrong) {
    return AboutRule(model, "error",
                     absl::StrCat("is wrong as ", NameOf(model.rule().fidelity),
                                  With(result), ": ", verdict.reason));
  }
  if (verdict.kind == Verdict::kUnchecked) {
    return AboutRule(model, "warning",
                     absl::StrCat("is unchecked", With(result), ", after ",
                                  graphs, ": ", verdict.reason));
  }
  std::string remarks;
  for (const auto& [way, obstacle] : result.idle_ways)
    remarks +=
        AboutRule(model, "warning",
                  absl::StrCat("never fired with ", way, ": ", obstacle));
  for (const std::string& gap : verdict.gaps)
    remarks += AboutRule(model, "warning",
                         "also fires where it cannot be checked: " + gap);
  if (!verbose) return remarks;
  return remarks +
         AboutRule(
             model, "note",
             absl::StrCat(
                 "holds on ", graphs,
                 result.held.size() > 1
                     ? " of " + Counted(std::ssize(result.held), "variant")
                     : "",
                 verdict.waived_guards ? ", with its advisory guards waived"
                                       : ""));
}

std::string Remarks(const checker::Mutant& mutant, bool verbose) {
  using checker::Mutant;
  const bool is_needed =
      mutant.fate == Mutant::kNoticed || mutant.fate == Mutant::kMissed;
  std::string remarks;
  if (mutant.guard->advisory && is_needed) {
    remarks = AboutMutant(
        mutant, "error",
        "is wrong, though that guard is advisory: " + mutant.reason);
  }
  if (mutant.fate == Mutant::kMissed)
    return remarks +
           AboutMutant(mutant, "warning", "is wrong, but passes the check");
  // An advisory guard says of itself that it changes no result.
  if (mutant.guard->advisory && (is_needed || !verbose)) return remarks;
  if (mutant.fate == Mutant::kHarmless) {
    return AboutMutant(mutant, "remark",
                       "gives the same results on " +
                           Counted(mutant.num_graphs, "more graph"));
  }
  if (mutant.fate == Mutant::kNeverDecides)
    return AboutMutant(mutant, "remark",
                       "fires on no more graphs: " + mutant.reason);
  return verbose
             ? AboutMutant(mutant, "note", "is found wrong: " + mutant.reason)
             : "";
}

}  // namespace

absl::StatusOr<CheckResult> CheckRulesOf(const CheckJob& job, Sink& out) {
  const absl::StatusOr<Suite> suite = GatherSuite(job);
  if (!suite.ok()) return suite.status();
  const std::vector<checker::RuleVariants> rules =
      checker::GroupByRule(suite->models, suite->examples);
  const checker::CheckOptions options = OptionsOf(job, rules.size());
  std::vector<checker::RuleVerdict> results = CheckVariants(rules, options);
  const ProofReport proofs =
      job.prove ? ProvePassedRules(job, options, results) : ProofReport();

  std::string report = proofs.text;
  std::array<int64_t, 3> counts = {};  // By Verdict::Kind.
  std::set<std::string_view> structural;
  int64_t num_structural = 0;
  int64_t fewest = INT64_MAX;
  for (size_t i = 0; i < results.size(); ++i) {
    const RuleModel& model = rules[i].models[0];
    const Verdict& verdict = results[i].verdict;
    if (verdict.kind != Verdict::kWrong && IsStructural(model)) {
      structural.insert(model.name());
      ++num_structural;
      continue;
    }
    report += Remarks(model, results[i], job.verbose);
    if (verdict.kind == Verdict::kWrong) {
      if (counts[Verdict::kWrong] > 0)
        out.Write("\n" + std::string(kSplitMarker) + "\n\n");
      out.Write(CounterexampleFile(job.tool, model, verdict));
    }
    if (verdict.kind == Verdict::kHolds)
      fewest = std::min(fewest, verdict.num_graphs);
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
      Counted(static_cast<int64_t>(results.size() + suite->patterns.size()),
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
  using checker::Mutant;
  const absl::StatusOr<Suite> suite = GatherSuite(job);
  if (!suite.ok()) return suite.status();
  // Each mutant gets the trials that it would get if it were checked on its
  // own.
  const std::vector<Mutant> mutants = Mutate(
      checker::GroupByRule(suite->models, suite->examples), OptionsOf(job, 1));
  std::array<int64_t, Mutant::kNumFates> all = {};
  std::array<int64_t, Mutant::kNumFates> advisory = {};
  for (const Mutant& mutant : mutants) {
    out.Write(Remarks(mutant, job.verbose));
    ++all[mutant.fate];
    advisory[mutant.fate] += mutant.guard->advisory ? 1 : 0;
  }
  const int64_t total = std::ssize(mutants);
  const int64_t mislabelled =
      advisory[Mutant::kNoticed] + advisory[Mutant::kMissed];
  out.Write(absl::StrCat(
      "Noticed the loss of ", all[Mutant::kNoticed], " of ",
      Counted(total, "guard"), " (",
      100 * all[Mutant::kNoticed] / std::max<int64_t>(total, 1),
      "%).\nOf the rest, ", all[Mutant::kMissed],
      " change a result unnoticed, ", all[Mutant::kHarmless],
      " change no result, and ", all[Mutant::kNeverDecides],
      " never decide.\nOf ",
      Counted(std::reduce(advisory.begin(), advisory.end()), "advisory guard"),
      ", ", mislabelled, " change a result.\n"));
  if (mislabelled > 0) return CheckResult::kDiffers;
  return all[Mutant::kMissed] > 0 ? CheckResult::kCannotTell
                                  : CheckResult::kHolds;
}

}  // namespace graft
