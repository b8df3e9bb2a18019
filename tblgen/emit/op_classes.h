// Writes a class for each op, with its accessors and its builder.

#ifndef GRAFT_TBLGEN_EMIT_OP_CLASSES_H_
#define GRAFT_TBLGEN_EMIT_OP_CLASSES_H_

#include "graft/tblgen/emit/code.h"
#include "graft/tblgen/model/op.h"

namespace graft::tblgen {

// `library` is the namespace of the ops' `kOps`.
void EmitOpClasses(const std::vector<OpBehavior>& ops,
                   const std::string& library, Code& out);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_OP_CLASSES_H_
