// Writes a function for each root op, which walks its match tree.

#ifndef GRAFT_TBLGEN_EMIT_MATCHERS_H_
#define GRAFT_TBLGEN_EMIT_MATCHERS_H_

#include <set>
#include <string>

#include "graft/tblgen/emit/function_pool.h"
#include "graft/tblgen/emit/rule_functions.h"
#include "graft/tblgen/tree/match_tree.h"

namespace graft::tblgen {

class MatcherEmitter {
 public:
  MatcherEmitter(const SetOps& ops, FunctionPool& functions, RuleEmitter& rules,
                 Code& out)
      : ops_(ops), functions_(functions), rules_(rules), out_(out) {}

  // Gives the name of the root's function.
  std::string Emit(const MatchTree& tree);

 private:
  struct Condition {
    std::string cpp;
    std::string comment = {};
  };

  void EmitSteps(const std::vector<Step>& steps, Code& body);
  void EmitSwitch(const Step& step, Code& body);
  void EmitChain(const Step& step, Code& body);
  std::string Question(const Test& test);
  std::string Answer(const Test& test) const;
  Condition ConditionOf(const Branch& branch);
  void AddAttempt(const Row& row, std::vector<Condition>& conditions);

  const SetOps& ops_;
  FunctionPool& functions_;
  RuleEmitter& rules_;
  Code& out_;
  const MatchTree* tree_ = nullptr;
  std::set<std::string> op_places_;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_MATCHERS_H_
