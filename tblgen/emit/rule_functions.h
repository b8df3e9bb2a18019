// Writes the functions that test a rule's guards and build its result. Rules of
// one family often come to the same code, and then share it.

#ifndef GRAFT_TBLGEN_EMIT_RULE_FUNCTIONS_H_
#define GRAFT_TBLGEN_EMIT_RULE_FUNCTIONS_H_

#include <map>
#include <string>
#include <vector>

#include "graft/tblgen/emit/function_pool.h"
#include "graft/tblgen/emit/set_ops.h"
#include "graft/tblgen/tree/rows.h"

namespace graft::tblgen {

// "Name: summary"
std::string Title(const Rule& rule);

// It takes the rewriter and some of the rule's variables, and gives a bool.
struct RuleFunction {
  std::string CallAt(const Places& places) const;

  std::string name;
  std::vector<const Variable*> variables;
};

class RuleEmitter {
 public:
  RuleEmitter(const SetOps& ops, FunctionPool& functions, Code& out)
      : ops_(ops), functions_(functions), out_(out) {}

  RuleFunction EmitGuards(const Rule& rule,
                          llvm::ArrayRef<const Guard*> guards);
  // Emits it on first use.
  const RuleFunction& RewriteOf(const Rule& rule);

 private:
  std::string Define(StringRef verb, const Rule& rule,
                     const std::string& params, const Code& body);

  const SetOps& ops_;
  FunctionPool& functions_;
  Code& out_;
  std::map<std::string, std::string> by_definition_;
  std::map<const Rule*, RuleFunction> rewrites_;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_RULE_FUNCTIONS_H_
