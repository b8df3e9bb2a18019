// A pass as one context sees it: what to try at each opcode, and how far a
// change can be felt.

#ifndef GRAFT_ENGINE_DRIVER_BOUND_PASS_H_
#define GRAFT_ENGINE_DRIVER_BOUND_PASS_H_

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "graft/engine/driver/rule_choice.h"
#include "graft/runtime/rewrite/bound_rules.h"

namespace graft::driver {

// A generated matcher or a pattern, for one opcode.
struct Matcher {
  bool (*generated)(Rewriter&, Op);  // Null for a pattern.
  const Pattern* pattern;
  const OpInfo* pattern_root;
  const BoundRules* rules;  // Null for a pattern.
  // The pattern's number, or that of the set's first rule.
  int rule;
  int next;  // The one to try after it, or kNone.

  static constexpr int kNone = 0;
};

class BoundPass {
 public:
  // The context has loaded the pass's sets. `pass` must outlive this.
  BoundPass(Context& context, const Pass& pass, const RuleChoice& choice);

  const Pass& pass() const { return *pass_; }
  int num_rules() const { return static_cast<int>(enabled_.size()); }
  bool Runs(OwnRule rule) const { return runs_[rule]; }
  Span<const BoundRules*> sets() const { return sets_; }

  // What the pass has for the ops of one opcode.
  struct ByOpcode {
    int first_matcher = Matcher::kNone;
    // How many levels below its root a pattern holds such an op, at most.
    uint8_t depth = 0;
    // How many rules have it for a root, up to what this holds.
    uint8_t num_rules = 0;
    // A rule may rewrite it, or it may be merged.
    bool is_tried = false;
    // A rule that has it for a root looks at users.
    bool sees_users = false;
  };
  const ByOpcode* by_opcode() const { return opcodes_.data(); }

  // Matchers by number, starting from that of an op's first.
  int FirstMatcher(Op op) const { return opcodes_[op.opcode()].first_matcher; }
  const Matcher& matcher(int number) const { return matchers_[number]; }

  // Through how many levels of users a change to an op can enable a rule.
  int ripple() const { return depth_ - 1 + reach_; }
  // What is left of a ripple that comes to `op`. A guard may look through any
  // op, but past its reach the op must be one that a pattern holds.
  int RippleAt(Op op, int ripple) const {
    return ripple >= depth_
               ? ripple
               : std::min<int>(ripple, opcodes_[op.opcode()].depth);
  }
  bool sees_users() const { return sees_users_; }
  bool users_first() const { return users_first_; }

 private:
  void AddSet(Context& context, const RuleSet& set, int first_rule);
  void AddPattern(Context& context, const Pattern& pattern, int rule);
  void AddMatcher(uint16_t opcode, const Matcher& matcher, int num_rules,
                  bool sees_users);

  const Pass* pass_;
  std::vector<uint8_t> enabled_;
  std::array<bool, kNumOwnRules> runs_;
  std::vector<std::unique_ptr<BoundRules>> bound_;
  std::vector<const BoundRules*> sets_;
  std::vector<ByOpcode> opcodes_;
  std::vector<Matcher> matchers_;
  int depth_ = 1;
  int reach_ = 0;
  bool sees_users_ = false;
  bool users_first_ = false;
};

}  // namespace graft::driver

#endif  // GRAFT_ENGINE_DRIVER_BOUND_PASS_H_
