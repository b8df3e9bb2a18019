// Decides claims: by equal terms where it can, and else by Z3.

#ifndef GRAFT_ENGINE_CHECKER_PROVE_SOLVER_H_
#define GRAFT_ENGINE_CHECKER_PROVE_SOLVER_H_

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "graft/engine/checker/prove/query.h"

namespace z3 {
class context;
}

namespace graft::prover {

// Values for some variables.
using Assignment = std::vector<std::pair<const Node*, Number>>;

struct Decision {
  enum Kind : uint8_t {
    kProved,
    // The solver knows too little of some functions, and nothing of rounding
    // over the reals, so its counterexamples may be none.
    kDoubted,
    // The assumptions contradict each other, or the original has no value.
    kVacuous,
    kGaveUp,
  };

  Kind kind;
  Facts facts = {};
  std::vector<Assignment> counterexamples = {};
};

// It remembers its answers, so keep one for all graphs of a rule.
class Solver {
 public:
  explicit Solver(Theory theory);
  ~Solver();

  // The terms have been simplified.
  Decision Decide(const Claim& claim);

 private:
  Decision Ask(const Query& query, unsigned steps);
  Decision Solve(const Claim& claim, unsigned steps);

  Theory theory_;
  Terms terms_;
  // With the steps that each was given.
  std::map<Nodes, std::pair<Decision, unsigned>> answers_;
  std::unique_ptr<z3::context> z3_;
};

}  // namespace graft::prover

#endif  // GRAFT_ENGINE_CHECKER_PROVE_SOLVER_H_
