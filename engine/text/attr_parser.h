// Parses attributes. One that Graft has no use for is carried as its text.
#ifndef GRAFT_ENGINE_TEXT_ATTR_PARSER_H_
#define GRAFT_ENGINE_TEXT_ATTR_PARSER_H_

#include <string>
#include <string_view>

#include "graft/engine/text/aliases.h"
#include "graft/engine/text/scanner.h"
#include "graft/engine/text/text_cache.h"
#include "graft/engine/text/type_parser.h"
#include "graft/runtime/ir/builder.h"

namespace graft::text {

// No result is null: after an error it is a stand-in.
class AttrParser {
 public:
  AttrParser(Context& context, Scanner& in)
      : context_(context),
        builder_(context),
        in_(in),
        aliases_(in),
        types_(context, in, aliases_) {}

  Attr Parse();
  // `{name = value, flag}`
  Attr ParseDict();
  // The dictionary at `at`, if the same text was parsed before.
  Attr TakeKnownDict(const char*& at) { return dicts_.Take(in_, at); }
  // `@name`, as a string. Valid until the scanner reads another.
  std::string_view ParseSymbolName();
  // From `#` on.
  Attr ParseDialectAttr();
  // `[1, 2]`, as a dense array. This one is in dense_parser.cc.
  Dense ParseNumbers(TypeKind kind);
  // `<...>` as text, for what a form writes without its name.
  std::string ReadBrackets();
  // Whether an attribute can start with this identifier.
  static bool IsKeyword(std::string_view word);

  Builder& builder() { return builder_; }
  TypeParser& types() { return types_; }
  Aliases& aliases() { return aliases_; }
  // Whether a constant refers to the source, which must then outlive it.
  bool refers_to_source() const { return refers_to_source_; }

 private:
  Attr ParseArray();
  Attr ParseNewDict();
  Attr ParseString();
  Attr ParseNumber();
  Attr ParseSymbol();
  // Null, with the cursor unmoved, if no AttrDef has the name.
  Attr ParseDefined(std::string_view name);
  Attr ParseBuiltin();
  // The text since `start` and the type that may follow, as an opaque
  // attribute.
  Attr Carry(const char* start);
  // ` : type`, or null with the cursor unmoved.
  Type ParseOptionalType();
  Attr StandIn() const { return Attr::Unit(context_); }

  // These are in dense_parser.cc. The cursor is at the `<` after the keyword
  // that is at `start`.
  Attr ParseDense(const char* start);
  Attr ParseDenseArray(const char* start);
  Attr FromHex(Type type, std::string_view digits);
  Attr FromElements(Type type);
  Attr FromBytes(Type type, std::string bytes);

  Context& context_;
  Builder builder_;
  Scanner& in_;
  Aliases aliases_;
  TypeParser types_;
  TextCache<Attr, '}'> dicts_;
  TextCache<Dense, ']'> number_lists_;
  bool refers_to_source_ = false;
};

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_ATTR_PARSER_H_
