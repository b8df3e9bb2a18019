// Writes C++. Whatever came from a .td file passes through here, so that text
// stays text.

#ifndef GRAFT_TBLGEN_EMIT_CODE_H_
#define GRAFT_TBLGEN_EMIT_CODE_H_

#include <string>
#include <vector>

#include "graft/tblgen/model/snippet.h"
#include "graft/tblgen/records/text.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringMap.h"

namespace graft::tblgen {

class Code {
 public:
  template <class... Parts>
  void Line(const Parts&... parts) {
    Add(Cat("", parts...));
  }
  // A line that ends in `{`, with what follows indented.
  template <class... Parts>
  void Open(const Parts&... parts) {
    Line(parts..., sizeof...(parts) == 0 ? "{" : " {");
    indent_ += 2;
  }
  void Close(StringRef suffix = "") {
    indent_ -= 2;
    Line("}", suffix);
  }
  // `} else {`, and the like.
  void Reopen(const std::string& head) {
    indent_ -= 2;
    Open("} ", head);
  }
  // A line that stands out to the left, as `case 1:` does.
  void Label(const std::string& label) {
    indent_ -= 2;
    Line(label);
    indent_ += 2;
  }
  void Comment(StringRef text, StringRef margin = "");
  // A statement that holds a snippet. The compiler reports it at the .td line.
  void Statement(
      const std::string& before, const Snippet& snippet,
      llvm::function_ref<std::string(const Snippet::Piece&)> substitute,
      const std::string& after);
  void Append(const Code& other);
  // `constexpr type name[] = {rows};`. Gives what initializes a Span of it.
  std::string Table(StringRef type, const std::string& name,
                    const std::vector<std::string>& rows);
  // The same, with as many rows on a line as fit.
  std::string PackedTable(StringRef type, const std::string& name,
                          const std::vector<std::string>& rows);

  bool empty() const { return text_.empty(); }
  const std::string& text() const { return text_; }
  // The whole file, whose name is for the compiler's messages.
  void Print(StringRef file_name, llvm::raw_ostream& out) const;

 private:
  void Add(StringRef lines);

  std::string text_;
  int indent_ = 0;
};

// Joins the items into lines of a modest width.
std::vector<std::string> Pack(llvm::ArrayRef<std::string> items,
                              StringRef separator);

// A string literal.
std::string Quote(StringRef text);

// `text`, with `_` for what an identifier cannot hold.
std::string Identifier(StringRef text);

bool IsNamespace(StringRef name);

// Gives out identifiers that differ from one another and from keywords.
class Names {
 public:
  Names(std::initializer_list<StringRef> taken = {});
  std::string Take(StringRef wanted, StringRef suffix = "");
  // For a variable: it does not hide a type or a function.
  std::string TakeLocal(StringRef wanted);

 private:
  llvm::StringMap<int> uses_;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_CODE_H_
