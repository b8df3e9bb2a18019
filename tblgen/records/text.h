// Builds the strings of messages and of generated code.

#ifndef GRAFT_TBLGEN_RECORDS_TEXT_H_
#define GRAFT_TBLGEN_RECORDS_TEXT_H_

#include <string>

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace graft::tblgen {

template <class... Parts>
std::string Cat(const Parts&... parts) {
  std::string text;
  llvm::raw_string_ostream out(text);
  (out << ... << parts);
  return text;
}

template <class Range, class Spell>
std::string Join(const Range& items, llvm::StringRef separator, Spell spell) {
  std::string text;
  llvm::ListSeparator before(separator);
  for (const auto& item : items)
    text += Cat(llvm::StringRef(before), spell(item));
  return text;
}

// "1 result", "2 results".
inline std::string Count(size_t number, llvm::StringRef noun) {
  return Cat(number, " ", noun, number == 1 ? "" : "s");
}

// The name of which `misspelt` is likely a slip, or an empty one.
template <class Range>
llvm::StringRef Nearest(llvm::StringRef misspelt, const Range& names) {
  llvm::StringRef nearest;
  size_t least =
      std::min(std::max<size_t>(2, misspelt.size() / 3) + 1, misspelt.size());
  for (const std::string& name : names) {
    if (const size_t distance = misspelt.edit_distance_insensitive(name);
        distance < least) {
      least = distance;
      nearest = name;
    }
  }
  return nearest;
}

// With a single space for each run of white space.
inline std::string OneLine(llvm::StringRef text) {
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(text, words);
  return llvm::join(words, " ");
}

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_RECORDS_TEXT_H_
