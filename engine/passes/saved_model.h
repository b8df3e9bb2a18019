// Turns the functions of a SavedModel into those of a .tflite file.

#ifndef GRAFT_ENGINE_PASSES_SAVED_MODEL_H_
#define GRAFT_ENGINE_PASSES_SAVED_MODEL_H_

#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "graft/runtime/ir/graph.h"

namespace graft {

// The names of the ops that may take a variable for their first operand.
struct VariableOps {
  // They give it, or its value.
  std::string_view identity;
  std::string_view read;
  // They read it, and take its value just as well.
  std::vector<std::string_view> readers;
};

// Makes a constant of each variable that is bound to an argument, which goes.
// Any other use of one is an error. Calls must have been inlined.
absl::Status FreezeVariables(Graph& graph, const VariableOps& names);

// Gives each input and output of an exported function the key that TensorFlow
// gives it in a signature, and a tensor of that name.
void NameExportedPorts(Graph& graph);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_SAVED_MODEL_H_
