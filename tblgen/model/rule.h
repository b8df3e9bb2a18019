// A rule, checked and typed.

#ifndef GRAFT_TBLGEN_MODEL_RULE_H_
#define GRAFT_TBLGEN_MODEL_RULE_H_

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "graft/tblgen/model/op.h"

namespace graft::tblgen {

struct PatternOp;

// What stands at an operand, an attribute or a region of a pattern's op.
struct Binding {
  const Variable* variable = nullptr;
  // The op that defines the value or the values, or the only one in the region.
  std::unique_ptr<PatternOp> op = {};
  // Of `(variadic ...)`.
  std::optional<std::vector<Binding>> elements = {};
  // It and the next operand are the two halves of an `either`.
  bool starts_either = false;
};

struct PatternOp {
  const OpSpec* spec;
  const Variable* variable;
  // It stands for every spelling of the constant op.
  bool any_constant = false;
  std::vector<Binding> operands = {};
  std::vector<Binding> attrs = {};
  std::vector<Binding> regions = {};
};

// A constraint in the pattern, a repeated name, or one conjunct of a guard.
struct Guard {
  const Expr* condition;
  std::string text;
  bool advisory = false;
  // The parts of the message for when it is not true.
  std::vector<const Expr*> reason = {};
  // If it can hold only where this attribute equals this literal.
  const Variable* keyed_attr = nullptr;
  const Expr* key = nullptr;
  // It also holds wherever the key is found, given what the verifier checks.
  bool key_decides = false;
};

struct Rule {
  // Some results of the root.
  struct Replaced {
    int group;  // The first of them, among the root's declared results.
    int count;  // Or -1 for all.
  };

  // The auxiliaries, the replacements and the supplements.
  std::vector<const Expr*> Results() const;

  const Record* record;
  std::string name;
  std::string summary;
  Position position;
  std::string fidelity;  // "Exact"
  int64_t benefit = 0;

  std::unique_ptr<PatternOp> pattern = {};
  int num_eithers = 0;
  std::vector<Guard> guards = {};

  // Computed in this order. The supplements come once the rule is sure to fire.
  std::vector<const Expr*> auxiliaries = {};
  std::vector<const Expr*> replacements = {};  // Each a Value or Values.
  std::vector<const Expr*> supplements = {};
  // For each built op whose results take the place of the root's.
  std::map<const Expr*, Replaced> replaces = {};
  // The pattern's variables that the above use.
  std::vector<const Variable*> inputs = {};

  // As in graft::Rule.
  int depth = 1;
  int reach = 0;
  bool keeps_quantization = false;
  bool sees_users = false;
  bool renames = false;
  bool has_cpp = false;
};

// Visits the ops of a pattern, each before those below it.
void ForEachOp(const PatternOp& op,
               llvm::function_ref<void(const PatternOp&)> visit);

// The variables of a pattern, in the order of the slots of its model.
std::vector<const Variable*> VariablesOf(const PatternOp& pattern);

// Those of them that the expressions use.
std::vector<const Variable*> VariablesUsed(const PatternOp& pattern,
                                           llvm::ArrayRef<const Expr*> exprs);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_MODEL_RULE_H_
