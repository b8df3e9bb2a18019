// The typed model of a compiled rule, as a tree. It is what `--explain` and
// graft-check know of a rule.

#ifndef GRAFT_ENGINE_INTERPRETER_TERM_H_
#define GRAFT_ENGINE_INTERPRETER_TERM_H_

#include <cstdint>
#include <string>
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
// A flat model has no others: see variants.h. In a whole one, a kBind can have
// several children, which must all match, and these parts occur too:
//
//   kGroup     One of the ops of its first children, each a kMember with a
//   `def`.
//              Each further child is a kArgument.
//   kArgument  Holds the kBind or the kEither for the operand, attribute or
//   region
//              that is named `text`, or else has the index `number`.
//   kAnyOperand
//              Among the last children of an op. Its kBind matches some
//              operand.
//   kOneOf     One of its children, each a kAlternative whose own children must
//              all match. `slot` holds which, counted from 1.
//   kAt        Its second child, a kBind, matches what its first computes.
//   kAround    Likewise for a further root, which is found near that value.
//
// Or an expression of `type`, with conversions spelled out and Defines
// expanded:
//
//   kVariable  What is bound to `slot`.
//   kLiteral   `literal`.
//   kCall      `function`, whose record is named `text`, on its children.
//   kChoose    The child for the alternative that the kOneOf of `slot` took.
//   kEvery, kMap, kFilter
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
  // Of an op, its index in the set. Of a kAround, the least and the most levels
  // that it can lie above the value, a byte for each.
  int number = 0;
  // Whether a kOp stands for every spelling of the constant op.
  bool any_constant = false;
  Datum literal = {};
  const RuleSet::Function* function = nullptr;
};

// Why a rule has a guard. It computes the same without all but the first kind.
enum class Purpose : uint8_t {
  kNeeded,
  kProfitable,   // The rewrite would be no gain.
  kSupported,    // A runtime would not take the result.
  kTerminating,  // The rules would loop.
  kLet,          // It only asks that a Let has a value.
};

// A constraint in the pattern, a repeated name, or one conjunct of a guard.
struct Guard {
  std::string_view text;  // In the rule's own words.
  Purpose purpose;
  bool advisory;  // Its purpose is not kNeeded.
  Term condition;
  // The parts of the message for when it is not true.
  std::vector<Term> reason = {};
  int number = 0;  // Among the guards of the whole rule.
  // It counts only where the kOneOf of this slot, if any, takes `alternative`.
  int choice = -1;
  int alternative = 0;
};

struct RuleModel {
  static RuleModel Decode(const RuleSet& set, int rule);

  const Rule& rule() const { return set->rules[index]; }
  std::string_view name() const { return set->text(rule().name); }

  const RuleSet* set;
  int index;
  // What its first root must be. In a flat model it is a kOp.
  Term pattern;
  // The index in the set of an op that can be that root.
  int root = 0;
  // What is matched after it: each a kAround or a kAt.
  std::vector<Term> further = {};
  std::vector<Guard> guards = {};
  // What Rule::rewrite takes.
  std::vector<Term> rewrite_arguments = {};
  // The numbers that are written in its results.
  std::vector<double> numbers = {};
  int num_slots = 0;
  // One of its Lets builds ops.
  bool builds = false;
  // Of a flat model, the choices that it makes, in words.
  std::string variant = {};
  // False for a variant that asks a pattern to match what a Let builds.
  bool can_match = true;
};

// Where a kArgument is among the operands, attributes or regions of one op.
int IndexOfArgument(const Term& argument, const OpDef& def);

}  // namespace graft

#endif  // GRAFT_ENGINE_INTERPRETER_TERM_H_
