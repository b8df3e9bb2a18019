// Numbers the ops that the rules of a set match or build.

#ifndef GRAFT_TBLGEN_EMIT_SET_OPS_H_
#define GRAFT_TBLGEN_EMIT_SET_OPS_H_

#include <map>
#include <string>
#include <vector>

#include "graft/tblgen/emit/code.h"
#include "graft/tblgen/model/rule.h"

namespace graft::tblgen {

struct SetOps {
  SetOps(const std::vector<Rule>& rules, Names& file_names);

  std::vector<const OpSpec*> ops;
  // The enumerator for each.
  std::map<const OpSpec*, std::string> names;
  // Arith_ConstantOp, if a rule matches a constant below its root.
  const OpSpec* constant = nullptr;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_SET_OPS_H_
