// A rule, checked and typed.

#ifndef GRAFT_TBLGEN_MODEL_RULE_H_
#define GRAFT_TBLGEN_MODEL_RULE_H_

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "graft/tblgen/model/op_group.h"

namespace graft::tblgen {

struct Continuation;
struct OneOf;
struct PatternOp;

// What stands at a root, or at an operand, an attribute or a region of a
// pattern's op. It has at most one of `op`, `elements` and `one_of`.
struct Binding {
  const Variable* variable = nullptr;
  // Null unless it is an argument of an op.
  const Parameter* parameter = nullptr;
  // The op that is the root, defines the value or the values, or is the only
  // one in the region.
  std::unique_ptr<PatternOp> op = {};
  // Of `(variadic ...)`.
  std::optional<std::vector<Binding>> elements = {};
  std::unique_ptr<OneOf> one_of = {};
  std::vector<std::unique_ptr<Continuation>> continuations = {};
  // It and the next operand are the two halves of an `either`.
  bool starts_either = false;
};

struct PatternOp {
  const OpSpec* spec;  // It may be a group.
  // A root shares it with its Binding.
  const Variable* variable;
  int depth;  // 1 for a root.
  // Operands, then attributes, then regions. A group has only those that the
  // pattern gives.
  std::vector<Binding> arguments = {};
  std::vector<Binding> any_operands = {};
};

struct OneOf {
  const Variable* choice;
  std::string name;  // That of its fragment, or "oneOf".
  // They share the variable of the Binding that holds them.
  std::vector<Binding> alternatives = {};
  std::vector<std::string> texts = {};
};

// The pattern that a fragment was given for a parameter which its alternatives
// find in different places. So it is matched after them, and stands here once.
struct Continuation {
  const Expr* subject;
  Binding binding;
};

// A constraint in the pattern, a repeated name, or one conjunct of a guard.
struct Guard {
  const Expr* condition;
  std::string text;
  Purpose purpose = Purpose::kNeeded;
  // The parts of the message for when it is not true.
  std::vector<const Expr*> reason = {};
  // If it can hold only where this attribute equals this literal.
  const Variable* keyed_attr = nullptr;
  const Expr* key = nullptr;
  // It also holds wherever the key is found, given what the verifier checks.
  bool key_decides = false;
  // It only compares two things that were matched.
  bool is_identity = false;
  // It counts only where that alternative is taken.
  Alternative within = {};
};

struct Rule {
  struct Root {
    Binding binding;
    // The op or the group that it can be. Null if its pattern is faulty.
    const OpSpec* spec = nullptr;
    int number = 0;  // As the rule lists them.
    // Each root but the first is found so many levels of users above a value
    // that an earlier one holds. At level 0 it defines the value.
    const Expr* anchor = nullptr;
    int min_level = 0;
    int max_level = 0;
  };
  // Some results of a root.
  struct Replaced {
    int root;
    int group;  // The first of them, among the root's declared results.
    int count;  // Or -1 for all.
  };

  // The auxiliaries, the replacements and the supplements.
  std::vector<const Expr*> Results() const;
  // Those, and the conditions of the guards.
  std::vector<const Expr*> Exprs() const;

  const Record* record;
  std::string name;
  std::string summary;
  Position position;
  std::string fidelity;  // "Exact"
  int64_t benefit = 0;

  std::vector<Root> roots = {};  // In the order in which they are matched.
  int num_eithers = 0;
  // Those, its oneOfs and the other points at which a match can go several
  // ways.
  int num_choices = 0;
  // It needs a matcher of its own, for which the tree only rules out ops.
  bool searches = false;
  std::vector<Guard> guards = {};

  // Computed in this order. The supplements come once the rule is sure to fire.
  std::vector<const Expr*> auxiliaries = {};
  std::vector<const Expr*> replacements = {};  // Each a Value or Values.
  std::vector<const Expr*> supplements = {};
  // For each built op whose results take the place of the root's.
  std::map<const Expr*, Replaced> replaces = {};
  // What the above use of the match.
  std::vector<const Expr*> inputs = {};

  // As in graft::Rule.
  int depth = 1;
  int reach = 0;
  bool keeps_quantization = false;
  bool sees_users = false;
  bool renames = false;
  bool has_cpp = false;
  bool finds_values = false;
};

// Visits the parts of a rule's patterns, each before those below it.
void ForEachBinding(const Rule& rule,
                    llvm::function_ref<void(const Binding&)> visit);
void ForEachOp(const Rule& rule,
               llvm::function_ref<void(const PatternOp&)> visit);

// The ops that can stand at a binding. Empty unless it asks for some.
std::vector<const OpSpec*> OpsAt(const Binding& binding);

// The variables of a rule's patterns, in the order of the slots of its model.
std::vector<const Variable*> VariablesOf(const Rule& rule);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_MODEL_RULE_H_
