// Writes a function for each root op, which walks its match tree, and for each
// rule one that tests its own guards and one that builds its result.

#ifndef GRAFT_TBLGEN_EMIT_MATCHERS_H_
#define GRAFT_TBLGEN_EMIT_MATCHERS_H_

#include <map>
#include <string>

#include "graft/tblgen/emit/function_pool.h"
#include "graft/tblgen/emit/set_ops.h"
#include "graft/tblgen/tree/match_tree.h"

namespace graft::tblgen {

class MatcherEmitter {
 public:
  MatcherEmitter(const SetOps& ops, FunctionPool& functions, Code& out)
      : ops_(ops), functions_(functions), out_(out) {}

  // Gives the name of the root's function.
  std::string Emit(const MatchTree& tree);
  // Once the tree of its root is emitted.
  const std::string& RewriteOf(const Rule& rule) const {
    return rules_.at(&rule).rewrite;
  }

 private:
  struct RuleFunctions {
    std::string admits;  // Empty if the tree tests all its guards.
    std::vector<const Variable*> guarded;
    std::string rewrite;
  };
  struct Condition {
    std::string cpp;
    std::string comment = {};
  };

  const RuleFunctions& FunctionsOf(const Rule& rule);
  void EmitAdmits(const Rule& rule, RuleFunctions& functions);
  void EmitRewrite(const Rule& rule, const std::string& name);

  void EmitSteps(const std::vector<Step>& steps, Code& body);
  void EmitSwitch(const Step& step, Code& body);
  void EmitChain(const Step& step, Code& body);
  std::string Question(const Test& test);
  std::string Answer(const Test& test) const;
  Condition ConditionOf(const Branch& branch);
  void AddAttempt(const Row& row, std::vector<Condition>& conditions);

  const SetOps& ops_;
  FunctionPool& functions_;
  Code& out_;
  std::map<const Rule*, RuleFunctions> rules_;
  const MatchTree* tree_ = nullptr;
  std::set<std::string> op_places_;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_MATCHERS_H_
