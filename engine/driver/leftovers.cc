#include "graft/engine/driver/leftovers.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "graft/engine/driver/census.h"
#include "graft/engine/driver/rule_choice.h"

namespace graft::driver {

std::optional<Diagnostic> FindLeftovers(const Graph& graph,
                                        const RuleSet& set) {
  if (*set.removes == '\0') return {};
  const std::vector<std::string> globs = absl::StrSplit(set.removes, ' ');
  std::string list;
  int64_t total = 0;
  Op first;
  for (const OpKind& kind : CountOpsByKind(graph)) {
    const auto names_it = [&](const std::string& glob) {
      return MatchesGlob(glob, kind.first.name());
    };
    if (std::ranges::none_of(globs, names_it)) continue;
    if (!first) first = kind.first;
    absl::StrAppend(&list, total > 0 ? ", " : "",
                    std::string(kind.first.name()), " (", kind.count, ")");
    total += kind.count;
  }
  if (total == 0) return {};
  return graph.Diagnose(
      first.location(), Severity::kWarning,
      absl::StrCat(total, total == 1 ? " op remains" : " ops remain", " that ",
                   set.name, " could not remove: ", list));
}

}  // namespace graft::driver
