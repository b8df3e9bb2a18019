// The traits that relate the types of an op's parts, as expressions.
#ifndef GRAFT_TBLGEN_CHECK_TYPE_RELATIONS_H_
#define GRAFT_TBLGEN_CHECK_TYPE_RELATIONS_H_

#include "graft/tblgen/check/expr_checker.h"

namespace graft::tblgen {

// `transform` of the type `self`, or that type itself if it is null.
const Expr* Transformed(const Expr* self, const DagInit* transform,
                        ExprChecker& checker);

// Adds the verifier's checks for AllTypesMatch, TypesMatchWith and their kin.
void CheckTypeRelations(OpBehavior& behavior, ExprChecker& checker);

// The shape or the element type of result `$_index`, where a relation or the
// constraint gives that of each result. Otherwise null.
const Expr* FromResultTypes(const OpBehavior& behavior, ExprChecker& checker,
                            bool shape);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_TYPE_RELATIONS_H_
