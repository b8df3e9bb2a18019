// The C++ of patterns/base/functions/shapes.td.
#ifndef GRAFT_RUNTIME_FUNCTIONS_SHAPES_H_
#define GRAFT_RUNTIME_FUNCTIONS_SHAPES_H_

#include "graft/runtime/functions/unknown.h"

namespace graft {

Ints SymbolicShapeOf(Value value);

// The value's shape, with a symbol for whatever its type leaves unknown.
inline Ints ShapeOf(Value value) {
  const Type type = value.type();
  if (type && type.has_static_shape()) return type.shape();
  return SymbolicShapeOf(value);
}

// Each is documented in patterns/base/cost.td.
int64_t KnownProduct(const Ints& sizes);
int64_t NumRuns(const Ints& other, const Ints& shape);

}  // namespace graft

#endif  // GRAFT_RUNTIME_FUNCTIONS_SHAPES_H_
