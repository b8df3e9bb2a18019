#include "graft/engine/driver/run_targets.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"

namespace graft::driver {
namespace {

using Hold = TargetGate::Hold;

// What the pass asks of the target, or null.
const std::string* RequestOf(const Pass& pass, const Target& target) {
  static const std::string kNoSetting;
  for (const TargetRequest& request : pass.targets) {
    if (request.name == target.name) return &request.setting;
  }
  for (const RuleSet* set : pass.rule_sets) {
    if (std::string_view(set->name) == target.name) return &kNoSetting;
  }
  return nullptr;
}

// The first target that the pass asks for, or -1.
int FirstRequested(const Context& context, const Pass& pass) {
  for (int i = 0; i < context.targets().size(); ++i) {
    if (RequestOf(pass, *context.targets()[i]) != nullptr) return i;
  }
  return -1;
}

// The ops of one name to which one limit applies.
struct Remainder {
  Objection objection;
  Location first;
  int64_t count = 0;
};

std::vector<Remainder> FindRemainders(const Graph& graph, TargetGate& gate,
                                      int target, bool is_asked_for) {
  std::vector<Remainder> remainders;
  Walk(graph.module(), [&](Op op) {
    const Objection objection = gate.Judge(target, op);
    if (!objection) return;
    if (objection.limit->kind == Limit::kLeaves && !is_asked_for) return;
    auto same = std::ranges::find_if(remainders, [&](const Remainder& known) {
      return known.objection.limit == objection.limit &&
             known.objection.op == objection.op;
    });
    if (same == remainders.end()) {
      same = remainders.insert(same, {objection, op.location()});
    }
    ++same->count;
  });
  return remainders;
}

Diagnostic Summarize(const Graph& graph, Span<Remainder> remainders,
                     const std::string& preface = "") {
  int64_t total = 0;
  std::string list;
  for (const auto& [objection, first, count] : remainders) {
    absl::StrAppend(&list, total > 0 ? "; " : "",
                    std::string(objection.op->name), " (", count,
                    "): ", objection.limit->reason);
    total += count;
  }
  return graph.Diagnose(
      remainders[0].first, Severity::kWarning,
      absl::StrCat(preface, total, total == 1 ? " op remains" : " ops remain",
                   " that ", remainders[0].objection.target->summary,
                   " does not take: ", list));
}

}  // namespace

absl::Status RunTargets::Check(const Context& context, Span<Pass> passes,
                               Span<std::string> ignored) {
  std::vector<std::string> known;
  for (const Target* target : context.targets()) {
    known.emplace_back(target->name);
  }
  std::vector<std::string> named(ignored.begin(), ignored.end());
  for (const Pass& pass : passes) {
    for (const TargetRequest& request : pass.targets) {
      named.push_back(request.name);
    }
  }
  for (const std::string& name : named) {
    if (std::ranges::count(known, name) != 0) continue;
    return absl::InvalidArgumentError(absl::StrCat(
        "no target is named '", name,
        "'; there are: ", known.empty() ? "none" : absl::StrJoin(known, ", ")));
  }
  return absl::OkStatus();
}

bool RunTargets::Lowers(const Context& context, const Pass& pass) {
  return FirstRequested(context, pass) >= 0;
}

void RunTargets::OrderPasses(const Context& context,
                             std::vector<Pass>& passes) {
  std::ranges::stable_sort(passes, {}, [&](const Pass& pass) {
    return FirstRequested(context, pass);
  });
}

RunTargets::RunTargets(Context& context, Span<Pass> passes,
                       Span<std::string> ignored)
    : gate_(context) {
  for (const Target* target : context.targets()) {
    Kind kind = target->always ? Kind::kAlways : Kind::kOptional;
    const bool is_ignored = std::ranges::count(ignored, target->name) != 0;
    if (is_ignored || target->takes_setting || target->is_accelerator) {
      kind = Kind::kIgnored;
    }
    std::string_view setting;
    for (const Pass& pass : passes) {
      if (const std::string* request = RequestOf(pass, *target)) {
        kind = Kind::kRequested;
        setting = *request;
      }
    }
    // A model that is prepared for a device does not run on the accelerator.
    if ((is_ignored && target->is_accelerator) ||
        (kind == Kind::kRequested && !target->takes_setting)) {
      gate_.IgnoreAccelerator();
    }
    gate_.SetHold(num_targets(),
                  kind == Kind::kIgnored    ? Hold::kIgnored
                  : kind == Kind::kOptional ? Hold::kGuarded
                                            : Hold::kFull,
                  setting);
    kinds_.push_back(kind);
  }
}

// Whether it loads whole, and so must go on doing so.
bool RunTargets::Fits(int target, const Graph& graph) {
  bool fits = true;
  Walk(graph.module(), [&](Op op) {
    const Objection objection = fits ? gate_.Judge(target, op) : Objection();
    if (objection && objection.limit->kind != Limit::kMiscomputes) fits = false;
  });
  return fits;
}

void RunTargets::BeginRun(const Graph& graph) {
  for (int target = 0; target < num_targets(); ++target) {
    if (kinds_[target] != Kind::kOptional) continue;
    const bool is_kept = graph.is_deployed && Fits(target, graph);
    gate_.SetHold(target, is_kept ? Hold::kFull : Hold::kGuarded);
  }
}

void RunTargets::BeginEdit(const Graph& graph) {
  fitted_.clear();
  for (int target = 0; target < num_targets(); ++target) {
    if (kinds_[target] != Kind::kOptional) continue;
    if (gate_.HoldOf(target) == Hold::kFull) {
      fitted_[target] = FindRemainders(graph, gate_, target, true).size();
    }
    gate_.SetHold(target, Hold::kIgnored);
  }
}

void RunTargets::EndEdit(const Graph& graph, Report* report) {
  for (int target = 0; target < num_targets(); ++target) {
    if (kinds_[target] != Kind::kOptional) continue;
    gate_.SetHold(target, Hold::kGuarded);
    if (!fitted_.contains(target)) continue;
    const auto remainders = FindRemainders(graph, gate_, target, true);
    if (remainders.size() <= fitted_[target]) {
      gate_.SetHold(target, Hold::kFull);
    } else if (report != nullptr) {
      report->diagnostics.push_back(Summarize(
          graph, remainders,
          absl::StrCat("the model no longer fits '",
                       graph.context().targets()[target]->name, "': ")));
    }
  }
}

void RunTargets::ListObjections(const Graph& graph,
                                std::vector<Diagnostic>& warnings) {
  for (int target = 0; target < num_targets(); ++target) {
    const bool is_asked_for = kinds_[target] == Kind::kRequested ||
                              graph.context().targets()[target]->is_users;
    if (gate_.HoldOf(target) != Hold::kFull ||
        !(is_asked_for ||
          (graph.is_deployed && kinds_[target] == Kind::kAlways))) {
      continue;
    }
    const std::vector<Remainder> remainders =
        FindRemainders(graph, gate_, target, is_asked_for);
    if (!remainders.empty()) warnings.push_back(Summarize(graph, remainders));
  }
}

}  // namespace graft::driver
