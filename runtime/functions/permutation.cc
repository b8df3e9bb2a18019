#include "graft/runtime/functions/permutation.h"

#include "graft/runtime/functions/lists.h"
#include "graft/runtime/ir/limits.h"

namespace graft {
namespace {

// False too where an entry is unknown.
bool HasEachAxisOnce(const Ints& list) {
  static_assert(kMaxRank <= 64);
  const uint64_t rank = list.size();
  if (!list || rank > kMaxRank) return false;
  uint64_t seen = 0;
  for (const int64_t entry : list) {
    const uint64_t axis = entry < 0 ? entry + rank : entry;
    if (axis >= rank || (seen >> axis & 1) != 0) return false;
    seen |= uint64_t{1} << axis;
  }
  return true;
}

// `perm` is a permutation of the list's length.
Ints Reordered(const Ints& list, const Ints& perm) {
  const int rank = perm.size();
  Ints reordered = Ints::Filled(rank, 0);
  for (int i = 0; i < rank; ++i) {
    reordered[i] = list[perm[i] < 0 ? perm[i] + rank : perm[i]];
  }
  return reordered;
}

Ints Composed(const Ints& inner, const Ints& outer) {
  Ints composed = Reordered(inner, outer);
  for (int64_t& axis : composed) axis += axis < 0 ? inner.size() : 0;
  return composed;
}

}  // namespace

int64_t Axis(int64_t axis, int64_t rank) {
  axis = IsKnown(rank) ? Wrap(axis, rank) : -1;
  return axis < 0 ? kDynamic : axis;
}

Ints Axes(const Ints& axes, int64_t rank) {
  Ints wrapped = axes;
  for (int64_t& axis : wrapped) axis = Axis(axis, rank);
  return wrapped.IsStatic() ? wrapped : Ints::Unknown();
}

Truth IsPermutation(const Ints& list) {
  if (HasEachAxisOnce(list)) return true;
  return list.IsStatic() ? Truth(false) : Truth();
}

Truth IsIdentity(const Ints& perm) {
  if (!perm.IsStatic()) return {};
  for (int i = 0; i < perm.size(); ++i) {
    if (Wrap(perm[i], perm.size()) != i) return false;
  }
  return true;
}

Ints Compose(const Ints& inner, const Ints& outer) {
  const bool fit = inner.size() == outer.size() && HasEachAxisOnce(inner) &&
                   HasEachAxisOnce(outer);
  return fit ? Composed(inner, outer) : Ints::Unknown();
}

Ints Invert(const Ints& perm) {
  if (!Holds(IsPermutation(perm))) return Ints::Unknown();
  Ints inverse = perm;
  for (int i = 0; i < perm.size(); ++i) inverse[Wrap(perm[i], perm.size())] = i;
  return inverse;
}

Ints Permute(const Ints& list, const Ints& perm) {
  if (list.size() == perm.size() && HasEachAxisOnce(perm)) {
    return Reordered(list, perm);
  }
  if (!perm) return list ? Repeat(kDynamic, list.size()) : Ints::Unknown();
  if ((list && list.size() != perm.size()) || Fails(IsPermutation(perm))) {
    return Ints::Conflict("the permutation does not fit");
  }
  return Gather(list, perm);
}

Ints ReshapeAsPermutation(const Ints& from, const Ints& to) {
  if (from.size() != to.size() || !from.IsStatic() || !to.IsStatic()) {
    return Ints::Unknown();
  }
  // Sizes do not identify axes: the k-th unit axis comes from the k-th unit
  // axis, and the k-th other axis from the k-th other axis.
  Ints perm;
  int next_unit = 0;
  int next_other = 0;
  for (int64_t size : to) {
    int& axis = size == 1 ? next_unit : next_other;
    while (axis < from.size() && (from[axis] == 1) != (size == 1)) ++axis;
    if (axis == from.size() || from[axis] != size) return Ints::Unknown();
    perm.push_back(axis++);
  }
  return perm;
}

int64_t AxisAfterReshape(int64_t axis, const Ints& from, const Ints& to) {
  axis = Axis(axis, from.size());
  if (!IsKnown(axis) || !IsKnown(from[axis])) return kDynamic;
  // It survives whole where as many elements lie before it, or after it.
  const int64_t before = Product(Take(from, axis));
  const int64_t after = Product(Drop(from, axis + 1));
  for (int i = 0; i < to.size(); ++i) {
    if (to[i] == from[axis] && (SurelyEqual(before, Product(Take(to, i))) ||
                                SurelyEqual(after, Product(Drop(to, i + 1))))) {
      return i;
    }
  }
  return kDynamic;
}

}  // namespace graft
