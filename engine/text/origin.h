// Reads a `loc(...)` for the line of a program that it goes back to.

#ifndef GRAFT_ENGINE_TEXT_ORIGIN_H_
#define GRAFT_ENGINE_TEXT_ORIGIN_H_

#include <string>

#include "graft/runtime/ir/graph.h"

namespace graft::text {

// Such as `model.py:12`, for the innermost of a chain of calls. Empty if the
// location names no line.
std::string OriginOf(const Graph& graph, Location location);

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_ORIGIN_H_
