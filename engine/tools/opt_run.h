// Takes one input file through an `opt` tool: read, rewrite, write, report.

#ifndef GRAFT_ENGINE_TOOLS_OPT_RUN_H_
#define GRAFT_ENGINE_TOOLS_OPT_RUN_H_

#include <memory>
#include <string>
#include <vector>

#include "graft/engine/tools/opt_options.h"
#include "graft/engine/tools/statistics.h"

namespace graft {

class OptRun {
 public:
  OptRun(const Tool& tool, const OptOptions& options, Context& context,
         Driver& driver, Statistics& statistics);

  // False if it has printed errors. A status is yet to be printed.
  absl::StatusOr<bool> Run(const std::string& input);

 private:
  absl::StatusOr<std::vector<std::shared_ptr<const Source>>> Open(
      const std::string& input);
  absl::Status Process(const std::shared_ptr<const Source>& source, Sink& sink);
  // Prints or verifies them. False if that shows a fault.
  absl::StatusOr<bool> HandleDiagnostics(const Source& source,
                                         const absl::Status& outcome);

  const Tool& tool_;
  const OptOptions& options_;
  Context& context_;
  Driver& driver_;
  Statistics& statistics_;
  std::string format_;  // Of the output. Open sets it.
  std::string summaries_;
};

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_OPT_RUN_H_
