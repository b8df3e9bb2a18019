// Tests rules on random graphs. docs/checking.md says what a verdict means.

#ifndef GRAFT_ENGINE_CHECKER_RULE_CHECK_H_
#define GRAFT_ENGINE_CHECKER_RULE_CHECK_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "graft/engine/checker/examples.h"
#include "graft/engine/checker/judge/referee.h"

namespace graft::checker {

struct Verdict {
  enum Kind : uint8_t {
    kHolds,
    kWrong,
    // It fired too rarely to judge.
    kUnchecked,
  };

  Kind kind = kUnchecked;
  // The distinct graphs on which it fired, and computed the same.
  int64_t num_graphs = 0;
  // Whether it took graphs on which advisory guards do not hold.
  bool waived_guards = false;
  // Of an unchecked one: whether it would not fire on any graph that was found.
  bool never_fired = false;
  // How it is wrong, or what stood in the way.
  std::string reason;
  // A file that `graft-check --run` replays.
  std::string counterexample;
  // The ops that it removes or builds in a case that their kernels lack.
  std::set<std::string> gaps = {};
};

// Of one flat model.
struct Check {
  Subject subject;
  Span<Example> examples = {};
  // In the place of CheckOptions::trials.
  std::optional<int64_t> trials = {};
  // It is likely that no graph fits, so the search gives up sooner.
  bool is_hasty = false;
  // Once one check of a group is wrong, the rest of them end unfinished.
  std::optional<int> group = {};
  // It is shown each graph that counts, and ends the batch with false.
  std::function<bool(Referee&, const Trial&)> examine = {};
};

struct CheckOptions {
  // A rule that fires on fewer graphs, and on fewer than `trials`, is
  // unchecked.
  static constexpr int64_t kEnoughTrials = 200;
  // A batch has one thread, and a context of its own, which bounds its memory.
  static constexpr int64_t kTrialsPerBatch = 1000;

  // Loads the ops that the rules and the examples need. Threads call it.
  std::function<absl::Status(Context&)> load_ops;
  uint64_t seed = 0;
  // For each check.
  int64_t trials = kEnoughTrials;
  // Whether a large graph takes the place of several, once there are enough.
  bool weighs_graphs = false;
  // Whether to keep to Extent::kOrdinary, whatever the rules promise.
  bool ordinary_numbers = false;
  // Whether to make counterexamples.
  bool shrink = true;
  // Threads show it each graph on which a rule holds, before and after the
  // rule. The graph counts only if it gives true.
  std::function<bool(const Trial&, const Trial&)> observe = {};
  // It is told how many parts of the work are done, and how many there are.
  std::function<void(size_t, size_t)> progress = {};
};

// Uses all cores. The verdicts do not depend on how many there are.
std::vector<Verdict> CheckRules(Span<Check> checks,
                                const CheckOptions& options);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_RULE_CHECK_H_
