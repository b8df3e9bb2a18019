// Reads the source patterns of a rule.

#ifndef GRAFT_TBLGEN_CHECK_SOURCE_PATTERN_H_
#define GRAFT_TBLGEN_CHECK_SOURCE_PATTERN_H_

#include "graft/tblgen/check/expr_checker.h"

namespace graft::tblgen {

// Sets the rule's roots, and adds a guard for each constraint, repeated name
// and `where`. Gives the names that the rest of the rule can use.
Scope ReadSourcePatterns(llvm::ArrayRef<const Init*> sources,
                         ExprChecker& checker, Rule& rule);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_SOURCE_PATTERN_H_
