// Reads the result patterns of a rule.

#ifndef GRAFT_TBLGEN_CHECK_RESULTS_H_
#define GRAFT_TBLGEN_CHECK_RESULTS_H_

#include "graft/tblgen/check/expr_checker.h"

namespace graft::tblgen {

// Sets what the rule builds, and what replaces its root.
void ReadResults(ExprChecker& checker, Scope& scope, Rule& rule);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_RESULTS_H_
