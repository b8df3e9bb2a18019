// Parses types. One that Graft has no use for is carried as its text.
#ifndef GRAFT_ENGINE_TEXT_TYPE_PARSER_H_
#define GRAFT_ENGINE_TEXT_TYPE_PARSER_H_

#include <optional>
#include <string_view>
#include <vector>

#include "graft/engine/text/aliases.h"
#include "graft/engine/text/scanner.h"
#include "graft/engine/text/text_cache.h"
#include "graft/runtime/ir/type.h"

namespace graft::text {

// No result is null: after an error it is a stand-in.
class TypeParser {
 public:
  TypeParser(Context& context, Scanner& in, Aliases& aliases)
      : context_(context), in_(in), aliases_(aliases) {}

  Type Parse() {
    const Type known = known_.Accept(in_);
    return known ? known : ParseNew();
  }
  // Quicker when the text spells `likely`.
  Type Parse(Type likely) {
    const char* end = in_.position();
    // More may follow the text of a function or of a dialect's type.
    if (likely.kind() >= TypeKind::kFunction ||
        !in_.TakeText(end, likely.text()) || ContinuesIdentifier(*end)) {
      return Parse();
    }
    in_.Skip(likely.text().size());
    return likely;
  }
  // What follows `->`: one type, or a list in parentheses. Appends to `types`.
  void ParseResults(std::vector<Type>& types) {
    if (in_.Peek() != '(') return types.push_back(Parse());
    ParseList(types);
  }

  // Whether a type that starts with this identifier is built into MLIR.
  static bool IsKeyword(std::string_view word);

 private:
  Type ParseNew();
  void ParseList(std::vector<Type>& types);
  Type ParseFunction();
  Type ParseBuiltin();
  Type ParseDialectType();
  // For these two, `start` is where the type starts, and the cursor is at `<`.
  Type ParseShaped(TypeKind kind, const char* start);
  Type ParseQuantized(const char* start);
  Ints ParseShape(TypeKind kind);
  void ParseScales(Quantization& quantization, std::vector<double>& scales,
                   std::vector<int64_t>& zero_points);
  // The text from `start` to the partner of `bracket`, as an opaque type.
  Type Carry(const char* start, const char* bracket);
  Type StandIn() const { return Type::Get(context_, TypeKind::kNone); }

  Context& context_;
  Scanner& in_;
  Aliases& aliases_;
  TextCache<Type, '>'> known_;  // Those that end in brackets.
};

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_TYPE_PARSER_H_
