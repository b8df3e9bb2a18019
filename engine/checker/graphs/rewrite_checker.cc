#include "graft/engine/checker/graphs/rewrite_checker.h"

#include <algorithm>
#include <deque>
#include <map>
#include <string>
#include <utility>

#include "graft/engine/checker/generate/inputs.h"
#include "graft/engine/checker/graphs/signatures.h"
#include "graft/engine/checker/judge/comparison.h"
#include "graft/engine/checker/tensors/tensor_text.h"

namespace graft::checker {
namespace {

constexpr int kNumRounds = 3;

Valuation::Inventor Inventor(int round) {
  return [drawer = InputDrawer(0, round)](Value value) mutable {
    return drawer.Draw(value.type());
  };
}

bool Reads(Span<Op> ops, Value value) {
  return std::ranges::any_of(
      ops, [&](Op op) { return op.operands().contains(value); });
}

// The matched ops, and those that a function of the rule has looked through:
// the rewrite reads their operands. Their results must not be made up either.
std::vector<Op> OpsReliedOn(const Rewrite& rewrite) {
  std::vector<Op> ops(rewrite.matched.begin(), rewrite.matched.end());
  const auto is_newly_read = [&](Value value) {
    return !Reads(rewrite.matched, value) &&
           (Reads(rewrite.built, value) ||
            Values(rewrite.replacements).contains(value));
  };
  for (const Op op : rewrite.matched) {
    for (const Value operand : op.operands()) {
      const Op source = operand.defining_op();
      for (const Value behind : source ? source.operands() : Values()) {
        if (is_newly_read(behind) && std::ranges::count(ops, source) == 0)
          ops.push_back(source);
      }
    }
  }
  return ops;
}

// It runs the whole function, as far as each rewrite needs, so that every value
// holds what it really can. Only what cannot be computed is made up.
class RewriteChecker final : public Observer {
 public:
  RewriteChecker(Context& context,
                 std::function<void(const Diagnostic&)> report)
      : evaluator_(context), report_(std::move(report)) {}

  void BeforeRun(const Graph& graph) override {
    graph_ = &graph;
    for (int round = 0; round < kNumRounds; ++round)
      valuations_.emplace_back(evaluator_, Inventor(round));
    AddRoundsBesideConstants();
    UseHeader();
  }

  absl::Status BeforeRewrite(const Rewrite& rewrite) override {
    // It changes no value, and a later op that it has misled would fail to run.
    if (rewrite.rule.name == RuleInfo::kInferShapes) return absl::OkStatus();
    std::map<Judgement::Kind, std::pair<int, std::string>> found;
    for (Valuation& valuation : valuations_) {
      Judgement judgement = JudgeIn(valuation, rewrite);
      auto& [count, reason] = found[judgement.kind];
      if (count++ == 0) reason = std::move(judgement.reason);
    }
    // A tie or a quantization step is an accident of one input.
    const bool always = found[Judgement::kDiffersHere].first > 1 &&
                        !found.contains(Judgement::kAgrees) &&
                        !IsQuantized(rewrite);
    if (found.contains(Judgement::kDiffers) || always) {
      const Diagnostic error =
          About(rewrite, Severity::kError,
                "changes the result of this '" +
                    std::string(rewrite.root().name()) + "': " +
                    found[found.contains(Judgement::kDiffers)
                              ? Judgement::kDiffers
                              : Judgement::kDiffersHere]
                        .second);
      report_(error);
      return error.ToStatus();
    }
    if (found[Judgement::kUndecided].first == std::ssize(valuations_) &&
        !unchecked_.contains(rewrite.rule.name)) {
      unchecked_.emplace(rewrite.rule.name,
                         About(rewrite, Severity::kWarning,
                               "could not be checked here: " +
                                   found[Judgement::kUndecided].second));
    }
    return absl::OkStatus();
  }

  void BeforeErase(Op op) override {
    for (Valuation& valuation : valuations_) {
      valuation.Forget(op);
      Walk(op, [&](Op inner) { valuation.Forget(inner); });
    }
  }

  void AfterRun(const Graph& /*graph*/) override {
    for (const auto& [name, warning] : std::exchange(unchecked_, {}))
      report_(warning);
    valuations_.clear();
  }

 private:
  static bool IsQuantized(const Rewrite& rewrite) {
    const auto gives_quantized = [](Op op) {
      return op.num_results() > 0 &&
             op.result().type().quantization() != nullptr;
    };
    return std::ranges::any_of(rewrite.matched, gives_quantized) ||
           std::ranges::any_of(rewrite.built, gives_quantized);
  }

  Diagnostic About(const Rewrite& rewrite, Severity severity,
                   const std::string& what) const {
    return graph_->Diagnose(
        rewrite.root().location(), severity,
        "rule '" + std::string(rewrite.rule.name) + "' " + what);
  }

  // Sums cancel where an input is next to a constant.
  void AddRoundsBesideConstants() {
    for (const double sign : {1, -1}) {
      Valuation valuation(evaluator_, Inventor(0));
      InputDrawer drawer(0, 0);
      bool meets_constant = false;
      for (const Op function : PublicFunctions(*graph_)) {
        for (const Value input : function.region().front()->arguments()) {
          const Dense centre = IsFloat(input.type().element_kind())
                                   ? ConstantBeside(input)
                                   : Dense();
          const Dense tensor =
              centre ? drawer.DrawBeside(input.type(), centre, sign) : Dense();
          if (tensor) valuation.Set(input, tensor);
          meets_constant |= static_cast<bool>(tensor);
        }
      }
      if (meets_constant) valuations_.push_back(std::move(valuation));
    }
  }

  // The inputs in the file's comments come first, if they fit.
  void UseHeader() {
    const Op function = FindEntry(*graph_);
    if (!function || graph_->source() == nullptr) return;
    const absl::StatusOr<GraphHeader> header =
        GraphHeader::Read(graph_->context(), *graph_->source());
    const Values arguments = function.region().front()->arguments();
    if (!header.ok() || header->inputs.empty() ||
        std::ssize(header->inputs) != arguments.size())
      return;
    Valuation& valuation = valuations_.emplace_front(evaluator_, Inventor(0));
    for (const Value argument : arguments) {
      const Dense input = header->inputs[argument.index()];
      if (input && Refines(input.type(), argument.type().AsTensor()))
        valuation.Set(argument, input);
    }
  }

  static Judgement JudgeIn(Valuation& valuation, const Rewrite& rewrite) {
    const Fidelity fidelity = rewrite.rule.fidelity;
    // Their results may have been made up.
    const std::vector<Op> matched = OpsReliedOn(rewrite);
    for (const Op op : matched) valuation.Forget(op);
    Judgement judgement =
        Judge(valuation,
              {matched, rewrite.built, rewrite.replacements, rewrite.num_roots},
              fidelity);
    // Old roundings must not meet new ones in a later rewrite that is exact.
    if (fidelity != Fidelity::kExact || judgement.kind != Judgement::kAgrees) {
      for (const Op root : rewrite.roots()) valuation.ForgetUsersOf(root);
    }
    return judgement;
  }

  Evaluator evaluator_;
  std::function<void(const Diagnostic&)> report_;
  const Graph* graph_ = nullptr;
  std::deque<Valuation> valuations_;
  std::map<std::string, Diagnostic, std::less<>> unchecked_;
};

}  // namespace

std::unique_ptr<Observer> MakeRewriteChecker(
    Context& context, std::function<void(const Diagnostic&)> report) {
  return std::make_unique<RewriteChecker>(context, std::move(report));
}

}  // namespace graft::checker
