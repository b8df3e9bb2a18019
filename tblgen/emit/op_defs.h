// Writes the graft::OpDef of each op: its verifier, inference and kernel.

#ifndef GRAFT_TBLGEN_EMIT_OP_DEFS_H_
#define GRAFT_TBLGEN_EMIT_OP_DEFS_H_

#include "graft/tblgen/emit/function_pool.h"
#include "graft/tblgen/model/program.h"

namespace graft::tblgen {

// As OpDef::signature.
uint32_t SignatureOf(const OpSpec& op);

// Defines `result Name(Builder& rw, Op op, int index)`, which computes an
// expression of an op's definition. Gives its name, or "nullptr" for null.
std::string DefineOpFunction(const OpBehavior& op, const Expr* expr,
                             StringRef purpose, FunctionPool& functions);

// Likewise `bool name(Builder& rw, Op op)`: whether the condition is true.
std::string DefineOpTest(const OpBehavior& op, const Expr& condition,
                         StringRef name, FunctionPool& functions);

// Gives the initializer of OpLibrary::ops.
std::string EmitOpDefs(const std::vector<OpBehavior>& ops, Program& program,
                       FunctionPool& functions, Code& out);
// Gives the initializer of OpLibrary::attrs.
std::string EmitAttrDefs(const std::vector<AttrSpec>& attrs,
                         FunctionPool& functions, Code& out);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_EMIT_OP_DEFS_H_
