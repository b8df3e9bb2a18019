// Reads the source pattern of a rule.

#ifndef GRAFT_TBLGEN_CHECK_SOURCE_PATTERN_H_
#define GRAFT_TBLGEN_CHECK_SOURCE_PATTERN_H_

#include "graft/tblgen/check/expr_checker.h"

namespace graft::tblgen {

// Sets the rule's pattern, adds the guards that the pattern holds, and binds
// its names in `scope`. The pattern is null if its root is no op.
void ReadSourcePattern(const DagInit* source, ExprChecker& checker,
                       Scope& scope, Rule& rule);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_SOURCE_PATTERN_H_
