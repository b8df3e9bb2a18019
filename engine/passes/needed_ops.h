// Which ops of a function some of its values need.

#ifndef GRAFT_ENGINE_PASSES_NEEDED_OPS_H_
#define GRAFT_ENGINE_PASSES_NEEDED_OPS_H_

#include <vector>

#include "graft/runtime/ir/graph.h"

namespace graft {

struct Needs {
  // The ops of the body that are not needed, last first.
  std::vector<Op> idle;
  // The arguments that are needed and not given, in their order.
  std::vector<Value> arguments;
};

// What it takes to compute `wanted` from `given` in a function of one block.
// That includes the ops which set the variables and tables that are read on the
// way or by another public function, but no other op for its effects.
Needs FindNeeds(Graph& graph, Op function, Span<Value> given,
                Span<Value> wanted);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_NEEDED_OPS_H_
