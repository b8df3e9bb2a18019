// What a graph is made of, and roughly what it costs to run.

#ifndef GRAFT_ENGINE_DRIVER_CENSUS_H_
#define GRAFT_ENGINE_DRIVER_CENSUS_H_

#include <cstdint>
#include <functional>
#include <vector>

#include "graft/runtime/ir/graph.h"
#include "graft/runtime/rewrite/cost.h"

namespace graft {

struct OpKind {
  Op first;  // The first op of that name.
  int64_t count;
};

// In order of first appearance. Given `counts`, only the ops that it accepts.
std::vector<OpKind> CountOpsByKind(const Graph& graph,
                                   const std::function<bool(Op)>& counts = {});

// Each op counts once, in a loop or a branch too.
struct GraphCost : Cost {
  GraphCost& operator+=(const GraphCost& other) {
    Cost::operator+=(other);
    ops_left += other.ops_left;
    return *this;
  }

  int64_t ops_left = 0;  // How many an accelerator leaves to slower kernels.
};
GraphCost EstimateCost(const Graph& graph);

// The ops that an accelerator leaves, as CountOpsByKind lists them.
std::vector<OpKind> CountOpsLeft(const Graph& graph);

}  // namespace graft

#endif  // GRAFT_ENGINE_DRIVER_CENSUS_H_
