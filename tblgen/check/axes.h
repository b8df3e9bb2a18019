// Checks an op's `axisFacts`, the statements of patterns/base/axes.td.

#ifndef GRAFT_TBLGEN_CHECK_AXES_H_
#define GRAFT_TBLGEN_CHECK_AXES_H_

#include "graft/tblgen/check/expr_checker.h"
#include "graft/tblgen/model/op.h"

namespace graft::tblgen {

// Sets `axis_roles` and `axis_uses`, if the op has statements.
void CheckAxes(OpBehavior& behavior, ExprChecker& checker, Scope scope);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_AXES_H_
