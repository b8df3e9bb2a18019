// Builds an op anew on data whose axes have moved, from what its definition
// says of them: see patterns/base/axes.td.
#ifndef GRAFT_RUNTIME_REWRITE_NEW_AXES_H_
#define GRAFT_RUNTIME_REWRITE_NEW_AXES_H_

#include "graft/runtime/rewrite/rewriter.h"

namespace graft {

// The results of an op like `op` on `data`, in which its axis `i` is at
// `places[i]`. They keep their element types. Unknown if it cannot be built.
Values OnNewAxes(Rewriter& rewriter, Op op, Values data, const Ints& places);

}  // namespace graft

#endif  // GRAFT_RUNTIME_REWRITE_NEW_AXES_H_
