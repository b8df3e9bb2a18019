// Writes the functions that test a rule's guards and build its result. Rules of
// one family often come to the same code, and then share it.

#ifndef GRAFT_TBLGEN_EMIT_RULE_FUNCTIONS_H_
#define GRAFT_TBLGEN_EMIT_RULE_FUNCTIONS_H_

#include <map>
#include <string>
#include <vector>

#include "graft/tblgen/emit/expr_printer.h"
#include "graft/tblgen/emit/shared_functions.h"

namespace graft::tblgen {

// "Name: summary"
std::string Title(const Rule& rule);
// The same, with "(file.td:line)".
std::string TitleAndPlace(const Rule& rule);

// It takes the rewriter and some of what the rule matched.
struct RuleFunction {
  std::string CallWith(ExprPrinter& printer) const;

  std::string name;
  std::vector<const Expr*> inputs;
};

class RuleEmitter {
 public:
  RuleEmitter(const SetOps& ops, FunctionPool& functions,
              SharedFunctions& shared)
      : ops_(ops), functions_(functions), shared_(shared) {}

  const SetOps& ops() const { return ops_; }
  FunctionPool& functions() const { return functions_; }
  SharedFunctions& shared() const { return shared_; }

  // Each of these emits its function on first use.
  RuleFunction EmitGuards(const Rule& rule,
                          llvm::ArrayRef<const Guard*> guards);
  const RuleFunction& RewriteOf(const Rule& rule);
  // For a Let that builds ops.
  const RuleFunction& BuilderOf(const Rule& rule, const Expr& let);

 private:
  const SetOps& ops_;
  FunctionPool& functions_;
  SharedFunctions& shared_;
  // By the Rule or the Let.
  std::map<const void*, RuleFunction> emitted_;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_RULE_FUNCTIONS_H_
