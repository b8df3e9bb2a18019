// Result types, from an op's definition.
#ifndef GRAFT_RUNTIME_IR_INFERENCE_H_
#define GRAFT_RUNTIME_IR_INFERENCE_H_

#include "graft/runtime/ir/builder.h"

namespace graft {

struct Inferred {
  // Null if there is a conflict, or too little is known.
  Type type;
  const char* conflict = nullptr;
};

// The type of a result: what its operands imply, merged with the type that it
// has now, if it has one. That type's element is kept.
Inferred InferResult(Builder& builder, Op op, int index);

// Why an op's operands and declared results do not fit together, or null.
const char* FindShapeConflict(Builder& builder, Op op);

// Which of the op's declared results holds result `index`.
int GroupOfResult(Op op, int64_t index);

// Whether the op is unknown, or its operands' types are part of a signature.
inline bool PinsOperands(Op op) {
  return op.def() == nullptr || op.Has(kPinsOperandTypes) ||
         op.Has(kTerminator);
}

// Whether such an op uses the value, so that its exact type must stay.
bool IsPinned(Value value);

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_INFERENCE_H_
