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

}  // namespace graft

#endif  // GRAFT_RUNTIME_FUNCTIONS_SHAPES_H_
