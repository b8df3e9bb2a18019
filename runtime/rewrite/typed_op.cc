#include "graft/runtime/rewrite/typed_op.h"

#include "graft/runtime/ir/context.h"

namespace graft {

bool IsA(Op op, OpRef kind) {
  return op && op.def() != nullptr &&
         op.opcode() == op.context().OpcodeOf(kind);
}

const OpInfo& InfoOf(Builder& builder, OpRef kind) {
  return builder.context().GetOp(kind);
}

}  // namespace graft
