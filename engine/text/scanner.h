// A cursor over MLIR text. It makes no tokens: a parser asks for what it
// expects, and text that is spaced as printers space it costs one comparison.
//
// Errors are sticky. The first one is kept and moves the cursor to the end for
// good, where every loop stops, so a parser checks ok() only before it builds
// something from what it has read.
#ifndef GRAFT_ENGINE_TEXT_SCANNER_H_
#define GRAFT_ENGINE_TEXT_SCANNER_H_

#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "graft/engine/text/characters.h"
#include "graft/runtime/ir/source.h"

namespace graft::text {

// For loops that keep their own cursor: takes exactly `literal` at `at`.
template <size_t N>
[[gnu::always_inline]] inline bool Take(const char*& at,
                                        const char (&literal)[N]) {
  if (std::memcmp(at, literal, N - 1) != 0) return false;
  at += N - 1;
  return true;
}

class Scanner {
 public:
  // Counts one level toward kMaxNesting while it lives.
  class Nested {
   public:
    explicit Nested(Scanner& scanner, bool counts = true);
    Nested(const Nested&) = delete;
    ~Nested() { scanner_.depth_ = outer_depth_; }

   private:
    Scanner& scanner_;
    int outer_depth_;
  };

  explicit Scanner(const Source& source);

  const Source& source() const { return source_; }
  // Source::kPadding bytes may be read from here.
  const char* position() const { return cursor_; }
  size_t OffsetOf(const char* at) const { return at - source_.bytes().data(); }
  std::string_view rest() const { return {cursor_, end_}; }
  std::string_view Since(const char* start) const { return {start, cursor_}; }
  // Passes over bytes that the caller has just looked at.
  void Skip(size_t size) { cursor_ += size; }
  void Seek(const char* at) { cursor_ = ok() ? at : end_; }

  // Skips blanks and comments, and gives the place of what follows.
  const char* Next() {
    while (IsBlank(*cursor_)) ++cursor_;
    if (*cursor_ == '/') SkipComments();
    return cursor_;
  }
  char Peek() { return *Next(); }
  bool AtEnd() { return Next() == end_; }

  // Takes exactly these bytes, with nothing before them.
  template <size_t N>
  bool AcceptExactly(const char (&literal)[N]) {
    return Take(cursor_, literal);
  }
  bool AcceptExactly(std::string_view text) { return TakeText(cursor_, text); }
  // Takes `text` at a cursor of the caller's.
  bool TakeText(const char*& at, std::string_view text) const {
    if (text.size() > static_cast<size_t>(end_ - at) ||
        std::memcmp(at, text.data(), text.size()) != 0) {
      return false;
    }
    at += text.size();
    return true;
  }
  // Takes one token. Blanks around it in `literal` are its usual spacing, which
  // is tried first; any other spacing will do.
  template <size_t N>
  bool Accept(const char (&literal)[N]) {
    if (AcceptExactly(literal)) return true;
    const std::string_view token = Trim({literal, N - 1});
    return Peek() == token[0] && AcceptExactly(token);
  }
  template <size_t N>
  void Expect(const char (&literal)[N]) {
    if (!AcceptExactly(literal)) ExpectToken(Trim({literal, N - 1}));
  }
  bool AcceptKeyword(std::string_view word);

  // Calls `read` for each item of a list that is separated by commas, and takes
  // the bracket that closes it.
  template <class Read>
  [[gnu::always_inline]] void ReadList(const char (&close)[2],
                                       const Read& read) {
    if (Accept(close)) return;
    do {
      read();
      if (AcceptExactly(close)) return;
    } while (Accept(", "));
    if (!Accept(close)) FailExpecting(std::string("',' or '") + close + "'");
  }

  // Such as `func.func`. Empty if there is none.
  std::string_view ReadIdentifier();
  // What follows `%`, `^`, `#` or `!` with no blank between.
  std::string_view ReadSuffix();
  // A string in quotes, without its escapes. Valid until the next call.
  std::string_view ReadString();
  // An identifier or a string.
  std::string_view ReadName(std::string_view what);
  // In decimal, with an optional minus sign.
  int64_t ReadInteger(std::string_view what);

  // Passes over the bracket at the cursor and all up to its partner. What is
  // inside a dialect's brackets is raw, and has no comments.
  void SkipBrackets(bool raw);
  void SkipString();

  // Lets the text behind the cursor leave memory, once there is enough of it.
  void ReleaseBehind() {
    if (cursor_ - released_ > kReleaseStep) Release();
  }
  // Exempts the text behind the cursor from that, as it will be read again.
  void KeepBehind() { released_ = cursor_; }

  bool ok() const { return !error_.has_value(); }
  const Diagnostic& error() const { return *error_; }
  template <class... Parts>
  void Fail(const char* at, const Parts&... parts) {
    FailWith(at, {parts...});
  }
  void Fail(Diagnostic error);
  // "expected `what`", where the next token is or was due.
  void FailExpecting(std::string_view what);

 private:
  static constexpr ptrdiff_t kReleaseStep = ptrdiff_t{512} << 10;

  static constexpr std::string_view Trim(std::string_view literal) {
    if (literal.starts_with(' ')) literal.remove_prefix(1);
    if (literal.ends_with(' ')) literal.remove_suffix(1);
    return literal;
  }
  void ExpectToken(std::string_view token);
  void SkipComments();
  [[gnu::cold]] void FailWith(const char* at,
                              std::initializer_list<std::string_view> parts);
  void FailNesting();
  void Release();

  const char* cursor_;
  const char* const end_;
  const char* released_;
  const Source& source_;
  int depth_ = 0;
  std::string unescaped_;
  std::optional<Diagnostic> error_;
};

// Such as "1 result" or "2 results".
std::string Count(int64_t count, std::string_view noun);
// `text` in quotes for a message, with the middle left out if it is long.
std::string Quote(std::string_view text);

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_SCANNER_H_
