// Numbers the ops that the rules of a set match or build.

#ifndef GRAFT_TBLGEN_EMIT_SET_OPS_H_
#define GRAFT_TBLGEN_EMIT_SET_OPS_H_

#include <map>
#include <string>
#include <vector>

#include "graft/tblgen/emit/function_pool.h"
#include "graft/tblgen/model/rule.h"

namespace graft::tblgen {

struct SetOps {
  SetOps(const std::vector<Rule>& rules, Names& file_names);

  // "case kA: case kB:"
  std::string CaseLabels(llvm::ArrayRef<const OpSpec*> cases) const;
  // C++ for whether `number` is that of one of the group.
  std::string IsAmong(const std::string& number,
                      llvm::ArrayRef<const OpSpec*> group,
                      FunctionPool& functions) const;
  // The body of a function that gives the answer for the kind of its `op`.
  Code SwitchOnOp(
      llvm::ArrayRef<std::pair<const OpSpec*, std::string>> answers) const;

  std::vector<const OpSpec*> ops;
  // The enumerator for each.
  std::map<const OpSpec*, std::string> names;
  // Arith_ConstantOp, if a rule matches a constant below its root.
  const OpSpec* constant = nullptr;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_SET_OPS_H_
