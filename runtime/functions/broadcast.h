// The C++ of patterns/base/functions/broadcast.td.
#ifndef GRAFT_RUNTIME_FUNCTIONS_BROADCAST_H_
#define GRAFT_RUNTIME_FUNCTIONS_BROADCAST_H_

#include "graft/runtime/functions/unknown.h"

namespace graft {

Ints Broadcast(const Ints& a, const Ints& b);
Truth BroadcastsInto(const Ints& small, const Ints& shape);

// The shapes of all the values, broadcast or merged.
Ints BroadcastShapeOf(Values values);
Ints CommonShapeOf(Values values);

}  // namespace graft

#endif  // GRAFT_RUNTIME_FUNCTIONS_BROADCAST_H_
