// Works out the types that a custom form leaves out.
#ifndef GRAFT_TBLGEN_CHECK_OMITTED_TYPES_H_
#define GRAFT_TBLGEN_CHECK_OMITTED_TYPES_H_

#include <set>

#include "graft/tblgen/check/expr_checker.h"

namespace graft::tblgen {

// The numbers of graft::FormList.
inline constexpr int kAllOperands = 0;
inline constexpr int kAllResults = 1;
inline int ListOf(const OpSpec& op, const OpPart& part) {
  const size_t before = part.kind == OpPart::kResult ? op.operands.size() : 0;
  return static_cast<int>(2 + before + part.index);
}

// Appends the steps that give types to the lists that are not in `typed`, from
// the op's traits and constraints.
void DeriveOmittedTypes(const OpSpec& op, std::set<int> typed,
                        ExprChecker& checker, Form& form);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_OMITTED_TYPES_H_
