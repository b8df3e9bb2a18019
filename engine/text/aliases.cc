#include "graft/engine/text/aliases.h"

#include <algorithm>

namespace graft::text {
namespace {

// Aliases may expand to this many bytes, plus this many times the text's size.
constexpr size_t kAliasAllowance = size_t{4} << 20;
constexpr size_t kMaxAliasGrowth = 32;

bool IsLocation(std::string_view definition) {
  return definition.starts_with("loc");
}

}  // namespace

bool IsAlias(std::string_view name) {
  return name.find('.') == std::string_view::npos &&
         name.data()[name.size()] != '<';
}

Aliases::Aliases(Scanner& in)
    : in_(in),
      max_bytes_expanded_(kAliasAllowance +
                          kMaxAliasGrowth * in.source().bytes().size()) {}

void Aliases::Define(std::string_view name, std::string_view definition) {
  if (!definitions_.emplace(name, definition).second) {
    in_.Fail(name.data(), "redefinition of alias ", Quote(name));
  }
  if (const auto use = left_as_text_.find(name); use != left_as_text_.end()) {
    in_.Fail(use->data(), "alias ", Quote(name),
             " is used before it is defined");
  }
}

void Aliases::Require(std::string_view name) {
  if (!definitions_.contains(name)) {
    in_.Fail(name.data(), "undefined alias ", Quote(name));
  }
}

void Aliases::RequireLocation(std::string_view name) {
  Require(name);
  if (in_.ok() && !IsLocation(definitions_[name])) {
    in_.Fail(name.data(), Quote(name), " is not a location");
  }
}

std::string_view Aliases::Use(std::string_view name) {
  Require(name);
  if (!in_.ok()) return {};
  const std::string_view definition = definitions_[name];
  bytes_expanded_ += definition.size();
  if (bytes_expanded_ > max_bytes_expanded_) {
    in_.Fail(name.data(), "aliases expand past the limit of ",
             std::to_string(max_bytes_expanded_), " bytes for this file");
  }
  return definition;
}

std::string Aliases::Standalone(std::string_view text, Kept kept) {
  std::string result;
  AppendExpanded(text, kept, result);
  return result;
}

void Aliases::AppendExpanded(std::string_view text, Kept kept,
                             std::string& out) {
  bool in_string = false;
  for (const char* at = text.begin(); at < text.end() && in_.ok(); ++at) {
    if (in_string && *at == '\\') {
      out += *at++;
    } else if (*at == '"') {
      in_string = !in_string;
    } else if (!in_string && *at == '\r') {
      if (at[1] != '\n') out += '\n';
      continue;
    } else if (!in_string && (*at == '#' || *at == '!')) {
      const std::string_view name(
          at, std::find_if_not(at + 1, text.end(), ContinuesSuffix));
      const auto found = definitions_.find(name);
      if (IsAlias(name) && found == definitions_.end() && kept == kKeepNone) {
        left_as_text_.insert(name);
      }
      if (IsAlias(name) && found != definitions_.end() &&
          !(kept == kKeepLocations && IsLocation(found->second))) {
        const Scanner::Nested nested(in_);
        AppendExpanded(Use(name), kept, out);
        at = name.end() - 1;
        continue;
      }
    }
    out += *at;
  }
}

}  // namespace graft::text
