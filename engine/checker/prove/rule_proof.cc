#include "graft/engine/checker/prove/rule_proof.h"

#include <algorithm>
#include <bit>
#include <deque>
#include <optional>
#include <utility>

#include "graft/engine/checker/judge/counterexample.h"
#include "graft/engine/checker/prove/simplifier.h"
#include "graft/engine/checker/prove/solver.h"
#include "graft/engine/checker/prove/traced_rewrite.h"

namespace graft::prover {
namespace {

using checker::Trial;

// For each shape that is asked for, so many graphs are drawn. Those after the
// last shape are proved only if they have other element types, or an axis of
// another order of length.
constexpr int64_t kDrawsPerShape = 8;
// The first graphs are small, so that counterexamples are.
constexpr int64_t kElementsAtFirst = 16;
constexpr int64_t kMostElements = 512;
// For a rule that fires on hardly any small graph.
constexpr int64_t kMostElementsIfNeeded = int64_t{1} << 16;
// After so many graphs without a proof, the search for a counterexample ends.
constexpr int kMostDoubts = 6;
constexpr int kDoubtsPerTimeout = 3;

// What a trial is, but for its numbers.
struct Outline {
  explicit Outline(const Trial& trial) {
    for (const Dense input : trial.inputs) {
      if (input) Add(input.type());
    }
    Evaluator evaluator(trial.graph->context());
    checker::Valuation valuation(evaluator);
    for (const Value argument : trial.body().arguments())
      valuation.Set(argument, trial.inputs[argument.index()]);
    for (const Op op : trial.body().ops()) {
      valuation.Get(op.results()).IgnoreError();
      for (const Value result : op.results()) {
        if (const Dense tensor = valuation.Find(result)) Add(tensor.type());
      }
      for (const Attr attr : op.slots()) {
        if (attr && !op.Has(kConstantLike))
          shapes += std::to_string(attr.storage()->id) + ',';
      }
      // What follows it is no part of the rule.
      if (op == trial.root) break;
    }
  }

  void Add(Type type) {
    shapes += type.text();
    elements.insert(type.element_kind());
    largest = std::max(largest, type.num_elements());
    for (const int64_t size : type.dims())
      longest_axis = std::max(longest_axis, size);
  }

  int magnitude() const {
    return static_cast<int>(
        std::bit_width(static_cast<uint64_t>(longest_axis)));
  }

  std::string shapes;
  std::set<TypeKind> elements;
  int64_t largest = 0;
  int64_t longest_axis = 0;
};

// Those that share a variable with the claim. The others hold as they were
// drawn, whatever values it is given.
std::vector<const Node*> AssumptionsOn(const Claim& claim,
                                       const std::vector<const Node*>& all) {
  if (all.empty()) return {};
  const std::vector<const Node*> terms =
      Subterms({claim.original, claim.rewritten});
  const auto is_shared = [&](const Node* node) {
    return node->op == Primitive::kVariable &&
           std::ranges::binary_search(terms, node->id, {}, &Node::id);
  };
  std::vector<const Node*> relevant;
  for (const Node* assumption : all) {
    if (std::ranges::any_of(Subterms({assumption}), is_shared))
      relevant.push_back(assumption);
  }
  return relevant;
}

// The proof of one rule, graph by graph.
class Attempt {
 public:
  explicit Attempt(const Goal& goal)
      : num_shapes_(goal.num_shapes),
        theory_(goal.check.subject.model.rule().fidelity == Fidelity::kExact
                    ? Theory::kIeee
                    : Theory::kReals),
        solver_(std::in_place, theory_) {}

  // Whether it wants more graphs.
  bool Examine(checker::Referee& referee, const Trial& trial) {
    if (IsSuitable(trial)) {
      const Outline outline(trial);
      if (Wants(outline)) Prove(referee, trial, outline);
    }
    const bool goes_on = ++num_drawn_ < kDrawsPerShape * num_shapes_ &&
                         proof_.kind != Proof::kRefuted &&
                         num_doubts_ < kMostDoubts;
    if (!goes_on) solver_.reset();
    return goes_on;
  }

  Proof Finish() && {
    if (proof_.kind == Proof::kRefuted || num_doubts_ > 0) return proof_;
    proof_.num_shapes = std::ssize(shapes_);
    if (shapes_.empty()) {
      proof_.reason = left_out_;
    } else {
      proof_.kind = Proof::kProved;
    }
    return proof_;
  }

 private:
  // At first it takes small graphs with inputs, that end with the root. Those
  // make the best counterexamples.
  bool is_choosy() const { return num_drawn_ < 2 * num_shapes_; }
  int64_t most_elements() const {
    if (is_choosy())
      return std::min(kElementsAtFirst + num_drawn_, kMostElements);
    const bool is_short = num_drawn_ > kDrawsPerShape * num_shapes_ / 2 &&
                          2 * std::ssize(shapes_) < num_shapes_;
    return is_short ? kMostElementsIfNeeded : kMostElements;
  }

  bool IsSuitable(const Trial& trial) const {
    if (is_choosy() &&
        (trial.inputs.empty() || !trial.root.next().Has(kTerminator)))
      return false;
    return std::ranges::none_of(trial.inputs, [&](Dense input) {
      return input && input.size() > most_elements();
    });
  }

  bool Wants(const Outline& outline) {
    if (std::ranges::any_of(outline.elements, IsComplex)) {
      left_out_ = "complex numbers have no symbolic form";
      return false;
    }
    return outline.largest <= most_elements() &&
           (std::ssize(shapes_) < num_shapes_ ||
            !element_sets_.contains(outline.elements) ||
            !magnitudes_.contains(outline.magnitude()));
  }

