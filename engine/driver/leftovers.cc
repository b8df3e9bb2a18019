#include "graft/engine/driver/leftovers.h"

#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "graft/engine/driver/census.h"
#include "graft/engine/driver/rule_choice.h"
#include "graft/engine/text/origin.h"
#include "graft/runtime/ir/builder.h"

namespace graft::driver {

std::optional<Diagnostic> FindLeftovers(const Graph& graph,
                                        const RuleSet& set) {
  if (*set.removes == '\0' && set.removes_where == nullptr) return {};
  const std::vector<std::string> globs = absl::StrSplit(set.removes, ' ');
  Builder builder(graph.context());
  std::vector<std::optional<bool>> is_named;  // By OpInfo::id.
  const auto is_left_over = [&](Op op) {
    // Any spelling of a constant will do, and a terminator goes with its op.
    if (op.Has(kConstantLike) || op.Has(kTerminator)) return false;
    if (op.info().id >= is_named.size()) is_named.resize(op.info().id + 1);
    std::optional<bool>& named = is_named[op.info().id];
    if (!named) named = MatchesAny(globs, op.name());
    return *named ||
           (set.removes_where != nullptr && set.removes_where(builder, op));
  };
  std::string list;
  int64_t total = 0;
  Op first;
  for (const OpKind& kind : CountOpsByKind(graph, is_left_over)) {
    if (!first) first = kind.first;
    absl::StrAppend(&list, total > 0 ? ", " : "",
                    std::string(kind.first.name()), " (", kind.count, ")");
    total += kind.count;
  }
  if (total == 0) return {};
  const std::string origin = text::OriginOf(graph, first.location());
  if (!origin.empty()) absl::StrAppend(&list, "; this one is from ", origin);
  return graph.Diagnose(
      first.location(), Severity::kWarning,
      absl::StrCat(total, total == 1 ? " op remains" : " ops remain", " that ",
                   set.name, " ", set.failure, ": ", list));
}

}  // namespace graft::driver
