// Warns about rules that can never fire because another always does first.

#ifndef GRAFT_TBLGEN_TREE_SHADOWING_H_
#define GRAFT_TBLGEN_TREE_SHADOWING_H_

#include "graft/tblgen/model/program.h"
#include "graft/tblgen/tree/rows.h"

namespace graft::tblgen {

void WarnAboutShadowedRules(const RootRows& root, Program& program);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_TREE_SHADOWING_H_
