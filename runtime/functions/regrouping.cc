#include "graft/runtime/functions/regrouping.h"

#include <algorithm>

#include "graft/runtime/functions/lists.h"
#include "graft/runtime/functions/permutation.h"

namespace graft {
namespace {

constexpr int kNoCut = -1;

// The place between the axes of `from` that divides the elements as the place
// before axis `cut` of `to` does. With a `?` on one side, the other decides.
int MatchingCut(const Ints& from, const Ints& to, int64_t cut) {
  const int64_t outer = Product(Take(to, cut));
  const int64_t inner = Product(Drop(to, cut));
  if (outer == 1) return 0;
  if (outer == 0 || inner == 0) return kNoCut;
  for (int i = from.size(); i >= 0; --i) {
    if (IsKnown(inner) ? inner == Product(Drop(from, i))
                       : SurelyEqual(outer, Product(Take(from, i)))) {
      return i;
    }
  }
  return kNoCut;
}

// The first axis of each run that `perm` keeps together, in its order. Unit
// axes hold no order, so they neither start nor break a run.
Ints RunStarts(const Ints& perm, const Ints& shape) {
  Ints starts;
  int64_t next = -1;
  for (int64_t axis : Axes(perm, shape.size())) {
    if (shape[axis] == 1) continue;
    if (axis != next) starts.push_back(axis);
    next = axis + 1;
    while (At(shape, next) == 1) ++next;
  }
  return starts;
}

}  // namespace

Ints PermutationBeforeReshape(const Ints& perm, const Ints& from,
                              const Ints& to) {
  if (perm.size() != to.size() || !Holds(IsPermutation(perm))) {
    return Ints::Unknown();
  }
  Ints cuts = RunStarts(perm, to);
  if (cuts.empty()) return Range(0, from.size());
  for (int64_t& cut : cuts) {
    cut = MatchingCut(from, to, cut);
    if (cut == kNoCut) return Ints::Unknown();
  }
  Ints result;
  for (int64_t cut : cuts) {
    int64_t axis = cut;
    do {
      result.push_back(axis++);
    } while (axis < from.size() && Fails(Contains(cuts, axis)));
  }
  // Two cuts coincide where the `?` between them can only be 1.
  const bool fits =
      result.size() == from.size() && Holds(IsPermutation(result));
  if (!fits) return Ints::Unknown();
  // A batch of one stays in front, where the transposes that this one may meet
  // have it.
  int64_t* const front = result.begin();
  for (int axis = 0; At(from, axis) == 1; ++axis) {
    int64_t* const place = std::ranges::find(result, axis);
    std::rotate(front + axis, place, place + 1);
  }
  return result;
}

Ints OperandBeforeReshape(const Ints& operand, const Ints& from,
                          const Ints& to) {
  const int padding = to.size() - operand.size();
  if (padding < 0 || !operand.IsStatic()) return Ints::Unknown();
  Ints shape = Ints::Filled(from.size(), 1);
  for (int axis = padding; axis < to.size(); ++axis) {
    if (operand[axis - padding] == 1) continue;
    int end = axis;
    while (end < to.size() && operand[end - padding] == to[end]) ++end;
    const int first = MatchingCut(from, to, axis);
    const int last = MatchingCut(from, to, end);
    if (end == axis || first == kNoCut || last < first) return Ints::Unknown();
    std::copy(from.begin() + first, from.begin() + last, shape.begin() + first);
    axis = end - 1;
  }
  if (!shape.IsStatic()) return Ints::Unknown();
  int leading = 0;
  while (At(shape, leading) == 1) ++leading;
  return Drop(shape, leading);
}

}  // namespace graft
