// Writes a function for each root op, which walks its match tree.

#ifndef GRAFT_TBLGEN_EMIT_MATCHERS_H_
#define GRAFT_TBLGEN_EMIT_MATCHERS_H_

#include <set>
#include <string>

#include "graft/tblgen/emit/rule_functions.h"
#include "graft/tblgen/tree/match_tree.h"

namespace graft::tblgen {

class MatcherEmitter {
 public:
  explicit MatcherEmitter(RuleEmitter& rules) : rules_(rules) {}

  // Gives the name of the root's function.
  std::string Emit(const MatchTree& tree);

 private:
  struct Condition {
    std::string cpp;
    std::string comment = {};
  };

  void EmitSteps(llvm::ArrayRef<Step> steps, Code& body);
  void EmitBelow(llvm::ArrayRef<const Test*> passed,
                 const std::vector<Step>& steps, Code& body);
  void EmitPart(llvm::ArrayRef<Step> steps, Code& body);
  Code FunctionBody(llvm::ArrayRef<Step> steps, bool is_part);
  void EmitSwitch(const Step& step, Code& body);
  void EmitChain(const Step& step, Code& body);
  std::string Question(const Test& test);
  std::string Answer(const Test& test) const;
  Condition ConditionOf(const Branch& branch);
  void AddAttempt(const Row& row, std::vector<Condition>& conditions);

  RuleEmitter& rules_;
  std::map<const Rule*, std::string> searches_;
  const MatchTree* tree_ = nullptr;
  // The ops that the function in hand finds, and those found on the way to it.
  std::set<std::string> op_places_;
  std::vector<std::string> known_places_;
  int num_parts_ = 0;
  bool is_crowded_ = false;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_MATCHERS_H_
