// Compares the text of types and attributes without regard to spaces.
#ifndef GRAFT_RUNTIME_IR_SPACING_H_
#define GRAFT_RUNTIME_IR_SPACING_H_

#include <string>
#include <string_view>

namespace graft {

// `text` with no blanks but those in strings, and one between two words.
std::string WithoutSpaces(std::string_view text);

bool SameButForSpaces(std::string_view a, std::string_view b);

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_SPACING_H_
