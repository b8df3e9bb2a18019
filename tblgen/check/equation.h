// Writes the summary of a rule that has none.

#ifndef GRAFT_TBLGEN_CHECK_EQUATION_H_
#define GRAFT_TBLGEN_CHECK_EQUATION_H_

#include <string>

#include "graft/tblgen/check/expr_checker.h"

namespace graft::tblgen {

// "add(x, neg(y)) -> sub(x, y)". Attributes and guards are left out.
std::string WriteEquation(llvm::ArrayRef<const Init*> sources,
                          llvm::ArrayRef<const Init*> results,
                          ExprChecker& checker);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_EQUATION_H_
