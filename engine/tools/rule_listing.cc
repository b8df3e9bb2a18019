#include "graft/engine/tools/rule_listing.h"

#include <set>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"

namespace graft {
namespace {

// In the order of Fidelity.
constexpr const char* kFidelities[] = {"exact", "rounding", "fast-math"};

std::string Heading(const Pass& pass) {
  std::string heading;
  for (const RuleSet* set : pass.rule_sets) {
    absl::StrAppendFormat(&heading, "%s:%s%s\n", set->name,
                          *set->summary == '\0' ? "" : " ", set->summary);
  }
  return heading;
}

}  // namespace

absl::StatusOr<std::string> RuleListing(Span<Pass> passes, RuleChoice choice) {
  choice.fast_math = true;
  const absl::StatusOr<std::vector<RuleInfo>> all = ListRules(passes, choice);
  if (!all.ok()) return all.status();
  std::string text;
  size_t next = 0;
  for (const Pass& pass : passes) {
    // The forms of one rule, such as those for several ops, often read alike.
    std::set<std::string> lines;
    for (size_t left = ListRules({&pass, 1})->size(); left > 0; --left) {
      const RuleInfo& rule = (*all)[next++];
      if (!rule.enabled) continue;
      std::string line =
          absl::StrFormat("  %-36s %-9s  %s", std::string(rule.name),
                          kFidelities[static_cast<int>(rule.fidelity)],
                          std::string(rule.summary));
      absl::StripTrailingAsciiWhitespace(&line);
      lines.insert(std::move(line));
    }
    if (!lines.empty()) text += Heading(pass);
    for (const std::string& line : lines) (text += line) += '\n';
  }
  return text;
}

}  // namespace graft
