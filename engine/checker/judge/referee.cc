#include "graft/engine/checker/judge/referee.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "graft/engine/checker/generate/random.h"
#include "graft/engine/checker/judge/probes.h"
#include "graft/engine/checker/tensors/numbers.h"
#include "graft/runtime/ir/inference.h"
#include "graft/runtime/ir/verifier.h"

namespace graft::checker {
namespace {

constexpr int64_t kRefereeMemory = int64_t{1} << 29;
constexpr int kNumProbes = 3;
constexpr int kNumNudges = 4;

std::vector<uint8_t> OnlyRule(const RuleModel& model) {
  std::vector<uint8_t> enabled(model.set->rules.size());
  enabled[model.index] = 1;
  return enabled;
}

bool CanNudge(Dense tensor) {
  return tensor && (IsFloat(tensor.type().element_kind()) ||
                    tensor.type().quantization() != nullptr);
}

// Numbers that are a little away from these.
Dense Nudged(Random& random, Dense tensor) {
  std::vector<double> numbers = NumbersOf(tensor);
  const Quantization* quantization = tensor.type().quantization();
  for (double& number : numbers) {
    const double sign = random.Pick({-1.0, 1.0});
    number =
        quantization != nullptr
            ? std::clamp(number + sign, static_cast<double>(quantization->min),
                         static_cast<double>(quantization->max))
            : number + sign * random.Uniform(0.01, 0.05) *
                           std::max(std::abs(number), 1.0);
  }
  return TensorOf(tensor.type(), numbers);
}

std::vector<TypeKind> NewElements(const Replacement& replacement) {
  std::vector<TypeKind> kinds;
  for (const Op op : replacement.built) {
    if (op.num_operands() > 0 && op.num_results() > 0)
      kinds.push_back(op.result().type().storage_kind());
  }
  for (const Op op : replacement.matched) {
    for (const Values values : {op.operands(), op.results()}) {
      for (const Value value : values)
        std::erase(kinds, value.type().storage_kind());
    }
  }
  return kinds;
}

}  // namespace

// Judges the rewrite while both the old and the new ops are there.
class Referee::Host final : public IdleHost {
 public:
  Host(Referee& referee, Trial& trial, Random* random)
      : referee_(referee),
        trial_(trial),
        random_(random),
        rewriter_(*trial.graph, *this) {}

  Rewriter& rewriter() { return rewriter_; }
  const Outcome& outcome() const { return outcome_; }

  void BeforeApply(Span<Op> built, Values replacements) override {
    const Replacement replacement = {rewriter_.matched(), built, replacements,
                                     rewriter_.roots().size()};
    outcome_ = Decide(replacement, trial_.inputs);
    Scope scope = referee_.scope_;
    if (scope.extent == Extent::kProducts &&
        LowersElementwiseOp(replacement, fidelity()))
      scope.extent = Extent::kMultiples;
    const bool probes = random_ != nullptr &&
                        scope.extent != Extent::kOrdinary &&
                        !trial_.data_inputs.empty();
    for (int i = 0;
         probes && i < kNumProbes && outcome_.kind != Outcome::kDiffers; ++i) {
      std::vector<Dense> inputs =
          DrawProbe(*random_, trial_, replacement, scope);
      Outcome outcome = Decide(replacement, inputs);
      if (outcome.kind != Outcome::kDiffers) continue;
      outcome_ = std::move(outcome);
      trial_.inputs = std::move(inputs);
    }
    outcome_.new_elements = NewElements(replacement);
  }

  void Apply(Op root, Span<Op> built, Values replacements) override {
    for (const Op op : built) {
      root.block()->InsertBefore(root, op);
      for (int i = 0; i < op.num_operands(); ++i) op.use(i).Link();
    }
    rewriter_.Arrange();
    int next = 0;
    for (const Op each : rewriter_.roots()) {
      for (const Value result : each.results()) {
        const Value replacement = replacements[next++];
        if (IsPinned(result)) replacement.set_type(result.type());
        result.ReplaceAllUsesWith(replacement);
      }
    }
    for (const Op each : rewriter_.roots()) trial_.graph->Erase(each);
    trial_.root = {};
  }

