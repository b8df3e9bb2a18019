// Draws a graph in Graphviz's language: ops as boxes, values as arrows with
// their types, regions as frames, and in colour what rules built or changed.

#ifndef GRAFT_ENGINE_DOT_DOT_H_
#define GRAFT_ENGINE_DOT_DOT_H_

#include "graft/engine/io/sink.h"
#include "graft/runtime/ir/graph.h"

namespace graft {

void WriteDot(const Graph& graph, Sink& sink);

}  // namespace graft

#endif  // GRAFT_ENGINE_DOT_DOT_H_
