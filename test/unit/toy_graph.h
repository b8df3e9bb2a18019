// Random graphs of the ops in toy.td, and what they compute.

#ifndef GRAFT_TEST_UNIT_TOY_GRAPH_H_
#define GRAFT_TEST_UNIT_TOY_GRAPH_H_

#include <memory>
#include <string>
#include <vector>

#include "graft/runtime/ir/graph.h"

namespace graft::test {

// One function of three arguments, as text.
std::string RandomToyGraph(int seed, int num_ops);

// What its first function prints and then returns, on fixed arguments.
std::vector<double> RunToyGraph(const Graph& graph);

// What is wrong with the graph's links, counts or order. Empty if nothing is.
std::string FindBrokenLink(const Graph& graph);

}  // namespace graft::test

#endif  // GRAFT_TEST_UNIT_TOY_GRAPH_H_
