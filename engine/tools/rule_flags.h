// The flags by which a user names rules: one for each rule set, --rules, -I,
// --only-rule, --disable-rule and --fast-math.

#ifndef GRAFT_ENGINE_TOOLS_RULE_FLAGS_H_
#define GRAFT_ENGINE_TOOLS_RULE_FLAGS_H_

#include <functional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "graft/engine/driver/driver.h"
#include "graft/engine/tools/command_line.h"
#include "graft/engine/tools/tool.h"

namespace graft {

// For a flag whose value is "A,B*".
CommandLine::Handler AppendGlobs(std::vector<std::string>& globs);

class RuleFlags {
 public:
  // Adds the flags to `command_line`. `tool` must outlive this.
  RuleFlags(const Tool& tool, CommandLine& command_line);
  RuleFlags(const RuleFlags&) = delete;
  RuleFlags& operator=(const RuleFlags&) = delete;

  // In command-line order. Compiles and loads the files of --rules.
  absl::StatusOr<std::vector<Pass>> MakePasses() const;
  // How many of those are of flags that run first, which make one each.
  int num_first() const { return num_first_; }
  const RuleChoice& choice() const { return choice_; }

 private:
  void AddPassFlag(CommandLine& command_line, const PassFlag& flag);
  void Bar(const std::string& name);
  void AddJointFlags(CommandLine& command_line, const JointFlags& joint);

  std::vector<std::function<absl::StatusOr<std::vector<Pass>>()>> requested_;
  int num_first_ = 0;
  std::vector<std::string> include_folders_;
  RuleChoice choice_;
};

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_RULE_FLAGS_H_
