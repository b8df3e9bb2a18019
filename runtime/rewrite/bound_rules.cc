#include "graft/runtime/rewrite/bound_rules.h"

#include <algorithm>
#include <utility>

namespace graft {

BoundRules::BoundRules(Context& context, const RuleSet& set,
                       std::vector<uint8_t> enabled)
    : context_(context),
      set_(set),
      enabled_(std::move(enabled)),
      opcodes_(set.ops.size()),
      inner_ops_(context.num_opcodes(), RuleSet::kNoOp),
      depths_(set.ops.size()),
      infos_(set.ops.size()) {
  for (int i = 0; i < set.rules.size(); ++i) {
    const Rule& rule = set.rules[i];
    // The pattern is the first child of the model.
    if (enabled_[i] != 0 && rule.depth > 1) {
      MeasureDepths(&set.nodes[rule.model + 1], 1);
    }
  }
  for (int i = 0; i < set.ops.size(); ++i) {
    opcodes_[i] = context.OpcodeOf(set.op(i));
    if (depths_[i] > 0) inner_ops_[opcodes_[i]] = static_cast<int16_t>(i);
  }
  if (set.constant_op == RuleSet::kNoOp) return;
  for (int opcode = 1; opcode < context.num_opcodes(); ++opcode) {
    if ((context.DefOf(opcode)->traits & kConstantLike) != 0) {
      inner_ops_[opcode] = static_cast<int16_t>(set.constant_op);
    }
  }
}

// Notes the ops below `parent`, the nearest of which are at `depth`. Gives the
// node that follows them all.
const Node* BoundRules::MeasureDepths(const Node* parent, uint8_t depth) {
  const Node* node = parent + 1;
  for (int left = parent->num_children; left > 0; --left) {
    if (node->kind == Node::kOp) {
      depths_[node->payload] = std::max(depths_[node->payload], depth);
      node = MeasureDepths(node, depth + 1);
    } else {
      left += node++->num_children;
    }
  }
  return node;
}

}  // namespace graft
