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

int64_t KnownProduct(const Ints& sizes) {
  Ints known;
  for (int64_t size : sizes) {
    if (IsKnown(size)) known.push_back(size);
  }
  return Product(known);
}

int64_t NumRuns(const Ints& other, const Ints& shape) {
  const int offset = shape.size() - other.size();
  bool seen[2] = {};  // An axis that is equal, and one that differs.
  for (int axis = shape.size() - 1; axis >= 0; --axis) {
    if (!IsKnown(shape[axis]) || shape[axis] == 1) continue;
    seen[axis < offset || other[axis - offset] != shape[axis] ? 1 : 0] = true;
    if (seen[0] && seen[1]) {
      return KnownProduct(Span<int64_t>(shape.data(), axis + 1));
    }
  }
  return 1;
}

}  // namespace graft
