#include "graft/runtime/rewrite/target_gate.h"

#include <algorithm>
#include <array>

#include "absl/container/inlined_vector.h"
#include "absl/strings/str_cat.h"
#include "graft/runtime/rewrite/target_queries.h"

namespace graft {
namespace {

constexpr Limit kLacked = {Limit::kRefuses, [](Builder&, Op) { return true; },
                           "it has no such op", ""};

constexpr unsigned kBroken = 1U << Limit::kBreaks;

bool IsHarm(const Limit& limit) { return limit.kind >= Limit::kBreaks; }

// These give a model its structure and its weights, and no runtime runs them.
bool IsStructure(const OpInfo& info) {
  return (info.traits & (kConstantLike | kTerminator | kIsolatedFromAbove)) !=
         0;
}

// A quicker test than WillBeConstant, which looks only at first operands.
bool MayBeConstant(Value value) {
  Op op = value.defining_op();
  while (op && op.block() == nullptr && op.num_operands() > 0) {
    op = op.operand(0).defining_op();
  }
  return op && op.num_operands() == 0;
}

template <class Test>
bool HasInside(Op parent, const Test& test) {
  for (int i = 0; i < parent.num_regions(); ++i) {
    for (const Block* block : parent.region(i).blocks()) {
      for (const Op op : block->ops()) {
        if (test(op) || (op.num_regions() > 0 && HasInside(op, test))) {
          return true;
        }
      }
    }
  }
  return false;
}

Op ModuleOf(Op op) {
  while (op.parent()) op = op.parent();
  return op;
}

// Lets an op read another value for a while. The lists of uses do not change.
class SwappedOperands {
 public:
  SwappedOperands(Op op, Value from, Value to) : from_(from) {
    for (int i = 0; i < op.num_operands(); ++i) {
      if (op.operand(i) != from) continue;
      uses_.push_back(&op.use(i));
      op.use(i).value = to;
    }
  }
  SwappedOperands(const SwappedOperands&) = delete;
  SwappedOperands& operator=(const SwappedOperands&) = delete;
  ~SwappedOperands() {
    for (Use* use : uses_) use->value = from_;
  }

