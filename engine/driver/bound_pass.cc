#include "graft/engine/driver/bound_pass.h"

#include <algorithm>

namespace graft::driver {

BoundPass::BoundPass(Context& context, const Pass& pass,
                     const RuleChoice& choice)
    : pass_(&pass),
      enabled_(ChooseRules(pass, choice)),
      opcodes_(context.num_opcodes()),
      matchers_(Matcher::kNone + 1) {
  int rule = kNumOwnRules;
  for (const RuleSet* set : pass.rule_sets) {
    AddSet(context, *set, rule);
    rule += set->rules.size();
  }
  for (const Pattern& pattern : pass.patterns) {
    if (enabled_[rule] != 0) AddPattern(context, pattern, rule);
    ++rule;
  }
  std::copy_n(enabled_.begin(), kNumOwnRules, runs_.begin());
  const bool tries_all = std::ranges::count(runs_, true) != 0;
  for (size_t opcode = 0; opcode < opcodes_.size(); ++opcode) {
    const OpDef* def = context.DefOf(opcode);
    opcodes_[opcode].is_tried =
        tries_all || opcodes_[opcode].first_matcher != Matcher::kNone ||
        (def != nullptr && (def->traits & kConstantLike) != 0);
  }
}

void BoundPass::AddSet(Context& context, const RuleSet& set, int first_rule) {
  const auto enabled = enabled_.begin() + first_rule;
  bound_.push_back(std::make_unique<BoundRules>(
      context, set, std::vector(enabled, enabled + set.rules.size())));
  const BoundRules* rules = bound_.back().get();
  sets_.push_back(rules);
  users_first_ |= set.users_first;

  struct AtRoot {
    int num_rules = 0;
    bool sees_users = false;
  };
  std::vector<AtRoot> roots(set.ops.size());
  for (int i = 0; i < set.rules.size(); ++i) {
    if (enabled[i] == 0) continue;
    const Rule& rule = set.rules[i];
    for (const auto [op, depth] : set.ops_of(rule)) {
      if (depth != 0) continue;
      ++roots[op].num_rules;
      roots[op].sees_users |= (rule.flags & Rule::kSeesUsers) != 0;
    }
    depth_ = std::max<int>(depth_, rule.depth);
    reach_ = std::max<int>(reach_, rule.reach);
  }
  for (size_t opcode = 0; opcode < opcodes_.size(); ++opcode) {
    uint8_t& depth = opcodes_[opcode].depth;
    depth = std::max<int>(depth, rules->DepthOf(opcode));
  }

  matchers_.reserve(matchers_.size() + set.roots.size());
  for (const RuleSet::Root& root : set.roots) {
    const auto [num_rules, sees_users] = roots[root.op];
    if (num_rules == 0) continue;
    const Matcher matcher = {root.match, nullptr,    nullptr,
                             rules,      first_rule, Matcher::kNone};
    if (!root.any_constant) {
      AddMatcher(rules->OpcodeOf(root.op), matcher, num_rules, sees_users);
      continue;
    }
    for (int opcode = 1; opcode < context.num_opcodes(); ++opcode) {
      if ((context.DefOf(opcode)->traits & kConstantLike) != 0) {
        AddMatcher(opcode, matcher, num_rules, sees_users);
      }
    }
  }
}

void BoundPass::AddPattern(Context& context, const Pattern& pattern, int rule) {
  // It does not say which ops it looks through, so it may look through any.
  reach_ = std::max(reach_, pattern.depth - 1);
  const OpInfo& root = context.GetOp(pattern.root);
  AddMatcher(root.opcode,
             {nullptr, &pattern, &root, nullptr, rule, Matcher::kNone}, 1,
             pattern.sees_users);
}

void BoundPass::AddMatcher(uint16_t opcode, const Matcher& matcher,
                           int num_rules, bool sees_users) {
  uint8_t& count = opcodes_[opcode].num_rules;
  count = std::min(count + num_rules, UINT8_MAX);
  opcodes_[opcode].sees_users |= sees_users;
  sees_users_ |= sees_users;
  matchers_.push_back(matcher);
  int* last = &opcodes_[opcode].first_matcher;
  while (*last != Matcher::kNone) last = &matchers_[*last].next;
  *last = static_cast<int>(matchers_.size() - 1);
}

}  // namespace graft::driver
