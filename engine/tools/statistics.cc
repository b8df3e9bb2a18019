#include "graft/engine/tools/statistics.h"

#include <algorithm>
#include <ctime>
#include <utility>
#include <vector>

#include "absl/strings/str_format.h"
#include "graft/engine/io/json.h"

namespace graft {

double Stopwatch::Now() {
  timespec time;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) * 1e3 +
         static_cast<double>(time.tv_nsec) / 1e6;
}

void Statistics::Size::Add(const Graph& graph, bool in_detail) {
  ops += graph.num_ops();
  if (!in_detail) return;
  for (const OpKind& kind : CountOpsByKind(graph)) {
    ops_by_kind[std::string(kind.first.name())] += kind.count;
  }
  cost += EstimateCost(graph);
}

std::string Statistics::ToText() const {
  std::vector<std::pair<std::string, int64_t>> fired(report.fired.begin(),
                                                     report.fired.end());
  std::ranges::stable_sort(fired, std::greater(),
                           &std::pair<std::string, int64_t>::second);
  std::string text = fired.empty() ? "No rule fired.\n" : "Rules that fired\n";
  for (const auto& [name, count] : fired) {
    absl::StrAppendFormat(&text, "  %-40s %12d\n", name, count);
  }

  std::map<std::string, std::pair<int64_t, int64_t>> kinds;
  for (const auto& [name, count] : before.ops_by_kind)
    kinds[name].first = count;
  for (const auto& [name, count] : after.ops_by_kind)
    kinds[name].second = count;
  absl::StrAppendFormat(&text, "%-42s %12s %12s\n", "Ops", "before", "after");
  for (const auto& [name, counts] : kinds) {
    absl::StrAppendFormat(&text, "  %-40s %12d %12d\n", name, counts.first,
                          counts.second);
  }
  absl::StrAppendFormat(&text, "  %-40s %12d %12d\n", "total", before.ops,
                        after.ops);
  absl::StrAppendFormat(&text, "%-42s %12.0f %12.0f\n", "Multiply-adds",
                        before.cost.multiply_adds, after.cost.multiply_adds);
  absl::StrAppendFormat(&text, "%-42s %12.0f %12.0f\n",
                        "Bytes read and written", before.cost.bytes,
                        after.cost.bytes);
  absl::StrAppendFormat(&text, "%-42s %12d %12d\n", "Ops outside XNNPACK",
                        before.cost.ops_left, after.cost.ops_left);
  absl::StrAppendFormat(
      &text, "CPU time: read %.2f ms, rewrite %.2f ms, write %.2f ms\n",
      parse_ms, rewrite_ms, print_ms);
  return text;
}

std::string Statistics::ToJson() const {
  std::string rules;
  for (const auto& [name, count] : report.fired) {
    absl::StrAppendFormat(&rules, "%s\n    %s: %d", rules.empty() ? "" : ",",
                          JsonString(name), count);
  }
  return absl::StrFormat(
      "{\n"
      "  \"parse_ms\": %.4f,\n"
      "  \"rewrite_ms\": %.4f,\n"
      "  \"print_ms\": %.4f,\n"
      "  \"ops_before\": %d,\n"
      "  \"ops_after\": %d,\n"
      "  \"rules\": {%s%s}\n"
      "}\n",
      parse_ms, rewrite_ms, print_ms, before.ops, after.ops, rules,
      rules.empty() ? "" : "\n  ");
}

}  // namespace graft
