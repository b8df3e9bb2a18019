// The C++ of patterns/base/axes.td: what an op's definition says of its axes.
#ifndef GRAFT_RUNTIME_FUNCTIONS_AXES_H_
#define GRAFT_RUNTIME_FUNCTIONS_AXES_H_

#include "graft/runtime/functions/unknown.h"
#include "graft/runtime/ir/builder.h"

namespace graft {

// Each is documented in patterns/base/axes.td.
enum AxisRole : uint8_t {
  kBatchAxis,
  kReducedAxis,
  kMixedAxis,
  kWindowAxis,
  kChannelAxis,
};

Values DataOf(Op op);
Ints AxisRoles(Builder& builder, Op op);
// Whether an op whose axes have these roles can work on data in which its axis
// `i` is at `places[i]`.
bool CanMoveAxes(Op op, const Ints& roles, const Ints& places);
Ints ResultPermutation(Builder& builder, Op op, const Ints& perm);

Ints AllBatchAxes(Op op);
Ints WithAxisRole(const Ints& roles, const Ints& axes, int64_t role);

}  // namespace graft

#endif  // GRAFT_RUNTIME_FUNCTIONS_AXES_H_
