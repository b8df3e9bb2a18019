// Loops and branches. Rules see them as regions, which use outer values where
// they are, so that weights are constants there too. A file has subgraphs.

#ifndef GRAFT_ENGINE_PASSES_CONTROL_FLOW_H_
#define GRAFT_ENGINE_PASSES_CONTROL_FLOW_H_

#include <string_view>
#include <vector>

#include "graft/runtime/ir/graph.h"

namespace graft {

// The names of ops.
struct ControlFlowOps {
  // A condition and a body, which both take the op's operands.
  std::vector<std::string_view> loops;
  // One operand, and regions with no arguments. True chooses the first of two.
  std::vector<std::string_view> branches;
  // Likewise with an index, which chooses the last if it is out of range.
  std::vector<std::string_view> switches;
  // Gives its operand.
  std::string_view identity;
  // Compares two integers.
  std::string_view equal;
};

// Whether the op has such a name, and the form that goes with it.
bool IsLoop(Op op, const ControlFlowOps& names);

// Lets a loop's regions and users read what it never changes from outside it.
// What nothing reads no longer goes round.
void ForwardLoopInvariants(Graph& graph, const ControlFlowOps& names);

// Makes each loop a WHILE and each branch IFs, whose regions become functions.
// Those get their own copy of each constant that they use.
void OutlineControlFlow(Graph& graph, const ControlFlowOps& names);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_CONTROL_FLOW_H_
