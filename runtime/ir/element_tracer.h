// Lets kernels run on symbolic elements. While a context has a tracer, the
// tensors that kernels make carry a term beside each number.
//
// Code that knows nothing of terms stays right: it gets the numbers, and the
// tracer learns that it looked.
#ifndef GRAFT_RUNTIME_IR_ELEMENT_TRACER_H_
#define GRAFT_RUNTIME_IR_ELEMENT_TRACER_H_

#include <cstdint>

#include "graft/runtime/ir/dense.h"

namespace graft {

namespace kernels {
// See graft/runtime/tensor/kernels/scalar.h.
struct Number;
struct Term;
enum class Primitive : uint8_t;
}  // namespace kernels

// It has neither bytes nor digits of its own, so Dense::bytes() takes its slow
// path, and no other tensor pays for it. It lives as long as its tracer.
struct TracedTensor : AttrStorage {
  // What its `number` is. DeferredTensor has another.
  static constexpr int64_t kMark = 2;

  // Null for any other tensor.
  static const TracedTensor* From(Dense tensor) {
    const AttrStorage* storage = tensor.storage();
    return storage->id == 0 && storage->number == kMark
               ? static_cast<const TracedTensor*>(storage)
               : nullptr;
  }

  // What it holds on the inputs that were drawn.
  Dense drawn;
  // For each stored element. Null stands for the drawn number.
  const kernels::Term** terms;
};

class ElementTracer {
 public:
  // Null unless the context is being traced.
  static ElementTracer* Of(Context& context);

  ElementTracer(const ElementTracer&) = delete;
  ElementTracer& operator=(const ElementTracer&) = delete;

  // `drawn` is not empty. Without `terms`, they start as null.
  virtual Dense Trace(Dense drawn, const kernels::Term** terms) = 0;
  // What follows may depend on the tensor's numbers in any way.
  virtual void NoteRead(const TracedTensor& tensor) = 0;

  virtual kernels::Number Constant(double value) = 0;
  virtual kernels::Number Perform(kernels::Primitive primitive,
                                  Span<kernels::Number> operands) = 0;
  virtual kernels::Number Convert(kernels::Number x, TypeKind kind) = 0;
  // The kernel has a result only where the condition holds.
  virtual void NoteRequired(const kernels::Term& condition) = 0;

 protected:
  // It traces the context for as long as it lives.
  explicit ElementTracer(Context& context);
  ~ElementTracer();

 private:
  Context& context_;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_ELEMENT_TRACER_H_
