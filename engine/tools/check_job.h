// What a `check` tool was asked to do, and the ways of doing it.

#ifndef GRAFT_ENGINE_TOOLS_CHECK_JOB_H_
#define GRAFT_ENGINE_TOOLS_CHECK_JOB_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/engine/checker/graphs/graph_comparison.h"
#include "graft/engine/checker/prove/rule_proof.h"
#include "graft/engine/driver/driver.h"
#include "graft/engine/tools/tool.h"

namespace graft {

// These are the exit statuses.
enum class CheckResult : uint8_t { kHolds = 0, kDiffers = 1, kCannotTell = 2 };

// A difference outweighs a doubt.
inline CheckResult Worse(CheckResult a, CheckResult b) {
  return a == CheckResult::kDiffers || b == CheckResult::kHolds ? a : b;
}

struct CheckJob {
  // Those of the tool and of the passes.
  absl::Status LoadOps(Context& context) const;

  const Tool& tool;
  std::vector<Pass> passes;
  // So many of the first only complete the input, as those of --weights do.
  int num_completing = 0;
  RuleChoice choice;
  std::vector<std::string> examples;
  std::vector<std::string> inputs;
  std::vector<checker::InputRange> input_ranges;
  std::optional<int64_t> seed;
  std::optional<int64_t> trials;
  std::optional<double> tolerance;
  bool verbose = false;
  bool prove = false;
  std::optional<int64_t> shapes;
  // Null if the tool was built without Z3.
  prover::Prover prover = nullptr;
};

// Each writes its results to `out`, and its messages to standard error.
absl::StatusOr<CheckResult> CheckRulesOf(const CheckJob& job, Sink& out);
absl::StatusOr<CheckResult> MutateRulesOf(const CheckJob& job, Sink& out);
absl::StatusOr<CheckResult> ExportRuleCases(const CheckJob& job, Sink& out);
// For the ops that the globs name, and for each function of the files.
absl::StatusOr<CheckResult> ExportOpCases(const CheckJob& job,
                                          const std::vector<std::string>& globs,
                                          const std::vector<std::string>& files,
                                          Sink& out);
// The passes are applied first.
absl::StatusOr<CheckResult> RunGraphFile(const CheckJob& job,
                                         const std::string& path, Sink& out);
// The passes are applied to the second, but those that complete it to the
// first.
absl::StatusOr<CheckResult> CompareGraphFiles(const CheckJob& job,
                                              const std::string& first,
                                              const std::string& second,
                                              Sink& out);

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_CHECK_JOB_H_
