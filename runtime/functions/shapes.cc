#include "graft/runtime/functions/shapes.h"

#include "graft/runtime/ir/limits.h"

namespace graft {
namespace {

// A value's address identifies it for as long as a match lasts.
int64_t Symbol(Value value, int axis) {
  const auto address = reinterpret_cast<intptr_t>(value.storage());
  return kDynamic + (address / 8 * (kMaxRank + 1)) + axis;
}

}  // namespace

Ints SymbolicShapeOf(Value value) {
  const Type type = value.type();
  // The result of an op that is being built has no type yet.
  if (!type) return Ints::Unknown();
  if (!type.is_tensor()) return type.shape();
  if (!type.has_rank()) return Ints::Unknown(Symbol(value, kMaxRank));
  Ints shape = type.shape();
  for (int axis = 0; axis < shape.size(); ++axis) {
    if (!IsKnown(shape[axis])) shape[axis] = Symbol(value, axis);
  }
  return shape;
}

}  // namespace graft
