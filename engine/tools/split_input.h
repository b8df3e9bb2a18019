// --split-input-file: cuts a text into graphs at its `// -----` lines.

#ifndef GRAFT_ENGINE_TOOLS_SPLIT_INPUT_H_
#define GRAFT_ENGINE_TOOLS_SPLIT_INPUT_H_

#include <memory>
#include <string_view>
#include <vector>

#include "graft/runtime/ir/source.h"

namespace graft {

inline constexpr std::string_view kSplitMarker = "// -----";

// The pieces keep the file's name and its line numbers.
std::vector<std::shared_ptr<const Source>> SplitInput(const Source& source);

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_SPLIT_INPUT_H_
