// C++ that a .td file supplies, cut at its placeholders.

#ifndef GRAFT_TBLGEN_MODEL_SNIPPET_H_
#define GRAFT_TBLGEN_MODEL_SNIPPET_H_

#include <optional>
#include <string>
#include <vector>

#include "graft/tblgen/records/sources.h"

namespace graft::tblgen {

struct Snippet {
  struct Piece {
    enum Kind : uint8_t { kText, kArgument, kBuilder, kLocation };
    Kind kind;
    std::string text = {};
    size_t argument = 0;
  };

  bool Uses(Piece::Kind kind) const;
  bool UsesArgument(size_t index) const;

  std::vector<Piece> pieces;
  Position position;
};

// What a snippet may refer to, besides `$_builder`.
struct Placeholders {
  // Of each argument, or empty.
  std::vector<std::string> names;
  // The first so many are also `$0`, `$1`...
  size_t num_numbered;
  bool has_location = false;
};

// Reports each placeholder that stands for nothing.
Snippet ParseSnippet(StringRef cpp, Position position,
                     const Placeholders& placeholders, Reporter& reporter);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_MODEL_SNIPPET_H_
