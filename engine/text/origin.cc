#include "graft/engine/text/origin.h"

#include <string_view>

#include "graft/runtime/ir/limits.h"

namespace graft::text {
namespace {

// The rest of the line that defines the alias with which `text` starts.
std::string_view DefinitionOf(std::string_view text, std::string_view aliases) {
  const std::string start =
      std::string(text.substr(0, text.find_first_of(" ,)]"))) + " = ";
  const size_t found = aliases.find(start);
  if (found == std::string_view::npos) return {};
  aliases.remove_prefix(found + start.size());
  return aliases.substr(0, aliases.find('\n'));
}

}  // namespace

std::string OriginOf(const Graph& graph, Location location) {
  std::string_view text = graph.TextOf(location);
  // An alias may be defined by itself.
  for (int step = 0; step < kMaxNesting; ++step) {
    const size_t start = text.find_first_of("\"#");
    if (start == std::string_view::npos) break;
    if (text[start] == '#') {
      text = DefinitionOf(text.substr(start), graph.preamble);
      continue;
    }
    const size_t end = text.find('"', start + 1);
    if (end == std::string_view::npos) break;
    const std::string_view name = text.substr(start + 1, end - start - 1);
    text.remove_prefix(end + 1);
    if (text.starts_with(':')) {
      return std::string(name).append(
          text.substr(0, text.find_first_not_of("0123456789", 1)));
    }
  }
  return "";
}

}  // namespace graft::text
