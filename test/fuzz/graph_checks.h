// What must hold for every graph that a reader accepts.

#ifndef GRAFT_TEST_FUZZ_GRAPH_CHECKS_H_
#define GRAFT_TEST_FUZZ_GRAPH_CHECKS_H_

#include <string_view>

namespace graft::fuzz {

// Reads the bytes as graft-opt does. If they are a graph, aborts unless it
// verifies, survives a trip through each format that can hold it, and does both
// again after --tfl-convert has reached a true fixpoint.
// False if they are not a graph, or if `weights` are given and do not fit it.
bool CheckGraphFile(std::string_view bytes, std::string_view weights = {});

}  // namespace graft::fuzz

#endif  // GRAFT_TEST_FUZZ_GRAPH_CHECKS_H_
