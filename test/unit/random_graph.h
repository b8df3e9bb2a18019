// Random well-typed graphs that give rules work: the pattern of one rule, with
// the ops of two others after it.

#ifndef GRAFT_TEST_UNIT_RANDOM_GRAPH_H_
#define GRAFT_TEST_UNIT_RANDOM_GRAPH_H_

#include <cstdint>
#include <optional>
#include <string>

#include "graft/engine/driver/pass.h"

namespace graft::test {

// A file with its inputs and right outputs in comments. Floats are 0, or of
// size 0.01 to 100. It gives nothing for a few seeds.
std::optional<std::string> RandomGraph(Context& context, Span<Pass> passes,
                                       uint64_t seed);

}  // namespace graft::test

#endif  // GRAFT_TEST_UNIT_RANDOM_GRAPH_H_