 private:
  Value from_;
  absl::InlinedVector<Use*, 2> uses_;
};

}  // namespace

std::string Objection::ToString() const {
  static constexpr std::array kVerbs = {
      " leaves it to the application: ", " refuses it: ", " fails on it: ",
      " miscomputes it: "};
  std::string text =
      absl::StrCat(target->summary, kVerbs[limit->kind], limit->reason);
  if (*limit->source != '\0') absl::StrAppend(&text, " (", limit->source, ")");
  return text;
}

TargetGate::TargetGate(Context& context) : builder_(context) {
  builder_.set_target_gate(this);
  standings_.reserve(context.targets().size());
  for (const Target* target : context.targets()) {
    if (target->is_accelerator) {
      accelerator_ = static_cast<int>(standings_.size());
    }
    standings_.push_back(
        {target, target->always ? Hold::kFull : Hold::kIgnored});
  }
}

void TargetGate::SetHold(int target, Hold hold, std::string_view setting) {
  Standing& standing = standings_[target];
  if (standing.hold != hold) kinds_.clear();
  standing.hold = hold;
  standing.is_idle = false;
  standing.setting = setting;
}

std::string_view TargetGate::SettingOf(std::string_view target) const {
  for (const Standing& standing : standings_) {
    if (standing.target->name == target) return standing.setting;
  }
  return "";
}

void TargetGate::BeginPass(bool is_lowering) {
  is_in_run_ = true;
  is_lowering_ = is_lowering;
  for (Standing& standing : standings_) {
    standing.harms.reset();
    standing.is_searched = false;
    // A lowering that was asked for matters more than a runtime that was not.
    standing.is_idle = is_lowering && standing.hold == Hold::kGuarded;
  }
}

TargetGate::Terms TargetGate::TermsOf(const Target& target,
                                      const OpInfo& info) {
  if (IsStructure(info)) return {};
  const Target::OpLimits* found = std::ranges::lower_bound(
      target.ops, info.name, {},
      [](const Target::OpLimits& entry) { return std::string_view(entry.op); });
  const bool is_listed = found != target.ops.end() && found->op == info.name;
  const std::string_view dialect = info.name.substr(0, info.name.find('.'));
  const bool is_foreign = !target.dialects.empty() &&
                          std::ranges::count(target.dialects, dialect) == 0;
  const bool has_limits = is_listed && info.def != nullptr &&
                          info.def->signature == found->signature;
  return {is_foreign, target.lists_all_ops && !is_listed,
          has_limits ? found->limits : Span<Limit>(),
          is_foreign ? Span<Limit>() : target.limits_of_any_op};
}

[[gnu::noinline]] const TargetGate::OpKind& TargetGate::Learn(
    const OpInfo& info) {
  if (info.id >= kinds_.size()) kinds_.resize(info.id + 1);
  kinds_[info.id] = std::make_unique<OpKind>();
  OpKind& kind = *kinds_[info.id];
  kind.terms.reserve(standings_.size());
  for (const Standing& standing : standings_) {
    const int target = static_cast<int>(kind.terms.size());
    const Terms& terms =
        kind.terms.emplace_back(TermsOf(*standing.target, info));
    if (standing.hold == Hold::kIgnored) continue;
    const bool is_full = standing.hold == Hold::kFull;
    const auto add = [&](std::vector<Watch>& watches, const Limit& limit) {
      if (watches.empty() || watches.back().target != target) {
        watches.push_back({target, {}});
      }
      watches.back().limits.push_back(&limit);
    };
    if (is_full && terms.is_lacked) add(kind.when_built, kLacked);
    for (const Span<Limit> limits : {terms.limits, terms.limits_of_any_op}) {
      for (const Limit& limit : limits) {
        if (IsHarm(limit) || (is_full && limit.kind == Limit::kRefuses)) {
          add(kind.when_built, limit);
        }
        // What an op means does not depend on where its operands come from.
        if (!standing.target->defines_ops) {
          if (IsHarm(limit)) add(kind.when_changed, limit);
        } else if (limit.kind == Limit::kMiscomputes) {
          add(kind.faults, limit);
        }
      }
    }
  }
  return kind;
}

[[gnu::noinline]] Objection TargetGate::Judge(int target, Op op) {
  const Terms terms = KindOf(op).terms[target];
  Objection objection = {standings_[target].target, nullptr, &op.info()};
  if (terms.is_lacked) return {objection.target, &kLacked, objection.op};
  for (const Span<Limit> limits : {terms.limits, terms.limits_of_any_op}) {
    for (const Limit& limit : limits) {
      if (!limit.applies(builder_, op)) continue;
      // A runtime does no harm to an op that it does not take.
      if (!IsHarm(limit)) return {objection.target, &limit, objection.op};
      if (!objection || limit.kind == Limit::kBreaks) {
        objection.limit = &limit;
      }
    }
  }
  return objection;
}

bool TargetGate::IsRefused(Op op) {
  for (int target = 0; target < std::ssize(standings_); ++target) {
    if (HoldOf(target) == Hold::kFull && Judge(target, op)) return true;
  }
  return false;
}

// A graph that is only miscomputed still loads, and must go on loading.
bool TargetGate::IsHarmedAlready(int target, Limit::Kind kind, Op anywhere) {
  std::optional<unsigned>& harms = standings_[target].harms;
  if (!harms) {
    unsigned found = 0;
    HasInside(ModuleOf(anywhere), [&](Op op) {
      if (const Objection objection = Judge(target, op)) {
        found |= 1U << objection.limit->kind;
      }
      return (found & kBroken) != 0;
    });
    harms = found;
    standings_[target].is_idle = (found & kBroken) != 0;
  }
  return (*harms & (kBroken | 1U << kind)) != 0;
}

[[gnu::noinline]] bool TargetGate::MayOptionalBar(int target, Op root) {
  const auto is_foreign = [&](Op op) {
    return KindOf(op).terms[target].is_foreign;
  };
  Standing& standing = standings_[target];
  // A graph that is not yet in the target's dialects counts as broken.
  if (standing.hold == Hold::kGuarded && !standing.is_searched) {
    standing.is_searched = true;
    standing.is_idle = HasInside(ModuleOf(root), [&](Op op) {
      return op.def() != nullptr && is_foreign(op);
    });
  }
  // A conversion must go ahead. What it leaves is lowered later.
  return !standing.is_idle && !is_foreign(root);
}

inline bool TargetGate::MayBar(int target, Op root) {
  const Standing& standing = standings_[target];
  return !standing.is_idle &&
         (standing.target->always || MayOptionalBar(target, root));
}

bool TargetGate::Bars(int target, const Limit& limit, Op root) {
  const Standing& standing = standings_[target];
  if (limit.kind == Limit::kLeaves || !MayBar(target, root)) return false;
  if (standing.target->always) return true;
  if (standing.hold == Hold::kGuarded) {
    return IsHarm(limit) && !IsHarmedAlready(target, limit.kind, root);
  }
  return IsHarm(limit) || !is_lowering_ || !Judge(target, root);
}

// Each op that the target objects to needs one of its kind among `matched`. One
// that fails the model excuses any other.
[[gnu::noinline]] Objection TargetGate::ReviewFor(int target, Span<Op> matched,
                                                  Span<Op> built) {
  using Excuses = std::array<int, Limit::kMiscomputes + 1>;
  const auto count_excuses = [&] {
    Excuses counts = {};
    for (Op op : matched) {
      const Objection objection = Judge(target, op);
      if (objection && !KindOf(op).terms[target].is_foreign) {
        ++counts[objection.limit->kind];
      }
    }
    return counts;
  };
  std::optional<Excuses> excuses;
  for (Op op : built) {
    const Objection objection = Judge(target, op);
    if (!objection || !Bars(target, *objection.limit, matched[0]) ||
        (WillFold(op) && !objection.target->defines_ops)) {
      continue;
    }
    if (!excuses) excuses = count_excuses();
    const Limit::Kind kind = objection.limit->kind;
    int& excuse = (*excuses)[(*excuses)[kind] > 0 ? kind : Limit::kBreaks];
    if (excuse == 0) return objection;
    --excuse;
  }
  return {};
}

Objection TargetGate::Review(Span<Op> matched, Span<Op> built) {
  builder_.DropScratch();
  for (Op op : built) {
    const auto applies = [&](const Limit* limit) {
      return limit->applies(builder_, op);
    };
    for (const auto& [target, limits] : KindOf(op).when_built) {
      if (!MayBar(target, matched[0]) ||
          std::ranges::none_of(limits, applies)) {
        continue;
      }
      if (const Objection objection = ReviewFor(target, matched, built)) {
        return objection;
      }
    }
  }
  return {};
}

[[gnu::noinline]] Objection TargetGate::ReviewUser(const Watch& watch, Op user,
                                                   Value value,
                                                   Value replacement) {
  if (!WillBeConstant(replacement) && !user.operands().contains(replacement))
    return {};
  const int target = watch.target;
  Objection after;
  {
    const SwappedOperands swapped(user, value, replacement);
    const auto applies = [&](const Limit* limit) {
      return limit->applies(builder_, user);
    };
    if (std::ranges::none_of(watch.limits, applies) || WillFold(user))
      return {};
    after = Judge(target, user);
  }
  if (!IsHarm(*after.limit)) return {};
  // An op of constants that fails the model is better folded.
  const Op root = value.defining_op();
  const Objection source = Judge(target, root);
  if (source && source.limit->kind == Limit::kBreaks && WillFold(root)) {
    return {};
  }
  const Objection before = Judge(target, user);
  const bool is_worse = !before || (before.limit->kind != after.limit->kind &&
                                    before.limit->kind != Limit::kBreaks);
  return is_worse && Bars(target, *after.limit, root) ? after : Objection();
}

Objection TargetGate::ReviewUsers(Value value, Value replacement) {
  // Most are new, and are computed from what is no constant.
  if (replacement.num_uses() == 0 && !MayBeConstant(replacement)) return {};
  for (const Use* use : value.uses()) {
    for (const Watch& watch : KindOf(use->user).when_changed) {
      if (!MayBar(watch.target, value.defining_op())) continue;
      if (const Objection objection =
              ReviewUser(watch, use->user, value, replacement)) {
        return objection;
      }
    }
  }
  return {};
}

}  // namespace graft
