// What must hold for every graph that a reader accepts.

#ifndef GRAFT_TEST_FUZZ_GRAPH_CHECKS_H_
#define GRAFT_TEST_FUZZ_GRAPH_CHECKS_H_

#include <string_view>

namespace graft::fuzz {

// Reads the bytes as graft-opt does. If they are a graph, aborts unless it
// verifies, survives a trip through each format that can hold it, and does both
// again after --tfl-convert has reached a true fixpoint.
// False if they are not a graph.
bool CheckGraphFile(std::string_view bytes);

}  // namespace graft::fuzz

#endif  // GRAFT_TEST_FUZZ_GRAPH_CHECKS_H_
