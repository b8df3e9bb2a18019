#include "graft/engine/checker/prove/solver.h"

#include "graft/engine/checker/prove/encoder.h"
#include "graft/engine/checker/prove/enumeration.h"

namespace graft::prover {
namespace {

// For one question, in Z3's own count of steps, which is the same on every
// machine. A step on polynomials takes longer than one on bits.
constexpr unsigned kStepsOnBits = 40'000'000;
constexpr unsigned kStepsOnReals = 1'000'000;
// Z3 does not count all that it does.
constexpr unsigned kMostMilliseconds = 60'000;

// How much of what both sides share the generalizations keep.
constexpr int kSharedDepths[] = {0, 1, 3};
constexpr unsigned kShareOfGeneralization = 4;

// One claim, as one encoder translates it.
class Question {
 public:
  Question(const Claim& claim, std::unique_ptr<Encoder> encoder, unsigned steps)
      : claim_(claim),
        encoder_(std::move(encoder)),
        steps_(steps),
        agree_(encoder_->Agree(claim.original, claim.rewritten)),
        given_(encoder_->IsDefined(claim.original)) {
    for (const Node* assumption : claim.assumptions)
      given_ = given_ && encoder_->Holds(assumption);
  }

  bool is_plain() const { return agree_.is_true(); }

  Decision Answer() {
    const z3::expr wrong =
        (given_ && !(agree_ && encoder_->IsDefined(claim_.rewritten)))
            .simplify();
    z3::check_result result = Check(wrong);
    if (result == z3::sat) {
      const unsigned before = encoder_->axioms().size();
      encoder_->RelateCalls();
      if (encoder_->axioms().size() > before) result = Check(wrong);
    }
    if (result == z3::unsat) {
      // Anything follows from a contradiction.
      result = Check(given_.simplify());
      Facts facts = encoder_->facts();
      if (!wrong.is_false()) facts.merge(Facts(encoder_->facts_of_axioms()));
      if (result == z3::sat) return {Decision::kProved, facts};
      return {result == z3::unsat ? Decision::kVacuous : Decision::kGaveUp};
    }
    if (found_.empty()) return {Decision::kGaveUp};
    const z3::expr far =
        encoder_->AreFarApart(claim_.original, claim_.rewritten);
    if (!z3::eq(far, !agree_)) Check(given_ && far);
    return {
        result == z3::sat ? Decision::kDoubted : Decision::kGaveUp, {}, found_};
  }

 private:
  z3::check_result Check(const z3::expr& formula) {
    if (formula.is_false()) return z3::unsat;
    if (formula.is_true()) {
      found_.emplace_back();
      return z3::sat;
    }
    z3::solver solver = encoder_->MakeSolver();
    solver.set("rlimit", steps_);
    solver.set("timeout", kMostMilliseconds);
    solver.add(formula);
    solver.add(z3::mk_and(encoder_->axioms()));
    const z3::check_result result = solver.check();
    if (result != z3::sat) return result;
    const z3::model model = solver.get_model();
    Assignment& values = found_.emplace_back();
    for (const Node* node : Subterms(claim_.Roots())) {
      if (node->op == Primitive::kVariable)
        values.emplace_back(node, encoder_->ValueOf(node, model));
    }
    return result;
  }

  const Claim& claim_;
  std::unique_ptr<Encoder> encoder_;
  unsigned steps_;
  z3::expr agree_;
  z3::expr given_;
  std::vector<Assignment> found_;
};

}  // namespace

Solver::Solver(Theory theory) : theory_(theory) {}
Solver::~Solver() = default;

Decision Solver::Decide(const Claim& claim) {
  if (claim.original == claim.rewritten) return {Decision::kProved};
  // Over the reals, most claims are plain once they are multiplied out, which
  // needs all of their terms.
  const unsigned steps =
      theory_ == Theory::kIeee ? kStepsOnBits : kStepsOnReals;
  if (theory_ == Theory::kReals) {
    Decision decision = Ask(Query::Of(claim, terms_), steps);
    if (decision.kind != Decision::kGaveUp) return decision;
  }
  for (const int depth : kSharedDepths) {
    Decision decision = Ask(Query::Generalizing(claim, depth, terms_),
                            steps / kShareOfGeneralization);
    if (decision.kind == Decision::kProved) return decision;
    if (decision.kind == Decision::kGaveUp) break;
  }
  return Ask(Query::Of(claim, terms_), steps);
}

Decision Solver::Ask(const Query& query, unsigned steps) {
  const auto [entry, is_new] = answers_.try_emplace(query.claim.Roots());
  auto& [answer, spent] = entry->second;
  if (is_new || (answer.kind == Decision::kGaveUp && spent < steps))
    entry->second = {Solve(query.claim, steps), steps};
  Decision decision = answer;
  for (Assignment& assignment : decision.counterexamples) {
    for (auto& [variable, value] : assignment)
      variable = query.meanings[variable->number];
  }
  return decision;
}

Decision Solver::Solve(const Claim& claim, unsigned steps) try {
  if (theory_ == Theory::kIeee) {
    if (std::optional<Decision> decision = Enumerate(claim)) return *decision;
  }
  if (z3_ == nullptr) z3_ = std::make_unique<z3::context>();
  if (theory_ == Theory::kIeee) {
    Decision decision = Question(claim, Encoder::ForIeee(*z3_), steps).Answer();
    if (decision.kind != Decision::kGaveUp) return decision;
    // Reals prove nothing here, but are quick to show where to look for a
    // fault.
    decision.counterexamples =
        Question(claim, Encoder::ForReals(*z3_, false), kStepsOnReals)
            .Answer()
            .counterexamples;
    return decision;
  }
  Question strict(claim, Encoder::ForReals(*z3_, false), steps);
  if (strict.is_plain()) return strict.Answer();
  return Question(claim, Encoder::ForReals(*z3_, true), steps).Answer();
} catch (const z3::exception&) {
  // It ran out of memory, or of steps in the midst of a model.
  return {Decision::kGaveUp};
}

}  // namespace graft::prover
