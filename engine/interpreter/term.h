// The typed model of a compiled rule, as a tree. It is what `--explain` and
// graft-check know of a rule.

#ifndef GRAFT_ENGINE_INTERPRETER_TERM_H_
#define GRAFT_ENGINE_INTERPRETER_TERM_H_

#include <cstdint>
#include <string_view>
#include <vector>

#include "graft/runtime/rewrite/rule_set.h"

namespace graft {

// A part of a pattern:
//
//   kOp        An op, `def`. Its children are a kBind for each entry of
//              def->operands (or one kEither for two), then for each of
//              def->attrs, then for each region.
//   kBind      Names what stands there, which has `type`. Its child, if
//              any, is the kOp that defines the value or the values, the only
//              kOp in the region, or a kVariadic.
//   kEither    Two kBinds, which match their operands in both orders.
//   kVariadic  Exactly as many operands as it has kBinds.
//
// Or an expression of `type`, with conversions spelled out and Defines
// expanded:
//
//   kVariable  What is bound to `slot`.
//   kLiteral   `literal`.
//   kCall      `function`, whose record is named `text`, on its children.
//   kEvery, kMap
//              The second child, for each entry of the first in `slot`.
//   kAll, kAny, kNot, kIf, kList
//              As in patterns/base/expr.td.
struct Term {
  Node::Kind kind;
  ExprType type;
  std::vector<Term> children = {};
  // Of a kBind, it is the variable's name without its `$`, or empty.
  std::string_view text = {};
  // A kOp and a kBind fill a slot each.
  int slot = -1;
  const OpDef* def = nullptr;
  // Whether a kOp stands for every spelling of the constant op.
  bool any_constant = false;
  Datum literal = {};
  const RuleSet::Function* function = nullptr;
};

// A constraint in the pattern, a repeated name, or one conjunct of a guard.
struct Guard {
  std::string_view text;  // In the rule's own words.
  // It protects only speed or a kernel's limits.
  bool advisory;
  Term condition;
  // The parts of the message for when it is not true.
  std::vector<Term> reason = {};
};

struct RuleModel {
  static RuleModel Decode(const RuleSet& set, int rule);

  const Rule& rule() const { return set->rules[index]; }
  std::string_view name() const { return set->text(rule().name); }

  const RuleSet* set;
  int index;
  Term pattern;  // A kOp.
  std::vector<Guard> guards;
  // The slots that Rule::rewrite takes.
  std::vector<int> rewrite_arguments;
  int num_slots;
};

}  // namespace graft

#endif  // GRAFT_ENGINE_INTERPRETER_TERM_H_
