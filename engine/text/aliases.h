// The names that `#a = ...` and `!t = ...` define. An alias is replaced by its
// definition wherever it is used, so the IR knows none but those of locations.
#ifndef GRAFT_ENGINE_TEXT_ALIASES_H_
#define GRAFT_ENGINE_TEXT_ALIASES_H_

#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "graft/engine/text/scanner.h"

namespace graft::text {

class Aliases {
 public:
  explicit Aliases(Scanner& in);

  // `name` includes its `#` or `!`. Both lie in the source.
  void Define(std::string_view name, std::string_view definition);
  // Fails unless `name` is defined as a location.
  void RequireLocation(std::string_view name);

  // Calls `parse` with the cursor at the definition of `name`.
  template <class Parse>
  auto Expand(std::string_view name, const Parse& parse) {
    const char* resume = in_.position();
    in_.Seek(Use(name).data());
    const auto result = parse();
    in_.Seek(resume);
    return result;
  }

  // A piece of the source in a form that stands alone: with aliases replaced,
  // and with line feeds for its line ends.
  enum Kept : uint8_t { kKeepNone, kKeepLocations };
  std::string Standalone(std::string_view text, Kept kept = kKeepNone);

  // Grows with each use of an alias.
  size_t bytes_expanded() const { return bytes_expanded_; }

 private:
  void Require(std::string_view name);
  std::string_view Use(std::string_view name);
  void AppendExpanded(std::string_view text, Kept kept, std::string& out);

  Scanner& in_;
  std::unordered_map<std::string_view, std::string_view> definitions_;
  // Names in carried text that were no alias there, and so must not become one.
  std::unordered_set<std::string_view> left_as_text_;
  size_t bytes_expanded_ = 0;
  // Aliases of aliases can double in size with each line.
  const size_t max_bytes_expanded_;
};

// Whether `name`, which lies in a source, is an alias and not a dialect's type
// or attribute.
bool IsAlias(std::string_view name);

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_ALIASES_H_
