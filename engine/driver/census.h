// What a graph is made of, and roughly what it costs to run.

#ifndef GRAFT_ENGINE_DRIVER_CENSUS_H_
#define GRAFT_ENGINE_DRIVER_CENSUS_H_

#include <cstdint>
#include <functional>
#include <vector>

#include "graft/runtime/ir/graph.h"

namespace graft {

struct OpKind {
  Op first;  // The first op of that name.
  int64_t count;
};

// In order of first appearance. Given `counts`, only the ops that it accepts.
std::vector<OpKind> CountOpsByKind(const Graph& graph,
                                   const std::function<bool(Op)>& counts = {});

// The bytes that the ops read and write, with each `?` size taken as 1.
// Constants, and ops that are CostsNothing such as shape and reshape, are free.
double EstimateCost(const Graph& graph);

}  // namespace graft

#endif  // GRAFT_ENGINE_DRIVER_CENSUS_H_
