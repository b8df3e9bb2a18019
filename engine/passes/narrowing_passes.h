// Runs rules that store weights in fewer bits: see narrow_weights.h.

#ifndef GRAFT_ENGINE_PASSES_NARROWING_PASSES_H_
#define GRAFT_ENGINE_PASSES_NARROWING_PASSES_H_

#include <cstdint>
#include <vector>

#include "graft/engine/driver/pass.h"

namespace graft {

// A model's smallest weights are little of its size. They tend to be those of
// early layers, whose errors the others magnify.
enum class Sparing : uint8_t { kNone, kSmallest };

std::vector<Pass> NarrowingPasses(const RuleSet& rules, Sparing sparing);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_NARROWING_PASSES_H_
