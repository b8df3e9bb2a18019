// Makes an op whose result types are inferred, and verifies it.

#ifndef GRAFT_RUNTIME_REWRITE_MAKE_OP_H_
#define GRAFT_RUNTIME_REWRITE_MAKE_OP_H_

#include "graft/runtime/ir/graph.h"
#include "graft/runtime/rewrite/rewriter.h"

namespace graft {

// The op is in no block, its uses are not linked, and it only borrows the
// blocks of its regions. It is null if an operand or a required attribute is,
// if its types conflict, or if it does not verify. `builder` then has the
// reason. `checked` is any op whose shapes are known to agree, and may save
// inferring them again.
Op MakeOp(Graph& graph, Builder& builder, const OpInfo& info, Values operands,
          Span<Attr> attrs, const BuildOptions& options, Op checked = {});

// Stands in for an optional attribute that could not be computed.
Attr MissingAttr();

inline bool HasQuantizedOperand(Op op) {
  for (int i = 0; i < op.num_operands(); ++i) {
    if (op.operand(i).type().quantization() != nullptr) return true;
  }
  return false;
}

inline bool HasQuantizedResult(Op op) {
  for (int i = 0; i < op.num_results(); ++i) {
    if (op.result(i).type().quantization() != nullptr) return true;
  }
  return false;
}

}  // namespace graft

#endif  // GRAFT_RUNTIME_REWRITE_MAKE_OP_H_
