// The classes of characters in MLIR's grammar.
#ifndef GRAFT_ENGINE_TEXT_CHARACTERS_H_
#define GRAFT_ENGINE_TEXT_CHARACTERS_H_

#include <array>
#include <cstdint>
#include <string_view>

namespace graft::text {

class CharacterSet {
 public:
  constexpr explicit CharacterSet(std::string_view members) { Add(members); }
  constexpr CharacterSet(const CharacterSet& base, std::string_view more)
      : members_(base.members_) {
    Add(more);
  }

  constexpr bool operator()(char c) const {
    return members_[static_cast<uint8_t>(c)];
  }

 private:
  constexpr void Add(std::string_view members) {
    for (char c : members) members_[static_cast<uint8_t>(c)] = true;
  }

  std::array<bool, 256> members_ = {};
};

constexpr bool IsDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool EndsLine(char c) { return c == '\n' || c == '\r'; }
inline constexpr CharacterSet IsBlank(" \t\r\n");
inline constexpr CharacterSet IsHexDigit("0123456789abcdefABCDEF");
inline constexpr CharacterSet StartsIdentifier(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_");
inline constexpr CharacterSet ContinuesIdentifier(StartsIdentifier,
                                                  "0123456789$.");
// Of the name after `%`, `^`, `#` or `!`.
inline constexpr CharacterSet ContinuesSuffix(ContinuesIdentifier, "-");

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_CHARACTERS_H_
