// One pass over one graph. It goes through the ops once, from the top and from
// the inside out, and after each change it tries again whatever that may have
// enabled. So it ends at a fixpoint, without a second look.

#ifndef GRAFT_ENGINE_DRIVER_SWEEP_H_
#define GRAFT_ENGINE_DRIVER_SWEEP_H_

#include <cstdint>
#include <string>
#include <vector>

#include "graft/engine/driver/editor.h"
#include "graft/engine/driver/runaway.h"
#include "graft/runtime/ir/constant_collector.h"
#include "graft/runtime/rewrite/target_gate.h"

namespace graft::driver {

class Sweep final : private Rewriter::Host {
 public:
  // `report` may be null.
  Sweep(Graph& graph, const BoundPass& pass, TargetGate& gate,
        Span<Observer*> observers, Span<std::string> labels, Report* report);

  absl::Status Run();

 private:
  static constexpr int64_t kNever = INT64_MAX;

  void SweepRegions(Op parent);
  void SweepBlock(const Block& block);
  void SweepUsersFirst();
  Op SkipIdleOps(Op op) const;
  bool LookAgain();
  void Drain();
  void Visit(Op op);
  bool MergeConstant(Op op);
  bool CheckShapes(Op op);

  void TryRules(Op op);
  // Each of these says whether it rewrote the op.
  bool TryInferShapes(Op op);
  bool TryFold(Op op);
  bool TryMatchers(Op op);
  bool TryMerge(Op op);

  Value FindConstant(Op root, Attr value, Type type) override;
  Attr AttributesToCopy(Op op) override;
  bool MayReorderUpTo(Op last) override;
  void BeforeApply(Span<Op> built, Values replacements) override;
  void Apply(Op root, Span<Op> built, Values replacements) override;
  void HeldBack(const Objection* objection) override;

  void ApplyIntricate(Span<Op> built, Values replacements);
  void Begin(Op root, int rule);
  void Hoist(Op constant, Op user) const;
  bool Precedes(Op earlier, Op later) const;
  void Show(void (Observer::*event)(const Attempt&), Op op);
  void Notify(absl::Status (Observer::*event)(const Rewrite&), Span<Op> built,
              Values replacements);
  void Count(Span<Op> built, Location place);
  void StopRunaway(Location place);
  void Record() const;

  Graph& graph_;
  const BoundPass& pass_;
  const Span<Observer*> observers_;
  const Span<std::string> labels_;
  Report* const report_;

  Worklist worklist_;
  SharedOps shared_;
  Editor editor_;
  RunawayGuard guard_;
  ConstantCollector constants_;
  Rewriter rewriter_;

  // The op that the sweep has come to. Null while it looks back.
  Op frontier_;
  // Where it goes on in the innermost block that it is in.
  Op* next_ = nullptr;
  // The rule that is being tried, or the first of the set that is.
  int rule_ = 0;
  bool rule_is_of_set_ = false;
  bool applied_ = false;
  // Existing constants that the rewrite uses.
  std::vector<Op> reused_;

  // The editor's count when an op was first kept for later, since the last
  // look.
  int64_t changes_at_look_ = kNever;

  // The targets of which a note has spoken, and null for quantization.
  std::vector<const Target*> noted_;
  std::vector<int64_t> fired_;  // By rule. Empty without a report.
  absl::Status status_;
};

}  // namespace graft::driver

#endif  // GRAFT_ENGINE_DRIVER_SWEEP_H_
