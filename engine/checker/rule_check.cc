#include "graft/engine/checker/rule_check.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <thread>
#include <unordered_set>
#include <utility>

#include "graft/engine/checker/explorer.h"
#include "graft/engine/checker/judge/counterexample.h"
#include "graft/engine/checker/shrinking.h"

namespace graft::checker {
namespace {

constexpr int64_t kTrialsPerBatch = CheckOptions::kTrialsPerBatch;
// A batch gives up after this effort, plus that for each graph that has
// counted.
constexpr int64_t kEffortToStart = 100000;
constexpr int64_t kEffortPerTrial = 2000;
constexpr int64_t kElementsPerTrial = 4 * kMaxTrialElements;

struct Batch {
  int check;
  int number;  // Among those of its check.
  int64_t trials;
};

// Types and attributes are interned, so their addresses tell them apart.
uint64_t Fingerprint(const Trial& trial) {
  uint64_t hash = 0;
  const auto add = [&](const void* address) {
    hash = Mix(hash, reinterpret_cast<uintptr_t>(address));
  };
  for (const Dense input : trial.inputs) add(input.storage());
  Walk(trial.graph->module(), [&](Op op) {
    add(&op.info());
    for (const Attr attr : op.slots()) add(attr.storage());
    for (const Value result : op.results()) add(result.type().storage());
  });
  return hash;
}

// The name of an op of the pattern that cannot be run, or null.
const char* FindOpWithoutKernel(const Term& pattern) {
  if (pattern.def != nullptr && pattern.def->kernel == nullptr &&
      !pattern.def->operands.empty())
    return pattern.def->name;
  for (const Term& child : pattern.children) {
    if (const char* name = FindOpWithoutKernel(child)) return name;
  }
  return nullptr;
}

Verdict Refute(Random& random, Explorer& explorer, Referee& referee,
               Explorer::Find find) {
  const Trial trial = Shrink(random, explorer.search(), referee,
                             std::move(find.recipe), std::move(find.sample));
  return {.kind = Verdict::kWrong,
          .reason = referee.Try(trial).reason,
          .counterexample = WriteCounterexample(referee, trial)};
}

Verdict RunBatch(const Check& check, const Batch& batch,
                 const CheckOptions& options) {
  const RuleModel& model = check.subject.model;
  const char* name = FindOpWithoutKernel(model.pattern);
  for (const Term& further : model.further)
    name = name != nullptr ? name : FindOpWithoutKernel(further);
  if (name != nullptr)
    return {.reason = "'" + std::string(name) + "' has no kernel"};
  Context context;
  if (const absl::Status status = options.load_ops(context); !status.ok())
    return {.reason = std::string(status.message())};
  // A rule's graphs do not depend on which other rules are checked.
  Random random(Mix(
      Mix(options.seed, StringKey(std::string(model.name()) + model.variant)),
      Mix(batch.number, check.subject.dropped_guard)));
  OpCatalog catalog(context);
  Landmarks landmarks(model, check.subject.aims_at_dropped_guard
                                 ? kNoGuard
                                 : check.subject.dropped_guard);
  Scope scope = Scope::Of(model, landmarks);
  if (options.ordinary_numbers) scope.extent = Extent::kOrdinary;
  scope.admits_gaps = true;
  Explorer explorer(catalog, check.subject, scope, check.examples, random);
  Referee referee(context, check.subject, scope);
  Obstacles& obstacles = explorer.search().obstacles();
  std::unordered_set<uint64_t> seen;
  Verdict verdict;
  const int64_t haste = check.is_hasty ? 8 : 1;
  int64_t trials_done = 0;
  const auto is_done = [&] {
    return trials_done >= batch.trials &&
           (batch.number > 0 ||
            verdict.num_graphs >=
                std::min(batch.trials, CheckOptions::kEnoughTrials));
  };
  while (!is_done() && explorer.search().effort() * haste <
                           kEffortToStart + kEffortPerTrial * trials_done) {
    std::optional<Explorer::Find> find = explorer.Next();
    if (!find || !seen.insert(Fingerprint(find->sample.trial)).second) continue;
    Trial rewritten;
    const Outcome outcome =
        referee.Probe(random, find->sample.trial, &rewritten);
    for (const TypeKind kind : outcome.new_elements)
      landmarks.AddLimitsOf(kind);
    if (outcome.kind == Outcome::kDiffers) {
      return options.shrink
                 ? Refute(random, explorer, referee, *std::move(find))
                 : Verdict{.kind = Verdict::kWrong, .reason = outcome.reason};
    }
    if (outcome.kind == Outcome::kAgrees && options.observe &&
        !options.observe(find->sample.trial, rewritten)) {
      obstacles.Add(Obstacles::kJudging, "its graphs were of no use");
    } else if (outcome.kind == Outcome::kAgrees) {
      ++verdict.num_graphs;
      trials_done += 1 + (options.weighs_graphs
                              ? find->sample.num_elements / kElementsPerTrial
                              : 0);
      if (check.examine && !check.examine(referee, find->sample.trial))
        return {.kind = Verdict::kHolds, .num_graphs = verdict.num_graphs};
      explorer.Keep(*std::move(find));
    } else if (outcome.kind == Outcome::kDeclined) {
      obstacles.Add(Obstacles::kRewriting, "it declined, as " + outcome.reason);
    } else {
      if (outcome.kind == Outcome::kGap) verdict.gaps.insert(outcome.reason);
      obstacles.Add(Obstacles::kJudging,
                    "its result could not be judged: " + outcome.reason);
    }
  }
  if (is_done()) verdict.kind = Verdict::kHolds;
  verdict.reason = obstacles.Worst();
  verdict.never_fired =
      verdict.num_graphs == 0 && !obstacles.Reached(Obstacles::kJudging);
  return verdict;
}

Verdict RunBatchOrWaive(Check check, const Batch& batch,
                        const CheckOptions& options) {
  Verdict verdict = RunBatch(check, batch, options);
  if (verdict.kind != Verdict::kUnchecked ||
      std::ranges::none_of(check.subject.model.guards, &Guard::advisory))
    return verdict;
  check.subject.waives_advisory_guards = true;
  Verdict waived = RunBatch(check, batch, options);
  waived.waived_guards = true;
  return waived.kind == Verdict::kUnchecked &&
                 waived.num_graphs < verdict.num_graphs
             ? verdict
             : waived;
}

// Batches of one number come together, so a rule's first is over before its
// second starts.
std::vector<Batch> PlanBatches(Span<Check> checks, int64_t usual_trials) {
  std::vector<Batch> batches;
  for (int check = 0; check < checks.size(); ++check) {
    const int64_t trials = checks[check].trials.value_or(usual_trials);
    for (int number = 0; number * kTrialsPerBatch < trials; ++number) {
      batches.push_back(
          {check, number,
           std::min(kTrialsPerBatch, trials - number * kTrialsPerBatch)});
    }
  }
  std::ranges::stable_sort(batches, {}, &Batch::number);
  return batches;
}

// Knows which batches have become needless. What one of them finds is dropped,
// so verdicts do not depend on which threads were quick.
class Cutoffs {
 public:
  Cutoffs(Span<Check> checks, Span<Batch> batches)
      : checks_(checks), batches_(batches) {}

