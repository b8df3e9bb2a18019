// Where the ops of a rewrite can stand: whether a value is defined in time for
// its use, and how a block must be reordered for a rewrite of several roots.

#ifndef GRAFT_RUNTIME_REWRITE_PLACEMENT_H_
#define GRAFT_RUNTIME_REWRITE_PLACEMENT_H_

#include <vector>

#include "graft/runtime/ir/op.h"

namespace graft {

inline constexpr char kCycle[] = "it would make a cycle";

// Whether a new op just before `position` could use the value.
bool IsAvailableAt(Value value, Op position);

// Which of these ops comes first in their block, and which last.
struct Stretch {
  Op first;
  Op last;
};
Stretch StretchOf(Span<Op> ops);

// Puts `built` and the ops of the stretch in an order that is valid once the
// results of `roots` are `replacements`. It moves as little as it can, and
// keeps effects in their order. Gives what stands in the way, or null.
const char* OrderOps(Stretch stretch, Span<Op> roots, Values replacements,
                     Span<Op> built, std::vector<Op>& order);

}  // namespace graft

#endif  // GRAFT_RUNTIME_REWRITE_PLACEMENT_H_
