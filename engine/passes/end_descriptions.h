// Keeps a model's TFLITE_METADATA true. That entry describes each input and
// output, by its place, to libraries that prepare and read them.

#ifndef GRAFT_ENGINE_PASSES_END_DESCRIPTIONS_H_
#define GRAFT_ENGINE_PASSES_END_DESCRIPTIONS_H_

#include <functional>
#include <vector>

#include "graft/runtime/ir/graph.h"

namespace graft {

// Notes the ends that a graph has. What it gives is for that graph after any
// changes: it corrects the entry, and warns of what it has to drop.
std::function<void(Graph&, std::vector<Diagnostic>&)> WatchDescribedEnds(
    const Graph& graph);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_END_DESCRIPTIONS_H_
