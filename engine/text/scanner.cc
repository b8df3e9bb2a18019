#include "graft/engine/text/scanner.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "graft/runtime/ir/limits.h"

namespace graft::text {
namespace {

constexpr std::string_view kOpeners = "<([{";
constexpr std::string_view kClosers = ">)]}";
constexpr CharacterSet MattersInBrackets({"<([{>)]}\"/\0", 11});

}  // namespace

Scanner::Nested::Nested(Scanner& scanner, bool counts)
    : scanner_(scanner), outer_depth_(scanner.depth_) {
  if (counts && ++scanner.depth_ > kMaxNesting) scanner.FailNesting();
}

Scanner::Scanner(const Source& source)
    : cursor_(source.text().data()),
      end_(cursor_ + source.text().size()),
      released_(cursor_),
      source_(source) {}

void Scanner::SkipComments() {
  while (AcceptExactly("//")) {
    cursor_ = std::find_if(cursor_, end_, EndsLine);
    while (IsBlank(*cursor_)) ++cursor_;
  }
}

void Scanner::ExpectToken(std::string_view token) {
  Next();
  if (!AcceptExactly(token)) FailExpecting(Quote(token));
}

bool Scanner::AcceptKeyword(std::string_view word) {
  return Peek() == word[0] && rest().starts_with(word) &&
         !ContinuesIdentifier(cursor_[word.size()]) && AcceptExactly(word);
}

std::string_view Scanner::ReadIdentifier() {
  const char* start = Next();
  const char* end = start;
  if (StartsIdentifier(*end)) {
    while (ContinuesIdentifier(*end)) ++end;
  }
  cursor_ = end;
  return Since(start);
}

std::string_view Scanner::ReadSuffix() {
  const char* start = cursor_;
  const char* end = std::find_if_not(start, end_, ContinuesSuffix);
  if (end == start) {
    Fail(start, "expected a name");
    return {};
  }
  cursor_ = end;
  return Since(start);
}

void Scanner::SkipString() {
  const char* start = cursor_;
  for (const char* at = start + 1; at < end_ && !EndsLine(*at); ++at) {
    if (*at == '"') return Seek(at + 1);
    if (*at == '\\') ++at;
  }
  Fail(start, "this string is not closed on its line");
}

std::string_view Scanner::ReadString() {
  const char* start = Next();
  if (*start != '"') FailExpecting("a string");
  SkipString();
  if (!ok()) return {};
  const std::string_view text(start + 1, cursor_ - 1);
  if (text.find('\\') == std::string_view::npos) return text;
  unescaped_.clear();
  for (const char* at = text.begin(); at < text.end(); ++at) {
    if (*at != '\\') {
      unescaped_ += *at;
    } else if (size_t i = std::string_view("\"\\nt").find(at[1]); i < 4) {
      unescaped_ += "\"\\\n\t"[i];
      ++at;
    } else if (uint8_t byte = 0;
               std::from_chars(at + 1, at + 3, byte, 16).ptr == at + 3) {
      unescaped_ += static_cast<char>(byte);
      at += 2;
    } else {
      Fail(at, R"(unknown escape; use \", \\, \n, \t or two hex digits)");
      return {};
    }
  }
  return unescaped_;
}

std::string_view Scanner::ReadName(std::string_view what) {
  const std::string_view name = Peek() == '"' ? ReadString() : ReadIdentifier();
  if (name.empty()) FailExpecting(what);
  return name;
}

int64_t Scanner::ReadInteger(std::string_view what) {
  int64_t value = 0;
  const auto [end, error] = std::from_chars(Next(), end_, value);
  if (error == std::errc::invalid_argument) FailExpecting(what);
  if (error == std::errc::result_out_of_range) {
    Fail(cursor_, "this number is past the limit of 64 bits");
  }
  Seek(end);
  return value;
}

void Scanner::SkipBrackets(bool raw) {
  const char* start = cursor_;
  std::string closers;
  do {
    const char* at = cursor_;
    while (!MattersInBrackets(*at)) ++at;
    cursor_ = at;
    if (at == end_) return Fail(start, "this bracket is never closed");
    if (*at == '"') {
      SkipString();
    } else if (!raw && at[0] == '/' && at[1] == '/') {
      SkipComments();
    } else if (size_t i = kOpeners.find(*at); i < kOpeners.size()) {
      // The `<=` of an affine set opens nothing.
      if (*at != '<' || at[1] != '=' || at == start) closers += kClosers[i];
      if (depth_ + closers.size() > kMaxNesting) return FailNesting();
      ++cursor_;
    } else if (*at == closers.back() && (*at != '>' || at[-1] != '-')) {
      closers.pop_back();
      ++cursor_;
    } else if (*at == '>' || *at == '/') {
      ++cursor_;
    } else {
      return Fail(at, "expected ", Quote({&closers.back(), 1}));
    }
  } while (!closers.empty());
}

void Scanner::Release() {
  source_.Release(Since(released_));
  released_ = cursor_;
}

void Scanner::Fail(Diagnostic error) {
  if (ok()) error_ = std::move(error);
  cursor_ = end_;
}

void Scanner::FailWith(const char* at,
                       std::initializer_list<std::string_view> parts) {
  if (!ok()) return;
  std::string message;
  for (std::string_view part : parts) message += part;
  Fail(Diagnostic::At(source_, OffsetOf(at), Severity::kError, message));
}

void Scanner::FailExpecting(std::string_view what) {
  if (!ok()) return;
  const char* at = Next();
  // What is missing at the end of a line belongs there, not on the next line.
  const char* before = at;
  while (before > source_.text().data() && IsBlank(before[-1])) --before;
  const std::string_view read(source_.text().data(), before);
  const bool after_comment =
      read.find("//", read.rfind('\n') + 1) != std::string_view::npos;
  if (!read.empty() && !after_comment && std::find(before, at, '\n') != at) {
    at = before;
  }
  Fail(at, "expected ", what, AtEnd() ? ", but the file ends" : "");
}

void Scanner::FailNesting() {
  Fail(cursor_, "nesting is deeper than the limit of ",
       std::to_string(kMaxNesting));
}

std::string Count(int64_t count, std::string_view noun) {
  return (std::to_string(count) + ' ').append(noun) + (count == 1 ? "" : "s");
}

std::string Quote(std::string_view text) {
  constexpr size_t kKept = 60;
  std::string quoted = "'";
  if (text.size() > 3 * kKept) {
    quoted.append(text.substr(0, kKept)).append("...");
    text = text.substr(text.size() - kKept);
  }
  return quoted.append(text) + "'";
}

}  // namespace graft::text