  void Prove(checker::Referee& referee, const Trial& trial,
             const Outline& outline) {
    absl::StatusOr<TracedRewrite> traced = TracedRewrite::Of(referee, trial);
    if (absl::IsResourceExhausted(traced.status())) return;
    if (!traced.ok())
      return Doubt(std::string(traced.status().message()), kMostDoubts);
    // An empty result proves nothing.
    if (traced->claims.empty()) return;
    const Decision decision = Decide(*traced);
    if (decision.kind == Decision::kVacuous) {
      left_out_ = "no values meet the assumptions of its graphs";
    } else if (decision.kind == Decision::kProved) {
      Count(outline, traced->sources, decision.facts);
    } else if (!Refute(referee, trial, *std::move(traced), decision)) {
      const std::string where =
          " on a " + std::string(trial.root.result().type().text());
      if (decision.kind == Decision::kGaveUp)
        return Doubt("the solver reached its limit" + where, kDoubtsPerTimeout);
      Doubt(theory_ == Theory::kReals
                ? "the solver finds a difference over the reals" + where +
                      ", which running the graph does not show"
                : "the solver knows too little of its functions" + where,
            1);
    }
  }

  // That of its first claim that is not proved, if there is one.
  Decision Decide(TracedRewrite& traced) {
    Facts facts;
    Simplifier simplifier(traced.recorder->terms(), theory_, facts);
    std::vector<const Node*> assumptions;
    for (const Node* assumption : traced.assumptions)
      assumptions.push_back(simplifier.Simplify(assumption));
    for (const Claim& raw : traced.claims) {
      if (raw.original == raw.rewritten) continue;
      Claim claim = {simplifier.Simplify(raw.original),
                     simplifier.Simplify(raw.rewritten)};
      if (raw.original->Is(1) && !raw.original->is_real() &&
          std::ranges::count(assumptions, claim.rewritten) > 0)
        continue;
      proof_.by_equal_terms = false;
      if (claim.original == claim.rewritten) continue;
      claim.assumptions = AssumptionsOn(claim, assumptions);
      Decision decision = solver_->Decide(claim);
      if (decision.kind != Decision::kProved) return decision;
      facts.merge(decision.facts);
    }
    return {Decision::kProved, facts};
  }

  void Count(const Outline& outline, const std::vector<Source>& sources,
             const Facts& facts) {
    shapes_.insert(outline.shapes);
    element_sets_.insert(outline.elements);
    magnitudes_.insert(outline.magnitude());
    proof_.elements.insert(outline.elements.begin(), outline.elements.end());
    proof_.facts.insert(facts.begin(), facts.end());
    for (const Source& source : sources) {
      if (source.freedom == Source::kFree) continue;
      (source.is_input ? proof_.keeps_indices : proof_.keeps_constants) = true;
    }
  }

  // Whether a counterexample of the solver's is one when the graph is run.
  bool Refute(checker::Referee& referee, const Trial& trial,
              TracedRewrite traced, const Decision& decision) {
    std::vector<std::vector<Element>> candidates;
    for (const Assignment& assignment : decision.counterexamples) {
      // A real on the edge of a range may round to the wrong side of it.
      for (const double scale : {1.0, 1 + 0x1p-22, 1 - 0x1p-22}) {
        std::vector<Element>& elements = candidates.emplace_back();
        for (const auto& [variable, value] : assignment) {
          elements.push_back({traced.recorder->PlaceOf(*variable),
                              value.is_real ? value * scale : value});
        }
      }
    }
    traced.recorder.reset();
    for (const std::vector<Element>& elements : candidates) {
      const Trial changed = WithElements(trial, traced.sources, elements);
      checker::Outcome outcome = referee.Try(changed);
      if (outcome.kind != checker::Outcome::kDiffers) continue;
      proof_ = {Proof::kRefuted, std::move(outcome.reason),
                WriteCounterexample(referee, changed)};
      return true;
    }
    return false;
  }

  void Doubt(std::string reason, int weight) {
    if (num_doubts_ == 0) proof_.reason = std::move(reason);
    num_doubts_ += weight;
  }

  int64_t num_shapes_;
  Theory theory_;
  std::optional<Solver> solver_;
  Proof proof_;
  int64_t num_drawn_ = 0;
  int num_doubts_ = 0;
  std::string left_out_ = "its graphs are too large, or empty";
  // Of the graphs that are proved.
  std::set<std::string> shapes_;
  std::set<std::set<TypeKind>> element_sets_;
  std::set<int> magnitudes_;
};

}  // namespace

std::vector<Proof> ProveRules(Span<Goal> goals, checker::CheckOptions options) {
  std::deque<Attempt> attempts;
  std::vector<checker::Check> checks;
  for (const Goal& goal : goals) {
    checks.push_back(goal.check);
    checks.back().examine = [&attempt = attempts.emplace_back(goal)](
                                checker::Referee& referee, const Trial& trial) {
      return attempt.Examine(referee, trial);
    };
  }
  // One thread draws the graphs of a batch, which bound those of a proof.
  options.trials = checker::CheckOptions::kTrialsPerBatch;
  options.weighs_graphs = false;
  std::vector<checker::Verdict> verdicts = CheckRules(checks, options);
  std::vector<Proof> proofs;
  for (size_t i = 0; i < verdicts.size(); ++i) {
    checker::Verdict& verdict = verdicts[i];
    proofs.push_back(verdict.kind == checker::Verdict::kWrong
                         ? Proof{Proof::kRefuted, std::move(verdict.reason),
                                 std::move(verdict.counterexample)}
                         : std::move(attempts[i]).Finish());
  }
  return proofs;
}

}  // namespace graft::prover