 private:
  Fidelity fidelity() const { return referee_.subject_.model.rule().fidelity; }

  Valuation ValuationOf(const std::vector<Dense>& inputs) const {
    Valuation valuation(referee_.evaluator_);
    for (const Value argument : trial_.body().arguments())
      valuation.Set(argument, inputs[argument.index()]);
    return valuation;
  }

  Outcome Decide(const Replacement& replacement,
                 const std::vector<Dense>& inputs) const {
    Valuation valuation = ValuationOf(inputs);
    Judgement judgement = Judge(valuation, replacement, fidelity());
    if (judgement.kind == Judgement::kAgrees) return {Outcome::kAgrees, {}};
    if (judgement.kind == Judgement::kUndecided)
      return {judgement.is_gap ? Outcome::kGap : Outcome::kUndecided,
              std::move(judgement.reason)};
    Random random(0);
    for (int i = 0; judgement.kind == Judgement::kDiffersHere && i < kNumNudges;
         ++i) {
      if (!DiffersNearby(random, replacement, inputs, judgement.place))
        return {Outcome::kUndecided, "it is at a tie or a step"};
    }
    return {Outcome::kDiffers, std::move(judgement.reason)};
  }

  bool DiffersNearby(Random& random, const Replacement& replacement,
                     std::vector<Dense> inputs, const Place& place) const {
    bool nudged = false;
    const auto nudge = [&](Dense tensor) {
      nudged |= CanNudge(tensor);
      return CanNudge(tensor) ? Nudged(random, tensor) : tensor;
    };
    std::ranges::transform(inputs, inputs.begin(), nudge);
    Valuation valuation = ValuationOf(inputs);
    // A constant that the new ops take over is an input to both sides, unless
    // the pattern names it: then the rule may rest on its value.
    for (const Op op : replacement.built) {
      for (const Value operand : op.operands()) {
        const Dense constant = Dense::Of(operand.constant());
        if (constant && operand.num_uses() > 0 &&
            std::ranges::count(replacement.matched, operand.defining_op()) == 0)
          valuation.Set(operand, nudge(constant));
      }
    }
    if (!nudged) return false;
    const Judgement::Kind kind =
        Judge(valuation, replacement, fidelity(), &place).kind;
    return kind == Judgement::kDiffers || kind == Judgement::kDiffersHere;
  }

  Referee& referee_;
  Trial& trial_;
  Random* random_;
  Rewriter rewriter_;
  Outcome outcome_ = {Outcome::kDeclined, {}};
};

Referee::Referee(Context& context, Subject subject, Scope scope)
    : subject_(subject),
      scope_(scope),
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
  Trial copy = trial.Clone();
  Outcome outcome = Rewrite(copy, nullptr);
  if (rewritten != nullptr) *rewritten = std::move(copy);
  return outcome;
}

Outcome Referee::Probe(Random& random, Trial& trial, Trial* rewritten) {
  Trial copy = trial.Clone();
  Outcome outcome = Rewrite(copy, &random);
  trial.inputs = copy.inputs;
  if (rewritten != nullptr) *rewritten = std::move(copy);
  return outcome;
}

Outcome Referee::Rewrite(Trial& trial, Random* random) {
  Outcome outcome;
  {
    Host host(*this, trial, random);
    if (!Apply(host.rewriter(), trial.root)) {
      const char* refusal = host.rewriter().TakeRefusal();
      const OpInfo* op = host.rewriter().refused_op();
      return {Outcome::kDeclined,
              (op != nullptr ? "'" + std::string(op->name) + "': " : "") +
                  (refusal != nullptr ? refusal
                                      : "its result could not be computed")};
    }
    outcome = host.outcome();
  }
  if (const std::optional<Diagnostic> error = Verify(*trial.graph)) {
    outcome = {Outcome::kDiffers,
               "its result does not verify: " + error->message};
  }
  return outcome;
}

}  // namespace graft::checker
