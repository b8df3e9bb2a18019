#include "graft/engine/checker/variant_check.h"

#include <algorithm>
#include <deque>
#include <functional>
#include <set>
#include <tuple>
#include <utility>

#include "absl/strings/str_split.h"
#include "graft/engine/interpreter/variants.h"

namespace graft::checker {
namespace {

constexpr int64_t kFewestPerVariant = 100;
// No variant is added that would leave each with fewer trials.
constexpr int64_t kAmpleTrials = 500;
// A way may have failed only for the ways that it was combined with.
constexpr int kRetriesPerWay = 4;
constexpr int kDrawsPerVariant = 50;

// An op's name, or such as "alternative 2 of Widened". A rule can meet one
// choice twice, so each comes with the number of like ones before it.
using Way = std::pair<std::string, int>;

std::set<Way> WaysOf(const RuleModel& variant) {
  std::set<Way> ways;
  for (const absl::string_view text : absl::StrSplit(variant.variant, ", ")) {
    Way way = {std::string(text), 0};
    while (!ways.insert(way).second) ++way.second;
  }
  return ways;
}

// The variants of one rule that have been chosen, and what became of them.
class Coverage {
 public:
  Coverage(const RuleVariants& rule, int group, const CheckOptions& options)
      : whole_(RuleModel::Decode(*rule.models[0].set, rule.models[0].index)),
        random_(Mix(options.seed, StringKey(whole_.name()))),
        group_(group),
        trials_(options.trials) {
    for (int i = 0; i < rule.models.size(); ++i) {
      labels_.insert(rule.models[i].variant);
      checks_.push_back(
          {.subject = {rule.models[i]}, .examples = rule.examples[i]});
      ways_.merge(WaysOf(rule.models[i]));
    }
    AddVariants(trials_ / kAmpleTrials - rule.models.size(),
                [](const RuleModel&) { return true; });
    share_ = ShareOfVariant(trials_, std::ssize(checks_));
  }

  // Those that have no verdict yet.
  void AppendOpenChecks(std::vector<Check>& checks) const {
    for (size_t i = verdicts_.size(); i < checks_.size(); ++i) {
      Check& check = checks.emplace_back(checks_[i]);
      check.trials = share_;
      check.group = group_;
    }
  }

  // Takes theirs from the front.
  void TakeVerdicts(std::deque<Verdict>& verdicts) {
    for (; verdicts_.size() < checks_.size(); verdicts.pop_front())
      verdicts_.push_back(std::move(verdicts.front()));
  }

  void RetryOpenWays() {
    if (std::ranges::count(verdicts_, Verdict::kWrong, &Verdict::kind) > 0)
      return;
    for (const Way& way : OpenWays()) {
      AddVariants(kRetriesPerWay, [&](const RuleModel& variant) {
        return WaysOf(variant).contains(way);
      });
    }
  }

  RuleVerdict Conclude() const {
    RuleVerdict result = {{.kind = Verdict::kHolds}};
    std::set<Way> taken;
    for (size_t i = 0; i < verdicts_.size(); ++i) {
      const Verdict& verdict = verdicts_[i];
      if (verdict.kind == Verdict::kWrong) return {verdict, ModelOf(i).variant};
      result.verdict.num_graphs += verdict.num_graphs;
      result.verdict.gaps.insert(verdict.gaps.begin(), verdict.gaps.end());
      result.verdict.waived_guards |= verdict.waived_guards;
      if (verdict.kind != Verdict::kHolds) continue;
      const size_t num_taken = taken.size();
      taken.merge(WaysOf(ModelOf(i)));
      result.held.push_back({ModelOf(i), checks_[i].examples,
                             verdict.waived_guards, taken.size() == num_taken});
    }
    for (const Way& way : OpenWays()) {
      const Verdict& best = BestWith(way);
      // A group can hold ops that the guards are there to rule out.
      if (!result.held.empty() && best.never_fired &&
          !way.first.starts_with("alternative ")) {
        result.idle_ways.push_back({way.first, best.reason});
      } else {
        return {best, way.first};
      }
    }
    return result;
  }

