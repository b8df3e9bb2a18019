#include "graft/engine/tools/opt_options.h"

#include <algorithm>

#include "absl/strings/str_join.h"
#include "graft/engine/tools/graph_file.h"
#include "graft/engine/tools/rule_flags.h"

namespace graft {

void OptOptions::AddFlags(const Tool& tool, CommandLine& command_line) {
  command_line.Add("list-rules",
                   "List the chosen rules, or with no rule set those of all.",
                   &list_rules);

  command_line.Add("ignore-target=A,B",
                   "Do not hold rules to these targets, such as tfl-gpu.",
                   AppendGlobs(ignored_targets));

  command_line.Section("Output");
  command_line.Add(
      "o=OUT", "Write there, and not to standard output. It may be the input.",
      &output);
  const std::vector<std::string> formats = FormatNames(tool);
  command_line.Add(
      "emit=" + absl::StrJoin(formats, "|"),
      "The format to write. By default, the extension of OUT, or else mlir.",
      [this, formats](std::string_view value) {
        format = value;
        if (std::ranges::count(formats, value) != 0) return absl::OkStatus();
        return absl::InvalidArgumentError("'" + format + "' is not one of " +
                                          absl::StrJoin(formats, ", "));
      });
  if (tool.summarize != nullptr) {
    command_line.Add("summary",
                     "Print the result's ends, ops, size and targets. The "
                     "model itself is then written only with -o.",
                     &summary);
  }
  command_line.Add("mlir-print-op-generic",
                   "Write module, func and constants in the generic form too.",
                   &print.generic);
  command_line.Add("mlir-print-debuginfo", "Write locations.",
                   &print.debug_info);
  command_line.Add("mlir-elide-elementsattrs-if-larger=N",
                   "Leave out the values of constants of more than N elements.",
                   &print.elide_larger_than);

  command_line.Section("Insight, on standard error");
  command_line.Add(
      "stats", "Show the rules that fired, the ops by kind, and their cost.",
      &stats);
  command_line.Add("stats-json=FILE",
                   "Write the times, op counts and rules that fired to FILE.",
                   &stats_json);
  command_line.Add("trace", "Show each rewrite, with its ops before and after.",
                   &trace);
  command_line.Add("explain=A,B*",
                   "Say at each op why these rules did not fire.",
                   AppendGlobs(explain));
  command_line.Add("verify-fixpoint",
                   "Fail if a rule still matches after its pass.",
                   &verify_fixpoint);
  command_line.Add(
      "check-each",
      "Evaluate each rewrite, and fail at the first that changes a result.",
      &check_each);

  command_line.Section("For tests");
  command_line.Add(
      "split-input-file",
      "Treat the pieces between `// -----` lines as files of their own.",
      &split_input);
  command_line.Add(
      "verify-diagnostics",
      "Compare diagnostics with comments such as `// expected-error {{text}}`.",
      &verify_diagnostics);
  command_line.Add("allow-unregistered-dialect",
                   "Accepted as in mlir-opt. Unknown ops are always allowed.",
                   [](std::string_view) { return absl::OkStatus(); });
}

}  // namespace graft
