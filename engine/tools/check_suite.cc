#include "graft/engine/tools/check_suite.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "absl/strings/str_cat.h"
#include "graft/engine/interpreter/variants.h"
#include "graft/engine/tools/graph_file.h"
#include "graft/engine/tools/split_input.h"

namespace graft {
namespace {

absl::StatusOr<std::vector<std::string>> ListExampleFiles(
    const std::string& path) {
  std::error_code error;
  if (!std::filesystem::is_directory(path, error)) return std::vector{path};
  std::vector<std::string> files;
  for (std::filesystem::recursive_directory_iterator entry(path, error), end;
       entry != end; entry.increment(error)) {
    if (entry->path().extension() == ".mlir") files.push_back(entry->path());
  }
  if (error)
    return absl::NotFoundError("cannot list '" + path +
                               "': " + error.message());
  std::ranges::sort(files);
  return files;
}

// Tests hold graphs that are wrong on purpose, so only a file with no other is
// an error, and only if it was named.
absl::Status ReadExamples(
    const CheckJob& job,
    const absl::StatusOr<std::shared_ptr<const Source>>& file, bool was_named,
    Suite& suite) {
  if (!file.ok()) return file.status();
  Context context;
  if (absl::Status status = job.LoadOps(context); !status.ok()) return status;
  absl::Status failure;
  bool has_graph = false;
  for (const auto& piece : FindBinaryFormat(job.tool, **file) != nullptr
                               ? std::vector{*file}
                               : SplitInput(**file)) {
    const absl::StatusOr<std::unique_ptr<Graph>> graph =
        ReadGraph(job.tool, context, piece);
    failure.Update(graph.status());
    has_graph |= graph.ok();
    if (graph.ok())
      checker::FindExamples(**graph, suite.models, suite.examples);
  }
  return has_graph || !was_named ? absl::OkStatus() : failure;
}

}  // namespace

absl::StatusOr<Suite> GatherSuite(const CheckJob& job) {
  RuleChoice choice = job.choice;
  choice.fast_math = true;
  const absl::StatusOr<std::vector<RuleInfo>> rules =
      ListRules(job.passes, choice);
  if (!rules.ok()) return rules.status();
  Suite suite;
  std::set<std::pair<const RuleSet*, int>> seen;
  for (const RuleInfo& rule : *rules) {
    if (!rule.enabled) continue;
    if (rule.set != nullptr && seen.emplace(rule.set, rule.index).second) {
      for (RuleModel& variant :
           CoveringVariants(RuleModel::Decode(*rule.set, rule.index)))
        suite.models.push_back(std::move(variant));
    }
    for (const Pass& pass : job.passes) {
      if (rule.set == nullptr &&
          std::ranges::count(pass.patterns, rule.name, &Pattern::name) > 0)
        suite.patterns.emplace_back(rule.name);
    }
  }
  if (suite.models.empty() && suite.patterns.empty())
    return absl::InvalidArgumentError("there is no rule to check");
  suite.examples.resize(suite.models.size());
  if (!job.tool.examples.empty()) {
    const absl::Status status = ReadExamples(
        job, Source::FromBytes(job.tool.examples, "<built-in examples>"),
        /*was_named=*/true, suite);
    if (!status.ok()) return status;
  }
  for (const std::string& path : job.examples) {
    const absl::StatusOr<std::vector<std::string>> files =
        ListExampleFiles(path);
    if (!files.ok()) return files.status();
    for (const std::string& file : *files) {
      if (absl::Status status =
              ReadExamples(job, Source::Open(file), file == path, suite);
          !status.ok())
        return status;
    }
  }
  return suite;
}

bool IsStructural(const RuleModel& model) {
  return (model.rule().flags & Rule::kRenames) != 0;
}

std::string Counted(int64_t count, const char* noun) {
  return absl::StrCat(count, " ", noun, count == 1 ? "" : "s");
}

std::string AboutRule(const RuleModel& model, const char* severity,
                      const std::string& what) {
  return absl::StrCat(model.set->text(model.rule().place), ": ", severity,
                      ": rule '", std::string(model.name()), "' ", what, "\n");
}

const char* NameOf(Fidelity fidelity) {
  return fidelity == Fidelity::kExact      ? "exact"
         : fidelity == Fidelity::kRounding ? "rounding"
                                           : "fast-math";
}

}  // namespace graft
