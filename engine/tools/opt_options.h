// The flags of an `opt` tool, apart from those that name rules.

#ifndef GRAFT_ENGINE_TOOLS_OPT_OPTIONS_H_
#define GRAFT_ENGINE_TOOLS_OPT_OPTIONS_H_

#include <string>
#include <vector>

#include "graft/engine/text/printer.h"
#include "graft/engine/tools/command_line.h"
#include "graft/engine/tools/tool.h"

namespace graft {

struct OptOptions {
  // The flags write to this object.
  void AddFlags(const Tool& tool, CommandLine& command_line);

  bool list_rules = false;

  std::string output = "-";
  std::string format;  // Empty if the name of the output is to tell.
  PrintOptions print;
  bool summary = false;

  bool stats = false;
  std::string stats_json;
  bool trace = false;
  std::vector<std::string> ignored_targets;
  std::vector<std::string> explain;
  bool verify_fixpoint = false;
  bool check_each = false;

  bool split_input = false;
  bool verify_diagnostics = false;
};

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_OPT_OPTIONS_H_