  void Note(int batch, const Verdict& verdict) {
    const int check = batches_[batch].check;
    if (verdict.kind != Verdict::kHolds) Lower(of_checks_, check, batch);
    // A first batch is never needless for its own check's sake.
    if (verdict.kind == Verdict::kWrong && checks_[check].group &&
        batches_[batch].number == 0)
      Lower(of_groups_, *checks_[check].group, batch);
  }

  bool IsNeeded(int batch) const {
    const int check = batches_[batch].check;
    const std::optional<int> group = checks_[check].group;
    return Allows(of_checks_, check, batch) &&
           (!group || Allows(of_groups_, *group, batch));
  }

 private:
  // The last batch that is needed, where there is one.
  using Lasts = std::map<int, int>;

  static void Lower(Lasts& lasts, int key, int batch) {
    if (Allows(lasts, key, batch)) lasts[key] = batch;
  }
  static bool Allows(const Lasts& lasts, int key, int batch) {
    return !lasts.contains(key) || batch <= lasts.at(key);
  }

  Span<Check> checks_;
  Span<Batch> batches_;
  Lasts of_checks_;
  Lasts of_groups_;
};

// A check ends with its first batch that does not hold.
Verdict Combine(std::vector<Verdict>& batches, int64_t trials) {
  Verdict verdict;
  for (Verdict& batch : batches) {
    batch.num_graphs += verdict.num_graphs;
    batch.gaps.merge(verdict.gaps);
    verdict = std::move(batch);
    if (verdict.kind != Verdict::kHolds) break;
  }
  if (verdict.kind == Verdict::kUnchecked &&
      verdict.num_graphs >= std::min(trials, CheckOptions::kEnoughTrials))
    verdict.kind = Verdict::kHolds;
  return verdict;
}

}  // namespace

std::vector<Verdict> CheckRules(Span<Check> checks,
                                const CheckOptions& options) {
  const std::vector<Batch> batches = PlanBatches(checks, options.trials);
  std::vector<Verdict> results(batches.size());
  Cutoffs cutoffs(checks, batches);
  int next = 0;
  size_t done = 0;
  std::mutex mutex;
  const auto work = [&] {
    std::unique_lock lock(mutex);
    while (next < std::ssize(batches)) {
      if (const int i = next++; cutoffs.IsNeeded(i)) {
        lock.unlock();
        results[i] =
            RunBatchOrWaive(checks[batches[i].check], batches[i], options);
        lock.lock();
        cutoffs.Note(i, results[i]);
      }
      ++done;
      if (options.progress) options.progress(done, batches.size());
    }
  };
  {
    std::vector<std::jthread> helpers;
    for (unsigned i = 1; i < std::thread::hardware_concurrency(); ++i)
      helpers.emplace_back(work);
    work();
  }
  std::vector<std::vector<Verdict>> by_check(checks.size());
  for (int i = 0; i < std::ssize(batches); ++i) {
    if (cutoffs.IsNeeded(i))
      by_check[batches[i].check].push_back(std::move(results[i]));
  }
  std::vector<Verdict> verdicts;
  verdicts.reserve(checks.size());
  for (int i = 0; i < checks.size(); ++i)
    verdicts.push_back(
        Combine(by_check[i], checks[i].trials.value_or(options.trials)));
  return verdicts;
}

}  // namespace graft::checker
