// What --tfl-convert runs.

#ifndef GRAFT_ENGINE_TOOLS_TFLITE_CONVERSION_H_
#define GRAFT_ENGINE_TOOLS_TFLITE_CONVERSION_H_

#include <vector>

#include "graft/engine/driver/pass.h"

namespace graft {

// From a TensorFlow graph or a SavedModel to optimized builtins.
std::vector<Pass> TfliteConversion();
// Those of --tfl-legalize-stablehlo, which stop short of optimizing.
std::vector<Pass> StablehloLegalization();
// Gives the text of a SavedModel the signatures of its .tflite file, and leaves
// its arithmetic as it is.
absl::Status FreezeIfSavedModel(Graph& graph);

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_TFLITE_CONVERSION_H_
