// What --summary says of a model.

#ifndef GRAFT_ENGINE_TOOLS_TFLITE_SUMMARY_H_
#define GRAFT_ENGINE_TOOLS_TFLITE_SUMMARY_H_

#include <string>

#include "graft/runtime/ir/graph.h"

namespace graft {

// Its signatures, inputs and outputs, its ops with their versions, its size and
// cost, and which targets it fits.
std::string SummarizeModel(const Graph& graph);

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_TFLITE_SUMMARY_H_
