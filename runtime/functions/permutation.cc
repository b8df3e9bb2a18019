#include "graft/runtime/functions/permutation.h"

#include "graft/runtime/functions/lists.h"
#include "graft/runtime/ir/limits.h"

namespace graft {
namespace {

// Calls `visit` with each place of `perm` and the axis there, counted from 0.
// False, as soon as that shows, if an axis is unknown, repeated or out of
// range.
template <class Visit>
inline bool ForEachAxis(const Ints& perm, const Visit& visit) {
  static_assert(kMaxRank <= 64);
  const uint64_t rank = perm.size();
  if (!perm || rank > kMaxRank) return false;
  const int64_t* entries = perm.data();
  uint64_t seen = 0;
  for (uint64_t i = 0; i < rank; ++i) {
    const uint64_t axis = entries[i] < 0 ? entries[i] + rank : entries[i];
    if (axis >= rank || (seen >> axis & 1) != 0) return false;
    seen |= uint64_t{1} << axis;
    visit(i, static_cast<int64_t>(axis));
  }
  return true;
}

// Fills `reordered`, which is as long as the list. False unless `perm` is a
// permutation of that length.
inline bool Reorder(const Ints& list, const Ints& perm, Ints& reordered) {
  const int64_t* from = list.data();
  int64_t* to = reordered.begin();
  return list.size() == perm.size() &&
         ForEachAxis(perm,
                     [=](uint64_t i, int64_t axis) { to[i] = from[axis]; });
}

// For what is not plainly a permutation of the list.
Ints PermuteInPart(const Ints& list, const Ints& perm) {
  if (!perm) return list ? Repeat(kDynamic, list.size()) : Ints::Unknown();
  if ((list && list.size() != perm.size()) || Fails(IsPermutation(perm))) {
    return Ints::Conflict("the permutation does not fit");
  }
  return Gather(list, perm);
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
  if (ForEachAxis(list, [](uint64_t /*i*/, int64_t /*axis*/) {})) return true;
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
  Ints axes = Ints::Filled(inner.size(), 0);
  Ints composed = Ints::Filled(inner.size(), 0);
  if (!ForEachAxis(inner,
                   [&](uint64_t i, int64_t axis) { axes.begin()[i] = axis; }) ||
      !Reorder(axes, outer, composed)) {
    composed = Ints::Unknown();
  }
  return composed;
}

Ints Invert(const Ints& perm) {
  Ints inverse = perm;
  const auto place = [&](uint64_t i, int64_t axis) {
    inverse[axis] = static_cast<int64_t>(i);
  };
  if (!ForEachAxis(perm, place)) inverse = Ints::Unknown();
  return inverse;
}

Ints Permute(const Ints& list, const Ints& perm) {
  Ints permuted = Ints::Filled(perm.size(), 0);
  if (!Reorder(list, perm, permuted)) permuted = PermuteInPart(list, perm);
  return permuted;
}

Ints PermutationWithout(const Ints& perm, const Ints& axes) {
  const Ints all = Axes(perm, perm.size());
  const Ints gone = Axes(axes, perm.size());
  if (!all || !gone) return Ints::Unknown();
  Ints kept = Without(all, gone);
  const Ints order = Sorted(kept);
  for (int64_t& axis : kept) axis = IndexOf(order, axis);
  return kept;
}

bool SwapsLastAxes(const Ints& perm) {
  const int rank = perm.size();
  const Ints axes = Axes(perm, rank);
  return rank >= 2 && Take(axes, -2) == Range(0, rank - 2) &&
         axes.back() == rank - 2;
}

Ints ChannelsFirst(int64_t rank) {
  if (rank < 3) return Ints::Unknown();
  Ints perm = {0, rank - 1};
  for (int64_t axis = 1; axis < rank - 1; ++axis) perm.push_back(axis);
  return perm;
}

Ints UntransposedShape(const Ints& shape, const Ints& perm) {
  const int padding = perm.size() - shape.size();
  if (!shape || padding < 0 || !Holds(IsPermutation(perm))) {
    return Ints::Unknown();
  }
  Ints untransposed = Ints::Filled(perm.size(), 1);
  int64_t last = -1;
  for (int i = 0; i < shape.size(); ++i) {
    if (shape[i] == 1) continue;
    const int64_t axis = Wrap(perm[padding + i], perm.size());
    if (axis < last) return Ints::Unknown();
    untransposed[axis] = shape[i];
    last = axis;
  }
  return untransposed;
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
