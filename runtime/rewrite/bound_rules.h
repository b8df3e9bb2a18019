// A rule set as one context sees it, with some of its rules switched off.
#ifndef GRAFT_RUNTIME_REWRITE_BOUND_RULES_H_
#define GRAFT_RUNTIME_REWRITE_BOUND_RULES_H_

#include <cstdint>
#include <vector>

#include "graft/runtime/ir/context.h"
#include "graft/runtime/rewrite/rule_set.h"

namespace graft {

class BoundRules {
 public:
  // The context has loaded `set`. `enabled` has an entry for each rule.
  BoundRules(Context& context, const RuleSet& set,
             std::vector<uint8_t> enabled);

  const RuleSet& set() const { return set_; }
  const uint8_t* enabled() const { return enabled_.data(); }
  // By opcode: the op of the set that an enabled rule matches, or
  // RuleSet::kNoOp.
  const int16_t* inner_ops() const { return inner_ops_.data(); }
  // How many levels below its root an enabled rule matches such an op, at most.
  int DepthOf(uint16_t opcode) const {
    return inner_ops_[opcode] != RuleSet::kNoOp ? depths_[inner_ops_[opcode]]
                                                : 0;
  }

  uint16_t OpcodeOf(int set_op) const { return opcodes_[set_op]; }
  const OpInfo& InfoOf(int set_op) const {
    const OpInfo*& info = infos_[set_op];
    if (info == nullptr) info = &context_.GetOp(OpcodeOf(set_op));
    return *info;
  }

 private:
  Context& context_;
  const RuleSet& set_;
  std::vector<uint8_t> enabled_;
  std::vector<uint16_t> opcodes_;
  std::vector<int16_t> inner_ops_;
  std::vector<uint8_t> depths_;  // By op of the set.
  mutable std::vector<const OpInfo*> infos_;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_REWRITE_BOUND_RULES_H_
