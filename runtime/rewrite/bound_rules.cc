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
  std::vector<bool> is_matched(set.ops.size());
  for (int i = 0; i < set.rules.size(); ++i) {
    if (enabled_[i] == 0) continue;
    for (const auto [op, depth] : set.ops_of(set.rules[i])) {
      depths_[op] = std::max(depths_[op], depth);
      is_matched[op] = true;
    }
  }
  for (int i = 0; i < set.ops.size(); ++i) {
    opcodes_[i] = context.OpcodeOf(set.op(i));
    if (is_matched[i]) inner_ops_[opcodes_[i]] = static_cast<int16_t>(i);
  }
  if (set.constant_op == RuleSet::kNoOp) return;
  for (int opcode = 1; opcode < context.num_opcodes(); ++opcode) {
    if ((context.DefOf(opcode)->traits & kConstantLike) != 0) {
      inner_ops_[opcode] = static_cast<int16_t>(set.constant_op);
    }
  }
}

}  // namespace graft
