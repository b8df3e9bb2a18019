// Graphs on which to compare a kernel with a real runtime's.

#ifndef GRAFT_ENGINE_CHECKER_EXPORT_OP_TRIALS_H_
#define GRAFT_ENGINE_CHECKER_EXPORT_OP_TRIALS_H_

#include <cstdint>
#include <vector>

#include "graft/engine/checker/generate/trial.h"

namespace graft::checker {

// Up to `count` graphs of the one op. They take turns among its element types,
// and some have an empty operand or one of a high rank.
std::vector<Trial> DrawOpTrials(Context& context, const OpInfo& op,
                                uint64_t seed, int64_t count);

// A copy of a function for each of `count` sets of inputs.
std::vector<Trial> DrawFunctionTrials(Op function, uint64_t seed,
                                      int64_t count);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_EXPORT_OP_TRIALS_H_
