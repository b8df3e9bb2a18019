// Decides how each target holds for a run, and reports on them at its end.

#ifndef GRAFT_ENGINE_DRIVER_RUN_TARGETS_H_
#define GRAFT_ENGINE_DRIVER_RUN_TARGETS_H_

#include <map>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "graft/engine/driver/driver.h"
#include "graft/runtime/rewrite/target_gate.h"

namespace graft::driver {

class RunTargets {
 public:
  // Checks the names of targets. The context has loaded the passes' ops.
  static absl::Status Check(const Context& context, Span<Pass> passes,
                            Span<std::string> ignored);

  // Whether the pass asks for a target, or has a rule set of a target's name.
  static bool Lowers(const Context& context, const Pass& pass);
  // Puts those passes last, in an order that does not depend on the given one.
  static void OrderPasses(const Context& context, std::vector<Pass>& passes);

  // The passes and the names must outlive this.
  RunTargets(Context& context, Span<Pass> passes, Span<std::string> ignored);

  // Holds in full each target that a deployed graph fits.
  void BeginRun(const Graph& graph);
  // Between these two, only the targets hold that always do or were asked for.
  // A warning names each other one that the graph fitted, and no longer does.
  void BeginEdit(const Graph& graph);
  void EndEdit(const Graph& graph, Report* report);
  // Warns of what the targets that hold in full still object to.
  void ListObjections(const Graph& graph, std::vector<Diagnostic>& warnings);

  TargetGate& gate() { return gate_; }
  int num_targets() const { return static_cast<int>(kinds_.size()); }

 private:
  enum class Kind : uint8_t { kIgnored, kAlways, kRequested, kOptional };

  bool Fits(int target, const Graph& graph);

  TargetGate gate_;
  std::vector<Kind> kinds_;  // By target.
  // Those that held in full before an edit, with how many limits applied.
  std::map<int, size_t> fitted_;
};

}  // namespace graft::driver

#endif  // GRAFT_ENGINE_DRIVER_RUN_TARGETS_H_
