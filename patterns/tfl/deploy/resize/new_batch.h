// Makes a function for one sample compute several, each as it computed the one.

#ifndef GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_NEW_BATCH_H_
#define GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_NEW_BATCH_H_

#include "absl/status/status.h"
#include "graft/runtime/ir/graph.h"

namespace graft::tfl {

// `inputs` are arguments whose first size is 1, and becomes `batch`, which may
// be kDynamic. The other arguments serve all samples.
absl::Status CarryNewBatch(Graph& graph, Op function, Span<Value> inputs,
                           int64_t batch);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_DEPLOY_RESIZE_NEW_BATCH_H_
