// The functions that applications call, and which of two graphs belong
// together.

#ifndef GRAFT_ENGINE_CHECKER_GRAPHS_SIGNATURES_H_
#define GRAFT_ENGINE_CHECKER_GRAPHS_SIGNATURES_H_

#include <string>
#include <string_view>
#include <vector>

#include "graft/engine/tflite/ports.h"
#include "graft/runtime/ir/graph.h"

namespace graft::checker {

// The functions that have a body and are not private, in order.
std::vector<Op> PublicFunctions(const Graph& graph);
// @main, or else the first of those. It can be null.
Op FindEntry(const Graph& graph);
std::string NameOf(Op function);
Type TypeOf(Op function);

struct FunctionPair {
  const Graph& first_graph;
  Op first;
  const Graph& second_graph;
  Op second;  // Null if it has none.
};

// A pair for each public function of the first graph. Functions go by the names
// of their signatures, and else by their own.
std::vector<FunctionPair> PairFunctions(const Graph& first,
                                        const Graph& second);

// For each input or output of the first function, its place in the second. They
// go by name if both have the same names, and else by place.
std::vector<int> PairPorts(const FunctionPair& pair, const tflite::Side& side);

// Whether the input has that name, in its signature or as a tensor, or that
// number.
bool IsInputNamed(Op function, int index, std::string_view name);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GRAPHS_SIGNATURES_H_
