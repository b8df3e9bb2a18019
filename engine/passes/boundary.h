// The ops that convert to and from quantized numbers at a model's ends.

#ifndef GRAFT_ENGINE_PASSES_BOUNDARY_H_
#define GRAFT_ENGINE_PASSES_BOUNDARY_H_

#include "absl/status/status.h"
#include "graft/runtime/ir/graph.h"

namespace graft {

// Whether the value is an argument of a public function, or one returns it.
bool IsModelInput(Value value);
bool IsModelOutput(Value value);

// Whether an op gives the numbers of its one operand in another element type.
using IsConversion = bool (*)(Op);

// Removes the conversions of inputs to quantized numbers, and of those to
// outputs. An input stays if it is used in more than one type.
absl::Status StripBoundary(Graph& graph, IsConversion converts);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_BOUNDARY_H_