  // Where some variants never fire, others make up for them.
  void MakeUpShortfall() {
    const RuleVerdict result = Conclude();
    const int64_t missing = std::min(trials_, CheckOptions::kEnoughTrials) -
                            result.verdict.num_graphs;
    if (result.verdict.kind != Verdict::kHolds || missing <= 0) return;
    const auto held =
        std::ranges::find(verdicts_, Verdict::kHolds, &Verdict::kind);
    // The same seed gives the same graphs first.
    share_ = std::exchange(held->num_graphs, 0) + missing;
    held->kind = Verdict::kUnchecked;
    checks_.push_back(checks_[held - verdicts_.begin()]);
  }

 private:
  const RuleModel& ModelOf(size_t check) const {
    return checks_[check].subject.model;
  }

  void AddVariants(int64_t count,
                   const std::function<bool(const RuleModel&)>& is_wanted) {
    const int64_t total = CountVariants(whole_);
    for (int64_t draws = count * kDrawsPerVariant;
         draws > 0 && count > 0 && std::ssize(labels_) < total; --draws) {
      RuleModel variant =
          PickVariant(whole_, [&](int ways) { return random_.Below(ways); });
      if (!variant.can_match || !is_wanted(variant) ||
          !labels_.insert(variant.variant).second)
        continue;
      checks_.push_back({.subject = {added_.emplace_back(std::move(variant))},
                         .is_hasty = true});
      --count;
    }
  }

  // Those that no variant has taken which holds.
  std::set<Way> OpenWays() const {
    std::set<Way> open = ways_;
    for (size_t i = 0; i < verdicts_.size(); ++i) {
      if (verdicts_[i].kind != Verdict::kHolds) continue;
      for (const Way& way : WaysOf(ModelOf(i))) open.erase(way);
    }
    return open;
  }

  const Verdict& BestWith(const Way& way) const {
    const auto progress = [&](size_t i) {
      return std::tuple(WaysOf(ModelOf(i)).contains(way),
                        verdicts_[i].num_graphs, !verdicts_[i].never_fired);
    };
    size_t best = 0;
    for (size_t i = 1; i < verdicts_.size(); ++i)
      best = progress(i) > progress(best) ? i : best;
    return verdicts_[best];
  }

  RuleModel whole_;
  Random random_;
  int group_;
  int64_t trials_;
  int64_t share_ = 0;
  std::set<Way> ways_;
  std::set<std::string> labels_;
  std::deque<RuleModel> added_;
  std::vector<Check> checks_;
  std::vector<Verdict> verdicts_;  // Of the first of those.
};

void RunOpenChecks(std::deque<Coverage>& coverages,
                   const CheckOptions& options) {
  std::vector<Check> checks;
  for (const Coverage& coverage : coverages) coverage.AppendOpenChecks(checks);
  const std::vector<Verdict> results = CheckRules(checks, options);
  std::deque<Verdict> verdicts(results.begin(), results.end());
  for (Coverage& coverage : coverages) coverage.TakeVerdicts(verdicts);
}

}  // namespace

std::vector<RuleVariants> GroupByRule(Span<RuleModel> models,
                                      Span<std::vector<Example>> examples) {
  std::vector<RuleVariants> rules;
  for (int start = 0, end = 0; start < models.size(); start = end) {
    while (end < models.size() && &models[end].rule() == &models[start].rule())
      ++end;
    rules.push_back({models.subspan(start, end - start),
                     examples.subspan(start, end - start)});
  }
  return rules;
}

int64_t ShareOfVariant(int64_t trials, int64_t num_variants) {
  return std::max((trials - 1) / num_variants + 1,
                  std::min(trials, kFewestPerVariant));
}

std::vector<RuleVerdict> CheckVariants(Span<RuleVariants> rules,
                                       const CheckOptions& options) {
  std::deque<Coverage> coverages;
  for (int i = 0; i < rules.size(); ++i)
    coverages.emplace_back(rules[i], i, options);
  RunOpenChecks(coverages, options);
  for (const auto step :
       {&Coverage::RetryOpenWays, &Coverage::MakeUpShortfall}) {
    for (Coverage& coverage : coverages) std::invoke(step, coverage);
    RunOpenChecks(coverages, options);
  }
  std::vector<RuleVerdict> verdicts;
  verdicts.reserve(coverages.size());
  for (const Coverage& coverage : coverages)
    verdicts.push_back(coverage.Conclude());
  return verdicts;
}

}  // namespace graft::checker
