// Folds an op on deferred weights without running it yet.

#ifndef GRAFT_ENGINE_DRIVER_DEFERRED_FOLD_H_
#define GRAFT_ENGINE_DRIVER_DEFERRED_FOLD_H_

#include "graft/runtime/ir/dense.h"
#include "graft/runtime/ir/op.h"

namespace graft::driver {

// A result of an op on constants, which has its static types. Null unless it
// reads deferred weights, and is large.
Dense DeferFold(Op op, int index);

}  // namespace graft::driver

#endif  // GRAFT_ENGINE_DRIVER_DEFERRED_FOLD_H_
