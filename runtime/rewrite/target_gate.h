// Holds rewrites to the targets of a context. docs/targets.md has the contract.
#ifndef GRAFT_RUNTIME_REWRITE_TARGET_GATE_H_
#define GRAFT_RUNTIME_REWRITE_TARGET_GATE_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graft/runtime/ir/builder.h"
#include "graft/runtime/ir/graph.h"
#include "graft/runtime/ir/target.h"

namespace graft {

// One limit of one target that applies to an op. It is false if there is none.
struct Objection {
  explicit operator bool() const { return limit != nullptr; }
  // "XNNPACK miscomputes it: the padding is negative (the condition)".
  std::string ToString() const;

  const Target* target = nullptr;
  const Limit* limit = nullptr;
  const OpInfo* op = nullptr;
};

class TargetGate {
 public:
  enum class Hold : uint8_t {
    kIgnored,
    // No rewrite adds an op that it breaks on or miscomputes.
    kGuarded,
    // Nor one that it refuses.
    kFull,
  };

  // Only the targets that always hold do so at first.
  explicit TargetGate(Context& context);

  // By a target's place in Context::targets(). `setting` must outlive the gate.
  void SetHold(int target, Hold hold, std::string_view setting = {});
  Hold HoldOf(int target) const { return standings_[target].hold; }
  std::string_view SettingOf(std::string_view target) const;

  // A lowering takes several steps, so one may turn an op that a target refuses
  // into several such ops.
  void BeginPass(bool is_lowering);

  // What the target says of the op, however it holds.
  Objection Judge(int target, Op op);
  // Whether a target that holds in full objects to the op.
  bool IsRefused(Op op);
  // Whether the model is meant for a target that `is_accelerator`.
  bool HasAccelerator() const { return accelerator_ >= 0; }
  bool IsLeftByAccelerator(Op op) {
    return HasAccelerator() && Judge(accelerator_, op);
  }
  void IgnoreAccelerator() { accelerator_ = -1; }
  // Outside a run no target has been asked for, so that a rule which asks about
  // them may be tried on any op.
  bool is_in_run() const { return is_in_run_; }
  // The fault of the runtime that defines the op, which must then stay as it
  // is.
  Objection FindFault(Op op) {
    for (const auto& [target, limits] : KindOf(op).faults) {
      for (const Limit* limit : limits) {
        if (limit->applies(builder_, op)) {
          return {standings_[target].target, limit, &op.info()};
        }
      }
    }
    return {};
  }

  // Why `built` may not take the place of `matched`, whose first op is the
  // root.
  Objection Review(Span<Op> matched, Span<Op> built);
  // Why the users of `value` may not read `replacement`, which is a constant or
  // one that they read already.
  Objection ReviewUsers(Value value, Value replacement);

 private:
  // Runs the limits, whose lists and tensors nothing keeps.
  struct LimitBuilder : Builder {
    using Builder::Builder;
    void DropScratch() {
      DropTensors();
      DropValues();
    }
  };
  struct Standing {
    const Target* target;
    Hold hold;
    std::string_view setting = {};
    // A bit for each kind of harm that it does to the graph of this pass as it
    // is.
    std::optional<unsigned> harms = {};
    // Whether that graph has been searched for ops of another dialect.
    bool is_searched = false;
    // It is only guarded, and is known to bar nothing in this pass.
    bool is_idle = false;
  };
  // What one target says of the ops of one name.
  struct Terms {
    bool is_foreign = false;  // It is of another dialect than the target's.
    bool is_lacked = false;
    Span<Limit> limits = {};
    Span<Limit> limits_of_any_op = {};
  };
  // Some limits of one target.
  struct Watch {
    int target;
    std::vector<const Limit*> limits;
  };
  struct OpKind {
    std::vector<Terms> terms;  // By target.
    // Unless one of these applies, no target can object to a new such op.
    std::vector<Watch> when_built;
    // Or to one that reads other values.
    std::vector<Watch> when_changed;
    // Nor is the runtime that defines it at fault.
    std::vector<Watch> faults;
  };

  // Its lists stay in place while other kinds are learned.
  const OpKind& KindOf(Op op) {
    const uint32_t id = op.info().id;
    return id < kinds_.size() && kinds_[id] != nullptr ? *kinds_[id]
                                                       : Learn(op.info());
  }
  const OpKind& Learn(const OpInfo& info);
  static Terms TermsOf(const Target& target, const OpInfo& info);
  // Whether a rewrite of `root` must keep to some limits, and to this one.
  bool MayBar(int target, Op root);
  bool Bars(int target, const Limit& limit, Op root);
  bool MayOptionalBar(int target, Op root);
  bool IsHarmedAlready(int target, Limit::Kind kind, Op anywhere);
  Objection ReviewUser(const Watch& watch, Op user, Value value,
                       Value replacement);
  Objection ReviewFor(int target, Span<Op> matched, Span<Op> built);

  LimitBuilder builder_;
  std::vector<Standing> standings_;
  std::vector<std::unique_ptr<OpKind>> kinds_;  // By OpInfo::id.
  int accelerator_ = -1;
  bool is_in_run_ = false;
  bool is_lowering_ = false;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_REWRITE_TARGET_GATE_H_
