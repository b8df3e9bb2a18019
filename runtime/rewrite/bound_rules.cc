#include "graft/runtime/rewrite/bound_rules.h"

#include <utility>

namespace graft {

BoundRules::BoundRules(Context& context, const RuleSet& set,
                       std::vector<uint8_t> enabled)
    : context_(context),
      set_(set),
      enabled_(std::move(enabled)),
      opcodes_(set.ops.size()),
      inner_ops_(context.num_opcodes(), RuleSet::kNoOp),
      infos_(set.ops.size()) {
  for (int i = 0; i < set.ops.size(); ++i) {
    opcodes_[i] = context.OpcodeOf(set.op(i));
  }
  for (int i = 0; i < set.rules.size(); ++i) {
    if (enabled_[i] != 0) MarkInnerOps(set.rules[i]);
  }
  if (set.constant_op == RuleSet::kNoOp) return;
  for (int opcode = 1; opcode < context.num_opcodes(); ++opcode) {
    if ((context.DefOf(opcode)->traits & kConstantLike) != 0) {
      inner_ops_[opcode] = static_cast<int16_t>(set.constant_op);
    }
  }
}

void BoundRules::MarkInnerOps(const Rule& rule) {
  if (rule.depth <= 1) return;
  // The pattern is the first child of the model, and the root is its first
  // node.
  const Node* node = &set_.nodes[rule.model + 1];
  for (int left = node->num_children; left > 0;
       left += node->num_children - 1) {
    ++node;
    if (node->kind == Node::kOp) {
      inner_ops_[opcodes_[node->payload]] = static_cast<int16_t>(node->payload);
    }
  }
}

}  // namespace graft
