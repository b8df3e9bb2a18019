// Checks a whole rule by its variants: one for each way to take its
// alternatives and the ops of its groups.

#ifndef GRAFT_ENGINE_CHECKER_VARIANT_CHECK_H_
#define GRAFT_ENGINE_CHECKER_VARIANT_CHECK_H_

#include <string>
#include <vector>

#include "graft/engine/checker/rule_check.h"

namespace graft::checker {

// The variants of one rule that between them take every way at every choice.
struct RuleVariants {
  Span<RuleModel> models;
  Span<std::vector<Example>> examples;  // By model.
};

// `models` has the variants of each rule next to one another.
std::vector<RuleVariants> GroupByRule(Span<RuleModel> models,
                                      Span<std::vector<Example>> examples);

// What each of so many variants gets of a rule's trials.
int64_t ShareOfVariant(int64_t trials, int64_t num_variants);

struct RuleVerdict {
  // An op of a group that the guards seem to rule out.
  struct IdleWay {
    std::string way;
    std::string obstacle;
  };

  struct HeldVariant {
    RuleModel model;
    Span<Example> examples;
    bool waived_guards;
    // Whether it only combines ways anew that the others take too.
    bool is_extra;
  };

  Verdict verdict;
  // The one that is wrong, or the way that is unchecked. Empty if the rule has
  // no choices.
  std::string variant = {};
  std::vector<HeldVariant> held = {};
  std::vector<IdleWay> idle_ways = {};
};

// `options.trials` is for each rule. Where that leaves room, further variants
// combine the ways at random.
std::vector<RuleVerdict> CheckVariants(Span<RuleVariants> rules,
                                       const CheckOptions& options);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_VARIANT_CHECK_H_
