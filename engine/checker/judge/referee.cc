#include "graft/engine/checker/judge/referee.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "graft/engine/checker/generate/random.h"
#include "graft/engine/checker/tensors/numbers.h"
#include "graft/runtime/ir/inference.h"
#include "graft/runtime/ir/verifier.h"

namespace graft::checker {
namespace {

constexpr int64_t kRefereeMemory = int64_t{64} << 20;
constexpr int kNumNudges = 4;

std::vector<uint8_t> OnlyRule(const RuleModel& model) {
  std::vector<uint8_t> enabled(model.set->rules.size());
  enabled[model.index] = 1;
  return enabled;
}

bool HasFiniteConstants(const Trial& trial) {
  for (const Op op : trial.body().ops()) {
    if (!op.Has(kConstantLike)) continue;
    for (const double number : NumbersOf(Dense::From(op.slots()[0]))) {
      if (!std::isfinite(number)) return false;
    }
  }
  return true;
}

// Floats that are a little away from these.
Dense Nudged(Random& random, Dense tensor) {
  std::vector<double> numbers = NumbersOf(tensor);
  for (double& number : numbers)
    number += random.Pick({-1, 1}) * random.Uniform(0.01, 0.05) *
              std::max(std::abs(number), 1.0);
  return TensorOf(tensor.type(), numbers);
}

}  // namespace

// Judges the rewrite while both the old and the new ops are there.
class Referee::Host final : public IdleHost {
 public:
  Host(Referee& referee, Trial& trial)
      : referee_(referee), trial_(trial), rewriter_(*trial.graph, *this) {}

  Rewriter& rewriter() { return rewriter_; }
  const Outcome& outcome() const { return outcome_; }

  void BeforeApply(Span<Op> built, Values replacements) override {
    const Replacement replacement = {rewriter_.matched(), built, replacements};
    const Judgement judgement = JudgeOn(replacement, nullptr);
    outcome_ = {judgement.kind == Judgement::kAgrees      ? Outcome::kAgrees
                : judgement.kind == Judgement::kUndecided ? Outcome::kUndecided
                                                          : Outcome::kDiffers,
                judgement.reason};
    if (judgement.kind != Judgement::kDiffersHere) return;
    Random random(0);
    for (int i = 0; i < kNumNudges && outcome_.kind == Outcome::kDiffers; ++i) {
      const Judgement::Kind kind = JudgeOn(replacement, &random).kind;
      if (kind == Judgement::kAgrees || kind == Judgement::kUndecided)
        outcome_ = {Outcome::kUndecided, "it is at a tie or a step"};
    }
  }

  void Apply(Op root, Span<Op> built, Values replacements) override {
    for (const Op op : built) {
      root.block()->InsertBefore(root, op);
      for (int i = 0; i < op.num_operands(); ++i) op.use(i).Link();
    }
    for (const Value result : root.results()) {
      const Value replacement = replacements[result.index()];
      if (IsPinned(result)) replacement.set_type(result.type());
      result.ReplaceAllUsesWith(replacement);
    }
    trial_.graph->Erase(std::exchange(trial_.root, {}));
  }

 private:
  // With `nudge`, on floats near those of the inputs.
  Judgement JudgeOn(const Replacement& replacement, Random* nudge) const {
    Valuation valuation(referee_.evaluator_);
    bool nudged = false;
    for (const Value argument : trial_.body().arguments()) {
      Dense input = trial_.inputs[argument.index()];
      if (nudge != nullptr && input && IsFloat(input.type().element_kind())) {
        input = Nudged(*nudge, input);
        nudged = true;
      }
      valuation.Set(argument, input);
    }
    // A constant that the new ops take over is an input to both sides.
    for (const Op op : nudge != nullptr ? replacement.built : Span<Op>()) {
      for (const Value operand : op.operands()) {
        const Dense constant = Dense::From(operand.constant());
        if (!constant || !IsFloat(constant.type().element_kind()) ||
            operand.num_uses() == 0)
          continue;
        valuation.Set(operand, Nudged(*nudge, constant));
        nudged = true;
      }
    }
    if (nudge != nullptr && !nudged) return {Judgement::kUndecided};
    return Judge(valuation, replacement,
                 referee_.subject_.model.rule().fidelity);
  }

  Referee& referee_;
  Trial& trial_;
  Rewriter rewriter_;
  Outcome outcome_ = {Outcome::kDeclined, {}};
};

Referee::Referee(Context& context, Subject subject)
    : subject_(subject),
      rules_(context, *subject.model.set, OnlyRule(subject.model)),
      evaluator_(context, kRefereeMemory) {}

bool Referee::Apply(Rewriter& rewriter, Op root) const {
  const RuleModel& model = subject_.model;
  rewriter.Use(rules_);
  if (subject_.dropped_guard != kNoGuard || subject_.waives_advisory_guards) {
    const Interpreter interpreter(rewriter, model);
    return interpreter.ForEachCandidate(root, [&](Candidate& candidate) {
      for (int i = 0; i < std::ssize(model.guards); ++i) {
        if (i == subject_.dropped_guard || subject_.Waives(i)) continue;
        if (!Holds(interpreter
                       .Evaluate(model.guards[i].condition, candidate.bindings)
                       .As<Truth>()))
          return false;
      }
      return interpreter.Rewrite(candidate);
    });
  }
  const auto* matcher =
      std::ranges::find(model.set->roots, model.root, &RuleSet::Root::op);
  return matcher != model.set->roots.end() && matcher->match(rewriter, root);
}

Outcome Referee::Try(const Trial& trial, Trial* rewritten) {
  if (subject_.aims_at_dropped_guard &&
      subject_.model.rule().fidelity != Fidelity::kExact &&
      !HasFiniteConstants(trial)) {
    return {Outcome::kUndecided,
            "its class promises nothing for constants that are not finite"};
  }
  Trial copy = trial.Clone();
  Outcome outcome;
  {
    Host host(*this, copy);
    if (!Apply(host.rewriter(), copy.root)) {
      const char* refusal = host.rewriter().TakeRefusal();
      const OpInfo* op = host.rewriter().refused_op();
      return {Outcome::kDeclined,
              (op != nullptr ? "'" + std::string(op->name) + "': " : "") +
                  (refusal != nullptr ? refusal
                                      : "its result could not be computed")};
    }
    outcome = host.outcome();
  }
  if (const std::optional<Diagnostic> error = Verify(*copy.graph)) {
    outcome = {Outcome::kDiffers,
               "its result does not verify: " + error->message};
  }
  if (rewritten != nullptr) *rewritten = std::move(copy);
  return outcome;
}

}  // namespace graft::checker
