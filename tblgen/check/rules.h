// Reads and checks the rules of a file.

#ifndef GRAFT_TBLGEN_CHECK_RULES_H_
#define GRAFT_TBLGEN_CHECK_RULES_H_

#include "graft/tblgen/model/program.h"

namespace graft::tblgen {

// Fills `program.rules` with those that have no mistake. The ops have been
// read.
void ReadRules(Program& program);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_RULES_H_
