#include "graft/runtime/ir/spacing.h"

#include "absl/strings/ascii.h"

namespace graft {
namespace {

bool IsInWord(char c) {
  return absl::ascii_isalnum(c) || c == '_' || c == '$' || c == '.';
}

// Of the string in quotes that `text` starts with.
size_t QuotedSize(std::string_view text) {
  size_t size = 1;
  while (size < text.size() && text[size] != '"') {
    size += text[size] == '\\' ? 2 : 1;
  }
  return size + 1;
}

}  // namespace

std::string WithoutSpaces(std::string_view text) {
  std::string kept;
  bool after_blank = false;
  while (!text.empty()) {
    const char c = text.front();
    const std::string_view piece =
        text.substr(0, c == '"' ? QuotedSize(text) : 1);
    text.remove_prefix(piece.size());
    if (after_blank && IsInWord(c) && !kept.empty() && IsInWord(kept.back())) {
      kept += ' ';
    }
    after_blank = absl::ascii_isspace(c);
    if (!after_blank) kept += piece;
  }
  return kept;
}

bool SameButForSpaces(std::string_view a, std::string_view b) {
  return a == b || WithoutSpaces(a) == WithoutSpaces(b);
}

}  // namespace graft
