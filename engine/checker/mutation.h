// Drops each guard of a rule in turn, to learn whether it protects correctness,
// and whether the check would notice if it were missing.

#ifndef GRAFT_ENGINE_CHECKER_MUTATION_H_
#define GRAFT_ENGINE_CHECKER_MUTATION_H_

#include <cstdint>
#include <string>
#include <vector>

#include "graft/engine/checker/variant_check.h"

namespace graft::checker {

struct Mutant {
  enum Fate : uint8_t {
    // The rule is wrong without the guard, and the check notices that, or not.
    kNoticed,
    kMissed,
    // It fires on more graphs, and is right on those.
    kHarmless,
    // No graph was found on which only this guard fails.
    kNeverDecides,
    kNumFates,
  };

  const RuleModel* model;  // A variant that has the guard.
  const Guard* guard;
  Fate fate = kNeverDecides;
  // How many more graphs it fired on.
  int64_t num_graphs = 0;
  // How it is wrong, or what stood in the way.
  std::string reason = {};
};

// `options.trials` is for the check that knows nothing of the dropped guard.
std::vector<Mutant> Mutate(Span<RuleVariants> rules, CheckOptions options);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_MUTATION_H_
