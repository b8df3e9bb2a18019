#include "graft/engine/loader/depfile.h"

#include <algorithm>

namespace graft {

std::vector<std::string> ParseDepfile(std::string_view text) {
  std::vector<std::string> words(1);
  for (size_t i = 0; i < text.size(); ++i) {
    const std::string_view pair = text.substr(i, 2);
    if (pair == "\\ " || pair == "\\\t" || pair == "\\#" || pair == "$$") {
      words.back() += text[++i];
    } else if (pair == "\\\n" || text[i] == ' ' || text[i] == '\n') {
      words.emplace_back();
    } else {
      words.back() += text[i];
    }
  }
  std::erase(words, "");
  const auto target = std::ranges::find_if(
      words, [](const std::string& word) { return word.ends_with(':'); });
  if (target == words.end()) return {};
  return {target + 1, words.end()};
}

}  // namespace graft
