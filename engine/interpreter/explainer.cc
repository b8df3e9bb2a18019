#include "graft/engine/interpreter/explainer.h"

#include <algorithm>
#include <map>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "graft/engine/interpreter/failure.h"

namespace graft {
namespace {

// The rules that share a name.
struct Subject {
  struct Form {
    RuleModel model;
    // Why it does not run, or empty.
    std::string switched_off;
  };

  std::string name;
  std::vector<Form> forms;
  bool met_a_root = false;
};

struct Verdict {
  Location location;
  size_t subject;
  std::string text = {};
  // The form that matched, if one did.
  const Subject::Form* matched = nullptr;
};

// Runs the result of a rule that is known to decline, to hear its reason.
class DeclineProbe final : Rewriter::Host {
 public:
  std::string Run(Graph& graph, const BoundRules& rules, const RuleModel& model,
                  TargetGate* gate, Op root) {
    Rewriter rewriter(graph, *this, gate);
    rewriter.Use(rules);
    Interpreter(rewriter, model).Apply(root);
    const char* reason = rewriter.TakeRefusal();
    const OpInfo* op = rewriter.refused_op();
    return absl::StrCat(
        "it matches, but declines",
        op != nullptr ? " at " + std::string(op->name) : "", ": ",
        reason != nullptr ? reason : "its result could not be computed");
  }

 private:
  Value FindConstant(Op /*root*/, Attr /*value*/, Type /*type*/) override {
    return {};
  }
  void BeforeApply(Span<Op> /*built*/, Values /*replacements*/) override {}
  void Apply(Op /*root*/, Span<Op> /*built*/,
             Values /*replacements*/) override {}
};

class Explainer final : public Observer {
 public:
  Explainer(std::vector<Subject> subjects,
            std::function<void(const Diagnostic&)> report)
      : subjects_(std::move(subjects)), report_(std::move(report)) {}

  void BeforeMatch(const Attempt& attempt) override {
    graph_ = &attempt.rewriter.graph();
    gate_ = attempt.rewriter.target_gate();
    sets_ = attempt.sets;
    current_.clear();
    for (size_t i = 0; i < subjects_.size(); ++i) Judge(attempt, i);
  }

  void NoMatch(const Attempt& attempt) override {
    for (const size_t index : current_) {
      if (verdicts_[index].matched != nullptr)
        HearDecline(verdicts_[index], attempt.op);
    }
  }

  absl::Status BeforeRewrite(const Rewrite& rewrite) override {
    const RuleInfo& winner = rewrite.rule;
    if (winner.name == RuleInfo::kInferShapes) return absl::OkStatus();
    const std::string name(winner.name);
    for (const size_t index : current_) {
      Verdict& verdict = verdicts_[index];
      if (name == subjects_[verdict.subject].name) {
        verdict.text.clear();
      } else if (verdict.matched != nullptr &&
                 !CameBefore(verdict.matched->model, winner)) {
        verdict.text = absl::StrCat("it matches, but '", name,
                                    "' is tried first, and won");
      } else {
        if (verdict.matched != nullptr) HearDecline(verdict, rewrite.root());
        absl::StrAppend(&verdict.text, "; '", name, "' won");
      }
    }
    return absl::OkStatus();
  }

  void BeforeErase(Op op) override {
    Forget(op);
    Walk(op, [&](Op inner) { Forget(inner); });
  }

  void AfterRun(const Graph& graph) override {
    std::ranges::stable_sort(verdicts_, {}, [&](const Verdict& verdict) {
      return graph.OffsetOf(verdict.location);
    });
    for (const Verdict& verdict : verdicts_) {
      const std::string outcome =
          verdict.text.empty() ? "' fired" : "' did not fire: " + verdict.text;
      report_(graph.Diagnose(verdict.location, Severity::kRemark,
                             "'" + subjects_[verdict.subject].name + outcome));
    }
    for (Subject& subject : subjects_) {
      if (std::exchange(subject.met_a_root, false)) continue;
      report_(graph.Diagnose(
          Location::kUnknown, Severity::kRemark,
          absl::StrCat("'", subject.name, "' did not fire: its pass met no ",
                       NamesOfOps(subject.forms.front().model.pattern))));
    }
    verdicts_.clear();
    verdict_of_.clear();
  }

 private:
  // Its place among the sets of the pass, or -1.
  int FindSet(const RuleSet* set) const {
    const auto* found = std::ranges::find(
        sets_, set, [](const BoundRules* rules) { return &rules->set(); });
    return found != sets_.end() ? static_cast<int>(found - sets_.begin()) : -1;
  }

