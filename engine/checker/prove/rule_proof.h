// Proves rules for all values, on some of the graphs that the checker draws.
// docs/proving.md says what that means. Only Graft::prover, which needs Z3,
// defines ProveRules.

#ifndef GRAFT_ENGINE_CHECKER_PROVE_RULE_PROOF_H_
#define GRAFT_ENGINE_CHECKER_PROVE_RULE_PROOF_H_

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "graft/engine/checker/rule_check.h"

namespace graft::prover {

struct Proof {
  enum Kind : uint8_t { kProved, kUnproved, kRefuted };

  Kind kind = kUnproved;
  // Why it is not proved, or how it is wrong.
  std::string reason;
  // A file that `graft-check --run` replays.
  std::string counterexample;

  // Graphs that differ in a shape, an element type or an attribute.
  int64_t num_shapes = 0;
  std::set<TypeKind> elements;
  std::set<std::string_view> facts;
  // Whether equal terms settled all, so that no theory of floats came in.
  bool by_equal_terms = true;
  // Whether something read a constant, or an input of sizes or indices.
  bool keeps_constants = false;
  bool keeps_indices = false;
};

inline constexpr int64_t kMostShapes = 500;

struct Goal {
  checker::Check check;
  int64_t num_shapes;
};

// A proof for each goal. Uses all cores, and does not depend on their number.
std::vector<Proof> ProveRules(Span<Goal> goals, checker::CheckOptions options);

using Prover = decltype(&ProveRules);

}  // namespace graft::prover

#endif  // GRAFT_ENGINE_CHECKER_PROVE_RULE_PROOF_H_
