// Applies rules to a graph until none matches. docs/library.md has examples.

#ifndef GRAFT_ENGINE_DRIVER_DRIVER_H_
#define GRAFT_ENGINE_DRIVER_DRIVER_H_

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "graft/engine/driver/observer.h"
#include "graft/engine/driver/pass.h"

namespace graft {

// Which rules run. The globs may hold `*` and `?`.
struct RuleChoice {
  // Empty for all rules.
  std::vector<std::string> only = {};
  std::vector<std::string> disabled = {};
  // Whether rules of that fidelity run.
  bool fast_math = false;
  // A further condition, for rules that share a name.
  std::function<bool(const RuleInfo&)> filter = {};
};

// The rules of the passes, in order, each marked as chosen or not. They refer
// to `passes`. It is an error if a glob matches no rule.
absl::StatusOr<std::vector<RuleInfo>> ListRules(Span<Pass> passes,
                                                const RuleChoice& choice = {});

struct DriverOptions {
  RuleChoice rules = {};
  // After each pass, try every op again, and fail if anything changes.
  bool verify_fixpoint = false;
  // Not owned.
  std::vector<Observer*> observers = {};
  // Discardable attributes that only name an op. Two subexpressions that differ
  // in nothing else are merged, unless they have no operands, like weights.
  std::vector<std::string> labels = {};
  // Targets that do not hold, by name, unless a pass asks for them.
  std::vector<std::string> ignored_targets = {};
};

// What runs did. A run adds to what is there.
struct Report {
  // How often the rules of each name fired. Those that never did are absent.
  std::map<std::string, int64_t, std::less<>> fired;
  // Warnings and notes, and last the error if the rules ran away or missed a
  // fixpoint.
  std::vector<Diagnostic> diagnostics;
};

// Passes, prepared once for any number of graphs of one context.
class Driver {
 public:
  // Loads the ops that the rules name, so call it before reading a graph.
  static absl::StatusOr<Driver> Create(Context& context,
                                       std::vector<Pass> passes,
                                       DriverOptions options = {});
  Driver(Driver&&) noexcept;
  Driver& operator=(Driver&&) noexcept;
  ~Driver();

  // Runs each pass to a fixpoint. It fails if rules loop, if they grow the
  // graph without end, or if an observer objects. The graph is then valid, but
  // partly rewritten.
  absl::Status Run(Graph& graph, Report* report = nullptr);

 private:
  struct State;

  explicit Driver(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

// Runs one rule set. The graph's context has loaded it.
absl::Status ApplyRules(Graph& graph, const RuleSet& rules,
                        DriverOptions options = {}, Report* report = nullptr);

}  // namespace graft

#endif  // GRAFT_ENGINE_DRIVER_DRIVER_H_
