// Describes a graph so that another program can run it on a real runtime.
// docs/runtimes.md has the format.

#ifndef GRAFT_ENGINE_CHECKER_EXPORT_GRAPH_JSON_H_
#define GRAFT_ENGINE_CHECKER_EXPORT_GRAPH_JSON_H_

#include <functional>
#include <optional>
#include <string>

#include "graft/engine/checker/generate/trial.h"

namespace graft::checker {

// The bytes of a runtime's file, if its format can hold the graph.
using FileWriter = std::function<std::optional<std::string>(const Graph&)>;

struct GraphJson {
  // Nothing if the evaluator cannot run the graph.
  static std::optional<GraphJson> Of(const Trial& trial,
                                     const FileWriter& write_file);

  std::string text;
  bool meets_a_limit;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_EXPORT_GRAPH_JSON_H_
