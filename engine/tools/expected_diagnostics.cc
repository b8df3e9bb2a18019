#include "graft/engine/tools/expected_diagnostics.h"

#include <regex.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace graft {
namespace {

constexpr std::string_view kMarker = "expected-";
// In the order of Severity.
constexpr std::string_view kSeverities[] = {"error", "warning", "remark",
                                            "note"};

struct Expectation {
  size_t offset;
  int64_t own_line;
  Severity severity = Severity::kError;
  bool is_regex = false;
  std::string_view place = {};  // What follows the `@`.
  std::string_view text = {};
};

std::string NameOf(Severity severity) {
  return std::string(kSeverities[static_cast<int>(severity)]);
}

bool Consume(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

void SkipBlanks(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
}

std::optional<Expectation> ParseExpectation(const Source& source,
                                            size_t offset) {
  const Source::Position position = source.Locate(offset);
  std::string_view rest =
      position.line_text.substr(position.column - 1 + kMarker.size());
  const auto* severity = std::ranges::find_if(
      kSeverities, [&](std::string_view name) { return Consume(rest, name); });
  if (severity == std::end(kSeverities)) return {};
  Expectation expected = {offset, position.line,
                          static_cast<Severity>(severity - kSeverities)};
  expected.is_regex = Consume(rest, "-re");
  SkipBlanks(rest);
  if (Consume(rest, "@")) {
    expected.place = rest.substr(0, rest.find_first_of(" \t{"));
    rest.remove_prefix(expected.place.size());
    SkipBlanks(rest);
  }
  if (!Consume(rest, "{{") || rest.rfind("}}") == rest.npos) return {};
  expected.text = rest.substr(0, rest.rfind("}}"));
  return expected;
}

std::vector<Expectation> FindExpectations(const Source& source) {
  std::vector<Expectation> all;
  const std::string_view bytes = source.bytes();
  for (size_t at = 0; (at = bytes.find(kMarker, at)) != bytes.npos; ++at) {
    if (auto expected = ParseExpectation(source, at)) all.push_back(*expected);
  }
  return all;
}

// `above` and `below` mean the nearest line that expects nothing itself.
int64_t TargetLine(const std::vector<Expectation>& all, int64_t index) {
  std::string_view place = all[index].place;
  int64_t line = all[index].own_line;
  if (place == "unknown") return 0;
  if (place == "above" || place == "below") {
    const int step = place == "above" ? -1 : 1;
    for (; index >= 0 && index < std::ssize(all) && all[index].own_line == line;
         index += step) {
      line += step;
    }
    return line;
  }
  Consume(place, "+");
  int distance = 0;
  std::from_chars(place.data(), place.data() + place.size(), distance);
  return line + distance;
}

// In `text`, only what stands between {{ and }} is a regular expression.
bool MatchesRegex(std::string_view text, const std::string& message) {
  std::string pattern;
  for (bool inside = false; !text.empty();) {
    if (Consume(text, inside ? "}}" : "{{")) {
      inside = !inside;
      pattern += inside ? '(' : ')';
      continue;
    }
    constexpr std::string_view kSpecial = "()[]{}^$.|*+?\\";
    if (!inside && kSpecial.find(text[0]) != kSpecial.npos) pattern += '\\';
    pattern += text[0];
    text.remove_prefix(1);
  }
  regex_t regex;
  if (regcomp(&regex, pattern.c_str(), REG_EXTENDED | REG_NOSUB) != 0) {
    return false;
  }
  const bool matches = regexec(&regex, message.c_str(), 0, nullptr, 0) == 0;
  regfree(&regex);
  return matches;
}

bool Meets(const Diagnostic& diagnostic, const Expectation& expected) {
  if (diagnostic.severity != expected.severity) return false;
  if (expected.is_regex) return MatchesRegex(expected.text, diagnostic.message);
  return diagnostic.message.find(expected.text) != std::string::npos;
}

}  // namespace

std::vector<Diagnostic> CompareWithExpected(
    const Source& source, const std::vector<Diagnostic>& diagnostics) {
  const std::vector<Expectation> all = FindExpectations(source);
  std::multimap<int64_t, Expectation> unmet;
  for (int64_t i = 0; i < std::ssize(all); ++i) {
    unmet.emplace(TargetLine(all, i), all[i]);
  }

  std::vector<Diagnostic> faults;
  for (const Diagnostic& diagnostic : diagnostics) {
    const auto [first, last] = unmet.equal_range(diagnostic.line);
    const auto met = std::find_if(first, last, [&](const auto& entry) {
      return Meets(diagnostic, entry.second);
    });
    if (met != last) {
      unmet.erase(met);
      continue;
    }
    Diagnostic& fault = faults.emplace_back(diagnostic);
    fault.message =
        "unexpected " + NameOf(fault.severity) + ": " + fault.message;
    fault.severity = Severity::kError;
  }
  for (const auto& [line, expected] : unmet) {
    faults.push_back(Diagnostic::At(source, expected.offset, Severity::kError,
                                    "expected " + NameOf(expected.severity) +
                                        " \"" + std::string(expected.text) +
                                        "\" was not produced"));
  }
  return faults;
}

}  // namespace graft
