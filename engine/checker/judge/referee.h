// Applies one rule to a Trial, and judges the result.

#ifndef GRAFT_ENGINE_CHECKER_JUDGE_REFEREE_H_
#define GRAFT_ENGINE_CHECKER_JUDGE_REFEREE_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "graft/engine/checker/generate/recipe.h"
#include "graft/engine/checker/generate/trial.h"
#include "graft/engine/checker/judge/comparison.h"
#include "graft/engine/interpreter/interpreter.h"
#include "graft/runtime/rewrite/bound_rules.h"

namespace graft::checker {

inline constexpr int kNoGuard = -1;

// A rule as it is written, or with one guard dropped.
struct Subject {
  // Whether it does not matter if this guard holds.
  bool Waives(int guard) const {
    if (guard == dropped_guard) return !aims_at_dropped_guard;
    return waives_advisory_guards && model.guards[guard].advisory;
  }

  const RuleModel& model;
  int dropped_guard = kNoGuard;
  // Only graphs on which that guard fails count. Without this, the search knows
  // nothing of it, as if it had never been written.
  bool aims_at_dropped_guard = false;
  // Some of those look beyond the pattern, and hold on no graph that is so
  // small.
  bool waives_advisory_guards = false;
};

struct Outcome {
  // In a gap, just one side has a case that a kernel lacks.
  enum Kind : uint8_t { kAgrees, kDiffers, kUndecided, kGap, kDeclined };

  Kind kind;
  std::string reason;
  // The element types that the rule's result has, and its pattern has not.
  std::vector<TypeKind> new_elements = {};
};

// A host that takes no rewrite, for a Rewriter that only evaluates guards.
class IdleHost : public Rewriter::Host {
 public:
  virtual ~IdleHost() = default;

  Value FindConstant(Op /*root*/, Attr /*value*/, Type /*type*/) override {
    return {};
  }
  void BeforeApply(Span<Op> /*built*/, Values /*replacements*/) override {}
  void Apply(Op /*root*/, Span<Op> /*built*/,
             Values /*replacements*/) override {}
};

class Referee {
 public:
  // The context has loaded the rule's set.
  Referee(Context& context, Subject subject,
          Scope scope = {Extent::kOrdinary, false});

  // `rewritten`, if given, receives the graph after the rule.
  Outcome Try(const Trial& trial, Trial* rewritten = nullptr);
  // Likewise, and on a few other inputs too. If the rule is wrong on one of
  // those, it becomes the trial's.
  Outcome Probe(Random& random, Trial& trial, Trial* rewritten = nullptr);
  // Without judging: by the generated matcher, unless a guard is dropped or
  // waived.
  bool Apply(Rewriter& rewriter, Op root) const;

 private:
  class Host;

  // It rewrites `trial`, and probes if it has `random`.
  Outcome Rewrite(Trial& trial, Random* random);

  Subject subject_;
  Scope scope_;
  BoundRules rules_;
  Evaluator evaluator_;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_JUDGE_REFEREE_H_
