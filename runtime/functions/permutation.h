// The C++ of patterns/base/functions/permutations.td.
#ifndef GRAFT_RUNTIME_FUNCTIONS_PERMUTATION_H_
#define GRAFT_RUNTIME_FUNCTIONS_PERMUTATION_H_

#include "graft/runtime/functions/unknown.h"

namespace graft {

int64_t Axis(int64_t axis, int64_t rank);
Ints Axes(const Ints& axes, int64_t rank);
Truth IsPermutation(const Ints& list);
Truth IsIdentity(const Ints& perm);
Ints Compose(const Ints& inner, const Ints& outer);
Ints Invert(const Ints& perm);
Ints Permute(const Ints& list, const Ints& perm);
Ints PermutationWithout(const Ints& perm, const Ints& axes);
bool SwapsLastAxes(const Ints& perm);
Ints ChannelsFirst(int64_t rank);
Ints UntransposedShape(const Ints& shape, const Ints& perm);
Ints ReshapeAsPermutation(const Ints& from, const Ints& to);
int64_t AxisAfterReshape(int64_t axis, const Ints& from, const Ints& to);

}  // namespace graft

#endif  // GRAFT_RUNTIME_FUNCTIONS_PERMUTATION_H_
