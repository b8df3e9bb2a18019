#include "graft/engine/tools/split_input.h"

#include <algorithm>

namespace graft {
namespace {

// Blanks and further dashes may surround the marker.
bool IsMarker(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  return line.starts_with(kSplitMarker) &&
         line.find_first_not_of("- \t\r", kSplitMarker.size()) == line.npos;
}

}  // namespace

std::vector<std::shared_ptr<const Source>> SplitInput(const Source& source) {
  const std::string_view text = source.text();
  std::vector<std::shared_ptr<const Source>> pieces;
  size_t start = 0;
  int64_t first_line = 1;
  const auto cut = [&](size_t end) {
    pieces.push_back(Source::FromBytes(text.substr(start, end - start),
                                       source.name(), first_line));
  };
  int64_t line = 1;
  for (size_t at = 0; at < text.size(); ++line) {
    const size_t end = std::min(text.find('\n', at), text.size());
    if (IsMarker(text.substr(at, end - at))) {
      cut(at);
      start = std::min(end + 1, text.size());
      first_line = line + 1;
    }
    at = end + 1;
  }
  cut(text.size());
  return pieces;
}

}  // namespace graft
