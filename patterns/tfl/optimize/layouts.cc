#include "graft/patterns/tfl/optimize/layouts.h"

#include "graft/runtime/functions/constants.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/permutation.h"

namespace graft::tfl {

Ints ChannelsFirst(int64_t rank) {
  if (rank < 3) return Ints::Unknown();
  Ints perm = {0, rank - 1};
  for (int64_t axis = 1; axis < rank - 1; ++axis) perm.push_back(axis);
  return perm;
}

Ints PermutationOf(Value value) {
  const Op op = value.defining_op();
  if (!op || op.name() != "tfl.transpose") return Ints::Unknown();
  const Ints perm = IntsOf(op.operand(1));
  const bool fits =
      Holds(IsPermutation(perm)) && perm.size() == value.type().rank();
  return fits ? Axes(perm, perm.size()) : Ints::Unknown();
}

Ints PermutationOfParts(Values parts, int64_t axis) {
  for (Value part : parts) {
    if (Ints perm = PermutationOf(part)) return perm;
  }
  const int rank = parts.empty() ? 0 : parts[0].type().rank();
  return Axis(axis, rank) == 1 ? ChannelsFirst(rank) : Ints::Unknown();
}

Ints UntransposedShape(Type type, const Ints& perm) {
  const int padding = perm.size() - type.rank();
  if (!type.has_rank() || padding < 0 || !Holds(IsPermutation(perm))) {
    return Ints::Unknown();
  }
  Ints shape = Ints::Filled(perm.size(), 1);
  int64_t last = -1;
  for (int i = 0; i < type.rank(); ++i) {
    if (type.dims()[i] == 1) continue;
    const int64_t axis = Wrap(perm[padding + i], perm.size());
    if (axis < last) return Ints::Unknown();
    shape[axis] = type.dims()[i];
    last = axis;
  }
  return shape;
}

int64_t PermuteBits(int64_t mask, int64_t count, const Ints& perm) {
  if (!Holds(IsPermutation(perm))) return kDynamic;
  int64_t permuted = 0;
  for (int i = 0; i < perm.size(); ++i) {
    const int64_t axis = Wrap(perm[i], perm.size());
    permuted |= (axis < count ? mask >> axis & 1 : 1) << i;
  }
  return permuted;
}

}  // namespace graft::tfl
