// Stores sparse weights with their zeros. They are sealed from rules.

#ifndef GRAFT_ENGINE_PASSES_DENSIFY_H_
#define GRAFT_ENGINE_PASSES_DENSIFY_H_

#include "absl/status/status.h"
#include "graft/engine/tflite/encoding.h"
#include "graft/runtime/ir/graph.h"

namespace graft {

// Puts a constant in place of each DENSIFY of a sparse tensor from a file.
absl::Status FoldDensify(Graph& graph, const tflite::Encoding& encoding);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_DENSIFY_H_
