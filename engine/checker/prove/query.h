// A claim as a solver gets it. Its variables are numbered afresh, so the claims
// for the many elements and shapes of a rule come down to a few queries.

#ifndef GRAFT_ENGINE_CHECKER_PROVE_QUERY_H_
#define GRAFT_ENGINE_CHECKER_PROVE_QUERY_H_

#include <vector>

#include "graft/engine/checker/prove/terms.h"

namespace graft::prover {

struct Query {
  // The same claim, made of `terms`.
  static Query Of(const Claim& claim, Terms& terms);
  // A stronger claim that is smaller. It has no assumptions, and of what both
  // sides compute alike it keeps `depth` operations above a new variable.
  static Query Generalizing(const Claim& claim, int depth, Terms& terms);

  Claim claim;
  // By number: the term of the first claim for which a variable stands.
  std::vector<const Node*> meanings;
};

}  // namespace graft::prover

#endif  // GRAFT_ENGINE_CHECKER_PROVE_QUERY_H_
