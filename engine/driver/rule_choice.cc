#include "graft/engine/driver/rule_choice.h"

#include <fnmatch.h>

#include <algorithm>

namespace graft {
namespace driver {
namespace {

struct OwnRuleInfo {
  std::string_view name;
  std::string_view summary;
  bool RuleSet::* wanted;
};

constexpr OwnRuleInfo kOwnRules[kNumOwnRules] = {
    {RuleInfo::kInferShapes, "a result's shape -> what its operands imply",
     &RuleSet::infer_shapes},
    {RuleInfo::kFoldConstants, "f(constants) -> constant",
     &RuleSet::fold_constants},
    {RuleInfo::kMergeCommonSubexpressions, "f(x), f(x) -> f(x)",
     &RuleSet::merge_common_subexpressions},
};

// Of the driver's own rules, a pass has those that one of its sets wants.
bool HasRule(const Pass& pass, int rule) {
  return rule >= kNumOwnRules ||
         std::ranges::any_of(pass.rule_sets, kOwnRules[rule].wanted);
}

bool IsChosen(const RuleInfo& rule, const RuleChoice& choice) {
  return (choice.only.empty() || MatchesAny(choice.only, rule.name)) &&
         !MatchesAny(choice.disabled, rule.name) &&
         (!choice.filter || choice.filter(rule));
}

bool NamesARule(const std::string& glob, Span<Pass> passes) {
  // The driver's own are names for every pass, whether it runs them or not.
  for (const Pass& pass : passes) {
    for (int rule = 0, count = CountRules(pass); rule < count; ++rule) {
      if (MatchesGlob(glob, DescribeRule(pass, rule).name)) return true;
    }
  }
  return false;
}

}  // namespace

bool MatchesGlob(const std::string& glob, std::string_view name) {
  return fnmatch(glob.c_str(), std::string(name).c_str(), 0) == 0;
}

bool MatchesAny(const std::vector<std::string>& globs, std::string_view name) {
  return std::ranges::any_of(
      globs, [&](const std::string& glob) { return MatchesGlob(glob, name); });
}

int CountRules(const Pass& pass) {
  int count = kNumOwnRules + static_cast<int>(pass.patterns.size());
  for (const RuleSet* set : pass.rule_sets) count += set->rules.size();
  return count;
}

RuleInfo DescribeRule(const Pass& pass, int rule) {
  if (rule < kNumOwnRules) {
    return {.name = kOwnRules[rule].name, .summary = kOwnRules[rule].summary};
  }
  int index = rule - kNumOwnRules;
  for (const RuleSet* set : pass.rule_sets) {
    if (index >= set->rules.size()) {
      index -= set->rules.size();
      continue;
    }
    const Rule& found = set->rules[index];
    return {.name = set->text(found.name),
            .summary = set->text(found.summary),
            .place = set->text(found.place),
            .fidelity = found.fidelity,
            .set = set,
            .index = index};
  }
  const Pattern& pattern = pass.patterns[index];
  return {.name = pattern.name,
          .summary = pattern.summary,
          .fidelity = pattern.fidelity};
}

std::vector<uint8_t> ChooseRules(const Pass& pass, const RuleChoice& choice) {
  std::vector<uint8_t> enabled;
  enabled.reserve(CountRules(pass));
  const bool by_name =
      !choice.only.empty() || !choice.disabled.empty() || choice.filter;
  const auto add = [&](Fidelity fidelity) {
    const int rule = static_cast<int>(enabled.size());
    enabled.push_back(static_cast<uint8_t>(
        HasRule(pass, rule) &&
        (fidelity != Fidelity::kFastMath || choice.fast_math) &&
        (!by_name || IsChosen(DescribeRule(pass, rule), choice))));
  };
  for (int i = 0; i < kNumOwnRules; ++i) add(Fidelity::kExact);
  for (const RuleSet* set : pass.rule_sets) {
    for (const Rule& rule : set->rules) add(rule.fidelity);
  }
  for (const Pattern& pattern : pass.patterns) add(pattern.fidelity);
  return enabled;
}

absl::Status CheckGlobs(Span<Pass> passes, const RuleChoice& choice) {
  for (const auto* globs : {&choice.only, &choice.disabled}) {
    for (const std::string& glob : *globs) {
      if (NamesARule(glob, passes)) continue;
      return absl::NotFoundError("'" + glob +
                                 "' matches no rule of the sets that run");
    }
  }
  return absl::OkStatus();
}

}  // namespace driver

absl::StatusOr<std::vector<RuleInfo>> ListRules(Span<Pass> passes,
                                                const RuleChoice& choice) {
  if (absl::Status status = driver::CheckGlobs(passes, choice); !status.ok()) {
    return status;
  }
  std::vector<RuleInfo> rules;
  for (const Pass& pass : passes) {
    const std::vector<uint8_t> enabled = driver::ChooseRules(pass, choice);
    for (int rule = 0; rule < std::ssize(enabled); ++rule) {
      if (!driver::HasRule(pass, rule)) continue;
      rules.push_back(driver::DescribeRule(pass, rule));
      rules.back().enabled = enabled[rule] != 0;
    }
  }
  return rules;
}

}  // namespace graft
