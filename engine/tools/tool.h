// What an `opt` or `check` tool is made of: its ops, rules and file formats.

#ifndef GRAFT_ENGINE_TOOLS_TOOL_H_
#define GRAFT_ENGINE_TOOLS_TOOL_H_

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/engine/driver/driver.h"
#include "graft/engine/io/sink.h"

namespace graft {

// A flag that adds passes.
struct PassFlag {
  // Without dashes.
  std::string name;
  std::string summary;
  std::function<absl::StatusOr<std::vector<Pass>>(std::string_view value)> make;
  // What --help calls the flag's value. Empty if it takes none.
  std::string value_name = {};
  // Its passes complete the input, so they run before those of other flags.
  bool runs_first = false;
};

// Flags whose values make one edit, however often each is given. Its passes
// stand where the first of them does.
struct JointFlags {
  struct Flag {
    std::string name;
    std::string value_name;
    std::string summary;
  };
  // For each of `flags`, its values in order.
  using Values = std::vector<std::vector<std::string>>;

  std::vector<Flag> flags;
  std::function<absl::StatusOr<std::vector<Pass>>(const Values&)> make;
  // A rule that loses what the edit needs. It does not run beside these flags.
  std::string barred_rule = {};
};

// Puts right what a graph says of itself after its passes, or warns.
using Amendment = std::function<void(Graph&, Report&)>;

// A binary format of graphs.
struct Format {
  // Its value of --emit, and the extension of its files.
  std::string name;
  bool (*recognizes)(std::string_view bytes);
  absl::StatusOr<std::unique_ptr<Graph>> (*read)(
      Context& context, std::shared_ptr<const Source> source);
  absl::Status (*write)(const Graph& graph, Sink& sink,
                        std::vector<Diagnostic>& warnings);
};

struct Tool {
  // Loads `libraries`, and the ops that `rule_sets` name.
  absl::Status LoadOps(Context& context) const;

  std::string name;
  std::vector<const OpLibrary*> libraries = {};
  // Each gets a flag of its name, which runs it as one pass, unless
  // `pass_flags` has that name.
  std::vector<const RuleSet*> rule_sets = {};
  std::vector<PassFlag> pass_flags = {};
  // Besides MLIR text, which every tool reads and writes.
  std::vector<Format> formats = {};
  // As in DriverOptions.
  std::vector<std::string> labels = {};
  // MLIR text that a `check` tool always takes as it does --examples.
  std::string_view examples = {};
  // Where --rules finds Graft's own files: see LoadOptions.
  std::string graft_root = {};
  std::vector<JointFlags> edit_flags = {};
  // If it is set, it sees each graph before the passes.
  Amendment (*watch)(const Graph&) = nullptr;
  // If it is set, the tool has --summary.
  std::string (*summarize)(const Graph&) = nullptr;
  // If it is set, a `check` tool does this to a graph before it runs it.
  absl::Status (*make_runnable)(Graph&) = nullptr;
};

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_TOOL_H_
