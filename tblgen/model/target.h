// What a runtime takes, checked and typed.

#ifndef GRAFT_TBLGEN_MODEL_TARGET_H_
#define GRAFT_TBLGEN_MODEL_TARGET_H_

#include <map>
#include <string>
#include <vector>

#include "graft/tblgen/model/op.h"

namespace graft::tblgen {

// A Limit record, as it applies to one op or to any.
struct Limit {
  const Record* record;
  // The variables of `condition`. Its spec has no parts for any op.
  OpBehavior subject;
  const Expr* condition;
  // The condition as it is written, and where.
  std::string source;
};

struct Target {
  const Record* record;
  bool lists_all_ops = false;
  std::vector<std::string> dialects = {};
  std::map<std::string, std::vector<Limit>> ops = {};  // By name.
  std::vector<Limit> limits_of_any_op = {};
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_MODEL_TARGET_H_
