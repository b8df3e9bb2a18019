#include "graft/runtime/functions/broadcast.h"

#include "graft/runtime/functions/numbers.h"
#include "graft/runtime/functions/shapes.h"

namespace graft {
namespace {

Ints CombineShapes(Values values, Ints (*combine)(const Ints&, const Ints&)) {
  bool are_known = !values.empty();
  for (Value value : values) are_known &= IsKnown(value);
  if (!are_known) return Ints::Unknown();
  Ints shape = ShapeOf(values[0]);
  for (int i = 1; i < values.size(); ++i) {
    const Type type = values[i].type();
    if (type.has_rank() && type.has_static_shape() && shape &&
        type.dims() == Span<int64_t>(shape))
      continue;
    shape = combine(shape, ShapeOf(values[i]));
  }
  return shape;
}

Ints BroadcastRanked(const Ints& longer, const Ints& shorter) {
  Ints result = Ints::FromPadded(longer);
  int64_t* size = result.end() - shorter.size();
  for (int64_t other : shorter) {
    if (other != 1 && other != *size) {
      if (*size == 1 || (IsKnown(other) && !IsKnown(*size))) {
        *size = other;
      } else if (IsKnown(other)) {
        result = Ints::Conflict("the shapes do not broadcast");
        break;
      } else if (!IsKnown(*size)) {
        *size = kDynamic;  // Either of the two may be 1.
      }
    }
    ++size;
  }
  return result;
}

}  // namespace

Ints Broadcast(const Ints& a, const Ints& b) {
  if (a.conflict() != nullptr || (b && b.empty())) return a;
  if (b.conflict() != nullptr || (a && a.empty())) return b;
  if (!a || !b) return Holds(Equal(a, b)) ? a : Ints::Unknown();
  return a.size() < b.size() ? BroadcastRanked(b, a) : BroadcastRanked(a, b);
}

Truth BroadcastsInto(const Ints& small, const Ints& shape) {
  if (small && small.empty()) return true;
  if (!small || !shape) return Equal(small, shape) | Truth();
  if (small.size() > shape.size()) return false;
  Truth all = true;
  const int64_t* size = shape.end() - small.size();
  for (int64_t other : small) {
    // Beside a known size above 1, an unknown one is that or 1 if the op runs.
    const bool must_fit = !IsKnown(other) && *size > 1;
    all = all & (Truth(must_fit) | Equal(other, 1) | Equal(other, *size));
    ++size;
  }
  return all;
}

Ints BroadcastShapeOf(Values values) {
  return CombineShapes(values, Broadcast);
}

Ints CommonShapeOf(Values values) { return CombineShapes(values, MergeShapes); }

}  // namespace graft
