// Reads and checks targets and their limits.

#ifndef GRAFT_TBLGEN_CHECK_TARGETS_H_
#define GRAFT_TBLGEN_CHECK_TARGETS_H_

#include <vector>

#include "graft/tblgen/model/program.h"
#include "graft/tblgen/model/target.h"

namespace graft::tblgen {

// Those of an OpLibrary, or with null the user's own.
std::vector<Target> ReadTargets(const Record* library, Program& program);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_CHECK_TARGETS_H_
