#include "graft/tblgen/model/snippet.h"

#include "graft/tblgen/records/text.h"

namespace graft::tblgen {

using Piece = Snippet::Piece;

bool Snippet::Uses(Piece::Kind kind) const {
  return llvm::any_of(pieces,
                      [&](const Piece& piece) { return piece.kind == kind; });
}

bool Snippet::UsesArgument(size_t index) const {
  return llvm::any_of(pieces, [&](const Piece& piece) {
    return piece.kind == Piece::kArgument && piece.argument == index;
  });
}

Snippet ParseSnippet(StringRef cpp, Position position,
                     const Placeholders& placeholders, Reporter& reporter) {
  Snippet snippet = {{}, std::move(position)};
  std::vector<Piece>& pieces = snippet.pieces;
  const std::vector<std::string>& names = placeholders.names;
  for (StringRef rest = cpp.trim(); !rest.empty();) {
    const StringRef text = rest.take_until([](char c) { return c == '$'; });
    pieces.push_back({Piece::kText, text.str()});
    rest = rest.drop_front(text.size());
    if (!rest.consume_front("$")) break;
    const StringRef word =
        rest.take_while([](char c) { return llvm::isAlnum(c) || c == '_'; });
    rest = rest.drop_front(word.size());

    size_t index = 0;
    const bool numbered = !word.getAsInteger(10, index);
    if (word.empty()) {
      rest.consume_front("$");
      pieces.push_back({Piece::kText, "$"});
    } else if (word == "_builder") {
      pieces.push_back({Piece::kBuilder});
    } else if (word == "_loc" && placeholders.has_location) {
      pieces.push_back({Piece::kLocation});
    } else if (numbered && index <= placeholders.num_numbered &&
               rest.consume_front("...")) {
      for (size_t i = index; i < placeholders.num_numbered; ++i) {
        if (i > index) pieces.push_back({Piece::kText, ", "});
        pieces.push_back({Piece::kArgument, "", i});
      }
    } else if (numbered && index < placeholders.num_numbered) {
      pieces.push_back({Piece::kArgument, "", index});
    } else if (const auto name = llvm::find(names, word); name != names.end()) {
      pieces.push_back(
          {Piece::kArgument, "", static_cast<size_t>(name - names.begin())});
    } else {
      reporter.Error(Cat("'$", word, "' stands for nothing in \"", OneLine(cpp),
                         "\", which is given ",
                         Count(placeholders.num_numbered, "argument")));
    }
  }
  return snippet;
}

}  // namespace graft::tblgen
