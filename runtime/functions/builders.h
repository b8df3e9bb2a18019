// The C++ of patterns/base/functions/builders.td.
#ifndef GRAFT_RUNTIME_FUNCTIONS_BUILDERS_H_
#define GRAFT_RUNTIME_FUNCTIONS_BUILDERS_H_

#include "graft/runtime/functions/unknown.h"

namespace graft {

// A tensor that lives as long as its context, which a kernel's result does not.
inline Dense Keep(Dense tensor) {
  if (tensor.storage()->permanent) return tensor;
  return Dense::Get(tensor.type(), tensor.bytes());
}

Dense Vector(const Ints& list, Type element);
Dense FirstElement(Dense tensor);
Attr MakeArrayAttr(const Ints& list, Type element);
Attr MakeDenseArrayAttr(const Ints& list, Type element);

}  // namespace graft

#endif  // GRAFT_RUNTIME_FUNCTIONS_BUILDERS_H_
