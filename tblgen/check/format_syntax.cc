#include "graft/tblgen/check/format_syntax.h"

#include "graft/tblgen/records/text.h"
#include "llvm/Support/SaveAndRestore.h"

namespace graft::tblgen {
namespace {

using Elements = std::vector<FormatElement>;

class FormatParser {
 public:
  FormatParser(StringRef format, Reporter& reporter)
      : rest_(format), reporter_(reporter) {}

  std::optional<Elements> Parse() {
    Elements elements = ParseSequence();
    if (!rest_.empty()) Fail("a literal, a $name or a directive");
    if (failed_) return std::nullopt;
    return elements;
  }

 private:
  static constexpr int kMaxDepth = 32;

  void Fail(StringRef expected) {
    if (!std::exchange(failed_, true)) {
      reporter_.Error(Cat("its assemblyFormat needs ", expected,
                          rest_.empty()
                              ? " at its end"
                              : " at '" + OneLine(rest_.take_front(24)) + "'"));
    }
    rest_ = {};
  }
  bool Accept(StringRef token) {
    rest_ = rest_.ltrim();
    return rest_.consume_front(token);
  }
  void Expect(StringRef token) {
    if (!Accept(token)) Fail(Cat("'", token, "'"));
  }
  std::string Name(bool with_dashes = false) {
    const StringRef name = rest_.take_while([&](char c) {
      return llvm::isAlnum(c) || c == '_' || (with_dashes && c == '-');
    });
    rest_ = rest_.drop_front(name.size());
    if (name.empty()) Fail("a name");
    return name.str();
  }
  std::string UpTo(char quote) {
    std::string text;
    while (!rest_.empty() && rest_[0] != quote) {
      if (quote == '"') rest_.consume_front("\\");
      text += rest_.take_front();
      rest_ = rest_.substr(1);
    }
    Expect(StringRef(&quote, 1));
    return text;
  }

  Elements ParseSequence() {
    Elements elements;
    for (rest_ = rest_.ltrim();
         !rest_.empty() && !StringRef(")|,").contains(rest_[0]);
         rest_ = rest_.ltrim()) {
      FormatElement element = ParseElement();
      const bool is_space =
          element.kind == FormatElement::kLiteral &&
          (StringRef(element.text).trim().empty() || element.text == "\\n");
      if (!is_space) elements.push_back(std::move(element));
    }
    return elements;
  }

  FormatElement ParseElement() {
    const llvm::SaveAndRestore depth(depth_, depth_ + 1);
    if (depth_ > kMaxDepth) Fail("fewer brackets");
    FormatElement element = ParseUnanchored();
    element.is_anchor = Accept("^");
    return element;
  }

  FormatElement ParseUnanchored() {
    if (Accept("`")) return {FormatElement::kLiteral, UpTo('`')};
    if (Accept("\"")) return {FormatElement::kCpp, UpTo('"')};
    if (Accept("$")) return {FormatElement::kVariable, Name()};
    if (Accept("(")) return ParseGroup();
    FormatElement element = {FormatElement::kDirective, Name(true)};
    if (element.text == "oilist") return ParseClauses();
    if (element.text == "custom") {
      Expect("<");
      element = {FormatElement::kCustom, Name()};
      Expect(">");
    } else if (!llvm::is_contained(
                   {"type", "functional-type", "qualified", "ref", "struct"},
                   StringRef(element.text))) {
      return element;
    }
    Expect("(");
    if (Accept(")")) return element;
    do {
      element.parts.push_back(ParseElement());
    } while (Accept(","));
    Expect(")");
    return element;
  }

  FormatElement ParseGroup() {
    FormatElement group = {FormatElement::kGroup, "", ParseSequence()};
    Expect(")");
    if (Accept(":")) {
      Expect("(");
      group.otherwise = ParseSequence();
      Expect(")");
    }
    Expect("?");
    return group;
  }

  FormatElement ParseClauses() {
    FormatElement list = {FormatElement::kClauses};
    Expect("(");
    do {
      list.parts.push_back({FormatElement::kGroup, "", ParseSequence()});
    } while (Accept("|"));
    Expect(")");
    return list;
  }

  StringRef rest_;
  Reporter& reporter_;
  int depth_ = 0;
  bool failed_ = false;
};

}  // namespace

std::optional<std::vector<FormatElement>> ParseFormat(StringRef format,
                                                      Reporter& reporter) {
  return FormatParser(format, reporter).Parse();
}

}  // namespace graft::tblgen
