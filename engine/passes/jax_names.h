// The names that JAX gives the arguments and results of a function.

#ifndef GRAFT_ENGINE_PASSES_JAX_NAMES_H_
#define GRAFT_ENGINE_PASSES_JAX_NAMES_H_

#include <string>
#include <string_view>

#include "graft/runtime/ir/graph.h"

namespace graft {

// JAX names a leaf as Python would: the location `"params['a'][0].b"` gives
// `params.a.0.b`. Empty if the location is no name.
std::string PathAt(std::string_view location);

// Exports the function that JAX printed as `serving_default`, with those names.
void ExportJaxFunction(Graph& graph);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_JAX_NAMES_H_
