// The quantize and dequantize ops at a model's inputs and outputs.

#ifndef GRAFT_PATTERNS_TFL_DEPLOY_BOUNDARY_H_
#define GRAFT_PATTERNS_TFL_DEPLOY_BOUNDARY_H_

#include "absl/status/status.h"
#include "graft/runtime/ir/graph.h"

namespace graft::tfl {

// Each of these three is described at its `Fn` in boundary.td.
bool IsModelInput(Value value);
bool IsModelOutput(Value value);
bool ConvertsAtBoundary(Op op);

// Removes those ops, so that inputs and outputs have the types that the rest of
// the model works on. An input stays if it is used in more than one type.
absl::Status StripQuantization(Graph& graph);

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_DEPLOY_BOUNDARY_H_
