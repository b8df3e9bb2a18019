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

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_TFLITE_CONVERSION_H_
