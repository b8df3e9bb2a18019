// Writes the graft::Target of each target.

#ifndef GRAFT_TBLGEN_EMIT_TARGETS_H_
#define GRAFT_TBLGEN_EMIT_TARGETS_H_

#include <string>
#include <vector>

#include "graft/tblgen/emit/function_pool.h"
#include "graft/tblgen/model/target.h"

namespace graft::tblgen {

// Gives the initializer of OpLibrary::targets.
std::string EmitTargets(const std::vector<Target>& targets,
                        FunctionPool& functions, Code& out);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_TARGETS_H_
