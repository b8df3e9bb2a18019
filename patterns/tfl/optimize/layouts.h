// The C++ of layouts.td. Permutations that it gives have no negative entries.

#ifndef GRAFT_PATTERNS_TFL_OPTIMIZE_LAYOUTS_H_
#define GRAFT_PATTERNS_TFL_OPTIMIZE_LAYOUTS_H_

#include <cstdint>

#include "graft/runtime/ir/ints.h"
#include "graft/runtime/ir/op.h"

namespace graft::tfl {

Ints ChannelsFirst(int64_t rank);
Ints PermutationOf(Value value);
Ints PermutationOfParts(Values parts, int64_t axis);
Ints UntransposedShape(Type type, const Ints& perm);
int64_t PermuteBits(int64_t mask, int64_t count, const Ints& perm);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_OPTIMIZE_LAYOUTS_H_
