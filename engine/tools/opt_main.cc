#include "graft/engine/tools/opt_main.h"

#include <memory>
#include <new>
#include <utility>
#include <vector>

#include "graft/engine/checker/graphs/rewrite_checker.h"
#include "graft/engine/driver/tracer.h"
#include "graft/engine/interpreter/explainer.h"
#include "graft/engine/tools/opt_run.h"
#include "graft/engine/tools/rule_flags.h"
#include "graft/engine/tools/rule_listing.h"

namespace graft {
namespace {

constexpr char kUsage[] =
    "[IN] [-o OUT] [flags]\n\n"
    "Rewrites a graph by rules. With no rule set, it reads, verifies and\n"
    "writes. IN and OUT may be `-`, the standard stream, which is the default.";

absl::StatusOr<bool> PrintRules(const Tool& tool, std::vector<Pass> passes,
                                const RuleChoice& choice) {
  if (passes.empty()) {
    for (const RuleSet* set : tool.rule_sets) passes.push_back({{set}});
  }
  const absl::StatusOr<std::string> listing = RuleListing(passes, choice);
  if (!listing.ok()) return listing.status();
  const absl::Status status = WriteToStandardOutput(*listing);
  if (!status.ok()) return status;
  return true;
}

absl::StatusOr<std::vector<std::unique_ptr<Observer>>> MakeObservers(
    const OptOptions& options, Context& context, Span<Pass> passes,
    const RuleChoice& choice, Report& report) {
  const auto tell = [&report](const Diagnostic& diagnostic) {
    report.diagnostics.push_back(diagnostic);
  };
  std::vector<std::unique_ptr<Observer>> observers;
  if (options.trace) {
    observers.push_back(std::make_unique<Tracer>(WriteToStandardError));
  }
  if (!options.explain.empty()) {
    auto explainer = MakeExplainer(passes, choice, options.explain, tell);
    if (!explainer.ok()) return explainer.status();
    observers.push_back(*std::move(explainer));
  }
  if (options.check_each) {
    observers.push_back(checker::MakeRewriteChecker(context, tell));
  }
  return observers;
}

// False if it has printed errors.
absl::StatusOr<bool> Run(const Tool& tool, const OptOptions& options,
                         const RuleFlags& rule_flags,
                         const std::vector<std::string>& files) {
  if (files.size() > 1) {
    return absl::InvalidArgumentError("there is more than one input: '" +
                                      files[0] + "' and '" + files[1] +
                                      "'; name the output with -o");
  }
  absl::StatusOr<std::vector<Pass>> passes = rule_flags.MakePasses();
  if (!passes.ok()) return passes.status();
  if (options.list_rules) {
    return PrintRules(tool, *std::move(passes), rule_flags.choice());
  }

  Context context;
  if (absl::Status status = tool.LoadOps(context); !status.ok()) return status;
  Statistics statistics;
  const auto observers = MakeObservers(options, context, *passes,
                                       rule_flags.choice(), statistics.report);
  if (!observers.ok()) return observers.status();
  DriverOptions driver_options = {.rules = rule_flags.choice(),
                                  .verify_fixpoint = options.verify_fixpoint,
                                  .labels = tool.labels,
                                  .ignored_targets = options.ignored_targets};
  for (const auto& observer : *observers) {
    driver_options.observers.push_back(observer.get());
  }
  absl::StatusOr<Driver> driver =
      Driver::Create(context, *std::move(passes), std::move(driver_options));
  if (!driver.ok()) return driver.status();
  return OptRun(tool, options, context, *driver, statistics)
      .Run(files.empty() ? "-" : files[0]);
}

}  // namespace

int OptMain(int argc, char** argv, const Tool& tool) {
  CommandLine command_line(tool.name, kUsage);
  RuleFlags rule_flags(tool, command_line);
  OptOptions options;
  options.AddFlags(tool, command_line);
  if (const auto status = command_line.Parse(argc, argv)) return *status;
  try {
    const absl::StatusOr<bool> succeeded =
        Run(tool, options, rule_flags, command_line.files());
    if (!succeeded.ok()) return command_line.Fail(succeeded.status());
    return *succeeded ? 0 : 1;
  } catch (const std::bad_alloc&) {
    return command_line.Fail(absl::ResourceExhaustedError("out of memory"));
  }
}

}  // namespace graft