  bool CameBefore(const RuleModel& model, const RuleInfo& winner) const {
    // Folding comes before every rule, and the driver's other rules after.
    if (winner.set == nullptr) return winner.name != RuleInfo::kFoldConstants;
    return std::pair(FindSet(model.set), model.index) <
           std::pair(FindSet(winner.set), winner.index);
  }

  void HearDecline(Verdict& verdict, Op op) const {
    const RuleModel& model = verdict.matched->model;
    verdict.text = DeclineProbe().Run(*graph_, *sets_[FindSet(model.set)],
                                      model, gate_, op);
  }

  Verdict& VerdictAt(Op op, size_t subject) {
    const auto [entry, is_new] =
        verdict_of_.try_emplace({op.storage(), subject}, verdicts_.size());
    if (is_new) verdicts_.push_back({op.location(), subject});
    subjects_[subject].met_a_root = true;
    return verdicts_[entry->second];
  }

  void Judge(const Attempt& attempt, size_t subject) {
    const Subject::Form* nearest = nullptr;
    Failure failure;
    for (const Subject::Form& form : subjects_[subject].forms) {
      if (FindSet(form.model.set) < 0 || !IsRoot(form.model, attempt.op))
        continue;
      Failure own = FindFailure(attempt.rewriter, form.model, attempt.op);
      if (nearest != nullptr && own.progress <= failure.progress) continue;
      nearest = &form;
      failure = std::move(own);
    }
    if (nearest == nullptr) return;
    Verdict& verdict = VerdictAt(attempt.op, subject);
    verdict.text =
        failure.reason.empty() ? nearest->switched_off : failure.reason;
    verdict.matched = verdict.text.empty() ? nearest : nullptr;
    current_.push_back(&verdict - verdicts_.data());
  }

  void Forget(Op op) {
    for (size_t i = 0; i < subjects_.size(); ++i) {
      const bool is_root = std::ranges::any_of(
          subjects_[i].forms,
          [&](const Subject::Form& form) { return IsRoot(form.model, op); });
      if (is_root && !verdict_of_.contains({op.storage(), i})) {
        VerdictAt(op, i).text = "the op was erased before the rule's turn came";
      }
      verdict_of_.erase({op.storage(), i});
    }
  }

  std::vector<Subject> subjects_;
  std::function<void(const Diagnostic&)> report_;
  Graph* graph_ = nullptr;
  TargetGate* gate_ = nullptr;
  Span<const BoundRules*> sets_;
  std::vector<Verdict> verdicts_;
  absl::flat_hash_map<std::pair<const OpStorage*, size_t>, size_t> verdict_of_;
  // The verdicts on the op at which rules are being tried.
  std::vector<size_t> current_;
};

std::string WhySwitchedOff(const RuleInfo& rule, const RuleChoice& choice) {
  if (rule.enabled) return "";
  return rule.fidelity == Fidelity::kFastMath && !choice.fast_math
             ? "it matches, but runs only with --fast-math"
             : "it matches, but is disabled";
}

}  // namespace

absl::StatusOr<std::unique_ptr<Observer>> MakeExplainer(
    Span<Pass> passes, const RuleChoice& choice,
    const std::vector<std::string>& globs,
    std::function<void(const Diagnostic&)> report) {
  const auto running = ListRules(passes, choice);
  const auto wanted = ListRules(passes, {.only = globs, .fast_math = true});
  if (!running.ok()) return running.status();
  if (!wanted.ok()) return wanted.status();
  std::vector<Subject> subjects;
  std::map<std::string_view, size_t> by_name;
  for (size_t i = 0; i < wanted->size(); ++i) {
    const RuleInfo& rule = (*running)[i];
    if (!(*wanted)[i].enabled || rule.set == nullptr) continue;
    const auto [entry, is_new] = by_name.emplace(rule.name, subjects.size());
    if (is_new) subjects.push_back({std::string(rule.name), {}});
    subjects[entry->second].forms.push_back(
        {RuleModel::Decode(*rule.set, rule.index),
         WhySwitchedOff(rule, choice)});
  }
  if (subjects.empty())
    return absl::InvalidArgumentError(
        "only rules that are written in .td can be explained");
  return std::make_unique<Explainer>(std::move(subjects), std::move(report));
}

}  // namespace graft
