// Tells rules that loop, or grow a graph without end, from a long honest run.
// It counts work and not time, so its verdict is the same on every machine.

#ifndef GRAFT_ENGINE_DRIVER_RUNAWAY_H_
#define GRAFT_ENGINE_DRIVER_RUNAWAY_H_

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>

#include "graft/engine/driver/pass.h"

namespace graft::driver {

class RunawayGuard {
 public:
  explicit RunawayGuard(const Graph& graph);

  // The sweep has moved on to `op`, which earns more work.
  void Advance(Op op) {
    streak_ = 0;
    if (op.Has(kConstantLike)) allowance_ += kPassesOverWeights * EffortOf(op);
  }
  // Rules share their tests, so it takes far fewer steps than it tries rules.
  void CountAttempt(Op op, unsigned num_rules) {
    allowance_ -= 1 + op.num_operands() / 4 + 2 * std::bit_width(num_rules / 2);
  }
  // A kernel takes several times as long as a rewrite.
  void CountFold() { allowance_ -= 4 * kRewriteEffort; }
  // Call it once the rewrite is applied. False if the run must stop.
  bool CountRewrite(int rule, Span<Op> built) {
    recent_rules_[rewrites_++ % recent_rules_.size()] = rule;
    allowance_ -= kRewriteEffort;
    for (Op op : built) allowance_ -= EffortOf(op);
    return ++streak_ < kLongStreak || MayGoOn();
  }

  // Why it must, with the names of the rules.
  std::string Explain(const Pass& pass) const;

 private:
  enum class Verdict : uint8_t { kNone, kCycle, kEffort, kGrowth };
  static constexpr int64_t kPassesOverWeights = 32;
  static constexpr int64_t kRewriteEffort = 6;
  // A run with no longer streaks ends by itself.
  static constexpr int64_t kLongStreak = 64;

  // A unit for each word that it occupies beyond that of a small op.
  static int64_t EffortOf(Op built) {
    if (!built.Has(kConstantLike)) {
      return 1 + (built.num_operands() + built.num_results()) / 4 * 16;
    }
    const AttrStorage& value = *built.slots()[0].storage();
    return static_cast<int64_t>(
        1 + std::max(value.data.size(), value.hex.size() / 2) / 8);
  }
  bool MayGoOn();
  bool ClosesCycle();

  const Graph& graph_;
  const int64_t max_ops_;
  int64_t allowance_;
  size_t interned_bytes_;  // As far as the allowance has paid for them.
  int64_t rewrites_ = 0;
  std::array<int, 256> recent_rules_;
  Verdict verdict_ = Verdict::kNone;

  // Rewrites since the sweep last moved on.
  int64_t streak_ = 0;
  // The graph as it was that far into the streak.
  int64_t checkpoint_ = 0;
  uint64_t fingerprint_ = 0;
};

}  // namespace graft::driver

#endif  // GRAFT_ENGINE_DRIVER_RUNAWAY_H_
