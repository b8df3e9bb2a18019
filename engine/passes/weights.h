// --weights: makes constants of the arguments that stand for weights.

#ifndef GRAFT_ENGINE_PASSES_WEIGHTS_H_
#define GRAFT_ENGINE_PASSES_WEIGHTS_H_

#include <memory>

#include "absl/status/status.h"
#include "graft/runtime/ir/graph.h"

namespace graft {

// An argument of a public function that is located at `params['a']['b']`
// becomes the tensor `a.b` of a safetensors file. Floats are converted to the
// argument's type. Large tensors stay in the file until they are written.
absl::Status BindWeights(Graph& graph,
                         const std::shared_ptr<const Source>& file);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_WEIGHTS_H_
