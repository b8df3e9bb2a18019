#include "graft/engine/text/attr_parser.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "graft/engine/text/form_parser.h"
#include "graft/engine/text/number_literal.h"

namespace graft::text {
namespace {

bool IsCarriedKeyword(std::string_view word) {
  return word == "dense_resource" || word == "sparse" || word == "affine_map" ||
         word == "affine_set" || word == "strided" || word == "distinct" ||
         word == "loc";
}

}  // namespace

Attr AttrParser::Parse() {
  const Scanner::Nested nested(in_);
  switch (const char c = in_.Peek()) {
    case '[':
      return ParseArray();
    case '{':
      return ParseDict();
    case '"':
      return ParseString();
    case '@':
      return ParseSymbol();
    case '#':
      return ParseDialectAttr();
    case '(':
    case '!':
      return Attr::OfType(types_.Parse());
    default:
      return IsDigit(c) || c == '-' ? ParseNumber() : ParseBuiltin();
  }
}

Attr AttrParser::ParseArray() {
  std::vector<Attr> elements;
  in_.Expect("[");
  in_.ReadList("]", [&] { elements.push_back(Parse()); });
  return Attr::Array(context_, elements);
}

Attr AttrParser::ParseDict() {
  const char* start = in_.Next();
  if (const Attr known = dicts_.Accept(in_)) return known;
  const size_t expanded = aliases_.bytes_expanded();
  const Attr dict = ParseNewDict();
  if (in_.ok() && aliases_.bytes_expanded() == expanded) {
    dicts_.Insert(in_.Since(start), dict);
  }
  return dict;
}

Attr AttrParser::ParseNewDict() {
  std::vector<NamedAttr> entries;
  std::vector<std::pair<uint32_t, const char*>> names;
  in_.Expect("{");
  in_.ReadList("}", [&] {
    const char* at = in_.Next();
    const Attr name = Attr::String(context_, in_.ReadName("an attribute name"));
    names.emplace_back(name.storage()->id, at);
    entries.push_back(
        {name, in_.Accept(" = ") ? Parse() : Attr::Unit(context_)});
  });
  std::sort(names.begin(), names.end());
  for (size_t i = 1; i < names.size(); ++i) {
    if (names[i].first != names[i - 1].first) continue;
    in_.Fail(names[i].second, "this attribute is given twice");
  }
  if (!in_.ok()) entries.clear();
  return Attr::Dict(context_, entries);
}

Attr AttrParser::ParseString() {
  const char* start = in_.position();
  const Attr string = Attr::String(context_, in_.ReadString());
  const std::string_view text = in_.Since(start);
  const Type type = ParseOptionalType();
  return type ? Attr::Opaque(context_, text, type) : string;
}

Attr AttrParser::ParseNumber() {
  const char* start = in_.position();
  const NumberLiteral number(in_);
  const std::string_view text = in_.Since(start);
  Type type = ParseOptionalType();
  if (!type) type = Type::Get(context_, number.default_kind());
  const TypeKind kind = type.kind();
  if (IsFloat(kind)) return Attr::FloatFromBits(type, number.ToBits(kind));
  if (IsInteger(kind)) {
    return Attr::Int(type, static_cast<int64_t>(number.ToBits(kind)));
  }
  if (kind != TypeKind::kOpaque) {
    in_.Fail(start, "a number cannot have type ", Quote(type.text()));
  }
  return in_.ok() ? Attr::Opaque(context_, text, type) : StandIn();
}

std::string_view AttrParser::ParseSymbolName() {
  in_.Expect("@");
  // Unlike an attribute's name, it may be empty.
  return in_.Peek() == '"' ? in_.ReadString() : in_.ReadName("a symbol name");
}

Attr AttrParser::ParseSymbol() {
  const char* start = in_.position();
  const Attr symbol = Attr::Symbol(context_, ParseSymbolName());
  if (!in_.rest().starts_with("::")) return symbol;
  while (in_.AcceptExactly("::")) ParseSymbolName();
  return Carry(start);
}

Attr AttrParser::ParseDialectAttr() {
  const char* start = in_.position();
  in_.Skip(1);
  in_.ReadSuffix();
  if (!in_.ok()) return StandIn();
  const std::string_view name = in_.Since(start);
  if (IsAlias(name)) return aliases_.Expand(name, [&] { return Parse(); });
  if (const Attr defined = ParseDefined(name)) return defined;
  if (*in_.position() == '<') in_.SkipBrackets(/*raw=*/true);
  return Carry(start);
}

// `#my.mode<...>`, or `#my<mode ...>`.
Attr AttrParser::ParseDefined(std::string_view name) {
  const char* after_name = in_.position();
  std::string full(name.substr(1));
  const bool is_inside =
      full.find('.') == std::string::npos && in_.AcceptExactly("<");
  if (is_inside) (full += '.') += in_.ReadIdentifier();
  const DialectAttrDef* def = context_.FindAttrDef(full);
  if (def == nullptr) {
    in_.Seek(after_name);
    return {};
  }
  const Attr attr = FormParser(in_, *this).ParseAttr(*def, name.data());
  if (is_inside) in_.Expect(">");
  return attr;
}

std::string AttrParser::ReadBrackets() {
  const char* start = in_.Next();
  if (*start != '<') in_.FailExpecting("'<'");
  in_.SkipBrackets(/*raw=*/true);
  return in_.ok() ? aliases_.Standalone(in_.Since(start)) : "";
}

bool AttrParser::IsKeyword(std::string_view word) {
  return word == "dense" || word == "array" || word == "unit" ||
         word == "true" || word == "false" || TypeParser::IsKeyword(word) ||
         (word != "loc" && IsCarriedKeyword(word));
}

Attr AttrParser::ParseBuiltin() {
  const std::string_view word = in_.ReadIdentifier();
  const char* start = word.data();
  if (word == "dense") return ParseDense(start);
  if (word == "array") return ParseDenseArray(start);
  if (word == "unit") return Attr::Unit(context_);
  if (word == "true" || word == "false") {
    return Attr::Bool(context_, word == "true");
  }
  if (TypeParser::IsKeyword(word)) {
    in_.Seek(start);
    return Attr::OfType(types_.Parse());
  }
  if (word.empty()) in_.FailExpecting("an attribute value");
  if (!IsCarriedKeyword(word)) {
    in_.Fail(start, "unknown attribute value ", Quote(word));
  }
  if (word == "distinct" && in_.Peek() == '[') in_.SkipBrackets(/*raw=*/false);
  const char bracket = word == "loc" ? '(' : '<';
  if (in_.Peek() != bracket) in_.FailExpecting(Quote({&bracket, 1}));
  in_.SkipBrackets(/*raw=*/false);
  // Only constants have a type. After the others, a colon is a custom form's.
  if (word == "dense_resource" || word == "sparse" || !in_.ok())
    return Carry(start);
  return Attr::Opaque(context_, aliases_.Standalone(in_.Since(start)));
}

Type AttrParser::ParseOptionalType() {
  const char* start = in_.position();
  if (in_.Accept(" : ")) return types_.Parse();
  in_.Seek(start);
  return {};
}

Attr AttrParser::Carry(const char* start) {
  const std::string text = aliases_.Standalone(in_.Since(start));
  const Type type = ParseOptionalType();
  return in_.ok() ? Attr::Opaque(context_, text, type) : StandIn();
}

}  // namespace graft::text
