// The part of FormParser that reads attributes, by the syntax of their kinds.
#include <algorithm>
#include <string>

#include "absl/strings/str_split.h"
#include "graft/engine/text/form_parser.h"
#include "graft/engine/text/number_literal.h"

namespace graft::text {
namespace {

const EnumCase* FindCase(const AttrSyntax& syntax, std::string_view text) {
  const EnumCase* found =
      std::ranges::find(syntax.cases, text, &EnumCase::text);
  return found != syntax.cases.end() ? found : nullptr;
}

char SeparatorOf(const AttrSyntax& syntax) {
  return syntax.text.find('|') != std::string_view::npos ? '|' : ',';
}

}  // namespace

Attr FormParser::ReadAs(const AttrSyntax& syntax) {
  Context& context = builder().context();
  const auto integer = [&](int64_t value) {
    return Attr::Int(Type::Get(context, syntax.type),
                     ExtendInteger(syntax.type, value));
  };
  if (syntax.kind == AttrSyntax::kDialect) return ReadDialectAttr(syntax.text);
  // An alias may stand for any of them.
  if (in_.Peek() == '#' && syntax.kind != AttrSyntax::kBareList) {
    return ReadAttr();
  }
  switch (syntax.kind) {
    case AttrSyntax::kNumber: {
      const auto bits =
          static_cast<int64_t>(NumberLiteral(in_).ToBits(syntax.type));
      return IsFloat(syntax.type)
                 ? Attr::FloatFromBits(Type::Get(context, syntax.type), bits)
                 : integer(bits);
    }
    case AttrSyntax::kNumbers:
      return in_.Peek() == 'a' ? ReadAttr()
                               : attr_parser_.ParseNumbers(syntax.type);
    case AttrSyntax::kString:
      return Attr::String(context, in_.ReadString());
    case AttrSyntax::kSymbolName:
      return Attr::String(context, attr_parser_.ParseSymbolName());
    case AttrSyntax::kCaseText:
      return Attr::String(context, ReadCase(syntax).text);
    case AttrSyntax::kCaseNumber:
      return integer(ReadCase(syntax).value);
    case AttrSyntax::kFlags:
      return integer(ReadFlags(syntax));
    case AttrSyntax::kBareList:
      return ReadBareList(syntax);
    default:
      return ReadAttr();
  }
}

bool FormParser::Starts(const AttrSyntax& syntax) {
  const char c = in_.Peek();
  switch (syntax.kind) {
    case AttrSyntax::kNumber:
      return IsDigit(c) || (c == '-' && in_.position()[1] != '>') ||
             PeekName() == "true" || PeekName() == "false";
    case AttrSyntax::kNumbers:
      return c == '[' || PeekName() == "array";
    case AttrSyntax::kString:
      return c == '"';
    case AttrSyntax::kSymbolName:
      return c == '@';
    case AttrSyntax::kCaseText:
    case AttrSyntax::kCaseNumber:
    case AttrSyntax::kFlags:
      return c == '"' || FindCase(syntax, PeekName()) != nullptr;
    case AttrSyntax::kBareList:
      return Starts(*syntax.element);
    case AttrSyntax::kDialect: {
      const DialectAttrDef* def = builder().context().FindAttrDef(syntax.text);
      if (c == '#' || def == nullptr) return c == '#' || c == '<';
      // A definition may start with an attribute of its own kind.
      const Scanner::Nested nested(in_);
      return in_.ok() && !def->steps.empty() && Starts(def->steps[0]);
    }
    default:
      return StartsAnyAttr();
  }
}

bool FormParser::StartsAnyAttr() {
  static constexpr CharacterSet kOpens("[{\"@#(!-0123456789");
  if (kOpens(in_.Peek())) return !in_.rest().starts_with("->");
  return AttrParser::IsKeyword(PeekName());
}

Attr FormParser::ReadDialectAttr(std::string_view name) {
  const char* at = in_.Next();
  if (*at == '#') return attr_parser_.ParseDialectAttr();
  if (const DialectAttrDef* def = builder().context().FindAttrDef(name)) {
    return FormParser(in_, attr_parser_).ParseAttr(*def, at);
  }
  return Attr::Opaque(builder().context(),
                      ("#" + std::string(name)) + attr_parser_.ReadBrackets());
}

const EnumCase& FormParser::ReadCase(const AttrSyntax& syntax) {
  const char* at = in_.Next();
  const EnumCase* found =
      FindCase(syntax, *at == '"' ? in_.ReadString() : in_.ReadIdentifier());
  if (found != nullptr) return *found;
  FailCase(at, syntax);
  return syntax.cases[0];
}

int64_t FormParser::ReadFlags(const AttrSyntax& syntax) {
  const char* at = in_.Next();
  int64_t flags = 0;
  if (*at != '"') {
    do {
      flags |= ReadCase(syntax).value;
    } while (AcceptBefore(SeparatorOf(syntax), [&] { return Starts(syntax); }));
    return flags;
  }
  for (absl::string_view word :
       absl::StrSplit(std::string(in_.ReadString()), SeparatorOf(syntax))) {
    word = absl::StripAsciiWhitespace(word);
    const EnumCase* found = FindCase(syntax, {word.data(), word.size()});
    if (found == nullptr) FailCase(at, syntax);
    flags |= found != nullptr ? found->value : 0;
  }
  return flags;
}

void FormParser::FailCase(const char* at, const AttrSyntax& syntax) {
  std::string cases;
  for (const EnumCase& each : syntax.cases) {
    (cases += cases.empty() ? "" : ", ") += each.text;
  }
  in_.Fail(at, "expected one of ", cases);
}

Attr FormParser::ReadBareList(const AttrSyntax& syntax) {
  const auto starts = [&] { return Starts(*syntax.element); };
  std::vector<Attr> elements;
  std::string bytes;
  for (bool more = starts(); more; more = AcceptBefore(',', starts)) {
    const Attr element = elements.emplace_back(ReadAs(*syntax.element));
    bytes.append(reinterpret_cast<const char*>(&element.storage()->number),
                 ByteWidth(syntax.type));
  }
  return syntax.type != TypeKind::kNone
             ? Dense::Array(builder().GetType(syntax.type), bytes)
             : Attr::Array(builder().context(), elements);
}

}  // namespace graft::text
