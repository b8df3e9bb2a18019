#include "graft/engine/driver/driver.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "graft/engine/driver/census.h"
#include "graft/engine/driver/leftovers.h"
#include "graft/engine/driver/run_targets.h"
#include "graft/engine/driver/sweep.h"

namespace graft {
namespace {

using driver::BoundPass;
using driver::RunTargets;
using driver::Sweep;

// Watches a second sweep, which must change nothing.
class FixpointCheck final : public Observer {
 public:
  explicit FixpointCheck(const Graph& graph) : graph_(graph) {}

  absl::Status BeforeRewrite(const Rewrite& rewrite) override {
    Note(rewrite.root(),
         absl::StrCat("'", std::string(rewrite.rule.name), "' still rewrites"));
    return error_->ToStatus();
  }
  void BeforeErase(Op op) override { Note(op, "the driver can still erase"); }

  const std::optional<Diagnostic>& error() const { return error_; }

 private:
  void Note(Op op, const std::string& what) {
    if (error_) return;
    error_ = graph_.Diagnose(
        op.location(), Severity::kError,
        "not a fixpoint: " + what + " this '" + std::string(op.name()) + "'");
  }

  const Graph& graph_;
  std::optional<Diagnostic> error_;
};

absl::Status VerifyFixpoint(Graph& graph, const BoundPass& pass,
                            TargetGate& gate, Span<std::string> labels,
                            Report* report) {
  FixpointCheck check(graph);
  Observer* const observers[] = {&check};
  absl::Status status =
      Sweep(graph, pass, gate, observers, labels, nullptr).Run();
  if (!check.error()) return status;
  if (report != nullptr) report->diagnostics.push_back(*check.error());
  return absl::InternalError(check.error()->ToString());
}

// No rule would match an op that was read before its definition was loaded.
absl::Status CheckOpsAreCurrent(const Graph& graph) {
  for (const OpKind& kind : CountOpsByKind(graph)) {
    const Op op = kind.first;
    if (&op.info() == &graph.context().GetOp(op.name())) continue;
    return absl::FailedPreconditionError(
        graph
            .Diagnose(
                op.location(), Severity::kError,
                absl::StrCat("'", std::string(op.name()),
                             "' was read as an unknown op; load the rules into "
                             "the context before reading the graph"))
            .ToString());
  }
  return absl::OkStatus();
}

absl::Status LoadOps(Context& context, const Pass& pass) {
  absl::Status status;
  for (const OpLibrary* library : pass.libraries) {
    status.Update(context.Load(*library));
  }
  for (const RuleSet* set : pass.rule_sets) status.Update(context.Load(*set));
  return status;
}

}  // namespace

struct Driver::State {
  // Binds the passes, if the context has loaded ops since they last were.
  void Bind();
  absl::Status Accept(const Graph& graph);
  absl::Status RunPass(Graph& graph, const BoundPass& pass, Report* report);
  void ReportLeftovers(const Graph& graph, Report& report) const;

  Context& context;
  std::vector<Pass> passes;
  DriverOptions options;
  std::vector<BoundPass> bound = {};
  std::unique_ptr<RunTargets> targets = {};
  int num_opcodes = 0;
};

void Driver::State::Bind() {
  if (targets == nullptr ||
      targets->num_targets() != context.targets().size()) {
    targets =
        std::make_unique<RunTargets>(context, passes, options.ignored_targets);
  }
  if (num_opcodes == context.num_opcodes()) return;
  num_opcodes = context.num_opcodes();
  bound.clear();
  bound.reserve(passes.size());
  for (const Pass& pass : passes) {
    bound.emplace_back(context, pass, options.rules);
  }
}

absl::Status Driver::State::Accept(const Graph& graph) {
  if (&graph.context() != &context) {
    return absl::InvalidArgumentError(
        "the graph belongs to another context than the driver");
  }
  Bind();
  return context.has_late_definitions() ? CheckOpsAreCurrent(graph)
                                        : absl::OkStatus();
}

absl::Status Driver::State::RunPass(Graph& graph, const BoundPass& pass,
                                    Report* report) {
  if (pass.pass().prepare) {
    if (absl::Status status = pass.pass().prepare(graph); !status.ok()) {
      return status;
    }
  }
  if (pass.pass().rule_sets.empty() && pass.pass().patterns.empty()) {
    return absl::OkStatus();
  }
  if (const auto needs = pass.pass().needs) {
    bool is_needed = false;
    Walk(graph.module(), [&](Op op) { is_needed = is_needed || needs(op); });
    if (!is_needed) return absl::OkStatus();
  }
  TargetGate& gate = targets->gate();
  gate.BeginPass(RunTargets::Lowers(context, pass.pass()));
  absl::Status status =
      Sweep(graph, pass, gate, options.observers, options.labels, report).Run();
  if (!status.ok() || !options.verify_fixpoint) return status;
  return VerifyFixpoint(graph, pass, gate, options.labels, report);
}

// This waits for the last pass, which may remove what an earlier one could not.
void Driver::State::ReportLeftovers(const Graph& graph, Report& report) const {
  std::vector<const RuleSet*> done;
  for (const Pass& pass : passes) {
    for (const RuleSet* set : pass.rule_sets) {
      if (std::ranges::count(done, set) != 0) continue;
      done.push_back(set);
      if (auto warning = driver::FindLeftovers(graph, *set)) {
        report.diagnostics.push_back(*std::move(warning));
      }
    }
  }
  targets->ListObjections(graph, report.diagnostics);
}

Driver::Driver(std::unique_ptr<State> state) : state_(std::move(state)) {}
Driver::Driver(Driver&&) noexcept = default;
Driver& Driver::operator=(Driver&&) noexcept = default;
Driver::~Driver() = default;

absl::StatusOr<Driver> Driver::Create(Context& context,
                                      std::vector<Pass> passes,
                                      DriverOptions options) {
  absl::Status status = driver::CheckGlobs(passes, options.rules);
  for (const Pass& pass : passes) status.Update(LoadOps(context, pass));
  status.Update(RunTargets::Check(context, passes, options.ignored_targets));
  if (!status.ok()) return status;
  RunTargets::OrderPasses(context, passes);
  auto state = std::make_unique<State>(
      State{context, std::move(passes), std::move(options)});
  state->Bind();
  return Driver(std::move(state));
}

absl::Status Driver::Run(Graph& graph, Report* report) {
  absl::Status status = state_->Accept(graph);
  if (!status.ok()) return status;
  const bool has_passes = !state_->passes.empty();
  if (has_passes) state_->targets->BeginRun(graph);
  const std::vector<Observer*>& observers = state_->options.observers;
  for (Observer* observer : observers) observer->BeforeRun(graph);
  for (const BoundPass& pass : state_->bound) {
    if (!status.ok()) break;
    const bool is_edit = pass.pass().may_leave_targets;
    if (is_edit) state_->targets->BeginEdit(graph);
    status = state_->RunPass(graph, pass, report);
    if (is_edit && status.ok()) state_->targets->EndEdit(graph, report);
  }
  for (Observer* observer : observers) observer->AfterRun(graph);
  if (status.ok() && has_passes && report != nullptr)
    state_->ReportLeftovers(graph, *report);
  return status;
}

absl::Status ApplyRules(Graph& graph, const RuleSet& rules,
                        DriverOptions options, Report* report) {
  absl::StatusOr<Driver> driver = Driver::Create(
      graph.context(), {Pass{.rule_sets = {&rules}}}, std::move(options));
  return driver.ok() ? driver->Run(graph, report) : driver.status();
}

}  // namespace graft
