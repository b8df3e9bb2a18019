#include "graft/engine/driver/sweep.h"

#include <algorithm>
#include <ranges>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "graft/runtime/ir/inference.h"

namespace graft::driver {
namespace {

bool HasOpenShape(Value value) {
  return value.type().is_tensor() && !value.type().has_static_shape();
}

// Ops mostly lie in memory in their order, but a linked list hides that from
// the processor. This asks for about one op's worth, some twenty ops ahead.
inline void PrefetchAhead(Op op) {
  constexpr int kDistance = 3072;
  constexpr int kCacheLine = 64;
  const char* ahead = reinterpret_cast<const char*>(op.storage()) + kDistance;
  __builtin_prefetch(ahead - kCacheLine);
  __builtin_prefetch(ahead);
  __builtin_prefetch(ahead + kCacheLine);
}

}  // namespace

Sweep::Sweep(Graph& graph, const BoundPass& pass, TargetGate& gate,
             Span<Observer*> observers, Span<std::string> labels,
             Report* report)
    : graph_(graph),
      pass_(pass),
      observers_(observers),
      labels_(labels),
      report_(report),
      worklist_(graph, pass),
      shared_(graph, pass.Runs(kMergeCommonSubexpressions), labels),
      editor_(graph, worklist_, shared_, observers),
      guard_(graph),
      constants_(graph),
      rewriter_(graph, *this, &gate),
      fired_(report != nullptr ? pass.num_rules() : 0) {}

absl::Status Sweep::Run() {
  if (pass_.users_first())
    SweepUsersFirst();
  else
    SweepRegions(graph_.module());
  while (status_.ok() && (worklist_.ResumeDeferred() || LookAgain())) Drain();
  Record();
  return status_;
}

void Sweep::SweepRegions(Op parent) {
  for (int i = 0; i < parent.num_regions(); ++i) {
    for (const Block* block : parent.region(i).blocks()) SweepBlock(*block);
  }
}

// Every op is queued, so the last is the first to be tried.
void Sweep::SweepUsersFirst() {
  std::vector<Op> constants;
  const auto reach = [&](Op op) {
    worklist_.Reach(op);
    guard_.Advance(op);
    if (op.Has(kConstantLike))
      constants.push_back(op);
    else
      worklist_.Add(op);
  };
  Walk(graph_.module(), reach);
  // But for the constants, so that a rule finds those that it would build.
  for (const Op op : constants | std::views::reverse) worklist_.Add(op);
  Drain();
}

// Gives the first op from `op` on at which there may be something to do.
inline Op Sweep::SkipIdleOps(Op op) const {
  if (!observers_.empty()) return op;
  // Marking an op could change any member, for all that the compiler knows.
  const BoundPass::ByOpcode* by_opcode = pass_.by_opcode();
  const uint8_t pass_number = worklist_.pass_number();
  while (op && !by_opcode[op.opcode()].is_tried && op.num_regions() == 0 &&
         op.num_results() > 0 && op.result().num_uses() > 0) {
    op.storage()->last_pass = pass_number;
    PrefetchAhead(op);
    op = op.next();
  }
  return op;
}

void Sweep::SweepBlock(const Block& block) {
  Op next = block.front();
  Op* const outer = std::exchange(next_, &next);
  while (const Op op = SkipIdleOps(next)) {
    // Only ops that were reached are erased or moved, so this one stays.
    next = op.next();
    PrefetchAhead(op);
    if (op.num_regions() > 0) SweepRegions(op);
    if (!status_.ok()) break;
    frontier_ = op;
    worklist_.Reach(op);
    guard_.Advance(op);
    Visit(op);
    if (!worklist_.empty()) Drain();
  }
  next_ = outer;
}

// Queues the ops that were kept for later, if the graph has changed since.
bool Sweep::LookAgain() {
  if (std::exchange(changes_at_look_, kNever) >= editor_.changes())
    return false;
  worklist_.AddKept();
  return true;
}

void Sweep::Drain() {
  frontier_ = {};
  while (status_.ok()) {
    const Op op = worklist_.Take();
    if (!op) return;
    guard_.CountAttempt(op, pass_.by_opcode()[op.opcode()].num_rules);
    Visit(op);
  }
}

inline void Sweep::Visit(Op op) {
  if (Editor::IsDead(op)) return editor_.Erase(op);
  if (SharedOps::IsSharedConstant(op) && MergeConstant(op)) return;
  if (pass_.by_opcode()[op.opcode()].is_tried || !observers_.empty()) {
    TryRules(op);
  }
}

bool Sweep::MergeConstant(Op op) {
  if (HasFlag(op, OpStorage::kShared)) return false;
  const Op kept = shared_.InsertConstant(op);
  if (kept == op) return false;
  Hoist(kept, op);
  editor_.ReplaceUses(op, kept.results(), 0);
  editor_.Erase(op);
  return true;
}

void Sweep::TryRules(Op op) {
  if (!observers_.empty()) Show(&Observer::BeforeMatch, op);
  applied_ = false;
  if ((pass_.Runs(kInferShapes) && TryInferShapes(op)) ||
      (pass_.Runs(kFoldConstants) && TryFold(op)) || TryMatchers(op) ||
      (pass_.Runs(kMergeCommonSubexpressions) && TryMerge(op))) {
    rewriter_.TakeLookedAhead();
    // An observer or a pattern may hold on to a constant.
    if (constants_.IsDue() && observers_.empty() &&
        pass_.pass().patterns.empty()) {
      constants_.Collect();
    }
    return;
  }
  if (rewriter_.TakeLookedAhead() ||
      pass_.by_opcode()[op.opcode()].sees_users) {
    worklist_.KeepForLater(op);
    changes_at_look_ = std::min(changes_at_look_, editor_.changes());
  }
  if (!observers_.empty()) Show(&Observer::NoMatch, op);
}

// Warns, once, about an op whose shapes conflict.
bool Sweep::CheckShapes(Op op) {
  if (HasFlag(op, OpStorage::kTypesChecked)) return true;
  const char* conflict = FindShapeConflict(rewriter_, op);
  if (conflict == nullptr) {
    SetFlag(op, OpStorage::kTypesChecked);
  } else if (report_ != nullptr && !HasFlag(op, OpStorage::kWarned)) {
    SetFlag(op, OpStorage::kWarned);
    report_->diagnostics.push_back(graph_.Diagnose(
        op.location(), Severity::kWarning,
        absl::StrCat("the shapes of '", std::string(op.name()),
                     "' conflict, so it stays as declared: ", conflict)));
  }
  return conflict == nullptr;
}

bool Sweep::TryInferShapes(Op op) {
  if (op.def() == nullptr || !CheckShapes(op)) return false;
  for (int i = 0; i < op.num_results(); ++i) {
    const Value result = op.result(i);
    if (!HasOpenShape(result)) continue;
    const Type type = InferResult(rewriter_, op, i).type;
    if (!type || type == result.type() || IsPinned(result)) continue;
    if (!applied_) {
      Begin(op, kInferShapes);
      BeforeApply({}, op.results());
    }
    editor_.Retype(result, type);
  }
  if (!applied_) return false;
  if (!observers_.empty()) Notify(&Observer::AfterRewrite, {}, op.results());
  Count({}, op.location());
  worklist_.Add(op);
  return true;
}

bool Sweep::TryFold(Op op) {
  if (!MayFold(op) || rewriter_.target_gate()->FindFault(op)) return false;
  Begin(op, kFoldConstants);
  guard_.CountFold();
  FoldConstants(rewriter_);
  return applied_;
}

inline bool Sweep::TryMatchers(Op op) {
  for (int i = pass_.FirstMatcher(op); i != Matcher::kNone && !applied_;) {
    const Matcher& matcher = pass_.matcher(i);
    i = matcher.next;
    if (matcher.generated != nullptr) {
      rewriter_.Use(*matcher.rules);
      rule_ = matcher.rule;
      rule_is_of_set_ = true;
      reused_.clear();
      matcher.generated(rewriter_, op);
    } else if (&op.info() == matcher.pattern_root) {
      Begin(op, matcher.rule);
      rewriter_.ExpectValuesFromAnywhere();
      matcher.pattern->match(rewriter_, op);
    }
  }
  return applied_;
}

bool Sweep::TryMerge(Op op) {
  if (HasFlag(op, OpStorage::kShared) || !SharedOps::MayRepeat(op)) {
    return false;
  }
  Op kept = shared_.Insert(op);
  if (kept == op) return false;
  const bool comes_first = !Precedes(kept, op);
  if (comes_first) std::swap(kept, op);
  Begin(op, kMergeCommonSubexpressions);
  if (!rewriter_.Replace(kept.results())) return false;
  // It takes the other's place in the table when it is visited again.
  if (comes_first) worklist_.Add(kept);
  return true;
}

void Sweep::Begin(Op root, int rule) {
  rule_ = rule;
  rule_is_of_set_ = false;
  reused_.clear();
  rewriter_.Begin(root);
}

Value Sweep::FindConstant(Op root, Attr value, Type type) {
  const Op found = shared_.FindConstant(root.block(), value, type);
  if (!found || found == root) return {};
  reused_.push_back(found);
  return found.result();
}

Attr Sweep::AttributesToCopy(Op op) {
  Attr attributes = op.discardable();
  for (const std::string& label : labels_)
    attributes = WithEntry(graph_.context(), attributes, label, Attr());
  return attributes;
}

void Sweep::BeforeApply(Span<Op> built, Values replacements) {
  applied_ = true;
  if (rule_is_of_set_) rule_ += rewriter_.rule();
  if (!observers_.empty())
    Notify(&Observer::BeforeRewrite, built, replacements);
}

void Sweep::HeldBack(const Objection* objection) {
  if (report_ == nullptr || (!rule_is_of_set_ && rule_ < kNumOwnRules)) return;
  const RuleInfo rule = DescribeRule(
      pass_.pass(), rule_ + (rule_is_of_set_ ? rewriter_.rule() : 0));
  const Target* cause = objection != nullptr ? objection->target : nullptr;
  if ((rule.set != nullptr && rule.set->quiet) ||
      std::ranges::count(noted_, cause) != 0) {
    return;
  }
  noted_.push_back(cause);
  std::string why =
      "it matches quantized tensors; if it is bit-exact on them, say `let "
      "keepsQuantization = 1`";
  if (objection != nullptr) {
    why = absl::StrCat("it would leave a ", std::string(objection->op->name),
                       ", and ", objection->ToString(), "; the target is '",
                       cause->name, "'");
  }
  report_->diagnostics.push_back(graph_.Diagnose(
      rewriter_.root().location(), Severity::kNote,
      absl::StrCat("'", std::string(rule.name), "' was held back: ", why)));
}

// The sweep catches up with a root that lies ahead of it. It cannot while it is
// inside an op of that block.
bool Sweep::MayReorderUpTo(Op last) {
  if (worklist_.IsReached(last)) return true;
  if (next_ != nullptr && *next_ && next_->block() == last.block()) {
    std::vector<Op> ahead;
    const auto note = [&](Op op) { ahead.push_back(op); };
    for (; *next_ != last.next(); *next_ = next_->next()) {
      Walk(*next_, note);
      note(*next_);
    }
    for (const Op op : ahead | std::views::reverse) {
      worklist_.Reach(op);
      guard_.Advance(op);
      worklist_.Add(op);
    }
    frontier_ = {};
    return true;
  }
  changes_at_look_ = -1;
  return false;
}

[[gnu::noinline]] void Sweep::ApplyIntricate(Span<Op> built,
                                             Values replacements) {
  const Span<Op> roots = rewriter_.roots();
  const Location place = roots[0].location();
  for (Op constant : reused_) Hoist(constant, roots[0]);
  editor_.Insert(roots[0], built);
  // The first root may be one that stays.
  if (rewriter_.Arrange()) {
    for (const Op op : rewriter_.matched()) worklist_.Add(op);
  }
  int next = 0;
  for (const Op root : roots) {
    editor_.ReplaceUses(root, replacements.subspan(next, root.num_results()),
                        OpStorage::kChanged);
    next += root.num_results();
  }
  if (!observers_.empty()) Notify(&Observer::AfterRewrite, built, replacements);
  editor_.Erase(roots);
  editor_.Revisit(rewriter_.added_functions());
  editor_.Revisit(built);
  Count(built, place);
}

// A rewrite is many small steps, whose calls would cost a tenth of its time. So
// they are compiled into this function, but for rare ones that say `noinline`.
[[gnu::flatten]] void Sweep::Apply(Op root, Span<Op> built,
                                   Values replacements) {
  if (rewriter_.is_intricate()) return ApplyIntricate(built, replacements);
  const Location place = root.location();
  for (Op constant : reused_) Hoist(constant, root);
  editor_.Insert(root, built);
  editor_.ReplaceUses(root, replacements, OpStorage::kChanged);
  if (!observers_.empty()) Notify(&Observer::AfterRewrite, built, replacements);
  editor_.Erase(root);
  editor_.Revisit(built);
  Count(built, place);
}

// Makes sure that a constant that was reached stands before `user`.
void Sweep::Hoist(Op constant, Op user) const {
  if (user == frontier_) return;
  Block& block = *constant.block();
  block.Remove(constant);
  block.InsertBefore(block.front(), constant);
}

// Looks both ways from `later`, which is usually close to the frontier.
bool Sweep::Precedes(Op earlier, Op later) const {
  for (Op up = later.previous(), down = later.next();;
       up = up.previous(), down = down.next()) {
    if (!up || down == earlier) return false;
    if (up == earlier || !down || !worklist_.IsReached(down)) return true;
  }
}

void Sweep::Show(void (Observer::*event)(const Attempt&), Op op) {
  const Attempt attempt = {op, rewriter_, pass_.sets()};
  for (Observer* observer : observers_) (observer->*event)(attempt);
}

[[gnu::noinline]] void Sweep::Notify(
    absl::Status (Observer::*event)(const Rewrite&), Span<Op> built,
    Values replacements) {
  const RuleInfo rule = DescribeRule(pass_.pass(), rule_);
  const Rewrite rewrite = {rule, rewriter_.matched(), built, replacements,
                           rewriter_.roots().size()};
  for (Observer* observer : observers_) {
    if (status_.ok()) status_ = (observer->*event)(rewrite);
  }
}

inline void Sweep::Count(Span<Op> built, Location place) {
  if (!fired_.empty()) ++fired_[rule_];
  if (!guard_.CountRewrite(rule_, built)) StopRunaway(place);
}

[[gnu::noinline]] void Sweep::StopRunaway(Location place) {
  if (!status_.ok()) return;
  const Diagnostic error =
      graph_.Diagnose(place, Severity::kError, guard_.Explain(pass_.pass()));
  status_ = absl::AbortedError(error.ToString());
  if (report_ != nullptr) report_->diagnostics.push_back(error);
}

void Sweep::Record() const {
  for (int rule = 0; rule < std::ssize(fired_); ++rule) {
    if (fired_[rule] == 0) continue;
    report_->fired[std::string(DescribeRule(pass_.pass(), rule).name)] +=
        fired_[rule];
  }
}

}  // namespace graft::driver
