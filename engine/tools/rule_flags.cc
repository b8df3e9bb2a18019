#include "graft/engine/tools/rule_flags.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "graft/engine/loader/loader.h"

namespace graft {
namespace {

using Passes = absl::StatusOr<std::vector<Pass>>;

Passes PassOf(const RuleSet* set) {
  return std::vector<Pass>{{.rule_sets = {set}}};
}

// Such a file is for reading and writing a dialect, and changes nothing.
bool OnlyDefinesOps(const LoadedRules& file) {
  const RuleSet& set = *file.rules;
  return set.rules.empty() && !set.infer_shapes &&
         !set.merge_common_subexpressions && *set.removes == '\0' &&
         set.removes_where == nullptr && !file.ops->ops.empty() &&
         file.ops->targets.empty() &&
         std::ranges::none_of(file.ops->ops, [](const OpDef& op) {
           return op.kernel != nullptr;
         });
}

Passes LoadPass(std::string_view file, const LoadOptions& options) {
  const absl::StatusOr<LoadedRules> loaded =
      LoadRules(std::string(file), options);
  if (!loaded.ok()) return loaded.status();
  WriteToStandardError(loaded->warnings);
  Pass pass = {.libraries = {loaded->ops}};
  if (!OnlyDefinesOps(*loaded)) pass.rule_sets = {loaded->rules};
  return std::vector<Pass>{std::move(pass)};
}

}  // namespace

CommandLine::Handler AppendGlobs(std::vector<std::string>& globs) {
  return [&globs](std::string_view value) {
    const std::string list(value);
    for (const auto glob : absl::StrSplit(list, ',')) {
      globs.emplace_back(absl::StripAsciiWhitespace(glob));
    }
    return absl::OkStatus();
  };
}

RuleFlags::RuleFlags(const Tool& tool, CommandLine& command_line) {
  command_line.Section("Rule sets, which run in command-line order");
  for (const RuleSet* set : tool.rule_sets) {
    if (std::ranges::count(tool.pass_flags, set->name, &PassFlag::name) != 0)
      continue;
    AddPassFlag(command_line,
                {set->name, set->summary,
                 [set](std::string_view) { return PassOf(set); }});
  }
  for (const PassFlag& flag : tool.pass_flags) AddPassFlag(command_line, flag);
  const auto load = [this, &tool](std::string_view file) {
    return LoadPass(file, {include_folders_, tool.graft_root});
  };
  AddPassFlag(
      command_line,
      {"rules", "Compile the rules of a file, and run them.", load, "FILE.td"});
  command_line.Add("I=FOLDER", "Look there too for what --rules includes.",
                   &include_folders_);

  command_line.Section("Edits, which run in that order too");
  for (const JointFlags& joint : tool.edit_flags) {
    AddJointFlags(command_line, joint);
  }

  command_line.Section("Choice of rules");
  command_line.Add("only-rule=A,B*", "Run only the rules of these names.",
                   AppendGlobs(choice_.only));
  command_line.Add("disable-rule=A,B*", "Do not run the rules of these names.",
                   AppendGlobs(choice_.disabled));
  command_line.Add("fast-math",
                   "Also run rules that reorder the graph's own arithmetic.",
                   &choice_.fast_math);
}

void RuleFlags::AddPassFlag(CommandLine& command_line, const PassFlag& flag) {
  command_line.Add(
      flag.name + '=' + flag.value_name, flag.summary,
      [this, make = flag.make,
       first = flag.runs_first](std::string_view value) {
        num_first_ += first ? 1 : 0;
        requested_.emplace(
            first ? requested_.begin() : requested_.end(),
            [make, value = std::string(value)] { return make(value); });
        return absl::OkStatus();
      });
}

void RuleFlags::Bar(const std::string& name) {
  if (name.empty()) return;
  choice_.filter = [name, others = choice_.filter](const RuleInfo& rule) {
    return rule.name != name && (!others || others(rule));
  };
}

void RuleFlags::AddJointFlags(CommandLine& command_line,
                              const JointFlags& joint) {
  const auto values = std::make_shared<JointFlags::Values>();
  for (size_t i = 0; i < joint.flags.size(); ++i) {
    const auto& [name, value_name, summary] = joint.flags[i];
    command_line.Add(absl::StrCat(name, "=", value_name), summary,
                     [this, &joint, values, i](std::string_view value) {
                       if (values->empty()) {
                         values->resize(joint.flags.size());
                         Bar(joint.barred_rule);
                         requested_.emplace_back(
                             [&joint, values] { return joint.make(*values); });
                       }
                       (*values)[i].emplace_back(value);
                       return absl::OkStatus();
                     });
  }
}

Passes RuleFlags::MakePasses() const {
  std::vector<Pass> all;
  for (const auto& make : requested_) {
    Passes passes = make();
    if (!passes.ok()) return passes;
    for (Pass& pass : *passes) all.push_back(std::move(pass));
  }
  return all;
}

}  // namespace graft
