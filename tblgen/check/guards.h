// Cuts a rule's conditions into the guards that are tested, explained and
// mutated one by one.

#ifndef GRAFT_TBLGEN_CHECK_GUARDS_H_
#define GRAFT_TBLGEN_CHECK_GUARDS_H_

#include "graft/tblgen/check/expr_checker.h"

namespace graft::tblgen {

// Appends a guard for each conjunct of `condition`, which may be null.
void AddGuards(const Expr* condition, ExprChecker& checker,
               std::vector<Guard>& guards);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_GUARDS_H_
