#include "graft/tblgen/emit/code.h"

#include "llvm/Support/Format.h"

namespace graft::tblgen {
namespace {

// Print turns it into a `#line` that returns to the generated file.
constexpr llvm::StringLiteral kEndOfSnippet = "#line __LINE__";

bool IsKeyword(StringRef word) {
  static constexpr llvm::StringLiteral kWords =
      " alignas alignof and and_eq asm assert auto bitand bitor bool break "
      "case catch char"
      " char16_t char32_t char8_t class co_await co_return co_yield compl "
      "concept const"
      " const_cast consteval constexpr constinit continue decltype default "
      "delete do double"
      " dynamic_cast else enum errno explicit export extern false float for "
      "friend goto graft"
      " if inline int int64_t linux long mutable namespace new noexcept not "
      "not_eq nullptr"
      " operator or or_eq private protected public register reinterpret_cast "
      "requires return"
      " short signed sizeof static static_assert static_cast std struct switch "
      "template this"
      " thread_local throw true try typedef typeid typename typeof union unix "
      "unsigned using"
      " virtual void volatile wchar_t while xor xor_eq ";
  return kWords.contains(Cat(" ", word, " "));
}

}  // namespace

void Code::Add(StringRef lines) {
  do {
    const auto [line, rest] = lines.split('\n');
    if (!line.empty() && !line.starts_with("#")) text_.append(indent_, ' ');
    text_.append(line.data(), line.size());
    text_ += '\n';
    lines = rest;
  } while (!lines.empty());
}

void Code::Comment(StringRef text, StringRef margin) {
  std::string line = OneLine(text);
  // A backslash at its end would make the next line a comment too.
  if (StringRef(line).ends_with("\\") || StringRef(line).ends_with("?\?/"))
    line += " .";
  std::erase(line, '\0');
  Line(margin, "// ", line);
}

void Code::Statement(
    const std::string& before, const Snippet& snippet,
    llvm::function_ref<std::string(const Snippet::Piece&)> substitute,
    const std::string& after) {
  std::string cpp = Join(snippet.pieces, "", [&](const Snippet::Piece& piece) {
    return piece.kind == Snippet::Piece::kText ? piece.text : substitute(piece);
  });
  std::erase(cpp, '\0');
  Line("#line ", std::max(snippet.position.line, 1U), " ",
       Quote(snippet.position.path));
  // Its last line may end in a comment.
  Line(before, cpp, StringRef(cpp).contains("//") ? "\n" : "", after);
  Line(kEndOfSnippet);
}

void Code::Append(const Code& other) {
  if (!other.empty()) Add(other.text_);
}

std::string Code::Table(StringRef type, const std::string& name,
                        const std::vector<std::string>& rows) {
  if (rows.empty()) return "{}";
  Open("constexpr ", type, " ", name, "[] =");
  for (const std::string& row : rows) Line(row, ",");
  Close(";");
  return name;
}

std::string Code::PackedTable(StringRef type, const std::string& name,
                              const std::vector<std::string>& rows) {
  return Table(type, name, Pack(rows, ", "));
}

std::vector<std::string> Pack(llvm::ArrayRef<std::string> items,
                              StringRef separator) {
  constexpr size_t kWidth = 156;
  std::vector<std::string> lines;
  for (const std::string& item : items) {
    if (lines.empty() || lines.back().size() + item.size() > kWidth)
      lines.push_back(item);
    else
      lines.back() += Cat(separator, item);
  }
  return lines;
}

void Code::Print(StringRef file_name, llvm::raw_ostream& out) const {
  int number = 0;
  for (const StringRef line : llvm::split(StringRef(text_).rtrim('\n'), '\n')) {
    ++number;
    if (line == kEndOfSnippet)
      out << "#line " << number + 1 << " " << Quote(file_name) << "\n";
    else
      out << line << "\n";
  }
}

std::string Quote(StringRef text) {
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\' || (c == '?' && quoted.back() == '?'))
      quoted += '\\';
    if (llvm::isPrint(c))
      quoted += c;
    else
      quoted += Cat(llvm::format("\\%03o", static_cast<unsigned char>(c)));
  }
  return quoted + '"';
}

std::string Identifier(StringRef text) {
  std::string name = text.empty() || llvm::isDigit(text[0]) ? "_" : "";
  for (const char c : text) name += llvm::isAlnum(c) ? c : '_';
  return name;
}

bool IsNamespace(StringRef name) {
  return llvm::all_of(llvm::split(name, "::"), [](StringRef part) {
    return Identifier(part) == part && (part == "graft" || !IsKeyword(part));
  });
}

Names::Names(std::initializer_list<StringRef> taken) {
  for (const StringRef name : taken) uses_[name] = 1;
}

std::string Names::Take(StringRef wanted, StringRef suffix) {
  const std::string stem = Identifier(wanted);
  const std::string first = stem + suffix.str();
  std::string name = first;
  while (IsKeyword(name) || !uses_.try_emplace(name, 1).second) {
    name = Cat(stem, llvm::isDigit(stem.back()) ? "_" : "", ++uses_[first],
               suffix);
  }
  return name;
}

std::string Names::TakeLocal(StringRef wanted) {
  wanted = wanted.ltrim('_');
  if (wanted.empty()) return Take("v");
  return Take(llvm::isUpper(wanted[0]) ? Cat("v", wanted) : wanted.str());
}

}  // namespace graft::tblgen
