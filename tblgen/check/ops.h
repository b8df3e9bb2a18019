// Reads and checks op definitions.

#ifndef GRAFT_TBLGEN_CHECK_OPS_H_
#define GRAFT_TBLGEN_CHECK_OPS_H_

#include <optional>

#include "graft/tblgen/check/expr_checker.h"

namespace graft::tblgen {

// Fills `program.ops`, sorted by name, with the arguments and results of each.
void ReadOps(Program& program);

// What the names of an op's parts, `$_op` and `$_index` stand for.
Scope ScopeOf(const OpBehavior& behavior, ExprChecker& checker);

// Checks an op's expressions, which only `-gen-ops` needs.
std::optional<OpBehavior> CheckBehavior(Program& program, const OpSpec& op);

// The AttrDefs that go with a library: those of its ops and of their dialects.
std::vector<AttrSpec> CheckAttrDefs(Program& program, const Record* library);

// Whether an OpLibrary comes with Graft.
bool IsBuiltIn(const Record* library);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_OPS_H_
