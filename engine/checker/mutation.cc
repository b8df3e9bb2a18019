#include "graft/engine/checker/mutation.h"

#include <map>
#include <utility>

namespace graft::checker {
namespace {

// For finding out whether a guard matters at all.
constexpr int64_t kAimedTrials = 300;

// For each guard of the whole rule, a check of each variant that has it.
std::map<int, std::vector<Check>> DropEachGuard(const RuleVariants& rule) {
  std::map<int, std::vector<Check>> checks;
  for (int i = 0; i < rule.models.size(); ++i) {
    const RuleModel& model = rule.models[i];
    for (int guard = 0; guard < std::ssize(model.guards); ++guard) {
      if (model.guards[guard].purpose == Purpose::kLet) continue;
      checks[model.guards[guard].number].push_back(
          {{model, guard}, rule.examples[i]});
    }
  }
  return checks;
}

void AppendChecks(Span<Check> variants, int mutant, bool aims, int64_t trials,
                  std::vector<Check>& checks) {
  for (const Check& variant : variants) {
    Check& check = checks.emplace_back(variant);
    check.subject.aims_at_dropped_guard = aims;
    // Many guards never fail on their own.
    check.is_hasty = aims;
    check.trials = ShareOfVariant(trials, variants.size());
    check.group = mutant;
  }
}

}  // namespace

std::vector<Mutant> Mutate(Span<RuleVariants> rules, CheckOptions options) {
  options.shrink = false;
  std::vector<Mutant> mutants;
  std::vector<std::vector<Check>> variants;  // By mutant.
  std::vector<Check> aimed;
  for (const RuleVariants& rule : rules) {
    for (auto& [number, checks] : DropEachGuard(rule)) {
      const Subject& first = checks[0].subject;
      AppendChecks(checks, static_cast<int>(mutants.size()), /*aims=*/true,
                   kAimedTrials, aimed);
      mutants.push_back(
          {&first.model, &first.model.guards[first.dropped_guard]});
      variants.push_back(std::move(checks));
    }
  }
  // Aiming at a guard shows whether it protects correctness.
  std::vector<Verdict> verdicts = CheckRules(aimed, options);
  for (size_t i = 0; i < aimed.size(); ++i) {
    Mutant& mutant = mutants[*aimed[i].group];
    if (mutant.fate == Mutant::kMissed) continue;
    mutant.num_graphs += verdicts[i].num_graphs;
    if (mutant.num_graphs > 0) mutant.fate = Mutant::kHarmless;
    if (verdicts[i].kind == Verdict::kWrong) mutant.fate = Mutant::kMissed;
    mutant.reason = std::move(verdicts[i].reason);
  }
  // Its loss counts as noticed only if a check that knows nothing of it finds a
  // fault too.
  std::vector<Check> blind;
  for (int i = 0; i < std::ssize(mutants); ++i) {
    if (mutants[i].fate == Mutant::kMissed)
      AppendChecks(variants[i], i, /*aims=*/false, options.trials, blind);
  }
  verdicts = CheckRules(blind, options);
  for (size_t i = 0; i < blind.size(); ++i) {
    if (verdicts[i].kind == Verdict::kWrong)
      mutants[*blind[i].group].fate = Mutant::kNoticed;
  }
  return mutants;
}

}  // namespace graft::checker
