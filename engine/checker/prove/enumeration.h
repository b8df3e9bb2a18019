// Decides a claim about a few narrow integers by trying all their values. That
// is far quicker than a solver on the floats that quantized elements stand for.

#ifndef GRAFT_ENGINE_CHECKER_PROVE_ENUMERATION_H_
#define GRAFT_ENGINE_CHECKER_PROVE_ENUMERATION_H_

#include <optional>

#include "graft/engine/checker/prove/solver.h"

namespace graft::prover {

// By IEEE. Nothing if its variables have too many values.
std::optional<Decision> Enumerate(const Claim& claim);

}  // namespace graft::prover

#endif  // GRAFT_ENGINE_CHECKER_PROVE_ENUMERATION_H_
