// --inputs and --outputs: make other tensors the ends of a model.

#ifndef GRAFT_ENGINE_PASSES_CUT_H_
#define GRAFT_ENGINE_PASSES_CUT_H_

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "graft/runtime/ir/graph.h"

namespace graft {

// A tensor goes by its name, by its name in a signature, by its place among the
// present ends of its side, or as `#12` by its number in its file. An empty
// list leaves that side as it is, but for inputs that are no longer needed.
struct NewEnds {
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
};

// Cuts each public function that has all of these tensors, and removes what its
// new outputs do not need.
absl::Status Cut(Graph& graph, const NewEnds& names);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_CUT_H_
