// What graft-opt and graft-check are made of.

#ifndef GRAFT_ENGINE_TOOLS_TFLITE_TOOL_H_
#define GRAFT_ENGINE_TOOLS_TFLITE_TOOL_H_

#include <string>

#include "graft/engine/tools/tool.h"

namespace graft {

// The tf and tfl ops, their rule sets, and the .tflite format. A team's own
// tool can start from this and add to it.
Tool TfliteTool(std::string name);

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_TFLITE_TOOL_H_
