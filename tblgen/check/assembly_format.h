// Turns an assemblyFormat into the steps that read it.
#ifndef GRAFT_TBLGEN_CHECK_ASSEMBLY_FORMAT_H_
#define GRAFT_TBLGEN_CHECK_ASSEMBLY_FORMAT_H_

#include <optional>

#include "graft/tblgen/check/expr_checker.h"

namespace graft::tblgen {

// `op` may stand for an AttrDef. Nothing if it has no format.
std::optional<Form> CheckFormat(const OpSpec& op, ExprChecker& checker);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_ASSEMBLY_FORMAT_H_
